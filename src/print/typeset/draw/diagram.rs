//! A lesson's diagram: a position with its pencil marks, numbered along two sides.

use super::{Canvas, Footprint, Metrics, blocks, digits, extra_cells, lines_and_clues};
use crate::print::design::Design;
use crate::print::frame::{Face, Frame, Ink, Path, Pen, Rect, Style};
use crate::print::typeset::packing::{FINE, utmost};
use crate::puzzles::digits::grade::{Diagram, Fate, PencilMark};
use crate::puzzles::digits::puzzle::{CageType, Cell, Puzzle};

/// From one row of marks to the next, in ems: at ease, and when the least type size presses.
const PITCH: (f32, f32) = (1.0, 0.8);
/// In ems of the body type: the most that a cell and the whole grid take at ease.
const LARGEST: (f32, f32) = (4.4, 29.5);
/// The share of a page's height that leaves room for the lesson's words.
const MOST_HEIGHT: f32 = 0.58;
/// The lightest shading, and the step to each darker one.
const SHADES: (f32, f32) = (0.1, 0.13);

/// The marks of one cell stand in rows of three.
struct MarkGrid {
    /// Within the cell.
    area: Rect,
    rows: f32,
}

impl MarkGrid {
    fn new(puzzle: &Puzzle, cell: f32) -> Self {
        // A clue takes the top of the cell, and a dashed cage its edges.
        let (top, side) = if puzzle.cages.is_empty() || puzzle.has(CageType::Run) { (0.07, 0.07) } else { (0.3, 0.11) };
        let area = Rect { left: side * cell, top: top * cell, right: (1.0 - side) * cell, bottom: (1.0 - side) * cell };
        Self { area, rows: f32::from(puzzle.top_digit().min(9).div_ceil(3)) }
    }

    fn pitch(&self) -> f32 {
        (self.area.height() / self.rows).min(self.area.width() / 3.0)
    }

    fn middle(&self, digit: u8) -> [f32; 2] {
        let [col, row] = [(digit - 1) % 3, (digit - 1) / 3].map(|at| f32::from(at) + 0.5);
        [self.area.left + col * self.area.width() / 3.0, self.area.top + row * self.area.height() / self.rows]
    }
}

/// The room for the numbers of rows and columns.
fn margin(design: &Design) -> f32 {
    1.3 * design.small().size
}

/// The width of the grid in a diagram within `width` by `height`, and whether its marks can be read. Of several
/// squares, a diagram has one.
pub fn measure(design: &Design, puzzle: &Puzzle, (width, height): (f32, f32)) -> (f32, bool) {
    let (footprint, em) = (Footprint::of(design, puzzle).of_one_square(puzzle), design.body().size);
    let within = |height: f32| footprint.width_within(design, width - margin(design), height - margin(design));
    let is_legible = |width| {
        let metrics = Metrics::new(design, footprint, width);
        metrics.is_legible()
            && MarkGrid::new(puzzle, metrics.cell).pitch() / PITCH.1 >= design.template.printer.min_type.0
    };
    let at_ease = within(MOST_HEIGHT * height).min(em * (LARGEST.0 * footprint.cells_wide()).min(LARGEST.1));
    let width = utmost(within(height - em), at_ease, FINE, is_legible);
    (width, is_legible(width))
}

pub fn draw(design: &Design, Diagram { puzzle, written, marks, area, pattern }: &Diagram, room: (f32, f32)) -> Frame {
    let (margin, extra) = (margin(design), extra_cells(puzzle));
    let lightest = SHADES.0.max(design.template.printer.min_tint.0);
    let shades = (0..).map(|step| Ink::Tint((lightest + SHADES.1 * step as f32).min(1.0)));
    let mut canvas = Canvas::new(design, puzzle, measure(design, puzzle, room).0);
    // Blocks must not pass for shaded cells.
    canvas.block = Ink::Tint(design.template.tints.block.0.max(0.7));
    blocks::draw(&mut canvas);
    for (cells, ink) in
        [area, &extra, pattern].into_iter().filter(|cells| !cells.is_empty() || *cells == area).zip(shades)
    {
        canvas.shade(cells.clone(), ink);
    }
    lines_and_clues(&mut canvas);
    digits::draw(&mut canvas, &puzzle.givens, Face::GridBold, |_| true);
    digits::draw(&mut canvas, written, Face::Regular, |cell| puzzle.givens[cell] == 0);
    pencil_marks(&mut canvas, marks, &[&extra[..], pattern].concat());

    let mut frame = Frame::new(margin + canvas.frame.width, margin + canvas.frame.height);
    let (style, half) = (design.quiet(), canvas.metrics.cell / 2.0);
    for line in 0..puzzle.rows().max(puzzle.cols()) {
        let (number, [x, y]) = (design.fonts.set(&(line + 1).to_string(), style), canvas.corner(line, line));
        frame.write(number.clone().centered(margin + x + half, 0.85 * style.size));
        frame.write(number.centered(0.4 * margin, margin + y + half + 0.33 * style.size));
    }
    frame.place(canvas.frame, margin, margin);
    frame
}

/// Those of the pattern are bold. A struck one has a slash through it, and one that is to be written has a ring.
/// The rest are grey, except in `dark` cells.
fn pencil_marks(canvas: &mut Canvas, marks: &[PencilMark], dark: &[Cell]) {
    let (design, grid) = (canvas.design, MarkGrid::new(canvas.puzzle, canvas.metrics.cell));
    let size = (grid.pitch() / PITCH.0).min(design.body().size).max(design.template.printer.min_type.0);
    let mut strokes = Path::default();
    for &PencilMark { cell, digit, fate } in marks {
        let (square, [x, y]) = (canvas.square(cell), grid.middle(digit));
        let [x, y] = [square.left + x, square.top + y];
        let style = match fate {
            Fate::Idle if !dark.contains(&cell) => design.quiet().sized(size),
            Fate::Idle | Fate::Struck => Style::new(Face::Regular, size),
            Fate::Stressed | Fate::Chosen => Style::new(Face::GridBold, size),
        };
        let baseline = y + design.fonts.digit_height(style.face) * size / 2.0;
        canvas.frame.write(design.fonts.set(&digit.to_string(), style).centered(x, baseline));
        match fate {
            Fate::Struck => strokes.line([x - 0.52 * size, y + 0.42 * size], [x + 0.52 * size, y - 0.42 * size]),
            Fate::Chosen => strokes.circle([x, y], 0.55 * size),
            Fate::Idle | Fate::Stressed => {}
        }
    }
    canvas.frame.stroke(strokes, Pen::new(canvas.metrics.thin.max(0.07 * size), Ink::BLACK));
}
