//! These puzzles as they are printed, read back from the PDF.

use std::collections::BTreeMap;

use serde_json::Value;

use super::generation::records;
use super::{Lines, Point, edge, entries, solution, track};
use crate::marks::{figures, lines};
use crate::naive::{extent, number};
use crate::print::reading::Pdf;
use crate::support::Folder;

/// What a page shows, in cells from the top left corner of the grid.
struct Page {
    words: BTreeMap<Point, String>,
    /// The ends of each line or bend, and its width.
    strokes: Vec<([[f32; 2]; 2], f32)>,
}

impl Page {
    fn of(pdf: &Pdf, record: &Value) -> Self {
        let (all, (_, cols)) = (figures(pdf), extent(record));
        // The border, the dots or the circles show where the cells are. The last two have a middle.
        let (points, inset) = if record["kind"] == "tracks" {
            (4, 0.0)
        } else {
            (5, if record["kind"] == "bridges" { 0.5 } else { 0.0 })
        };
        let frames = all.iter().filter(|figure| figure.0.len() == points).flat_map(|(own, _)| match points {
            4 => own.clone(),
            _ => vec![[own[1][0], own[0][1]]],
        });
        let [xs, ys] = [0, 1].map(|axis| frames.clone().map(move |point| point[axis]));
        let (left, right, top) =
            (xs.clone().fold(f32::MAX, f32::min), xs.fold(0.0, f32::max), ys.fold(f32::MAX, f32::min));
        let cell = (right - left) / (cols as f32 - 2.0 * inset);
        let in_cells = |[x, y]: [f32; 2]| [(y - top) / cell + inset, (x - left) / cell + inset];
        let words = pdf
            .words(1)
            .into_iter()
            .map(|word| (cell_of(in_cells([0, 1].map(|at| word.area[at].midpoint(word.area[at + 2])))), word.text));
        let strokes =
            all.iter().filter(|it| it.0.len() == 2).map(|(ends, width)| ([0, 1].map(|at| in_cells(ends[at])), *width));
        Self { words: words.collect(), strokes: strokes.collect() }
    }

    fn lines(&self, kind: &Value) -> Lines {
        let mut lines = Lines::new();
        let mut draw = |[from, to]: [Point; 2]| *lines.entry(edge(from, to)).or_default() += 1;
        for &(ends, _) in &self.strokes {
            let is_on_side = |point: [f32; 2], axis: usize| (point[axis] - point[axis].round()).abs() < 0.08;
            match kind.as_str().unwrap() {
                "slitherlink" => draw(ends.map(|end| cell_of(end.map(|at| at + 0.5)))),
                "bridges" => draw(ends.map(cell_of)),
                // A rail ends on the sides of its cell, and not at a corner as the grid's lines do.
                _ if ends.iter().all(|&end| is_on_side(end, 0) != is_on_side(end, 1)) => {
                    ends.into_iter().for_each(|end| {
                        draw([-0.5, 0.5].map(|by| {
                            cell_of([0, 1].map(|axis| end[axis] + if is_on_side(end, axis) { by } else { 0.0 }))
                        }))
                    })
                }
                _ => {}
            }
        }
        lines.values_mut().filter(|_| kind == "tracks").for_each(|rails| *rails = 1);
        lines
    }
}

fn cell_of([row, col]: [f32; 2]) -> Point {
    (row.floor() as isize, col.floor() as isize)
}

/// What should be printed in each cell and margin.
fn labels(record: &Value) -> BTreeMap<Point, String> {
    let (rows, cols) = extent(record);
    let Some(counts) = record["row_counts"].as_array() else {
        let (field, blank) = if record["kind"] == "bridges" { ("islands", 0.into()) } else { ("clues", Value::Null) };
        return entries(&record[field]).filter(|it| *it.1 != blank).map(|(at, it)| (at, it.to_string())).collect();
    };
    let down = (0..).zip(record["col_counts"].as_array().unwrap()).map(|(col, count)| ((-1, col), count.to_string()));
    let ends = track(&record["pieces"]).into_keys().flatten().filter(|end| end.1 < 0 || end.0 == rows as isize);
    let letters = ends.map(|end| (end, if end.1 < 0 { "A" } else { "B" }.to_owned()));
    (0..).zip(counts).map(|(row, count)| ((row, cols as isize), count.to_string())).chain(down).chain(letters).collect()
}

#[test]
fn the_clues_and_keys_in_the_pdfs_are_the_proved_ones() {
    let section =
        |(kind, rows, cols)| format!("[[section]]\nkind = '{kind}'\nrows = {rows}\ncols = {cols}\ncounts.medium = 2\n");
    let sizes = [
        ("tracks", 8, 8),
        ("tracks", 7, 12),
        ("bridges", 7, 7),
        ("bridges", 17, 11),
        ("slitherlink", 10, 10),
        ("slitherlink", 6, 15),
    ];
    let folder = Folder::with_recipe(&format!("seed = 1\n[assets]\nwidth = '6in'\n{}", sizes.map(section).concat()));
    for record in folder.build("--strict") {
        let (kind, (rows, cols)) = (&record["kind"], extent(&record));
        let size = if rows == cols { rows.to_string() } else { format!("{rows}x{cols}") };
        let name = format!("output/book/assets/{:03}-{}-{size}", number(&record["number"]), kind.as_str().unwrap());
        let [puzzle, key] =
            ["", "-solution"].map(|end| Page::of(&Pdf::open(folder.path(&format!("{name}{end}.pdf"))), &record));
        assert_eq!([&puzzle.words, &key.words], [&labels(&record); 2]);
        let given = if kind == "tracks" { track(&record["pieces"]) } else { Lines::new() };
        assert_eq!([puzzle.lines(kind), key.lines(kind)], [given, solution(&record)], "{record}");
    }
}

#[test]
fn a_paper_mixes_families_takes_a_guest_and_goes_on_from_its_archive() {
    let section = |kind| format!("[[section]]\nid = '{kind}'\nkind = '{kind}'\ndifficulty = 'medium'\n");
    let recipe = format!(
        "title = 'Daily'\nseed = 1\ntemplate = 'newspaper'\narchive = 'archive'\n[calendar]\nstart = 2027-01-04\n\
         days = 2\n{}\
         [section.dates]\n2027-01-05 = {{ file = 'guest.txt' }}\n",
        ["sudoku", "tracks", "bridges", "slitherlink"].map(section).concat()
    );
    let (folder, guest) = (Folder::with_recipe(&recipe), &records("slitherlink 10x10 easy")[..1]);
    folder.write("guest.txt", lines(guest));
    let published = folder.issue_unrepeatable("");
    assert_eq!((&folder.build("--strict"), &published[7]["clues"]), (&published, &guest[0]["clues"]));
    let text = Pdf::open(folder.path("output/book/assets/2027-01-05-panel.pdf")).all_text();
    assert!(["from A to B", "double bridges", "one loop"].iter().all(|rule| text.contains(rule)), "{text}");
    assert!(folder.build("--strict --start 2027-01-06").iter().map(|it| &it["number"]).eq(&[3, 3, 3, 3, 4, 4, 4, 4]));
    folder.run("verify book.toml --start 2027-01-06").ok();
}
