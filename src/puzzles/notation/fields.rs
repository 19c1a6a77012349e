//! Puzzles that fit on one line, of which a line may hold several among other fields.

use super::comments::{is_comment, split_comment};
use super::cursor::Cursor;
use super::links::{self, is_link};
use super::piece::{Flaw, Piece, Pieces, Reading};
use super::puzzlink::{self, Held};
use super::remnants::{is_cut_line, is_hash, is_prose, lost_digits, spreadsheet_damage};
use super::split::{offset, words};
use super::table::marks;
use super::{choice, jsudoku, line, sudokupad, tatham, values};
use crate::puzzles::digits::assemble::Parts;
use crate::puzzles::grid::regions::group;
use crate::puzzles::{Grid, Kind, Puzzle};

/// A field that is no puzzle as it stands, and may be a damaged one.
struct Doubtful<'a> {
    text: &'a str,
    /// Whether it is only a part of a word, such as a link.
    is_part: bool,
    flaw: Flaw<'a>,
}

/// What one line holds, each in the order of the text.
#[derive(Default)]
struct Contents<'a> {
    puzzles: Vec<(&'a str, Reading)>,
    /// The givens that are yet to be given a kind, which depends on whether the line has regions for them.
    givens: Vec<(&'a str, Grid)>,
    maps: Vec<&'a str>,
    solved: Vec<(&'a str, Vec<u8>)>,
    doubtful: Vec<Doubtful<'a>>,
    others: Vec<&'a str>,
}

pub fn read<'a>(cursor: &mut Cursor<'a>) -> Option<Pieces<'a>> {
    let (mut ahead, line) = (cursor.clone(), cursor.peek().filter(|line| !is_comment(line))?);
    ahead.next();
    let (text, remark) = split_comment(line);
    let pieces = match pieces(&mut ahead, line, text) {
        Ok(pieces) if remark.is_empty() => Ok(pieces),
        // With no puzzle before it, the `#` or `//` may be part of one, so the whole line is tried.
        Ok(pieces) if pieces.is_empty() => self::pieces(&mut ahead, line, line),
        other => other.map(|pieces| pieces.into_iter().chain([Piece::Remark(remark)]).collect()),
    };
    if pieces.as_ref().is_ok_and(Vec::is_empty) {
        return None;
    }
    *cursor = ahead;
    Some(pieces)
}

/// `cursor` stands after `line`, of which `text` is the part before any comment.
fn pieces<'a>(cursor: &mut Cursor<'a>, line: &str, text: &'a str) -> Pieces<'a> {
    let (mut contents, mut rest) = (Contents::default(), text);
    loop {
        let (code, id) = (jsudoku::find(rest), tatham::find(rest));
        let Some(first) = code.into_iter().chain(id).min_by_key(|found| found.as_ptr()) else { break };
        let start = offset(rest, first);
        contents.add_words(line, &rest[..start])?;
        rest = &rest[start + first.len()..];
        let puzzle = match code == Some(first) {
            true => jsudoku::read(first, rest, cursor).map(Reading::from),
            false => tatham::read(first).map(Reading::from),
        };
        contents.puzzles.push((first, puzzle.map_err(|problem| Flaw::new(first, problem))?));
    }
    // A line of several words is one puzzle with spaces in it, unless each word is a whole puzzle.
    let is_each_whole = || words(text).all(|word| line::read_field(word).is_ok_and(|grid| line::fits(&grid)));
    let is_alone = contents.puzzles.is_empty() && words(text).nth(1).is_some();
    match is_alone.then(|| line::read_spaced(text)).flatten().filter(|_| !is_each_whole()) {
        Some(grid) => contents.add_grid(text, grid?),
        None => contents.add_words(line, rest)?,
    }
    // The regions may have the next line to themselves.
    if let Some(below) =
        cursor.peek().filter(|below| contents.givens.len() > contents.maps.len() && is_map(below.trim()))
    {
        contents.maps.push(below.trim());
        cursor.next();
    }
    contents.settle(cursor)?;
    contents.check()?;
    Ok(contents.into_pieces())
}

