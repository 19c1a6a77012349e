//! The tablet edition: each link is followed, and judged by the words under it and on the page where it lands.

use std::collections::BTreeSet;

use serde_json::Value;

use super::reading::{Area, Pdf};
use super::{booklet, build, every_kind};
use crate::naive::number;
use crate::support::Folder;

const TABLET: &str = "template = 'tablet'";
/// 9 mm, in points.
const FINGER: f32 = 25.5;

/// A link, with the words that it covers.
#[derive(Debug)]
struct Button {
    label: String,
    area: Area,
    page: u32,
}

fn buttons(pdf: &Pdf, page: u32) -> Vec<Button> {
    let words = pdf.words(page);
    let buttons = pdf.links(page).into_iter().map(|link| {
        let area @ [left, top, right, bottom] = link.area;
        assert!(right - left >= FINGER && bottom - top >= FINGER, "page {page}: {link:?}");
        let mut own = Vec::from_iter(words.iter().filter(|word| {
            let [x, y] = [0, 1].map(|at| word.area[at].midpoint(word.area[at + 2]));
            (left..right).contains(&x) && (top..bottom).contains(&y)
        }));
        own.sort_by(|a, b| a.area[0].total_cmp(&b.area[0]));
        let label = Vec::from_iter(own.iter().map(|word| word.text.as_str())).join(" ");
        Button { label, area, page: link.page.unwrap() }
    });
    buttons.collect()
}

fn labels(pdf: &Pdf, page: u32) -> Vec<String> {
    Vec::from_iter(BTreeSet::from_iter(buttons(pdf, page).into_iter().map(|button| button.label)))
}

/// Follows every link of a book that has contents, hints and solutions.
fn assert_linked(pdf: &Pdf, records: &[Value]) {
    let all = Vec::from_iter((1..=pdf.pages()).map(|page| (pdf.text(page, page), buttons(pdf, page))));
    let (text, on) = (|page: u32| &all[page as usize - 1].0, |page: u32| &all[page as usize - 1].1);
    let mut judged = 0;
    let pages = BTreeSet::from_iter(records.iter().map(|record| number(&record["page"]) as u32));
    assert_eq!(pages.len(), records.len(), "each puzzle has its own page");
    let contents = on(pages.first().copied().unwrap()).iter().find(|it| it.label == "Contents").unwrap().page;
    assert!(text(contents).starts_with("Contents"), "{}", text(contents));
    for record in records {
        let (page, own) = (number(&record["page"]) as u32, record["number"].to_string());
        assert!(text(page).split(' ').any(|word| word == own));
        assert!(on(page).len() == 3 && on(page).iter().all(|button| button.area[3] < 50.0));
        for (label, heading) in [("Hint", "Hints"), ("Solution", "Solutions")] {
            let target = on(page).iter().find(|button| button.label == label).unwrap().page;
            assert!(text(target).starts_with(heading), "{}", text(target));
            assert!(label == "Hint" || target as usize == number(&record["answer_page"]));
            let back = Vec::from_iter(on(target).iter().filter(|button| button.page == page));
            assert!(back.len() == 1 && back[0].label.split(' ').next() == Some(&own), "{back:?}");
            judged += 2;
        }
        if record["copy"].is_null() {
            let mut index = (contents..*pages.first().unwrap()).flat_map(on);
            assert!(index.any(|button| button.page == page && button.label == own), "no way to {own}");
            judged += 1;
        }
    }
    for button in all.iter().flat_map(|(_, buttons)| buttons) {
        if button.label == "Contents" {
            assert_eq!(button.page, contents);
            judged += 1;
        } else if button.area[2] - button.area[0] > 300.0 && button.label.starts_with(char::is_alphabetic) {
            // A line of the contents starts with a title, and ends with its page.
            assert!(button.label.ends_with(&format!(" {}", button.page)), "{button:?}");
            assert!(text(button.page).contains(button.label.split(' ').next().unwrap()), "{button:?}");
            judged += 1;
        }
    }
    assert_eq!(judged, all.iter().map(|(_, buttons)| buttons.len()).sum::<usize>());
    assert!(pdf.ink().iter().all(Option::is_some), "a page is blank");
}

