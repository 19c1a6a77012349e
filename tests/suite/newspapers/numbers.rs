//! Numbers and solutions through holidays and changes of pattern, read back from the panels.

use serde_json::Value;

use super::panel::{Panel, named_solution, read, solution_of};
use super::{EVERY_DAY, MON_TO_SAT, append, head, paper, section};
use crate::support::{Folder, column};

/// Publishes 4 to 24 January, a week at a time.
fn three_weeks(folder: &Folder) -> Vec<Value> {
    ["04", "11", "18"].iter().flat_map(|day| folder.issue(&format!("--start 2027-01-{day}"))).collect()
}

fn last_of<'a>(records: &'a [Value], section: &str) -> &'a Value {
    records.iter().rfind(|record| record["section"] == section).unwrap()
}

fn before_christmas() -> (Folder, Vec<Value>) {
    let folder = Folder::with_recipe(&(head("2027-12-20") + &section("Alpha", EVERY_DAY)));
    let records = folder.issue("--days 5");
    (folder, records)
}

#[test]
fn a_skipped_holiday_has_no_number_and_no_solution() {
    for skip in ["skip = [2027-12-25]", "skip = ['12-25']", "skip = ['2027/12/25', '--02-29']"] {
        let (folder, published) = before_christmas();
        folder.edit("book.toml", "skip = []", skip);
        folder.run("build book.toml --start 2027-12-26 --strict").ok().never_says("note");
        assert_eq!(read(&folder, "2027-12-26"), [(6, solution_of(&published[4]))]);
        let after = folder.issue("--start 2027-12-26");

        // The numbers have closed up over the day, so it stays empty whatever the recipe says later.
        folder.edit("book.toml", skip, "");
        assert_eq!(column(&folder.build("--start 2027-12-24 --days 3 --strict"), "date"), ["2027-12-24", "2027-12-26"]);
        folder.issue("--start 2028-01-02");
        assert_eq!(read(&folder, "2028-01-02"), [(13, solution_of(&after[6]))]);
    }
}

#[test]
fn a_day_that_is_neither_published_nor_skipped_stops_the_next_until_it_is_one_of_the_two() {
    let (folder, _) = before_christmas();
    let remedies = ["--as-built", "--start 2027-12-25 --days 1", "skip = [2027-12-25]", "`archive`", "--draft"];
    for command in ["check", "build"] {
        folder.run(&format!("{command} book.toml --start 2027-12-26")).exits(1).says(&remedies);
    }
    let christmas = folder.issue("--start 2027-12-25 --days 1");
    folder.issue("--start 2027-12-26");
    assert_eq!(read(&folder, "2027-12-26"), [(7, solution_of(&christmas[0]))]);
}

#[test]
fn a_yearly_skip_speaks_of_the_nearest_occurrence() {
    let (folder, _) = before_christmas();
    folder.edit("book.toml", "skip = []", "skip = ['12-24']");
    for start in ["2027-12-20", "2027-12-25"] {
        folder.run(&format!("build book.toml --start {start}")).exits(1).says(&["cancel book.toml 2027-12-24"]);
    }
    let next_year = folder.build("--start 2028-12-23 --days 3 --draft");
    assert_eq!(column(&next_year, "date"), ["2028-12-23", "2028-12-25"]);
}

#[test]
fn adding_sunday_runs_on_and_leaves_the_past_alone() {
    let folder = paper(MON_TO_SAT);
    let published = three_weeks(&folder);
    let last_week = folder.snapshot("output/book/assets");
    folder.edit("book.toml", "sat = 'kids'", "sat = 'kids', sun = 'expert'");
    folder.run("build book.toml --start 2027-01-18 --strict").ok().says(&["no puzzle on 2027-01-24"]);
    assert_eq!(folder.snapshot("output/book/assets"), last_week);
    let week = folder.issue("--start 2027-01-25");
    assert_eq!(read(&folder, "2027-01-25"), [(19, solution_of(&published[17]))]);
    assert_eq!(read(&folder, "2027-01-31"), [(25, solution_of(&week[5]))]);
}

#[test]
fn dropping_saturday_runs_on_and_leaves_other_sections_alone() {
    let folder = paper(MON_TO_SAT);
    append(&folder, &section("Beta", "difficulty = 'expert'"));
    let published = three_weeks(&folder);
    let last_week = folder.snapshot("output/book/assets");
    folder.edit("book.toml", ", sat = 'kids'", "");
    folder.run("verify book.toml --strict").ok();
    folder.build("--start 2027-01-18 --strict");
    assert_eq!(folder.snapshot("output/book/assets"), last_week);
    let week = folder.issue("--start 2027-01-25");
    let solved = ["Alpha", "Beta"].map(|name| solution_of(last_of(&published, name)));
    assert_eq!(read(&folder, "2027-01-25"), [(19, solved[0].clone()), (22, solved[1].clone())]);
    folder.issue("--start 2027-02-01");
    assert_eq!(read(&folder, "2027-02-01")[0], (24, solution_of(last_of(&week, "Alpha"))));
}

