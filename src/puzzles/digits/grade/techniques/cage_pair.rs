//! Cages in one house cannot share a digit, so each must leave the others a filling.

use arrayvec::ArrayVec;

use super::segments::{Limit, Segment, limit_segment};
use crate::puzzles::digits::engine::bits::{Digits, at_most, count};
use crate::puzzles::digits::grade::step::Share;
use crate::puzzles::digits::grade::view::View;

pub fn spare_others(_: &View, segments: &[Segment], limit: &mut Limit) {
    // Single cells are skipped, since `cage_line` has already found what a cage takes from one.
    for segment in segments.iter().filter(|segment| !at_most(segment.cells, 1)) {
        let size = segment.sets.first().map_or(0, |&set| count(set));
        for other in segments.iter().filter(|other| other.cells != segment.cells) {
            if other.sets.len() > size && at_most(other.cells, 1) {
                continue;
            }
            let spares = |set| other.sets.iter().any(|theirs| theirs & set == 0);
            limit_segment(segment, spares, Share::Sparing([other.cells, 0]), limit);
        }
    }
}

/// The most sets of digits that each of two cages may have, for a person to weigh both against a third.
const FEW_SETS: usize = 4;

/// Three at once: a cage or cell must leave two others a filling each, and those two must not share a digit either.
pub fn spare_two_others(_: &View, segments: &[Segment], limit: &mut Limit) {
    let mut few = segments.iter().filter(|segment| segment.sets.len() <= FEW_SETS);
    while let Some(a) = few.next() {
        for b in few.clone() {
            let apart = |&own: &Digits| b.sets.iter().filter(move |&&set| set & own == 0).map(move |set| set | own);
            let both: ArrayVec<Digits, { FEW_SETS * FEW_SETS }> = a.sets.iter().flat_map(apart).collect();
            for segment in segments.iter().filter(|segment| segment.cells & (a.cells | b.cells) == 0) {
                let spares = |set| both.iter().any(|theirs| theirs & set == 0);
                limit_segment(segment, spares, Share::Sparing([a.cells, b.cells]), limit);
            }
        }
    }
}
