//! Panels of a fixed size, measured from their PDFs.

use rayon::prelude::*;

use super::reading::{Area, Pdf};
use crate::newspapers::panel::{digits, grid};
use crate::support::Folder;

const SECTIONS: &str = r#"
[[section]]
kind = "sudoku"
week = { mon = "easy", tue = "easy", wed = "medium", thu = "easy", fri = "easy", sat = "easy" }
[[section]]
kind = "calcudoku"
week = { mon = { size = 4, difficulty = "easy" }, tue = "easy", wed = "easy", fri = "easy", sun = { size = 7, difficulty = "easy" } }
[[section]]
kind = "kakuro"
size = 7
week = { mon = "easy", tue = "easy", wed = "easy", thu = "easy", fri = "easy", sat = "easy", sun = { size = "9x7", difficulty = "easy" } }
"#;

fn paper(assets: &str, days: usize, sections: &str) -> Folder {
    let head = format!("seed = 1\ntemplate = 'newspaper'\n[calendar]\nstart = 2027-01-04\ndays = {days}");
    Folder::with_recipe(&format!("{head}\n[assets]\ndpi = 36\ncredit = '© Example Press'\n{assets}\n{sections}"))
}

fn panel(folder: &Folder, date: &str) -> Pdf {
    Pdf::open(folder.path(&format!("output/book/assets/{date}-panel.pdf")))
}

/// The outer border of each grid, from the largest.
fn grids(pdf: &Pdf) -> Vec<Area> {
    let borders = pdf.strokes(1).into_iter().filter(|stroke| stroke.closed && stroke.points.len() >= 4);
    let areas = borders.map(|border| [border.points[0], border.points[2]].concat().try_into().unwrap());
    let mut areas: Vec<Area> = areas.filter(|area: &Area| area[2] - area[0] > 40.0).collect();
    areas.sort_by(|a, b| (b[2] - b[0]).total_cmp(&(a[2] - a[0])));
    areas
}

/// Asserts that no grid or word is outside the panel or runs into another, and returns the grids.
fn assert_tidy(pdf: &Pdf, date: &str) -> Vec<Area> {
    let ([width, height], grids) = (pdf.size(), grids(pdf));
    let holds =
        |a: &Area, b: &Area| a[0] - 0.5 <= b[0] && a[1] - 0.5 <= b[1] && b[2] <= a[2] + 0.5 && b[3] <= a[3] + 0.5;
    let meet = |a: &Area, b: &Area| a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
    // Poppler's box for a word has room above and below its letters.
    let ink = |[left, top, right, bottom]: Area| {
        [left + 0.1, top + 0.3 * (bottom - top), right - 0.1, bottom - 0.25 * (bottom - top)]
    };
    let is_clue =
        |text: &str, area: &Area| !text.contains(char::is_alphabetic) && grids.iter().any(|grid| holds(grid, area));
    let words =
        pdf.words(1).into_iter().filter(|word| !is_clue(&word.text, &ink(word.area))).map(|word| ink(word.area));
    let all = Vec::from_iter(grids.iter().copied().chain(words));
    for (at, area) in all.iter().enumerate() {
        assert!(holds(&[0.0, 0.0, width, height], area), "{date}: {area:?} is outside");
        assert!(!all[..at].iter().any(|other| meet(area, other)), "{date}: {area:?} overlaps");
    }
    grids
}

#[test]
fn a_year_of_panels_has_one_size_with_nothing_overlapping_or_outside() {
    let folder = paper("panel_columns = 3\nheight = '120mm'", 365, SECTIONS);
    let records = folder.build("");
    let days = Vec::from_iter(records.chunk_by(|a, b| a["date"] == b["date"]));
    assert_eq!(days.len(), 365);
    days.par_iter().enumerate().for_each(|(at, day)| {
        let date = day[0]["date"].as_str().unwrap();
        let pdf = panel(&folder, date);
        let [width, height] = pdf.size();
        assert!((width - 744.0).abs() < 0.1 && (height - 340.157).abs() < 0.1, "{date}: {width} × {height}");
        let grids = assert_tidy(&pdf, date);
        let solutions = &grids[day.len()..];
        let is_level = |edge: usize| solutions.iter().all(|it| (it[edge] - solutions[0][edge]).abs() < 0.5);
        assert_eq!(solutions.len(), if at == 0 { 0 } else { day.len() }, "{date}");
        assert!(is_level(0) || is_level(1), "{date}: the solutions must stand in one column or one row");
    });
    let text = panel(&folder, "2027-09-01").all_text();
    assert!(text.ends_with("Wednesday, September 1, 2027 © Example Press"), "{text}");
}

