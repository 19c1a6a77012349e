//! Chooses the kind of a puzzle whose notation would do for several, and says so if the choice looks wrong.

use super::Notation;
use super::ledger::Found;
use super::line::{OTHER_KINDS, SAMURAI, SIZES};
use super::piece::Clues;
use super::reader::Reader;
use super::validate::{Parts, assemble_parts, check_extent};
use crate::common::diagnostic::Problem;
use crate::puzzles::digits::engine::{self, Solutions};
use crate::puzzles::digits::puzzle::{Cage, CageType, Cell, Grid, Op, Puzzle, Role};
use crate::puzzles::kinds::{Kind, Naming};

fn is_unique(puzzle: &Puzzle) -> bool {
    matches!(engine::solve(puzzle), Solutions::One(_))
}

pub fn has_only_givens(kind: Kind) -> bool {
    Notation::of(kind) == Some(Notation::Line)
}

/// The puzzle of these givens, with any regions or signs.
pub fn settle(reader: &Reader<'_>, givens: Grid, mut parts: Parts) -> Result<Clues, Problem> {
    reader.named.check_made()?;
    let (rows, cols, named) = (givens.rows(), givens.cols(), reader.named.sure());
    let told = named.or(reader.expected.filter(|kind| kind.definition().cages.is_none()));
    let are_boxes =
        || assemble_checked(Kind::Sudoku, Parts::default(), &givens).is_ok_and(|plain| parts.adds_nothing(&plain));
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
    let build = |kind| assemble_checked(kind, parts.clone(), &givens);
    let puzzle = match told {
        Some(kind) if kinds.contains(&kind) => build(kind)?,
        Some(kind) if kinds[0] == Kind::Sudoku => return without_its_clues(kind, build(kind)).map(Clues::from),
        None if kinds[0] == Kind::Sudoku && !SIZES.contains(&rows) => {
            return Err(
                Problem::new(format!("no Sudoku is {rows}×{cols}, and this grid has only givens")).hint(OTHER_KINDS)
            );
        }
        // Givens that were made for other rules all but never have a variant's one solution.
        _ => {
            let hinted = kinds[1..].iter().filter(|kind| reader.named.kinds.contains(kind));
            hinted.filter_map(|&kind| build(kind).ok()).find(is_unique).map_or_else(|| build(kinds[0]), Ok)?
        }
    };
    if let Some(cause) = other_boxes(&puzzle, |solutions| matches!(solutions, Solutions::None)) {
        return Err(Problem::new(cause).hint("exchange its rows and columns, or give its boxes as a Jigsaw's regions"));
    }
    Ok(Clues { is_kind_assumed: told.is_none() && puzzle.kind() == kinds[0], ..puzzle.into() })
}

/// Makes a plain Sudoku the variant that another field of its record names, and refuses any other disagreement.
pub fn refine(puzzle: Puzzle, naming: &Naming) -> Result<Puzzle, Problem> {
    let variant = naming.sure().filter(|&kind| puzzle.kind() == Kind::Sudoku && has_only_givens(kind));
    naming.check(variant.unwrap_or(puzzle.kind()))?;
    variant.map_or_else(|| Ok(puzzle.clone()), |kind| assemble_checked(kind, Parts::default(), &puzzle.givens))
}

fn assemble_checked(kind: Kind, parts: Parts, givens: &Grid) -> Result<Puzzle, Problem> {
    check_extent(kind, givens.rows(), givens.cols())?;
    Ok(assemble_parts(kind, parts, givens.clone()).map_err(|fault| fault.message)?)
}

/// Refuses givens alone for a kind that has more. A Futoshiki may need no sign.
fn without_its_clues(kind: Kind, puzzle: Result<Puzzle, Problem>) -> Result<Puzzle, Problem> {
    let remedy = match kind {
        Kind::Samurai => return puzzle.map_err(|problem| problem.hint(Naming::REMEDY)),
        Kind::Futoshiki if puzzle.as_ref().is_ok_and(is_unique) => return puzzle,
        Kind::Futoshiki => "draw its signs between the cells with <, >, ^ and v",
        Kind::Jigsaw | Kind::Suguru => "add a table of the same size that names each cell's region",
        _ => "write it with its sums",
    };
    let problem = Problem::new(format!("givens alone cannot hold a {kind}"));
    Err(problem.hint(format!("{remedy}, or use {}", Notation::choices(kind))).hint(Naming::REMEDY))
}

/// Says so if a puzzle `fails` with bookgen's wide boxes, and is sound with the tall ones that some publishers use.
fn other_boxes(puzzle: &Puzzle, fails: fn(&Solutions) -> bool) -> Option<String> {
    let (tall, wide) = puzzle.topology.box_shape().filter(|(tall, wide)| tall != wide && puzzle.cages.is_empty())?;
    let turned = puzzle.givens.cells().map(|Cell { row, col }| puzzle.givens[Cell { row: col, col: row }]);
    let turned = Puzzle { givens: Grid::from_digits(puzzle.cols(), turned.collect()), ..puzzle.clone() };
    (fails(&engine::solve(puzzle)) && is_unique(&turned)).then(|| {
        format!("this grid suits boxes of {wide} rows by {tall} columns, but bookgen's boxes are {tall} rows by {wide}")
    })
}

/// The same clues under each other kind that their text would do for.
fn other_readings(puzzle: &Puzzle) -> impl Iterator<Item = Puzzle> {
    let regions = Vec::from_iter(puzzle.topology.houses_that_are(Role::Region).map(|house| house.cells.to_vec()));
    let reread = move |kind: Kind| {
        let is_alike = match (puzzle.cages.is_empty(), regions.is_empty()) {
            (true, true) => has_only_givens(kind) && has_only_givens(puzzle.kind()),
            (true, false) => kind.usual_topology().has(Role::Region),
            _ => kind.definition().cages.is_some_and(|cage_type| cage_type != CageType::Run),
        };
        let sum = |cage: &Cage| Some(Cage { cage_type: kind.definition().cages?, op: Op::Add, ..cage.clone() });
        let cages = puzzle.cages.iter().filter_map(sum).collect();
        let parts = Parts { cages, regions: regions.clone(), ..Parts::default() };
        (is_alike && kind != puzzle.kind()).then(|| assemble_checked(kind, parts, &puzzle.givens).ok())?
    };
    Kind::ALL.into_iter().filter_map(reread)
}

impl Found {
    /// For a puzzle without a single solution, names the kind that was assumed and any other that gives it one.
    /// `choose` words how the user picks a kind.
    pub fn doubt(&self, choose: impl Fn(Kind) -> String) -> Option<String> {
        let other_kind = || {
            let mut others = self.is_kind_assumed.then(|| other_readings(&self.puzzle).peekable())?;
            let assumed = others.peek().map(|_| format!("it was read as a {}", self.puzzle.kind()))?;
            Some(match others.find(is_unique).map(|other| other.kind()) {
                Some(kind) => format!("{assumed}, but is unique as a {kind}, which {} chooses", choose(kind)),
                None => assumed,
            })
        };
        let misnamed = || {
            let is_plain = |other: Puzzle| other.kind() == Kind::Sudoku && is_unique(&other);
            let message = format!("it is named as a {}, but is unique as a plain sudoku", self.puzzle.kind());
            other_readings(&self.puzzle).any(is_plain).then_some(message)
        };
        other_boxes(&self.puzzle, |_| true).or_else(other_kind).or_else(misnamed)
    }
}
