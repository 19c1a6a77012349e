//! Whether a grid can be printed at all. The sketch may be that of a puzzle which is not made yet.

use std::hash::Hash;

use super::deferred::Stance;
use super::draw;
use super::field::Field;
use super::spread::Spread;
use super::zones::Zones;
use crate::common::sketch::Sketch;
use crate::print::design::Design;
use crate::print::document::{Backing, CodeSize};

/// A value that is the same for all sketches that need the same room.
pub fn room(design: &Design, sketch: &Sketch) -> impl Hash + Eq + Clone + use<> {
    Spread::of(design, sketch, design.body().size).key()
}

/// Whether a sketch can be read with a page to itself, beside any QR code of this size. `briefs` are all the texts that
/// may stand in a worksheet's head.
pub fn fits_page(design: &Design, briefs: &[String], code: Option<CodeSize>, sketch: &Sketch) -> bool {
    let field =
        Field::new(design, &Zones::new(design, design.template.inside(1)).over(design, Backing::Puzzles), briefs, code);
    field.holds(&Spread::of(design, sketch, design.body().size))
}

/// Whether a sketch can be read as an asset of this width.
pub fn fits_width(design: &Design, sketch: &Sketch, width: f32) -> bool {
    let spread = Spread::of(design, sketch, design.small().size);
    spread.footprint.at(design, width).is_legible() && spread.extent(design, width, Stance::Under(width))[0] <= width
}

/// The fewest of a panel's columns, from `least` on, in which a sketch can be read.
pub fn legible_span(design: &Design, sketch: &Sketch, least: usize) -> Option<usize> {
    let assets = &design.template.assets;
    (least..=assets.panel_columns.0).find(|&columns| fits_width(design, sketch, assets.width_of(columns)))
}

/// Whether a lesson's pencil marks can be read in a sketch, even in the thickest book.
pub fn shows_pencil_marks(design: &Design, sketch: &Sketch) -> bool {
    let zones = Zones::new(design, design.template.inside(design.max_pages()));
    draw::diagram::measure(design, sketch, zones.room()).1
}
