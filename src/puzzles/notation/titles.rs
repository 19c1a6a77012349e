//! Tells titles and comments from lines that may be a puzzle which is damaged, or in a notation that is not read.

use super::address;
use super::comments::{is_comment, is_sheet_error};
use super::links::is_link;
use super::piece::Flaw;
use super::remnants::{has_odd_blanks, has_sign, has_unequal_cells, is_damaged, lost_digits, spreadsheet_damage};
use super::size_line::extent;
use super::split::words;

pub const NOTATIONS: &str = "the notations are jsonl, letters, line, tatham, grid, jsudoku, ipuz and puzzlink";
const COMMENT_HINT: &str = "if it is a title, put # and a space before it";

pub fn has_word(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|word| word.len() >= 2)
}

pub fn is_title(line: &str) -> bool {
    check(line).is_ok()
}

/// Accepts a title, a heading, a ruled line, a label or a comment. For any other line, it says why that is refused.
pub fn check(line: &str) -> Result<(), Flaw<'_>> {
    if is_comment(line) || !line.contains(char::is_alphanumeric) {
        return Ok(());
    }
    if let Some(number) = words(line).find(|word| lost_digits(word).is_some()) {
        return Err(spreadsheet_damage(number));
    }
    if let Some(link) = words(line).find(|word| is_link(word)) {
        let flaw = Flaw::new(link, "this link may hold a puzzle, but not in a notation that bookgen reads");
        let remedy = match address::is_pad(link) {
            true => "nothing is fetched, so paste the long link that has the puzzle in it, or the puzzle itself",
            false => "paste the puzzle itself, since nothing is fetched",
        };
        return Err(flaw.hint(remedy).hint(COMMENT_HINT));
    } else if let Some(error) = words(line).find(|word| is_sheet_error(word)) {
        return Err(Flaw::new(error, "a spreadsheet's error stands where a puzzle may have been").hint(COMMENT_HINT));
    } else if has_sign(line) {
        let flaw = Flaw::new(line, "this line has a Futoshiki's sign, but is no row of its grid");
        return Err(flaw.hint("draw the signs between the cells with <, >, ^ and v").hint(COMMENT_HINT));
    }
    let is_label = words(line).count() == 1 && words(line).all(|word| word.len() <= 10 && !word.contains('+'));
    let is_label = is_label || extent(line).is_some_and(|(rows, cols)| cols == Some(rows));

    if (is_label || has_word(line)) && !is_damaged(line) && !line.contains("\":") && !has_unequal_cells(line) {
        return Ok(());
    }
    let hint = if words(line).any(has_odd_blanks) { "write ., 0 or X for a Sudoku's blanks" } else { NOTATIONS };
    Err(Flaw::new(line, "this line is not part of a puzzle").hint(hint).hint(COMMENT_HINT))
}
