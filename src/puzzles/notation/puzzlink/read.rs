//! Reads an address's genre, flags and size, and hands its code to that genre.

use super::code::{Code, Result};
use super::{kakuro, latin, lines, rooms};
use crate::common::Problem;
use crate::puzzles::notation::address;
use crate::puzzles::{Grid, Kind, Puzzle};

pub enum Held {
    /// A Sudoku's. A title may yet name a variant, since puzz.link has no genre for one.
    Givens(Grid),
    Puzzle(Puzzle),
}

/// `None` if the word is no such address.
pub fn read(word: &str) -> Option<Result<Held>> {
    let attempt = |text: &str| address::pzpr(text).map(|(genre, rest)| parse(genre, rest));
    // A `%` starts a large product too, so the address is first taken as it stands.
    attempt(word).filter(Result::is_ok).or_else(|| attempt(&address::unescaped(word)))
}

fn parse(genre: &str, text: &str) -> Result<Held> {
    let kind = kind_of(genre)?;
    let mut fields = text.splitn(3, '/');
    let [cols, rows, code] = [(); 3].map(|()| fields.next().unwrap_or_default());
    if cols.starts_with(|c: char| c.is_ascii_alphabetic()) {
        let message = format!("this address has the flag `{cols:.20}`, which marks rules that bookgen does not have");
        return Err(Problem::new(message));
    }
    let side = |text: &str| text.parse::<u16>().map(|side| usize::from(side) + usize::from(kind == Kind::Kakuro));
    let [Ok(rows), Ok(cols)] = [rows, cols].map(side) else {
        return Err("this address lacks the size of its grid".into());
    };
    kind.about().check_extent(rows, cols)?;
    let mut code = Code(code);
    let held = match kind {
        Kind::Sudoku => Held::Givens(latin::read_givens(&mut code, rows)?),
        Kind::Futoshiki => Held::Puzzle(latin::read_minarism(&mut code, rows)?.into()),
        Kind::Kakuro => Held::Puzzle(kakuro::read(&mut code, rows, cols)?.into()),
        Kind::Slitherlink => Held::Puzzle(lines::read_slitherlink(&mut code, rows, cols)?.into()),
        Kind::Bridges => Held::Puzzle(lines::read_bridges(&mut code, rows, cols)?.into()),
        Kind::Calcudoku => Held::Puzzle(rooms::read_factors(&mut code, rows)?.into()),
        _ => Held::Puzzle(rooms::read_star_battle(&mut code, rows)?.into()),
    };
    code.end().map(|()| held)
}

fn kind_of(genre: &str) -> Result<Kind> {
    match genre {
        "sudoku" => Ok(Kind::Sudoku),
        "kakuro" => Ok(Kind::Kakuro),
        "slither" | "slitherlink" => Ok(Kind::Slitherlink),
        "hashi" | "hashikake" | "bridges" => Ok(Kind::Bridges),
        "starbattle" => Ok(Kind::StarBattle),
        "minarism" => Ok(Kind::Futoshiki),
        "factors" => Ok(Kind::Calcudoku),
        _ if genre.starts_with("pzprv") => Err(Problem::new("this address holds a saved file, which is not read")
            .hint("open it, and export the puzzle's URL")),
        _ => Err(Problem::new(format!("this address holds a `{genre:.40}`, which bookgen does not make"))
            .hint("it reads sudoku, kakuro, slither, hashi, starbattle, minarism and factors")),
    }
}
