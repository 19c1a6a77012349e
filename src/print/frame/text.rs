//! Styles of type, and text that has been shaped in them.

use std::sync::Arc;

use super::geometry::{Point, Rect};
use super::ink::Ink;
use super::picture::Picture;

/// The side of a picture that stands among letters, and how far its middle is above the baseline, in ems. A larger one
/// would touch the next line of the hints.
pub(super) const PICTURE_SIDE: f32 = 1.12;
const PICTURE_MIDDLE: f32 = 0.32;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Face {
    Regular,
    Semibold,
    Bold,
    Italic,
    BoldItalic,
    /// For titles and headings.
    Display,
    /// What a grid holds: a key's answers, a puzzle's clues and givens, and a key's givens.
    GridRegular,
    GridSemibold,
    GridBold,
}

impl Face {
    pub const COUNT: usize = 9;
    /// The faces that a template can name a font for.
    pub const NAMED: [Self; 5] = [Self::Regular, Self::Semibold, Self::Bold, Self::Italic, Self::BoldItalic];
    /// The faces that a title or a heading may be set in.
    pub const UPRIGHT: [Self; 3] = [Self::Regular, Self::Semibold, Self::Bold];

    /// The face that Markdown's two sorts of emphasis ask for.
    pub fn emphasised(is_bold: bool, is_italic: bool) -> Self {
        [[Self::Regular, Self::Italic], [Self::Bold, Self::BoldItalic]][usize::from(is_bold)][usize::from(is_italic)]
    }

    /// The key in a template's `[fonts]` that it follows, unless it has a font of its own.
    pub fn name(self) -> &'static str {
        match self {
            Self::Regular | Self::GridRegular => "regular",
            Self::Semibold | Self::GridSemibold => "semibold",
            Self::Bold | Self::GridBold | Self::Display => "bold",
            Self::Italic => "italic",
            Self::BoldItalic => "bold_italic",
        }
    }
}

/// A font file's place among the book's.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FontId(pub(super) u8);

impl std::fmt::Display for FontId {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "F{}", self.0)
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Style {
    pub face: Face,
    pub size: f32,
    pub ink: Ink,
    pub finish: Finish,
}

/// Decorations of a text. They are not part of its glyphs, so the code that places the text draws them.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Finish {
    pub is_underlined: bool,
    pub is_struck: bool,
    pub is_highlighted: bool,
    /// Whether a line to write on is drawn in place of the text.
    pub is_blank: bool,
    pub rise: Rise,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Rise {
    #[default]
    Level,
    Raised,
    Lowered,
}

impl Style {
    pub fn new(face: Face, size: f32) -> Self {
        Self { face, size, ink: Ink::BLACK, finish: Finish::default() }
    }

    pub fn inked(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    pub fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }
}

/// One glyph of a text. Its lengths are in ems.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Glyph {
    pub font: FontId,
    /// 0 where no font can show the character.
    pub id: u16,
    pub character: char,
    /// From the text's origin.
    pub offset: Point,
    /// The glyph's own width, before kerning.
    pub advance: f32,
    /// The ink, from the glyph's origin. A space has none.
    pub ink: Option<Rect>,
}

impl Glyph {
    /// Whether it is a Latin, Greek or Cyrillic letter or a digit, and no accent.
    fn stands_apart(&self) -> bool {
        self.character.is_alphanumeric() && self.character < '\u{530}' && self.advance > 0.0
    }

    pub fn moved(self, [right, down]: Point) -> Self {
        Self { offset: [right + self.offset[0], down + self.offset[1]], ..self }
    }
}

/// Which way a text reads.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Turn {
    #[default]
    Across,
    Down,
    Up,
}

impl Turn {
    /// Turns a point about the origin.
    pub fn apply(self, [along, down]: Point) -> Point {
        match self {
            Self::Across => [along, down],
            Self::Down => [-down, along],
            Self::Up => [down, -along],
        }
    }
}

/// One line of glyphs in one style.
#[derive(Debug, Clone)]
pub struct Text {
    pub style: Style,
    pub glyphs: Vec<Glyph>,
    /// Where the baseline starts.
    pub origin: Point,
    pub turn: Turn,
    /// The pictures that stand among its letters, each with the index of the empty glyph that holds its place.
    pub pictures: Vec<(usize, Arc<Picture>)>,
    /// What a reader gets who copies it, where that differs from its glyphs, as for a word that a line's end parts.
    pub copies_as: Option<String>,
}

impl Text {
    pub fn new(style: Style, glyphs: Vec<Glyph>) -> Self {
        Self { style, glyphs, origin: [0.0; 2], turn: Turn::Across, pictures: Vec::new(), copies_as: None }
    }

