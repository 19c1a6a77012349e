//! Wings: whichever digit a pivot cell takes, it or one of two cells that it sees holds a certain digit.

use crate::engine::bits::lowest;
use crate::engine::{BitSet, Width};
use crate::grade::step::{Moves, Reason};
use crate::grade::view::View;

/// An XY-wing has a pivot with two candidates, an XYZ-wing one with three.
pub fn find<W: Width>(view: &View<W>, moves: &mut Moves, pivot_size: usize) {
    let (candidates, peers) = (view.candidates, &view.model.houses.peers);
    let with = |size| view.cells_where(|cell| W::count(cell) == size);
    let pairs = with(2);
    for pivot in with(pivot_size).members() {
        let fits = |&cell: &usize| W::count(candidates[cell] | candidates[pivot]) == 3;
        let mut pincers = (pairs & peers[pivot]).members().filter(fits);
        while let Some(a) = pincers.next() {
            for b in pincers.clone() {
                let (shared, both) = (candidates[a] & candidates[b], candidates[a] | candidates[b]);
                if W::count(shared) == 1 && (candidates[pivot] | shared) == both {
                    let seeing_pivot = if pivot_size == 3 { peers[pivot] } else { !W::Cells::NONE };
                    moves.strike(peers[a] & peers[b] & seeing_pivot, shared, candidates);
                    moves.conclude(|| Reason::Wing { pivot, pincers: [a, b], digit: lowest(shared) });
                }
            }
        }
    }
}
