//! Sets things of known widths side by side, in rows.

use std::ops::Range;

/// Things of these widths in rows, as many in each as fit.
pub fn rows(widths: &[f32], room: f32, gap: f32) -> Vec<Range<usize>> {
    let (mut rows, mut used) = (Vec::<Range<usize>>::new(), f32::INFINITY);
    for (at, width) in widths.iter().enumerate() {
        used += gap + width;
        match rows.last_mut() {
            Some(row) if used <= room => row.end += 1,
            _ => {
                rows.push(at..at + 1);
                used = *width;
            }
        }
    }
    rows
}

/// The extra space that can be added to every gap, so that the fullest row still fits.
pub fn spare(widths: &[f32], rows: &[Range<usize>], room: f32, gap: f32) -> f32 {
    let each = |row: &Range<usize>| (room + gap - widths[row.clone()].iter().sum::<f32>()) / row.len() as f32 - gap;
    rows.iter().map(each).fold(room, f32::min).max(0.0)
}
