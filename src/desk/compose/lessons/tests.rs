use rayon::prelude::*;

use super::*;
use crate::puzzles::digits::grade::{Technique, audit};
use crate::puzzles::digits::puzzle::Grid;
use crate::puzzles::kinds::Kind;

/// The solution of just the cells that the diagram shows.
fn shown_solution(worked: &Worked, solution: &Grid) -> Grid {
    match worked.square {
        Some(square) => Grid::from_digits(square.side, square.cells().map(|cell| solution[cell]).collect()),
        None => solution.clone(),
    }
}

#[test]
fn every_lesson_shows_its_technique_firing_and_strikes_no_digit_of_the_solution() {
    let words = Words::of_every_language();
    let pairs =
        Vec::from_iter(Kind::ALL.into_iter().flat_map(|kind| kind.techniques().into_iter().map(move |it| (kind, it))));
    assert!(Technique::ALL.iter().all(|technique| pairs.iter().any(|pair| pair.1 == *technique)));
    pairs.into_par_iter().for_each(|(kind, technique)| {
        let subject = Subject { technique, kind, side: kind.definition().sizes.usual, operations: None };
        let (worked, proved) = example(&Book::default(), &subject, &|_| true).unwrap();
        let (diagram, solution) = (&worked.diagram, shown_solution(&worked, &proved.solution));
        assert!(proved.puzzle.kind() == kind && proved.puzzle.is_solved_by(&proved.solution));
        assert!(audit::fires(diagram, technique), "{kind} {technique}");
        for cell in solution.cells().filter(|&cell| solution[cell] != 0) {
            let right = diagram.marks.iter().find(|mark| (mark.cell, mark.digit) == (cell, solution[cell]));
            let is_kept = right.map_or(diagram.written[cell] == solution[cell], |mark| mark.fate != Fate::Struck);
            assert!(is_kept, "{kind} {technique} at {cell}");
        }
        assert!(diagram.marks.iter().all(|mark| mark.fate != Fate::Chosen || mark.digit == solution[mark.cell]));
        for words in &words {
            let text = reasoning(words, &worked) + &outcome(words, diagram);
            assert!(!text.contains(['{', '}']) && !text.contains("why-"), "{kind} {technique}: {text}");
        }
    });
}
