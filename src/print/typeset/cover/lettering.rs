//! Blocks of type, in a design's sizes and inks or in the user's.

use super::wrap::{PAPER, Wrap};
use crate::print::design::{Label, Line, LineStyle};
use crate::print::document::Align;
use crate::print::frame::{Face, Frame, Ink, Style};
use crate::print::typeset::titles::{display, longest_word};

/// The least difference in lightness at which one colour reads on another.
const CONTRAST: u8 = 80;
/// The least type size, in units, to which a text shrinks so that none of its words is broken.
const LEAST_FOR_A_WORD: f32 = 1.6;
/// How far a label reaches beyond its type, in units.
pub const LABEL_PADDING: f32 = 0.7;

/// White or black, whichever reads on `ground`.
pub fn on(ground: Ink) -> Ink {
    if ground.lightness() < 140 { PAPER } else { Ink::BLACK }
}

/// `ink` where it stands out from `ground`, or else white or black.
pub fn standing_out(ink: Ink, ground: Ink) -> Ink {
    if ink.lightness().abs_diff(ground.lightness()) >= CONTRAST { ink } else { on(ground) }
}

/// One text of a block, as a design would set it.
#[derive(Clone, Copy)]
pub struct Piece<'a> {
    pub line: Line,
    pub text: &'a str,
    pub face: Face,
    pub ink: Ink,
    /// In units: the largest type, the most height, and the space above it.
    pub sizes: [f32; 3],
}

pub fn piece(line: Line, text: &str, face: Face, ink: Ink, sizes: [f32; 3]) -> Piece<'_> {
    Piece { line, text, face, ink, sizes }
}

/// Lines of the cover, one under another.
#[derive(Default)]
pub struct Lettering {
    pub width: f32,
    pub height: f32,
    /// Each is drawn from the top left corner of the whole.
    pub lines: Vec<(Line, Frame)>,
}

impl Lettering {
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// Adds a line with `lead` above it. An empty frame takes no room, and the first line gets no lead.
    pub fn add(&mut self, line: Line, drawn: Frame, lead: f32) {
        if !drawn.items.is_empty() {
            let mut frame = Frame::new(drawn.width, self.height);
            frame.append(drawn, if self.is_empty() { 0.0 } else { lead });
            (self.width, self.height) = (frame.width, frame.height);
            self.lines.push((line, frame));
        }
    }
}

impl Wrap<'_> {
    pub(super) fn style(&self, face: Face, units: f32, ink: Ink) -> Style {
        Style::new(face, (units * self.unit).max(self.design.template.printer.min_type.0)).inked(ink)
    }

    pub(super) fn own_style(&self, line: Line) -> LineStyle {
        self.design.cover.styles.get(&line).cloned().unwrap_or_default()
    }

    /// A design's style for a line, with what the user has changed.
    pub(super) fn restyled(&self, line: Line, usual: Style) -> Style {
        let is_displayed = matches!(line, Line::Title | Line::Series | Line::Author | Line::Heading | Line::Spine);
        let (own, face) =
            (self.own_style(line), if is_displayed { self.design.display_face(usual.face) } else { usual.face });
        Style::new(own.face.unwrap_or(face), own.size.unwrap_or(usual.size)).inked(own.ink.unwrap_or(usual.ink))
    }

    pub(super) fn highlight(&self) -> Ink {
        standing_out(self.accent, self.color)
    }

    /// The space above a line, with room for the labels that it and the last one have.
    pub(super) fn lead(&self, block: &Lettering, line: Line, usual: f32) -> f32 {
        let lines = block.lines.last().map(|last| last.0).into_iter().chain([line]);
        let labels = lines.filter(|&line| !matches!(self.own_style(line).label, Label::None)).count();
        usual + labels as f32 * LABEL_PADDING * self.unit / 2.0
    }

    /// Texts one under another, without those that the user has placed.
    pub(super) fn block(&self, pieces: &[Piece<'_>], width: f32, align: f32) -> Lettering {
        let is_left = |piece: &&Piece<'_>| self.own_style(piece.line).top.is_none() && !self.follows_title(piece.line);
        self.stacked(pieces.iter().filter(is_left), width, align)
    }

    /// Whether a line stands under a title that the user has placed.
    pub(super) fn follows_title(&self, line: Line) -> bool {
        let is_placed = |line| self.own_style(line).top.is_some();
        matches!(line, Line::Series | Line::Subtitle) && is_placed(Line::Title) && !is_placed(line)
    }

    pub(super) fn stacked<'a>(&self, pieces: impl Iterator<Item = &'a Piece<'a>>, width: f32, align: f32) -> Lettering {
        let mut block = Lettering::default();
        for piece in pieces {
            let lead = self.lead(&block, piece.line, piece.sizes[2] * self.depth());
            block.add(piece.line, self.set(piece, width, align), lead);
        }
        block
    }

    /// The unit in which heights are measured. The designs are made for a 2:3 page, so a squarer one has a smaller
    /// unit.
    fn depth(&self) -> f32 {
        (self.sheet.front.height() / 54.0).min(self.unit) * self.scale
    }

    pub(super) fn set(
        &self,
        &Piece { line, text, face, ink, sizes: [size, height, _] }: &Piece<'_>,
        width: f32,
        align: f32,
    ) -> Frame {
        let (design, own) = (self.design, self.own_style(line));
        let plain = self.restyled(line, Style::new(face, 1.0)).sized(1.0);
        let (room, size) = (0.99 * width / self.unit, size * self.scale);
        let whole = room / design.fonts.set(text, plain).width();
        // It shrinks a little to stay on one line, and a lot to keep a word whole.
        let fitting = match whole >= 0.8 * size && !text.contains('\n') {
            true => whole,
            false => (room / longest_word(design, text, plain)).max(LEAST_FOR_A_WORD),
        };
        let style = self.restyled(line, self.style(face, size.min(fitting), ink));
        let height = if own.size.is_some() { f32::INFINITY } else { height * self.depth() };
        display(design, text, style, (width, height), own.align.map_or(align, Align::share))
    }
}
