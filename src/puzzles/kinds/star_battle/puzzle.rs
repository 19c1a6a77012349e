//! A Star Battle's regions, and what makes an answer right.

use super::logic::{LARGEST, Sky};
use crate::common::{Problem, counted};
use crate::puzzles::grid::Cell;
use crate::puzzles::grid::regions::{cut_off, group};
use crate::puzzles::marks::{Logic, at_width, cell_answer, solve};
use crate::puzzles::{Grid, Sides, Sizes, Solutions, Turn};

pub const NAME: &str = "star-battle";

pub const SIZES: Sizes =
    Sizes { made: Sides::Between(5, 14), read: Sides::Between(4, LARGEST), usual: 10, example: 5, are_square: true };

#[derive(Debug, Clone, PartialEq)]
pub struct StarBattle {
    pub stars: usize,
    /// The number of each cell's region. The regions count from 0, in the order of their first cells.
    pub regions: Grid,
}

/// The stars that publishers put in each row of such a grid.
pub fn usual_stars(size: usize) -> usize {
    match size {
        ..=8 => 1,
        9..=13 => 2,
        _ => (size - 1) / 4,
    }
}

/// Two neighbouring rows need a 2×2 block for each of their stars.
pub fn most_stars(size: usize) -> usize {
    size.div_ceil(2) / 2
}

impl StarBattle {
    /// From a name for each cell's region, in reading order. The size must be one that is read.
    pub fn new<Name: Ord>(size: usize, stars: usize, names: &[Name]) -> Result<Self, Problem> {
        let (groups, mut regions) = (group(names, size), Grid::blank(size, size));
        for (cells, number) in groups.iter().zip(0..size as u8) {
            cells.iter().for_each(|&cell| regions[cell] = number);
        }
        if let Some((apart, first)) = groups.iter().find_map(|cells| Some((cut_off(cells)?, cells[0]))) {
            return Err(format!("{apart} is cut off from the rest of the region at {first}").into());
        } else if groups.len() != size {
            let smallest = groups.iter().min_by_key(|cells| cells.len()).expect("a grid has a cell");
            let problem = Problem::new(format!("a {size}×{size} {NAME} has {size} regions, not {}", groups.len()));
            return Err(problem.hint(format!(
                "the smallest is at {}, with {}",
                smallest[0],
                counted(smallest.len(), "cell")
            )));
        } else if !(1..=most_stars(size)).contains(&stars) {
            let problem =
                Problem::new(format!("a {size}×{size} {NAME} cannot have {} in each row", counted(stars, "star")));
            return Err(problem.hint(format!("it has room for at most {}", most_stars(size))));
        }
        Ok(Self { stars, regions })
    }

    /// If the stars are not stated, they are the number that gives the regions exactly one solution. Where no number
    /// does, the puzzle cannot be printed anyway, and has the usual one.
    pub fn with_any_stars<Name: Ord>(size: usize, stars: Option<usize>, names: &[Name]) -> Result<Self, Problem> {
        let puzzle = Self::new(size, stars.unwrap_or(usual_stars(size)), names)?;
        match &stars.map_or_else(|| puzzle.unique_readings(), |_| Vec::new())[..] {
            [] => Ok(puzzle),
            [only] => Ok(only.clone()),
            [first, second, ..] => {
                let (fewer, more) = (counted(first.stars, "star"), second.stars);
                let problem =
                    Problem::new(format!("these regions make a puzzle with {fewer}, and another with {more}"));
                Err(problem
                    .hint(format!("say which in its title, as in \"{more} stars\", or as `stars` in its record")))
            }
        }
    }

    /// Its regions with each number of stars that gives them exactly one solution.
    pub fn unique_readings(&self) -> Vec<Self> {
        let readings = (1..=most_stars(self.size())).map(|stars| Self { stars, ..self.clone() });
        readings.filter(|reading| matches!(reading.solutions(), Solutions::One(_))).collect()
    }

    pub fn solutions(&self) -> Solutions {
        at_width!(self.size().pow(2), W => solve(self.logic::<W>().model(), |stars| cell_answer(self.size(), stars)))
    }

    pub fn size(&self) -> usize {
        self.regions.rows()
    }

    /// The cells of each region.
    pub fn groups(&self) -> Vec<Vec<Cell>> {
        group(self.regions.digits(), self.size())
    }

    pub fn logic<const W: usize>(&self) -> Sky<W> {
        let regions =
            self.groups().into_iter().map(|cells| cells.iter().map(|&cell| self.regions.index(cell)).collect());
        Sky::new(self.size(), self.stars).with_regions(regions)
    }

    /// The size and the stars, then the regions of the turned copy that sorts first.
    pub fn least_spelling(&self) -> Vec<u8> {
        let size = self.size();
        let spell = |turn: Turn| {
            let mut bytes = vec![size as u8, self.stars as u8];
            turn.walk([Cell::new(0, 0), Cell::new(size - 1, size - 1)], size).rename(&self.regions, None, &mut bytes);
            bytes
        };
        Turn::all().map(spell).min().expect("there are eight turns")
    }

    /// The text completes "the answer …".
    pub fn fault(&self, answer: &Grid) -> Option<String> {
        if let Some(cell) = answer.cells().find(|&cell| answer[cell] > 1) {
            return Some(format!("has {} at {cell}, which is neither a star nor empty", answer[cell]));
        }
        let stars = Vec::from_iter(answer.cells().filter(|&cell| answer[cell] == 1));
        for (at, &star) in stars.iter().enumerate() {
            let touches = |other: &&Cell| star.row.abs_diff(other.row) <= 1 && star.col.abs_diff(other.col) <= 1;
            if let Some(other) = stars[..at].iter().find(touches) {
                return Some(format!("has stars that touch at {other} and {star}"));
            }
        }
        let miscount = |is_in: &dyn Fn(Cell) -> bool| {
            Some(stars.iter().filter(|&&star| is_in(star)).count()).filter(|&count| count != self.stars)
        };
        (0..self.size() as u8).find_map(|unit| {
            let (count, place) = (miscount(&|star| star.row == unit).map(|it| (it, format!("row {}", unit + 1))))
                .or_else(|| Some((miscount(&|star| star.col == unit)?, format!("column {}", unit + 1))))
                .or_else(|| {
                    let count = miscount(&|star| self.regions[star] == unit)?;
                    Some((count, format!("the region at {}", self.groups()[usize::from(unit)][0])))
                })?;
            Some(format!("has {} in {place}", counted(count, "star")))
        })
    }
}
