//! What a panel is made of: puzzles in its columns, and solutions.

use super::codes::{self, CLEARANCE, QUIET_ZONE};
use super::deferred::Stance;
use super::draw::{self, Footprint};
use super::lattice::{Lattice, tops};
use super::search::{FINE, utmost};
use super::setter::Setter;
use super::spread::Spread;
use super::strip::{self, Art, Strip};
use crate::print::design::Design;
use crate::print::document::{Block, Code, Feature, Key, Pane, Seat};
use crate::print::frame::{Face, Frame, Style};

/// A puzzle's cells are at least 4.5 mm, which can still be written in, unless its column is too narrow for that.
const PUZZLE_CELL: f32 = 12.75;
/// The least and the most for the width that a panel's solutions share, in cells. One that needs more has its own.
const KEY_CELLS: [f32; 2] = [9.0, 13.5];
/// About what a caption and the rules add to a grid's depth, in ems. A wide grid beside two stacked ones has them only
/// once, so it can be that much deeper.
const WORDS: f32 = 4.5;

/// The narrowest text that goes at the side of a code, in ems.
const LEAST_MEASURE: f32 = 7.0;

pub fn label_style(design: &Design) -> Style {
    Style { face: Face::Semibold, ..design.small() }
}

/// Draws things in their seats. Each is a head over a body, and the bodies that start in one row start level.
fn seated(things: Vec<(Seat, [Frame; 2])>, pitch: f32, gap: f32) -> Frame {
    let head = |row: usize| things.iter().filter(|it| it.0.at[1] == row).map(|it| it.1[0].height).fold(0.0, f32::max);
    let heads = Vec::from_iter(things.iter().map(|(seat, _)| head(seat.at[1])));
    let tops =
        tops(&Vec::from_iter(things.iter().zip(&heads).map(|((seat, it), head)| (*seat, head + it[1].height))), gap);
    let mut frame = Frame::new(0.0, tops[tops.len() - 1] - gap);
    for ((Seat { at: [column, row], .. }, [head, body]), depth) in things.into_iter().zip(heads) {
        let (left, above) = (column as f32 * pitch, tops[row] + depth - head.height);
        frame.width = frame.width.max(left + body.width);
        frame.place(head, left, above);
        frame.place(body, left, tops[row] + depth);
    }
    frame
}

