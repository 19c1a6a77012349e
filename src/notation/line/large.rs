//! Grids larger than 9×9. A cell above 9 is a letter from A or, where cells stand apart, a number.

use super::{BLANK_HINT, digit, spell_out};
use crate::diagnostic::Problem;
use crate::error::Result;
use crate::kinds::Kind;
use crate::notation::piece::Flaw;
use crate::notation::reader::{Reader, is_border, is_gap, is_rule, words};
use crate::notation::titles::has_word;
use crate::puzzle::Cell;

const SIZES: [usize; 3] = [12, 16, 21];

/// A word this long is nearer to a 12×12 than to anything smaller.
const SHORTEST_FIELD: usize = 130;

/// The kind that has no other size, where there is one.
pub fn kind_of_size(size: usize) -> Option<Kind> {
    Kind::Samurai.definition().sizes.read.contains(size).then_some(Kind::Samurai)
}

/// A cell as it was typed. A 0 is kept apart from the other blanks, since it may be meant as a digit.
type Typed = Option<u8>;

/// Letters are read up to P, so that a grid which counts from A can be told so.
fn mark(c: char) -> Option<Typed> {
    c.to_digit(26).map(|value| Some(value as u8)).or(digit(c).map(|_| None))
}

fn count_above(cells: &[Typed], digit: u8) -> usize {
    cells.iter().filter(|&&cell| cell > Some(digit)).count()
}

/// The cells of a text, whether they stand apart or run together.
fn cells(text: &str) -> Option<Vec<Typed>> {
    let text = spell_out(text);
    let cell = |word: &str| match word.parse() {
        Ok(only) => mark(only),
        Err(_) if word.is_empty() => Some(None),
        Err(_) => word.parse().ok().filter(|_| word.len() == 2).map(Some),
    };
    let is_whole = |cells: &Vec<Typed>| SIZES.iter().any(|size| [*size, size * size].contains(&cells.len()));
    let sheet = text.split([',', ';', '\t']).map(|field| cell(field.trim_matches(is_gap))).collect::<Option<_>>();
    let apart = || text.split(is_border).filter(|word| !word.is_empty()).map(cell).collect::<Option<_>>();
    sheet.filter(is_whole).or_else(apart).or_else(|| text.chars().filter(|&c| !is_border(c)).map(mark).collect())
}

pub fn is_field(word: &str) -> bool {
    let length = || word.chars().filter(|&c| c != '/').count();
    word.len() >= SHORTEST_FIELD
        && length() >= SHORTEST_FIELD
        && word.chars().filter_map(mark).count() * 20 >= length() * 19
}

pub fn read_spaced(line: &str) -> Option<std::result::Result<Vec<u8>, Flaw<'_>>> {
    (words(line).count() >= SHORTEST_FIELD && cells(line).is_some()).then(|| read_field(line))
}

pub fn read_field(field: &str) -> std::result::Result<Vec<u8>, Flaw<'_>> {
    let Some(cells) = cells(&field.replace('/', "")) else {
        let stray = stray(field).unwrap_or(field);
        return Err((stray, Problem::new(format!("`{stray}` is not a Sudoku cell")).hint(BLANK_HINT)));
    };
    if !SIZES.iter().any(|size| size * size == cells.len()) {
        let message = format!("this Sudoku has {} cells, not 81, 144 or 256, nor a Samurai's 441", cells.len());
        return Err((field, message.into()));
    }
    digits(&cells).map_err(|problem| (field, problem))
}

/// Some programs count from 0 or from A. Read as if they counted from 1, such a grid would be another puzzle.
fn digits(cells: &[Typed]) -> std::result::Result<Vec<u8>, Problem> {
    let cause = match count_above(cells, 9) {
        high if high > 0 && high == count_above(cells, 0) => "has only letters",
        1.. if cells.contains(&Some(0)) && cells.contains(&None) => "has both 0 and other blanks, so 0 may be a digit",
        _ => return Ok(cells.iter().map(|cell| cell.unwrap_or(0)).collect()),
    };
    Err(Problem::new(format!("this grid {cause}"))
        .hint("write 1 to 9, then A for 10 up to G for 16, and . for a blank"))
}

/// The same for a line with one slip in it, which `read_rows` will point at.
fn rough_cells(line: &str) -> Option<Vec<Typed>> {
    cells(line).or_else(|| {
        cells(&line.replacen(stray(line)?, ".", 1)).filter(|_| !has_word(&line.replace(char::is_uppercase, ".")))
    })
}

