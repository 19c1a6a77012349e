use std::collections::BTreeSet;

use super::Binary;
use super::logic::{LADDER, Lines};
use super::telling::Teller;
use crate::common::message::Value;
use crate::common::sketch::{Cell, Layer, Mark, Shade};
use crate::puzzles::marks::{laws, random_solution};
use crate::puzzles::{Band, Kind, Options, Rng, Spec, Worked};

#[test]
fn every_technique_keeps_to_the_solution_and_the_solvers_agree() {
    let (mut rng, mut needed, mut counts) = (Rng::derive(&["binary"]), BTreeSet::new(), BTreeSet::new());
    for (size, has_distinct_lines) in [(6, true), (6, false), (8, true), (10, true), (10, false), (14, true)].repeat(15)
    {
        let Some(ones) = random_solution(&Lines::<4>::new(size, has_distinct_lines).model, &mut rng) else { continue };
        let percent = 15 + rng.below(30);
        let givens = (0..size * size).map(|cell| rng.percent(percent).then(|| ones.has(cell))).collect();
        let mut puzzle = Binary { size, has_distinct_lines, givens };
        needed.extend(laws::check_rungs(&puzzle.logic::<4>(), ones, &mut rng));
        for is_misprinted in [false, true] {
            puzzle.givens[0] = Some(ones.has(0) != is_misprinted);
            counts.insert(laws::check_solvers(Teller { puzzle: &puzzle, symbols: None, lines: puzzle.logic::<4>() }));
        }
    }
    assert_eq!(needed, LADDER.rungs.iter().map(|rung| rung.name).collect());
    assert_eq!(counts, [0, 1, 2].into());
}

#[test]
fn a_lessons_picture_shades_just_the_cells_that_its_words_rest_on() {
    let mut rng = Rng::derive(&["pairs"]);
    let order = Spec::new(Kind::Binary, 8, 8, Options::default()).unwrap().order(Band::Kids).unwrap();
    for proved in (0..40).map(|_| order.generate(&mut rng).unwrap()) {
        let Worked { picture, caption, .. } = proved.puzzle.teacher().unwrap().worked(&LADDER.rungs[0]).unwrap();
        let mut named = Vec::new();
        caption.sentences[0].walk(&mut |_, value| {
            if let &Value::Cell(row, col) = value {
                named.push(Cell { row: row.into(), col: col.into() });
            }
        });
        assert!(picture.marks.contains(&(Layer::Highlight, Mark::Fill(Shade::Step(1), named[..2].to_vec()))));
    }
}
