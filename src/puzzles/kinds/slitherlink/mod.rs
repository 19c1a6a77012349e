//! Slitherlink: one loop runs along the grid's lines, and each number counts the sides of its cell that the loop uses.

mod clues;
mod diagonals;
mod draft;
pub(super) mod logic;
mod puzzle;
mod record;
mod sketch;
mod telling;
#[cfg(test)]
mod tests;

pub use puzzle::Slitherlink;

use crate::puzzles::marks::{at_width, generate};
use crate::puzzles::{
    About, Band, Family, FromLists, Notation, Options, Proved, Puzzle, Request, Rng, Rules, Rung, SpecError, Unreadable,
};
use draft::Numbered;
use logic::{Dots, LADDER, span};
use puzzle::{NAME, SIZES};

pub struct SlitherlinkKind(About);

pub static KIND: SlitherlinkKind = SlitherlinkKind(About {
    aliases: &["loop-the-loop"],
    other_names: &["slither-link", "suriza", "takegaki", "rundweg"],
    everyday_names: &["loopy", "fences"],
    options: &["symmetry"],
    notations: &[Notation::Grid, Notation::Tatham, Notation::Puzzlink],
    essential_words: &[NAME, "brief-slitherlink"],
    rare_rungs: &["long-chain"],
    ..About::new(NAME, 7, SIZES, include_str!("words.toml"))
});

impl Family for SlitherlinkKind {
    fn about(&self) -> &About {
        &self.0
    }

    fn ladder(&self) -> &'static [Rung] {
        LADDER.rungs
    }

    fn band_of(&self, _: Request<'_>, rung: &Rung) -> Option<Band> {
        Some(rung.band)
    }

    fn settle(&self, Request { options, .. }: Request<'_>) -> Result<Options, SpecError> {
        Ok(Options { symmetry: options.symmetry.filter(|is_symmetric| !is_symmetric), ..options.clone() })
    }

    fn bands(&self, _: Request<'_>) -> (Vec<Band>, &'static str) {
        (Band::ALL.to_vec(), "")
    }

    fn generate(&self, request: Request<'_>, _: Band, band: Band, rng: &mut Rng) -> Option<Proved> {
        let (marks, is_symmetric) = (span(request.rows, request.cols), request.options.symmetry.unwrap_or(true));
        at_width!(marks, W in [4, 8, 16] => {
            let bare = Dots::<W>::new(request.rows, request.cols);
            let start = |rungs, rng: &mut Rng| Numbered::new(&bare, band, is_symmetric, rungs, rng);
            generate(marks, band, request.options, rng, start)
        })
    }

    fn widest(&self, Request { rows, cols, .. }: Request<'_>) -> Puzzle {
        Slitherlink::new(cols, vec![Some(3); rows * cols]).into()
    }

    fn read(&self, json: &str) -> Result<(Puzzle, Option<Vec<u8>>), Unreadable> {
        record::read(&self.0, json).map(|(puzzle, answer)| (puzzle.into(), answer))
    }

    fn rules(&self, _: &[&Puzzle], _: Option<&Puzzle>) -> Rules {
        Rules::fixed("brief-slitherlink", &["rules-slitherlink", "rules-slitherlink-numbers"])
    }

    fn with_lists(&self) -> Option<&dyn FromLists> {
        None
    }
}
