//! How light a picture is from place to place, which decides what can be printed over it.

use super::color::Space;
use super::geometry::Rect;
use super::ink::Ink;
use super::picture::Picture;

/// The side of the patches in which a picture is measured, in points.
const PATCH: f32 = 2.0;
/// Neighbouring patches that differ by more than this have an edge between them.
const EDGE: u8 = 8;

/// The lightness of each patch of a picture. Areas are measured from the picture's top left corner.
#[derive(Debug, Clone)]
pub struct Backdrop {
    columns: usize,
    greys: Vec<u8>,
}

impl Backdrop {
    /// The least difference in lightness at which type is easy to read.
    pub const CONTRAST: u8 = 110;
    /// The share of a text's box that may have less contrast than that.
    const TOLERANCE: f32 = 0.02;

    /// Measures the picture as it prints at this width and height.
    pub fn new(picture: &Picture, size: [f32; 2]) -> Self {
        let size @ [columns, rows] = size.map(|side| (side / PATCH).ceil() as usize);
        Self { columns, greys: picture.resampled(size, [0..columns, 0..rows]).pixels_in(Space::Grey) }
    }

    fn patches(&self, area: Rect) -> [std::ops::Range<usize>; 2] {
        let along = |from: f32, to: f32, most| (from / PATCH) as usize..((to / PATCH).ceil() as usize).min(most);
        [along(area.left, area.right, self.columns), along(area.top, area.bottom, self.greys.len() / self.columns)]
    }

    /// The lightness of each patch in an area.
    fn greys(&self, area: Rect) -> impl Iterator<Item = u8> {
        let [columns, rows] = self.patches(area);
        rows.flat_map(move |row| columns.clone().map(move |column| self.greys[row * self.columns + column]))
    }

    /// The share of an area whose lightness differs from that of this ink by less than `contrast`.
    pub fn share_hiding(&self, ink: Ink, area: Rect, contrast: u8) -> f32 {
        let hiding = self.greys(area).filter(|grey| grey.abs_diff(ink.lightness()) < contrast).count();
        hiding as f32 / self.greys(area).count().max(1) as f32
    }

    /// Whether type in this ink would be hard to read anywhere in an area.
    pub fn hides(&self, ink: Ink, area: Rect) -> bool {
        self.share_hiding(ink, area, Self::CONTRAST) > Self::TOLERANCE
    }

    /// The largest rectangle in `area` that has no edge in it, such as the middle of a frame.
    pub fn calmest(&self, area: Rect) -> Rect {
        let [columns, rows] = self.patches(area);
        // For each column, how many calm patches stand one on another, down to the present row.
        let (mut depths, mut best) = (vec![0; columns.len()], (0, Rect::default()));
        for row in rows {
            for (depth, column) in depths.iter_mut().zip(columns.clone()) {
                let grey = |row: usize, column: usize| self.greys[row * self.columns + column];
                let neighbours = [grey(row.saturating_sub(1), column), grey(row, column.saturating_sub(1))];
                let is_calm = neighbours.iter().all(|other| other.abs_diff(grey(row, column)) <= EDGE);
                *depth = if is_calm { *depth + 1 } else { 0 };
            }
            // This finds the largest rectangle under the bars of `depths`. `open` has the first column and the depth
            // of each rectangle that may still grow to the right, from the shallowest.
            let mut open: Vec<(usize, usize)> = Vec::new();
            for (at, &depth) in depths.iter().chain(&[0]).enumerate() {
                let mut start = at;
                while let Some((first, deep)) = open.pop_if(|last| last.1 >= depth) {
                    if deep * (at - first) > best.0 {
                        let [left, top, width, height] =
                            [columns.start + first, row + 1 - deep, at - first, deep].map(|it| it as f32 * PATCH);
                        best = (deep * (at - first), Rect::new(left, top, width, height));
                    }
                    start = first;
                }
                open.push((start, depth));
            }
        }
        best.1
    }
}
