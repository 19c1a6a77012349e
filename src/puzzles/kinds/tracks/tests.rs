use std::collections::BTreeSet;

use super::Tracks;
use super::draft::Laid;
use super::logic::{LADDER, Yard};
use super::telling::Teller;
use crate::puzzles::marks::lines::Lattice;
use crate::puzzles::marks::{Draft, Marks, laws};
use crate::puzzles::{Band, Rng};

#[test]
fn every_technique_keeps_to_the_solution_and_the_solvers_agree() {
    let (mut rng, mut needed, mut counts) = (Rng::derive(&["tracks"]), BTreeSet::new(), BTreeSet::new());
    for (rows, cols) in [(6, 6), (6, 9), (8, 7), (8, 8)].repeat(15) {
        let (lattice, rungs) = (Lattice::<4>::new(rows, cols, true), LADDER.direct());
        let mut draft =
            std::iter::repeat_with(|| Laid::new(&lattice, Band::Hard, rungs, &mut rng)).flatten().next().unwrap();
        (0..6).for_each(|_| _ = draft.vary(Marks::NONE, &mut rng));
        needed.extend(laws::check_rungs(draft.logic(), laws::a_solution(&draft.logic().model), &mut rng));
        let mut puzzle = draft.puzzle().clues_as::<Tracks>().unwrap().clone();
        for _ in 0..2 {
            counts.insert(laws::check_solvers(Teller { puzzle: &puzzle, yard: Yard::<4>::of(&puzzle) }));
            puzzle.counts[0].swap(1, 2);
        }
    }
    assert_eq!(needed, LADDER.rungs.iter().map(|rung| rung.name).collect());
    assert_eq!(counts, [0, 1, 2].into());
}
