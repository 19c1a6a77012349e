//! The fields that a digit puzzle has in a record.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use super::assemble::{Parts, adds_nothing, assemble, check_boxes};
use super::kind::DigitKind;
use super::puzzle::{Cage, CageType, Cell, DigitPuzzle, Grid, Op, Role, Sign};
use crate::common::Problem;
use crate::puzzles::grid::regions::group;
use crate::puzzles::{Fields, Natural, Unreadable, check_table, is_set, region_names, stated_answer};

type Pair = [Natural<usize>; 2];

#[derive(Serialize)]
#[serde(untagged)]
enum WrittenClue<'a> {
    Arithmetic { op: char, target: u64, cells: &'a [Cell] },
    Sum { target: u64, cells: &'a [Cell] },
    Run { sum: u64, cells: &'a [Cell] },
}

pub fn write(puzzle: &DigitPuzzle, fields: &mut Fields) {
    let DigitPuzzle { name: _, topology, cages, signs, givens } = puzzle;
    let clues = cages.iter().map(|&Cage { cage_type, op, target, ref cells }| match cage_type {
        CageType::Arithmetic => WrittenClue::Arithmetic { op: op.ascii(), target, cells },
        CageType::Sum => WrittenClue::Sum { target, cells },
        CageType::Run => WrittenClue::Run { sum: target, cells },
    });
    match cages.first().map(|cage| cage.cage_type) {
        None => fields.put("givens", givens),
        Some(CageType::Arithmetic) => fields.put_list("cages", clues),
        Some(CageType::Run) => fields.put_list("runs", clues),
        Some(CageType::Sum) => {
            fields.put_list("cages", clues);
            fields.put("givens", (givens.filled() > 0).then_some(givens));
        }
    }
    fields.put_some("regions", topology.numbers_of(Role::Region));
    if topology.takes_signs() {
        fields.put_list("less", signs.iter().map(|sign| [sign.less, sign.greater]));
    }
}

/// Fields that a kind does not have are read too, so that they can be refused and never change the rules unseen.
#[derive(Deserialize, Default)]
#[serde(default)]
struct RawRecord {
    solution: Option<Box<RawValue>>,
    size: Option<Natural<usize>>,
    rows: Option<Natural<usize>>,
    cols: Option<Natural<usize>>,
    cages: Option<Vec<RawClue>>,
    runs: Option<Vec<RawClue>>,
    givens: Option<Vec<Vec<Option<Natural<u8>>>>>,
    regions: Value,
    less: Value,
    diagonal: Value,
    diagonals: Value,
    r#box: Value,
    islands: Value,
    pieces: Value,
}

#[derive(Deserialize)]
#[serde(expecting = "a cage or run")]
struct RawClue {
    op: Option<String>,
    #[serde(alias = "sum")]
    target: Option<Natural<u64>>,
    cells: Vec<Pair>,
}

/// The puzzle and the digits of its `solution`.
pub fn read(kind: &DigitKind, json: &str) -> Result<(DigitPuzzle, Option<Vec<u8>>), Unreadable> {
    let raw: RawRecord = serde_json::from_str(json).map_err(Unreadable::Json)?;
    let answer = stated_answer(raw.solution.as_deref());
    Ok((interpret(kind, raw).map_err(Unreadable::Clues)?, answer))
}

fn interpret(kind: &DigitKind, raw: RawRecord) -> Result<DigitPuzzle, Problem> {
    let (name, are_square, topology) = (kind.about.name, kind.about.sizes.are_square, kind.usual_topology());
    let lacks = |field: &str| Problem::new(format!("this {name} record has no `{field}`"));
    let stray = |what: &str, other: &str| {
        Problem::new(format!("a {name} has no {what}")).hint(format!("the kind with {what} is `{other}`"))
    };
    // The givens tell the size of a record that does not state it.
    let height = raw.givens.as_ref().map(Vec::len);
    let width = if are_square { height } else { raw.givens.iter().flatten().next().map(Vec::len) };
    let stated = |side: Option<Natural<usize>>| side.or(raw.size).map(|side| side.0);
    let (Some(rows), Some(cols)) = (stated(raw.rows).or(height), stated(raw.cols).or(width)) else {
        return Err(lacks(if are_square { "size" } else { "rows` and `cols" }));
    };
    let has_diagonals = topology.house_types().iter().any(|house_type| house_type.nouns[0] == "diagonal");
    if (is_set(&raw.diagonal) || is_set(&raw.diagonals)) && !has_diagonals {
        return Err(stray("diagonals", "sudoku-x"));
    } else if is_set(&raw.less) && !topology.takes_signs() {
        return Err(stray("signs", "futoshiki"));
    }
    let has_stray_regions = !topology.has(Role::Region) && is_set(&raw.regions);
    let stray_regions = || stray("regions", "jigsaw");
    if let Err(message) = kind.about.check_extent(rows, cols) {
        return Err(if has_stray_regions { stray_regions() } else { message.into() });
    }
    let foreign = foreign_clues(kind, &raw);
    let clues = match (kind.cages, raw.cages) {
        (Some(CageType::Run), _) => raw.runs.ok_or_else(|| lacks("runs"))?,
        (Some(_), cages) => cages.ok_or_else(|| lacks("cages"))?,
        // A puzzle of signs may have no givens to write.
        (None, _) if raw.givens.is_none() && !topology.takes_signs() => return Err(lacks("givens")),
        (None, _) => Vec::new(),
    };
    if let Some([what, other]) = foreign {
        return Err(stray(what, other));
    }
    let givens = givens(raw.givens.unwrap_or_default(), rows, cols)?;
    if givens.filled() > 0 && !kind.has_givens {
        return Err(Problem::new(format!("a {name} has no `givens`")).hint("give the cell a clue of its own"));
    }
    let mut parts = Parts::of_cages(clues.into_iter().map(|clue| cage(kind, clue, &givens)).collect::<Result<_, _>>()?);
    let required = |field, name| Some(field).filter(|field: &&Value| !field.is_null()).ok_or_else(|| lacks(name));
    if topology.has(Role::Region) {
        parts.regions = regions(required(&raw.regions, "regions")?, rows, cols)?;
    }
    if topology.takes_signs() {
        parts.signs = signs(required(&raw.less, "less")?, &givens)?;
    }
    let puzzle = assemble(kind, parts, givens)?;
    if has_stray_regions && !regions(&raw.regions, rows, cols).is_ok_and(|regions| adds_nothing(&regions, &puzzle)) {
        return Err(stray_regions());
    } else if let Ok([tall, wide]) = Pair::deserialize(&raw.r#box) {
        check_boxes(kind, (tall.0, wide.0))?;
    }
    Ok(puzzle)
}

/// A list of clues that the record has and its kind does not take, with a kind that does.
fn foreign_clues(kind: &DigitKind, raw: &RawRecord) -> Option<[&'static str; 2]> {
    let has = |clues: &Option<Vec<RawClue>>| clues.as_ref().is_some_and(|clues| !clues.is_empty());
    let takes_runs = kind.cages == Some(CageType::Run);
    let fields = [
        (["cages", "killer"], has(&raw.cages) && (kind.cages.is_none() || takes_runs)),
        (["runs", "kakuro"], has(&raw.runs) && !takes_runs),
        (["islands", "bridges"], is_set(&raw.islands)),
        (["pieces", "tracks"], is_set(&raw.pieces)),
    ];
    fields.into_iter().find(|&(_, is_foreign)| is_foreign).map(|(names, _)| names)
}

fn givens(lines: Vec<Vec<Option<Natural<u8>>>>, rows: usize, cols: usize) -> Result<Grid, Problem> {
    if lines.is_empty() {
        return Ok(Grid::blank(rows, cols));
    }
    check_table("givens", &lines, rows, cols)?;
    Ok(Grid::from_digits(cols, lines.into_iter().flatten().map(|given| given.unwrap_or_default().0).collect()))
}

/// The cells of each region, in the order of their first cells.
fn regions(field: &Value, rows: usize, cols: usize) -> Result<Vec<Vec<Cell>>, Problem> {
    Ok(group(&region_names(field, rows, cols)?, cols))
}

fn cell([Natural(row), Natural(col)]: Pair, extent: &Grid) -> Result<Cell, Problem> {
    match row < extent.rows() && col < extent.cols() {
        true => Ok(Cell::new(row, col)),
        false => Err(Problem::new(format!("the cell [{row}, {col}] is outside the grid")).hint("cells count from 0")),
    }
}

fn signs(field: &Value, extent: &Grid) -> Result<Vec<Sign>, Problem> {
    let pairs = Vec::<[Pair; 2]>::deserialize(field).map_err(|_| {
        Problem::new("`less` is not a list of pairs of cells").hint("write each as [[0, 1], [0, 2]], the smaller first")
    })?;
    let sign = |[less, greater]: [_; 2]| Ok(Sign { less: cell(less, extent)?, greater: cell(greater, extent)? });
    pairs.into_iter().map(sign).collect()
}

fn cage(kind: &DigitKind, clue: RawClue, extent: &Grid) -> Result<Cage, Problem> {
    let cage_type = kind.cages.expect("only a kind with cages has clues to read");
    let cells: Vec<Cell> = clue.cells.iter().map(|&place| cell(place, extent)).collect::<Result<_, _>>()?;
    let first = cells.iter().min().ok_or("a clue has no cells")?;
    let target = match (cage_type, clue.target.map(|target| target.0)) {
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
            return Err(format!("the clue at {first} is not a sum, as every {} clue is", kind.about.name).into());
        }
        _ => Op::Add,
    };
    Ok(Cage { cage_type, op, target, cells })
}
