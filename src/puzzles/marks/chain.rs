//! The working of a chain: only those deductions that its dead end rests on.

use super::deduce::{dead_end, steps};
use super::logic::{DeadEnd, Logic, Reason};
use super::model::Breach;
use super::set::{Marks, State};

/// A deduction, with what is known when it is made and what it adds.
pub struct Link<Why, const W: usize> {
    pub reason: Reason<Why, W>,
    pub known: State<W>,
    pub forced: State<W>,
}

pub struct Chain<Why, const W: usize> {
    /// Each rests only on those before it.
    pub links: Vec<Link<Why, W>>,
    pub dead_end: DeadEnd<W>,
    /// What is known at the dead end.
    pub known: State<W>,
}

/// A step of one wave. Its `forced` has only what no earlier step of the wave gives.
struct Found<const W: usize> {
    rung: usize,
    wave: usize,
    forced: State<W>,
}

/// As little of what these steps give as `holds` needs besides `start`. The latest are let go first, and any of
/// `told` last, since those cost no more words.
fn premises<const W: usize>(
    start: State<W>,
    found: &[Found<W>],
    told: State<W>,
    holds: impl Fn(&State<W>) -> bool,
) -> State<W> {
    let mut needed = found.iter().fold(State::BLANK, |all, step| all | step.forced);
    let (untold, told) = (found.iter().rev().map(|step| step.forced - told), needed & told);
    for group in untold.chain([told]) {
        for value in [false, true] {
            for fact in group.with_value(value).iter().map(|mark| State::all(Marks::only(mark), value)) {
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

/// How a state, in which a value has been supposed, reaches a dead end. It must do so by the rungs that chains follow.
pub fn trace<const W: usize, L: Logic<W>>(logic: &L, start: State<W>) -> Chain<L::Why, W> {
    let (all, mut state, mut found) = (logic.model().marks, start, Vec::new());
    let is_plain = |end: DeadEnd<W>| !matches!(end, DeadEnd::Breach(Breach::Both(_)));
    let last = loop {
        if let Some(end) = dead_end(logic, &state, all) {
            break end;
        }
        let (before, wave) = (state, found.len());
        for rung in 0..L::LADDER.followed {
            steps(logic, rung, &before, all, &mut |_, forced| {
                found.push(Found { rung, wave, forced: forced - state });
                state |= forced;
            });
        }
        assert!(state != before, "a chain is traced only where it has been found");
    };
    let ends = |state: &State<W>| dead_end(logic, state, all).filter(|&end| is_plain(end) || !is_plain(last));
    let mut needed = premises(start, &found, State::BLANK, |state| ends(state).is_some());
    let (known, mut links) = (start | needed, Vec::new());
    for &Found { rung, wave, forced } in found.iter().rev() {
        let forced = forced & needed;
        if forced != State::BLANK {
            let holds = |state: &State<W>| reason_for(logic, rung, state, forced).is_some();
            let own = premises(start, &found[..wave], needed, holds);
            let reason = reason_for(logic, rung, &(start | own), forced).expect("its premises are kept");
            links.push((rung, Link { reason, known: start | own, forced }));
            needed |= own;
        }
    }
    // A reader knows all the earlier links, so each is told from there, unless a lower rung would then be needed first.
    let mut so_far = start;
    let retold = links.into_iter().rev().map(|(rung, link)| {
        let (known, forced) = (so_far, link.forced);
        so_far |= forced;
        reason_for(logic, rung, &known, forced).map_or(link, |reason| Link { reason, known, forced })
    });
    let links = retold.collect();
    let known = if ends(&so_far).is_some() { so_far } else { known };
    Chain { links, dead_end: ends(&known).expect("its premises are kept"), known }
}
