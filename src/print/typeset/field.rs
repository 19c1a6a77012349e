//! How many puzzles go on each page, and how large they are.

use std::collections::BTreeMap;
use std::ops::Range;

use super::caption::Caption;
use super::draw::{Footprint, Metrics};
use super::flow::{Flow, SLACK};
use super::packing::{self, FINE, utmost};
use super::pages::Paginator;
use super::puzzles::{PuzzlePage, footer_height, worksheet_head_height};
use super::strip::{Deferred, Strip};
use super::zones::Zones;
use crate::desk::compose::Wording;
use crate::print::design::Design;

/// The fewest puzzles that a full page of a section has, where more were asked for.
#[derive(Debug, Clone, Copy)]
pub struct Crowding {
    pub fewest: usize,
    pub asked: usize,
}

/// What one puzzle asks of a page.
struct Claim {
    footprint: Footprint,
    /// The most puzzles on its page.
    per_page: usize,
    /// The least and the greatest width of its grid. The least is infinite if the page is too narrow to be roomy.
    least: f32,
    most: f32,
    wording: Wording,
    /// The least width of its caption, and the least at which that is one line.
    caption: f32,
    unwrapped: f32,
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
    pub fn new(design: &'a Design, zones: &Zones) -> Self {
        let (width, height) = zones.room();
        Self { design, width, height, head: worksheet_head_height(design, width) }
    }

    /// What a puzzle has above and below its grid.
    fn captions(&self) -> f32 {
        Caption(self.design).height() + footer_height(self.design)
    }

    fn is_legible(&self, footprint: Footprint, width: f32) -> bool {
        Metrics::new(self.design, footprint, width).is_legible()
    }

    /// The width of a grid that has the field to itself, and whether it must lie along it to be read.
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

    /// A section's own count for a page waives the limits on its cells, but never those on its type.
    fn claim(&self, paginator: &Paginator<'_>, index: usize, is_mixed: bool) -> Claim {
        let (design, layout, footprint) = (self.design, &self.design.template.layout, paginator.footprints[index]);
        let entry = &paginator.book.entries[index];
        let own = paginator.book.chapters[entry.chapter].per_page;
        let roomy = layout.min_cell.0 * if footprint.has_clue_blocks() || footprint.has_gaps() { 0.75 } else { 1.0 };
        let suits = |width| {
            let metrics = Metrics::new(design, footprint, width);
            metrics.is_legible() && (own.is_some() || metrics.cell >= roomy)
        };
        let capped = layout.max_cell.0 * footprint.cells_wide();
        let wording = paginator.captions.of(entry, is_mixed);
        Claim {
            footprint,
            per_page: own.unwrap_or(paginator.spacing.puzzles),
            least: if suits(self.width) { utmost(self.width, 0.0, FINE, suits) } else { f32::INFINITY },
            most: if own.is_none() && self.is_legible(footprint, capped) { capped } else { f32::INFINITY },
            caption: Caption(design).least_width(&wording.number, wording.grade.as_ref()),
            unwrapped: Caption(design).unwrapped_width(&wording.number, &wording.details, wording.grade.as_ref()),
            wording,
        }
    }

    /// What a puzzle's caption takes beyond one line, over a grid of this width.
    fn overflow(&self, claim: &Claim, width: f32) -> f32 {
        let (Wording { number, details, grade }, width) = (&claim.wording, width.max(claim.caption));
        // The search for a page's sizes asks this many times, and few captions need measuring again.
        if width >= claim.unwrapped {
            0.0
        } else {
            Caption(self.design).overflow(number, details, grade.as_ref(), width)
        }
    }

    /// Whether these rows of grids of these widths have room, with their captions. No grid is larger than it may be.
    fn has_depth(&self, claims: &[Claim], widths: &[f32], rows: &[Range<usize>]) -> bool {
        let gap = self.design.template.layout.gap.0;
        let height = |at: usize| Metrics::new(self.design, claims[at].footprint, widths[at]).height;
        let overflow = |at: usize| self.overflow(&claims[at], widths[at].min(claims[at].most));
        let depth = |row: &Range<usize>| {
            row.clone().map(height).fold(0.0, f32::max)
                + row.clone().map(overflow).fold(0.0, f32::max)
                + self.captions()
                + gap
        };
        self.head + rows.iter().map(depth).sum::<f32>() - gap <= self.height
    }

