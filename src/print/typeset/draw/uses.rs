//! Each function here picks the layers and the inks for one use of a sketch.

use super::canvas::Canvas;
use super::paint::paint;
use crate::common::sketch::Layer::{Answer, Clues, Givens, Ground, Ornament};
use crate::common::sketch::Sketch;
use crate::print::design::Design;
use crate::print::frame::{Face, Frame, Ink};

/// The puzzle to be solved, exactly `width` wide.
pub fn puzzle(design: &Design, sketch: &Sketch, width: f32) -> Frame {
    paint(Canvas::new(design, sketch, width), &[Ground, Clues, Givens])
}

/// The solved grid, with its clues if they can be read at this size.
pub fn solution(design: &Design, sketch: &Sketch, width: f32) -> Frame {
    let canvas = Canvas::new(design, sketch, width);
    // Bold sets the givens apart from the digits of the answer. Rings stand out best from light type.
    let givens = if canvas.metrics.footprint.has_rings { Face::GridRegular } else { Face::GridBold };
    let canvas = Canvas { givens, has_clues: canvas.metrics.key_has_clues(), ..canvas };
    paint(canvas, &[Ground, Clues, Givens, Answer])
}

/// A solved grid as an ornament. It has no small clues, and only its lines if even its symbols could not be read.
pub fn emblem(design: &Design, sketch: &Sketch, width: f32) -> Frame {
    let canvas = Canvas { has_clues: false, ..Canvas::new(design, sketch, width) };
    let is_legible = canvas.metrics.key_is_legible();
    paint(canvas, if is_legible { &[Ornament, Ground, Clues, Givens, Answer] } else { &[Ornament, Ground] })
}

/// The answer alone, to be laid over the puzzle.
pub fn overlay(design: &Design, sketch: &Sketch, width: f32) -> Frame {
    paint(Canvas::new(design, sketch, width), &[Answer])
}

/// A cover's picture, with its shaded cells in `shade`. It has clues and givens only if they can be read.
pub fn motif(design: &Design, sketch: &Sketch, width: f32, shade: Ink) -> Frame {
    let canvas = Canvas { block: shade, light: shade, ..Canvas::new(design, sketch, width) };
    let is_legible = canvas.metrics.is_legible();
    paint(canvas, if is_legible { &[Ornament, Ground, Clues, Givens] } else { &[Ornament, Ground] })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::sketch::{Cell, Mark, Shade};
    use crate::print::frame::{FrameItem, Rect};

    #[test]
    fn counts_stand_outside_the_grid_and_only_a_solution_has_the_answer() {
        let (design, cell) = (Design::load(&[], &[], None, None).unwrap(), |row, col| Cell { row, col });
        let marks = vec![
            (Answer, Mark::Fill(Shade::Light, vec![cell(1, 2)])),
            (Ground, Mark::Border),
            (Clues, Mark::Symbols(vec![(cell(-1, 2), 0), (cell(1, -1), 0)])),
        ];
        let sketch =
            Sketch { rows: 2, cols: 3, margins: [1, 1, 0, 0], symbols: vec!["1".into()], marks, ..Sketch::default() };
        let is_fill = |item: &FrameItem| matches!(item, FrameItem::Fill(..));
        assert!(!puzzle(&design, &sketch, 400.0).items.iter().any(is_fill));

        let solved = solution(&design, &sketch, 400.0);
        let middle = |ink: Rect| [ink.center_x(), ink.top.midpoint(ink.bottom)].map(|at| (at / 10.0).round() as u32);
        let middles = Vec::from_iter(solved.items.iter().filter_map(FrameItem::bounds).map(middle));
        assert_eq!(middles, [[35, 25], [25, 20], [35, 5], [5, 25]]);
    }
}
