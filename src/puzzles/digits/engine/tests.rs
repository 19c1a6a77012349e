//! The fast rules against plain enumeration.

use std::collections::BTreeSet;

use super::bits::{Digits, digit, settled, values};
use super::distinct_sum::DistinctSum;
use super::singles::settle;
use super::strikes::strike;
use super::sweeps::sweep_to_rest;
use super::{BitSet, Constraint, Houses, Model, Narrow, Search, Strength, Wide, Width, random_square, solve};
use crate::puzzles::digits::puzzle::{Cage, CageType, Cell, DigitPuzzle, Grid, HouseType, Op, Square, Topology};
use crate::puzzles::{Rng, Solutions, Vectors};

fn blank(topology: Topology) -> Model {
    Model::blank("test", topology.into())
}

fn puzzle(topology: Topology, cages: Vec<Cage>) -> DigitPuzzle {
    DigitPuzzle { cages, ..DigitPuzzle::blank("test", topology.into()) }
}

/// For each cell, its digits in the choices that `holds` accepts.
fn supported(cells: &[Digits], holds: &dyn Fn(&[u8]) -> bool) -> Vec<Digits> {
    let mut choices = vec![Vec::new()];
    for &cell in cells {
        choices = choices.iter().flat_map(|so_far| values(cell).map(|next| [&so_far[..], &[next]].concat())).collect();
    }
    choices.retain(|choice| holds(choice));
    (0..cells.len()).map(|at| choices.iter().fold(0, |all, choice| all | digit(choice[at]))).collect()
}

/// Each digit with up to three others.
fn around(digits: &[u8], rng: &mut Rng) -> Vec<Digits> {
    digits.iter().map(|&own| (0..rng.below(4)).fold(digit(own), |all, _| all | 1 << rng.below(9))).collect()
}

fn narrowed(cage: &Constraint, cells: &[Digits], strength: Strength) -> Vec<Digits> {
    let mut kept = cells.to_vec();
    cage.narrow(&mut kept, strength);
    kept.iter().zip(cells).map(|(kept, cell)| kept & cell).collect()
}

fn assert_rules_agree(cage: &Constraint, cells: &[Digits], expected: &[Digits]) {
    let exact = narrowed(cage, cells, Strength::Exact);
    if expected.contains(&0) {
        assert!(exact.contains(&0), "{cage:?} accepts {cells:?}");
        return;
    }
    assert_eq!(exact, expected, "{cage:?} on {cells:?}");
    for strength in [Strength::Simple, Strength::Sifting] {
        let kept = narrowed(cage, cells, strength);
        assert!(kept.iter().zip(expected).all(|(kept, needed)| needed & !kept == 0), "{strength:?} on {cells:?}");
    }
}

#[test]
fn distinct_sums_keep_exactly_the_digits_of_some_filling() {
    let (houses, mut rng) = (blank(Topology::open(1, 9, 9)).houses, Rng::derive(&["sum runs"]));
    for _ in 0..3000 {
        let mut digits: Vec<u8> = (1..=9).collect();
        rng.shuffle(&mut digits);
        digits.truncate(1 + rng.below(8));
        let sum = digits.iter().map(|&value| u64::from(value)).sum::<u64>() + rng.pick(&[0, 0, 0, 1, 3]);
        let holds = |choice: &[u8]| {
            Op::Add.reaches(sum, choice) && (0..choice.len()).all(|at| !choice[..at].contains(&choice[at]))
        };
        let run = Constraint::new(CageType::Run, 0..digits.len(), Op::Add, sum, &houses);
        let cells = around(&digits, &mut rng);
        assert_rules_agree(&run, &cells, &supported(&cells, &holds));
    }
}

#[test]
fn a_run_with_one_digit_in_every_cell_is_a_contradiction() {
    let mut cells = [digit(1); 4];
    DistinctSum::of(4, 10, 9).narrow_by_matching(&mut cells);
    assert!(cells.contains(&0));
}

