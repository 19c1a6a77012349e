//! The folder of published puzzles: what this book must print again, and what no book may repeat.
//!
//! It imports nothing from the rest of `batch`.

mod change;
mod file;
mod folder;
mod ledger;
mod line;
mod slot;
mod warnings;

pub use change::Withdrawal;
pub use folder::{Archive, Known};
pub use ledger::{Coverage, Ledger};
pub use line::{Line, Stub};
pub use slot::{Counted, Mark, Panel, Shortcoming, SlotId, SlotRecord};
pub use warnings::dropped_warning;
