//! The puzzle record: one JSON object, which can hold any puzzle and everything known about it.

use jiff::civil::Date;
use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;
use serde_json::value::RawValue;

use super::reader::{Reader, is_gap};
use super::text::differences;
use super::validate::{assemble, check_extent};
use crate::grade::Rating;
use crate::kinds::Kind;
use crate::puzzle::{Cage, CageType, Cell, Fingerprint, Grid, Op, Puzzle};
use crate::source::MEGABYTE;

type Result<T> = std::result::Result<T, String>;

const MAX_RECORD_BYTES: usize = 4 * MEGABYTE as usize;

/// A record to write. A field that is `None` is left out, apart from `solution`.
#[derive(Debug, Clone, Copy)]
pub struct Record<'a> {
    pub puzzle: &'a Puzzle,
    pub id: Option<&'a Value>,
    pub number: Option<u32>,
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
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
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
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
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
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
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
        put!("date", self.date);
        put!("section", self.section);
        put!("kind", Some(kind.name));
        put!("size", kind.sizes.are_square.then(|| puzzle.rows()));
        put!("rows", (!kind.sizes.are_square).then(|| puzzle.rows()));
        put!("cols", (!kind.sizes.are_square).then(|| puzzle.cols()));
        put!("runs", (kind.cages == Some(CageType::Run)).then(clues));
        put!("cages", kind.cages.filter(|&cage_type| cage_type != CageType::Run).map(|_| clues()));
        put!("givens", kind.has_givens.then(givens));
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

#[derive(Deserialize)]
#[serde(expecting = "a puzzle record")]
struct RawRecord {
    id: Option<Box<RawValue>>,
    kind: String,
    size: Option<usize>,
    rows: Option<usize>,
    cols: Option<usize>,
    cages: Option<Vec<RawClue>>,
    runs: Option<Vec<RawClue>>,
    givens: Option<Vec<Vec<Option<u8>>>>,
}

#[derive(Deserialize)]
#[serde(expecting = "a cage or run")]
struct RawClue {
    op: Option<String>,
    #[serde(alias = "sum")]
    target: Option<u64>,
    cells: Vec<(usize, usize)>,
}

/// Goes past blank lines and the brackets and commas of an array, and says whether a record starts there.
pub fn seek_start(reader: &mut Reader<'_>) -> bool {
    let rest = reader.rest();
    let text = rest.trim_start_matches(|c| is_gap(c) || c == '[' || c == ']');
    let line_start = rest[..rest.len() - text.len()].rfind('\n').map_or(0, |end| end + 1);
    let found = text.starts_with('{');
    reader.seek(if found { text } else { &rest[line_start..] });
    found
}

/// Reads the record that starts here, which may run over several lines.
pub fn read(reader: &mut Reader<'_>) -> crate::error::Result<(Puzzle, Option<Value>)> {
    let text = reader.rest();
    let raw = <&RawValue>::deserialize(&mut serde_json::Deserializer::from_str(text));
    let json = raw.map_err(|cause| json_error(reader, text, &cause))?.get();
    if json.len() > MAX_RECORD_BYTES {
        return Err(reader.error(&json[..1], "a record holds at most 4 MB", ""));
    }
    let written = serde_json::from_str(json).map_err(|cause| json_error(reader, json, &cause))?;
    reader.seek(&text[json.len()..]);
    interpret(written).map_err(|cause| reader.error(&json[..1], &cause, ""))
}

fn json_error(reader: &Reader<'_>, json: &str, cause: &serde_json::Error) -> crate::error::Error {
    let line = json.lines().nth(cause.line().saturating_sub(1)).unwrap_or(json);
    // A line that is cut short fails at its end, or swallows the start of the next.
    let ends_open = cause.line() == 1 && cause.column() >= line.len() && !line.ends_with('}');
    let swallows = cause.line() > 1 && line.starts_with('{');
    let is_cut = cause.is_eof() || (cause.is_syntax() && (swallows || ends_open));
    if is_cut {
        return reader.error(&json[..1], "this record ends before its closing brace", "");
    }
    let column = line.floor_char_boundary(cause.column().saturating_sub(1));
    let message = cause.to_string();
    let message = message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message);
    let plain = |text: String, name| text.replace(name, "expected a whole number");
    let message = ["expected usize", "expected u64", "expected u8"].into_iter().fold(message.into(), plain);
    reader.error(&line[column..column], &format!("this is not a valid record: {message}"), "")
}