#[test]
fn combinations_stop_at_the_top_digit() {
    assert_eq!([4, 6, 9].map(|top| DistinctSum::of(2, 7, top).combinations()), [1, 3, 3]);
    assert_eq!(DistinctSum::of(4, 20, 9).combinations(), 12);
    assert_eq!([2, 18, u64::MAX].map(|sum| DistinctSum::of(2, sum, 9).combinations()), [0; 3]);
}

#[test]
fn arithmetic_cages_keep_exactly_the_digits_of_some_filling() {
    let (houses, mut rng) = (&blank(Topology::latin(9)).houses, Rng::derive(&["cages"]));
    for _ in 0..600 {
        let square = random_square(houses, &mut rng);
        let mut indexes = vec![0, 1, 2, 9, 10, 11, 18, 19];
        rng.shuffle(&mut indexes);
        indexes.truncate(rng.pick(&[2, 2, 3, 4, 5, 7]));
        indexes.sort_unstable();
        let digits: Vec<u8> = indexes.iter().map(|&cell| square[cell]).collect();
        let op = rng.pick(&Op::ARITHMETIC);
        let Some(target) = op.apply(&digits) else { continue };
        let op = if rng.percent(25) { Op::Hidden } else { op };
        let holds = |choice: &[u8]| {
            let in_line = |a: usize, b: usize| indexes[a] / 9 == indexes[b] / 9 || indexes[a] % 9 == indexes[b] % 9;
            let clash = |a: usize| (0..a).any(|b| in_line(a, b) && choice[a] == choice[b]);
            op.reaches(target, choice) && !(0..choice.len()).any(clash)
        };
        let cage = Constraint::new(CageType::Arithmetic, indexes.clone(), op, target, houses);
        let cells = around(&digits, &mut rng);
        assert_rules_agree(&cage, &cells, &supported(&cells, &holds));
    }
}

/// Blurs and sometimes spoils solved grids, and returns how settling them turned out.
fn compare_sweeps<W: Width>(topology: Topology, vectors: Option<Vectors>, rng: &mut Rng) -> BTreeSet<Option<bool>> {
    let houses = Houses::new(&topology, vectors).into();
    let (mut model, mut outcomes) = (Model::<W>::blank("test", topology.into()), BTreeSet::new());
    model.houses = houses;
    for round in 0..if W::IS_NARROW { 300 } else { 60 } {
        let mut square = Search::default().random_solution(&model, u64::MAX, rng).unwrap();
        let loose = 40 + rng.below(70);
        if rng.percent(30) {
            square[0] = square[rng.below(model.houses.size())];
        }
        let widen = |(&own, &start): (&u8, &Digits)| {
            let others = rng.below(1 << 16) as Digits | digit(own % model.top_digit + 1);
            start & (digit(own.max(1)) | if rng.percent(loose) { others } else { 0 })
        };
        let mut vector: Vec<Digits> = square.iter().zip(&model.start).map(widen).collect();
        if round % 20 == 0 {
            // Signs may empty a cell, and leave it to the sweep to notice.
            vector.clone_from(&model.start);
            vector[rng.below(model.houses.size())] = 0;
        }
        let mut general = vector.clone();
        let (before, is_tiled) = (vector.clone(), model.houses.squares.len() > 1);
        let (outcome, expected) = (settle(&model.houses, &mut vector), sweep_to_rest(&model.houses, &mut general));
        // A search goes by the house that is blamed. Only tiles may blame another, and stop at another point.
        assert!(
            is_tiled && outcome.is_err() && expected.is_err() || outcome.err() == expected.err() && vector == general
        );
        let changed = W::Cells::of((0..before.len()).filter(|&cell| before[cell] != vector[cell]));
        assert!(outcome.is_err() || outcome == Ok(changed));
        let holds_changed = |&house: &usize| !(model.houses.list[house].mask & changed).is_empty();
        assert!(model.houses.meeting(changed).members().eq((0..model.houses.list.len()).filter(holds_changed)));
        outcomes.insert(expected.ok());
        check_promising(&model, &before, rng);
    }
    outcomes
}

