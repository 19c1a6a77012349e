//! Figures about a grid's look.

use crate::puzzles::digits::puzzle::{Puzzle, Role};
use crate::puzzles::grid::regions::perimeter;

/// Each figure is empty where it does not apply to the puzzle.
#[derive(Debug, Clone, PartialEq)]
pub struct GridStatistics {
    /// In the order of `COLUMNS`.
    pub values: [String; Self::COLUMNS.len()],
    /// The mean number of sides of cells around a region. A 3×3 box has 12.
    pub region_perimeter: String,
    /// In the order of `LAST_COLUMNS`.
    pub last_values: [String; Self::LAST_COLUMNS.len()],
}

impl GridStatistics {
    /// Runs count as cages.
    pub const COLUMNS: [&str; 7] =
        ["cells", "givens", "cages", "mean_cage", "largest_cage", "one_cell_cages", "white_share"];
    pub const LAST_COLUMNS: [&str; 3] = ["signs", "regions", "largest_region"];

    pub fn of(puzzle: &Puzzle) -> Self {
        let sizes = || puzzle.cages.iter().map(|cage| cage.cells.len());
        let caged = |figure: String| if puzzle.cages.is_empty() { String::new() } else { figure };
        let values = [
            puzzle.topology.tops().filled().to_string(),
            puzzle.givens.filled().to_string(),
            caged(puzzle.cages.len().to_string()),
            caged(format!("{:.2}", sizes().sum::<usize>() as f64 / puzzle.cages.len() as f64)),
            caged(sizes().max().unwrap_or(0).to_string()),
            caged(sizes().filter(|&size| size == 1).count().to_string()),
            if puzzle.topology.has_blocks() { format!("{:.2}", white_share(puzzle)) } else { String::new() },
        ];
        let regions = puzzle.topology.houses_that_are(Role::Region);
        let perimeters: usize = regions.clone().map(|region| perimeter(&region.cells)).sum();
        let region_perimeter = match regions.clone().count() {
            0 => String::new(),
            count => format!("{:.2}", perimeters as f64 / count as f64),
        };
        let largest = regions.clone().map(|region| region.cells.len()).max();
        let last =
            [puzzle.topology.takes_signs().then_some(puzzle.signs.len()), largest.map(|_| regions.count()), largest];
        Self {
            values,
            region_perimeter,
            last_values: last.map(|figure| figure.map(|n| n.to_string()).unwrap_or_default()),
        }
    }
}

/// The part of a grid that takes digits, leaving out its clue row and column.
pub(super) fn white_share(puzzle: &Puzzle) -> f64 {
    puzzle.topology.tops().filled() as f64 / ((puzzle.rows() - 1) * (puzzle.cols() - 1)).max(1) as f64
}
