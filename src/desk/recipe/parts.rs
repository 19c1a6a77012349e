//! Which parts a book has, as `parts` lists them or as the template does.

use std::sync::Arc;

use super::section::{Chapter, Section};
use crate::common::settings::{Placed, Text};
use crate::common::{Problem, Result, Word, choose, fold, in_words, suggest};
use crate::print::design::{Design, PageLoader};
use crate::print::document::Block;
use crate::print::frame::Picture;
use crate::puzzles::{Kind, Options, Puzzle, Rung, Spec};

const MAX_PARTS: usize = 2500;

/// A recipe's `parts`.
pub type PartList = Placed<Vec<Text>>;
/// For each part, the sections that it prints.
pub type Groups = Vec<Vec<usize>>;

/// One item of the running order.
#[derive(Debug, Clone)]
pub enum RecipePart {
    Standard(Standard),
    /// These sections, by their places in the recipe.
    Puzzles(Vec<usize>),
    Lesson(Box<Subject>),
    /// A file's name as it is listed, and its pages.
    Text(String, Vec<Block>),
    Plate(Arc<Picture>),
}

impl RecipePart {
    /// Whether each of a class's copies has its own.
    pub fn is_personal(&self) -> bool {
        matches!(self, Self::Puzzles(_) | Self::Standard(Standard::Tracker))
    }
}

/// The parts that take nothing but their name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standard {
    Title,
    Copyright,
    Contents,
    Introduction,
    Rules,
    Tables,
    Tracker,
    Hints,
    Solutions,
    Notes,
    Blank,
}

impl Standard {
    pub fn is_in(self, parts: &[RecipePart]) -> bool {
        parts.iter().any(|part| matches!(part, RecipePart::Standard(own) if *own == self))
    }
}

/// What a lesson teaches, and what sort of grid its example has.
#[derive(Debug, Clone)]
pub struct Subject {
    pub technique: &'static Rung,
    pub kind: Kind,
    pub side: usize,
    pub options: Options,
}

/// An item as it is written, before any file is read.
#[derive(Clone, Copy, PartialEq)]
enum Named {
    Standard(Standard),
    /// Every section that is not named singly.
    Puzzles,
    Section(usize),
    Lesson(&'static Rung),
    Text,
    Plate,
}

const NAMES: [(&str, Named); 12] = [
    ("title", Named::Standard(Standard::Title)),
    ("copyright", Named::Standard(Standard::Copyright)),
    ("contents", Named::Standard(Standard::Contents)),
    ("introduction", Named::Standard(Standard::Introduction)),
    ("rules", Named::Standard(Standard::Rules)),
    ("tables", Named::Standard(Standard::Tables)),
    ("puzzles", Named::Puzzles),
    ("tracker", Named::Standard(Standard::Tracker)),
    ("hints", Named::Standard(Standard::Hints)),
    ("solutions", Named::Standard(Standard::Solutions)),
    ("notes", Named::Standard(Standard::Notes)),
    ("blank", Named::Standard(Standard::Blank)),
];

impl Named {
    fn read(text: &str, sections: &[Section]) -> std::result::Result<Self, Problem> {
        let lower = text.trim().to_lowercase();
        let prefixed = lower.split_once(':').map(|(prefix, rest)| (fold(prefix), rest.trim()));
        match (prefixed, lower.rsplit_once('.').map(|(_, extension)| extension)) {
            (Some((prefix, technique)), _) if prefix == "lesson" => Word::read(technique).map(Self::Lesson),
            (Some((prefix, id)), _) if prefix == "section" => {
                let found = sections.iter().position(|section| section.id().to_lowercase() == id);
                let ids = Vec::from_iter(sections.iter().map(Section::id));
                found
                    .map(Self::Section)
                    .ok_or_else(|| Problem::new(format!("no section has the id `{id}`")).hint(suggest(id, &ids)))
            }
            (_, Some("md" | "markdown")) => Ok(Self::Text),
            (_, Some("png" | "jpg" | "jpeg")) => Ok(Self::Plate),
            (_, Some(format @ ("docx" | "odt" | "rtf"))) => Err(Problem::new("a page must be Markdown")
                .hint(format!("convert it with `pandoc page.{format} --extract-media=. -o page.md`"))),
            _ => choose("part", text, &NAMES).map_err(|unknown| {
                unknown.hint("a part may also be `section:<id>`, `lesson:<technique>`, or a .md, .png or .jpg file")
            }),
        }
    }

