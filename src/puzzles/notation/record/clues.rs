//! From a record's fields to a puzzle. The kind's definition says which fields it has.

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::common::diagnostic::Problem;
use crate::puzzles::digits::puzzle::{Cage, CageType, Cell, Grid, Op, Puzzle, Role, Sign};
use crate::puzzles::kinds::Kind;
use crate::puzzles::notation::validate::{Parts, assemble_parts, check_boxes, check_extent, check_id, group};

type Result<T> = std::result::Result<T, Problem>;

#[derive(Deserialize)]
#[serde(expecting = "a puzzle record")]
pub struct RawRecord {
    id: Option<Box<RawValue>>,
    pub solution: Option<Box<RawValue>>,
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
    less: Value,
    #[serde(default)]
    diagonal: Value,
    #[serde(default)]
    diagonals: Value,
    #[serde(default)]
    r#box: Value,
}

#[derive(Deserialize)]
#[serde(expecting = "a cage or run")]
struct RawClue {
    op: Option<String>,
    #[serde(alias = "sum")]
    target: Option<u64>,
    cells: Vec<(usize, usize)>,
}

impl RawRecord {
    /// The rows and columns, from whichever fields tell them.
    fn extent(&self, kind: Kind) -> Result<[usize; 2]> {
        let (givens, are_square) = (self.givens.as_deref(), kind.definition().sizes.are_square);
        let width = givens.and_then(|lines| if are_square { Some(lines.len()) } else { lines.first().map(Vec::len) });
        match (self.rows.or(self.size).or(givens.map(<[_]>::len)), self.cols.or(self.size).or(width)) {
            (Some(rows), Some(cols)) => Ok([rows, cols]),
            _ => Err(lacks(kind, if are_square { "size" } else { "rows` and `cols" })),
        }
    }

    /// The cages or runs, as far as the kind has any.
    fn take_cages(&mut self, kind: Kind) -> Result<Vec<RawClue>> {
        match (kind.definition().cages, self.cages.take()) {
            (Some(CageType::Run), _) => self.runs.take().ok_or_else(|| lacks(kind, "runs")),
            (Some(_), cages) => cages.ok_or_else(|| lacks(kind, "cages")),
            // A puzzle of signs may have no givens to write.
            (None, _) if self.givens.is_none() && !kind.usual_topology().takes_signs() => Err(lacks(kind, "givens")),
            (None, Some(cages)) if !cages.is_empty() => Err(stray(kind, "cages", Kind::Killer)),
            (None, _) => Ok(Vec::new()),
        }
    }
}

fn lacks(kind: Kind, field: &str) -> Problem {
    Problem::new(format!("this {kind} record has no `{field}`"))
}

fn stray(kind: Kind, what: &str, other: Kind) -> Problem {
    Problem::new(format!("a {kind} has no {what}")).hint(format!("the kind with {what} is `{other}`"))
}

pub fn interpret(mut raw: RawRecord) -> Result<(Puzzle, Option<Value>)> {
    let kind = Kind::named(&raw.kind)?;
    let ([rows, cols], topology) = (raw.extent(kind)?, kind.usual_topology());
    if (is_set(&raw.diagonal) || is_set(&raw.diagonals)) && kind != Kind::SudokuX {
        return Err(stray(kind, "diagonals", Kind::SudokuX));
    } else if is_set(&raw.less) && !topology.takes_signs() {
        return Err(stray(kind, "signs", Kind::Futoshiki));
    }
    let has_stray_regions = !topology.has(Role::Region) && is_set(&raw.regions);
    let stray_regions = || stray(kind, "regions", Kind::Jigsaw);
    check_extent(kind, rows, cols).map_err(|fault| if has_stray_regions { stray_regions() } else { fault.into() })?;
    let clues = raw.take_cages(kind)?;
    let givens = givens(raw.givens.unwrap_or_default(), rows, cols)?;
    if givens.filled() > 0 && !kind.definition().has_givens {
        return Err(Problem::new(format!("a {kind} has no `givens`")).hint("give the cell a clue of its own"));
    }
    let cages = clues.into_iter().map(|clue| cage(kind, clue, &givens)).collect::<Result<_>>()?;
    let mut parts = Parts { cages, ..Parts::default() };
    let required = |field, name| Some(field).filter(|field: &&Value| !field.is_null()).ok_or_else(|| lacks(kind, name));
    if topology.has(Role::Region) {
        parts.regions = regions(required(&raw.regions, "regions")?, rows, cols)?;
    }
    if topology.takes_signs() {
        parts.signs = signs(required(&raw.less, "less")?, &givens)?;
    }
    let puzzle = assemble_parts(kind, parts, givens).map_err(|fault| fault.message)?;
    let adds_nothing = |regions| Parts { regions, ..Parts::default() }.adds_nothing(&puzzle);
    if has_stray_regions && !regions(&raw.regions, rows, cols).is_ok_and(adds_nothing) {
        return Err(stray_regions());
    } else if let Ok(shape) = Deserialize::deserialize(&raw.r#box) {
        check_boxes(kind, shape)?;
    }
    let id = raw.id.map(|id| serde_json::from_str(id.get()).map_err(|cause| format!("the id is wrong: {cause}")));
    Ok((puzzle, id.transpose()?.map(check_id).transpose()?))
}

/// Whether a field says more than "no" or "none".
pub fn is_set(field: &Value) -> bool {
    match field {
        Value::Null | Value::Bool(false) => false,
        Value::Number(number) => number.as_u64() != Some(0),
        Value::String(text) => !["", "false", "no", "none"].contains(&&*text.trim().to_lowercase()),
        Value::Array(items) => !items.is_empty(),
        _ => true,
    }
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
    match lines.iter().flatten().position(|name| !name.is_number() && !name.is_string()) {
        Some(at) => Err(format!("{} is in no region", Cell::at(at, cols)).into()),
        None => Ok(group(&Vec::from_iter(lines.iter().flatten().map(Value::to_string)), cols)),
    }
}

fn cell((row, col): (usize, usize), extent: &Grid) -> Result<Cell> {
    match row < extent.rows() && col < extent.cols() {
        true => Ok(Cell::new(row, col)),
        false => Err(Problem::new(format!("the cell [{row}, {col}] is outside the grid")).hint("cells count from 0")),
    }
}

fn signs(field: &Value, extent: &Grid) -> Result<Vec<Sign>> {
    let pairs = Vec::<[(usize, usize); 2]>::deserialize(field).map_err(|_| {
        Problem::new("`less` is not a list of pairs of cells").hint("write each as [[0, 1], [0, 2]], the smaller first")
    })?;
    let sign = |[less, greater]: [_; 2]| Ok(Sign { less: cell(less, extent)?, greater: cell(greater, extent)? });
    pairs.into_iter().map(sign).collect()
}

fn cage(kind: Kind, clue: RawClue, extent: &Grid) -> Result<Cage> {
    let cage_type = kind.definition().cages.expect("only a kind with cages has clues to read");
    let cells: Vec<Cell> = clue.cells.iter().map(|&place| cell(place, extent)).collect::<Result<_>>()?;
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