/// Whether a word names the region of each cell of a square.
fn is_map(word: &str) -> bool {
    let side = word.len().isqrt();
    (4..=9).contains(&side)
        && side * side == word.len()
        && marks(word).len() == word.len()
        && values::is_map(&marks(word), side)
}

impl<'a> Contents<'a> {
    fn add_words(&mut self, line: &str, text: &'a str) -> Result<(), Flaw<'a>> {
        for word in words(text).map(|word| word.trim_matches(['(', ')', '[', ']', '<', '>'])) {
            let flaw = |problem| Flaw::new(word, problem);
            if let Some(held) = puzzlink::read(word) {
                match held.map_err(flaw)? {
                    Held::Givens(grid) => self.add_grid(word, grid),
                    Held::Puzzle(puzzle) => self.puzzles.push((word, puzzle.into())),
                }
                continue;
            } else if let Some(reading) = sudokupad::read(word) {
                self.puzzles.push((word, reading.map_err(flaw)?));
                continue;
            }
            let is_link = is_link(word);
            // The full stop after a link may end its sentence, or be the puzzle's last blank.
            let is_whole = |link: &&str| link.rsplit(links::MARKS).take(1).all(|last| line::read_field(last).is_ok());
            let link = word.strip_suffix('.').filter(|_| is_link).map(|link| link.trim_end_matches([')', '>']));
            let word = link.filter(is_whole).unwrap_or(word);
            for text in word.split(if is_link { &links::MARKS[..] } else { &[':', '='] }) {
                match line::is_field(text).then(|| line::read_field(text)) {
                    _ if is_map(text) => self.maps.push(text),
                    Some(Ok(grid)) if line::fits(&grid) && !is_padded_number(text, line) => self.add_grid(text, grid),
                    Some(outcome) => {
                        let flaw = outcome.map_or_else(|flaw| flaw, |grid| misfit(text, grid));
                        self.doubtful.push(Doubtful { text, is_part: text != word, flaw });
                    }
                    None if is_link => {}
                    None => self.others.push(text),
                }
            }
        }
        Ok(())
    }

    fn add_grid(&mut self, text: &'a str, grid: Grid) {
        match line::is_solved(&grid) {
            true => self.solved.push((text, grid.digits().to_vec())),
            false => self.givens.push((text, grid)),
        }
    }

    /// Makes puzzles of the givens, each with the next regions of its size.
    fn settle(&mut self, cursor: &Cursor<'_>) -> Result<(), Flaw<'a>> {
        for (text, givens) in std::mem::take(&mut self.givens) {
            let map = self.maps.extract_if(.., |map| map.len() == givens.digits().len()).next();
            let parts = Parts { regions: group(&marks(map.unwrap_or_default()), givens.cols()), ..Parts::default() };
            let reading = choice::settle(cursor, givens, parts).map_err(|problem| Flaw::new(text, problem))?;
            self.puzzles.push((text, reading));
        }
        self.puzzles.sort_by_key(|(text, _)| text.as_ptr());
        match self.maps.first() {
            Some(map) => Err(Flaw::new(map, "these cells name regions or cages, but have no puzzle beside them")),
            None => Ok(()),
        }
    }

    /// Refuses the fields that may have been a puzzle. The others are numbers, ratings and names.
    fn check(&mut self) -> Result<(), Flaw<'a>> {
        let largest = self.puzzles.iter().map(|(_, reading)| reading.puzzle.rows() * reading.puzzle.cols()).max();
        for Doubtful { text, is_part, flaw } in std::mem::take(&mut self.doubtful) {
            let is_short = |cells: usize| text.len() * 2 < cells && !text.contains("..") || is_hash(text);
            let is_spare = match largest {
                Some(cells) if is_short(cells) => true,
                Some(cells) if text.bytes().all(|byte| matches!(byte, b'1'..=b'9' | b'/')) => {
                    let digits = Vec::from_iter(text.bytes().filter_map(|byte| byte.checked_sub(b'0')));
                    // About as many digits as the puzzle has cells are its answer, perhaps with a slip.
                    if digits.len().abs_diff(cells) * 4 < cells {
                        self.solved.push((text, digits));
                    }
                    true
                }
                Some(_) => false,
                None => is_part && self.solved.is_empty() && is_short(60),
            };
            if !is_spare {
                return Err(flaw);
            }
        }
        if self.puzzles.is_empty() && self.solved.is_empty() {
            return Ok(());
        }
        for &word in &self.others {
            let is_answer = |start: &str| self.puzzles.iter().any(|(_, reading)| starts_answer(start, &reading.puzzle));
            let is_unknown = word.len() >= 64 && word.is_ascii() && !is_hash(word) && !is_prose(word);
            match lost_digits(word) {
                Some((start, length)) if Some(length) == largest && is_answer(start) => {}
                Some((_, length)) if length * 2 >= largest.unwrap_or(0) => {
                    return Err(spreadsheet_damage(word));
                }
                _ if is_cut_line(word) || is_unknown && word.len().isqrt().pow(2) == word.len() => {
                    let flaw = Flaw::new(word, "this field may be a puzzle, but is none that bookgen can read");
                    return Err(flaw.hint("if it is a remark, put # and a space before it"));
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// If there are as many solved grids as puzzles, they pair off in order. Otherwise each answers the puzzle before
    /// it.
    fn into_pieces(mut self) -> Vec<Piece<'a>> {
        if self.puzzles.is_empty() {
            return self.solved.into_iter().map(|(text, digits)| Piece::Solved(text, square(digits))).collect();
        }
        let pair_off = self.puzzles.len() == self.solved.len();
        for (number, (text, digits)) in self.solved.into_iter().enumerate() {
            let before = self.puzzles.iter().rposition(|(place, _)| place.as_ptr() < text.as_ptr());
            let reading = &mut self.puzzles[if pair_off { number } else { before.unwrap_or(0) }].1;
            if digits.len() * 2 > reading.puzzle.rows() * reading.puzzle.cols() {
                reading.answers.push(digits);
            }
        }
        self.puzzles.into_iter().map(|(place, reading)| Piece::puzzle(place, reading)).collect()
    }
}

fn square(digits: Vec<u8>) -> Grid {
    Grid::from_digits(digits.len().isqrt(), digits)
}

/// Why digits that fill a square are no puzzle.
fn misfit(text: &str, grid: Grid) -> Flaw<'_> {
    let kind = if grid.rows() == line::SAMURAI { Kind::Samurai } else { Kind::Sudoku };
    let fault = kind.assemble(Parts::default(), grid).err();
    Flaw::new(text, fault.map_or_else(|| "this number is no puzzle".into(), |fault| fault.message))
}

/// Whether `text` is a serial number, such as `0000000000000012`, on the line of a larger puzzle.
fn is_padded_number(text: &str, line: &str) -> bool {
    let has_larger = || words(line).any(|word| word.len() > 2 * text.len() && line::is_field(word));
    text.len() == 16 && text.starts_with("00000000") && line.len() > 2 * text.len() + 20 && has_larger()
}

/// Whether a rounded number's first digits, as in `6.43275`, could start the puzzle's answer.
fn starts_answer(start: &str, puzzle: &Puzzle) -> bool {
    let Some(puzzle) = puzzle.as_digits() else { return false };
    let digits = Vec::from_iter(start.bytes().filter_map(|byte| byte.checked_sub(b'0')));
    let agrees = |(&digit, &given): (&u8, &u8)| digit != 0 && (given == 0 || given == digit);
    // A decimal comma has cut the first digit off, and the last is rounded.
    let givens = &puzzle.givens.digits()[usize::from(!start.contains('.'))..];
    digits.iter().take(digits.len().saturating_sub(1)).zip(givens).all(agrees)
}
