//! The design of one book.

use std::sync::Arc;

use jiff::civil::Date;

use super::cover::Cover;
use super::inputs::Inputs;
use super::template::Template;
use super::texts::{MAX_TITLE_CHARACTERS, printed, trademark_in};
use super::values::PdfStandard;
use super::words::Words;
use crate::common::settings::{Place, Text};
use crate::common::{Diagnostic, Error, Problem, Result};
use crate::print::frame::{Face, Fonts, Picture, Style};

const MAX_LEVEL_CHARACTERS: usize = 40;
const SHAPES_HINT: &str = "the built-in font has the shapes ● ○ ◉ ■ □ ▲ △ ▼ ▽ ◀ ▶ ◆ ◊ ♠ ♣ ♥ ♦ ☺ ☼ ♪ ✓ ★ ☆";

/// Everything but the puzzles. A text that the recipe leaves out is empty.
#[derive(Debug, Clone)]
pub struct Design {
    pub template: Template,
    /// A built-in template's name, or a file's name without its folder.
    pub template_name: String,
    pub fonts: Fonts,
    pub words: Words,
    pub title: String,
    pub subtitle: String,
    pub series: String,
    /// As in "Volume 2".
    pub volume: String,
    /// As in "Edition week-2". Only a class set prints it, because its sheets look alike from week to week.
    pub edition: String,
    pub author: String,
    pub publisher: String,
    pub isbn: String,
    pub date: Option<Date>,
    pub copyright: String,
    pub introduction: String,
    pub logo: Option<Arc<Picture>>,
    pub hints: bool,
    /// Whether everything that is printed says DRAFT.
    pub is_draft: bool,
    pub cover: Cover,
    /// Whether the recipe has `[assets]`. A calendar has assets without it.
    pub wants_assets: bool,
    /// Whether `layout.puzzles_per_page` is the user's choice, and not a built-in template's.
    pub has_own_per_page: bool,
    pub inputs: Inputs,
    pub warnings: Vec<Diagnostic>,
}

impl Design {
    /// Refuses a setting whose text cannot be printed. The text may come from a flag, so the error names the key.
    pub fn check_setting(&self, key: &str, text: &str) -> Result<()> {
        match self.fonts.fault_in(text, Face::Regular) {
            Some((_, problem)) => Err(Error::refused(problem.about(format_args!("`{key}`")))),
            None => Ok(()),
        }
    }

    /// Why a text cannot be printed in every upright face, if it cannot.
    pub fn fault_in(&self, text: &str) -> Option<Problem> {
        Face::UPRIGHT.iter().find_map(|&face| self.fonts.fault_in(text, face)).map(|(_, problem)| problem)
    }

    /// Refuses a section's title that cannot be printed, and returns a warning if it uses a trademark.
    pub fn check_title(&self, title: &Text) -> Result<Option<Diagnostic>> {
        printed(title, MAX_TITLE_CHARACTERS, &Face::UPRIGHT, &self.fonts)?;
        Ok(trademark_in(title))
    }

    /// A section's own word for a band, unless it cannot be printed.
    pub fn level_word(&self, word: &Text) -> Result<String> {
        let text = printed(word, MAX_LEVEL_CHARACTERS, &Face::UPRIGHT, &self.fonts)?;
        if text.is_empty() {
            let hint = "to print no difficulty, set `levels = false` under [design.layout]";
            return Err(word.place.error("this word is empty").hint(hint));
        }
        Ok(text.replace('\n', " "))
    }

    /// Refuses characters that cannot stand in a grid's cells.
    pub fn check_symbols(&self, symbols: &[char], place: &Place) -> Result<()> {
        for &symbol in symbols {
            let text = Text { value: symbol.to_string(), place: place.clone() };
            printed(&text, 1, &Face::UPRIGHT, &self.fonts).map_err(|error| error.hint(SHAPES_HINT))?;
            // An accent alone or an invisible character would leave its cells looking empty.
            let set = self.fonts.set(&text.value, Style::new(Face::Regular, 1.0));
            if !set.visible_glyphs().any(|glyph| glyph.advance > 0.0) {
                return Err(place.error(format!("U+{:04X} is no symbol on its own", u32::from(symbol))));
            }
        }
        Ok(())
    }

    /// The most pages that the printer can bind, on this book's paper.
    pub fn max_pages(&self) -> usize {
        self.template.printer.max_pages.on(self.cover.paper)
    }

    pub fn is_pdf_x(&self) -> bool {
        self.template.printer.standard == PdfStandard::X1a
    }

    /// Whether there is anything of the user's to put on a title page.
    pub fn has_title_page(&self) -> bool {
        let texts = [&self.title, &self.subtitle, &self.series_line(), &self.author, &self.publisher];
        self.logo.is_some() || texts.iter().any(|text| !text.is_empty())
    }

    /// The title and any volume or edition, in one line.
    pub fn full_title(&self) -> String {
        self.words.joined(&[&self.title, &self.volume, &self.edition])
    }

    /// The series and the volume, or whichever there is.
    pub fn series_line(&self) -> String {
        self.words.joined(&[&self.series, &self.volume])
    }
}
