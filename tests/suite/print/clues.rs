//! What is printed is what was proved: clues, cages and keys are read back from the page.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::build;
use super::reading::{Pdf, Stroke};
use crate::naive::{corners, further_houses, groups};
use crate::support::Folder;

type Cell = (usize, usize);
/// A word's middle, its left and right, and its text.
type Placed = ([f32; 2], [f32; 2], String);

fn cells(cage: &Value) -> Vec<Cell> {
    let mut cells: Vec<Cell> = serde_json::from_value(cage["cells"].clone()).unwrap();
    cells.sort();
    cells
}

fn digits(grid: &Value) -> BTreeMap<Cell, String> {
    let rows: Option<Vec<Vec<u8>>> = serde_json::from_value(grid.clone()).unwrap();
    let all = rows
        .into_iter()
        .flatten()
        .enumerate()
        .flat_map(|(row, digits)| digits.into_iter().enumerate().map(move |(col, digit)| ((row, col), digit)));
    all.filter(|&(_, digit)| digit != 0).map(|(cell, digit)| (cell, digit.to_string())).collect()
}

/// A grid as it stands on a page. Its places are in cells from its top left corner.
struct Printed {
    words: Vec<Placed>,
    strokes: Vec<Stroke>,
    /// The cells that are grey on the rendered page.
    shaded: BTreeSet<Cell>,
}

impl Printed {
    /// The grid under the record's number.
    fn find(pdf: &Pdf, record: &Value, page: &str) -> Self {
        let page = record[page].as_u64().unwrap() as u32;
        let (words, mut strokes) = (pdf.words(page), pdf.strokes(page));
        let captioned = |[left, top]: [f32; 2]| {
            let mut numbers = words.iter().filter(|word| word.text.parse().ok() == record["number"].as_u64());
            numbers.any(|word| (word.area[0] - left).abs() < 3.0 && (word.area[3] - top).abs() < 6.0)
        };
        let first = strokes.iter().position(|stroke| stroke.closed && captioned(stroke.points[0])).unwrap();
        let last = first + corners(record).len().max(1) - 1;
        let ([left, top], [right, bottom]) = (strokes[first].points[0], strokes[last].points[2]);
        let rows = record["solution"].as_array().unwrap();
        let (rows, cols) = (rows.len() as f32, rows[0].as_array().unwrap().len() as f32);
        let place = |[x, y]: [f32; 2]| [(x - left) / (right - left) * cols, (y - top) / (bottom - top) * rows];
        let inside = |[x, y]: [f32; 2]| (0.0..=cols).contains(&x) && (0.0..=rows).contains(&y);
        let words = words.into_iter().map(|word| {
            let [left, top, right, bottom] = word.area;
            (place([(left + right) / 2.0, (top + bottom) / 2.0]), [left, right].map(|x| place([x, top])[0]), word.text)
        });
        let words = words.filter(|(middle, ..)| inside(*middle)).flat_map(shapes_apart).collect();
        strokes.iter_mut().flat_map(|stroke| &mut stroke.points).for_each(|point| *point = place(*point));
        strokes.retain(|stroke| !stroke.closed && stroke.points.iter().all(|&point| inside(point)));
        let (image, scale) = (pdf.render_page(page, 144), 2.0);
        // Near a cell's lower left corner there is neither a line nor a digit.
        let is_grey = |&(row, col): &Cell| {
            let (x, y) =
                (left + (col as f32 + 0.2) / cols * (right - left), top + (row as f32 + 0.8) / rows * (bottom - top));
            image[((scale * x) as u32, (scale * y) as u32)].0[0] < 230
        };
        let shaded = digits(&record["solution"]).into_keys().filter(is_grey).collect();
        Self { words, strokes, shaded }
    }

    /// The words whose place within their cell passes `part`. Each must lie within its cell, and alone.
    fn read(&self, part: impl Fn(f32, f32) -> bool) -> BTreeMap<Cell, String> {
        let mut found = BTreeMap::new();
        for ([x, y], [left, right], text) in self.words.iter().filter(|([x, y], ..)| part(x.fract(), y.fract())) {
            assert_eq!(left.floor(), right.floor(), "{text} overflows its cell");
            assert_eq!(found.insert((*y as usize, *x as usize), text.clone()), None);
        }
        found
    }

