//! Where two houses share several cells.

use super::bits::{Cells, HouseSet, MOST_CELLS, at_most, members, ones};

/// A crossing is described by pieces, each of which is a cell or another crossing. In a Sudoku the rest of each of its
/// houses is two more crossings, so what those hold is worked out once and read three times.
///
/// ```text
/// piece   0 … 80   the cell with that index
///        81 …      the crossings, in order
/// ```
#[derive(Debug)]
pub struct Crossing {
    pub houses: [u8; 2],
    /// The shared cells. Like `rest`, it is padded with repeats.
    pub cells: [u8; Self::MOST_PIECES],
    /// For each of the two houses, the pieces that make up the rest of it.
    pub rest: [[u8; Self::MOST_PIECES]; 2],
    /// Whether the first three of `cells` and the first two of each `rest` are all that there are.
    pub is_small: bool,
}

impl Crossing {
    /// Two different houses of nine cells share eight at most.
    pub const MOST_PIECES: usize = 8;
    pub const FIRST_PIECE: usize = MOST_CELLS;
}

/// Each compact house with each house that it crosses.
pub fn find(houses: &[Cells], compact: HouseSet) -> Vec<Crossing> {
    // Two compact houses would otherwise meet twice.
    let partners = |first: usize| (0..houses.len()).filter(move |&other| compact >> other & 1 == 0 || other < first);
    let pairs = ones(compact).flat_map(|first| partners(first).map(move |other| [first, other]));
    let pairs = pairs.map(|pair| (pair, houses[pair[0]] & houses[pair[1]]));
    let pairs: Vec<_> = pairs.filter(|&(pair, shared)| !at_most(shared, 1) && shared != houses[pair[0]]).collect();
    assert!(Crossing::FIRST_PIECE + pairs.len() <= 256, "a piece's number is a byte");
    let pieces = |mut cells: Cells, house: usize| {
        let mut pieces = Vec::new();
        for (number, &(pair, shared)) in pairs.iter().enumerate() {
            if pair.contains(&house) && shared & !cells == 0 {
                cells &= !shared;
                pieces.push(Crossing::FIRST_PIECE + number);
            }
        }
        pieces.extend(members(cells));
        pieces
    };
    let crossing = |&(pair, shared): &([usize; 2], Cells)| {
        let cells: Vec<usize> = members(shared).collect();
        let rest = pair.map(|house| pieces(houses[house] & !shared, house));
        let is_small = cells.len() <= 3 && rest.iter().all(|pieces| pieces.len() <= 2);
        Crossing { houses: pair.map(|house| house as u8), cells: padded(cells), rest: rest.map(padded), is_small }
    };
    pairs.iter().map(crossing).collect()
}

fn padded(pieces: Vec<usize>) -> [u8; Crossing::MOST_PIECES] {
    std::array::from_fn(|at| pieces[at % pieces.len()] as u8)
}
