//! Archives as earlier releases wrote them. The fixtures must never be made again.

use serde_json::Value;

use super::panel::{read, solution_of};
use super::{EVERY_DAY, append, section};
use crate::support::{Folder, column};

fn fixture(name: &str) -> Folder {
    let folder = Folder::new();
    folder.copy_in(&format!("tests/fixtures/{name}"));
    folder
}

/// The puzzles' lines in every file of the archive.
fn lines(folder: &Folder) -> Vec<String> {
    let texts = folder.snapshot("archive").into_keys().map(|name| folder.read(&format!("archive/{name}")));
    texts.flat_map(|text| Vec::from_iter(text.lines().skip(1).map(str::to_owned))).collect()
}

#[track_caller]
fn assert_same_puzzles(found: &[Value], expected: &[Value]) {
    assert_eq!(found.len(), expected.len());
    for (found, expected) in found.iter().zip(expected) {
        let fields = expected.as_object().unwrap().iter().filter(|(field, _)| !field.ends_with("page"));
        fields.for_each(|(field, value)| assert_eq!(&found[field], value, "{field}"));
    }
}

#[test]
fn publishing_onto_format_1_loses_nothing() {
    let folder = fixture("archive-1");
    let (files, before) = (folder.snapshot("archive"), lines(&folder));
    let issue = |flags: &str| {
        for command in ["build", "publish"] {
            folder.run(&format!("{command} {flags} --strict")).ok().never_says("note").never_says("again");
        }
    };
    issue("paper.toml");
    issue("volume.toml");
    assert_eq!(folder.snapshot("archive"), files);

    issue("paper.toml --start 2027-01-11");
    assert_eq!(folder.records("output/paper/puzzles.jsonl")[0]["number"], 503);
    let after = lines(&folder);
    assert!(after.len() == before.len() + 3 && before.iter().all(|line| after.contains(line)));
    assert!(folder.snapshot("archive").keys().eq(files.keys()));
    let found = folder.run("archive paper.toml --to 2027-01-10").ok().records();
    assert_same_puzzles(&found, &folder.records("paper.jsonl"));
}

#[test]
fn format_1_draws_no_warning_about_a_seed_or_title_that_it_lacks() {
    let folder = fixture("archive-1");
    folder.write("copy.toml", folder.read("paper.toml"));
    folder.run("build copy.toml --strict").ok();
    folder.edit("paper.toml", "title = \"Paper\"\nseed = 1", "title = 'Other'\nseed = 2");
    folder.run("build paper.toml --strict").ok();
}

/// Monday to Saturday from No. 100, of which the first and third weeks are published.
fn with_gap() -> (Folder, Vec<Value>) {
    let folder = fixture("archive-1-gap");
    let published = folder.run("archive book.toml").ok().records();
    (folder, published)
}

#[test]
fn an_unchanged_recipe_keeps_the_numbers_that_format_1_gave_it() {
    let (folder, published) = with_gap();
    let numbers = |records: &[Value]| Vec::from_iter(records.iter().map(|record| record["number"].as_u64().unwrap()));
    assert_eq!(numbers(&folder.build("--days 28 --strict")), Vec::from_iter(100..124));
    folder.issue("--start 2027-01-25");
    assert_eq!(read(&folder, "2027-01-25"), [(118, solution_of(&published[11]))]);
    let second = folder.issue("--start 2027-01-11");
    assert_eq!(read(&folder, "2027-01-11"), [(106, solution_of(&published[5]))]);
    folder.build("--start 2027-01-18 --strict");
    assert_eq!(read(&folder, "2027-01-18"), [(112, solution_of(&second[5]))]);
}

#[test]
fn format_1_covers_its_first_to_its_last_date() {
    let (folder, published) = with_gap();
    folder.edit("book.toml", ", sat = \"kids\"", "");
    append(&folder, &section("Beta", EVERY_DAY));
    let sunday = folder.issue("--start 2027-01-24");
    assert_eq!(read(&folder, "2027-01-25"), [(118, solution_of(&published[11])), (101, solution_of(&sunday[0]))]);
}

#[test]
fn a_first_number_that_differs_from_format_1_still_shifts() {
    let (folder, _) = with_gap();
    folder.edit("book.toml", "= 100", "= 200");
    folder.run("build book.toml --start 2027-01-25").ok().says(&["warning", "number 218", "`first_number = 100`"]);
}

#[test]
fn a_day_of_format_1_can_be_swapped() {
    let (folder, published) = with_gap();
    folder.build("--start 2027-01-08 --days 1");
    folder.run("publish book.toml --withdraw").ok().says(&["again: 2027-01-08, 2027-01-09\n"]);
    let swapped = folder.build("--start 2027-01-08 --days 1 --seed 8 --strict");
    assert_ne!(swapped[0]["fingerprint"], published[4]["fingerprint"]);
    let publish = folder.run("publish book.toml --start 2027-01-08 --days 1 --seed 8 --strict").ok();
    publish.says(&["again: 2027-01-08, 2027-01-09\n"]);
    folder.build("--strict");
    assert_eq!(read(&folder, "2027-01-09"), [(105, solution_of(&swapped[0]))]);
}

#[test]
fn the_second_format_still_prints_its_books_and_knows_its_past() {
    let folder = fixture("archive-2");
    // Under another seed, only the archive can supply these puzzles.
    folder.run("build volume.toml --seed other --strict").ok();
    assert_same_puzzles(&folder.records("output/volume-volume-2/puzzles.jsonl"), &folder.records("volume.jsonl"));
    let published = folder.records("book.jsonl");
    assert_same_puzzles(&folder.run("archive book.toml").ok().records(), &published);
    assert_eq!(
        column(&folder.build("--seed other --days 3 --strict"), "fingerprint"),
        column(&published[..3], "fingerprint")
    );

    folder.run("build book.toml --start 2027-01-11 --strict").ok().says(&["unpublished", "solutions: 2027-01-08\n"]);
    assert_eq!(read(&folder, "2027-01-11"), [(106, solution_of(&published[4]))]);
    folder.write("copy.toml", folder.read("book.toml"));
    folder.run("build copy.toml --strict").exits(1).says(&["name = \"book\""]);
}
