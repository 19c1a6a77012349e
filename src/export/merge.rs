//! The table for a data merge: a row a day, or a row a puzzle where there is no calendar.

use super::paths::{panel_path, stems};
use crate::batch::{Book, Entry};
use crate::compose::labels;
use crate::design::Design;
use crate::notation::{csv_line, defuse};

/// Columns whose headings start with `@` hold the paths of images.
const PUZZLE: [&str; 6] = ["number", "title", "size", "difficulty", "@puzzle", "@solution"];
const PREVIOUS: [&str; 2] = ["previous-number", "@previous-solution"];

pub struct Table {
    headings: Vec<String>,
    rows: Vec<Vec<String>>,
}

fn puzzle_fields(design: &Design, book: &Book, entry: &Entry) -> [String; PUZZLE.len()] {
    let [puzzle, solution] = stems(book, entry).map(|stem| stem + ".pdf");
    let (title, band) = (labels::name(design, book, entry), design.words.get(entry.proved.rating.band.name()));
    [entry.number.to_string(), title.into(), labels::size(design, &entry.proved.puzzle), band.into(), puzzle, solution]
}

fn previous_fields(book: &Book, solved: &Entry) -> [String; PREVIOUS.len()] {
    let [_, solution] = stems(book, solved);
    [solved.number.to_string(), solution + ".pdf"]
}

/// InDesign allows no line break or tab in a field.
fn row(fields: impl IntoIterator<Item = String>) -> Vec<String> {
    fields.into_iter().map(|field| field.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}

impl Table {
    pub fn new(design: &Design, book: &Book) -> Self {
        if !book.has_calendar() {
            let copy = |entry: &Entry| entry.copy.map(|copy| copy.to_string());
            let rows = book.entries.iter().map(|it| row(puzzle_fields(design, book, it).into_iter().chain(copy(it))));
            let headings = PUZZLE.into_iter().chain(book.entries[0].copy.map(|_| "copy")).map(String::from);
            return Self { headings: headings.collect(), rows: rows.collect() };
        }
        let mut headings = Vec::from(["date", "long-date", "@panel"].map(String::from));
        for names in [&PUZZLE[..], &PREVIOUS] {
            for (id, name) in book.chapters.iter().flat_map(|chapter| names.iter().map(|name| (&chapter.id, name))) {
                headings.push(
                    name.strip_prefix('@').map_or_else(|| format!("{id}-{name}"), |name| format!("@{id}-{name}")),
                );
            }
        }
        let rows = book.days().map(|(date, day)| {
            let sections = || (0..book.chapters.len()).map(|chapter| day.iter().find(|entry| entry.chapter == chapter));
            let puzzles =
                sections().flat_map(|entry| entry.map(|it| puzzle_fields(design, book, it)).unwrap_or_default());
            let solved = sections().map(|entry| book.solved_with(entry?));
            let previous = solved.flat_map(|solved| solved.map(|it| previous_fields(book, it)).unwrap_or_default());
            row([date.to_string(), design.words.date("date", date), panel_path(date)]
                .into_iter()
                .chain(puzzles)
                .chain(previous))
        });
        Self { headings, rows: rows.collect() }
    }

    /// UTF-8, and safe to open in a spreadsheet.
    pub fn csv(&self) -> String {
        let rows = self.rows.iter().map(|row| csv_line(row.iter().map(|field| defuse(field))));
        csv_line(&self.headings) + &rows.collect::<String>()
    }

    /// Tab-separated UTF-16BE with a byte order mark, which InDesign needs for text beyond ASCII.
    pub fn unicode_text(&self) -> Vec<u8> {
        // Only a quotation mark at the start of a field would be taken for one that encloses it.
        let field = |text: &String| {
            if text.starts_with('"') { format!("\"{}\"", text.replace('"', "\"\"")) } else { text.clone() }
        };
        let lines = [&self.headings]
            .into_iter()
            .chain(&self.rows)
            .map(|row| Vec::from_iter(row.iter().map(field)).join("\t") + "\n");
        format!("\u{feff}{}", lines.collect::<String>()).encode_utf16().flat_map(u16::to_be_bytes).collect()
    }
}
