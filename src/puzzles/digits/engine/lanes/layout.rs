//! Which lane each cell of a grid has, and the routes between its cells and houses.

use super::routes::{BLOCK, LANES, Routes};
use super::windows;
use crate::puzzles::digits::engine::BitSet;
use crate::puzzles::digits::engine::bits::{Digits, digits_up_to};

/// The vectors of cells in the largest grid.
pub const MOST: usize = 8;

#[derive(Debug)]
pub struct Layout {
    pub spread: Routes,
    pub collect: Routes,
    pub members: Routes,
    pub homes: Routes,
    /// To each cell from those that it touches, or `None` if they may be equal.
    pub neighbours: Option<Routes>,
    /// For each vector of cells, the cell in each lane, and a bit for each lane that has one.
    pub cells: Vec<([u16; LANES], u32)>,
    /// For each vector of houses, the digits that each needs.
    pub wanted: Vec<[Digits; LANES]>,
}

impl Layout {
    /// It takes the cells of each house and the houses of each cell. `None` if the grid is too small or too large.
    pub fn new<Set: BitSet>(houses: &[&[u16]], houses_of: &[Set], touching: &[[u16; 2]]) -> Option<Self> {
        let count = houses_of.len();
        if !(BLOCK..=MOST * LANES).contains(&count) || houses.len() > count {
            return None;
        }
        let (cell_vectors, house_vectors) = (count.div_ceil(LANES), houses.len().div_ceil(LANES));
        let lane_of = choose_lanes(houses_of, houses.len(), cell_vectors * LANES / BLOCK);
        let lane = |cell: u16| usize::from(lane_of[usize::from(cell)]);
        let (mut cells, mut wanted) = (vec![([0; LANES], 0); cell_vectors], vec![[0; LANES]; house_vectors]);
        for cell in 0..count as u16 {
            let (own, present) = &mut cells[lane(cell) / LANES];
            (own[lane(cell) % LANES], *present) = (cell, *present | 1 << (lane(cell) % LANES));
        }
        for (wanted, house) in wanted.as_flattened_mut().iter_mut().zip(houses) {
            *wanted = digits_up_to(house.len() as u8);
        }
        let from_windows = (0..count as u16).map(|cell| (lane(cell), windows::place_of(cell.into(), count)));
        let to_windows = (0..cell_vectors * LANES).map(|place| (place, lane(windows::cell_at(place, count) as u16)));
        let to_houses =
            || houses.iter().enumerate().flat_map(|(at, house)| house.iter().map(move |&cell| (at, lane(cell))));
        let beside = touching.iter().flat_map(|&[a, b]| [(lane(a), lane(b)), (lane(b), lane(a))]);
        Some(Self {
            spread: Routes::new(cell_vectors, from_windows),
            collect: Routes::new(cell_vectors, to_windows),
            members: Routes::new(house_vectors, to_houses()),
            homes: Routes::new(cell_vectors, to_houses().map(|(house, cell)| (cell, house))),
            neighbours: (!touching.is_empty()).then(|| Routes::new(cell_vectors, beside)),
            cells,
            wanted,
        })
    }

    /// The first cell in reading order among some lanes, which are given for each vector.
    pub fn first_cell(&self, lanes: &[u32]) -> usize {
        let own = self.cells.iter().zip(lanes).flat_map(|((cells, _), lanes)| lanes.members().map(|lane| cells[lane]));
        own.min().unwrap_or(0).into()
    }
}

/// A lane for each cell. Each goes to the block where its houses have the fewest cells so far.
fn choose_lanes<Set: BitSet>(houses_of: &[Set], houses: usize, blocks: usize) -> Vec<u16> {
    const BLOCKS: usize = MOST * LANES / BLOCK;
    let (mut loads, mut filled) = (vec![[0u8; BLOCKS]; houses], [0u8; BLOCKS]);
    let place = |own: &Set| {
        let (mut worst, mut total) = ([0u8; BLOCKS], [0u8; BLOCKS]);
        own.each(|house| {
            for (block, &load) in loads[house].iter().enumerate() {
                (worst[block], total[block]) = (worst[block].max(load), total[block] + load);
            }
        });
        let cost = |block: usize| {
            let is_full = usize::from(filled[block]) == BLOCK;
            u64::from_be_bytes([0, 0, 0, is_full.into(), worst[block], total[block], filled[block], block as u8])
        };
        let block = (0..blocks).map(cost).min().map_or(0, |least| usize::from(least as u8));
        own.each(|house| loads[house][block] += 1);
        filled[block] += 1;
        (block * BLOCK) as u16 + u16::from(filled[block] - 1)
    };
    houses_of.iter().map(place).collect()
}