fn stray(text: &str) -> Option<&str> {
    text.matches(|c| !matches!(c, '…' | '/') && !is_border(c) && mark(c).is_none()).next()
}

/// The size of the grid whose rows start here.
pub fn rows_size(reader: &Reader<'_>) -> Option<usize> {
    let first = reader.peek().filter(|line| !is_rule(line) && line.len() < 400).and_then(rough_cells)?;
    if !(10..=23).contains(&first.len()) {
        return None;
    }
    let rows = Vec::from_iter(reader.clone().take(20).filter(|line| !is_rule(line)).map_while(rough_cells).take(12));
    let (first, later) = (&first[..], rows[1..].concat());
    // A row has blanks, and letters beyond G only if the later ones do.
    let is_title = count_above(first, 9) == first.len() || count_above(first, 16) > 1 && count_above(&later, 16) == 0;
    // Sixteen cells may be a whole 4×4, in which a digit stands several times.
    let is_whole = first.len() == 16 && count_above(first, 4) == 0 && count_above(first, 0) > 4;
    let high = count_above(first, 9) + count_above(&later, 9);
    let is_usual = |width: usize| {
        first.len().abs_diff(width) <= 2 && rows.iter().take(5).filter(|cells| cells.len() == width).count() >= 3
    };
    SIZES.into_iter().filter(|_| !is_title && !is_whole).find(|&size| match kind_of_size(size) {
        Some(_) => high == 0 && (is_usual(size) || is_usual(white_cells(size, 0).len())),
        None => high >= 3 && is_usual(size),
    })
}

/// The columns of a row that take digits.
fn white_cells(size: usize, row: usize) -> Vec<usize> {
    let topology = kind_of_size(size).map(|kind| kind.topology(size, size));
    (0..size).filter(|&col| topology.as_ref().is_none_or(|topology| topology.is_white(Cell::new(row, col)))).collect()
}

/// A spreadsheet's empty row is taken for a space, unless the grid is only whole with it as a row that has no givens.
pub fn read_rows(reader: &mut Reader<'_>, size: usize) -> Result<Vec<u8>> {
    let is_whole = |digits: &Vec<u8>| {
        let given = |row: &[u8]| row.iter().filter(|&&digit| digit != 0).count();
        let inside =
            |at: usize, row: &[u8]| given(&Vec::from_iter(white_cells(size, at).into_iter().map(|col| row[col])));
        digits.chunks(size).enumerate().all(|(at, row)| inside(at, row) == given(row))
    };
    let mut again = reader.clone();
    let usual = read_each_row(reader, size, false);
    if !usual.as_ref().is_ok_and(is_whole)
        && let Some(digits) = read_each_row(&mut again, size, true).ok().filter(is_whole)
    {
        *reader = again;
        return Ok(digits);
    }
    usual
}

/// The space between a Samurai's grids may be written as blanks, or left out.
fn read_each_row(reader: &mut Reader<'_>, size: usize, counts_empty_rows: bool) -> Result<Vec<u8>> {
    let is_empty_row = |line: &str| line.chars().all(is_gap) && cells(line).is_some_and(|cells| cells.len() == size);
    let first = reader.peek().unwrap_or_default();
    let mut grid = vec![None; size * size];
    for (row, places) in grid.chunks_mut(size).enumerate() {
        // An empty row at either end could as well be the space around a grid that has lost one.
        if counts_empty_rows && (1..size - 1).contains(&row) && reader.clone().next_raw().is_some_and(is_empty_row) {
            reader.next_raw();
            continue;
        }
        // A whole grid that stands apart is the next puzzle, and not the rest of this one.
        let is_apart = row > 0 && reader.peek().is_some_and(|line| reader.is_after_blank(line));
        let is_next = is_apart && reader.has_block(size, |line| cells(line).is_some());
        let Some(line) = reader.find(|line| !is_rule(line)).filter(|line| !is_next && rough_cells(line).is_some())
        else {
            return Err(reader.error(first, &format!("this Sudoku has {row} rows, not {size}"), BLANK_HINT));
        };
        let cells = cells(line).ok_or_else(|| reader.error(line, "this is not a row of a Sudoku", BLANK_HINT))?;
        match white_cells(size, row) {
            _ if cells.len() == size => places.copy_from_slice(&cells),
            white if cells.len() == white.len() => {
                white.into_iter().zip(cells).for_each(|(col, cell)| places[col] = cell)
            }
            _ => return Err(reader.wrong_width(line, cells.len(), size, BLANK_HINT)),
        }
    }
    digits(&grid).map_err(|problem| reader.blame(first, problem))
}
