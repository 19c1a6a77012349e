//! Sudoku, and Minarism, which without its circled differences is a Futoshiki that has no givens.

use super::code::{Code, Result, borders, spell_places, stray};
use crate::common::Problem;
use crate::puzzles::Kind;
use crate::puzzles::digits::assemble::Parts;
use crate::puzzles::digits::puzzle::{Cell, DigitPuzzle, Grid, Sign};

/// In any other size, pzprjs draws boxes that do not hold each digit once.
pub const SUDOKU_SIZES: [usize; 4] = [4, 6, 9, 16];

pub fn read_givens(code: &mut Code<'_>, size: usize) -> Result<Grid> {
    if !SUDOKU_SIZES.contains(&size) {
        return Err(format!("puzz.link has no boxes for a Sudoku of {size}×{size}, so its rules are unclear").into());
    }
    let given = |(at, number): (usize, Option<u64>)| match number {
        Some(number) if !(1..=size as u64).contains(&number) => {
            Err(format!("the {number} at {} is no digit from 1 to {size}", Cell::at(at, size)).into())
        }
        _ => Ok(number.unwrap_or(0) as u8),
    };
    Ok(Grid::from_digits(size, code.numbers(size * size)?.into_iter().enumerate().map(given).collect::<Result<_>>()?))
}

/// For each border, the sign that `g` stands for. `h` is its reverse.
fn rising_signs(size: usize) -> Vec<Sign> {
    let sign = |(first, second)| Sign { less: Cell::at(first, size), greater: Cell::at(second, size) };
    borders(size).concat().into_iter().map(sign).collect()
}

fn reversed(Sign { less, greater }: Sign) -> Sign {
    Sign { less: greater, greater: less }
}

pub fn read_minarism(code: &mut Code<'_>, size: usize) -> Result<DigitPuzzle> {
    let rising = rising_signs(size);
    let places = code.places(rising.len(), 'i', |_, symbol| match symbol {
        'g' | 'h' => Ok((symbol == 'g', 0)),
        '0'..='9' | 'a'..='f' | '-' | '.' => {
            Err(Problem::new("this Minarism has a circled difference, which a Futoshiki cannot hold"))
        }
        _ => Err(stray(symbol)),
    })?;
    let signs =
        rising.into_iter().zip(places).filter_map(|(sign, rises)| Some(if rises? { sign } else { reversed(sign) }));
    Ok(Kind::Futoshiki.assemble(Parts { signs: signs.collect(), ..Parts::default() }, Grid::blank(size, size))?)
}

pub fn spell_minarism(puzzle: &DigitPuzzle) -> String {
    let symbol = |sign: Sign| {
        let drawn = [(sign, "g"), (reversed(sign), "h")].into_iter().find(|(sign, _)| puzzle.signs.contains(sign));
        drawn.map(|(_, symbol)| symbol.to_owned())
    };
    spell_places(rising_signs(puzzle.rows()).into_iter().map(symbol), 'i')
}
