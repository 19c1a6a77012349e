//! What the cells of a typed grid may say, on one line or in a table: a blank, a digit, a symbol or a region's name.

use super::piece::Flaw;
use super::table::{Syntax, number};

pub const BLANK_HINT: &str = "write a digit for each given and ., 0 or X for each blank";

pub const GIVENS: Syntax = Syntax {
    noun: "Sudoku",
    is_cell: |cell| is_blank(cell) || value(cell).is_some(),
    fewest: 4,
    may_join: true,
    may_count_up: false,
    needs_header: false,
};

/// Whether a cell is blank. A 0 counts as blank here, though in a large grid it may turn out to be a digit.
pub fn is_blank(cell: &str) -> bool {
    matches!(
        cell,
        "" | "." | "_" | "*" | "-" | "–" | "·" | "…" | "□" | "x" | "X" | "None" | "null" | "NaN" | "nan" | "NA"
    ) || number(cell) == Some(0)
}

/// What a cell says if it is a number, or a letter up to P, where A is 10.
pub fn value(cell: &str) -> Option<u8> {
    cell.parse::<char>().map_or_else(|_| number(cell), |mark| mark.to_digit(26).map(|value| value as u8))
}

/// Which pair of a Binary's symbols a cell is from, where digits come first, and whether it stands for 1.
pub fn binary_symbol(cell: &str) -> Option<(usize, bool)> {
    match cell {
        "o" | "O" | "x" | "X" => Some((2, cell.eq_ignore_ascii_case("x"))),
        "○" | "◯" | "⚪" | "●" | "⚫" => Some((1, matches!(cell, "●" | "⚫"))),
        _ => number(cell).filter(|&digit| digit <= 1).map(|digit| (0, digit == 1)),
    }
}

pub fn is_letter(cell: &str) -> bool {
    cell.len() == 1 && value(cell) > Some(9)
}

/// Whether these cells are the names of regions or cages. Many neighbours are then alike, which never happens among
/// givens or in an answer.
pub fn is_map(cells: &[&str], cols: usize) -> bool {
    let alike = |step: usize| {
        let pairs = (step..cells.len()).filter(|at| step == cols || at % cols > 0);
        pairs.filter(|&at| cells[at] == cells[at - step] && !is_blank(cells[at])).count()
    };
    // A 0 may name one region, which has at most nine cells.
    let zeros = cells.iter().filter(|&&cell| cell == "0").count();
    let has_names = zeros <= 9 && cells.iter().all(|cell| cell.starts_with(char::is_alphanumeric));
    has_names && alike(1).min(alike(cols)) > 0 && (alike(1) + alike(cols)) * 3 >= cells.len()
}

/// The digits of a grid whose highest is `top`, with 0 for a blank. It may count from 1, from 0 or from A.
pub fn given_digits<'a>(cells: &[&'a str], top: usize) -> Result<Vec<u8>, Flaw<'a>> {
    let values = Vec::from_iter(cells.iter().map(|cell| value(cell)));
    let count = |wanted: usize| values.iter().filter(|value| value.map(usize::from) == Some(wanted)).count();
    let has_only_letters = cells.iter().all(|cell| is_letter(cell) || is_blank(cell));
    let is_stray = |cell: &&&str| !(GIVENS.is_cell)(cell) || top <= 9 && !has_only_letters && is_letter(cell);
    if let Some(stray) = cells.iter().find(is_stray) {
        return Err(Flaw::new(stray, format!("`{stray}` is not a Sudoku cell")).hint(BLANK_HINT));
    }
    // A digit stands at most once in a row, and one that counts from 0 never reaches `top`.
    let may_count_from_zero = (1..=top).contains(&count(0)) && !has_only_letters;
    let lowest = match (may_count_from_zero, count(top) == 0, values.contains(&None)) {
        _ if has_only_letters => 10,
        (true, true, _) if top > 9 => 0,
        (true, lacks_top, true) if lacks_top || top > 9 => {
            let flaw = Flaw::new(cells[0], "this grid has both 0 and other blanks, so 0 may be a digit");
            return Err(flaw.hint("write . for every blank, and count the digits from 1"));
        }
        _ => 1,
    };
    let digit = |value: u8| Some(value.checked_sub(lowest)?.saturating_add(1));
    Ok(values.iter().map(|value| value.and_then(digit).unwrap_or(0)).collect())
}

/// Drops dashes that only divide boxes. They do so in a row that has other blanks, or is complete without them.
pub fn drop_dividers(cells: &mut Vec<&str>) {
    let others = cells.iter().filter(|&&cell| cell != "-").count();
    let has_blanks = cells.contains(&".") || cells.iter().filter(|&&cell| cell == "0").count() > 1;
    if has_blanks || (others, cells.len()) == (9, 11) {
        cells.retain(|&cell| cell != "-");
    }
}
