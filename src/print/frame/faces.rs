//! The faces of a book. Each is a list of fonts, and a character is set in the first that has it.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, PoisonError, RwLock};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_script::{Script, UnicodeScript};

use super::bidi;
use super::font::Font;
use super::picture::Picture;
use super::text::{Face, FontId, Glyph, PICTURE_SIDE, Style, Text};
use crate::common::sketch::PICTURES;
use crate::common::{Problem, soft_break};

/// The characters of grids. They are shaped once, because a book has millions of them.
const FIGURES: &str = "0123456789+−×÷";
/// How many shaped texts are kept. A larger number saves time in a book of many different words, but costs memory.
const RECENT_TEXTS: usize = 4096;
/// The longest text that is kept. Longer ones seldom come again, and would push out those that do.
const RECENT_BYTES: usize = 100;

/// The fonts of one face.
struct Chain {
    fonts: Vec<(FontId, Arc<Font>)>,
    figures: Vec<Glyph>,
    /// Short texts that have been shaped, since captions and the words of hints come again and again.
    recent: RwLock<HashMap<String, Vec<Glyph>>>,
}

impl Chain {
    fn new(fonts: Vec<(FontId, Arc<Font>)>) -> Self {
        let mut chain = Self { fonts, figures: Vec::new(), recent: RwLock::default() };
        chain.figures = FIGURES.split_inclusive(|_| true).flat_map(|figure| chain.shape_fully(figure)).collect();
        chain
    }

    fn figure(&self, character: char) -> Option<Glyph> {
        self.figures.iter().find(|glyph| glyph.character == character).copied()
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

#[derive(Clone)]
pub struct Fonts {
    files: Vec<Arc<Font>>,
    chains: Arc<[Chain; Face::COUNT]>,
    /// The pictures that are set like letters, each with its name, by the character that stands for it.
    pictures: BTreeMap<char, (String, Arc<Picture>)>,
}

impl Fonts {
    /// For each face, its fonts in the order in which they are tried.
    pub fn new(faces: [Vec<Arc<Font>>; Face::COUNT]) -> Self {
        let mut files: Vec<Arc<Font>> = Vec::new();
        let mut numbered = |font: Arc<Font>| {
            let at = files.iter().position(|known| Arc::ptr_eq(known, &font)).unwrap_or_else(|| {
                files.push(font.clone());
                files.len() - 1
            });
            (FontId(at as u8), font)
        };
        let chains = Arc::new(faces.map(|fonts| Chain::new(fonts.into_iter().map(&mut numbered).collect())));
        Self { files, chains, pictures: BTreeMap::new() }
    }

    /// Gives a picture a character, by which it can stand in any text. The character follows from the name, so that an
    /// archive's puzzle still finds its pictures when the recipe has gained others.
    pub fn add_picture(&mut self, name: &str, picture: Arc<Picture>) -> char {
        let hash = *blake3::hash(name.as_bytes()).as_bytes();
        let mut choices = PICTURES.cycle().skip(usize::from(u16::from_le_bytes([hash[0], hash[1]])));
        let character = choices
            .find(|it| !self.pictures.contains_key(it))
            .expect("a recipe names fewer pictures than there are characters");
        self.pictures.insert(character, (name.to_owned(), picture));
        character
    }

    pub fn picture_named(&self, name: &str) -> Option<(char, Arc<Picture>)> {
        self.pictures.iter().find(|(_, own)| own.0 == name).map(|(&character, own)| (character, own.1.clone()))
    }

    /// The picture that a symbol stands for, if it stands for one.
    pub fn picture(&self, symbol: &str) -> Option<&Arc<Picture>> {
        self.pictures.get(&symbol.chars().next()?).map(|(_, picture)| picture)
    }

    pub fn pictures(&self) -> impl Iterator<Item = &Arc<Picture>> {
        self.pictures.values().map(|(_, picture)| picture)
    }

    /// A text with each picture's name in its place, for where no picture can be shown.
    pub fn spelt_out(&self, text: String) -> String {
        let name =
            |path: &str| path.rsplit(['/', '\\']).next().unwrap_or("").split('.').next().unwrap_or("").to_owned();
        self.pictures.iter().fold(text, |text, (&character, (path, _))| text.replace(character, &name(path)))
    }

    pub fn get(&self, font: FontId) -> &Font {
        &self.files[usize::from(font.0)]
    }

    /// The font that a face is tried in first.
    pub fn first(&self, face: Face) -> FontId {
        self.chains[face as usize].fonts[0].0
    }

    /// How far digits stand above the baseline, in ems.
    pub fn digit_height(&self, face: Face) -> f32 {
        self.chains[face as usize].figure('1').and_then(|one| one.ink).map_or(0.0, |ink| -ink.top)
    }

    /// Shapes one line, kerned and with its accents composed.
    pub fn set(&self, text: &str, style: Style) -> Text {
        let chain = &self.chains[style.face as usize];
        let mut set = Text::new(style, chain.shape(text));
        let mut added = 0.0;
        for (at, glyph) in set.glyphs.iter_mut().enumerate().filter(|_| !self.pictures.is_empty()) {
            glyph.offset[0] += added;
            if let Some((_, picture)) = self.pictures.get(&glyph.character) {
                let (Glyph { font, id, .. }, advance) = (chain.shape(" ")[0], 1.08 * PICTURE_SIDE);
                added += advance - glyph.advance;
                *glyph = Glyph { font, id, advance, ink: None, ..*glyph };
                set.pictures.push((at, picture.clone()));
            }
        }
        set
    }

    /// The first character of `text` that this face cannot show, and what to say about it.
    pub fn fault_in(&self, text: &str, face: Face) -> Option<(char, Problem)> {
        let character = self.chains[face as usize].shape(text).iter().find(|glyph| glyph.id == 0)?.character;
        Some((character, self.complaint(character, face)))
    }

    /// What to say about a character that this face cannot show.
    pub fn complaint(&self, character: char, face: Face) -> Problem {
        if let Some(problem) = soft_break(character) {
            return problem;
        }
        if PICTURES.contains(&character) {
            return Problem::new("a published puzzle has a picture that no section's `symbols` names").hint(
                "until its solution has run, keep its section and those `symbols`, and give new pictures a new section",
            );
        }
        let (name, code, key) = (&self.get(self.first(face)).name, u32::from(character), face.name());
        let shown = if character.is_control() { character.escape_debug().to_string() } else { character.into() };
        Problem::new(format!("the font {name} cannot show `{shown}` (U+{code:04X})")).hint(format!(
            "name a font that has it in `fonts.fallback` or `fonts.{key}`, under [design] or in the template"
        ))
    }
}

impl std::fmt::Debug for Fonts {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list().entries(self.files.iter().map(|font| &font.name)).finish()
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_text_is_cut_only_where_its_letters_change_script() {
        assert_eq!(super::by_script("2 Sudoku: हिंदी 9, é"), ["2 Sudoku: ", "हिंदी 9, ", "é"]);
    }
}
