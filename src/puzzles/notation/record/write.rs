//! Writes a record.

use jiff::civil::Date;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::puzzles::digits::grade::Rating;
use crate::puzzles::digits::puzzle::{Cage, CageType, Cell, Fingerprint, Grid, Puzzle, Role};
use crate::puzzles::notation::text::differences;

/// A record to write. A field that is `None` is left out, apart from `solution`.
#[derive(Debug, Clone, Copy)]
pub struct Record<'a> {
    pub puzzle: &'a Puzzle,
    pub id: Option<&'a Value>,
    pub number: Option<u32>,
    pub copy: Option<u32>,
    pub date: Option<Date>,
    pub section: Option<&'a str>,
    pub solution: Option<&'a Grid>,
    pub second_solution: Option<&'a Grid>,
    /// `Some(None)` where the search gave up.
    pub solutions: Option<Option<u8>>,
    pub rating: Option<&'a Rating>,
    pub fingerprint: Option<Fingerprint>,
    pub page: Option<usize>,
    pub answer_page: Option<usize>,
}

impl<'a> Record<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self {
            puzzle,
            id: None,
            number: None,
            copy: None,
            date: None,
            section: None,
            solution: None,
            second_solution: None,
            solutions: None,
            rating: None,
            fingerprint: None,
            page: None,
            answer_page: None,
        }
    }

    /// The record as JSON, with its line end.
    pub fn line(&self) -> String {
        let mut bytes = Vec::with_capacity(2048);
        serde_json::to_writer(&mut bytes, self).expect("a record has only text for keys");
        bytes.push(b'\n');
        String::from_utf8(bytes).expect("JSON is UTF-8")
    }
}

/// Serialises what a function yields as an array, so that nothing is collected first.
struct List<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for List<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

fn rows(grid: &Grid) -> impl Serialize {
    List(move || grid.lines())
}

fn pairs(cells: &[Cell]) -> impl Serialize {
    List(move || cells.iter().map(|cell| [cell.row, cell.col]))
}

struct Clue<'a>(&'a Cage);

impl Serialize for Clue<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (&Self(cage), mut map) = (self, serializer.serialize_map(None)?);
        if cage.cage_type == CageType::Arithmetic {
            map.serialize_entry("op", &cage.op.ascii())?;
        }
        map.serialize_entry(if cage.cage_type == CageType::Run { "sum" } else { "target" }, &cage.target)?;
        map.serialize_entry("cells", &pairs(&cage.cells))?;
        map.end()
    }
}

impl Serialize for Record<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        macro_rules! put {
            ($key:literal, $value:expr) => {
                if let Some(value) = $value {
                    map.serialize_entry($key, &value)?;
                }
            };
        }
        let (puzzle, kind) = (self.puzzle, self.puzzle.kind().definition());
        let clues = || List(|| puzzle.cages.iter().map(Clue));
        let givens = || (kind.cages.is_none() || puzzle.givens.filled() > 0).then(|| rows(&puzzle.givens));
        put!("id", self.id);
        put!("number", self.number);
        put!("copy", self.copy);
        put!("date", self.date);
        put!("section", self.section);
        put!("kind", Some(kind.name));
        put!("size", kind.sizes.are_square.then(|| puzzle.rows()));
        put!("rows", (!kind.sizes.are_square).then(|| puzzle.rows()));
        put!("cols", (!kind.sizes.are_square).then(|| puzzle.cols()));
        put!("runs", (kind.cages == Some(CageType::Run)).then(clues));
        put!("cages", kind.cages.filter(|&cage_type| cage_type != CageType::Run).map(|_| clues()));
        put!("givens", kind.has_givens.then(givens));
        put!("regions", puzzle.topology.numbers_of(Role::Region).as_ref().map(rows));
        let signs = || puzzle.signs.iter().map(|sign| [sign.less, sign.greater].map(|cell| [cell.row, cell.col]));
        put!("less", puzzle.topology.takes_signs().then_some(List(signs)));
        put!("solution", Some(self.solution.map(rows)));
        put!("solutions", self.solutions);
        if let (Some(first), Some(second)) = (self.solution, self.second_solution) {
            put!("second_solution", Some(rows(second)));
            put!("differences", Some(pairs(&differences(first, second))));
        }
        put!("difficulty", self.rating.map(|rating| rating.band.name()));
        put!("hardest", self.rating.map(|rating| rating.hardest.name()));
        put!("score", self.rating.map(|rating| rating.score));
        put!("fingerprint", self.fingerprint);
        put!("page", self.page);
        put!("answer_page", self.answer_page);
        map.end()
    }
}
