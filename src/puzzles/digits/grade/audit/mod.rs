//! Checks of what the ladder finds and tells. The tests of `kinds` run them, since only there are real puzzles.

mod claims;
mod marks;

use std::rc::Rc;

use super::step::{Deduction, Moves, Reason};
use super::teaching::Reader;
use super::techniques::{self, Scratch};
use super::view::View;
use super::{Diagram, Fate, Technique, teacher};
use crate::common::message::{Message, Value};
use crate::puzzles::digits::engine::bits::{Digits, digit, is_settled, lowest};
use crate::puzzles::digits::engine::{ConstraintSet, Model, Narrow, Width, at_width};
use crate::puzzles::digits::puzzle::{Cell, DigitPuzzle, Grid};
use crate::puzzles::ladder::climb::climb;
use crate::puzzles::ladder::{Story, worked};
use crate::puzzles::{Band, Effect, Position, candidates_at};
use claims::{Claims, blank, digits};
use marks::Marks;

/// Every step that one rung has in a position, whatever the lower rungs have.
fn look<W: Width>(model: &Model<W>, rung: Technique, candidates: &[Digits], placed: &[Digits]) -> Vec<Deduction> {
    let (mut changed, mut scratch, mut moves) = (ConstraintSet::default(), Scratch::default(), Moves::overlapping());
    changed.set_all(model);
    scratch.invalidate(!0);
    scratch.every_chain = true;
    moves.begin(rung, candidates.len());
    techniques::find(&View { model, candidates, placed, changed: &changed }, &mut scratch, &mut moves);
    moves.deductions().collect()
}

fn claims<'a>(marks: &'a Marks, solution: &'a Grid, is_exact: bool) -> Claims<'a> {
    Claims { marks, solution, is_exact, corner: Cell::new(0, 0), given: None }
}

fn assert_true(claims: Claims, message: &Message) {
    assert_eq!(claims.fault(message), None, "in {message:?} of {:?}", claims.marks.puzzle);
}

/// Tries every rung wherever a solve has no single left, which makes the rare ones fire often. No step may remove a
/// digit of the solution, and what the first few of each rung state must be true. Returns the rung of each step.
pub fn tried_steps(puzzle: &DigitPuzzle, solution: &Grid) -> Vec<Technique> {
    let (mut marks, mut found) = (Marks::new(puzzle), Vec::new());
    let wrong = Grid::from_digits(puzzle.cols(), solution.digits().iter().map(|&value| value % 9 + 1).collect());
    at_width!(&puzzle.topology, W => {
        let mut reader = Reader::new(puzzle, Rc::new(Model::<W>::new(puzzle)));
        while let round @ [next, ..] = &reader.next_round()[..] {
            let is_stuck = next.technique() > Technique::NakedSingle;
            for &rung in reader.finder.techniques.iter().filter(|&&rung| is_stuck || rung == next.technique()) {
                for (at, step) in look(&reader.model, rung, &marks.candidates, &marks.placed).iter().enumerate() {
                    let is_right = |it: &Effect| it.candidates & digit(solution.digits()[usize::from(it.at)]) != 0;
                    assert!(step.effects.iter().all(|it| is_right(it) == step.writes), "{step:?} in {puzzle:?}");
                    if at < 2 {
                        assert_true(claims(&marks, solution, true), &reader.tell(step));
                    }
                    found.push(rung);
                }
            }
            // The check itself must be able to fail.
            assert!(claims(&marks, &wrong, true).fault(&reader.tell(next)).is_some() || !next.writes);
            round.iter().for_each(|step| reader.take(step));
            round.iter().for_each(|step| marks.take(step));
        }
    });
    found
}

