//! Grading: the band of the hardest rung that a solve needs, and the effort of the whole path.

use super::score::{Effort, Weights};
use super::{Ladder, Technique};
use crate::puzzles::digits::engine::bits::digit;
use crate::puzzles::digits::engine::{Model, Width, at_width};
use crate::puzzles::digits::puzzle::{CageType, Grid, Puzzle};
use crate::puzzles::ladder::Band;

/// A puzzle's difficulty.
#[derive(Debug, Clone, PartialEq)]
pub struct Rating {
    pub(crate) band: Band,
    /// For `Band::Beyond`, the hardest rung that helped.
    pub(crate) hardest: Technique,
    /// Rounded to one decimal.
    pub(crate) score: f64,
    /// Steps taken with each technique, in the order of `Technique::ALL`.
    pub(crate) uses: [u32; Technique::COUNT],
}

impl Rating {
    /// The hardest rung, unless the puzzle needs more than any.
    pub(crate) fn needed(&self) -> Option<Technique> {
        (self.band != Band::Beyond).then_some(self.hardest)
    }

    /// As in `hard (naked-pair)`.
    pub(crate) fn label(&self) -> String {
        self.needed().map_or("beyond the ladder".to_owned(), |hardest| format!("{} ({hardest})", self.band))
    }
}

/// Grades a puzzle that has one solution. The solution only serves to score what lies beyond the ladder.
pub fn rate(puzzle: &Puzzle, solution: &Grid) -> Rating {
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
        // Runs cannot be solved without reading their totals.
        let floor = if model.cage_types.contains(&CageType::Run) { Technique::SumBounds } else { Technique::LastCell };
        let hardest =
            Technique::ALL.into_iter().rfind(|&rung| uses[rung as usize] > 0).map_or(floor, |top| top.max(floor));
        let band = if stalled { Band::Beyond } else { hardest.band(&model.topology) };
        (Rating { band, hardest, score: effort.score(model), uses }, moments[band as usize].0)
    }

    /// Gives away the open cell with the fewest candidates.
    fn reveal_one<W: Width>(&mut self, model: &Model<W>, solution: &Grid) {
        let choices = self.candidates().iter().map(|&candidates| W::count(candidates)).zip(0..);
        if let Some((_, cell)) = choices.filter(|&(choices, _)| choices > 1).min() {
            self.write(model, cell, digit(solution.digits()[cell]));
        }
    }
}

/// Roughly how long a puzzle of arithmetic cages takes. Half the score puts every easy and hard Calcudoku within
/// publishers' rules of thumb; for other puzzles there are none to go by.
pub fn minutes(puzzle: &Puzzle, rating: &Rating) -> Option<u32> {
    puzzle.has(CageType::Arithmetic).then(|| (rating.score / 2.0).ceil().max(1.0) as u32)
}
