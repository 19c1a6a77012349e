//! The subset fonts of a document.

use printpdf::{Codepoint, FontId, Op, ParsedFont, PdfDocument, PdfFont, PdfFontHandle, Pt, TextItem};
use subsetter::GlyphRemapper;

use crate::error::{Error, Result};
use crate::frame::{Face, Fonts};
use crate::typeset::Usage;

struct Subset {
    font: ParsedFont,
    numbers: GlyphRemapper,
    /// Each glyph's new number, and its character.
    glyphs: Vec<Codepoint>,
}

/// By face, for those that are used.
pub struct Subsets([Option<Subset>; Face::COUNT]);

/// A fixed id, since printpdf's own come from a counter that the whole process shares.
fn id(face: Face) -> FontId {
    FontId(["R", "S", "B", "I", "J"][face as usize].into())
}

pub fn select(face: Face, size: f32) -> Op {
    Op::SetFont { font: PdfFontHandle::External(id(face)), size: Pt(size) }
}

impl Subsets {
    pub fn new(fonts: &Fonts, usage: &Usage) -> Result<Self> {
        let mut subsets = [const { None }; _];
        for (face, used) in Face::ALL.into_iter().zip(&usage.0).filter(|(_, used)| !used.is_empty()) {
            let whole = fonts.get(face);
            let unusable = |cause: String| {
                Error::invalid(format!("cannot use the font {} of `fonts.{}`: {cause}", whole.name, face.name()))
            };
            let (bytes, numbers) = whole.subset(used.keys().copied()).map_err(unusable)?;
            let mut font =
                ParsedFont::from_bytes(&bytes, 0, &mut Vec::new()).ok_or_else(|| unusable("it is damaged".into()))?;
            // Six capitals and a plus sign mark a subset. They must differ from one subset to another.
            let hash = blake3::Hasher::new().update(&bytes).update(face.name().as_bytes()).finalize();
            let tag: String = hash.as_bytes()[..6].iter().map(|byte| char::from(b'A' + byte % 26)).collect();
            font.font_name = Some(format!("{tag}+{}", whole.name));
            let glyphs = used.iter().map(|(&id, character)| Codepoint {
                gid: numbers.get(id).unwrap_or(0),
                offset: 0.0,
                cid: Some(character.to_string()),
            });
            subsets[face as usize] = Some(Subset { glyphs: glyphs.collect(), font, numbers });
        }
        Ok(Self(subsets))
    }

    /// A glyph's number in the subset, and the width that the PDF gives it, in thousandths of an em.
    pub fn glyph(&self, face: Face, id: u16) -> (u16, f32) {
        let subset = self.0[face as usize].as_ref();
        let found = subset.and_then(|subset| Some((subset, subset.numbers.get(id)?)));
        let (Subset { font, .. }, number) = found.expect("the subsets hold every glyph that is drawn");
        let width = f32::from(font.get_glyph_width(number).unwrap_or(0));
        (number, (width * 1000.0 / f32::from(font.units_per_em)).trunc())
    }

    /// printpdf embeds only what it sees drawn, so every glyph goes on the first page, whose content is replaced later.
    pub fn embed(&self, document: &mut PdfDocument) {
        for (face, subset) in Face::ALL.into_iter().zip(&self.0) {
            let Some(Subset { font, glyphs, .. }) = subset else { continue };
            document.resources.fonts.map.insert(id(face), PdfFont::new(font.clone()));
            let all = Op::ShowText { items: vec![TextItem::GlyphIds(glyphs.clone())] };
            document.pages[0].ops.extend([Op::StartTextSection, select(face, 1.0), all, Op::EndTextSection]);
        }
    }
}
