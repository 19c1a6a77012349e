//! Fonts: shaping, metrics and outlines.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock, PoisonError, RwLock};

use harfrust::{Buffer, ClusterLevel, Direction, Feature, Script, ShapeOptions, ShapePlan, ShaperFont};
use skrifa::font::Blob;
use skrifa::font::glyph::outline::ControlBoundsSink;
use skrifa::raw::types::NameId;
use skrifa::raw::{FontRef, TableProvider};
use skrifa::{DrawMemory, PathSink, ScalerFont, Tag};
use unicode_normalization::UnicodeNormalization;

use super::{Glyph, Path, PathCommand, Point, Rect, Style, Text, bidi};
use crate::diagnostic::Problem;
use crate::source::soft_break;

const NOT_A_FONT: &str = "it is damaged, or not a TrueType or OpenType font";

/// What grids are made of. These are shaped once, since a book has millions of them.
const FIGURES: &str = "0123456789+−×÷";
/// How many shaped texts are kept. More save shaping in a book of many different words, and cost memory.
const RECENT_TEXTS: usize = 4096;
/// The longest text that is kept. Longer ones seldom come again, and would push out those that do.
const RECENT_BYTES: usize = 100;
/// The sizes of the em that OpenType allows.
const UNITS_PER_EM: RangeInclusive<u16> = 16..=16384;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Face {
    Regular,
    Semibold,
    Bold,
    Italic,
    BoldItalic,
}

impl Face {
    pub const COUNT: usize = 5;
    pub const ALL: [Self; Self::COUNT] = [Self::Regular, Self::Semibold, Self::Bold, Self::Italic, Self::BoldItalic];
    /// All but those that only emphasis uses.
    pub const UPRIGHT: [Self; 3] = [Self::Regular, Self::Semibold, Self::Bold];

    /// The face that Markdown's two sorts of emphasis ask for.
    pub fn emphasised(is_bold: bool, is_italic: bool) -> Self {
        [[Self::Regular, Self::Italic], [Self::Bold, Self::BoldItalic]][usize::from(is_bold)][usize::from(is_italic)]
    }

    /// The key in a template's `[fonts]`.
    pub fn name(self) -> &'static str {
        ["regular", "semibold", "bold", "italic", "bold_italic"][self as usize]
    }
}

pub struct Font {
    bytes: Blob,
    scaler: ScalerFont,
    latin: ShapePlan,
    figures: Vec<Glyph>,
    /// Short texts that have been shaped, since captions and the words of hints come again and again.
    recent: RwLock<HashMap<String, Vec<Glyph>>>,
    /// Each glyph's box, once it has been measured.
    inks: Vec<OnceLock<Option<Rect>>>,
    /// The PostScript name.
    pub name: String,
}

/// Lining figures of one width, and no ligatures, so that each glyph reads back as one character.
fn features() -> [Feature; 5] {
    [(b"lnum", 1), (b"tnum", 1), (b"liga", 0), (b"clig", 0), (b"calt", 0)]
        .map(|(tag, value)| Feature::new(Tag::new(tag), value, ..))
}

/// The font crates read past damage, and would print wrong shapes without a word.
fn check_tables(bytes: &[u8]) -> Result<(), String> {
    let file = FontRef::from_index(bytes, 0).map_err(|_| NOT_A_FONT)?;
    let sum = |table: &[u8]| {
        let bytes = table.iter().zip([24, 16, 8, 0].into_iter().cycle());
        bytes.fold(0u32, |sum, (&byte, shift)| sum.wrapping_add(u32::from(byte) << shift))
    };
    // The sum of `head` is taken before part of it is filled in.
    for record in file.table_directory().table_records().iter().filter(|record| record.tag() != Tag::new(b"head")) {
        let table = bytes.get(record.offset() as usize..).and_then(|rest| rest.get(..record.length() as usize));
        if table.map(sum) != Some(record.checksum()) {
            return Err(format!("it is damaged: its `{}` table does not match its checksum", record.tag()));
        }
    }
    let has_em = file.head().is_ok_and(|head| UNITS_PER_EM.contains(&head.units_per_em()));
    if has_em && file.hhea().is_ok() && file.maxp().is_ok() { Ok(()) } else { Err(NOT_A_FONT.into()) }
}