#[test]
fn a_section_opens_without_a_solution_under_its_own_number() {
    let folder = paper(EVERY_DAY);
    let first = folder.build("");
    assert_eq!(read(&folder, "2027-01-04"), [(1, None)]);
    assert_eq!(read(&folder, "2027-01-05"), [(2, solution_of(&first[0]))]);
    let published = three_weeks(&folder);
    append(&folder, &section("Beta", EVERY_DAY));
    append(&folder, &section("Gamma", "difficulty = 'expert'\nstart = 2027-01-27\nfirst_number = 3149"));
    let week = folder.issue("--start 2027-01-25");
    assert_eq!(read(&folder, "2027-01-25"), [(22, solution_of(&published[20])), (1, None)]);
    assert_eq!(read(&folder, "2027-01-27")[2], (3149, None));
    assert_eq!(read(&folder, "2027-01-28")[2], (3150, solution_of(&week[6])));
    assert_eq!(column(&folder.build("--strict"), "section"), ["Alpha"; 7]);
}

#[test]
fn a_first_number_that_contradicts_the_published_ones_is_refused() {
    let folder = paper(EVERY_DAY);
    append(&folder, &section("Beta", EVERY_DAY));
    folder.issue("");
    append(&folder, "first_number = 101");
    let advice = ["(Beta)", "number 101", "`first_number = 1`"];
    folder.run("build book.toml --start 2027-01-11").exits(1).says(&advice).never_says("Alpha");
}

#[test]
fn a_later_start_counts_anew_and_still_solves_the_last_puzzle() {
    let folder = paper(EVERY_DAY);
    let first = folder.issue("");
    append(&folder, "start = 2027-01-18\nfirst_number = 500");
    // The week between may have run without being published.
    folder.run("build book.toml --start 2027-01-18").exits(1).says(&["number 500", "number 8"]);
    folder.issue("--start 2027-01-11 --days 14");
    assert_eq!(read(&folder, "2027-01-18"), [(500, solution_of(&first[6]))]);
    folder.run("publish book.toml --withdraw --start 2027-01-18 --days 1").ok();
    assert_eq!(folder.issue("--start 2027-01-18 --days 1")[0]["number"], 500);
    assert_eq!(folder.build("--strict").len(), 7);
}

#[test]
fn solution_after_counts_puzzles_and_a_published_panel_keeps_its_own() {
    let folder = paper("week = { mon = 'kids', thu = 'kids' }\nsolution_after = 3");
    append(&folder, &section("Beta", "week.mon = 'expert'\nsolution_after = 0"));
    append(&folder, &section("Gamma", "week.mon = 'medium'\nsolution_after = false"));
    let first = folder.issue("");
    let second = folder.issue("--start 2027-01-11");
    assert_eq!(read(&folder, "2027-01-11"), [(3, None), (2, solution_of(&second[1])), (2, None)]);
    assert_eq!(read(&folder, "2027-01-14"), [(4, solution_of(&first[0]))]);
    folder.edit("book.toml", "solution_after = 3", "solution_after = 1");
    folder.run("verify book.toml --strict").ok();
    folder.build("--start 2027-01-18 --strict");
    let panel = Panel::read(&folder, "output/book", "2027-01-18");
    assert_eq!((panel.features[0].number, &panel.features[0].solution), (5, &solution_of(&second[3])));
    assert_eq!(panel.named, [&first[3], &second[0]].map(named_solution));
}

#[test]
fn the_calendars_start_can_move_with_its_number_as_long_as_every_section_runs_on() {
    let folder = paper(EVERY_DAY);
    folder.edit("book.toml", "skip = []", "first_number = 100");
    folder.issue("");
    folder.edit("book.toml", "2027-01-04", "2027-01-06");
    folder.edit("book.toml", "= 100", "= 102");
    assert_eq!(folder.build("--start 2027-01-11 --strict")[0]["number"], 107);

    let folder = paper(EVERY_DAY);
    append(&folder, &section("Beta", "week.sat = 'expert'"));
    folder.issue("");
    folder.edit("book.toml", "start = 2027-01-04", "start = 2027-01-11\nfirst_number = 8");
    folder.run("build book.toml").exits(1).says(&["(Beta)", "`first_number = 2`"]).never_says("Alpha");
    append(&folder, "first_number = 2");
    assert_eq!(folder.build("--strict")[6]["number"], 2);
}
