//! The unbroken lines of white cells between blocks, and the runs that give their sums.

use std::collections::BTreeMap;

use super::{CageType, Cell, DigitPuzzle, Grid};

/// An unbroken line of white cells.
pub struct Stretch {
    pub across: bool,
    pub cells: Vec<Cell>,
}

impl Stretch {
    pub fn direction(&self) -> &'static str {
        if self.across { "across" } else { "down" }
    }

    /// The block that carries its sum, unless it starts at the edge.
    pub fn clue_cell(&self) -> Option<Cell> {
        let Cell { row, col } = self.cells[0];
        Some(if self.across { Cell { row, col: col.checked_sub(1)? } } else { Cell { row: row.checked_sub(1)?, col } })
    }
}

/// The stretches of a grid that has 0 for each block: those across, then those down.
pub fn stretches(white: &Grid) -> Vec<Stretch> {
    let mut found = Vec::new();
    for (across, lines, length) in [(true, white.rows(), white.cols()), (false, white.cols(), white.rows())] {
        for line in 0..lines {
            let cell = |step| if across { Cell::new(line, step) } else { Cell::new(step, line) };
            let cells: Vec<Cell> = (0..length).map(cell).collect();
            let parts = cells.split(|&at| white[at] == 0).filter(|part| !part.is_empty());
            found.extend(parts.map(|part| Stretch { across, cells: part.to_vec() }));
        }
    }
    found
}

impl DigitPuzzle {
    /// Pairs each stretch with the run that gives its sum. A run of one cell takes whichever way is free.
    pub(crate) fn match_runs(&self) -> Vec<(Stretch, Option<usize>)> {
        let mut starting = vec![Vec::new(); self.rows() * self.cols()];
        for (number, run) in self.cages.iter().enumerate() {
            starting[self.givens.index(run.cells[0])].push(number);
        }
        let pair = |stretch: Stretch| {
            let waiting = &mut starting[self.givens.index(stretch.cells[0])];
            let place = waiting.iter().position(|&run| self.cages[run].cells == stretch.cells);
            (stretch, place.map(|place| waiting.remove(place)))
        };
        stretches(self.topology.tops()).into_iter().map(pair).collect()
    }

    /// For each block that carries a sum, the sums across and down.
    pub(crate) fn run_sums(&self) -> BTreeMap<Cell, [Option<u64>; 2]> {
        let mut sums = BTreeMap::<Cell, [Option<u64>; 2]>::new();
        for (stretch, run) in if self.has(CageType::Run) { self.match_runs() } else { Vec::new() } {
            if let (Some(block), Some(run)) = (stretch.clue_cell(), run) {
                sums.entry(block).or_default()[usize::from(!stretch.across)] = Some(self.cages[run].target);
            }
        }
        sums
    }
}
