//! A day's panel: its blocks in one region, with grids as large as its depth allows.

use super::draft;
use super::packing::utmost;
use super::panes::label_style;
use super::setter::{PanelSizes, Setter};
use super::strip::{self, Strip};
use crate::print::design::Design;
use crate::print::document::{Block, Figure, Panel};
use crate::print::frame::Frame;

/// The cell of a solution, in points. A panel without a height has the usual one.
const LEAST_KEY_CELL: f32 = 8.0;
const USUAL_KEY_CELL: f32 = 10.0;
const MOST_KEY_CELL: f32 = 13.0;
/// The steps of the search for the largest grids. Each halves the error, and sets the whole panel once more.
const STEPS: usize = 11;

fn width(design: &Design) -> f32 {
    let assets = &design.template.assets;
    assets.width_of(assets.panel_columns.0)
}

/// The share of its depth that an arrangement should fill.
const LEAST_FILL: f32 = 0.85;
/// The sizes at which a puzzle's name is tried, in ems of the body type.
const NAME_SIZES: [f32; 4] = [1.2, 1.1, 1.0, 0.9];

fn figures(blocks: &[Block]) -> Vec<&Figure> {
    let own = blocks.iter().flat_map(|block| match block {
        Block::Figure(figure) | Block::Beside(figure, _) => vec![figure],
        Block::Panes(panes) => panes.iter().flat_map(|pane| figures(&pane.blocks)).collect(),
        _ => Vec::new(),
    });
    own.collect()
}

/// What makes an arrangement's captions alike, and its solutions.
fn shared_sizes(design: &Design, blocks: &[Block]) -> PanelSizes {
    let (figures, template) = (figures(blocks), &design.template);
    let panes = || blocks.iter().flat_map(|it| if let Block::Panes(panes) = it { &panes[..] } else { &[] });
    let features = || panes().filter_map(|pane| Some((pane.feature.as_ref()?, template.assets.width_of(pane.span[0]))));
    let keys = figures.iter().flat_map(|it| if let Figure::Keys(keys) = it { &keys[..] } else { &[] });
    let labels = keys.flat_map(|key| key.label.lines()).map(|line| design.fonts.set(line, label_style(design)).width());
    let sizes = NAME_SIZES.map(|ems| (ems * template.text.body.0).max(template.printer.min_type.0));
    let fits = |size| features().all(|(it, width)| it.caption.named_width(design, size) <= width);
    let one_line = sizes.into_iter().find(|&size| fits(size));
    PanelSizes {
        key_label: 1.03 * labels.fold(0.0, f32::max),
        name_size: one_line.unwrap_or(sizes[2]),
        has_stacked_captions: one_line.is_none(),
        ..PanelSizes::default()
    }
}

/// Sets every arrangement, given the greatest depth of a grid and the cell of a solution. The shallowest comes first.
fn setter<'a>(design: &'a Design, arrangements: &'a [Vec<Block>]) -> impl Fn(f32, f32) -> Vec<Vec<Strip>> + 'a {
    let shared = Vec::from_iter(arrangements.iter().map(|blocks| shared_sizes(design, blocks)));
    move |grid_depth, key_cell| {
        let mut all = Vec::from_iter(arrangements.iter().zip(&shared).map(|(blocks, &shared)| {
            let panel = PanelSizes { grid_depth, key_cell, ..shared };
            Setter { panel, ..Setter::new(design, (width(design), f32::INFINITY)) }.all(blocks)
        }));
        all.sort_by(|a, b| strip::height(a).total_cmp(&strip::height(b)));
        all
    }
}

/// The depth with every grid as small as it may be.
pub fn least_depth(design: &Design, panel: &Panel) -> f32 {
    strip::height(&setter(design, &panel.arrangements)(0.0, LEAST_KEY_CELL)[0])
}

/// Exactly as deep as the panel's height, unless that is 0 or less than it needs.
pub fn panel(design: &Design, &Panel { height: depth, ref arrangements }: &Panel) -> Frame {
    let set = setter(design, arrangements);
    let fits = |grid_depth, key_cell| strip::height(&set(grid_depth, key_cell)[0]) <= depth;
    // The puzzles grow first, and the solutions only with what they leave.
    let all = if depth == 0.0 {
        set(f32::INFINITY, USUAL_KEY_CELL)
    } else {
        let grid_depth = utmost(0.0, depth, STEPS, |grid_depth| fits(grid_depth, LEAST_KEY_CELL));
        set(grid_depth, utmost(LEAST_KEY_CELL, MOST_KEY_CELL, STEPS / 2, |key_cell| fits(grid_depth, key_cell)))
    };
    // The shallowest arrangement has the fewest holes, but it must not leave much of the depth unused.
    let fitting = || all.iter().filter(|strips| strip::height(strips) <= depth);
    let full = fitting().find(|strips| strip::height(strips) >= LEAST_FILL * depth);
    let strips = full.or(fitting().next_back()).unwrap_or(&all[0]);
    draft::stamped(design, strip::stack(design, strips, width(design), depth))
}
