//! What the generators of all digit kinds are made of. Nothing here knows which kind it is working on.

mod attempts;
pub mod bands;
pub mod cages;
mod context;
mod demand;
pub mod givens;
mod maker;
pub mod repair;
mod setup;
mod unavoidable;

pub use attempts::generate;
pub use context::{Context, random_open_cell};
pub use demand::{CELLS_PER_OPEN_CELL, Wish};
pub use maker::Maker;
pub use setup::Setup;
