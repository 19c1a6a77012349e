//! The technique ladder: how a person would solve a puzzle, and how hard that is.

mod band;
mod hints;
mod ladder;
mod narration;
mod path;
mod rating;
mod score;
mod spot;
mod step;
mod technique;
mod techniques;
mod view;
mod wording;

pub use band::Band;
pub use hints::{Hint, Hints, hints};
pub use ladder::Ladder;
pub use path::explain;
pub use rating::{Rating, minutes, rate};
pub use score::Weights;
pub use spot::Phrase;
pub use technique::Technique;
pub use techniques::Features;

#[cfg(test)]
mod tests;
