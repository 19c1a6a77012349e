//! Newspaper assets, and the reference images that guard the drawing of each kind.

use std::fs;
use std::process::Command;

use super::build;
use super::reading::{Pdf, difference, grey, tool};
use crate::support::{Folder, project};

const KINDS: [&str; 4] = ["calcudoku", "kakuro", "killer", "sudoku"];

/// Builds the fixed puzzles of `references/` as assets. A section each keeps them in the order of `KINDS`.
fn references(keys: &str) -> Folder {
    let sections = KINDS.map(|kind| format!("[[section]]\nid = '{kind}'\nfile = '{kind}.jsonl'\n")).concat();
    let folder = Folder::with_recipe(&format!("title = 'T'\nseed = 1\n{keys}\n{sections}"));
    let puzzles = fs::read_to_string(project("tests/suite/print/references/puzzles.jsonl")).unwrap();
    KINDS.iter().zip(puzzles.lines()).for_each(|(kind, line)| folder.write(&format!("{kind}.jsonl"), line));
    build(&folder);
    folder
}

/// The name of each puzzle and solution, and its path without the extension.
fn stems() -> impl Iterator<Item = (String, String)> {
    let names = KINDS
        .iter()
        .zip(1..)
        .flat_map(|(kind, number)| ["", "-solution"].map(|suffix| (format!("{kind}{suffix}"), number)));
    names.map(|(name, number)| (name.clone(), format!("output/book/assets/00{number}-{name}")))
}

/// After a change that is meant, `BOOKGEN_BLESS=1 cargo test reference` writes the images anew.
#[test]
fn each_kind_is_drawn_as_in_its_reference_image() {
    let folder = references("[assets]\nwidth = '2.5in'\ndpi = 144");
    for (name, stem) in stems() {
        let drawn = grey(&fs::read(folder.path(&format!("{stem}.png"))).unwrap());
        let reference = project(&format!("tests/suite/print/references/{name}.png"));
        if std::env::var_os("BOOKGEN_BLESS").is_some() {
            drawn.save(&reference).unwrap();
        }
        assert!(difference(&drawn, &grey(&fs::read(reference).unwrap()), 2) < 8.0, "{name}");
    }
}

#[test]
fn pdf_svg_and_png_have_the_asked_width_and_look_the_same() {
    let folder = references("template = 'newspaper'\n[assets]\nwidth = '46.6mm'");
    for (_, stem) in stems() {
        let pdf = Pdf::open(folder.path(&format!("{stem}.pdf")));
        pdf.assert_sound();
        assert!((pdf.size()[0] - 46.6 / 25.4 * 72.0).abs() < 0.001);
        assert!(pdf.is_grey() && pdf.least("w") >= 1.0 && pdf.least("Tf") >= 6.0);
        assert!(!folder.read(&format!("{stem}.svg")).contains("<text"));
        let svg = tool(
            Command::new("rsvg-convert")
                .args(["-b", "white", "-d", "300", "-p", "300"])
                .arg(folder.path(&format!("{stem}.svg"))),
        );
        let (rendered, png) = (pdf.render(300), grey(&fs::read(folder.path(&format!("{stem}.png"))).unwrap()));
        assert_eq!(png.width(), 550);
        assert!(png[(0, 0)].0 == [0] && png[(549, png.height() - 1)].0 == [0], "{stem} is not cropped to its ink");
        let (svg, png) = (difference(&rendered, &grey(&svg), 16), difference(&rendered, &png, 16));
        assert!(svg < 25.0 && png < 40.0, "{stem}: {svg} and {png}");
    }
}

#[test]
fn a_panel_has_the_days_puzzle_its_rules_and_the_solution_before() {
    let recipe = "title = 'T'\nseed = 1\ntemplate = 'newspaper'\narchive = 'archive'\n\
                  [calendar]\nstart = 2027-01-04\ndays = 2\n\
                  [[section]]\nkind = 'sudoku'\nsize = 9\nid = 's'\n\
                  week = { mon = 'easy', tue = 'medium', wed = 'hard' }";
    let folder = Folder::with_recipe(recipe);
    build(&folder);
    let digits =
        |name: &str| Pdf::open(folder.path(&format!("output/book/assets/{name}.pdf"))).all_text().replace(' ', "");
    let (monday, tuesday) = (digits("2027-01-04-s-solution"), digits("2027-01-05-s"));
    assert_eq!(monday.len(), 81);
    let mut table = csv::Reader::from_path(folder.path("output/book/merge.csv")).unwrap();
    let header = table.headers().unwrap().clone();
    let rows: Vec<_> = table.records().map(Result::unwrap).collect();
    assert_eq!((rows.len(), &rows[1][0], &rows[1][3], &rows[1][6]), (2, "2027-01-05", "2", "Medium"));
    for (name, field) in header.iter().zip(&rows[1]) {
        assert_eq!(name.starts_with('@'), folder.path(&format!("output/book/{field}")).is_file(), "{name}");
    }

    folder.issue("--days 1");
    folder.run("build book.toml --start 2027-01-05 --days 1").ok();
    let panel = digits("2027-01-05-panel");
    assert!([&monday, &tuesday, "SudokuNo.2Medium", "Put1to9once"].iter().all(|text| panel.contains(text)), "{panel}");
    assert_eq!(Pdf::open(folder.path("output/book/assets/2027-01-05-panel.pdf")).size()[0], 240.0);
}

/// A dependency's version or features can change the bytes and nothing else. Within a release they must not.
#[test]
fn the_bytes_of_each_format_are_pinned() {
    let folder = references("[assets]");
    let hashes = folder.snapshot("output/book/assets");
    let pinned = ["pdf", "svg", "png"].map(|format| &hashes[&format!("003-killer.{format}")][..16]);
    assert_eq!(pinned, ["2b6f9bd02ebc800b", "cd018cab3897b2f3", "fdbd696cee8a11d1"]);
}
