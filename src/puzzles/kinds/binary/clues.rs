//! How the rest of the program reaches a Binary.

use super::puzzle::{Binary, NAME, symbol};
use super::telling::Teller;
use crate::common::board::{Board, Spot};
use crate::common::sketch::Sketch;
use crate::puzzles::marks::{Solving, at_width, cell_answer, grade, solve};
use crate::puzzles::{Clues, Fields, Grid, Puzzle, Rating, Solutions, Symbols, Teacher};

impl From<Binary> for Puzzle {
    fn from(puzzle: Binary) -> Self {
        Self::new(NAME, [puzzle.size; 2], puzzle)
    }
}

impl Clues for Binary {
    fn write(&self, fields: &mut Fields) {
        fields.put("distinct_lines", self.has_distinct_lines);
        let numbers = Vec::from_iter(self.givens.iter().map(|given| given.map(u8::from)));
        fields.put_list("givens", numbers.chunks(self.size));
    }

    fn write_answer(&self, key: &'static str, answer: Option<&Grid>, fields: &mut Fields) {
        fields.put(key, answer);
    }

    fn text(&self, answer: Option<&Grid>, symbols: Option<Symbols>) -> String {
        let spell = |number: u8| if number > 1 { ".".into() } else { symbol(symbols, number == 1) };
        match answer {
            Some(answer) => answer.text(spell),
            None => format!("{NAME}, {}\n{}", self.rule(), self.grid().text(spell)),
        }
    }

    fn spell(&self) -> Vec<u8> {
        self.least_spelling()
    }

    fn check(&self, answer: &Grid) -> Option<String> {
        self.fault(answer)
    }

    fn solve(&self) -> Solutions {
        at_width!(self.givens.len(), W => solve(&self.logic::<W>().model, |ones| cell_answer(self.size, ones)))
    }

    fn flaw(&self) -> Option<String> {
        let other = Self { has_distinct_lines: !self.has_distinct_lines, ..self.clone() };
        let is_other_unique = || matches!(other.solve(), Solutions::One(_));
        let (own, other) = (self.rule(), other.rule());
        let remedy = || format!("it was read with {own}, but is unique with \"{other}\", which its title can say");
        let is_one_sided = [false, true].iter().any(|&value| !self.givens.contains(&Some(value)));
        (is_one_sided.then(|| "its givens lack one symbol, as they do if an ID of Unruly loses its letter case".into()))
            .or_else(|| self.clash(&self.givens).map(|clash| format!("its givens have {clash}")))
            .or_else(|| is_other_unique().then(remedy))
    }

    fn rate(&self, _: &Grid) -> Rating {
        at_width!(self.givens.len(), W => grade(&self.logic::<W>()).rating)
    }

    fn sketch(&self, answer: Option<&Grid>) -> Sketch {
        self.drawn(None, |cell| Some(answer?.digits()[cell] == 1), |_| {})
    }

    fn board(&self, solution: &Grid) -> Board {
        let open = solution.cells().zip(&self.givens).filter(|(_, given)| given.is_none());
        Board::of(open.map(|(cell, _)| (Spot::Symbol(cell.into()), solution[cell].into())))
    }

    fn teacher(&self, symbols: Option<Symbols>) -> Option<Box<dyn Teacher + '_>> {
        Some(at_width!(self.givens.len(), W => {
            Box::new(move || Solving::new(Teller { puzzle: self, symbols, lines: self.logic::<W>() }))
        }))
    }

    fn symbol_count(&self) -> usize {
        2
    }

    fn statistics(&self) -> Vec<(&'static str, Option<String>)> {
        vec![
            ("cells", Some(self.givens.len().to_string())),
            ("givens", Some(self.givens.iter().flatten().count().to_string())),
            ("distinct_lines", Some(self.has_distinct_lines.to_string())),
        ]
    }
}
