//! Checks what a section prints in place of digits: characters, or the user's pictures.

use std::sync::Arc;

use super::book::Design;
use super::texts::printed;
use crate::common::Result;
use crate::common::settings::{Place, Text};
use crate::print::frame::{Face, Picture, Space, Style};

const SHAPES_HINT: &str = "the built-in font has the shapes ● ○ ◉ ■ □ ▲ △ ▼ ▽ ◀ ▶ ◆ ◊ ♠ ♣ ♥ ♦ ☺ ☼ ♪ ✓ ★ ☆";
/// The share of a cell's side that a picture takes.
pub const PICTURE_SHARE: f32 = 0.8;
/// The limits for a book's pictures, all of which are in memory at once.
const MAX_PICTURES: usize = 500;
const MAX_PIXELS: usize = 400_000_000;
/// Pictures are compared at this many pixels a side, which is about what the eye makes out in a small key.
const GLANCE: usize = 16;
/// Two pictures can be told apart if `TELLING_PIXELS` of those pixels differ by `TELLING_DIFFERENCE`, out of 255.
const TELLING_PIXELS: usize = 4;
const TELLING_DIFFERENCE: u8 = 32;

/// A picture in its square cell, as a reader sees it at a glance.
fn glance(picture: &Picture, space: Space) -> Vec<u8> {
    let small @ Picture { width, height, .. } = picture.scaled_to(GLANCE);
    let (depth, mut square) = (space.channels(), vec![255; GLANCE * GLANCE * space.channels()]);
    for (row, pixels) in small.pixels_in(space).chunks(width * depth).enumerate() {
        let start = ((GLANCE - height) / 2 + row) * GLANCE + (GLANCE - width) / 2;
        square[start * depth..][..pixels.len()].copy_from_slice(pixels);
    }
    square
}

fn look_alike(a: &[u8], b: &[u8], space: Space) -> bool {
    let differ = |(a, b): &(&[u8], &[u8])| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) >= TELLING_DIFFERENCE);
    a.chunks(space.channels()).zip(b.chunks(space.channels())).filter(differ).count() < TELLING_PIXELS
}

impl Design {
    /// Refuses characters that cannot stand in a grid's cells.
    pub fn check_symbols(&self, symbols: &[char], place: &Place) -> Result<()> {
        for &symbol in symbols {
            let text = Text { value: symbol.to_string(), place: place.clone() };
            // The rules and the hints name the symbols too, so the grid's font alone is not enough.
            printed(&text, 1, &Face::UPRIGHT, &self.fonts).map_err(|error| error.hint(SHAPES_HINT))?;
            // An accent alone or an invisible character would leave its cells looking empty.
            let set = self.fonts.set(&text.value, Style::new(Face::GridRegular, 1.0));
            if !set.visible_glyphs().any(|glyph| glyph.advance > 0.0) {
                return Err(place.error(format!("U+{:04X} is no symbol on its own", u32::from(symbol))));
            }
        }
        Ok(())
    }

    /// Reads a section's pictures, and returns the characters that stand for them. It refuses any that would print like
    /// an empty cell or like another, since the puzzle could then not be solved.
    pub fn load_symbols(&mut self, names: &[Text]) -> Result<String> {
        let space = if self.template.printer.greyscale { Space::Grey } else { Space::Rgb };
        let (mut characters, mut seen) = (String::new(), Vec::<(&str, Vec<u8>)>::new());
        let in_grey = if space == Space::Grey { " in grey, as this template prints it" } else { "" };
        for name in names {
            let (character, picture) = self.load_symbol(name)?;
            let own = glance(&picture, space);
            if look_alike(&own, &vec![255; own.len()], space) {
                let error =
                    name.place.error(format!("this picture is too pale to be told from an empty cell{in_grey}"));
                return Err(error.hint("give it a dark outline"));
            }
            if let Some((other, _)) = seen.iter().find(|(_, other)| look_alike(&own, other, space)) {
                let error = name.place.error(format!("this picture cannot be told from {other}{in_grey}"));
                return Err(error.hint("give each symbol a shape of its own"));
            }
            seen.push((&name.value, own));
            characters.push(character);
        }
        Ok(characters)
    }

    fn load_symbol(&mut self, name: &Text) -> Result<(char, Arc<Picture>)> {
        let key = name.value.trim().replace('\\', "/");
        if let Some(known) = self.fonts.picture_named(&key) {
            return Ok(known);
        }
        let picture = self.load_picture(&format!("image symbol {}", key.rsplit('/').next().unwrap_or("")), name)?;
        let pixels: usize = self.fonts.pictures().chain([&picture]).map(|it| it.width * it.height).sum();
        if self.fonts.pictures().count() == MAX_PICTURES || pixels > MAX_PIXELS {
            let limit = format!("{MAX_PICTURES} pictures of {} million pixels in all", MAX_PIXELS / 1_000_000);
            return Err(name.place.error(format!("a book's `symbols` are at most {limit}")));
        }
        self.check_fitted(&key, &picture, [PICTURE_SHARE * self.template.layout.max_cell.0; 2], name);
        Ok((self.fonts.add_picture(&key, picture.clone()), picture))
    }
}
