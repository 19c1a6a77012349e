//! Newspaper assets, and the reference images that guard the drawing of each kind.

use std::fs;
use std::process::Command;

use super::build;
use super::reading::{Pdf, difference, grey, tool};
use crate::support::{Folder, project};

/// Builds the fixed puzzles of `references/`, one of each kind, as assets.
fn references(keys: &str) -> (Folder, Vec<String>) {
    let folder = Folder::with_recipe(&format!(
        "title = 'T'\nseed = 1\n{keys}\n[[section]]\nid = 'grid'\nfile = 'puzzles.jsonl'"
    ));
    folder.write(
        "puzzles.jsonl",
        fs::read(project("tests/suite/print/references/puzzles.jsonl")).unwrap(),
    );
    build(&folder);
    let kinds = crate::support::column(&folder.records("output/book/puzzles.jsonl"), "kind");
    assert_eq!(kinds.len(), 4);
    (folder, kinds)
}

/// After a change that is meant, `BOOKGEN_BLESS=1 cargo test reference` writes the images anew.
#[test]
fn each_kind_is_drawn_as_in_its_reference_image() {
    let (folder, kinds) = references("[assets]\nwidth = '2.5in'\ndpi = 144");
    for (at, kind) in kinds.iter().enumerate() {
        for suffix in ["", "-solution"] {
            let drawn = grey(
                &fs::read(
                    folder.path(&format!("output/book/assets/{:03}-grid{suffix}.png", at + 1)),
                )
                .unwrap(),
            );
            let reference = project(&format!("tests/suite/print/references/{kind}{suffix}.png"));
            if std::env::var_os("BOOKGEN_BLESS").is_some() {
                drawn.save(&reference).unwrap();
            }
            assert!(
                difference(&drawn, &grey(&fs::read(reference).unwrap()), 2) < 8.0,
                "{kind}{suffix}"
            );
        }
    }
}

#[test]
fn pdf_svg_and_png_have_the_asked_width_and_look_the_same() {
    let (folder, _) = references("template = 'newspaper'\n[assets]\nwidth = '46.6mm'");
    for stem in (1..=4).flat_map(|number| {
        ["", "-solution"].map(|suffix| format!("output/book/assets/00{number}-grid{suffix}"))
    }) {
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
        let (rendered, png) =
            (pdf.render(300), grey(&fs::read(folder.path(&format!("{stem}.png"))).unwrap()));
        assert_eq!(png.width(), 550);
        assert!(
            png[(0, 0)].0 == [0] && png[(549, png.height() - 1)].0 == [0],
            "{stem} is not cropped to its ink"
        );
        let (svg, png) = (difference(&rendered, &grey(&svg), 16), difference(&rendered, &png, 16));
        assert!(svg < 25.0 && png < 40.0, "{stem}: {svg} and {png}");
    }
}

#[test]
fn a_panel_has_the_days_puzzle_its_rules_and_the_solution_before() {
    let recipe = "title = 'T'\nseed = 1\ntemplate = 'newspaper'\n[calendar]\nstart = 2027-01-04\ndays = 2\n\
                  [[section]]\nkind = 'sudoku'\nsize = 9\nid = 's'\nweek = { mon = 'easy', tue = 'medium', wed = 'hard' }";
    let folder = Folder::with_recipe(recipe);
    build(&folder);
    let digits = |name: &str| {
        Pdf::open(folder.path(&format!("output/book/assets/{name}.pdf")))
            .all_text()
            .replace(' ', "")
    };
    let (monday, tuesday) = (digits("2027-01-04-s-solution"), digits("2027-01-05-s"));
    assert_eq!(monday.len(), 81);
    let mut table = csv::Reader::from_path(folder.path("output/book/merge.csv")).unwrap();
    let header = table.headers().unwrap().clone();
    let rows: Vec<_> = table.records().map(Result::unwrap).collect();
    assert_eq!(
        (rows.len(), &rows[1][0], &rows[1][3], &rows[1][6]),
        (2, "2027-01-05", "2", "Medium")
    );
    for (name, field) in header.iter().zip(&rows[1]) {
        assert_eq!(
            name.starts_with('@'),
            folder.path(&format!("output/book/{field}")).is_file(),
            "{name}"
        );
    }

    folder.run("build book.toml --start 2027-01-05 --days 1").ok();
    let panel = digits("2027-01-05-panel");
    assert!(
        [&monday, &tuesday, "Sudoku2Medium", "Put1to9once"].iter().all(|text| panel.contains(text)),
        "{panel}"
    );
    assert_eq!(Pdf::open(folder.path("output/book/assets/2027-01-05-panel.pdf")).size()[0], 240.0);
}
