//! Properties of the ladder that need real puzzles.

use super::{Kind, Spec};
use crate::engine::Model;
use crate::generator::{Options, Proved};
use crate::grade::{Ladder, Technique};
use crate::rng::Rng;

fn puzzles() -> impl Iterator<Item = Proved> {
    let grids = [(Kind::Calcudoku, 5), (Kind::Calcudoku, 7), (Kind::Kakuro, 9), (Kind::Killer, 6), (Kind::Killer, 9)];
    grids.into_iter().chain([(Kind::Sudoku, 9)]).flat_map(|(kind, size)| {
        let spec = Spec::new(kind, size, size, Options::default()).unwrap();
        spec.bands().into_iter().flat_map(move |band| {
            let order = spec.order(band);
            let mut rng = Rng::derive(&[&order.key()]);
            (0..6).map(move |_| order.generate(&mut rng).unwrap())
        })
    })
}

fn in_rounds(model: &Model, top: Technique) -> Ladder {
    let mut ladder = Ladder::default();
    ladder.start(model, &model.start);
    while ladder.next_round(model, top) {
        ladder.apply(model);
    }
    ladder
}

#[test]
fn the_hardest_rung_is_needed_and_enough() {
    for Proved { puzzle, solution, rating, .. } in puzzles() {
        let model = Model::new(&puzzle);
        assert_eq!(model.grid(in_rounds(&model, rating.hardest).candidates()), solution);
        if let Some(&below) = Technique::ALL[..rating.hardest as usize].last() {
            assert!(in_rounds(&model, below).open_cells() > 0, "{puzzle:?} does not need {}", rating.hardest);
        }
    }
}

/// The repair loop relies on this, and it holds only if every rung is monotone.
#[test]
fn the_fast_solve_stalls_exactly_where_the_rounds_do() {
    let mut fast = Ladder::default();
    for Proved { puzzle, .. } in puzzles() {
        let model = Model::new(&puzzle);
        for top in puzzle.kind().techniques() {
            fast.start(&model, &model.start);
            fast.exhaust(&model, top);
            assert_eq!(fast.candidates(), in_rounds(&model, top).candidates(), "up to {top} in {puzzle:?}");
        }
    }
}
