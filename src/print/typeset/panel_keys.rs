//! The solutions in a panel.

use super::draw::{self, Footprint};
use super::lattice::{Lattice, seated};
use super::search::{FINE, utmost};
use super::setter::Setter;
use super::strip;
use crate::print::design::Design;
use crate::print::document::{Key, Seat};
use crate::print::frame::{Face, Frame, Style};

/// The least and the greatest width that a panel's solutions share, in cells. A solution that needs more than the
/// greatest gets a width of its own.
const KEY_CELLS: [f32; 2] = [9.0, 13.5];
pub fn label_style(design: &Design) -> Style {
    Style { face: Face::Semibold, ..design.small() }
}

impl Setter<'_> {
    pub(super) fn can_show(&self, keys: &[Key]) -> bool {
        keys.iter().all(|key| Footprint::of(self.design, &key.sketch).at(self.design, self.width).key_is_legible())
    }

    /// Draws solutions in rows and columns. A large one takes several slots, and small ones stack up at its side.
    pub(super) fn keys(&self, keys: &[Key]) -> Frame {
        let (design, assets, cell) = (self.design, &self.design.template.assets, self.panel.key_cell);
        let gap = assets.gutter.0.max(design.small().size);
        let least = Vec::from_iter(keys.iter().map(|key| {
            let footprint = Footprint::of(design, &key.sketch);
            utmost(self.width, 0.0, FINE, |width| {
                let metrics = footprint.at(design, width);
                metrics.key_is_legible() && metrics.cell >= cell
            })
        }));
        let [usual, most] = KEY_CELLS.map(|cells| (cells * cell).min(self.width));
        let common = least.iter().copied().chain([self.panel.key_label]).filter(|&it| it <= most).fold(usual, f32::max);
        let grids =
            Vec::from_iter(keys.iter().zip(least).map(|(key, it)| draw::solution(design, &key.sketch, it.max(common))));
        let pitch = |columns: usize| (self.width + gap) / columns as f32;
        let seats = |columns: usize| {
            let spans = Vec::from_iter(grids.iter().map(|grid| {
                let across = ((grid.width + gap) / pitch(columns) - 0.001).ceil() as usize;
                [across.clamp(1, columns), ((grid.height / common).round() as usize).max(1)]
            }));
            let mut lattice = Lattice::new([columns, spans.iter().map(|span| span[1]).sum()]);
            Vec::from_iter(spans.into_iter().map(|span| lattice.seat(span).expect("each could have rows of its own")))
        };
        // Of the ways that take the fewest rows, the best lines up with the panel's columns, and then has the fewest
        // columns, so that the last row is as full as can be.
        let above = ((self.width + assets.gutter.0) / (assets.width.0 + assets.gutter.0)).round().max(1.0) as usize;
        let choices = 1..=(((self.width + gap) / (common + gap) + 0.001) as usize).max(1);
        let rows = |columns| seats(columns).into_iter().map(Seat::bottom).max();
        let columns = choices.min_by_key(|&columns| (rows(columns), columns % above != 0)).unwrap_or(1);
        let things = seats(columns).into_iter().zip(keys).zip(grids).map(|((seat, key), grid)| {
            // A label that is too long wraps, since cutting it would lose the number.
            let room = if keys.len() > 1 { seat.span[0] as f32 * pitch(columns) - gap } else { grid.width };
            (seat, [strip::drawn(design, &key.label, label_style(design), room), grid])
        });
        let frame = seated(things.collect(), pitch(columns), 0.5 * gap);
        if keys.len() > 1 { Frame { width: self.width, ..frame } } else { frame }
    }
}
