//! Chooses the kind of a puzzle whose notation would do for several.

use super::cursor::Cursor;
use super::line::{OTHER_KINDS, SAMURAI, SIZES};
use super::naming::Naming;
use super::piece::Reading;
use crate::common::Problem;
use crate::puzzles::digits::assemble::{Parts, adds_nothing};
use crate::puzzles::digits::engine;
use crate::puzzles::digits::puzzle::{Cell, DigitPuzzle, Grid};
use crate::puzzles::{Kind, Notation, Puzzle, Solutions};

pub fn is_unique(puzzle: &DigitPuzzle) -> bool {
    matches!(engine::solve(puzzle), Solutions::One(_))
}

pub fn has_only_givens(kind: Kind) -> bool {
    Notation::of(kind) == Some(Notation::Line)
}

/// The puzzle of these givens, with any regions or signs.
pub fn settle(cursor: &Cursor<'_>, givens: Grid, mut parts: Parts) -> Result<Reading, Problem> {
    cursor.named.check_made()?;
    let (rows, cols, named) = (givens.rows(), givens.cols(), cursor.named.sure());
    let told = named.or(cursor.expected.filter(|kind| kind.cage_type().is_none()));
    let are_boxes = || {
        Kind::Sudoku.assemble(Parts::default(), givens.clone()).is_ok_and(|plain| adds_nothing(&parts.regions, &plain))
    };
    if !parts.regions.is_empty() && told.is_none_or(has_only_givens) && are_boxes() {
        parts.regions.clear();
    }
    // The first of the kinds that such clues have is the likeliest.
    let is_latin = rows == cols && parts.regions.iter().filter(|cells| cells.len() == rows).count() * 2 > rows;
    let kinds: &[Kind] = match (parts.signs.is_empty(), parts.regions.is_empty()) {
        (false, _) => &[Kind::Futoshiki],
        (_, false) if is_latin => &[Kind::Jigsaw, Kind::Suguru],
        (_, false) => &[Kind::Suguru, Kind::Jigsaw],
        _ if rows == SAMURAI => &[Kind::Samurai],
        _ => &[Kind::Sudoku, Kind::SudokuX, Kind::Windoku],
    };
    let build = |kind: Kind| Ok::<_, Problem>(kind.assemble(parts.clone(), givens.clone())?);
    let puzzle = match told {
        Some(kind) if kinds.contains(&kind) => build(kind)?,
        Some(kind) if kinds[0] == Kind::Sudoku => return without_its_clues(kind, build(kind)).map(Reading::from),
        None if kinds[0] == Kind::Sudoku && !SIZES.contains(&rows) => {
            let problem = Problem::new(format!("no Sudoku is {rows}×{cols}, and this grid has only givens"));
            return Err(problem.hint(OTHER_KINDS));
        }
        // Givens that were made for other rules almost never have exactly one solution as a variant.
        _ => {
            let hinted = kinds[1..].iter().filter(|kind| cursor.named.kinds.contains(kind));
            hinted.filter_map(|&kind| build(kind).ok()).find(is_unique).map_or_else(|| build(kinds[0]), Ok)?
        }
    };
    if let Some(cause) = other_boxes(&puzzle, |solutions| matches!(solutions, Solutions::None)) {
        return Err(Problem::new(cause).hint("exchange its rows and columns, or give its boxes as a Jigsaw's regions"));
    }
    Ok(Reading { is_kind_assumed: told.is_none() && puzzle.name == kinds[0].name(), ..puzzle.into() })
}

/// Makes a plain Sudoku the variant that another field of its record names, and refuses any other disagreement.
pub fn refine(puzzle: Puzzle, naming: &Naming) -> Result<Puzzle, Problem> {
    // Such a title is the theme of its words, and "Chess" names no rule there.
    if puzzle.kind().takes_lists() {
        return Ok(puzzle);
    }
    let plain = puzzle.as_digits().filter(|_| puzzle.kind() == Kind::Sudoku);
    let Some((plain, variant)) = plain.zip(naming.sure().filter(|&kind| has_only_givens(kind))) else {
        return naming.check(puzzle.kind()).map(|()| puzzle);
    };
    naming.check(variant)?;
    Ok(variant.assemble(Parts::default(), plain.givens.clone())?.into())
}

/// Refuses givens alone for a kind that has more. A Futoshiki may need no sign.
fn without_its_clues(kind: Kind, puzzle: Result<DigitPuzzle, Problem>) -> Result<DigitPuzzle, Problem> {
    let remedy = match kind {
        Kind::Samurai => return puzzle.map_err(|problem| problem.hint(Naming::REMEDY)),
        Kind::Futoshiki if puzzle.as_ref().is_ok_and(is_unique) => return puzzle,
        Kind::Futoshiki => "draw its signs between the cells with <, >, ^ and v",
        Kind::Jigsaw | Kind::Suguru => "add a table of the same size that names each cell's region",
        _ if kind.cage_type().is_some() => "write it with its sums",
        _ => "write it with its own clues",
    };
    let problem = Problem::new(format!("givens alone cannot hold a {kind}"));
    Err(problem.hint(format!("{remedy}, or use {}", Notation::choices(kind))).hint(Naming::REMEDY))
}

/// Says so if a puzzle `fails` with bookgen's wide boxes, and is sound with the tall ones that some publishers use.
pub fn other_boxes(puzzle: &DigitPuzzle, fails: fn(&Solutions) -> bool) -> Option<String> {
    let (tall, wide) = puzzle.topology.box_shape().filter(|(tall, wide)| tall != wide && puzzle.cages.is_empty())?;
    let turned = puzzle.givens.cells().map(|Cell { row, col }| puzzle.givens[Cell { row: col, col: row }]);
    let turned = DigitPuzzle { givens: Grid::from_digits(puzzle.cols(), turned.collect()), ..puzzle.clone() };
    (fails(&engine::solve(puzzle)) && is_unique(&turned)).then(|| {
        format!("this grid suits boxes of {wide} rows by {tall} columns, but bookgen's boxes are {tall} rows by {wide}")
    })
}
