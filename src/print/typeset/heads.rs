//! Running heads, folios and the bar of buttons.

use super::buttons::{self, GAP};
use super::pages::Page;
use super::titles::{shortened, shortened_before};
use super::zones::Zones;
use crate::print::design::Design;
use crate::print::document::Grade;
use crate::print::frame::{Face, Frame, Style, Text};

/// A booklet heads every page with its part's title. A book has its own title on the left and the part's on the right.
/// Both say how hard the page's puzzles are, unless the part's title says it already.
pub fn head(design: &Design, zones: &Zones, page: &Page, title: &str, folio: usize, frame: &mut Frame) {
    let (area, quiet) = (zones.area(folio), Style { face: Face::Semibold, ..design.quiet() });
    let grades = page.puzzles().filter_map(|puzzle| puzzle.caption.grade.clone());
    let levels =
        Grade::range(grades, |first, last| design.words.fill("band-range", &[("first", &first), ("last", &last)]));
    let levels = shortened(design, if levels == title { "" } else { &levels }, quiet, area.width() / 3.0);
    let room = area.width() - if levels.glyphs.is_empty() { 0.0 } else { levels.width() + quiet.size };
    let line = zones.head_top(folio) + design.head_rule();
    if design.template.layout.openers || title.is_empty() {
        let (baseline, (outer, inner, side)) = (line - 0.6 * quiet.size, sides(zones, folio));
        let name = match zones.is_left_hand(folio) || title.is_empty() {
            true => title_line(design, quiet, room),
            false => shortened(design, title, quiet, room),
        };
        frame.write(name.aligned(side, outer, baseline));
        frame.write(levels.aligned(1.0 - side, inner, baseline));
        frame.rule(area.left, area.right, line, design.hairline());
    } else {
        let baseline = design.heading_baseline(line);
        frame.write(shortened(design, title, design.heading_within(title, room), room).starting(area.left, baseline));
        frame.write(levels.ending(area.right, baseline));
        frame.rule(area.left, area.right, line, design.heading_pen());
    }
}

pub fn foot(design: &Design, zones: &Zones, folio: usize, frame: &mut Frame) {
    let (area, small, (outer, inner, side)) = (zones.area(folio), design.small(), sides(zones, folio));
    let (baseline, room) = (area.bottom - 0.3 * small.size, area.width() - 5.0 * small.size);
    // A book with openers has its title in the heads, so its foot gives only the edition.
    let title = match design.template.layout.openers {
        true => shortened(design, &design.edition, design.quiet(), room),
        false => title_line(design, design.quiet(), room),
    };
    frame.write(title.aligned(1.0 - side, inner, baseline));
    let number = design.fonts.set(&folio.to_string(), Style { face: Face::Semibold, ..small });
    frame.write(number.aligned(side, outer, baseline));
}

/// The keys of the words on a page's buttons, from the left.
const BAR: [&str; 3] = ["hint", "solution", "contents"];

/// The folio and the title, and then a button for each word of `BAR` that has a page to lead to. They stand at the top,
/// where a writing hand does not rest.
pub fn bar(design: &Design, zones: &Zones, folio: usize, targets: [Option<usize>; BAR.len()], frame: &mut Frame) {
    let (area, small) = (zones.area(folio), design.small());
    let baseline = area.top + buttons::baseline(small.size);
    let number = design.fonts.set(&folio.to_string(), Style { face: Face::Semibold, ..small });
    let start = area.left + number.width() + small.size;
    frame.write(number.starting(area.left, baseline));
    let labels = BAR.map(|key| design.words.get(key));
    // Buttons are alike in width if they have room for that.
    let own = labels.map(|label| buttons::width(design, label));
    let even = own.into_iter().fold(0.0, f32::max) + GAP;
    let widths = if BAR.len() as f32 * (even + GAP) <= area.right - start { own.map(|_| even) } else { own };
    // The title has the same room whichever buttons there are, so that it reads the same on every page.
    let room = area.right - start - widths.iter().map(|width| width + GAP).sum::<f32>();
    let title = title_line(design, design.quiet(), room);
    if room > 4.0 * small.size && title.width() <= room {
        frame.write(title.starting(start, baseline));
    }
    // Buttons that are too wide for the page run into the margin, where preflight finds them.
    let mut right = area.right - room.min(0.0);
    for at in (0..BAR.len()).rev() {
        let Some(page) = targets[at] else { continue };
        frame.place(buttons::draw(design, labels[at], widths[at], page), right - widths[at], area.top);
        right -= widths[at] + GAP;
    }
}

/// The book's title in one line. The volume is kept where the title is cut, since it tells the books apart.
fn title_line(design: &Design, style: Style, width: f32) -> Text {
    let full = design.words.joined(&[&design.title, &design.volume, &design.edition]);
    shortened_before(design, &design.title, &full[design.title.len()..], style, width)
}

/// The outer and the inner edge of the type area, and the alignment of a text at the outer one, which is 0 for left.
fn sides(zones: &Zones, folio: usize) -> (f32, f32, f32) {
    let area = zones.area(folio);
    if zones.is_left_hand(folio) { (area.left, area.right, 0.0) } else { (area.right, area.left, 1.0) }
}
