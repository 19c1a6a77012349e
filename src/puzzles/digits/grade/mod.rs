//! The technique ladder of digit puzzles: how a person would solve one, and how hard that is.

mod ladder;
mod rating;
mod score;
mod step;
mod teaching;
mod technique;
mod techniques;
mod view;
mod wording;

pub use ladder::{Climb, Ladder};
pub use rating::rate;
pub use score::Weights;
pub use teaching::{Diagram, Fate, PencilMark, teacher};
pub use technique::{RUNGS, Technique};
pub use techniques::Features;

#[cfg(test)]
pub mod audit;
#[cfg(test)]
mod tests;
