//! Links that are drawn, and are large enough for a finger.

use crate::print::design::Design;
use crate::print::frame::{Face, Frame, Path, Pen, Style, Text};

/// A button's height and least width, which is 9.5 mm, and the space between two.
pub const SIDE: f32 = 27.0;
pub const GAP: f32 = 6.0;
/// The space on each side of a label, and the width of the arrow that points back with the space after it.
const PADDING: f32 = 7.0;
const ARROW: f32 = 9.0;

/// The style of a button's label, which is never so large that it outgrows the button.
pub fn style(design: &Design) -> Style {
    let size = design.body().size.min(0.5 * SIDE).max(design.template.printer.min_type.0);
    Style::new(Face::Semibold, size).inked(design.accent())
}

pub fn width(design: &Design, label: &str) -> f32 {
    (design.fonts.set(label, style(design)).width() + 2.0 * PADDING).max(SIDE)
}

pub fn back_width(design: &Design, label: &str) -> f32 {
    design.fonts.set(label, style(design)).width() + 2.0 * PADDING + ARROW
}

/// Where type of this size stands to be in the middle of a button's height.
pub fn baseline(size: f32) -> f32 {
    SIDE / 2.0 + 0.33 * size
}

fn outlined(design: &Design, label: Text, middle: f32, width: f32, page: usize) -> Frame {
    let (mut frame, mut outline, pen) = (Frame::new(width, SIDE), Path::default(), design.hairline());
    outline.rounded(frame.area().inset(pen.width / 2.0), 0.2 * SIDE);
    frame.stroke(outline, pen);
    let baseline = baseline(label.style.size);
    frame.write(label.centered(middle, baseline));
    frame.links.push((frame.area(), page));
    frame
}

/// A button that leads to a page.
pub fn draw(design: &Design, label: &str, width: f32, page: usize) -> Frame {
    outlined(design, design.fonts.set(label, style(design)), width / 2.0, width, page)
}

/// A button with an arrow that points back.
pub fn back(design: &Design, label: &str, width: f32, page: usize) -> Frame {
    let label = design.fonts.set(label, style(design));
    let (mut frame, mut arrow) = (outlined(design, label, (width + ARROW) / 2.0, width, page), Path::default());
    arrow.polyline([[4.0, -4.0], [0.0, 0.0], [4.0, 4.0]].map(|[x, y]| [PADDING + x, SIDE / 2.0 + y]));
    frame.stroke(arrow, Pen::new(design.heading_pen().width.max(1.2), design.accent()));
    frame
}
