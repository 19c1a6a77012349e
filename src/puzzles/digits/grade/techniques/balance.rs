//! A few cells, some added and some taken away, that come to a known total.

use crate::puzzles::digits::engine::BitSet;
use crate::puzzles::digits::engine::bits::{Digits, digit, digits_between, values};
use crate::puzzles::digits::grade::step::{MOST_TERMS, Moves, Term, Terms};
use crate::puzzles::digits::grade::view::View;

/// Keeps the candidates that are part of some way to reach `total`, in which peers differ.
pub fn keep_balance(view: &View, moves: &mut Moves, terms: &Terms, total: i32) {
    let (mut kept, mut chosen) = ([0; MOST_TERMS], [0; MOST_TERMS]);
    extend(view, terms, 0, total, &mut chosen, &mut kept);
    view.keep(terms.iter().map(|&(cell, _)| cell.into()), &kept, moves);
}

fn extend(view: &View, terms: &[Term], at: usize, rest: i32, chosen: &mut [Digits], kept: &mut [Digits]) {
    let (cell, sign) = (usize::from(terms[at].0), terms[at].1);
    let sees = |other: u16| view.model.houses.peers.get(cell).is_some_and(|peers| peers.has(other.into()));
    let taken = (0..at).filter(|&earlier| sees(terms[earlier].0)).fold(0, |taken, earlier| taken | chosen[earlier]);
    let free = view.candidates[cell] & !taken;
    if at + 1 < terms.len() {
        for value in values(free) {
            chosen[at] = digit(value);
            extend(view, terms, at + 1, rest - sign * i32::from(value), chosen, kept);
        }
    } else if let last @ 1.. = free & digits_between(sign * rest, sign * rest) {
        chosen[at] = last;
        kept.iter_mut().zip(chosen).for_each(|(kept, chosen)| *kept |= *chosen);
    }
}
