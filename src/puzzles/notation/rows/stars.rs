//! A Star Battle as a table, or as one word, that names each cell's region.

use std::collections::BTreeSet;

use super::square::{self, has_digit_puzzle, is_asked};
use crate::common::Problem;
use crate::puzzles::grid::Cell;
use crate::puzzles::kinds::star_battle::StarBattle;
use crate::puzzles::notation::cursor::Cursor;
use crate::puzzles::notation::letters;
use crate::puzzles::notation::piece::{Flaw, Piece, Pieces};
use crate::puzzles::notation::split::words;
use crate::puzzles::notation::table::{Row, Syntax, Table};
use crate::puzzles::notation::titles::is_title;
use crate::puzzles::{Clues, Kind, Solutions};

const NAMES: Syntax = Syntax {
    noun: "Star Battle",
    is_cell: |cell| cell.len() <= 2 && cell.chars().all(char::is_alphanumeric),
    fewest: 4,
    may_join: true,
    may_count_up: false,
    needs_header: false,
};

/// The cells of the largest Calcudoku or Jigsaw.
const LARGEST_OF_OTHERS: usize = 81;

/// Where nothing says that it is a Star Battle, it may as well be another puzzle's regions that have lost their clues.
/// It is then taken only if it has exactly one solution, which such regions hardly ever do.
pub fn read<'a>(cursor: &mut Cursor<'a>) -> Option<Pieces<'a>> {
    let (is_asked, mut after) = (is_asked(cursor, Kind::StarBattle)?, cursor.clone());
    let is_sure = cursor.named.sure().or(cursor.expected).is_some();
    let (place, names, mut pieces) = match &square::in_words(cursor)[..] {
        [(word, names)] if is_map(names) && (is_sure || !is_mostly_zeros(names)) => {
            (*word, Ok(names.clone()), after.next().map(|_| Vec::new())?)
        }
        _ => {
            let mut table = square::table(cursor, NAMES).filter(|table| table.width >= NAMES.fewest)?;
            table.take_as_titles(is_heading)?;
            table.end_at(|row| !row.titles.is_empty())?;
            let first = Vec::from_iter(table.filled().take(3).flat_map(|row| row.cells.iter().copied()));
            if !is_map(&first) {
                return None;
            }
            let read = square::cells(&table, Kind::StarBattle);
            let titles = read.as_ref().map_or(Vec::new(), |&(_, end)| table.leave(&mut after, end));
            (table.start, read.map(|(names, _)| names), titles)
        }
    };
    // No other kind has so large a grid with as many regions as rows.
    let is_large =
        |names: &Vec<&str>| names.len() > LARGEST_OF_OTHERS && BTreeSet::from_iter(names).len().pow(2) == names.len();
    let is_asked = is_asked || names.as_ref().is_ok_and(|names| is_large(names) && !is_mostly_zeros(names));
    let has_clues = names.as_ref().is_ok_and(|names| letters::has_clues(&after, names));
    if !is_sure && (has_clues || names.is_err() && !is_asked) {
        return None;
    }
    let puzzle = names.and_then(|names| puzzle(&names, cursor.named.stars).map_err(|cause| Flaw::new(place, cause)));
    let is_unique = || puzzle.as_ref().is_ok_and(|puzzle| matches!(puzzle.solve(), Solutions::One(_)));
    if !is_asked && !is_unique() || !is_sure && has_digit_puzzle(cursor) {
        return None;
    }
    *cursor = after;
    Some(puzzle.map(|puzzle| {
        pieces.push(Piece::puzzle(place, puzzle));
        pieces
    }))
}

/// Whether many of these cells are like the one before them, as names of regions are and givens are not.
fn is_map(cells: &[&str]) -> bool {
    let names = Vec::from_iter(cells.iter().filter(|cell| !cell.is_empty()));
    let alike = names.windows(2).filter(|pair| pair[0].eq_ignore_ascii_case(pair[1])).count();
    NAMES.strays(cells).count() <= 1 && alike * 8 >= names.len()
}

/// Whether over half of these cells are 0, as a Sudoku's blanks may be and one region hardly is.
fn is_mostly_zeros(cells: &[&str]) -> bool {
    2 * cells.iter().filter(|&&cell| cell == "0").count() > cells.len()
}

/// Whether a row is really a title. Most cells of a real row are like one beside, above or under them.
fn is_heading(table: &Table<'_>, at: usize) -> bool {
    let (Row { line, cells, is_spacer, .. }, ties) = (&table.rows[at], table.ties(at));
    let names = cells.iter().filter(|cell| !cell.is_empty()).count();
    let is_unlike = cells.len() != table.width && names < NAMES.fewest || 3 * ties < names;
    let has_words = words(line).count() > 1 && words(line).any(|word| word.len() > 2);
    !is_spacer && (is_unlike || has_words) && is_title(line)
}

fn puzzle(names: &[&str], stars: Option<usize>) -> Result<StarBattle, Problem> {
    let size = names.len().isqrt();
    Kind::StarBattle.about().check_extent(size, size)?;
    if let Some(at) = names.iter().position(|name| name.is_empty()) {
        return Err(format!("{} is in no region", Cell::at(at, size)).into());
    }
    // A grid with more regions than the alphabet has letters may tell some apart by case.
    let keeps_case = BTreeSet::from_iter(names).len() <= size;
    let names = Vec::from_iter(names.iter().map(|&name| if keeps_case { name.into() } else { name.to_lowercase() }));
    StarBattle::with_any_stars(size, stars, &names)
}
