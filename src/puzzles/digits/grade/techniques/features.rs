//! Which techniques a puzzle's houses and cages allow.

use crate::puzzles::digits::grade::Technique;
use crate::puzzles::digits::puzzle::{CageType, Role, Topology};

/// The sorts of constraint that a puzzle has.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Features {
    houses: bool,
    lines: bool,
    compact_houses: bool,
    regions: bool,
    /// Houses that are neither lines nor boxes, and whether one of those is compact.
    odd_houses: bool,
    odd_compact_houses: bool,
    distinct_sums: bool,
    runs: bool,
    arithmetic: bool,
    signs: bool,
    touching: bool,
}

impl Features {
    pub fn new(topology: &Topology, cage_types: &[CageType]) -> Self {
        let has = |cage_type| cage_types.contains(&cage_type);
        let odd =
            || topology.house_types().iter().filter(|house_type| matches!(house_type.role, Role::Region | Role::Extra));
        Self {
            houses: !topology.house_types().is_empty(),
            lines: topology.has(Role::Row),
            compact_houses: topology.house_types().iter().any(|house_type| house_type.is_compact),
            regions: topology.has(Role::Region),
            odd_houses: odd().next().is_some(),
            odd_compact_houses: odd().any(|house_type| house_type.is_compact),
            distinct_sums: has(CageType::Sum) || has(CageType::Run),
            runs: has(CageType::Run),
            arithmetic: has(CageType::Arithmetic),
            signs: topology.takes_signs(),
            touching: topology.forbids_touching(),
        }
    }

    /// The techniques that can apply, from the easiest up.
    pub fn techniques(self) -> impl DoubleEndedIterator<Item = Technique> {
        Technique::ALL.into_iter().filter(move |&technique| self.allow(technique))
    }

    pub fn has_cages(self) -> bool {
        self.distinct_sums || self.arithmetic
    }

    fn allow(self, technique: Technique) -> bool {
        use Technique::*;
        match technique {
            LastCell | NakedSingle | Chain => true,
            BoxSingle => self.compact_houses,
            BoxLine => self.lines && self.compact_houses,
            HiddenHouse => self.lines && self.odd_compact_houses,
            // Among lines and boxes alone, each crossover is a `box-line` step.
            Crossover => self.lines && self.odd_houses,
            Leftovers => self.lines && self.regions,
            Sign | SignChain | SignRange | SignSubset => self.signs,
            Touch | TouchSubset => self.touching,
            SoleSet | CageDigits | CageFit | CageSift | LineProduct => self.arithmetic,
            SumBounds | SoleCombination | SumCombination | RunMatching => self.distinct_sums,
            AreaSum | AreaCut | RunCrossing => self.runs,
            LargeRegion => self.lines && self.distinct_sums,
            CageLine | InnieOutie | LineCage | RegionSum | LineParity | LineSum | CagePair | InnieDifference
            | CageTriple | CageCrossing => self.lines && self.has_cages(),
            NakedPair | HiddenPair | NakedTriple | HiddenTriple | NakedQuad | HiddenQuad | XyWing | WWing => {
                self.houses
            }
            // Among lines alone, each of these is a triple or a fish.
            XyzWing | TurbotFish | GroupedTurbot | SimpleColouring => self.compact_houses,
            LineSingle | XWing | Swordfish => self.lines,
        }
    }
}