#[test]
fn each_link_lands_on_the_right_page() {
    let folder = every_kind(TABLET);
    let records = folder.build("--strict");
    let pdf = Pdf::open(folder.path("output/book/book.pdf"));
    assert_eq!(pdf.size().map(|side| (side / 7.2 * 25.4).round()), [1575.0, 2100.0]);
    assert_linked(&pdf, &records);
    pdf.assert_sound();

    let answers = Pdf::open(folder.path("output/book/answers.pdf"));
    assert!(answers.pages() == 16 && answers.links(1).is_empty() && !answers.all_text().contains("Contents"));
}

#[test]
fn what_a_recipe_asks_for_paper_leaves_no_blank_or_shared_page() {
    let keys = "parts = ['title', 'blank', 'contents', 'puzzles', 'blank', 'solutions', 'hints']\n\
                design.layout = { openers = true, separate_key = true, puzzles_per_page = 4, answers_per_page = 6 }\n\
                [[section]]\nkind = 'sudoku'\nsize = 4\nper_page = 6\ncounts = { kids = 20 }";
    let folder = booklet(keys);
    folder.run("build book.toml --template tablet --strict --out output/book").ok().says(&["a page to itself"]);
    assert_linked(&Pdf::open(folder.path("output/book/book.pdf")), &folder.records("output/book/puzzles.jsonl"));
}

#[test]
fn numbers_that_repeat_lead_to_their_own_puzzles() {
    let section = |kind| format!("[[section]]\nkind = '{kind}'\nsize = 4\ndifficulty = 'easy'\n");
    let calendar = format!("[calendar]\nstart = 2027-01-04\ndays = 3\n{}{}", section("sudoku"), section("calcudoku"));
    let paper = Folder::with_recipe(&format!("seed = 1\n{TABLET}\n{calendar}"));
    for folder in [paper, booklet(&format!("{TABLET}\ncopies = 3"))] {
        let records = folder.build("");
        assert_linked(&Pdf::open(folder.path("output/book/book.pdf")), &records);
    }
}

#[test]
fn no_button_leads_to_what_the_book_lacks() {
    let cases: [(&str, &[&str]); 4] = [
        ("hints = false", &["Contents", "Solution"]),
        ("design.layout.contents = false", &["Hint", "Solution"]),
        ("parts = ['puzzles']", &[]),
        ("design.layout.links = false", &[]),
    ];
    for (keys, expected) in cases {
        let folder = booklet(&format!("{TABLET}\n{keys}"));
        folder.run("build book.toml").ok().never_says("`hints` is not printed");
        let page = number(&folder.records("output/book/puzzles.jsonl")[0]["page"]) as u32;
        let pdf = Pdf::open(folder.path("output/book/book.pdf"));
        assert_eq!(labels(&pdf, page), expected, "{keys}");
        let words = pdf.words(page).into_iter().filter(|word| word.area[1] < 50.0);
        assert_eq!(words.filter(|it| ["Contents", "Hint", "Solution"].contains(&&*it.text)).count(), expected.len());
    }
}

#[test]
fn a_grid_fills_the_width_unless_its_cells_would_be_huge() {
    for (size, millimetres) in [(9, 143.5), (4, 116.0)] {
        let section = format!("[[section]]\nkind = 'sudoku'\nsize = {size}\ncounts = {{ easy = 1 }}");
        let pdf = build(&Folder::with_recipe(&format!("seed = 1\n{TABLET}\nparts = ['puzzles']\n{section}")));
        let borders = pdf.strokes(1).into_iter().filter(|stroke| stroke.closed);
        let width = borders.map(|it| (it.points[0][0] - it.points[2][0]).abs() + it.width).fold(0.0, f32::max);
        assert!((width / 72.0 * 25.4 - millimetres).abs() < 0.2, "{width}");
    }
}
