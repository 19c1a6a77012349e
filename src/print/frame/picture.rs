//! A user's logo, cover art or other picture.

use std::ops::Range;

use rayon::prelude::*;

use super::color::{self, Profile, Space};

/// Opaque pixels of a byte a channel, in reading order.
#[derive(Debug, Clone)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub space: Space,
    pub(super) pixels: Vec<u8>,
    pub(super) profile: Option<Profile>,
}

impl Picture {
    /// Its pixels, converted through its profile.
    pub fn pixels_in(&self, space: Space) -> Vec<u8> {
        color::convert(&self.pixels, self.space, self.profile.as_ref(), space)
    }

    /// Width over height.
    pub fn aspect(&self) -> f32 {
        self.width as f32 / self.height as f32
    }

    pub(super) fn row(&self, row: usize, columns: Range<usize>) -> &[u8] {
        let depth = self.space.channels();
        &self.pixels[row * self.width * depth..][columns.start * depth..columns.end * depth]
    }

    fn like(&self, [width, height]: [usize; 2], pixels: Vec<u8>) -> Self {
        Self { width, height, pixels, space: self.space, profile: self.profile.clone() }
    }

    /// The size of the largest part that has this width over height.
    pub fn crop_size(&self, aspect: f32) -> [usize; 2] {
        let width = ((self.height as f32 * aspect).round() as usize).clamp(1, self.width);
        [width, ((self.width as f32 / aspect).round() as usize).clamp(1, self.height)]
    }

    /// The largest central part that has this width over height.
    pub fn cropped(&self, aspect: f32) -> Self {
        let size @ [width, height] = self.crop_size(aspect);
        let (left, top) = ((self.width - width) / 2, (self.height - height) / 2);
        self.like(size, Vec::from_iter((top..top + height).map(|row| self.row(row, left..left + width))).concat())
    }

    /// Scales the picture to `size`, and returns the part in `window`. A new pixel is the mean of those it covers.
    pub fn resampled(&self, size: [usize; 2], window: [Range<usize>; 2]) -> Self {
        let (depth, [columns, rows]) = (self.space.channels(), window);
        let covered =
            |at: usize, own: usize, new: usize| at * own / new..((at + 1) * own / new).max(at * own / new + 1);
        let lines = rows.clone().into_par_iter().map(|row| {
            let (rows, mut line) = (covered(row, self.height, size[1]), Vec::with_capacity(columns.len() * depth));
            for columns in columns.clone().map(|column| covered(column, self.width, size[0])) {
                let (mut sums, count) = ([0; 4], rows.len() * columns.len());
                for pixel in rows.clone().flat_map(|row| self.row(row, columns.clone()).chunks(depth)) {
                    sums.iter_mut().zip(pixel).for_each(|(sum, &value)| *sum += usize::from(value));
                }
                line.extend(sums[..depth].iter().map(|sum| ((sum + count / 2) / count) as u8));
            }
            line
        });
        self.like([columns.len(), rows.len()], lines.collect::<Vec<_>>().concat())
    }
}
