//! What the player knows of a puzzle, apart from its solution. `player/types.d.ts` describes each field.

use std::collections::BTreeMap;

use serde::Serialize;

use super::labels::labels;
use crate::common::board::{Board, Line, Spot};
use crate::common::sketch::{Cell, Layer, Mark, Point, Sketch};
use crate::print::design::Design;
use crate::print::typeset::screen::Screen;

/// A way to mark.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Way {
    Digit,
    Cell,
    Edge,
    Word,
}

#[derive(Serialize)]
struct Place {
    way: Way,
    look: &'static str,
    ends: Vec<Point>,
    #[serde(skip_serializing_if = "String::is_empty")]
    letters: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Setup {
    key: String,
    rows: usize,
    cols: usize,
    margins: [usize; 4],
    cell: f32,
    seat: [f32; 2],
    has_corner_clues: bool,
    pub way: Way,
    pub symbols: Vec<String>,
    printed: Vec<i16>,
    stubs: Vec<(Point, u8)>,
    spots: Vec<Place>,
    rivals: Vec<Vec<usize>>,
    labels: BTreeMap<String, String>,
}

fn place(spot: &Spot) -> Place {
    let (way, look, ends) = match *spot {
        Spot::Symbol(cell) => (Way::Digit, "symbol", vec![cell.middle()]),
        Spot::Star(cell) => (Way::Cell, "star", vec![cell.middle()]),
        Spot::Note(cell) => (Way::Cell, "dot", vec![cell.middle()]),
        Spot::Edge(Line::Side, ends) => (Way::Edge, "line", ends.map(Cell::corner).into()),
        Spot::Edge(Line::Rail, ends) => (Way::Edge, "rail", ends.map(Cell::middle).into()),
        Spot::Edge(Line::Bridge, ends) => (Way::Edge, "bridge", ends.map(Cell::middle).into()),
        Spot::Word(ref letters) => {
            return Place { way: Way::Word, look: "ring", ends: Vec::new(), letters: letters.clone() };
        }
    };
    Place { way, look, ends, letters: String::new() }
}

/// The marks that the player places, each under the name by which it knows it.
pub fn stamps(sketch: &Sketch, board: &Board) -> Vec<(String, Mark)> {
    let cell = Cell { row: 0, col: 0 };
    let symbol = |symbol| (format!("symbol-{symbol}"), Mark::Symbols(vec![(cell, symbol)]));
    let rails = |(name, sides): (&str, _)| (name.to_owned(), Mark::Rails(vec![(cell, sides)]));
    match board.spots.first() {
        Some((Spot::Symbol(_), _)) => (0..sketch.symbols.len()).map(symbol).collect(),
        Some((Spot::Star(_), _)) => vec![("star".into(), Mark::Stars(vec![cell]))],
        Some((Spot::Edge(Line::Rail, _) | Spot::Note(_), _)) => {
            [("straight", [0, 2]), ("bend", [0, 3])].map(rails).into()
        }
        _ => Vec::new(),
    }
}

/// The middle of each cell that a printed piece of track leads into, and the side by which it enters.
fn stubs(pieces: &[(Cell, [u8; 2])]) -> impl Iterator<Item = (Point, u8)> {
    pieces.iter().flat_map(|&(Cell { row, col }, sides)| {
        sides.map(|side| {
            let [down, across] = [[-1, 0], [0, 1], [1, 0], [0, -1]][usize::from(side)];
            (Cell { row: row + down, col: col + across }.middle(), (side + 2) % 4)
        })
    })
}

impl Setup {
    /// `sketch` must not have the solution, since a prize puzzle's page holds all of this.
    pub fn new(design: &Design, key: String, sketch: &Sketch, board: &Board, screen: &Screen) -> Self {
        let index = |cell: Cell| cell.row as usize * sketch.cols + cell.col as usize;
        let spots = Vec::from_iter(board.spots.iter().map(|(spot, _)| place(spot)));
        let (mut printed, mut loose_ends) = (vec![-1; sketch.rows * sketch.cols], Vec::new());
        for mark in &sketch.marks {
            match mark {
                (Layer::Givens, Mark::Symbols(all)) => {
                    all.iter().for_each(|&(cell, it)| printed[index(cell)] = it as i16)
                }
                (Layer::Givens, Mark::Rails(pieces)) => loose_ends.extend(stubs(pieces)),
                _ => {}
            }
        }
        loose_ends.retain(|(middle, _)| spots.iter().any(|spot| spot.ends == [*middle]));
        Self {
            rows: sketch.rows,
            cols: sketch.cols,
            margins: sketch.margins,
            cell: screen.cell,
            seat: screen.symbol,
            has_corner_clues: screen.has_corner_clues,
            way: spots.first().map_or(Way::Digit, |spot| spot.way),
            symbols: sketch.symbols.iter().map(|symbol| design.fonts.spelt_out(symbol.clone())).collect(),
            stubs: loose_ends,
            rivals: board.rivals.iter().map(|cells| cells.iter().copied().map(index).collect()).collect(),
            labels: labels(design, sketch),
            key,
            printed,
            spots,
        }
    }
}
