//! Which published puzzles are a section's own: `id` and `was` say so, and nothing else does.

use super::panel::{named, named_solution, read, solution_of};
use super::{EVERY_DAY, MON_TO_SAT, append, head, paper, section};
use crate::support::Folder;

const EXPERT: &str = "difficulty = 'expert'";
const NEXT_WEEK: &str = "build book.toml --start 2027-01-11";

fn with_sections(sections: &str) -> Folder {
    Folder::with_recipe(&(head("2027-01-04") + sections))
}

#[test]
fn sections_keep_their_own_past_when_they_trade_patterns_move_or_are_renamed() {
    let was = |id: &str, keys: &str| format!("was = '{id}'\n{keys}");
    let cases = [
        (section("Alpha", EXPERT) + &section("Beta", EVERY_DAY), [0, 1]),
        (section("Beta", EVERY_DAY) + &section("Alpha", EXPERT), [1, 0]),
        (section("Gamma", &was("beta", MON_TO_SAT)) + &section("Delta", &was("Alpha", EXPERT)), [1, 0]),
        (section("Alpha", &was("Beta", EVERY_DAY)) + &section("Beta", &was("Alpha", EXPERT)), [1, 0]),
    ];
    for (after, order) in cases {
        let folder = with_sections(&(section("Alpha", EVERY_DAY) + &section("Beta", EXPERT)));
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
fn was_can_go_once_the_new_id_is_published() {
    let folder = paper(EVERY_DAY);
    folder.issue("");
    folder.edit("book.toml", "id = 'Alpha'", "id = 'new'\nwas = 'Alpha'");
    let second = folder.issue("--start 2027-01-11");
    folder.edit("book.toml", "was = 'Alpha'", "");
    folder.issue("--start 2027-01-18");
    assert_eq!(read(&folder, "2027-01-18"), [(15, solution_of(&second[6]))]);
    assert_eq!(folder.run("archive book.toml --section new").ok().records().len(), 21);
}

#[test]
fn a_new_id_is_refused_until_the_recipe_says_whether_the_section_is_new() {
    for (remedy, is_new) in [("was = 'Alpha'", false), ("start = 2027-01-11", true)] {
        let folder = paper(EVERY_DAY);
        let first = folder.issue("");
        folder.write("book.toml", head("2027-01-04") + &section("Beta", EVERY_DAY));
        folder.run(NEXT_WEEK).exits(1).says(&["reached number 7", "was = \"Alpha\"", "its own `start`"]);
        append(&folder, remedy);
        folder.issue("--start 2027-01-11");
        match is_new {
            true => assert_eq!(named(&folder, "2027-01-11"), [named_solution(&first[6])]),
            false => assert_eq!(read(&folder, "2027-01-11"), [(8, solution_of(&first[6]))]),
        }
    }
}

#[test]
fn a_mistyped_was_is_refused() {
    let folder = paper(EVERY_DAY);
    folder.issue("");
    folder.edit("book.toml", "id = 'Alpha'", "id = 'new'\nwas = 'Alhpa'");
    folder.run(NEXT_WEEK).exits(1).says(&["`Alhpa`", "the archive has: Alpha"]);
}

#[test]
fn sections_whose_ids_come_from_their_places_are_refused_when_those_change() {
    let unnamed = |title, keys: &str| section(title, keys).replace(&format!("id = '{title}'\n"), "");
    let (alpha, beta) = (unnamed("Alpha", EVERY_DAY), unnamed("Beta", EXPERT));
    let folder = with_sections(&format!("{alpha}{beta}"));
    let first = folder.issue("");
    for changed in [format!("{beta}{alpha}"), beta.clone()] {
        folder.write("book.toml", head("2027-01-04") + &changed);
        folder.run(NEXT_WEEK).exits(1).says(&["`sudoku-6`", "the `id` that it was published with"]);
    }
    folder.write("book.toml", head("2027-01-04") + &format!("{beta}id = 'sudoku-6-2'\n{alpha}id = 'sudoku-6'"));
    folder.issue("--start 2027-01-11");
    assert_eq!(read(&folder, "2027-01-11"), [13, 12].map(|at| (8, solution_of(&first[at]))));
}

#[test]
fn a_default_id_that_changes_with_the_size_needs_was() {
    let folder = with_sections("[[section]]\nkind = 'sudoku'\nsize = 6\ndifficulty = 'kids'\n");
    folder.issue("");
    folder.edit("book.toml", "size = 6", "size = 9");
    folder.run(NEXT_WEEK).exits(1).says(&["was = \"sudoku-6\""]);
    append(&folder, "was = 'sudoku-6'");
    let week = folder.issue("--start 2027-01-11");
    assert!(week[0]["section"] == "sudoku-9" && week[0]["number"] == 8);
}

#[test]
fn a_renamed_paper_is_told_how_to_keep_its_past() {
    let folder = paper(EVERY_DAY);
    let (published, recipe) = (folder.issue(""), folder.read("book.toml"));
    folder.write("copy.toml", &recipe);
    for line in ["check copy.toml", "build copy.toml", "build copy.toml --start 2027-01-11"] {
        folder.run(line).exits(1).says(&["`book`", "name = \"book\"", "extends = \"book.toml\""]);
    }
    for remedy in [format!("name = 'book'\n{recipe}"), "extends = 'book.toml'".to_owned()] {
        std::fs::remove_dir_all(folder.path("output")).unwrap();
        folder.write("copy.toml", remedy);
        folder.run("build copy.toml --start 2027-01-11 --strict --out output/book").ok();
        assert_eq!(read(&folder, "2027-01-11"), [(8, solution_of(&published[6]))]);
    }
    for other in [recipe.replace("seed = 7", "seed = 8"), recipe.replace("2027-01-04", "2027-01-05")] {
        folder.write("copy.toml", other);
        folder.run("build copy.toml --strict").ok();
    }
}

#[test]
fn a_start_that_a_renamed_section_always_had_does_not_make_it_new() {
    let folder =
        with_sections(&(section("Alpha", EVERY_DAY) + &section("Beta", &format!("{EXPERT}\nstart = 2027-01-06"))));
    folder.issue("");
    folder.edit("book.toml", "id = 'Beta'", "id = 'new'");
    folder.run(NEXT_WEEK).exits(1).says(&["was = \"Beta\"", "later than 2027-01-06"]);
}
