//! Game IDs of Simon Tatham's Keen, Solo, Unequal, Unruly, Tracks, Bridges and Loopy.

mod keen_solo;
pub mod lines;
mod read;
mod single_cells;
mod spelling;
mod unequal;
pub mod unruly;
mod write;

pub use read::{find, read};
pub use write::write;