impl Setter<'_> {
    pub(super) fn panes(&self, panes: &[Pane]) -> Strip {
        let assets = &self.design.template.assets;
        let things = panes.iter().map(|&Pane { seat, ref feature, ref blocks }| {
            let setter = self.within(assets.width_of(seat.span[0]));
            let Some(feature) = feature else {
                return (seat, [Frame::default(), setter.stack(blocks)]);
            };
            let ([caption, mut grid], words) = (setter.feature(feature), setter.all(blocks));
            let lead = words.first().map_or(0.0, |first| first.lead);
            grid.append(strip::stack(self.design, &words, setter.width, 0.0), lead);
            (seat, [caption, Frame { width: setter.width, ..grid }])
        });
        let frame = seated(things.collect(), assets.width.0 + assets.gutter.0, 0.7 * self.em());
        // A row that leaves columns free stands in the middle, so that they do not look like a missing puzzle.
        Strip::art(frame.centered(self.width), 0.5 * self.em())
    }

    /// A puzzle's spread, the width of its grid and where its list stands.
    fn measure(&self, Feature { sketch, depth, .. }: &Feature) -> (Spread, f32, Stance) {
        let (design, spread) = (self.design, Spread::of(self.design, sketch, self.design.small().size));
        let (footprint, words, width) = (spread.footprint, WORDS * self.em(), self.width);
        let wanted = footprint.width_within(design, width, depth * (self.panel.grid_depth + words) - words).max(0.0);
        let side = utmost(width, wanted, FINE, |width| {
            let metrics = footprint.at(design, width);
            metrics.is_legible() && metrics.cell >= PUZZLE_CELL
        });
        // A list stands wherever it adds the least depth.
        let extents = spread.stances(width).into_iter().map(|stance| (stance, spread.extent(design, side, stance)));
        let shallowest = extents.filter(|(_, [across, _])| *across <= width).min_by(|a, b| a.1[1].total_cmp(&b.1[1]));
        let stance = shallowest.map_or(Stance::Under(width), |(stance, _)| stance);
        (spread, side, stance)
    }

    /// Whether a puzzle has a code, and leaves room for it at its side.
    pub(super) fn leaves_room_for_code(&self, feature: &Feature) -> bool {
        feature.code.as_ref().is_some_and(|code| {
            let ((spread, side, stance), code) = (self.measure(feature), codes::side(code.size));
            let [across, down] = spread.extent(self.design, side, stance);
            across + CLEARANCE - QUIET_ZONE + code <= self.width && code <= down
        })
    }

    /// A puzzle's caption and its grid, both flush left. The caption is as wide as the grid, unless it needs more.
    fn feature(&self, feature @ Feature { sketch, caption, code, .. }: &Feature) -> [Frame; 2] {
        let (design, width, (spread, side, stance)) = (self.design, self.width, self.measure(feature));
        let mut grid = spread.around(design, draw::puzzle(design, sketch, side), stance);
        if let Some(code) = code.as_ref().filter(|_| self.panel.has_codes_aside).map(codes::on_white) {
            let top = grid.height - code.height;
            grid.place(code, grid.width + CLEARANCE - QUIET_ZONE, top);
        }
        let (size, is_stacked) = (self.panel.name_size, self.panel.has_stacked_captions);
        let across = if is_stacked { width } else { grid.width.max(caption.named_width(design, size)) };
        [caption.draw_named(design, across, size, is_stacked), grid]
    }

    /// A code with as many of the paragraphs at its side as saves the most depth. It comes first, so that it is never
    /// next to a solution that stands beside the same words.
    pub(super) fn coded(&self, code: &Code, words: &[Block]) -> Vec<Strip> {
        if self.panel.has_codes_aside {
            return self.all(words);
        }
        let (small, side) = (self.design.small().size, codes::side(code.size));
        let (left, lead) = (side + CLEARANCE - QUIET_ZONE, CLEARANCE - QUIET_ZONE);
        let (narrow, top) = (self.within(self.width - left), (QUIET_ZONE - 0.34 * small).max(0.0));
        let paragraphs = words.iter().take_while(|block| matches!(block, Block::Paragraph(..))).count();
        let splits = (1..=paragraphs).filter(|_| narrow.width >= LEAST_MEASURE * small).map(|count| {
            let (beside, mut frame) = (narrow.stack(&words[..count]), Frame::new(self.width, side));
            frame.height = side.max(top + beside.height);
            frame.place(beside, left, top);
            (0, [vec![Strip::art(frame, lead)], self.all(&words[count..])].concat())
        });
        let under = [self.all(words), vec![Strip::art(Frame::new(self.width, side), lead)]].concat();
        let all = splits.chain([(under.len() - 1, under)]);
        let depth = |strips: &[Strip]| strips[0].lead + strip::height(strips);
        let (at, mut strips) = all.min_by(|a, b| depth(&a.1).total_cmp(&depth(&b.1))).expect("there is one way");
        strips[at].art.push(Art::Drawn(codes::on_white(code)));
        strips
    }

    pub(super) fn can_show(&self, keys: &[Key]) -> bool {
        keys.iter().all(|key| Footprint::of(self.design, &key.sketch).at(self.design, self.width).key_is_legible())
    }

    /// In rows and columns. A large one takes several slots, and small ones stack up at its side.
    pub(super) fn keys(&self, keys: &[Key]) -> Frame {
        let (design, assets, cell) = (self.design, &self.design.template.assets, self.panel.key_cell);
        let gap = assets.gutter.0.max(design.small().size);
        let least = Vec::from_iter(keys.iter().map(|key| {
            let footprint = Footprint::of(design, &key.sketch);
            utmost(self.width, 0.0, FINE, |width| {
                let metrics = footprint.at(design, width);
                metrics.key_is_legible() && metrics.cell >= cell
            })
        }));
        let [usual, most] = KEY_CELLS.map(|cells| (cells * cell).min(self.width));
        let common = least.iter().copied().chain([self.panel.key_label]).filter(|&it| it <= most).fold(usual, f32::max);
        let grids =
            Vec::from_iter(keys.iter().zip(least).map(|(key, it)| draw::solution(design, &key.sketch, it.max(common))));
        let pitch = |columns: usize| (self.width + gap) / columns as f32;
        let seats = |columns: usize| {
            let spans = Vec::from_iter(grids.iter().map(|grid| {
                let across = ((grid.width + gap) / pitch(columns) - 0.001).ceil() as usize;
                [across.clamp(1, columns), ((grid.height / common).round() as usize).max(1)]
            }));
            let mut lattice = Lattice::new([columns, spans.iter().map(|span| span[1]).sum()]);
            Vec::from_iter(spans.into_iter().map(|span| lattice.seat(span).expect("each could have rows of its own")))
        };
        // Of the ways that take the fewest rows, the best lines up with the panel's columns, and then has the fewest
        // columns, so that the last row is as full as can be.
        let above = ((self.width + assets.gutter.0) / (assets.width.0 + assets.gutter.0)).round().max(1.0) as usize;
        let choices = 1..=(((self.width + gap) / (common + gap) + 0.001) as usize).max(1);
        let rows = |columns| seats(columns).into_iter().map(Seat::bottom).max();
        let columns = choices.min_by_key(|&columns| (rows(columns), columns % above != 0)).unwrap_or(1);
        let things = seats(columns).into_iter().zip(keys).zip(grids).map(|((seat, key), grid)| {
            // A label that is too long wraps, since cutting it would lose the number.
            let room = if keys.len() > 1 { seat.span[0] as f32 * pitch(columns) - gap } else { grid.width };
            (seat, [strip::drawn(design, &key.label, label_style(design), room), grid])
        });
        let frame = seated(things.collect(), pitch(columns), 0.5 * gap);
        if keys.len() > 1 { Frame { width: self.width, ..frame } } else { frame }
    }
}
