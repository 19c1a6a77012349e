//! How the rest of the program reaches a Star Battle.

use super::puzzle::{NAME, StarBattle};
use super::telling::Teller;
use crate::common::board::{Board, Spot};
use crate::common::counted;
use crate::common::sketch::{Layer, Mark, Sketch};
use crate::puzzles::grid::Cell;
use crate::puzzles::grid::regions::{letter_name, perimeter};
use crate::puzzles::marks::{Solving, at_width, grade};
use crate::puzzles::{Clues, Fields, Grid, Puzzle, Rating, Solutions, Symbols, Teacher};

impl From<StarBattle> for Puzzle {
    fn from(puzzle: StarBattle) -> Self {
        Self::new(NAME, [puzzle.size(); 2], puzzle)
    }
}

impl Clues for StarBattle {
    fn write(&self, fields: &mut Fields) {
        fields.put("stars", self.stars);
        fields.put("regions", &self.regions);
    }

    fn write_answer(&self, key: &'static str, answer: Option<&Grid>, fields: &mut Fields) {
        fields.put(key, answer);
    }

    fn text(&self, answer: Option<&Grid>, _: Option<Symbols>) -> String {
        let Some(answer) = answer else {
            let rows = self.regions.text(|region| letter_name(region.into()).to_uppercase());
            return format!("{NAME}, {}\n{rows}", counted(self.stars, "star"));
        };
        answer.text(|cell| if cell == 1 { "*" } else { "." }.into())
    }

    fn spell(&self) -> Vec<u8> {
        self.least_spelling()
    }

    fn check(&self, answer: &Grid) -> Option<String> {
        self.fault(answer)
    }

    fn solve(&self) -> Solutions {
        self.solutions()
    }

    fn flaw(&self) -> Option<String> {
        let (size, stars) = (self.size(), counted(self.stars, "star"));
        let cramped = at_width!(size * size, W => {
            let sky = self.logic::<W>();
            let region = sky.regions().iter().find(|it| sky.shapes.room(it.marks, self.stars) < self.stars);
            region.and_then(|it| it.marks.first())
        });
        Some(match (cramped, self.unique_readings().first()) {
            (_, Some(other)) => format!("it was read with {stars} in each row, but is unique with {}", other.stars),
            (Some(first), _) => format!("the region at {} has no room for {stars}", Cell::at(first, size)),
            (None, None) => format!("it was read with {stars} in each row"),
        })
    }

    fn rate(&self, _: &Grid) -> Rating {
        at_width!(self.size().pow(2), W => grade(&self.logic::<W>()).rating)
    }

    fn sketch(&self, answer: Option<&Grid>) -> Sketch {
        let mut sketch = self.empty_sketch(|_| {});
        let stars = answer.iter().flat_map(|answer| answer.cells().filter(|&cell| answer[cell] == 1));
        sketch.add(Layer::Answer, Mark::Stars(stars.map(Into::into).collect()));
        sketch
    }

    fn board(&self, solution: &Grid) -> Board {
        Board::of(solution.cells().map(|cell| (Spot::Star(cell.into()), solution[cell].into())))
    }

    fn teacher(&self, _: Option<Symbols>) -> Option<Box<dyn Teacher + '_>> {
        Some(at_width!(self.size().pow(2), W => {
            Box::new(|| Solving::new(Teller { puzzle: self, sky: self.logic::<W>() }))
        }))
    }

    fn symbol_count(&self) -> usize {
        0
    }

    fn statistics(&self) -> Vec<(&'static str, Option<String>)> {
        let (groups, text) = (self.groups(), |number: usize| Some(number.to_string()));
        let outline = groups.iter().map(|cells| perimeter(cells)).sum::<usize>() as f64 / groups.len() as f64;
        vec![
            ("cells", text(self.size().pow(2))),
            ("stars", text(self.stars)),
            ("regions", text(groups.len())),
            ("smallest_region", groups.iter().map(Vec::len).min().and_then(text)),
            ("largest_region", groups.iter().map(Vec::len).max().and_then(text)),
            ("region_perimeter", Some(format!("{outline:.2}"))),
        ]
    }
}
