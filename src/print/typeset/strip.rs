//! Strips: the lines and drawings that blocks become, and that are never split.

use std::sync::Arc;

use super::deferred::Deferred;
use super::prose::{self, LEADING, Line, Manner, Phrase, Shape, line_width};
use crate::print::design::Design;
use crate::print::frame::{Frame, Rect, Style};

/// The height of a line that is written on, in ems.
const WRITING_ROOM: f32 = 2.4;

#[derive(Debug, Clone, Default)]
pub struct Strip {
    /// Space above, which is dropped at the top of a column.
    pub lead: f32,
    pub height: f32,
    /// The most of a column's spare height that may be added below it.
    pub stretch: f32,
    /// Whether it stays with the next strip if it can.
    pub keep: bool,
    pub indent: f32,
    /// Whether it is a line of a paragraph that reads leftwards.
    pub is_leftward: bool,
    pub baseline: f32,
    pub phrases: Vec<Phrase>,
    pub art: Vec<Art>,
    /// A table's head, which is repeated above this strip if it starts a region.
    pub head: Option<Arc<Strip>>,
    /// The index of the block that it starts, so that the contents can point to its page.
    pub opens: Option<usize>,
}

#[derive(Debug, Clone)]
pub enum Art {
    Drawn(Frame),
    /// Columns side by side, at this distance from one to the next.
    Columns(Vec<Vec<Strip>>, f32),
    Deferred(Deferred),
}

impl Strip {
    pub fn art(frame: Frame, lead: f32) -> Self {
        Self { lead, height: frame.height, art: vec![Art::Drawn(frame)], ..Self::default() }
    }

    pub fn deferred(art: Deferred, height: f32) -> Self {
        Self { height, art: vec![Art::Deferred(art)], ..Self::default() }
    }

    /// Changes the height, and keeps the text in the middle.
    pub fn set_height(&mut self, height: f32) {
        self.baseline += (height - self.height) / 2.0;
        self.height = height;
    }

    pub fn deferred_art(&self) -> impl Iterator<Item = &Deferred> {
        self.art.iter().filter_map(|art| if let Art::Deferred(art) = art { Some(art) } else { None })
    }
}

/// A paragraph in several styles. `align` is 0 for flush left, 0.5 for centred and 1 for flush right.
pub fn lines(design: &Design, texts: &[(&str, Style)], (width, align): (f32, f32), lead: f32) -> Vec<Strip> {
    let shape = if align == 0.5 { Shape::Balanced } else { Shape::Ragged };
    lines_in(design, texts, Manner::plain(width, shape), align, lead)
}

/// A strip for each line of a paragraph. One that reads leftwards is flush right where others are flush left. Neither
/// the first nor the last line is left alone in a column, and no column ends within a word.
pub fn lines_in(design: &Design, texts: &[(&str, Style)], manner: Manner, align: f32, lead: f32) -> Vec<Strip> {
    let (lines, is_leftward) = prose::lines(design, texts, manner);
    let align = if is_leftward && align == 0.0 { 1.0 } else { align };
    let (count, size) = (lines.len(), texts.iter().map(|(_, style)| style.size).fold(0.0, f32::max));
    let strips = lines.into_iter().enumerate().map(|(number, Line { phrases, ends_in_word })| {
        let ems = if phrases.iter().any(|phrase| phrase.style.finish.is_blank) { WRITING_ROOM } else { LEADING };
        Strip {
            lead: if number == 0 { lead } else { 0.0 },
            height: size * ems,
            keep: ends_in_word || number + 1 < count && (number == 0 || number + 2 == count),
            indent: if align > 0.0 { align * (manner.width - line_width(design, &phrases)) } else { 0.0 },
            is_leftward,
            baseline: size * (1.0 + ems - LEADING),
            phrases,
            ..Strip::default()
        }
    });
    strips.collect()
}

/// A paragraph in one style.
pub fn paragraph(design: &Design, text: &str, style: Style, width: f32, lead: f32) -> Vec<Strip> {
    lines(design, &[(text, style)], (width, 0.0), lead)
}

/// A paragraph in one style, drawn.
pub fn drawn(design: &Design, text: &str, style: Style, width: f32) -> Frame {
    stack(design, &paragraph(design, text, style, width, 0.0), width, 0.0)
}

/// Sets the space above the first of some strips, if there are any.
pub fn set_lead(strips: &mut [Strip], lead: f32) {
    if let Some(first) = strips.first_mut() {
        first.lead = lead;
    }
}

/// Binds strips so that they share a column if one can hold them.
pub fn together(mut strips: Vec<Strip>) -> Vec<Strip> {
    if let [most @ .., _] = &mut strips[..] {
        most.iter_mut().for_each(|strip| strip.keep = true);
    }
    strips
}

pub fn indented(mut strips: Vec<Strip>, by: f32) -> Vec<Strip> {
    strips.iter_mut().for_each(|strip| strip.indent += by);
    strips
}

/// Leaves `by` clear on the side where the first line starts, for a list's marker. Returns whether that is the right.
pub fn hang(strips: &mut [Strip], by: f32) -> bool {
    let is_leftward = strips.first().is_some_and(|first| first.is_leftward);
    if !is_leftward {
        strips.iter_mut().for_each(|strip| strip.indent += by);
    }
    is_leftward
}

/// The height of strips without the first one's lead, which is dropped at the top of a column.
pub fn height(strips: &[Strip]) -> f32 {
    strips.iter().map(|strip| strip.lead + strip.height).sum::<f32>() - strips.first().map_or(0.0, |strip| strip.lead)
}

/// Draws strips downwards from the top of `area`, stretched towards its foot.
pub fn draw(
    design: &Design,
    strips: &[Strip],
    area: Rect,
    frame: &mut Frame,
    deferred: &dyn Fn(&Deferred, Rect) -> Frame,
) {
    let stretch: f32 = strips.iter().map(|strip| strip.stretch).sum();
    let share = if stretch > 0.0 { ((area.height() - height(strips)) / stretch).clamp(0.0, 1.0) } else { 0.0 };
    let mut y = area.top - strips.first().map_or(0.0, |strip| strip.lead);
    for strip in strips {
        y += strip.lead;
        let own = Rect { left: area.left + strip.indent, top: y, bottom: y + strip.height, ..area };
        strip.phrases.iter().for_each(|phrase| phrase.draw(design, [own.left, y + strip.baseline], frame));
        for art in &strip.art {
            match art {
                Art::Drawn(drawn) => frame.place(drawn.clone(), own.left, y),
                Art::Deferred(art) => frame.place(deferred(art, own), own.left, y),
                Art::Columns(columns, pitch) => {
                    for (number, column) in columns.iter().enumerate() {
                        draw(design, column, Rect { left: own.left + number as f32 * pitch, ..own }, frame, deferred);
                    }
                }
            }
        }
        y += strip.height + share * strip.stretch;
    }
}

/// Joins strips into one drawing that is at least `depth` deep. None of them may be deferred.
pub fn stack(design: &Design, strips: &[Strip], width: f32, depth: f32) -> Frame {
    let mut frame = Frame::new(width, height(strips).max(depth));
    draw(design, strips, frame.area(), &mut frame, &|_, _| unreachable!("only a part's own blocks are deferred"));
    frame
}
