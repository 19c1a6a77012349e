//! A random network of islands, which sprouts one branch at a time.

use arrayvec::ArrayVec;

use crate::puzzles::Rng;

/// A branch takes the shortest length that fits with this chance in percent, and otherwise goes on to the next. Short
/// ones pack a network densely, and the others keep it from looking ruled.
const SHORTEST: usize = 50;
const LONGEST_BRANCH: usize = 5;

/// What a network has in a cell.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Ground {
    Wall,
    Bare,
    Node,
    Across,
    Down,
}

/// The cells of a network with up to so many nodes, of which no two are side by side. A branch that ends on another
/// makes a node there, and so a ring.
pub fn grow_network(rows: usize, cols: usize, most: usize, rng: &mut Rng) -> Vec<Ground> {
    // A wall runs round the cells, so that no branch needs to ask where the grid ends.
    let width = cols + 1;
    let cells = (1..=rows).flat_map(|row| row * width..row * width + cols);
    let mut ground = vec![Ground::Wall; (rows + 2) * width];
    cells.clone().for_each(|cell| ground[cell] = Ground::Bare);
    let (ways, mut buds) = ([1, -1, width as isize, -(width as isize)], Vec::new());
    let mut node = Some((1 + rng.below(rows)) * width + rng.below(cols));
    for _ in 1..most {
        let Some(cell) = node.take() else { break };
        ground[cell] = Ground::Node;
        buds.extend(ways.map(|way| (cell, way)));
        // The ground only fills up, so a bud that cannot sprout now never will.
        while node.is_none() && !buds.is_empty() {
            let (from, way) = buds.swap_remove(rng.below(buds.len()));
            let at = |far: usize| from.wrapping_add_signed(way * far as isize);
            let is_free = |cell: usize| ways.iter().all(|&way| ground[cell.wrapping_add_signed(way)] != Ground::Node);
            let ends = (2..=LONGEST_BRANCH).take_while(|&far| ground[at(far - 1)] == Ground::Bare);
            let ends = ends.filter(|&far| !matches!(ground[at(far)], Ground::Node | Ground::Wall) && is_free(at(far)));
            let ends = ArrayVec::<usize, LONGEST_BRANCH>::from_iter(ends);
            if let Some(&length) = ends.iter().find(|_| rng.percent(SHORTEST)).or(ends.first()) {
                (1..length)
                    .for_each(|far| ground[at(far)] = if way.abs() == 1 { Ground::Across } else { Ground::Down });
                node = Some(at(length));
            }
        }
    }
    node.into_iter().for_each(|cell| ground[cell] = Ground::Node);
    cells.map(|cell| ground[cell]).collect()
}
