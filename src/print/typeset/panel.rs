//! A day's panel: its blocks in one region, with grids as large as its depth allows.

use super::draft;
use super::panel_keys::label_style;
use super::search::utmost;
use super::setter::{PanelSizes, Setter};
use super::strip::{self, Strip};
use crate::print::design::Design;
use crate::print::document::{Block, Feature, Figure, Panel};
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

/// Each puzzle, and the width of its columns.
fn features<'a>(design: &'a Design, blocks: &'a [Block]) -> impl Iterator<Item = (&'a Feature, f32)> {
    let panes = blocks.iter().flat_map(|it| if let Block::Panes(panes) = it { &panes[..] } else { &[] });
    panes.filter_map(|pane| Some((pane.feature.as_deref()?, design.template.assets.width_of(pane.seat.span[0]))))
}

/// The sizes that all of an arrangement's captions share, and all of its solutions' labels.
fn shared_sizes(design: &Design, blocks: &[Block]) -> PanelSizes {
    let (figures, template) = (figures(blocks), &design.template);
    let keys = figures.iter().flat_map(|it| if let Figure::Keys(keys) = it { &keys[..] } else { &[] });
    let labels = keys.flat_map(|key| key.label.lines()).map(|line| design.fonts.set(line, label_style(design)).width());
    let sizes = NAME_SIZES.map(|ems| (ems * template.text.body.0).max(template.printer.min_type.0));
    let fits = |size| features(design, blocks).all(|(it, width)| it.caption.named_width(design, size) <= width);
    let one_line = sizes.into_iter().find(|&size| fits(size));
    PanelSizes {
        key_label: 1.03 * labels.fold(0.0, f32::max),
        name_size: one_line.unwrap_or(sizes[2]),
        has_stacked_captions: one_line.is_none(),
        ..PanelSizes::default()
    }
}

/// One way to arrange a panel.
struct Arrangement<'a> {
    design: &'a Design,
    blocks: &'a [Block],
    shared: PanelSizes,
}

impl<'a> Arrangement<'a> {
    fn all(design: &'a Design, panel: &'a Panel) -> Vec<Self> {
        panel.arrangements.iter().map(|blocks| Self { design, blocks, shared: shared_sizes(design, blocks) }).collect()
    }

    /// Sets it with grids no deeper than `grid_depth`, and with solutions whose cells are `key_cell` wide.
    fn set(&self, grid_depth: f32, key_cell: f32) -> Vec<Strip> {
        let panel = PanelSizes { grid_depth, key_cell, ..self.shared };
        let mut setter = Setter { panel, ..Setter::new(self.design, (width(self.design), f32::INFINITY)) };
        // Codes take no depth at the sides of the grids, and look orderly only if all of them stand there.
        setter.panel.has_codes_aside =
            features(self.design, self.blocks).all(|(it, width)| setter.within(width).leaves_room_for_code(it));
        setter.all(self.blocks)
    }

    fn depth(&self, grid_depth: f32, key_cell: f32) -> f32 {
        strip::height(&self.set(grid_depth, key_cell))
    }
}

fn shallowest(all: &[Arrangement<'_>], grid_depth: f32, key_cell: f32) -> Vec<Strip> {
    let each = all.iter().map(|one| one.set(grid_depth, key_cell));
    each.min_by(|a, b| strip::height(a).total_cmp(&strip::height(b))).unwrap_or_default()
}

/// The depth with every grid as small as it may be.
pub fn least_depth(design: &Design, panel: &Panel) -> f32 {
    strip::height(&shallowest(&Arrangement::all(design, panel), 0.0, LEAST_KEY_CELL))
}

/// Sets a panel to fill this depth. The puzzles grow first, and the solutions only with what they leave.
fn filling(all: &[Arrangement<'_>], depth: f32) -> Vec<Strip> {
    let grid_depth =
        utmost(0.0, depth, STEPS, |grid_depth| all.iter().any(|it| it.depth(grid_depth, LEAST_KEY_CELL) <= depth));
    let mut fitting = Vec::from_iter(all.iter().map(|one| (one.depth(grid_depth, LEAST_KEY_CELL), one)));
    fitting.retain(|(least, _)| *least <= depth);
    fitting.sort_by(|a, b| a.0.total_cmp(&b.0));
    // The shallowest arrangement has the fewest holes, but it must not leave much of the depth unused.
    let mut chosen = None;
    for (_, one) in fitting {
        let key_cell =
            utmost(LEAST_KEY_CELL, MOST_KEY_CELL, STEPS / 2, |key_cell| one.depth(grid_depth, key_cell) <= depth);
        if strip::height(chosen.insert(one.set(grid_depth, key_cell))) >= LEAST_FILL * depth {
            break;
        }
    }
    chosen.unwrap_or_else(|| shallowest(all, grid_depth, LEAST_KEY_CELL))
}

/// Draws a panel. It is exactly as deep as its height, unless that is 0 or less than it needs.
pub fn panel(design: &Design, panel: &Panel) -> Frame {
    let (all, depth) = (Arrangement::all(design, panel), panel.height);
    let strips = if depth == 0.0 { shallowest(&all, f32::INFINITY, USUAL_KEY_CELL) } else { filling(&all, depth) };
    draft::stamped(design, strip::stack(design, &strips, width(design), depth))
}
