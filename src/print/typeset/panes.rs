//! The puzzles in a panel's columns, each with its caption, its words and any QR code.

use super::codes::{self, CLEARANCE, QUIET_ZONE};
use super::deferred::Stance;
use super::draw;
use super::lattice::seated;
use super::search::{FINE, utmost};
use super::setter::Setter;
use super::spread::Spread;
use super::strip::{self, Art, Strip};
use crate::print::document::{Block, Code, Feature, Pane};
use crate::print::frame::Frame;

/// A puzzle's cells are at least 4.5 mm, which can still be written in, unless its column is too narrow for that.
const PUZZLE_CELL: f32 = 12.75;
/// About what a caption and the rules add to a grid's depth, in ems. A wide grid beside two stacked ones has them only
/// once, so it can be that much deeper.
const WORDS: f32 = 4.5;

/// The narrowest text that goes at the side of a code, in ems.
const LEAST_MEASURE: f32 = 7.0;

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
}
