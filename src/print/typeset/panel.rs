//! A day's panel: its blocks in one region, with grids as large as its depth allows.

use super::deferred::Stance;
use super::draft;
use super::draw::{self, Footprint};
use super::packing::{self, FINE, utmost};
use super::setter::Setter;
use super::spread::Spread;
use super::strip::{self, Strip};
use crate::print::design::Design;
use crate::print::document::{Block, Caption, Feature, Key, Panel};
use crate::print::frame::{Face, Frame, Style};

/// The cell of a solution, in points. A panel without a height has the usual one.
const LEAST_KEY_CELL: f32 = 8.0;
const USUAL_KEY_CELL: f32 = 10.0;
const MOST_KEY_CELL: f32 = 12.0;
/// A puzzle's cells are at least 4.5 mm, which can still be written in, unless its column is too narrow for that.
const PUZZLE_CELL: f32 = 12.75;
/// The least and the most for the width that a panel's solutions share, in cells. One that needs more has its own.
const KEY_CELLS: [f32; 2] = [9.0, 13.5];
/// The steps of the search for the largest grids. Each halves the error, and sets the whole panel once more.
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
pub fn least_depth(design: &Design, panel: &Panel) -> f32 {
    strip::height(&shallowest(setter(design, 0.0, LEAST_KEY_CELL), &panel.arrangements))
}

/// Exactly as deep as the panel's height, unless that is 0 or less than it needs.
pub fn panel(design: &Design, &Panel { height: depth, ref arrangements }: &Panel) -> Frame {
    let set = |grid_depth, key_cell| shallowest(setter(design, grid_depth, key_cell), arrangements);
    let fits = |grid_depth, key_cell| strip::height(&set(grid_depth, key_cell)) <= depth;
    // The puzzles grow first, and the solutions only with what they leave.
    let strips = if depth == 0.0 {
        set(f32::INFINITY, USUAL_KEY_CELL)
    } else {
        let grid_depth = utmost(0.0, depth, STEPS, |grid_depth| fits(grid_depth, LEAST_KEY_CELL));
        set(grid_depth, utmost(LEAST_KEY_CELL, MOST_KEY_CELL, STEPS / 3, |key_cell| fits(grid_depth, key_cell)))
    };
    draft::stamped(design, strip::stack(design, &strips, width(design), depth))
}

impl Setter<'_> {
    pub(super) fn feature(&self, Feature { sketch, caption }: &Feature) -> Frame {
        let (design, spread) = (self.design, Spread::of(self.design, sketch, self.design.small().size));
        let footprint = spread.footprint;
        let wanted = footprint.width_within(design, self.width, self.grid_depth).max(0.0);
        let side = utmost(self.width, wanted, FINE, |width| {
            let metrics = footprint.at(design, width);
            metrics.is_legible() && metrics.cell >= PUZZLE_CELL
        });
        let (width, mut frame) = (self.width, Frame::new(self.width, 0.0));
        // A name that is too long for the caption gets lines of its own.
        if caption.least_width(design) <= width {
            frame.append(caption.draw(design, width), 0.0);
        } else {
            frame.append(strip::drawn(design, &caption.number, Style::new(Face::Bold, self.em()), width), 0.0);
            frame.append(Caption { number: String::new(), ..caption.clone() }.draw(design, width), 0.0);
        }
        // A list stands wherever it adds the least depth.
        let extents = spread.stances(width).into_iter().map(|stance| (stance, spread.extent(design, side, stance)));
        let shallowest = extents.filter(|(_, [across, _])| *across <= width).min_by(|a, b| a.1[1].total_cmp(&b.1[1]));
        let stance = shallowest.map_or(Stance::Under(width), |(stance, _)| stance);
        frame.append(spread.around(design, draw::puzzle(design, sketch, side), stance).centered(width), 0.0);
        frame
    }

    pub(super) fn can_show(&self, keys: &[Key]) -> bool {
        keys.iter().all(|key| Footprint::of(self.design, &key.sketch).at(self.design, self.width).key_is_legible())
    }

    /// In rows, with the tops of the grids level.
    pub(super) fn keys(&self, keys: &[Key]) -> Frame {
        let (design, gap) = (self.design, self.design.template.assets.gutter.0.max(self.design.small().size));
        let least = |key: &Key| {
            let footprint = Footprint::of(design, &key.sketch);
            utmost(self.width, 0.0, FINE, |width| {
                let metrics = footprint.at(design, width);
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
            let labels = Vec::from_iter(row.clone().map(|at| strip::drawn(design, &keys[at].label, style, widths[at])));
            let top = frame.height + 0.5 * gap + labels.iter().map(|label| label.height).fold(0.0, f32::max);
            let mut left = spare / 2.0;
            for (at, label) in row.zip(labels) {
                let (grid, above) = (draw::solution(design, &keys[at].sketch, widths[at]), top - label.height);
                frame.width = frame.width.max(left + grid.width + spare / 2.0);
                frame.height = frame.height.max(top + grid.height);
                frame.place(label, left, above);
                frame.place(grid, left, top);
                left += widths[at] + gap + spare;
            }
        }
        frame
    }
}
