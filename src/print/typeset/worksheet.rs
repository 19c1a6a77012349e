//! The head of a worksheet: lines for a pupil's name and the date, and the rules in brief.

use super::deferred::PuzzlePage;
use super::strip;
use super::titles::display;
use crate::common::distinct;
use crate::print::design::Design;
use crate::print::frame::Frame;

fn name_line_height(design: &Design) -> f32 {
    3.0 * design.body().size
}

/// The room for the name line and for the longest of `briefs`, or 0 if the pages are not worksheets.
pub fn head_height(design: &Design, briefs: &[String], width: f32) -> f32 {
    if !design.template.layout.name_lines {
        return 0.0;
    }
    let heights = briefs.iter().map(|text| strip::height(&strip::paragraph(design, text, design.small(), width, 0.0)));
    name_line_height(design) + heights.fold(0.0, f32::max) + design.body().size
}

/// Draws the head. It gives the rules only if all the page's puzzles have the same ones.
pub fn head(design: &Design, page: &PuzzlePage, width: f32) -> Frame {
    let (style, mut frame) = (design.body(), Frame::default());
    let (baseline, split) = (1.6 * style.size, 0.64 * width);
    for (key, left, right) in [("name", 0.0, split - style.size), ("date-line", split, width)] {
        let label = design.fonts.set(design.words.get(key), style);
        let start = (left + label.width() + style.size / 2.0).min(right);
        frame.rule(start, right, baseline + 0.15 * style.size, design.hairline());
        frame.write(label.starting(left, baseline));
        if key == "name" {
            let room = (right - start, 1.7 * style.size);
            let name = display(design, &page.puzzles[0].pupil, design.strong().sized(1.15 * style.size), room, 0.0);
            let top = baseline + 0.3 * style.size - name.height;
            frame.place(name, start, top);
        }
    }
    if let [brief] = distinct(page.puzzles.iter().map(|puzzle| &puzzle.brief))[..] {
        frame.place(strip::drawn(design, brief, design.small(), width), 0.0, name_line_height(design));
    }
    frame
}
