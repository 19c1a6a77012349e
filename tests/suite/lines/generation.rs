//! One solution, honest labels and the look of each kind.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{WAYS, entries, naive, solution};
use crate::marks::lines;
use crate::naive::{extent, number};
use crate::presets::lines::PRESETS;
use crate::presets::{BANDS, generate};
use crate::support::{Dice, bookgen, pipe};

/// The records of the presets whose names have all of these words.
pub fn records(words: &str) -> Vec<Value> {
    let is_named = |name: &str| words.split_whitespace().all(|word| name.split(' ').any(|own| own == word));
    let records = Vec::from_iter(PRESETS.iter().filter(|it| is_named(it.0)).flat_map(|it| it.1.clone()));
    assert!(!records.is_empty(), "there is no {words}");
    records
}

fn smallest() -> Vec<Value> {
    ["tracks 6x6", "bridges 7x7", "slitherlink 5x5"].map(records).concat()
}

#[test]
fn every_preset_has_its_band_and_the_smaller_ones_have_one_solution_by_the_naive_solver() {
    for (name, records) in PRESETS.iter() {
        assert!(records.iter().all(|record| name.ends_with(record["difficulty"].as_str().unwrap())), "{name}");
        let graded = pipe("grade - --format jsonl", &lines(records)).ok().never_says("wrong").records();
        for field in ["solution", "difficulty", "hardest", "score", "fingerprint"] {
            assert!(graded.iter().map(|it| &it[field]).eq(records.iter().map(|it| &it[field])), "{name}");
        }
    }
    for record in [smallest(), records("tracks 8x8 hard"), records("bridges 16x8")].concat() {
        assert_eq!(naive::solutions(&record), [solution(&record)], "{record}");
    }
}

#[test]
fn the_search_agrees_with_the_naive_solver_on_misprints() {
    let (mut dice, mut misprints) = (Dice::new(1), [smallest(), smallest()].concat());
    for record in &mut misprints {
        let size = number(&record["rows"]);
        let [row, col, other] = [0; 3].map(|_| dice.below(size));
        match record["kind"].as_str().unwrap() {
            "slitherlink" => {
                record["clues"][row][col] = [json!(null), json!(null), json!(dice.below(4))][dice.below(3)].clone()
            }
            "bridges" => {
                let islands = Vec::from_iter(entries(&record["islands"]).filter(|it| *it.1 != 0).map(|it| it.0));
                for (row, col) in [dice.pick(&islands), dice.pick(&islands)] {
                    let island = &mut record["islands"][row as usize][col as usize];
                    *island = (number(island) % 8 + 1).into();
                }
            }
            _ => {
                (1..size - 1).for_each(|row| (1..size).for_each(|col| record["pieces"][row][col] = "".into()));
                record["row_counts"].as_array_mut().unwrap().swap(row, other);
            }
        }
        record["solution"].take();
    }
    let (solved, mut counts) = (pipe("solve - --format jsonl", &lines(&misprints)).records(), BTreeSet::new());
    assert_eq!(solved.len(), misprints.len());
    for (misprint, solved) in misprints.iter().zip(solved) {
        let naive = naive::solutions(misprint);
        assert!(
            solved["solutions"] == naive.len() && (naive.len() != 1 || naive[0] == solution(&solved)),
            "{misprint}"
        );
        counts.insert((misprint["kind"].to_string(), naive.len()));
    }
    assert_eq!(counts.len(), 3 * 3, "{counts:?}");
}

