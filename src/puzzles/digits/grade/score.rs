//! The effort score: how long the path takes to find, times how loose the clues are.

use super::step::{Moves, Reason};
use super::techniques::OpenSingles;
use super::view::View;
use crate::puzzles::Band;
use crate::puzzles::digits::engine::{Model, Width};

/// The parameters of the score.
#[allow(missing_docs, reason = "fields are described in groups")]
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Weights {
    /// How readily a single in a line and a naked single catch the eye, where one in a box is 1.
    pub line_single: f64,
    pub naked_single: f64,
    /// The cost of searching one empty cell for a step of each band.
    pub easy: f64,
    pub medium: f64,
    pub hard: f64,
    pub expert: f64,
    /// The cost of a step, times the square root of the fillings that it sifts.
    pub sifting: f64,
    /// The power with which loose clues raise the score.
    pub looseness: f64,
}

impl Weights {
    /// What `benches/calibrate.rs` fits to published labels, but for `expert`. The fit would double `expert`, which
    /// leaves a gap in the scores above the hard band.
    pub const FITTED: Self = Self {
        line_single: 0.15,
        naked_single: 0.1125,
        easy: 1.0,
        medium: 2.0,
        hard: 16.0,
        expert: 56.0,
        sifting: 2.0,
        looseness: 2.0,
    };
}

/// Choices a cell in a typical published Calcudoku. Puzzles without cages count as this loose.
const TYPICAL_CHOICES: f64 = 2.2;

/// A dead end, where even long chains fail, costs as much as a chain of this length.
const DEAD_END_LENGTH: f64 = 12.0;

#[derive(Debug)]
pub struct Effort<'a> {
    weights: &'a Weights,
    total: f64,
}

impl<'a> Effort<'a> {
    pub fn new(weights: &'a Weights) -> Self {
        Self { weights, total: 0.0 }
    }

    /// A person scans the empty cells for a move, and finds one sooner the more are open.
    pub fn add_round<W: Width>(&mut self, view: &View<W>, moves: &Moves, empty_cells: usize) {
        let (weights, steps, empty) = (self.weights, moves.steps(), empty_cells as f64);
        if moves.technique.places_digits() {
            let OpenSingles { in_boxes, in_lines, naked } = OpenSingles::count(view);
            let open = in_boxes as f64 + weights.line_single * in_lines as f64 + weights.naked_single * naked as f64;
            self.total += steps.len() as f64 * empty / (1.0 + open);
            return;
        }
        let search = match (moves.technique.band(&view.model.topology), &steps[0].reason) {
            (_, Reason::Chain { length, .. }) => weights.expert * *length as f64,
            (Band::Kids | Band::Easy, _) => weights.easy,
            (Band::Medium, _) => weights.medium,
            (Band::Hard, _) => weights.hard,
            _ => weights.expert,
        };
        let sifted: f64 = steps.iter().map(|step| f64::from(step.sifted()).sqrt()).sum();
        self.total += search * empty / ((steps.len() + moves.passed_over) as f64).sqrt() + weights.sifting * sifted;
    }

    pub fn add_dead_end(&mut self, empty_cells: usize) {
        self.total += self.weights.expert * DEAD_END_LENGTH * empty_cells as f64;
    }

    /// Both the steps and the scan for each grow with the grid; the root makes the score grow only as the grid does.
    /// `libm` gives the same logarithms on every platform.
    pub fn score<W: Width>(&self, model: &Model<W>) -> f64 {
        let bits: f64 = model.cages.iter().map(|cage| libm::log2(cage.fillings().max(1.0))).sum();
        let cells: usize = model.cages.iter().map(|cage| cage.cells.len()).sum();
        let choices = if cells == 0 { TYPICAL_CHOICES } else { libm::exp2(bits / cells as f64) };
        let score = self.total.sqrt() * libm::pow(choices / TYPICAL_CHOICES, self.weights.looseness);
        (score * 10.0).round() / 10.0
    }
}
