//! One sum of distinct digits at a time, from its bounds to a full matching.

use crate::puzzles::digits::engine::Rule;
use crate::puzzles::digits::engine::bits::Digits;
use crate::puzzles::digits::engine::distinct_sum::{Combinations, DistinctSum};
use crate::puzzles::digits::grade::step::{Moves, Reason};
use crate::puzzles::digits::grade::view::View;

pub fn bounds(view: &View, moves: &mut Moves) {
    view.narrow_cages(moves, |cage, constraint, cells| {
        let Rule::DistinctSum(run) = constraint.rule else { return None };
        run.narrow_by_bounds(cells);
        Some(Reason::Fillings { cage, sifted: 1 })
    });
}

pub fn sole_combination(view: &View, moves: &mut Moves) {
    sift(view, moves, DistinctSum::narrow_by_sole_combination);
}

pub fn combinations(view: &View, moves: &mut Moves) {
    sift(view, moves, DistinctSum::narrow_by_combinations);
}

pub fn matching(view: &View, moves: &mut Moves) {
    sift(view, moves, DistinctSum::narrow_by_matching);
}

fn sift(view: &View, moves: &mut Moves, rule: impl Fn(&DistinctSum, &mut [Digits]) -> Combinations) {
    view.narrow_cages(moves, |cage, constraint, cells| {
        let Rule::DistinctSum(run) = constraint.rule else { return None };
        Some(Reason::Fillings { cage, sifted: rule(run, cells).count_ones() })
    });
}
