//! Splits a line into words or fields, which stay slices of the file's text so that an error can point at them.

/// What people and spreadsheets put between fields and around them.
pub fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '|' | '"' | '\'' | '\u{feff}')
}

pub fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_gap).filter(|word| !word.is_empty())
}

/// What stands between the cells and boxes of a pasted grid.
pub fn is_border(c: char) -> bool {
    is_gap(c) || matches!(c, '+' | '!' | '[' | ']' | '\u{2500}'..='\u{257f}')
}

/// Whether a line is ruled, as between boxes.
pub fn is_rule(line: &str) -> bool {
    !line.contains(|c: char| c.is_alphanumeric() || c == '.')
        && (line.contains("--") || line.contains(":-:") || line.contains(['=', '─', '—']))
}

/// The fields of a spreadsheet's row, with their quotes, and with the empty ones.
pub fn sheet_fields(line: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut quoted = false;
    line.split(move |c| {
        quoted ^= c == '"';
        c == separator && !quoted
    })
}

/// A field without the gaps and quotes around it. A comma stays, since it may be part of a Kakuro's clue.
pub fn unquoted(field: &str) -> &str {
    field.trim_matches(|c| c != ',' && is_gap(c))
}

/// The byte of `text` at which `part` starts. `part` must be a slice of it.
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}
