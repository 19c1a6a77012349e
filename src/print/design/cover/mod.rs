//! What a recipe asks of its cover.

mod content;
mod keys;
mod load;

pub use content::{Art, Cover};
pub use keys::{CoverKeys, Line, Look, Side};
