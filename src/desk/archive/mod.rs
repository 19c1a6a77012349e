//! The folder of published puzzles: what this book must print again, and what no book may repeat.
//!
//! Each book has one file, with a line for each puzzle. The file's ledger says which dates are published. A paper's
//! lines are grouped in threads, one for each section, which keep their names when a section is renamed.

mod book_id;
mod cancel;
mod contents;
mod file;
mod folder;
mod ledger;
mod lift;
mod line;
mod places;
mod publication;
mod publish;
mod slot;
mod withdraw;

pub use book_id::BookId;
pub use folder::{Archive, ArchiveChange, Known};
pub use ledger::Provenance;
pub use line::{Line, Stub};
pub use places::Places;
pub use publication::Publication;
pub use slot::{Counted, PanelRecord, Printing, Shortcoming, SlotId, SlotRecord, Standing};
