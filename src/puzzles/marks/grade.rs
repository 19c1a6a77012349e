//! The grade of a puzzle: a solve that always takes every step of the lowest rung that has one.

use super::deduce;
use super::logic::Logic;
use super::set::{Marks, State};
use crate::puzzles::{Band, Rating};

pub struct Grade {
    pub rating: Rating,
    /// For each rung, how many times those below it stalled and it went on.
    pub rounds: Vec<u32>,
    /// For each band, how much a person searches for its steps.
    searching: [f64; 5],
}

impl Grade {
    /// Both the rounds and the search in each grow with the grid. The root makes the score grow only as the grid does.
    pub fn score(&self, costs: &[f64]) -> f64 {
        let effort: f64 = self.searching.iter().zip(costs).map(|(searching, cost)| searching * cost).sum();
        (effort.sqrt() * 10.0).round() / 10.0
    }
}

/// The puzzle must have a solution.
pub fn grade<const W: usize, L: Logic<W>>(logic: &L) -> Grade {
    let (model, ladder, rungs) = (logic.model(), L::LADDER, L::LADDER.rungs);
    let (mut uses, mut rounds, mut searching) = (vec![0; rungs.len()], vec![0; rungs.len()], [0.0; 5]);
    let (mut state, mut unseen, mut rung) = (model.given, vec![model.marks; rungs.len()], 0);
    while rung < rungs.len() && !model.open(&state).is_empty() {
        let (mut forced, changed) = (State::BLANK, std::mem::replace(&mut unseen[rung], Marks::NONE));
        deduce::steps(logic, rung, &state, changed, &mut |_, own| {
            uses[rung] += u32::from(own - forced != State::BLANK);
            forced |= own;
        });
        if forced == State::BLANK {
            rung += 1;
            continue;
        }
        // An emptier grid has more places to look at, and less at each that points to the step.
        let open = if rung < ladder.habits { 0 } else { model.open(&state).len() };
        searching[rungs[rung].band as usize] += (open * open) as f64 / model.marks.len() as f64;
        rounds[rung] += 1;
        unseen.iter_mut().for_each(|unseen| *unseen |= forced.known());
        (state, rung) = (state | forced, 0);
    }
    let hardest = &rungs[uses.iter().rposition(|&steps| steps > 0).unwrap_or(0)];
    let rating = Rating {
        band: if model.open(&state).is_empty() { hardest.band } else { Band::Beyond },
        hardest: Some(hardest),
        score: 0.0,
        uses: rungs.iter().zip(uses).filter(|&(_, steps)| steps > 0).collect(),
    };
    let mut grade = Grade { rating, rounds, searching };
    grade.rating.score = grade.score(&ladder.costs);
    grade
}
