//! How a person would solve any puzzle, and how hard that is.
//!
//! A family writes a `Position`. From that come a grade (`climb`) and a `Teacher`, which has the story of the solve,
//! hints for print and for a screen, worked examples and the list of all steps.

mod band;
pub mod climb;
mod guide;
mod lead;
mod position;
mod rating;
mod rung;
mod step;
mod story;
mod teacher;
mod trail;
mod worked;

pub use band::Band;
pub use lead::{Guide, Lead, Move, Removal, Spotlight};
pub use position::{Position, cell_legend};
pub use rating::Rating;
pub use rung::Rung;
pub use step::{Candidates, Caption, Effect, Effects, Hint, Need, Passage, Sentence, Step, candidates_at};
pub use teacher::{StepRecord, Teacher};
pub use worked::Worked;

#[cfg(test)]
pub use {story::Story, worked::worked};
