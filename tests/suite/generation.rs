//! What the generators promise: one solution, honest labels and the look of each kind.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::naive::{self, cells, digits, groups, number};
use crate::presets::digits::{PRESETS, Preset};
use crate::presets::{BANDS, generate};
use crate::sat;
use crate::support::{Dice, bookgen, pipe};

fn mean(values: impl Iterator<Item = usize>) -> f64 {
    let values: Vec<usize> = values.collect();
    values.iter().sum::<usize>() as f64 / values.len() as f64
}

fn cage_sizes(records: &[Value]) -> impl Iterator<Item = usize> {
    records.iter().flat_map(groups).map(|group| cells(group).len())
}

#[track_caller]
pub fn assert_unique(record: &Value) {
    assert_eq!(sat::solutions(record, 2), [digits(&record["solution"])], "{record}");
}

#[test]
fn every_preset_has_its_band_and_one_solution() {
    for (&(kind, size, band), records) in PRESETS.iter() {
        assert!(records.iter().all(|record| record["difficulty"] == BANDS[band]), "{kind} {size} {band}");
        records.iter().take(5).for_each(assert_unique);
    }
}

#[test]
fn the_presets_here_are_all_that_list_names() {
    let list = bookgen("list").ok().stdout;
    let mut listed = BTreeSet::new();
    // The other families have tests of their own.
    let is_other = |line: &str| {
        ["word-search", "star-battle", "binary", "tracks", "bridges", "slitherlink"]
            .iter()
            .any(|kind| line.contains(kind))
    };
    let is_preset = |line: &&str| line.contains('×') && !is_other(line);
    for line in list.lines().take_while(|line| !line.is_empty()).filter(is_preset) {
        let words: Vec<&str> = line.split([' ', ',', '×']).filter(|word| !word.is_empty()).collect();
        let bands = (0..BANDS.len()).filter(|&band| words.contains(&BANDS[band]));
        listed.extend(bands.map(|band| (words[0], words[1].parse::<usize>().unwrap(), band)));
    }
    // One line stands for every size of Kakuro, and one for every size of Suguru.
    let has_line = |&(kind, size, _): &Preset| !["kakuro", "suguru"].contains(&kind) || size == 5;
    assert_eq!(listed, PRESETS.keys().copied().filter(has_line).collect());
}

#[test]
fn the_engine_and_both_other_counters_agree_on_misprints() {
    let (mut dice, mut counts) = (Dice::new(1), BTreeSet::new());
    for (_, records) in PRESETS.iter().filter(|((kind, size, _), records)| {
        *size <= 5 || *kind == "sudoku" && *size <= 9 || *size == 6 && groups(&records[0]).is_empty()
    }) {
        let mut misprints = records.clone();
        for record in &mut misprints {
            let (key, clue) = if record["kind"] == "kakuro" { ("runs", "sum") } else { ("cages", "target") };
            if let Some(groups) = record[key].as_array_mut() {
                let at = dice.below(groups.len());
                groups[at][clue] = (number(&groups[at][clue]) + 1).into();
            } else if let Some(signs) = record.get_mut("less").and_then(Value::as_array_mut) {
                let at = dice.below(signs.len());
                signs[at].as_array_mut().unwrap().reverse();
            } else {
                let row = dice.below(naive::extent(record).0);
                record["givens"][row].as_array_mut().unwrap().fill(0.into());
            }
        }
        let input: String = misprints.iter().map(|record| format!("{record}\n")).collect();
        let run = pipe("solve - --format jsonl", &input);
        assert_eq!(run.records().len(), misprints.len(), "{}", run.stderr);
        for (misprint, solved) in misprints.iter().zip(run.records()) {
            assert_eq!(number(&solved["solutions"]), naive::solutions(misprint, 2).len(), "{misprint}");
            assert_eq!(number(&solved["solutions"]), sat::solutions(misprint, 2).len(), "{misprint}");
            counts.insert(number(&solved["solutions"]));
        }
    }
    assert_eq!(counts, BTreeSet::from([0, 1, 2]));
}

#[test]
fn calcudoku_presets_have_their_mean_cage_and_all_four_operations() {
    let tables = [("easy", [1.5, 1.8, 2.0, 2.2, 2.3, 2.4, 2.5]), ("hard", [2.0, 2.5, 3.0, 3.2, 3.5, 3.5, 3.8])];
    for (band, size, wanted) in tables.iter().flat_map(|(band, means)| (3..).zip(means).map(move |(n, m)| (band, n, m)))
    {
        let records = generate("calcudoku", size, band, 40, "");
        let found = mean(cage_sizes(&records));
        assert!((found - wanted).abs() <= 0.25, "{band} {size}: {found}");
        let cages = || records.iter().flat_map(groups).map(|cage| (cage["op"].as_str().unwrap(), cells(cage).len()));
        assert!(cages().all(|cage| matches!(cage, ("=", 1) | ("-" | "/", 2) | ("*", 2..=4) | ("+", 2..=5))));
        for op in ["+", "-", "*", "/"].into_iter().filter(|_| size >= 5) {
            let share = mean(cages().filter(|cage| cage.1 > 1).map(|cage| usize::from(cage.0 == op)));
            assert!(share >= 0.04, "{band} {size} {op}: {share}");
        }
    }
}

