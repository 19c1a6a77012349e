//! merge.csv, for InDesign's data merge: a row a day, or a row a puzzle where there is no calendar.

use super::assets::{panel_path, stems};
use crate::batch::{Book, Entry};
use crate::design::Design;
use crate::notation::{csv_line, defuse};
use crate::typeset::labels;

const TEXTS: [&str; 4] = ["number", "title", "size", "difficulty"];
const IMAGES: [&str; 2] = ["puzzle", "solution"];

/// The headings of one puzzle's columns. Those of images start with `@`.
fn headings(prefix: &str) -> impl Iterator<Item = String> {
    let texts = TEXTS.map(|name| defuse(&format!("{prefix}{name}")));
    texts.into_iter().chain(IMAGES.map(|name| format!("@{prefix}{name}")))
}

fn fields(design: &Design, book: &Book, entry: &Entry) -> [String; TEXTS.len() + IMAGES.len()] {
    let [puzzle, solution] = stems(book, entry).map(|stem| stem + ".pdf");
    let (title, band) = (labels::name(design, book, entry), design.words.get(entry.proved.rating.band.name()));
    [entry.number.to_string(), title.into(), labels::size(design, &entry.proved.puzzle), band.into(), puzzle, solution]
}

/// InDesign allows no line break in a field.
fn row(fields: impl IntoIterator<Item = String>) -> String {
    csv_line(fields.into_iter().map(|field| defuse(&field.split_whitespace().collect::<Vec<_>>().join(" "))))
}

pub fn merge(design: &Design, book: &Book) -> String {
    if book.entries.iter().all(|entry| entry.date.is_none()) {
        let rows = book.entries.iter().map(|entry| row(fields(design, book, entry)));
        return csv_line(headings("")) + &rows.collect::<String>();
    }
    let sections = book.chapters.iter().flat_map(|chapter| headings(&format!("{}-", chapter.id)).collect::<Vec<_>>());
    let header = csv_line(["date", "long-date", "@panel"].map(String::from).into_iter().chain(sections));
    let rows = book.entries.chunk_by(|a, b| a.date == b.date).filter_map(|day| {
        let date = day[0].date?;
        let sections = (0..book.chapters.len()).flat_map(|chapter| {
            day.iter()
                .find(|entry| entry.chapter == chapter)
                .map(|entry| fields(design, book, entry))
                .unwrap_or_default()
        });
        Some(row([date.to_string(), design.words.date("date", date), panel_path(date)].into_iter().chain(sections)))
    });
    header + &rows.collect::<String>()
}
