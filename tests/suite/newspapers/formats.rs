//! Archives as earlier releases wrote them. The fixtures must never be made again.

use serde_json::Value;

use super::panel::{Panel, named_solution, read, solution_of};
use super::{EVERY_DAY, append, section};
use crate::support::{Folder, column};

fn fixture(name: &str) -> Folder {
    let folder = Folder::new();
    folder.copy_in(&format!("tests/fixtures/{name}"));
    folder
}

/// The puzzles' lines in every file of the archive.
fn lines(folder: &Folder) -> Vec<Value> {
    let names = folder.snapshot("archive").into_keys();
    names.flat_map(|name| folder.records(&format!("archive/{name}")).split_off(1)).collect()
}

/// Whether each of the lines `before` is still there with all its fields.
fn keeps(after: &[Value], before: &[Value]) -> bool {
    let has = |new: &Value, old: &Value| old.as_object().unwrap().iter().all(|(field, value)| new[field] == *value);
    before.iter().all(|old| after.iter().any(|new| has(new, old)))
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
    assert!(after.len() == before.len() + 3 && keeps(&after, &before));
    assert!(folder.snapshot("archive").keys().eq(files.keys()));
    let found = folder.run("archive paper.toml --to 2027-01-10").ok().records();
    assert_same_puzzles(&found, &folder.records("paper.jsonl"));
}

#[test]
fn format_1_is_not_refused_for_a_seed_or_title_that_it_lacks() {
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
    folder.run("build book.toml --start 2027-01-25").exits(1).says(&["neither published nor skipped: 2027-01-11"]);
    let second = folder.issue("--start 2027-01-11");
    assert_eq!(read(&folder, "2027-01-11"), [(106, solution_of(&published[5]))]);
    folder.build("--start 2027-01-18 --strict");
    assert_eq!(read(&folder, "2027-01-18"), [(112, solution_of(&second[5]))]);
    folder.issue("--start 2027-01-25");
    assert_eq!(read(&folder, "2027-01-25"), [(118, solution_of(&published[11]))]);
}

#[test]
fn format_1_covers_its_first_to_its_last_date() {
    let (folder, published) = with_gap();
    folder.issue("--start 2027-01-11");
    folder.edit("book.toml", ", sat = \"kids\"", "");
    append(&folder, &section("Beta", EVERY_DAY));
    let sunday = folder.issue("--start 2027-01-24");
    assert_eq!(read(&folder, "2027-01-25"), [(118, solution_of(&published[11])), (101, solution_of(&sunday[0]))]);
}

#[test]
fn a_first_number_that_differs_from_format_1_is_refused() {
    let (folder, _) = with_gap();
    folder.edit("book.toml", "= 100", "= 200");
    folder.run("build book.toml --start 2027-01-25").exits(1).says(&["number 200", "`first_number = 100`"]);
}

#[test]
fn a_day_of_format_1_can_be_swapped() {
    let (folder, published) = with_gap();
    let withdrawal = folder.run("publish book.toml --withdraw --start 2027-01-08 --days 1").ok();
    withdrawal.says(&["again: 2027-01-08, 2027-01-09\n"]);
    folder.write("book.toml", format!("reject = [{}]\n{}", published[4]["fingerprint"], folder.read("book.toml")));
    let swapped = folder.build("--start 2027-01-08 --days 1 --strict");
    assert_ne!(swapped[0]["fingerprint"], published[4]["fingerprint"]);
    let publish = folder.run("publish book.toml --start 2027-01-08 --days 1 --strict").ok();
    publish.says(&["again: 2027-01-08, 2027-01-09\n"]);
    folder.build("--strict");
    assert_eq!(read(&folder, "2027-01-09"), [(105, solution_of(&swapped[0]))]);
}

