//! A Star Battle as an address of puzz.link, or of another site that runs pzprjs: `p?starbattle/6/6/1/…`.
//!
//! After the columns, the rows and the stars come the walls between neighbours side by side, and then those between
//! neighbours above each other. Each list is in reading order, with five walls to a digit of base 32.

use crate::common::Problem;
use crate::puzzles::Kind;
use crate::puzzles::grid::regions::joined;
use crate::puzzles::kinds::star_battle::StarBattle;

const WALLS_PER_DIGIT: usize = 5;

/// The neighbours that each digit tells of, as indexes in reading order.
fn neighbours(size: usize) -> Vec<Vec<(usize, usize)>> {
    let beside = Vec::from_iter((0..size * size).filter(|cell| cell % size < size - 1).map(|cell| (cell, cell + 1)));
    let above = Vec::from_iter((0..size * (size - 1)).map(|cell| (cell, cell + size)));
    beside.chunks(WALLS_PER_DIGIT).chain(above.chunks(WALLS_PER_DIGIT)).map(<[_]>::to_vec).collect()
}

fn bit(place: usize) -> u32 {
    1 << (WALLS_PER_DIGIT - 1 - place)
}

/// `None` if the word is no such address.
pub fn read(word: &str) -> Option<Result<StarBattle, Problem>> {
    let (_, rest) = word.split_once("?starbattle")?.1.split_once('/')?;
    Some(parse(rest.trim_end_matches(|c: char| !c.is_alphanumeric())))
}

fn parse(text: &str) -> Result<StarBattle, Problem> {
    let malformed = || Problem::new("this address lacks the size, the stars or the walls of its Star Battle");
    let [cols, rows, stars, code] = Vec::from_iter(text.split('/'))[..] else { return Err(malformed()) };
    let [Ok(cols), Ok(size), Ok(stars)] = [cols, rows, stars].map(str::parse) else { return Err(malformed()) };
    Kind::StarBattle.about().check_extent(size, cols)?;
    let (pairs, mut open) = (neighbours(size), Vec::new());
    if code.len() != pairs.len() {
        return Err(
            format!("the walls of a {size}×{size} grid take {} characters, not {}", pairs.len(), code.len()).into()
        );
    }
    for (pairs, digit) in pairs.iter().zip(code.chars()) {
        let walls = digit.to_digit(32).ok_or_else(|| format!("`{digit}` is not a wall"))?;
        open.extend(pairs.iter().enumerate().filter(|&(place, _)| walls & bit(place) == 0).map(|(_, &pair)| pair));
    }
    StarBattle::new(size, stars, &joined(size * size, open))
}

pub fn write(puzzle: &StarBattle) -> String {
    let (size, regions) = (puzzle.size(), puzzle.regions.digits());
    let digit = |pairs: Vec<(usize, usize)>| {
        let walls = pairs.iter().enumerate().filter(|&(_, &(a, b))| regions[a] != regions[b]);
        char::from_digit(walls.map(|(place, _)| bit(place)).sum(), 32).expect("five bits are under 32")
    };
    let code = String::from_iter(neighbours(size).into_iter().map(digit));
    format!("https://puzz.link/p?starbattle/{size}/{size}/{}/{code}", puzzle.stars)
}
