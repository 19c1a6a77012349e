//! The genres with walls: Star Battle, and Rooms of Factors, which is a Calcudoku that only multiplies.
//!
//! Each of the two lists of borders has five walls to a digit of base 32.

use super::code::{Code, Result, borders, spell_number};
use crate::puzzles::Kind;
use crate::puzzles::digits::assemble::Parts;
use crate::puzzles::digits::puzzle::{Cage, DigitPuzzle, Grid, Op};
use crate::puzzles::grid::regions::{group, joined};
use crate::puzzles::kinds::star_battle::StarBattle;

const WALLS_PER_DIGIT: usize = 5;

/// The neighbours that each digit tells of.
fn neighbours(size: usize) -> Vec<Vec<(usize, usize)>> {
    borders(size).iter().flat_map(|list| list.chunks(WALLS_PER_DIGIT)).map(<[_]>::to_vec).collect()
}

fn bit(place: usize) -> u32 {
    1 << (WALLS_PER_DIGIT - 1 - place)
}

/// A name for the room of each cell.
fn read_walls(code: &mut Code<'_>, size: usize) -> Result<Vec<usize>> {
    let (digits, mut open) = (neighbours(size), Vec::new());
    for (at, pairs) in digits.iter().enumerate() {
        let short = |_| format!("the walls of a {size}×{size} grid take {} characters, not {at}", digits.len());
        let digit = code.symbol().map_err(short)?;
        let walls = digit.to_digit(32).ok_or_else(|| format!("`{}` is not a wall", digit.escape_debug()))?;
        open.extend(pairs.iter().enumerate().filter(|&(place, _)| walls & bit(place) == 0).map(|(_, &pair)| pair));
    }
    Ok(joined(size * size, open))
}

fn spell_walls<T: PartialEq>(rooms: &[T]) -> String {
    let digit = |pairs: Vec<(usize, usize)>| {
        let walls = pairs.iter().enumerate().filter(|&(_, &(a, b))| rooms[a] != rooms[b]);
        char::from_digit(walls.map(|(place, _)| bit(place)).sum(), 32).expect("five bits are under 32")
    };
    neighbours(rooms.len().isqrt()).into_iter().map(digit).collect()
}

pub fn read_star_battle(code: &mut Code<'_>, size: usize) -> Result<StarBattle> {
    let stars = code.0.split_once('/').and_then(|(stars, walls)| Some((stars.parse().ok()?, walls)));
    let (stars, walls) = stars.ok_or("this address lacks the stars or the walls of its Star Battle")?;
    code.0 = walls;
    StarBattle::new(size, stars, &read_walls(code, size)?)
}

pub fn spell_star_battle(puzzle: &StarBattle) -> String {
    format!("{}/{}", puzzle.stars, spell_walls(puzzle.regions.digits()))
}

/// The products follow the walls, in the order of their rooms' first cells.
pub fn read_factors(code: &mut Code<'_>, size: usize) -> Result<DigitPuzzle> {
    let (rooms, mut cages) = (group(&read_walls(code, size)?, size), Vec::new());
    for (product, cells) in code.numbers(rooms.len())?.into_iter().zip(rooms) {
        let product = product.filter(|&it| it > 0).ok_or_else(|| format!("the room at {} has no product", cells[0]))?;
        cages.push(Cage::arithmetic(Op::Multiply, product, cells));
    }
    Ok(Kind::Calcudoku.assemble(Parts::of_cages(cages), Grid::blank(size, size))?)
}

/// The error is the sort of puzzle that has no such code.
pub fn spell_factors(puzzle: &DigitPuzzle) -> std::result::Result<String, &'static str> {
    if puzzle.cages.iter().any(|cage| ![Op::Multiply, Op::Given].contains(&cage.op)) {
        return Err("a calcudoku with other operations than multiplication");
    } else if puzzle.givens.filled() > 0 {
        return Err("a calcudoku with givens");
    }
    let products = puzzle.cages.iter().map(|cage| spell_number(cage.target)).collect::<Option<String>>();
    Ok(spell_walls(&puzzle.cage_numbers()) + &products.ok_or("a product over 1,126,351")?)
}
