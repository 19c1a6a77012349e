//! How the rest of the program makes and reads digit puzzles.

use super::generator::{self, CELLS_PER_OPEN_CELL};
use super::grade::{RUNGS, Technique};
use super::kind::DigitKind;
use super::puzzle::{Cage, Cell, DigitPuzzle, Op};
use super::{record, rules};
use crate::puzzles::{
    About, Band, Family, FromLists, Operations, Options, Proved, Puzzle, Request, Rng, Rules, Rung, SpecError,
    Unreadable,
};

impl Family for DigitKind {
    fn about(&self) -> &About {
        &self.about
    }

    fn ladder(&self) -> &'static [Rung] {
        &RUNGS
    }

    fn band_of(&self, request: Request<'_>, rung: &Rung) -> Option<Band> {
        let (setup, technique) = (self.setup(request), Technique::of(rung)?);
        let applies = setup.features.techniques().any(|own| own == technique);
        (applies && technique.smallest_house() <= setup.topology.top_digit()).then(|| technique.band(&setup.topology))
    }

    fn settle(&self, request: Request<'_>) -> Result<Options, SpecError> {
        let (setup, mut options) = (self.setup(request), request.options.clone());
        self.maker.check(&setup)?;
        let (givens, cells) = (options.givens.map_or(0, |givens| givens.0), setup.topology.tops().filled());
        let most = cells - cells / CELLS_PER_OPEN_CELL;
        let hint = format!("use at most {most}, which leaves a fifth of the grid to solve");
        SpecError::check_value(givens <= most, "givens", givens, hint)?;
        options.operations.take_if(|operations| *operations == Operations::ALL);
        options.min_cage.take_if(|least| least.0 == 1);
        options.symmetry.take_if(|symmetry| *symmetry == (self.is_symmetric)(request.rows));
        Ok(options)
    }

    fn bands(&self, request: Request<'_>) -> (Vec<Band>, &'static str) {
        self.maker.bands(&self.setup(request))
    }

    fn generate(&self, request: Request<'_>, asked: Band, band: Band, rng: &mut Rng) -> Option<Proved> {
        let setup = self.setup(request);
        let proved = generator::generate(self.maker, &setup, asked, band, rng)?;
        Some(Proved { concession: self.maker.concession(&setup, band, proved.puzzle.as_digits()?), ..proved })
    }

    /// An empty grid, with one clue of the largest target if the kind has cages.
    fn widest(&self, request: Request<'_>) -> Puzzle {
        let setup = self.setup(request);
        let (op, target) = (Op::Multiply, self.maker.largest_target(&setup));
        let op = if request.options.hide_operations.is_some() { Op::Hidden } else { op };
        let cage = |cage_type| Cage { cage_type, op, target, cells: vec![Cell::new(1, 1)] };
        DigitPuzzle { cages: Vec::from_iter(self.cages.map(cage)), ..DigitPuzzle::blank(setup.name, setup.topology) }
            .into()
    }

    fn read(&self, json: &str) -> Result<(Puzzle, Option<Vec<u8>>), Unreadable> {
        record::read(self, json).map(|(puzzle, answer)| (puzzle.into(), answer))
    }

    fn rules(&self, puzzles: &[&Puzzle], example: Option<&Puzzle>) -> Rules {
        rules::needed(self.rules, self.briefs, puzzles, example)
    }

    fn with_lists(&self) -> Option<&dyn FromLists> {
        None
    }
}
