//! Solo refuses a Killer cage of one cell, so such a cell is written as a given in a neighbour's cage.

use crate::puzzles::Solutions;
use crate::puzzles::digits::engine::solve;
use crate::puzzles::digits::puzzle::{Cage, CageType, Cell, DigitPuzzle, Grid};

/// A puzzle with the same one solution, and the cells that have become givens in it.
pub fn absorb(puzzle: &DigitPuzzle) -> (DigitPuzzle, Vec<Cell>) {
    let (mut joined, mut absorbed) = (puzzle.clone(), Vec::new());
    let is_single = |cage: &&Cage| cage.cells.len() == 1 && puzzle.givens[cage.cells[0]] == 0;
    let single: Vec<Cell> = puzzle.cages.iter().filter(is_single).map(|cage| cage.cells[0]).collect();
    if !puzzle.has(CageType::Sum) || single.is_empty() {
        return (joined, absorbed);
    }
    // No digit may repeat in the larger cage, which only the solution can tell.
    let Solutions::One(solution) = solve(puzzle) else { return (joined, absorbed) };
    for cell in single {
        let own = joined.cages.iter().position(|cage| cage.cells == [cell]);
        let host = joined.cages.iter().position(|cage| {
            cage.cells.iter().any(|&other| other.touches(cell))
                && cage.cells.iter().all(|&other| solution[other] != solution[cell])
        });
        if let (Some(own), Some(host)) = (own, host) {
            joined.cages[host].target += u64::from(solution[cell]);
            joined.cages[host].cells.push(cell);
            joined.cages[host].cells.sort();
            joined.cages.remove(own);
            joined.givens[cell] = solution[cell];
            absorbed.push(cell);
        }
    }
    (joined, absorbed)
}

/// Gives each of the `marked` givens its own cage again.
pub fn restore(cages: &mut Vec<Cage>, givens: &mut Grid, marked: &[Cell]) {
    for &cell in marked {
        let Some(host) = cages.iter_mut().find(|cage| cage.cells.contains(&cell)) else { continue };
        let target = u64::from(givens[cell]);
        if (1..host.target).contains(&target) && host.cells.len() > 1 {
            host.target -= target;
            host.cells.retain(|&other| other != cell);
            givens[cell] = 0;
            cages.push(Cage::sum(target, vec![cell]));
        }
    }
}
