//! A plain check of a finished grid, kept apart from the solver.

use super::{Cage, Cell, Grid, Puzzle};

impl Puzzle {
    /// Whether `grid` is complete and obeys every rule and clue.
    pub fn is_solved_by(&self, grid: &Grid) -> bool {
        if (grid.rows(), grid.cols()) != (self.rows(), self.cols()) {
            return false;
        }
        let mut cells = grid.digits().iter().zip(self.topology.tops().digits()).zip(self.givens.digits());
        let is_filled = cells.all(|((&digit, &top), &given)| {
            (digit == 0) == (top == 0) && digit <= top && (given == 0 || given == digit)
        });
        let mut digits = Vec::new();
        let holds = |cage: &Cage| {
            digits.clear();
            digits.extend(cage.cells.iter().map(|&cell| grid[cell]));
            cage.op.reaches(cage.target, &digits) && (cage.cage_type.allows_repeats() || differ(grid, &cage.cells))
        };
        is_filled
            && self.cages.iter().all(holds)
            && self.signs.iter().all(|sign| grid[sign.less] < grid[sign.greater])
            && self.topology.houses().iter().all(|house| differ(grid, &house.cells))
            && self.topology.touching().all(|[a, b]| grid[a] != grid[b])
    }
}

fn differ(grid: &Grid, cells: &[Cell]) -> bool {
    let (sum, union) =
        cells.iter().fold((0u32, 0), |(sum, union), &cell| (sum + (1 << grid[cell]), union | 1 << grid[cell]));
    // A digit that stands twice carries in the sum of the bits, and not in their union.
    sum == union
}
