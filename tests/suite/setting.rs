//! What a regular solver notices in a book: the look of a Kakuro, the ways in, and what each band is made of.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::grading::steps;
use crate::naive::{Cell, cells, digits, groups, number};
use crate::presets::digits::PRESETS;
use crate::presets::generate;
use crate::support::bookgen;

fn mean(records: &[Value], figure: impl Fn(&Value) -> f64) -> f64 {
    records.iter().map(figure).sum::<f64>() / records.len() as f64
}

fn share(records: &[Value], holds: impl Fn(&Value) -> bool) -> f64 {
    mean(records, |record| holds(record).into())
}

/// The blocks of the interior.
fn blocks(record: &Value) -> BTreeSet<Cell> {
    let grid = digits(&record["solution"]);
    let interior = (1..grid.len()).flat_map(|row| (1..grid[0].len()).map(move |col| (row, col)));
    interior.filter(|&(row, col)| grid[row][col] == 0).collect()
}

fn largest_clump(record: &Value) -> f64 {
    let (mut blocks, mut largest) = (blocks(record), 0);
    while let Some(start) = blocks.pop_first() {
        let (mut clump, mut next) = (vec![start], 0);
        while let Some(&(row, col)) = clump.get(next) {
            let around = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)];
            clump.extend(around.into_iter().filter(|cell| blocks.remove(cell)));
            next += 1;
        }
        largest = largest.max(clump.len());
    }
    largest as f64
}

fn solid_squares(record: &Value) -> f64 {
    let blocks = blocks(record);
    let is_solid = |&&(row, col): &&Cell| {
        [(row + 1, col), (row, col + 1), (row + 1, col + 1)].iter().all(|cell| blocks.contains(cell))
    };
    blocks.iter().filter(is_solid).count() as f64
}

/// Each set of digits that makes a run's sum, a bit a digit.
fn combinations(run: &Value) -> Vec<u32> {
    let sum = |set: u32| (1..=9).filter(|digit| set >> (digit - 1) & 1 == 1).sum::<usize>();
    let (len, wanted) = (cells(run).len() as u32, number(&run["sum"]));
    (0..512u32).filter(|&set| set.count_ones() == len && sum(set) == wanted).collect()
}

/// The cells that their two clues fix on an empty grid.
fn ways_in(record: &Value) -> f64 {
    let mut allowed: BTreeMap<Cell, u32> = BTreeMap::new();
    for run in groups(record) {
        let digits = combinations(run).into_iter().fold(0, |all, set| all | set);
        cells(run).into_iter().for_each(|cell| *allowed.entry(cell).or_insert(!0) &= digits);
    }
    allowed.values().filter(|digits| digits.count_ones() == 1).count() as f64
}

#[test]
fn a_kakuro_is_open_and_evenly_broken_and_an_easy_one_rests_on_unique_combinations() {
    for (band, sole, ways) in [("easy", 0.5, 8.0), ("medium", 0.38, 6.0), ("hard", 0.0, 0.0), ("expert", 0.0, 0.0)] {
        let line = format!("generate kakuro --size 12x10 --difficulty {band} --count 30 --seed 1");
        let records = &bookgen(&line).ok().records();
        assert!(mean(records, |record| blocks(record).len() as f64 / 99.0) <= 0.3, "{band}");
        assert!(mean(records, largest_clump) <= 5.5 && mean(records, solid_squares) <= 1.0, "{band}");
        assert!(mean(records, |record| share(groups(record), |run| combinations(run).len() == 1)) >= sole, "{band}");
        assert!(mean(records, ways_in) >= ways, "{band}");
    }
}

fn chains(record: &Value) -> usize {
    steps(record).iter().filter(|step| step["technique"] == "chain").count()
}

#[test]
fn expert_means_patterns_with_a_chain_as_the_exception() {
    let experts = PRESETS.iter().filter(|&(&(_, size, band), _)| band == 4 && size > 5);
    for (&(kind, size, _), records) in experts {
        assert!(share(records, |record| record["hardest"] != "chain") >= 0.5, "{kind} {size}");
        assert!(records.iter().filter(|record| record["hardest"] == "chain").all(|record| chains(record) <= 3));
    }
}

#[test]
fn there_is_no_cliff_between_hard_and_expert() {
    for (kind, size) in [("sudoku", 9), ("killer", 9), ("calcudoku", 7), ("kakuro", 10)] {
        let percentile = |band, percent: usize| {
            let records = generate(kind, size, band, 50, "");
            let mut scores = Vec::from_iter(records.iter().map(|record| record["score"].as_f64().unwrap()));
            scores.sort_by(f64::total_cmp);
            scores[percent * scores.len() / 100]
        };
        let (hard, expert) = (percentile("hard", 90), percentile("expert", 10));
        assert!(expert <= 1.3 * hard, "{kind}: {hard} then {expert}");
    }
}

#[test]
fn many_hard_sudoku_are_hard_again_after_a_digit_is_written() {
    let is_hard_twice = |record: &Value| {
        let steps = steps(record);
        let stretches = steps.split(|step| !step["placed"].as_array().unwrap().is_empty());
        stretches.filter(|steps| steps.iter().any(|step| step["difficulty"] == "hard")).count() >= 2
    };
    assert!(share(&generate("sudoku", 9, "hard", 100, ""), is_hard_twice) >= 0.4);
}

#[test]
fn most_medium_killers_need_the_rule_of_45() {
    assert!(share(&generate("killer", 9, "medium", 100, ""), |record| record["hardest"] == "innie-outie") >= 0.6);
}
