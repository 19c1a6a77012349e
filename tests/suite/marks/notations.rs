//! The forms in which people exchange these puzzles, and the errors for bad ones.

use serde_json::{Value, json};

use super::generation::preset;
use super::{clues, lines, read};
use crate::naive::digits;
use crate::peers::{peer, peer_solves};
use crate::presets::generate;
use crate::presets::marks::PRESETS;
use crate::support::pipe;

fn written(records: &[Value], format: &str) -> String {
    pipe(&format!("convert - --format {format}"), &lines(records)).ok().stdout
}

/// A record's grid with a text for each value, and for a blank.
fn table(rows: &Value, spell: impl Fn(Option<u64>) -> String, joint: &str) -> String {
    let row = |row: &Value| Vec::from_iter(row.as_array().unwrap().iter().map(|cell| spell(cell.as_u64()))).join(joint);
    rows.as_array().unwrap().iter().map(|own| row(own) + "\n").collect()
}

fn letter(region: Option<u64>) -> String {
    char::from(b'A' + region.unwrap() as u8).into()
}

fn with(symbols: [&'static str; 3]) -> impl Fn(Option<u64>) -> String {
    move |value| symbols[value.unwrap_or(2) as usize].into()
}

#[test]
fn every_format_reads_back_as_the_same_puzzles() {
    let all =
        |kind: &str| Vec::from_iter(PRESETS.iter().flat_map(|it| it.records.clone()).filter(|it| it["kind"] == kind));
    let binary = [all("binary"), generate("binary", 8, "easy", 8, "--distinct-lines false")].concat();
    let mixed = [preset("binary 6 easy"), preset("star-battle 6 easy"), &generate("jigsaw", 6, "kids", 2, "")].concat();
    for (records, formats) in
        [(all("star-battle"), "letters puzzlink csv text"), (binary, "grid tatham csv text"), (mixed, "csv text")]
    {
        for format in formats.split(' ') {
            assert_eq!(read(&written(&records, format), ""), Vec::from_iter(records.iter().map(clues)), "{format}");
        }
    }
    pipe("convert - --format line", &lines(preset("binary 6 easy"))).exits(2).says(&["use `grid` or `jsonl`"]);
}

#[test]
fn bare_tables_and_words_are_read_however_they_are_typed() {
    for name in [
        "star-battle 5 easy",
        "star-battle 8 medium",
        "star-battle 9 hard",
        "star-battle 10 hard",
        "star-battle 14 easy",
    ] {
        let records = preset(name);
        let ways: [&dyn Fn(&Value) -> String; 6] = [
            &|rows| table(rows, letter, ""),
            &|rows| table(rows, letter, "").replace('\n', "") + "\n",
            &|rows| table(rows, letter, ";").to_lowercase().replace('\n', ";\r\n"),
            &|rows| table(rows, |region| region.unwrap().to_string(), " "),
            &|rows| format!("Puzzle 7\n{}", table(rows, |region| (region.unwrap() + 1).to_string(), ",")),
            &|rows| format!("{}\n{}", digits(rows).len(), table(rows, letter, " ")),
        ];
        for way in ways {
            let text = Vec::from_iter(records.iter().map(|record| way(&record["regions"]))).join("\n");
            for flags in ["", "--kind star-battle"] {
                assert_eq!(read(&text, flags), Vec::from_iter(records.iter().map(clues)), "{text}");
            }
        }
    }
    for records in ["binary 6 easy", "binary 8 medium", "binary 12 kids"].map(preset) {
        let ways: [&dyn Fn(&Value) -> String; 10] = [
            &|rows| table(rows, with(["○", "●", ""]), ","),
            &|rows| table(rows, with(["0", "X", "."]), ""),
            &|rows| table(rows, with(["0", "1", ""]), ","),
            &|rows| table(rows, with(["0", "1", "-"]), ""),
            &|rows| table(rows, with(["0", "1", "."]), ""),
            &|rows| table(rows, with(["0", "1", "."]), "").replace('\n', "") + "\n",
            &|rows| table(rows, with(["0", "1", "-"]), " "),
            &|rows| table(rows, with(["0", "1", "x"]), ",").replace('\n', "\r\n"),
            &|rows| format!("Monday\n{}", table(rows, with(["O", "X", "."]), " ")),
            &|rows| table(rows, with(["○", "●", "_"]), "\t"),
        ];
        for way in ways {
            let text = Vec::from_iter(records.iter().map(|record| way(&record["givens"]))).join("\n");
            for flags in ["", "--kind binary"] {
                assert_eq!(read(&text, flags), Vec::from_iter(records.iter().map(clues)), "{text}");
            }
        }
    }
}

#[test]
fn the_regions_tell_the_stars_unless_a_title_does_and_only_a_title_allows_equal_lines() {
    let single = &generate("star-battle", 10, "medium", 1, "--stars 1")[0];
    let rows = table(&single["regions"], letter, "");
    assert_eq!(read(&rows, ""), [clues(single)]);
    assert_eq!(read(&json!({ "kind": "star-battle", "regions": single["regions"] }).to_string(), ""), [clues(single)]);
    for title in ["Star Battle, 2 stars", "Two-star Star Battle", "Star Battle (2★)", "Star Battle\nStars: 2"] {
        pipe("solve -", &format!("{title}\n{rows}"))
            .exits(1)
            .says(&["read with 2 stars in each row, but is unique with 1"]);
    }
    assert_eq!(read(&format!("No. 2 Star Battle\n{rows}"), ""), [clues(single)]);

    let loose = generate("binary", 6, "medium", 30, "--distinct-lines false");
    let twins = loose.iter().find(|it| digits(&it["solution"])[0] == digits(&it["solution"])[3]).unwrap();
    let rows = table(&twins["givens"], with(["0", "1", "."]), " ");
    assert_eq!(read(&format!("Binary, equal lines allowed\n{rows}\nNo. 2\n{rows}"), ""), [clues(twins), clues(twins)]);
    // A slip in a puzzle of distinct lines can look just the same.
    pipe("solve -", &rows).exits(1).says(&["no solution", "is unique with \"equal lines allowed\""]);
}

#[test]
fn an_answer_after_its_puzzle_is_checked() {
    let (stars, binary) = (&preset("star-battle 8 easy")[0], &preset("binary 8 easy")[0]);
    let puzzles = [table(&stars["regions"], letter, ""), table(&binary["givens"], with(["0", "1", "."]), "")];
    let answers =
        [table(&stars["solution"], with([".", "*", ""]), " "), table(&binary["solution"], with(["0", "1", ""]), "")];
    for (puzzle, answer) in puzzles.iter().zip(&answers) {
        for answer in [answer.clone(), answer.replace('\n', "")] {
            pipe("solve -", &format!("{puzzle}\nSolution\n{answer}")).ok().says(&["1 puzzle and 1 answer"]);
        }
        let upside_down = Vec::from_iter(answer.lines().rev()).join("\n");
        pipe("solve -", &format!("{puzzle}\n{upside_down}")).exits(1).says(&["the answer on line 10 is wrong"]);
    }
    pipe("solve -", &format!("{}\n{}", puzzles[0], answers[0].replace('.', "x"))).ok().says(&["and 1 answer"]);
    let row = format!("7,{},{}", puzzles[1].replace('\n', ""), answers[1].replace('\n', ""));
    pipe("solve -", &row).ok().says(&["1 puzzle and 1 answer"]);
}

/// The walls are worked out from pzprjs's order: side by side first, five to a digit, the first as 16.
#[test]
fn a_link_has_its_walls_in_the_order_of_puzz_link() {
    let regions = json!([[0, 0, 1, 1], [0, 2, 2, 1], [3, 2, 2, 1], [3, 3, 3, 3]]);
    // 010 101 101 000, and 0110 1000 0111.
    let link = "https://puzz.link/p?starbattle/4/4/1/aq0d1o";
    assert_eq!(written(&[json!({ "kind": "star-battle", "stars": 1, "regions": regions })], "puzzlink").trim(), link);
    assert_eq!(read(&format!("See ({link})."), "")[0][3], regions);
    pipe("solve -", &link[..link.len() - 1]).exits(2).says(&["take 6 characters, not 5"]);
}

#[test]
fn unruly_reads_our_ids_and_we_read_its() {
    for level in ["6x6dt", "6x6udn", "8x8de", "10x10ude", "10x10udn", "14x14dn", "20x20udn"] {
        let ids = peer("unruly", &["--generate", "3", &format!("{level}#bookgen")], "").ok().stdout;
        let graded = pipe("grade - --format jsonl", &ids).ok().records();
        assert!(graded.iter().all(|it| it["distinct_lines"] == level.contains('u') && it["difficulty"] != "beyond"));
        assert_eq!(pipe("convert - --format tatham", &ids).ok().stdout, ids);
    }
    let loose = generate("binary", 12, "easy", 3, "--distinct-lines false");
    for records in [preset("binary 6 kids"), preset("binary 10 easy"), preset("binary 14 easy"), &loose] {
        let pages = peer_solves("unruly", &written(records, "tatham")).ok().stdout;
        assert_eq!(pages.matches("showpage").count(), 2 * records.len());
    }
    // So long a gap takes a Z.
    let mut sparse =
        json!({ "kind": "binary", "size": 6, "distinct_lines": false, "givens": vec![vec![None::<u8>; 6]; 6] });
    (sparse["givens"][0][1], sparse["givens"][4][3]) = (0.into(), 1.into());
    assert_eq!(written(&[sparse.clone()], "tatham"), "6x6:bzAi\n");
    assert_eq!(read("6x6:bzAi", ""), [clues(&sparse)]);
    peer("unruly", &["--print", "1x1"], "6x6:bzAi\n").ok();
    assert_ne!(peer("unruly", &["--print", "1x1"], "6x6:bzAj\n").code, Some(0));
}

#[test]
fn a_grid_in_marks_that_are_not_read_is_refused_and_never_passed_over() {
    let (stars, binary) = (&preset("star-battle 6 easy")[0], &preset("binary 6 easy")[0]);
    let named = |names: [&'static str; 6]| move |region: Option<u64>| names[region.unwrap() as usize].to_owned();
    let grids = [
        table(&stars["regions"], named(["red", "blue", "green", "pink", "grey", "gold"]), ","),
        table(&stars["regions"], named(["🟥", "🟦", "🟩", "🟨", "🟪", "🟫"]), ""),
        table(&binary["givens"], with(["W", "B", "."]), ""),
        table(&binary["givens"], with(["☀\u{fe0f}", "☾", "·"]), ""),
        table(&binary["givens"], with(["▲", "■", ""]), ","),
    ];
    for grid in grids {
        pipe("solve -", &format!("{stars}\n{grid}")).exits(2).says(&["standard input:"]);
    }
    let saved = format!("Our puzzles,,,,,\nFor Monday,,,,,\n{}", table(&stars["regions"], letter, ","));
    assert_eq!(read(&saved, ""), [clues(stars)]);
    let banner = "==========\n==========\nOur puzzle\nfor Monday\n----------\n";
    assert_eq!(read(&format!("{banner}{stars}"), ""), [clues(stars)]);
}

#[test]
fn a_bad_puzzle_is_refused_with_its_place() {
    let stars = "Star Battle\nAABBB\nAABCC\nDDBCC\nDDEEC\nDDEEE\n";
    let binary = "Binary\n0 0 . . . .\n. . . 1 . .\n. . . . . .\n1 . . . . 0\n. . . . . .\n. . 1 . . .\n";
    let record =
        |fields: &str| format!("{{\"kind\":\"binary\",\"givens\":[{}]{fields}}}", ["[1,null,null,null]"; 4].join(","));
    let cases: &[(String, i32, &[&str])] = &[
        (stars.replace("DDEEE", "DDEEA"), 2, &["input:2:", "r5c5 is cut off from the rest of the region at r1c1"]),
        (stars.replace('E', "D"), 2, &["has 5 regions, not 4"]),
        (stars.replace("DDBCC", "DDBC"), 2, &["input:4:", "too short"]),
        (stars.replace("DDBCC", "DD?CC"), 2, &["input:4:3", "`?` is not a Star Battle cell"]),
        (stars.replace("DDEEE\n", ""), 2, &["4 rows, not 5"]),
        (stars.replace("Battle", "Battle, 2 stars"), 2, &["cannot have 2 stars", "at most 1"]),
        (stars.replace("Star Battle\n", ""), 2, &["input:"]),
        (stars.into(), 1, &["more than one solution; two of them differ at r"]),
        (binary.replace("0 0 .", "0 0 0"), 1, &["no solution; its givens have three alike in row 1, from r1c1"]),
        (binary.replace("0 0 . . . .", "0 0 . 0 0 ."), 1, &["too many 0s in row 1"]),
        (binary.replace("1 . . . . 0", "1 . . . . 2"), 2, &["input:5:11", "`2` is not a Binary cell"]),
        (binary.replace("1 . . . . 0", "1 . . . 0"), 2, &["input:5:", "too short"]),
        ("Binary\n0.1..\n.....\n1..0.\n.....\n..1.0".into(), 2, &["even side, from 4×4 to 30×30, not 5×5"]),
        (record("").replacen('1', "2", 1), 2, &["the given at r1c1 is 2"]),
        (record(",\"size\":6"), 2, &["`givens` has 4 rows, not 6"]),
        (record(",\"less\":[[[0,0],[0,1]]]"), 2, &["a binary has no `less`"]),
        ("{\"kind\":\"star-battle\",\"size\":4000,\"regions\":[]}".into(), 2, &["4×4 to 30×30"]),
        ("8x6u:aaa".into(), 2, &["square", "not 6×8"]),
        ("6x6u:aaa".into(), 2, &["cover 2 cells, not 36"]),
    ];
    for (text, code, phrases) in cases {
        pipe("solve -", text).exits(*code).says(phrases);
    }
}
