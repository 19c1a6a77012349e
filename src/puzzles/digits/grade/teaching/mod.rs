//! A digit puzzle as a `Position`, which gives it a story, hints and lessons.

mod diagram;
mod finder;
mod hints;
mod lesson;
mod picture;
mod position;
mod prose;
mod reader;
mod standing;

pub use diagram::{Diagram, Fate, PencilMark};
pub use position::teacher;

#[cfg(test)]
pub use reader::Reader;
