//! A solve under way, as the shared ladder needs it for stories, hints and lessons.

use super::chain::{Chain, trace};
use super::deduce::{self, Run, waves_to_fail};
use super::logic::{Finder, Ladder, Logic};
use super::set::{Marks, State};
use super::telling::{Focus, Telling, Told, named_place};
use crate::common::message::{Joint, Message};
use crate::common::sketch::{Layer, Mark, Shade, Sketch};
use crate::puzzles::ladder::Step;
use crate::puzzles::{Candidates, Caption, Effect, Hint, Need, Passage, Position, Removal, Rung, Sentence, Spotlight};

/// A mark's candidates have one bit for no and one for yes.
fn candidate(value: bool) -> Candidates {
    1 << usize::from(value)
}

/// Why a step holds, unless it is a chain, and what was known when it was found.
#[derive(Clone)]
pub struct Finding<Reason, const W: usize> {
    reason: Option<Reason>,
    known: State<W>,
}

type Move<T, const W: usize> = Step<Finding<Told<T, W>, W>>;

pub struct Solving<T, const W: usize> {
    kind: T,
    state: State<W>,
    candidates: Vec<Candidates>,
}

/// The marks to which a step gives a value, and that value.
fn outcome<R, const W: usize>(step: &Step<R>) -> (Marks<W>, bool) {
    let marks = step.effects.iter().map(|effect| effect.at.into()).collect();
    (marks, (step.effects[0].candidates == candidate(true)) == step.writes)
}

impl<T: Telling<W>, const W: usize> Solving<T, W> {
    const LADDER: &'static Ladder<<T::Logic as Logic<W>>::Own> = <T::Logic as Logic<W>>::LADDER;

    pub fn new(kind: T) -> Self {
        let (marks, given) = (kind.logic().model().span(), kind.logic().model().given);
        let mut solving =
            Self { kind, state: State::BLANK, candidates: vec![candidate(false) | candidate(true); marks] };
        solving.learn(given);
        solving
    }

    fn has_lines(&self) -> bool {
        self.kind.logic().model().connected.is_some()
    }

    fn learn(&mut self, known: State<W>) {
        for value in [false, true] {
            for mark in (known - self.state).with_value(value).iter() {
                self.apply(Effect { at: mark as u16, candidates: candidate(!value) });
            }
        }
    }

    fn set(&mut self, at: u16, candidates: Candidates) {
        let mark = Marks::only(at.into());
        self.candidates[usize::from(at)] = candidates;
        self.state = self.state - State { yes: mark, no: mark };
        if let Some(value) = [false, true].into_iter().find(|&value| candidates == candidate(value)) {
            self.state |= State::all(mark, value);
        }
    }

    fn steps(&self, rung: usize) -> Vec<Move<T, W>> {
        let (logic, known, mut steps) = (self.kind.logic(), self.state, Vec::new());
        deduce::steps(logic, rung, &known, logic.model().marks, &mut |reason: Option<Told<T, W>>, forced: State<W>| {
            for value in [false, true].into_iter().filter(|&value| !forced.with_value(value).is_empty()) {
                let writes = Self::LADDER.written.contains(&value);
                let effect = |mark| Effect { at: mark as u16, candidates: candidate(value == writes) };
                let effects = forced.with_value(value).iter().map(effect).collect();
                steps.push(Step { rung, writes, reason: Finding { reason: reason.clone(), known }, effects });
            }
        });
        steps
    }

    /// The same step as it is seen from here, unless it no longer holds in the same place.
    fn found_again(&self, step: &Move<T, W>) -> Option<Finding<Told<T, W>, W>> {
        let (marks, value) = outcome(step);
        if let Finder::Chain(most) = Self::LADDER.finders[step.rung] {
            // A chain that has lost some premises may still hold, but by a longer way.
            let waves = |known, most| waves_to_fail(self.kind.logic(), known, State::all(marks, !value), most);
            return waves(&self.state, waves(&step.reason.known, most)?)
                .map(|_| Finding { reason: None, known: self.state });
        }
        let is_same = |other: &Move<T, W>| other.covers(&step.effects) && other.writes == step.writes;
        let (place, others) = (self.point_at(step), self.steps(step.rung).into_iter().filter(is_same));
        let near = others.filter(|other| self.point_at(other) == place).map(|other| other.reason);
        near.min_by_key(|other| other.reason != step.reason.reason)
    }

