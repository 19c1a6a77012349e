//! The built-in ornaments of title pages and opening pages.

use super::draw::{self, Footprint};
use super::search::{FINE, utmost};
use crate::common::sketch::Sketch;
use crate::print::design::Design;
use crate::print::frame::Frame;

/// The usual side of an emblem, and the gap between two, as shares of the measure.
const SIDE: f32 = 0.21;
const GAP: f32 = 0.05;

/// As many of these solved grids as can be read within `width` by `height`, side by side and equally deep.
pub fn emblems(design: &Design, sketches: &[Sketch], [width, height]: [f32; 2]) -> Option<Frame> {
    let footprints = Vec::from_iter(sketches.iter().map(|sketch| Footprint::of(design, sketch)));
    let across = |footprint: &Footprint, side| footprint.width_within(design, width, side);
    let row = |count: usize| {
        let own = &footprints[..count];
        let is_legible = |side| own.iter().all(|it| it.at(design, across(it, side)).key_is_legible());
        let usual = (SIDE * width * if count == 1 { 1.3 } else { 1.0 }).min(height);
        let (side, mut frame) = (utmost(height, usual, FINE, is_legible), Frame::new(-GAP * width, 0.0));
        // A grid that is too fine for its digits still has its shape to show.
        if count > 1 && !is_legible(side) {
            return None;
        }
        for (sketch, footprint) in sketches.iter().zip(own) {
            let (grid, left) = (draw::emblem(design, sketch, across(footprint, side)), frame.width + GAP * width);
            (frame.width, frame.height) = (left + grid.width, frame.height.max(grid.height));
            frame.place(grid, left, 0.0);
        }
        (frame.width <= width).then_some(frame)
    };
    (1..=sketches.len()).rev().find_map(row)
}
