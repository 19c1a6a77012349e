//! Grades and solving paths, checked from the outside.

use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;

use serde_json::{Value, json};

use crate::naive::{Cell, cells, digits, groups, number, signs, top_digit};
use crate::presets::digits::PRESETS;
use crate::presets::generate;
use crate::support::{Folder, Run, bookgen, pipe};

fn grade(records: &[Value]) -> Vec<Value> {
    let input: String = records.iter().map(|record| format!("{record}\n")).collect();
    pipe("grade - --format jsonl", &input).ok().records()
}

pub fn steps(record: &Value) -> Vec<Value> {
    pipe("explain - --format jsonl", &record.to_string()).ok().records()
}

#[test]
fn no_step_removes_a_digit_of_the_solution_and_the_steps_solve_the_puzzle() {
    for record in PRESETS.values().flat_map(|records| &records[..4]) {
        let solution = digits(&record["solution"]);
        let mut grid = digits(&record["givens"]);
        grid.resize(solution.len(), vec![0; solution[0].len()]);
        let mut used = BTreeSet::new();
        for step in steps(record) {
            let cell = |effect: &Value| (number(&effect["cell"][0]), number(&effect["cell"][1]));
            for removed in step["removed"].as_array().unwrap() {
                let (row, col) = cell(removed);
                assert!(!removed["digits"].as_array().unwrap().contains(&json!(solution[row][col])), "{step}");
            }
            for placed in step["placed"].as_array().unwrap() {
                let (row, col) = cell(placed);
                assert_eq!(std::mem::replace(&mut grid[row][col], number(&placed["digit"])), 0, "{step}");
            }
            used.insert(step["technique"].to_string());
        }
        assert_eq!(grid, solution);
        assert!(used.contains(&record["hardest"].to_string()), "{record}");
    }
}

/// A copy that is mirrored left to right and, where the boxes allow, also transposed, which makes a quarter turn.
fn turned(record: &Value, transpose: bool) -> Value {
    let is_kakuro = record["kind"] == "kakuro";
    let size = digits(&record["solution"]).len();
    let transpose = transpose
        && (![6, 8, 12].contains(&size)
            || !["killer", "sudoku", "sudoku-x"].contains(&record["kind"].as_str().unwrap()));
    let moved = |(row, col): Cell| {
        let col = size - usize::from(!is_kakuro) - col;
        if transpose { (col, row) } else { (row, col) }
    };
    let mut copy = record.clone();
    for (at, group) in groups(record).iter().enumerate() {
        let cells: BTreeSet<Cell> = cells(group).into_iter().map(moved).collect();
        copy[if is_kakuro { "runs" } else { "cages" }][at]["cells"] = json!(cells);
    }
    for (at, sign) in signs(record).into_iter().enumerate() {
        copy["less"][at] = json!(sign.map(moved));
    }
    for field in ["givens", "regions"] {
        for (row, line) in digits(&record[field]).iter().enumerate() {
            for (col, &digit) in line.iter().enumerate() {
                let (row, col) = moved((row, col));
                copy[field][row][col] = json!(digit);
            }
        }
    }
    copy
}

#[test]
fn grade_agrees_with_generate_also_for_turned_and_mirrored_copies() {
    let records: Vec<Value> = PRESETS.values().flat_map(|records| records[..6].to_vec()).collect();
    let assert_same = |copies: &[Value], fields: &[&str]| {
        let graded = grade(copies);
        assert_eq!(graded.len(), records.len());
        for (record, graded) in records.iter().zip(graded) {
            fields.iter().for_each(|&field| assert_eq!(graded[field], record[field], "{field} of {record}"));
        }
    };
    assert_same(&records, &["difficulty", "hardest", "score", "fingerprint", "solution"]);
    for transpose in [false, true] {
        let copies: Vec<Value> = records.iter().map(|record| turned(record, transpose)).collect();
        assert_same(&copies, &["difficulty", "hardest", "fingerprint"]);
    }
}

#[test]
fn renamed_digits_keep_the_fingerprint_where_the_rules_allow_any_names() {
    let is_free =
        |record: &&Value| groups(record).is_empty() && record["kind"] != "futoshiki" && record["kind"] != "suguru";
    for record in PRESETS.values().map(|records| &records[0]).filter(is_free) {
        let (size, mut renamed) = (top_digit(record), record.clone());
        let rename = |digit: &usize| if *digit == 0 { 0 } else { digit % size + 1 };
        let givens: Vec<Vec<usize>> =
            digits(&record["givens"]).iter().map(|row| row.iter().map(rename).collect()).collect();
        renamed["givens"] = json!(givens);
        assert_eq!(grade(&[renamed])[0]["fingerprint"], record["fingerprint"]);
    }
}

