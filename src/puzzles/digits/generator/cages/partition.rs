//! A first partition with the planned number of cages.
//!
//! Every cell starts as a cage. Small cages merge with a neighbour, and where two are too large for that they are cut
//! anew, which moves the small ones about until they find a partner.

use arrayvec::ArrayVec;

use super::{CagePlan, Cutter};
use crate::puzzles::Rng;
use crate::puzzles::digits::engine::bits::{Cells, MOST_CELLS, at_most, first, members};
use crate::puzzles::digits::generator::Context;

/// What a merge or a new cut costs, in the units of the budget.
const CHANGE_WORK: u64 = 12;

struct Partition<'a> {
    cutter: &'a Cutter,
    plan: &'a CagePlan,
    symmetric: bool,
    fits: &'a dyn Fn(Cells) -> bool,
    cage_of: [Cells; MOST_CELLS],
    /// The first cell of each cage, and the cells of the cages that are too small, or of one cell.
    heads: Cells,
    small: Cells,
}

/// Cuts the grid into cages that all pass `fits`. The `fixed` ones come out as they are.
pub fn partition(
    cutter: &Cutter,
    plan: &CagePlan,
    symmetric: bool,
    fixed: &[Cells],
    fits: &dyn Fn(Cells) -> bool,
    context: &mut Context,
) -> Option<ArrayVec<Cells, MOST_CELLS>> {
    let all = (1 << cutter.cells()) - 1;
    let cage_of = std::array::from_fn(|cell| 1 << cell);
    let mut partition = Partition { cutter, plan, symmetric, fits, cage_of, heads: all, small: all };
    fixed.iter().for_each(|&cage| partition.put(cage));
    let free = fixed.iter().fold(all, |free, cage| free & !cage);
    for _ in 0..20 * cutter.cells() {
        let too_many = partition.heads.count_ones() as usize > plan.cages;
        let too_small = partition.small.count_ones() as usize > plan.most_singles;
        if !too_many && !too_small {
            break;
        }
        context.spend(CHANGE_WORK);
        let rng = &mut *context.rng;
        let cage = if too_small && rng.percent(80) {
            partition.cage_of[rng.member(partition.small)]
        } else {
            partition.small_cage(rng)
        };
        let border = cutter.border(cage) & free;
        if cage & free != 0 && border != 0 {
            let pair = [cage, partition.cage_of[rng.member(border)]];
            // A cage under `min_cage` may have no neighbour with cells to spare.
            let must_grow = at_most(cage, plan.smallest - 1) && rng.percent(10);
            if !((too_many || must_grow) && partition.merge(pair)) {
                partition.recut(pair, too_many, rng);
            }
        }
    }
    let cages: ArrayVec<Cells, MOST_CELLS> = members(partition.heads).map(|cell| partition.cage_of[cell]).collect();
    let as_planned = cages.len() <= plan.cages && partition.small.count_ones() as usize <= plan.most_singles;
    // If the options keep cages small, there may be more cages than the band's preset wants.
    let may_give_way = !plan.exact && cages.len() > plan.cages && (plan.smallest == 1 || partition.small == 0);
    (as_planned || may_give_way).then_some(cages)
}

impl Partition<'_> {
    fn put(&mut self, cage: Cells) {
        for cage in [cage, self.cutter.turned(cage)].into_iter().take(1 + usize::from(self.symmetric)) {
            members(cage).for_each(|cell| self.cage_of[cell] = cage);
            self.heads = self.heads & !cage | 1 << first(cage);
            self.small = self.small & !cage | if at_most(cage, self.plan.smallest.max(2) - 1) { cage } else { 0 };
        }
    }

    fn allows(&self, cage: Cells) -> bool {
        at_most(cage, self.plan.largest)
            && (self.fits)(cage)
            && (!self.symmetric || (self.fits)(self.cutter.turned(cage)))
    }

    /// The smaller of two random cages.
    fn small_cage(&self, rng: &mut Rng) -> Cells {
        let [a, b] = [(); 2].map(|()| self.cage_of[rng.below(self.cutter.cells())]);
        if a.count_ones() <= b.count_ones() { a } else { b }
    }

    fn merge(&mut self, [a, b]: [Cells; 2]) -> bool {
        let turned = self.cutter.turned(a | b);
        let merged = a | b | if self.symmetric && turned & (a | b) != 0 { turned } else { 0 };
        let allowed = self.allows(merged);
        if allowed {
            self.put(merged);
        }
        allowed
    }

    fn recut(&mut self, old: [Cells; 2], too_many: bool, rng: &mut Rng) {
        let both = old[0] | old[1];
        if self.symmetric && self.cutter.turned(both) & both != 0 {
            return;
        }
        let least = self.plan.smallest.max(2);
        let is_loose = too_many || both & self.small != 0 && (at_most(both, 2 * least - 1) || rng.percent(25));
        let smallest = if is_loose { 1 } else { least };
        if let Some(new) = self.cutter.recut(old, smallest, self.plan.largest, rng)
            && new.iter().all(|&cage| self.allows(cage))
        {
            new.into_iter().for_each(|cage| self.put(cage));
        }
    }
}
