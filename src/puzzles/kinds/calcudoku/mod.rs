//! Calcudoku: a Latin square cut into arithmetic cages.

mod clues;
mod rules;

use arrayvec::ArrayVec;

use crate::puzzles::digits::engine::bits::Cells;
use crate::puzzles::digits::engine::random_square;
use crate::puzzles::digits::generator::cages::{CagePlan, Cutter, Preset, check_sizes, partition, recut_near};
use crate::puzzles::digits::generator::repair::{Draft, Editor, refine};
use crate::puzzles::digits::generator::{Context, Maker, Setup, bands};
use crate::puzzles::digits::grade::Technique;
use crate::puzzles::digits::puzzle::{CageType, Op, Topology};
use crate::puzzles::digits::{DigitKind, Topologies};
use crate::puzzles::{About, Band, Notation, Operations, Proved, Rng, Sides, Sizes, SpecError};
use clues::{ClueWriter, MOST_ADDENDS, MOST_FACTORS, max_target};
use rules::{BRIEFS, RULES};

const SIZES: Sizes =
    Sizes { made: Sides::Between(3, 9), read: Sides::Between(1, 9), usual: 6, example: 4, are_square: true };

pub static KIND: DigitKind = DigitKind {
    about: About {
        aliases: &["kenken", "mathdoku"],
        other_names: &["kendoku", "calcdoku", "calkuro"],
        options: &["operations", "hide_operations", "min_cage", "max_cage", "mean_cage", "max_target"],
        notations: &[Notation::Letters, Notation::Tatham, Notation::Ipuz, Notation::Puzzlink],
        leads_cover: true,
        // This puts every easy and hard Calcudoku within the times that publishers give.
        minutes_per_point: Some(0.5),
        ..About::new("calcudoku", 4, SIZES, include_str!("words.toml"))
    },
    topologies: Topologies::new(|size, _| Topology::latin(size)),
    cages: Some(CageType::Arithmetic),
    has_givens: false,
    is_symmetric: |_| false,
    rules: RULES,
    briefs: BRIEFS,
    maker: &Calcudoku,
};

struct Calcudoku;

/// Mean cage size for sizes 3 to 9.
const EASY_MEANS: [f64; 7] = [1.5, 1.8, 2.0, 2.2, 2.3, 2.4, 2.5];
const HARD_MEANS: [f64; 7] = [2.0, 2.5, 3.0, 3.2, 3.5, 3.5, 3.8];

fn preset(size: usize, band: Band) -> Preset {
    let (easy, hard) = (EASY_MEANS[size - 3], HARD_MEANS[size - 3]);
    match band {
        Band::Kids => Preset { mean: easy.min(0.15 * size as f64 + 1.05), largest: 3, spare_singles: size / 2 },
        Band::Easy => Preset { mean: easy, largest: 3, spare_singles: size / 2 },
        Band::Medium => Preset { mean: (easy + hard) / 2.0, largest: 4, spare_singles: size.div_ceil(4) },
        _ => Preset { mean: hard, largest: 5, spare_singles: 1 },
    }
}

/// The preset with smaller cages where the options leave large ones too vague, and smaller still if that fails.
fn fitted_preset(setup: &Setup, asked: Band, attempts: u32) -> Preset {
    let preset = preset(setup.size(), asked);
    let lacks_products =
        !operations(setup).contains(Op::Multiply) || setup.options.max_target.is_some_and(|most| most.0 < 100);
    let is_restricted = lacks_products || setup.options.max_target.is_some() || setup.options.operations.is_some();
    let first = if lacks_products && setup.size() > 5 { preset.mean.min(3.0) } else { preset.mean };
    let drop = if is_restricted { 0.1 * f64::from(attempts / 4) } else { 0.0 };
    Preset { mean: (first - drop).max(first.min(2.4)), ..preset }
}

fn operations(setup: &Setup) -> Operations {
    setup.options.operations.unwrap_or(Operations::ALL)
}

/// The largest cage that the operations allow.
fn ceiling(setup: &Setup) -> usize {
    if operations(setup).contains(Op::Add) { MOST_ADDENDS } else { MOST_FACTORS }
}

impl Maker for Calcudoku {
    fn check(&self, setup: &Setup) -> Result<(), SpecError> {
        check_sizes(setup, MOST_ADDENDS, ceiling(setup))?;
        let (size, target) = (setup.size() as u64, max_target(setup.options));
        let message = format!("`max_target` cannot be {target}, which is below the grid's own digits");
        SpecError::unless(target >= size, "max_target", message, format!("use {size} or more"))
    }

