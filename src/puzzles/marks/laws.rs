//! What must hold of every kind's logic, for the kinds' tests to call.

use std::collections::BTreeSet;

use super::chain::trace;
use super::deduce::{Run, dead_end, steps};
use super::logic::{Finder, Logic};
use super::set::{Marks, State};
use super::{Model, Solving, Telling, clauses, grade, search};
use crate::puzzles::Rng;
use crate::puzzles::ladder::climb::climb;

fn closure<const W: usize, L: Logic<W>>(logic: &L, state: State<W>, rungs: usize) -> State<W> {
    let mut run = Run::new(state);
    run.exhaust(logic, rungs, logic.model().marks);
    run.state
}

/// The marks that are yes in one of the solutions, of which there must be some.
pub fn a_solution<const W: usize>(model: &Model<W>) -> Marks<W> {
    search::solutions(model, model.given, u64::MAX).unwrap()[0]
}

/// Checks each rung in random positions on the way to a solution, which need not be the only one. It returns the rungs
/// that had a step which the lower ones lacked.
pub fn check_rungs<const W: usize, L: Logic<W>>(logic: &L, yes: Marks<W>, rng: &mut Rng) -> BTreeSet<&'static str> {
    let (model, mut needed) = (logic.model(), BTreeSet::new());
    let solution = State { yes, no: model.marks - yes };
    let mut reveal = |percent| solution.within(model.marks.iter().filter(|_| rng.percent(percent)).collect());
    for (rung, percent) in (0..L::LADDER.rungs.len()).flat_map(|rung| [0, 3, 10, 30].map(|percent| (rung, percent))) {
        let (name, raw) = (L::LADDER.rungs[rung].name, model.given | reveal(percent));
        let stalled = closure(logic, raw, rung);
        assert_eq!(dead_end(logic, &raw, model.marks), None, "{name}");
        for state in [raw, stalled] {
            steps(logic, rung, &state, model.marks, &mut |_, forced: State<W>| {
                assert!(forced != State::BLANK && !forced.known().meets(state.known()), "{name}");
                assert_eq!(forced - solution, State::BLANK, "{name}");
                needed.extend((state == stalled).then_some(name));
                if matches!(L::LADDER.finders[rung], Finder::Chain(_)) {
                    check_chain(logic, state | State { yes: forced.no, no: forced.yes });
                }
            });
        }
        // Knowing more never makes the rungs find less, so the order of their steps cannot change a band.
        let [less, more] = [raw, raw | reveal(5)].map(|state| closure(logic, state, rung + 1));
        assert_eq!(less - more, State::BLANK, "{name}");
    }
    needed
}

/// Each link and the dead end are told from just what the links before them give.
fn check_chain<const W: usize, L: Logic<W>>(logic: &L, start: State<W>) {
    let (chain, mut known) = (trace(logic, start), start);
    for link in &chain.links {
        assert_eq!(link.known, known);
        known |= link.forced;
    }
    assert_eq!(chain.known, known);
    assert_eq!(search::solutions(logic.model(), start, u64::MAX), Some(Vec::new()));
}

/// The search and the SAT solver find equally many solutions, and a solve that is told takes the steps that are graded.
pub fn check_solvers<const W: usize>(kind: impl Telling<W>) -> usize {
    let model = kind.logic().model();
    let [searched, learnt] = [search::solutions(model, model.given, u64::MAX), clauses::solutions(model, i64::MAX)];
    let (searched, learnt) = (searched.unwrap(), learnt.unwrap());
    assert!(searched == learnt || searched.len() == 2 && learnt.len() == 2);
    assert!(searched.iter().chain(&learnt).all(|&yes| model.is_solution(yes)));
    if !searched.is_empty() {
        let (graded, told) = (grade(kind.logic()).rating, climb(&mut Solving::new(kind)).rating);
        assert_eq!((graded.band, graded.uses), (told.band, told.uses));
    }
    searched.len()
}
