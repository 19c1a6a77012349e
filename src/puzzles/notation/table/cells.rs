//! Splits a line into the cells of a row, however it was typed or saved.

use crate::puzzles::notation::split::{is_border, sheet_fields, unquoted, words};

/// What the cells of one sort of table look like. An empty field of a spreadsheet is a cell of every sort.
#[derive(Clone, Copy)]
pub struct Syntax {
    /// The word that errors put before "cell", such as "Kakuro".
    pub noun: &'static str,
    pub is_cell: fn(&str) -> bool,
    /// The fewest fields that a split must give for each to count as one cell. A line with fewer, such as `12 34`, is
    /// read one character to a cell if `may_join` allows.
    pub fewest: usize,
    /// Whether cells of one character may run together.
    pub may_join: bool,
    /// Whether a real first row can look like a header, as `a b c` does. Such a row is then taken as a header only if
    /// the rows below have labels too.
    pub may_count_up: bool,
    /// Whether rows have labels only under a header, since nothing else would tell those from a column that counts up.
    pub needs_header: bool,
}

/// Each way to split a line at a separator. The comma is tried after the space, since a Kakuro's clue has one inside
/// it.
pub fn cuts(line: &str) -> impl Iterator<Item = Vec<&str>> {
    // A Markdown table has a bar at either end.
    let inside = line.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|')).unwrap_or(line);
    let ways = ['\t', ';', '|', ' ', ','].into_iter().filter(|&separator| inside.contains(separator));
    let apart = ways.map(move |separator| match separator {
        ' ' => inside.split(|c: char| c.is_whitespace() || c == '|').map(unquoted).filter(|c| !c.is_empty()).collect(),
        _ => sheet_fields(inside, separator).map(unquoted).collect(),
    });
    apart.chain(std::iter::once_with(|| line.split(is_border).filter(|word| !word.is_empty()).collect()))
}

/// Makes a cell of each character that is not a border. `…` makes three, because word processors put it in place of
/// three full stops.
pub fn marks(text: &str) -> Vec<&str> {
    text.matches(|c| !is_border(c))
        .flat_map(|mark| std::iter::repeat_n(mark, if mark == "…" { 3 } else { 1 }))
        .collect()
}

/// A small whole number as people and programs write it: `5`, `05`, `5.0`, `5,0` or `5E+00`.
pub fn number(text: &str) -> Option<u8> {
    // In a Kakuro, `5,` is a clue.
    let whole = text.split_once('.').or(text.split_once(',').filter(|(_, zeros)| !zeros.is_empty()));
    let whole = whole.filter(|(_, zeros)| zeros.bytes().all(|byte| byte == b'0'));
    match whole.map_or(text, |(whole, _)| whole) {
        figures if figures.len() <= 2 && !figures.starts_with('+') => figures.parse().ok(),
        _ if text.contains('+') => text.parse::<f32>().ok().and_then(|value| value.to_string().parse().ok()),
        _ => None,
    }
}

impl Syntax {
    pub fn strays<'a>(self, cells: &[&'a str]) -> impl Iterator<Item = &'a str> {
        cells.iter().copied().filter(move |cell| !cell.is_empty() && !(self.is_cell)(cell))
    }

    fn known(self, cells: &[&str]) -> usize {
        cells.iter().filter(|cell| !cell.is_empty() && (self.is_cell)(cell)).count()
    }

    /// Whether a line was meant as a row, even if it has a slip in it.
    pub fn is_mostly(self, cells: &[&str]) -> bool {
        self.strays(cells).count() < self.known(cells)
    }

    /// Splits the line in the first way that gives only valid cells. If none does, it returns the nearest split or,
    /// where cells may run together, a cell for each character.
    pub fn split(self, line: &str) -> Vec<&str> {
        let is_one_word =
            words(line).count() == 1 && words(line).all(|word| word.chars().count() > 2 && number(word).is_none());
        let mut nearest: Option<Vec<&str>> = None;
        for cells in cuts(line).filter(|cells| cells.len() >= self.fewest && !(self.may_join && is_one_word)) {
            if self.strays(&cells).next().is_none() {
                return cells;
            } else if nearest.as_ref().is_none_or(|best| !self.is_mostly(best) && self.known(best) < self.known(&cells))
            {
                nearest = Some(cells);
            }
        }
        let joined = if self.may_join { marks(line) } else { Vec::new() };
        // Typed cells may run together here and there, but a spreadsheet's field is always one cell.
        let is_typed = !line.contains([',', ';', '\t']) && self.strays(&joined).count() == 0;
        nearest.filter(|cells| !self.may_join || self.is_mostly(cells) && !is_typed).unwrap_or(joined)
    }
}
