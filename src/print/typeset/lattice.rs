//! Places things in rows and columns of equal slots, where a large thing takes several slots.

use crate::print::document::Seat;

pub struct Lattice {
    size: [usize; 2],
    is_taken: Vec<bool>,
}

impl Lattice {
    pub fn new(size @ [columns, rows]: [usize; 2]) -> Self {
        Self { size, is_taken: vec![false; columns * rows] }
    }

    /// Takes the first free place in reading order, which may be a hole that a larger thing has left.
    pub fn seat(&mut self, span @ [across, down]: [usize; 2]) -> Option<Seat> {
        let [columns, rows] = self.size;
        let slots = |first: usize| (0..across * down).map(move |at| first + at / across * columns + at % across);
        let first = (0..self.is_taken.len()).find(|&first| {
            first % columns + across <= columns
                && first / columns + down <= rows
                && !slots(first).any(|at| self.is_taken[at])
        })?;
        slots(first).for_each(|at| self.is_taken[at] = true);
        Some(Seat { at: [first % columns, first / columns], span })
    }
}

/// Where each row starts, and then where one more would, for things of these heights with `gap` between them.
pub fn tops(things: &[(Seat, f32)], gap: f32) -> Vec<f32> {
    let mut tops = vec![0.0];
    for row in 1..=things.iter().map(|(seat, _)| seat.bottom()).max().unwrap_or(0) {
        let ending = things.iter().filter(|(seat, _)| seat.bottom() == row);
        tops.push(ending.map(|(seat, height)| tops[seat.at[1]] + height + gap).fold(tops[row - 1], f32::max));
    }
    tops
}
