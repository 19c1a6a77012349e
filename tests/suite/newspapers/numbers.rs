//! Numbers and solutions through holidays and changes of pattern, read back from the panels.

use serde_json::Value;

use super::panel::{read, solution_of};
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
fn building_past_an_unpublished_day_is_a_note_and_publishing_past_it_a_warning() {
    let (folder, _) = before_christmas();
    let remedies = ["2027-12-25", "--start 2027-12-25 --days 1", "skip = [2027-12-25]"];
    folder.run("build book.toml --start 2027-12-26 --strict --out ahead").ok().says(&["note: "]).says(&remedies);
    assert_eq!(folder.run("build book.toml --start 2027-12-26 --strict --quiet").ok().stderr, "");
    let (ahead, archive) = (read(&folder, "2027-12-26"), folder.snapshot("archive"));
    folder.run("publish book.toml --start 2027-12-26 --strict").exits(1).says(&["warning: "]).says(&remedies);
    assert_eq!(folder.snapshot("archive"), archive);

    let christmas = folder.issue("--start 2027-12-25 --days 1");
    assert_eq!(ahead, [(7, solution_of(&christmas[0]))]);
    folder.run("publish book.toml --start 2027-12-26 --strict --out ahead").ok();
}

#[test]
fn a_skip_that_comes_after_publishing_is_a_warning() {
    let (folder, _) = before_christmas();
    folder.edit("book.toml", "skip = []", "skip = ['12-24']");
    for start in ["2027-12-20", "2027-12-25"] {
        folder
            .run(&format!("build book.toml --start {start} --strict"))
            .exits(1)
            .says(&["skips 2027-12-24", "--withdraw"]);
    }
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
fn a_changed_first_number_shifts_what_is_unpublished_once() {
    let folder = paper(EVERY_DAY);
    append(&folder, &section("Beta", EVERY_DAY));
    let first = folder.issue("");
    append(&folder, "first_number = 101");
    let advice = ["(Beta)", "number 108", "up to 7", "`first_number = 1`"];
    folder.run("build book.toml --start 2027-01-11 --strict").exits(1).says(&advice).never_says("Alpha");
    let second = folder.build("--start 2027-01-11");
    assert_eq!(read(&folder, "2027-01-11"), [(8, solution_of(&first[12])), (108, solution_of(&first[13]))]);
    folder.run("publish book.toml --start 2027-01-11").ok();
    folder.issue("--start 2027-01-18");
    assert_eq!(read(&folder, "2027-01-18")[1], (115, solution_of(&second[13])));
    assert_eq!(folder.build("--strict")[1]["number"], 1);
}

#[test]
fn a_later_start_counts_anew_and_still_solves_the_last_puzzle() {
    let folder = paper(EVERY_DAY);
    let first = folder.issue("");
    append(&folder, "start = 2027-03-01\nfirst_number = 500");
    folder.issue("--start 2027-02-27");
    assert_eq!(read(&folder, "2027-03-01"), [(500, solution_of(&first[6]))]);
    folder.build("--start 2027-03-01 --days 1");
    folder.run("publish book.toml --withdraw").ok();
    assert_eq!(folder.issue("--start 2027-03-01 --days 1")[0]["number"], 500);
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
    folder.run("build book.toml --start 2027-01-18 --strict").ok().says(&["no panel prints the solution to 2, 3"]);
    assert_eq!(read(&folder, "2027-01-18")[0], (5, solution_of(&second[3])));
}

#[test]
fn sections_keep_their_own_past_when_they_trade_patterns_move_or_are_renamed() {
    let unnamed = |title, keys: &str| section(title, keys).replace(&format!("id = '{title}'\n"), "");
    let (easy, expert) = (EVERY_DAY, "difficulty = 'expert'");
    let cases = [
        (section("Alpha", easy) + &section("Beta", expert), section("Alpha", expert) + &section("Beta", easy), [0, 1]),
        (unnamed("Alpha", easy) + &unnamed("Beta", expert), unnamed("Beta", expert) + &unnamed("Alpha", easy), [1, 0]),
        (
            section("Alpha", easy) + &section("Beta", expert),
            section("Gamma", MON_TO_SAT) + &section("Delta", expert),
            [0, 1],
        ),
    ];
    for (before, after, order) in cases {
        let folder = Folder::with_recipe(&(head("2027-01-04") + &before));
        let first = folder.issue("");
        folder.write("book.toml", head("2027-01-04") + &after);
        let expected = order.map(|at| (8, solution_of(&first[12 + at])));
        for _ in 0..2 {
            folder.issue("--start 2027-01-11");
            assert_eq!(read(&folder, "2027-01-11"), expected, "{after}");
        }
    }
}

#[test]
fn a_section_without_an_id_runs_on_at_another_size_and_asks_for_one_where_it_cannot_be_told() {
    let sudoku = |size, band| format!("[[section]]\nkind = 'sudoku'\nsize = {size}\ndifficulty = '{band}'\n");
    let folder = Folder::with_recipe(&(head("2027-01-04") + &sudoku(6, "medium") + &sudoku(6, "kids")));
    folder.issue("");
    folder.write("book.toml", head("2027-01-04") + &sudoku(6, "kids") + &sudoku(6, "expert"));
    folder.run("build book.toml --start 2027-01-11 --strict").exits(1).says(&["not clear", "`id`"]);
    folder.write("book.toml", head("2027-01-04") + &sudoku(9, "medium") + &sudoku(6, "kids"));
    folder.edit("book.toml", "size = 6", "size = 6\nid = 'sudoku-6-2'");
    let week = folder.issue("--start 2027-01-11");
    assert!(week[0]["section"] == "sudoku-9" && week[0]["number"] == 8 && week[1]["number"] == 8);
}

#[test]
fn sections_of_single_dates_are_recognised_by_them() {
    let dates = |title, days: &str| {
        format!("[[section]]\ntitle = '{title}'\nkind = 'sudoku'\nsize = 6\ndates = {{ {days} }}\n")
    };
    let alpha = dates("Alpha", "01-05 = 'kids', 01-06 = 'kids', 01-12 = 'kids'");
    let beta = dates("Beta", "2027-01-09.file = 'guest.jsonl', 01-13 = 'kids'");
    for changed in [beta.clone() + &alpha, format!("{alpha}id = 'a'\n{beta}id = 'b'")] {
        let folder = Folder::with_recipe(&(head("2027-01-04") + &alpha + &beta));
        folder.write("guest.jsonl", folder.run("generate sudoku --size 6 --difficulty kids").ok().stdout);
        let first = folder.issue("");
        folder.write("book.toml", head("2027-01-04") + &changed);
        folder.issue("--start 2027-01-11");
        assert_eq!(read(&folder, "2027-01-12"), [(3, solution_of(&first[1]))]);
        assert_eq!(read(&folder, "2027-01-13"), [(2, solution_of(&first[2]))]);
    }
}

#[test]
fn a_section_whose_past_cannot_be_told_is_a_warning_until_the_recipe_says() {
    let twin = "[[section]]\nkind = 'sudoku'\nsize = 6\ndifficulty = 'kids'\n";
    let other = section("Beta", "difficulty = 'expert'");
    let cases = [
        (twin.repeat(2), twin.to_owned(), "not clear", "id = 'sudoku-6-2'", 8),
        (section("Alpha", EVERY_DAY), other, "id = \"Alpha\"", "start = 2027-01-11", 1),
    ];
    for (before, after, warning, remedy, number) in cases {
        let folder = Folder::with_recipe(&(head("2027-01-04") + &before));
        folder.issue("");
        folder.write("book.toml", head("2027-01-04") + &after);
        folder.run("build book.toml --start 2027-01-11 --strict").exits(1).says(&[warning]);
        append(&folder, remedy);
        assert_eq!(folder.issue("--start 2027-01-11")[0]["number"], number);
    }
}

#[test]
fn the_calendars_start_can_move_with_its_number_as_long_as_every_section_runs_on() {
    let folder = paper(EVERY_DAY);
    folder.edit("book.toml", "skip = []", "skip = ['01-01']\nfirst_number = 100");
    folder.issue("");
    folder.edit("book.toml", "2027-01-04", "2026-12-28");
    folder.edit("book.toml", "= 100", "= 94");
    assert_eq!(folder.build("--start 2027-01-11 --strict")[0]["number"], 107);

    let folder = paper(EVERY_DAY);
    append(&folder, &section("Beta", "week.sat = 'expert'"));
    folder.issue("");
    folder.edit("book.toml", "start = 2027-01-04", "start = 2027-01-11\nfirst_number = 8");
    folder.run("build book.toml --strict").exits(1).says(&["(Beta)", "`first_number = 2`"]).never_says("Alpha");
    folder.edit("book.toml", "= 8", "= 1000");
    folder.run("build book.toml --strict").ok().says(&["note: "]);
}

#[test]
fn a_renamed_paper_is_told_how_to_keep_its_past() {
    let folder = paper(EVERY_DAY);
    folder.run("build book.toml").ok();
    folder.run("publish book.toml").ok();
    let published = folder.records("output/book/puzzles.jsonl");
    let recipe = folder.read("book.toml");
    folder.write("copy.toml", &recipe);
    for command in ["check", "build"] {
        let run = folder.run(&format!("{command} copy.toml --start 2027-01-11 --strict")).exits(1);
        run.says(&["warning", "`book`", "name = \"book\"", "extends = \"book.toml\""]);
    }
    for remedy in [format!("name = 'book'\n{recipe}"), "extends = 'book.toml'".to_owned()] {
        folder.write("copy.toml", remedy);
        folder.run("build copy.toml --start 2027-01-11 --strict --out output/book").ok();
        assert_eq!(read(&folder, "2027-01-11"), [(8, solution_of(&published[6]))]);
    }
    for other in [recipe.replace("seed = 7", "seed = 8"), recipe.replace("2027-01-04", "2027-01-05")] {
        folder.write("copy.toml", other);
        folder.run("build copy.toml --strict").ok();
    }
}
