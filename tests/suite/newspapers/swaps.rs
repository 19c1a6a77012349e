//! Withdrawing a published day, and which panels must then be sent again.

use serde_json::Value;

use super::panel::{digits, read, read_in, solution_of};
use super::{EVERY_DAY, MON_TO_SAT, append, paper, section};
use crate::support::{Folder, Run};

const FRIDAY: &str = "--start 2027-01-08 --days 1";

fn withdraw(folder: &Folder, flags: &str) -> Run {
    folder.build(flags);
    folder.run("publish book.toml --withdraw --strict --quiet").ok()
}

fn reject(folder: &Folder, record: &Value) {
    folder.edit("book.toml", "reject = [", &format!("reject = [{},", record["fingerprint"]));
}

#[track_caller]
fn assert_names(run: &Run, dates: &str) {
    assert!(run.stderr.ends_with(&format!("again: {dates}\n")), "{}", run.stderr);
}

#[test]
fn swapping_friday_names_saturday_whose_panel_then_has_the_new_solution() {
    let folder = paper(EVERY_DAY);
    let week = folder.issue("");
    assert_eq!(read(&folder, "2027-01-09"), [(6, solution_of(&week[4]))]);
    assert_names(&withdraw(&folder, FRIDAY), "2027-01-08, 2027-01-09");
    reject(&folder, &week[4]);
    folder.run(&format!("build book.toml {FRIDAY} --strict")).ok().says(&["2027-01-09", "1 puzzle replaced"]);
    let swapped = folder.records("output/book/puzzles.jsonl").remove(0);
    assert_ne!(swapped["fingerprint"], week[4]["fingerprint"]);
    assert_eq!(read(&folder, "2027-01-08"), [(5, solution_of(&week[3]))]);
    assert_names(&folder.run(&format!("publish book.toml {FRIDAY} --strict --quiet")).ok(), "2027-01-08, 2027-01-09");

    folder.build("--strict");
    assert_eq!(read(&folder, "2027-01-09"), [(6, solution_of(&swapped))]);
    assert_eq!(read_in(&folder, "output/book", "2027-01-08")[0].givens, digits(&swapped, "givens"));
    folder.run("publish book.toml --strict").ok().never_says("again");
}

#[test]
fn each_sections_solution_day_is_named_and_only_if_it_changed() {
    let folder = paper(EVERY_DAY);
    append(&folder, &section("Beta", "week.fri = 'expert'\nsolution_after = 2"));
    let weeks = folder.issue("--days 21");
    let archive = folder.snapshot("archive");
    assert_names(&withdraw(&folder, FRIDAY), "2027-01-08, 2027-01-09, 2027-01-22");
    folder.run(&format!("publish book.toml {FRIDAY} --strict")).ok().never_says("again");
    assert_eq!(folder.snapshot("archive"), archive);

    withdraw(&folder, FRIDAY);
    reject(&folder, &weeks[5]);
    let swapped = folder.build("");
    assert_names(&folder.run("publish book.toml --strict").ok(), "2027-01-08, 2027-01-22");
    folder.build("--start 2027-01-22 --days 1 --strict");
    assert_eq!(read(&folder, "2027-01-22")[1], (3, solution_of(&swapped[5])));
}

#[test]
fn a_withdrawn_day_is_pending_until_it_is_filled_or_its_gap_is_accepted() {
    let folder = paper(EVERY_DAY);
    folder.issue("");
    withdraw(&folder, FRIDAY);
    assert_eq!(folder.build("--start 2027-01-11 --strict")[0]["number"], 8);
    folder.run("publish book.toml --start 2027-01-11 --strict").exits(1).says(&["unpublished", "2027-01-08"]);
    folder.edit("book.toml", "skip = []", "skip = [2027-01-08]");
    let gap = ["number 4 of 2027-01-07", "number 6 of 2027-01-09"];
    folder.run("build book.toml --start 2027-01-11 --strict").exits(1).says(&gap);
    folder.run("publish book.toml --start 2027-01-11").ok().says(&gap);
    assert_eq!(folder.issue("--start 2027-01-18")[0]["number"], 15);
}

#[test]
fn a_swapped_day_keeps_its_number_and_solution_whatever_changed_after_it() {
    let folder = paper(MON_TO_SAT);
    let first = folder.issue("--days 14");
    folder.edit("book.toml", MON_TO_SAT, &format!("{EVERY_DAY}\nsolution_after = 2\nfirst_number = 101"));
    let third = folder.build("--start 2027-01-18");
    folder.run("publish book.toml --start 2027-01-18").ok().says(&["number 113"]);
    let days = [("2027-01-08", 1, 5, &first[3]), ("2027-01-18", 1, 113, &first[10]), ("2027-01-11", 7, 7, &first[5])];
    for (date, days, number, solved) in days {
        let flags = format!("--start {date} --days {days}");
        withdraw(&folder, &flags);
        assert!(folder.issue(&flags).iter().all(|record| record["date"] != "2027-01-17"));
        assert_eq!(read(&folder, date), [(number, solution_of(solved))]);
        folder.run("verify book.toml --strict").ok();
    }
    assert_eq!(folder.issue("--start 2027-01-25")[0]["number"], third[6]["number"].as_u64().unwrap() + 1);
}

