//! One solution, honest labels and the look of each kind.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{lines, naive};
use crate::naive::{digits, number};
use crate::presets::marks::{PRESETS, Preset};
use crate::presets::{BANDS, generate};
use crate::support::{Dice, bookgen, column, pipe};

pub fn preset(name: &str) -> &'static [Value] {
    &PRESETS.iter().find(|preset| preset.name == name).unwrap_or_else(|| panic!("there is no {name}")).records
}

#[track_caller]
fn assert_unique(record: &Value) {
    assert_eq!(naive::solutions(record), [digits(&record["solution"])], "{record}");
}

#[test]
fn every_preset_has_its_band_and_the_smaller_ones_have_one_solution_by_the_naive_solver() {
    for Preset { name, records } in PRESETS.iter() {
        assert!(records.iter().all(|record| name.ends_with(record["difficulty"].as_str().unwrap())), "{name}");
        let graded = pipe("grade - --format jsonl", &lines(records)).ok().records();
        for field in ["solution", "difficulty", "hardest", "score", "fingerprint"] {
            assert!(graded.iter().map(|it| &it[field]).eq(records.iter().map(|it| &it[field])), "{name}");
        }
        records.iter().filter(|record| number(&record["size"]) <= 10).take(3).for_each(assert_unique);
    }
    let stars = ["5 easy", "8 medium", "9 easy", "10 expert", "13 hard", "14 medium"];
    assert_eq!(stars.map(|it| number(&preset(&format!("star-battle {it}"))[0]["stars"])), [1, 1, 2, 2, 2, 3]);
}

#[test]
fn the_search_agrees_with_the_naive_solver_on_misprints() {
    let (mut dice, mut misprints) = (Dice::new(1), Vec::new());
    let small = PRESETS.iter().flat_map(|preset| &preset.records).filter(|record| number(&record["size"]) <= 8);
    for mut record in small.cloned() {
        let size = number(&record["size"]);
        let (row, col) = (dice.below(size), dice.below(size));
        if record["kind"] == "binary" {
            record["givens"][row][col] = [json!(0), json!(1), json!(null)][dice.below(3)].clone();
            record["distinct_lines"] = (dice.below(2) == 0).into();
        } else {
            record["regions"][row][col] = record["regions"][row][(col + 1) % size].clone();
        }
        // A misprint may cut a region in two, which is refused.
        misprints.extend(bookgen::read_puzzles(&record.to_string()).is_ok().then_some(record));
    }
    let (solved, mut counts) = (pipe("solve - --format jsonl", &lines(&misprints)).records(), BTreeSet::new());
    assert_eq!(solved.len(), misprints.len());
    for (misprint, solved) in misprints.iter().zip(solved) {
        let naive = naive::solutions(misprint);
        assert!(solved["solutions"] == naive.len() && (naive.len() != 1 || naive[0] == digits(&solved["solution"])));
        counts.insert((misprint["kind"].to_string(), naive.len()));
    }
    assert_eq!(counts.len(), 2 * 3, "{counts:?}");
}

#[test]
fn regions_and_givens_are_like_published_ones() {
    let mean = |values: &[usize]| values.iter().sum::<usize>() as f64 / values.len() as f64;
    for band in &BANDS[1..] {
        let (mut smallest, mut largest, mut outlines) = (Vec::new(), Vec::new(), Vec::new());
        for regions in
            generate("star-battle", 10, band, 20, "").iter().map(|record| digits(&record["regions"]).concat())
        {
            let sizes = (0..10).map(|region| regions.iter().filter(|&&own| own == region).count());
            let walls = |step: usize| {
                (step..100).filter(|at| (step > 1 || at % 10 > 0) && regions[*at] != regions[at - step]).count()
            };
            smallest.extend(sizes.clone().min());
            largest.extend(sizes.max());
            outlines.push(40 + 2 * (walls(1) + walls(10)));
        }
        let means = [&smallest, &largest, &outlines].map(|values| mean(values));
        let ranges = [3.0..=6.0, 14.0..=24.0, 150.0..=190.0];
        assert!(means.iter().zip(ranges).all(|(mean, range)| range.contains(mean)), "{band}: {means:?}");
    }
    let givens = |record: &Value| 100 - record["givens"].to_string().matches("null").count();
    assert!((18.0..=30.0).contains(&mean(&Vec::from_iter(preset("binary 10 hard").iter().map(givens)))));
}

