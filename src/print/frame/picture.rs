//! A user's logo, cover art or other picture.

use std::ops::Range;
use std::sync::OnceLock;

use rayon::prelude::*;

use super::color::{self, Profile, Space};
use super::geometry::Rect;

/// Opaque pixels of a byte a channel, in reading order.
#[derive(Debug, Clone)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub space: Space,
    pub(super) pixels: Vec<u8>,
    pub(super) profile: Option<Profile>,
    /// For each pixel, whether it is left unprinted, so that what lies under it shows. It is empty if none is.
    pub holes: Vec<bool>,
    name: OnceLock<String>,
}

impl Picture {
    pub(super) fn new([width, height]: [usize; 2], space: Space, pixels: Vec<u8>) -> Self {
        Self { width, height, space, pixels, profile: None, holes: Vec::new(), name: OnceLock::new() }
    }

    /// A name made from a hash of its pixels, by which an SVG or a web page refers to it.
    pub fn name(&self) -> &str {
        self.name.get_or_init(|| {
            let mut hasher = blake3::Hasher::new();
            hasher.update(&(self.width as u64).to_le_bytes()).update(&self.pixels);
            format!("P{}", &hasher.finalize().to_hex()[..12])
        })
    }

    /// The largest rectangle of its proportions that fits in the middle of `room`.
    pub fn within(&self, room: Rect) -> Rect {
        let width = room.width().min(room.height() * self.aspect());
        let height = width / self.aspect();
        Rect::new(room.center_x() - width / 2.0, (room.top + room.bottom - height) / 2.0, width, height)
    }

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

    /// A picture of these pixels, in the same colour space and profile as this one. It has no holes.
    pub(super) fn like(&self, size: [usize; 2], pixels: Vec<u8>) -> Self {
        Self { profile: self.profile.clone(), ..Self::new(size, self.space, pixels) }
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

    /// The whole picture, scaled so that its longer side has this many pixels.
    pub fn scaled_to(&self, longer: usize) -> Self {
        let own = self.width.max(self.height);
        let size @ [width, height] = [self.width, self.height].map(|side| (side * longer).div_ceil(own));
        self.resampled(size, [0..width, 0..height])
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
        let mut scaled = self.like([columns.len(), rows.len()], lines.collect::<Vec<_>>().concat());
        if self.holes.is_empty() {
            return scaled;
        }
        // A hole cannot be averaged, so a new pixel is one if the old pixel under its middle is.
        for row in rows {
            let own = &self.holes[(2 * row + 1) * self.height / (2 * size[1]) * self.width..];
            scaled.holes.extend(columns.clone().map(|column| own[(2 * column + 1) * self.width / (2 * size[0])]));
        }
        scaled
    }
}
