//! One arithmetic cage at a time: its digits, then which of them fits which cell.

use crate::puzzles::digits::engine::{FEW_FILLINGS, Rule};
use crate::puzzles::digits::grade::step::{Moves, Reason};
use crate::puzzles::digits::grade::view::View;

pub fn sole_set(view: &View, moves: &mut Moves) {
    view.narrow_cages(moves, |cage, constraint, cells| {
        let Rule::Table(table) = &constraint.rule else { return None };
        cells.fill(table.sole_set?);
        Some(Reason::Fillings { cage, sifted: table.len() as u32 })
    });
}

pub fn digits(view: &View, moves: &mut Moves) {
    view.narrow_cages(moves, |cage, constraint, cells| {
        let sifted = constraint.fit(cells)?;
        cells.fill(cells.iter().fold(0, |digits, cell| digits | cell));
        Some(Reason::Fillings { cage, sifted })
    });
}

pub fn fit_few(view: &View, moves: &mut Moves) {
    fit_up_to(view, moves, FEW_FILLINGS);
}

pub fn fit_many(view: &View, moves: &mut Moves) {
    fit_up_to(view, moves, u32::MAX);
}

fn fit_up_to(view: &View, moves: &mut Moves, most_fillings: u32) {
    view.narrow_cages(moves, |cage, constraint, cells| {
        let sifted = constraint.fit(cells)?;
        (sifted <= most_fillings).then_some(Reason::Fillings { cage, sifted })
    });
}
