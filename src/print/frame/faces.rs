//! A book's fonts: a chain of them for each face, and the pictures that are set like letters.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::chain::Chain;
use super::font::Font;
use super::picture::Picture;
use super::text::{Face, FontId, Glyph, PICTURE_SIDE, Style, Text};
use crate::common::sketch::PICTURES;
use crate::common::{Problem, soft_break};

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
        self.chains[face as usize].first()
    }

    /// How far digits stand above the baseline, in ems.
    pub fn digit_height(&self, face: Face) -> f32 {
        self.chains[face as usize].figure('1').and_then(|one| one.ink).map_or(0.0, |ink| -ink.top)
    }

    /// Shapes one line, kerned and with its accents composed.
    pub fn set(&self, text: &str, style: Style) -> Text {
        let chain = &self.chains[style.face as usize];
        let mut set = Text::new(style, chain.shape(text));
        if self.pictures.is_empty() {
            return set;
        }
        // A picture is wider than the missing glyph whose place it takes, so all that follows it moves along.
        let mut added = 0.0;
        for (at, glyph) in set.glyphs.iter_mut().enumerate() {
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