/// The clues and the id in one record.
pub fn parse(json: &str) -> Result<(Puzzle, Option<Value>)> {
    interpret(serde_json::from_str(json).map_err(|cause| cause.to_string())?)
}

fn interpret(written: RawRecord) -> Result<(Puzzle, Option<Value>)> {
    let kind: Kind = written.kind.parse()?;
    let definition = kind.definition();
    let side = |own: Option<usize>| own.or(written.size).or(written.givens.as_ref().map(Vec::len));
    let lacks = |field: &str| format!("this {kind} record has no `{field}`");
    let [rows, cols] = match (side(written.rows), side(written.cols)) {
        (Some(rows), Some(cols)) => [rows, cols],
        _ if !definition.sizes.are_square => return Err(lacks("rows` and `cols")),
        _ => return Err(lacks("size")),
    };
    check_extent(kind, rows, cols)?;
    let clues = match definition.cages {
        Some(CageType::Run) => written.runs.ok_or_else(|| lacks("runs"))?,
        None if written.givens.is_none() => return Err(lacks("givens")),
        None if written.cages.as_ref().is_some_and(|cages| !cages.is_empty()) => {
            return Err(format!("a {kind} has no cages; the kind with cages is `killer`"));
        }
        None => Vec::new(),
        _ => written.cages.ok_or_else(|| lacks("cages"))?,
    };
    let givens = givens(written.givens.unwrap_or_default(), rows, cols)?;
    if givens.filled() > 0 && !definition.has_givens {
        return Err(format!("a {kind} has no `givens`; give the cell a clue of its own"));
    }
    let cages = clues.into_iter().map(|clue| cage(kind, clue, &givens)).collect::<Result<_>>()?;
    let id = written.id.map(|id| match id.get().len() {
        ..=200 => serde_json::from_str(id.get()).map_err(|cause| format!("the id is wrong: {cause}")),
        _ => Err("an id holds at most 200 characters".to_owned()),
    });
    Ok((assemble(kind, cages, givens).map_err(|fault| fault.message)?, id.transpose()?))
}

fn givens(lines: Vec<Vec<Option<u8>>>, rows: usize, cols: usize) -> Result<Grid> {
    if lines.is_empty() {
        return Ok(Grid::blank(rows, cols));
    } else if lines.len() != rows {
        return Err(format!("`givens` has {} rows, not {rows}", lines.len()));
    } else if let Some(at) = lines.iter().position(|line| line.len() != cols) {
        return Err(format!("row {} of `givens` has {} cells, not {cols}", at + 1, lines[at].len()));
    }
    Ok(Grid::from_digits(cols, lines.into_iter().flatten().map(Option::unwrap_or_default).collect()))
}

fn cage(kind: Kind, clue: RawClue, extent: &Grid) -> Result<Cage> {
    let cage_type = kind.definition().cages.expect("only a kind with cages has clues to read");
    let cell = |&(row, col): &(usize, usize)| match row < extent.rows() && col < extent.cols() {
        true => Ok(Cell::new(row, col)),
        false => Err(format!("the cell [{row}, {col}] is outside the grid; cells count from 0")),
    };
    let cells: Vec<Cell> = clue.cells.iter().map(cell).collect::<Result<_>>()?;
    let first = cells.iter().min().ok_or("a clue has no cells")?;
    let target = match (cage_type, clue.target) {
        (CageType::Run, None | Some(0)) => return Err(format!("the run from {first} has no sum")),
        (_, None | Some(0)) => return Err(format!("the cage at {first} has no clue")),
        (_, Some(target)) => target,
    };
    let sign = clue.op.as_deref().unwrap_or_default().trim();
    let op = match (cage_type, sign.parse().ok().and_then(Op::from_sign)) {
        (_, None) if !sign.is_empty() => {
            return Err(format!("the `op` of the cage at {first} is not one of + - * / = ?"));
        }
        (CageType::Arithmetic, Some(op)) => op,
        (CageType::Arithmetic, None) if cells.len() > 1 => {
            return Err(format!("the cage at {first} has no `op`; a hidden one is ?"));
        }
        (_, Some(op)) if op != Op::Add && cells.len() > 1 => {
            return Err(format!("the clue at {first} is not a sum, as every {kind} clue is"));
        }
        _ => Op::Add,
    };
    Ok(Cage { cage_type, op, target, cells })
}
