//! The working of a chain: only those deductions that its dead end rests on.

use super::deduce::{dead_end, steps};
use super::logic::{DeadEnd, Logic, Reason};
use super::set::{Marks, State};

/// A deduction, with what is known when it is made and what it adds.
pub struct Link<Why, const W: usize> {
    pub reason: Reason<Why, W>,
    pub known: State<W>,
    pub forced: State<W>,
}

pub struct Chain<Why, const W: usize> {
    /// Each holds after all those before it.
    pub links: Vec<Link<Why, W>>,
    pub dead_end: DeadEnd<W>,
    /// What is known at the dead end.
    pub known: State<W>,
}

/// A step that holds after all those before it, and the values that it adds to theirs.
struct Found<const W: usize> {
    rung: usize,
    forced: State<W>,
}

/// As little of what these steps give as `holds` needs besides `start` and their part of `told`. The latest are let go
/// first.
fn premises<const W: usize>(
    start: State<W>,
    found: &[Found<W>],
    told: State<W>,
    holds: impl Fn(&State<W>) -> bool,
) -> State<W> {
    let all = found.iter().fold(State::BLANK, |all, step| all | step.forced);
    let (start, mut needed) = (start | (all & told), all - told);
    if holds(&start) {
        return State::BLANK;
    }
    for untold in found.iter().rev().map(|step| step.forced - told) {
        for value in [false, true] {
            for fact in untold.with_value(value).iter().map(|mark| State::all(Marks::only(mark), value)) {
                needed = Some(needed - fact).filter(|&fewer| holds(&(start | fewer))).unwrap_or(needed);
            }
        }
    }
    needed
}

/// The reason for which a rung gives all of `wanted`.
fn reason_for<const W: usize, L: Logic<W>>(
    logic: &L,
    rung: usize,
    state: &State<W>,
    wanted: State<W>,
) -> Option<Reason<L::Why, W>> {
    let mut first = None;
    steps(logic, rung, state, logic.model().marks, &mut |reason, forced| {
        if first.is_none() && wanted - forced == State::BLANK {
            first = reason;
        }
    });
    first
}

/// The steps from a state to its first dead end, a wave at a time. A step that others of its wave have undone is left
/// out, since a later wave gives the same in another way.
fn follow<const W: usize, L: Logic<W>>(logic: &L, mut state: State<W>) -> Vec<Found<W>> {
    let (all, mut found) = (logic.model().marks, Vec::new());
    let goes_on = |state: &State<W>| dead_end(logic, state, all).is_none();
    while goes_on(&state) {
        let before = state;
        for rung in 0..L::LADDER.followed {
            steps(logic, rung, &before, all, &mut |_, forced| {
                let forced = forced - state;
                if forced != State::BLANK && goes_on(&state) && reason_for(logic, rung, &state, forced).is_some() {
                    found.push(Found { rung, forced });
                    state |= forced;
                }
            });
        }
        assert!(state != before, "a chain is traced only where it has been found");
    }
    found
}

/// How a state, in which a value has been supposed, reaches a dead end. It must do so by the rungs that chains follow.
pub fn trace<const W: usize, L: Logic<W>>(logic: &L, start: State<W>) -> Chain<L::Why, W> {
    let (found, mut told) = (follow(logic, start), State::BLANK);
    let ends = |state: &State<W>| dead_end(logic, state, logic.model().marks);
    // A reader knows all the earlier links, so each must hold after them. One link's premises can undo a later link,
    // which then needs more of its own.
    loop {
        let before = told;
        told |= premises(start, &found, told, |state| ends(state).is_some());
        for (at, step) in found.iter().enumerate().rev() {
            let forced = step.forced & told;
            if forced != State::BLANK {
                told |= premises(start, &found[..at], told, |it| reason_for(logic, step.rung, it, forced).is_some());
            }
        }
        if told == before {
            break;
        }
    }
    let (mut known, mut links) = (start, Vec::new());
    for step in found.iter().filter(|step| step.forced & told != State::BLANK) {
        let forced = step.forced & told;
        let reason = reason_for(logic, step.rung, &known, forced).expect("its premises are kept");
        links.push(Link { reason, known, forced });
        known |= forced;
    }
    Chain { links, dead_end: ends(&known).expect("its premises are kept"), known }
}
