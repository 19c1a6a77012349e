//! A Binary's givens, and what makes an answer right.

use super::logic::Lines;
use crate::puzzles::grid::Cell;
use crate::puzzles::marks::State;
use crate::puzzles::{Grid, Sides, Sizes, Symbols, Turn};

pub const NAME: &str = "binary";

pub const SIZES: Sizes =
    Sizes { made: Sides::Only(&[6, 8, 10, 12, 14]), read: Sides::Even(4, 30), usual: 10, example: 6, are_square: true };

const BLANK: u8 = 2;

#[derive(Debug, Clone, PartialEq)]
pub struct Binary {
    pub size: usize,
    pub has_distinct_lines: bool,
    /// In reading order. A 1 is true.
    pub givens: Vec<Option<bool>>,
}

/// What is printed for 0 or for 1.
pub fn symbol(symbols: Option<Symbols>, value: bool) -> String {
    symbols.map_or(u8::from(value).to_string(), |symbols| symbols.of(u8::from(value) + 1).into())
}

impl Binary {
    pub fn logic<const W: usize>(&self) -> Lines<W> {
        let mut lines = Lines::new(self.size, self.has_distinct_lines);
        let given = |value| (0..self.givens.len()).filter(|&cell| self.givens[cell] == Some(value)).collect();
        lines.model.given = State { yes: given(true), no: given(false) };
        lines
    }

    /// The givens, with `BLANK` in the other cells.
    pub fn grid(&self) -> Grid {
        Grid::from_digits(self.size, self.givens.iter().map(|given| given.map_or(BLANK, u8::from)).collect())
    }

    /// The size and the rule, then the givens of the turned copy that sorts first. Its first given counts as 1.
    pub fn least_spelling(&self) -> Vec<u8> {
        let (size, grid) = (self.size, self.grid());
        let spell = |turn: Turn| {
            let mut bytes = vec![size as u8, self.has_distinct_lines.into()];
            turn.walk([Cell::new(0, 0), Cell::new(size - 1, size - 1)], size).rename(&grid, Some(BLANK), &mut bytes);
            bytes
        };
        Turn::all().map(spell).min().expect("there are eight turns")
    }

    /// The text completes "the answer …".
    pub fn fault(&self, answer: &Grid) -> Option<String> {
        for (cell, given) in answer.cells().zip(&self.givens) {
            if answer[cell] > 1 {
                return Some(format!("has {} at {cell}, which is neither 0 nor 1", answer[cell]));
            } else if given.is_some_and(|given| u8::from(given) != answer[cell]) {
                return Some(format!("has {} at {cell}, where {} is given", answer[cell], 1 - answer[cell]));
            }
        }
        let values = Vec::from_iter(answer.digits().iter().map(|&value| Some(value == 1)));
        self.clash(&values).map(|clash| format!("has {clash}"))
    }

    /// Its rule, as a title states it.
    pub fn rule(&self) -> &'static str {
        if self.has_distinct_lines { "distinct lines" } else { "equal lines allowed" }
    }

    /// What some cells' values, in reading order, have that the rules forbid.
    pub fn clash(&self, values: &[Option<bool>]) -> Option<String> {
        let size = self.size;
        [("row", [size, 1]), ("column", [1, size])].into_iter().find_map(|(noun, [across, along])| {
            let line = |line: usize| Vec::from_iter((0..size).map(|at| values[line * across + at * along]));
            let lines = Vec::from_iter((0..size).map(line));
            (1..).zip(&lines).find_map(|(number, line)| {
                let is_alike = |three: &[_]| [false, true].iter().any(|&value| three == [Some(value); 3]);
                let is_over = |&value: &bool| 2 * line.iter().filter(|&&own| own == Some(value)).count() > size;
                let is_twin = |other: &Vec<_>| self.has_distinct_lines && other == line && !line.contains(&None);
                if let Some(at) = line.windows(3).position(is_alike) {
                    Some(format!(
                        "three alike in {noun} {number}, from {}",
                        Cell::at((number - 1) * across + at * along, size)
                    ))
                } else if let Some(value) = [false, true].into_iter().find(is_over) {
                    Some(format!("too many {}s in {noun} {number}", u8::from(value)))
                } else {
                    Some(format!(
                        "the same in {noun}s {} and {number}",
                        lines[..number - 1].iter().position(is_twin)? + 1
                    ))
                }
            })
        })
    }
}
