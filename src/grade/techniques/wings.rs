//! Wings: whichever digit a pivot cell takes, it or one of two cells that it sees holds a certain digit.

use crate::engine::bits::{Cells, count, lowest, members};
use crate::grade::step::{Moves, Reason};
use crate::grade::view::View;

/// An XY-wing has a pivot with two candidates, an XYZ-wing one with three.
pub fn find(view: &View, moves: &mut Moves, pivot_size: usize) {
    let (candidates, peers) = (view.candidates, &view.model.houses.peers);
    let with =
        |size| (0..candidates.len()).fold(0, |cells, at| cells | Cells::from(count(candidates[at]) == size) << at);
    let pairs = with(2);
    for pivot in members(with(pivot_size)) {
        let fits = |&cell: &usize| count(candidates[cell] | candidates[pivot]) == 3;
        let mut pincers = members(pairs & peers[pivot]).filter(fits);
        while let Some(a) = pincers.next() {
            for b in pincers.clone() {
                let (shared, both) = (candidates[a] & candidates[b], candidates[a] | candidates[b]);
                if count(shared) == 1 && (candidates[pivot] | shared) == both {
                    let seeing_pivot = if pivot_size == 3 { peers[pivot] } else { !0 };
                    moves.strike(peers[a] & peers[b] & seeing_pivot, shared, candidates);
                    moves.conclude(|| Reason::Wing { pivot, pincers: [a, b], digit: lowest(shared) });
                }
            }
        }
    }
}
