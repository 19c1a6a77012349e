//! `build`: which puzzles a book gets, and that the same inputs give the same bytes.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::support::{Folder, bookgen, column, project};

const CALCUDOKU: &str = "[[section]]\nkind = \"calcudoku\"\nsize = 5\ncounts = { easy = 5, medium = 5 }\n";
pub const BEYOND: &str = ".....4....361....4..9537.....5....81..7...6..81....9.....4165..2....384....7.....";
const SUDOKU: &str = "[[section]]\nkind = \"sudoku\"\nsize = 9\ncounts = { easy = 3 }\n";

fn book(top: &str, sections: &str) -> Folder {
    Folder::with_recipe(&format!("title = \"Test\"\nseed = 7\n{top}\n{sections}"))
}

fn set(records: &[Value]) -> BTreeSet<String> {
    column(records, "fingerprint").into_iter().collect()
}

#[test]
fn the_weekly_book_is_the_same_on_any_threads_and_from_any_folder() {
    let (here, there) = (Folder::new(), Folder::new());
    here.run("init weekly.toml --seed 20270104").ok();
    here.run("build weekly.toml --strict --jobs 1").ok().says(&["Built", "kakuro"]);
    let mut elsewhere = there.command("build --out deep/er --jobs 5 --quiet");
    let run = crate::support::Run::of(elsewhere.arg(project("recipes/weekly.toml")), "").ok();
    assert_eq!(run.stdout + &run.stderr, "");
    let files = here.snapshot("output/weekly");
    assert_eq!(files, there.snapshot("deep/er"));
    let names =
        ["answers.pdf", "book.pdf", "manifest.json", "proof.html", "publication.jsonl", "puzzles.jsonl", "stats.csv"];
    assert_eq!(files.keys().collect::<Vec<_>>(), names);

    let manifest: Value = serde_json::from_str(&here.read("output/weekly/manifest.json")).unwrap();
    assert_eq!(manifest["recipe"], here.snapshot("")["weekly.toml"]);
    assert!(files.iter().all(|(name, hash)| name == "manifest.json" || manifest["outputs"][name] == *hash));

    let records = here.records("output/weekly/puzzles.jsonl");
    assert!((30..=60).contains(&records.len()) && set(&records).len() == records.len());
    assert_eq!(column(&records, "kind").into_iter().collect::<BTreeSet<_>>().len(), 7);
    let mut stats = csv::Reader::from_path(here.path("output/weekly/stats.csv")).unwrap();
    let header = stats.headers().unwrap().clone();
    let rows: Vec<_> = stats.records().map(Result::unwrap).collect();
    assert_eq!(rows.len(), records.len());
    for ((number, record), row) in (1..).zip(&records).zip(rows) {
        let field = |name: &str| &row[header.iter().position(|column| column == name).unwrap()];
        assert_eq!(record["number"], number);
        assert_eq!(field("page"), record["page"].to_string());
        assert_eq!(field("fingerprint"), record["fingerprint"]);
        assert_eq!(field("score").parse().ok(), record["score"].as_f64());
        assert_eq!(field("estimated_minutes").is_empty(), record["kind"] != "calcudoku");
    }
}

#[test]
fn a_section_goes_by_band_and_score_and_matches_generate() {
    let records = book("", CALCUDOKU).build("");
    let ranks: Vec<_> = records.iter().map(|one| (one["difficulty"] == "medium", one["score"].as_f64())).collect();
    assert!(ranks.is_sorted());
    let streamed = bookgen("generate calcudoku --size 5 --difficulty easy --count 5 --seed 7").ok();
    assert_eq!(set(&streamed.records()), set(&records[..5]));
}

#[test]
fn edits_keep_the_puzzles_that_were_there() {
    let before = set(&book("", CALCUDOKU).build(""));
    let raised = CALCUDOKU.replace("easy = 5", "easy = 9, hard = 1");
    for sections in [raised, format!("{SUDOKU}{CALCUDOKU}"), format!("{CALCUDOKU}title = \"New\"\n{SUDOKU}")] {
        assert!(before.is_subset(&set(&book("name = \"book\"\ntemplate = \"a4\"", &sections).build(""))));
    }
    let doubled = set(&book("", &CALCUDOKU.repeat(2)).build(""));
    assert_eq!(doubled, set(&book("", &CALCUDOKU.replace("= 5,", "= 10,").replace("5 }", "10 }")).build("")));
    for flags in ["--seed 8", "--edition 2"] {
        assert!(before.is_disjoint(&set(&book("", CALCUDOKU).build(flags))));
    }
}

