//! Word searches as they are printed, read back from the PDF.

use std::collections::BTreeSet;

use serde_json::Value;

use super::search::{Cell, ends, grid};
use super::{book, words};
use crate::naive::number;
use crate::presets::lists::example_lists;
use crate::print::page_text;
use crate::print::reading::{Pdf, Word};
use crate::support::{Folder, last_statistics};

fn middle(word: &Word) -> [f32; 2] {
    [0, 1].map(|at| word.area[at].midpoint(word.area[at + 2]))
}

/// The letters of a page, each with its middle, in rows from the top.
fn letters(pdf: &Pdf, page: u32) -> Vec<Vec<(char, [f32; 2])>> {
    let is_letter = |word: &Word| word.text.chars().count() == 1 && word.text.chars().all(char::is_uppercase);
    let letters = pdf.words(page).into_iter().filter(is_letter);
    let mut letters = Vec::from_iter(letters.map(|word| (word.text.chars().next().unwrap(), middle(&word))));
    letters.sort_by_key(|(_, [x, y])| [y.round() as i32, *x as i32]);
    letters.chunk_by(|a, b| (a.1[1] - b.1[1]).abs() < 1.0).map(<[_]>::to_vec).collect()
}

/// The rows of a page that are a record's grid. No page here has two grids side by side.
#[track_caller]
fn find_grid(pdf: &Pdf, page: u32, record: &Value) -> Vec<Vec<(char, [f32; 2])>> {
    let (rows, wanted) = (letters(pdf, page), grid(record));
    let is_it = |rows: &&[Vec<(char, _)>]| rows.iter().zip(&wanted).all(|(row, it)| row.iter().map(|it| &it.0).eq(it));
    rows.windows(wanted.len()).find(is_it).unwrap_or_else(|| panic!("page {page} lacks {record}")).to_vec()
}

/// The centres of the two round ends of each stroked figure that is made of four curves and a line.
fn rings(pdf: &Pdf, page: u32) -> Vec<[[f32; 2]; 2]> {
    let (mut rings, mut figures) = (Vec::new(), Vec::<Vec<[f32; 2]>>::new());
    for operation in pdf.operations(page) {
        let numbers = Vec::from_iter(operation.operands.iter().filter_map(|operand| operand.as_float().ok()));
        let point = || [numbers[numbers.len() - 2], pdf.size()[1] - numbers[numbers.len() - 1]];
        match &*operation.operator {
            "m" => figures.push(vec![point()]),
            "l" | "c" => figures.last_mut().unwrap().push(point()),
            "S" => rings.extend(figures.drain(..).filter(|points| points.len() == 6).map(|points| {
                [(0, 2), (3, 5)].map(|(first, last)| [0, 1].map(|at| points[first][at].midpoint(points[last][at])))
            })),
            "f" => figures.clear(),
            _ => {}
        }
    }
    rings
}

#[test]
fn the_example_is_large_print_and_has_the_grids_lists_and_rings_of_its_records() {
    let folder = Folder::new();
    folder.run("init book.toml --from word-search --seed 1").ok();
    let (records, pdf) = (folder.build("--strict"), Pdf::open(folder.path("output/book/book.pdf")));
    pdf.assert_sound();
    assert!(records.len() == 40 && pdf.least("Tf") >= 16.0 && folder.path("output/book/cover.pdf").exists());
    for record in &records {
        let [page, key] = ["page", "answer_page"].map(|field| number(&record[field]) as u32);
        find_grid(&pdf, page, record);
        let (text, list, title) = (pdf.text(page, page), words(record, "text"), record["title"].as_str().unwrap());
        assert!(text.contains(title) && text.contains(&list.join(" ")) && pdf.text(key, key).contains(title), "{text}");
        assert!(list.is_sorted_by_key(|word| word.to_lowercase().replace(' ', "")) && rings(&pdf, page).is_empty());

        let cells = find_grid(&pdf, key, record);
        let reach = 0.25 * (cells[0][1].1[0] - cells[0][0].1[0]);
        let cell_at = |[x, y]: [f32; 2]| -> Option<Cell> {
            let row = cells.iter().position(|row| (row[0].1[1] - y).abs() < reach)?;
            Some([row as i64, cells[row].iter().position(|(_, middle)| (middle[0] - x).abs() < reach)? as i64])
        };
        let ringed = rings(&pdf, key).into_iter().filter_map(|[a, b]| Some(BTreeSet::from([cell_at(a)?, cell_at(b)?])));
        let wanted = record["words"].as_array().unwrap().iter().map(|word| BTreeSet::from(ends(word)));
        assert_eq!(BTreeSet::from_iter(ringed), BTreeSet::from_iter(wanted), "page {key}");
    }
}

