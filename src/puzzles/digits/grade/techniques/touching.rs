//! Reasoning across regions, where equal digits must not touch.

use arrayvec::ArrayVec;

use crate::puzzles::digits::engine::bits::{Digits, digit, values};
use crate::puzzles::digits::engine::{BitSet, Width};
use crate::puzzles::digits::grade::step::{Moves, Reason};
use crate::puzzles::digits::grade::view::View;

/// Four cells round a point are the most that all touch.
type Clique = ArrayVec<u16, 4>;

/// Cells that all touch each other or share a region must differ, as those of a house do. If they have only as many
/// digits between them as they are, each digit is in one of them, and so in no cell that is a peer of all its places.
pub fn subsets<W: Width>(view: &View<W>, moves: &mut Moves) {
    for size in 2..=Clique::new().capacity() {
        let small = view.cells_where(|cell| (2..=size).contains(&W::count(cell)));
        extend(view, moves, &mut Clique::new(), size, (small, 0));
    }
}

/// Adds one of `choices` to a group that has `digits` so far, in every way that can lead to a subset of `size` cells.
fn extend<W: Width>(
    view: &View<W>,
    moves: &mut Moves,
    group: &mut Clique,
    size: usize,
    (mut choices, digits): (W::Cells, Digits),
) {
    let peers = &view.model.houses.peers;
    if group.len() == size {
        let seeing = |wanted: Digits| {
            let places =
                group.iter().map(|&cell| usize::from(cell)).filter(|&cell| view.candidates[cell] & wanted != 0);
            (wanted, places.fold(!W::Cells::NONE, |seeing, cell| seeing & peers[cell]))
        };
        let barred: ArrayVec<_, 4> = values(digits).map(digit).map(seeing).collect();
        for cell in barred.iter().fold(W::Cells::NONE, |all, &(_, cells)| all | cells).members() {
            let lost = barred.iter().filter(|(_, cells)| cells.has(cell)).fold(0, |lost, (wanted, _)| lost | wanted);
            moves.affect(cell, view.candidates[cell] & lost);
        }
        return moves.conclude(|| Reason::TouchSubset { cells: group.clone(), digits });
    }
    for cell in choices.members() {
        choices &= !W::Cells::only(cell);
        if W::count(digits | view.candidates[cell]) <= size {
            group.push(cell as u16);
            extend(view, moves, group, size, (choices & peers[cell], digits | view.candidates[cell]));
            group.pop();
        }
    }
}
