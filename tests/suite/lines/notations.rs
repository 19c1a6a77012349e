//! The forms in which people exchange these puzzles, and the errors for bad ones.

use serde_json::{Value, json};

use super::generation::records;
use super::{KINDS, solution};
use crate::marks::lines;
use crate::peers::{peer, peer_solves};
use crate::support::{pipe, words};

fn written(records: &[Value], format: &str) -> String {
    pipe(&format!("convert - --format {format}"), &lines(records)).ok().stdout
}

fn clues(record: &Value) -> Vec<Value> {
    ["kind", "rows", "cols", "clues", "islands", "pieces", "row_counts", "col_counts"]
        .map(|it| record[it].clone())
        .into()
}

#[track_caller]
fn assert_reads_as(text: &str, flags: &str, records: &[Value]) {
    let read = pipe(&format!("convert - --format jsonl {flags}"), text).ok().never_says("wrong").records();
    assert_eq!(Vec::from_iter(read.iter().map(clues)), Vec::from_iter(records.iter().map(clues)), "{text}");
}

#[test]
fn every_format_reads_back_as_the_same_puzzles_with_their_answers() {
    for format in ["grid", "tatham", "csv", "text"] {
        assert_reads_as(&written(&records(""), format), "", &records(""));
    }
    let touching = json!({ "kind": "bridges", "rows": 2, "cols": 3, "islands": [[3, 3, 1], [1, 0, 0]] });
    for records in [records("easy"), vec![touching]] {
        let ids = written(&records, "grid");
        let answers = pipe("solve - --format grid", &ids).ok().stdout;
        let text =
            String::from_iter(ids.split("\n\n").zip(answers.split("\n\n")).map(|(id, it)| format!("{id}\n\n{it}\n\n")));
        assert_reads_as(&text, "", &records);
        pipe("convert -", &text).says(&[&format!("and {} answer", records.len())]);
    }
    let solved = pipe("solve - --format tatham", &lines(&records("medium"))).ok().stdout;
    assert_reads_as(&solved, "", &records("medium"));
    pipe("convert -", &solved.replacen('═', "─", 1)).says(&["is wrong"]);
}

#[test]
fn tables_are_read_however_they_are_typed() {
    for (kind, size) in KINDS.into_iter().zip(["6x11", "16x8", "6x14"]) {
        let records = records(&format!("{kind} {size}"));
        let tables = written(&records, "grid");
        let with = |joint: &str, blank: &str| {
            let cell = |cell| if cell == "." { blank } else { cell };
            String::from_iter(
                tables.lines().map(|line| Vec::from_iter(line.split_whitespace().map(cell)).join(joint) + "\n"),
            )
        };
        let joined = if kind == "tracks" { tables.to_lowercase() } else { with("", ".") };
        let sized = |joint| with(joint, "").replace(&format!("{kind}\n"), &format!("{kind}\n{size}\n"));
        for text in
            [sized(","), sized(";"), with(",", "."), with("\t", "-"), with(" ", "_").replace('\n', "\r\n"), joined]
        {
            assert_reads_as(&text.replace(kind, &format!("{} No. 7", kind.to_uppercase())), "", &records);
            assert_reads_as(&text.replace(kind, ""), &format!("--kind {kind}"), &records);
            assert_reads_as(&format!("{kind}\n{}", text.replace(kind, "Puzzle")), "", &records);
        }
        for under in ["No. 12", "1.", "2027-01-04", "--------", "--------------", "======"] {
            assert_reads_as(&tables.replace(kind, &format!("{kind}\n{under}")), "", &records);
        }
        for language in ["de", "fr", "es"] {
            assert_reads_as(&tables.replace(kind, &words(language)[kind]), "", &records);
        }
        let unnamed = written(&records[..1], "grid").replace(kind, "");
        pipe("solve -", &unnamed).exits(2).says(&[&format!("give `--kind {kind}`")]);
    }
}

#[test]
fn ruled_lines_are_no_rows_and_empty_ones_are_never_guessed_at() {
    for (kind, field) in [("bridges 7x7", "islands"), ("slitherlink 5x5", "clues")] {
        for pair in records(kind).chunks(2) {
            let (name, size) = kind.split_once(' ').unwrap();
            let rows = |record: &Value, joint: &str, blank: &str| {
                let cell = |it: &Value| {
                    if it.is_null() || field == "islands" && *it == 0 { blank.into() } else { it.to_string() }
                };
                let row = |row: &Value| Vec::from_iter(row.as_array().unwrap().iter().map(cell)).join(joint);
                Vec::from_iter(record[field].as_array().unwrap().iter().map(row))
            };
            let (first, width) = (&pair[..1], pair[0][field].as_array().unwrap().len());
            let (rule, empty) = ("+-".repeat(width) + "+", ",".repeat(width - 1));
            let boxed = String::from_iter(rows(&pair[0], "|", ".").iter().map(|row| format!("|{row}|\n{rule}\n")));
            assert_reads_as(&format!("{name}\n{rule}\n{boxed}"), "", first);
            let [own, other] = [0, 1].map(|at| rows(&pair[at], ",", ""));
            assert_reads_as(&format!("{name}\n{size}\n{}", own.join("\n")), "", first);
            let dotted = [0, 1].map(|at| rows(&pair[at], ",", ".").join("\n"));
            assert_reads_as(&format!("{name}\n{}\n{empty}\n{}", dotted[0], dotted[1]), "", pair);

            // Alone, it is read as it is or refused. Two are never taken for one.
            let alone = pipe("convert - --format jsonl", &format!("{name}\n{}", own.join("\n")));
            if alone.code == Some(0) {
                assert_eq!(clues(&alone.records()[0]), clues(&pair[0]))
            } else {
                alone.says(&["it is not clear"]);
            }
            let beside = Vec::from_iter(own.iter().zip(&other).map(|(left, right)| format!("{left},,{right}")));
            for rows in [[own, vec![empty], other].concat(), beside] {
                pipe("convert -", &format!("{name}\n{}", rows.join("\n"))).exits(2).says(&["parts two puzzles"]);
            }
        }
    }
}

