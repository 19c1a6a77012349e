//! The technique ladder: how a person would solve a puzzle, and how hard that is.

mod hints;
mod ladder;
mod path;
mod rating;
mod score;
mod spot;
mod step;
mod story;
mod technique;
mod techniques;
mod view;
mod wording;
mod worked;

pub use hints::{Hint, Hints, Meeting, hints};
pub use ladder::{Climb, Ladder};
pub use path::steps;
pub use rating::{Rating, minutes, rate};
pub use score::Weights;
pub use spot::{Phrase, Spot};
pub use story::paragraphs;
pub use technique::Technique;
pub use techniques::Features;
pub use worked::{Blank, Diagram, Fate, Need, PencilMark, Worked, worked};

#[cfg(test)]
pub mod audit;
#[cfg(test)]
mod tests;
