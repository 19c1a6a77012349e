//! Draws sketches as frames.

mod cages;
mod canvas;
mod clues;
mod dashed;
pub mod diagram;
mod metrics;
mod paint;
mod pencil;
mod rails;
mod rings;
pub mod screen;
mod shapes;
mod strokes;
mod symbols;
mod uses;

pub use metrics::Footprint;
pub use uses::{emblem, motif, overlay, puzzle, solution};
