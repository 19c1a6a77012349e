//! Givens alone, as one line of cells, or pasted as rows.

mod large;

use jiff::civil::Date;

use super::Notation;
use super::reader::{Reader, is_comment, is_gap, words};
use super::validate::{assemble, check_extent};
use crate::error::Result;
use crate::kinds::Kind;
use crate::puzzle::{Grid, Puzzle};

const SIZES: [usize; 4] = [4, 6, 8, 9];
const BLANK_HINT: &str = "write a digit for each given and . or 0 for each blank";

pub fn read(reader: &mut Reader<'_>) -> Option<Result<Puzzle>> {
    let line = reader.peek().filter(|line| !is_comment(line))?;
    if let Some(large) = large::read(reader) {
        return Some(large.and_then(|(place, digits)| puzzle(reader, line, place, digits)));
    }
    // Of the long fields, a solution or an id has fewer blanks than the puzzle.
    let blanks = |word: &str| word.chars().filter(|&c| digit(c) == Some(0)).count();
    let field = words(line).filter(|word| is_field(word)).max_by_key(|word| blanks(word));
    let spaced = row(line).filter(|cells| SIZES.iter().any(|size| size * size == cells.len()));
    let digits = match (field, spaced) {
        (_, Some(digits)) => Ok(digits),
        (Some(field), None) => read_field(reader, field),
        (None, None) => {
            let size = rows_size(reader)?;
            return Some(read_rows(reader, size).and_then(|digits| puzzle(reader, line, line, digits)));
        }
    };
    reader.next();
    Some(digits.and_then(|digits| puzzle(reader, line, field.unwrap_or(line), digits)))
}

/// `line` is the puzzle's first, and `place` the part of it that an error points at.
fn puzzle(reader: &Reader<'_>, line: &str, place: &str, digits: Vec<u8>) -> Result<Puzzle> {
    let givens = Grid::from_digits(digits.len().isqrt(), digits);
    let kind = large::kind_of_size(givens.rows()).or(named_kind(line)).or(reader.bare_kind).unwrap_or(Kind::Sudoku);
    Notation::Line.admit(kind).map_err(|problem| reader.blame(place, problem))?;
    check_extent(kind, givens.rows(), givens.cols()).map_err(|cause| reader.blame(place, cause))?;
    assemble(kind, Vec::new(), givens).map_err(|fault| reader.error(place, &fault.message, ""))
}

/// The variant of Sudoku that a title or a row names, by the name that records use, unless it names another kind too.
pub fn named_kind(line: &str) -> Option<Kind> {
    if !line.contains(char::is_alphabetic) {
        return None;
    }
    let is_named =
        |kind: &Kind| words(line).any(|word| word.trim_matches(['#', ':', '(', ')']).eq_ignore_ascii_case(kind.name()));
    let mut named = Kind::ALL.into_iter().filter(is_named);
    let kind = named.next().filter(|_| named.next().is_none())?;
    // Its size tells a Samurai.
    (![Kind::Sudoku, Kind::Samurai].contains(&kind) && Notation::of(kind) == Some(Notation::Line)).then_some(kind)
}

fn digit(c: char) -> Option<u8> {
    match c {
        '.' | '_' | '*' | '-' | '·' => Some(0),
        _ => c.to_digit(10).map(|digit| digit as u8),
    }
}

/// Word processors turn three full stops into one character.
fn spell_out(text: &str) -> String {
    text.replace('…', "...")
}

/// Whether a word is meant as a whole puzzle, even if it has a slip in it.
fn is_field(word: &str) -> bool {
    let cells = spell_out(word);
    let (length, good) = (cells.chars().count(), cells.chars().filter_map(digit).count());
    let is_rule = !cells.contains(|c: char| c.is_ascii_digit()) && !cells.chars().all(|c| c == '.');
    let is_time = cells.contains(':') || cells.get(..10).is_some_and(is_date);
    length >= 15 && good * 10 >= length * 8 && !is_rule && !is_time
}

fn is_date(text: &str) -> bool {
    text.len() == 10 && text.parse::<Date>().is_ok()
}

fn read_field(reader: &Reader<'_>, field: &str) -> Result<Vec<u8>> {
    if let Some(stray) = field.matches(|c| c != '…' && digit(c).is_none()).next() {
        return Err(reader.error(stray, &format!("`{stray}` is not a Sudoku cell"), BLANK_HINT));
    }
    let digits: Vec<u8> = spell_out(field).chars().filter_map(digit).collect();
    if SIZES.iter().any(|size| size * size == digits.len()) {
        return Ok(digits);
    }
    let message = format!("this Sudoku has {} cells, not 81, 64, 36 or 16", digits.len());
    let lost_zeros = field.bytes().all(|byte| byte.is_ascii_digit()) && !field.starts_with('0');
    let hint = if lost_zeros { "a spreadsheet drops leading zeros, so use . for blanks" } else { "" };
    Err(reader.error(field, &message, hint))
}

