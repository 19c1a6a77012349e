//! A lesson: a technique in words, and a worked example from a puzzle that is made for it.

use std::fmt::Display;

use super::labels;
use crate::common::diagnostic::in_words;
use crate::common::error::{Error, Result};
use crate::desk::batch::{Book, in_order};
use crate::desk::recipe::Subject;
use crate::print::design::{Design, Words};
use crate::print::document::{Block, Level, Part, Start, Tone};
use crate::puzzles::digits::engine::bits::{Digits, digit, values};
use crate::puzzles::digits::generator::{Options, Proved};
use crate::puzzles::digits::grade::{self, Blank, Diagram, Fate, Need, Spot, Worked};
use crate::puzzles::digits::puzzle::{Cell, Puzzle};
use crate::puzzles::kinds::Spec;
use crate::puzzles::rng::Rng;

/// Says whether a grid like this one can be printed with pencil marks.
pub type Legibility<'a> = &'a dyn Fn(&Puzzle) -> bool;

/// How many puzzles of a size are looked through before an example is good enough, by how much its step is needed.
/// More would find plainer examples of rare techniques, and slow every build that teaches one.
const PATIENCE: [(Need, usize); 3] = [(Need::Crux, 8), (Need::Stuck, 32), (Need::Optional, 96)];
/// The same for a size of which no puzzle has an example at all.
const MOST_PUZZLES: usize = 400;
/// A larger grid makes a technique no clearer, and its pencil marks smaller.
const LARGEST_SIDE: usize = 9;

/// The grids on which a lesson can be given, from the nearest to the book's own size. There is at least one.
pub fn lesson_specs(subject: &Subject, is_legible: Legibility<'_>) -> Result<Vec<Spec>> {
    let Subject { technique, kind, side, operations } = *subject;
    let mut sides = kind.definition().sizes.made.all();
    let largest = sides[0].max(LARGEST_SIDE);
    sides.retain(|&other| other <= largest);
    sides.sort_by_key(|&other| (other.abs_diff(side), usize::MAX - other));
    let specs = sides
        .into_iter()
        .filter_map(|side| Spec::new(kind, side, side, Options { operations, ..Options::default() }).ok());
    let specs = Vec::from_iter(
        specs.filter(|spec| spec.top_digit() >= technique.smallest_house() && is_legible(&spec.stand_in())),
    );
    if specs.is_empty() {
        let message = format!(
            "lesson:{technique}: no {kind} that can need it fits the page with pencil marks of `printer.min_type`"
        );
        return Err(Error::refused(message).hint("use a larger page, or leave the lesson out"));
    }
    Ok(specs)
}

/// The example, and the puzzle that it comes from. That is none of the book's, whose solution it would give away.
fn example(book: &Book, subject: &Subject, is_legible: Legibility<'_>) -> Result<(Worked, Proved)> {
    let Subject { technique, kind, .. } = *subject;
    let mut best: Option<(Worked, Proved)> = None;
    for spec in lesson_specs(subject, is_legible)? {
        let order = spec.order(technique.band(&spec.stand_in().topology))?;
        let find = |number: usize| {
            let proved = order.generate(&mut Rng::derive(&["lesson", &order.key(), &number.to_string()]))?;
            let is_new = book.entries.iter().all(|entry| entry.proved.fingerprint != proved.fingerprint);
            Some((grade::worked(&proved.puzzle, &proved.solution, technique).filter(|_| is_new)?, proved))
        };
        // An error here only ends the search.
        let _ = in_order(MOST_PUZZLES, find, |number, found| {
            best = best.take().into_iter().chain(found).min_by_key(|(worked, _)| worked.rank());
            let need = best.as_ref().map(|(worked, _)| worked.need);
            if PATIENCE.iter().any(|&(enough, puzzles)| need == Some(enough) && number + 1 >= puzzles) {
                Err(())
            } else {
                Ok(())
            }
        });
        // For a single, an example is good enough even if an easier step would help there too.
        if best.as_ref().is_some_and(|(worked, _)| worked.need < Need::Optional || technique.places_digits()) {
            break;
        }
    }
    best.ok_or_else(|| {
        Error::refused(format!("lesson:{technique}: no example of it was found in a {kind}"))
            .hint("teach it with another kind")
    })
}

