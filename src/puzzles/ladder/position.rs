//! What a family of puzzles provides in order to be graded, explained, hinted at and taught.

use serde_json::json;

use super::lead::{Removal, Spotlight};
use super::step::{Candidates, Caption, Effect, Effects, Hint, Need, Passage, Sentence, Step};
use super::{Band, Rung};
use crate::common::message::{Message, Value};
use crate::common::sketch::Sketch;
use crate::puzzles::Grid;

/// A puzzle part way through a solve. The first eleven methods are all that a family must write. The others have
/// defaults that work for any family, and it replaces them only to be quicker or to tell a better story.
///
/// Each technique must be monotone: what it strikes in one position, it or a lower rung also strikes when fewer
/// candidates are left. Then the order of the steps cannot change where a solve stalls.
pub trait Position {
    /// Why a step holds, in the family's own terms.
    type Reason: Clone;

    /// The techniques, from the easiest up.
    fn rungs(&self) -> &'static [Rung];

    /// What each cell or edge can still be.
    fn candidates(&self) -> &[Candidates];

    /// How much is still to be written in, which is 0 once the puzzle is solved. Only steps that write may lower it.
    fn open(&self) -> usize;

    /// Every step that a rung has here, each with all of its effects and with none that changes nothing.
    fn find(&mut self, rung: usize) -> Vec<Step<Self::Reason>>;

    /// Strikes some candidates out, and does nothing else.
    fn apply(&mut self, effect: Effect);

    /// Undoes `apply`.
    fn put_back(&mut self, effect: Effect);

    /// A step that is about to be taken, as a sentence that a reader can check.
    fn tell(&self, step: &Step<Self::Reason>) -> Message;

    /// Where to look for a step and what for, as a noun phrase. The position may have moved on since the step.
    fn point_at(&self, step: &Step<Self::Reason>) -> Message;

    /// This position, with a step that is about to be taken pointed out.
    fn sketch(&self, step: &Step<Self::Reason>) -> Sketch;

    /// What a screen lights up for a step that is about to be taken.
    fn spotlight(&self, step: &Step<Self::Reason>) -> Spotlight;

    /// What striking some candidates rules out on the puzzle's board.
    fn on_board(&self, effect: Effect) -> Removal;

    /// Draws the conclusions that a solver draws without thinking, where `write` has not.
    fn catch_up(&mut self) {}

    /// Steps that write, and whose words are true in any position that has the removals beside them.
    fn standing(&self, _solution: &Grid) -> Vec<(Step<Self::Reason>, Effects)> {
        Vec::new()
    }

    /// Whether a step that is about to be taken would be told in the same words if all else were as in `solved`. What a
    /// sentence counts can only grow or only shrink, so it is then true of every position in between.
    fn is_timeless(&mut self, _step: &Step<Self::Reason>, _solved: &[Candidates]) -> bool {
        false
    }

    /// Writes a candidate in as part of the answer.
    fn write(&mut self, Effect { at, candidates }: Effect) {
        self.apply(Effect { at, candidates: !candidates });
    }

    fn take(&mut self, step: &Step<Self::Reason>) {
        step.effects.iter().for_each(|&effect| if step.writes { self.write(effect) } else { self.apply(effect) });
    }

    /// The band of a rung in this grid.
    fn band(&self, rung: usize) -> Band {
        self.rungs()[rung].band
    }

    /// The steps of the lowest rung that has any. No two of them have the same effect.
    fn next_round(&mut self) -> Vec<Step<Self::Reason>> {
        let mut steps = lowest_steps(self, self.rungs().len() - 1);
        let mut claimed = vec![0; self.candidates().len()];
        steps.retain_mut(|step| {
            step.effects.retain(|Effect { at, candidates }| {
                *candidates &= !claimed[usize::from(*at)];
                claimed[usize::from(*at)] |= *candidates;
                *candidates != 0
            });
            !step.effects.is_empty()
        });
        steps
    }

    /// A short cut for a puzzle of the medium band or above: its hardest rung, and the candidates that are left when
    /// the rungs below that stall. With `None` they are found by solving in rounds.
    fn hardest_quickly(&mut self) -> Option<(usize, Vec<Candidates>)> {
        None
    }

