//! Seeds give the puzzles and scores that the golden lists hold. These tests need no other program, so they run on
//! every system that a release is built for.
//!
//! When one fails, a kind's seeds give other puzzles. Give that kind a new `generator` number, and store the lines that
//! the test prints under it. Never change a stored list.

#[path = "suite/presets/mod.rs"]
mod presets;
#[expect(dead_code, reason = "the suite uses the rest")]
#[path = "suite/support.rs"]
mod support;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use serde_json::Value;

use presets::{BANDS, digits, lines, lists, marks};
use support::{Folder, column, project};

/// Builds a recipe, and returns its records and its generator version.
fn build(recipe: &str) -> (Vec<Value>, Value) {
    let folder = Folder::with_recipe(recipe);
    folder.write("lists.txt", lists::example_lists());
    fs::create_dir(folder.path("archive")).unwrap();
    folder.run("build book.toml --out built").ok();
    let manifest: Value = serde_json::from_str(&folder.read("built/manifest.json")).unwrap();
    (folder.records("built/puzzles.jsonl"), manifest["generator"].clone())
}

fn version(kind: &str) -> Value {
    let lists = if kind == "word-search" { "lists = 'lists.txt'" } else { "" };
    build(&format!(
        "title = 'T'\nseed = 1\nparts = ['puzzles']\n[[section]]\nkind = '{kind}'\ncounts.easy = 1\n{lists}"
    ))
    .1
}

/// The end of a list's line: a hash of these puzzles' fingerprints and scores.
fn digest(records: &[Value]) -> String {
    let all = String::from_iter(records.iter().map(|record| format!("{}{}", record["fingerprint"], record["score"])));
    format!("{:.16}", blake3::hash(all.as_bytes()).to_hex())
}

/// Each line starts with a kind. A kind's lines must be those that the list of its generator version has for it.
#[track_caller]
fn assert_golden(lines: impl Iterator<Item = String>) {
    let kind_of = |line: &str| line.split(' ').next().unwrap().to_owned();
    let mut kinds = BTreeMap::<_, BTreeSet<_>>::new();
    for line in lines {
        kinds.entry(kind_of(&line)).or_default().insert(line);
    }
    assert!(!kinds.is_empty());
    for (kind, found) in kinds {
        let name = format!("tests/fixtures/generator-{}.txt", version(&kind));
        let stored = fs::read_to_string(project(&name)).unwrap_or_default();
        let golden = BTreeSet::from_iter(stored.lines().filter(|line| kind_of(line) == kind).map(String::from));
        let [new, lost] = [&found - &golden, &golden - &found].map(|lines| Vec::from_iter(lines).join("\n"));
        assert!(found == golden, "{name} lacks:\n{new}\nand has instead:\n{lost}");
    }
}

#[test]
fn the_kinds_with_digits() {
    assert_golden(digits::PRESETS.iter().map(|(&(kind, size, band), records)| {
        let first = records[0]["fingerprint"].as_str().unwrap();
        format!("{kind} {size} {} {first:.16} {}", BANDS[band], digest(records))
    }));
}

#[test]
fn star_battle_and_binary() {
    assert_golden(marks::PRESETS.iter().map(|preset| format!("{} {}", preset.name, digest(&preset.records))));
}

#[test]
fn the_kinds_with_lines() {
    assert_golden(lines::PRESETS.iter().map(|(name, records)| format!("{name} {}", digest(records))));
}

#[test]
fn word_searches() {
    assert_golden(
        (0..BANDS.len()).map(|band| format!("word-search {} {}", BANDS[band], digest(&lists::of_band(band)))),
    );
}

#[test]
fn the_dates_of_a_calendar() {
    let paper = |days: u8, wednesday: &str| {
        format!(
            "title = 'Test'\nseed = 7\ntemplate = 'newspaper'\narchive = 'archive'\n\
             [calendar]\nstart = 2027-01-04\ndays = {days}\nfirst_number = 100\n\
             [[section]]\nkind = 'calcudoku'\nsize = 5\nid = 'daily'\n\
             week = {{ mon = 'easy', tue = 'easy', wed = '{wednesday}', fri = 'hard' }}"
        )
    };
    let (first, version) = build(&paper(14, "medium"));
    let (second, _) = build(&format!("volume = 2\nname = 'two'\n{}", paper(7, "easy")));
    let records = [first, second].concat();
    let line = |(date, print)| format!("{date} {print:.16}\n");
    let found: String = column(&records, "date").into_iter().zip(column(&records, "fingerprint")).map(line).collect();
    let name = format!("tests/fixtures/generator-{version}-calendar.txt");
    assert!(fs::read_to_string(project(&name)).is_ok_and(|golden| golden == found), "{name} is not:\n{found}");
}