#[test]
fn a_turned_mirrored_or_swapped_copy_has_the_same_fingerprint_and_grade() {
    for name in
        ["star-battle 8 hard", "star-battle 10 hard", "star-battle 10 expert", "binary 10 hard", "binary 8 expert"]
    {
        for record in &preset(name)[..4] {
            let (size, field) = (number(&record["size"]), if name.starts_with('s') { "regions" } else { "givens" });
            let copy = |way: usize| {
                let flip = |at: usize, bit: usize| if way & bit != 0 { size - 1 - at } else { at };
                let cell = |row, col| {
                    let (row, col) = if way & 4 != 0 { (col, row) } else { (row, col) };
                    let own = record[field][flip(row, 1)][flip(col, 2)].as_u64();
                    json!(own.map(|own| if way & 8 != 0 { own ^ 1 } else { own }))
                };
                let mut copy = record.clone();
                copy[field] = (0..size).map(|row| Value::from_iter((0..size).map(|col| cell(row, col)))).collect();
                copy["solution"].take();
                copy
            };
            let graded = pipe("grade - --format jsonl", &lines(&Vec::from_iter((0..16).map(copy)))).ok().records();
            for field in ["fingerprint", "difficulty", "hardest", "score"] {
                assert!(graded.iter().all(|copy| copy[field] == record[field]), "{field}: {record}");
            }
        }
    }
    let all = Vec::from_iter(PRESETS.iter().flat_map(|preset| column(&preset.records, "fingerprint")));
    assert_eq!(BTreeSet::from_iter(&all).len(), all.len());
}

#[test]
fn the_options_bind_every_puzzle() {
    let loose = generate("binary", 6, "medium", 30, "--distinct-lines false");
    let has_twins = |record: &Value| BTreeSet::from_iter(digits(&record["solution"])).len() < 6;
    assert!(loose.iter().all(|record| record["distinct_lines"] == false) && loose.iter().any(has_twins));
    let single = generate("star-battle", 10, "medium", 2, "--stars 1");
    assert!(single.iter().all(|record| record["stars"] == 1));
    loose.iter().chain(&single).for_each(assert_unique);
    assert_eq!(generate("star-battle", 10, "medium", 8, "--stars 2"), preset("star-battle 10 medium"));
    assert_eq!(generate("binary", 10, "easy", 8, "--distinct-lines --symbols circles"), preset("binary 10 easy"));

    for (kind, band, rung) in [
        ("star-battle", "hard", "line-pair"),
        ("star-battle", "medium", "line-shares"),
        ("binary", "hard", "spoken-for"),
    ] {
        assert!(generate(kind, 10, band, 4, &format!("--needs {rung}")).iter().all(|it| it["hardest"] == rung));
    }
    assert!(generate("star-battle", 10, "easy", 4, "--up-to blocks").iter().all(|it| it["hardest"] == "blocks"));
    for (kind, least, most) in [("binary", 30.0, 32.0), ("binary", 0.0, 12.0), ("star-battle", 40.0, 44.0)] {
        let records = generate(kind, 10, "medium", 4, &format!("--min-score {least} --max-score {most}"));
        assert!(records.iter().all(|record| (least..=most).contains(&record["score"].as_f64().unwrap())));
    }
    for (flags, message) in [
        ("star-battle --size 8 --stars 2", "2 stars need size 9 or more"),
        ("star-battle --size 8 --needs line-pair", "with one star"),
        ("star-battle --size 15", "sizes 5 to 14"),
        ("star-battle --symbols XO", "`symbols` does not apply to star-battle"),
        ("binary --size 7", "6, 8, 10, 12 and 14"),
        ("binary --symbols ABC", "3 symbols"),
        ("binary --distinct-lines false --needs twin-line", "twin-line"),
        ("sudoku --stars 2", "`stars` does not apply to sudoku"),
    ] {
        bookgen(&format!("generate {flags}")).exits(2).says(&[message]);
    }
}
