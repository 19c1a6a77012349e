//! What stands under a puzzle: its legend, the page of its solution and its QR code.

use super::berth::Berth;
use super::codes::{self, CLEARANCE, QUIET_ZONE};
use super::strip;
use crate::print::design::Design;
use crate::print::document::{Exhibit, Legend};
use crate::print::frame::{Frame, Rect};

/// Draws a puzzle's footer. A code at the side of the grid lies outside the frame, above it and to its right.
pub fn draw(design: &Design, puzzle: &Exhibit, answer_page: Option<usize>, berth: Berth, width: f32) -> Frame {
    let (legend, room) = (&puzzle.legend, Frame::new(width, berth.foot(design)));
    let (mut frame, [left, top]) = match berth {
        Berth::None => return line(design, legend, answer_page, room),
        Berth::Side(side) => (line(design, legend, answer_page, room), [width + CLEARANCE, -side]),
        Berth::Under(side) => {
            let words = stacked(design, legend, answer_page, Frame { width: width - side - CLEARANCE, ..room });
            (Frame { width, ..words }, [width - side, CLEARANCE])
        }
    };
    puzzle.code.iter().for_each(|code| frame.place(codes::marked(code), left - QUIET_ZONE, top - QUIET_ZONE));
    frame
}

/// The long and the short way to say where the solution is. Both are empty if it has no page.
fn references(design: &Design, answer_page: Option<usize>) -> [String; 2] {
    ["solution-page", "short-page"]
        .map(|key| answer_page.map(|page| design.words.fill(key, &[("page", &page)])).unwrap_or_default())
}

/// A puzzle's legend and the page of its solution, in the fullest wordings that have room.
fn line(design: &Design, Legend { full, least }: &Legend, answer_page: Option<usize>, mut frame: Frame) -> Frame {
    let width = frame.width;
    let set = |text: &str| design.fonts.set(text, design.quiet());
    let [long, short] = references(design, answer_page);
    let choices: &[[&str; 2]] = match least {
        Some(least) => &[[full, &long], [full, &short], [least, &short], [least, ""]],
        None => &[[full, &long], ["", &long], ["", &short]],
    };
    let fits = |[left, right]: &&[&str; 2]| {
        set(left).width() + set(right).width() + if left.is_empty() { 0.0 } else { design.small().size } <= width
    };
    let [left, right] = choices.iter().find(fits).unwrap_or(&choices[choices.len() - 1]).map(set);
    let baseline = 1.3 * design.small().size;
    let link = Rect::new(width - right.width(), 0.0, right.width(), frame.height);
    frame.links.extend(answer_page.map(|page| (link, page)));
    frame.write(left.starting(0.0, baseline));
    frame.write(right.ending(width, baseline));
    frame
}

/// The legend over the page of the solution. Both are flush left and away from the QR code, so that no reader takes
/// the code for a way to the solution.
fn stacked(design: &Design, Legend { full, least }: &Legend, answer_page: Option<usize>, mut frame: Frame) -> Frame {
    let (style, width) = (design.quiet(), frame.width);
    let [long, short] = references(design, answer_page);
    let reference = if design.fonts.set(&long, style).width() <= width { long } else { short };
    let (reach, top) = (design.fonts.set(&reference, style).width(), 0.3 * style.size);
    let reference = strip::drawn(design, &reference, style, width);
    let legend = Some(strip::drawn(design, full, style, width))
        .filter(|legend| top + legend.height + reference.height <= frame.height + 0.01)
        .unwrap_or_else(|| strip::drawn(design, least.as_deref().unwrap_or(""), style, width));
    let below = top + legend.height;
    frame.links.extend(answer_page.map(|page| (Rect::new(0.0, below, reach, reference.height), page)));
    frame.place(legend, 0.0, top);
    frame.place(reference, 0.0, below);
    frame
}
