//! Two cages in one house cannot share a digit, so each must leave the other a filling.

use super::segments::{Limit, Segment, limit_segment};
use crate::engine::bits::{at_most, count};
use crate::grade::step::Share;
use crate::grade::view::View;

pub fn spare_others(_: &View, segments: &[Segment], limit: &mut Limit) {
    // What one cell alone would take from a cage, `cage_line` has already found.
    for segment in segments.iter().filter(|segment| !at_most(segment.cells, 1)) {
        let size = segment.sets.first().map_or(0, |&set| count(set));
        for other in segments.iter().filter(|other| other.cells != segment.cells) {
            if at_most(other.cells, 1) && other.sets.len() > size {
                continue;
            }
            let spares = |set| other.sets.iter().any(|theirs| theirs & set == 0);
            limit_segment(segment, spares, || Share::Sparing(other.cells), limit);
        }
    }
}