#[test]
fn the_second_format_still_prints_its_books_and_knows_its_past() {
    let folder = fixture("archive-2");
    folder.run("build volume.toml --strict").ok();
    assert_same_puzzles(&folder.records("output/volume-volume-2/puzzles.jsonl"), &folder.records("volume.jsonl"));
    let published = folder.records("book.jsonl");
    assert_same_puzzles(&folder.run("archive book.toml").ok().records(), &published);
    // With another band in the recipe, only the archive can supply these puzzles.
    folder.edit("book.toml", "mon = \"kids\"", "mon = 'expert'");
    assert_same_puzzles(&folder.build("--days 3 --strict"), &published[..3]);

    // Its Friday is withdrawn, and has to run before the next week can.
    folder.run("build book.toml --start 2027-01-11").exits(1).says(&["nor skipped: 2027-01-08\n"]);
    folder.issue("--start 2027-01-08 --days 1");
    folder.issue("--start 2027-01-11");
    assert_eq!(read(&folder, "2027-01-11"), [(106, solution_of(&published[4]))]);
    folder.write("copy.toml", folder.read("book.toml"));
    folder.run("build copy.toml").exits(1).says(&["name = \"book\""]);
}

/// Release 1.1 published two weeks. In between, `first` was renamed Alpha and Beta was dropped. Gamma ran once.
#[test]
fn release_1_1s_renamed_section_runs_on_and_its_unprinted_solutions_follow() {
    let folder = fixture("archive-2-release");
    let (published, files, before) = (folder.records("book.jsonl"), folder.snapshot("archive"), lines(&folder));
    let brief = |records: &[Value]| ["date", "fingerprint", "difficulty"].map(|field| column(records, field));
    assert_eq!(brief(&folder.issue("--days 14")), brief(&published));
    assert_eq!(folder.snapshot("archive"), files);
    assert_eq!(folder.run("archive book.toml --section Alpha").ok().records().len(), 14);

    folder.issue("--start 2027-01-18");
    let last = |id: &str| published.iter().rfind(|record| record["section"] == id).unwrap();
    let panel = Panel::read(&folder, "output/book", "2027-01-18");
    assert_eq!((panel.features[0].number, &panel.features[0].solution), (15, &solution_of(last("Alpha"))));
    // Format 2 has no titles, so the dropped section's solution is named for its kind.
    assert!(panel.named.contains(&named_solution(last("Gamma"))));
    assert!(panel.named.contains(&("Sudoku".into(), solution_of(last("Beta")).unwrap())));
    assert!(keeps(&lines(&folder), &before));
}

#[test]
fn a_build_of_release_1_1_passes_when_only_its_puzzles_are_compared() {
    let folder = fixture("archive-2-release");
    folder.run("verify book.toml --out printed").exits(1);
    folder.run("verify book.toml --out printed --puzzles").ok();
    folder.run("publish book.toml --out printed --as-built").exits(1).says(&["earlier release", "--puzzles"]);
    let records = folder.read("printed/puzzles.jsonl");
    for (from, to) in [("\"number\":9", "\"number\":10"), ("\"difficulty\":\"kids\"", "\"difficulty\":\"easy\"")] {
        folder.edit("printed/puzzles.jsonl", from, to);
        folder.run("verify book.toml --out printed --puzzles").exits(1);
        folder.write("printed/puzzles.jsonl", &records);
    }
}

/// Alpha took over from another supplier and has been renamed. The 6th was cancelled, and the 8th is withdrawn. Beta
/// ran on the 9th, with its solution due on the 12th, and has been dropped.
#[test]
fn the_third_format_knows_what_ran_what_did_not_and_what_is_owed() {
    let folder = fixture("archive-3");
    let week = folder.records("book.jsonl");
    assert_same_puzzles(&folder.issue(""), &week);
    assert_eq!(read(&folder, "2027-01-04"), [(100, solution_of(&folder.records("previous.jsonl")[0]))]);
    assert_eq!(read(&folder, "2027-01-07"), [(102, solution_of(&week[1]))]);
    folder.issue("--start 2027-01-11");
    assert_eq!(read(&folder, "2027-01-11"), [(106, solution_of(&week[6]))]);
    assert_eq!(Panel::read(&folder, "output/book", "2027-01-12").named, [named_solution(&week[5])]);
}