#[test]
fn the_median_score_rises_from_band_to_band() {
    let mut medians: BTreeMap<_, Vec<f64>> = BTreeMap::new();
    for (&(kind, size, _), records) in PRESETS.iter() {
        let mut scores: Vec<f64> = records.iter().map(|record| record["score"].as_f64().unwrap()).collect();
        scores.sort_by(f64::total_cmp);
        medians.entry((kind, size)).or_default().push(scores[scores.len() / 2]);
    }
    for (grid, medians) in medians {
        assert!(medians.is_sorted_by(|a, b| a < b), "{grid:?}: {medians:?}");
    }
}

#[test]
fn needs_makes_a_technique_the_hardest_of_its_band_or_part_of_a_harder_path() {
    for (kind, size, band, needs) in [
        ("sudoku", 9, "expert", "x-wing"),
        ("sudoku", 9, "hard", "hidden-pair"),
        ("sudoku-x", 9, "hard", "crossover"),
        ("jigsaw", 9, "medium", "hidden-house"),
        ("jigsaw", 8, "hard", "leftovers"),
        ("futoshiki", 7, "easy", "sign-chain"),
        ("futoshiki", 6, "hard", "sign-subset"),
        ("suguru", 8, "hard", "touch-subset"),
        ("sudoku", 16, "hard", "hidden-triple"),
        ("samurai", 21, "expert", "x-wing"),
        ("kakuro", 9, "hard", "area-sum"),
        ("killer", 9, "medium", "innie-outie"),
        ("calcudoku", 6, "hard", "line-parity"),
    ] {
        let records = generate(kind, size, band, 2, &format!("--needs {needs}"));
        assert!(records.iter().all(|record| record["hardest"] == needs), "{needs}");
    }
    for record in generate("sudoku", 9, "expert", 2, "--needs hidden-pair") {
        assert!(
            record["difficulty"] == "expert" && steps(&record).iter().any(|step| step["technique"] == "hidden-pair")
        );
    }
    let too_small = "generate calcudoku --size 6 --difficulty hard --count 1 --seed 1 --needs hidden-triple";
    bookgen(too_small).exits(2).says(&["too small"]);
    bookgen("generate sudoku-x --size 6 --needs x-wing").exits(2).says(&["`symmetry = false`"]);
}

#[test]
fn a_puzzle_beyond_the_ladder_says_so_and_still_has_a_score() {
    // Digging for uniqueness alone, with no ladder, soon passes it.
    let dig = |record: &Value| {
        let mut line: Vec<u8> = digits(&record["givens"]).concat().iter().map(|&digit| b'0' + digit as u8).collect();
        let read = |line: &[u8]| bookgen::read_puzzles(str::from_utf8(line).unwrap()).unwrap().remove(0);
        for at in 0..line.len() {
            let digit = std::mem::replace(&mut line[at], b'0');
            line[at] = if matches!(bookgen::solve(&read(&line)), bookgen::Solutions::One(_)) { b'0' } else { digit };
        }
        bookgen::grade(&read(&line)).unwrap()
    };
    let experts = generate("sudoku", 9, "expert", 30, "");
    let (start, beyond) = experts
        .iter()
        .map(|record| (record, dig(record)))
        .find(|(_, dug)| dug.band() == bookgen::Band::Beyond)
        .unwrap();
    assert!(beyond.score() > start["score"].as_f64().unwrap());
    let explained = pipe("explain -", &beyond.record()).stdout;
    assert!(explained.contains("beyond the ladder") && explained.contains("No technique on the ladder goes further"));
    let folder = Folder::with_recipe("title = 'T'\nhints = true\n[[section]]\nfile = 'in.jsonl'\nallow_beyond = true");
    folder.write("in.jsonl", beyond.record());
    assert_eq!(folder.build("")[0]["difficulty"], "beyond");
    let text = Run::of(Command::new("pdftotext").arg(folder.path("output/book/book.pdf")).arg("-"), "").ok().stdout;
    assert!(text.contains("Start with") && !text.contains("Crux") && !text.contains("Kakuro"), "{text}");
}
