//! The ornament of a title page or an opening page: the user's picture, or small grids of the kinds that follow.

use super::composer::Composer;
use super::rules;
use crate::common::distinct;
use crate::common::sketch::Sketch;
use crate::desk::batch::Entry;
use crate::print::design::Ornament;
use crate::print::document::{Block, Figure};
use crate::puzzles::{Kind, Puzzle};

const MOST_EMBLEMS: usize = 3;
/// A kind whose example has a longer side is shown only if there is no other.
const SMALL_SIDE: usize = 7;

impl Composer<'_> {
    /// Where there are many kinds, each ornament of a book shows others.
    pub(super) fn ornament(&mut self, entries: &[&Entry]) -> Option<Block> {
        match &self.design.art.ornament {
            Ornament::None => return None,
            Ornament::Own(picture) => return Some(Block::Figure(Figure::Ornament(picture.clone()))),
            Ornament::BuiltIn => {}
        }
        let puzzles = || entries.iter().map(|entry| &entry.proved.puzzle);
        let all = distinct(puzzles().map(Puzzle::kind));
        let small = Vec::from_iter(all.iter().copied().filter(|kind| kind.about().sizes.example <= SMALL_SIDE));
        let mut kinds = if small.is_empty() { all } else { small };
        let is_shown = |kind: &Kind| self.emblems.keys().any(|(shown, _)| shown == kind);
        let count = kinds.len().min(MOST_EMBLEMS);
        kinds.sort_by_key(is_shown);
        // Kinds that stand far apart in a book are the least alike.
        let fresh = kinds.iter().filter(|kind| !is_shown(kind)).count().max(count);
        let chosen = (0..count).map(|at| kinds[at * (fresh - 1) / (count - 1).max(1)]);
        let sketches = chosen.filter_map(|kind| self.emblem(&Vec::from_iter(puzzles().filter(|it| it.kind() == kind))));
        Some(Block::Figure(Figure::Emblems(sketches.collect())))
    }

    /// A solved puzzle like these. It is never one of the book's, which it would give away.
    fn emblem(&mut self, own: &[&Puzzle]) -> Option<Sketch> {
        let (design, book, kind) = (self.design, self.book, own[0].kind());
        let symbols = kind.family().rules(own, None).example_options.symbols;
        let make = || {
            let mut proved = rules::example(design, own, None, book, "emblem")?;
            proved.puzzle.print_with(symbols);
            (!book.has(proved.fingerprint)).then(|| proved.puzzle.sketch(Some(&proved.solution)))
        };
        self.emblems.entry((kind, symbols)).or_insert_with(make).clone()
    }
}