/// Follows the story with pencil marks that hold only what it has told, and returns the grid that it leaves. Each
/// deduction must follow from those marks, and what it states must be true of them.
pub fn replay(puzzle: &DigitPuzzle, solution: &Grid) -> Grid {
    let mut marks = Marks::new(puzzle);
    at_width!(&puzzle.topology, W => {
        let model = Rc::new(Model::<W>::new(puzzle));
        let mut story = Story::new(|| Reader::new(puzzle, model.clone()));
        for sentence in std::iter::from_fn(|| story.go_on()).flatten() {
            let last_deduction = sentence.told.iter().rposition(|step| !step.writes).unwrap_or(0);
            for (at, step) in sentence.told.iter().enumerate() {
                assert!(follows(&model, &marks, step), "{:?}\n{step:?} in {puzzle:?}", sentence.message);
                if at == last_deduction {
                    assert_true(claims(&marks, solution, false), &sentence.message);
                }
                marks.take(step);
            }
        }
    });
    Grid::from_digits(puzzle.cols(), marks.placed.iter().map(|&it| if it == 0 { 0 } else { lowest(it) }).collect())
}

/// Singles and cages are checked by brute force, and a pattern by looking for it afresh.
fn follows<W: Width>(model: &Model<W>, marks: &Marks, step: &Deduction) -> bool {
    let (cell, digits) = (step.cell(), step.digits());
    match (&step.reason, step.reason.cage()) {
        (Reason::Cell, _) => marks.candidates[cell] == digits,
        (&Reason::House(house), _) => marks.places(house, digits) == [cell],
        (&Reason::Cage(cage), _) => marks.suiting(cage, cell) == digits,
        (_, Some(cage)) => step.effects.iter().all(|it| marks.suiting(cage, it.at.into()) & it.candidates == 0),
        _ => look(model, step.technique(), &marks.candidates, &marks.placed).iter().any(|it| it.covers(&step.effects)),
    }
}

/// Asserts that the hint for the way in gives a digit, and that the hint for the crux is about the story's crux.
/// Returns whether the way in is a meeting of several clues.
pub fn check_hints(puzzle: &DigitPuzzle, solution: &Grid) -> bool {
    let (hints, story, mut marks) = (teacher(puzzle, None).hints(), teacher(puzzle, None).story(), Marks::new(puzzle));
    let rating =
        at_width!(&puzzle.topology, W => climb(&mut Reader::new(puzzle, Rc::new(Model::<W>::new(puzzle)))).rating);
    hints
        .iter()
        .flat_map(|hint| [&hint.text, &hint.note])
        .for_each(|it| assert_true(claims(&marks, solution, true), it));
    let cruxes = Vec::from_iter(story.iter().flatten().filter(|sentence| sentence.key == "story-crux"));
    assert_eq!(cruxes.len(), usize::from(rating.band >= Band::Medium), "{puzzle:?}");
    let last = &hints[hints.len() - 1].text;
    assert_eq!(last.key.ends_with("-hardest"), !cruxes.is_empty(), "{puzzle:?}");
    for crux in cruxes {
        let (mut said, title) = (Vec::new(), Value::from(rating.hardest.unwrap().title()));
        crux.walk(&mut |_, value| said.push(value));
        // A step in one cage may speak for all the cage's cells without naming them.
        let in_cage =
            |&value: &&Value| matches!(value, Value::Message(name) if name.blanks.iter().any(|it| it.0 == "clue"));
        let cells = said
            .iter()
            .copied()
            .filter(in_cage)
            .flat_map(|name| &puzzle.cages[claims(&marks, solution, true).cage(name)].cells);
        let cells = Vec::from_iter(cells.map(|cell| Value::Cell(cell.row, cell.col)));
        said.extend(&cells);
        let mut is_said = [crux, last].iter().all(|message| *blank(message, "technique") == title);
        last.walk(&mut |_, value| is_said &= matches!(value, Value::Message(_)) || said.contains(&value));
        assert!(is_said, "{last:?} for {crux:?}");
    }
    let cages = puzzle.cages.iter().map(|cage| (&cage.cells[..], cage.target as u8));
    let houses = puzzle.topology.houses().iter().map(|house| (&house.cells[..], 1));
    for (cells, value) in cages.chain(houses).filter(|(cells, _)| cells.len() == 1) {
        let cell = marks.indexes(cells)[0];
        if marks.placed[cell] == 0 {
            marks.write(cell, digit(value));
        }
    }
    let (first, mut clues) = (&hints[0].text, Vec::new());
    first.walk(&mut |_, value| {
        if matches!(value, Value::Message(name) if name.blanks.first().is_some_and(|it| it.0 == "clue")) {
            clues.push(claims(&marks, solution, true).cage(value));
        } else if *value == Message::new("hint-its-cages").into() {
            clues.extend(0..puzzle.cages.len());
        }
    });
    // The cages that are named, and no others, may narrow the marks.
    let mut before = Vec::new();
    while before != marks.candidates {
        before.clone_from(&marks.candidates);
        for (&cage, cell) in clues.iter().flat_map(|cage| (0..before.len()).map(move |cell| (cage, cell))) {
            marks.candidates[cell] = marks.suiting(cage, cell);
        }
    }
    let is_plain = first.key == "hint-start";
    assert!(
        !is_plain || gives_a_digit(claims(&marks, solution, true), blank(first, "place")),
        "{first:?} of {puzzle:?}"
    );
    is_plain && clues.len() > 1
}

