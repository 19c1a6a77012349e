//! These puzzles as they are printed, read back from the PDF.

use serde_json::{Value, json};

use crate::naive::{digits, number};
use crate::print::page_text;
use crate::print::reading::Pdf;
use crate::support::Folder;

type Point = [f32; 2];

/// The corners of a page's figures and the ends of their curves, each figure with its line's width, or 0 if it is
/// filled.
pub fn figures(pdf: &Pdf) -> Vec<(Vec<Point>, f32)> {
    let (mut all, mut open, mut width) = (Vec::new(), Vec::<Vec<Point>>::new(), 0.0);
    for operation in pdf.operations(1) {
        let numbers = Vec::from_iter(operation.operands.iter().filter_map(|operand| operand.as_float().ok()));
        let point = || [numbers[numbers.len() - 2], pdf.size()[1] - numbers[numbers.len() - 1]];
        match &*operation.operator {
            "w" => width = numbers[0],
            "m" => open.push(vec![point()]),
            "l" | "c" => open.last_mut().unwrap().push(point()),
            "S" => all.extend(open.drain(..).map(|points| (points, width))),
            "f" => all.extend(open.drain(..).map(|points| (points, 0.0))),
            _ => {}
        }
    }
    all
}

/// The cell of a point, in a grid that fills its page.
fn cell_at(pdf: &Pdf, [x, y]: Point, size: usize) -> (usize, usize) {
    let line = |at: f32| (at / pdf.size()[0] * size as f32) as usize;
    (line(y), line(x))
}

/// Whether a heavy line parts each cell from the one after it, and from the one under it.
fn walls(pdf: &Pdf, size: usize) -> Vec<[bool; 2]> {
    let lines = Vec::from_iter(figures(pdf).into_iter().filter(|(points, width)| points.len() == 2 && *width > 0.0));
    let (thin, cell) = (lines.iter().map(|line| line.1).fold(f32::MAX, f32::min), pdf.size()[0] / size as f32);
    let is_walled = |point: Point| {
        let passes = |ends: &[Point], axis: usize| {
            let [from, to] = [ends[0][axis], ends[1][axis]];
            (from.min(to) - cell / 4.0..from.max(to) + cell / 4.0).contains(&point[axis])
        };
        lines.iter().any(|(ends, width)| *width > thin && passes(ends, 0) && passes(ends, 1))
    };
    let sides = |at: usize| {
        let (row, col) = ((at / size) as f32, (at % size) as f32);
        [[col + 1.0, row + 0.5], [col + 0.5, row + 1.0]].map(|point| is_walled(point.map(|at| at * cell)))
    };
    (0..size * size).map(sides).collect()
}

fn stars(pdf: &Pdf, size: usize) -> Vec<Vec<usize>> {
    let mut grid = vec![vec![0; size]; size];
    for (points, _) in figures(pdf).into_iter().filter(|(points, width)| points.len() == 10 && *width == 0.0) {
        let (row, col) = cell_at(pdf, points[1], size);
        grid[row][col] += 1;
    }
    grid
}

fn symbols(pdf: &Pdf, size: usize, pair: [&str; 2]) -> Value {
    let mut grid = vec![vec![None; size]; size];
    for word in pdf.words(1) {
        let (row, col) = cell_at(pdf, [0, 1].map(|at| word.area[at].midpoint(word.area[at + 2])), size);
        assert_eq!(grid[row][col].replace(pair.iter().position(|&symbol| symbol == word.text).unwrap()), None);
    }
    json!(grid)
}

#[test]
fn the_clues_and_keys_in_the_pdfs_are_the_proved_ones() {
    let sections = [
        ("star-battle", 5, ""),
        ("star-battle", 10, ""),
        ("star-battle", 14, ""),
        ("binary", 14, ""),
        ("binary", 6, "symbols = 'XO'"),
    ];
    let section =
        |(kind, size, keys)| format!("[[section]]\nkind = '{kind}'\nsize = {size}\ncounts.medium = 2\n{keys}\n");
    let folder = Folder::with_recipe(&format!("seed = 1\n[assets]\nwidth = '5in'\n{}", sections.map(section).concat()));
    for record in folder.build("--strict") {
        let (kind, size) = (record["kind"].as_str().unwrap(), number(&record["size"]));
        let path =
            |end| folder.path(&format!("output/book/assets/{:03}-{kind}-{size}{end}.pdf", number(&record["number"])));
        let [puzzle, key] = ["", "-solution"].map(|end| Pdf::open(path(end)));
        if kind == "binary" {
            let pair = if size == 6 { ["X", "O"] } else { ["0", "1"] };
            assert_eq!(
                [&symbols(&puzzle, size, pair), &symbols(&key, size, pair)],
                [&record["givens"], &record["solution"]]
            );
            continue;
        }
        let regions = digits(&record["regions"]).concat();
        let differs = |at: usize, step: usize| regions.get(at + step).is_some_and(|&next| next != regions[at]);
        let wanted =
            Vec::from_iter((0..size * size).map(|at| [at % size < size - 1 && differs(at, 1), differs(at, size)]));
        assert!(walls(&puzzle, size) == wanted && walls(&key, size) == wanted, "{record}");
        assert_eq!([stars(&puzzle, size), stars(&key, size)], [vec![vec![0; size]; size], digits(&record["solution"])]);
    }
}

#[test]
fn each_puzzle_has_its_own_rule_under_it_however_many_share_a_page() {
    let sections = [
        ("kind = 'star-battle'\nsize = 9", "2 stars"),
        ("kind = 'star-battle'\nsize = 9\nstars = 1", "1 star"),
        ("kind = 'binary'\nsize = 6", "alike"),
        ("kind = 'binary'\nsize = 6\ndistinct_lines = false", ""),
    ];
    for per_page in [1, 12] {
        let section = |(keys, _)| format!("[[section]]\n{keys}\ncounts.easy = {per_page}\nper_page = {per_page}\n");
        let folder = Folder::with_recipe(&format!("title = 'T'\nseed = 1\n{}", sections.map(section).concat()));
        let (records, pdf) = (folder.build("--strict"), Pdf::open(folder.path("output/book/book.pdf")));
        for (records, (_, rule)) in records.chunks(per_page).zip(sections) {
            let text = page_text(&pdf, &records[0]["page"]);
            assert!(
                if rule.is_empty() { !text.contains("alike") } else { text.matches(rule).count() == per_page },
                "{text}"
            );
        }
        let text = pdf.all_text();
        assert!(text.contains("number of stars that is printed under the grid") && text.contains("Where it says so"));
    }
}

#[test]
fn the_rules_say_just_what_holds_in_the_books_own_symbols() {
    let sections = "[[section]]\nkind = 'star-battle'\ncounts.easy = 1\n\
                    [[section]]\nkind = 'binary'\ndistinct_lines = false\nsymbols = 'XO'\ncounts.easy = 1";
    let folder = Folder::with_recipe(&format!("title = 'T'\nseed = 1\n{sections}"));
    folder.build("--strict");
    let text = Pdf::open(folder.path("output/book/book.pdf")).all_text();
    for phrase in ["holds exactly 2 stars", "Example with 2 stars", "Fill every cell with X or O"] {
        assert!(text.contains(phrase), "{phrase}: {text}");
    }
    assert!(!text.contains("No two rows"), "{text}");
}
