//! Finds solutions by trying values. It knows the constraints, and no technique of the ladder.

use std::ops::ControlFlow;

use super::model::{Count, Model};
use super::set::{Marks, State};
use crate::puzzles::Rng;

/// A random filling starts again after this many tries for each mark, since a bad start is slow to back out of.
const TRIES_PER_MARK: u64 = 4;

struct Search<'a, const W: usize> {
    model: &'a Model<W>,
    /// How often each count has failed, from 1. Trying the marks of those that fail most ends a dead end soonest.
    failures: Vec<u64>,
    tries_left: u64,
    wanted: usize,
    found: Vec<Marks<W>>,
    /// With it, the marks and values to try are chosen by chance.
    rng: Option<&'a mut Rng>,
}

/// The marks that are yes in each of up to two solutions that agree with `start`. `None` if the tries run out.
pub fn solutions<const W: usize>(model: &Model<W>, start: State<W>, tries: u64) -> Option<Vec<Marks<W>>> {
    Search::run(model, start, tries, 2, None)
}

/// The marks that are yes in a random solution of a model that has very many, unless this try has bad luck.
pub fn random_solution<const W: usize>(model: &Model<W>, rng: &mut Rng) -> Option<Marks<W>> {
    Search::run(model, model.given, TRIES_PER_MARK * model.marks.len() as u64, 1, Some(rng))?.pop()
}

impl<'a, const W: usize> Search<'a, W> {
    fn run(
        model: &'a Model<W>,
        start: State<W>,
        tries: u64,
        wanted: usize,
        rng: Option<&'a mut Rng>,
    ) -> Option<Vec<Marks<W>>> {
        if model.counts.iter().any(|count| count.total(true) > count.marks.len()) {
            return Some(Vec::new());
        }
        let failures = vec![1; model.counts.len()];
        let mut search = Self { model, failures, tries_left: tries, wanted, found: Vec::new(), rng };
        let is_exhausted = search.explore(start, model.marks).is_continue();
        (is_exhausted || search.found.len() == wanted).then_some(search.found)
    }

    /// Goes through every solution that agrees with `state`, in which `changed` are new.
    fn explore(&mut self, state: State<W>, changed: Marks<W>) -> ControlFlow<()> {
        let Some(left) = self.tries_left.checked_sub(1) else { return ControlFlow::Break(()) };
        self.tries_left = left;
        let Some(state) = self.propagate(state, changed) else { return ControlFlow::Continue(()) };
        let Some((mark, first)) = self.choose(&state) else {
            self.found.push(state.yes);
            return if self.found.len() == self.wanted { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        };
        let mark = Marks::only(mark);
        [first, !first].into_iter().try_for_each(|value| self.explore(state | State::all(mark, value), mark))
    }

    /// Adds all that single constraints force. `None` if one of them is broken.
    fn propagate(&mut self, mut state: State<W>, mut changed: Marks<W>) -> Option<State<W>> {
        let (model, mut all_changed) = (self.model, Marks::NONE);
        while !changed.is_empty() {
            let before = state.known();
            for forbid in &model.forbids {
                let mut forced = State::BLANK;
                if !forbid.gaps(&state, |(_, value), marks| forced |= State::all(marks, !value)).is_empty() {
                    return None;
                }
                state |= forced;
            }
            for (number, count) in model.counts_with(changed) {
                let (Some(yes), Some(no)) = (count.lacks(&state, true), count.lacks(&state, false)) else {
                    self.failures[number] += 1;
                    return None;
                };
                if yes == 0 || no == 0 {
                    state |= State::all(count.marks - state.known(), no == 0);
                }
            }
            all_changed |= changed;
            changed = state.known() - before;
        }
        (!state.yes.meets(state.no) && model.twins(&state, all_changed).is_none()).then_some(state)
    }

    /// An open mark of the tightest count, and the value to try first. `None` if no mark is open.
    fn choose(&mut self, state: &State<W>) -> Option<(usize, bool)> {
        let open = self.model.open(state);
        let looseness = |(number, count): &(usize, &Count<W>)| {
            ((count.marks & open).len() as u64 * (1 << 32)) / self.failures[*number]
        };
        let tightest = self.model.counts_with(open).min_by_key(looseness).map(|(_, count)| count);
        let marks = tightest.map_or(open, |count| count.marks & open);
        let Some(rng) = self.rng.as_deref_mut() else { return Some((marks.first()?, true)) };
        let mark = marks.pick(rng)?;
        let lacking = tightest.and_then(|count| count.lacks(state, true)).unwrap_or(marks.len() / 2);
        Some((mark, rng.below(marks.len()) < lacking))
    }
}
