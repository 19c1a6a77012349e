//! Places things in rows and columns of equal slots, where a large thing takes several slots.

use crate::print::document::Seat;
use crate::print::frame::Frame;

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

/// Draws things in their seats. Each is a head over a body, and the bodies that start in one row start level.
pub fn seated(things: Vec<(Seat, [Frame; 2])>, pitch: f32, gap: f32) -> Frame {
    let head = |row: usize| things.iter().filter(|it| it.0.at[1] == row).map(|it| it.1[0].height).fold(0.0, f32::max);
    let heads = Vec::from_iter(things.iter().map(|(seat, _)| head(seat.at[1])));
    let tops =
        tops(&Vec::from_iter(things.iter().zip(&heads).map(|((seat, it), head)| (*seat, head + it[1].height))), gap);
    let mut frame = Frame::new(0.0, tops[tops.len() - 1] - gap);
    for ((Seat { at: [column, row], .. }, [head, body]), depth) in things.into_iter().zip(heads) {
        let (left, above) = (column as f32 * pitch, tops[row] + depth - head.height);
        frame.width = frame.width.max(left + body.width);
        frame.place(head, left, above);
        frame.place(body, left, tops[row] + depth);
    }
    frame
}
