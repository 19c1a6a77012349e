//! What puzzles and sections are called.

use std::ops::Range;

use crate::common::distinct;
use crate::desk::batch::{Book, Entry};
use crate::desk::recipe::Chapter;
use crate::print::design::Design;
use crate::print::document::{Block, Grade, Level};
use crate::print::frame::bidi;
use crate::puzzles::{Band, Proved, Puzzle};

pub fn size(design: &Design, puzzle: &Puzzle) -> String {
    design.words.fill("size", &[("rows", &puzzle.rows()), ("cols", &puzzle.cols())])
}

pub fn kind<'a>(design: &'a Design, puzzle: &Puzzle) -> &'a str {
    design.words.get(puzzle.kind().name())
}

/// "Sudoku 9 × 9".
pub fn kind_and_size(design: &Design, puzzle: &Puzzle) -> String {
    let (kind, size) = (kind(design, puzzle), size(design, puzzle));
    if puzzle.kind().about().part_side.is_none() { format!("{kind} {size}") } else { kind.to_owned() }
}

/// The title of an entry's section, or else its kind.
pub fn name<'a>(design: &'a Design, book: &'a Book, entry: &Entry) -> &'a str {
    book.chapters[entry.chapter].title.as_deref().unwrap_or(kind(design, &entry.proved.puzzle))
}

/// "Solution to No. 18". Another supplier's puzzle that ran before number 1 has no number.
pub fn solution_to(design: &Design, number: u32) -> String {
    design.words.fill(if number == 0 { "solution-unnumbered" } else { "solution-to" }, &[("number", &number)])
}

/// "Sudoku No. 18". A translation that has no wording for it gives just the two.
pub fn numbered(design: &Design, name: &str, number: u32) -> String {
    match design.words.is_untranslated("numbered") {
        true => format!("{name} {number}"),
        false => design.words.fill("numbered", &[("name", &bidi::isolated(name)), ("number", &number)]),
    }
}

/// The name of the pupil whose copy it is on, or nothing.
pub fn pupil<'a>(book: &'a Book, entry: &Entry) -> &'a str {
    entry.copy.and_then(|copy| book.pupils.get(copy as usize - 1)).map_or("", String::as_str)
}

/// What the solutions and the contents call a copy: its pupil, or its number, or both where two pupils share a
/// name.
pub fn owner(design: &Design, book: &Book, entry: &Entry) -> String {
    let name = pupil(book, entry);
    let is_unique = book.pupils.iter().filter(|other| *other == name).count() == 1;
    if is_unique { name.to_owned() } else { design.words.joined(&[name, &copy(design, entry)]) }
}

/// "Sheet 7", or nothing in a book without copies.
pub fn copy(design: &Design, entry: &Entry) -> String {
    entry.copy.map(|copy| design.words.fill("copy", &[("number", &copy)])).unwrap_or_default()
}

/// A block for each copy's entries, under its name.
pub fn under_copies(design: &Design, book: &Book, level: Level, block: impl Fn(Range<usize>) -> Block) -> Vec<Block> {
    let (mut blocks, mut start) = (Vec::new(), 0);
    for entries in book.entries.chunk_by(|a, b| a.copy == b.copy) {
        blocks.extend(entries[0].copy.map(|_| Block::heading(level, &owner(design, book, &entries[0]))));
        blocks.push(block(start..start + entries.len()));
        start += entries.len();
    }
    blocks
}

/// Splits a text at its blank lines, and joins the lines of each paragraph with `joint`.
pub fn paragraphs(text: &str, joint: &str) -> Vec<String> {
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty()).map(|lines| lines.join(joint)).collect()
}

pub fn kinds<'a, 'b>(design: &'a Design, entries: impl IntoIterator<Item = &'b Entry>) -> Vec<&'a str> {
    distinct(entries.into_iter().map(|entry| kind(design, &entry.proved.puzzle)))
}

/// A section's own title, or else its kinds and, if all share it, their size. The size of a list's puzzle says
/// little, and is left out.
pub fn section_title<'a>(design: &Design, book: &Book, entries: impl Iterator<Item = &'a Entry> + Clone) -> String {
    let Some(Entry { chapter, proved: Proved { puzzle: first, .. }, .. }) = entries.clone().next() else {
        return String::new();
    };
    let shape = |puzzle: &Puzzle| (puzzle.kind(), puzzle.rows(), puzzle.cols());
    match &book.chapters[*chapter].title {
        Some(title) => design.words.quoted(title),
        None if !first.kind().takes_lists()
            && entries.clone().all(|entry| shape(&entry.proved.puzzle) == shape(first)) =>
        {
            kind_and_size(design, first)
        }
        None => kinds(design, entries).join(", "),
    }
}

pub fn count<T>(design: &Design, entries: &[T]) -> String {
    design.words.fill(if entries.len() == 1 { "one-puzzle" } else { "puzzle-count" }, &[("count", &entries.len())])
}

/// "Puzzles 1–20".
pub fn numbers(design: &Design, entries: &[&Entry]) -> String {
    match entries {
        [first, .., last] => design.words.fill("puzzle-range", &[("first", &first.number), ("last", &last.number)]),
        _ => count(design, entries),
    }
}

/// "48 puzzles · Easy to Expert".
pub fn summary(design: &Design, book: &Book, entries: &[Entry]) -> String {
    design.words.joined(&[&count(design, entries), &bands(design, book, entries)])
}

/// A section's word for a band, or else the language's.
pub fn band_word<'a>(design: &'a Design, chapter: &'a Chapter, band: Band) -> &'a str {
    chapter.levels.get(&band).map_or(design.words.get(band.name()), String::as_str)
}

pub fn dots(band: Band) -> u8 {
    band as u8 + 1
}

/// A band as a caption shows it, unless the template hides the levels.
pub fn grade(design: &Design, chapter: &Chapter, band: Band) -> Option<Grade> {
    let (word, usual) = (band_word(design, chapter, band), design.words.get(band.name()));
    design.template.layout.levels.then(|| Grade { dots: dots(band), word: word.into(), usual_word: usual.into() })
}

pub fn grade_of(design: &Design, book: &Book, entry: &Entry) -> Option<Grade> {
    grade(design, &book.chapters[entry.chapter], entry.proved.rating.band)
}

/// The bands of some entries, from the easiest.
pub fn grades<'a>(design: &Design, book: &Book, entries: impl IntoIterator<Item = &'a Entry>) -> Vec<Grade> {
    Grade::merged(entries.into_iter().filter_map(|entry| grade_of(design, book, entry)))
}

/// "Easy to Hard", or nothing where levels are hidden.
pub fn bands<'a>(design: &Design, book: &Book, entries: impl IntoIterator<Item = &'a Entry>) -> String {
    let join = |first: &str, last: &str| design.words.fill("band-range", &[("first", &first), ("last", &last)]);
    Grade::range(grades(design, book, entries), join)
}
