//! What a section has beyond its week: one-off days, its own words, a predecessor, and an end.

use super::panel::{Panel, digits, named, named_solution, read, solution_of};
use super::{EVERY_DAY, append, head, paper, section};
use crate::print::reading::Pdf;
use crate::support::{Folder, bookgen};

fn panel(folder: &Folder, date: &str) -> Pdf {
    Pdf::open(folder.path(&format!("output/book/assets/{date}-panel.pdf")))
}

fn samurai(keys: &str) -> String {
    format!("[[section]]\nid = 'Beta'\ntitle = 'Beta'\nkind = 'samurai'\ndates.{keys}\n")
}

#[test]
fn a_one_off_is_solved_in_the_next_panel_or_on_its_own_day() {
    for (keys, day) in [("", "2027-01-11"), (", solution_on = 2027-01-13", "2027-01-13")] {
        let folder = paper(EVERY_DAY);
        folder.edit("book.toml", "[calendar]", "assets.width = '120mm'\n[calendar]");
        append(&folder, &samurai(&format!("2027-01-10 = {{ difficulty = 'kids'{keys} }}")));
        let first = folder.issue("");
        for date in super::dates_of(&folder.issue("--start 2027-01-11")) {
            let expected = Vec::from_iter((date == day).then(|| named_solution(&first[7])));
            assert_eq!(named(&folder, &date), expected, "{date}");
        }
    }
}

#[test]
fn a_dropped_sections_last_solution_is_in_the_next_panel_unless_it_never_had_any() {
    for (keys, is_owed) in [("", true), ("solution_after = false", false)] {
        let folder = paper(EVERY_DAY);
        let alone = folder.read("book.toml");
        append(&folder, &section("Beta", &format!("{EVERY_DAY}\n{keys}")));
        let first = folder.issue("");
        folder.write("book.toml", alone);
        folder.issue("--start 2027-01-11");
        assert_eq!(named(&folder, "2027-01-11"), Vec::from_iter(is_owed.then(|| named_solution(&first[13]))));
        assert_eq!(read(&folder, "2027-01-12").len(), 1);
    }
}

#[test]
fn christmas_eve_may_have_its_own_height_and_span_and_november_builds_meanwhile() {
    let assets = "assets.panel_columns = 2\nassets.width = '60mm'\nassets.height = '90mm'\n[calendar]";
    let recipe = head("2027-11-01").replace("[calendar]", assets) + &section("Alpha", EVERY_DAY);
    let folder = Folder::with_recipe(&(recipe + &samurai("2027-12-24 = { difficulty = 'kids' }")));
    folder.run("build book.toml").ok().says(&["note: ", "2027-12-24"]);
    folder.run("check book.toml").exits(1).says(&["2027-12-24"]);

    folder.edit(
        "book.toml",
        "'kids' }",
        "'kids', span = 2, height = '280mm' }\ndates.2027-12-25 = { height = '190mm' }",
    );
    folder.run("check book.toml --strict").ok().never_says("note");
    folder.issue("--days 52");
    let days = folder.issue("--start 2027-12-23 --days 4");
    let depth = |date: &str| (panel(&folder, date).size()[1] * 25.4 / 72.0).round();
    assert_eq!(["2027-12-23", "2027-12-24", "2027-12-25", "2027-12-26"].map(depth), [90.0, 280.0, 190.0, 90.0]);
    assert_eq!(read(&folder, "2027-12-23")[0].0, 53);
    assert_eq!(
        Panel::read(&folder, "output/book", "2027-12-25").solutions(),
        [1, 2].map(|at| named_solution(&days[at]))
    );
}

#[test]
fn a_sections_text_and_levels_are_in_its_panel() {
    let text = "Send your grid to **Box Nine**, Harbour Street.\n\n![](qr:https://example.com/prize)";
    let folder = paper(&format!("{EVERY_DAY}\nlevels.KIDS = 'Gentle'\ntext = {text:?}"));
    append(&folder, &section("Beta", EVERY_DAY));
    let week = folder.issue("");
    let text = panel(&folder, "2027-01-05").all_text();
    let (alpha, beta) = text.split_once("Beta").unwrap();
    assert!(alpha.contains("Gentle") && alpha.contains("Send your grid to Box Nine, Harbour Street."), "{text}");
    assert!(beta.contains("Beginner") && !beta.contains("Gentle"), "{text}");
    assert_eq!(read(&folder, "2027-01-05"), [0, 1].map(|at| (2, solution_of(&week[at]))));
    assert!(folder.read("output/book/merge.csv").contains("Gentle") && week[0]["difficulty"] == "kids");
}

#[test]
fn the_first_panel_solves_the_last_puzzle_of_the_supplier_before() {
    let theirs = bookgen("generate sudoku --size 6 --seed theirs").ok().records().remove(0);
    let typed = theirs["givens"].to_string().matches(|c: char| c.is_ascii_digit()).collect::<String>();
    for (first_number, label) in [(4812, 4811), (1, 0)] {
        let folder = paper(&format!("{EVERY_DAY}\nfirst_number = {first_number}\nprevious = 'old.txt'"));
        folder.write("old.txt", &typed);
        let week = folder.issue("");
        let expected = [(first_number, Some((label, digits(&theirs, "solution"))))];
        assert_eq!(read(&folder, "2027-01-04"), expected);
        assert_eq!(folder.run("archive book.toml").ok().records().len(), 7);

        folder.write("old.txt", bookgen("generate sudoku --size 6 --seed another").stdout);
        folder.run("build book.toml").exits(1).says(&["published without the solution of old.txt"]);
        folder.edit("book.toml", "previous = 'old.txt'", "");
        assert_eq!(folder.build(""), week);
        assert_eq!(read(&folder, "2027-01-04"), expected);
    }
}

#[test]
fn a_previous_puzzle_without_one_solution_is_refused() {
    let folder = paper(&format!("{EVERY_DAY}\nprevious = 'old.txt'"));
    folder.write("old.txt", format!("1{}", ".".repeat(35)));
    let run = folder.run("build book.toml").says(&["old.txt", "solution"]);
    assert!(run.code != Some(0) && !folder.path("output/book").exists());
}
