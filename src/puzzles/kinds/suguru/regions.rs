//! A filled grid and its regions.
//!
//! Most ways of cutting a grid into small regions cannot be filled, so the digits come first. They are laid so that no
//! equal ones touch. Then the grid is covered with regions, each of which holds the digits from 1 to its size.

use std::sync::LazyLock;

use arrayvec::ArrayVec;

use crate::puzzles::Rng;
use crate::puzzles::digits::engine::bits::{digit, digits_up_to};
use crate::puzzles::digits::generator::Context;
use crate::puzzles::digits::puzzle::Cell;

pub const LARGEST: usize = 5;

/// Regions laid for each cell before the digits are given up. More would cover some awkward digits, and spend longer
/// on those that cannot be covered.
const STEPS_PER_CELL: usize = 10;

/// What listing the regions of a cell costs, and what laying one does, in the units of the budget.
const LISTING_WORK: u64 = 30;
const LAYING_WORK: u64 = 40;

/// How far chance may tip the choice of a region, in cells. More would wander further, and cover more slowly.
const NOISE: usize = 2;

/// Cells by their indexes in reading order.
pub type Region = ArrayVec<usize, LARGEST>;

/// Every connected shape of up to five cells, as steps down and across from its first cell.
static SHAPES: LazyLock<Vec<Vec<(usize, isize)>>> = LazyLock::new(|| {
    let (mut shapes, mut next) = (vec![vec![(0usize, 0isize)]], 0);
    while shapes[next].len() < LARGEST {
        for (row, col) in shapes[next].clone() {
            for cell in [(row + 1, col), (row, col + 1), (row, col - 1), (row.saturating_sub(1), col)] {
                let mut grown = [&shapes[next][..], &[cell]].concat();
                grown.sort();
                if cell > (0, 0) && !shapes[next].contains(&cell) && !shapes.contains(&grown) {
                    shapes.push(grown);
                }
            }
        }
        next += 1;
    }
    shapes
});

pub struct Filled {
    cols: usize,
    pub digits: Vec<u8>,
    /// How often each digit stands, from 1. No digit is commoner than a smaller one, and there are as many 1s as
    /// regions.
    counts: [usize; LARGEST],
}

impl Filled {
    /// A cell touches only four that come before it, so one of five digits is always free.
    pub fn random(rows: usize, cols: usize, rng: &mut Rng) -> Self {
        let (mut digits, mut counts) = (Vec::<u8>::new(), [0; LARGEST]);
        for Cell { row, col } in Cell::rectangle((0, 0), (rows, cols)) {
            let (row, col) = (usize::from(row), usize::from(col));
            let near = (row.saturating_sub(1)..=row)
                .flat_map(|row| (col.saturating_sub(1)..cols.min(col + 2)).map(move |col| row * cols + col));
            let taken = near.filter_map(|at| digits.get(at)).fold(0, |taken, &value| taken | digit(value));
            let choice = rng.member((digits_up_to(LARGEST as u8) & !taken).into());
            counts[choice] += 1;
            digits.push(choice as u8 + 1);
        }
        // Every region has a 1, and only the largest a 5, so the commonest digit becomes the 1.
        let mut names: [usize; LARGEST] = std::array::from_fn(|index| index);
        names.sort_by_key(|&index| std::cmp::Reverse(counts[index]));
        let renamed =
            |&value: &u8| names.iter().take_while(|&&index| index + 1 != usize::from(value)).count() as u8 + 1;
        Self { cols, digits: digits.iter().map(renamed).collect(), counts: names.map(|index| counts[index]) }
    }

    /// The percentage of its regions that will have five cells.
    pub fn percent_largest(&self) -> usize {
        100 * self.counts[LARGEST - 1] / self.counts[0]
    }

    /// Every place where a region of a size that the counts call for could lie.
    fn possible_regions(&self) -> Vec<Region> {
        let is_called_for = |size: usize| self.counts[size - 1] > self.counts.get(size).copied().unwrap_or(0);
        let mut regions = Vec::new();
        for shape in SHAPES.iter().filter(|shape| is_called_for(shape.len())) {
            for first in 0..self.digits.len() {
                let cell = |&(down, across): &(usize, isize)| {
                    let col = (first % self.cols).checked_add_signed(across).filter(|&col| col < self.cols)?;
                    Some((first / self.cols + down) * self.cols + col).filter(|&cell| cell < self.digits.len())
                };
                let Some(region) = shape.iter().map(cell).collect::<Option<Region>>() else { continue };
                if region.iter().fold(0, |all, &cell| all | digit(self.digits[cell])) == digits_up_to(shape.len() as u8)
                {
                    regions.push(region);
                }
            }
        }
        regions
    }

    /// Covers the grid by laying a region over a bare cell and lifting those in its way, again and again. A cell gains
    /// weight each time that it is found bare, so the same few cannot be left out for ever.
    pub fn cut(&self, context: &mut Context) -> Option<Vec<Region>> {
        let (cells, regions) = (self.digits.len(), self.possible_regions());
        context.spend(LISTING_WORK * cells as u64);
        let mut through = vec![Vec::new(); cells];
        regions.iter().enumerate().for_each(|(at, region)| region.iter().for_each(|&cell| through[cell].push(at)));
        let (mut owners, mut weights) = (vec![None::<usize>; cells], vec![1isize; cells]);
        for _ in 0..STEPS_PER_CELL * cells {
            let bare: Vec<usize> = (0..cells).filter(|&cell| owners[cell].is_none()).collect();
            if bare.is_empty() {
                let laid = (0..cells).filter_map(|cell| owners[cell].filter(|&at| regions[at][0] == cell));
                return Some(laid.map(|at| regions[at].clone()).collect());
            }
            context.spend(LAYING_WORK);
            let cell = context.rng.pick(&bare);
            weights[cell] += 1;
            let weight = |at: usize| regions[at].iter().map(|&cell| weights[cell]).sum::<isize>();
            let in_the_way = |at: usize| {
                let mut lifted = Region::new();
                for owner in regions[at].iter().filter_map(|&cell| owners[cell]) {
                    lifted.extend((!lifted.contains(&owner)).then_some(owner));
                }
                lifted
            };
            let loss = |at: usize| in_the_way(at).into_iter().map(weight).sum::<isize>() - weight(at);
            let noisy = through[cell].iter().map(|&at| (16 * loss(at) + context.rng.below(16 * NOISE) as isize, at));
            let (_, best) = noisy.min()?;
            in_the_way(best).iter().flat_map(|&at| &regions[at]).for_each(|&cell| owners[cell] = None);
            regions[best].iter().for_each(|&cell| owners[cell] = Some(best));
        }
        None
    }
}
