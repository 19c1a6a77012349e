//! Rows, columns and boxes: the groups that hold every digit once.

use std::sync::OnceLock;

use super::bits::{Cells, members, ones};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HouseKind {
    Row,
    Column,
    Box,
}

#[derive(Debug)]
pub struct House {
    pub kind: HouseKind,
    /// From 0, among the houses of its kind.
    pub number: u8,
    pub mask: Cells,
    pub cells: Vec<u8>,
}

/// Where a box and a line share cells. In smaller grids the arrays are padded with repeats.
#[derive(Debug)]
pub struct Crossing {
    pub houses: [u8; 2],
    pub cells: [u8; 3],
    /// The other crossings that make up each of the two houses.
    pub siblings: [[u8; 2]; 2],
}

/// Disjoint houses side by side, whose total is therefore known.
#[derive(Debug)]
pub struct Region {
    pub houses: u32,
    pub mask: Cells,
}

/// Rows come first in `list`, then columns, then boxes. Sets of houses are bits in that order.
#[derive(Debug)]
pub struct Houses {
    pub size: usize,
    pub list: Vec<House>,
    pub of_cell: Vec<u32>,
    /// For each cell, the others that share a house with it.
    pub peers: Vec<Cells>,
    pub crossings: Vec<Crossing>,
    /// The single houses, in the order of `list`, then the larger regions.
    pub regions: Vec<Region>,
}

impl Houses {
    /// A Kakuro has none.
    pub fn none() -> &'static Self {
        Self::square(0, None)
    }

    pub fn square(size: usize, box_shape: Option<(usize, usize)>) -> &'static Self {
        static ALL: [[OnceLock<Houses>; 2]; 10] = [const { [const { OnceLock::new() }; 2] }; 10];
        ALL[size][usize::from(box_shape.is_some())].get_or_init(|| Self::new(size, box_shape))
    }

    fn new(size: usize, box_shape: Option<(usize, usize)>) -> Self {
        let mut list = Vec::new();
        let mut add = |kind, number_of: &dyn Fn(usize, usize) -> usize| {
            for number in 0..size {
                let inside = (0..size * size).filter(|cell| number_of(cell / size, cell % size) == number);
                let mask = inside.fold(0, |mask, cell| mask | 1 << cell);
                list.push(House { kind, number: number as u8, mask, cells: cell_list(mask) });
            }
        };
        add(HouseKind::Row, &|row, _| row);
        add(HouseKind::Column, &|_, col| col);
        if let Some((tall, wide)) = box_shape {
            add(HouseKind::Box, &|row, col| row / tall * (size / wide) + col / wide);
        }
        let holding = |cell: usize| (0..list.len()).fold(0, |set, at| set | ((list[at].mask >> cell & 1) as u32) << at);
        let of_cell: Vec<u32> = (0..size * size).map(holding).collect();
        let mut houses = Self { size, list, of_cell, peers: Vec::new(), crossings: Vec::new(), regions: Vec::new() };
        houses.peers = (0..size * size).map(|cell| houses.cells_of(houses.of_cell[cell]) & !(1 << cell)).collect();
        houses.crossings = houses.find_crossings();
        houses.regions = houses.find_regions(box_shape);
        houses
    }

    pub fn all(&self) -> u32 {
        (1 << self.list.len()) - 1
    }

    pub fn lines(&self) -> u32 {
        (1 << (2 * self.size)) - 1
    }

    pub fn boxes(&self) -> u32 {
        self.all() & !self.lines()
    }

    pub fn cells_of(&self, houses: u32) -> Cells {
        ones(houses).fold(0, |cells, house| cells | self.list[house].mask)
    }

    /// The houses that hold all of `cells`.
    pub fn around(&self, cells: Cells) -> u32 {
        members(cells).fold(self.all(), |houses, cell| houses & self.of_cell[cell])
    }

    fn find_crossings(&self) -> Vec<Crossing> {
        let shared = |pair: [usize; 2]| self.list[pair[0]].mask & self.list[pair[1]].mask;
        let pairs = ones(self.boxes()).flat_map(|block| ones(self.lines()).map(move |line| [block, line]));
        let pairs: Vec<[usize; 2]> = pairs.filter(|&pair| shared(pair) != 0).collect();
        let crossing = |&pair: &[usize; 2]| {
            let siblings = [0, 1].map(|side| {
                let is_sibling = |other: [usize; 2]| other[side] == pair[side] && shared(other) & shared(pair) == 0;
                padded((0..pairs.len() as u8).filter(|&at| is_sibling(pairs[usize::from(at)])).collect())
            });
            Crossing { houses: pair.map(|house| house as u8), cells: padded(cell_list(shared(pair))), siblings }
        };
        pairs.iter().map(crossing).collect()
    }

    /// Neighbouring lines up to half the grid, since the other half tells the same, and two or three touching boxes.
    fn find_regions(&self, box_shape: Option<(usize, usize)>) -> Vec<Region> {
        let mut groups: Vec<u32> = ones(self.all()).map(|house| 1 << house).collect();
        for width in 2..=self.size / 2 {
            for start in 0..=self.size - width {
                groups.extend([start, self.size + start].map(|first| ((1 << width) - 1) << first));
            }
        }
        if let Some((_, wide)) = box_shape {
            let across = self.size / wide;
            let touch = |a: usize, b: usize| (a / across).abs_diff(b / across) + (a % across).abs_diff(b % across) == 1;
            for boxes in (0..1u32 << self.size).filter(|boxes| matches!(boxes.count_ones(), 2 | 3)) {
                if ones(boxes).all(|a| ones(boxes).any(|b| touch(a, b))) {
                    groups.push(boxes << (2 * self.size));
                }
            }
        }
        let mut regions: Vec<Region> = Vec::new();
        for houses in groups {
            let mask = self.cells_of(houses);
            if houses.is_power_of_two() || regions.iter().all(|region| region.mask != mask) {
                regions.push(Region { houses, mask });
            }
        }
        regions
    }
}

fn padded<const N: usize>(items: Vec<u8>) -> [u8; N] {
    std::array::from_fn(|at| items[at % items.len()])
}

fn cell_list(cells: Cells) -> Vec<u8> {
    members(cells).map(|cell| cell as u8).collect()
}