#[test]
fn tathams_programs_read_our_ids_and_we_read_theirs() {
    let games = [
        ("tracks", ["8x8de", "8x8dt", "8x8dh", "10x6dt", "15x15de"]),
        ("bridges", ["7x7i30e10m2d0", "13x13i30e10m2d1", "13x13i30e10m2d2", "15x9i25e30m2d2", "30x30i30e10m2d1"]),
        ("loopy", ["7x7t0de", "10x10t0dn", "10x10t0dt", "10x10t0dh", "12x5t0dn"]),
    ];
    for (kind, (game, levels)) in KINDS.into_iter().zip(games) {
        for level in levels {
            let ids = peer(game, &["--generate", "3", &format!("{level}#bookgen")], "").ok().stdout;
            let solved = pipe("solve - --format jsonl", &ids).ok().records();
            assert!(
                solved.len() == 3 && solved.iter().all(|it| it["kind"] == kind && !solution(it).is_empty()),
                "{ids}"
            );
            assert_eq!(pipe("convert - --format tatham", &ids).ok().stdout, ids);
            assert_reads_as(&ids.replace(',', ";"), "", &solved);
        }
        let ours = ["kids", "easy", "medium"].map(|band| records(&format!("{kind} {band}"))).concat();
        let ids = written(&ours, "tatham");
        assert_eq!(peer_solves(game, &ids).ok().stdout.matches("showpage").count(), 2 * ours.len());
        assert_ne!(peer(game, &["--print", "1x1"], &ids.replacen(':', ":a", 1)).code, Some(0));
    }
}

#[test]
fn an_id_with_other_rules_is_refused() {
    for (game, level, cause) in [
        ("loopy", "7x7t1de", "not of a grid of squares"),
        ("loopy", "5x5t2de", "not of a grid of squares"),
        ("loopy", "10x10t11de", "not of a grid of squares"),
        ("bridges", "9x9i30e10m3d0", "exactly two bridges"),
        ("bridges", "9x9i30e10m1d0", "exactly two bridges"),
        ("bridges", "9x9i30e10m2Ld0", "forbids rings"),
    ] {
        let id = peer(game, &["--generate", "1", &format!("{level}#bookgen")], "").ok().stdout;
        pipe("solve -", &id).exits(2).says(&[cause]);
    }
}

#[test]
fn a_bad_puzzle_is_refused_with_its_cause() {
    let tracks = |pieces: Value, rows: Value| json!({ "kind": "tracks", "pieces": pieces, "row_counts": rows, "col_counts": [1, 2] });
    let records = [
        (json!({ "kind": "slitherlink", "clues": [[1, 4], [1, 1]] }), "the clue at r1c2 is 4"),
        (json!({ "kind": "slitherlink", "rows": 3, "clues": [[1, 2], [1, 1]] }), "`clues` has 2 rows, not 3"),
        (json!({ "kind": "slitherlink", "rows": 31, "cols": 2, "clues": [] }), "to 30×30"),
        (json!({ "kind": "slitherlink", "islands": [[1, 1], [0, 0]] }), "has no `islands`"),
        (json!({ "kind": "bridges", "islands": [[1, 9], [0, 0]] }), "the island at r1c2 is 9"),
        (json!({ "kind": "bridges", "islands": [[3, 3], [0, 0]] }), "the 3 at r1c1 has too few neighbours"),
        (json!({ "kind": "bridges", "islands": [[0, 0], [0, 0]] }), "no solution"),
        (tracks(json!([["EW", ""], ["", ""]]), json!([2, 1])), "off the grid at 1 place"),
        (tracks(json!([["EW", ""], ["", "NN"]]), json!([2, 1])), "the piece at r2c2 is `NN`"),
        (tracks(json!([["EW", ""], ["", "NS"]]), json!([2])), "1 count for 2 rows"),
        (tracks(json!([["EW", ""], ["", "NS"]]), json!([3, 1])), "row 1 has the count 3"),
        (tracks(json!([["EW", ""], ["", "NS"]]), json!([2, 2])), "add up to 4, and those of its columns to 3"),
    ];
    let texts = [
        ("Slitherlink\n1 2 .\n. 4 .\n. . .\n", "has no 4"),
        ("Bridges\n1 . 2\n. .\n. . 1\n", "too short"),
        ("Train Tracks\n1 2\nEW . 2\n. NS\n", "too short"),
        ("5x5t0:a3\n", "covers 2 cells, not 25"),
        ("8x8:hAj5l5zdC,5,6,5,6,4,2,S6,1,5,5,7,7,S4,4,1,2\n", "marked with S"),
        ("8x8:haj5l5zdc,5,6,5,6,4,2,6,S1,5,5,7,7,S4,4,1,2\n", "covers"),
    ];
    for (text, cause) in
        records.map(|(it, cause)| (it.to_string(), cause)).into_iter().chain(texts.map(|it| (it.0.into(), it.1)))
    {
        let run = pipe("grade -", &text).says(&[cause]);
        assert!(matches!(run.code, Some(1 | 2)), "{text}");
    }
}
