//! Hints that each have a button back to their puzzle.

use super::buttons::{self, GAP, SIDE};
use super::deferred::Deferred;
use super::setter::Setter;
use super::strip::{self, Strip};
use crate::print::design::Design;
use crate::print::document::Reference;
use crate::print::frame::Frame;

/// Buttons have room for three digits or more, so that the hints of a page start level.
fn button_width(design: &Design, puzzle: &Reference) -> f32 {
    buttons::back_width(design, "000").max(buttons::back_width(design, &puzzle.number))
}

pub fn strips(setter: &Setter<'_>, hints: &[(Reference, String)]) -> Vec<Strip> {
    let (design, em) = (setter.design, setter.em());
    let hint = |(puzzle, text): &(Reference, String)| {
        let indent = button_width(design, puzzle) + em;
        let lines = strip::indented(strip::paragraph(design, text, design.body(), setter.width - indent, 0.0), indent);
        // A short hint stands level with the middle of its button.
        let padding = (SIDE - strip::height(&lines)).max(0.0) / 2.0;
        let button = Strip { lead: 2.0 * GAP, ..Strip::deferred(Deferred::Hint(puzzle.clone()), padding) };
        strip::together([vec![button], lines, vec![Strip { height: padding, ..Strip::default() }]].concat())
    };
    hints.iter().flat_map(hint).collect()
}

pub fn button(design: &Design, puzzle: &Reference, page: usize) -> Frame {
    buttons::back(design, &puzzle.number, button_width(design, puzzle), page)
}
