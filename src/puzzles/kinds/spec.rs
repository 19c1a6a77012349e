//! A kind, a size and options that are known to go together.

use std::sync::Arc;

use super::Kind;
use crate::common::listed;
use crate::puzzles::lists::List;
use crate::puzzles::{Band, Options, Puzzle, Request, Rung, SpecError};

#[derive(Debug, Clone, PartialEq)]
pub struct Spec {
    pub kind: Kind,
    pub rows: usize,
    pub cols: usize,
    pub options: Options,
    /// For a kind that is made from lists: the one that it has been given, and whether that chooses the size.
    pub list: Option<Arc<List>>,
    pub is_size_free: bool,
}

impl Spec {
    /// In the rows and columns that the user gives, or else in the kind's usual ones.
    pub fn sized(kind: Kind, size: Option<[usize; 2]>, options: Options) -> Result<Self, SpecError> {
        let [rows, cols] = size.unwrap_or([kind.about().sizes.usual; 2]);
        Ok(Self { is_size_free: size.is_none() && kind.takes_lists(), ..Self::new(kind, rows, cols, options)? })
    }

    pub fn new(kind: Kind, rows: usize, cols: usize, options: Options) -> Result<Self, SpecError> {
        let mut spec = Self { kind, rows, cols, options, list: None, is_size_free: false };
        spec.check_size()?;
        // `hide_operations = false` is true of every kind, so none refuses it.
        spec.options.hide_operations.take_if(|hides| !*hides);
        let known = kind.options();
        for (key, _) in spec.options.settings() {
            let hint = format!("the options of {kind} are: {}", known.join(", "));
            SpecError::unless(known.contains(&key), key, format!("`{key}` does not apply to {kind}"), hint)?;
        }
        spec.options = kind.family().settle(spec.request())?;
        spec.settle_rungs()?;
        spec.check_scores()?;
        // Spelling out a default must not change the puzzles.
        spec.options.min_score.take_if(|least| *least == 0.0);
        spec.options.up_to.take_if(|up_to| Some(*up_to) == kind.family().ladder().last());
        Ok(spec)
    }

    fn check_size(&self) -> Result<(), SpecError> {
        let (kind, sizes) = (self.kind, &self.kind.about().sizes);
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

    /// Checks `needs` and `up_to`, and makes them rungs of the kind's own ladder.
    fn settle_rungs(&mut self) -> Result<(), SpecError> {
        let kind = self.kind;
        let unknown = |key, rung: &Rung| {
            let hint = format!("the techniques of {kind} are: {}", listed(kind.rungs()));
            SpecError { key, message: format!("{kind} never needs {rung}"), hint }
        };
        if let Some(up_to) = &mut self.options.up_to {
            *up_to = kind.rung(up_to.name).ok_or_else(|| unknown("up_to", up_to))?;
        }
        let Some(asked) = self.options.needs else { return Ok(()) };
        let needs =
            kind.rungs().into_iter().find(|own| own.name == asked.name).ok_or_else(|| unknown("needs", asked))?;
        self.options.needs = Some(needs);
        let message = format!("a {}×{} {kind} is too small to need {needs}", self.rows, self.cols);
        SpecError::unless(self.band_of(needs).is_some(), "needs", message.clone(), "choose a larger size".into())?;
        let (_, why) = kind.family().bands(self.request());
        SpecError::unless(!self.bands().is_empty(), "needs", message, format!("choose a larger size: {why}"))?;
        let Some(up_to) = self.options.up_to else { return Ok(()) };
        let message = format!("`up_to = \"{up_to}\"` rules out {needs}, which `needs` asks for");
        SpecError::unless(self.allows(needs), "up_to", message, "`bookgen list` shows the techniques in order".into())
    }

    fn check_scores(&self) -> Result<(), SpecError> {
        let (least, most) = self.options.scores().into_inner();
        for (key, score, holds) in [("min_score", least, least >= 0.0), ("max_score", most, most > 0.0)] {
            SpecError::check_value(holds, key, score, "every score is above 0".into())?;
        }
        let message = format!("`min_score` is {least}, which is above the `max_score` of {most}");
        SpecError::unless(least <= most, "min_score", message, "swap them, or leave one out".into())
    }

    pub(super) fn request(&self) -> Request<'_> {
        Request { rows: self.rows, cols: self.cols, options: &self.options, list: self.list.as_deref() }
    }

    /// Whether `up_to` allows a rung of the kind's ladder.
    pub(super) fn allows(&self, rung: &Rung) -> bool {
        let rank = |rung| self.kind.family().ladder().iter().position(|own| own == rung);
        self.options.up_to.is_none_or(|up_to| rank(rung) <= rank(up_to))
    }

    /// The band that a rung has in such a grid. `None` if no such grid can need it.
    pub fn band_of(&self, rung: &Rung) -> Option<Band> {
        self.kind.family().band_of(self.request(), rung)
    }

    /// The bands that can be made, easiest first.
    pub fn bands(&self) -> Vec<Band> {
        let (mut bands, _) = self.kind.family().bands(self.request());
        let least = self.options.needs.and_then(|needs| self.band_of(needs));
        bands.retain(|&band| least <= Some(band));
        bands
    }

    /// Clues that take as much room in print as those of any of its puzzles.
    pub fn widest(&self) -> Puzzle {
        self.kind.family().widest(self.request())
    }
}
