//! A lesson: a technique in words, and a worked example from a puzzle that is made for it.

use crate::common::message::Message;
use crate::common::sketch::{Layer, Mark, Sketch};
use crate::common::{Error, Result};
use crate::desk::batch::{Book, search_in_order};
use crate::desk::recipe::Subject;
use crate::print::design::Design;
use crate::print::document::{Block, Figure, Level, Part, Start, Tone};
use crate::puzzles::{Need, Options, Proved, Rng, Spec, Worked};

/// Says whether a grid like this one can be printed with pencil marks.
pub type Legibility<'a> = &'a dyn Fn(&Sketch) -> bool;

/// How many puzzles of a size are tried before the best example so far is accepted. The less the example needs its
/// step, the longer the search goes on. More would find plainer examples of rare techniques, and slow every build that
/// teaches one.
const PATIENCE: [(Need, usize); 3] = [(Need::Crux, 8), (Need::Stuck, 32), (Need::Optional, 96)];
/// The same for a size of which no puzzle has an example at all.
const MOST_PUZZLES: usize = 400;
/// A larger grid makes a technique no clearer, and its pencil marks smaller.
const LARGEST_SIDE: usize = 9;

/// The grids on which a lesson can be given, from the nearest to the book's own size. There is at least one.
pub fn lesson_specs(subject: &Subject, is_legible: Legibility<'_>) -> Result<Vec<Spec>> {
    let Subject { technique, kind, side, ref options } = *subject;
    let needs = kind.about().rare_rungs.contains(&technique.name).then_some(technique);
    let options = Options { needs, ..options.clone() };
    let mut sides = kind.about().sizes.made.all();
    let largest = sides[0].max(LARGEST_SIDE);
    sides.retain(|&other| other <= largest);
    sides.sort_by_key(|&other| (other.abs_diff(side), usize::MAX - other));
    let specs = sides.into_iter().filter_map(|side| Spec::new(kind, side, side, options.clone()).ok());
    let specs =
        Vec::from_iter(specs.filter(|spec| spec.band_of(technique).is_some() && is_legible(&blank_picture(spec))));
    if specs.is_empty() {
        let message = format!(
            "lesson:{technique}: no {kind} that can need it fits the page with pencil marks of `printer.min_type`"
        );
        return Err(Error::refused(message).hint("use a larger page, or leave the lesson out"));
    }
    Ok(specs)
}

/// A sketch that takes as much room as a lesson on such a grid.
fn blank_picture(spec: &Spec) -> Sketch {
    let mut sketch = spec.widest().sketch(None);
    if let Some(side) = spec.kind.about().part_side {
        (sketch.rows, sketch.cols) = (side, side);
        sketch.add(Layer::Ground, Mark::Border);
    }
    sketch
}

/// The example, and the puzzle that it comes from. That is never one of the book's own, since it would give digits
/// away.
fn example(book: &Book, subject: &Subject, is_legible: Legibility<'_>) -> Result<(Worked, Proved)> {
    let Subject { technique, kind, .. } = *subject;
    let mut best: Option<(Worked, Proved)> = None;
    for spec in lesson_specs(subject, is_legible)? {
        let order = spec.order(spec.band_of(technique).unwrap_or(technique.band))?;
        let find = |number: usize| {
            let mut proved = order.generate(&mut Rng::derive(&["lesson", &order.key(), &number.to_string()]))?;
            proved.puzzle.print_with(spec.options.symbols);
            if book.has(proved.fingerprint) {
                return None;
            }
            let worked = proved.puzzle.teacher()?.worked(technique)?;
            Some((worked, proved))
        };
        search_in_order(MOST_PUZZLES, find, |number, found| {
            best = best.take().into_iter().chain(found).min_by_key(|(worked, _)| worked.rank());
            let need = best.as_ref().map(|(worked, _)| worked.need);
            PATIENCE.iter().any(|&(enough, puzzles)| need == Some(enough) && number + 1 >= puzzles)
        });
        // For a single, an example is good enough even if an easier step would help there too.
        if best.as_ref().is_some_and(|(worked, _)| worked.need < Need::Optional || worked.writes) {
            break;
        }
    }
    best.ok_or_else(|| {
        Error::refused(format!("lesson:{technique}: no example of it was found in a {kind}"))
            .hint("teach it with another kind")
    })
}

pub fn lesson(design: &Design, book: &Book, subject: &Subject, is_legible: Legibility<'_>) -> Result<Part> {
    let (words, rung) = (&design.words, subject.technique);
    let (Worked { picture, caption, .. }, _) = example(book, subject, is_legible)?;
    let text = vec![
        Block::heading(Level::Minor, words.get("lesson-example")),
        Block::paragraph(words.sentences(&caption.sentences), Tone::Body),
        Block::paragraph(words.sentences(&caption.legend), Tone::Small),
    ];
    let title = words.say(&Message::new("lesson").with("name", rung.title()));
    let explanation = Block::paragraph(words.get(&format!("lesson-{rung}")), Tone::Body);
    Ok(Part::titled(&title, Start::Shared, [explanation, Block::Beside(Figure::Diagram(Box::new(picture)), text)]))
}

#[cfg(test)]
mod tests;
