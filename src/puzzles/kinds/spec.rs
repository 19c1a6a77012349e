//! A kind, a size and options that are known to go together.

use super::Kind;
use crate::puzzles::digits::generator::{CELLS_PER_OPEN_CELL, Operations, Options, Setup, SpecError};
use crate::puzzles::digits::grade::Technique;
use crate::puzzles::digits::puzzle::{Op, Puzzle};
use crate::puzzles::ladder::Band;

#[derive(Debug, Clone, PartialEq)]
pub struct Spec {
    pub kind: Kind,
    pub rows: usize,
    pub cols: usize,
    pub options: Options,
}

impl Spec {
    pub fn new(kind: Kind, rows: usize, cols: usize, options: Options) -> Result<Self, SpecError> {
        let mut spec = Self { kind, rows, cols, options };
        spec.check_size()?;
        // Any kind may say that it hides nothing.
        spec.options.hide_operations.take_if(|hides| !*hides);
        let known = kind.options();
        for (key, _) in spec.options.settings() {
            let hint = format!("the options of {kind} are: {}", known.join(", "));
            SpecError::unless(known.contains(&key), key, format!("`{key}` does not apply to {kind}"), hint)?;
        }
        kind.definition().maker.check(&spec.setup())?;
        spec.check_needs()?;
        spec.check_bounds()?;
        // Spelling out a default must not change the puzzles.
        spec.options.operations.take_if(|operations| *operations == Operations::ALL);
        spec.options.min_cage.take_if(|least| least.0 == 1);
        spec.options.min_score.take_if(|least| *least == 0.0);
        spec.options.up_to.take_if(|up_to| *up_to == Technique::Chain);
        spec.options.symmetry.take_if(|symmetry| *symmetry == (kind.definition().is_symmetric)(rows));
        Ok(spec)
    }

    fn check_size(&self) -> Result<(), SpecError> {
        let (kind, sizes) = (self.kind, &self.kind.definition().sizes);
        let noun = if sizes.made.all().len() == 1 { "size" } else { "sizes" };
        let hint = format!("{kind} comes in {noun} {}", sizes.made.in_words(|side| side.to_string(), "and"));
        let square = self.rows == self.cols;
        let message = format!("a {kind} grid is square");
        SpecError::unless(square || !sizes.are_square, "rows", message, "give one size".into())?;
        for (key, side) in [("rows", self.rows), ("cols", self.cols)] {
            let message = format!("there is no {}×{} {kind}", self.rows, self.cols);
            SpecError::unless(sizes.made.contains(side), if square { "size" } else { key }, message, hint.clone())?;
        }
        Ok(())
    }

    fn check_needs(&self) -> Result<(), SpecError> {
        let Some(needs) = self.options.needs else { return Ok(()) };
        let (kind, usable) = (self.kind, self.kind.techniques());
        let names: Vec<&str> = usable.iter().map(|technique| technique.name()).collect();
        let hint = format!("the techniques of {kind} are: {}", names.join(", "));
        SpecError::unless(usable.contains(&needs), "needs", format!("{kind} never needs {needs}"), hint)?;
        let message = format!("a {}×{} {kind} is too small to need {needs}", self.rows, self.cols);
        SpecError::unless(
            self.top_digit() >= needs.smallest_house(),
            "needs",
            message.clone(),
            "choose a larger size".into(),
        )?;
        let (_, why) = kind.definition().maker.bands(&self.setup());
        SpecError::unless(!self.bands().is_empty(), "needs", message, format!("choose a larger size: {why}"))
    }

    /// The options that bound a solve, against each other and the grid.
    fn check_bounds(&self) -> Result<(), SpecError> {
        let Options { needs, up_to, min_score, max_score, givens, .. } = self.options;
        if let (Some(needs), Some(up_to)) = (needs, up_to) {
            let message = format!("`up_to = \"{up_to}\"` rules out {needs}, which `needs` asks for");
            SpecError::unless(needs <= up_to, "up_to", message, "`bookgen list` shows the techniques in order".into())?;
        }
        let (least, most) = (min_score.unwrap_or(0.0), max_score.unwrap_or(f64::INFINITY));
        for (key, score, holds) in [("min_score", least, least >= 0.0), ("max_score", most, most > 0.0)] {
            SpecError::unless(holds, key, format!("`{key}` cannot be {score}"), "every score is above 0".into())?;
        }
        let message = format!("`min_score` is {least}, which is above the `max_score` of {most}");
        SpecError::unless(least <= most, "min_score", message, "swap them, or leave one out".into())?;
        let (givens, cells) = (givens.map_or(0, |givens| givens.0), self.setup().topology.tops().filled());
        let most = cells - cells / CELLS_PER_OPEN_CELL;
        let hint = format!("use at most {most}, which leaves a fifth of the grid to solve");
        SpecError::unless(givens <= most, "givens", format!("`givens` cannot be {givens}"), hint)
    }

    pub(super) fn setup(&self) -> Setup<'_> {
        let (kind, options) = (self.kind, &self.options);
        let symmetric = options.symmetry.unwrap_or((kind.definition().is_symmetric)(self.rows));
        Setup {
            name: kind.name(),
            topology: kind.topology(self.rows, self.cols),
            features: kind.features(),
            options,
            symmetric,
        }
    }

    pub fn top_digit(&self) -> u8 {
        self.kind.topology(self.rows, self.cols).top_digit()
    }

    /// The bands that can be made, easiest first.
    pub fn bands(&self) -> Vec<Band> {
        let mut bands = self.kind.definition().maker.bands(&self.setup()).0;
        bands.retain(|&band| self.options.needs.is_none_or(|needs| needs.band(&self.setup().topology) <= band));
        bands
    }

    /// An empty grid that takes as much room in print as any of its puzzles.
    pub fn stand_in(&self) -> Puzzle {
        let op = if self.options.hide_operations.is_some() { Op::Hidden } else { Op::Multiply };
        self.kind.stand_in(self.rows, self.cols, (self.largest_target(), op))
    }

    /// A number at least as wide as any clue that a puzzle can have.
    pub fn largest_target(&self) -> u64 {
        self.kind.definition().maker.largest_target(&self.setup())
    }
}
