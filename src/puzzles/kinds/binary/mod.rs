//! Binary: each line holds equally many of two symbols, with never three alike side by side.

mod clues;
mod draft;
mod logic;
mod puzzle;
mod record;
mod sketch;
mod telling;
#[cfg(test)]
mod tests;

pub use puzzle::Binary;

use crate::common::distinct;
use crate::common::message::{Message, Value};
use crate::puzzles::marks::{at_width, generate};
use crate::puzzles::{
    About, Band, Family, FromLists, Notation, Options, Proved, Puzzle, Request, Rng, Rules, Rung, SpecError, Unreadable,
};
use draft::Givens;
use logic::{LADDER, Lines};
use puzzle::{NAME, SIZES, symbol};

pub struct BinaryKind(About);

pub static KIND: BinaryKind = BinaryKind(About {
    aliases: &["binairo", "takuzu"],
    other_names: &["binary-puzzle", "binary-sudoku", "binoxxo", "tohu-wa-vohu"],
    everyday_names: &[NAME, "unruly"],
    options: &["distinct_lines", "symbols"],
    notations: &[Notation::Grid, Notation::Tatham],
    essential_words: &[NAME, "binary-distinct"],
    ..About::new(NAME, 6, SIZES, include_str!("words.toml"))
});

fn has_distinct_lines(request: Request<'_>) -> bool {
    request.options.distinct_lines.unwrap_or(true)
}

impl Family for BinaryKind {
    fn about(&self) -> &About {
        &self.0
    }

    fn ladder(&self) -> &'static [Rung] {
        LADDER.rungs
    }

    fn band_of(&self, request: Request<'_>, rung: &Rung) -> Option<Band> {
        match rung.name {
            "twin-line" => has_distinct_lines(request),
            // A line of six that needs two stretches has no cell to spare.
            "spoken-for" => request.rows > 6,
            _ => true,
        }
        .then_some(rung.band)
    }

    fn settle(&self, request: Request<'_>) -> Result<Options, SpecError> {
        let is_met = has_distinct_lines(request) || request.options.needs.is_none_or(|needs| needs.name != "twin-line");
        SpecError::unless(
            is_met,
            "needs",
            "twin-line needs distinct lines".into(),
            "leave `distinct_lines` out".into(),
        )?;
        Ok(Options { distinct_lines: (!has_distinct_lines(request)).then_some(false), ..request.options.clone() })
    }

    fn bands(&self, request: Request<'_>) -> (Vec<Band>, &'static str) {
        let has_rung = |&band: &Band| LADDER.rungs.iter().any(|rung| self.band_of(request, rung) == Some(band));
        (Band::ALL.into_iter().filter(has_rung).collect(), "in so small a grid, a hard one needs `distinct_lines`")
    }

    fn generate(&self, request: Request<'_>, _: Band, band: Band, rng: &mut Rng) -> Option<Proved> {
        at_width!(request.rows.pow(2), W => {
            let bare = Lines::<W>::new(request.rows, has_distinct_lines(request));
            generate(request.rows.pow(2), band, request.options, rng, |rungs, rng| Givens::new(&bare, rungs, rng))
        })
    }

    fn widest(&self, request: Request<'_>) -> Puzzle {
        let size = request.rows;
        Binary { size, has_distinct_lines: has_distinct_lines(request), givens: vec![None; size * size] }.into()
    }

    fn read(&self, json: &str) -> Result<(Puzzle, Option<Vec<u8>>), Unreadable> {
        record::read(&self.0, json).map(|(puzzle, answer)| (puzzle.into(), answer))
    }

    fn rules(&self, puzzles: &[&Puzzle], _: Option<&Puzzle>) -> Rules {
        let sets = distinct(puzzles.iter().map(|puzzle| puzzle.symbols));
        let rules = distinct(puzzles.iter().filter_map(|it| Some(it.clues_as::<Binary>()?.has_distinct_lines)));
        let [zero, one] = [false, true].map(|value| Value::Text(symbol(sets[0], value)));
        let say = |key| Message::new(key).with("zero", zero.clone()).with("one", one.clone());
        let filling = if sets.len() == 1 { "rules-binary" } else { "rules-binary-mixed" };
        let differing = match rules[..] {
            [true] => Some("rules-distinct-lines"),
            [false] => None,
            _ => Some("rules-distinct-lines-mixed"),
        };
        let options = Options { distinct_lines: Some(rules[0]), symbols: sets[0], ..Options::default() };
        Rules {
            brief: say(if rules[0] { "brief-binary-distinct" } else { "brief-binary" }),
            legend: Some(say(if rules[0] { "binary-distinct" } else { "binary-any" })),
            least_legend: rules[0].then(|| say("binary-distinct-short")),
            paragraphs: vec![(None, [filling, "rules-no-three"].into_iter().chain(differing).map(say).collect())],
            signs: Vec::new(),
            example_options: options.clone(),
            example_caption: Message::new("example"),
            lesson_options: options,
        }
    }

    fn with_lists(&self) -> Option<&dyn FromLists> {
        None
    }
}
