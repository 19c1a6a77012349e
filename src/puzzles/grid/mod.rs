//! What the grids of all families share.

mod cells;
mod fingerprint;
pub mod regions;
mod turn;

pub use cells::{Cell, Grid};
pub use fingerprint::Fingerprint;
pub use turn::{Turn, Walk};
