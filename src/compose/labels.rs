//! What puzzles and sections are called.

use crate::batch::{Book, Entry};
use crate::design::Design;
use crate::generator::Proved;
use crate::puzzle::Puzzle;

pub fn size(design: &Design, puzzle: &Puzzle) -> String {
    design.words.fill("size", &[("rows", &puzzle.rows()), ("cols", &puzzle.cols())])
}

pub fn kind<'a>(design: &'a Design, puzzle: &Puzzle) -> &'a str {
    design.words.get(puzzle.kind().name())
}

/// "Sudoku 9 × 9". The extent of several squares tells a reader nothing, so it is left out.
pub fn kind_and_size(design: &Design, puzzle: &Puzzle) -> String {
    let (kind, size) = (kind(design, puzzle), size(design, puzzle));
    if puzzle.topology.squares().len() > 1 { kind.to_owned() } else { format!("{kind} {size}") }
}

/// The title of an entry's section, or else its kind.
pub fn name<'a>(design: &'a Design, book: &'a Book, entry: &Entry) -> &'a str {
    book.chapters[entry.chapter].title.as_deref().unwrap_or(kind(design, &entry.proved.puzzle))
}

/// "Solution to No. 18".
pub fn solution_to(design: &Design, entry: &Entry) -> String {
    design.words.fill("solution-to", &[("number", &entry.number)])
}

/// The distinct values of a run, in the order that they first come.
pub fn distinct<T: PartialEq>(values: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut seen = Vec::new();
    for value in values {
        if !seen.contains(&value) {
            seen.push(value);
        }
    }
    seen
}

pub fn kinds<'a, 'b>(design: &'a Design, entries: impl IntoIterator<Item = &'b Entry>) -> Vec<&'a str> {
    distinct(entries.into_iter().map(|entry| kind(design, &entry.proved.puzzle)))
}

/// A section's own title, or else its kinds and, if all share it, their size.
pub fn section_title<'a>(design: &Design, book: &Book, entries: impl Iterator<Item = &'a Entry> + Clone) -> String {
    let Some(Entry { chapter, proved: Proved { puzzle: first, .. }, .. }) = entries.clone().next() else {
        return String::new();
    };
    let shape = |puzzle: &Puzzle| (puzzle.kind(), puzzle.rows(), puzzle.cols());
    match &book.chapters[*chapter].title {
        Some(title) => title.clone(),
        None if entries.clone().all(|entry| shape(&entry.proved.puzzle) == shape(first)) => {
            kind_and_size(design, first)
        }
        None => kinds(design, entries).join(", "),
    }
}

pub fn count<T>(design: &Design, entries: &[T]) -> String {
    design.words.fill(if entries.len() == 1 { "one-puzzle" } else { "puzzle-count" }, &[("count", &entries.len())])
}

/// "Easy to Hard".
pub fn bands(design: &Design, entries: &[Entry]) -> String {
    let bands = || entries.iter().map(|entry| entry.proved.rating.band);
    let [first, last] =
        [bands().min(), bands().max()].map(|band| band.map_or("", |band| design.words.get(band.name())));
    if first == last {
        first.to_owned()
    } else {
        design.words.fill("band-range", &[("first", &first), ("last", &last)])
    }
}
