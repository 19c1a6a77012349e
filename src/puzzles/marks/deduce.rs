//! The steps of each rung, and how far the rungs get.

use smallvec::SmallVec;

use super::logic::{DeadEnd, Finder, Logic, Reason, Steps};
use super::model::Model;
use super::set::{Marks, State};
use crate::puzzles::vectors::quickly;

/// No ladder is longer.
const MOST_RUNGS: usize = 16;

/// After so many chains the lower rungs have their turn again, since they are far quicker.
const CHAINS_AT_ONCE: usize = 4;

/// Every step that a rung has. Several may give a value to the same mark. A chain comes without a reason, since that is
/// worked out only if it is told.
pub fn steps<const W: usize, L: Logic<W>>(
    logic: &L,
    rung: usize,
    state: &State<W>,
    changed: Marks<W>,
    steps: &mut impl Steps<Option<Reason<L::Why, W>>, W>,
) {
    let model = logic.model();
    match L::LADDER.finders[rung] {
        Finder::Pattern => {
            pattern_steps(model, state, &mut |marks, forced| steps(Some(Reason::Pattern(marks)), forced))
        }
        Finder::Full(values) => full(model, values, state, changed, &mut |reason, forced| steps(Some(reason), forced)),
        Finder::Chain(most) => {
            let forced = shortest_chains(logic, state, most);
            for value in [false, true] {
                let marks = forced.with_value(value).iter();
                marks.for_each(|mark| steps(None, State::all(Marks::only(mark), value)));
            }
        }
        Finder::Own(own) => logic.find(own, state, changed, &mut |why, forced| steps(Some(Reason::Own(why)), forced)),
    }
}

/// All that a rung's steps give. It is quicker than going through them.
#[inline(always)]
fn sweep<const W: usize, L: Logic<W>>(logic: &L, rung: usize, state: &State<W>, changed: Marks<W>) -> State<W> {
    let mut all = State::BLANK;
    match L::LADDER.finders[rung] {
        Finder::Pattern => return logic.model().forced_by_patterns(state),
        Finder::Full(values) => full::<W, ()>(logic.model(), values, state, changed, &mut |_, forced| all |= forced),
        Finder::Chain(most) => return some_chains(logic, state, most),
        Finder::Own(own) => return logic.sweep(own, state, changed),
    }
    all
}

/// One step for each group of marks that lacks only one more to make a pattern, with every such mark.
fn pattern_steps<const W: usize>(model: &Model<W>, state: &State<W>, steps: &mut impl Steps<Marks<W>, W>) {
    let mut groups = SmallVec::<[(Marks<W>, State<W>); 16]>::new();
    for forbid in &model.forbids {
        forbid.gaps(state, |(offset, value), gaps| {
            for gap in gaps.iter() {
                let (others, forced) =
                    (forbid.marks_at(gap - offset) - Marks::only(gap), State::all(Marks::only(gap), !value));
                match groups.iter_mut().find(|(known, _)| *known == others) {
                    Some((_, all)) => *all |= forced,
                    None => groups.push((others, forced)),
                }
            }
        });
    }
    groups.into_iter().for_each(|(marks, forced)| steps(marks, forced));
}

#[inline(always)]
fn full<const W: usize, Why>(
    model: &Model<W>,
    values: &[bool],
    state: &State<W>,
    changed: Marks<W>,
    steps: &mut impl Steps<Reason<Why, W>, W>,
) {
    let open = model.open(state);
    for &value in values {
        for (count, rule) in model.counts_with(changed - state.with_value(!value)) {
            if rule.marks.meets(open) && rule.lacks(state, value) == Some(0) {
                steps(Reason::Full { count, value }, State::all(rule.marks & open, !value));
            }
        }
    }
}

/// A dead end, if the values of `changed` have made one.
pub fn dead_end<const W: usize, L: Logic<W>>(logic: &L, state: &State<W>, changed: Marks<W>) -> Option<DeadEnd<W>> {
    let model = logic.model();
    model.breach(state, changed).map(DeadEnd::Breach).or_else(|| {
        model.counts_with(changed).find_map(|(count, rule)| {
            logic.is_cramped(count, state, rule.lacks(state, true)?).then_some(DeadEnd::Cramped { count })
        })
    })
}

