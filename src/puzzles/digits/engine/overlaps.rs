//! What follows where a group of neighbouring lines overlaps regions or windows.
//!
//! A group of k lines holds each digit k times, and so do any k houses that share no cell. Hidden houses and leftovers
//! both come from comparing the two.

use super::bits::{Cells, HouseSet, at_most, ones};

/// The most cells that may stick out of a group of lines. With more, a side nearly always has every digit, so they
/// would tell little, and a person would not hold them in mind.
const MOST_LEFTOVERS: usize = 5;

/// Cells that hold every digit once although no rule says so.
#[derive(Debug, Clone, Copy)]
pub struct HiddenHouse {
    pub mask: Cells,
    /// It is the cells of the houses `whole` that are in none of the houses `less`.
    pub whole: HouseSet,
    pub less: HouseSet,
    /// Whether the other hidden houses within `whole` must be taken away too.
    pub is_nested: bool,
}

/// Two sets of cells that hold the same digits.
#[derive(Debug, Clone, Copy)]
pub struct Leftovers {
    pub lines: HouseSet,
    pub regions: HouseSet,
    /// The cells of the lines that are in none of the regions, and those of the regions that are in none of the lines.
    pub sides: [Cells; 2],
}

/// Every group of lines and its cells, narrowest first. `houses` starts with `size` rows and `size` columns.
pub(super) fn line_groups(houses: &[Cells], size: usize) -> impl Iterator<Item = (HouseSet, Cells)> {
    let starts = move |width| (0..=size - width).flat_map(move |start| [start, size + start]);
    let sets = (1..=size).flat_map(move |width| starts(width).map(move |first| ((1 << width) - 1) << first));
    sets.map(|lines: HouseSet| (lines, union(houses, lines)))
}

pub(super) fn union(houses: &[Cells], set: HouseSet) -> Cells {
    ones(set).fold(0, |cells, house| cells | houses[house])
}

/// Where a group of k lines wholly holds k − 1 of the houses `across`, the rest of it holds each digit once. A second
/// pass counts the houses that the first has found.
pub fn hidden_houses(houses: &[Cells], size: usize, across: HouseSet) -> Vec<HiddenHouse> {
    let mut found: Vec<HiddenHouse> = Vec::new();
    for _ in 0..2 {
        let earlier: Vec<Cells> = found.iter().map(|house| house.mask).collect();
        for (lines, group) in line_groups(houses, size) {
            let inside: HouseSet =
                ones(across).filter(|&house| houses[house] & !group == 0).fold(0, |set, house| set | 1 << house);
            let whole = ones(inside).map(|house| houses[house]).chain(earlier.iter().copied());
            let (count, mask) = whole
                .filter(|house| house & !group == 0)
                .fold((0, group), |(count, rest), house| (count + 1, rest & !house));
            let is_house = count + 1 == lines.count_ones() && mask.count_ones() as usize == size;
            if is_house && !houses.contains(&mask) && found.iter().all(|house| house.mask != mask) {
                // Regions tile the grid, so the same cells are also the other regions less the other lines. For a
                // wide group that is the shorter description.
                let others: HouseSet = ((1 << size) - 1) << (lines.trailing_zeros() as usize / size * size) & !lines;
                let is_wide = across.count_ones() as usize == size && others.count_ones() < inside.count_ones();
                let is_nested = !earlier.is_empty();
                let (whole, less) = if is_wide && !is_nested { (across & !inside, others) } else { (lines, inside) };
                found.push(HiddenHouse { mask, whole, less, is_nested });
            }
        }
    }
    found
}

/// Each group of lines with each choice of as many `regions` that covers it but for a few cells.
pub fn leftovers(houses: &[Cells], size: usize, regions: HouseSet) -> Vec<Leftovers> {
    let mut found: Vec<Leftovers> = Vec::new();
    for (lines, group) in line_groups(houses, size) {
        // For each choice among the regions so far: those chosen, and the two sides.
        let mut choices: Vec<(HouseSet, [Cells; 2])> = vec![(0, [0, 0])];
        for region in ones(regions) {
            let (within, without) = (houses[region] & group, houses[region] & !group);
            let either = |&(chosen, [inner, outer]): &(HouseSet, [Cells; 2])| {
                [(chosen, [inner | within, outer]), (chosen | 1 << region, [inner, outer | without])]
            };
            let is_few = |(_, sides): &(_, [Cells; 2])| sides.iter().all(|&side| at_most(side, MOST_LEFTOVERS));
            choices = choices.iter().flat_map(either).filter(is_few).collect();
        }
        for (regions, sides) in choices {
            // The rest of the grid gives the same two sides, the other way round.
            let is_known = found.iter().any(|known| known.sides == sides || known.sides == [sides[1], sides[0]]);
            if regions.count_ones() == lines.count_ones() && sides[0] != 0 && !is_known {
                found.push(Leftovers { lines, regions, sides });
            }
        }
    }
    found
}
