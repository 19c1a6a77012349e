//! One line of clues: a target and an operation, for a cage that is named or whose cells are listed.

use crate::puzzles::digits::puzzle::{Cell, Op};
use crate::puzzles::notation::split::{is_gap, words};

#[derive(Clone, Copy)]
pub struct Clue<'a> {
    pub line: &'a str,
    pub target: u64,
    pub op: Option<Op>,
}

fn uncommented(line: &str) -> &str {
    line.split('#').next().unwrap_or(line)
}

pub fn split_name(line: &str) -> (&str, &str) {
    let line = uncommented(line).trim_start_matches(is_gap);
    line.split_at(line.find(|c: char| !c.is_alphanumeric()).unwrap_or(line.len()))
}

/// A number with its sign before or after it.
fn target_and_op(text: &str) -> Option<(u64, Option<Op>)> {
    let (before, rest) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
    let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    let target = rest[..rest.len() - after.len()].parse().ok()?;
    let signs = before.chars().chain(after.chars()).filter(|&c| !is_gap(c)).take(3);
    match signs.map(Op::from_sign).collect::<Option<Vec<_>>>()?[..] {
        [] => Some((target, None)),
        [op] | [Op::Given, op] | [op, Op::Given] => Some((target, Some(op))),
        _ => None,
    }
}

/// Reads the clue of a named cage, as in `a 12 *`.
pub fn named(line: &str) -> Option<(&str, Clue<'_>)> {
    let (name, rest) = split_name(line);
    let (target, op) = target_and_op(rest.strip_prefix(':').unwrap_or(rest))?;
    (!name.is_empty()).then_some((name, Clue { line, target, op }))
}

/// Whether a clue may really be a title, as `Puzzle 2` and `Puzzle - 2` may.
pub fn may_be_title(name: &str, clue: Clue<'_>) -> bool {
    let ends_in_number = clue.line.trim_end_matches(is_gap).ends_with(|c: char| c.is_ascii_digit());
    clue.op.is_none() || (clue.op == Some(Op::Subtract) && name.len() > 2 && ends_in_number)
}

/// `C2` is column C of row 2, as in a spreadsheet, and `r2c3` is the same cell.
fn cell(word: &str) -> Option<Cell> {
    let (row, col) = match *word.as_bytes() {
        [b'r' | b'R', row @ b'1'..=b'9', b'c' | b'C', col @ b'1'..=b'9'] => (row - b'1', col - b'1'),
        [col @ (b'a'..=b'p' | b'A'..=b'P'), row @ b'1'..=b'9'] => (row - b'1', col.to_ascii_lowercase() - b'a'),
        _ => return None,
    };
    Some(Cell { row, col })
}

/// The words of a line, without brackets or a colon that ends one. A colon alone is a division sign.
fn list_words(line: &str) -> impl Iterator<Item = &str> {
    let bare = |word| if word == ":" { word } else { str::trim_matches(word, [':', '(', ')', '[', ']']) };
    words(uncommented(line)).map(bare)
}

/// Reads a clue with its cells, as in `8 + C2 C3 D3`.
pub fn listed(line: &str) -> Option<(Vec<Cell>, Clue<'_>)> {
    let cells = Vec::from_iter(list_words(line).filter_map(cell));
    if cells.is_empty() {
        return None;
    }
    let (target, op) = target_and_op(&Vec::from_iter(list_words(line).filter(|word| cell(word).is_none())).join(" "))?;
    Some((cells, Clue { line, target, op }))
}

/// Whether a line that is no list of cells was meant as one.
pub fn resembles_list(line: &str) -> bool {
    let cells = list_words(line).filter_map(cell).count();
    cells > 1 || cells == 1 && !line.trim_start_matches(is_gap).starts_with(char::is_alphabetic)
}