    /// The ink in points, from the origin and before any turn.
    pub fn ink(&self) -> Option<Rect> {
        let size = self.style.size;
        let inks = self.glyphs.iter().filter_map(|glyph| Some((glyph.ink?, glyph.offset)));
        Rect::around(inks.flat_map(|(ink, [x, y])| {
            [[ink.left, ink.top], [ink.right, ink.bottom]].map(|[a, b]| [(x + a) * size, (y + b) * size])
        }))
    }

    /// Where the text starts and ends along its baseline, counting ink that overhangs.
    fn extent(&self) -> (f32, f32) {
        let ends = self.glyphs.iter().map(|glyph| glyph.offset[0] + glyph.advance);
        let advance = ends.fold(0.0, f32::max) * self.style.size;
        self.ink().map_or((0.0, advance), |ink| (ink.left.min(0.0), ink.right.max(advance)))
    }

    pub fn width(&self) -> f32 {
        let (start, end) = self.extent();
        end - start
    }

    /// Places the text so that the point `share` of the way along it is at `x`.
    pub fn aligned(mut self, share: f32, x: f32, baseline: f32) -> Self {
        let (start, end) = self.extent();
        self.origin = [x - start - share * (end - start), baseline];
        self
    }

    pub fn starting(self, x: f32, baseline: f32) -> Self {
        self.aligned(0.0, x, baseline)
    }

    pub fn centered(self, x: f32, baseline: f32) -> Self {
        self.aligned(0.5, x, baseline)
    }

    pub fn ending(self, x: f32, baseline: f32) -> Self {
        self.aligned(1.0, x, baseline)
    }

    /// Converts a point that is measured from the text's origin, before any turn, to a point of the frame.
    fn locate(&self, point: Point) -> Point {
        let [x, y] = self.turn.apply(point);
        [self.origin[0] + x, self.origin[1] + y]
    }

    /// Where one of its glyphs has its origin in the frame.
    pub fn position(&self, glyph: &Glyph) -> Point {
        self.locate(glyph.offset.map(|ems| ems * self.style.size))
    }

    /// How many spaces it has, and how many glyphs before which a little room can be added. No room can be added
    /// between joined letters, as in Arabic.
    pub fn gaps(&self) -> [usize; 2] {
        let spaces = self.glyphs.iter().filter(|glyph| glyph.character == ' ').count();
        [spaces, self.glyphs.iter().skip(1).filter(|glyph| glyph.stands_apart()).count()]
    }

    /// The same text with so many points added at each of those two sorts of gap.
    pub fn spaced(mut self, points: [f32; 2]) -> Self {
        let ([space, letter], mut added) = (points.map(|points| points / self.style.size), 0.0);
        for (at, glyph) in self.glyphs.iter_mut().enumerate() {
            added += if at > 0 && glyph.stands_apart() { letter } else { 0.0 };
            glyph.offset[0] += added;
            if glyph.character == ' ' {
                glyph.advance += space;
                added += space;
            }
        }
        self
    }

    /// Takes its pictures out, each with its place in the frame. A space is left where each stood.
    pub(super) fn take_pictures(&mut self) -> Vec<(Rect, Arc<Picture>)> {
        let size = self.style.size;
        let placed = std::mem::take(&mut self.pictures).into_iter().map(|(at, picture)| {
            self.glyphs[at].character = ' ';
            let [left, baseline] = self.position(&self.glyphs[at]);
            let middle = [left + self.glyphs[at].advance * size / 2.0, baseline - PICTURE_MIDDLE * size];
            (picture.within(Rect::square(middle, PICTURE_SIDE * size)), picture)
        });
        placed.collect()
    }

    /// The glyphs that are not spaces.
    pub fn visible_glyphs(&self) -> impl Iterator<Item = &Glyph> {
        self.glyphs.iter().filter(|glyph| glyph.ink.is_some())
    }

    pub fn bounds(&self) -> Option<Rect> {
        let ink = self.ink()?;
        Rect::around([[ink.left, ink.top], [ink.right, ink.bottom]].map(|point| self.locate(point)))
    }

    /// The box round each glyph's ink.
    pub fn glyph_bounds(&self) -> impl Iterator<Item = Rect> {
        let alone = |glyph| Self { origin: self.origin, turn: self.turn, ..Self::new(self.style, vec![glyph]) };
        self.glyphs.iter().filter_map(move |&glyph| alone(glyph).bounds())
    }

    pub fn characters(&self) -> String {
        self.glyphs.iter().map(|glyph| glyph.character).collect()
    }
}
