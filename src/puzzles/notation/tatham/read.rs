//! Finds a game ID in a line, and reads those of Keen and Solo.

use super::spelling::{KEEN_OPS, Result, SINGLE_MARK, leading_words, neighbours, number};
use super::{lines, single_cells, unequal, unruly};
use crate::common::Problem;
use crate::puzzles::digits::assemble::{Parts, check_boxes};
use crate::puzzles::digits::puzzle::{Cage, Cell, DigitPuzzle, Grid};
use crate::puzzles::grid::regions::{group, joined};
use crate::puzzles::notation::cursor::{is_gap, words};
use crate::puzzles::{Kind, Puzzle};

pub fn read(id: &str) -> Result<Puzzle> {
    let digits = || parse(&Vec::from_iter(words(id)).join(",").to_ascii_lowercase()).map(Puzzle::from);
    lines::read(id).or_else(|| Some(unruly::read(id)?.map(Puzzle::from))).unwrap_or_else(digits)
}

/// The first ID in a line, which may have other fields or be the address of the game's web page.
pub fn find(line: &str) -> Option<&str> {
    let is_plain = |c: char| c.is_ascii_alphanumeric();
    line.match_indices([':', '#']).find_map(|(colon, mark)| {
        let before = line[..colon].trim_end_matches(is_plain);
        let (params, rest) = (&line[before.len()..colon], &line[colon + 1..]);
        let after = rest.trim_start_matches(|c| is_plain(c) || c == '_' || c == ',');
        let description = rest[..rest.len() - after.len()].trim_end_matches(',');
        // A comma may also lead on to the next ID.
        let is_followed = after.starts_with(':');
        let description = description.rsplit_once(',').filter(|_| is_followed).map_or(description, |(own, _)| own);
        let description = description.trim_end_matches(',');
        let has_letters = |text: &str| text.contains(|c: char| c.is_ascii_alphabetic() || c == '_');
        let is_game = match mark {
            "#" => has_letters(params),
            _ => {
                let is_keen = description.contains(',') || description.contains('_');
                params.contains(['x', 'X', 'j', 'J'])
                    || (is_keen && has_letters(description))
                    || unequal::is_whole(params, description)
            }
        };
        let stands_alone = before.chars().next_back().is_none_or(|c| is_gap(c) || c == '#');
        let numbered = params.starts_with(|c: char| c.is_ascii_digit());
        if !stands_alone || !numbered || description.is_empty() {
            return None;
        }
        let length = match is_game {
            true => lines::tracks_length(params, rest).unwrap_or_else(|| own_length(params, description, rest)),
            false => unequal::split_length(params, rest)?,
        };
        Some(&line[before.len()..colon + 1 + length])
    })
}

/// The bytes of `rest`, which starts with `description`, that belong to the ID. Any parts after those that its game has
/// are further fields. A spreadsheet splits an ID at its commas, and may save the parts with other marks between them.
fn own_length(params: &str, description: &str, rest: &str) -> usize {
    let params = params.to_ascii_lowercase();
    let parts = match parse_params(&params) {
        _ if unequal::resembles(&params, description) => {
            return unequal::split_length(&params, rest).unwrap_or(0).max(description.len());
        }
        Ok((Kind::Killer, _)) => 3,
        Ok((Kind::Calcudoku | Kind::Jigsaw, _)) => 2,
        _ => 1,
    };
    let is_part = |word: &str| word.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    let whole = description.match_indices(',').nth(parts - 1).map_or(description.len(), |(at, _)| at);
    leading_words(rest, parts, is_part).unwrap_or(whole)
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

fn parse(id: &str) -> Result<DigitPuzzle> {
    let seed = || Problem::new("this is a random seed, which only its own program can turn into a puzzle");
    let (params, description) = id.split_once(':').ok_or_else(|| seed().hint("copy the game ID"))?;
    if unequal::resembles(params, description) {
        return unequal::parse(params, description);
    }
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

/// The kind and the size. Keen gives a size. Solo gives a box, or a size and `j`, and then a letter for each further rule.
fn parse_params(mut params: &str) -> Result<(Kind, usize)> {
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
