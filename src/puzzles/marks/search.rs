//! Finds solutions by trying values. It knows the constraints, and no technique of the ladder.

use std::cmp::Reverse;

use super::degree::{Outcome, Swept};
use super::model::{Count, Model};
use super::set::{Marks, State};
use crate::puzzles::Rng;
use crate::puzzles::vectors::quickly;

/// A random filling starts again after this many tries for each mark, since a bad start is slow to back out of.
const TRIES_PER_MARK: u64 = 4;

struct Search<'a, const W: usize> {
    model: &'a Model<W>,
    /// How often each count has failed, from 1. Trying the marks of those that fail most ends a dead end soonest.
    failures: Vec<u64>,
    /// The same for each mark, where a `Degree` has failed. There are none in a model without one.
    blame: Vec<u32>,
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
        let mut blame = vec![0; if model.degrees.is_empty() { 0 } else { model.span() }];
        // Until something has failed, the edges that decide most are those of a place that needs three, and then one.
        for (degree, (total, weight)) in model.degrees.iter().flat_map(|it| [(it, (3, 2)), (it, (1, 1))]) {
            let edges = degree.totals[total].iter().flat_map(|place| degree.edges_at(Marks::only(place)).iter());
            edges.for_each(|edge| blame[edge] += weight);
        }
        let mut search = Self { model, failures: vec![1; model.counts.len()], blame, rng };
        // Each state that is yet to be tried, with the marks that are new in it.
        let (mut waiting, mut found) = (vec![(start, model.marks)], Vec::new());
        for _ in 0..tries {
            let (state, changed) = waiting.pop()?;
            if let Some(state) = quickly!(search.propagate(state, changed)) {
                match search.choose(&state).map(|(mark, first)| (Marks::only(mark), first)) {
                    Some((mark, first)) => {
                        waiting.extend([!first, first].map(|it| (state | State::all(mark, it), mark)))
                    }
                    None => found.push(state.yes),
                }
            }
            if waiting.is_empty() || found.len() == wanted {
                return Some(found);
            }
        }
        None
    }

    /// Adds all that single constraints force. `None` if one of them is broken.
    #[inline(always)]
    fn propagate(&mut self, mut state: State<W>, mut changed: Marks<W>) -> Option<State<W>> {
        let (model, tried, mut all_changed) = (self.model, changed, Marks::NONE);
        while !changed.is_empty() {
            let before = state.known();
            for forbid in &model.forbids {
                let mut forced = State::BLANK;
                if !forbid.gaps(&state, |(_, value), marks| forced |= State::all(marks, !value)).is_empty() {
                    return None;
                }
                state |= forced;
            }
            for degree in &model.degrees {
                let Swept { forced, broken } = degree.sweep(&state, &Outcome::ALL);
                if !broken.is_empty() {
                    (degree.edges_at(broken) | tried).iter().for_each(|mark| self.blame[mark] += 1);
                    return None;
                }
                state |= forced;
            }
            for (own, other) in model.clashes.iter().flat_map(|&[a, b]| [(a, b), (b, a)]) {
                if state.yes.has(own) {
                    state.no.insert(other);
                }
            }
            for (number, count) in model.counts_with(changed) {
                let (Some(yes), Some(no)) = (count.lacks(&state, true), count.lacks(&state, false)) else {
                    self.failures[number] += 1;
                    return None;
                };
                if yes == 0 || no == 0 {
                    state |= State::all(count.marks - state.known(), no == 0);
                } else if yes == 1 || no == 1 {
                    // The last of a value cannot go where it would bring a second with it.
                    for value in [false, true].into_iter().filter(|&value| if value { yes == 1 } else { no == 1 }) {
                        let open = count.marks - state.known();
                        model.forbids.iter().for_each(|it| state |= State::all(it.contagious(open, value), !value));
                    }
                }
            }
            all_changed |= changed;
            changed = state.known() - before;
        }
        let breach = || model.twins(&state, all_changed).or_else(|| model.apart(&state, all_changed));
        (!state.yes.meets(state.no) && breach().is_none()).then_some(state)
    }

    /// An open mark of the tightest count, and the value to try first. `None` if no mark is open.
    fn choose(&mut self, state: &State<W>) -> Option<(usize, bool)> {
        let open = self.model.open(state);
        let looseness = |(number, count): &(usize, &Count<W>)| {
            ((count.marks & open).len() as u64 * (1 << 32)) / self.failures[*number]
        };
        let tightest = self.model.counts_with(open).min_by_key(looseness).map(|(_, count)| count);
        if tightest.is_none() && !self.blame.is_empty() {
            return Some((open.iter().min_by_key(|&mark| Reverse(self.blame[mark]))?, true));
        }
        let marks = tightest.map_or(open, |count| count.marks & open);
        let Some(rng) = self.rng.as_deref_mut() else { return Some((marks.first()?, true)) };
        let mark = marks.pick(rng)?;
        let lacking = tightest.and_then(|count| count.lacks(state, true)).unwrap_or(marks.len() / 2);
        Some((mark, rng.below(marks.len()) < lacking))
    }
}
