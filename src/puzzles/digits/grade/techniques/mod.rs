//! The techniques. They match constraints, never kinds.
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
    // `Features` allows these only with cages, signs, or regions across lines, none of which a wide grid has.
    let narrow = || view.as_narrow().expect("the technique applies to narrow grids alone");
    match moves.technique {
        LastCell => singles::last_cell(view, moves),
        BoxSingle => singles::hidden(view, moves, view.model.houses.compact),
        SoleSet => cage_fillings::sole_set(&narrow(), moves),
        LineSingle => singles::hidden(view, moves, !view.model.houses.compact),
        NakedSingle => singles::naked(view, moves),
        Sign => signs::single(&narrow(), moves),
        SignChain => signs::chain(&narrow(), moves),
        SumBounds => run_fillings::bounds(&narrow(), moves),
        SoleCombination => run_fillings::sole_combination(&narrow(), moves),
        CageDigits => cage_fillings::digits(&narrow(), moves),
        CageFit => cage_fillings::fit_few(&narrow(), moves),
        SignRange => signs::range(&narrow(), moves),
        SumCombination => run_fillings::combinations(&narrow(), moves),
        CageSift => cage_fillings::fit_many(&narrow(), moves),
        BoxLine => locked::box_line(view, moves),
        Touch | Crossover => locked::crossover(view, moves),
        HiddenHouse => hidden_houses::hidden_house(&narrow(), moves),
        CageLine => locked::cage_line(&narrow(), moves),
        InnieOutie => innies::one_cell(&narrow(), moves),
        NakedPair => subsets::naked(view, moves, 2),
        HiddenPair => subsets::hidden(view, moves, 2),
        Leftovers => hidden_houses::leftovers(&narrow(), moves),
        RunMatching => run_fillings::matching(&narrow(), moves),
        LineCage => scratch.segments.sift(&narrow(), moves, locked::line_cage),
        NakedTriple => subsets::naked(view, moves, 3),
        HiddenTriple => subsets::hidden(view, moves, 3),
        SignSubset => signs::subsets(&narrow(), moves),
        TouchSubset => touching::subsets(view, moves),
        AreaSum => scratch.areas.one_cell(&narrow(), moves),
        RegionSum => innies::several_cells(&narrow(), moves),
        LineParity => scratch.segments.sift(&narrow(), moves, line_totals::parity),
        LineProduct => scratch.segments.sift(&narrow(), moves, line_totals::product),
        LineSum => scratch.segments.sift(&narrow(), moves, line_totals::sum),
        CagePair => scratch.segments.sift(&narrow(), moves, cage_pair::spare_others),
        XWing => fish::find(view, moves, 2),
        Swordfish => fish::find(view, moves, 3),
        XyWing => wings::find(view, moves, 2),
        XyzWing => wings::find(view, moves, 3),
        NakedQuad => subsets::naked(view, moves, 4),
        HiddenQuad => subsets::hidden(view, moves, 4),
        InnieDifference => innies::differences(&narrow(), moves),
        LargeRegion => innies::large_regions(&narrow(), moves),
        AreaCut => scratch.areas.two_cells(&narrow(), moves),
        TurbotFish => one_digit::turbot(view, moves, false),
        GroupedTurbot => one_digit::turbot(view, moves, true),
        WWing => wings::find_w(view, moves),
        SimpleColouring => one_digit::colouring(view, moves),
        CageTriple => scratch.segments.sift(&narrow(), moves, cage_pair::spare_two_others),
        CageCrossing => crossings::cages(&narrow(), moves),
        RunCrossing => crossings::runs(&narrow(), moves),
        Chain => scratch.chains.find(view, moves, LONGEST_CHAIN, scratch.every_chain),
    }
}
