//! Works out a puzzle's hints in advance, so that a player needs no solver.
//!
//! A story keeps its removals, but a reader who asks for a hint may have kept none. So each lead is searched for from
//! the written answers alone, and has every deduction that it rests on.

use super::climb::climb;
use super::lead::{Guide, Lead, Move, Removal};
use super::position::Position;
use super::step::{Candidates, Effect, Effects, Hint, Passage, Step};
use super::trail::Trail;
use crate::puzzles::Grid;

/// `start` gives the position of the clues. The leads end where the ladder stalls.
pub fn guide<P: Position>(start: impl Fn() -> P, solution: &Grid) -> Guide {
    let (mut position, mut solved) = (start(), start());
    let top = climb(&mut solved).top;
    let timeless = |(step, needs): (_, Effects)| Move { is_timeless: true, ..told(&position, &step, Some(needs)) };
    let standing = Vec::from_iter(position.standing(solution).into_iter().map(timeless));
    let (mut trail, mut leads, mut next, mut near) = (Trail::new(&position), Vec::new(), Lead::default(), 0);
    let places = position.candidates().len();
    let (mut known, mut is_written) = (vec![Candidates::MAX; places], vec![false; places]);
    position.catch_up();
    while let Some(passage) = trail.search(&mut position, top, 1, near).pop() {
        let (goal, mut moves) = (passage.goal.clone(), moves(&mut position, passage, &is_written, solved.candidates()));
        let last = moves.last_mut().expect("a passage has a goal");
        let is_standing = standing.iter().any(|it| it.strikes == last.strikes && it.sentence == last.sentence);
        if is_standing {
            last.is_timeless = true;
        } else {
            last.needs = None;
        }
        // A standing move that no deduction leads up to needs no lead.
        if !is_standing || moves.len() > 1 {
            for (at, (known, &left)) in (0..).zip(known.iter_mut().zip(position.candidates())) {
                let candidates = std::mem::replace(known, left) & !left;
                if candidates != 0 {
                    next.settled.push(position.on_board(Effect { at, candidates }));
                }
            }
            leads.push(Lead { moves, ..std::mem::take(&mut next) });
        }
        position.take(&goal);
        position.catch_up();
        for &effect in &goal.effects {
            (near, is_written[usize::from(effect.at)]) = (effect.at, true);
            next.written.push(position.on_board(effect).0);
        }
    }
    Guide { standing, leads }
}

/// The position is left as it was.
fn moves<P: Position>(
    position: &mut P,
    passage: Passage<P::Reason>,
    is_written: &[bool],
    solved: &[Candidates],
) -> Vec<Move> {
    let (mut moves, mut struck) = (Vec::new(), Vec::new());
    for mut step in passage.deductions.into_iter().chain([passage.goal]) {
        let left = |at: u16| position.candidates()[usize::from(at)];
        step.effects.retain(|Effect { at, candidates }| {
            *candidates &= left(*at);
            *candidates != 0
        });
        if step.effects.is_empty() {
            continue;
        }
        // The words of a step may speak of anything in its scope.
        let need = |Effect { at, candidates }| Effect {
            at,
            candidates: if is_written[usize::from(at)] { Candidates::MAX } else { candidates & !left(at) },
        };
        let needs = position.scope(&step).map(|scope| scope.into_iter().map(need).collect());
        moves.push(Move { is_timeless: position.is_timeless(&step, solved), ..told(position, &step, needs) });
        if !step.writes {
            position.take(&step);
            struck.extend(step.effects);
        }
    }
    struck.into_iter().for_each(|effect| position.put_back(effect));
    moves
}

fn told<P: Position>(position: &P, step: &Step<P::Reason>, needs: Option<Effects>) -> Move {
    let struck = |&Effect { at, candidates }: &Effect| -> Removal {
        position.on_board(Effect { at, candidates: if step.writes { !candidates } else { candidates } })
    };
    let Hint { text, note } = position.hint("hint-first", step);
    Move {
        pointer: text,
        advice: Some(note),
        sentence: position.tell(step),
        is_timeless: false,
        spotlight: position.spotlight(step),
        strikes: step.effects.iter().map(struck).collect(),
        needs: needs.map(|needs| needs.into_iter().map(|need| position.on_board(need)).collect()),
    }
}
