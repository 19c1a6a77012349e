//! What stands in the cells: digits, numbers above 9, letters or shapes.

use super::{Canvas, Metrics};
use crate::desk::compose::labels::distinct;
use crate::print::frame::{Face, Glyph, Style, Text};
use crate::puzzles::digits::puzzle::{Cell, Grid};

/// A font's shapes differ much in size, so the small ones are enlarged until their ink is this many ems across.
const SHAPE_EXTENT: f32 = 0.8;
/// The most that one is enlarged by. More would make a dot look like a disc.
const MOST_ENLARGEMENT: f32 = 1.7;

/// What is printed for one digit.
struct Mark {
    /// From the middle of the cell, at the height of the digits' baseline.
    glyphs: Vec<Glyph>,
    /// Its type size, where that of a digit is 1.
    scale: f32,
}

impl Mark {
    fn new(canvas: &Canvas, digit: u8, face: Face) -> Self {
        let fonts = &canvas.design.fonts;
        let text = fonts.set(&canvas.puzzle.spell(digit), Style::new(face, 1.0));
        let (shift, scale) = match text.ink().filter(|_| !text.glyphs[0].character.is_alphanumeric()) {
            // A shape has no baseline to share, so its ink is centred.
            Some(ink) => {
                let scale = (SHAPE_EXTENT / ink.width().max(ink.height())).clamp(1.0, MOST_ENLARGEMENT);
                ([-ink.center_x(), -(ink.top + ink.bottom + fonts.digit_height(face) / scale) / 2.0], scale)
            }
            None => ([-text.glyphs.last().map_or(0.0, |last| last.offset[0] + last.advance) / 2.0, 0.0], 1.0),
        };
        Self { glyphs: text.glyphs.iter().map(|&glyph| glyph.moved(shift)).collect(), scale }
    }
}

/// Writes the digits that `shown` picks, with one text for each row and type size.
pub(super) fn draw(canvas: &mut Canvas, grid: &Grid, face: Face, shown: impl Fn(Cell) -> bool) {
    let (Metrics { cell, pitch, .. }, (size, middle)) = (canvas.metrics, canvas.metrics.digit_size(canvas.has_clues));
    let marks = Vec::from_iter((1..=canvas.puzzle.top_digit()).map(|digit| Mark::new(canvas, digit, face)));
    let (scales, height) = (distinct(marks.iter().map(|mark| mark.scale)), canvas.design.fonts.digit_height(face));
    for ((row, digits), &scale) in grid.lines().enumerate().flat_map(|row| scales.iter().map(move |scale| (row, scale)))
    {
        let wanted = digits.iter().enumerate().filter(|&(col, &digit)| digit != 0 && shown(Cell::new(row, col)));
        let wanted = wanted.map(|(col, &digit)| (col, &marks[usize::from(digit) - 1]));
        let glyphs = wanted.filter(|(_, mark)| mark.scale == scale).flat_map(|(col, mark)| {
            let centre = ((col as f32 + 0.5) * pitch - (pitch - cell) / 2.0) / (size * scale);
            mark.glyphs.iter().map(move |&glyph| glyph.moved([centre, 0.0]))
        });
        let [left, top] = canvas.corner(row, 0);
        let origin = [left, top + middle + height * size / 2.0];
        canvas.frame.write(Text { origin, ..Text::new(Style::new(face, size * scale), glyphs.collect()) });
    }
}
