//! How many puzzles go on each page, and how large they are.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use super::caption;
use super::deferred::{Deferred, PuzzlePage};
use super::draw::Footprint;
use super::flow::{Flow, SLACK};
use super::packing::{self, FINE, utmost};
use super::puzzles::{footer_height, worksheet_head_height};
use super::strip::{self, Strip};
use super::zones::Zones;
use crate::print::design::Design;
use crate::print::document::Exhibit;

/// The fewest puzzles that a full page of a section has, where more were asked for.
#[derive(Debug, Clone, Copy)]
pub struct Crowding {
    pub fewest: usize,
    pub asked: usize,
}

/// What one puzzle asks of a page.
struct Claim<'a> {
    puzzle: &'a Arc<Exhibit>,
    footprint: Footprint,
    /// The most puzzles on its page.
    per_page: usize,
    /// The least and the greatest width of its grid. The least is infinite if the page is too narrow to be roomy.
    least: f32,
    most: f32,
    /// The least width of its caption, and the least at which that is one line.
    caption: f32,
    unwrapped: f32,
}

/// Whether each of these puzzles allows so many on its page.
fn may_share(claims: &[Claim]) -> bool {
    claims.iter().all(|claim| claim.per_page >= claims.len())
}

/// The part of a page that puzzles share.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    design: &'a Design,
    width: f32,
    height: f32,
    /// What a worksheet has above its puzzles.
    head: f32,
}

impl<'a> Field<'a> {
    pub fn new(design: &'a Design, zones: &Zones, briefs: &[String]) -> Self {
        let (width, height) = zones.room();
        Self { design, width, height, head: worksheet_head_height(design, briefs, width) }
    }

    /// What a puzzle has above and below its grid.
    fn captions(&self) -> f32 {
        caption::height(self.design) + footer_height(self.design)
    }

    fn is_legible(&self, footprint: Footprint, width: f32) -> bool {
        footprint.at(self.design, width).is_legible()
    }

    /// The width of a grid that has the field to itself, and whether it must be turned on its side to be read.
    fn alone(&self, footprint: Footprint) -> (f32, bool) {
        let (width, height) = (self.width, self.height - self.head - self.captions());
        match footprint.width_within(self.design, width, height) {
            upright if self.is_legible(footprint, upright) || footprint.cols <= footprint.rows => (upright, false),
            _ => (footprint.width_within(self.design, height, width), true),
        }
    }

    pub fn holds(&self, footprint: Footprint) -> bool {
        self.is_legible(footprint, self.alone(footprint).0)
    }

