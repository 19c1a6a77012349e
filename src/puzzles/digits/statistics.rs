//! Figures about a grid's look.

use super::puzzle::{DigitPuzzle, Role};
use crate::puzzles::grid::regions::perimeter;

/// Runs count as cages. A figure that does not apply to the puzzle is `None`.
pub fn figures(puzzle: &DigitPuzzle) -> Vec<(&'static str, Option<String>)> {
    let topology = &puzzle.topology;
    let cages = Vec::from_iter(puzzle.cages.iter().map(|cage| cage.cells.len()));
    let regions = Vec::from_iter(topology.houses_that_are(Role::Region).map(|region| &region.cells));
    let count = |count: usize, applies: bool| applies.then(|| count.to_string());
    let mean = |total: usize, count: usize| (count > 0).then(|| format!("{:.2}", total as f64 / count as f64));
    vec![
        ("cells", count(topology.tops().filled(), true)),
        ("givens", count(puzzle.givens.filled(), true)),
        ("cages", count(cages.len(), !cages.is_empty())),
        ("mean_cage", mean(cages.iter().sum(), cages.len())),
        ("largest_cage", cages.iter().max().map(usize::to_string)),
        ("one_cell_cages", count(cages.iter().filter(|&&size| size == 1).count(), !cages.is_empty())),
        ("white_share", topology.has_blocks().then(|| format!("{:.2}", white_share(puzzle)))),
        ("signs", count(puzzle.signs.len(), topology.takes_signs())),
        ("regions", count(regions.len(), !regions.is_empty())),
        ("largest_region", regions.iter().map(|cells| cells.len()).max().map(|size| size.to_string())),
        ("region_perimeter", mean(regions.iter().map(|cells| perimeter(cells)).sum(), regions.len())),
    ]
}

/// The part of a grid that takes digits, leaving out its clue row and column.
pub fn white_share(puzzle: &DigitPuzzle) -> f64 {
    puzzle.topology.tops().filled() as f64 / ((puzzle.rows() - 1) * (puzzle.cols() - 1)).max(1) as f64
}
