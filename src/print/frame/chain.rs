//! Shapes text in a list of fonts, where each character is set in the first font that has it.

use std::collections::HashMap;
use std::sync::{Arc, PoisonError, RwLock};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_script::{Script, UnicodeScript};

use super::bidi;
use super::font::Font;
use super::text::{FontId, Glyph};

/// The characters of grids. They are shaped once, because a book has millions of them.
const FIGURES: &str = "0123456789+−×÷";
/// How many shaped texts are kept. A larger number saves time in a book of many different words, but costs memory.
const RECENT_TEXTS: usize = 4096;
/// The longest text that is kept. Longer ones seldom come again, and would push out those that do.
const RECENT_BYTES: usize = 100;

/// The fonts of one face.
pub struct Chain {
    fonts: Vec<(FontId, Arc<Font>)>,
    figures: Vec<Glyph>,
    /// Short texts that have been shaped, since captions and the words of hints come again and again.
    recent: RwLock<HashMap<String, Vec<Glyph>>>,
}

impl Chain {
    pub fn new(fonts: Vec<(FontId, Arc<Font>)>) -> Self {
        let mut chain = Self { fonts, figures: Vec::new(), recent: RwLock::default() };
        chain.figures = FIGURES.split_inclusive(|_| true).flat_map(|figure| chain.shape_fully(figure)).collect();
        chain
    }

    /// The font that is tried first.
    pub fn first(&self) -> FontId {
        self.fonts[0].0
    }

    pub fn figure(&self, character: char) -> Option<Glyph> {
        self.figures.iter().find(|glyph| glyph.character == character).copied()
    }

    /// The glyphs from left to right. Figures and recent texts need no call to the shaper.
    pub fn shape(&self, text: &str) -> Vec<Glyph> {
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
        // The shaper would put an empty glyph for a soft hyphen, which reads back as a space within the word.
        let text = text.nfc().filter(|&c| c != '\u{ad}');
        let text: String = text.map(|c| if matches!(c, '\t' | '\n' | '\r') { ' ' } else { c }).collect();
        let (mut line, mut pen) = (Vec::new(), 0.0);
        for (stretch, is_leftward) in bidi::stretches(&text) {
            let stretch = bidi::without_controls(&text[stretch]);
            let mut pieces =
                Vec::from_iter(by_script(&stretch).into_iter().flat_map(|it| self.by_font(it, is_leftward)));
            if is_leftward {
                pieces.reverse();
            }
            for (glyphs, width) in pieces {
                line.extend(glyphs.into_iter().map(|glyph| glyph.moved([pen, 0.0])));
                pen += width;
            }
        }
        line
    }

    /// Shapes a text of one direction and script, as pieces of one font each, in reading order, with their widths.
    fn by_font(&self, text: &str, is_leftward: bool) -> Vec<(Vec<Glyph>, f32)> {
        let shape = |at: usize, text: &str| self.fonts[at].1.shape(self.fonts[at].0, text, is_leftward);
        let is_whole = |(glyphs, _): &(Vec<Glyph>, f32)| glyphs.iter().all(|glyph| glyph.id != 0);
        let usual = shape(0, text);
        if is_whole(&usual) {
            return vec![usual];
        }
        // A letter and its accents must come from the same font, because only that font knows where they sit.
        let characters = Vec::from_iter(text.chars());
        let letters = characters.chunk_by(|_, &next| is_combining_mark(next)).map(String::from_iter);
        let font_for = |letter: &str| (0..self.fonts.len()).find(|&at| is_whole(&shape(at, letter))).unwrap_or(0);
        let letters = Vec::from_iter(letters.map(|letter| (font_for(&letter), letter)));
        let pieces = letters.chunk_by(|a, b| a.0 == b.0);
        pieces.map(|it| shape(it[0].0, &String::from_iter(it.iter().map(|letter| &*letter.1)))).collect()
    }
}

/// Cuts a text where its script changes, because the shaper applies the rules of one script at a time. Arabic letters,
/// for example, join only if they are shaped as Arabic. Spaces, digits and signs go with the letters before them.
fn by_script(text: &str) -> Vec<&str> {
    let (mut pieces, mut start, mut current) = (Vec::new(), 0, None);
    for (at, character) in text.char_indices().filter(|&(_, character)| !is_combining_mark(character)) {
        let script = character.script();
        let is_shared = matches!(script, Script::Common | Script::Inherited | Script::Unknown);
        if !is_shared && current.replace(script).is_some_and(|last| last != script) {
            pieces.push(&text[start..at]);
            start = at;
        }
    }
    pieces.push(&text[start..]);
    pieces
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_text_is_cut_only_where_its_letters_change_script() {
        assert_eq!(super::by_script("2 Sudoku: हिंदी 9, é"), ["2 Sudoku: ", "हिंदी 9, ", "é"]);
    }
}
