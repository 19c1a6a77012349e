//! What a technique finds, and the forms in which a reader is told of it.

use smallvec::SmallVec;

use crate::common::message::Message;

/// What a cell or an edge can still be, a bit for each: a digit, say, or shaded and clear.
pub type Candidates = u16;

/// Some candidates of one cell or edge. Each family numbers its own cells or edges from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Effect {
    pub at: u16,
    pub candidates: Candidates,
}

pub type Effects = SmallVec<[Effect; 4]>;

/// All the candidates that `effects` name for one cell or edge.
pub fn candidates_at(effects: &[Effect], at: u16) -> Candidates {
    effects.iter().filter(|effect| effect.at == at).fold(0, |all, effect| all | effect.candidates)
}

/// One use of a technique. `R` is the family's own record of why it holds.
#[derive(Debug, Clone)]
pub struct Step<R> {
    /// The technique's place in the family's rungs.
    pub rung: usize,
    /// Whether the candidates of `effects` are written in as part of the answer. Otherwise they are struck out.
    pub writes: bool,
    pub reason: R,
    pub effects: Effects,
}

impl<R> Step<R> {
    /// Whether it has all of these effects.
    pub fn covers(&self, effects: &[Effect]) -> bool {
        effects.iter().all(|wanted| wanted.candidates & !candidates_at(&self.effects, wanted.at) == 0)
    }
}

/// A step that writes something in, and the deductions that lead to it.
#[derive(Debug, Clone)]
pub struct Passage<R> {
    /// Each rests only on those before it, and has only the effects that are used.
    pub deductions: Vec<Step<R>>,
    pub goal: Step<R>,
}

#[derive(Debug)]
pub struct Sentence<R> {
    pub message: Message,
    /// The steps that it tells, with all the effects that a reader can take from it.
    pub told: Vec<Step<R>>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hint {
    /// Where to look, and what for.
    pub text: Message,
    /// How to go on from there. Many hints have the same note, so a page prints each note once.
    pub note: Message,
}

/// The words beside a lesson's picture.
pub struct Caption {
    pub sentences: Vec<Message>,
    /// How to read the picture.
    pub legend: Vec<Message>,
    /// How much a reader has to take in. The shortest example makes the best lesson.
    pub length: usize,
}

/// How much a solver needs a step, from most to least.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    /// No easier technique helps.
    Crux,
    /// An easier one helps, but nothing can be written in.
    Stuck,
    Optional,
}
