//! How the rest of the program reaches a Bridges.

use super::logic::{Sea, span};
use super::puzzle::{Bridges, NAME};
use super::telling::Teller;
use crate::common::board::Board;
use crate::common::sketch::Sketch;
use crate::puzzles::marks::{Solving, at_width, grade, solve};
use crate::puzzles::{Clues, Fields, Grid, Puzzle, Rating, Solutions, Symbols, Teacher};

/// One bridge and two in text: across, and down.
pub const STROKES: [[char; 2]; 2] = [['─', '═'], ['│', '║']];

impl From<Bridges> for Puzzle {
    fn from(puzzle: Bridges) -> Self {
        Self::new(NAME, [puzzle.islands.rows(), puzzle.islands.cols()], puzzle)
    }
}

impl Bridges {
    /// The lines of text for each row of an answer. An island just above another needs one between them.
    pub fn lines_per_row(&self) -> usize {
        1 + usize::from(self.links().iter().any(|link| link.is_upright() && link.water().next().is_none()))
    }

    /// Each cell is a character, with one more between it and the next.
    fn picture(&self, answer: &Grid) -> String {
        let (tall, water) = (self.lines_per_row(), Vec::from_iter(". ".repeat(answer.cols()).trim_end().chars()));
        let mut lines = vec![water; tall * (answer.rows() - 1) + 1];
        for (link, count) in self.built(answer) {
            let [[top, left], [bottom, right]] = link.0.map(|it| [tall * usize::from(it.row), 2 * usize::from(it.col)]);
            let stroke = STROKES[usize::from(link.is_upright())][usize::from(count > 1)];
            lines[top..=bottom].iter_mut().for_each(|line| line[left..=right].fill(stroke));
        }
        for cell in self.cells() {
            lines[tall * usize::from(cell.row)][2 * usize::from(cell.col)] = char::from(b'0' + self.islands[cell]);
        }
        Vec::from_iter(lines.into_iter().map(String::from_iter)).join("\n")
    }
}

impl Clues for Bridges {
    fn write(&self, fields: &mut Fields) {
        fields.put("islands", &self.islands);
    }

    fn write_answer(&self, key: &'static str, answer: Option<&Grid>, fields: &mut Fields) {
        let list =
            |answer| Vec::from_iter(self.built(answer).into_iter().map(|(link, count)| (link.0[0], link.0[1], count)));
        fields.put(key, answer.map(list));
    }

    fn text(&self, answer: Option<&Grid>, _: Option<Symbols>) -> String {
        let spell = |number: u8| if number == 0 { ".".into() } else { number.to_string() };
        answer.map_or_else(|| format!("{NAME}\n{}", self.islands.text(spell)), |answer| self.picture(answer))
    }

    fn spell(&self) -> Vec<u8> {
        self.islands.least_spelling()
    }

    fn check(&self, answer: &Grid) -> Option<String> {
        self.fault(answer)
    }

    fn solve(&self) -> Solutions {
        at_width!(span(self), W in [4, 8, 64] => {
            let sea = Sea::<W>::of(self);
            solve(&sea.model, |bridges| sea.answer(self, bridges))
        })
    }

    fn flaw(&self) -> Option<String> {
        let (links, total) = (self.links(), self.cells().map(|cell| usize::from(self.islands[cell])).sum::<usize>());
        let room = |cell| 2 * links.iter().filter(|link| link.0.contains(&cell)).count();
        match self.cells().find(|&cell| room(cell) < self.islands[cell].into()) {
            Some(cell) => Some(format!("the {} at {cell} has too few neighbours", self.islands[cell])),
            None => (total % 2 == 1).then(|| format!("its numbers add up to {total}, but each bridge has two ends")),
        }
    }

    fn rate(&self, _: &Grid) -> Rating {
        at_width!(span(self), W in [4, 8, 64] => grade(&Sea::<W>::of(self)).rating)
    }

    fn sketch(&self, answer: Option<&Grid>) -> Sketch {
        self.with_answer(answer)
    }

    fn board(&self, solution: &Grid) -> Board {
        self.spots(solution)
    }

    fn teacher(&self, _: Option<Symbols>) -> Option<Box<dyn Teacher + '_>> {
        Some(at_width!(span(self), W in [8, 64] => {
            Box::new(|| Solving::new(Teller { puzzle: self, sea: Sea::<W>::of(self) }))
        }))
    }

    fn symbol_count(&self) -> usize {
        0
    }

    fn statistics(&self) -> Vec<(&'static str, Option<String>)> {
        let bridges = self.islands.digits().iter().map(|&number| usize::from(number)).sum::<usize>() / 2;
        let figures =
            [("cells", self.islands.digits().len()), ("islands", self.islands.filled()), ("bridges", bridges)];
        figures.map(|(column, figure)| (column, Some(figure.to_string()))).into()
    }
}
