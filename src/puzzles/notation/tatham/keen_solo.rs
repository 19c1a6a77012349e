//! Reads the IDs of Keen and Solo, which spell their walls and numbers in the same way.

use super::single_cells;
use super::spelling::{KEEN_OPS, Result, SINGLE_MARK, neighbours, number};
use crate::puzzles::Kind;
use crate::puzzles::digits::assemble::{Parts, check_boxes};
use crate::puzzles::digits::puzzle::{Cage, Cell, DigitPuzzle, Grid};
use crate::puzzles::grid::regions::{group, joined};

/// Both parts are in lower case.
pub fn parse(params: &str, description: &str) -> Result<DigitPuzzle> {
    let (kind, size) = parse_params(params)?;
    let mut parts = description.split(',');
    let mut part = |name: &str| parts.next().ok_or_else(|| format!("this ID has no {name}"));
    let (mut givens, mut marked) = (Grid::blank(size, size), Vec::new());
    if kind != Kind::Calcudoku {
        let digits;
        (digits, marked) = parse_numbers(part("givens")?, size, "givens")?;
        givens = Grid::from_digits(size, digits.iter().map(|&given| given.min(99) as u8).collect());
    }
    let mut clues = Parts::default();
    match kind {
        Kind::Calcudoku => clues.cages = keen_cages(parse_walls(part("walls")?, size)?, part("clues")?)?,
        Kind::Killer => {
            clues.cages = killer_cages(parse_walls(part("walls")?, size)?, part("sums")?, size)?;
            single_cells::restore(&mut clues.cages, &mut givens, &marked);
        }
        Kind::Jigsaw => clues.regions = parse_walls(part("walls")?, size)?,
        _ => {}
    }
    Ok(kind.assemble(clues, givens)?)
}

/// The kind and the size. Keen gives a size. Solo gives a box, or a size and `j`, and then a letter for each further
/// rule.
pub fn parse_params(mut params: &str) -> Result<(Kind, usize)> {
    let small = |text: &mut &str| number(text).and_then(|number| u8::try_from(number).ok()).map(usize::from);
    let tall = small(&mut params).ok_or("the size is too large")?;
    let wide = match params.strip_prefix('x') {
        Some(rest) => {
            params = rest;
            Some(small(&mut params).ok_or("the boxes have no width")?)
        }
        None => None,
    };
    let size = tall * wide.unwrap_or(1);
    let rules = [('j', "jigsaw", Kind::Jigsaw), ('x', "diagonal", Kind::SudokuX), ('k', "killer", Kind::Killer)];
    let is_solo = wide.is_some() || params.contains('j');
    let kind = match Vec::from_iter(rules.iter().filter(|(letter, ..)| params.contains(*letter)))[..] {
        _ if !is_solo => Kind::Calcudoku,
        [] => Kind::Sudoku,
        [&(.., kind)] => kind,
        [(a, first, _), (b, second, _), ..] => {
            let letters = format!("the `{a}` and `{b}` before the colon");
            return Err(format!("{first} and {second} rules together ({letters}) are not supported").into());
        }
    };
    if let Some((wide, digits)) = wide.zip(kind.as_digits()).filter(|_| kind != Kind::Jigsaw) {
        check_boxes(digits, (tall, wide))?;
    }
    kind.about().check_extent(size, size)?;
    Ok((kind, size))
}

/// The cells of each cage, in the order of their first cells.
fn parse_walls(mut text: &str, size: usize) -> Result<Vec<Vec<Cell>>> {
    let expected = 2 * size * (size - 1) + 1;
    let misfit = || format!("the walls do not fit a {size}×{size} grid");
    let mut open = Vec::new();
    while let Some(mark) = symbol(&mut text) {
        let openings = count_of(mark).ok_or_else(|| format!("`{mark}` is not a wall"))?;
        for _ in 0..number(&mut text).unwrap_or(1) {
            open.extend(std::iter::repeat_n(true, openings).chain([false]));
            if open.len() > expected {
                return Err(misfit().into());
            }
        }
    }
    if open.len() != expected {
        return Err(misfit().into());
    }
    let pairs = neighbours(size).zip(open).filter(|&(_, open)| open).map(|(pair, _)| pair);
    Ok(group(&joined(size * size, pairs), size))
}

fn keen_cages(shapes: Vec<Vec<Cell>>, mut clues: &str) -> Result<Vec<Cage>> {
    let mut cages = Vec::new();
    for cells in shapes {
        let lacks = |what: &str| format!("the cage at {} has no {what}", cells[0]);
        let letter = symbol(&mut clues).ok_or_else(|| lacks("clue"))?;
        let op = KEEN_OPS.iter().find(|&&(name, _)| name == letter);
        let &(_, op) = op.ok_or_else(|| lacks("operation, which is one of a, s, m and d"))?;
        let target = number(&mut clues).ok_or_else(|| lacks("target"))?;
        cages.push(Cage::arithmetic(op, target, cells));
    }
    if clues.is_empty() { Ok(cages) } else { Err(format!("the clue `{clues}` has no cage").into()) }
}

fn killer_cages(shapes: Vec<Vec<Cell>>, sums: &str, size: usize) -> Result<Vec<Cage>> {
    let (sums, _) = parse_numbers(sums, size, "sums")?;
    let cage = |cells: Vec<Cell>| {
        let sum = |cell: &Cell| sums[usize::from(cell.row) * size + usize::from(cell.col)];
        match cells.iter().map(sum).filter(|&sum| sum > 0).collect::<Vec<_>>()[..] {
            [target] => Ok(Cage::sum(target, cells)),
            [] => Err(format!("the cage at {} has no clue", cells[0]).into()),
            _ => Err(format!("the cage at {} has more than one clue", cells[0]).into()),
        }
    };
    shapes.into_iter().map(cage).collect()
}

/// A grid of numbers in which letters skip cells, and the cells that have `SINGLE_MARK`.
fn parse_numbers(mut text: &str, size: usize, what: &str) -> Result<(Vec<u64>, Vec<Cell>)> {
    let (mut values, mut marked) = (Vec::new(), Vec::new());
    loop {
        if text.starts_with(SINGLE_MARK) {
            marked.push(Cell::at(values.len(), size));
        }
        if let Some(value) = number(&mut text) {
            values.push(value);
        } else if let Some(mark) = symbol(&mut text) {
            let skipped = count_of(mark).ok_or_else(|| format!("a number in the {what} is too large"))?;
            values.resize(values.len() + skipped, 0);
        } else if values.len() == size * size {
            return Ok((values, marked));
        } else {
            return Err(format!("the {what} cover {} cells, not {}", values.len(), size * size).into());
        }
    }
}

fn symbol(text: &mut &str) -> Option<char> {
    let mut chars = text.chars();
    let first = chars.next()?;
    *text = chars.as_str();
    Some(first)
}

/// How many cells or openings a letter stands for.
fn count_of(symbol: char) -> Option<usize> {
    "_abcdefghijklmnopqrstuvwxyz".find(symbol)
}
