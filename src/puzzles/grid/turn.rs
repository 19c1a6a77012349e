//! The ways to turn or mirror a grid, and to read its cells as if it had been turned.

use super::{Cell, Grid};

/// One of the eight ways to turn or mirror a grid.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Turn {
    pub flips_rows: bool,
    pub flips_cols: bool,
    /// Whether rows then become columns.
    pub transposes: bool,
}

impl Turn {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|bits| Self { flips_rows: bits & 1 != 0, flips_cols: bits & 2 != 0, transposes: bits & 4 != 0 })
    }

    /// A walk over the rectangle from `first` to `last`, in a grid that is `cols` wide.
    pub fn walk(self, [first, last]: [Cell; 2], cols: usize) -> Walk {
        let axis = |from: u8, to: u8, stride: isize, is_reversed: bool| {
            let (start, step) = if is_reversed { (to, -stride) } else { (from, stride) };
            (isize::from(start) * stride, Axis { step, count: isize::from(to - from) + 1 })
        };
        let (top, down) = axis(first.row, last.row, cols as isize, self.flips_rows);
        let (left, across) = axis(first.col, last.col, 1, self.flips_cols);
        let (lines, within_line) = if self.transposes { (across, down) } else { (down, across) };
        Walk { start: top + left, lines, within_line }
    }
}

impl Grid {
    /// The size and the numbers of the turned or mirrored copy that sorts first.
    pub(crate) fn least_spelling(&self) -> Vec<u8> {
        let corners = [Cell::new(0, 0), Cell::new(self.rows() - 1, self.cols() - 1)];
        let spell = |walk: Walk| walk.extent().into_iter().chain(walk.cells().map(|at| self.digits()[at]));
        let walks = Turn::all().map(|turn| turn.walk(corners, self.cols()));
        spell(walks.min_by(|&a, &b| spell(a).cmp(spell(b))).expect("there are eight turns")).collect()
    }
}

/// One direction of a walk: `count` cells whose indexes in the grid are `step` apart.
#[derive(Clone, Copy)]
struct Axis {
    step: isize,
    count: isize,
}

/// The cells of a rectangle, in the reading order of its turned copy.
#[derive(Clone, Copy)]
pub struct Walk {
    start: isize,
    lines: Axis,
    within_line: Axis,
}

impl Walk {
    /// The rows and columns of the turned copy.
    pub fn extent(&self) -> [u8; 2] {
        [self.lines.count as u8, self.within_line.count as u8]
    }

    /// Whether its lines are the grid's rows.
    pub fn goes_across(&self) -> bool {
        self.within_line.step.abs() == 1
    }

    pub fn first_line(self) -> Self {
        Self { lines: Axis { count: 1, ..self.lines }, ..self }
    }

    /// The cells that it visits, as indexes into the grid.
    pub fn cells(&self) -> impl Iterator<Item = usize> + use<> {
        let Self { start, lines, within_line } = *self;
        let line = move |line| (0..within_line.count).map(move |at| start + line * lines.step + at * within_line.step);
        (0..lines.count).flat_map(line).map(|index| index as usize)
    }

    /// Appends the grid's numbers to `out`, renumbered from 1 in the order in which the walk first meets them. Grids
    /// that differ only by swapped numbers thus get the same fingerprint. `blank` becomes 0.
    pub fn rename(&self, grid: &Grid, blank: Option<u8>, out: &mut Vec<u8>) {
        let (mut names, mut named) = ([0u8; 256], 0);
        self.cells().map(|index| grid.digits()[index]).for_each(|number| {
            let name = &mut names[usize::from(number)];
            let is_new = *name == 0 && Some(number) != blank;
            named += u8::from(is_new);
            *name = if is_new { named } else { *name };
            out.push(*name);
        });
    }
}
