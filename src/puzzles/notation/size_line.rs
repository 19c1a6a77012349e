//! The line above a grid that states its size.

use super::split::{is_gap, words};

/// The extent in `4`, `size: 4`, `10 12` or `10x12`.
pub fn extent(line: &str) -> Option<(usize, Option<usize>)> {
    // `x 3` is the clue of a cage called x, and `: 4: 3:` is a row of a Kakuro.
    if line.trim_start_matches(is_gap).starts_with(['x', 'X', ':']) {
        return None;
    }
    let parts = words(line).flat_map(|word| word.split(['x', 'X', '×', ':', '=']));
    let mut parts = parts.filter(|part| !part.is_empty()).peekable();
    parts.next_if(|part| part.eq_ignore_ascii_case("size"));
    let first = parts.next()?;
    match (parts.next(), parts.next()) {
        // A longer number alone is a year, or a row of a Sudoku.
        (None, _) if first.len() <= 3 => Some((first.parse().ok()?, None)),
        (Some(second), None) => Some((first.parse().ok()?, Some(second.parse().ok()?))),
        _ => None,
    }
}
