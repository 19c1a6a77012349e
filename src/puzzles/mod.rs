//! The wing that makes, reads, solves, grades and explains puzzles. It knows no page.
//!
//! The rest of the program uses only `lists`, `notation` and the names that are handed out here.

pub mod digits;
mod family;
mod grid;
mod kinds;
mod ladder;
pub mod lists;
pub mod marks;
pub mod notation;
mod rng;
mod sat;
mod vectors;

pub(crate) use family::with_options;
pub use family::{
    About, Clues, Family, Fields, FileName, FromLists, Natural, Notation, Op, Operations, Options, Proved, Puzzle,
    Request, Rules, Sides, Sizes, Solutions, SpecError, Symbols, Unreadable, check_own_clues, check_table, is_set,
    region_names, sized_table, stated_answer,
};
pub use grid::{Fingerprint, Grid, Turn, Walk};
#[cfg(feature = "internals")]
pub use kinds::marks_grade;
pub use kinds::{Kind, Order, Spec};
pub use ladder::{
    Band, Candidates, Caption, Effect, Effects, Guide, Hint, Lead, Move, Need, Passage, Position, Rating, Removal,
    Rung, Sentence, Spotlight, StepRecord, Teacher, Worked, candidates_at,
};
pub use rng::{Rng, fresh_seed};
pub use vectors::Vectors;
