//! Tells links from other words, and reads those that hold a Sudoku.

use crate::puzzles::digits::puzzle::Grid;

/// The marks between the parts of a link.
pub const MARKS: [char; 6] = ['/', '?', '=', '&', '#', ':'];

/// Whether a word names a site and something on it, with or without `https://`.
pub fn is_link(word: &str) -> bool {
    let address = word.split_once("://").map_or(word, |(_, address)| address);
    let Some((host, rest)) = address.split_once(['/', '?', '#']) else { return false };
    let is_domain =
        |(name, last): (&str, &str)| name.len() > 1 && last.len() > 1 && last.bytes().all(|b| b.is_ascii_lowercase());
    (address != word || host.rsplit_once('.').is_some_and(is_domain)) && rest.contains(char::is_alphanumeric)
}

/// The givens in a link to puzz.link or another site that runs pzprjs, as in `p?sudoku/4/4/312p341`.
pub fn pzpr_givens(link: &str) -> Option<Grid> {
    let parts = Vec::from_iter(link.split_once("?sudoku/")?.1.trim_end_matches('/').split('/'));
    let [cols, rows, mut code] = parts[..] else { return None };
    let size = cols.parse::<usize>().ok().filter(|size| cols == rows && (1..=16).contains(size))?;
    let mut digits = Vec::new();
    // A given is one hexadecimal digit, or a dash and two. The letters from `g` on skip 1 to 20 cells.
    while !code.is_empty() {
        let (figures, rest) = code.strip_prefix('-').map_or(code.split_at_checked(1), |two| two.split_at_checked(2))?;
        match u8::from_str_radix(figures, 16) {
            Ok(digit) => digits.push(digit),
            Err(_) if figures.len() == 1 => digits.extend((15..u8::from_str_radix(figures, 36).ok()?).map(|_| 0)),
            Err(_) => return None,
        }
        code = rest;
    }
    (digits.len() == size * size).then(|| Grid::from_digits(size, digits))
}
