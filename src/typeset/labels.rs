//! What puzzles and sections are called, and the captions that say it.

use crate::batch::{Book, Entry};
use crate::design::Design;
use crate::frame::{Frame, Ink, Path, Pen, Style, Weight};
use crate::generator::Proved;
use crate::grade::Band;
use crate::puzzle::Puzzle;

pub fn size(design: &Design, puzzle: &Puzzle) -> String {
    design.words.fill("size", &[("rows", &puzzle.rows()), ("cols", &puzzle.cols())])
}

pub fn kind<'a>(design: &'a Design, puzzle: &Puzzle) -> &'a str {
    design.words.get(puzzle.kind().name())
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
            format!("{} {}", kind(design, first), size(design, first))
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

/// Five dots, of which more are filled for a harder band.
pub fn marks(design: &Design, band: Band, size: f32) -> Frame {
    let line = design.template.lines.thin.0;
    let (radius, pitch) = ((0.27 * size).max(line), (0.72 * size).max(2.5 * line));
    let mut frame = Frame::new(4.0 * pitch + 2.0 * radius, 2.0 * radius);
    let (mut filled, mut open) = (Path::default(), Path::default());
    for (dot, level) in Band::ALL.into_iter().enumerate() {
        let centre = [radius + dot as f32 * pitch, radius];
        if level <= band {
            filled.circle(centre, radius);
        } else {
            open.circle(centre, radius - line / 2.0);
        }
    }
    frame.fill(filled, Ink::BLACK);
    frame.stroke(open, Pen::new(line, Ink::BLACK));
    frame
}

/// The line above a puzzle: its number, what it is, and how hard.
pub struct Caption<'a>(pub &'a Design);

impl Caption<'_> {
    fn number(&self) -> Style {
        Style::new(Weight::Bold, self.0.body().size * 1.2)
    }

    fn note(&self) -> Style {
        self.0.body().sized((self.0.body().size + self.0.small().size) / 2.0)
    }

    pub fn height(&self) -> f32 {
        self.number().size.max(self.note().size) * 1.3
    }

    /// What a caption needs for the number and the band alone.
    pub fn least_width(&self, number: &str, band: Band) -> f32 {
        let (fonts, name) = (&self.0.fonts, self.0.words.get(band.name()));
        fonts.set(number, self.number()).width() + self.note().size + fonts.set(name, self.note()).width()
    }

    /// The first of `details` that has room is printed. The marks give way before the last of them does.
    pub fn draw(&self, number: &str, details: &[String], band: Band, width: f32) -> Frame {
        let (design, note) = (self.0, self.note());
        let mut frame = Frame::new(width, self.height());
        let (baseline, gap) = (0.7 * self.height(), 0.6 * note.size);
        let (marks, free) = (marks(design, band, note.size), width - self.least_width(number, band));
        let mut details = details.iter().map(|detail| design.fonts.set(detail, note));
        let shortest = details.clone().next_back().map_or(0.0, |detail| detail.width() + gap);
        let needed = marks.width + gap + if shortest <= free { shortest } else { 0.0 };
        let mut right = width;
        if needed <= free {
            right -= marks.width + gap;
            let top = baseline - 0.32 * note.size - marks.height / 2.0;
            frame.place(marks, right + gap, top);
        }
        let number = design.fonts.set(number, self.number());
        let left = number.width() + gap;
        frame.write(number.starting(0.0, baseline));
        if let Some(detail) = details.find(|detail| detail.width() + gap <= free - (width - right)) {
            frame.write(detail.starting(left, baseline));
        }
        frame.write(design.fonts.set(design.words.get(band.name()), note).ending(right, baseline));
        frame
    }
}
