//! Makes attempts at one puzzle until one succeeds or the work budget is spent. The first attempts aim at all that is
//! wished, and the rest only at what is required.

use std::cell::RefCell;

use super::demand::Demand;
use super::{Context, Maker, Setup};
use crate::puzzles::digits::engine::Search;
use crate::puzzles::digits::grade::Ladder;
use crate::puzzles::{Band, Options, Proved, Rng};

/// Work allowed for one puzzle, in units of `Ladder::work`: some seconds, and more for a large grid. More would let
/// rarer requests succeed, and make the user wait longer to hear that an impossible one has failed.
const BUDGET: u64 = 60_000_000;
const BUDGET_PER_CELL: u64 = 200_000;

/// The percentage of the budget in which a puzzle must be all that was wished. More would grant rarer wishes, and slow
/// every puzzle of a grid that cannot grant them. The wish that the technique in `needs` be the hardest gets more from
/// medium up, where a hint names the hardest technique. Below that it gets little, since the lowest rungs seldom solve
/// a puzzle alone.
const WISH_PERCENT: u64 = 20;
const LESSON_PERCENT: u64 = 40;
const EASY_LESSON_PERCENT: u64 = 3;

thread_local! {
    /// The buffers that a worker reuses from puzzle to puzzle.
    static BUFFERS: RefCell<(Ladder, Search)> = RefCell::default();
}

/// Options that narrow the clues or the score often allow no puzzle at all, so they get half the budget.
/// `block_density` does not count, since the generator gives way on it. Among cages, an expert technique that `needs`
/// asks for is very rare, because the cages' own rungs get there first, so it gets twice the budget.
fn budget(setup: &Setup, band: Band) -> u64 {
    let usual = BUDGET + BUDGET_PER_CELL * setup.topology.tops().filled() as u64;
    let narrowing = Options { needs: None, symmetry: None, block_density: None, ..setup.options.clone() };
    match setup.lesson(band) {
        _ if narrowing.steering().next().is_some() => usual / 2,
        Some(_) if band == Band::Expert && setup.features.has_cages() => usual * 2,
        _ => usual,
    }
}

/// The next puzzle of this stream, or `None` if the work budget runs out first.
pub fn generate(maker: &dyn Maker, setup: &Setup, asked: Band, band: Band, rng: &mut Rng) -> Option<Proved> {
    BUFFERS.with_borrow_mut(|buffers| {
        let required = Demand::required(setup, band);
        let wished = required.wished(setup, maker.wish(setup, band, rng), rng);
        let budget = budget(setup, band);
        let percent = match setup.lesson(band) {
            Some(_) if band >= Band::Medium => LESSON_PERCENT,
            Some(_) => EASY_LESSON_PERCENT,
            None => WISH_PERCENT,
        };
        let first = if wished == required { 0 } else { budget * percent / 100 };
        let stages = [(wished, first, 0), (required, budget - first, (budget - first) / 2)];
        let mut earlier_attempts = 0;
        for (demand, budget, reserve) in stages.into_iter().filter(|&(_, budget, _)| budget > 0) {
            let mut context = Context::new(rng, buffers, [asked, band], demand, budget, reserve);
            while context.begin_attempt() {
                if let Some(proved) = maker.attempt(setup, &mut context) {
                    return Some(Proved { attempts: earlier_attempts + proved.attempts, ..proved });
                }
            }
            earlier_attempts += context.attempts;
        }
        None
    })
}