    /// Whether a book can have it only once, because page references lead to it or from it.
    fn is_unique(self) -> bool {
        use Standard::{Contents, Hints, Solutions};
        matches!(self, Self::Puzzles | Self::Section(_) | Self::Standard(Contents | Hints | Solutions))
    }
}

/// The order of a recipe without `parts`.
pub fn usual(design: &Design, sections: usize) -> Vec<RecipePart> {
    let layout = &design.template.layout;
    let has_title = layout.title_page && design.has_title_page();
    let has_copyright = (has_title && layout.openers) || !design.copyright.is_empty() || !design.isbn.is_empty();
    let choices = [
        (RecipePart::Standard(Standard::Title), has_title),
        (RecipePart::Standard(Standard::Copyright), has_copyright),
        (RecipePart::Standard(Standard::Contents), layout.contents),
        (RecipePart::Standard(Standard::Introduction), !design.introduction.is_empty()),
        (RecipePart::Standard(Standard::Rules), layout.rules),
        (RecipePart::Puzzles((0..sections).collect()), true),
        (RecipePart::Standard(Standard::Hints), design.hints.unwrap_or(layout.hints)),
        (RecipePart::Standard(Standard::Solutions), true),
    ];
    choices.into_iter().filter_map(|(part, is_printed)| is_printed.then_some(part)).collect()
}

/// Reads the items, each with the sections that it prints, and checks that every section has exactly one place.
fn named(list: &PartList, sections: &[Section]) -> Result<(Vec<Named>, Groups)> {
    if let Some(extra) = list.value.get(MAX_PARTS) {
        return Err(extra.place.error(format!("a book has at most {MAX_PARTS} parts")));
    }
    let mut all = Vec::new();
    for item in &list.value {
        let name = Named::read(&item.value, sections).map_err(|problem| item.place.error(problem))?;
        if name.is_unique() && all.contains(&name) {
            return Err(item.place.error("this part is listed twice").hint("keep one of them"));
        }
        all.push(name);
    }
    let rest = Vec::from_iter((0..sections.len()).filter(|&at| !all.contains(&Named::Section(at))));
    if let Some(Chapter { label, id, .. }) = rest.first().map(|&at| &sections[at].chapter)
        && !all.contains(&Named::Puzzles)
    {
        let hint = format!("list \"section:{id}\", or \"puzzles\" for every section that is not named");
        return Err(list.place.error(format!("`parts` has no place for {label}")).hint(hint));
    }
    let groups = Vec::from_iter(all.iter().map(|name| match *name {
        Named::Puzzles => rest.clone(),
        Named::Section(at) => vec![at],
        _ => Vec::new(),
    }));
    Ok((all, groups))
}

/// The sections of each part that has puzzles, in order. The puzzles are numbered by this.
pub fn groups(list: Option<&PartList>, sections: &[Section]) -> Result<Groups> {
    let Some(list) = list else { return Ok(vec![(0..sections.len()).collect()]) };
    Ok(named(list, sections)?.1.into_iter().filter(|group| !group.is_empty()).collect())
}

/// Reads the files that the list names.
pub fn read(list: &PartList, sections: &[Section], pages: &mut PageLoader<'_>) -> Result<Vec<RecipePart>> {
    let (all, groups) = named(list, sections)?;
    let texts = list.value.iter().zip(&all).filter(|(_, name)| **name == Named::Text);
    let mut files = texts.map(|(item, _)| pages.open_named(item)).collect::<Result<Vec<_>>>()?.into_iter();
    let part = |((at, item), &name): ((usize, &Text), &Named)| {
        Ok(match name {
            Named::Standard(part) => RecipePart::Standard(part),
            Named::Puzzles | Named::Section(_) => RecipePart::Puzzles(groups[at].clone()),
            Named::Text => {
                RecipePart::Text(item.value.clone(), pages.read(&files.next().expect("each text was opened"))?)
            }
            Named::Plate => RecipePart::Plate(pages.plate(item)?),
            Named::Lesson(technique) => {
                // A lesson suits the puzzles that follow it, or else those just before it.
                let mut nearest = groups[at..].iter().chain(groups[..at].iter().rev());
                let subject = nearest.find_map(|group| subject(technique, group.iter().map(|&at| &sections[at])));
                RecipePart::Lesson(subject.map(Box::new).ok_or_else(|| {
                    let error = item.place.error(format!("no puzzle of this book can need {technique}"));
                    error.hint(format!("it is a technique of {}", in_words(Kind::all_needing(technique.name), "and")))
                })?)
            }
        })
    };
    list.value.iter().enumerate().zip(&all).map(part).collect()
}

/// The grid on which to teach a technique: one that is ordered with `needs` for it, or else the first whose kind can
/// need it.
fn subject<'a>(technique: &'static Rung, sections: impl Iterator<Item = &'a Section> + Clone) -> Option<Subject> {
    let on = |section: &Section, mut puzzle: Puzzle, operations| {
        puzzle.print_with(section.symbols);
        let (kind, options) = (puzzle.kind(), Options { operations, ..puzzle.rules().lesson_options });
        let (technique, largest) = (kind.rung(technique.name)?, kind.about().sizes.made.all().pop()?);
        Spec::new(kind, largest, largest, options.clone()).ok()?.band_of(technique)?;
        Some(Subject { technique, kind, side: puzzle.rows().min(puzzle.cols()), options })
    };
    let orders = |section: &'a Section| section.content.orders().into_iter().map(move |order| (section, &order.spec));
    let made = |(section, spec): (&Section, &Spec)| on(section, spec.widest(), spec.options.operations);
    let read = |section: &'a Section| section.content.included().map(move |puzzle| on(section, puzzle.clone(), None));
    let is_asked = |(_, spec): &(_, &Spec)| spec.options.needs.is_some_and(|needs| needs.name == technique.name);
    let others = sections.clone().flat_map(|section| orders(section).map(made).chain(read(section)));
    sections.flat_map(orders).filter(is_asked).map(made).chain(others).flatten().next()
}
