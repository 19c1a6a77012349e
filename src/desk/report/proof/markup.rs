//! What the parts of the proof sheet write in the same way.

use std::fmt::{Display, Write};

use maud::Render;

use crate::puzzles::Fingerprint;

/// SVG from the exporter, which has escaped it already.
pub struct Drawing<T>(pub T);

impl<T: Display> Render for Drawing<T> {
    fn render_to(&self, buffer: &mut String) {
        write!(buffer, "{}", self.0).expect("a string takes any text");
    }
}

/// The start of a fingerprint, long enough to name one puzzle among all that a recipe will ever make.
pub fn prefix(fingerprint: Fingerprint) -> String {
    format!("{fingerprint:.12}")
}
