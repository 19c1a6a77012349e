//! The rows of a CSV file, as a spreadsheet saves it.

/// The characters that may part the cells of a row. If two suit a file equally, the later one is taken, since the
/// earlier is more likely to be part of a cell's text.
pub const SEPARATORS: [u8; 4] = *b",|;\t";

pub struct Row {
    /// Its first byte, and its line counted from 1.
    pub start: usize,
    pub line: usize,
    /// The text of each cell, without the space round it.
    pub cells: Vec<String>,
}

/// The rows of a text, apart from those that have no filled cell.
pub fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator).buffer_capacity(512);
    let (mut counted, mut line) = (0, 1);
    let row = move |record: csv::StringRecord| {
        // The reader's position is that of any blank lines before the row.
        let before = record.position().map_or(0, |position| position.byte() as usize);
        let start = text.len() - text[before..].trim_start_matches(['\r', '\n']).len();
        line += text[std::mem::replace(&mut counted, start)..start].matches('\n').count();
        Row { start, line, cells: record.iter().map(|cell| unquoted(cell).trim().to_owned()).collect() }
    };
    // Nothing can go wrong in reading a text that is in memory, with rows of any length.
    let all = builder.from_reader(text.as_bytes()).into_records().flatten().map(row);
    all.filter(|row| row.cells.iter().any(|cell| !cell.is_empty()))
}

/// A cell without its quotes. The csv crate leaves them on if a space stands before the first.
fn unquoted(cell: &str) -> &str {
    cell.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(cell)
}
