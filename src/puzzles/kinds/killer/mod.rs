//! Killer Sudoku: a Sudoku grid cut into sums of distinct digits.

mod openings;

use arrayvec::ArrayVec;

use crate::puzzles::digits::engine::bits::{Cells, Digits, count, digit, first, members, total};
use crate::puzzles::digits::engine::{Constraint, Houses, random_square};
use crate::puzzles::digits::generator::cages::{CagePlan, Cutter, Preset, check_sizes, partition, recut_near};
use crate::puzzles::digits::generator::givens::Givens;
use crate::puzzles::digits::generator::repair::{Draft, Editor, refine};
use crate::puzzles::digits::generator::{Context, Maker, Setup, Wish, bands};
use crate::puzzles::digits::grade::Technique;
use crate::puzzles::digits::puzzle::{CageType, Op, Topology};
use crate::puzzles::digits::rules::{KEEP_GIVENS, always};
use crate::puzzles::digits::{DigitKind, Topologies};
use crate::puzzles::{About, Band, Notation, Proved, Rng, Sides, Sizes, SpecError};

const SIZES: Sizes =
    Sizes { made: Sides::Only(&[4, 6, 9]), read: Sides::Only(&[4, 6, 9]), usual: 9, example: 4, are_square: true };

pub static KIND: DigitKind = DigitKind {
    about: About {
        aliases: &["killer-sudoku"],
        other_names: &["sumdoku", "sum-sudoku", "summen-sudoku", "samunamupure", "addoku"],
        everyday_names: &["killer", "asesino"],
        options: &["min_cage", "max_cage", "mean_cage", "symmetry", "givens"],
        notations: &[Notation::Tatham, Notation::Letters, Notation::Jsudoku, Notation::Ipuz],
        ..About::new("killer", 4, SIZES, include_str!("words.toml"))
    },
    topologies: Topologies::new(|size, _| Topology::boxed(size)),
    cages: Some(CageType::Sum),
    has_givens: true,
    is_symmetric: |_| false,
    rules: &[&[always("rules-boxes"), KEEP_GIVENS], &[always("rules-killer")]],
    briefs: &[always("brief-killer")],
    maker: &Killer,
};

struct Killer;

/// The share of medium puzzles that are to need the rule of 45. Krazydad has 62%, and some others need it by chance.
const RULE_OF_45_PERCENT: usize = 65;

/// Left to chance, a hard 9×9 barely needs its band and scores about 135, while an expert one first needs every hard
/// step that there is and seldom scores under 230. So this share of hard puzzles gets a floor on its score, drawn from
/// a range. A greater share or a higher floor would bring the bands closer, and be slower.
const BRIDGING_PERCENT: usize = 25;
const HARD_FLOOR: usize = 160;
const SPREAD: usize = 40;

fn preset(size: usize, band: Band) -> Preset {
    let means = match size {
        4 => [2.0, 2.0, 2.5, 2.5, 2.5],
        6 => [2.1, 2.15, 2.35, 2.6, 2.9],
        _ => [2.2, 2.25, 2.4, 2.7, 2.8],
    };
    // Without a one-cell cage there are only some dozens of easy and of medium 4×4s.
    let spare_singles = usize::from(band > Band::Kids && size == 4);
    Preset { mean: means[band as usize], largest: [3, 4, 4, 5, 6][band as usize].min(size), spare_singles }
}

/// The digits of these cells, unless one repeats.
fn distinct_digits(cells: Cells, solution: &[u8]) -> Option<Digits> {
    let (digits, len) = members(cells).fold((0, 0), |(digits, len), cell| (digits | digit(solution[cell]), len + 1));
    (count(digits) == len).then_some(digits)
}

fn cage(cells: Cells, solution: &[u8], houses: &Houses) -> Option<Constraint> {
    let sum = total(distinct_digits(cells, solution)?) as u64;
    Some(Constraint::new(CageType::Sum, members(cells), Op::Add, sum, houses))
}

