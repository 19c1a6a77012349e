//! Wings: one of two or three cells must hold a certain digit, so no cell that sees them all can.

use crate::puzzles::digits::engine::bits::{digit, highest, lowest};
use crate::puzzles::digits::engine::{BitSet, House, Width};
use crate::puzzles::digits::grade::step::{Moves, Reason};
use crate::puzzles::digits::grade::view::View;

/// Whichever digit a pivot takes, it or one of two cells that it sees holds the digit. An XY-wing has a pivot with two
/// candidates, an XYZ-wing one with three.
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
                    let pincers = [a, b].map(|cell| (cell as u16, lowest(candidates[cell] & !shared)));
                    moves.conclude(|| Reason::Wing { pivot, pincers, digit: lowest(shared) });
                }
            }
        }
    }
}

/// A W-wing. Two cells have the same two candidates, and between them see every place that a house has for one of
/// those. They cannot both take that one, so one of them takes the other.
pub fn find_w<W: Width>(view: &View<W>, moves: &mut Moves) {
    let (candidates, houses, places) = (view.candidates, &*view.model.houses, view.places());
    let places_of = |value: u8| places.as_ref()[usize::from(value - 1)];
    let mut pairs = view.cells_where(|cell| W::count(cell) == 2).members();
    while let Some(a) = pairs.next() {
        let (low, high) = (lowest(candidates[a]), highest(candidates[a]));
        for b in pairs.clone().filter(|&b| candidates[b] == candidates[a]) {
            for (bridge, value) in [(low, high), (high, low)] {
                let victims = places_of(value) & houses.peers[a] & houses.peers[b];
                let unseen = places_of(bridge) & !houses.peers[a] & !houses.peers[b];
                let is_starved =
                    |house: &House<W>| (house.mask & unseen).is_empty() && !(house.mask & places_of(bridge)).is_empty();
                if !victims.is_empty()
                    && let Some(house) = houses.list.iter().position(is_starved)
                {
                    moves.strike(victims, digit(value), candidates);
                    moves.conclude(|| Reason::WWing { cells: [a, b], house, bridge, digit: value });
                }
            }
        }
    }
}