#[test]
fn two_loops_a_ring_beside_the_track_and_islands_in_two_groups_are_no_solution() {
    // Each answer meets every number.
    for (puzzle, answer, cause) in [
        (
            json!({ "kind": "slitherlink", "clues": [[3, 2, 3], [3, 2, 3]] }),
            json!([[1, 0, 1], [1, 0, 1]]),
            "more than one loop",
        ),
        (
            json!({ "kind": "slitherlink", "clues": [[2, 2, 2], [2, null, 2], [2, 2, 2]] }),
            json!([[1, 1, 1], [1, 0, 1], [1, 1, 1]]),
            "more than one loop",
        ),
        (
            json!({ "kind": "bridges", "islands": [[1, 0, 1], [0, 0, 0], [2, 0, 2]] }),
            json!([[[0, 0], [0, 2], 1], [[2, 0], [2, 2], 2]]),
            "does not join",
        ),
        (
            json!({ "kind": "bridges", "islands": [[1, 0, 1], [0, 0, 0], [1, 0, 1]] }),
            json!([[[0, 0], [0, 2], 1], [[2, 0], [2, 2], 1]]),
            "does not join",
        ),
        (
            json!({ "kind": "tracks", "row_counts": [2, 2, 2], "col_counts": [1, 1, 2, 2],
                    "pieces": [["", "", "", ""], ["", "", "", ""], ["EW", "SW", "", ""]] }),
            json!([["", "", "ES", "SW"], ["", "", "NE", "NW"], ["EW", "SW", "", ""]]),
            "not on the way from A to B",
        ),
    ] {
        let mut record = puzzle;
        let rows = ["clues", "islands", "pieces"].iter().find_map(|field| record[field].as_array().cloned()).unwrap();
        (record["rows"], record["cols"], record["solution"]) =
            (rows.len().into(), rows[0].as_array().unwrap().len().into(), answer);
        let solved = pipe("solve - --format jsonl", &record.to_string()).says(&[cause]).records();
        let naive = naive::solutions(&record);
        assert!(solved[0]["solutions"] == naive.len() && !naive.contains(&solution(&record)), "{record}");
        assert!(naive.len() != 1 || solution(&solved[0]) == naive[0]);
    }
    pipe("solve -", r#"{"kind": "slitherlink", "clues": [[0, 0], [0, 0]]}"#).says(&["no solution"]);
}

#[test]
fn shapes_are_like_published_ones() {
    for band in &BANDS[1..] {
        let assert_mean = |kind, size, range: [f64; 2], figure: &dyn Fn(&Value) -> f64| {
            let mean = generate(kind, size, band, 12, "").iter().map(figure).sum::<f64>() / 12.0;
            assert!((range[0]..=range[1]).contains(&mean), "{band} {kind}: {mean}");
        };
        let filled =
            |rows: &Value| entries(rows).filter(|(_, it)| ![json!(""), json!(null)].contains(it)).count() as f64;
        assert_mean("tracks", 8, [0.45, 0.65], &|it| filled(&it["solution"]) / 64.0);
        assert_mean("tracks", 8, [2.0, 5.0], &|it| filled(&it["pieces"]));
        assert_mean("bridges", 13, [0.27, 0.38], &|it| {
            entries(&it["islands"]).filter(|it| *it.1 != 0).count() as f64 / 169.0
        });
        let doubles =
            |it: &Value| solution(it).values().filter(|&&count| count == 2).count() as f64 / solution(it).len() as f64;
        assert_mean("bridges", 13, [0.15, 0.45], &doubles);
        assert_mean("slitherlink", 10, [0.33, 0.5], &|it| filled(&it["clues"]) / 100.0);
        assert_mean("slitherlink", 10, [0.72, 0.95], &|it| solution(it).len() as f64 / 121.0);
    }
    for record in records("") {
        let ((rows, cols), lines) = (extent(&record), solution(&record));
        let points = BTreeSet::from_iter(lines.keys().flatten());
        if record["kind"] == "slitherlink" {
            for ((row, col), clue) in entries(&record["clues"]).filter(|it| !it.1.is_null()) {
                assert!(!record["clues"][rows - 1 - row as usize][cols - 1 - col as usize].is_null());
                assert_eq!(naive::lines_round(&lines, (row, col)), number(clue));
            }
            continue;
        }
        // Every row and column is used. A track also has its two ends, on the left and at the foot.
        let (ends, used) = (isize::from(record["kind"] == "tracks"), |axis: usize| {
            BTreeSet::from_iter(points.iter().map(|it| [it.0, it.1][axis]))
        });
        assert!(
            used(0).into_iter().eq(0..rows as isize + ends) && used(1).into_iter().eq(-ends..cols as isize),
            "{record}"
        );
        let is_touched =
            |&&(row, col): &&_| WAYS.iter().any(|(_, (down, right))| points.contains(&(row + down, col + right)));
        assert_eq!(points.iter().any(is_touched), record["kind"] == "tracks");
    }
}

/// A record mirrored top to bottom and then, if asked, along its diagonal. It has no solution.
fn turned(record: &Value, transposes: bool) -> Value {
    let (mut copy, (rows, cols)) = (json!({ "kind": record["kind"] }), extent(record));
    let letters = if transposes { "ESWN" } else { "SENW" };
    let entry = |field: &str, row: usize, col: usize| match &record[field][rows - 1 - row][col] {
        Value::String(piece) => {
            String::from_iter(piece.chars().map(|it| letters.as_bytes()["NESW".find(it).unwrap()] as char)).into()
        }
        other => other.clone(),
    };
    for field in ["clues", "islands", "pieces"].into_iter().filter(|field| record[field].is_array()) {
        copy[field] = match transposes {
            true => (0..cols).map(|col| Value::from_iter((0..rows).map(|row| entry(field, row, col)))).collect(),
            false => (0..rows).map(|row| Value::from_iter((0..cols).map(|col| entry(field, row, col)))).collect(),
        };
    }
    if let Some(counts) = record["row_counts"].as_array() {
        let [across, down] = if transposes { ["col_counts", "row_counts"] } else { ["row_counts", "col_counts"] };
        (copy[across], copy[down]) = (counts.iter().rev().cloned().collect(), record["col_counts"].clone());
    }
    copy
}

#[test]
fn a_turned_or_mirrored_copy_has_the_same_fingerprint_and_grade() {
    let all = ["6x11", "8x8", "16x8", "13x13", "6x14", "10x10"].map(records).concat();
    for transposes in [false, true] {
        let copies = Vec::from_iter(all.iter().map(|record| turned(record, transposes)));
        let graded = pipe("grade - --format jsonl", &lines(&copies)).ok().records();
        for (field, (copy, record)) in
            graded.iter().zip(&all).flat_map(|it| ["fingerprint", "hardest", "score"].map(|field| (field, it)))
        {
            assert_eq!(copy[field], record[field], "{record}");
        }
    }
    assert_eq!(BTreeSet::from_iter(all.iter().map(|record| record["fingerprint"].to_string())).len(), all.len());
}

#[test]
fn the_options_bind_every_puzzle() {
    let is_symmetric = |it: &Value| {
        entries(&it["clues"])
            .map(|it| it.1.is_null())
            .eq(Vec::from_iter(entries(&it["clues"])).iter().rev().map(|it| it.1.is_null()))
    };
    assert!(!generate("slitherlink", 7, "medium", 6, "--symmetry false").iter().any(is_symmetric));
    assert_eq!(generate("slitherlink", 10, "easy", 8, "--symmetry"), records("slitherlink 10x10 easy"));
    for (kind, size, band, rung) in [
        ("tracks", 8, "medium", "loose-end"),
        ("tracks", 8, "hard", "odd-ends"),
        ("bridges", 13, "hard", "way-out"),
        ("slitherlink", 7, "hard", "same-side"),
        ("slitherlink", 7, "expert", "long-chain"),
    ] {
        assert!(generate(kind, size, band, 2, &format!("--needs {rung}")).iter().all(|it| it["hardest"] == rung));
    }
    assert!(records("slitherlink expert").iter().all(|record| record["hardest"] == "short-chain"));
    assert!(generate("slitherlink", 7, "easy", 4, "--up-to twin-threes").iter().all(|it| it["hardest"] != "corner"));
    for (flags, message) in [
        ("tracks --size 13", "sizes 6 to 12"),
        ("bridges --rows 7 --cols 18", "sizes 7 to 17"),
        ("slitherlink --size 4", "sizes 5 to 20"),
        ("bridges --symmetry", "`symmetry` does not apply to bridges"),
        ("tracks --needs corner", "tracks never needs corner"),
    ] {
        bookgen(&format!("generate {flags}")).exits(2).says(&[message]);
    }
}
