//! Checks of what the ladder finds and tells. The tests of `kinds` run them, since only there are real puzzles.

mod marks;

use super::step::{Deduction, Effect, Moves, Reason, removed_from};
use super::story::sentences;
use super::techniques::{self, Features, Scratch};
use super::view::View;
use super::{Diagram, Fate, Hint, Ladder, Meeting, Rating, Spot, Technique, hints};
use crate::puzzles::digits::engine::bits::{Digits, digit, is_settled, lowest};
use crate::puzzles::digits::engine::{Board, Model, Narrow, Width, at_width};
use crate::puzzles::digits::puzzle::{Grid, Puzzle};
use crate::puzzles::ladder::Band;
use marks::Marks;

/// Every step that one rung has in a position, whatever the lower rungs have.
fn look<W: Width>(model: &Model<W>, rung: Technique, candidates: &[Digits], placed: &[Digits]) -> Vec<Deduction> {
    let (mut board, mut scratch, mut moves) = (Board::default(), Scratch::default(), Moves::overlapping());
    board.reset(model, &model.start);
    scratch.invalidate(!0);
    scratch.every_chain = true;
    moves.begin(rung, candidates.len());
    let changed = &Vec::from_iter(board.take_changes());
    techniques::find(&View { model, candidates, placed, changed }, &mut scratch, &mut moves);
    moves.deductions().collect()
}

/// Tries every expert rung wherever a solve has no single left, which makes the rare ones fire often. No step may remove
/// a digit of the solution. Returns the rung of each.
pub fn expert_steps(puzzle: &Puzzle, solution: &Grid) -> Vec<Technique> {
    let rungs = Features::new(&puzzle.topology, &Vec::from_iter(puzzle.cages.iter().map(|cage| cage.cage_type)));
    let (mut ladder, mut found) = (Ladder::default(), Vec::new());
    at_width!(&puzzle.topology, W => {
        let model = &Model::<W>::new(puzzle);
        ladder.start(model, &model.start);
        while ladder.next_round(model, Technique::Chain) {
            let (view, has_no_single) = (ladder.view(model), ladder.moves().technique > Technique::NakedSingle);
            for rung in rungs.techniques().filter(|rung| has_no_single && rung.usual_band() == Band::Expert) {
                for step in look(model, rung, view.candidates, view.placed) {
                    let is_sound = |it: &Effect| it.digits & digit(solution.digits()[usize::from(it.cell)]) == 0;
                    assert!(step.effects.iter().all(is_sound), "{step:?} in {puzzle:?}");
                    found.push(rung);
                }
            }
            ladder.apply(model);
        }
    });
    found
}

/// Follows the explanation with pencil marks that hold only what it has told, and returns the grid that it leaves.
/// Each deduction must follow from those marks.
pub fn replay(puzzle: &Puzzle) -> Grid {
    let mut marks = Marks::new(puzzle);
    at_width!(&puzzle.topology, W => {
        let model = &Model::<W>::new(puzzle);
        for sentence in sentences(puzzle, model) {
            for step in &sentence.told {
                assert!(follows(model, &marks, step), "{}\n{step:?} in {puzzle:?}", sentence.text);
                for &Effect { cell, digits } in &step.effects {
                    match step.technique.places_digits() {
                        true => marks.write(cell.into(), digits),
                        false => marks.candidates[usize::from(cell)] &= !digits,
                    }
                }
            }
        }
    });
    Grid::from_digits(puzzle.cols(), marks.placed.iter().map(|&it| if it == 0 { 0 } else { lowest(it) }).collect())
}

/// Singles and cages are checked by brute force, and a pattern by looking for it afresh.
fn follows<W: Width>(model: &Model<W>, marks: &Marks, step: &Deduction) -> bool {
    let (cell, digits) = (usize::from(step.effects[0].cell), step.effects[0].digits);
    match step.reason {
        Reason::Cell => marks.candidates[cell] == digits,
        Reason::House(house) => marks.places(house, digits) == [cell],
        Reason::Cage(cage) => marks.suiting(cage, cell) == digits,
        Reason::Fillings { cage, .. } | Reason::CageLine { cage, .. } => {
            step.effects.iter().all(|effect| marks.suiting(cage, effect.cell.into()) & effect.digits == 0)
        }
        _ => look(model, step.technique, &marks.candidates, &marks.placed).iter().any(|found| {
            step.effects.iter().all(|effect| effect.digits & !removed_from(&found.effects, effect.cell) == 0)
        }),
    }
}

