//! Solving a position by always taking the lowest rung that has a step, and the grade that this gives.

use super::position::Position;
use super::step::Candidates;
use super::{Band, Rating};

/// What it costs to search one open cell or edge for a step of each band.
const SEARCH_COST: [f64; 5] = [0.5, 1.0, 2.0, 16.0, 56.0];

pub struct Climb {
    pub rating: Rating,
    /// The candidates that were left when the rungs below the hardest could do no more.
    pub stall: Vec<Candidates>,
    /// The highest rung that a solver must know, which is the last of all if the puzzle is beyond the ladder.
    pub top: usize,
}

/// Takes a position as far as its ladder goes, and grades the solve. A family with a hot path may have its own grading.
pub fn climb(position: &mut impl Position) -> Climb {
    let (mut hardest, mut uses, mut effort) = (0, vec![0; position.rungs().len()], 0.0);
    let mut stall = position.candidates().to_vec();
    while let steps @ [first, ..] = &position.next_round()[..] {
        if first.rung > hardest {
            (hardest, stall) = (first.rung, position.candidates().to_vec());
        }
        uses[first.rung] += steps.len() as u32;
        // A person finds a step sooner the more there are to find.
        let search = SEARCH_COST[position.band(first.rung) as usize];
        effort += search * position.open() as f64 / (steps.len() as f64).sqrt();
        steps.iter().for_each(|step| position.take(step));
    }
    let band = if position.open() == 0 { position.band(hardest) } else { Band::Beyond };
    // Both the steps and the search for each grow with the grid. The root makes the score grow only as the grid does.
    let score = (effort.sqrt() * 10.0).round() / 10.0;
    let uses = position.rungs().iter().zip(uses).filter(|&(_, steps)| steps > 0).collect();
    let top = if band == Band::Beyond { position.rungs().len() - 1 } else { hardest };
    Climb { rating: Rating { band, hardest: Some(&position.rungs()[hardest]), score, uses }, stall, top }
}
