//! Running matter, as strips that are poured into columns.

use super::prose::{LEADING, wrap};
use crate::design::Design;
use crate::frame::{Frame, Page, Rect, Style};

/// Words that are shaped only when their page is drawn, which keeps a long run of hints small.
#[derive(Debug, Clone)]
pub struct Span {
    pub text: String,
    pub style: Style,
    pub x: f32,
    /// The share of its width that lies left of `x`.
    pub align: f32,
}

/// A line of text, or a drawing, that is never split.
#[derive(Debug, Clone, Default)]
pub struct Strip {
    /// Space above, which is dropped at the top of a column.
    pub lead: f32,
    pub height: f32,
    /// Whether it stays with the next strip if it can.
    pub keep: bool,
    pub baseline: f32,
    pub spans: Vec<Span>,
    pub art: Option<Frame>,
    /// The page that it leads to.
    pub link: Option<usize>,
}

impl Strip {
    /// Keeps the text in the middle.
    pub fn set_height(&mut self, height: f32) {
        self.baseline += (height - self.height) / 2.0;
        self.height = height;
    }

    pub fn line(text: String, style: Style, x: f32) -> Self {
        let spans = vec![Span { text, style, x, align: 0.0 }];
        Self { height: style.size * LEADING, baseline: style.size, spans, ..Self::default() }
    }

    pub fn art(frame: Frame, lead: f32) -> Self {
        Self { lead, height: frame.height, art: Some(frame), ..Self::default() }
    }
}

/// A paragraph between `left` and `right`. No single line of it is left alone in a column.
pub fn paragraph(design: &Design, text: &str, style: Style, (left, right): (f32, f32), lead: f32) -> Vec<Strip> {
    let lines = wrap(design, text, style, right - left);
    let count = lines.len();
    let strips = lines.into_iter().enumerate().map(|(number, line)| Strip {
        lead: if number == 0 { lead } else { 0.0 },
        keep: number + 1 < count && (number == 0 || number + 2 == count),
        ..Strip::line(line, style, left)
    });
    strips.collect()
}

/// Binds strips so that they share a column if one can hold them.
pub fn keep_together(strips: &mut [Strip]) {
    if let [most @ .., _] = strips {
        most.iter_mut().for_each(|strip| strip.keep = true);
    }
}

/// The height of strips at the top of a column.
pub fn height(strips: &[Strip]) -> f32 {
    strips.iter().map(|strip| strip.lead + strip.height).sum::<f32>() - strips.first().map_or(0.0, |strip| strip.lead)
}

/// Fills columns of this height in turn.
pub fn pour(strips: &[Strip], room: f32) -> Vec<Vec<Strip>> {
    let mut columns: Vec<Vec<Strip>> = Vec::new();
    let mut used = f32::INFINITY;
    for group in strips.split_inclusive(|strip| !strip.keep) {
        for piece in group.chunks(if height(group) <= room { group.len() } else { 1 }) {
            used += piece[0].lead + height(piece);
            if used > room || columns.is_empty() {
                columns.push(Vec::new());
                used = height(piece);
            }
            columns.last_mut().into_iter().for_each(|column| column.extend_from_slice(piece));
        }
    }
    columns
}

/// Draws strips downwards from the top of `area`.
pub fn draw(design: &Design, strips: &[Strip], area: Rect, page: &mut Page) {
    let mut y = area.top - strips.first().map_or(0.0, |strip| strip.lead);
    for strip in strips {
        y += strip.lead;
        if let Some(art) = &strip.art {
            page.frame.place(art.clone(), area.left, y);
        }
        for Span { text, style, x, align } in &strip.spans {
            page.frame.write(design.fonts.set(text, *style).aligned(*align, area.left + x, y + strip.baseline));
        }
        page.links.extend(strip.link.map(|target| (Rect::new(area.left, y, area.width(), strip.height), target)));
        y += strip.height;
    }
}

/// Strips as one drawing.
pub fn stack(design: &Design, strips: &[Strip], width: f32) -> Frame {
    let mut page = Page::from(Frame::new(width, height(strips)));
    draw(design, strips, Rect::new(0.0, 0.0, width, 0.0), &mut page);
    page.frame
}