impl Font {
    /// Reads a TrueType or OpenType font. The error says what is wrong with it.
    pub fn parse(bytes: impl Into<Blob>) -> Result<Self, String> {
        let bytes = bytes.into();
        check_tables(bytes.as_ref())?;
        let face = skrifa::Font::new(bytes.clone(), 0).ok_or(NOT_A_FONT)?;
        let latin = ShapePlan::new(&face, Direction::LeftToRight, Some(Script::LATIN), None, &features());
        let name = face.names().get(NameId::POSTSCRIPT_NAME).and_then(|name| name.english_or_first());
        let mut name = name.map_or("Font".into(), |name| name.name().to_string());
        name.retain(|c| c.is_ascii_alphanumeric() || c == '-');
        name.truncate(63);
        let inks = vec![OnceLock::new(); face.num_glyphs() as usize];
        let scaler = ScalerFont::force_unhinted(face, None);
        let mut font = Self { bytes, scaler, latin, figures: Vec::new(), recent: RwLock::default(), inks, name };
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

    pub fn bytes(&self) -> &[u8] {
        self.bytes.as_ref()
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

    /// How far digits stand above the baseline, in ems.
    pub fn digit_height(&self) -> f32 {
        self.figure('1').and_then(|one| one.ink).map_or(0.0, |ink| -ink.top)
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

    /// The glyphs from left to right.
    fn shape_fully(&self, text: &str) -> Vec<Glyph> {
        let text: String = text.nfc().map(|c| if matches!(c, '\t' | '\n' | '\r') { ' ' } else { c }).collect();
        let (mut glyphs, mut pen) = (Vec::new(), 0);
        for (run, is_leftward) in bidi::runs(&text) {
            self.shape_run(&bidi::without_controls(&text[run]), is_leftward, &mut pen, &mut glyphs);
        }
        glyphs
    }

    /// `pen` is in the font's units.
    fn shape_run(&self, text: &str, is_leftward: bool, pen: &mut i32, glyphs: &mut Vec<Glyph>) {
        let face = self.scaler.font();
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_cluster_level(ClusterLevel::Characters);
        buffer.set_direction(if is_leftward { Direction::RightToLeft } else { Direction::LeftToRight });
        buffer.guess_segment_properties();
        // Digits and signs alone have no script. Any other script than Latin is rare enough to be planned each time.
        buffer.set_script(buffer.script().or(Some(Script::LATIN)));
        let plan = (buffer.script() == Some(Script::LATIN) && !is_leftward).then_some(&self.latin);
        harfrust::shape(&ShaperFont::new(face), &mut buffer, ShapeOptions::new().features(&features()).plan(plan))
            .expect("the buffer is fresh, and has the plan's script and direction");
        let (em, metrics) = (|units: f32| units / f32::from(face.units_per_em()), face.glyph_metrics());
        glyphs.extend(buffer.glyph_infos().iter().zip(buffer.glyph_positions()).map(|(info, position)| {
            let id = info.glyph_id as u16;
            let offset = [pen.saturating_add(position.x_offset), position.y_offset.saturating_neg()];
            *pen = pen.saturating_add(position.x_advance);
            let ink = self.inks.get(usize::from(id)).and_then(|ink| *ink.get_or_init(|| self.measure_ink(id)));
            let character = text[info.cluster as usize..].chars().next().unwrap_or(' ');
            let character = if is_leftward { bidi::mirrored(character) } else { character };
            // Every kind of space shares the plain one's glyph when the PDF is read back.
            let character = if id != 0 && (character.is_whitespace() || ink.is_none()) { ' ' } else { character };
            let (offset, advance) = (offset.map(|units| em(units as f32)), em(metrics.h_advance(id.into())));
            Glyph { id, character, offset, advance, ink }
        }));
    }

    /// A glyph's box in ems. It is measured from the outline, since the box that a font states may be wrong.
    fn measure_ink(&self, id: u16) -> Option<Rect> {
        let em = |units: f32| units / f32::from(self.scaler.font().units_per_em());
        let ink = self.trace(id, ControlBoundsSink::new())?.bounding_box()?;
        Some(Rect { left: em(ink.x_min), top: -em(ink.y_max), right: em(ink.x_max), bottom: -em(ink.y_min) })
    }

    /// Draws a glyph into `sink` in the font's units, unless its outline is missing or damaged.
    fn trace<S: PathSink>(&self, id: u16, mut sink: S) -> Option<S> {
        self.scaler.outline(id.into())?.draw(DrawMemory::Scratch, &mut sink).ok()?;
        Some(sink)
    }

    /// A glyph's outline at a type size, from its origin.
    pub fn outline(&self, id: u16, size: f32) -> Path {
        let Tracer(mut path) = self.trace(id, Tracer::default()).unwrap_or_default();
        let scale = size / f32::from(self.scaler.font().units_per_em());
        path.map_points(|[x, y]| [x * scale, -y * scale]);
        path
    }
}

#[derive(Default)]
struct Tracer(Path);

impl PathSink for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.steps.push(PathCommand::Move([x, y]));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.steps.push(PathCommand::Line([x, y]));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let from = self.0.steps.last().and_then(|step| step.points().last().copied());
        let control = |[a, b]: Point| [(a + 2.0 * x1) / 3.0, (b + 2.0 * y1) / 3.0];
        self.0.steps.push(PathCommand::Curve([control(from.unwrap_or([x1, y1])), control([x, y]), [x, y]]));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.steps.push(PathCommand::Curve([[x1, y1], [x2, y2], [x, y]]));
    }

    fn close(&mut self) {
        self.0.steps.push(PathCommand::Close);
    }
}

/// A font for each face.
#[derive(Clone)]
pub struct Fonts(pub [Arc<Font>; Face::COUNT]);

impl Fonts {
    pub fn get(&self, face: Face) -> &Font {
        &self.0[face as usize]
    }

    /// Shapes one line, kerned and with its accents composed.
    pub fn set(&self, text: &str, style: Style) -> Text {
        Text::new(style, self.get(style.face).shape(text))
    }

    /// The first character of `text` that this face cannot show.
    pub fn missing(&self, text: &str, face: Face) -> Option<char> {
        let glyphs = self.get(face).shape(text);
        glyphs.iter().find(|glyph| glyph.id == 0).map(|glyph| glyph.character)
    }

    /// A message and a hint for a character that this face cannot show.
    pub fn complaint(&self, character: char, face: Face) -> (String, String) {
        if let Some(Problem { message, hints }) = soft_break(character) {
            return (message, hints.concat());
        }
        let (name, code) = (&self.get(face).name, u32::from(character));
        let shown = if character.is_control() { character.escape_debug().to_string() } else { character.into() };
        (
            format!("the font {name} cannot show `{shown}` (U+{code:04X})"),
            format!(
                "set `fonts.{}` in the template, or under [design] in the recipe, to a font that has it",
                face.name()
            ),
        )
    }
}

impl std::fmt::Debug for Fonts {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list().entries(self.0.iter().map(|font| &font.name)).finish()
    }
}
