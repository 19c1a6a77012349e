//! Grids larger than 9×9. A cell above 9 is a letter from A or, where cells stand apart, a number.

use super::{BLANK_HINT, digit, is_border, spell_out};
use crate::diagnostic::Problem;
use crate::error::Result;
use crate::kinds::Kind;
use crate::notation::reader::{Reader, is_gap, words};
use crate::puzzle::Cell;

const SIZES: [usize; 3] = [12, 16, 21];

/// A word this long is nearer to a 12×12 than to anything smaller.
const SHORTEST_FIELD: usize = 130;

/// The kind that has no other size, where there is one.
pub fn kind_of_size(size: usize) -> Option<Kind> {
    Kind::Samurai.definition().sizes.read.contains(size).then_some(Kind::Samurai)
}

fn mark(c: char) -> Option<u8> {
    digit(c).or(c.to_digit(26).map(|value| value as u8))
}

/// The cells of a text, whether they stand apart or run together.
fn cells(text: &str) -> Option<Vec<u8>> {
    let text = spell_out(text);
    let cell = |word: &str| match word.parse() {
        Ok(only) => mark(only),
        Err(_) if word.is_empty() => Some(0),
        Err(_) => word.parse().ok().filter(|_| word.len() == 2),
    };
    let is_whole = |cells: &Vec<u8>| SIZES.iter().any(|size| [*size, size * size].contains(&cells.len()));
    let sheet = text.split([',', ';', '\t']).map(|field| cell(field.trim_matches(is_gap))).collect::<Option<_>>();
    let apart = || text.split(is_border).filter(|word| !word.is_empty()).map(cell).collect::<Option<_>>();
    sheet.filter(is_whole).or_else(apart).or_else(|| text.chars().filter(|&c| !is_border(c)).map(mark).collect())
}

/// A line between boxes.
fn is_rule(line: &str) -> bool {
    !line.contains(|c: char| c.is_alphanumeric() || c == '.') && (line.contains("--") || line.contains(['=', '─', '—']))
}

/// The text of the puzzle that starts here, or of its first row, and its cells.
pub fn read<'a>(reader: &mut Reader<'a>) -> Option<Result<(&'a str, Vec<u8>)>> {
    let line = reader.peek()?;
    let is_field = |word: &&str| {
        let length = word.chars().count();
        length >= SHORTEST_FIELD && word.chars().filter_map(mark).count() * 20 >= length * 19
    };
    // Of the long fields, a solution has fewer blanks than the puzzle.
    let field = words(line).filter(is_field).max_by_key(|word| word.matches(|c| digit(c) == Some(0)).count());
    let is_spaced = || words(line).count() >= SHORTEST_FIELD && cells(line).is_some();
    match field.or_else(|| is_spaced().then_some(line)) {
        Some(field) => {
            reader.next();
            Some(read_field(reader, field).map(|digits| (field, digits)))
        }
        None => rows_size(reader).map(|size| Ok((line, read_rows(reader, size)?))),
    }
}

fn read_field(reader: &Reader<'_>, field: &str) -> Result<Vec<u8>> {
    let Some(digits) = cells(field) else {
        let stray = field.matches(|c| c != '…' && !is_border(c) && mark(c).is_none()).next().unwrap_or(field);
        return Err(reader.error(stray, &format!("`{stray}` is not a Sudoku cell"), BLANK_HINT));
    };
    if !SIZES.iter().any(|size| size * size == digits.len()) {
        let message = format!("this Sudoku has {} cells, not 81, 144 or 256, nor a Samurai's 441", digits.len());
        return Err(reader.error(field, &message, ""));
    }
    check_counting(field, &digits).map_err(|problem| reader.blame(field, problem))?;
    Ok(digits)
}

/// Some programs count from 0 or from A. Read as if they counted from 1, such a grid would be another puzzle.
fn check_counting(text: &str, digits: &[u8]) -> std::result::Result<(), Problem> {
    let is_zero = |word: &str| word == "0" || word.len() > 2 && word.contains('0');
    let cause = match digits.iter().filter(|&&digit| digit != 0).min() {
        Some(10..) => "has only letters",
        _ if text.contains('.') && text.split(is_border).any(is_zero) && digits.iter().any(|&digit| digit > 9) => {
            "has both 0 and . in it, so 0 may be a digit"
        }
        _ => return Ok(()),
    };
    Err(Problem::new(format!("this grid {cause}"))
        .hint("write 1 to 9, then A for 10 up to G for 16, and . for a blank"))
}

/// The size of the grid whose rows start here. A row of 16 cells could also be a whole 4×4, which has none above 9.
fn rows_size(reader: &Reader<'_>) -> Option<usize> {
    let first = cells(reader.peek().filter(|line| !is_rule(line))?).filter(|cells| cells.len() >= 10)?;
    let rows = Vec::from_iter(reader.clone().take(20).filter(|line| !is_rule(line)).map_while(cells).take(12));
    let high = rows.iter().flatten().filter(|&&digit| digit > 9).count();
    let is_usual = |width: usize| {
        first.len().abs_diff(width) <= 2 && rows.iter().take(5).filter(|cells| cells.len() == width).count() >= 3
    };
    // A title may be all letters up to P, but a row has blanks.
    SIZES.into_iter().filter(|_| first.iter().any(|&digit| digit < 10)).find(|&size| match kind_of_size(size) {
        Some(_) => high == 0 && (is_usual(size) || is_usual(white_cells(size, 0).len())),
        None => high >= 3 && is_usual(size),
    })
}

/// The columns of a row that take digits.
fn white_cells(size: usize, row: usize) -> Vec<usize> {
    let topology = kind_of_size(size).map(|kind| kind.topology(size, size));
    (0..size).filter(|&col| topology.as_ref().is_none_or(|topology| topology.is_white(Cell::new(row, col)))).collect()
}

/// The space between a Samurai's grids may be written as blanks, or left out.
fn read_rows(reader: &mut Reader<'_>, size: usize) -> Result<Vec<u8>> {
    let (first, text) = (reader.peek().unwrap_or_default(), reader.rest());
    let mut digits = vec![0; size * size];
    for (row, digits) in digits.chunks_mut(size).enumerate() {
        let Some((line, cells)) = reader.find(|line| !is_rule(line)).and_then(|line| Some((line, cells(line)?))) else {
            return Err(reader.error(first, &format!("this Sudoku has {row} rows, not {size}"), BLANK_HINT));
        };
        match white_cells(size, row) {
            _ if cells.len() == size => digits.copy_from_slice(&cells),
            white if cells.len() == white.len() => {
                white.into_iter().zip(cells).for_each(|(col, cell)| digits[col] = cell)
            }
            _ => return Err(reader.wrong_width(line, cells.len(), size, BLANK_HINT)),
        }
    }
    check_counting(&text[..text.len() - reader.rest().len()], &digits)
        .map_err(|problem| reader.blame(first, problem))?;
    Ok(digits)
}
