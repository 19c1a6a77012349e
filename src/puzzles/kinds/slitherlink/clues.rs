//! How the rest of the program reaches a Slitherlink.

use super::logic::{Dots, span};
use super::puzzle::{BLANK, NAME, Slitherlink, is_inside};
use super::telling::Teller;
use crate::common::board::Board;
use crate::common::sketch::Sketch;
use crate::puzzles::marks::lines::drawing;
use crate::puzzles::marks::{Solving, at_width, grade, solve};
use crate::puzzles::{Clues, Fields, Grid, Puzzle, Rating, Solutions, Symbols, Teacher};

impl From<Slitherlink> for Puzzle {
    fn from(puzzle: Slitherlink) -> Self {
        Self::new(NAME, [puzzle.numbers.rows(), puzzle.numbers.cols()], puzzle)
    }
}

impl Slitherlink {
    pub fn span(&self) -> usize {
        span(self.numbers.rows(), self.numbers.cols())
    }

    /// The loop through each row of dots.
    fn picture(answer: &Grid) -> String {
        let ways = |row: i16, col: i16| {
            // The cells round a dot, clockwise from its top left. A line runs between each two that differ.
            let cells =
                [(-1, -1), (-1, 0), (0, 0), (0, -1)].map(|(down, right)| is_inside(answer, row + down, col + right));
            (0..4).fold(0, |bits, way| bits | u8::from(cells[way] != cells[(way + 1) % 4]) << way)
        };
        let row = |row| drawing((0..=answer.cols() as i16).map(|col| ways(row, col)));
        Vec::from_iter((0..=answer.rows() as i16).map(row)).join("\n")
    }
}

impl Clues for Slitherlink {
    fn write(&self, fields: &mut Fields) {
        let numbers = Vec::from_iter(self.numbers.cells().map(|cell| self.number(cell)));
        fields.put_list("clues", numbers.chunks(self.numbers.cols()));
    }

    fn write_answer(&self, key: &'static str, answer: Option<&Grid>, fields: &mut Fields) {
        fields.put(key, answer);
    }

    fn text(&self, answer: Option<&Grid>, _: Option<Symbols>) -> String {
        let spell = |number: u8| if number == BLANK { ".".into() } else { number.to_string() };
        answer.map_or_else(|| format!("{NAME}\n{}", self.numbers.text(spell)), Self::picture)
    }

    fn spell(&self) -> Vec<u8> {
        self.numbers.least_spelling()
    }

    fn check(&self, answer: &Grid) -> Option<String> {
        self.fault(answer)
    }

    fn solve(&self) -> Solutions {
        at_width!(self.span(), W in [4, 16, 32] => {
            let dots = Dots::<W>::of(self);
            solve(&dots.model, |lines| dots.answer(lines))
        })
    }

    fn flaw(&self) -> Option<String> {
        let has_blank = self.numbers.digits().contains(&BLANK);
        (!has_blank && self.numbers.digits().contains(&0))
            .then(|| "every cell has a number; a 0 is a clue, not a blank".into())
    }

    fn rate(&self, _: &Grid) -> Rating {
        at_width!(self.span(), W in [4, 16, 32] => grade(&Dots::<W>::of(self)).rating)
    }

    fn sketch(&self, answer: Option<&Grid>) -> Sketch {
        self.with_answer(answer)
    }

    fn board(&self, solution: &Grid) -> Board {
        self.spots(solution)
    }

    fn teacher(&self, _: Option<Symbols>) -> Option<Box<dyn Teacher + '_>> {
        Some(at_width!(self.span(), W in [4, 32] => {
            Box::new(|| Solving::new(Teller { puzzle: self, dots: Dots::<W>::of(self) }))
        }))
    }

    fn symbol_count(&self) -> usize {
        0
    }

    fn statistics(&self) -> Vec<(&'static str, Option<String>)> {
        let count =
            |wanted: fn(u8) -> bool| Some(self.numbers.digits().iter().filter(|&&it| wanted(it)).count().to_string());
        vec![
            ("cells", count(|_| true)),
            ("givens", count(|number| number != BLANK)),
            ("zeros", count(|number| number == 0)),
            ("threes", count(|number| number == 3)),
        ]
    }
}
