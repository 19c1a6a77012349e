//! How a book looks and what it says besides its puzzles: template, fonts, language and front matter.

mod art;
mod blanks;
mod book;
mod built_in_words;
mod cover;
mod fonts;
mod inputs;
mod isbn;
mod keys;
pub mod language;
mod length;
mod load;
mod markdown;
mod pages;
mod pictures;
mod quotes;
mod resolution;
mod saying;
mod symbols;
mod template;
mod templates;
mod texts;
mod values;
mod web;
mod words;

pub use art::{Ornament, PageArt};
pub use book::Design;
pub use built_in_words::languages;
pub use cover::{Label, Line, LineStyle, Look, Side};
pub use keys::DesignKeys;
pub use length::{Measure, PanelHeight};
pub use markdown::page_loader;
pub use pages::PageLoader;
pub use pictures::{LOGO_SHARE, ORNAMENT_SHARE};
pub use resolution::{PRINT_DPI, inches, pixels};
pub use symbols::PICTURE_SHARE;
pub use templates::templates;
pub use values::Paper;
pub use web::Web;
pub use words::Words;

/// Whether the input that a manifest lists under this label comes with the program.
pub fn is_built_in(label: &str) -> bool {
    match label.split_once(' ') {
        Some(("template", name)) => templates().iter().any(|(known, _)| *known == name),
        Some(("language", code)) => languages().iter().any(|(known, _)| *known == code),
        _ => false,
    }
}
