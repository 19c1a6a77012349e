//! Calcudoku as people type it: the size, a name for each cell's cage, then a clue a line.

use super::reader::{MAX_LINE_BYTES, Reader, extent, is_gap, is_title, words};
use super::validate::{assemble, check_extent};
use crate::error::Result;
use crate::kinds::Kind;
use crate::puzzle::{Cage, CageType, Cell, Grid, Op, Puzzle};

const CLUE_HINT: &str = "a clue is a name, a target and an operation, as in `a 12 *`";

struct Clue<'a> {
    line: &'a str,
    name: &'a str,
    target: u64,
    op: Option<Op>,
}

/// A cage as the grid names it.
struct Named<'a> {
    name: &'a str,
    cells: Vec<Cell>,
    clue: Option<Clue<'a>>,
}

pub fn read(reader: &mut Reader<'_>) -> Option<Result<Puzzle>> {
    let mut ahead = reader.clone();
    let heading = ahead.next()?;
    let size = square(heading)?;
    let first = ahead.clone().take(4).find(|line| is_row(line))?;
    let row = names(first, size);
    let is_size = size > 2 && extent(first).is_some() && row.len() != size;
    if is_size || !row.iter().all(|name| name.chars().all(char::is_alphanumeric)) {
        return None;
    }
    // A number may also be a title, or stand above a Sudoku.
    let lettered = size > 1 && row.len() == size && first.contains(char::is_alphabetic);
    let mut clues =
        ahead.clone().take(30).filter(|line| is_row(line)).take(size.saturating_add(2)).map(clue).enumerate();
    let is_sure = |at, clue: Clue<'_>| !may_be_title(&clue) || (at == size && clue.name.len() <= 2);
    if !lettered && !clues.any(|(at, clue)| clue.is_some_and(|clue| is_sure(at, clue))) {
        return None;
    }
    *reader = ahead;
    Some(read_puzzle(reader, heading, size))
}

/// Whether a line looks like a row of cage names.
pub fn resembles(line: &str) -> bool {
    words(line).count() >= 3 && words(line).all(|name| name.len() <= 2 && name.starts_with(char::is_alphabetic))
}

/// As `Puzzle 2` and `Puzzle - 2` may.
fn may_be_title(clue: &Clue<'_>) -> bool {
    let ends_in_number = clue.line.trim_end_matches(is_gap).ends_with(|c: char| c.is_ascii_digit());
    clue.op.is_none() || (clue.op == Some(Op::Subtract) && clue.name.len() > 2 && ends_in_number)
}

fn square(line: &str) -> Option<usize> {
    extent(line).filter(|&(rows, cols)| cols.is_none_or(|cols| cols == rows)).map(|(rows, _)| rows)
}

/// Whether a line of the grid is more than a rule, a comment or a heading such as `Grid:`.
fn is_row(line: &str) -> bool {
    let text = uncommented(line).trim_end_matches(is_gap);
    text.contains(char::is_alphanumeric) && !text.ends_with(':')
}

fn uncommented(line: &str) -> &str {
    line.split('#').next().unwrap_or(line)
}

/// The names in a row, which are single letters if nothing separates them.
fn names(line: &str, size: usize) -> Vec<&str> {
    match words(uncommented(line)).take(MAX_LINE_BYTES).collect::<Vec<_>>()[..] {
        [word] if size > 1 => word.split_inclusive(|_| true).take(MAX_LINE_BYTES).collect(),
        ref all => all.to_vec(),
    }
}

fn split_name(line: &str) -> (&str, &str) {
    let line = uncommented(line).trim_start_matches(is_gap);
    line.split_at(line.find(|c: char| !c.is_alphanumeric()).unwrap_or(line.len()))
}

fn clue(line: &str) -> Option<Clue<'_>> {
    let (name, rest) = split_name(line);
    let rest = rest.strip_prefix(':').unwrap_or(rest);
    let (before, rest) = rest.split_at(rest.find(|c: char| c.is_ascii_digit())?);
    let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    let target = rest[..rest.len() - after.len()].parse().ok()?;
    let signs = before.chars().chain(after.chars()).filter(|&c| !is_gap(c)).take(3);
    let op = match signs.map(Op::from_sign).collect::<Option<Vec<_>>>()?[..] {
        [] => None,
        [op] | [Op::Given, op] => Some(op),
        _ => return None,
    };
    (!name.is_empty()).then_some(Clue { line, name, target, op })
}

