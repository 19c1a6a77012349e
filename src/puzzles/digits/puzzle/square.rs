//! Latin squares within a grid.

use super::Cell;

/// A part of a grid whose rows and columns are houses. Most grids are one square, and a Samurai is five.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Square {
    /// Its top left cell.
    pub corner: Cell,
    pub side: usize,
    /// Where there are several, language files name it with the key `grid-<name>`.
    pub name: &'static str,
}

impl Square {
    fn rectangle(self, (down, across): (usize, usize), extent: (usize, usize)) -> impl Iterator<Item = Cell> {
        Cell::rectangle((usize::from(self.corner.row) + down, usize::from(self.corner.col) + across), extent)
    }

    /// In reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.rectangle((0, 0), (self.side, self.side))
    }

    /// Its tiles of `tall` by `wide` cells, in reading order. Rows, columns and boxes are such tiles.
    pub fn rectangles(self, (tall, wide): (usize, usize)) -> impl Iterator<Item = impl Iterator<Item = Cell>> {
        let across = self.side / wide;
        (0..self.side).map(move |tile| self.rectangle((tile / across * tall, tile % across * wide), (tall, wide)))
    }

    pub fn holds(self, cells: &[Cell]) -> bool {
        cells.iter().all(|&cell| self.locate(cell).is_some())
    }

    /// A cell's position counted from this square's corner, if it lies inside.
    pub fn locate(self, cell: Cell) -> Option<Cell> {
        let (row, col) = (cell.row.checked_sub(self.corner.row)?, cell.col.checked_sub(self.corner.col)?);
        (usize::from(row.max(col)) < self.side).then_some(Cell { row, col })
    }
}
