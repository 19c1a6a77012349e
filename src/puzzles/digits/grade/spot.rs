//! Where in the grid a step happens, as a reader would be told.

use super::step::{Deduction, Reason};
use crate::puzzles::digits::puzzle::{Cage, CageType, Cell, Puzzle};

/// Houses and cages go by their places in the puzzle's lists.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Spot {
    House(usize),
    Cage(usize),
    Cell(Cell),
}

/// A spot in the terms of a language file.
pub struct Phrase {
    /// What the spot is: a house, or as `cage_noun` says.
    pub noun: &'static str,
    /// A cage's or run's target as it is printed.
    pub clue: String,
    /// Counted from 1, within the spot's square.
    pub blanks: [(&'static str, u8); 3],
    /// The key that names that square, where there are several.
    pub square: Option<String>,
}

/// "cage", "across" or "down", or "cell" for a run of one.
pub(super) fn cage_noun(cage: &Cage) -> &'static str {
    match cage.cells[..] {
        _ if cage.cage_type != CageType::Run => "cage",
        [first, second, ..] if first.row == second.row => "across",
        [_, _, ..] => "down",
        _ => "cell",
    }
}

impl Spot {
    pub(super) fn of(puzzle: &Puzzle, Deduction { reason, effects, .. }: &Deduction) -> Self {
        let cell = |index: usize| Self::Cell(Cell::at(index, puzzle.cols()));
        reason.cage().map(Self::Cage).or(reason.house().map(Self::House)).unwrap_or(match *reason {
            Reason::Crossing { cages: [Some(cage), _] | [_, Some(cage)], .. } => Self::Cage(cage),
            Reason::Wing { pivot: first, .. } | Reason::WWing { cells: [first, _], .. } => cell(first),
            Reason::Ring { corners, .. } => cell(corners[0]),
            Reason::Area { ref terms, .. } => cell(terms[0].0.into()),
            Reason::Colours { ref colours, .. } => cell(colours[0][0].into()),
            Reason::TouchSubset { ref cells, .. } => cell(cells[0].into()),
            _ => cell(effects[0].cell.into()),
        })
    }

    pub(super) fn cells<'a>(&'a self, puzzle: &'a Puzzle) -> &'a [Cell] {
        match self {
            Self::House(at) => &puzzle.topology.houses()[*at].cells,
            Self::Cage(at) => &puzzle.cages[*at].cells,
            Self::Cell(cell) => std::slice::from_ref(cell),
        }
    }

    /// A cage or run is found by its first cell.
    pub fn phrase(self, puzzle: &Puzzle) -> Phrase {
        let (topology, cells) = (&puzzle.topology, self.cells(puzzle));
        let (noun, clue) = match self {
            Self::House(at) => (topology.houses()[at].house_type.nouns[0], None),
            Self::Cage(at) => (cage_noun(&puzzle.cages[at]), Some(&puzzle.cages[at])),
            Self::Cell(_) => ("cell", None),
        };
        let square = topology.squares().iter().find(|square| square.holds(cells));
        let Cell { row, col } = square.and_then(|square| square.locate(cells[0])).unwrap_or(cells[0]);
        // A square has as many boxes side by side as a box has rows.
        let number = topology.box_shape().map_or(0, |(tall, wide)| row / tall as u8 * tall as u8 + col / wide as u8);
        Phrase {
            noun,
            clue: clue.map(Cage::label).unwrap_or_default(),
            blanks: [("row", row + 1), ("column", col + 1), ("box", number + 1)],
            square: square.filter(|_| topology.squares().len() > 1).map(|square| format!("grid-{}", square.name)),
        }
    }
}
