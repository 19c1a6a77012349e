//! What the kinds share in which a solver draws lines.

mod grow;
mod lattice;
mod picture;
mod rings;
mod sides;

pub use grow::Line;
pub use lattice::Lattice;
pub use picture::{BOX_DRAWING, draw_position, drawing, middle};
pub use rings::early_rings;
pub use sides::Sides;
