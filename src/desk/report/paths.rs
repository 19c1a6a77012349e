//! Where a book's assets lie in the output folder.

use jiff::civil::Date;

use crate::desk::batch::{Book, Entry};

/// The path of an entry's puzzle or solution, without the extension.
pub fn stems(book: &Book, entry: &Entry) -> [String; 2] {
    let when = entry.date.map_or_else(|| format!("{:03}", entry.number), |date| date.to_string());
    let copy = entry.copy.map(|copy| format!("copy{copy:02}-")).unwrap_or_default();
    ["", "-solution"].map(|suffix| format!("assets/{copy}{when}-{}{suffix}", book.chapters[entry.chapter].id))
}

/// The path of an entry's QR code, without the extension. No id has a full stop, so it is no other section's path.
pub fn code_stem(book: &Book, entry: &Entry) -> String {
    let [puzzle, _] = stems(book, entry);
    puzzle + ".qr"
}

pub fn panel_path(date: Date) -> String {
    format!("assets/{date}-panel.pdf")
}
