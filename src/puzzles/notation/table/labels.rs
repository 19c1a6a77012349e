//! The names of a table's rows and columns: `A`, `0`, `1`, `R1` or `Column 1`.

use crate::puzzles::notation::split::{is_border, is_gap};

/// Reads the label at the start of `text`, and returns its number and the text after it. Letters count from A = 1.
pub fn label(text: &str) -> Option<(u32, &str)> {
    let text = text.trim_start_matches(is_border);
    let (word, rest) = text.split_at(text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len()));
    let figures = if word.len() > 2 { rest.trim_start_matches([' ', '_']) } else { rest };
    let (figures, after) = figures.split_at(figures.find(|c: char| !c.is_ascii_digit()).unwrap_or(figures.len()));
    let letter = || Some((word.parse::<char>().ok()?.to_digit(36)? - 9, rest));
    let (number, rest) = figures.parse().ok().map(|number| (number, after)).or_else(letter)?;
    let rest = rest.strip_prefix(".0").or(rest.strip_prefix([':', '.', ')'])).unwrap_or(rest);
    let cells = rest.trim_start_matches(['"', '\'', ' ']).strip_prefix([',', ';', '\t']);
    rest.chars().next().is_none_or(is_border).then_some((number, cells.unwrap_or(rest)))
}

/// How many of the first numbers count up from 0 or 1. A jump from 8 to 10 is allowed, because tables with lettered
/// labels may skip I, which looks like 1.
pub fn counting(numbers: impl Iterator<Item = u32>) -> usize {
    let mut last = None;
    let follows = |&number: &u32| match last.replace(number) {
        None => number <= 1,
        Some(last) => number == last + 1 || (last, number) == (8, 10),
    };
    numbers.take_while(follows).count()
}

/// The number of columns, if the line is a header: three or more labels that count up, perhaps after one word in the
/// table's corner.
pub fn header(line: &str) -> Option<usize> {
    let count = |text: &str| {
        let labels = Vec::from_iter(std::iter::successors(label(text), |(_, rest)| label(rest)));
        let is_all = labels.last()?.1.chars().all(is_border);
        (is_all && labels.len() > 2 && counting(labels.iter().map(|label| label.0)) == labels.len())
            .then_some(labels.len())
    };
    let line = line.trim_matches(is_border);
    let has_blanks = line.split([',', ';', '\t', '|']).any(|field| field.chars().all(is_gap));
    let after_corner = || line.split_once(is_border).filter(|(corner, _)| corner.len() > 1 || *corner == "#");
    count(line).or_else(|| count(after_corner()?.1)).filter(|_| !has_blanks)
}