    /// The steps that a reader sees next, who knows the rungs up to `top`. Since last writing something in, the reader
    /// has made the deductions `so_far`, and `latest` are the last of those.
    fn notice(
        &mut self,
        top: usize,
        _so_far: &[Step<Self::Reason>],
        _latest: &[Step<Self::Reason>],
    ) -> Vec<Step<Self::Reason>> {
        lowest_steps(self, top)
    }

    /// The only candidates whose absence a step can rest on. `None` if they might be any.
    fn scope(&self, _step: &Step<Self::Reason>) -> Option<Effects> {
        None
    }

    /// A reason for all of a step's effects, if its technique still has one now that some candidates have been put
    /// back.
    fn confirm(&mut self, step: &Step<Self::Reason>) -> Option<Self::Reason> {
        self.find(step.rung).into_iter().find(|found| found.covers(&step.effects)).map(|found| found.reason)
    }

    /// Roughly how many words it takes to tell these effects of a step.
    fn cost(&self, _step: &Step<Self::Reason>, _effects: &[Effect]) -> usize {
        16
    }

    /// How far a reader's eye must travel between two cells or edges.
    fn distance(&self, from: u16, to: u16) -> usize {
        from.abs_diff(to).into()
    }

    /// Takes the steps of the first passage, and tells them. It may go on to further passages or steps.
    fn recount(&mut self, mut passages: Vec<Passage<Self::Reason>>) -> Vec<Sentence<Self::Reason>> {
        let Passage { deductions, goal } = passages.swap_remove(0);
        let tell = |step| {
            let message = self.tell(&step);
            self.take(&step);
            Sentence { message, told: vec![step] }
        };
        deductions.into_iter().chain([goal]).map(tell).collect()
    }

    /// The hint for the steps that open a story, of which the last writes. `None` if they need no hint.
    fn way_in(&self, steps: &[Step<Self::Reason>]) -> Option<Hint> {
        Some(self.hint("hint-first", &steps[0]))
    }

    /// A hint that points at a step and names its technique.
    fn hint(&self, key: &'static str, step: &Step<Self::Reason>) -> Hint {
        let rung = &self.rungs()[step.rung];
        Hint {
            text: Message::new(key).with("place", self.point_at(step)).with("technique", rung.title()),
            note: Message::new("hint-note").with("technique", rung.title()).with("advice", self.advice(rung)),
        }
    }

    /// What to look for with a technique.
    fn advice(&self, rung: &Rung) -> Message {
        Message::new(rung.name)
    }

    /// The end of a story that no technique can take further.
    fn stalled(&self) -> Message {
        Message::new("story-stalled").with("count", self.open() as u64)
    }

    /// How to read the names of cells and clues and, `for_steps`, the working of steps.
    fn legend(&self, _for_steps: bool) -> Vec<Message> {
        vec![cell_legend()]
    }

    /// The words for a lesson on a step. `None` if it would make a misleading example here.
    fn caption(&self, step: &Step<Self::Reason>, _need: Need) -> Option<Caption> {
        let sentence = self.tell(step);
        Some(Caption { length: sentence.length(), sentences: vec![sentence], legend: self.legend(true) })
    }

    /// An effect as `explain --format jsonl` lists it.
    fn record(&self, Effect { at, candidates }: Effect, _writes: bool) -> serde_json::Value {
        let candidates = Vec::from_iter((0..Candidates::BITS).filter(|candidate| candidates >> candidate & 1 != 0));
        json!({ "at": at, "candidates": candidates })
    }
}

/// How to read the name of a cell.
pub fn cell_legend() -> Message {
    Message::new("legend-cells").with("cell", Value::Cell(1, 2))
}

/// The steps of the lowest rung up to `top` that has any.
fn lowest_steps<P: Position + ?Sized>(position: &mut P, top: usize) -> Vec<Step<P::Reason>> {
    (0..=top).map(|rung| position.find(rung)).find(|steps| !steps.is_empty()).unwrap_or_default()
}
