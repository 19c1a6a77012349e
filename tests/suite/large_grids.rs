//! Samurai, and Sudoku above 9×9: how their grids hang together, how they are typed, and how they print.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::naive::{corners, digits};
use crate::presets::digits::PRESETS;
use crate::print::reading::Pdf;
use crate::sat;
use crate::support::{Folder, column, pipe};

#[test]
fn from_medium_up_no_grid_of_a_samurai_can_be_finished_alone() {
    for record in (2..5).flat_map(|band| &PRESETS[&("samurai", 21, band)]) {
        let givens = digits(&record["givens"]);
        for &(top, left) in corners(record) {
            let own = Vec::from_iter(givens[top..top + 9].iter().map(|row| &row[left..left + 9]));
            assert_eq!(sat::solutions(&json!({"kind": "sudoku", "size": 9, "givens": own}), 2).len(), 2, "{record}");
        }
    }
}

/// Rows of cells, each spelt by `cell` from its digit and whether it lies in a grid.
fn typed(record: &Value, between: &str, cell: impl Fn(usize, bool) -> String) -> String {
    let rows = digits(&record["givens"]).into_iter().zip(digits(&record["solution"]));
    let row = |(givens, solved): (Vec<usize>, Vec<usize>)| {
        Vec::from_iter(givens.into_iter().zip(solved).map(|(given, digit)| cell(given, digit != 0))).join(between)
            + "\n"
    };
    rows.map(row).collect()
}

fn letter(digit: usize) -> String {
    ".123456789ABCDEFG"[digit..=digit].into()
}

#[test]
fn a_large_grid_is_read_however_its_rows_are_typed() {
    for record in [("sudoku", 12), ("sudoku", 16), ("samurai", 21)].map(|(kind, size)| &PRESETS[&(kind, size, 3)][0]) {
        let rows = typed(record, "", |digit, _| letter(digit));
        let (top, bottom) = rows.split_at(3 * rows.find('\n').unwrap() + 3);
        for text in [
            format!("Sunday's giant\n{rows}"),
            format!("Challenge 12\n{rows}"),
            format!("Challenge No 1234\n{rows}"),
            format!("{top}-----+-----\n\n{bottom}").to_lowercase(),
            rows.replace('\n', "").replace('.', "0") + "\n",
            typed(record, " ", |digit, _| digit.to_string()),
            typed(record, "", |digit, _| ".ABCDEFGHIJKLMNOP"[digit..=digit].into()),
            typed(record, " ", |digit, _| digit.to_string()).replace('\n', " ") + "\n",
            typed(record, ";", |digit, _| if digit == 0 { String::new() } else { digit.to_string() }),
            typed(record, " ", |digit, is_white| if is_white { letter(digit) } else { " ".into() }),
        ] {
            let read = bookgen::read_puzzles(&text.repeat(2)).unwrap_or_else(|error| panic!("{error}\n{text}"));
            assert_eq!(read, bookgen::read_puzzles(&format!("{record}\n{record}")).unwrap(), "{text}");
        }
    }
}

#[test]
fn a_spreadsheets_empty_row_is_a_row_without_givens_or_else_a_space() {
    let in_sheet =
        |record: &Value| typed(record, ";", |digit, _| if digit == 0 { String::new() } else { digit.to_string() });
    for (kind, size) in [("sudoku", 12), ("samurai", 21)] {
        let mut record = PRESETS[&(kind, size, 1)][0].clone();
        let whole = in_sheet(&record);
        let spaced = whole.replacen('\n', &format!("\n{}\n", ";".repeat(size - 1)), 1);
        assert_eq!(bookgen::read_puzzles(&spaced).unwrap(), bookgen::read_puzzles(&whole).unwrap());
        record["givens"][size / 2] = vec![0; size].into();
        let expected = json!({"kind": kind, "size": size, "givens": record["givens"]}).to_string();
        assert_eq!(bookgen::read_puzzles(&in_sheet(&record)).unwrap(), bookgen::read_puzzles(&expected).unwrap());
    }
}

#[test]
fn sixteen_small_sudokus_are_no_large_one() {
    assert_eq!(bookgen::read_puzzles(&"2.43...21...42.1\n".repeat(16)).unwrap().len(), 16);
    let large = typed(&PRESETS[&("sudoku", 16, 1)][0], "", |digit, _| letter(digit));
    assert_eq!(bookgen::read_puzzles(&("2.43...21...42.1\n".repeat(3) + &large)).unwrap().len(), 4);
}

