use std::collections::BTreeSet;

use super::Slitherlink;
use super::draft::Numbered;
use super::logic::{Dots, LADDER};
use super::puzzle::BLANK;
use super::telling::Teller;
use crate::puzzles::grid::Cell;
use crate::puzzles::marks::{Draft, laws};
use crate::puzzles::{Band, Rng};

#[test]
fn every_technique_keeps_to_the_solution_and_the_solvers_agree() {
    let (mut rng, mut needed, mut counts) = (Rng::derive(&["slitherlink"]), BTreeSet::new(), BTreeSet::new());
    for (rows, cols) in [(5, 5), (5, 8), (7, 6), (8, 8)].repeat(12) {
        let (bare, rungs) = (Dots::<4>::new(rows, cols), LADDER.direct());
        let mut drafts = std::iter::repeat_with(|| Numbered::new(&bare, Band::Hard, false, rungs, &mut rng)).flatten();
        let mut puzzle = drafts.next().unwrap().puzzle().clues_as::<Slitherlink>().unwrap().clone();
        let solution = laws::a_solution(&Dots::<4>::of(&puzzle).model);
        for number in [BLANK, BLANK, BLANK, rng.below(4) as u8] {
            if number != BLANK {
                needed.extend(laws::check_rungs(&Dots::<4>::of(&puzzle), solution, &mut rng));
            }
            puzzle.numbers[Cell::new(rng.below(rows), rng.below(cols))] = number;
            counts.insert(laws::check_solvers(Teller { puzzle: &puzzle, dots: Dots::<4>::of(&puzzle) }));
        }
    }
    assert_eq!(needed, LADDER.rungs.iter().map(|rung| rung.name).collect());
    assert_eq!(counts, [0, 1, 2].into());
}
