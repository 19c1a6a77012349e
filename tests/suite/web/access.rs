//! Screen readers, dark screens and printouts.

use super::{book, open, text};
use crate::browser::Browser;
use crate::print::reading::Pdf;
use crate::support::project;

/// A browser whose pages have axe-core, which scripts/install-tools.sh installs.
pub fn auditor() -> Browser {
    let (mut browser, axe) = (Browser::phone(), project("target/tools/axe-core/node_modules/axe-core/axe.min.js"));
    browser.prepare(&std::fs::read_to_string(axe).expect("axe-core is not installed; run `make test`"));
    browser
}

#[track_caller]
pub fn audit(browser: &mut Browser) {
    for scheme in ["light", "dark"] {
        browser.set_scheme(scheme);
        let faults = "(await axe.run({ preload: false })).violations.map((it) => [it.id, it.nodes[0].html])";
        assert_eq!(browser.eval(faults).to_string(), "[]", "{scheme}");
    }
}

#[test]
fn axe_finds_no_fault_in_any_way_to_mark_whatever_the_books_colour() {
    let (folder, _) = book(&[
        ("killer", "size = 4, counts.easy = 1, text = 'Write to <https://example.com>.'"),
        ("star-battle", "size = 6, counts.easy = 1"),
        ("bridges", "size = 7, counts.easy = 1"),
        ("word-search", "lists = 'list.txt'"),
    ]);
    let mut browser = auditor();
    for (number, colour) in (1..).zip(["#00ff00", "#ff0000", "#0000ff", "#ffff00"]) {
        folder.edit("book.toml", "[web]", &format!("design.colors.accent = '{colour}'\n[web]"));
        folder.build("");
        folder.edit("book.toml", "design.colors", "# ");
        open(&mut browser, &folder, &format!("{number}.html"));
        for button in ["#board", "#hint", "#more", "[value=reveal-all]"] {
            browser.tap(button);
            audit(&mut browser);
        }
    }
    browser.open(&folder.path("output/book/web/index.html"));
    audit(&mut browser);
    // The audit can fail.
    browser.eval("document.body.append(document.createElement('button'))");
    assert_eq!(browser.eval("(await axe.run({ preload: false })).violations[0].id"), "button-name");
}

#[test]
fn a_screen_reader_hears_each_cells_clues_and_marks_in_the_books_language() {
    let (folder, _) = book(&[("kakuro", "size = 5, counts.easy = 1")]);
    folder.edit("book.toml", "[web]", "language = 'de'\n[web]");
    let (record, mut browser) = (folder.build("").remove(0), Browser::start(1000, 700));
    open(&mut browser, &folder, "1.html");
    assert_eq!(browser.eval("document.documentElement.lang"), "de");
    let row = &record["solution"][1].as_array().unwrap();
    let start = row.iter().position(|digit| digit.as_u64() > Some(0)).unwrap();
    let sum: u64 = row[start..].iter().map_while(|digit| digit.as_u64().filter(|&it| it > 0)).sum();
    ["Tab", "Tab", "Tab", "ArrowDown"].into_iter().for_each(|key| browser.press(key));
    (1..start).for_each(|_| browser.press("ArrowRight"));
    assert!(text(&mut browser, "#voice").starts_with(&format!("Zeile 2; Spalte {start}; Block; {sum} waagerecht")));
    ["ArrowRight", "7"].into_iter().for_each(|key| browser.press(key));
    assert_eq!(text(&mut browser, "#voice"), format!("7; Zeile 2; Spalte {}", start + 1));
}

#[test]
fn a_printout_is_one_light_page_with_the_rules_and_the_list_but_no_button() {
    let ((folder, _), mut browser) = (book(&[("word-search", "lists = 'list.txt'")]), Browser::phone());
    browser.set_scheme("dark");
    open(&mut browser, &folder, "1.html");
    browser.tap("#hint");
    browser.print(&folder.path("page.pdf"));
    let (pdf, pages) = (Pdf::open(folder.path("page.pdf")), lopdf::Document::load(folder.path("page.pdf")).unwrap());
    let words = pdf.all_text();
    assert!(pages.get_pages().len() == 1 && ["No. 1", "banana", "How to play"].iter().all(|it| words.contains(it)));
    assert!(["Undo", "Controls", "starts at"].iter().all(|it| !words.contains(it)), "{words}");
}
