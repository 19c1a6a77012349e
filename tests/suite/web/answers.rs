//! What a solver must mark, read from a puzzle's record and not from its page.

use serde::Serialize;
use serde_json::Value;

/// So many cells across and down from the top left corner of the grid.
pub type Point = [f64; 2];

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub enum Way {
    Digit,
    /// One of two symbols.
    Pair,
    Star,
    Line,
    Word,
}

#[derive(Debug, Clone, Serialize)]
pub struct Mark {
    pub way: Way,
    pub ends: Vec<Point>,
    /// A digit as it is typed, or a number of stars or lines.
    pub value: u64,
}

fn middle(cell: &Value) -> Point {
    [&cell[1], &cell[0]].map(|line| line.as_f64().unwrap() + 0.5)
}

pub fn answers(record: &Value) -> Vec<Mark> {
    let items = |field: &str| record[field].as_array().unwrap().iter();
    let cells = || {
        let rows = items("solution").enumerate();
        rows.flat_map(|(row, cells)| cells.as_array().unwrap().iter().enumerate().map(move |(col, it)| (row, col, it)))
    };
    let at = |row: usize, col: usize, offset: f64| [col as f64 + offset, row as f64 + offset];
    let in_cell = |way, (row, col, value): (usize, usize, &Value)| Mark {
        way,
        ends: vec![at(row, col, 0.5)],
        value: value.as_u64().unwrap_or(0),
    };
    let line = |ends: [Point; 2], value| Mark { way: Way::Line, ends: ends.into(), value };
    match record["kind"].as_str().unwrap() {
        "word-search" => {
            let ring = |word: &Value| vec![middle(&word["start"]), middle(&word["end"])];
            items("words").map(|word| Mark { way: Way::Word, ends: ring(word), value: 1 }).collect()
        }
        "bridges" => {
            items("solution").map(|it| line([middle(&it[0]), middle(&it[1])], it[2].as_u64().unwrap())).collect()
        }
        "star-battle" => cells().filter(|it| *it.2 == 1).map(|it| in_cell(Way::Star, it)).collect(),
        "binary" => {
            let open = cells().filter(|&(row, col, _)| record["givens"][row][col].is_null());
            open.map(|it| in_cell(Way::Pair, it)).collect()
        }
        "tracks" => {
            let is_open = |row: usize, col: usize| record["pieces"][row][col] == "";
            let joins = cells().flat_map(|(row, col, piece)| {
                let ways = [('E', row, col + 1), ('S', row + 1, col)].into_iter();
                let ways = ways.filter(move |it| piece.as_str().unwrap().contains(it.0) && is_open(row, col));
                ways.filter(|it| is_open(it.1, it.2)).map(move |it| [at(row, col, 0.5), at(it.1, it.2, 0.5)])
            });
            joins.map(|ends| line(ends, 1)).collect()
        }
        "slitherlink" => {
            let is_inside = |row: usize, col: usize| record["solution"][row][col] == 1;
            let sides = cells().filter(|it| *it.2 == 1).flat_map(|(row, col, _)| {
                let corner = |down, right| at(row + down, col + right, 0.0);
                [
                    (is_inside(row.wrapping_sub(1), col), [corner(0, 0), corner(0, 1)]),
                    (is_inside(row + 1, col), [corner(1, 0), corner(1, 1)]),
                    (is_inside(row, col.wrapping_sub(1)), [corner(0, 0), corner(1, 0)]),
                    (is_inside(row, col + 1), [corner(0, 1), corner(1, 1)]),
                ]
            });
            sides.filter(|(is_within, _)| !is_within).map(|(_, ends)| line(ends, 1)).collect()
        }
        _ => {
            let open = cells().filter(|&(row, col, _)| record["givens"][row][col].as_u64().unwrap_or(0) == 0);
            open.map(|it| in_cell(Way::Digit, it)).filter(|mark| mark.value > 0).collect()
        }
    }
}