    /// Whether a stroke that passes `picks` crosses the line between the middles of two neighbours.
    fn parts(&self, a: Cell, b: Cell, picks: impl Fn(&Stroke) -> bool) -> bool {
        let [from, to] = [a, b].map(|(row, col)| [col as f32 + 0.7, row as f32 + 0.7]);
        let mut sides = self.strokes.iter().filter(|stroke| picks(stroke)).flat_map(|stroke| stroke.points.windows(2));
        sides.any(|side| {
            [0, 1].iter().all(|&axis| {
                side[0][axis].min(side[1][axis]) <= to[axis] && side[0][axis].max(side[1][axis]) >= from[axis]
            })
        })
    }

    fn assert_cages(&self, record: &Value, picks: impl Fn(&Stroke) -> bool + Copy) {
        self.assert_groups(&Vec::from_iter(record["cages"].as_array().unwrap().iter().map(cells)), picks);
    }

    /// Boxes and regions have thick walls, and the other houses are shaded.
    fn assert_houses(&self, record: &Value) {
        let [walled, shaded] = further_houses(record);
        self.assert_groups(&walled, |stroke| stroke.width > 1.0);
        assert_eq!(self.shaded, shaded.concat().into_iter().collect());
    }

    fn assert_groups(&self, groups: &[Vec<Cell>], picks: impl Fn(&Stroke) -> bool + Copy) {
        let owners: BTreeMap<Cell, usize> =
            groups.iter().enumerate().flat_map(|(at, cells)| cells.iter().map(move |&cell| (cell, at))).collect();
        for (&(row, col), owner) in &owners {
            for (&next, other) in [(row, col + 1), (row + 1, col)].iter().filter_map(|next| owners.get_key_value(next))
            {
                assert_eq!(self.parts((row, col), next, picks), owner != other, "{row},{col} and {next:?}");
            }
        }
    }
}

/// Poppler makes one word of large shapes in neighbouring cells. Each gets its cell, and the word's margins.
fn shapes_apart(word: Placed) -> Vec<Placed> {
    let ([x, y], [left, right], text) = &word;
    if !text.chars().all(|character| ('■'..='♧').contains(&character)) {
        return vec![word];
    }
    let last = (text.chars().count() - 1) as f32;
    let shape = |(at, shape): (u8, char)| {
        let at = f32::from(at);
        ([x + at - last / 2.0, *y], [left + at, right + at - last], shape.into())
    };
    (0..).zip(text.chars()).map(shape).collect()
}

fn assert_puzzle(printed: &Printed, record: &Value) {
    let all = |key: &str| record[key].as_array().unwrap().iter();
    let corners = || -> BTreeMap<Cell, String> {
        let sign = |op: &Value| {
            [("+", "+"), ("-", "−"), ("*", "×"), ("/", "÷")].iter().find(|pair| op == pair.0).map_or("", |pair| pair.1)
        };
        all("cages").map(|cage| (cells(cage)[0], format!("{}{}", cage["target"], sign(&cage["op"])))).collect()
    };
    match record["kind"].as_str().unwrap() {
        "calcudoku" => {
            assert_eq!(printed.read(|_, _| true), corners());
            printed.assert_cages(record, |stroke| stroke.width > 1.0);
        }
        "killer" => {
            assert_eq!(printed.read(|_, y| y < 0.4), corners());
            assert_eq!(printed.read(|_, y| y >= 0.4), digits(&record["givens"]));
            printed.assert_cages(record, |stroke| stroke.dashed);
        }
        "kakuro" => {
            for across in [true, false] {
                let runs = all("runs").map(|run| (cells(run), run["sum"].to_string()));
                let clues = runs.filter(|(cells, _)| (cells[0].0 == cells[1].0) == across);
                let clues = clues
                    .map(|(cells, sum)| ((cells[0].0 - usize::from(!across), cells[0].1 - usize::from(across)), sum));
                assert_eq!(printed.read(|x, y| (x > y) == across), clues.collect());
            }
        }
        _ => {
            assert_eq!(printed.read(|_, _| true), digits(&record["givens"]));
            printed.assert_houses(record);
        }
    }
}