fn read_puzzle(reader: &mut Reader<'_>, heading: &str, size: usize) -> Result<Puzzle> {
    check_extent(Kind::Calcudoku, size, size).map_err(|cause| reader.error(heading, &cause, ""))?;
    let mut named = read_grid(reader, heading, size)?;
    read_clues(reader, &mut named)?;
    let hides_all = named.iter().all(|cage| cage.cells.len() == 1 || cage.clue.as_ref().is_none_or(|c| c.op.is_none()));
    let (mut cages, mut lines) = (Vec::new(), Vec::new());
    for Named { name, cells, clue } in named {
        let Some(clue) = clue else {
            return Err(reader.error(name, &format!("cage `{name}` has no clue"), CLUE_HINT));
        };
        if clue.op.is_none() && cells.len() > 1 && !hides_all {
            let message = format!("the clue of cage `{name}` has no operation");
            return Err(reader.error(clue.line, &message, "add one of + - * /, or ? to hide it"));
        }
        lines.push(clue.line);
        cages.push(Cage {
            cage_type: CageType::Arithmetic,
            op: clue.op.unwrap_or(Op::Hidden),
            target: clue.target,
            cells,
        });
    }
    assemble(Kind::Calcudoku, cages, Grid::blank(size, size))
        .map_err(|fault| reader.error(fault.cage.map_or(heading, |at| lines[at]), &fault.message, ""))
}

fn read_grid<'a>(reader: &mut Reader<'a>, heading: &str, size: usize) -> Result<Vec<Named<'a>>> {
    let mut cages: Vec<Named<'_>> = Vec::new();
    for row in 0..size {
        let too_few = format!("the grid has {row} rows, but the size is {size}");
        let line = reader.find(|line| is_row(line));
        let line = line.ok_or_else(|| reader.error(heading, &too_few, ""))?;
        let names = names(line, size);
        if let Some(name) = names.iter().find(|name| !name.chars().all(char::is_alphanumeric)) {
            return Err(match clue(line) {
                Some(_) => reader.error(line, &too_few, ""),
                None => reader.error(name, "a cage's name is made of letters and digits", ""),
            });
        }
        if names.len() != size {
            return Err(reader.wrong_width(line, names.len(), size, ""));
        }
        for (col, name) in names.into_iter().enumerate() {
            match cages.iter_mut().find(|cage| cage.name == name) {
                Some(cage) => cage.cells.push(Cell::new(row, col)),
                None => cages.push(Named { name, cells: vec![Cell::new(row, col)], clue: None }),
            }
        }
    }
    Ok(cages)
}

fn read_clues<'a>(reader: &mut Reader<'a>, cages: &mut [Named<'a>]) -> Result<()> {
    let longest = cages.iter().map(|cage| cage.name.len()).max().unwrap_or(0);
    while let Some(line) = reader.peek() {
        let complete = cages.iter().all(|cage| cage.clue.is_some());
        let name = split_name(line).0;
        let place = cages
            .iter()
            .position(|cage| cage.name == name)
            .or_else(|| cages.iter().position(|cage| cage.name.to_lowercase() == name.to_lowercase()));
        let is_size = extent(line).is_some_and(|(_, second)| complete || second.is_none());
        match (clue(line), place) {
            _ if is_size => break,
            (Some(_), Some(place)) if cages[place].clue.is_some() => {
                return Err(reader.error(line, &format!("cage `{name}` has a clue already"), ""));
            }
            (Some(clue), Some(place)) => cages[place].clue = Some(clue),
            (Some(clue), None) if name.len() <= longest || !may_be_title(&clue) => {
                let message = format!("this clue has no cage: `{name}` is not in the grid");
                return Err(reader.error(line, &message, ""));
            }
            _ if complete => break,
            (_, None) if is_title(line) => {}
            _ => return Err(reader.error(line, "this is not a clue", CLUE_HINT)),
        }
        reader.next();
    }
    Ok(())
}

/// `a` to `z`, then `aa`, `ab` and on, so that no two differ only by case.
pub fn cage_name(number: usize) -> String {
    let letter = |at: usize| char::from(b'a' + at as u8);
    (number / 26).checked_sub(1).map(letter).into_iter().chain([letter(number % 26)]).collect()
}

/// The rows of cage names, and each cage with its name.
pub fn layout(puzzle: &Puzzle) -> (Vec<String>, Vec<(String, &Cage)>) {
    let cages: Vec<_> = (0..).map(cage_name).zip(&puzzle.cages).collect();
    let width = cages.last().map_or(1, |(name, _)| name.len());
    let mut cells = vec![String::new(); puzzle.rows() * puzzle.cols()];
    for (name, cage) in &cages {
        for &cell in &cage.cells {
            cells[puzzle.givens.index(cell)] = format!("{name:width$}");
        }
    }
    (cells.chunks(puzzle.cols()).map(|row| row.join(" ").trim_end().to_owned()).collect(), cages)
}

pub fn write(puzzle: &Puzzle) -> String {
    let (rows, cages) = layout(puzzle);
    let clues = cages.iter().map(|(name, cage)| format!("\n{name} {} {}", cage.target, cage.op.ascii()));
    format!("{}\n{}{}", puzzle.rows(), rows.join("\n"), clues.collect::<String>())
}
