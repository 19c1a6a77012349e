//! Draws a sketch's marks in turn, and chooses the ink and the width of each fill and line.

use super::canvas::Canvas;
use super::metrics::is_dark;
use super::{cages, clues, dashed, pencil, rails, rings, shapes, strokes, symbols};
use crate::common::sketch::{Cell, Layer, Mark, Shade, Weight};
use crate::print::frame::{Face, Frame, Ink, Path, Pen, Rect};

/// The lightest of a lesson's shades, and the step to each darker one.
const LIGHTEST_SHADE: f32 = 0.1;
const SHADE_STEP: f32 = 0.13;

pub fn paint(mut canvas: Canvas, layers: &[Layer]) -> Frame {
    paint_marks(&mut canvas, layers);
    canvas.frame
}

fn paint_marks(canvas: &mut Canvas, layers: &[Layer]) {
    let (sketch, has_clues) = (canvas.sketch, canvas.has_clues);
    for (layer, mark) in sketch.marks.iter().filter(|(layer, _)| layers.contains(layer)) {
        match mark {
            // A key that has no room for the clues of its cages still shows their shapes.
            Mark::Outlines(groups) if !has_clues => cages::draw(canvas, groups),
            _ if *layer == Layer::Clues && !has_clues => {}
            Mark::Fill(shade, cells) => fill(canvas, *shade, cells),
            Mark::Lines(weight, lines) => {
                let mut path = Path::default();
                lines.iter().for_each(|&[from, to]| path.line(canvas.point(from), canvas.point(to)));
                canvas.frame.stroke(path, pen(canvas, *weight));
            }
            Mark::Border => border(canvas),
            Mark::Rectangles(corners) => {
                let mut path = Path::default();
                corners.iter().for_each(|&[first, last]| path.rect(canvas.square(first).union(canvas.square(last))));
                canvas.frame.stroke(path, Pen::new(canvas.metrics.border, Ink::BLACK));
            }
            Mark::Symbols(all) if *layer == Layer::Answer => {
                symbols::draw(canvas, all, Face::GridRegular, answer_ink(canvas))
            }
            Mark::Symbols(all) => symbols::draw(canvas, all, canvas.givens, Ink::BLACK),
            Mark::Corners(all) => clues::corners(canvas, all),
            Mark::Outlines(groups) => dashed::draw(canvas, groups),
            Mark::Diagonals(blocks) => clues::diagonals(canvas, blocks),
            Mark::Halves(all) => clues::halves(canvas, all),
            Mark::Signs(signs) => clues::signs(canvas, signs),
            // An answer that is laid over its puzzle must not cover the letters.
            Mark::Rings(ends) => {
                rings::draw(canvas, ends, layers.contains(&Layer::Ground).then(|| step_ink(canvas, 0)))
            }
            Mark::Circles(cells) => shapes::circles(canvas, cells),
            Mark::Stars(cells) => shapes::stars(canvas, cells),
            Mark::Dots(points) => shapes::dots(canvas, points),
            Mark::Strokes(nib, all) => strokes::lines(canvas, *nib, all, step_ink(canvas, 1)),
            Mark::Crosses(nib, points) => strokes::crosses(canvas, *nib, points),
            Mark::Discs(points) => shapes::discs(canvas, points, step_ink(canvas, 0)),
            Mark::Rails(pieces) => rails::draw(canvas, pieces),
            Mark::PencilMarks(marks) => pencil::draw(canvas, marks),
        }
    }
}

/// Where one font serves for every weight, grey sets an answer apart from the givens.
fn answer_ink(canvas: &Canvas) -> Ink {
    let (fonts, mut marks) = (&canvas.design.fonts, canvas.sketch.marks.iter());
    let has_givens =
        marks.any(|(layer, mark)| *layer == Layer::Givens && matches!(mark, Mark::Symbols(all) if !all.is_empty()));
    let is_alike = fonts.first(Face::GridRegular) == fonts.first(Face::GridBold);
    if is_alike && has_givens { canvas.design.quiet().ink } else { Ink::BLACK }
}

fn step_ink(canvas: &Canvas, step: u8) -> Ink {
    let lightest = LIGHTEST_SHADE.max(canvas.design.template.printer.min_tint.0);
    canvas.design.shade((lightest + SHADE_STEP * f32::from(step)).min(1.0))
}

fn fill(canvas: &mut Canvas, shade: Shade, cells: &[Cell]) {
    let ink = match shade {
        Shade::Block => canvas.block,
        Shade::Light => canvas.light,
        Shade::Step(step) => step_ink(canvas, step),
    };
    let mut path = Path::default();
    for joined in cells.chunk_by(|a, b| !canvas.sketch.is_spaced && a.row == b.row && a.col + 1 == b.col) {
        path.rect(canvas.square(joined[0]).union(canvas.square(joined[joined.len() - 1])));
    }
    canvas.frame.fill(path, ink);
    canvas.shaded.extend(cells);
}

fn pen(canvas: &Canvas, weight: Weight) -> Pen {
    let (thin, thick) = (canvas.metrics.thin, canvas.metrics.thick);
    match weight {
        Weight::BetweenBlocks if is_dark(canvas.block) => Pen::new(thin, Ink::WHITE),
        Weight::BetweenBlocks | Weight::Thin => canvas.design.hairline(),
        Weight::Firm => Pen { square: true, ..Pen::new(thin, Ink::BLACK) },
        Weight::Thick | Weight::Wall => Pen { square: true, ..Pen::new(thick, Ink::BLACK) },
    }
}

/// Cells that stand apart need the outer border too, or they would seem to belong to the next grid.
fn border(canvas: &mut Canvas) {
    let (sketch, frame, width) = (canvas.sketch, &canvas.frame, canvas.metrics.border);
    let [left, top, right, bottom] = sketch.margins.map(|cells| cells as f32 * canvas.metrics.pitch);
    let mut path =
        Path::from(Rect { left, top, right: frame.width - right, bottom: frame.height - bottom }.inset(width / 2.0));
    if sketch.is_spaced {
        for row in 0..sketch.rows as i16 {
            (0..sketch.cols as i16).for_each(|col| path.rect(canvas.square(Cell { row, col })));
        }
    }
    canvas.frame.stroke(path, Pen::new(width, Ink::BLACK));
}