    /// What a step's words and its picture both show.
    fn finding(&self, step: &Move<T, W>) -> Finding<Told<T, W>, W> {
        self.found_again(step).unwrap_or_else(|| step.reason.clone())
    }

    /// A story keeps only those effects of a step that it needs. One who draws lines crosses off all that the step
    /// rules out, and may so have done a later step's work too.
    fn as_told(&self, mut step: Move<T, W>) -> Option<Move<T, W>> {
        if !self.has_lines() || step.writes {
            return Some(step);
        }
        step.effects.retain(|effect| !self.state.known().has(effect.at.into()));
        if step.effects.is_empty() || step.reason.reason.is_none() {
            return Some(step).filter(|step| !step.effects.is_empty());
        }
        let is_same = |other: &Move<T, W>| other.reason.reason == step.reason.reason && other.covers(&step.effects);
        Some(self.steps(step.rung).into_iter().find(|other| !other.writes && is_same(other)).unwrap_or(step))
    }

    fn chain(&self, known: State<W>, marks: Marks<W>, value: bool) -> Chain<<T::Logic as Logic<W>>::Why, W> {
        trace(self.kind.logic(), known | State::all(marks, !value))
    }

    fn focus(&self, step: &Move<T, W>) -> Focus<W> {
        let ((marks, value), Finding { reason, known }) = (outcome(step), &self.finding(step));
        let focus = reason.as_ref().map(|reason| self.kind.focus(reason, known)).unwrap_or_else(|| {
            let chain = self.chain(*known, marks, value);
            let supposed = chain.links.iter().fold(State::BLANK, |all, link| all | link.forced);
            Focus { supposed, ..Focus::on(self.kind.tell_dead_end(chain.dead_end, &chain.known).1, Marks::NONE) }
        });
        Focus { forced: State::all(marks, value), ..focus }
    }
}

impl<T: Telling<W>, const W: usize> Position for Solving<T, W> {
    type Reason = Finding<Told<T, W>, W>;

