//! What parts a line into words.

/// What people and spreadsheets put between fields and around them.
pub fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '|' | '"' | '\'' | '\u{feff}')
}

pub fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_gap).filter(|word| !word.is_empty())
}