#[test]
fn accepting_a_gap_names_the_panels_whose_solutions_it_moves() {
    let folder = paper(&format!("{EVERY_DAY}\nsolution_after = 2"));
    folder.issue("");
    assert_names(&withdraw(&folder, "--start 2027-01-06 --days 1"), "2027-01-06, 2027-01-08");
    folder.edit("book.toml", "skip = []", "skip = [2027-01-06]");
    folder.build("--start 2027-01-11");
    assert_names(&folder.run("publish book.toml --start 2027-01-11").ok(), "2027-01-07, 2027-01-08");
}

#[test]
fn the_advice_for_adding_a_puzzle_to_a_published_day_works() {
    let folder = paper(MON_TO_SAT);
    let week = folder.issue("");
    append(&folder, "dates.2027-01-10 = 'expert'");
    folder.run("build book.toml --strict").exits(1).says(&["no puzzle on 2027-01-10", "from 2027-01-09 on"]);
    withdraw(&folder, "--start 2027-01-09 --days 2");
    folder.issue("");
    assert_eq!(read(&folder, "2027-01-10"), [(7, solution_of(&week[5]))]);

    append(&folder, &section("Beta", EVERY_DAY));
    withdraw(&folder, FRIDAY);
    folder.run(&format!("build book.toml {FRIDAY}")).ok().says(&["(Beta): it would open", "its own `start`"]);
}

#[test]
fn a_section_that_would_open_past_its_first_number_is_a_warning() {
    let folder = paper(EVERY_DAY);
    folder.issue("");
    withdraw(&folder, "--days 1");
    folder.edit("book.toml", "skip = []", "skip = [2027-01-04]");
    folder
        .run("build book.toml --start 2027-01-11 --strict")
        .exits(1)
        .says(&["not with number 1", "number 2 of 2027-01-05"]);
}

#[test]
fn a_day_published_ahead_is_named_when_the_day_before_turns_out_otherwise() {
    let folder = paper(EVERY_DAY);
    let planned = folder.build("");
    folder.build("--start 2027-01-11");
    folder.run("publish book.toml --start 2027-01-11").ok().says(&["warning"]);
    reject(&folder, &planned[6]);
    folder.run("verify book.toml --strict").ok();
    assert_eq!(read(&folder, "2027-01-11"), [(8, solution_of(&planned[6]))]);
    let week = folder.build("--strict");
    assert_names(&folder.run("publish book.toml --strict").ok(), "2027-01-11");
    folder.build("--start 2027-01-11");
    assert_eq!(read(&folder, "2027-01-11"), [(8, solution_of(&week[6]))]);
}

#[test]
fn the_summary_counts_rejects_and_publish_starts_and_tidies_the_archive() {
    let folder = paper(EVERY_DAY);
    let weeks = folder.build("--days 14");
    [&weeks[1], &weeks[2], &weeks[9]].iter().for_each(|record| reject(&folder, record));
    let summary = ["2 puzzles replaced, 1 unmatched", "archive/ does not exist"];
    folder.run("build book.toml --strict").ok().says(&summary);
    folder.run("publish book.toml").ok().says(&["new archive"]);
    folder.run("build book.toml --start 2027-01-11").ok().says(&["1 puzzle replaced, 0 unmatched"]).never_says("exist");
    folder.write("archive/.bookgen-a1B2c3", "half");
    folder.write("archive/.gitattributes", "* -text");
    folder.run("publish book.toml --start 2027-01-11").ok().never_says("new archive");
    let files: Vec<String> = folder.snapshot("archive").into_keys().collect();
    assert!(files.len() == 2 && files[0] == ".gitattributes", "{files:?}");
}

#[test]
fn a_single_day_is_named_once_and_not_as_a_range() {
    let folder = paper(EVERY_DAY);
    folder.issue("");
    assert!(folder.run(&format!("check book.toml {FRIDAY}")).ok().stdout.contains("dates     2027-01-08\n"));
    folder.build(FRIDAY);
    let proof = folder.read("output/book/proof.html");
    assert!(proof.contains("<summary>2027-01-08</summary>") && proof.contains(">1 puzzle on "));
    folder.run("publish book.toml --withdraw --days 2").exits(1).says(&["is for 2027-01-08, not"]);
    folder.run("publish book.toml --withdraw").ok().says(&["Withdrew 1 puzzle of 2027-01-08 from"]);
}

#[test]
fn publish_asks_to_build_only_the_changed_panels_that_the_build_lacks() {
    for (flags, step) in [("", "published. Send them"), (FRIDAY, "published. Build 2027-01-09, then send them")] {
        let folder = paper(EVERY_DAY);
        let week = folder.issue("");
        withdraw(&folder, FRIDAY);
        reject(&folder, &week[4]);
        folder.build(flags);
        assert_names(&folder.run(&format!("publish book.toml {flags}")).ok().says(&[step]), "2027-01-08, 2027-01-09");
    }
}
