//! A plain check of a finished grid, kept apart from the solver.

use super::{Grid, Kind, Puzzle};

impl Puzzle {
    /// Whether `grid` is complete and obeys every rule and clue.
    pub fn is_solved_by(&self, grid: &Grid) -> bool {
        if (grid.rows(), grid.cols()) != (self.rows(), self.cols()) {
            return false;
        }
        let mut cells = grid.digits().iter().zip(self.white_cells()).zip(self.givens.digits());
        let filled = cells.all(|((&digit, white), &given)| {
            white == (digit != 0) && digit <= self.top_digit() && (given == 0 || given == digit)
        });
        filled && self.cages_hold(grid) && (self.kind == Kind::Kakuro || self.houses_hold(grid))
    }

    fn cages_hold(&self, grid: &Grid) -> bool {
        let mut digits = Vec::new();
        self.cages.iter().all(|cage| {
            digits.clear();
            digits.extend(cage.cells.iter().map(|&cell| grid[cell]));
            let repeats = || (1..digits.len()).any(|at| digits[..at].contains(&digits[at]));
            cage.op.reaches(cage.target, &digits) && (self.kind == Kind::Calcudoku || !repeats())
        })
    }

    fn houses_hold(&self, grid: &Grid) -> bool {
        let size = self.rows();
        // Without boxes, the rows stand in for them.
        let (tall, wide) = self.box_shape().unwrap_or((1, size));
        let mut seen = [[0u16; 9]; 3];
        for (row, line) in grid.lines().enumerate() {
            for (col, digit) in line.iter().enumerate() {
                for (houses, house) in seen.iter_mut().zip([row, col, row / tall * (size / wide) + col / wide]) {
                    houses[house] |= 1 << digit;
                }
            }
        }
        seen.iter().all(|houses| houses[..size].iter().all(|digits| digits.count_ones() as usize == size))
    }
}
