//! Shaped text.

use super::{Face, FontId, Ink, Point, Rect};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Style {
    pub face: Face,
    pub size: f32,
    pub ink: Ink,
    pub finish: Finish,
}

/// What is done to words besides choosing their type. Whoever places a text draws it.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Finish {
    pub is_underlined: bool,
    pub is_struck: bool,
    pub is_highlighted: bool,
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
    pub fn moved(self, [right, down]: Point) -> Self {
        Self { offset: [right + self.offset[0], down + self.offset[1]], ..self }
    }
}

/// One line of glyphs in one style.
#[derive(Debug, Clone)]
pub struct Text {
    pub style: Style,
    pub glyphs: Vec<Glyph>,
    /// Where the baseline starts.
    pub origin: Point,
    /// Whether it reads downwards.
    pub turned: bool,
}

impl Text {
    pub fn new(style: Style, glyphs: Vec<Glyph>) -> Self {
        Self { style, glyphs, origin: [0.0; 2], turned: false }
    }

    /// The ink in points, from the origin and before any turn.
    pub fn ink(&self) -> Option<Rect> {
        let size = self.style.size;
        Rect::around(self.glyphs.iter().filter_map(|glyph| Some((glyph.ink?, glyph.offset))).flat_map(
            |(ink, [x, y])| {
                [[ink.left, ink.top], [ink.right, ink.bottom]].map(|[a, b]| [(x + a) * size, (y + b) * size])
            },
        ))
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

    /// Where a point, given from the origin and before any turn, lies in the frame.
    fn locate(&self, [along, down]: Point) -> Point {
        let [x, y] = self.origin;
        if self.turned { [x - down, y + along] } else { [x + along, y + down] }
    }

    /// Where one of its glyphs has its origin in the frame.
    pub fn position(&self, glyph: &Glyph) -> Point {
        self.locate(glyph.offset.map(|ems| ems * self.style.size))
    }

    /// The glyphs that are not spaces.
    pub fn inked(&self) -> impl Iterator<Item = &Glyph> {
        self.glyphs.iter().filter(|glyph| glyph.ink.is_some())
    }

    pub fn bounds(&self) -> Option<Rect> {
        let ink = self.ink()?;
        Rect::around([[ink.left, ink.top], [ink.right, ink.bottom]].map(|point| self.locate(point)))
    }

    /// The box round each glyph's ink.
    pub fn glyph_bounds(&self) -> impl Iterator<Item = Rect> {
        self.glyphs.iter().filter_map(|&glyph| Self { glyphs: vec![glyph], ..*self }.bounds())
    }

    pub fn characters(&self) -> String {
        self.glyphs.iter().map(|glyph| glyph.character).collect()
    }
}
