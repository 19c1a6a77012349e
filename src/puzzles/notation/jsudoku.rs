//! Killers as JSudoku and the forums write them: `3x3::k:`, then for each cell 256 × its cage's sum plus a number that
//! names the cage.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::cursor::Cursor;
use super::split::is_gap;
use crate::common::Problem;
use crate::puzzles::digits::assemble::{Parts, assemble, check_boxes};
use crate::puzzles::digits::puzzle::{Cage, Cell, DigitPuzzle, Grid};
use crate::puzzles::kinds::killer;

const NAMES: u64 = 256;

fn is_body(c: char) -> bool {
    c.is_ascii_digit() || c == ':'
}

/// The rows and columns of a box, the letters of further rules, and what follows.
fn split(code: &str) -> Option<([usize; 2], &str, &str)> {
    let mut parts = code.splitn(4, ':');
    let ((tall, wide), rules) = (parts.next()?.split_once(['x', 'X'])?, parts.next()?);
    let is_killer = parts.next()?.eq_ignore_ascii_case("k") && rules.chars().all(char::is_alphabetic);
    let shape = [tall.parse::<u8>().ok()?.into(), wide.parse::<u8>().ok()?.into()];
    is_killer.then_some((shape, rules, parts.next()?))
}

/// The first code in a text, with no more numbers than its grid has cells.
pub fn find(text: &str) -> Option<&str> {
    text.match_indices(':').find_map(|(colon, _)| {
        let start = text[..colon].trim_end_matches(|c: char| c.is_ascii_digit() || c == 'x' || c == 'X').len();
        let ([tall, wide], _, rest) = split(&text[start..])?;
        let body = &rest[..rest.find(is_gap).unwrap_or(rest.len())];
        let numbers = body.split_inclusive(':').enumerate();
        // A longer field after the numbers is the answer.
        let own =
            numbers.take_while(|(at, number)| *at < (tall * wide).pow(2) || number.trim_end_matches(':').len() < 16);
        let length = own.map(|(_, number)| number.len()).sum::<usize>();
        let code = &text[start..text.len() - rest.len() + length];
        Some(code.trim_end_matches([')', ']', '>']))
    })
}

/// `rest` is what follows the code on its line. A forum may have wrapped it onto the lines after that.
pub fn read(code: &str, rest: &str, cursor: &mut Cursor<'_>) -> Result<DigitPuzzle, Problem> {
    let ([tall, wide], rules, body) = split(code).ok_or("this is not a Killer's code")?;
    if rules.contains(['d', 'D']) {
        return Err("a Killer with diagonals (the `d` between the first two colons) is not supported".into());
    } else if !rules.is_empty() {
        return Err(format!("the rule `{rules}` between the first two colons is not supported").into());
    }
    // Some programs give a box's width first.
    check_boxes(&killer::KIND, (tall.min(wide), tall.max(wide)))?;
    let (size, mut body) = (tall * wide, body.to_owned());
    let is_more =
        |line: &&str| line.contains(':') && line.chars().all(is_body) || line.len() < 5 && line.ends_with(':');
    while body.matches(':').count() < size * size && rest.chars().all(is_gap) {
        let Some(more) = cursor.peek().map(|line| line.trim_matches(is_gap)).filter(is_more) else { break };
        body += more;
        cursor.next();
    }
    let numbers = Vec::from_iter(body.split_terminator(':'));
    if numbers.len() != size * size {
        return Err(format!("this Killer has {} cells, not {}", numbers.len(), size * size).into());
    }
    let mut cages = BTreeMap::<u64, Vec<Cell>>::new();
    for (index, text) in numbers.into_iter().enumerate() {
        let cell = Cell::at(index, size);
        let number = text.parse().map_err(|_| format!("`{text}`, for {cell}, is not a number"))?;
        cages.entry(number).or_default().push(cell);
    }
    // A cell in no cage has 0, or a number to itself with no sum.
    cages.retain(|&number, cells| number >= NAMES || number > 0 && cells.len() > 1);
    if let Some((_, cells)) = cages.first_key_value().filter(|(number, _)| **number < NAMES) {
        return Err(format!("the cage at {} has no sum", cells[0]).into());
    }
    let cages = cages.into_iter().map(|(number, cells)| Cage::sum(number / NAMES, cells)).collect();
    Ok(assemble(&killer::KIND, Parts::of_cages(cages), Grid::blank(size, size))?)
}

pub fn write(puzzle: &DigitPuzzle) -> Result<String, Problem> {
    if puzzle.givens.filled() > 0 {
        let problem = Problem::new("the `jsudoku` notation cannot hold given digits");
        return Err(problem.hint("use `letters`, `ipuz` or `jsonl`"));
    }
    let (tall, wide) = puzzle.topology.box_shape().unwrap_or_default();
    let mut code = format!("{tall}x{wide}::k:");
    for cage in puzzle.cage_numbers() {
        let number = cage.map_or(0, |at| puzzle.cages[at].target.saturating_mul(NAMES).saturating_add(at as u64));
        let _ = write!(code, "{number}:");
    }
    Ok(code)
}
