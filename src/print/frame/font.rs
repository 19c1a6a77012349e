//! One font file: shaping, metrics and outlines.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use harfrust::{Buffer, ClusterLevel, Direction, Feature, Script, ShapeOptions, ShapePlan, ShaperFont};
use skrifa::font::Blob;
use skrifa::font::glyph::outline::ControlBoundsSink;
use skrifa::raw::tables::compute_checksum;
use skrifa::raw::types::NameId;
use skrifa::raw::{FontRef, TableProvider};
use skrifa::{DrawMemory, PathSink, ScalerFont, Tag};
use unicode_bidi_mirroring::get_mirrored;

use super::geometry::{Path, PathCommand, Point, Rect};
use super::text::{FontId, Glyph};

const NOT_A_FONT: &str = "it is damaged, or not a TrueType or OpenType font";

/// The sizes of the em that OpenType allows.
const UNITS_PER_EM: RangeInclusive<u16> = 16..=16384;

pub struct Font {
    bytes: Blob,
    scaler: ScalerFont,
    latin: ShapePlan,
    /// Each glyph's box, once it has been measured.
    inks: Vec<OnceLock<Option<Rect>>>,
    /// The PostScript name.
    pub name: String,
    family: String,
}

/// Lining figures of one width, and no ligatures, so that each glyph reads back as one character.
fn features() -> [Feature; 5] {
    [(b"lnum", 1), (b"tnum", 1), (b"liga", 0), (b"clig", 0), (b"calt", 0)]
        .map(|(tag, value)| Feature::new(Tag::new(tag), value, ..))
}

/// The font crates read past damage, so without this check a damaged font would print wrong shapes.
fn check_tables(bytes: &[u8]) -> Result<(), String> {
    let file = FontRef::from_index(bytes, 0).map_err(|_| NOT_A_FONT)?;
    // `head` is left out, because font makers change it after they take its checksum.
    for record in file.table_directory().table_records().iter().filter(|record| record.tag() != Tag::new(b"head")) {
        let table = bytes.get(record.offset() as usize..).and_then(|rest| rest.get(..record.length() as usize));
        if table.map(compute_checksum) != Some(record.checksum()) {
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
        let named = |id| Some(face.names().get(id)?.english_or_first()?.name().to_string());
        let mut name = named(NameId::POSTSCRIPT_NAME).unwrap_or("Font".into());
        let family = named(NameId::TYPOGRAPHIC_FAMILY_NAME).or_else(|| named(NameId::FAMILY_NAME));
        name.retain(|c| c.is_ascii_alphanumeric() || c == '-');
        name.truncate(63);
        let inks = vec![OnceLock::new(); face.num_glyphs() as usize];
        let scaler = ScalerFont::force_unhinted(face, None);
        let font = Self { bytes, scaler, latin, inks, family: family.unwrap_or(name.clone()), name };
        // The built-in font supplies a digit that is missing. One that is there but blank would leave cells empty.
        let digits = font.shape(FontId(0), "0123456789", false).0;
        if let Some(at) = digits.iter().position(|glyph| glyph.id != 0 && glyph.ink.is_none()) {
            return Err(format!("it has no outline for the digit {at}"));
        }
        font.subset(digits.iter().map(|glyph| glyph.id))?;
        Ok(font)
    }

    /// Whether the two are of one family. Some makers add the weight to the name, so only its start counts.
    pub fn is_related_to(&self, other: &Self) -> bool {
        self.family.starts_with(&other.family) || other.family.starts_with(&self.family)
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

    /// The glyphs of a text of one direction, from the left, and how far they move the pen. Each gets the id `font`.
    pub(super) fn shape(&self, font: FontId, text: &str, is_leftward: bool) -> (Vec<Glyph>, f32) {
        let face = self.scaler.font();
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_cluster_level(ClusterLevel::Characters);
        buffer.set_direction(if is_leftward { Direction::RightToLeft } else { Direction::LeftToRight });
        buffer.guess_segment_properties();
        // Digits and signs alone are shaped as Latin. Only Latin's plan is kept, because other scripts are rare.
        buffer.set_script(buffer.script().or(Some(Script::LATIN)));
        let plan = (buffer.script() == Some(Script::LATIN) && !is_leftward).then_some(&self.latin);
        harfrust::shape(&ShaperFont::new(face), &mut buffer, ShapeOptions::new().features(&features()).plan(plan))
            .expect("the buffer is fresh, and has the plan's script and direction");
        let (em, metrics) = (|units: f32| units / f32::from(face.units_per_em()), face.glyph_metrics());
        let mut pen = 0i32;
        let glyphs =
            Vec::from_iter(buffer.glyph_infos().iter().zip(buffer.glyph_positions()).map(|(info, position)| {
                let id = info.glyph_id as u16;
                let offset = [pen.saturating_add(position.x_offset), position.y_offset.saturating_neg()];
                pen = pen.saturating_add(position.x_advance);
                let ink = self.inks.get(usize::from(id)).and_then(|ink| *ink.get_or_init(|| self.measure_ink(id)));
                let character = text[info.cluster as usize..].chars().next().unwrap_or(' ');
                // In leftward text the shaper draws a bracket as its mirror image, if the font has that.
                let mirrored = if is_leftward { get_mirrored(character) } else { None };
                let character = mirrored.filter(|&it| face.charmap().map_unicode(it).is_some()).unwrap_or(character);
                // Different spaces may share a glyph, and a PDF maps it to one character, so all read as plain ones.
                let character = if id != 0 && (character.is_whitespace() || ink.is_none()) { ' ' } else { character };
                let (offset, advance) = (offset.map(|units| em(units as f32)), em(metrics.h_advance(id.into())));
                Glyph { font, id, character, offset, advance, ink }
            }));
        (glyphs, em(pen as f32))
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
        let mut path = self.trace(id, Path::default()).unwrap_or_default();
        let scale = size / f32::from(self.scaler.font().units_per_em());
        path.map_points(|[x, y]| [x * scale, -y * scale]);
        path
    }
}

impl PathSink for Path {
    fn move_to(&mut self, x: f32, y: f32) {
        self.steps.push(PathCommand::Move([x, y]));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.steps.push(PathCommand::Line([x, y]));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let from = self.steps.last().and_then(|step| step.points().last().copied());
        let control = |[a, b]: Point| [(a + 2.0 * x1) / 3.0, (b + 2.0 * y1) / 3.0];
        self.steps.push(PathCommand::Curve([control(from.unwrap_or([x1, y1])), control([x, y]), [x, y]]));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.steps.push(PathCommand::Curve([[x1, y1], [x2, y2], [x, y]]));
    }

    fn close(&mut self) {
        self.steps.push(PathCommand::Close);
    }
}