#[test]
fn a_hint_gives_a_first_cell_and_the_rules_say_only_what_holds() {
    let folder = book("hints = true", "difficulty = 'kids'");
    let (records, pdf) = (folder.build("--strict"), Pdf::open(folder.path("output/book/book.pdf")));
    let text = pdf.all_text();
    for record in &records {
        let hint = |word: &&Value| {
            let [row, col] = ends(word)[0].map(|at| at + 1);
            text.contains(&format!("“{}” starts at r{row}c{col}.", word["text"].as_str().unwrap()))
        };
        assert_eq!(record["words"].as_array().unwrap().iter().filter(hint).count(), 2, "{text}");
    }
    assert!(text.contains("The words run across and down.") && text.contains("moon, sky, star, sun"), "{text}");
    assert!(["diagonal", "backward", "crux", "longer one"].iter().all(|word| !text.contains(word)), "{text}");
    folder.edit("themes.txt", "cat\n", "cat\ngod\ngold\n");
    folder.build("");
    let text = Pdf::open(folder.path("output/book/book.pdf")).all_text();
    assert!(
        ["a ring may read both ways", "spelled backward", "longer one"].iter().all(|it| text.contains(it)),
        "{text}"
    );
}

#[test]
fn a_users_text_stays_text_and_a_long_title_wraps_in_a_mixed_book_and_its_assets() {
    let title =
        "=SUM(A1) <script>& all the other things that a reader may find in a very long title indeed, or near one";
    let keys = "arrange = 'rising'\ntemplate = 'a5'\nassets.width = '3in'";
    let folder = book(keys, "difficulty = 'easy'\n[[section]]\nkind = 'sudoku'\nsize = 6\ncounts.kids = 2");
    folder.edit("themes.txt", "Trees", title);
    let (records, pdf) = (folder.build("--strict"), Pdf::open(folder.path("output/book/book.pdf")));
    let last = &records[5];
    assert!(page_text(&pdf, &last["page"]).contains(title));
    assert_eq!(last_statistics(&folder)["theme"], format!("'{title}"));
    assert!(!folder.read("output/book/proof.html").contains("<script>&"));
    let asset = Pdf::open(folder.path("output/book/assets/006-word-search.pdf"));
    find_grid(&asset, 1, last);
    assert!(asset.size()[0] == 216.0 && asset.all_text().ends_with(&words(last, "text").join(" ")));
    assert_eq!(rings(&Pdf::open(folder.path("output/book/assets/006-word-search-solution.pdf")), 1).len(), 6);
}

#[test]
fn the_key_of_a_class_with_one_puzzle_each_fills_its_rows() {
    let folder = book("template = 'classroom'\ncopies = 12\nparts = ['puzzles']", "counts.kids = 1");
    let (records, key) = (folder.build("--strict"), Pdf::open(folder.path("output/book/answers.pdf")));
    assert_eq!((key.pages(), rings(&key, 1).len()), (1, 12 * words(&records[0], "text").len()));
    assert!((1..=12).all(|copy| key.all_text().contains(&format!("Sheet {copy} "))), "{}", key.all_text());
}

#[test]
fn a_panel_has_todays_list_and_yesterdays_rings() {
    let folder = book("template = 'newspaper'\n[calendar]\nstart = 2027-01-04\ndays = 2", "difficulty = 'medium'");
    let records = folder.build("--strict");
    let panel = Pdf::open(folder.path("output/book/assets/2027-01-05-panel.pdf"));
    find_grid(&panel, 1, &records[1]);
    let text = panel.all_text();
    assert!(text.contains("Fruit") && text.contains(&words(&records[1], "text").join(" ")), "{text}");
    assert_eq!(rings(&panel, 1).len(), words(&records[0], "text").len());
}

#[test]
fn large_print_holds_the_largest_list_of_the_hard_band() {
    let (folder, all) =
        (book("template = 'large-print'\ndesign.printer.min_pages = 1", "difficulty = 'hard'"), example_lists());
    let long = all.lines().filter(|word| (7..=10).contains(&word.len()) && word.chars().all(char::is_lowercase));
    folder.write("themes.txt", format!("Long Words\n{}", Vec::from_iter(long.take(30)).join("\n")));
    let (record, pdf) = (&folder.build("--strict")[0], Pdf::open(folder.path("output/book/book.pdf")));
    assert!(record["rows"] == 20 && pdf.least("Tf") >= 16.0);
    assert!(page_text(&pdf, &record["page"]).contains(&words(record, "text").join(" ")));
}

#[test]
fn a_puzzle_that_the_page_cannot_hold_is_refused_by_its_title() {
    let folder = book("template = 'large-print'", "size = 25");
    folder.write("themes.txt", example_lists());
    folder
        .run("check book.toml")
        .exits(1)
        .says(&["25×25 word-search \"In the Garden\" does not fit", "a smaller `size`"]);
}
