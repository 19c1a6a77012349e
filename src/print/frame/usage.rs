//! The glyphs that pages draw, which are all that a PDF needs of each font.

use std::collections::BTreeMap;

use super::Frame;
use super::text::FontId;

/// For each font, the glyphs that are drawn and the character that each reads as.
#[derive(Debug, Clone, Default)]
pub struct Usage(pub BTreeMap<FontId, BTreeMap<u16, char>>);

impl Usage {
    pub fn of(frame: &Frame) -> Self {
        let mut usage = Self::default();
        frame.texts().flat_map(|text| &text.glyphs).for_each(|glyph| usage.add(glyph.font, glyph.id, glyph.character));
        usage
    }

    pub fn merge(&mut self, other: Self) {
        for (font, glyphs) in other.0 {
            glyphs.into_iter().for_each(|(id, character)| self.add(font, id, character));
        }
    }

    /// A glyph that stands for several characters reads as the lowest, so that the order of pages does not matter.
    fn add(&mut self, font: FontId, id: u16, character: char) {
        let known = self.0.entry(font).or_default().entry(id).or_insert(character);
        *known = character.min(*known);
    }
}
