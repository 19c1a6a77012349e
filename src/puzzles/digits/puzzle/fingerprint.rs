//! One hash for a puzzle and all its turned and mirrored copies.
//!
//! Archives store these hashes, so the spelling below must never change.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Cell, Grid, Puzzle, Role, Sign};

/// blake3 of a puzzle's canonical clues. It prints as 64 hexadecimal digits.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fingerprint([u8; 32]);

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&blake3::Hash::from_bytes(self.0).to_hex())
    }
}

impl FromStr for Fingerprint {
    type Err = String;

    fn from_str(hex: &str) -> Result<Self, String> {
        blake3::Hash::from_hex(hex).map(|hash| Self(hash.into())).map_err(|cause| cause.to_string())
    }
}

impl Fingerprint {
    /// The first 64 bits, for large sets.
    pub(crate) fn short(self) -> u64 {
        u64::from_le_bytes(std::array::from_fn(|at| self.0[at]))
    }
}

impl Serialize for Fingerprint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Fingerprint {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

const NO_CAGE: u16 = u16::MAX;

/// A way to walk the grid: a first cell, then the step and count of the outer and of the inner loop.
struct Walk {
    start: isize,
    outer: (isize, isize),
    inner: (isize, isize),
}

impl Walk {
    /// The cells that it visits, as indexes in reading order.
    fn cells(&self) -> impl Iterator<Item = usize> {
        let line =
            move |line| (0..self.inner.1).map(move |step| self.start + line * self.outer.0 + step * self.inner.0);
        (0..self.outer.1).flat_map(line).map(|index| index as usize)
    }

    /// Spells the numbers of a grid by the order in which the walk first meets them, from 1. `blank` is spelt 0.
    fn rename(&self, grid: &Grid, blank: Option<u8>, out: &mut Vec<u8>) {
        let (mut names, mut named) = ([0u8; 256], 0);
        self.cells().map(|index| grid.digits()[index]).for_each(|number| {
            let name = &mut names[usize::from(number)];
            let is_new = *name == 0 && Some(number) != blank;
            named += u8::from(is_new);
            *name = if is_new { named } else { *name };
            out.push(*name);
        });
    }
}

impl Puzzle {
    /// The same for every turned or mirrored copy, and for a copy with its digits renamed as far as the rules allow:
    /// freely where only houses of one size bind them, and from 1 up to the top down where there are signs.
    pub fn fingerprint(&self) -> Fingerprint {
        let mut owners = vec![[NO_CAGE; 2]; self.rows() * self.cols()];
        for (number, cage) in self.cages.iter().enumerate() {
            for &cell in &cage.cells {
                let slots = &mut owners[self.givens.index(cell)];
                slots[usize::from(slots[0] != NO_CAGE)] = number as u16;
            }
        }
        let regions = self.topology.numbers_of(Role::Region);
        let (mut least, mut spelling, mut labels) = (Vec::new(), Vec::new(), Vec::new());
        let orders: &[bool] = if self.topology.takes_signs() { &[false, true] } else { &[false] };
        // A spelling is the kind and the extent, then the givens with the cages or signs, then the regions.
        for (walk, is_reversed) in orders.iter().flat_map(|&order| self.walks().map(move |walk| (walk, order))) {
            let extent = [0, walk.outer.1 as u8, walk.inner.1 as u8];
            let mut spell = |walk: &Walk, spelling: &mut Vec<u8>| {
                spelling.clear();
                spelling.extend(self.name.bytes().chain(extent));
                if !self.cages.is_empty() {
                    self.spell_cages(walk, &owners, &mut labels, spelling);
                } else if self.topology.takes_signs() {
                    self.spell_signs(walk, is_reversed, spelling);
                } else if self.topology.squares().is_empty() {
                    // Regions of several sizes hold different digits, so no renaming is safe.
                    spelling.extend(walk.cells().map(|index| self.givens.digits()[index]));
                } else {
                    walk.rename(&self.givens, Some(0), spelling);
                }
            };
            // Most walks have lost by the end of their first line. Signs are spelt last, so theirs is no beginning.
            if !least.is_empty() && !self.topology.takes_signs() {
                spell(&Walk { outer: (walk.outer.0, 1), ..walk }, &mut spelling);
                if spelling > least {
                    continue;
                }
            }
            spell(&walk, &mut spelling);
            regions.iter().for_each(|regions| walk.rename(regions, None, &mut spelling));
            if least.is_empty() || spelling < least {
                std::mem::swap(&mut least, &mut spelling);
            }
        }
        Fingerprint(blake3::hash(&least).into())
    }

