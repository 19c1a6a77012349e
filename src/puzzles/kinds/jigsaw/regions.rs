//! Cutting a square into as many connected regions as it has rows, all of one size.
//!
//! The rows are the first regions. Then neighbours trade a cell for a cell, again and again.

use arrayvec::ArrayVec;

use crate::puzzles::Rng;
use crate::puzzles::digits::engine::bits::Cells;
use crate::puzzles::digits::generator::cages::Cutter;

/// Trades that are tried for each cell. Fewer would be quicker, but the regions would still look like the rows that
/// they started as.
const TRADES_PER_CELL: usize = 24;

/// The greatest total perimeter of the regions, for sizes 5 to 9. Random regions wind more than published ones, so they
/// end up near this limit. A lower one would make them more like boxes.
const MOST_PERIMETER: [u32; 5] = [60, 82, 108, 132, 156];

type Regions = ArrayVec<Cells, 9>;

/// `None` if a region has come out as a straight line, which would add nothing to the rules.
pub fn cut(size: usize, symmetric: bool, rng: &mut Rng) -> Option<Regions> {
    let cutter = Cutter::new(size);
    let mut regions: Regions = (0..size).map(|row| ((1 << size) - 1) << (row * size)).collect();
    let total = |regions: &Regions| regions.iter().map(|&region| cutter.perimeter(region)).sum::<u32>();
    let mut perimeter = total(&regions);
    for _ in 0..TRADES_PER_CELL * cutter.cells() {
        if let Some(traded) = trade(&cutter, &regions, symmetric, rng)
            && let new = total(&traded)
            && new <= perimeter.max(MOST_PERIMETER[size - 5])
        {
            (regions, perimeter) = (traded, new);
        }
    }
    regions.iter().all(|&region| !cutter.is_straight(region)).then_some(regions)
}

/// A region takes a cell from a neighbour and gives it another. `None` if that would leave one in pieces.
fn trade(cutter: &Cutter, regions: &Regions, symmetric: bool, rng: &mut Rng) -> Option<Regions> {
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
    (cutter.is_connected(traded[own]) && cutter.is_connected(traded[other])).then_some(traded)
}
