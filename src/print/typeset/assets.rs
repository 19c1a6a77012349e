//! Single grids for placing in another publication.

use super::deferred::Stance;
use super::preflight::{check_frame, failed_on};
use super::spread::Spread;
use super::{draft, draw};
use crate::common::Result;
use crate::common::sketch::Sketch;
use crate::print::design::Design;
use crate::print::frame::Frame;

/// A puzzle and its solution, as wide as so many of a panel's columns.
pub fn grids(design: &Design, sketch: &Sketch, columns: usize) -> [Frame; 2] {
    let width = design.template.assets.width_of(columns);
    let spread = Spread::of(design, sketch, design.small().size);
    let puzzle = spread.around(design, draw::puzzle(design, sketch, width), Stance::Under(0.0));
    [puzzle, draw::solution(design, sketch, width)].map(|frame| draft::stamped(design, frame))
}

/// Checks a grid or a panel against the printer's rules for type, lines and tints.
pub fn preflight(design: &Design, frame: &Frame, name: &str) -> Result<()> {
    check_frame(design, frame).map(drop).map_err(|problem| failed_on(name, problem))
}