    fn bands(&self, setup: &Setup) -> (Vec<Band>, &'static str) {
        match setup.size() {
            3 => (vec![Band::Kids], "so small a grid gives way to singles and cages with one set of digits"),
            4 | 5 => {
                (bands::between(Band::Kids, Band::Hard), "so small a grid hardly ever needs fish, wings or chains")
            }
            6 => (bands::between(Band::Kids, Band::Expert), ""),
            _ => (bands::between(Band::Easy, Band::Expert), "above 6×6, the singles that it needs count as easy"),
        }
    }

    fn largest_target(&self, setup: &Setup) -> u64 {
        let (size, cells) = (setup.size() as u64, setup.options.max_cage.map_or(MOST_ADDENDS, |most| most.0));
        // Four cells in a staircase or a square hold two digits twice; three hold one twice.
        let product: u64 = [size, size - 1, size, size - 1].iter().take(cells).product();
        let product = if operations(setup).contains(Op::Multiply) { product } else { 0 };
        product.max(size * cells as u64).min(max_target(setup.options))
    }

    fn attempt(&self, setup: &Setup, context: &mut Context) -> Option<Proved> {
        let mut model = setup.blank();
        let solution = random_square(&model.houses, context.rng);
        let plan = CagePlan::new(setup, fitted_preset(setup, context.asked, context.attempts), ceiling(setup), context);
        let clues = ClueWriter::new(setup.options, context.asked, operations(setup), model.houses.clone());
        let mut editor = ArithmeticEditor { cutter: Cutter::new(setup.size()), plan, clues, reserved: ArrayVec::new() };
        let pairs = editor.reserve_pairs(setup.size(), &solution, context.rng);
        let fits = |cells| editor.clues.fits(cells, &solution);
        for cells in partition(&editor.cutter, &plan, false, &pairs, &fits, context)? {
            let op = match pairs.iter().position(|&pair| pair == cells) {
                Some(at) => editor.reserved[at],
                None => editor.clues.choose(cells, &solution, None, context.rng)?,
            };
            model.add(editor.clues.cage(cells, &solution, op)?);
        }
        refine(Draft::new(model, solution), &mut editor, context)
    }
}

struct ArithmeticEditor {
    cutter: Cutter,
    plan: CagePlan,
    clues: ClueWriter,
    /// Operations that must keep a cage. Among large cages, `−` and `÷` would otherwise die out.
    reserved: ArrayVec<Op, 2>,
}

impl ArithmeticEditor {
    /// Sets a pair of cells aside for `÷` and one for `−`, in the order of `reserved`.
    fn reserve_pairs(&mut self, size: usize, solution: &[u8], rng: &mut Rng) -> ArrayVec<Cells, 2> {
        let (mut pairs, has_pairs) = (ArrayVec::new(), !self.clues.hidden && self.plan.smallest <= 2);
        for op in [Op::Divide, Op::Subtract].into_iter().filter(|_| size >= 5 && has_pairs) {
            let found = (0..32).find_map(|_| {
                let cell = 1 << rng.below(solution.len());
                let pair = cell | 1 << rng.member(self.cutter.border(cell));
                let is_clear = pairs.iter().all(|&taken| taken & (pair | self.cutter.border(pair)) == 0);
                (is_clear && self.clues.target(pair, solution, op).is_some()).then_some(pair)
            });
            if let Some(pair) = found {
                pairs.push(pair);
                self.reserved.push(op);
            }
        }
        pairs
    }
}

impl Editor for ArithmeticEditor {
    const QUICK_RUNG: Technique = Technique::CageSift;

    fn change(&mut self, draft: &mut Draft, cell: usize, rng: &mut Rng) -> Option<()> {
        let cage = |draft: &Draft, cells, avoid, rng: &mut Rng| {
            self.clues.cage(cells, &draft.solution, self.clues.choose(cells, &draft.solution, avoid, rng)?)
        };
        if rng.percent(30) {
            let number = draft.model.cages_of(cell).next()?;
            let old = &draft.model.cages[number];
            draft.set_cage(number, cage(draft, old.mask, Some(old.op), rng)?);
        } else {
            let [a, b] = recut_near(&draft.model, &self.cutter, &self.plan, cell, rng)?;
            let new = [(a.0, cage(draft, a.1, None, rng)?), (b.0, cage(draft, b.1, None, rng)?)];
            new.into_iter().for_each(|(number, cage)| draft.set_cage(number, cage));
        }
        self.reserved.iter().all(|&op| draft.model.cages.iter().any(|cage| cage.op == op)).then_some(())
    }
}
