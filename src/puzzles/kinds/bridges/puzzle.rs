//! A Bridges' islands, and what makes an answer right.
//!
//! An answer has a number at each island: its bridges to the right, and ten times its bridges downwards.

use crate::common::counted;
use crate::puzzles::grid::Cell;
use crate::puzzles::grid::regions::joined;
use crate::puzzles::{Grid, Sides, Sizes};

pub const NAME: &str = "bridges";

pub const SIZES: Sizes =
    Sizes { made: Sides::Between(7, 17), read: Sides::Between(2, 30), usual: 13, example: 7, are_square: false };

/// Two bridges each way.
pub const MOST_BRIDGES: u8 = 8;

/// What one bridge adds to an answer: across, and down.
const UNITS: [u8; 2] = [1, 10];

#[derive(Debug, Clone, PartialEq)]
pub struct Bridges {
    /// A cell without an island has 0.
    pub islands: Grid,
}

/// Two islands that face each other across open water. The first is on the left, or above.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Link(pub [Cell; 2]);

impl Link {
    pub fn is_upright(self) -> bool {
        self.0[0].col == self.0[1].col
    }

    /// The cells of water between its islands.
    pub fn water(self) -> impl Iterator<Item = Cell> {
        let [from, to] = self.0;
        let across = (from.col + 1..to.col).map(move |col| Cell { col, ..from });
        across.chain((from.row + 1..to.row).map(move |row| Cell { row, ..from }))
    }

    pub fn bridges_in(self, answer: &Grid) -> u8 {
        answer[self.0[0]] / UNITS[usize::from(self.is_upright())] % UNITS[1]
    }

    /// The count must be under ten.
    pub fn build(self, count: u8, answer: &mut Grid) {
        answer[self.0[0]] = answer[self.0[0]].saturating_add(count * UNITS[usize::from(self.is_upright())]);
    }
}

impl Bridges {
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.islands.cells().filter(|&cell| self.islands[cell] != 0)
    }

    /// In the order of their first islands, and then of their second.
    pub fn links(&self) -> Vec<Link> {
        let (rows, cols, mut links) = (self.islands.rows() as u8, self.islands.cols() as u8, Vec::new());
        for from in self.cells() {
            let is_island = |&cell: &Cell| self.islands[cell] != 0;
            let right = (from.col + 1..cols).map(|col| Cell { col, ..from }).find(is_island);
            let below = (from.row + 1..rows).map(|row| Cell { row, ..from }).find(is_island);
            links.extend(right.into_iter().chain(below).map(|to| Link([from, to])));
        }
        links
    }

    /// The links that have bridges in an answer, each with their number.
    pub fn built(&self, answer: &Grid) -> Vec<(Link, u8)> {
        self.links().into_iter().map(|link| (link, link.bridges_in(answer))).filter(|&(_, count)| count > 0).collect()
    }

    /// The text completes "the answer …".
    pub fn fault(&self, answer: &Grid) -> Option<String> {
        let (built, blank) = (self.built(answer), Grid::blank(answer.rows(), answer.cols()));
        let (mut rebuilt, mut totals) = (blank.clone(), blank);
        for &(link, count) in &built {
            link.build(count.min(2), &mut rebuilt);
            link.0.iter().for_each(|&island| totals[island] += count);
            if let Some(cell) = link.water().find(|&cell| std::mem::replace(&mut totals[cell], 1) == 1) {
                return Some(format!("has bridges that cross at {cell}"));
            }
        }
        let islands = Vec::from_iter(self.cells());
        let number = |cell: Cell| islands.partition_point(|&other| other < cell);
        if let Some(cell) = rebuilt.differences(answer).first() {
            Some(format!("has bridges at {cell} that are more than two, or do not lead to the next island"))
        } else if let Some(&cell) = islands.iter().find(|&&cell| totals[cell] != self.islands[cell]) {
            Some(format!("has {} at the {} at {cell}", counted(totals[cell].into(), "bridge"), self.islands[cell]))
        } else {
            let groups = joined(islands.len(), built.iter().map(|(link, _)| (number(link.0[0]), number(link.0[1]))));
            let apart = groups.iter().position(|&group| group != 0)?;
            Some(format!("does not join {} to {}", islands[apart], islands[0]))
        }
    }
}