#[test]
fn calcudoku_options_bind_every_cage() {
    type Holds = fn(&str, usize, usize) -> bool;
    let options: [(&str, Holds); 5] = [
        ("--operations +", |op, _, _| "+=".contains(op)),
        ("--operations */", |op, _, _| "*/=".contains(op)),
        ("--hide-operations", |op, _, size| op == if size == 1 { "=" } else { "?" }),
        ("--max-cage 2", |_, _, size| size <= 2),
        ("--max-target 12", |_, target, _| target <= 12),
    ];
    for (flags, holds) in options {
        for record in generate("calcudoku", 6, "hard", 4, flags) {
            let binds = |cage: &Value| holds(cage["op"].as_str().unwrap(), number(&cage["target"]), cells(cage).len());
            assert!(groups(&record).iter().all(binds), "{flags}: {record}");
            assert_unique(&record);
        }
    }
    assert!((mean(cage_sizes(&generate("calcudoku", 9, "medium", 20, "--mean-cage 2.25"))) - 2.25).abs() < 0.05);
}

#[test]
fn kakuro_grids_look_like_a_publishers() {
    for (size, band) in [10, 13].into_iter().flat_map(|size| BANDS[1..].iter().map(move |band| (size, band))) {
        let records = generate("kakuro", size, band, 15, "");
        let mut all = Vec::new();
        for record in &records {
            let mut white: BTreeSet<_> = groups(record).iter().flat_map(cells).collect();
            assert_eq!(cage_sizes(std::slice::from_ref(record)).sum::<usize>(), 2 * white.len());
            assert!(white.iter().all(|&(row, col)| white.contains(&(size - row, size - col))), "{record}");
            let mut reached = Vec::from_iter(white.pop_first());
            while let Some((row, col)) = reached.pop() {
                let around = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)];
                reached.extend(around.into_iter().filter(|cell| white.remove(cell)));
            }
            assert!(white.is_empty() && record["givens"].is_null(), "{record}");
            all.extend(digits(&record["solution"]).concat().into_iter().filter(|&digit| digit != 0));
        }
        assert!(cage_sizes(&records).all(|run| run >= 2) && mean(cage_sizes(&records)) >= 3.0, "{size} {band}");
        assert!(all.len() as f64 >= 0.65 * (records.len() * (size - 1) * (size - 1)) as f64, "{size} {band}");
        assert!(mean(all.iter().map(|digit| usize::from([1, 2, 8, 9].contains(digit)))) <= 0.58, "{size} {band}");
    }
}

#[test]
fn kakuro_follows_block_density_or_says_why_not() {
    let records = generate("kakuro", 11, "medium", 10, "--block-density 0.44");
    let white = cage_sizes(&records).sum::<usize>() as f64 / 2.0 / 1000.0;
    assert!((white - 0.56).abs() <= 0.02, "{white}");
    let too_open = "generate kakuro --size 9 --difficulty easy --count 1 --seed 1 --block-density 0";
    bookgen(too_open).ok().says(&["block_density", "more blocks"]);
}

#[test]
fn killer_cages_grow_with_the_band_and_only_kids_get_givens() {
    let presets = || (0..5).map(|band| &PRESETS[&("killer", 9, band)]);
    let means: Vec<f64> = presets().map(|records| mean(cage_sizes(records))).collect();
    assert!(means.is_sorted() && means[1] >= 2.2 && means[4] <= 3.3, "{means:?}");
    for (band, records) in presets().enumerate() {
        assert!(records.iter().all(|record| record["givens"].is_null() == (band > 0)));
        assert!(band < 2 || mean(cage_sizes(records).map(|size| usize::from(size == 1))) < 0.03);
    }
    for record in generate("killer", 9, "hard", 5, "--symmetry true") {
        let cages: BTreeSet<Vec<_>> = groups(&record).iter().map(cells).collect();
        let turned =
            |cage: &Vec<naive::Cell>| cage.iter().rev().map(|&(row, col)| (8 - row, 8 - col)).collect::<Vec<_>>();
        assert!(cages.iter().all(|cage| cages.contains(&turned(cage))), "{record}");
    }
}

#[test]
fn sudoku_givens_are_symmetric_and_fewer_in_harder_bands() {
    let given = |record: &Value| digits(&record["givens"]).concat().into_iter().map(|digit| digit != 0);
    let symmetric = |record: &Value| given(record).eq(given(record).rev());
    let counts = BANDS.map(|band| {
        let records = generate("sudoku", 9, band, 40, "");
        assert!(records.iter().all(symmetric));
        mean(records.iter().map(|record| given(record).filter(|&given| given).count()))
    });
    assert!(counts.is_sorted_by(|a, b| a > b), "{counts:?}");
    assert!(!generate("sudoku", 9, "easy", 3, "--symmetry false").iter().any(symmetric));
}

#[test]
fn the_smallest_grids_have_enough_puzzles_for_a_book() {
    for (kind, size, band) in [
        ("sudoku", 4, "kids"),
        ("killer", 4, "easy"),
        ("killer", 4, "medium"),
        ("calcudoku", 3, "kids"),
        ("sudoku-x", 6, "medium"),
        ("jigsaw", 5, "expert"),
    ] {
        assert_eq!(generate(kind, size, band, 250, "").len(), 250);
    }
    // Symmetric 6×6s that need subsets come to fewer than 200, so that band is only offered without symmetry.
    assert_eq!(generate("sudoku", 6, "hard", 1, "")[0]["difficulty"], "medium");
    assert_eq!(generate("sudoku", 6, "hard", 1, "--symmetry false")[0]["difficulty"], "hard");
}
