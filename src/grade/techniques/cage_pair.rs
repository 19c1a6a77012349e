//! Two cages in one house cannot share a digit, so each must leave the other a filling.

use super::parts::{Limit, Part, limit_part};
use crate::engine::bits::{at_most, count};
use crate::grade::step::Share;
use crate::grade::view::View;

pub fn spare_others(_: &View, parts: &[Part], limit: &mut Limit) {
    // What one cell alone would take from a cage, `cage_line` has already found.
    for part in parts.iter().filter(|part| !at_most(part.cells, 1)) {
        let size = part.sets.first().map_or(0, |&set| count(set));
        for other in parts.iter().filter(|other| other.cells != part.cells) {
            if at_most(other.cells, 1) && other.sets.len() > size {
                continue;
            }
            let spares = |set| other.sets.iter().any(|theirs| theirs & set == 0);
            limit_part(part, spares, || Share::Sparing(other.cells), limit);
        }
    }
}
