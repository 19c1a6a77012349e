//! The wing that turns a document into pages and files. It knows no kind of puzzle.

pub mod design;
pub mod document;
pub mod export;
pub mod frame;
pub mod typeset;