#[test]
fn symbols_stand_in_the_puzzle_and_the_key_where_the_record_has_their_digits() {
    for (keys, symbols) in [
        ("kind = 'sudoku'\nsize = 16\nsymbols = 'letters'", "ABCDEFGHIJKLMNOP"),
        ("kind = 'jigsaw'\nsize = 6\nsymbols = 'Shapes'", "●▲■♥◆○"),
        ("kind = 'suguru'\nsymbols = 'é, ß, 0, &, <'", "éß0&<"),
    ] {
        let folder = Folder::with_recipe(&format!("title = 'T'\n[[section]]\n{keys}\ncounts.medium = 1"));
        let (pdf, record) = (build(&folder), folder.records("output/book/puzzles.jsonl").remove(0));
        for (page, field) in [("page", "givens"), ("answer_page", "solution")] {
            let symbol = |digit: String| symbols.chars().nth(digit.parse::<usize>().unwrap() - 1).unwrap().to_string();
            let expected = digits(&record[field]).into_iter().map(|(cell, digit)| (cell, symbol(digit))).collect();
            assert_eq!(Printed::find(&pdf, &record, page).read(|_, _| true), expected, "{keys}");
        }
    }
}

#[test]
fn each_page_holds_the_clues_cages_and_solution_of_its_record() {
    let sections = [
        "kind = 'calcudoku'\nsize = 9\ncounts = { hard = 2 }",
        "kind = 'calcudoku'\nsize = 5\nhide_operations = true\ncounts = { medium = 3 }",
        "kind = 'kakuro'\nrows = 12\ncols = 9\ncounts = { medium = 2 }",
        "kind = 'killer'\nsize = 9\ncounts = { medium = 2 }",
        "kind = 'killer'\nsize = 4\ncounts = { kids = 1 }",
        "kind = 'sudoku'\nsize = 9\ncounts = { easy = 2 }",
        "kind = 'sudoku'\nsize = 8\ncounts = { easy = 1 }",
        "kind = 'sudoku-x'\ncounts = { easy = 1, expert = 1 }",
        "kind = 'windoku'\ncounts = { medium = 2 }",
        "kind = 'jigsaw'\ncounts = { easy = 1, hard = 1 }",
        "kind = 'jigsaw'\nsize = 6\nsymmetry = false\ncounts = { medium = 1 }",
        "kind = 'sudoku'\nsize = 12\ncounts = { hard = 1 }",
        "kind = 'sudoku'\nsize = 16\ncounts = { easy = 1 }",
        "kind = 'suguru'\nrows = 10\ncols = 7\ncounts = { easy = 1, expert = 1 }",
        "kind = 'samurai'\ncounts = { medium = 1 }",
    ];
    let folder =
        Folder::with_recipe(&format!("title = 'Clues'\nseed = 3\n[[section]]\n{}", sections.join("\n[[section]]\n")));
    let (pdf, records) = (build(&folder), folder.records("output/book/puzzles.jsonl"));
    assert_eq!(records.len(), 25);
    for record in &records {
        assert_puzzle(&Printed::find(&pdf, record, "page"), record);
        let key = Printed::find(&pdf, record, "answer_page");
        let solution = digits(&record["solution"]);
        let mut solved = key.read(|x, y| (x - 0.5).abs() < 0.12 && (0.4..0.7).contains(&y));
        solved.retain(|cell, _| solution.contains_key(cell));
        assert_eq!(solved, solution);
        if groups(record).is_empty() {
            key.assert_houses(record);
        }

        let [page, answer_page] = ["page", "answer_page"].map(|key| record[key].as_u64().unwrap() as u32);
        let text = pdf.text(page, page);
        assert!(text.contains(&format!("Solution on page {answer_page}")), "{text}");
        assert!(text.ends_with(&format!(" {page}")), "no folio in {text}");
        assert!(pdf.text(answer_page, answer_page).contains(&format!("page {page}")));
    }
}
