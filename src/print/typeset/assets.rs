//! Single grids, which stand outside the book's pages.

use super::deferred::Stance;
use super::fit::fits_width;
use super::preflight::{check_frame, failed_on};
use super::spread::Spread;
use super::{draft, draw};
use crate::common::Result;
use crate::common::sketch::Sketch;
use crate::print::design::Design;
use crate::print::frame::Frame;

/// In points. The proof sheet scales each grid to its card, so a greater width makes lines and clues look finer.
const PROOF_WIDTH: f32 = 280.0;
const UNDER: Stance = Stance::Under(0.0);

/// A puzzle and its solution, as wide as so many of a panel's columns.
pub fn grids(design: &Design, sketch: &Sketch, columns: usize) -> [Frame; 2] {
    let width = design.template.assets.width_of(columns);
    let puzzle =
        Spread::of(design, sketch, design.small().size).around(design, draw::puzzle(design, sketch, width), UNDER);
    [puzzle, draw::solution(design, sketch, width)].map(|frame| draft::stamped(design, frame))
}

/// A puzzle for the proof sheet, as small as is legible, and the answer to lay over it.
pub fn proof_grids(design: &Design, sketch: &Sketch) -> [Frame; 2] {
    let mut widths = (0..40).map(|step| PROOF_WIDTH * (1.0 + 0.25 * step as f32));
    let width = widths.find(|&width| fits_width(design, sketch, width)).unwrap_or(PROOF_WIDTH);
    let [puzzle, answer] = [draw::puzzle, draw::overlay].map(|draw| draw(design, sketch, width));
    let spread = Spread::of(design, sketch, design.body().size);
    [spread.around(design, puzzle, UNDER), spread.overlay(design, answer, UNDER)]
}

/// Checks a grid or a panel against the printer's rules for type, lines and tints.
pub fn preflight(design: &Design, frame: &Frame, name: &str) -> Result<()> {
    check_frame(design, frame).map(drop).map_err(|problem| failed_on(name, problem))
}
