//! Grading: the band of the hardest rung that a solve needs, and the effort of the whole path.

use super::score::{Effort, Weights};
use super::{Ladder, RUNGS, Technique};
use crate::puzzles::digits::engine::bits::digit;
use crate::puzzles::digits::engine::{Model, Width, at_width};
use crate::puzzles::digits::puzzle::{CageType, DigitPuzzle, Grid};
use crate::puzzles::{Band, Rating};

/// Grades a puzzle that has one solution. The solution only serves to score what lies beyond the ladder.
pub fn rate(puzzle: &DigitPuzzle, solution: &Grid) -> Rating {
    at_width!(&puzzle.topology, W => Ladder::default().rate(&Model::<W>::new(puzzle), solution, &Weights::FITTED))
}

impl Ladder {
    pub fn rate<W: Width>(&mut self, model: &Model<W>, solution: &Grid, weights: &Weights) -> Rating {
        self.rate_with_moments(model, solution, weights).0
    }

    /// With the number of times that the puzzle needs its band, counting anew once a digit has been written in.
    pub fn rate_with_moments<W: Width>(
        &mut self,
        model: &Model<W>,
        solution: &Grid,
        weights: &Weights,
    ) -> (Rating, u32) {
        // For each band, its moments and the cells that were open at the last.
        let mut moments = [(0, 0); Band::Beyond as usize + 1];
        let (mut effort, mut uses, mut stalled) = (Effort::new(weights), [0; Technique::COUNT], false);
        self.start(model, &model.start);
        loop {
            if self.next_round(model, Technique::Chain) {
                uses[self.moves().technique as usize] += if stalled { 0 } else { self.moves().steps().len() as u32 };
                let (count, open) = &mut moments[self.moves().technique.band(&model.topology) as usize];
                *count += u32::from(std::mem::replace(open, self.open_cells()) != self.open_cells());
            } else if self.open_cells() == 0 {
                break;
            } else {
                stalled = true;
                if !self.next_long_chains(model) {
                    effort.add_dead_end(self.open_cells());
                    self.reveal_one(model, solution);
                    continue;
                }
            }
            effort.add_round(&self.view(model), self.moves(), self.open_cells());
            self.apply(model);
        }
        // Even the easiest Kakuro takes reasoning about its sums.
        let floor = if model.cage_types.contains(&CageType::Run) { Technique::SumBounds } else { Technique::LastCell };
        let hardest =
            Technique::ALL.into_iter().rfind(|&rung| uses[rung as usize] > 0).map_or(floor, |top| top.max(floor));
        let band = if stalled { Band::Beyond } else { hardest.band(&model.topology) };
        let uses = RUNGS.iter().zip(uses).filter(|&(_, steps)| steps > 0).collect();
        (Rating { band, hardest: Some(hardest.rung()), score: effort.score(model), uses }, moments[band as usize].0)
    }

    /// Gives away the open cell with the fewest candidates.
    fn reveal_one<W: Width>(&mut self, model: &Model<W>, solution: &Grid) {
        let choices = self.candidates().iter().map(|&candidates| W::count(candidates)).zip(0..);
        if let Some((_, cell)) = choices.filter(|&(choices, _)| choices > 1).min() {
            self.write(model, cell, digit(solution.digits()[cell]));
        }
    }
}
