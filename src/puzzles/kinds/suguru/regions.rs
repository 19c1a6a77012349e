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
        let (rows, mut regions) = (self.digits.len() / self.cols, Vec::new());
        for shape in SHAPES.iter().filter(|shape| is_called_for(shape.len())) {
            let offsets =
                Region::from_iter(shape.iter().map(|&(down, across)| (down * self.cols).wrapping_add_signed(across)));
            let reach = |far: fn(&(usize, isize)) -> isize| shape.iter().map(far).max().unwrap_or(0).unsigned_abs();
            let (below, left, right) = (reach(|step| step.0 as isize), reach(|step| -step.1), reach(|step| step.1));
            for row in 0..rows.saturating_sub(below) {
                for first in (left..self.cols.saturating_sub(right)).map(|col| row * self.cols + col) {
                    let cells = offsets.iter().map(|offset| first + offset);
                    if cells.clone().fold(0, |all, cell| all | digit(self.digits[cell]))
                        == digits_up_to(shape.len() as u8)
                    {
                        regions.push(cells.collect());
                    }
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
        // A bare cell belongs to a region past the last, which weighs nothing. A region's weight stays as it was when
        // it was laid, since only bare cells gain any.
        let (nobody, mut laid_weights) = (regions.len(), vec![0; regions.len() + 1]);
        let (mut owners, mut weights, mut bare) = (vec![nobody; cells], vec![1isize; cells], vec![0; cells]);
        for _ in 0..STEPS_PER_CELL * cells {
            let mut count = 0;
            for (cell, &owner) in owners.iter().enumerate() {
                bare[count] = cell;
                count += usize::from(owner == nobody);
            }
            if count == 0 {
                let laid = (0..cells).filter(|&cell| regions[owners[cell]][0] == cell);
                return Some(laid.map(|cell| regions[owners[cell]].clone()).collect());
            }
            context.spend(LAYING_WORK);
            let cell = context.rng.pick(&bare[..count]);
            weights[cell] += 1;
            let loss = |at: usize| {
                let (mut lifted, mut loss) = ([nobody; LARGEST], 0);
                for (place, &cell) in (0..LARGEST).zip(&regions[at]) {
                    let is_new = lifted.iter().fold(true, |is_new, &other| is_new & (other != owners[cell]));
                    loss += isize::from(is_new) * laid_weights[owners[cell]] - weights[cell];
                    lifted[place] = owners[cell];
                }
                loss
            };
            let noisy = through[cell].iter().map(|&at| (16 * loss(at) + context.rng.below(16 * NOISE) as isize, at));
            let (_, best) = noisy.min()?;
            for &cell in &regions[best] {
                regions.get(owners[cell]).into_iter().flatten().for_each(|&cell| owners[cell] = nobody);
            }
            regions[best].iter().for_each(|&cell| owners[cell] = best);
            laid_weights[best] = regions[best].iter().map(|&cell| weights[cell]).sum();
        }
        None
    }
}
