//! Disjoint houses side by side, whose total is therefore known.

use super::bands::{bands, union};
use super::bits::{Cells, HouseSet, ones};

#[derive(Debug)]
pub struct HouseSpan {
    pub houses: HouseSet,
    pub mask: Cells,
}

/// Every single house; neighbouring lines up to half the grid, since the other half tells the same; and two or three
/// touching boxes. `houses` starts with the rows, the columns and any boxes, `size` of each.
pub fn find(houses: &[Cells], size: usize, box_shape: Option<(usize, usize)>) -> Vec<HouseSpan> {
    let mut groups: Vec<HouseSet> = (0..houses.len()).map(|house| 1 << house).collect();
    let is_wanted = |lines: &HouseSet| (2..=size / 2).contains(&(lines.count_ones() as usize));
    groups.extend(bands(houses, size).map(|(lines, _)| lines).filter(is_wanted));
    if let Some((_, wide)) = box_shape {
        let across = size / wide;
        let touch = |a: usize, b: usize| (a / across).abs_diff(b / across) + (a % across).abs_diff(b % across) == 1;
        for boxes in (0..1 << size).filter(|boxes: &HouseSet| matches!(boxes.count_ones(), 2 | 3)) {
            if ones(boxes).all(|a| ones(boxes).any(|b| touch(a, b))) {
                groups.push(boxes << (2 * size));
            }
        }
    }
    let mut spans: Vec<HouseSpan> = Vec::new();
    for group in groups {
        let mask = union(houses, group);
        if group.is_power_of_two() || spans.iter().all(|span| span.mask != mask) {
            spans.push(HouseSpan { houses: group, mask });
        }
    }
    spans
}
