//! The properties of the digit engine and its ladder that need real puzzles.

use std::sync::LazyLock;

use super::{Kind, Spec};
use crate::puzzles::digits::engine::bits::{Cells, members};
use crate::puzzles::digits::engine::{self, Model, Wide, Width, at_width};
use crate::puzzles::digits::grade::{Ladder, Technique, Weights, audit};
use crate::puzzles::digits::puzzle::{CageType, DigitPuzzle, Grid, Op};
use crate::puzzles::{Options, Proved, Rating, Rng, Sizes};

struct Sample {
    puzzle: DigitPuzzle,
    solution: Grid,
    rating: Rating,
    /// Those that its kind can need.
    techniques: Vec<Technique>,
}

fn puzzles() -> impl Iterator<Item = Sample> {
    static PUZZLES: LazyLock<Vec<Proved>> = LazyLock::new(|| generate().collect());
    PUZZLES.iter().cloned().filter_map(|Proved { puzzle, solution, rating, .. }| {
        let techniques = puzzle.kind().rungs().into_iter().filter_map(Technique::of).collect();
        Some(Sample { puzzle: puzzle.as_digits()?.clone(), solution, rating, techniques })
    })
}

/// Some of every kind in every band, in its usual size and a smaller one.
fn generate() -> impl Iterator<Item = Proved> {
    let grids = |kind: Kind| {
        let Sizes { made, usual, .. } = kind.about().sizes;
        made.all().into_iter().rev().filter(move |&side| side <= usual).take(2).map(move |side| (kind, side))
    };
    Kind::ALL
        .into_iter()
        .filter(|kind| kind.has_ladder())
        .flat_map(grids)
        .chain([(Kind::Calcudoku, 7), (Kind::Jigsaw, 6), (Kind::Futoshiki, 7), (Kind::Suguru, 10), (Kind::Sudoku, 12)])
        .flat_map(|(kind, size)| {
            let spec = Spec::new(kind, size, size, Options::default()).unwrap();
            spec.bands().into_iter().flat_map(move |band| {
                let order = spec.order(band).unwrap();
                let mut rng = Rng::derive(&[&order.key()]);
                (0..if size > 10 { 2 } else { 6 }).map(move |_| order.generate(&mut rng).unwrap())
            })
        })
}

fn in_rounds<W: Width>(model: &Model<W>, top: Technique) -> Ladder {
    let mut ladder = Ladder::default();
    ladder.start(model, &model.start);
    while ladder.next_round(model, top) {
        ladder.apply(model);
    }
    ladder
}

#[test]
fn the_sat_solver_and_the_search_agree_on_sound_and_spoilt_puzzles() {
    let (mut rng, mut counts) = (Rng::derive(&["spoilt"]), [0; 3]);
    for Sample { puzzle, .. } in puzzles().step_by(2) {
        let mut spoilt = puzzle.clone();
        let cells = Vec::from_iter(puzzle.givens.cells().filter(|&cell| puzzle.givens[cell] != 0));
        cells.iter().filter(|_| rng.percent(15)).for_each(|&cell| spoilt.givens[cell] = 0);
        spoilt.signs.retain(|_| rng.percent(80));
        for cage in spoilt.cages.iter_mut().filter(|cage| cage.cage_type.allows_repeats() && cage.cells.len() > 1) {
            cage.op = if rng.percent(50) { Op::Hidden } else { cage.op };
        }
        if !spoilt.cages.is_empty() && rng.percent(50) {
            spoilt.cages[rng.below(puzzle.cages.len())].target += 1;
        } else if spoilt.has(CageType::Sum) {
            spoilt.cages.retain(|_| rng.percent(85));
        }
        for puzzle in [puzzle, spoilt] {
            let found = engine::sat_solutions(&puzzle, i64::MAX).unwrap();
            assert_eq!(found.len(), engine::search(&puzzle, u64::MAX).unwrap().len(), "{puzzle:?}");
            assert!(found.iter().all(|grid| puzzle.fault(grid).is_none()) && !matches!(&found[..], [a, b] if a == b));
            counts[found.len()] += 1;
        }
    }
    assert!(counts.iter().all(|&count| count > 30), "{counts:?}");
}

