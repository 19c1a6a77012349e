//! Fonts: shaping, metrics and outlines.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::{Arc, PoisonError, RwLock};

use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder, RawFace, Tag, name_id};
use rustybuzz::{BufferClusterLevel, Direction, Face, Feature, ShapePlan, UnicodeBuffer, script};
use unicode_normalization::UnicodeNormalization;

use super::{Glyph, Path, Point, Rect, Step, Style, Text};

/// What grids are made of. These are shaped once, since a book has millions of them.
const FIGURES: &str = "0123456789+−×÷";
/// How many shaped texts are kept, and the longest that is.
const RECENT_TEXTS: usize = 4096;
const RECENT_BYTES: usize = 100;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Weight {
    Regular,
    Semibold,
    Bold,
}

impl Weight {
    pub const ALL: [Self; 3] = [Self::Regular, Self::Semibold, Self::Bold];

    /// The key in a template's `[fonts]`.
    pub fn name(self) -> &'static str {
        ["regular", "semibold", "bold"][self as usize]
    }
}

self_cell::self_cell! {
    struct Parsed {
        owner: Cow<'static, [u8]>,
        #[covariant]
        dependent: Face,
    }
}

pub struct Font {
    parsed: Parsed,
    latin: ShapePlan,
    figures: Vec<Glyph>,
    /// Short texts that have been shaped, since captions and the words of hints come again and again.
    recent: RwLock<HashMap<String, Vec<Glyph>>>,
    /// The PostScript name.
    pub name: String,
}

/// Lining figures of one width, and no ligatures, so that each glyph reads back as one character.
fn features() -> [Feature; 5] {
    [(b"lnum", 1), (b"tnum", 1), (b"liga", 0), (b"clig", 0), (b"calt", 0)]
        .map(|(tag, value)| Feature::new(Tag::from_bytes(tag), value, ..))
}

/// A damaged table would print wrong shapes without a word, or trip the shaper.
fn damaged_table(bytes: &[u8]) -> Option<Tag> {
    let raw = RawFace::parse(bytes, 0).ok()?;
    // The sum of `head` is taken before part of it is filled in.
    let mut records = raw.table_records.into_iter().filter(|record| record.tag != Tag::from_bytes(b"head"));
    let sum = |table: &[u8]| {
        let bytes = table.iter().zip([24, 16, 8, 0].into_iter().cycle());
        bytes.fold(0u32, |sum, (&byte, shift)| sum.wrapping_add(u32::from(byte) << shift))
    };
    records.find(|record| raw.table(record.tag).map(sum) != Some(record.check_sum)).map(|record| record.tag)
}

impl Font {
    /// Reads a TrueType or OpenType font. The error says what is wrong with it.
    pub fn parse(bytes: Cow<'static, [u8]>) -> Result<Self, String> {
        if let Some(table) = damaged_table(&bytes) {
            return Err(format!("it is damaged: its `{table}` table does not match its checksum"));
        }
        let parsed = Parsed::try_new(bytes, |bytes| {
            Face::from_slice(bytes, 0).ok_or("it is damaged, or not a TrueType or OpenType font")
        })?;
        let face = parsed.borrow_dependent();
        let latin = ShapePlan::new(face, Direction::LeftToRight, Some(script::LATIN), None, &features());
        let names = face.names().into_iter().filter(|name| name.name_id == name_id::POST_SCRIPT_NAME);
        let mut name = names.filter_map(|name| name.to_string()).next().unwrap_or("Font".into());
        name.retain(|c| c.is_ascii_alphanumeric() || c == '-');
        name.truncate(63);
        let mut font = Self { parsed, latin, figures: Vec::new(), recent: RwLock::default(), name };
        let figures = FIGURES.split_inclusive(|_| true).flat_map(|figure| font.shape_fully(figure));
        font.figures = figures.collect();
        for digit in '0'..='9' {
            if !font.figure(digit).is_some_and(|glyph| glyph.id != 0 && glyph.ink.is_some()) {
                return Err(format!("it has no outline for the digit {digit}"));
            }
        }
        font.subset(font.figures.iter().map(|glyph| glyph.id))?;
        Ok(font)
    }