    fn rungs(&self) -> &'static [Rung] {
        Self::LADDER.rungs
    }

    fn candidates(&self) -> &[Candidates] {
        &self.candidates
    }

    fn open(&self) -> usize {
        self.kind.logic().model().open(&self.state).len()
    }

    fn find(&mut self, rung: usize) -> Vec<Move<T, W>> {
        self.steps(rung)
    }

    fn apply(&mut self, Effect { at, candidates }: Effect) {
        self.set(at, self.candidates[usize::from(at)] & !candidates);
    }

    fn put_back(&mut self, Effect { at, candidates }: Effect) {
        self.set(at, self.candidates[usize::from(at)] | candidates);
    }

    fn confirm(&mut self, step: &Move<T, W>) -> Option<Self::Reason> {
        self.found_again(step)
    }

    fn tell(&self, step: &Move<T, W>) -> Message {
        let (kind, (marks, value)) = (&self.kind, outcome(step));
        let Finding { reason, known } = self.finding(step);
        if let Some(reason) = reason {
            return Message::new("step-alone").with("because", kind.tell(&reason, &known, marks, value));
        }
        let mut chain = self.chain(known, marks, value);
        chain.links.retain(|link| !kind.goes_without_saying(&link.reason));
        let links = chain.links.iter().map(|link| {
            let value = link.forced.no.is_empty();
            kind.tell(&link.reason, &link.known, link.forced.known(), value)
        });
        let message = match chain.links.is_empty() {
            true => Message::new("step-suppose-fails"),
            false => Message::new("step-suppose").with("links", Joint::Key("semicolon").join(links)),
        };
        (message.with("start", kind.state(marks, !value)))
            .with("end", kind.tell_dead_end(chain.dead_end, &chain.known).0)
            .with("outcome", kind.state(marks, value))
    }

    fn point_at(&self, step: &Move<T, W>) -> Message {
        let supposed = || named_place(self.kind.name(outcome(step).0));
        step.reason.reason.as_ref().map_or_else(supposed, |reason| self.kind.place(reason))
    }

    fn sketch(&self, step: &Move<T, W>) -> Sketch {
        self.kind.picture(&self.state, &self.focus(step))
    }

    /// It lights what the step's picture shades, since only the kind knows where the marks of a focus lie.
    fn spotlight(&self, step: &Move<T, W>) -> Spotlight {
        let (focus, mut light) = (self.focus(step), Spotlight::default());
        let picture = self.kind.picture(&State::BLANK, &focus);
        for (_, mark) in picture.marks.into_iter().filter(|(layer, _)| *layer == Layer::Highlight) {
            match mark {
                Mark::Fill(Shade::Step(0), cells) => light.area.extend(cells.iter().map(|cell| cell.middle())),
                Mark::Fill(_, cells) => light.pattern.extend(cells.iter().map(|cell| cell.middle())),
                Mark::Outlines(groups) => {
                    light.pattern.extend(groups.iter().flat_map(|it| &it.0).map(|it| it.middle()))
                }
                Mark::Discs(points) => light.area.extend(points),
                _ => {}
            }
        }
        let supposed = focus.supposed.within(focus.supposed.known() - focus.forced.known());
        for value in [false, true] {
            let effect = |mark: usize| Effect { at: mark as u16, candidates: candidate(!value) };
            light.supposed.extend(supposed.with_value(value).iter().map(|mark| self.on_board(effect(mark))));
        }
        light
    }

    fn is_timeless(&mut self, step: &Move<T, W>, solved: &[Candidates]) -> bool {
        let (sentence, own) = (self.tell(step), self.state);
        let others = self.kind.logic().model().marks - outcome(step).0;
        for value in [false, true] {
            self.state |= State::all(others.iter().filter(|&mark| solved[mark] == candidate(value)).collect(), value);
        }
        // A chain rests on much that is still open.
        let holds = step.reason.reason.is_some() && self.found_again(step).is_some() && self.tell(step) == sentence;
        self.state = own;
        holds
    }

    fn on_board(&self, Effect { at, candidates }: Effect) -> Removal {
        let (spot, least) = self.kind.spot(at.into());
        let below: u16 = (1 << least) - 1;
        let values = |value, values| if candidates & candidate(value) != 0 { values } else { 0 };
        (spot, values(false, below) | values(true, !below))
    }

    /// A higher rung takes more words to tell.
    fn cost(&self, step: &Move<T, W>, effects: &[Effect]) -> usize {
        8 + 3 * step.rung + effects.len()
    }

    fn recount(&mut self, mut passages: Vec<Passage<Self::Reason>>) -> Vec<Sentence<Self::Reason>> {
        let (Passage { deductions, goal }, mut sentences) = (passages.swap_remove(0), Vec::new());
        for step in deductions.into_iter().chain([goal]) {
            let Some(step) = self.as_told(step) else { continue };
            sentences.push(Sentence { message: self.tell(&step), told: vec![step.clone()] });
            self.take(&step);
        }
        self.catch_up();
        sentences
    }

    fn catch_up(&mut self) {
        let logic = self.kind.logic();
        let mut habits = Run::new(self.state);
        habits.exhaust(logic, Self::LADDER.habits, logic.model().marks);
        self.learn(habits.state);
        // A solver who has written in the whole answer does not go on to cross off the rest.
        let (model, yes) = (self.kind.logic().model(), self.state.yes);
        if !Self::LADDER.written.contains(&false) && model.is_solution(yes) {
            self.learn(State::all(model.marks - yes, false));
        }
    }

    /// What a solver does without thinking is no way in.
    fn way_in(&self, steps: &[Move<T, W>]) -> Option<Hint> {
        steps.iter().find(|step| step.rung >= Self::LADDER.habits).map(|step| self.hint("hint-first", step))
    }

    fn stalled(&self) -> Message {
        let key = if self.has_lines() { "story-stalled-lines" } else { "story-stalled" };
        Message::new(key).with("count", self.open() as u64)
    }

    fn legend(&self, for_steps: bool) -> Vec<Message> {
        self.kind.legend(for_steps)
    }

    fn caption(&self, step: &Move<T, W>, _: Need) -> Option<Caption> {
        if step.reason.reason.as_ref().is_some_and(|reason| !self.kind.is_typical(reason, &step.reason.known)) {
            return None;
        }
        let (sentence, mut legend) = (self.tell(step), self.kind.legend(false));
        legend.extend(self.kind.picture_legend(&self.focus(step)));
        let supposed = if self.has_lines() { "lesson-lines-supposed" } else { "lesson-supposed" };
        legend.extend(step.reason.reason.is_none().then(|| Message::new(supposed)));
        Some(Caption { length: sentence.length(), sentences: vec![sentence], legend })
    }

    fn record(&self, Effect { at, candidates }: Effect, _: bool) -> serde_json::Value {
        self.kind.record(at.into(), candidates == candidate(true))
    }
}
