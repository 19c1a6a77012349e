//! Word search: the words of a list, hidden along straight lines in a grid of letters.
//!
//! It is a family of one kind. `placing` and `filler` write on a `Canvas`, which refuses any letter that would spell a
//! listed or a rude word by chance. `puzzle` then searches the finished grid with code of its own.

mod canvas;
mod clues;
mod filler;
mod generator;
mod placing;
mod puzzle;
mod rating;
mod record;
mod rules;
mod size;
mod teacher;
mod way;

use crate::common::Result;
use crate::puzzles::lists::{List, Theme};
use crate::puzzles::{
    About, Band, Family, FromLists, Options, Proved, Puzzle, Request, Rng, Rules, Rung, SpecError, Unreadable,
};
use puzzle::{NAME, WordSearch};

pub struct WordSearchKind(About);

pub static KIND: WordSearchKind = WordSearchKind(About {
    aliases: &["word-find"],
    options: &["lists", "per_puzzle", "block", "first_list"],
    essential_words: &["alphabet", NAME],
    ..About::new(NAME, 5, size::SIZES, include_str!("words.toml"))
});

impl Family for WordSearchKind {
    fn about(&self) -> &About {
        &self.0
    }

    fn ladder(&self) -> &'static [Rung] {
        &[]
    }

    fn band_of(&self, _: Request<'_>, _: &Rung) -> Option<Band> {
        None
    }

    fn settle(&self, request: Request<'_>) -> std::result::Result<Options, SpecError> {
        Ok(request.options.clone())
    }

    fn bands(&self, _: Request<'_>) -> (Vec<Band>, &'static str) {
        (Band::ALL.to_vec(), "")
    }

    fn generate(&self, request: Request<'_>, _: Band, band: Band, rng: &mut Rng) -> Option<Proved> {
        generator::generate(request.list?, [request.rows, request.cols], band, rng)
    }

    fn widest(&self, request: Request<'_>) -> Puzzle {
        WordSearch::stand_in(request.list, [request.rows, request.cols]).into()
    }

    fn read(&self, json: &str) -> std::result::Result<(Puzzle, Option<Vec<u8>>), Unreadable> {
        let puzzle = record::read(&self.0, json)?;
        let answer = puzzle.words.iter().all(|word| word.places.len() == 1).then(|| puzzle.answer().digits().to_vec());
        Ok((puzzle.into(), answer))
    }

    fn rules(&self, puzzles: &[&Puzzle], _: Option<&Puzzle>) -> Rules {
        rules::needed(&Vec::from_iter(puzzles.iter().filter_map(|puzzle| puzzle.clues_as())))
    }

    fn with_lists(&self) -> Option<&dyn FromLists> {
        Some(self)
    }
}

impl FromLists for WordSearchKind {
    fn size_for(&self, list: &List, band: Band, asked: Option<[usize; 2]>) -> Result<[usize; 2]> {
        size::settle(list, band, asked)
    }

    fn theme<'a>(&self, puzzle: &'a Puzzle) -> Option<Theme<'a>> {
        let WordSearch { title, words, .. } = puzzle.clues_as()?;
        Some(Theme { title, words: words.iter().map(|word| &*word.text).collect() })
    }

    fn blocked_word(&self, puzzle: &Puzzle, list: &List) -> Option<String> {
        puzzle.clues_as::<WordSearch>()?.stray(&list.lettering.blocked)
    }
}
