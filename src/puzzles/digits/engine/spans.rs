//! Disjoint houses side by side, whose total is therefore known.

use std::ops::RangeInclusive;

use super::bits::{Cells, HouseSet, ones};
use super::overlaps::{line_groups, union};

#[derive(Debug)]
pub struct HouseSpan {
    pub houses: HouseSet,
    pub mask: Cells,
    /// The other houses of the same type, if they cover the rest of the grid.
    pub rest: HouseSet,
}

impl HouseSpan {
    fn new(all: &[Cells], size: usize, houses: HouseSet) -> Self {
        let (sort, mask) = (houses.trailing_zeros() as usize / size, union(all, houses));
        let rest = (sort * size..all.len()).take(size).fold(0, |set, house| set | 1 << house) & !houses;
        let is_cover = union(all, rest) == union(all, (1 << size) - 1) & !mask;
        Self { houses, mask, rest: if is_cover { rest } else { 0 } }
    }
}

/// Every single house; neighbouring lines up to half the grid, since the other half tells the same; and two or three
/// touching boxes. `houses` starts with the rows, the columns and any boxes, `size` of each.
pub fn find(houses: &[Cells], size: usize, box_shape: Option<(usize, usize)>) -> Vec<HouseSpan> {
    let mut groups: Vec<HouseSet> = (0..houses.len()).map(|house| 1 << house).collect();
    let is_wanted = |lines: &HouseSet| (2..=size / 2).contains(&(lines.count_ones() as usize));
    groups.extend(line_groups(houses, size).map(|(lines, _)| lines).filter(is_wanted));
    groups.extend(touching_boxes(size, box_shape, 2..=3));
    let mut spans: Vec<HouseSpan> = Vec::new();
    for group in groups {
        let mask = union(houses, group);
        if group.is_power_of_two() || spans.iter().all(|span| span.mask != mask) {
            spans.push(HouseSpan::new(houses, size, group));
        }
    }
    spans
}

/// Four or five touching boxes. A larger group gives the same total as the boxes outside it do.
pub fn find_large(houses: &[Cells], size: usize, box_shape: Option<(usize, usize)>) -> Vec<HouseSpan> {
    touching_boxes(size, box_shape, 4..=5).map(|group| HouseSpan::new(houses, size, group)).collect()
}

/// The groups of so many boxes in which each touches another.
fn touching_boxes(
    size: usize,
    box_shape: Option<(usize, usize)>,
    counts: RangeInclusive<u32>,
) -> impl Iterator<Item = HouseSet> {
    let (groups, across) = box_shape.map_or((0, 1), |(_, wide)| (1 << size, size / wide));
    let touch = move |a: usize, b: usize| (a / across).abs_diff(b / across) + (a % across).abs_diff(b % across) == 1;
    let is_wanted = move |&boxes: &HouseSet| {
        counts.contains(&boxes.count_ones()) && ones(boxes).all(|a| ones(boxes).any(|b| touch(a, b)))
    };
    (0..groups).filter(is_wanted).map(move |boxes| boxes << (2 * size))
}
