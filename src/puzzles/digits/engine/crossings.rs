//! Where two houses share several cells.

use super::{BitSet, Width};

/// A crossing is described by pieces, each of which is a cell or another crossing. In a Sudoku the rest of each of its
/// houses is two more crossings, so what those hold is worked out once and read three times.
///
/// ```text
/// piece   0 …                 the cell with that index
///         Width::MOST_CELLS … the crossings, in order
/// ```
#[derive(Debug)]
pub struct Crossing {
    pub houses: [u8; 2],
    /// The shared cells. Like `rest`, it is padded with repeats.
    pub cells: [u16; Self::MOST_PIECES],
    /// For each of the two houses, the pieces that make up the rest of it.
    pub rest: [[u16; Self::MOST_PIECES]; 2],
    /// Whether the first three of `cells` and the first two of each `rest` are all that there are.
    pub is_small: bool,
}

impl Crossing {
    /// Two different houses of nine cells share eight at most. Larger ones cross only as boxes and lines do.
    pub const MOST_PIECES: usize = 8;
}

/// Each compact house with each house that it crosses.
pub fn find<W: Width>(houses: &[W::Cells], compact: W::HouseSet) -> Vec<Crossing> {
    // Two compact houses would otherwise meet twice.
    let partners = |first: usize| (0..houses.len()).filter(move |&other| !compact.has(other) || other < first);
    let pairs = compact.members().flat_map(|first| partners(first).map(move |other| [first, other]));
    let pairs = pairs.map(|pair| (pair, houses[pair[0]] & houses[pair[1]]));
    let pairs: Vec<_> = pairs.filter(|&(pair, shared)| !shared.at_most(1) && shared != houses[pair[0]]).collect();
    assert!(W::MOST_CELLS + pairs.len() <= W::SLOTS, "each piece has a slot");
    let pieces = |mut cells: W::Cells, house: usize| {
        let mut pieces = Vec::new();
        for (number, &(pair, shared)) in pairs.iter().enumerate() {
            if pair.contains(&house) && (shared & !cells).is_empty() {
                cells &= !shared;
                pieces.push(W::MOST_CELLS + number);
            }
        }
        pieces.extend(cells.members());
        pieces
    };
    let crossing = |&(pair, shared): &([usize; 2], W::Cells)| {
        let cells: Vec<usize> = shared.members().collect();
        let rest = pair.map(|house| pieces(houses[house] & !shared, house));
        let is_small = cells.len() <= 3 && rest.iter().all(|pieces| pieces.len() <= 2);
        Crossing { houses: pair.map(|house| house as u8), cells: padded(cells), rest: rest.map(padded), is_small }
    };
    pairs.iter().map(crossing).collect()
}

fn padded(pieces: Vec<usize>) -> [u16; Crossing::MOST_PIECES] {
    assert!(pieces.len() <= Crossing::MOST_PIECES, "no piece is left out");
    std::array::from_fn(|at| pieces[at % pieces.len()] as u16)
}
