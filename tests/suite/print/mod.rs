//! What is printed, read back from the files by other programs.

mod assets;
mod barcodes;
mod bidi;
mod books;
mod children;
mod clues;
mod codes;
mod colors;
mod covers;
mod damage;
mod dialects;
mod evenness;
mod fitting;
mod lessons;
mod look;
mod markdown;
mod panels;
mod parts;
mod pictures;
mod printers;
mod prose;
pub mod reading;
mod signs;
mod standard;
mod tablet;
mod templates;
mod text;

use std::io::Cursor;

use image::{ImageFormat, Rgba, RgbaImage};
use serde_json::Value;

use crate::naive::number;
use crate::support::Folder;

/// One puzzle of each kind.
const SECTIONS: &str = r#"
[[section]]
kind = "calcudoku"
size = 6
counts = { medium = 1 }
[[section]]
kind = "kakuro"
size = 8
counts = { easy = 1 }
[[section]]
kind = "killer"
size = 6
counts = { easy = 1 }
[[section]]
kind = "sudoku"
size = 9
counts = { easy = 1 }
"#;

/// A folder with a recipe of `keys` and one easy puzzle of each of the sixteen kinds.
fn every_kind(keys: &str) -> Folder {
    let kinds = "sudoku futoshiki suguru calcudoku sudoku-x jigsaw windoku kakuro killer samurai star-battle binary \
                 tracks bridges slitherlink word-search";
    let sections = String::from_iter(kinds.split(' ').map(|kind| {
        let own = match kind {
            "calcudoku" | "killer" | "suguru" => "size = 6",
            "word-search" => "lists = 'lists/themes.txt'",
            _ => "",
        };
        format!("[[section]]\nkind = '{kind}'\n{own}\ncounts = {{ easy = 1 }}\n")
    }));
    let folder = Folder::with_recipe(&format!("title = 'Test'\nseed = 1\n{keys}\n{sections}"));
    folder.copy_in("recipes");
    folder
}

/// A folder with a recipe of `keys` and one small section.
fn booklet(keys: &str) -> Folder {
    let title = if keys.starts_with("title") { "" } else { "title = \"Test\"\n" };
    let section = "[[section]]\nkind = \"calcudoku\"\nsize = 4\ncounts = { easy = 2 }";
    Folder::with_recipe(&format!("seed = 1\n{title}{keys}\n{section}"))
}

/// The same for a book printer's template, without its least page count.
fn thin_book(template: &str, keys: &str) -> Folder {
    let folder = booklet(keys);
    folder.edit("book.toml", "seed = 1", &format!("seed = 1\ntemplate = '{template}'\ndesign.printer.min_pages = 1"));
    folder
}

/// A book of 9×9 Sudoku, one to a page.
fn sudoku_book(keys: &str, count: usize) -> Folder {
    let section = format!("[[section]]\nkind = 'sudoku'\nsize = 9\nper_page = 1\ncounts = {{ easy = {count} }}");
    Folder::with_recipe(&format!("title = 'Sudoku'\nseed = 1\n{keys}\n{section}"))
}

/// Builds `book.toml` and opens its `cover.pdf`.
#[track_caller]
fn cover(folder: &Folder) -> reading::Pdf {
    folder.run("build book.toml --out output/book").ok();
    reading::Pdf::open(folder.path("output/book/cover.pdf"))
}

/// Builds `book.toml` and opens its `book.pdf`.
#[track_caller]
fn build(folder: &Folder) -> reading::Pdf {
    folder.run("build book.toml").ok();
    reading::Pdf::open(folder.path("output/book/book.pdf"))
}

/// The text of the page that a record's field names.
pub fn page_text(pdf: &reading::Pdf, page: &Value) -> String {
    pdf.text(number(page) as u32, number(page) as u32)
}

fn picture(width: u32, height: u32, pixel: [u8; 4]) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    RgbaImage::from_pixel(width, height, Rgba(pixel)).write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}
