//! The running order: `parts`, `arrange`, and what the contents and heads say of them.

use serde_json::Value;

use super::reading::Pdf;
use super::{SECTIONS, booklet, build, page_text, picture};
use crate::naive::number;
use crate::support::{Folder, column};

fn book(keys: &str) -> Folder {
    Folder::with_recipe(&format!("title = 'T'\nseed = 1\n{keys}\n{SECTIONS}"))
}

#[test]
fn parts_are_printed_and_numbered_in_their_order() {
    let folder = book(
        "parts = ['Section: sudoku-9', 'a.md', 'HINTS', 'puzzles', 'ad.PNG', 'solutions', 'notes', 'title', 'blank']",
    );
    folder.write("a.md", "# Between\n\nWords.");
    folder.write("ad.PNG", picture(2200, 2200, [0, 0, 0, 255]));
    let (records, pdf) = (folder.build("--strict"), build(&folder));
    assert_eq!(column(&records, "kind"), ["sudoku", "calcudoku", "kakuro", "killer"]);
    assert_eq!(Vec::from_iter(records.iter().map(|record| number(&record["page"]))), [1, 4, 5, 6]);
    let starts = [
        "Sudoku 9 × 9 1 ",
        "Between Words.",
        "Hints",
        "Calcudoku 6 × 6 2 ",
        "Kakuro",
        "Killer",
        "",
        "Solutions",
        "Notes",
        "T ",
    ];
    assert!(pdf.pages() == 11 && pdf.ink()[10].is_none());
    for (start, page) in starts.iter().zip(1..) {
        assert!(pdf.text(page, page).starts_with(start), "{}", pdf.text(page, page));
    }
    let [left, _, right, _] = pdf.ink()[6].unwrap();
    assert!(right - left > 515.0, "the picture must fill the measure");
}

#[test]
fn a_fault_in_parts_is_found_by_check() {
    let cases: [(&str, &[&str]); 8] = [
        ("'contnets', 'puzzles'", &["book.toml:3:10", "did you mean `contents`"]),
        ("'section:sudoku-9'", &["no place for section 1 (calcudoku-6)", "\"puzzles\""]),
        ("'puzzles', 'section:sudoku'", &["no section has the id", "`sudoku-9`"]),
        ("'puzzles', 'solutions', 'Solutions'", &["book.toml:3:34", "listed twice"]),
        ("'puzzles', 'lesson:x-wnig'", &["did you mean `x-wing`"]),
        ("'lesson:sign', 'puzzles'", &["no puzzle of this book can need sign", "futoshiki"]),
        ("'puzzles', 'none.md'", &["book.toml:3:21", "cannot read none.md"]),
        ("'puzzles', 'none.jpg'", &["cannot read none.jpg"]),
    ];
    for (parts, phrases) in cases {
        book(&format!("parts = [{parts}]")).run("check book.toml").exits(2).says(phrases);
    }
    let unlisted = book("introduction = 'Hello'\nparts = ['puzzles', 'solutions']");
    unlisted.run("check book.toml --strict").ok().says(&["`introduction` is not printed"]);
}

#[test]
fn a_book_without_solutions_points_to_none_and_still_has_its_key() {
    let folder = book("parts = ['contents', 'puzzles']");
    let text = build(&folder).all_text();
    assert!(!text.contains("Solution") && !text.contains("p. "), "{text}");
    let key = Pdf::open(folder.path("output/book/answers.pdf"));
    for record in folder.records("output/book/puzzles.jsonl") {
        assert!(page_text(&key, &record["answer_page"]).contains(&format!("page {}", record["page"])));
    }
}

