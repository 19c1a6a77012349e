//! What all the pages have in common: their head, the book's colour and words, and what a puzzle is called.

use std::collections::BTreeMap;
use std::sync::Arc;

use maud::{DOCTYPE, Markup, PreEscaped, html};
use serde::Serialize;

use super::bundle::{self, SharedFile};
use crate::desk::batch::{Book, Entry};
use crate::desk::compose::labels;
use crate::print::design::{Design, Web};
use crate::print::document::Grade;
use crate::print::export::svg::hex;
use crate::print::frame::{Ink, Picture};

/// For a book that has no colour of its own.
const ACCENT: Ink = Ink::Rgb([0x1d, 0x4f, 0x82]);
/// The lightness at which any hue has a contrast of 4.5 to 1 with the light page, and with the dark one.
const ACCENT_LIGHTNESS: [u8; 2] = [62, 180];

pub struct Site<'a> {
    pub design: &'a Design,
    pub book: &'a Book,
    pub title: String,
    pub shared: [SharedFile; 2],
    /// The words that the script may say.
    words: Markup,
}

pub struct Page {
    pub html: String,
    /// The pictures that it loads from its folder.
    pub pictures: Vec<Arc<Picture>>,
}

pub fn picture_file(picture: &Picture) -> String {
    format!("{}.png", picture.name())
}

/// A value for the script, as JSON in an element. Every `<` is escaped, so that no text of the user's can end it.
pub fn data(id: &str, value: &impl Serialize) -> Markup {
    let json = serde_json::to_string(value).expect("the keys are text").replace('<', "\\u003c");
    html! { script id=(id) type="application/json" { (PreEscaped(json)) } }
}

impl<'a> Site<'a> {
    pub fn new(design: &'a Design, book: &'a Book) -> Self {
        let words = &design.words;
        let borrowed = ["cell-name", "place-row", "place-column"];
        let keys = words.plain_keys().filter(|key| key.starts_with("web-")).chain(borrowed);
        let title = Some(design.full_title()).filter(|title| !title.is_empty());
        Self {
            title: words.quoted(&title.unwrap_or_else(|| words.get("puzzles").to_owned())),
            words: data("words", &BTreeMap::from_iter(keys.map(|key| (key, words.get(key))))),
            shared: bundle::shared(),
            design,
            book,
        }
    }

    pub fn word(&self, key: &'a str) -> &'a str {
        self.design.words.get(key)
    }

    /// `style` is the page's own rules, and `class` says which sort of page it is.
    pub fn html(&self, title: &str, class: &str, style: &str, body: Markup) -> String {
        let (design, [sheet, script]) = (self.design, &self.shared);
        let accent = design.art.accent.or(design.cover.color).unwrap_or(ACCENT);
        let [darkest, lightest] = ACCENT_LIGHTNESS;
        let [day, night] =
            [accent.lightness().min(darkest), accent.lightness().max(lightest)].map(|it| hex(accent.at_lightness(it)));
        let page = html! {
            (DOCTYPE)
            html lang=(design.words.tag()) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (title) }
                    link rel="icon" href="data:,";
                    link rel="stylesheet" href=(sheet.address);
                    style { (PreEscaped(format!(":root{{--day-accent:{day};--night-accent:{night}}}{style}"))) }
                    script defer src=(script.address) {}
                }
                body class=(class) { (body) (self.words) }
            }
        };
        page.into_string() + "\n"
    }

    /// "Sudoku No. 18".
    pub fn name(&self, entry: &Entry) -> String {
        let name = self.design.words.quoted(labels::name(self.design, self.book, entry));
        labels::numbered(self.design, &name, entry.number)
    }

    pub fn grade(&self, entry: &Entry) -> Option<Grade> {
        labels::grade_of(self.design, self.book, entry)
    }

    /// An entry's level as a caption shows it, unless the template hides the levels.
    pub fn level(&self, entry: &Entry) -> Markup {
        html! {
            @if let Some(Grade { dots, word, .. }) = self.grade(entry) {
                span.level {
                    span aria-hidden="true" { @for dot in 0..Grade::DOTS { i class=[(dot < dots).then_some("on")] {} } }
                    (word)
                }
            }
        }
    }

    pub fn prize(&self, entry: &Entry) -> Markup {
        let is_prize = self.book.chapters[entry.chapter].is_prize == Some(true);
        html! { @if is_prize { span.prize { (self.word("web-prize-puzzle")) } " " } }
    }

    /// The address of an entry's page from another in its folder.
    pub fn link(&self, entry: &Entry) -> String {
        Web::escaped(self.book.web_path(entry).rsplit('/').next().unwrap_or_default())
    }
}

/// The name under which a browser keeps a puzzle's progress. A turned copy has the same fingerprint, but other cells.
pub fn progress_key(entry: &Entry) -> String {
    let layout = blake3::hash(entry.proved.puzzle.clues.text(None, None).as_bytes());
    format!("bookgen-{}-{:.8}", entry.proved.fingerprint, layout.to_hex())
}