    /// If a section sets `per_page`, its cells may be of any size, but its type must still be legible.
    fn claim<'b>(&self, puzzle: &'b Arc<Exhibit>, footprint: Footprint, per_page: usize) -> Claim<'b> {
        let (design, layout, own) = (self.design, &self.design.template.layout, puzzle.per_page);
        let roomy = layout.min_cell.0 * if footprint.has_clues_apart() { 0.75 } else { 1.0 };
        let suits = |width| {
            let metrics = footprint.at(design, width);
            metrics.is_legible() && (own.is_some() || metrics.cell >= roomy)
        };
        let capped = layout.max_cell.0 * footprint.cells_wide();
        Claim {
            puzzle,
            footprint,
            per_page: own.unwrap_or(per_page),
            least: if suits(self.width) { utmost(self.width, 0.0, FINE, suits) } else { f32::INFINITY },
            most: if own.is_none() && self.is_legible(footprint, capped) { capped } else { f32::INFINITY },
            caption: puzzle.caption.least_width(design),
            unwrapped: puzzle.caption.unwrapped_width(design),
        }
    }

    /// How much deeper than one line a puzzle's caption is, over a grid of this width.
    fn overflow(&self, claim: &Claim, width: f32) -> f32 {
        // The search for a page's sizes asks this many times, and few captions need measuring again.
        let width = width.max(claim.caption);
        if width >= claim.unwrapped { 0.0 } else { strip::height(&claim.puzzle.caption.wrapped(self.design, width)) }
    }

    /// Whether the field is deep enough for these rows of grids and their captions.
    fn has_depth(&self, claims: &[Claim], widths: &[f32], rows: &[Range<usize>]) -> bool {
        let gap = self.design.template.layout.gap.0;
        let height = |at: usize| claims[at].footprint.at(self.design, widths[at]).height;
        let overflow = |at: usize| self.overflow(&claims[at], widths[at].min(claims[at].most));
        let depth = |row: &Range<usize>| {
            let grids = row.clone().map(height).fold(0.0, f32::max);
            grids + row.clone().map(overflow).fold(0.0, f32::max) + self.captions() + gap
        };
        self.head + rows.iter().map(depth).sum::<f32>() - gap <= self.height
    }

    /// The width of a puzzle that has the field to itself, less what its caption takes, and whether it is turned.
    fn lone(&self, claim: &Claim) -> (f32, bool) {
        let mut taken = 0.0;
        loop {
            let (width, is_turned) = Self { height: self.height - taken, ..*self }.alone(claim.footprint);
            let width = width.min(claim.most);
            let across = if is_turned { claim.footprint.at(self.design, width).height } else { width };
            match self.overflow(claim, across) {
                needed if needed > taken => taken = needed,
                _ => return (width, is_turned),
            }
        }
    }

    /// The widths and rows in which these puzzles are largest, if they all fit with cells that are roomy.
    fn arrange(&self, claims: &[Claim]) -> Option<(Vec<f32>, Vec<Range<usize>>)> {
        let gap = self.design.template.layout.gap.0;
        // A grid of fewer cells is smaller than its neighbour, but has larger cells.
        let set = |scale: f32| {
            let width = |claim: &Claim| (scale * claim.footprint.cells_wide().sqrt()).min(self.width).max(claim.least);
            let widths = Vec::from_iter(claims.iter().map(width));
            let boxes = Vec::from_iter(widths.iter().zip(claims).map(|(width, claim)| width.max(claim.caption)));
            (packing::rows(&boxes, self.width, gap), widths)
        };
        let fits = |scale| {
            let (rows, widths) = set(scale);
            self.has_depth(claims, &widths, &rows)
        };
        if claims.iter().any(|claim| claim.least.is_infinite()) || !fits(0.0) {
            return None;
        }
        let (rows, widths) = set(utmost(0.0, self.width, FINE, fits));
        Some((widths.iter().zip(claims).map(|(width, claim)| width.min(claim.most)).collect(), rows))
    }

    /// As many of the first puzzles as suit the field. `None` if not even one is roomy.
    fn page(&self, claims: &[Claim]) -> Option<PuzzlePage> {
        let most = (1..=claims.len()).take_while(|&count| may_share(&claims[..count])).count();
        let (widths, rows) = (1..=most).rev().find_map(|count| self.arrange(&claims[..count]))?;
        Some(self.page_of(claims, widths, rows))
    }

    fn page_of(&self, claims: &[Claim], widths: Vec<f32>, rows: Vec<Range<usize>>) -> PuzzlePage {
        let puzzles = claims[..widths.len()].iter().map(|claim| claim.puzzle.clone()).collect();
        PuzzlePage { puzzles, widths, rows, is_turned: false, head: self.head }
    }

    /// Shares puzzles among pages, beginning with what is left of the present one.
    pub fn pour(
        &self,
        puzzles: &[Arc<Exhibit>],
        footprints: &[Footprint],
        per_page: usize,
        flow: &mut Flow,
        crowded: &mut BTreeMap<usize, Crowding>,
    ) {
        let claims =
            Vec::from_iter(puzzles.iter().map(|puzzle| self.claim(puzzle, footprints[puzzle.index], per_page)));
        let mut claims = &claims[..];
        while !claims.is_empty() {
            let lead = if flow.left(0.0) < self.height - SLACK { self.design.body().size } else { 0.0 };
            let field = Self { height: flow.left(lead).min(self.height), ..*self };
            let (width, is_turned) = field.lone(&claims[0]);
            let lone = PuzzlePage { is_turned, ..self.page_of(claims, vec![width], vec![0..1; 1]) };
            // A grid that cannot be roomy on any page gets a whole page, or nearly a whole one.
            let is_enough = lead == 0.0 || (field.height >= 0.8 * self.height && field.holds(claims[0].footprint));
            let Some(mut page) = field.page(claims).or(is_enough.then_some(lone)) else {
                flow.settle();
                flow.turn();
                continue;
            };
            // Grids that share their page with a text are no larger than they would be on a full page.
            if let Some(full) = (lead > 0.0).then(|| self.page(claims)).flatten() {
                let usual = |at: usize| page.widths[at].min(full.widths.get(at).copied().unwrap_or(f32::INFINITY));
                let widths = Vec::from_iter((0..page.widths.len()).map(usual));
                if field.has_depth(claims, &widths, &page.rows) {
                    page.widths = widths;
                }
            }
            let count = page.puzzles.len();
            // The page is crowded if one more puzzle was allowed on it, but even a whole page has no room for that.
            let tried = claims.get(..=count).filter(|tried| may_share(tried));
            if let Some(tried) = tried.filter(|tried| self.arrange(tried).is_none()) {
                let widest = (0..=count).max_by(|&a, &b| tried[a].least.total_cmp(&tried[b].least)).unwrap_or(0);
                let own = Crowding { fewest: count, asked: tried[widest].per_page };
                let known = crowded.entry(tried[widest].puzzle.section).or_insert(own);
                known.fewest = known.fewest.min(count);
            }
            flow.push(Strip { lead, ..Strip::deferred(Deferred::Puzzles(page), field.height) });
            claims = &claims[count..];
            if !claims.is_empty() {
                flow.turn();
            }
        }
    }
}
