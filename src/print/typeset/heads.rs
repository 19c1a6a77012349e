//! Running heads and folios.

use super::Layout;
use super::pages::Page;
use super::prose::{shortened, title_line};
use crate::desk::compose::labels;
use crate::print::frame::{Face, Frame, Style};

impl Layout<'_> {
    /// The bands of a page's puzzles, unless its part is named for them.
    fn bands_on(&self, page: &Page, title: &str) -> String {
        let entries = Vec::from_iter(page.puzzles().map(|index| &self.book.entries[index]));
        Some(labels::bands(self.design, self.book, entries)).filter(|bands| bands != title).unwrap_or_default()
    }

    /// A booklet heads every page with its part's title. A book has its own title on the left and the part's on the right.
    pub(super) fn draw_head(&self, page: &Page, folio: usize, frame: &mut Frame) {
        let (design, area, title) = (self.design, self.zones.area(folio), &self.document.parts[page.parts[0].0].title);
        let (line, quiet) = (area.top + design.head_rule(), Style { face: Face::Semibold, ..design.quiet() });
        let bands = shortened(design, &self.bands_on(page, title), quiet, area.width() / 3.0);
        let room = area.width() - if bands.glyphs.is_empty() { 0.0 } else { bands.width() + quiet.size };
        if design.template.layout.openers.0 || title.is_empty() {
            let (baseline, is_left_hand) = (line - 0.6 * quiet.size, self.is_left_hand(folio));
            let name = if is_left_hand || title.is_empty() {
                title_line(design, quiet, room)
            } else {
                shortened(design, title, quiet, room)
            };
            let (outer, inner, side) = self.sides(folio);
            frame.write(name.aligned(side, outer, baseline));
            frame.write(bands.aligned(1.0 - side, inner, baseline));
            frame.rule(area.left, area.right, line, design.hairline());
        } else {
            let baseline = design.heading_baseline(line);
            frame.write(
                shortened(design, title, design.heading_within(title, room), room).starting(area.left, baseline),
            );
            frame.write(bands.ending(area.right, baseline));
            frame.rule(area.left, area.right, line, design.heading_pen());
        }
    }

    pub(super) fn draw_foot(&self, folio: usize, frame: &mut Frame) {
        let (design, area, small) = (self.design, self.zones.area(folio), self.design.small());
        let ((outer, inner, side), baseline) = (self.sides(folio), area.bottom - 0.3 * small.size);
        let room = area.width() - 5.0 * small.size;
        // With openers, the title is in the head of every other page, and each sheet must still say its edition.
        let title = match design.template.layout.openers.0 {
            true => shortened(design, &design.edition, design.quiet(), room),
            false => title_line(design, design.quiet(), room),
        };
        frame.write(title.aligned(1.0 - side, inner, baseline));
        let number = design.fonts.set(&folio.to_string(), Style { face: Face::Semibold, ..small });
        frame.write(number.aligned(side, outer, baseline));
    }

    /// The outer and the inner edge of the type area, and the share of a text that lies left of the outer one.
    fn sides(&self, folio: usize) -> (f32, f32, f32) {
        let area = self.zones.area(folio);
        if self.is_left_hand(folio) { (area.left, area.right, 0.0) } else { (area.right, area.left, 1.0) }
    }
}
