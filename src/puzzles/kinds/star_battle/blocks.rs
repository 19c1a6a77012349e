//! Which cells touch, and how few 2×2 blocks cover some cells. A block holds at most one star, since its cells all
//! touch.

use arrayvec::ArrayVec;

use crate::puzzles::marks::Marks;

/// Two lines of the largest grid hold no more stars.
const MOST_BLOCKS: usize = 16;

/// Blocks, each by its top left cell.
pub type Blocks = ArrayVec<u16, MOST_BLOCKS>;

/// The sets of cells that depend only on the size of the grid.
#[derive(Debug)]
pub struct Shapes<const W: usize> {
    pub size: usize,
    /// For each cell, those that touch it.
    pub around: Vec<Marks<W>>,
    /// For each cell, the block of which it is the top left. At the edge of the grid that is cut short.
    pub block: Vec<Marks<W>>,
    /// For each cell, its row and its column.
    pub lines: Vec<[u8; 2]>,
    /// For rows and for columns: the cells before each line, and then all the cells.
    before: [Vec<Marks<W>>; 2],
}

impl<const W: usize> Shapes<W> {
    pub fn new(size: usize) -> Self {
        let cells = || (0..size * size).map(|cell| [cell / size, cell % size]);
        let near = |[row, col]: [usize; 2], back: usize| {
            let span = move |at: usize| at.saturating_sub(back)..size.min(at + 2);
            Marks::from_iter(span(row).flat_map(|row| span(col).map(move |col| row * size + col)))
        };
        let before =
            |axis: usize, line| cells().filter(|at| at[axis] < line).map(|[row, col]| row * size + col).collect();
        Self {
            size,
            around: cells().map(|at| near(at, 1) - Marks::only(at[0] * size + at[1])).collect(),
            block: cells().map(|at| near(at, 0)).collect(),
            lines: cells().map(|at| at.map(|line| line as u8)).collect(),
            before: [0, 1].map(|axis| (0..=size).map(|line| before(axis, line)).collect()),
        }
    }

    /// The cells of the rows, or for `axis` 1 the columns, from `first` to `last`.
    #[inline]
    pub fn strip(&self, axis: usize, first: usize, last: usize) -> Marks<W> {
        self.before[axis][last + 1] - self.before[axis][first]
    }

    /// These cells, and those that share a side with one.
    #[inline]
    pub fn grown(&self, cells: Marks<W>) -> Marks<W> {
        let last = self.size - 1;
        let sideways = (cells - self.strip(1, last, last)) << 1 | (cells - self.strip(1, 0, 0)) >> 1;
        (cells | sideways | cells << self.size | cells >> self.size) & self.strip(0, 0, last)
    }

    /// Each cell that shares a row with one of these, and a column with one.
    pub fn boxed(&self, cells: Marks<W>) -> Marks<W> {
        let line =
            |axis: usize, cell: usize| self.strip(axis, self.lines[cell][axis].into(), self.lines[cell][axis].into());
        let [rows, columns] = [0, 1].map(|axis| cells.iter().fold(Marks::NONE, |all, cell| all | line(axis, cell)));
        rows & columns
    }

    /// Those of `among` that touch every one of these cells.
    #[inline]
    pub fn touching_all(&self, cells: Marks<W>, among: Marks<W>) -> Marks<W> {
        let narrow = |left: Marks<W>, cell: usize| Some(left & self.around[cell]).filter(|left| !left.is_empty());
        cells.iter().try_fold(among, narrow).unwrap_or(Marks::NONE)
    }

    /// Whether so many blocks can cover these cells.
    pub fn fits_in(&self, cells: Marks<W>, blocks: usize) -> bool {
        let Some(first) = cells.first() else { return true };
        if blocks == 0 {
            return false;
        }
        // Nothing is left above the first cell or before it, so it may as well be in the top row of its block.
        let right = cells - self.block[first];
        self.fits_in(right, blocks - 1)
            || self.lines[first][1] > 0
                && right.meets(self.block[first - 1])
                && self.fits_in(cells - self.block[first - 1], blocks - 1)
    }

    /// The fewest blocks that cover these cells, or `most` if that is fewer.
    #[inline]
    pub fn room(&self, cells: Marks<W>, most: usize) -> usize {
        (0..most).find(|&blocks| self.fits_in(cells, blocks)).unwrap_or(most)
    }

    /// Shows `visit` each way to cover these cells with so many blocks, none of which could take in more of them.
    pub fn covers(&self, cells: Marks<W>, blocks: usize, visit: &mut impl FnMut(&Blocks)) {
        if self.fits_in(cells, blocks) {
            self.extend(cells, cells, blocks, &mut Blocks::new(), visit);
        }
    }

    fn extend(&self, all: Marks<W>, left: Marks<W>, spare: usize, used: &mut Blocks, visit: &mut impl FnMut(&Blocks)) {
        let Some(first) = left.first() else { return visit(used) };
        let [up, back] = [0, 1].map(|axis| usize::from(self.lines[first][axis] > 0));
        let corners = [first, first - back, first - up * self.size, first - up * self.size - back];
        let pieces = corners.map(|corner| self.block[corner] & all);
        for (at, (&corner, &piece)) in corners.iter().zip(&pieces).enumerate() {
            let is_inside = |other: usize| (piece - pieces[other]).is_empty() && (other < at || pieces[other] != piece);
            if !(0..corners.len()).any(is_inside) && self.fits_in(left - piece, spare - 1) {
                used.push(corner as u16);
                self.extend(all, left - piece, spare - 1, used, visit);
                used.pop();
            }
        }
    }
}
