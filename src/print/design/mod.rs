//! How a book looks and what it says besides its puzzles: template, fonts, language and front matter.

mod art;
mod blanks;
mod book;
mod cover;
mod cover_lines;
mod fonts;
mod inputs;
mod isbn;
mod keys;
pub mod language;
mod load;
mod markdown;
mod pages;
mod pictures;
mod quotes;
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
pub use cover::{Look, Side};
pub use cover_lines::{Label, Line, LineStyle};
pub use keys::DesignKeys;
pub use markdown::page_loader;
pub use pages::PageLoader;
pub use pictures::{LOGO_SHARE, ORNAMENT_SHARE, PRINT_DPI, inches, pixels};
pub use symbols::PICTURE_SHARE;
pub use templates::templates;
pub use values::{Measure, PanelHeight, Paper};
pub use web::Web;
pub use words::{Words, languages};

/// Whether the input that a manifest lists under this label comes with the program.
pub fn is_built_in(label: &str) -> bool {
    match label.split_once(' ') {
        Some(("template", name)) => templates().iter().any(|(known, _)| *known == name),
        Some(("language", code)) => languages().iter().any(|(known, _)| *known == code),
        _ => false,
    }
}
