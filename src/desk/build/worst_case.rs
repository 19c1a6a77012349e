//! The most room that a digit puzzle like a given one can need, and the keys of a recipe that make it need less.

use crate::common::sketch::Sketch;
use crate::common::word::Word;
use crate::desk::compose::digits;
use crate::puzzles::digits::generator::Options;
use crate::puzzles::digits::puzzle::{Op, Puzzle, Symbols};
use crate::puzzles::kinds::{Kind, Spec};

/// These take less room than the numbers 10 to 16.
const NARROW_SYMBOLS: &str = "123456789ABCDEFG";

/// All that decides how much room a grid needs.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct WorstCase {
    kind: Kind,
    rows: usize,
    cols: usize,
    largest_target: u64,
    symbols: Option<Symbols>,
}

impl WorstCase {
    /// `grid` is a puzzle, or the stand-in of a `Spec`.
    pub fn of(grid: &Puzzle, symbols: Option<Symbols>) -> Self {
        let largest_target = grid.cages.iter().map(|cage| cage.target).max().unwrap_or(0);
        Self { kind: grid.kind(), rows: grid.rows(), cols: grid.cols(), largest_target, symbols }
    }

    pub fn sketch(self) -> Sketch {
        let mut grid = self.kind.stand_in(self.rows, self.cols, (self.largest_target, Op::Multiply));
        grid.print_with(self.symbols);
        digits::sketch(&grid, None)
    }

    /// How a message names it.
    pub fn name(self) -> String {
        let Self { kind, rows, cols, largest_target, .. } = self;
        match kind.definition().options.contains(&"max_target") {
            true => format!("{rows}×{cols} {kind} with targets up to {largest_target}"),
            false => format!("{rows}×{cols} {kind}"),
        }
    }

    /// The settings with any one of which it would fit.
    pub fn remedies(self, fits: impl Fn(&Sketch) -> bool) -> Vec<String> {
        let (Self { kind, rows, cols, largest_target, symbols }, definition) = (self, self.kind.definition());
        let fits = |other: &Self| fits(&other.sketch());
        let targets = (2..=largest_target.max(1).ilog10()).rev().map(|digits| 10u64.pow(digits) - 1);
        let lower = targets.map(|largest_target| Self { largest_target, ..self }).find(fits);

        let sides = definition.sizes.made.all().into_iter().rev().filter(|&side| side < rows.max(cols));
        let shrunk = |side: usize| {
            let spec = Spec::new(kind, side, side, Options::default()).ok().filter(|_| definition.sizes.are_square);
            let largest_target = spec.map_or(largest_target, |spec| spec.largest_target().min(largest_target));
            Self { rows: rows.min(side), cols: cols.min(side), largest_target, ..self }
        };
        let smaller = sides.map(shrunk).find(fits).map(|Self { rows, cols, .. }| match rows == cols {
            true => format!("`size = {rows}`, the largest size that fits"),
            false => format!("`rows = {rows}` and `cols = {cols}`, the largest size that fits"),
        });

        let may_have_symbols = symbols.is_none() && definition.options.contains(&"symbols");
        let lettered = Self { symbols: Symbols::read(NARROW_SYMBOLS).ok(), ..self };
        let letters = NARROW_SYMBOLS.get(..rows).filter(|_| may_have_symbols && fits(&lettered));
        let lower = lower.map(|lower| format!("`max_target = {}`", lower.largest_target));
        [lower, smaller, letters.map(|letters| format!("`symbols = \"{letters}\"`"))].into_iter().flatten().collect()
    }
}
