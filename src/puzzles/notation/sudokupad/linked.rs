//! What a link draws and says, and the kind that this makes it.

use std::collections::BTreeSet;

use serde_json::Value;

use super::json::{self, Result, excerpt, is_void, malformed, unaccounted, unknown_field};
use super::rules;
use crate::common::Problem;
use crate::puzzles::Kind;
use crate::puzzles::digits::assemble::Parts;
use crate::puzzles::digits::puzzle::{Cage, Cell, DigitPuzzle, Grid, Role};
use crate::puzzles::notation::choice;
use crate::puzzles::notation::naming::Naming;
use crate::puzzles::notation::piece::Reading;

/// What a link may say about its puzzle without changing it.
const REMARKS: [&str; 7] = ["author", "source", "id", "msgcorrect", "msgincorrect", "msgvalid", "msginvalid"];

const LARGEST: usize = 16;

pub struct Linked {
    pub givens: Grid,
    /// Here and below, each list of cells is in reading order.
    pub regions: Vec<Vec<Cell>>,
    /// Further groups that hold each digit once.
    pub houses: Vec<Vec<Cell>>,
    pub shaded: BTreeSet<Cell>,
    pub cages: Vec<Cage>,
    /// The cages that are not marked as having no digit twice.
    pub lax_cages: Vec<Vec<Cell>>,
    title: String,
    rules: String,
    solution: Vec<u8>,
}

impl Linked {
    pub fn new(givens: Grid) -> Self {
        Self {
            givens,
            regions: Vec::new(),
            houses: Vec::new(),
            shaded: BTreeSet::new(),
            cages: Vec::new(),
            lax_cages: Vec::new(),
            title: String::new(),
            rules: String::new(),
            solution: Vec::new(),
        }
    }

