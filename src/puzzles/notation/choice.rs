//! Chooses the kind of a puzzle whose notation would do for several, and says so if the choice looks wrong.

use std::any::Any;

use super::cursor::Cursor;
use super::line::{OTHER_KINDS, SAMURAI, SIZES};
use super::naming::Naming;
use super::piece::Reading;
use super::tally::Found;
use crate::common::Problem;
use crate::puzzles::digits::assemble::{Fault, Parts, adds_nothing, assemble};
use crate::puzzles::digits::puzzle::{Cage, CageType, Cell, DigitPuzzle, Grid, Op, Role};
use crate::puzzles::digits::{DigitKind, engine};
use crate::puzzles::{Kind, Notation, Puzzle, Solutions};

impl Kind {
    pub(in crate::puzzles) fn as_digits(self) -> Option<&'static DigitKind> {
        (self.family() as &dyn Any).downcast_ref()
    }

    pub(super) fn cage_type(self) -> Option<CageType> {
        self.as_digits()?.cages
    }

    /// Makes a puzzle of this kind from digits and the clues that go with them.
    pub(super) fn assemble(self, parts: Parts, givens: Grid) -> Result<DigitPuzzle, Fault> {
        let no_digits = || Fault { cage: None, message: format!("a {self} is no grid of digits") };
        assemble(self.as_digits().ok_or_else(no_digits)?, parts, givens)
    }
}

fn is_unique(puzzle: &DigitPuzzle) -> bool {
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
fn other_boxes(puzzle: &DigitPuzzle, fails: fn(&Solutions) -> bool) -> Option<String> {
    let (tall, wide) = puzzle.topology.box_shape().filter(|(tall, wide)| tall != wide && puzzle.cages.is_empty())?;
    let turned = puzzle.givens.cells().map(|Cell { row, col }| puzzle.givens[Cell { row: col, col: row }]);
    let turned = DigitPuzzle { givens: Grid::from_digits(puzzle.cols(), turned.collect()), ..puzzle.clone() };
    (fails(&engine::solve(puzzle)) && is_unique(&turned)).then(|| {
        format!("this grid suits boxes of {wide} rows by {tall} columns, but bookgen's boxes are {tall} rows by {wide}")
    })
}

/// The same clues under each other kind that their text would do for.
fn other_readings(puzzle: &DigitPuzzle, own: Kind) -> impl Iterator<Item = (Kind, DigitPuzzle)> {
    let regions = Vec::from_iter(puzzle.topology.houses_that_are(Role::Region).map(|house| house.cells.to_vec()));
    let reread = move |kind: Kind| {
        let is_alike = match (puzzle.cages.is_empty(), regions.is_empty()) {
            (true, true) => has_only_givens(kind) && has_only_givens(own),
            (true, false) => kind.as_digits()?.usual_topology().has(Role::Region),
            _ => kind.cage_type()? != CageType::Run,
        };
        if !is_alike || kind == own {
            return None;
        }
        let sum = |cage: &Cage| Some(Cage { cage_type: kind.cage_type()?, op: Op::Add, ..cage.clone() });
        let cages = puzzle.cages.iter().filter_map(sum).collect();
        let parts = Parts { regions: regions.clone(), ..Parts::of_cages(cages) };
        Some((kind, kind.assemble(parts, puzzle.givens.clone()).ok()?))
    };
    Kind::ALL.into_iter().filter_map(reread)
}

impl Found {
    /// For a puzzle without a single solution, names the kind that was assumed and any other that gives it one, or
    /// else the flaw in its clues. `choose` words how the user picks a kind.
    pub fn doubt(&self, choose: impl Fn(Kind) -> String) -> Option<String> {
        let (Some(puzzle), own) = (self.puzzle.as_digits(), self.puzzle.kind()) else {
            return self.puzzle.clues.flaw();
        };
        if let Some(cause) = other_boxes(puzzle, |_| true) {
            return Some(cause);
        }
        let mut others = other_readings(puzzle, own).peekable();
        if !self.is_kind_assumed {
            let is_plain = others.any(|(kind, other)| kind == Kind::Sudoku && is_unique(&other));
            return is_plain.then(|| format!("it is named as a {own}, but is unique as a plain sudoku"));
        }
        let assumed = others.peek().map(|_| format!("it was read as a {own}"))?;
        Some(match others.find(|(_, other)| is_unique(other)) {
            Some((kind, _)) => format!("{assumed}, but is unique as a {kind}, which {} chooses", choose(kind)),
            None => assumed,
        })
    }
}
