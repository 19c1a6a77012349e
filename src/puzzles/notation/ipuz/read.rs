//! From the fields of an ipuz object to a puzzle.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::kind::{self, Evidence};
use crate::common::Problem;
use crate::puzzles::digits::assemble::Parts;
use crate::puzzles::digits::puzzle::{Cage, CageType, Cell, DigitPuzzle, Grid, Op, Sign};
use crate::puzzles::digits::text::DIGITS;
use crate::puzzles::notation::piece::{Reading, check_id};
use crate::puzzles::{Kind, Natural, check_table};

type Result<T> = std::result::Result<T, Problem>;

const SIDES: [(char, (i8, i8)); 4] = [('T', (-1, 0)), ('R', (0, 1)), ('B', (1, 0)), ('L', (0, -1))];

#[derive(Deserialize)]
#[serde(expecting = "an ipuz puzzle")]
pub struct Ipuz {
    kind: Vec<String>,
    uniqueid: Option<Value>,
    charset: Option<String>,
    empty: Option<Value>,
    boxes: Option<bool>,
    showoperators: Option<bool>,
    cageborder: Option<String>,
    #[serde(default)]
    styles: Map<String, Value>,
    puzzle: Option<Vec<Vec<Value>>>,
    solution: Option<Vec<Vec<Value>>>,
    zones: Option<Vec<CellGroup>>,
    cages: Option<Vec<CellGroup>>,
}

#[derive(Deserialize)]
#[serde(expecting = "a zone or cage")]
struct CellGroup {
    #[serde(default)]
    cells: Vec<[Natural<u8>; 2]>,
    rect: Option<[Natural<u8>; 4]>,
    value: Option<Natural<u64>>,
    operator: Option<String>,
    #[serde(default)]
    style: Value,
}

/// The puzzle, and the digits of its `solution`.
pub fn read(ipuz: &Ipuz, expected: Option<Kind>) -> Result<(Reading, Option<Grid>)> {
    let named = kind::named(&ipuz.kind)?;
    let rows = ipuz.puzzle.as_ref().ok_or("this ipuz puzzle has no `puzzle`")?;
    if !(1..=DIGITS.len()).contains(&rows.len()) {
        return Err(format!("`puzzle` has {} rows, and a grid has 1 to {}", rows.len(), DIGITS.len()).into());
    }
    let givens = ipuz.grid("puzzle", rows, rows.len())?;
    let solution = ipuz.solution.as_ref().map(|solution| ipuz.grid("solution", solution, rows.len())).transpose()?;
    let solution = solution.filter(|solution| solution.filled() > 0);
    // The format leaves open whether cells count from 1 or from 0, and files do both. Mostly only one way makes sense.
    let groups = || ipuz.zones.iter().chain(&ipuz.cages).flatten();
    let has_zero =
        groups().any(|group| group.cells.iter().flatten().chain(group.rect.iter().flatten()).any(|at| at.0 == 0));
    let counted_from = |first| ipuz.puzzle(&givens, first, named.clone(), expected);
    let is_sound = |puzzle: &DigitPuzzle| solution.as_ref().is_none_or(|solution| puzzle.fault(solution).is_none());
    let puzzle = match counted_from(u8::from(!has_zero)) {
        Ok(puzzle) if is_sound(&puzzle) => puzzle,
        likelier => counted_from(0).ok().filter(is_sound).map_or(likelier, Ok)?,
    };
    let id = ipuz.uniqueid.clone().map(check_id).transpose()?;
    let names_kind = ipuz.boxes.is_some() || ipuz.cageborder.is_some() || ipuz.kind.len() > 1 || expected.is_some();
    let solution = solution.filter(|_| !puzzle.is_filled_in());
    Ok((Reading { id, is_kind_assumed: puzzle.has(CageType::Sum) && !names_kind, ..puzzle.into() }, solution))
}

impl Ipuz {
    fn grid(&self, field: &str, rows: &[Vec<Value>], size: usize) -> Result<Grid> {
        check_table(field, rows, size, size)?;
        // A 0 in the charset is a digit, unless it stands too often for that and so is the usual blank too.
        let is_digit = |zero: &Value| {
            self.charset.as_ref().is_some_and(|set| set.contains('0'))
                && rows.iter().flatten().filter(|&cell| cell == zero).count() <= size
        };
        let digit = |(index, cell): (usize, &Value)| {
            self.digit(cell, is_digit(cell)).filter(|&digit| usize::from(digit) <= size).ok_or_else(|| {
                let text: String = cell.to_string().chars().take(40).collect();
                format!("`{field}` has {text} at {}, which is no digit of this grid", Cell::at(index, size)).into()
            })
        };
        Ok(Grid::from_digits(size, rows.iter().flatten().enumerate().map(digit).collect::<Result<_>>()?))
    }

    /// 0 for a blank.
    fn digit(&self, cell: &Value, is_zero_a_digit: bool) -> Option<u8> {
        let text = |value: &Value| match (value.as_str(), value.as_f64()) {
            (Some(text), _) => text.to_owned(),
            // This makes `5.0` the same as `5`.
            (_, Some(number)) => number.to_string(),
            _ => value.to_string(),
        };
        let cell =
            if cell.is_object() { cell.get("given").or(cell.get("value")).unwrap_or(&Value::Null) } else { cell };
        let (own, empty) = (text(cell), self.empty.as_ref().map(text).or((!is_zero_a_digit).then(|| "0".into())));
        if cell.is_null() || own.is_empty() || Some(&own) == empty.as_ref() {
            return Some(0);
        }
        // A charset of the usual digits in another order is ignored, since sums need their real values.
        let charset = self.charset.as_deref().filter(|set| set.contains(|c| !DIGITS.contains(c)) || !set.contains('1'));
        let place = charset.unwrap_or(DIGITS).chars().take(DIGITS.len()).position(|c| own.parse() == Ok(c));
        place.map(|at| at as u8 + 1).or_else(|| own.parse().ok().filter(|_| charset.is_none()))
    }

