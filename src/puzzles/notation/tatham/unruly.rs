//! Game IDs of Unruly, which is Binary. Each letter skips as many cells as it lies after A and then gives one: a 0 if
//! it is small, and a 1 if it is a capital. Z only skips, and the last letter gives a cell beyond the grid.

use super::spelling::{Result, number};
use crate::puzzles::Kind;
use crate::puzzles::kinds::binary::Binary;

/// The cells that Z skips.
const LONGEST_SKIP: usize = 25;
/// Unruly has no smaller grid, and Solo no larger box.
const SMALLEST: usize = 6;

/// The columns, the rows and whether lines must differ, if these are Unruly's parameters.
fn parameters(text: &str) -> Option<(usize, usize, bool)> {
    let text = text.to_ascii_lowercase();
    let mut rest = text.as_str();
    let cols = number(&mut rest)?;
    rest = rest.strip_prefix('x')?;
    let (rows, are_distinct) = (number(&mut rest)?, rest.starts_with('u'));
    let level = &rest[usize::from(are_distinct)..];
    let (cols, rows) = (usize::try_from(cols).ok()?, usize::try_from(rows).ok()?);
    let is_level = level.is_empty() || level.len() == 2 && level.starts_with('d');
    (is_level && (are_distinct || cols.min(rows) >= SMALLEST)).then_some((cols, rows, are_distinct))
}

/// `None` if the ID is another game's.
pub fn read(id: &str) -> Option<Result<Binary>> {
    let (params, code) = id.split_once(':')?;
    let (cols, rows, has_distinct_lines) = parameters(params)?;
    Some(givens(code, rows, cols).map(|givens| Binary { size: rows, has_distinct_lines, givens }))
}

fn givens(code: &str, rows: usize, cols: usize) -> Result<Vec<Option<bool>>> {
    let mut givens = Vec::new();
    for letter in code.chars() {
        if !letter.is_ascii_alphabetic() {
            return Err(format!("this ID has the size of Unruly's, but `{letter}` is in none of those").into());
        }
        let skipped = usize::from(letter.to_ascii_lowercase() as u8 - b'a');
        givens.extend(std::iter::repeat_n(None, skipped));
        if skipped < LONGEST_SKIP {
            givens.push(Some(letter.is_ascii_uppercase()));
        }
    }
    Kind::Binary.about().check_extent(rows, cols)?;
    givens.pop();
    match givens.len() == rows * cols {
        true => Ok(givens),
        false => Err(format!("the givens cover {} cells, not {}", givens.len(), rows * cols).into()),
    }
}

pub fn write(Binary { size, has_distinct_lines, givens }: &Binary) -> Result<String> {
    if *size < SMALLEST {
        return Err(format!("Unruly has no grid under {SMALLEST}×{SMALLEST}").into());
    }
    let (mut id, mut skipped) = (format!("{size}x{size}{}:", if *has_distinct_lines { "u" } else { "" }), 0);
    for &given in givens.iter().chain([&Some(false)]) {
        let Some(value) = given else {
            skipped += 1;
            continue;
        };
        id += &"z".repeat(skipped / LONGEST_SKIP);
        id.push(char::from(if value { b'A' } else { b'a' } + (skipped % LONGEST_SKIP) as u8));
        skipped = 0;
    }
    Ok(id)
}
