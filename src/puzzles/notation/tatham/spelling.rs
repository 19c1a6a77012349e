//! What the readers and the writers of game IDs share.

use crate::common::Problem;
use crate::puzzles::Op;
use crate::puzzles::notation::split::{offset, words};

pub type Result<T> = std::result::Result<T, Problem>;

pub const KEEN_OPS: [(char, Op); 4] = [('a', Op::Add), ('s', Op::Subtract), ('m', Op::Multiply), ('d', Op::Divide)];

/// Stands before a given that is really a cage of one cell. Solo passes over it.
pub const SINGLE_MARK: &str = "__";

/// The bytes up to the end of the first `count` words, if each of them `fits`.
pub fn leading_words(text: &str, count: usize, fits: impl Fn(&str) -> bool) -> Option<usize> {
    let last = words(text).take_while(|word| fits(word)).nth(count.checked_sub(1)?)?;
    Some(offset(text, last) + last.len())
}

/// Takes a number from the front of `text`.
pub fn number(text: &mut &str) -> Option<u64> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let value = text[..text.len() - rest.len()].parse().ok()?;
    *text = rest;
    Some(value)
}

/// The pairs of neighbours in the order of the walls, as indexes in reading order.
pub fn neighbours(size: usize) -> impl Iterator<Item = (usize, usize)> {
    let pairs = move |outer: usize, inner: usize| {
        let line = move |line| (1..size).map(move |step| line * outer + step * inner);
        (0..size).flat_map(line).map(move |second| (second - inner, second))
    };
    pairs(size, 1).chain(pairs(1, size))
}
