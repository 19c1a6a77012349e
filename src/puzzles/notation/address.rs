//! Recognises the links that have a puzzle's code in them, and finds that code.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use super::split::is_gap;

const PZPR_SITES: [&str; 4] = ["puzz.link/", "pzv.jp/", "pzplus.tck.mn/", "pzprxs.vercel.app/"];
const PAD_SITES: [&str; 4] = ["sudokupad.app", "sudokupad.svencodes.com", "crackingthecryptic.com", "f-puzzles.com"];

/// How a SudokuPad link has packed its puzzle.
#[derive(Clone, Copy, PartialEq)]
pub enum PadFormat {
    Scl,
    Fpuzzles,
    Scf,
}

/// Each prefix, and the fewest characters of a code after it. A short link's name may start with a prefix by chance.
const PREFIXES: [(&str, PadFormat, usize); 5] = [
    ("scl", PadFormat::Scl, 24),
    ("ctc", PadFormat::Scl, 24),
    ("fpuzzles", PadFormat::Fpuzzles, 24),
    ("fpuz", PadFormat::Fpuzzles, 24),
    ("scf", PadFormat::Scf, 14),
];

pub fn unescaped(word: &str) -> Cow<'_, str> {
    percent_decode_str(word).decode_utf8_lossy()
}

/// The genre and what follows it, in an address of puzz.link or of another site that runs pzprjs.
pub fn pzpr(word: &str) -> Option<(&str, &str)> {
    let (site, query) = word.rsplit_once('?')?;
    let query = query.split(['&', '#']).find(|part| !part.starts_with("type="))?;
    let (genre, rest) = query.split_once('/')?;
    let is_name = genre.starts_with(|c: char| c.is_ascii_lowercase())
        && genre.chars().all(|c| c.is_ascii_alphanumeric() || "_-.".contains(c));
    let sides = Vec::from_iter(rest.split('/').take(4).map(|field| field.parse::<u8>().is_ok()));
    let is_pzpr = PZPR_SITES.iter().any(|known| site.contains(known)) || sides.windows(2).any(|two| two[0] && two[1]);
    (is_name && is_pzpr).then(|| (genre.trim_end_matches("_edit").trim_end_matches("_play"), rest))
}

/// What follows the name of the site, in a link to SudokuPad or f-puzzles.
fn pad_path(word: &str) -> Option<&str> {
    PAD_SITES.iter().find_map(|site| word.split_once(site).map(|(_, path)| path))
}

pub fn is_pad(word: &str) -> bool {
    pad_path(word).is_some()
}

/// The code in a link to SudokuPad or f-puzzles, unless the link only names a puzzle on their server.
pub fn pad(word: &str) -> Option<(PadFormat, &str)> {
    let rest = pad_path(word)?;
    let (path, query) = rest.split_once('?').unwrap_or((rest, ""));
    let value = |key: &str| query.split('&').find_map(|pair| pair.strip_prefix(key));
    let path = path.trim_start_matches('/');
    let id = value("puzzleid=").or(value("load=")).unwrap_or(path.strip_prefix("sudoku/").unwrap_or(path));
    let id = id.split(['#', '&', ')', ']', '>']).next()?.trim_end_matches(['.', '!', ':']);
    let prefixed = PREFIXES.iter().find_map(|&(prefix, format, least)| Some((format, id.strip_prefix(prefix)?, least)));
    // f-puzzles writes no prefix.
    let (format, code, least) = prefixed.or(value("load=").map(|_| (PadFormat::Fpuzzles, id, PREFIXES[2].2)))?;
    (code.len() >= least).then_some((format, code))
}

pub fn has_code(word: &str) -> bool {
    word.contains(['/', '%', '?']) && {
        let word = unescaped(word);
        pzpr(&word).is_some() || pad(&word).is_some()
    }
}

/// A text without these links, whose codes may spell a word such as `xv` by chance.
pub fn without_codes(text: &str) -> Cow<'_, str> {
    if !text.contains(['/', '%', '?']) {
        return text.into();
    }
    let kept = text.split_inclusive(is_gap).map(|piece| match piece.trim_end_matches(is_gap) {
        word if has_code(word) => &piece[word.len()..],
        _ => piece,
    });
    kept.collect()
}
