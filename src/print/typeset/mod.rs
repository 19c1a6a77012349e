//! Lays out a document in a design, as pages or panels.
//!
//! Each block becomes strips, which are never split, and the strips fill pages or columns. A `Layout` holds only the
//! strips and draws each page on demand, so a long book is never in memory as frames.

mod answers;
pub mod assets;
mod berth;
mod beside;
mod buttons;
mod caption;
pub mod codes;
mod contents;
pub mod cover;
mod deferred;
pub mod draft;
mod draw;
mod field;
mod figures;
mod fillers;
pub mod fit;
mod flow;
mod footer;
mod grounds;
mod heads;
mod hints;
mod lattice;
mod layout;
mod lists;
mod ornaments;
mod packing;
mod page_frames;
mod pages;
pub mod panel;
mod panel_keys;
mod panes;
mod preflight;
pub mod proof;
mod prose;
mod puzzles;
mod search;
mod setter;
mod shelves;
mod spacing;
mod spread;
mod strip;
mod styles;
mod table;
mod ticks;
mod titles;
mod worksheet;
mod zones;

pub use deferred::Folios;
pub use draw::screen;
pub use field::Crowding;
pub use layout::Layout;
pub use preflight::Report;
