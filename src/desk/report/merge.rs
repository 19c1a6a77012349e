//! The table for a data merge: a row a day, or a row a puzzle where there is no calendar.

use super::paths::{code_stem, panel_path, stems};
use crate::desk::batch::{Book, Entry};
use crate::desk::compose::{codes, labels};
use crate::print::design::Design;
use crate::puzzles::notation::{csv_line, defuse};

/// Columns whose headings start with `@` hold the paths of images.
const PUZZLE: [&str; 7] = ["number", "title", "size", "difficulty", "rules", "@puzzle", "@solution"];
const CODE: [&str; 2] = ["address", "@qr"];
const PREVIOUS: [&str; 2] = ["previous-number", "@previous-solution"];

pub struct Table {
    headings: Vec<String>,
    rows: Vec<Vec<String>>,
}

fn puzzle_headings(design: &Design) -> impl Iterator<Item = &'static str> {
    let has_codes = design.web.as_ref().is_some_and(|web| web.has_codes);
    PUZZLE.into_iter().chain(CODE.into_iter().filter(move |_| has_codes))
}

fn puzzle_fields(design: &Design, book: &Book, entry: &Entry) -> Vec<String> {
    let [puzzle, solution] = stems(book, entry).map(|stem| stem + ".pdf");
    let title = labels::name(design, book, entry);
    let band = labels::band_word(design, &book.chapters[entry.chapter], entry.proved.rating.band);
    let (size, rules) = (labels::size(design, &entry.proved.puzzle), entry.proved.puzzle.rules().brief);
    let code = codes::of_entry(design, book, entry).map(|address| [address, code_stem(book, entry) + ".pdf"]);
    let fields: [String; PUZZLE.len()] = [
        entry.number.to_string(),
        title.into(),
        size,
        band.into(),
        design.fonts.spelt_out(design.words.say(&rules)),
        puzzle,
        solution,
    ];
    fields.into_iter().chain(code.into_iter().flatten()).collect()
}

fn previous_fields(book: &Book, solved: &Entry) -> [String; PREVIOUS.len()] {
    let [_, solution] = stems(book, solved);
    [if solved.number > 0 { solved.number.to_string() } else { String::new() }, solution + ".pdf"]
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
            let headings = puzzle_headings(design).chain(book.entries[0].copy.map(|_| "copy")).map(String::from);
            return Self { headings: headings.collect(), rows: rows.collect() };
        }
        // A section has columns for one solution, and for more where a day of the build prints more.
        let solved = |day, chapter| book.solved_on(day).rev().filter(move |entry| entry.chapter == chapter);
        let most = |chapter| book.days.iter().map(|day| solved(day, chapter).count()).fold(1, usize::max);
        let counts = Vec::from_iter(book.active_chapters.iter().map(|&chapter| (chapter, most(chapter))));
        let heading = |chapter: usize, name: String| match (&book.chapters[chapter].id, name.strip_prefix('@')) {
            (id, Some(name)) => format!("@{id}-{name}"),
            (id, None) => format!("{id}-{name}"),
        };
        let mut headings = Vec::from(["date", "long-date", "@panel"].map(String::from));
        for &(chapter, count) in &counts {
            let suffixes = (1..=count).map(|nth| if nth > 1 { format!("-{nth}") } else { String::new() });
            let previous = suffixes.flat_map(|suffix| PREVIOUS.map(|name| format!("{name}{suffix}")));
            headings
                .extend(puzzle_headings(design).map(String::from).chain(previous).map(|name| heading(chapter, name)));
        }
        let rows = book.days.iter().map(|day| {
            let mut fields = vec![day.date.to_string(), design.words.date("date", day.date), panel_path(day.date)];
            for &(chapter, count) in &counts {
                let own = book.puzzles_of(day).iter().find(|entry| entry.chapter == chapter);
                let blanks = || puzzle_headings(design).map(|_| String::new()).collect();
                fields.extend(own.map_or_else(blanks, |entry| puzzle_fields(design, book, entry)));
                let previous = solved(day, chapter).map(|entry| previous_fields(book, entry));
                fields.extend(previous.chain(std::iter::repeat_with(Default::default)).take(count).flatten());
            }
            row(fields)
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
