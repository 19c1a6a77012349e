//! The technique ladder: how a person would solve a puzzle, and how hard that is.

mod band;
mod rating;
mod technique;

pub use band::Band;
pub use rating::Rating;
pub use technique::Technique;