/// Whether the cell that a hint names has one candidate, or its digit has one place.
fn gives_a_digit(claims: Claims, target: &Value) -> bool {
    let marks = claims.marks;
    let is_empty = |&cell: &usize| marks.placed[cell] == 0;
    match target {
        Value::Message(hint) if hint.key == "hint-digits" => {
            let mut places = claims.cells(blank(hint, "place"));
            places.retain(|&cell| marks.candidates[cell] & digits(blank(hint, "digits")) != 0);
            places.len() == 1 && is_empty(&places[0])
        }
        Value::Message(hint) => gives_a_digit(claims.within(hint), &hint.blanks[0].1),
        cell => claims.cells(cell).iter().all(|cell| is_empty(cell) && is_settled(marks.candidates[*cell])),
    }
}

/// Asserts that a lesson's diagram agrees with the solution, and that a step of its technique does just what it shows.
pub fn check_diagram(whole: &DigitPuzzle, solution: &Grid, technique: Technique) {
    let (Diagram { puzzle, written, marks, .. }, square) = at_width!(&whole.topology, W => {
        let model = Rc::new(Model::<W>::new(whole));
        let draw = |reader: &Reader<W>, step: &Deduction| (reader.diagram(step), reader.square_of(step));
        worked(|| Reader::new(whole, model.clone()), technique as usize, draw).unwrap().picture
    });
    let shown = square.map_or_else(|| Vec::from_iter(solution.cells()), |square| square.cells().collect());
    let (model, solved) = (&Model::<Narrow>::new(&puzzle), Vec::from_iter(shown.iter().map(|&cell| solution[cell])));
    let placed = Vec::from_iter(written.digits().iter().map(|&value| if value == 0 { 0 } else { digit(value) }));
    let (mut candidates, mut kept, mut affected) = (placed.clone(), placed.clone(), vec![0; placed.len()]);
    for mark in marks {
        let (cell, own) = (written.index(mark.cell), digit(mark.digit));
        candidates[cell] |= own;
        kept[cell] |= if mark.fate == Fate::Struck { 0 } else { own };
        affected[cell] |=
            if mark.fate == if technique.places_digits() { Fate::Chosen } else { Fate::Struck } { own } else { 0 };
        assert!(mark.fate != Fate::Chosen || mark.digit == solved[cell], "{technique}");
    }
    assert!(solved.iter().zip(kept).all(|(&value, kept)| value == 0 || kept & digit(value) != 0), "{technique}");
    let is_shown =
        |step: &Deduction| affected.iter().zip(0..).all(|(&own, at)| candidates_at(&step.effects, at) == own);
    assert!(look(model, technique, &candidates, &placed).iter().any(is_shown), "{technique} in {puzzle:?}");
}
