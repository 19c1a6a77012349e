//! Train Tracks: one track joins A to B, and the numbers count its cells in each row and column.

mod clues;
mod draft;
pub(super) mod logic;
mod puzzle;
mod record;
mod sketch;
mod telling;
#[cfg(test)]
mod tests;

pub use puzzle::{SOUTH, Tracks, WEST, piece_named};

use crate::puzzles::grid::Cell;
use crate::puzzles::marks::lines::Lattice;
use crate::puzzles::marks::{at_width, generate};
use crate::puzzles::{
    About, Band, Family, FromLists, Grid, Notation, Options, Proved, Puzzle, Request, Rng, Rules, Rung, SpecError,
    Unreadable,
};
use draft::Laid;
use logic::{LADDER, span};
use puzzle::{NAME, SIZES};

pub struct TracksKind(About);

pub static KIND: TracksKind = TracksKind(About {
    aliases: &["train-tracks"],
    other_names: &["railroad-tracks", "gleisbau", "voie-ferree", "vias-de-tren"],
    everyday_names: &[NAME],
    notations: &[Notation::Grid, Notation::Tatham],
    essential_words: &[NAME, "brief-tracks"],
    ..About::new(NAME, 7, SIZES, include_str!("words.toml"))
});

impl Family for TracksKind {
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

    fn generate(&self, request: Request<'_>, _: Band, band: Band, rng: &mut Rng) -> Option<Proved> {
        let marks = span(request.rows, request.cols);
        at_width!(marks, W in [4, 8] => {
            let lattice = Lattice::<W>::new(request.rows, request.cols, true);
            generate(marks, band, request.options, rng, |rungs, rng| Laid::new(&lattice, band, rungs, rng))
        })
    }

    fn widest(&self, Request { rows, cols, .. }: Request<'_>) -> Puzzle {
        let ends = [(Cell::new(0, 0), WEST), (Cell::new(rows - 1, 0), SOUTH)];
        Tracks { counts: [vec![cols as u8; rows], vec![rows as u8; cols]], pieces: Grid::blank(rows, cols), ends }
            .into()
    }

    fn read(&self, json: &str) -> Result<(Puzzle, Option<Vec<u8>>), Unreadable> {
        record::read(&self.0, json).map(|(puzzle, answer)| (puzzle.into(), answer))
    }

    fn rules(&self, _: &[&Puzzle], _: Option<&Puzzle>) -> Rules {
        Rules::fixed("brief-tracks", &["rules-tracks", "rules-tracks-counts"])
    }

    fn with_lists(&self) -> Option<&dyn FromLists> {
        None
    }
}
