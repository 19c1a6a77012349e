//! Where a solver writes in a digit puzzle.

use super::puzzle::{Cell, DigitPuzzle, Grid};
use crate::common::board::{Board, Spot};

pub fn board(puzzle: &DigitPuzzle, solution: &Grid) -> Board {
    let (topology, givens) = (&puzzle.topology, &puzzle.givens);
    let open = givens.cells().filter(|&cell| topology.is_white(cell) && givens[cell] == 0);
    let houses = topology.houses().iter().map(|house| house.cells.to_vec());
    let cages = puzzle.cages.iter().filter(|cage| !cage.cage_type.allows_repeats()).map(|cage| cage.cells.to_vec());
    let groups = houses.chain(cages).chain(topology.touching().map(Vec::from));
    Board {
        spots: open.map(|cell| (Spot::Symbol(cell.into()), u32::from(solution[cell]) - 1)).collect(),
        rivals: groups.map(|cells: Vec<Cell>| cells.into_iter().map(Into::into).collect()).collect(),
    }
}
