use std::collections::BTreeSet;

use super::StarBattle;
use super::blocks::Shapes;
use super::draft::Borders;
use super::logic::{LADDER, Sky};
use super::telling::Teller;
use crate::puzzles::marks::{Draft, Logic, Marks, laws, random_solution};
use crate::puzzles::{Band, Rng};

#[test]
fn every_technique_keeps_to_the_solution_and_the_solvers_agree() {
    let (mut rng, mut needed, mut counts) = (Rng::derive(&["stars"]), BTreeSet::new(), BTreeSet::new());
    for (size, stars) in [(5, 1), (6, 1), (8, 1), (9, 2), (10, 2)].repeat(30) {
        let bare = Sky::<2>::new(size, stars);
        let draft = std::iter::repeat_with(|| Borders::new(&bare, Band::Easy, &mut rng)).flatten().next().unwrap();
        let puzzle = draft.puzzle();
        let puzzle: &StarBattle = puzzle.clues_as().unwrap();
        let Some(solution) = random_solution(draft.logic().model(), &mut rng) else { continue };
        needed.extend(laws::check_rungs(draft.logic(), solution, &mut rng));
        counts.insert(laws::check_solvers(Teller { puzzle, sky: puzzle.logic::<2>() }));
        // The widest sets hold the same marks in other words.
        counts.insert(laws::check_solvers(Teller { puzzle, sky: puzzle.logic::<16>() }));
    }
    assert_eq!(needed, LADDER.rungs.iter().map(|rung| rung.name).collect());
    assert_eq!(counts, [1, 2].into());
}

#[test]
fn the_room_of_some_cells_is_never_less_than_the_stars_that_they_can_hold() {
    let (shapes, mut rng) = (Shapes::<2>::new(4), Rng::derive(&["room"]));
    let most = |cells: Marks<2>| {
        let cells = Vec::from_iter(cells.iter());
        let chosen = |bits: u32| cells.iter().enumerate().filter(move |(at, _)| bits >> at & 1 != 0).map(|it| *it.1);
        let are_apart = |a: usize, b: usize| a == b || (a / 4).abs_diff(b / 4) > 1 || (a % 4).abs_diff(b % 4) > 1;
        let is_sound = |&bits: &u32| chosen(bits).all(|a| chosen(bits).all(|b| are_apart(a, b)));
        (0..1 << cells.len()).filter(is_sound).map(u32::count_ones).max().unwrap() as usize
    };
    let sets = Vec::from_iter((0..300).map(|_| Marks::from_iter((0..16).filter(|_| rng.percent(40)))));
    assert!(sets.iter().all(|&cells| shapes.room(cells, 9) >= most(cells)));
    assert!(sets.iter().filter(|&&cells| shapes.room(cells, 9) == most(cells)).count() > 280);
}