/// A spreadsheet's row that leaves its blanks empty.
fn sheet_row(line: &str) -> Option<Vec<u8>> {
    let cell = |field: &str| match field.trim_matches(is_gap).as_bytes() {
        [] => Some(0),
        &[byte @ b'1'..=b'9'] => Some(byte - b'0'),
        _ => None,
    };
    let cells: Vec<u8> = line.split([',', ';', '\t']).map(cell).collect::<Option<_>>()?;
    (SIZES.contains(&cells.len()) && cells.contains(&0)).then_some(cells)
}

fn is_border(c: char) -> bool {
    is_gap(c) || matches!(c, '+' | '!' | '[' | ']' | '\u{2500}'..='\u{257f}')
}

/// The cells of a line that holds nothing else. A rule between boxes has none.
fn row(line: &str) -> Option<Vec<u8>> {
    if let Some(cells) = sheet_row(line) {
        return Some(cells);
    }
    let marks: String = spell_out(line).chars().filter(|&c| !is_border(c)).collect();
    if !marks.contains(char::is_alphanumeric) && marks.contains(['-', '=', '–', '—']) {
        return Some(Vec::new());
    }
    // A dash is a blank unless the row has other blanks, or is complete without it.
    let divides = marks.contains(['.', '0']) || marks.replace('-', "").len() == 9;
    marks.chars().filter(|&c| !(divides && c == '-')).map(digit).collect()
}

/// The size of the Sudoku whose rows start here: the commonest width of the first few.
fn rows_size(reader: &Reader<'_>) -> Option<usize> {
    let first = reader.peek().filter(|line| !is_date(line.trim_matches(is_gap)))?;
    let width = row(first)?.len();
    let rows = reader.clone().take(5).map_while(row).filter(|cells| !cells.is_empty());
    let widths: Vec<usize> = rows.map(|cells| cells.len()).collect();
    let votes = |size: usize| widths.iter().filter(|&&width| width == size).count();
    // Dates and serial numbers have eight digits too, so two such lines are not enough.
    let sizes = SIZES.into_iter().filter(|&size| size != 8 || votes(8) >= 3);
    let size = sizes.max_by_key(|&size| (votes(size), size == width))?;
    // Nine rows of eight are a 9×9 that has lost a column, not an 8×8 and a stray line.
    if size == 8 {
        let count = reader.clone().map_while(row).filter(|cells| !cells.is_empty()).take(8 * 9).count();
        if count % 9 == 0 && count % 8 != 0 {
            return Some(9);
        }
    }
    let is_start = votes(size) >= 2 && width >= 3 && width.abs_diff(size) <= 2;
    // These can only be a Sudoku that is cut short, which the reader of rows will say.
    let is_damaged = size == 9 && (width == 9 || (width >= 5 && widths.len() >= 4));
    (is_start || is_damaged).then_some(size)
}

fn read_rows(reader: &mut Reader<'_>, size: usize) -> Result<Vec<u8>> {
    let first = reader.peek().unwrap_or_default();
    let is_empty_row = |line: &str| sheet_row(line) == Some(vec![0; size]) && words(line).count() == 0;
    let leaves_blanks_empty = sheet_row(first).is_some();
    let (mut digits, mut has_empty_row) = (Vec::new(), false);
    reader.seek(first);
    while digits.len() < size * size {
        let too_few = |reader: &Reader<'_>| {
            let message = format!("this Sudoku has {} rows, not {size}", digits.len() / size);
            reader.error(first, &message, BLANK_HINT)
        };
        let line = reader.next_raw().ok_or_else(|| too_few(reader))?;
        if line.chars().all(is_gap) && !(leaves_blanks_empty && is_empty_row(line)) {
            continue;
        }
        has_empty_row |= is_empty_row(line);
        match row(line) {
            Some(cells) if cells.is_empty() || cells.len() == size => digits.extend(cells),
            Some(cells) => return Err(reader.wrong_width(line, cells.len(), size, BLANK_HINT)),
            None if line.chars().filter_map(digit).count() * 2 < size => {
                return Err(too_few(reader));
            }
            None => return Err(reader.error(line, "this is not a row of a Sudoku", BLANK_HINT)),
        }
    }
    if has_empty_row && reader.above(first).is_some_and(is_empty_row) {
        let message = "it is not clear which of the empty rows belong to this Sudoku";
        return Err(reader.error(first, message, BLANK_HINT));
    }
    Ok(digits)
}

pub fn write(grid: &Grid) -> String {
    grid.digits().iter().map(|&digit| char::from(b".123456789ABCDEFG"[usize::from(digit)])).collect()
}
