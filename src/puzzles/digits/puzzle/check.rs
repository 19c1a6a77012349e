//! A plain check of an answer, which shares no code with the solver.

use super::{Cage, Cell, DigitPuzzle, Grid};

impl DigitPuzzle {
    /// The first rule or clue that a grid of its size breaks. The text completes "the answer …".
    pub fn fault(&self, answer: &Grid) -> Option<String> {
        let mut cells = answer.digits().iter().zip(self.topology.tops().digits());
        if let Some(at) = cells.position(|(&digit, &top)| digit > top || digit == 0 && top != 0) {
            let digit = if answer.digits()[at] == 0 { "no digit".into() } else { answer.digits()[at].to_string() };
            return Some(format!("has {digit} at {}", Cell::at(at, self.cols())));
        }
        let mut cells = answer.digits().iter().zip(self.givens.digits()).enumerate();
        if let Some((at, (digit, given))) = cells.find(|&(_, (digit, given))| *given != 0 && given != digit) {
            return Some(format!("has {digit} at {}, where {given} is given", Cell::at(at, self.cols())));
        }
        let houses = self.topology.houses().iter().map(|house| &house.cells[..]);
        let cages = self.cages.iter().filter(|cage| !cage.cage_type.allows_repeats()).map(|cage| &cage.cells[..]);
        let twins = houses.chain(cages).find_map(|cells| repeat(answer, cells));
        if let Some([a, b]) = twins.or_else(|| self.topology.touching().find(|&[a, b]| answer[a] == answer[b])) {
            return Some(format!("has {} at both {a} and {b}", answer[a]));
        }
        let cage = self.cages.iter().find(|cage| !cage.is_met_by(answer)).map(|cage| cage.cells[0]);
        let sign = self.signs.iter().find(|sign| answer[sign.less] >= answer[sign.greater]).map(|sign| sign.less);
        cage.or(sign).map(|cell| format!("misses the clue at {cell}"))
    }

    /// Whether a house has the same given twice.
    pub fn repeats_a_given(&self) -> bool {
        self.topology.houses().iter().any(|house| {
            let mut is_seen = [false; 17];
            let mut givens = house.cells.iter().map(|&cell| usize::from(self.givens[cell])).filter(|&given| given != 0);
            givens.any(|given| std::mem::replace(&mut is_seen[given], true))
        })
    }
}

impl Cage {
    /// Whether the answer's digits in it make its target.
    pub fn is_met_by(&self, answer: &Grid) -> bool {
        self.op.reaches(self.target, &Vec::from_iter(self.cells.iter().map(|&cell| answer[cell])))
    }
}

/// Two of the cells that hold the same digit.
fn repeat(answer: &Grid, cells: &[Cell]) -> Option<[Cell; 2]> {
    let mut holders = [None; 17];
    cells.iter().find_map(|&cell| Some([holders[usize::from(answer[cell])].replace(cell)?, cell]))
}
