//! Slitherlink and Bridges.

use super::code::{Code, Result, spell_places, stray, unknown_clue};
use crate::puzzles::Grid;
use crate::puzzles::grid::Cell;
use crate::puzzles::kinds::bridges::{Bridges, MOST_BRIDGES};
use crate::puzzles::kinds::slitherlink::Slitherlink;

/// A Slitherlink's digit is its number, plus so much for each of up to two blanks after it.
const PER_BLANK: usize = 5;

pub fn read_slitherlink(code: &mut Code<'_>, rows: usize, cols: usize) -> Result<Slitherlink> {
    let numbers = code.places(rows * cols, 'g', |_, symbol| match symbol.to_digit(15).map(|digit| digit as usize) {
        Some(digit) if digit % PER_BLANK == 4 => Err("this slitherlink has a 4, and bookgen holds only 0 to 3".into()),
        Some(digit) if !symbol.is_uppercase() => Ok(((digit % PER_BLANK) as u8, digit / PER_BLANK)),
        _ if symbol == '.' => Err(unknown_clue()),
        _ => Err(stray(symbol)),
    })?;
    Ok(Slitherlink::new(cols, numbers))
}

pub fn spell_slitherlink(puzzle: &Slitherlink) -> String {
    let mut numbers = puzzle.numbers.cells().map(|cell| puzzle.number(cell)).peekable();
    let places = std::iter::from_fn(|| {
        Some(numbers.next()?.map(|number| {
            // Like pzprjs, this counts the places after the last cell as blanks.
            let is_blank = |_: &u8| numbers.peek().is_none() || numbers.next_if_eq(&None).is_some();
            format!("{:x}", usize::from(number) + PER_BLANK * (0..2).take_while(is_blank).count())
        }))
    });
    spell_places(places, 'g')
}

pub fn read_bridges(code: &mut Code<'_>, rows: usize, cols: usize) -> Result<Bridges> {
    let island = |(at, number): (usize, Option<u64>)| match number {
        Some(number) if !(1..=MOST_BRIDGES.into()).contains(&number) => {
            Err(format!("the island at {} is {number}, not 1 to {MOST_BRIDGES}", Cell::at(at, cols)).into())
        }
        _ => Ok(number.unwrap_or(0) as u8),
    };
    let islands = code.numbers(rows * cols)?.into_iter().enumerate().map(island).collect::<Result<_>>()?;
    Ok(Bridges { islands: Grid::from_digits(cols, islands) })
}
