//! Withdrawing a published day, and which panels must then be sent again.

use serde_json::Value;

use super::panel::{digits, read, read_in, solution_of};
use super::{EVERY_DAY, MON_TO_SAT, append, paper, section};
use crate::support::{Folder, Run, column};

const FRIDAY: &str = "--start 2027-01-08 --days 1";

fn withdraw(folder: &Folder, flags: &str) -> Run {
    folder.run(&format!("publish book.toml --withdraw {flags} --strict --quiet")).ok()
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
    folder.build(FRIDAY);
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
fn a_withdrawn_day_holds_up_later_ones_until_it_is_published_again() {
    let folder = paper(EVERY_DAY);
    let week = folder.issue("");
    withdraw(&folder, FRIDAY);
    folder.run("build book.toml --start 2027-01-11").exits(1).says(&["nor skipped: 2027-01-08\n"]);
    assert_eq!(folder.issue(FRIDAY)[0]["fingerprint"], week[4]["fingerprint"]);
    assert_eq!(folder.issue("--start 2027-01-11")[0]["number"], 8);
}

#[test]
fn a_swapped_day_keeps_its_number_and_solution_whatever_changed_after_it() {
    let folder = paper(MON_TO_SAT);
    let first = folder.issue("--days 14");
    folder.edit("book.toml", MON_TO_SAT, &format!("{EVERY_DAY}\nsolution_after = 2"));
    let third = folder.issue("--start 2027-01-18");
    let days = [("2027-01-08", 1, 5, &first[3]), ("2027-01-19", 1, 14, &first[11]), ("2027-01-11", 7, 7, &first[5])];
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
fn the_advice_for_adding_a_puzzle_to_a_published_day_works() {
    let folder = paper(MON_TO_SAT);
    let weeks = folder.issue("--days 14");
    append(&folder, "dates.2027-01-10 = 'expert'");
    let refused = folder.run("build book.toml").exits(1).says(&["2027-01-10 is published", "adds a puzzle"]);
    folder.run(refused.commands()[0]).ok();
    let now = folder.issue("--days 14");
    assert_eq!(read(&folder, "2027-01-10"), [(7, solution_of(&weeks[5]))]);
    assert_eq!(read(&folder, "2027-01-11"), [(8, solution_of(&now[6]))]);
    assert_eq!(now[7]["fingerprint"], weeks[6]["fingerprint"]);
}

#[test]
fn a_day_among_published_ones_cannot_lose_a_puzzle_or_open_a_section() {
    let folder = paper(EVERY_DAY);
    folder.issue("");
    withdraw(&folder, FRIDAY);
    append(&folder, "dates.2027-01-08 = 'skip'");
    let advice = ["2027-01-08 loses its puzzle", "--withdraw --start 2027-01-08 --days 3"];
    folder.run("build book.toml").exits(1).says(&advice);
    folder.edit("book.toml", "dates.2027-01-08 = 'skip'", &section("Beta", EVERY_DAY));
    assert_eq!(column(&folder.issue(FRIDAY), "section"), ["Alpha"]);
}

#[test]
fn a_date_with_an_entry_of_its_own_replaces_the_puzzle_that_a_withdrawn_day_kept() {
    let folder = paper(EVERY_DAY);
    append(&folder, &section("Beta", EVERY_DAY));
    let week = folder.issue("");
    withdraw(&folder, FRIDAY);
    append(&folder, "dates.2027-01-08 = 'expert'");
    let friday = folder.issue(FRIDAY);
    assert!(friday[0]["fingerprint"] == week[8]["fingerprint"] && friday[1]["difficulty"] == "expert");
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
    folder.run(&format!("publish book.toml --withdraw {FRIDAY}")).ok().says(&["Withdrew 1 puzzle of 2027-01-08 from"]);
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
