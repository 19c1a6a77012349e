//! The techniques. Each applies wherever a grid has the houses or clues that it needs, whatever its kind.
//!
//! Each is monotone: whatever it removes in one position, it or a lower rung also removes with fewer candidates left.
//! So the order of steps cannot change where a solve stalls, and a turned or mirrored puzzle gets the same band.

mod areas;
mod balance;
mod cage_fillings;
mod cage_pair;
mod chain;
mod crossings;
mod features;
mod fish;
mod hidden_houses;
mod innies;
mod line_totals;
mod links;
mod locked;
mod one_digit;
mod run_fillings;
mod segments;
mod signs;
mod singles;
mod subsets;
mod touching;
mod wings;

use super::Technique;
use super::step::{LONGEST_CHAIN, Moves};
use super::view::View;
use crate::puzzles::digits::engine::Width;
use crate::puzzles::digits::engine::bits::HouseSet;

pub use features::Features;
pub use singles::OpenSingles;

/// Working memory that techniques reuse.
#[derive(Debug, Default)]
pub struct Scratch {
    segments: segments::Segments,
    chains: chain::Chains,
    areas: areas::Areas,
    /// Whether chains of different lengths may share a round. Grading wants only the shortest.
    pub every_chain: bool,
}

impl Scratch {
    /// Notes the houses whose cages changed.
    pub fn invalidate(&mut self, houses: HouseSet) {
        self.segments.stale |= houses;
    }

    /// Chains of any length, which only measure how far beyond the ladder a puzzle is.
    pub fn find_long_chains<W: Width>(&mut self, view: &View<W>, moves: &mut Moves) {
        self.chains.find(view, moves, usize::MAX, false);
    }
}

/// Collects every open step of `moves.technique`.
pub fn find<W: Width>(view: &View<W>, scratch: &mut Scratch, moves: &mut Moves) {
    use Technique::*;
    match (moves.technique, &view.as_narrow()) {
        (LastCell, _) => singles::last_cell(view, moves),
        (BoxSingle, _) => singles::hidden(view, moves, view.model.houses.compact),
        (SoleSet, Some(view)) => cage_fillings::sole_set(view, moves),
        (LineSingle, _) => singles::hidden(view, moves, !view.model.houses.compact),
        (NakedSingle, _) => singles::naked(view, moves),
        (Sign, Some(view)) => signs::single(view, moves),
        (SignChain, Some(view)) => signs::chain(view, moves),
        (SumBounds, Some(view)) => run_fillings::bounds(view, moves),
        (SoleCombination, Some(view)) => run_fillings::sole_combination(view, moves),
        (CageDigits, Some(view)) => cage_fillings::digits(view, moves),
        (CageFit, Some(view)) => cage_fillings::fit_few(view, moves),
        (SignRange, Some(view)) => signs::range(view, moves),
        (SumCombination, Some(view)) => run_fillings::combinations(view, moves),
        (CageSift, Some(view)) => cage_fillings::fit_many(view, moves),
        (BoxLine, _) => locked::box_line(view, moves),
        (Touch | Crossover, _) => locked::crossover(view, moves),
        (HiddenHouse, Some(view)) => hidden_houses::hidden_house(view, moves),
        (CageLine, Some(view)) => locked::cage_line(view, moves),
        (InnieOutie, Some(view)) => innies::one_cell(view, moves),
        (NakedPair, _) => subsets::naked(view, moves, 2),
        (HiddenPair, _) => subsets::hidden(view, moves, 2),
        (Leftovers, Some(view)) => hidden_houses::leftovers(view, moves),
        (RunMatching, Some(view)) => run_fillings::matching(view, moves),
        (LineCage, Some(view)) => scratch.segments.sift(view, moves, locked::line_cage),
        (NakedTriple, _) => subsets::naked(view, moves, 3),
        (HiddenTriple, _) => subsets::hidden(view, moves, 3),
        (SignSubset, Some(view)) => signs::subsets(view, moves),
        (TouchSubset, _) => touching::subsets(view, moves),
        (AreaSum, Some(view)) => scratch.areas.one_cell(view, moves),
        (RegionSum, Some(view)) => innies::several_cells(view, moves),
        (LineParity, Some(view)) => scratch.segments.sift(view, moves, line_totals::parity),
        (LineProduct, Some(view)) => scratch.segments.sift(view, moves, line_totals::product),
        (LineSum, Some(view)) => scratch.segments.sift(view, moves, line_totals::sum),
        (CagePair, Some(view)) => scratch.segments.sift(view, moves, cage_pair::spare_others),
        (XWing, _) => fish::find(view, moves, 2),
        (Swordfish, _) => fish::find(view, moves, 3),
        (XyWing, _) => wings::find(view, moves, 2),
        (XyzWing, _) => wings::find(view, moves, 3),
        (NakedQuad, _) => subsets::naked(view, moves, 4),
        (HiddenQuad, _) => subsets::hidden(view, moves, 4),
        (InnieDifference, Some(view)) => innies::differences(view, moves),
        (LargeRegion, Some(view)) => innies::large_regions(view, moves),
        (AreaCut, Some(view)) => scratch.areas.two_cells(view, moves),
        (TurbotFish, _) => one_digit::turbot(view, moves, false),
        (GroupedTurbot, _) => one_digit::turbot(view, moves, true),
        (WWing, _) => wings::find_w(view, moves),
        (SimpleColouring, _) => one_digit::colouring(view, moves),
        (CageTriple, Some(view)) => scratch.segments.sift(view, moves, cage_pair::spare_two_others),
        (CageCrossing, Some(view)) => crossings::cages(view, moves),
        (RunCrossing, Some(view)) => crossings::runs(view, moves),
        (Chain, _) => scratch.chains.find(view, moves, LONGEST_CHAIN, scratch.every_chain),
        // The rest need cages, signs, or regions across lines, which a wide grid never has.
        (_, None) => {}
    }
}