pub fn lesson(design: &Design, book: &Book, subject: &Subject, is_legible: Legibility<'_>) -> Result<Part> {
    let (words, (worked, _), name) = (&design.words, example(book, subject, is_legible)?, subject.technique.name());
    let (explanation, has_houses) = (format!("lesson-{name}"), !worked.diagram.puzzle.topology.houses().is_empty());
    let legend = [("lesson-marks", true), ("lesson-houses", has_houses), ("lesson-one-grid", worked.square.is_some())];
    let legend = Vec::from_iter(legend.into_iter().filter(|&(_, is_needed)| is_needed).map(|(key, _)| words.get(key)));
    let text = vec![
        Block::heading(Level::Minor, words.get("lesson-example")),
        Block::paragraph(reasoning(words, &worked), Tone::Body),
        Block::paragraph(outcome(words, &worked.diagram), Tone::Body),
        Block::paragraph(legend.join(" "), Tone::Small),
    ];
    let title = words.fill("lesson", &[("name", &words.get(&format!("name-{name}")))]);
    let example = Block::Beside(labels::diagram(worked.diagram), text);
    Ok(Part::titled(&title, Start::Shared, [Block::paragraph(words.get(&explanation), Tone::Body), example]))
}

fn cell_name(words: &Words, Cell { row, col }: Cell) -> String {
    words.fill("cell-name", &[("row", &(row + 1)), ("column", &(col + 1))])
}

fn cell_names(words: &Words, cells: &[Cell]) -> String {
    in_words(cells.iter().map(|&cell| cell_name(words, cell)), words.get("and"))
}

fn reasoning(words: &Words, worked: &Worked) -> String {
    let places = |places: &[Spot]| {
        in_words(
            places.iter().map(|place| super::places::place(words, "place", &place.phrase(&worked.diagram.puzzle))),
            words.get("and"),
        )
    };
    let spell = |blank: &Blank| match blank {
        Blank::Cells(cells) => cell_names(words, cells),
        Blank::Digits(digits) => in_words(values(*digits), words.get("and")),
        Blank::Number(number) => number.to_string(),
        Blank::Choices(choices) => {
            in_words(choices.iter().map(|choice| choice.replace(' ', "\u{a0}")), words.get("or"))
        }
        Blank::Places(spots) => places(spots),
        Blank::Formula(terms) => terms.iter().map(|(cell, after)| cell_name(words, *cell) + after).collect(),
    };
    let blanks = Vec::from_iter(worked.blanks.iter().map(|(name, blank)| (*name, spell(blank))));
    let reason =
        words.fill(worked.reason, &Vec::from_iter(blanks.iter().map(|(name, text)| (*name, text as &dyn Display))));
    match &worked.places[..] {
        [] => reason,
        look => format!("{} {reason}", words.fill("lesson-look", &[("places", &places(look))])),
    }
}

/// Says in words just what the diagram shows.
fn outcome(words: &Words, diagram: &Diagram) -> String {
    let chosen = diagram.marks.iter().find(|mark| mark.fate == Fate::Chosen);
    let mut losses: Vec<(Digits, Vec<Cell>)> = Vec::new();
    for marks in
        diagram.marks.chunk_by(|a, b| a.cell == b.cell).filter(|marks| chosen.is_none_or(|it| it.cell != marks[0].cell))
    {
        let struck = marks.iter().filter(|mark| mark.fate == Fate::Struck).fold(0, |all, mark| all | digit(mark.digit));
        match losses.iter_mut().find(|(digits, _)| *digits == struck) {
            Some((_, cells)) => cells.push(marks[0].cell),
            None if struck != 0 => losses.push((struck, vec![marks[0].cell])),
            None => {}
        }
    }
    let loss = |(digits, cells): &(Digits, Vec<Cell>)| {
        words.fill(
            "lesson-from",
            &[("digits", &in_words(values(*digits), words.get("and"))), ("cells", &cell_names(words, cells))],
        )
    };
    let marks = Vec::from_iter(losses.iter().map(loss)).join(words.get("semicolon"));
    let written = chosen
        .map(|mark| words.fill("lesson-write", &[("digit", &mark.digit), ("cell", &cell_name(words, mark.cell))]));
    let key = if written.is_some() { "lesson-then-strike" } else { "lesson-strike" };
    let struck = (!losses.is_empty()).then(|| words.fill(key, &[("marks", &marks)]));
    Vec::from_iter(written.into_iter().chain(struck)).join(" ")
}

#[cfg(test)]
mod tests;
