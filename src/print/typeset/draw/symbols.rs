//! What fills a cell: a number, a letter, a shape or a picture.

use super::canvas::Canvas;
use super::metrics::Metrics;
use crate::common::distinct;
use crate::common::sketch::{CIRCLE, Cell};
use crate::print::design::PICTURE_SHARE;
use crate::print::frame::{Face, Fonts, Glyph, Ink, Path, Rect, Style, Text};

/// A font's shapes differ much in size, so the small ones are enlarged until their ink is this many ems across.
const SHAPE_EXTENT: f32 = 0.8;
/// The most that a shape is enlarged by. More would make a dot look like a disc.
const MOST_ENLARGEMENT: f32 = 1.7;

struct Symbol {
    /// From the middle of the cell, at the height of the digits' baseline.
    glyphs: Vec<Glyph>,
    /// Its type size, where that of a digit is 1.
    scale: f32,
}

impl Symbol {
    fn new(fonts: &Fonts, text: &str, face: Face) -> Self {
        let text = fonts.set(text, Style::new(face, 1.0));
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

/// Writes one text for each row and type size, which keeps files small.
pub fn draw(canvas: &mut Canvas, cells: &[(Cell, usize)], face: Face, ink: Ink) {
    let (Metrics { cell, pitch, .. }, (size, middle)) = (canvas.metrics, canvas.metrics.symbol_size(canvas.has_clues));
    let fonts = &canvas.design.fonts;
    if let Some(pictures) = canvas.sketch.symbols.iter().map(|it| fonts.picture(it)).collect::<Option<Vec<_>>>() {
        for &(at, symbol) in cells {
            let (middle, mut side) = (canvas.point(at.middle()), PICTURE_SHARE * cell);
            // A picture may be as dark as the shading, so it stands on a white disc.
            if canvas.shaded.contains(&at) {
                let mut disc = Path::default();
                disc.circle(middle, CIRCLE * cell);
                canvas.frame.fill(disc, Ink::WHITE);
                side *= 0.85;
            }
            let room = Rect::square(middle, side);
            canvas.frame.show(pictures[symbol].within(room), pictures[symbol].clone());
        }
        return;
    }
    let symbols = Vec::from_iter(canvas.sketch.symbols.iter().map(|text| Symbol::new(fonts, text, face)));
    let (scales, height) = (distinct(symbols.iter().map(|symbol| symbol.scale)), fonts.digit_height(face));
    for row in cells.chunk_by(|a, b| a.0.row == b.0.row) {
        let [left, top] = canvas.point([0.0, row[0].0.row.into()]);
        for &scale in &scales {
            let glyphs = row.iter().filter(|&&(_, symbol)| symbols[symbol].scale == scale).flat_map(|&(at, symbol)| {
                let centre = ((f32::from(at.col) + 0.5) * pitch - (pitch - cell) / 2.0) / (size * scale);
                symbols[symbol].glyphs.iter().map(move |&glyph| glyph.moved([centre, 0.0]))
            });
            let origin = [left, top + middle + height * size / 2.0];
            canvas
                .frame
                .write(Text { origin, ..Text::new(Style::new(face, size * scale).inked(ink), glyphs.collect()) });
        }
    }
}
