//! The techniques. They match constraints, never kinds.
//!
//! Each is monotone: whatever it removes in one position, it or a lower rung also removes with fewer candidates left.
//! So the order of steps cannot change where a solve stalls, and a turned or mirrored puzzle gets the same band.

mod area_sum;
mod bands;
mod cage_fillings;
mod cage_pair;
mod chain;
mod features;
mod fish;
mod innies;
mod line_totals;
mod links;
mod locked;
mod run_fillings;
mod segments;
mod singles;
mod subsets;
mod wings;

use super::Technique;
use super::step::{LONGEST_CHAIN, Moves};
use super::view::View;
use crate::engine::bits::HouseSet;

pub use features::Features;
pub use singles::OpenSingles;

/// Working memory that techniques reuse.
#[derive(Debug, Default)]
pub struct Scratch {
    segments: segments::Segments,
    chains: chain::Chains,
    areas: area_sum::Areas,
    /// Whether chains of different lengths may share a round. Grading wants only the shortest.
    pub every_chain: bool,
}

impl Scratch {
    /// Notes the houses whose cages changed.
    pub fn invalidate(&mut self, houses: HouseSet) {
        self.segments.stale |= houses;
    }

    /// Chains of any length, which only measure how far beyond the ladder a puzzle is.
    pub fn find_long_chains(&mut self, view: &View, moves: &mut Moves) {
        self.chains.find(view, moves, usize::MAX, false);
    }
}

/// Collects every open step of `moves.technique`.
pub fn find(view: &View, scratch: &mut Scratch, moves: &mut Moves) {
    use Technique::*;
    match moves.technique {
        LastCell => singles::last_cell(view, moves),
        BoxSingle => singles::hidden(view, moves, view.model.houses.compact),
        SoleSet => cage_fillings::sole_set(view, moves),
        LineSingle => singles::hidden(view, moves, !view.model.houses.compact),
        NakedSingle => singles::naked(view, moves),
        SumBounds => run_fillings::bounds(view, moves),
        SoleCombination => run_fillings::sole_combination(view, moves),
        CageDigits => cage_fillings::digits(view, moves),
        CageFit => cage_fillings::fit_few(view, moves),
        SumCombination => run_fillings::combinations(view, moves),
        CageSift => cage_fillings::fit_many(view, moves),
        BoxLine => locked::box_line(view, moves),
        HiddenHouse => bands::hidden_house(view, moves),
        CageLine => locked::cage_line(view, moves),
        InnieOutie => innies::one_cell(view, moves),
        NakedPair => subsets::naked(view, moves, 2),
        HiddenPair => subsets::hidden(view, moves, 2),
        Crossover => locked::crossover(view, moves),
        Leftovers => bands::leftovers(view, moves),
        RunMatching => run_fillings::matching(view, moves),
        LineCage => scratch.segments.sift(view, moves, locked::line_cage),
        NakedTriple => subsets::naked(view, moves, 3),
        HiddenTriple => subsets::hidden(view, moves, 3),
        AreaSum => scratch.areas.find(view, moves),
        RegionSum => innies::several_cells(view, moves),
        LineParity => scratch.segments.sift(view, moves, line_totals::parity),
        LineProduct => scratch.segments.sift(view, moves, line_totals::product),
        LineSum => scratch.segments.sift(view, moves, line_totals::sum),
        CagePair => scratch.segments.sift(view, moves, cage_pair::spare_others),
        XWing => fish::find(view, moves, 2),
        Swordfish => fish::find(view, moves, 3),
        XyWing => wings::find(view, moves, 2),
        XyzWing => wings::find(view, moves, 3),
        Chain => scratch.chains.find(view, moves, LONGEST_CHAIN, scratch.every_chain),
    }
}
