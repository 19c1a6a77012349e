//! Calendar recipes: dates, numbers, and a week that rises.

use std::collections::HashSet;

use bookgen::Recipe;
use serde_json::Value;

use crate::support::{Folder, column, project};

const PAPER: &str = r#"
title = "Test"
seed = 7
template = "newspaper"
archive = "archive"

[calendar]
start = 2027-01-04
days = 7
first_number = 100

[[section]]
kind = "calcudoku"
size = 5
id = "daily"
week = { mon = "easy", tue = "easy", wed = "easy", fri = "hard" }
"#;

fn brief(records: &[Value]) -> Vec<[&Value; 3]> {
    records.iter().map(|record| ["date", "number", "fingerprint"].map(|field| &record[field])).collect()
}

#[test]
fn a_year_of_the_daily_recipe_rises_each_week_and_never_repeats() {
    let recipe = std::fs::read_to_string(project("recipes/daily.toml")).unwrap();
    let folder = Folder::with_recipe(&recipe.replace("days = 7", "days = 365"));
    let book = Recipe::load(folder.path("book.toml")).unwrap().generate().unwrap();
    assert_eq!(book.warnings(), [""; 0]);
    let distinct: HashSet<_> = book.puzzles().iter().map(|one| one.puzzle().fingerprint()).collect();
    let sections = recipe.matches("[[section]]").count();
    assert_eq!(distinct.len(), 365 * sections);
    let days: Vec<_> = book.puzzles().chunks(sections).collect();
    for day in (1..365).filter(|day| (1..6).contains(&(day % 7))) {
        for (before, now) in days[day - 1].iter().zip(days[day]) {
            let rank = |one: &bookgen::Graded| (one.puzzle().rows(), one.band(), one.score());
            let (before, now) = (rank(before), rank(now));
            assert!(before < now && (before.0 < now.0 || before.2 < now.2), "day {day}: {now:?} after {before:?}");
        }
    }
}

#[test]
fn a_date_has_the_same_puzzle_number_and_panel_in_any_window() {
    let folder = Folder::with_recipe(PAPER);
    let month = folder.build("--days 30");
    let panel = || folder.snapshot("output/book/assets")["2027-01-18-panel.pdf"].clone();
    let within_month = panel();
    assert_eq!(column(&month, "date")[2..5], ["2027-01-06", "2027-01-08", "2027-01-11"]);
    assert_eq!(month[0]["section"], "daily");
    assert!((100..).zip(&month).all(|(number, record)| record["number"] == number));
    folder.issue("--days 9");
    assert_eq!(brief(&folder.issue("--start 2027-01-13 --days 5")), brief(&month[6..8]));
    assert_eq!(brief(&folder.build("--start 2027-01-18 --days 1")), brief(&month[8..9]));
    assert_eq!(panel(), within_month);
    folder.run("build book.toml --start 2026-12-30").exits(2).says(&["before the paper's first day, 2027-01-04"]);
    folder.run("build book.toml --start 2027-01-07 --days 1").exits(2).says(&["no section has a puzzle"]);
}

#[test]
fn a_rejected_day_is_replaced_within_the_rising_week() {
    let folder = Folder::with_recipe(PAPER);
    let first = folder.build("");
    folder.write("book.toml", format!("reject = [{}]{PAPER}", first[1]["fingerprint"]));
    let second = folder.build("--strict");
    assert_eq!((0..4).filter(|&at| first[at] != second[at]).collect::<Vec<_>>(), [1]);
    assert!(second[..3].iter().map(|record| record["score"].as_f64()).is_sorted_by(|a, b| a < b));
    folder.issue("--days 1");
    assert_eq!(brief(&folder.issue("--start 2027-01-05 --days 1")), brief(&second[1..2]));
    folder.build("--start 2027-01-06 --strict");
}

#[test]
fn published_days_and_their_solutions_outlast_changes_to_the_recipe() {
    let folder = Folder::with_recipe(PAPER);
    let week = folder.issue_unrepeatable("");
    let assets = folder.snapshot("output/book/assets");
    folder.edit("book.toml", "\"hard\"", "\"medium\"");
    assert_eq!(brief(&folder.build("--strict")), brief(&week));
    assert_eq!(folder.snapshot("output/book/assets"), assets);

    // Next Monday's panel shows Friday's solution as it was published.
    let panel = || folder.snapshot("output/book/assets")["2027-01-11-panel.pdf"].clone();
    folder.build("--start 2027-01-08 --days 4");
    let after_friday = panel();
    assert_eq!(folder.build("--start 2027-01-11")[0]["number"], 104);
    assert_eq!(panel(), after_friday);

    folder.run("publish book.toml --start 2027-01-11").ok().says(&["Published 4"]);
    folder.run("publish book.toml --start 2027-01-11 --withdraw").ok().says(&["Withdrew 4"]);
    folder.edit("book.toml", "\"daily\"", "'renamed'\nwas = 'daily'");
    assert_eq!(brief(&folder.build("--strict")), brief(&week));
}

#[test]
fn withdrawing_takes_only_the_week_that_was_asked_for() {
    let folder = Folder::with_recipe(PAPER);
    folder.issue("");
    let first_week = folder.run("archive book.toml").ok().stdout;
    folder.issue("--start 2027-01-11");
    // Without --days, only the folder's build can say where the withdrawal ends.
    folder.run("publish book.toml --withdraw --start 2027-01-04").exits(1).says(&["must name its days"]);
    let withdrawn = folder.run("publish book.toml --withdraw --start 2027-01-11").ok();
    withdrawn.says(&["Withdrew 4 puzzles of 2027-01-11 to 2027-01-17"]);
    assert_eq!(folder.run("archive book.toml").ok().stdout, first_week);
}

#[test]
fn a_start_that_would_repeat_published_numbers_is_refused() {
    let folder = Folder::with_recipe(PAPER);
    folder.issue("");
    let moved = PAPER.replace("2027-01-04", "2027-01-11");
    folder.write("book.toml", &moved);
    folder.run("build book.toml").exits(1).says(&["number 100", "first_number = 104"]);
    folder.write("book.toml", moved.replace("= 100", "= 104"));
    assert_eq!(folder.build("--strict")[0]["number"], 104);
}

#[test]
fn the_daily_recipe_builds_at_the_narrow_width_that_it_suggests() {
    let recipe = std::fs::read_to_string(project("recipes/daily.toml")).unwrap();
    assert_eq!(Folder::with_recipe(&recipe.replace("\"20p0\"", "\"46.6mm\"")).build("--strict").len(), 35);
}
