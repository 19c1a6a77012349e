//! Bridges: one or two straight bridges join islands, each island has its number of them, and all hang together.

mod clues;
mod draft;
pub(super) mod logic;
mod network;
mod puzzle;
mod record;
mod sketch;
mod telling;
#[cfg(test)]
mod tests;

pub use clues::STROKES;
pub use puzzle::{Bridges, MOST_BRIDGES};

use crate::puzzles::marks::{at_width, generate};
use crate::puzzles::{
    About, Band, Family, FromLists, Grid, Notation, Options, Proved, Puzzle, Request, Rng, Rules, Rung, SpecError,
    Unreadable,
};
use draft::{Built, ISLANDS};
use logic::LADDER;
use puzzle::{NAME, SIZES};

pub struct BridgesKind(About);

pub static KIND: BridgesKind = BridgesKind(About {
    aliases: &["hashi", "hashiwokakero"],
    everyday_names: &[NAME, "brucken", "ponts", "puentes"],
    notations: &[Notation::Grid, Notation::Tatham, Notation::Puzzlink],
    essential_words: &[NAME, "brief-bridges"],
    ..About::new(NAME, 7, SIZES, include_str!("words.toml"))
});

impl Family for BridgesKind {
    fn about(&self) -> &About {
        &self.0
    }

    fn ladder(&self) -> &'static [Rung] {
        LADDER.rungs
    }

    fn band_of(&self, _: Request<'_>, rung: &Rung) -> Option<Band> {
        Some(rung.band)
    }

    fn settle(&self, request: Request<'_>) -> Result<Options, SpecError> {
        Ok(request.options.clone())
    }

    fn bands(&self, _: Request<'_>) -> (Vec<Band>, &'static str) {
        (Band::ALL.to_vec(), "")
    }

    fn generate(
        &self,
        Request { rows, cols, options, .. }: Request<'_>,
        _: Band,
        band: Band,
        rng: &mut Rng,
    ) -> Option<Proved> {
        // Each island has a link to the right and one downwards, but for the last of each row and column.
        let marks = 2 * (2 * (rows * cols * ISLANDS.end() / 100) - rows - cols);
        at_width!(marks, W in [4, 8] => {
            generate(marks, band, options, rng, |rungs, rng| Built::<W>::new(rows, cols, rungs, rng))
        })
    }

    fn widest(&self, Request { rows, cols, .. }: Request<'_>) -> Puzzle {
        Bridges { islands: Grid::blank(rows, cols) }.into()
    }

    fn read(&self, json: &str) -> Result<(Puzzle, Option<Vec<u8>>), Unreadable> {
        record::read(&self.0, json).map(|(puzzle, answer)| (puzzle.into(), answer))
    }

    fn rules(&self, _: &[&Puzzle], _: Option<&Puzzle>) -> Rules {
        Rules::fixed("brief-bridges", &["rules-bridges", "rules-bridges-numbers"])
    }

    fn with_lists(&self) -> Option<&dyn FromLists> {
        None
    }
}