    /// A blank puzzle for the rows of cells in a field, and those cells.
    pub fn of_rows<'a>(puzzle: &'a Value, field: &str) -> Result<(Self, Vec<(Cell, &'a Value)>)> {
        let rows = puzzle[field].as_array().and_then(|rows| rows.iter().map(Value::as_array).collect());
        let rows: Vec<&Vec<Value>> = rows.filter(|rows: &Vec<_>| !rows.is_empty()).ok_or_else(|| malformed(field))?;
        let size = rows.len();
        if let Some(row) = rows.iter().find(|row| row.len() != size || size > LARGEST) {
            return Err(unaccounted(format_args!("a grid of {size}×{}", row.len())));
        } else if !rows.iter().copied().flatten().all(Value::is_object) {
            return Err(malformed(field));
        }
        let givens = Grid::blank(size, size);
        let cells = givens.cells().zip(rows.into_iter().flatten()).collect();
        Ok((Self::new(givens), cells))
    }

    pub fn size(&self) -> usize {
        self.givens.rows()
    }

    pub fn give(&mut self, cell: Cell, value: &Value) -> Result<()> {
        let text = json::text(value);
        let digit = text.parse().ok().filter(|&digit| digit > 0);
        self.givens[cell] =
            digit.ok_or_else(|| unaccounted(format_args!("the given `{}` at {cell}", excerpt(&text))))?;
        Ok(())
    }

    pub fn add_diagonal(&mut self, is_rising: bool) {
        let size = self.size();
        self.houses.push((0..size).map(|row| Cell::new(row, if is_rising { size - 1 - row } else { row })).collect());
    }

    /// Takes a title, the rules, a solution or a remark, and refuses any other field.
    pub fn describe(&mut self, key: &str, value: &Value) -> Result<()> {
        let text = json::text(value);
        match key {
            "title" => self.title += &format!("{text}; "),
            "rules" | "ruleset" => self.rules += &format!("{text}\n"),
            "solution" => {
                let digits: Option<Vec<u8>> = match text.contains(['\n', ',']) {
                    true => text.split(['\n', ',']).map(|digit| digit.parse::<u8>().ok()).collect(),
                    false => text.chars().map(|digit| Some(digit.to_digit(10)? as u8)).collect(),
                };
                // A solution may leave cells open, and is then no answer to check.
                let is_whole = |digits: &Vec<u8>| digits.len() == self.givens.digits().len() && !digits.contains(&0);
                self.solution = digits.filter(is_whole).unwrap_or_default();
            }
            "metadata" if value.is_object() => {
                json::fields(value).try_for_each(|(key, value)| self.describe(key, value))?;
            }
            _ if REMARKS.contains(&key) || is_void(value) => {}
            _ => return Err(unknown_field(key)),
        }
        Ok(())
    }

    pub fn settle(mut self) -> Result<Reading> {
        let kind = self.kind()?;
        let regions = if kind == Kind::Jigsaw { self.regions } else { Vec::new() };
        let puzzle = kind.assemble(Parts { regions, ..Parts::of_cages(self.cages) }, self.givens)?;
        if !rules::check(&self.rules, kind, puzzle.rows())?.forbids_repeats_in_cages {
            check_no_repeats(&self.lax_cages, &puzzle)?;
        }
        let puzzle = choice::refine(puzzle.into(), &Naming::of(&self.title))?;
        Ok(Reading { answers: Vec::from_iter(Some(self.solution).filter(|it| !it.is_empty())), ..puzzle.into() })
    }

    fn kind(&mut self) -> Result<Kind> {
        let size = self.size();
        self.regions.sort();
        self.regions.dedup();
        let mut covered = self.regions.concat();
        covered.sort();
        let rows = (0..size).map(|row| Vec::from_iter(Cell::rectangle((row, 0), (1, size))));
        let lines = Vec::from_iter(rows.chain((0..size).map(|col| Cell::rectangle((0, col), (size, 1)).collect())));
        if self.regions.iter().all(|region| lines.contains(region)) {
            return Err(unaccounted("a grid without boxes or regions"));
        } else if !covered.into_iter().eq(self.givens.cells()) {
            return Err(unaccounted("regions that do not cover its grid once"));
        }
        // Some programs spell out the rows, the columns or the boxes.
        self.houses.retain(|house| !lines.contains(house) && !self.regions.contains(house));
        self.houses.sort();
        self.houses.dedup();
        let jigsaw = (self.regions != Kind::Sudoku.houses(size, &[Role::Box])).then_some(Kind::Jigsaw);
        let killer = (!self.cages.is_empty()).then_some(Kind::Killer);
        match Vec::from_iter([jigsaw, killer, self.variant()?].into_iter().flatten())[..] {
            [] => Ok(Kind::Sudoku),
            [kind] => Ok(kind),
            [first, second, ..] => Err(unaccounted(format_args!("the rules of both {first} and {second}"))),
        }
    }

    /// The kind that its further houses and its shading make it, if it has any.
    fn variant(&self) -> Result<Option<Kind>> {
        let fits = |&kind: &Kind| {
            let own = kind.houses(self.size(), &[Role::Extra]);
            (self.houses.is_empty() || self.houses == own)
                && (self.shaded.is_empty() || self.shaded == BTreeSet::from_iter(own.concat()))
        };
        let is_diagonal =
            |house: &[Cell]| house.windows(2).all(|two| two[0].row != two[1].row && two[0].col != two[1].col);
        match (&self.houses[..], self.shaded.first(), [Kind::SudokuX, Kind::Windoku].into_iter().find(fits)) {
            ([], None, _) => Ok(None),
            (_, _, Some(kind)) => Ok(Some(kind)),
            (_, Some(cell), _) => Err(unaccounted(format_args!("shaded cells, such as {cell}"))),
            ([only], ..) if is_diagonal(only) => Err(unaccounted("one diagonal without the other")),
            ([one, other], ..) if is_diagonal(one) && is_diagonal(other) => {
                Err(unaccounted(format_args!("diagonals in a grid of {0}×{0}", self.size())))
            }
            _ => Err(unaccounted("extra regions that are not the two diagonals or a Windoku's windows")),
        }
    }
}

/// Refuses a cage in which a digit could repeat, since none does in a Killer.
fn check_no_repeats(cages: &[Vec<Cell>], puzzle: &DigitPuzzle) -> Result<()> {
    let houses = puzzle.topology.houses();
    let see = |one, other| houses.iter().any(|house| house.cells.contains(one) && house.cells.contains(other));
    match cages.iter().find(|cells| !cells.iter().all(|one| cells.iter().all(|other| see(one, other)))) {
        Some(cells) => Err(Problem::new(format!("nothing says that no digit repeats in the cage at {}", cells[0]))
            .hint("if none does, add `Digits cannot repeat in a cage.` to the link's rules")),
        None => Ok(()),
    }
}
