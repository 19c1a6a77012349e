//! Houses. One of k cells holds each of the digits 1 to k once.

use arrayvec::ArrayVec;

use super::Cell;

/// The part that a house plays in a grid, which decides how it is drawn and which techniques it allows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Row,
    Column,
    /// One of the equal rectangles that tile the grid. It has thick walls.
    Box,
    /// One of the shapes that tile the grid in a way of each puzzle's own. It has thick walls.
    Region,
    /// A house that lies across the others. It is shaded.
    Extra,
}

/// A sort of house. A kind may define its own.
#[derive(Debug, PartialEq, Eq)]
pub struct HouseType {
    pub role: Role,
    /// In English, for one and for several. Language files name one with the key `place-<noun>`.
    pub nouns: [&'static str; 2],
    /// Whether the eye takes it in at a glance, as it does a box. Otherwise it is scanned, as a line is.
    pub is_compact: bool,
}

impl HouseType {
    pub const ROW: Self = Self { role: Role::Row, nouns: ["row", "rows"], is_compact: false };
    pub const COLUMN: Self = Self { role: Role::Column, nouns: ["column", "columns"], is_compact: false };
    pub const BOX: Self = Self { role: Role::Box, nouns: ["box", "boxes"], is_compact: true };
    pub const REGION: Self = Self { role: Role::Region, nouns: ["region", "regions"], is_compact: true };

    /// Whether a reader can find one by its number. The others are named by their first cell.
    pub fn is_numbered(&self) -> bool {
        matches!(self.role, Role::Row | Role::Column | Role::Box)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct House {
    pub house_type: &'static HouseType,
    /// From 0, among the houses of its type.
    pub number: u8,
    /// In reading order.
    pub cells: ArrayVec<Cell, 16>,
}

impl House {
    pub fn role(&self) -> Role {
        self.house_type.role
    }
}
