//! Writes the address of a puzzle, if puzz.link has a genre with its rules.

use super::code::{Result, spell_digits};
use super::{kakuro, latin, lines, rooms};
use crate::common::Problem;
use crate::puzzles::kinds::bridges::Bridges;
use crate::puzzles::notation::cursor::MAX_LINE_BYTES;
use crate::puzzles::{Kind, Puzzle};

/// An address leaves so much of its line for a grade.
const ROOM_FOR_COMMENT: usize = 200;

fn genre(kind: Kind) -> Option<&'static str> {
    match kind {
        Kind::Sudoku => Some("sudoku"),
        Kind::Kakuro => Some("kakuro"),
        Kind::Slitherlink => Some("slither"),
        Kind::Bridges => Some("hashi"),
        Kind::StarBattle => Some("starbattle"),
        Kind::Futoshiki => Some("minarism"),
        Kind::Calcudoku => Some("factors"),
        _ => None,
    }
}

/// `None` if it holds no puzzle of that kind. The error is the sort of puzzle that it cannot hold.
fn code(any: &Puzzle) -> Option<std::result::Result<String, &'static str>> {
    Some(match (any.kind(), any.as_digits()) {
        (Kind::Sudoku, _) if !latin::SUDOKU_SIZES.contains(&any.rows()) => Err("a sudoku of 8×8 or 12×12"),
        (Kind::Sudoku, own) => Ok(spell_digits(own?.givens.digits())),
        (Kind::Futoshiki, Some(own)) if own.givens.filled() > 0 => Err("a futoshiki with givens"),
        (Kind::Futoshiki, own) => Ok(latin::spell_minarism(own?)),
        (Kind::Kakuro, own) => kakuro::spell(own?),
        (Kind::Calcudoku, own) => rooms::spell_factors(own?),
        (Kind::Slitherlink, _) => Ok(lines::spell_slitherlink(any.clues_as()?)),
        (Kind::Bridges, _) => Ok(spell_digits(any.clues_as::<Bridges>()?.islands.digits())),
        _ => Ok(rooms::spell_star_battle(any.clues_as()?)),
    })
}

/// `None` if it holds no puzzle of that kind.
pub fn write(puzzle: &Puzzle) -> Option<Result<String>> {
    let (genre, rim) = (genre(puzzle.kind())?, usize::from(puzzle.kind() == Kind::Kakuro));
    let address = code(puzzle)?.and_then(|code| {
        // A mark at the very end would be taken for punctuation where the address is pasted.
        let end = if code.ends_with(char::is_alphanumeric) { "" } else { "/" };
        let address =
            format!("https://puzz.link/p?{genre}/{}/{}/{code}{end}", puzzle.cols() - rim, puzzle.rows() - rim);
        Some(address).filter(|it| it.len() + ROOM_FOR_COMMENT <= MAX_LINE_BYTES).ok_or("so large a puzzle on one line")
    });
    Some(address.map_err(|sort| Problem::new(format!("the `puzzlink` notation cannot hold {sort}"))))
}
