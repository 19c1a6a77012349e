//! Game IDs of Simon Tatham's Keen, Solo and Unequal.

mod read;
mod single_cells;
mod spelling;
mod unequal;
mod write;

pub use read::{find, read};
pub use write::write;
