//! Figures about a grid's look, for the statistics.

use crate::puzzle::{Kind, Puzzle};

#[derive(Debug, Clone, PartialEq)]
pub struct Shape([String; Shape::COLUMNS.len()]);

impl Shape {
    /// A Kakuro's runs count as its cages.
    pub const COLUMNS: [&str; 7] =
        ["cells", "givens", "cages", "mean_cage", "largest_cage", "one_cell_cages", "white_share"];

    /// In the order of `COLUMNS`; empty where a figure does not apply to the kind.
    pub fn values(&self) -> &[String] {
        &self.0
    }
}

pub fn shape(puzzle: &Puzzle) -> Shape {
    let sizes = || puzzle.cages.iter().map(|cage| cage.cells.len());
    let caged = |figure: String| if puzzle.cages.is_empty() { String::new() } else { figure };
    Shape([
        white_cells(puzzle).to_string(),
        puzzle.givens.filled().to_string(),
        caged(puzzle.cages.len().to_string()),
        caged(format!("{:.2}", sizes().sum::<usize>() as f64 / puzzle.cages.len() as f64)),
        caged(sizes().max().unwrap_or(0).to_string()),
        caged(sizes().filter(|&size| size == 1).count().to_string()),
        if puzzle.kind == Kind::Kakuro { format!("{:.2}", white_share(puzzle)) } else { String::new() },
    ])
}

fn white_cells(puzzle: &Puzzle) -> usize {
    puzzle.white_cells().into_iter().filter(|&white| white).count()
}

/// The part of a Kakuro's interior that takes digits.
pub(super) fn white_share(puzzle: &Puzzle) -> f64 {
    white_cells(puzzle) as f64 / ((puzzle.rows() - 1) * (puzzle.cols() - 1)).max(1) as f64
}