    fn face(&self) -> &Face<'_> {
        self.parsed.borrow_dependent()
    }

    pub fn bytes(&self) -> &[u8] {
        self.parsed.borrow_owner()
    }

    /// A font of only these glyphs, and their new numbers.
    pub fn subset(&self, ids: impl Iterator<Item = u16>) -> Result<(Vec<u8>, subsetter::GlyphRemapper), String> {
        let numbers = subsetter::GlyphRemapper::new_from_glyphs(&ids.collect::<Vec<_>>());
        match subsetter::subset(self.bytes(), 0, &numbers) {
            Ok(bytes) => Ok((bytes, numbers)),
            Err(cause) => Err(format!("it cannot be embedded: {cause}")),
        }
    }

    fn figure(&self, character: char) -> Option<Glyph> {
        self.figures.iter().find(|glyph| glyph.character == character).copied()
    }

    pub fn digit(&self, digit: u8) -> Glyph {
        self.figure(char::from(b'0' + digit)).expect("a font is refused unless it has every digit")
    }

    /// How far digits stand above the baseline, in ems.
    pub fn digit_height(&self) -> f32 {
        self.digit(1).ink.map_or(0.0, |ink| -ink.top)
    }

    fn shape(&self, text: &str) -> Vec<Glyph> {
        let mut pen = 0.0;
        let figures = text.chars().map(|character| {
            let glyph = self.figure(character)?;
            pen += glyph.advance;
            Some(Glyph { offset: [pen - glyph.advance, 0.0], ..glyph })
        });
        let known = || self.recent.read().unwrap_or_else(PoisonError::into_inner).get(text).cloned();
        figures.collect::<Option<_>>().or_else(known).unwrap_or_else(|| {
            let glyphs = self.shape_fully(text);
            let mut recent = self.recent.write().unwrap_or_else(PoisonError::into_inner);
            if recent.len() >= RECENT_TEXTS {
                recent.clear();
            }
            if text.len() <= RECENT_BYTES {
                recent.insert(text.to_owned(), glyphs.clone());
            }
            glyphs
        })
    }

    fn shape_fully(&self, text: &str) -> Vec<Glyph> {
        let face = self.face();
        let text: String = text.nfc().map(|c| if matches!(c, '\t' | '\n' | '\r') { ' ' } else { c }).collect();
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(&text);
        buffer.set_cluster_level(BufferClusterLevel::Characters);
        buffer.guess_segment_properties();
        let shaped = if [script::LATIN, script::UNKNOWN].contains(&buffer.script()) {
            buffer.set_script(script::LATIN);
            rustybuzz::shape_with_plan(face, &self.latin, buffer)
        } else {
            rustybuzz::shape(face, &features(), buffer)
        };
        let em = |units: i32| units as f32 / face.units_per_em() as f32;
        let mut pen = 0;
        let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(|(info, place)| {
            let id = GlyphId(info.glyph_id as u16);
            let offset = [em(pen + place.x_offset), em(-place.y_offset)];
            pen = pen.saturating_add(place.x_advance);
            let ink = face.glyph_bounding_box(id).map(|ink| Rect {
                left: em(ink.x_min.into()),
                top: -em(ink.y_max.into()),
                right: em(ink.x_max.into()),
                bottom: -em(ink.y_min.into()),
            });
            let character = text[info.cluster as usize..].chars().next().unwrap_or(' ');
            let advance = em(face.glyph_hor_advance(id).unwrap_or(0).into());
            // Every kind of space shares the plain one's glyph when the PDF is read back.
            let character = if character.is_whitespace() || (ink.is_none() && id.0 != 0) { ' ' } else { character };
            Glyph { id: id.0, character, offset, advance, ink }
        });
        glyphs.collect()
    }

    /// A glyph's outline at a type size, from its origin.
    pub fn outline(&self, id: u16, size: f32) -> Path {
        let mut tracer = Tracer::default();
        self.face().outline_glyph(GlyphId(id), &mut tracer);
        let scale = size / self.face().units_per_em() as f32;
        tracer.0.map_points(|[x, y]| [x * scale, -y * scale]);
        tracer.0
    }
}

#[derive(Default)]
struct Tracer(Path);

impl OutlineBuilder for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.steps.push(Step::Move([x, y]));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.steps.push(Step::Line([x, y]));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let from = self.0.steps.last().and_then(|step| step.points().last().copied());
        let control = |[a, b]: Point| [(a + 2.0 * x1) / 3.0, (b + 2.0 * y1) / 3.0];
        self.0.steps.push(Step::Curve([control(from.unwrap_or([x1, y1])), control([x, y]), [x, y]]));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.steps.push(Step::Curve([[x1, y1], [x2, y2], [x, y]]));
    }

    fn close(&mut self) {
        self.0.steps.push(Step::Close);
    }
}

/// A book's three weights.
#[derive(Clone)]
pub struct Fonts(pub [Arc<Font>; 3]);

impl Fonts {
    pub fn get(&self, weight: Weight) -> &Font {
        &self.0[weight as usize]
    }

    /// Shapes one line, kerned and with its accents composed.
    pub fn set(&self, text: &str, style: Style) -> Text {
        Text::new(style, self.get(style.weight).shape(text))
    }

    /// The first character of `text` that this weight cannot show.
    pub fn missing(&self, text: &str, weight: Weight) -> Option<char> {
        let glyphs = self.get(weight).shape(text);
        glyphs.iter().find(|glyph| glyph.id == 0).map(|glyph| glyph.character)
    }

    /// A message and a hint for a character that this weight cannot show.
    pub fn complaint(&self, character: char, weight: Weight) -> (String, String) {
        let (name, code) = (&self.get(weight).name, u32::from(character));
        let shown = if character.is_control() { character.escape_debug().to_string() } else { character.into() };
        (
            format!("the font {name} cannot show `{shown}` (U+{code:04X})"),
            format!(
                "set `fonts.{}` in the template, or under [design] in the recipe, to a font that has it",
                weight.name()
            ),
        )
    }
}

impl std::fmt::Debug for Fonts {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list().entries(self.0.iter().map(|font| &font.name)).finish()
    }
}
