//! Splits a line of a Kakuro into its cells.

use crate::notation::reader::{MAX_LINE_BYTES, Reader, is_gap, sheet_fields};
use crate::notation::titles::has_word;

#[derive(Clone, Copy, PartialEq)]
pub enum Token {
    White,
    /// The sums down and across, with 0 for none.
    Block([u64; 2]),
}

pub const PLAIN_BLOCK: Token = Token::Block([0, 0]);

/// Each cell's text, and its meaning if it has one.
pub type Row<'a> = Vec<(&'a str, Option<Token>)>;

pub fn token(text: &str) -> Option<Token> {
    // Some write a mark several times, to make the columns line up.
    let is_all = |marks: &[char]| !text.is_empty() && text.trim_matches(marks).is_empty();
    let is_block = |text: &str| matches!(text, "-" | "−" | "–" | "—" | "#" | "x" | "X" | "*");
    let sum = |side: &str| if side.is_empty() || is_block(side) { Some(0) } else { side.parse().ok() };
    match text.split_once(['\\', ',', ':']) {
        Some((down, across)) => Some(Token::Block([sum(down)?, sum(across)?])),
        None if is_block(text) || is_all(&['x', 'X']) => Some(PLAIN_BLOCK),
        None => (matches!(text, "0" | ".") || is_all(&['_'])).then_some(Token::White),
    }
}

pub fn is_block((_, token): &(&str, Option<Token>)) -> bool {
    matches!(token, Some(Token::Block(_)))
}

pub fn has_white(row: &Row<'_>) -> bool {
    row.iter().any(|&(_, token)| token == Some(Token::White))
}

fn known(row: &Row<'_>) -> usize {
    row.iter().filter(|(_, token)| token.is_some()).count()
}

fn bare(field: &str) -> &str {
    field.trim_matches(|c| c != ',' && is_gap(c))
}

/// How the lines of one table are split, which its top row tells.
#[derive(Clone, Copy)]
pub struct Splitter {
    /// For a sheet that leaves its white cells empty: its separator, and the empty columns before the table.
    sheet: Option<(char, usize)>,
    cols: usize,
}

impl Splitter {
    /// The splitter of the table whose top row comes next.
    pub fn of(reader: &Reader<'_>) -> Option<Self> {
        let top = reader.peek().filter(|line| line.len() <= MAX_LINE_BYTES)?;
        let cols = Self { sheet: None, cols: 0 }.row(top)?.len();
        let as_sheet = |separator| {
            let margin = sheet_fields(top, separator).take_while(|field| bare(field).is_empty()).count();
            let splitter = Self { sheet: Some((separator, margin)), cols };
            let rows = Vec::from_iter(reader.clone().take(8).map_while(|line| splitter.row(line)));
            let white = rows.iter().flatten().filter(|(_, token)| *token == Some(Token::White));
            let empty = white.clone().filter(|(text, _)| text.is_empty()).count();
            // Where white cells are written, an empty field is only padding.
            let is_sheet = rows.first()?.iter().all(is_block) && empty * 4 > white.count() * 3;
            is_sheet.then_some(splitter)
        };
        [',', ';', '\t', '|'].into_iter().find_map(as_sheet).or(Some(Self { sheet: None, cols }))
    }

    /// The cells of a line that is meant as a row, even if some of them are not understood.
    pub fn row(self, line: &str) -> Option<Row<'_>> {
        let line = Some(line).filter(|line| line.len() <= MAX_LINE_BYTES)?;
        let Some((separator, margin)) = self.sheet else {
            let row = written_cells(line);
            let is_plain = |(text, token): &(&str, Option<Token>)| token.is_some() || !has_word(text);
            let is_shaped = row.len() == self.cols && row.first().is_some_and(is_block) && row.iter().all(is_plain);
            return (known(&row) >= 2 && known(&row) * 2 > row.len() || is_shaped).then_some(row);
        };
        let fields = sheet_fields(line, separator).map(bare).enumerate();
        let inside = fields.filter(|(at, text)| !text.is_empty() || (margin..margin + self.cols).contains(at));
        let row = Row::from_iter(
            inside.map(|(_, text)| (text, if text.is_empty() { Some(Token::White) } else { token(text) })),
        );
        (row.len() > 1 && row.iter().any(is_block)).then_some(row)
    }
}

/// A comma is part of a clue, unless the line reads better as a spreadsheet's row.
fn written_cells(line: &str) -> Row<'_> {
    fn tokens<'a>(fields: impl Iterator<Item = &'a str>) -> Row<'a> {
        fields.map(bare).filter(|text| !text.is_empty()).map(|text| (text, token(text))).collect()
    }
    let spaced = tokens(line.split(|c: char| c.is_whitespace() || c == ';' || c == '|'));
    let sheet = tokens(sheet_fields(line, ','));
    let is_clean = spaced.len() > 1 && known(&spaced) == spaced.len();
    if is_clean || known(&spaced) >= known(&sheet) { spaced } else { sheet }
}