#[test]
fn a_client_may_add_pages_but_not_move_sections() {
    let folder = book("");
    folder.write("clients/note.md", "# From the Herald");
    folder.write(
        "clients/herald.toml",
        "extends = '../book.toml'\nparts = ['note.md', 'section:calcudoku-6', 'puzzles']",
    );
    folder.run("build clients/herald.toml").ok();
    assert_eq!(
        column(&folder.records("output/herald/puzzles.jsonl"), "fingerprint"),
        column(&folder.build(""), "fingerprint")
    );
    folder.edit("clients/herald.toml", "calcudoku-6", "sudoku-9");
    folder.run("check clients/herald.toml").exits(2).says(&["renumber"]);
}

const MIXED: &str = "[[section]]\nkind = 'calcudoku'\nsize = 4\ncounts = { easy = 2, medium = 2, hard = 2 }\n\
                     [[section]]\nkind = 'calcudoku'\nsize = 6\ncounts = { easy = 2, medium = 2, hard = 2 }\n\
                     [[section]]\nkind = 'sudoku'\ntitle = 'Classic'\ncounts = { easy = 2, medium = 2, hard = 2 }\n\
                     [[section]]\nkind = 'futoshiki'\ntext = 'Mind the *signs*.'\n\
                     counts = { easy = 2, medium = 2, hard = 2 }";

#[test]
fn a_rising_book_deals_the_same_puzzles_band_by_band_and_mixes_sizes_on_a_page() {
    let folder = Folder::with_recipe(&format!("seed = 1\narrange = 'Rising'\narchive = 'archive'\n{MIXED}"));
    let (records, pdf) = (folder.issue_unrepeatable(""), build(&folder));
    assert_eq!(column(&records, "difficulty"), ["easy", "medium", "hard"].map(|band| [band; 8]).concat());
    assert_eq!(column(&records, "kind"), ["calcudoku", "sudoku", "futoshiki", "calcudoku"].repeat(6));
    assert!(records.iter().zip(1..).all(|(record, place)| number(&record["number"]) == place));
    let pages = Vec::from_iter(records.chunk_by(|a, b| a["page"] == b["page"]));
    assert!(pages.len() <= 8 && pages.iter().all(|page| page.iter().any(|it| it["size"] != page[0]["size"])));
    assert_eq!(pdf.all_text().matches("Mind the signs").count(), 1);
    assert_eq!(pdf.all_text().matches("Classic · Sudoku").count(), 6);
    assert_eq!(folder.build("--strict"), records, "a published book keeps its order");

    let sorted = |records: &[Value]| std::collections::BTreeSet::from_iter(column(records, "fingerprint"));
    assert_eq!(sorted(&Folder::with_recipe(&format!("seed = 'other'\n{MIXED}")).build("")), sorted(&records));
}

#[test]
fn three_hundred_sudoku_make_a_thrifty_paperback_that_shows_where_each_band_starts() {
    let section = "[[section]]\nkind = 'sudoku'\ncounts = { kids = 100, easy = 101, medium = 99 }";
    let folder = Folder::with_recipe(&format!("title = 'Pocket'\nseed = 1\ntemplate = 'kdp-6x9'\n{section}"));
    folder.run("build book.toml").ok().never_says("Fewer");
    let (pdf, records) = (Pdf::open(folder.path("output/book/book.pdf")), folder.records("output/book/puzzles.jsonl"));
    assert!(pdf.pages() <= 200, "{}", pdf.pages());
    assert!(records.chunk_by(|a, b| a["page"] == b["page"]).all(|page| page.len() == 2));
    assert!(records.chunk_by(|a, b| a["answer_page"] == b["answer_page"]).all(|page| page.len() >= 9));
    assert_eq!(number(&records[0]["page"]), 4, "contents and rules share a page, and there is no opener");
    for (name, first, last) in [("Beginner", 1, 100), ("Easy", 101, 201), ("Medium", 202, 300)] {
        let line = format!("{name} Puzzles {first}–{last} {}", records[first - 1]["page"]);
        assert!(pdf.text(3, 3).contains(&line), "{line} in {}", pdf.text(3, 3));
    }
    let head = |index: usize| {
        let words = pdf.words(number(&records[index]["page"]) as u32).into_iter().filter(|word| word.area[3] < 62.0);
        Vec::from_iter(words.map(|word| word.text)).join(" ")
    };
    assert!(head(110).contains("Easy") && head(112).contains("Easy") && head(200).contains("Easy to Medium"));
    assert!(pdf.all_text().matches("Sudoku").count() < 90, "only the heads of right-hand pages name the kind");
}

