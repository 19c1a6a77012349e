//! Where in the grid a step happens, as a reader would be told.

use crate::engine::Model;
use crate::puzzle::{CageType, Cell, HouseType};

/// A cage or run is named by its first cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Spot {
    /// `number` counts from 0.
    House {
        house_type: &'static HouseType,
        number: u8,
        first: Cell,
    },
    Cage(Cell),
    Across(Cell),
    Down(Cell),
    Cell(Cell),
}

impl Spot {
    pub(super) fn of_house(model: &Model, house: usize) -> Self {
        let house = &model.houses.list[house];
        Self::House { house_type: house.house_type, number: house.number, first: model.cell(house.cells[0].into()) }
    }

    pub(super) fn of_cage(model: &Model, cage: usize) -> Self {
        let cage = &model.cages[cage];
        let first = model.cell(cage.cells[0].into());
        match cage.cells.len() {
            _ if cage.cage_type != CageType::Run => Self::Cage(first),
            1 => Self::Cell(first),
            _ if cage.is_across() => Self::Across(first),
            _ => Self::Down(first),
        }
    }

    /// The key that words it in a language file, and the blanks of that key, counted from 1.
    pub fn phrase(self) -> (String, [(&'static str, u8); 3]) {
        let (noun, cell, number) = match self {
            Self::House { house_type, number, first } => (house_type.nouns[0], first, number),
            Self::Cage(cell) => ("cage", cell, 0),
            Self::Across(cell) => ("across", cell, 0),
            Self::Down(cell) => ("down", cell, 0),
            Self::Cell(cell) => ("cell", cell, 0),
        };
        (format!("place-{noun}"), [("row", cell.row + 1), ("column", cell.col + 1), ("box", number + 1)])
    }
}
