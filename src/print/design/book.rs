//! The design of one book.

use std::sync::Arc;

use jiff::civil::Date;

use super::art::Art;
use super::cover::Cover;
use super::inputs::Inputs;
use super::template::Template;
use super::texts::{MAX_TITLE_CHARACTERS, printed, trademark_in};
use super::values::PdfStandard;
use super::web::Web;
use super::words::Words;
use crate::common::settings::Text;
use crate::common::{Diagnostic, Error, Problem, Result};
use crate::print::document::Backing;
use crate::print::frame::{Face, Fonts, Picture};

const MAX_LEVEL_CHARACTERS: usize = 40;

/// Everything but the puzzles. A text that the recipe leaves out is empty.
#[derive(Debug, Clone)]
pub struct Design {
    pub template: Template,
    /// A built-in template's name, or a file's name without its folder.
    pub template_name: String,
    pub fonts: Fonts,
    pub words: Words,
    /// As it is printed, with the language's quotation marks.
    pub title: String,
    pub(super) typed_title: String,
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
    pub art: Art,
    /// The recipe's `hints`, which replaces the template's.
    pub hints: Option<bool>,
    /// Whether everything that is printed says DRAFT.
    pub is_draft: bool,
    pub cover: Cover,
    /// `None` unless the recipe has `[web]`.
    pub web: Option<Web>,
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

    /// The face of a title or a heading, which is `usual` unless the book has a display font.
    pub fn display_face(&self, usual: Face) -> Face {
        if self.fonts.first(Face::Display) == self.fonts.first(Face::Bold) { usual } else { Face::Display }
    }

    /// The most pages that the printer can bind, on this book's paper.
    pub fn max_pages(&self) -> usize {
        self.template.printer.max_pages.on(self.cover.paper)
    }

    pub fn is_pdf_x(&self) -> bool {
        self.template.printer.standard == PdfStandard::X1a
    }

    /// Whether the PDFs have links. PDF/X allows none.
    pub fn has_links(&self) -> bool {
        self.template.layout.links && !self.is_pdf_x()
    }

    /// Whether links are drawn as buttons. Without links, a button would lead nowhere.
    pub fn has_buttons(&self) -> bool {
        self.template.layout.buttons && self.has_links()
    }

    /// Whether there is anything of the user's to put on a title page.
    pub fn has_title_page(&self) -> bool {
        let texts = [&self.title, &self.subtitle, &self.series_line(), &self.author, &self.publisher];
        let has_art = self.logo.is_some() || self.art.behind(Backing::Title).is_some();
        has_art || texts.iter().any(|text| !text.is_empty())
    }

    /// The title and any volume or edition, in one line. It is for files' properties and messages, so it is as typed.
    pub fn full_title(&self) -> String {
        self.words.joined(&[&self.typed_title, &self.volume, &self.edition])
    }

    /// The series and the volume, or whichever there is.
    pub fn series_line(&self) -> String {
        self.words.joined(&[&self.series, &self.volume])
    }
}