    /// The width of a puzzle that has the field to itself, less what its caption takes, and whether it is turned.
    fn lone(&self, claim: &Claim) -> (f32, bool) {
        let mut taken = 0.0;
        loop {
            let (width, is_turned) = Self { height: self.height - taken, ..*self }.alone(claim.footprint);
            let width = width.min(claim.most);
            let across = if is_turned { Metrics::new(self.design, claim.footprint, width).height } else { width };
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
            let widths = Vec::from_iter(
                claims.iter().map(|it| (scale * it.footprint.cells_wide().sqrt()).min(self.width).max(it.least)),
            );
            let boxes = Vec::from_iter(widths.iter().zip(claims).map(|(width, claim)| width.max(claim.caption)));
            (packing::rows(&boxes, self.width, gap), widths)
        };
        let fits = |scale| {
            let (rows, widths) = set(scale);
            self.has_depth(claims, &widths, &rows)
        };
        (claims.iter().all(|claim| claim.least.is_finite()) && fits(0.0)).then_some(())?;
        let (rows, widths) = set(utmost(0.0, self.width, FINE, fits));
        Some((widths.iter().zip(claims).map(|(width, claim)| width.min(claim.most)).collect(), rows))
    }

    /// As many of the first entries as suit the field. `None` if not even one is roomy.
    fn page(&self, entries: &[usize], claims: &[Claim]) -> Option<PuzzlePage> {
        let most = claims.iter().zip(1..).scan(usize::MAX, |most, (claim, count)| {
            *most = claim.per_page.min(*most);
            (count <= *most).then_some(count)
        });
        let (widths, rows) = Vec::from_iter(most).into_iter().rev().find_map(|count| self.arrange(&claims[..count]))?;
        Some(PuzzlePage { entries: entries[..widths.len()].to_vec(), widths, rows, is_turned: false, is_mixed: false })
    }

    /// Shares entries among pages, beginning with what is left of the present one.
    pub fn pour(
        &self,
        paginator: &Paginator<'_>,
        (entries, is_mixed): (&[usize], bool),
        flow: &mut Flow,
        crowded: &mut BTreeMap<usize, Crowding>,
    ) {
        let claims = Vec::from_iter(entries.iter().map(|&index| self.claim(paginator, index, is_mixed)));
        let mut start = 0;
        while start < entries.len() {
            let (entries, claims) = (&entries[start..], &claims[start..]);
            let lead = if flow.left(0.0) < self.height - SLACK { self.design.body().size } else { 0.0 };
            let field = Self { height: flow.left(lead).min(self.height), ..*self };
            let (width, is_turned) = field.lone(&claims[0]);
            let lone =
                PuzzlePage { entries: vec![entries[0]], widths: vec![width], rows: vec![0..1; 1], is_turned, is_mixed };
            // A grid that no page makes roomy is best on a page of its own, or on nearly that.
            let is_enough = lead == 0.0 || (field.height >= 0.8 * self.height && field.holds(claims[0].footprint));
            let Some(mut page) = field.page(entries, claims).or(is_enough.then_some(lone)) else {
                flow.settle();
                flow.turn();
                continue;
            };
            // Under a text, the few that fit are no larger than they would be on a full page.
            if let Some(full) = (lead > 0.0).then(|| self.page(entries, claims)).flatten() {
                let usual = |at: usize| page.widths[at].min(full.widths.get(at).copied().unwrap_or(f32::INFINITY));
                let widths = Vec::from_iter((0..page.widths.len()).map(usual));
                if field.has_depth(claims, &widths, &page.rows) {
                    page.widths = widths;
                }
            }
            let count = page.entries.len();
            if let Some(tried) = claims
                .get(..=count)
                .filter(|tried| tried.iter().all(|it| it.per_page > count) && self.arrange(tried).is_none())
            {
                let widest = (0..=count).max_by(|&a, &b| tried[a].least.total_cmp(&tried[b].least)).unwrap_or(0);
                let own = Crowding { fewest: count, asked: tried[widest].per_page };
                let known = crowded.entry(paginator.book.entries[entries[widest]].chapter).or_insert(own);
                known.fewest = known.fewest.min(count);
            }
            flow.push(Strip {
                lead,
                ..Strip::deferred(Deferred::Puzzles(PuzzlePage { is_mixed, ..page }), field.height)
            });
            start += count;
            if count < entries.len() {
                flow.turn();
            }
        }
    }
}
