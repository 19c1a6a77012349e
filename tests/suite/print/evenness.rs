//! Full, even pages: solutions in rows, rules that share pages, last puzzles, and panels that line up.

use std::collections::{BTreeMap, BTreeSet};

use super::reading::{Area, Pdf};
use super::{build, page_text};
use crate::naive::number;
use crate::support::Folder;

/// The borders of a page's grids, which are its heaviest closed lines.
fn grids(pdf: &Pdf, page: u32) -> Vec<Area> {
    let closed = pdf.strokes(page).into_iter().filter(|it| it.closed && it.width > 1.5);
    closed.map(|it| [it.points[0][0], it.points[0][1], it.points[2][0], it.points[2][1]]).collect()
}

/// How many different values there are, to the nearest two points.
fn different(values: impl Iterator<Item = f32>) -> usize {
    let mut values = Vec::from_iter(values);
    values.sort_by(f32::total_cmp);
    values.dedup_by(|next, last| *next - *last < 2.0);
    values.len()
}

fn variety() -> Folder {
    let folder = Folder::new();
    folder.write("book.toml", include_str!("../../fixtures/release-1.1/variety.toml"));
    folder
}

#[test]
fn the_variety_book_of_1_1_has_full_pages_and_a_short_key() {
    let folder = variety();
    let (records, pdf) = (folder.build("--strict"), Pdf::open(folder.path("output/book/book.pdf")));
    let key = Pdf::open(folder.path("output/book/answers.pdf"));
    assert!(key.pages() <= 16 && key.least("Tf") >= 7.0, "{}", key.pages());
    let mut on_page = BTreeMap::<usize, usize>::new();
    for record in &records {
        *on_page.entry(number(&record["answer_page"])).or_default() += 1;
        let caption = format!("{} ", record["number"]);
        assert!(page_text(&pdf, &record["answer_page"]).contains(&caption), "{caption}");
    }
    for (&page, &count) in &on_page {
        let captions =
            Vec::from_iter(pdf.words(page as u32).into_iter().filter(|it| ["page", "p."].contains(&&*it.text)));
        assert_eq!(captions.len(), count);
        assert!(different(captions.iter().map(|it| it.area[1])) <= 4, "{page}");
    }
    // The rules, the puzzles and the key: all but the last page of each reach well down.
    let is_rules = |page: &usize| pdf.words(*page as u32).iter().any(|it| it.text == "Example");
    let rules = Vec::from_iter((3..12).filter(is_rules));
    assert!(rules.len() <= 5, "{rules:?}");
    for page in rules.iter().rev().skip(1).chain(on_page.keys().rev().skip(1)) {
        let foot = pdf.words(*page as u32).iter().map(|it| it.area[3]).filter(|&it| it < 600.0).fold(0.0, f32::max);
        assert!(foot > 420.0, "{page}: {foot}");
    }
}

#[test]
fn a_small_killers_key_shades_its_cages() {
    let folder = Folder::with_recipe(
        "seed = 1\ntemplate = 'kdp-6x9'\ndesign.printer.min_pages = 1\n[[section]]\nkind = 'killer'\ncounts.easy = 1",
    );
    let (record, key) = (&folder.build("")[0], Pdf::open(folder.path("output/book/answers.pdf")));
    let ([left, top, right, _], image) = (grids(&key, 1)[0], key.render(288));
    // Beside a cell's digit, its ground shows.
    let ground = |cell: &serde_json::Value| {
        let [row, col] = [0, 1].map(|at| number(&cell[at]) as f32);
        image[(
            (4.0 * (left + (col + 0.2) * (right - left) / 9.0)) as u32,
            (4.0 * (top + (row + 0.5) * (right - left) / 9.0)) as u32,
        )]
            .0[0]
    };
    let cages = record["cages"]
        .as_array()
        .unwrap()
        .iter()
        .map(|cage| BTreeSet::from_iter(cage["cells"].as_array().unwrap().iter().map(ground)));
    let cages = Vec::from_iter(cages);
    assert!(cages.iter().all(|shades| shades.len() == 1), "{cages:?}");
    assert_eq!(BTreeSet::from_iter(cages).len(), 4);
}

#[test]
fn a_sections_last_puzzle_is_as_large_as_the_rest() {
    for (template, count) in [("kdp-6x9", 3), ("letter", 5), ("a4", 6)] {
        let keys = format!("seed = 1\ntemplate = '{template}'\ndesign.printer.min_pages = 1\nparts = ['puzzles']");
        let pdf = build(&Folder::with_recipe(&format!("{keys}\n[[section]]\nkind = 'sudoku'\ncounts.easy = {count}")));
        let all = Vec::from_iter((1..=pdf.pages()).flat_map(|page| grids(&pdf, page)));
        assert_eq!([all.len(), different(all.iter().map(|it| it[2] - it[0]))], [count, 1], "{template}");
    }
}

#[test]
fn a_half_page_has_matching_grids_under_level_headings() {
    let section = |keys: &str| format!("[[section]]\ndifficulty = 'medium'\n{keys}\n");
    let sections = [
        "kind = 'sudoku'\nsize = 16\nsymbols = 'letters'\nspan = 2",
        "kind = 'sudoku'",
        "kind = 'sudoku-x'\ntitle = 'Prize Sudoku X'",
        "kind = 'jigsaw'\ntitle = 'The Fiendish Jigsaw Challenge'",
        "kind = 'calcudoku'\nsize = 6",
        "kind = 'suguru'\nsize = 6",
    ];
    let head = "seed = 1\ntemplate = 'newspaper'\n[calendar]\nstart = 2027-01-04\ndays = 2\n[assets]\nwidth = '13p0'\n\
        panel_columns = 5\nheight = '215mm'\n";
    let folder = Folder::with_recipe(&(head.to_owned() + &sections.map(section).concat()));
    folder.build("");
    let pdf = Pdf::open(folder.path("output/book/assets/2027-01-05-panel.pdf"));
    let (all, words) = (grids(&pdf, 1), pdf.words(1));
    let (small, keys) = (&all[1..6], &all[6..]);
    assert_eq!(different(small.iter().map(|it| it[2] - it[0])), 1, "{small:?}");
    assert_eq!(different(all[..6].iter().map(|it| it[1])), 2);
    assert!(small.iter().all(|it| it[0] % 168.0 < 2.0), "{small:?}");
    assert!(keys.len() == 6 && different(keys.iter().map(|it| it[1])) <= 2, "{keys:?}");
    let names = words
        .iter()
        .filter(|it| ["Prize", "The", "Calcudoku", "Suguru"].contains(&&*it.text) && it.area[3] - it.area[1] > 13.0);
    assert!(names.clone().count() == 4 && names.clone().all(|it| it.area[0] % 168.0 < 1.0));
    assert_eq!(different(names.map(|it| it.area[1])), 2);
    assert!(pdf.all_text().contains("Prize Sudoku X No. 2"));
    // Each of the six captions has two open dots, which are the only curves that are stroked.
    let operators = Vec::from_iter(pdf.operations(1).into_iter().map(|op| op.operator));
    assert_eq!(operators.windows(3).filter(|it| *it == ["c", "h", "S"]).count(), 12);
}
