//! Word searches in class sets, papers and the archive.

use serde_json::Value;

use super::search::{Lines, assert_sound, strays};
use super::{THEMES, book, words};
use crate::support::{Folder, column};

const SUDOKU: &str = "[[section]]\nkind = 'sudoku'\ncounts.easy = 3";

/// The titles of the puzzles that differ between two builds.
fn changed(before: &[Value], after: &[Value]) -> Vec<String> {
    assert_eq!(before.len(), after.len());
    let differing = before.iter().zip(after).filter(|(old, new)| old["fingerprint"] != new["fingerprint"]);
    differing.map(|(_, new)| new["title"].as_str().unwrap_or("no title").to_owned()).collect()
}

#[test]
fn copies_have_the_same_words_in_other_grids_and_a_typo_changes_only_its_own() {
    let folder = book("copies = 4", &format!("difficulty = 'easy'\n{SUDOKU}"));
    let before = folder.build("--strict");
    let pets = Vec::from_iter(before.iter().filter(|record| record["title"] == "Pets"));
    assert!(pets.len() == 4 && pets.iter().all(|it| it["number"] == 1 && words(it, "text") == words(pets[0], "text")));
    assert!(pets.windows(2).all(|pair| pair[0]["grid"] != pair[1]["grid"]));
    folder.edit("themes.txt", "banana", "pomegranate");
    folder.run("verify book.toml").exits(1).says(&["the lists of section word-search has changed"]);
    let mended = folder.build("--strict");
    assert_eq!(changed(&before, &mended), ["Fruit"; 4]);
    folder.edit("book.toml", "seed = 1", &format!("seed = 1\nreject = [{}]", mended[2]["fingerprint"]));
    assert_eq!(changed(&mended, &folder.build("--strict")), ["Chess"]);
    folder.run("verify book.toml").ok();
}

#[test]
fn a_published_book_reprints_from_the_archive_unless_a_list_has_changed() {
    let folder = book("archive = 'archive'", "block = 'avoid.txt'");
    folder.write("avoid.txt", "");
    let published = folder.issue_unrepeatable("");
    folder.write("themes.txt", THEMES.replace("cat\ndog", "dog\ncat").replace('\n', "\r\n"));
    assert_eq!(folder.build("--strict"), published);
    let changes = [
        (
            "banana",
            "bananas",
            "themes.txt:9: \"Fruit\" is published as puzzle 2, and has changed since: it now has `bananas`",
        ),
        ("willow\n", "", "it no longer has `willow`"),
        ("Chess", "Games", "\"Chess\" is published as puzzle 3, and themes.txt no longer has that title"),
    ];
    for (old, new, message) in changes {
        folder.write("themes.txt", THEMES.replace(old, new));
        folder.run("check book.toml").exits(1).says(&[message, "undo the change"]);
    }
    folder.write("themes.txt", THEMES);
    let lines = Vec::from_iter(Lines::of(&published[0]).text().split(' ').filter(|it| it.len() > 5).map(String::from));
    folder.write("avoid.txt", strays(&published[0], &lines)[0]);
    let refusal = folder.run("build book.toml").exits(1).says(&["`block` now has a word that is in the grid"]);
    folder.run(refusal.command_with("--withdraw")).ok();
    folder.issue("").iter().for_each(assert_sound);
}

#[test]
fn a_later_volume_is_told_where_the_unused_lists_start() {
    let folder = book("archive = 'archive'", "counts.easy = 2");
    folder.issue("");
    let remedy = "first_list = \"Chess\"";
    folder
        .run("build book.toml --volume 2 --strict")
        .exits(1)
        .says(&["volume 1 has published the list \"Pets\"", remedy]);
    folder.edit("book.toml", "counts", &format!("{remedy}\ncounts"));
    assert_eq!(column(&folder.issue("--volume 2"), "title"), ["Chess", "Trees"]);
}

fn paper() -> Folder {
    let calendar = "archive = 'archive'\ntemplate = 'newspaper'\n[calendar]\nstart = 2027-01-04\ndays = 2";
    book(calendar, "week = { mon = 'easy', tue = 'hard', thu = 'easy', fri = 'easy', sat = 'easy' }")
}

#[test]
fn a_paper_takes_the_next_list_that_has_not_run_and_refuses_when_none_is_left() {
    let folder = paper();
    folder.run("check book.toml --strict").ok();
    let ahead = folder.build("--days 5 --out ahead");
    assert_eq!(column(&ahead, "title"), ["Pets", "Fruit", "Chess", "Trees"]);
    assert_eq!(changed(&ahead[..2], &folder.issue("")), [""; 0]);
    assert_eq!(changed(&ahead[2..], &folder.build("--start 2027-01-07")), [""; 0]);
    folder.run("build book.toml --start 2027-01-07").ok().says(&["its lists will run out on 2027-01-09"]);
    folder.run("build book.toml --start 2027-01-07 --days 5").exits(1).says(&["run out on 2027-01-09", "add 2 more"]);
    // The editor removes a list that has run, and puts a new one first.
    folder.write("themes.txt", format!("Sky\nsun\nmoon\nstar\ncloud\n\n{}", &THEMES[THEMES.find("Fruit").unwrap()..]));
    assert_eq!(column(&folder.issue("--start 2027-01-07"), "title"), ["Sky", "Chess"]);
    folder.run("cancel book.toml 2027-01-07").ok();
    assert_eq!(column(&folder.build("--start 2027-01-09 --days 3"), "title"), ["Sky", "Trees"]);
}

#[test]
fn a_client_in_another_language_has_the_masters_grids() {
    let folder = paper();
    folder.edit("themes.txt", "dog", "Bär");
    folder.write("client.toml", "extends = 'book.toml'\nlanguage = 'de'");
    folder.run("build client.toml --out client").ok();
    assert_eq!(changed(&folder.build(""), &folder.records("client/puzzles.jsonl")), [""; 0]);
}

#[test]
fn a_paper_refuses_a_published_list_that_has_changed_until_its_day_is_withdrawn() {
    let folder = paper();
    let published = folder.issue("");
    folder.write("themes.txt", THEMES.replace("Pets", "Animals").replace("parrot", "mouse"));
    folder.run("build book.toml --start 2027-01-07").exits(1).says(&["\"Pets\" was published", "another title"]);
    folder.write("themes.txt", format!("Sky\nsun\nmoon\n\n{}", THEMES.replace("hamster", "gerbil")));
    let refusal = folder.run("build book.toml --start 2027-01-07").exits(1).says(&["themes.txt:5", "`gerbil`"]);
    folder.run(refusal.command_with("--withdraw")).ok();
    let mended = folder.issue("");
    assert!(changed(&published, &mended) == ["Pets"] && words(&mended[0], "text").contains(&"gerbil".into()));
}
