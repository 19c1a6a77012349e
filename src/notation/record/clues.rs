//! From a record's fields to a puzzle. The kind's definition says which fields it has.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::diagnostic::Problem;
use crate::kinds::Kind;
use crate::notation::validate::{assemble_with_regions, check_extent};
use crate::puzzle::{Cage, CageType, Cell, Grid, Op, Puzzle, Role};

type Result<T> = std::result::Result<T, Problem>;

#[derive(Deserialize)]
#[serde(expecting = "a puzzle record")]
pub struct RawRecord {
    id: Option<Box<RawValue>>,
    kind: String,
    size: Option<usize>,
    rows: Option<usize>,
    cols: Option<usize>,
    cages: Option<Vec<RawClue>>,
    runs: Option<Vec<RawClue>>,
    givens: Option<Vec<Vec<Option<u8>>>>,
    #[serde(default)]
    regions: Value,
    #[serde(default)]
    diagonal: Value,
    #[serde(default)]
    diagonals: Value,
}

#[derive(Deserialize)]
#[serde(expecting = "a cage or run")]
struct RawClue {
    op: Option<String>,
    #[serde(alias = "sum")]
    target: Option<u64>,
    cells: Vec<(usize, usize)>,
}

pub fn interpret(raw: RawRecord) -> Result<(Puzzle, Option<Value>)> {
    let kind = Kind::named(&raw.kind)?;
    let definition = kind.definition();
    let side = |own: Option<usize>| own.or(raw.size).or(raw.givens.as_ref().map(Vec::len));
    let lacks = |field: &str| Problem::new(format!("this {kind} record has no `{field}`"));
    let [rows, cols] = match (side(raw.rows), side(raw.cols)) {
        (Some(rows), Some(cols)) => [rows, cols],
        _ if !definition.sizes.are_square => return Err(lacks("rows` and `cols")),
        _ => return Err(lacks("size")),
    };
    let stray = |what: &str, other: Kind| {
        Problem::new(format!("a {kind} has no {what}")).hint(format!("the kind with {what} is `{other}`"))
    };
    if (is_set(&raw.diagonal) || is_set(&raw.diagonals)) && kind != Kind::SudokuX {
        return Err(stray("diagonals", Kind::SudokuX));
    }
    let has_regions = kind.usual_topology().has(Role::Region);
    let regions = || regions(&raw.regions, rows, cols);
    let has_stray_regions = !has_regions && is_set(&raw.regions);
    check_extent(kind, rows, cols)
        .map_err(|fault| if has_stray_regions { stray("regions", Kind::Jigsaw) } else { fault.into() })?;
    let clues = match definition.cages {
        Some(CageType::Run) => raw.runs.ok_or_else(|| lacks("runs"))?,
        Some(_) => raw.cages.ok_or_else(|| lacks("cages"))?,
        None if raw.givens.is_none() => return Err(lacks("givens")),
        None if raw.cages.is_some_and(|cages| !cages.is_empty()) => return Err(stray("cages", Kind::Killer)),
        None => Vec::new(),
    };
    let givens = givens(raw.givens.unwrap_or_default(), rows, cols)?;
    if givens.filled() > 0 && !definition.has_givens {
        return Err(Problem::new(format!("a {kind} has no `givens`")).hint("give the cell a clue of its own"));
    }
    let cages = clues.into_iter().map(|clue| cage(kind, clue, &givens)).collect::<Result<_>>()?;
    let own_regions = match has_regions {
        true if raw.regions.is_null() => return Err(lacks("regions")),
        true => regions()?,
        false => Vec::new(),
    };
    let puzzle = assemble_with_regions(kind, cages, givens, own_regions).map_err(|fault| fault.message)?;
    if has_stray_regions && !regions().is_ok_and(|regions| add_nothing(&regions, &puzzle)) {
        return Err(stray("regions", Kind::Jigsaw));
    }
    let id = raw.id.map(|id| match id.get().len() {
        ..=200 => serde_json::from_str(id.get()).map_err(|cause| format!("the id is wrong: {cause}")),
        _ => Err("an id holds at most 200 characters".to_owned()),
    });
    Ok((puzzle, id.transpose()?))
}

/// Whether a field says more than "no" or "none".
fn is_set(field: &Value) -> bool {
    match field {
        Value::Null | Value::Bool(false) => false,
        Value::Number(number) => number.as_u64() != Some(0),
        Value::String(text) => !["", "false", "no", "none"].contains(&&*text.trim().to_lowercase()),
        Value::Array(items) => !items.is_empty(),
        _ => true,
    }
}