#[test]
fn check_refuses_a_shallow_panel_with_a_depth_that_holds_it_and_grids_grow_with_more() {
    for columns in ["width = '60mm'", "width = '50mm'\npanel_columns = 2", "panel_columns = 3"] {
        let folder = paper(&format!("{columns}\nheight = '40mm'"), 8, SECTIONS);
        let advice = folder.run("check book.toml").exits(1).says(&["`height`"]).stderr;
        let enough: usize = advice.split("height = \"").nth(1).unwrap().split("mm").next().unwrap().parse().unwrap();
        let largest = |depth: usize| {
            let folder = paper(&format!("{columns}\nheight = '{depth}mm'"), 8, SECTIONS);
            let dates = folder.build("").into_iter().map(|record| record["date"].as_str().unwrap().to_owned());
            let pdfs = Vec::from_iter(dates.map(|date| (assert_tidy(&panel(&folder, &date), &date), date)));
            let wednesday = &pdfs.iter().find(|(_, date)| date == "2027-01-06").unwrap().0;
            wednesday[..3].iter().map(|grid| grid[2] - grid[0]).sum::<f32>()
        };
        assert!(largest(enough) + 10.0 < largest(enough + 40), "{columns}");
        paper(&format!("{columns}\nheight = '{}mm'", enough - 1), 8, SECTIONS).run("check book.toml").exits(1);
    }
}

#[test]
fn a_puzzle_spans_columns_and_narrow_ones_stack_up_at_its_side() {
    let sections = ["kind = 'sudoku'\nspan = 2", "kind = 'calcudoku'", "kind = 'sudoku'\nsize = 6"];
    let sections = sections.map(|keys| format!("[[section]]\ndifficulty = 'easy'\n{keys}\n")).concat();
    let folder = paper("width = '60mm'\npanel_columns = 3\nheight = '220mm'", 2, &sections);
    folder.build("");
    let grids = assert_tidy(&panel(&folder, "2027-01-05"), "a spanning panel");
    let wide = Pdf::open(folder.path("output/book/assets/2027-01-05-sudoku-9.pdf")).size()[0];
    assert!((wide - 352.157).abs() < 0.01 && (grids[0][2] - grids[0][0] - wide).abs() < 3.0);
    assert!(grids[1..3].iter().all(|grid| grid[0] > grids[0][2]) && grids[3..].iter().all(|key| key[1] > grids[0][3]));
    paper("", 2, &sections).run("check book.toml").exits(1).says(&["`span` of 2", "panel_columns"]);
}

#[test]
fn a_solution_too_large_for_the_free_column_goes_under_its_puzzle() {
    let section = "[[section]]\nkind = 'samurai'\nweek.mon = 'easy'\nspan = 3\nsolution_after = 0";
    let folder = paper("width = '40mm'\npanel_columns = 4\nheight = '220mm'", 1, section);
    let solution = digits(&folder.build("")[0], "solution");
    let words = panel(&folder, "2027-01-04").words(1);
    let [label, foot] = ["Solution", "Monday,"].map(|text| words.iter().find(|word| word.text == text).unwrap().area);
    assert_eq!(
        grid(words.iter().filter(|word| (label[3]..foot[1]).contains(&word.area[1].midpoint(word.area[3])))),
        solution
    );
}

#[test]
fn on_newsprint_cage_lines_stand_out_and_a_killer_is_legible_at_60_mm() {
    let sections = ["calcudoku", "killer"]
        .map(|kind| format!("[[section]]\nid = '{kind}'\nkind = '{kind}'\ndifficulty = 'easy'\n"));
    let folder = paper("width = '60mm'", 1, &sections.concat());
    folder.build("--strict");
    let [calcudoku, killer] =
        ["calcudoku", "killer"].map(|id| Pdf::open(folder.path(&format!("output/book/assets/2027-01-04-{id}.pdf"))));
    assert!(calcudoku.strokes(1).iter().all(|stroke| stroke.width == 1.0 || stroke.width >= 2.5));
    for pdf in [calcudoku, killer] {
        assert!(
            pdf.least("w") >= 1.0 && pdf.least("Tf") >= 6.0 && pdf.operands("G")[0] >= 0.5,
            "cell lines are a light grey"
        );
    }
}