/// No house with a single may be passed over.
fn check_promising<W: Width>(model: &Model<W>, candidates: &[Digits], rng: &mut Rng) {
    let placed = Vec::from_iter(candidates.iter().map(|&cell| if rng.percent(90) { settled(cell) } else { 0 }));
    let [with_last_cell, with_lone_digit] = model.houses.promising(model.houses.all, candidates, &placed);
    for (number, house) in model.houses.list.iter().enumerate() {
        let empty = || house.cells.iter().map(|&cell| usize::from(cell)).filter(|&cell| placed[cell] == 0);
        let is_lone = |value| empty().filter(|&cell| candidates[cell] & digit(value) != 0).count() == 1;
        assert!(empty().count() != 1 || with_last_cell.has(number));
        assert!(!(1..=model.top_digit).any(is_lone) || with_lone_digit.has(number));
    }
}

#[test]
fn the_sweeps_agree_in_every_set_of_instructions() {
    let (mut rng, every_outcome) = (Rng::derive(&["sweeps"]), BTreeSet::from([None, Some(false), Some(true)]));
    let without_touching = |rows: usize, cols: usize, length: usize| {
        let strips = (0..rows * cols).step_by(length).map(|at| Cell::rectangle((at / cols, at % cols), (1, length)));
        Topology::open(rows, cols, length as u8).without_touching().with_houses(&HouseType::REGION, strips)
    };
    let squares = [0, 6, 12].map(|at| Square { corner: Cell::new(at, at), side: 9, name: "" });
    for (name, vectors) in Vectors::available() {
        let windows = [(1, 1), (5, 5)].map(|corner| Cell::rectangle(corner, (3, 3)));
        let others = [
            Topology::boxed(9).with_houses(&HouseType::REGION, windows),
            without_touching(5, 5, 5),
            without_touching(7, 9, 9),
        ];
        let narrow = (3..=9).map(Topology::latin).chain([4, 6, 8, 9].map(Topology::boxed)).chain(others);
        let outcomes = BTreeSet::from_iter(narrow.flat_map(|grid| compare_sweeps::<Narrow>(grid, vectors, &mut rng)));
        assert_eq!(outcomes, every_outcome, "{name}");
        let tiled = Topology::of_squares(21, &squares).with_boxes();
        let regions = [without_touching(10, 10, 5), without_touching(12, 12, 4), without_touching(11, 12, 6)];
        let wide = [Topology::boxed(12), Topology::boxed(16), tiled].into_iter().chain(regions);
        let outcomes = BTreeSet::from_iter(wide.flat_map(|grid| compare_sweeps::<Wide>(grid, vectors, &mut rng)));
        assert_eq!(outcomes, every_outcome, "{name}");
    }
}

#[test]
fn striking_changes_the_named_cells_and_reports_those_that_lost_a_digit() {
    let mut rng = Rng::derive(&["striking"]);
    for length in (1..=100).chain([144, 256, 441]) {
        let before = Vec::from_iter((0..length).map(|_| rng.below(1 << 16) as Digits));
        let mut some_cells = || <Wide as Width>::Cells::of((0..length).filter(|_| rng.percent(40)));
        let strikes = [digit(3), digit(16), digit(3) | digit(9)].map(|digits| (some_cells(), digits));
        let struck = |at| strikes.iter().filter(|(cells, _)| cells.has(at)).fold(0, |all, (_, digits)| all | digits);
        let expected = Vec::from_iter((0..length).map(|at| before[at] & !struck(at)));
        for (name, vectors) in Vectors::available() {
            let mut after = before.clone();
            let changed = strike(vectors, &mut after, strikes.iter().map(|(cells, digits)| (cells, *digits)));
            assert_eq!(after, expected, "{name}");
            assert!(changed.members().eq((0..length).filter(|&at| before[at] != after[at])), "{name}");
        }
    }
}

#[test]
fn wide_sets_act_as_sets_of_numbers() {
    let mut rng = Rng::derive(&["sets"]);
    for _ in 0..300 {
        let [a, b] = [(); 2].map(|()| BTreeSet::from_iter((0..rng.below(60)).map(|_| rng.below(Wide::MOST_CELLS))));
        let [left, right] = [&a, &b].map(|set| <Wide as Width>::Cells::of(set.iter().copied()));
        assert!((left | right).members().eq(a.union(&b).copied()));
        assert!((left & !right).members().eq(a.difference(&b).copied()));
        let (first, limit) = (rng.below(Wide::MOST_CELLS), rng.below(60));
        assert_eq!((left.size(), left.at_most(limit), left.is_empty()), (a.len(), a.len() <= limit, a.is_empty()));
        assert_eq!(left.sixteen_from(first), a.range(first..first + 16).fold(0, |bits, at| bits | 1 << (at - first)));
    }
}