#[test]
fn a_book_that_is_too_thin_for_its_printer_is_set_more_loosely() {
    // The fewest that made 24 pages when a 9×9 had a page to itself and every section an opener.
    for (keys, count) in [("title = 'T'", 14), ("", 14), ("title = 'T'", 30)] {
        let section = format!("[[section]]\nkind = 'sudoku'\ncounts.easy = {count}");
        let folder = Folder::with_recipe(&format!("{keys}\ntemplate = 'kdp-6x9'\n{section}"));
        folder.run("build book.toml --strict").ok().says(&["note: to reach the printer's 24 pages"]);
        assert!((24..=40).contains(&Pdf::open(folder.path("output/book/book.pdf")).pages()));
    }
}

#[test]
fn the_summary_names_a_section_that_gets_fewer_to_a_page_than_it_asks() {
    let section = |kind| format!("[[section]]\nkind = '{kind}'\nper_page = 6\ncounts.easy = 6\n");
    let folder = Folder::with_recipe(&format!(
        "template = 'kdp-6x9'\ndesign.printer.min_pages = 1\n{}{}",
        section("sudoku"),
        section("killer")
    ));
    let run = folder
        .run("build book.toml --json")
        .ok()
        .says(&["section 2 (killer-9): 2 per page, not 6"])
        .never_says("section 1");
    assert_eq!(
        run.records()[0]["fewer_per_page"],
        serde_json::json!([{ "section": "killer-9", "fewest": 2, "asked": 6 }])
    );
    let records = folder.records("output/book/puzzles.jsonl");
    assert_eq!(Vec::from_iter(records.chunk_by(|a, b| a["page"] == b["page"]).map(<[_]>::len)), [6, 2, 2, 2]);
}

#[test]
fn the_summary_speaks_of_fewer_to_a_page_only_if_the_count_is_the_users_own() {
    let run = |keys: &str| {
        let folder = Folder::with_recipe(&format!("{keys}\n[[section]]\nkind = 'sudoku'\ncounts.easy = 4"));
        folder.write("own.toml", "layout.puzzles_per_page = 4");
        folder.write("margins.toml", "margins.top = '0.7in'");
        folder.run("build book.toml --json").ok()
    };
    for keys in ["", "template = 'margins.toml'"] {
        assert_eq!(run(keys).never_says("Fewer").records()[0]["fewer_per_page"], serde_json::json!([]));
    }
    for keys in ["design.layout.puzzles_per_page = 4", "template = 'own.toml'"] {
        run(keys).says(&["2 per page, not 4"]);
    }
}

#[test]
fn a_book_with_no_title_has_no_title_page() {
    assert!(build(&booklet("title = ''")).text(1, 1).starts_with("Contents"));
    assert!(build(&booklet("title = ''\nauthor = 'The Editors'")).text(1, 1).starts_with("The Editors"));
}

#[test]
fn children_get_their_own_words_and_an_example_of_their_own_size_unless_the_user_has_reworded_them() {
    let rules = |keys: &str| {
        let section = "[[section]]\nkind = 'calcudoku'\nsize = 5\ncounts.easy = 1";
        build(&Folder::with_recipe(&format!("template = 'classroom'\n{keys}\n{section}"))).all_text()
    };
    let text = rules("");
    assert!(
        text.contains("the numbers 1 to 5") && text.contains("Example with 1–5") && !text.contains("digit"),
        "{text}"
    );
    assert!(rules("words.rules-repeats = 'Ours.'").contains("Ours."));
}
