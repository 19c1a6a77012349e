//! The subset fonts of a document.

use std::collections::BTreeMap;

use printpdf::{Codepoint, Op, ParsedFont, PdfDocument, PdfFont, PdfFontHandle, Pt, TextItem};
use subsetter::GlyphRemapper;

use crate::common::{Error, Result};
use crate::print::frame::{FontId, Fonts, Usage};

struct Subset {
    font: ParsedFont,
    numbers: GlyphRemapper,
    /// Each glyph's new number, and its character.
    glyphs: Vec<Codepoint>,
}

/// One subset for each font that is used.
pub struct Subsets(BTreeMap<FontId, Subset>);

/// A fixed name, since printpdf's own come from a counter that the whole process shares.
fn name(font: FontId) -> printpdf::FontId {
    printpdf::FontId(font.to_string())
}

pub fn select(font: FontId, size: f32) -> Op {
    Op::SetFont { font: PdfFontHandle::External(name(font)), size: Pt(size) }
}

impl Subsets {
    pub fn new(fonts: &Fonts, usage: &Usage) -> Result<Self> {
        let mut subsets = BTreeMap::new();
        for (&file, used) in &usage.0 {
            let whole = fonts.get(file);
            let unusable = |cause: String| Error::invalid(format!("cannot use the font {}: {cause}", whole.name));
            let (bytes, numbers) = whole.subset(used.keys().copied()).map_err(unusable)?;
            let mut font =
                ParsedFont::from_bytes(&bytes, 0, &mut Vec::new()).ok_or_else(|| unusable("it is damaged".into()))?;
            // Six capitals and a plus sign mark a subset. They must differ from one subset to another.
            let hash = blake3::Hasher::new().update(&bytes).update(file.to_string().as_bytes()).finalize();
            let tag: String = hash.as_bytes()[..6].iter().map(|byte| char::from(b'A' + byte % 26)).collect();
            font.font_name = Some(format!("{tag}+{}", whole.name));
            let glyphs = used.iter().map(|(&id, character)| Codepoint {
                gid: numbers.get(id).unwrap_or(0),
                offset: 0.0,
                cid: Some(character.to_string()),
            });
            subsets.insert(file, Subset { glyphs: glyphs.collect(), font, numbers });
        }
        Ok(Self(subsets))
    }

    /// A glyph's number in the subset, and the width that the PDF gives it, in thousandths of an em.
    pub fn glyph(&self, file: FontId, id: u16) -> (u16, f32) {
        let found = self.0.get(&file).and_then(|subset| Some((subset, subset.numbers.get(id)?)));
        let (Subset { font, .. }, number) = found.expect("the subsets hold every glyph that is drawn");
        let width = f32::from(font.get_glyph_width(number).unwrap_or(0));
        (number, (width * 1000.0 / f32::from(font.units_per_em)).trunc())
    }

    /// printpdf embeds only what it sees drawn, so every glyph goes on the first page, whose content is replaced later.
    pub fn embed(&self, document: &mut PdfDocument) {
        for (&file, Subset { font, glyphs, .. }) in &self.0 {
            document.resources.fonts.map.insert(name(file), PdfFont::new(font.clone()));
            let all = Op::ShowText { items: vec![TextItem::GlyphIds(glyphs.clone())] };
            document.pages[0].ops.extend([Op::StartTextSection, select(file, 1.0), all, Op::EndTextSection]);
        }
    }
}