/// After how many waves a supposed value reaches a dead end, if it does within `most`. A wave is every step that the
/// followed rungs have at once. Its steps are not put in any order, so a turned copy of the puzzle takes as many.
pub fn waves_to_fail<const W: usize, L: Logic<W>>(
    logic: &L,
    state: &State<W>,
    supposed: State<W>,
    most: usize,
) -> Option<usize> {
    quickly!(follow_waves(logic, state, supposed, most))
}

#[inline(always)]
fn follow_waves<const W: usize, L: Logic<W>>(
    logic: &L,
    state: &State<W>,
    supposed: State<W>,
    most: usize,
) -> Option<usize> {
    let (mut state, mut changed) = (*state | supposed, supposed.known());
    for wave in 1..=most {
        let mut forced = logic.at_once(&state);
        for rung in L::AT_ONCE..L::LADDER.followed {
            forced |= sweep(logic, rung, &state, changed);
        }
        state |= forced;
        // The first wave also answers for the supposed mark itself.
        changed = if wave == 1 { changed | forced.known() } else { forced.known() };
        if dead_end(logic, &state, changed).is_some() {
            return Some(wave);
        } else if forced == State::BLANK {
            break;
        }
    }
    None
}

/// The opposites of the supposed values that fail in the fewest waves.
fn shortest_chains<const W: usize, L: Logic<W>>(logic: &L, state: &State<W>, most: usize) -> State<W> {
    let (mut fewest, mut forced) = (most, State::BLANK);
    for mark in logic.model().open(state).iter().map(Marks::only) {
        for &value in L::LADDER.supposed {
            if let Some(waves) = waves_to_fail(logic, state, State::all(mark, value), fewest) {
                forced = if waves < fewest { State::BLANK } else { forced } | State::all(mark, !value);
                fewest = waves;
            }
        }
    }
    forced
}

/// The opposites of some supposed values that fail. There are none only if no value fails.
fn some_chains<const W: usize, L: Logic<W>>(logic: &L, state: &State<W>, most: usize) -> State<W> {
    let marks = logic.model().open(state).iter().map(Marks::only);
    let tries = marks.flat_map(|mark| L::LADDER.supposed.iter().map(move |&value| (mark, value)));
    let failed = tries.filter(|&(mark, value)| waves_to_fail(logic, state, State::all(mark, value), most).is_some());
    failed.take(CHAINS_AT_ONCE).fold(State::BLANK, |all, (mark, value)| all | State::all(mark, !value))
}

/// A solve that only asks how far the rungs get.
pub struct Run<const W: usize> {
    pub state: State<W>,
    /// For each rung, the marks that were known when it last looked. Only so many of the lowest have `looked` yet.
    seen: [Marks<W>; MOST_RUNGS],
    looked: usize,
    /// How many times a rung has looked, where a chain counts once for each mark that it supposes.
    pub work: u64,
}

impl<const W: usize> Run<W> {
    pub fn new(state: State<W>) -> Self {
        Self { state, seen: [Marks::NONE; MOST_RUNGS], looked: 0, work: 0 }
    }

    /// Applies the lowest so many rungs until all of `wanted` are known or the rungs can do no more. It returns how
    /// many of those are still open. The puzzle must have a solution.
    pub fn exhaust<L: Logic<W>>(&mut self, logic: &L, rungs: usize, wanted: Marks<W>) -> usize {
        quickly!(self.climb(logic, rungs, wanted))
    }

    #[inline(always)]
    fn climb<L: Logic<W>>(&mut self, logic: &L, rungs: usize, wanted: Marks<W>) -> usize {
        let (first, mut rung) = (if rungs < L::AT_ONCE { 0 } else { L::AT_ONCE }, 0);
        while rung < rungs && !(wanted - self.state.known()).is_empty() {
            let before = self.state;
            if rung < first {
                while let forced = logic.at_once(&self.state)
                    && forced != State::BLANK
                {
                    self.state |= forced;
                    self.work += 1;
                }
                rung = first;
            } else {
                let changed = self.state.known() - std::mem::replace(&mut self.seen[rung], before.known());
                let changed = if self.looked > rung { changed } else { logic.model().marks };
                let is_chain = matches!(L::LADDER.finders[rung], Finder::Chain(_));
                self.work += if is_chain { logic.model().open(&before).len() as u64 } else { 1 };
                self.looked = self.looked.max(rung + 1);
                if !changed.is_empty() {
                    self.state |= sweep(logic, rung, &before, changed);
                }
                rung = if self.state == before { rung + 1 } else { 0 };
            }
        }
        (wanted - self.state.known()).len()
    }
}