#[test]
fn the_hardest_rung_is_needed_and_enough() {
    for Sample { puzzle, solution, rating, .. } in puzzles() {
        at_width!(&puzzle.topology, W => {
            let (model, hardest) = (Model::<W>::new(&puzzle), rating.hardest.and_then(Technique::of).unwrap());
            assert_eq!(model.grid(in_rounds(&model, hardest).candidates()), solution);
            if let Some(&below) = Technique::ALL[..hardest as usize].last() {
                assert!(in_rounds(&model, below).open_cells() > 0, "{puzzle:?} does not need {hardest}");
            }
        });
    }
}

/// The repair loop relies on this, and it holds only if every rung is monotone.
#[test]
fn the_fast_solve_stalls_exactly_where_the_rounds_do() {
    let mut fast = Ladder::default();
    for Sample { puzzle, techniques, .. } in puzzles() {
        at_width!(&puzzle.topology, W => {
            let model = Model::<W>::new(&puzzle);
            for top in techniques {
                fast.start(&model, &model.start);
                fast.exhaust(&model, top);
                assert_eq!(fast.candidates(), in_rounds(&model, top).candidates(), "up to {top} in {puzzle:?}");
            }
        });
    }
}

#[test]
fn no_rung_removes_a_digit_of_the_solution_and_the_digits_and_sums_that_each_states_are_true() {
    let steps = Vec::from_iter(puzzles().flat_map(|sample| audit::tried_steps(&sample.puzzle, &sample.solution)));
    for rung in Technique::ALL {
        let tried = steps.iter().filter(|&&step| step == rung).count();
        assert!(tried >= 20, "{rung} took only {tried} steps");
    }
}

#[test]
fn the_deductions_that_an_explanation_keeps_reach_the_solution() {
    puzzles().for_each(|sample| assert_eq!(audit::replay(&sample.puzzle, &sample.solution), sample.solution));
}

#[test]
fn every_hint_is_true_of_its_puzzle() {
    let meetings = puzzles().filter(|sample| audit::check_hints(&sample.puzzle, &sample.solution)).count();
    assert!(meetings > 30, "{meetings}");
}

#[test]
fn the_wide_sets_give_the_same_grades_as_the_narrow_ones() {
    let mut compared = 0;
    for Sample { puzzle, solution, rating, techniques } in puzzles() {
        let needs_narrow = [Technique::Sign, Technique::HiddenHouse].iter().any(|rung| techniques.contains(rung));
        if puzzle.cages.is_empty() && !needs_narrow && puzzle.rows() <= 9 {
            assert_eq!(Ladder::default().rate(&Model::<Wide>::new(&puzzle), &solution, &Weights::FITTED), rating);
            compared += 1;
        }
    }
    assert!(compared > 100);
}

#[test]
fn hidden_houses_and_leftovers_are_true_of_solutions() {
    let (mut hidden, mut leftovers) = (0, 0);
    let applies = |sample: &Sample| sample.techniques.contains(&Technique::HiddenHouse);
    for Sample { puzzle, solution, .. } in puzzles().filter(applies) {
        let sorted = |cells: Cells| {
            let mut digits: Vec<u8> = members(cells).map(|cell| solution.digits()[cell]).collect();
            digits.sort();
            digits
        };
        let houses = <Model>::new(&puzzle).houses;
        assert!(houses.hidden().iter().all(|house| sorted(house.mask) == Vec::from_iter(1..=puzzle.top_digit())));
        assert!(houses.leftovers().iter().all(|pair| sorted(pair.sides[0]) == sorted(pair.sides[1])));
        (hidden, leftovers) = (hidden + houses.hidden().len(), leftovers + houses.leftovers().len());
    }
    assert!(hidden > 100 && leftovers > 100, "{hidden} {leftovers}");
}