    /// The signs that a style, or the name of one, puts around a cell.
    fn signs(&self, style: &Value, cell: Cell, size: usize) -> Result<Vec<Sign>> {
        let style = style.as_str().and_then(|name| self.styles.get(name)).unwrap_or(style);
        let sides = |relation: &str| style[relation].as_str().unwrap_or_default().chars();
        if sides("equal").next().is_some() {
            return Err(format!("the sign `equal` at {cell} is not supported").into());
        }
        let sign = |(side, is_less): (char, bool)| {
            let &(_, step) = SIDES.iter().find(|(name, _)| *name == side.to_ascii_uppercase())?;
            let other = cell.stepped(step, size)?;
            Some(if is_less { Sign { less: cell, greater: other } } else { Sign { less: other, greater: cell } })
        };
        let all = sides("lessthan").map(|side| (side, true)).chain(sides("greaterthan").map(|side| (side, false)));
        Ok(all.map(sign).collect::<Option<_>>().ok_or_else(|| format!("a sign at {cell} points at no neighbour"))?)
    }

    /// `first` is the number of the first row and column.
    fn puzzle(&self, givens: &Grid, first: u8, named: Vec<Kind>, expected: Option<Kind>) -> Result<DigitPuzzle> {
        let (size, mut signs, mut zones) = (givens.rows(), Vec::new(), Vec::new());
        for (cell, value) in givens.cells().zip(self.puzzle.iter().flatten().flatten()) {
            signs.extend(self.signs(&value["style"], cell, size)?);
        }
        for zone in self.zones.iter().flatten() {
            let cells = zone.cells(first, size)?;
            for &cell in &cells {
                signs.extend(self.signs(&zone.style, cell, size)?);
            }
            // One cell binds no other, so such a zone only carries a style.
            if cells.len() > 1 {
                zones.push(cells);
            }
        }
        let groups = self.cages.as_deref().unwrap_or_default();
        let only_adds =
            groups.iter().all(|cage| cage.operator.as_deref().is_none_or(|sign| ["", "+", "="].contains(&sign)));
        let are_sums =
            if only_adds { self.cageborder.as_deref().map(|border| border == "dashed") } else { Some(false) };
        let (has_cages, has_signs) = (!groups.is_empty(), !signs.is_empty());
        let evidence = Evidence { named, size, boxes: self.boxes, has_cages, are_sums, has_signs, zones };
        let (kind, regions) = evidence.kind(expected)?;
        kind.about().check_extent(size, size)?;
        let cage_type = kind.cage_type().unwrap_or(CageType::Sum);
        let cage = |group: &CellGroup| group.cage(cage_type, group.cells(first, size)?, self.showoperators);
        let (mut cages, mut givens) = (groups.iter().map(cage).collect::<Result<Vec<_>>>()?, givens.clone());
        // A Calcudoku has no givens, so each becomes a cage of one cell.
        for cell in givens.cells().filter(|_| kind == Kind::Calcudoku) {
            let own = Cage::arithmetic(Op::Given, std::mem::take(&mut givens[cell]).into(), vec![cell]);
            if own.target > 0 && !cages.iter().any(|cage| (&cage.cells, cage.target) == (&own.cells, own.target)) {
                cages.push(own);
            }
        }
        Ok(kind.assemble(Parts { cages, regions, signs }, givens)?)
    }
}

impl CellGroup {
    /// In reading order.
    fn cells(&self, first: u8, size: usize) -> Result<Vec<Cell>> {
        let cell = |[Natural(col), Natural(row)]: [Natural<u8>; 2]| {
            let inside = |at: u8| at.checked_sub(first).filter(|&at| usize::from(at) < size);
            let cell = inside(row).zip(inside(col)).map(|(row, col)| Cell { row, col });
            cell.ok_or_else(|| Problem::new(format!("the cell [{col}, {row}] is outside the grid")))
        };
        let mut cells: Vec<Cell> = self.cells.iter().copied().map(cell).collect::<Result<_>>()?;
        if let Some([left, top, right, bottom]) = self.rect {
            // Any two opposite corners give the same rectangle.
            let (from, to) = (cell([left, top])?, cell([right, bottom])?);
            let between = |a: u8, b: u8| a.min(b)..=a.max(b);
            for row in between(from.row, to.row) {
                cells.extend(between(from.col, to.col).map(|col| Cell { row, col }));
            }
        }
        cells.sort();
        Ok(cells)
    }

    fn cage(&self, cage_type: CageType, cells: Vec<Cell>, shows_signs: Option<bool>) -> Result<Cage> {
        let first = cells.first().ok_or("a cage has no cells")?;
        let Some(Natural(target @ 1..)) = self.value else {
            return Err(format!("the cage at {first} has no `value`").into());
        };
        let sign = self.operator.as_deref().filter(|sign| !sign.is_empty());
        let op = match sign.map(|sign| sign.parse().ok().and_then(Op::from_sign)) {
            Some(None) => return Err(format!("the `operator` of the cage at {first} is not one of + - * /").into()),
            None | Some(Some(Op::Add | Op::Given)) if cage_type == CageType::Sum => Op::Add,
            _ if cage_type == CageType::Sum => {
                return Err(format!("the cage at {first} is not a sum, as a Killer's are").into());
            }
            Some(Some(op)) if shows_signs != Some(false) => op,
            _ => Op::Hidden,
        };
        Ok(Cage { cage_type, op, target, cells })
    }
}