impl Maker for Killer {
    fn check(&self, setup: &Setup) -> Result<(), SpecError> {
        check_sizes(setup, setup.size(), setup.size())
    }

    fn bands(&self, setup: &Setup) -> (Vec<Band>, &'static str) {
        let hardest = if setup.size() == 4 { Band::Medium } else { Band::Expert };
        (bands::between(Band::Kids, hardest), "so small a grid gives way to combinations and one-cell innies")
    }

    fn largest_target(&self, setup: &Setup) -> u64 {
        (1..=setup.size() as u64).rev().take(setup.options.max_cage.map_or(setup.size(), |most| most.0)).sum()
    }

    fn wish(&self, setup: &Setup, band: Band, rng: &mut Rng) -> Wish {
        let is_usual = setup.size() == 9 && setup.options.steering().all(|(key, _)| key == "symmetry");
        let mut wish = Wish::default();
        match band {
            Band::Medium if setup.size() == 9 && rng.percent(RULE_OF_45_PERCENT) => {
                wish.leans_on = Some(Technique::InnieOutie);
            }
            Band::Hard if is_usual && rng.percent(BRIDGING_PERCENT) => {
                wish.scores = Some((HARD_FLOOR + rng.below(SPREAD)) as f64..=f64::INFINITY);
            }
            _ => {}
        }
        wish
    }

    fn attempt(&self, setup: &Setup, context: &mut Context) -> Option<Proved> {
        let mut model = setup.blank();
        let solution = random_square(&model.houses, context.rng);
        let plan = CagePlan::new(setup, preset(setup.size(), context.band), setup.size(), context);
        let (cutter, symmetric) = (Cutter::new(setup.size()), setup.symmetric);
        let fits = |cells| distinct_digits(cells, &solution).is_some();
        for cells in partition(&cutter, &plan, symmetric, &[], &fits, context)? {
            model.add(cage(cells, &solution, &model.houses)?);
        }
        let (mut givens, wanted) = (Givens::new(model, &solution, symmetric), setup.options.givens.map(|n| n.0));
        if context.band > Band::Kids {
            givens.scatter(wanted.unwrap_or(0), context);
            let draft = Draft::new(givens.model, solution);
            let shuns_innies = context.demand.floor >= Some(Technique::RegionSum);
            return refine(draft, &mut SumEditor { cutter, plan, symmetric, shuns_innies }, context);
        }
        givens.complete(context)?;
        if let Some(wanted) = wanted {
            givens.thin_out(wanted, context);
            givens.scatter(wanted, context);
        }
        context.inspect(&givens.model, &solution).ok()
    }
}

struct SumEditor {
    cutter: Cutter,
    plan: CagePlan,
    symmetric: bool,
    /// Whether innies and outies must not be enough to solve the puzzle.
    shuns_innies: bool,
}

impl Editor for SumEditor {
    const QUICK_RUNG: Technique = Technique::InnieOutie;

    fn openings(&self, draft: &Draft) -> u32 {
        if self.shuns_innies { openings::count(&draft.model) } else { 0 }
    }

    fn change(&mut self, draft: &mut Draft, cell: usize, rng: &mut Rng) -> Option<()> {
        let new = recut_near(&draft.model, &self.cutter, &self.plan, cell, rng)?;
        let both = new[0].1 | new[1].1;
        let mut changes: ArrayVec<(usize, Cells), 4> = new.into_iter().collect();
        if self.symmetric {
            if self.cutter.turned(both) & both != 0 {
                return None;
            }
            for (number, cells) in new {
                let opposite = first(self.cutter.turned(draft.model.cages[number].mask));
                changes.push((draft.model.cages_of(opposite).next()?, self.cutter.turned(cells)));
            }
        }
        let build = |(number, cells)| Some((number, cage(cells, &draft.solution, &draft.model.houses)?));
        let cages: ArrayVec<_, 4> = changes.into_iter().map(build).collect::<Option<_>>()?;
        cages.into_iter().for_each(|(number, cage)| draft.set_cage(number, cage));
        Some(())
    }
}
