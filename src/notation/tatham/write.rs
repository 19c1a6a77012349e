//! Writes game IDs.

use std::fmt::Write;

use super::{KEEN_OPS, Result, SINGLE_MARK, neighbours, single_cells};
use crate::kinds::Kind;
use crate::puzzle::{Cage, Cell, Op, Puzzle};

pub fn write(puzzle: &Puzzle) -> Result<String> {
    let (puzzle, single_cells) = &single_cells::absorb(puzzle);
    let mut cages: Vec<&Cage> = puzzle.cages.iter().collect();
    cages.sort_by_key(|cage| cage.cells[0]);
    let Some((tall, wide)) = puzzle.topology.box_shape() else {
        let mut id = format!("{}:{},", puzzle.rows(), shorten(&write_walls(puzzle)?));
        for cage in cages {
            let op = if cage.op == Op::Given { Op::Add } else { cage.op };
            let (letter, _) = KEEN_OPS
                .iter()
                .find(|&&(_, known)| known == op)
                .ok_or("the `tatham` notation cannot hold hidden operations; use `letters` or `jsonl`")?;
            let _ = write!(id, "{letter}{}", cage.target);
        }
        return Ok(id);
    };
    let givens: Vec<u64> = puzzle.givens.digits().iter().map(|&digit| digit.into()).collect();
    let mut sums = vec![0; givens.len()];
    let givens = write_numbers(&givens, |at| single_cells.contains(&Cell::at(at, puzzle.cols())));
    if puzzle.kind() == Kind::Sudoku {
        return Ok(format!("{tall}x{wide}:{givens}"));
    }
    for cage in cages {
        sums[puzzle.givens.index(cage.cells[0])] = cage.target;
    }
    let sums = write_numbers(&sums, |_| false);
    Ok(format!("{tall}x{wide}k:{givens},{},{sums}", write_walls(puzzle)?))
}

fn write_walls(puzzle: &Puzzle) -> Result<String> {
    let mut owners = vec![0; puzzle.rows() * puzzle.cols()];
    for (number, cage) in puzzle.cages.iter().enumerate() {
        cage.cells.iter().for_each(|&cell| owners[puzzle.givens.index(cell)] = number);
    }
    let open: Vec<bool> = neighbours(puzzle.rows()).map(|(a, b)| owners[a] == owners[b]).collect();
    // The games give `y` and `z` another meaning, so no spelling of 25 openings is safe.
    let wall = |openings: &[bool]| (openings.len() < 25).then(|| letter_of(openings.len()));
    let walls: Option<String> = open.split(|&open| !open).map(wall).collect();
    walls.ok_or_else(|| "a cage is too large for the `tatham` notation; use `jsonl`".into())
}

/// Keen counts a symbol that stands three times or more.
fn shorten(walls: &str) -> String {
    let spell = |run: &[u8]| match (char::from(run[0]), run.len()) {
        (mark, count @ 3..) => format!("{mark}{count}"),
        (mark, count) => mark.to_string().repeat(count),
    };
    walls.as_bytes().chunk_by(|a, b| a == b).map(spell).collect()
}

fn write_numbers(values: &[u64], is_single: impl Fn(usize) -> bool) -> String {
    let (mut text, mut at) = (String::new(), 0);
    for run in values.chunk_by(|&a, &b| a == 0 && b == 0) {
        if run[0] == 0 {
            text.extend(run.chunks(26).map(|blanks| letter_of(blanks.len())));
        } else {
            let gap = if text.ends_with(|c: char| c.is_ascii_digit()) { "_" } else { "" };
            let _ = write!(text, "{}{}", if is_single(at) { SINGLE_MARK } else { gap }, run[0]);
        }
        at += run.len();
    }
    text
}

fn letter_of(count: usize) -> char {
    if count == 0 { '_' } else { char::from(b'a' + count as u8 - 1) }
}