    /// A walk for each symmetry, over the least rectangle that holds every white cell.
    fn walks(&self) -> impl Iterator<Item = Walk> {
        let (mut first, mut last) = (Cell::new(0, 0), Cell::new(self.rows() - 1, self.cols() - 1));
        if self.topology.has_blocks() {
            (first, last) = (last, first);
            for cell in self.givens.cells().filter(|&cell| self.topology.is_white(cell)) {
                first = Cell { row: first.row.min(cell.row), col: first.col.min(cell.col) };
                last = Cell { row: last.row.max(cell.row), col: last.col.max(cell.col) };
            }
        }
        let axis = |from: u8, to: u8, stride: isize, reversed: bool| {
            let (start, step) = if reversed { (to, -stride) } else { (from, stride) };
            (isize::from(start) * stride, (step, isize::from(to - from) + 1))
        };
        let cols = self.cols() as isize;
        self.topology.symmetries().iter().map(move |turn| {
            let (top, down) = axis(first.row, last.row, cols, turn.flips_rows);
            let (left, across) = axis(first.col, last.col, 1, turn.flips_cols);
            let (outer, inner) = if turn.transposes { (across, down) } else { (down, across) };
            Walk { start: top + left, outer, inner }
        })
    }

    /// For each cell, its given and its cages. Cages are numbered as the walk meets them, and each is followed by its
    /// clue the first time.
    fn spell_cages(&self, walk: &Walk, owners: &[[u16; 2]], labels: &mut Vec<u16>, out: &mut Vec<u8>) {
        labels.clear();
        labels.resize(self.cages.len(), 0);
        let mut met = 0;
        walk.cells().for_each(|index| {
            let mut cages = owners[index];
            let count = cages.iter().filter(|&&cage| cage != NO_CAGE).count();
            if count == 2 && self.rank(cages[0], walk) > self.rank(cages[1], walk) {
                cages.reverse();
            }
            out.push(self.givens.digits()[index] << 2 | count as u8);
            for &number in &cages[..count] {
                let (label, cage) = (&mut labels[usize::from(number)], &self.cages[usize::from(number)]);
                out.extend(label.to_le_bytes());
                if *label == 0 {
                    met += 1;
                    *label = met;
                    out.push(cage.op.ascii() as u8);
                    out.extend(cage.target.to_le_bytes());
                }
            }
        });
    }

    /// The givens, then each sign as the places of its two cells in the walk. `is_reversed` counts the digits from the
    /// top down, which turns every sign round.
    fn spell_signs(&self, walk: &Walk, is_reversed: bool, out: &mut Vec<u8>) {
        let mut places = vec![0u16; self.givens.digits().len()];
        for (index, place) in walk.cells().zip(0..) {
            let given = self.givens.digits()[index];
            out.push(if is_reversed && given != 0 { self.top_digit() + 1 - given } else { given });
            places[index] = place;
        }
        let ends = |&Sign { less, greater }| if is_reversed { [greater, less] } else { [less, greater] };
        let mut signs =
            Vec::from_iter(self.signs.iter().map(|sign| ends(sign).map(|cell| places[self.givens.index(cell)])));
        signs.sort_unstable();
        out.extend(signs.into_iter().flatten().flat_map(u16::to_le_bytes));
    }

    /// Orders the two runs through a cell by what the walk sees: along it, across it, then runs of one cell.
    fn rank(&self, run: u16, walk: &Walk) -> (u8, u64) {
        let run = &self.cages[usize::from(run)];
        match run.cells[..] {
            [a, b, ..] => (u8::from((a.row == b.row) != (walk.inner.0.abs() == 1)), run.target),
            _ => (2, run.target),
        }
    }
}