/// Some programs write a puzzle's plain boxes or its cages as `regions`.
fn add_nothing(regions: &[Vec<Cell>], puzzle: &Puzzle) -> bool {
    let boxes = puzzle.topology.houses_that_are(Role::Box).map(|house| &house.cells[..]);
    let known: Vec<&[Cell]> = boxes.chain(puzzle.cages.iter().map(|cage| &cage.cells[..])).collect();
    regions.iter().all(|region| known.contains(&&region[..]))
}

fn check_table<T>(field: &str, lines: &[Vec<T>], rows: usize, cols: usize) -> Result<()> {
    if lines.len() != rows {
        return Err(format!("`{field}` has {} rows, not {rows}", lines.len()).into());
    }
    lines.iter().position(|line| line.len() != cols).map_or(Ok(()), |at| {
        Err(format!("row {} of `{field}` has {} cells, not {cols}", at + 1, lines[at].len()).into())
    })
}

fn givens(lines: Vec<Vec<Option<u8>>>, rows: usize, cols: usize) -> Result<Grid> {
    if lines.is_empty() {
        return Ok(Grid::blank(rows, cols));
    }
    check_table("givens", &lines, rows, cols)?;
    Ok(Grid::from_digits(cols, lines.into_iter().flatten().map(Option::unwrap_or_default).collect()))
}

/// The cells of each region, in the order of their first cells. A region may be named by any number or word,
/// and the rows may be run together.
fn regions(field: &Value, rows: usize, cols: usize) -> Result<Vec<Vec<Cell>>> {
    let malformed = || Problem::new("`regions` is not rows of region numbers").hint("write it as `givens` is written");
    let lines = match field.as_array() {
        Some(flat) if flat.len() == rows * cols && !flat[0].is_array() => {
            flat.chunks(cols).map(<[_]>::to_vec).collect()
        }
        _ => Vec::<Vec<Value>>::deserialize(field).map_err(|_| malformed())?,
    };
    check_table("regions", &lines, rows, cols)?;
    let mut regions = BTreeMap::<String, Vec<Cell>>::new();
    for (index, name) in lines.iter().flatten().enumerate() {
        let cell = Cell::at(index, cols);
        if !name.is_number() && !name.is_string() {
            return Err(format!("{cell} is in no region").into());
        }
        regions.entry(name.to_string()).or_default().push(cell);
    }
    let mut regions = Vec::from_iter(regions.into_values());
    regions.sort();
    Ok(regions)
}

fn cage(kind: Kind, clue: RawClue, extent: &Grid) -> Result<Cage> {
    let cage_type = kind.definition().cages.expect("only a kind with cages has clues to read");
    let cell = |&(row, col): &(usize, usize)| match row < extent.rows() && col < extent.cols() {
        true => Ok(Cell::new(row, col)),
        false => Err(Problem::new(format!("the cell [{row}, {col}] is outside the grid")).hint("cells count from 0")),
    };
    let cells: Vec<Cell> = clue.cells.iter().map(cell).collect::<Result<_>>()?;
    let first = cells.iter().min().ok_or("a clue has no cells")?;
    let target = match (cage_type, clue.target) {
        (CageType::Run, None | Some(0)) => return Err(format!("the run from {first} has no sum").into()),
        (_, None | Some(0)) => return Err(format!("the cage at {first} has no clue").into()),
        (_, Some(target)) => target,
    };
    let sign = clue.op.as_deref().unwrap_or_default().trim();
    let op = match (cage_type, sign.parse().ok().and_then(Op::from_sign)) {
        (_, None) if !sign.is_empty() => {
            return Err(format!("the `op` of the cage at {first} is not one of + - * / = ?").into());
        }
        (CageType::Arithmetic, Some(op)) => op,
        (CageType::Arithmetic, None) if cells.len() > 1 => {
            return Err(Problem::new(format!("the cage at {first} has no `op`")).hint("a hidden one is ?"));
        }
        (_, Some(op)) if op != Op::Add && cells.len() > 1 => {
            return Err(format!("the clue at {first} is not a sum, as every {kind} clue is").into());
        }
        _ => Op::Add,
    };
    Ok(Cage { cage_type, op, target, cells })
}
