//! Measures what was drawn against the printer's rules.

mod book;
mod report;
mod rules;

pub use report::Report;
pub use rules::{Checked, broken, check_frame, check_glyphs, failed_on};