#[test]
fn a_damaged_large_grid_gets_its_line_and_the_cause() {
    let record = &PRESETS[&("sudoku", 16, 1)][0];
    let rows = typed(record, "", |digit, _| letter(digit));
    let line = rows.replace('\n', "");
    for (text, place, cause) in [
        (rows[..17 * 15].to_owned(), 1, "has 15 rows, not 16"),
        (format!("{}{}", &rows[..17 * 6], &rows[17 * 6 + 1..]), 7, "it has 15 cells, not 16"),
        (line[1..].to_owned(), 1, "has 255 cells"),
        (format!("H{}", &line[1..]), 1, "the 17 at r1c1 is too large"),
        (format!("?{}", &line[1..]), 1, "`?` is not a Sudoku cell"),
        (format!("0G{}", &line[2..]), 1, "0 may be a digit"),
    ] {
        pipe("solve -", &text).exits(2).says(&[&format!("standard input:{place}:"), cause]);
    }
    let mut samurai = PRESETS[&("samurai", 21, 1)][0].clone();
    samurai["givens"][0][10] = json!(4);
    pipe("solve -", &samurai.to_string()).exits(2).says(&["the 4 at r1c11 lies outside the grids"]);
}

#[test]
fn a_grid_that_cannot_fit_is_refused_with_a_remedy_that_works() {
    for (section, remedy) in [
        ("kind = 'samurai'", "from 57mm"),
        ("kind = 'sudoku'\nsize = 16", "`symbols = \"123456789ABCDEFG\"`"),
        ("kind = 'futoshiki'\nsize = 9", "`size = 7`"),
    ] {
        let recipe = format!(
            "title = 'T'\ntemplate = 'newspaper'\nassets.width = '46.6mm'\n[[section]]\n{section}\ncounts.easy = 1"
        );
        let folder = Folder::with_recipe(&recipe);
        let refusal = folder.run("check book.toml").exits(1).says(&["does not fit", remedy]).stderr;
        let least: u32 = refusal.rsplit("from ").next().unwrap().trim().trim_end_matches("mm").parse().unwrap();
        folder.edit("book.toml", "46.6mm", &format!("{}mm", least - 1));
        folder.run("check book.toml").exits(1);
        folder.write("book.toml", recipe.replace("46.6mm", &format!("{least}mm")));
        folder.build("--strict");
    }
}

#[test]
fn a_samurais_hint_counts_within_the_grid_that_it_names() {
    let folder = Folder::with_recipe("title = 'T'\nhints = true\n[[section]]\nkind = 'samurai'\ncounts.easy = 4");
    let (records, text) = (folder.build("--strict"), Pdf::open(folder.path("output/book/book.pdf")).all_text());
    let hints = Vec::from_iter(text.split("Start with ").skip(1));
    assert_eq!(hints.len(), records.len(), "{text}");
    for (record, hint) in records.iter().zip(hints) {
        let names = ["top left", "top right", "middle", "bottom left", "bottom right"];
        let grid = names.iter().position(|name| hint.contains(&format!(" of the {name} grid"))).unwrap();
        let ["the", digit, "in", "box", number, ..] = Vec::from_iter(hint.split(' '))[..] else { panic!("{hint}") };
        let ((top, left), at) = (corners(record)[grid], number.parse::<usize>().unwrap() - 1);
        let named = format!("In the {} grid, box {number} has one place left for {digit}", names[grid]);
        let steps = pipe("explain - --format jsonl", &record.to_string()).ok().records();
        let step = steps.iter().find(|step| step["text"].as_str().unwrap().starts_with(&named)).expect(hint);
        let [row, col] = [0, 1].map(|axis| step["placed"][0]["cell"][axis].as_u64().unwrap() as usize);
        assert_eq!((step["round"].as_u64(), (row - top) / 3 * 3 + (col - left) / 3), (Some(1), at), "{hint}");
    }
}

#[test]
fn the_variety_book_has_every_kind_with_its_rules_and_an_example_in_every_language() {
    for language in ["en", "de", "fr", "es"] {
        let folder = Folder::new();
        folder.run("init book.toml --from variety --seed 1").ok();
        let smaller = folder.read("book.toml").replace("medium = ", "medium = 0 } # ");
        folder.write("book.toml", format!("language = '{language}'\n{smaller}"));
        assert_eq!(BTreeSet::from_iter(column(&folder.build("--strict"), "kind")).len(), 16);
        let text = Pdf::open(folder.path("output/book/book.pdf")).all_text();
        let words = crate::support::words(language);
        let opening = |key: &str| words[key].split('{').next().unwrap().replace('\u{a0}', " ");
        for key in ["rules-signs", "rules-suguru", "rules-touching", "rules-samurai", "rules-shared-boxes"] {
            assert!(text.contains(&opening(key)), "{language}: {key}");
        }
        // A word search's example has its words for a caption.
        assert_eq!(text.matches(&opening("example")).count(), 15, "{language}");
        assert!(!text.contains("grid-") && !text.contains('{'), "{language}");
    }
}