#[test]
fn small_grids_collide_yet_never_repeat_in_any_order_of_sections() {
    let small = |band| format!("[[section]]\nkind = \"sudoku\"\nsize = 4\ncounts = {{ {band} = 25 }}\n");
    let forward = book("", &(small("kids") + &small("easy"))).build("--jobs 1");
    let backward = book("", &(small("easy") + &small("kids"))).build("--jobs 4");
    assert_eq!(set(&forward).len(), 50);
    assert_eq!(set(&forward[..25]), set(&backward[25..]));
}

#[test]
fn a_band_that_cannot_exist_is_labelled_as_what_it_is() {
    let folder = book("", "[[section]]\nkind = \"kakuro\"\nsize = 6\ncounts = { kids = 2 }");
    folder.run("build book.toml --strict").exits(1).says(&["section 1", "no kids"]);
    assert!(!folder.path("output").exists());
    assert_eq!(column(&folder.build(""), "difficulty"), ["easy", "easy"]);
    bookgen("generate calcudoku --size 3 --difficulty expert").ok().says(&["warning", "no expert 3×3"]);
    bookgen("generate calcudoku --size 3 --difficulty expert --strict").exits(1);
}

#[test]
fn a_count_that_cannot_be_met_says_how_many_can() {
    let sections = |count| format!("{SUDOKU}[[section]]\nkind = \"sudoku\"\nsize = 4\ncounts = {{ kids = {count} }}");
    let folder = book("", &sections("50000"));
    let message = folder.run("build book.toml --jobs 3").exits(1).says(&["section 2", "50000", "ask for fewer"]).stderr;
    assert!(!folder.path("output").exists());
    let found = message.split("found ").nth(1).unwrap().split(':').next().unwrap();
    let streamed = bookgen("generate sudoku --size 4 --difficulty kids --count 50000 --seed 7 --jobs 1").exits(1);
    assert_eq!(set(&streamed.says(&[&format!("found {found}:")]).records()).len().to_string(), found);
}

#[test]
fn reject_replaces_one_puzzle_between_its_neighbours() {
    let build = |prefixes: &[&str]| book(&format!("reject = {prefixes:?}"), CALCUDOKU).build("--strict");
    let first = build(&[]);
    let prints = column(&first, "fingerprint");
    let second = build(&[&prints[2][..8].to_uppercase()]);
    let replaced = &column(&second, "fingerprint")[2];
    let third = build(&[&replaced[..8], &prints[7], &prints[2][..8]]);
    for (records, changed) in [(&second, &[2][..]), (&third, &[2, 7])] {
        assert_eq!((0..10).filter(|&at| records[at] != first[at]).collect::<Vec<_>>(), changed);
        for &at in changed {
            assert!(records[at - 1..=at + 1].iter().map(|one| one["score"].as_f64()).is_sorted());
            assert_eq!(
                (&records[at]["number"], &records[at]["difficulty"]),
                (&first[at]["number"], &first[at]["difficulty"])
            );
        }
    }
    assert!(!set(&third).contains(replaced) && !set(&third).contains(&prints[2]));
    book("reject = [\"abcdef12\"]", CALCUDOKU).run("build book.toml").ok().says(&["matches no puzzle"]);
}

#[test]
fn a_file_of_puzzles_is_proved_graded_and_deduplicated() {
    let folder = book("", &format!("{CALCUDOKU}[[section]]\nfile = \"in/sent.txt\""));
    let own = bookgen("generate calcudoku --size 5 --difficulty easy --seed 7").ok().stdout;
    let sudoku = bookgen("generate sudoku --difficulty hard --format line").ok().stdout;
    let turned: String = sudoku.trim().chars().rev().collect();
    folder.write("in/sent.txt", format!("{sudoku}{turned}\n{}", own.replacen('{', "{\"id\":\"x1\",", 1)));
    folder.run("build book.toml").ok().says(&["sent.txt:2", "repeats"]);
    let records = folder.records("output/book/puzzles.jsonl");
    assert_eq!((records.len(), set(&records).len()), (12, 12));
    assert_eq!((&records[10]["id"], &records[11]["difficulty"]), (&"x1".into(), &"hard".into()));
    assert!(folder.read("output/book/manifest.json").contains(&folder.snapshot("in")["sent.txt"]));

    folder.write("in/sent.txt", format!("{sudoku}.....1..1.43.31."));
    for command in ["build", "check"] {
        folder.run(&format!("{command} book.toml")).exits(1).says(&["sent.txt:2", "more than one solution"]);
    }
    folder.write("in/sent.txt", BEYOND);
    folder.run("build book.toml").exits(1).says(&["sent.txt:1", "allow_beyond"]);
    folder.write("book.toml", folder.read("book.toml") + "\nallow_beyond = true");
    assert_eq!(folder.build("")[10]["difficulty"], "beyond");
}
