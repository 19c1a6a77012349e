//! From a book's puzzles and its running order to a document, in the book's language.

mod captions;
pub mod codes;
mod composer;
pub mod cover;
mod front;
mod hints;
mod index;
pub mod labels;
mod lessons;
mod ornaments;
mod own;
mod panel;
mod puzzles;
mod rows;
mod rules;
mod standard;
mod tables;
mod tracker;

use std::collections::HashMap;

pub use lessons::{Legibility, lesson_specs};
pub use panel::{DayPanel, PanelItem};
pub use rules::{all_briefs, brief};

use crate::common::Result;
use crate::desk::batch::{Book, Entry};
use crate::desk::recipe::{Plan, RecipePart, Standard};
use crate::print::design::Design;
use crate::print::document::{Block, Document, Figure, Part, Start};
use composer::Composer;

pub fn document(plan: &Plan, book: &Book, is_legible: Legibility<'_>) -> Result<Document> {
    let mut composer = Composer::new(plan, book);
    let (parts, mut lessons) = (&plan.parts, HashMap::new());
    let places = Vec::from_iter((0..parts.len()).filter(|&at| parts[at].is_personal()));
    // Each of a class's copies repeats every part from the first that is personal to the last.
    let (first, last) = (places[0], places[places.len() - 1]);
    let copies = puzzles::by_copy_and_part(plan, book);
    let repeated = (0..copies.len()).flat_map(|copy| (first..=last).map(move |at| (at, Some(copy))));
    let once = |at| (at, None);
    for (at, copy) in (0..first).map(once).chain(repeated).chain((last + 1..parts.len()).map(once)) {
        let (entries, start) = (copy.and_then(|copy| copies[copy].get(&at)), composer.document.parts.len());
        match &parts[at] {
            RecipePart::Standard(part) => composer.standard(*part),
            RecipePart::Puzzles(chapters) => {
                let follows_lesson = at > 0 && matches!(parts[at - 1], RecipePart::Lesson(_));
                composer.puzzles(chapters, entries.map_or(&[], Vec::as_slice), follows_lesson);
            }
            RecipePart::Lesson(subject) if !lessons.contains_key(&at) => {
                let lesson = lessons::lesson(&plan.design, book, subject, is_legible)?;
                lessons.insert(at, lesson.clone());
                composer.add_with_signpost(lesson);
            }
            RecipePart::Lesson(_) => composer.document.parts.push(lessons[&at].clone()),
            RecipePart::Text(_, blocks) => composer.own_pages(blocks),
            RecipePart::Plate(picture) => {
                let blocks = vec![Block::Fill(1.0), Block::Figure(Figure::Plate(picture.clone())), Block::Fill(1.0)];
                composer.document.parts.push(Part::bare(blocks));
            }
        }
        let copy = copy.filter(|_| plan.copies.is_some()).map(|copy| copy + 1);
        composer.document.parts[start..].iter_mut().for_each(|part| part.copy = copy);
    }
    if !Standard::Solutions.is_in(parts) {
        composer.document.parts.push(Part { is_apart: true, start: Start::Page, ..composer.key() });
    }
    Ok(composer.document)
}

/// Each of the user's texts, and each series of blank pages, as a document of its own with a name for messages. None
/// of them needs a puzzle.
pub fn own_texts<'a>(plan: &'a Plan, book: &'a Book) -> impl Iterator<Item = (String, Document)> {
    let alone = move |add: &dyn Fn(&mut Composer<'_>)| {
        let mut composer = Composer::new(plan, book);
        add(&mut composer);
        composer.document
    };
    let parts = plan.parts.iter().filter_map(move |part| match *part {
        RecipePart::Text(ref name, ref blocks) => Some((name.clone(), alone(&|it| it.own_pages(blocks)))),
        RecipePart::Standard(part @ (Standard::Title | Standard::Copyright | Standard::Introduction)) => {
            Some(("the front matter".into(), alone(&|it| it.standard(part))))
        }
        _ => None,
    });
    let is_blank = |part: &RecipePart| matches!(part, RecipePart::Standard(Standard::Blank));
    let blanks = plan.parts.chunk_by(move |a, b| is_blank(a) && is_blank(b)).filter(|pages| pages.len() > 1);
    let blanks = blanks
        .map(move |pages| ("`parts`".into(), alone(&|it| pages.iter().for_each(|_| it.standard(Standard::Blank)))));
    let sections = plan.sections.iter().map(|section| &section.chapter).filter(|chapter| !chapter.text.is_empty());
    parts
        .chain(blanks)
        .chain(sections.map(move |it| (format!("the text of {}", it.label), alone(&|own| own.own_pages(&it.text)))))
}

/// The legend and the numbered paragraphs that explain a puzzle's solve. They are not in the document, since a large
/// book's would fill memory.
pub fn solving_path(design: &Design, entry: &Entry) -> Vec<String> {
    let Some(teacher) = entry.proved.puzzle.teacher() else { return Vec::new() };
    let legend = design.words.sentences(&teacher.legend(true));
    [legend].into_iter().chain(design.words.numbered(&teacher.story())).collect()
}
