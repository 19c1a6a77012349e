//! Writes game IDs.

use std::fmt::Write;

use super::spelling::{KEEN_OPS, Result, SINGLE_MARK, neighbours};
use super::{single_cells, unequal};
use crate::common::Problem;
use crate::puzzles::Kind;
use crate::puzzles::digits::puzzle::{Cage, Cell, DigitPuzzle, Op, Role};

pub fn write(puzzle: &DigitPuzzle, kind: Kind) -> Result<String> {
    if !puzzle.cages.is_empty() && puzzle.cage_numbers().contains(&None) {
        let problem = Problem::new("the `tatham` notation cannot hold a cell in no cage");
        return Err(problem.hint("use `jsudoku`, `letters` or `jsonl`"));
    }
    let (puzzle, single_cells) = &single_cells::absorb(puzzle);
    let (size, (tall, wide)) = (puzzle.rows(), puzzle.topology.box_shape().unwrap_or_default());
    let givens: Vec<u64> = puzzle.givens.digits().iter().map(|&digit| digit.into()).collect();
    let givens = write_numbers(&givens, |at| single_cells.contains(&Cell::at(at, size)));
    Ok(match (kind, puzzle.topology.numbers_of(Role::Region)) {
        (_, Some(regions)) => format!("{size}j:{givens},{}", write_walls(regions.digits())?),
        (Kind::Calcudoku, _) => {
            format!("{size}:{},{}", shorten(&write_walls(&puzzle.cage_numbers())?), keen_clues(&puzzle.cages)?)
        }
        (Kind::Killer, _) => {
            let mut sums = vec![0; size * size];
            puzzle.cages.iter().for_each(|cage| sums[puzzle.givens.index(cage.cells[0])] = cage.target);
            let (walls, sums) = (write_walls(&puzzle.cage_numbers())?, write_numbers(&sums, |_| false));
            format!("{tall}x{wide}k:{givens},{walls},{sums}")
        }
        (Kind::Futoshiki, _) => unequal::write(puzzle),
        (Kind::SudokuX, _) => format!("{tall}x{wide}x:{givens}"),
        (Kind::Sudoku, _) => format!("{tall}x{wide}:{givens}"),
        _ => return Err(format!("no game has a {kind}").into()),
    })
}

/// The clues, in the order of their cages' first cells.
fn keen_clues(cages: &[Cage]) -> Result<String> {
    let mut cages = Vec::from_iter(cages);
    cages.sort_by_key(|cage| cage.cells[0]);
    let hidden =
        || Problem::new("the `tatham` notation cannot hold hidden operations").hint("use `letters` or `jsonl`");
    let clue = |cage: &&Cage| {
        let op = if cage.op == Op::Given { Op::Add } else { cage.op };
        let (letter, _) = KEEN_OPS.iter().find(|&&(_, known)| known == op).ok_or_else(hidden)?;
        Ok(format!("{letter}{}", cage.target))
    };
    cages.iter().map(clue).collect()
}

/// `owners` names each cell's cage or region.
fn write_walls(owners: &[impl PartialEq]) -> Result<String> {
    let open: Vec<bool> = neighbours(owners.len().isqrt()).map(|(a, b)| owners[a] == owners[b]).collect();
    // The games give `y` and `z` another meaning, so no spelling of 25 openings is safe.
    let wall = |openings: &[bool]| (openings.len() < 25).then(|| letter_of(openings.len()));
    let walls: Option<String> = open.split(|&open| !open).map(wall).collect();
    walls.ok_or_else(|| Problem::new("a cage or region is too large for the `tatham` notation").hint("use `jsonl`"))
}

/// Keen writes a symbol that stands three times or more as the symbol and its count.
fn shorten(walls: &str) -> String {
    let spell = |alike: &[u8]| match (char::from(alike[0]), alike.len()) {
        (mark, count @ 3..) => format!("{mark}{count}"),
        (mark, count) => mark.to_string().repeat(count),
    };
    walls.as_bytes().chunk_by(|a, b| a == b).map(spell).collect()
}

fn write_numbers(values: &[u64], is_single: impl Fn(usize) -> bool) -> String {
    let (mut text, mut at) = (String::new(), 0);
    for alike in values.chunk_by(|&a, &b| a == 0 && b == 0) {
        if alike[0] == 0 {
            text.extend(alike.chunks(26).map(|blanks| letter_of(blanks.len())));
        } else {
            let gap = if text.ends_with(|c: char| c.is_ascii_digit()) { "_" } else { "" };
            let _ = write!(text, "{}{}", if is_single(at) { SINGLE_MARK } else { gap }, alike[0]);
        }
        at += alike.len();
    }
    text
}

fn letter_of(count: usize) -> char {
    if count == 0 { '_' } else { char::from(b'a' + count as u8 - 1) }
}
