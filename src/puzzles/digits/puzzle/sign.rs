//! Signs: clues about two neighbouring cells.

use super::Cell;

/// The digit in one cell is less than that in the other, which shares a side with it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Sign {
    pub less: Cell,
    pub greater: Cell,
}

impl Sign {
    /// Its two cells in reading order. Signs are listed by this.
    pub fn place(self) -> [Cell; 2] {
        [self.less.min(self.greater), self.less.max(self.greater)]
    }
}