/// Asserts that each hint is true where a solver would read it. Returns whether the way in is a meeting of clues.
pub fn check_hints(puzzle: &Puzzle, rating: &Rating) -> bool {
    let (hints, mut marks) = (hints(puzzle).expect("the ladder solves it"), Marks::new(puzzle));
    let bare = marks.clone();
    let cages = puzzle.cages.iter().map(|cage| (&cage.cells[..], cage.target as u8));
    let houses = puzzle.topology.houses().iter().map(|house| (&house.cells[..], 1));
    for (cells, value) in cages.chain(houses).filter(|(cells, _)| cells.len() == 1) {
        let cell = marks.indexes(cells)[0];
        if marks.placed[cell] == 0 {
            marks.write(cell, digit(value));
        }
    }
    at_width!(&puzzle.topology, W => {
        let model = &Model::<W>::new(puzzle);
        let opens = |marks: &Marks| is_there(puzzle, model, hints.first, &marks.candidates, &marks.placed);
        assert!(opens(&marks) || opens(&bare), "{hints:?} of {puzzle:?}");
        assert_eq!(hints.crux.is_some(), rating.band >= Band::Medium && !opens_with(&hints, rating), "{puzzle:?}");
        if let Some(crux) = hints.crux {
            let mut ladder = Ladder::default();
            ladder.start(model, &model.start);
            while ladder.next_round(model, Technique::Chain) && ladder.moves().technique < rating.hardest {
                ladder.apply(model);
            }
            let View { candidates, placed, .. } = ladder.view(model);
            assert!(technique_of(crux) == rating.hardest && is_there(puzzle, model, crux, candidates, placed), "{crux:?} of {puzzle:?}");
        }
    });
    hints.meeting.inspect(|meeting| assert!(gives_a_digit(meeting, marks), "{meeting:?} of {puzzle:?}")).is_some()
}

/// Whether the way in is the crux itself, which is then said once.
fn opens_with(hints: &super::Hints, rating: &Rating) -> bool {
    hints.crux.is_none() && technique_of(hints.first) == rating.hardest
}

fn technique_of(hint: Hint) -> Technique {
    match hint.advice {
        "house-single" => Technique::BoxSingle,
        "overlap" => Technique::BoxLine,
        name => name.parse().unwrap(),
    }
}

fn is_there<W: Width>(puzzle: &Puzzle, model: &Model<W>, hint: Hint, candidates: &[Digits], placed: &[Digits]) -> bool {
    look(model, technique_of(hint), candidates, placed).iter().any(|step| Spot::of(puzzle, step) == hint.spot)
}

/// Whether the named clues, and no others, leave the cell one digit or the house one place for a digit.
fn gives_a_digit(Meeting { spot, clues }: &Meeting, mut marks: Marks) -> bool {
    let mut before = Vec::new();
    while before != marks.candidates {
        before.clone_from(&marks.candidates);
        for (&cage, cell) in clues.iter().flat_map(|cage| (0..before.len()).map(move |cell| (cage, cell))) {
            marks.candidates[cell] = marks.suiting(cage, cell);
        }
    }
    let is_empty = |cell: usize| marks.placed[cell] == 0;
    match *spot {
        Spot::Cell(cell) => marks.indexes(&[cell]).iter().all(|&cell| is_empty(cell) && is_settled(before[cell])),
        Spot::House(house) => {
            (1..=9).any(|value| matches!(marks.places(house, digit(value))[..], [at] if is_empty(at)))
        }
        Spot::Cage(_) => false,
    }
}

/// Whether a step of the technique does just what a diagram shows, judged from nothing but the diagram.
pub fn fires(Diagram { puzzle, written, marks, .. }: &Diagram, technique: Technique) -> bool {
    let model = &Model::<Narrow>::new(puzzle);
    let placed = Vec::from_iter(puzzle.givens.cells().map(|cell| match written[cell] {
        0 if puzzle.topology.is_white(cell) => 0,
        0 => model.start[puzzle.givens.index(cell)],
        value => digit(value),
    }));
    let shown = if technique.places_digits() { Fate::Chosen } else { Fate::Struck };
    let (mut candidates, mut affected) = (placed.clone(), vec![0; placed.len()]);
    for mark in marks {
        candidates[puzzle.givens.index(mark.cell)] |= digit(mark.digit);
        affected[puzzle.givens.index(mark.cell)] |= if mark.fate == shown { digit(mark.digit) } else { 0 };
    }
    let is_shown =
        |step: &Deduction| affected.iter().zip(0..).all(|(&digits, cell)| removed_from(&step.effects, cell) == digits);
    look(model, technique, &candidates, &placed).iter().any(is_shown)
}
