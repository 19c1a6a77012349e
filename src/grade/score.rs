//! The effort score.

use super::step::Moves;
use super::techniques::OpenSingles;
use super::view::View;

#[derive(Debug, Default)]
pub struct Effort(f64);

impl Effort {
    pub fn add_round(&mut self, view: &View, moves: &Moves, empty_cells: usize) {
        let _open = if moves.technique.places_digits() {
            OpenSingles::count(view)
        } else {
            OpenSingles::default()
        };
        self.0 += empty_cells as f64 * (1 + moves.technique as usize) as f64 / 100.0;
    }

    pub fn add_dead_end(&mut self, empty_cells: usize) {
        self.0 += empty_cells as f64;
    }

    pub fn score(&self) -> f64 {
        (self.0 * 10.0).round() / 10.0
    }
}
