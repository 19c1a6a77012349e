//! The grid that takes the most room in a section, and the keys of a recipe that would make it take less.

use crate::common::sketch::{Mark, Sketch};
use crate::common::{Whole, Word};
use crate::puzzles::{Options, Puzzle, Spec, Symbols};

/// These take less room than the numbers 10 to 16.
const NARROW_SYMBOLS: &str = "123456789ABCDEFG";

pub struct WorstCase<'a> {
    puzzle: Puzzle,
    pub sketch: Sketch,
    /// What the section asks for, unless the puzzle comes from a file or the archive.
    spec: Option<&'a Spec>,
}

impl<'a> WorstCase<'a> {
    pub fn new(mut puzzle: Puzzle, spec: Option<&'a Spec>, symbols: Option<Symbols>) -> Self {
        puzzle.print_with(symbols);
        Self { sketch: puzzle.sketch(None), puzzle, spec }
    }

    /// The largest number in the corner of a cell, where an option can lower it.
    fn largest_target(&self) -> Option<usize> {
        let corners =
            self.sketch.marks.iter().flat_map(|(_, mark)| if let Mark::Corners(all) = mark { &all[..] } else { &[] });
        let targets = corners.filter_map(|(_, text)| text.trim_end_matches(|c: char| !c.is_numeric()).parse().ok());
        targets.max().filter(|_| self.puzzle.kind().about().options.contains(&"max_target"))
    }

    /// How a message names it.
    pub fn name(&self) -> String {
        let targets = self.largest_target().map(|target| format!(" with targets up to {target}"));
        let title = self.puzzle.theme().map(|theme| format!(" \"{}\"", theme.title));
        self.puzzle.describe() + &targets.or(title).unwrap_or_default()
    }

    /// Changes to the recipe, each of which would make the grid fit.
    pub fn remedies(&self, fits: impl Fn(&Sketch) -> bool) -> Vec<String> {
        let (about, symbols, mut remedies) = (self.puzzle.kind().about(), self.puzzle.symbols, Vec::new());
        if let Some(spec @ &Spec { rows, cols, .. }) = self.spec {
            let would_fit = |other: Spec| fits(&Self::new(other.widest(), None, symbols).sketch);
            let with = |target| Options { max_target: Some(Whole(target)), ..spec.options.clone() };
            let mut targets = (2..=self.largest_target().map_or(0, usize::ilog10)).rev().map(|it| 10usize.pow(it) - 1);
            let lower = targets.find(|&target| would_fit(Spec { options: with(target), ..spec.clone() }));
            remedies.extend(lower.map(|target| format!("`max_target = {target}`")));

            // Whether a list fits a smaller grid is not known here.
            let sides =
                about.sizes.made.all().into_iter().rev().filter(|&side| side < rows.max(cols) && spec.list.is_none());
            let mut sizes = sides.map(|side| (rows.min(side), cols.min(side)));
            let smaller = sizes.find(|&(rows, cols)| would_fit(Spec { rows, cols, ..spec.clone() }));
            remedies.extend(smaller.map(|(rows, cols)| match rows == cols {
                true => format!("`size = {rows}`, the largest size that fits"),
                false => format!("`rows = {rows}` and `cols = {cols}`, the largest size that fits"),
            }));
        }
        remedies.extend(self.sketch.listing.as_ref().map(|_| "fewer or shorter words, or a smaller `size`".into()));
        let letters = &NARROW_SYMBOLS[..self.puzzle.clues.symbol_count()];
        if symbols.is_none() && fits(&Self::new(self.puzzle.clone(), None, Symbols::read(letters).ok()).sketch) {
            remedies.push(format!("`symbols = \"{letters}\"`"));
        }
        remedies
    }
}