fn count(model: &Model, budget: u64) -> Option<usize> {
    Search::default().count_solutions(model, &model.start, usize::MAX, budget, |_| ())
}

#[test]
fn search_counts_latin_squares_and_sudoku_grids() {
    for (size, squares) in [(3, 12), (4, 576), (5, 161_280)] {
        assert_eq!(count(&blank(Topology::latin(size)), u64::MAX), Some(squares));
    }
    assert_eq!(count(&blank(Topology::boxed(4)), u64::MAX), Some(288));
}

#[test]
fn search_says_when_its_budget_runs_out() {
    assert_eq!(count(&blank(Topology::boxed(9)), 10_000), None);
}

#[test]
fn the_sat_solver_says_when_its_budget_runs_out() {
    let count =
        |budget| super::sat::solutions(&puzzle(Topology::boxed(9), Vec::new()), budget).map(|found| found.len());
    assert_eq!([count(10), count(1_000_000)], [None, Some(2)]);
}

#[test]
fn one_cage_over_the_whole_grid_is_solved_without_listing_it() {
    let whole = |target| {
        let cage = Cage {
            cage_type: CageType::Arithmetic,
            op: Op::Add,
            target,
            cells: (0..81).map(|index| Cell::at(index, 9)).collect(),
        };
        solve(&puzzle(Topology::latin(9), vec![cage]))
    };
    assert!(matches!(whole(405), Solutions::Several(..)));
    assert_eq!(whole(80), Solutions::None);
}

#[test]
fn random_fill_reaches_every_latin_square() {
    let (houses, mut rng) = (blank(Topology::latin(4)).houses, Rng::derive(&["squares"]));
    let squares = (0..20_000).map(|_| random_square(&houses, &mut rng));
    assert_eq!(squares.collect::<BTreeSet<_>>().len(), 576);
}

#[test]
fn a_large_kakuro_with_careless_digits_is_found_to_have_several_solutions() {
    // Blocks on every fifth diagonal leave runs of four, in which these digits cannot repeat.
    let (size, mut rng) = (40, Rng::derive(&["careless"]));
    let is_white = |cell: &Cell| cell.row > 0 && cell.col > 0 && !(cell.row + 2 * cell.col).is_multiple_of(5);
    let mut digits = Grid::blank(size, size);
    for cell in digits.cells().filter(is_white) {
        let (row, col) = (usize::from(cell.row), usize::from(cell.col));
        let earlier = (1..4)
            .flat_map(|back| [Cell::new(row.saturating_sub(back), col), Cell::new(row, col.saturating_sub(back))]);
        let taken: Vec<u8> = earlier.map(|other| digits[other]).collect();
        digits[cell] = rng.pick(&(1..=9).filter(|value| !taken.contains(value)).collect::<Vec<u8>>());
    }
    let across: Vec<Cell> = digits.cells().collect();
    let down: Vec<Cell> = across.iter().map(|cell| Cell { row: cell.col, col: cell.row }).collect();
    let runs =
        across.split(|cell| !is_white(cell)).chain(down.split(|cell| !is_white(cell))).filter(|run| !run.is_empty());
    let cage = |run: &[Cell]| Cage {
        cage_type: CageType::Run,
        op: Op::Add,
        target: run.iter().map(|&cell| u64::from(digits[cell])).sum(),
        cells: run.to_vec(),
    };
    let topology = Topology::open(size, size, 9).with_blocks_around(digits.cells().filter(is_white));
    let puzzle = puzzle(topology, runs.map(cage).collect());
    let Solutions::Several(first, second) = solve(&puzzle) else { panic!("not decided") };
    assert!(first != second && puzzle.fault(&first).is_none() && puzzle.fault(&second).is_none());
}
