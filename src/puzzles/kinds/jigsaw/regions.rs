//! Cutting a square into as many connected regions as it has rows, all of one size.
//!
//! The rows are the first regions. Then neighbours trade a cell for a cell, again and again.

use arrayvec::ArrayVec;

use crate::puzzles::Rng;
use crate::puzzles::digits::engine::bits::{Cells, ones};
use crate::puzzles::digits::generator::cages::Cutter;
use crate::puzzles::vectors::quickly;

/// Trades that are tried for each cell. Fewer would be quicker, but the regions would still look like the rows that
/// they started as.
const TRADES_PER_CELL: usize = 24;

/// The greatest total perimeter of the regions, for sizes 5 to 9. Random regions wind more than published ones, so they
/// end up near this limit. A lower one would make them more like boxes.
const MOST_PERIMETER: [u32; 5] = [60, 82, 108, 132, 156];

type Regions = ArrayVec<Cells, 9>;

/// `None` if a region has come out as a straight line, which would add nothing to the rules.
pub fn cut(size: usize, symmetric: bool, rng: &mut Rng) -> Option<Regions> {
    quickly!(trade_often(size, symmetric, rng))
}

#[inline(always)]
fn trade_often(size: usize, symmetric: bool, rng: &mut Rng) -> Option<Regions> {
    let cutter = Cutter::new(size);
    let mut regions: Regions = (0..size).map(|row| ((1 << size) - 1) << (row * size)).collect();
    let mut perimeter = regions.iter().map(|&region| cutter.perimeter(region)).sum::<u32>();
    for _ in 0..TRADES_PER_CELL * cutter.cells() {
        let Some((traded, partners)) = trade(&cutter, &regions, symmetric, rng) else { continue };
        // Only the two partners have changed, and with symmetry the regions across from them.
        let mut changed = 0;
        for region in partners {
            changed |= 1 << region | u16::from(symmetric) << (size - 1 - region);
        }
        let mut new = perimeter;
        for region in ones(changed) {
            new = new + cutter.perimeter(traded[region]) - cutter.perimeter(regions[region]);
        }
        if new <= perimeter.max(MOST_PERIMETER[size - 5])
            && cutter.is_connected(traded[partners[0]])
            && cutter.is_connected(traded[partners[1]])
        {
            (regions, perimeter) = (traded, new);
        }
    }
    regions.iter().all(|&region| !cutter.is_straight(region)).then_some(regions)
}

/// A region takes a cell from a neighbour and gives it another. Returns the new regions and the numbers of those
/// two, which may now be in pieces.
#[inline(always)]
fn trade(cutter: &Cutter, regions: &Regions, symmetric: bool, rng: &mut Rng) -> Option<(Regions, [usize; 2])> {
    let own = rng.below(regions.len());
    let taken: Cells = 1 << rng.member(cutter.border(regions[own]));
    let other = regions.iter().position(|region| region & taken != 0)?;
    let on_offer = Some(regions[own] & cutter.border(regions[other] & !taken)).filter(|&cells| cells != 0)?;
    let pair = taken | 1 << rng.member(on_offer);
    let mut traded = regions.clone();
    [own, other].into_iter().for_each(|region| traded[region] ^= pair);
    // Under a half turn the first region is the last, the second the last but one, and so on.
    let turned = cutter.turned(pair);
    if symmetric && turned != pair {
        if turned & pair != 0 {
            return None;
        }
        [own, other].into_iter().for_each(|region| traded[regions.len() - 1 - region] ^= turned);
    }
    Some((traded, [own, other]))
}
