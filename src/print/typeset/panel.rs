//! A day's panel: its blocks in one region, with grids as large as its depth allows.

use super::caption::Caption;
use super::draft;
use super::draw::{self, Footprint, Metrics};
use super::packing::{self, FINE, utmost};
use super::setter::Setter;
use super::strip::{self, Strip};
use crate::desk::compose::Day;
use crate::print::design::Design;
use crate::print::document::{Block, Feature, Key};
use crate::print::frame::{Face, Frame, Style};

/// The cell of a solution, in points: where room is short, in a panel as deep as it likes, and with room to spare.
const KEY_CELL: [f32; 3] = [8.0, 10.0, 12.0];
/// The least cell of a puzzle that its column does not force on it: 4.5 mm, which can still be written in.
const PUZZLE_CELL: f32 = 12.75;
/// Solutions have one width: that of so many cells, or as much more as one of them needs, up to the second number.
const KEY_CELLS: [f32; 2] = [9.0, 13.5];
/// Each step halves what a grid may be short of its greatest size, and costs a setting of the whole panel.
const STEPS: usize = 11;

fn width(design: &Design) -> f32 {
    let assets = &design.template.assets;
    assets.width_of(assets.panel_columns.0)
}

fn setter(design: &Design, grid_depth: f32, key_cell: f32) -> Setter<'_> {
    Setter { grid_depth, key_cell, ..Setter::new(design, (width(design), f32::INFINITY)) }
}

fn shallowest(setter: Setter<'_>, arrangements: &[Vec<Block>]) -> Vec<Strip> {
    let all = arrangements.iter().map(|blocks| setter.all(blocks));
    all.min_by(|a, b| strip::height(a).total_cmp(&strip::height(b))).unwrap_or_default()
}

/// The depth with every grid as small as it may be.
pub fn least_depth(design: &Design, day: &Day) -> f32 {
    strip::height(&shallowest(setter(design, 0.0, KEY_CELL[0]), &day.arrangements(design)))
}

/// Exactly as deep as the day's height, unless that is 0 or less than it needs.
pub fn panel(design: &Design, day: &Day) -> Frame {
    let (depth, arrangements) = (day.height, day.arrangements(design));
    let set = |grid_depth, key_cell| shallowest(setter(design, grid_depth, key_cell), &arrangements);
    let fits = |grid_depth, key_cell| strip::height(&set(grid_depth, key_cell)) <= depth;
    // The puzzles grow first, and the solutions only with what they leave.
    let strips = if depth == 0.0 {
        set(f32::INFINITY, KEY_CELL[1])
    } else {
        let grid_depth = utmost(0.0, depth, STEPS, |grid_depth| fits(grid_depth, KEY_CELL[0]));
        set(grid_depth, utmost(KEY_CELL[0], KEY_CELL[2], STEPS / 3, |key_cell| fits(grid_depth, key_cell)))
    };
    draft::stamped(design, strip::stack(design, &strips, width(design), depth))
}

impl Setter<'_> {
    pub(super) fn feature(&self, Feature { puzzle, title, grade }: &Feature) -> Frame {
        let grade = grade.as_ref();
        let (design, caption, footprint) = (self.design, Caption(self.design), Footprint::of(self.design, puzzle));
        let wanted = footprint.width_within(design, self.width, self.grid_depth).max(0.0);
        let side = utmost(self.width, wanted, FINE, |width| {
            let metrics = Metrics::new(design, footprint, width);
            metrics.is_legible() && metrics.cell >= PUZZLE_CELL
        });
        let (width, mut frame) = (self.width, Frame::new(self.width, 0.0));
        // A name that is too long for the caption gets lines of its own.
        if caption.least_width(title, grade) <= width {
            frame.append(caption.draw(title, &[], grade, width), 0.0);
        } else {
            let name = strip::paragraph(design, title, Style { face: Face::Bold, ..design.body() }, width, 0.0);
            frame.append(strip::stack(design, &name, width, 0.0), 0.0);
            frame.append(caption.draw("", &[], grade, width), 0.0);
        }
        frame.append(draw::puzzle(design, puzzle, side).centered(width), 0.0);
        frame
    }

    pub(super) fn can_show(&self, keys: &[Key]) -> bool {
        keys.iter()
            .all(|key| Metrics::new(self.design, Footprint::of(self.design, &key.puzzle), self.width).key_is_legible())
    }

    /// In rows, with the tops of the grids level.
    pub(super) fn keys(&self, keys: &[Key]) -> Frame {
        let (design, gap) = (self.design, self.design.template.assets.gutter.0.max(self.design.small().size));
        let least = |key: &Key| {
            let footprint = Footprint::of(design, &key.puzzle);
            utmost(self.width, 0.0, FINE, |width| {
                let metrics = Metrics::new(design, footprint, width);
                metrics.key_is_legible() && metrics.cell >= self.key_cell
            })
        };
        let least: Vec<f32> = keys.iter().map(least).collect();
        let [usual, most] = KEY_CELLS.map(|cells| (cells * self.key_cell).min(self.width));
        let style = Style { face: Face::Semibold, ..design.small() };
        let labels =
            keys.iter().flat_map(|key| key.label.lines()).map(|line| 1.03 * design.fonts.set(line, style).width());
        let common = least.iter().copied().chain(labels).filter(|&width| width <= most).fold(usual, f32::max);
        let widths = Vec::from_iter(least.iter().map(|width| width.max(common)));
        let rows = packing::rows(&widths, self.width, gap);
        let spare = if keys.len() > 1 { packing::spare(&widths, &rows, self.width, gap) } else { 0.0 };

        let mut frame = Frame::new(0.0, -0.5 * gap);
        for row in rows {
            // A label that is too long wraps, since cutting it would lose the number.
            let lines = |at: usize| strip::paragraph(design, &keys[at].label, style, widths[at], 0.0);
            let label = |at: usize| strip::stack(design, &lines(at), widths[at], 0.0);
            let labels = Vec::from_iter(row.clone().map(label));
            let top = frame.height + 0.5 * gap + labels.iter().map(|label| label.height).fold(0.0, f32::max);
            let mut left = spare / 2.0;
            for (at, label) in row.zip(labels) {
                let (grid, above) =
                    (draw::solution(design, &keys[at].puzzle, &keys[at].solution, widths[at]), top - label.height);
                (frame.width, frame.height) =
                    (frame.width.max(left + grid.width + spare / 2.0), frame.height.max(top + grid.height));
                frame.place(label, left, above);
                frame.place(grid, left, top);
                left += widths[at] + gap + spare;
            }
        }
        frame
    }
}
