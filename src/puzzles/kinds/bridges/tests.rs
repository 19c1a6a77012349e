use std::collections::BTreeSet;

use super::Bridges;
use super::draft::Built;
use super::logic::{LADDER, Sea};
use super::telling::Teller;
use crate::puzzles::Rng;
use crate::puzzles::marks::{Draft, laws};

#[test]
fn every_technique_keeps_to_the_solution_and_the_solvers_agree() {
    let (mut rng, mut needed, mut counts) = (Rng::derive(&["bridges"]), BTreeSet::new(), BTreeSet::new());
    for (rows, cols, rungs) in [(7, 7, 0), (7, 11, LADDER.direct()), (9, 9, 0), (10, 10, LADDER.direct())].repeat(20) {
        let draft = std::iter::repeat_with(|| Built::<4>::new(rows, cols, rungs, &mut rng)).flatten().next().unwrap();
        needed.extend(laws::check_rungs(draft.logic(), laws::a_solution(&draft.logic().model), &mut rng));
        let mut puzzle = draft.puzzle().clues_as::<Bridges>().unwrap().clone();
        for _ in 0..2 {
            counts.insert(laws::check_solvers(Teller { puzzle: &puzzle, sea: Sea::<4>::of(&puzzle) }));
            let [a, b] = [0; 2].map(|_| rng.pick(&draft.logic().islands));
            (puzzle.islands[a], puzzle.islands[b]) = (puzzle.islands[b], puzzle.islands[a]);
        }
    }
    assert_eq!(needed, LADDER.rungs.iter().map(|rung| rung.name).collect());
    assert_eq!(counts, [0, 1, 2].into());
}
