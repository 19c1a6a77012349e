//! Where in the grid a step happens, as a reader would be told.

use crate::puzzle::{Cage, CageType, Cell, Topology};

/// A cage or run is named by its first cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Spot {
    /// By its place in the topology's list.
    House(usize),
    Cage(Cell),
    Across(Cell),
    Down(Cell),
    Cell(Cell),
}

/// A spot in the terms of a language file.
pub struct Phrase {
    pub key: String,
    /// Counted from 1, within the spot's square.
    pub blanks: [(&'static str, u8); 3],
    /// The key that names that square, where there are several.
    pub square: Option<String>,
}

impl Spot {
    pub(super) fn of_cage(cage: &Cage) -> Self {
        match cage.cells[..] {
            _ if cage.cage_type != CageType::Run => Self::Cage(cage.cells[0]),
            [first, second, ..] if first.row == second.row => Self::Across(first),
            [first, _, ..] => Self::Down(first),
            _ => Self::Cell(cage.cells[0]),
        }
    }

    pub fn phrase(self, topology: &Topology) -> Phrase {
        let (noun, cells) = match &self {
            Self::House(house) => (topology.houses()[*house].house_type.nouns[0], &topology.houses()[*house].cells[..]),
            Self::Cage(cell) => ("cage", std::slice::from_ref(cell)),
            Self::Across(cell) => ("across", std::slice::from_ref(cell)),
            Self::Down(cell) => ("down", std::slice::from_ref(cell)),
            Self::Cell(cell) => ("cell", std::slice::from_ref(cell)),
        };
        let square = topology.squares().iter().find(|square| square.holds(cells));
        let Cell { row, col } = square.and_then(|square| square.locate(cells[0])).unwrap_or(cells[0]);
        // A square has as many boxes side by side as a box has rows.
        let number = topology.box_shape().map_or(0, |(tall, wide)| row / tall as u8 * tall as u8 + col / wide as u8);
        Phrase {
            key: format!("place-{noun}"),
            blanks: [("row", row + 1), ("column", col + 1), ("box", number + 1)],
            square: square.filter(|_| topology.squares().len() > 1).map(|square| format!("grid-{}", square.name)),
        }
    }
}
