//! Single grids, which stand outside the book's pages.

use super::draft;
use super::draw::{self, Footprint, Metrics};
use super::preflight::check_frame;
use crate::common::error::Result;
use crate::desk::batch::Entry;
use crate::print::design::Design;
use crate::print::frame::Frame;
use crate::puzzles::digits::generator::Proved;

/// In points. The sheet scales each grid to its card, so a greater width makes lines and clues look finer.
const PROOF_WIDTH: f32 = 280.0;

/// An entry's puzzle and its solution, as wide as the columns that it spans.
pub fn grids(design: &Design, entry: &Entry) -> [Frame; 2] {
    let (Proved { puzzle, solution, .. }, width) = (&entry.proved, design.template.assets.width_of(entry.span));
    [draw::puzzle(design, puzzle, width), draw::solution(design, puzzle, solution, width)]
        .map(|grid| draft::stamped(design, grid))
}

/// An entry's puzzle for the proof sheet, as small as is legible, and the digits to lay over it.
pub fn proof_grids(design: &Design, entry: &Entry) -> [Frame; 2] {
    let Proved { puzzle, solution, .. } = &entry.proved;
    let footprint = Footprint::of(design, puzzle);
    let mut widths = (0..40).map(|step| PROOF_WIDTH * (1.0 + 0.25 * step as f32));
    let width = widths.find(|&width| Metrics::new(design, footprint, width).is_legible()).unwrap_or(PROOF_WIDTH);
    [draw::puzzle(design, puzzle, width), draw::overlay(design, puzzle, solution, width)]
}

/// Holds a piece to the printer's rules for type, lines and tints.
pub fn preflight(design: &Design, frame: &Frame, name: &str) -> Result<()> {
    check_frame(design, frame).map(drop).map_err(|fault| fault.on(name))
}
