//! Star Battle: each row, column and region holds the same number of stars, and no two stars touch.

mod blocks;
mod clues;
mod draft;
mod logic;
mod puzzle;
mod record;
mod sketch;
mod telling;
#[cfg(test)]
mod tests;

pub use puzzle::StarBattle;

use crate::common::message::Message;
use crate::common::{Whole, distinct};
use crate::puzzles::marks::{at_width, generate};
use crate::puzzles::{
    About, Band, Family, FromLists, Grid, Notation, Options, Proved, Puzzle, Request, Rng, Rules, Rung, SpecError,
    Unreadable,
};
use draft::Borders;
use logic::{LADDER, Sky};
use puzzle::{NAME, SIZES, usual_stars};

pub struct StarBattleKind(About);

pub static KIND: StarBattleKind = StarBattleKind(About {
    aliases: &["two-not-touch"],
    other_names: &["sternenschlacht", "doppelstern"],
    options: &["stars"],
    notations: &[Notation::Letters, Notation::Puzzlink],
    essential_words: &[NAME, "one-star"],
    ..About::new(NAME, 6, SIZES, include_str!("words.toml"))
});

fn stars(Request { rows, options, .. }: Request<'_>) -> usize {
    options.stars.map_or(usual_stars(rows), |stars| stars.0)
}

impl Family for StarBattleKind {
    fn about(&self) -> &About {
        &self.0
    }

    fn ladder(&self) -> &'static [Rung] {
        LADDER.rungs
    }

    /// With one star, a region puts all its stars in some lines or none, so blocks tell nothing more of its share.
    fn band_of(&self, request: Request<'_>, rung: &Rung) -> Option<Band> {
        let needs_several = ["line-shares", "line-pair", "strip-shares"].contains(&rung.name);
        (stars(request) > 1 || !needs_several).then_some(rung.band)
    }

    fn settle(&self, request: Request<'_>) -> Result<Options, SpecError> {
        // A grid that is just large enough has only two ways to place its stars, whatever its regions.
        let (stars, size) = (stars(request), request.rows);
        let message = format!("a {size}×{size} {NAME} has too little room for {stars} stars");
        SpecError::unless(
            size > 4 * stars,
            "stars",
            message,
            format!("{stars} stars need size {} or more", 4 * stars + 1),
        )?;
        if let Some(needs) = request.options.needs.filter(|needs| self.band_of(request, needs).is_none()) {
            let message = format!("with one star, no {NAME} needs {needs}");
            return Err(SpecError { key: "needs", message, hint: "set `stars = 2`, at size 9 or more".into() });
        }
        Ok(Options { stars: Some(Whole(stars)).filter(|_| stars != usual_stars(size)), ..request.options.clone() })
    }

    fn bands(&self, request: Request<'_>) -> (Vec<Band>, &'static str) {
        match (stars(request), request.rows) {
            (1, 5) => (Band::ALL[..3].to_vec(), "so small a grid hardly ever needs a harder technique"),
            (1, _) => (Band::ALL.to_vec(), ""),
            _ => (Band::ALL[1..].to_vec(), "with several stars, every puzzle needs the blocks of the easy band"),
        }
    }

    fn generate(&self, request: Request<'_>, _: Band, band: Band, rng: &mut Rng) -> Option<Proved> {
        at_width!(request.rows.pow(2), W => {
            let bare = Sky::<W>::new(request.rows, stars(request));
            generate(request.rows.pow(2), band, request.options, rng, |_, rng| Borders::new(&bare, band, rng))
        })
    }

    /// Each row is a region.
    fn widest(&self, request: Request<'_>) -> Puzzle {
        let size = request.rows;
        let regions = Grid::from_digits(size, (0..size * size).map(|cell| (cell / size) as u8).collect());
        StarBattle { stars: stars(request), regions }.into()
    }

    fn read(&self, json: &str) -> Result<(Puzzle, Option<Vec<u8>>), Unreadable> {
        record::read(&self.0, json).map(|(puzzle, answer)| (puzzle.into(), answer))
    }

    fn rules(&self, puzzles: &[&Puzzle], example: Option<&Puzzle>) -> Rules {
        let stars_of_example = example.and_then(Puzzle::clues_as::<StarBattle>).map_or(1, |example| example.stars);
        let counts = distinct(puzzles.iter().filter_map(|puzzle| Some(puzzle.clues_as::<StarBattle>()?.stars)));
        let say = |key| Message::new(key).with("stars", telling::stars(counts[0]));
        let placing = if counts.len() == 1 { "rules-star-battle" } else { "rules-star-battle-mixed" };
        let options = Options { stars: Some(Whole(counts[0].min(2))), ..Options::default() };
        Rules {
            brief: say("brief-star-battle"),
            legend: Some(say("stars-each")),
            least_legend: Some(telling::stars(counts[0])),
            paragraphs: vec![(None, vec![say(placing), say("rules-stars-apart")])],
            signs: Vec::new(),
            example_options: options.clone(),
            example_caption: Message::new("example-stars").with("stars", telling::stars(stars_of_example)),
            lesson_options: options,
        }
    }

    fn with_lists(&self) -> Option<&dyn FromLists> {
        None
    }
}
