//! How many puzzles go on each page, and how large they are.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use super::berth::Berth;
use super::caption;
use super::deferred::{Deferred, PuzzlePage, Stance};
use super::draw::Footprint;
use super::flow::{Flow, SLACK};
use super::packing;
use super::search::{FINE, utmost};
use super::spread::Spread;
use super::strip::{self, Strip};
use super::worksheet;
use super::zones::Zones;
use crate::print::design::Design;
use crate::print::document::{CodeSize, Exhibit, Legend};

/// A way to set a page that looks less good than another must make its grids this much larger to be chosen.
const WORTHWHILE_GAIN: f32 = 1.03;
/// With buttons, a puzzle shares its page with a text only if its grid keeps this share of its width.
const LEAST_KEPT: f32 = 0.8;

/// The fewest puzzles that a full page of a section has, where more were asked for.
#[derive(Debug, Clone, Copy)]
pub struct Crowding {
    pub fewest: usize,
    pub asked: usize,
}

/// What one puzzle asks of a page.
#[derive(Clone)]
struct Claim<'a> {
    puzzle: &'a Arc<Exhibit>,
    spread: Spread,
    /// The most puzzles on its page.
    per_page: usize,
    /// The least and the greatest width of its grid. The least is infinite if the page is too narrow for roomy cells.
    least: f32,
    most: f32,
    /// The least width of its caption, and the least at which that is one line.
    caption: f32,
    unwrapped: f32,
    /// The least width of its footer, with its code under the grid and at its side.
    footers: [f32; 2],
}

/// How a puzzle stands on a page of its own.
struct Lone {
    width: f32,
    stance: Stance,
    is_turned: bool,
    berth: Berth,
}

impl Claim<'_> {
    /// The least width of its caption and its footer.
    fn narrowest(&self, berth: Berth) -> f32 {
        self.caption.max(self.footers[usize::from(matches!(berth, Berth::Side(_)))])
    }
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
    /// The size of each puzzle's QR code, if they have codes.
    code: Option<CodeSize>,
}

impl<'a> Field<'a> {
    pub fn new(design: &'a Design, zones: &Zones, briefs: &[String], code: Option<CodeSize>) -> Self {
        let (width, height) = zones.room();
        Self { design, width, height, head: worksheet::head_height(design, briefs, width), code }
    }

    /// What a puzzle has above and below its grid.
    fn captions(&self, berth: Berth) -> f32 {
        caption::height(self.design) + berth.foot(self.design)
    }

    fn is_legible(&self, footprint: Footprint, width: f32) -> bool {
        footprint.at(self.design, width).is_legible()
    }

    /// A puzzle that has the field to itself, with a grid no wider than `most`. It is turned on its side only if it
    /// cannot be read upright.
    fn alone_with(&self, berth: Berth, spread: &Spread, most: f32) -> Lone {
        let (footprint, [width, height]) = (spread.footprint, self.room_of_one(berth));
        let (upright, stance) = spread.within(self.design, [width, height], most);
        if self.is_legible(footprint, upright) || footprint.cols <= footprint.rows {
            return Lone { width: upright, stance, is_turned: false, berth };
        }
        let (width, stance) = spread.within(self.design, [height, width], most);
        Lone { width, stance, is_turned: true, berth }
    }

    fn room_of_one(&self, berth: Berth) -> [f32; 2] {
        [self.width - berth.flank(), self.height - self.head - self.captions(berth)]
    }

    /// Whether a lone puzzle's code and footer have room, however small its grid is.
    fn admits(&self, berth: Berth, legend: &Legend) -> bool {
        let [width, height] = self.room_of_one(berth);
        berth == Berth::None || (berth.least_width(self.design, legend) <= width && berth.least_depth() <= height)
    }

    /// A puzzle that has the field to itself, with its QR code wherever that costs the grid least. `None` if the code
    /// has no room.
    fn alone(&self, spread: &Spread, legend: &Legend, most: f32) -> Option<Lone> {
        let berths = Berth::choices(self.code).filter(|&berth| self.admits(berth, legend));
        let merit =
            |it: &Lone, gain: f32| (self.is_legible(spread.footprint, it.width), !it.is_turned, gain * it.width);
        let each = berths.map(|berth| self.alone_with(berth, spread, most));
        each.reduce(|best, lone| if merit(&lone, 1.0) > merit(&best, WORTHWHILE_GAIN) { lone } else { best })
    }

    /// Whether a puzzle can be read if it has the field to itself.
    pub fn holds(&self, spread: &Spread) -> bool {
        let lone = self.alone(spread, &Legend::default(), f32::INFINITY);
        lone.is_some_and(|lone| self.is_legible(spread.footprint, lone.width))
    }

    /// What a puzzle asks of a page. If its section sets `per_page`, its cells may be of any size, but its type must
    /// still be legible.
    fn claim<'b>(&self, puzzle: &'b Arc<Exhibit>, footprint: Footprint, per_page: usize) -> Claim<'b> {
        let (design, own, roomy) = (self.design, puzzle.per_page, footprint.roomy_cell(self.design));
        let suits = |width| {
            let metrics = footprint.at(design, width);
            metrics.is_legible() && (own.is_some() || metrics.cell >= roomy)
        };
        let capped = footprint.capped_width(design);
        let mut footers = Berth::choices(self.code).map(|berth| berth.least_width(design, &puzzle.legend));
        Claim {
            puzzle,
            // A whole book's sketches are slow to make again, and only a list needs more than the footprint.
            spread: match footprint.has_listing {
                true => Spread::of(design, &puzzle.sketch.sketch(), design.body().size),
                false => Spread::bare(footprint),
            },
            per_page: own.unwrap_or(per_page),
            least: if suits(self.width) { utmost(self.width, 0.0, FINE, suits) } else { f32::INFINITY },
            most: if own.is_none() && self.is_legible(footprint, capped) { capped } else { f32::INFINITY },
            caption: puzzle.caption.least_width(design),
            unwrapped: puzzle.caption.unwrapped_width(design),
            footers: std::array::from_fn(|_| footers.next().unwrap_or(0.0)),
        }
    }

    /// How much deeper than one line a puzzle's caption is, over a puzzle of this width.
    fn overflow(&self, claim: &Claim, width: f32, berth: Berth) -> f32 {
        // The search for a page's sizes asks this many times, and few captions need measuring again.
        let width = width.max(claim.narrowest(berth));
        if width >= claim.unwrapped { 0.0 } else { strip::height(&claim.puzzle.caption.wrapped(self.design, width)) }
    }

    /// Whether the field has room for these rows of puzzles and their captions.
    fn has_room(&self, claims: &[Claim], widths: &[f32], rows: &[Range<usize>], stance: Stance, berth: Berth) -> bool {
        let (gap, mut is_narrow) = (berth.gap(self.design), true);
        let mut depth = |row: &Range<usize>| {
            let (mut tallest, mut overflow) = (berth.least_depth(), 0f32);
            for (claim, &width) in claims[row.clone()].iter().zip(&widths[row.clone()]) {
                let [across, down] = claim.spread.extent(self.design, width, stance);
                // A grid without a list is cut down to its greatest width only after the rows have been found.
                let captioned = if claim.spread.footprint.has_listing { across } else { width.min(claim.most) };
                (tallest, overflow) = (tallest.max(down), overflow.max(self.overflow(claim, captioned, berth)));
                let least = if berth == Berth::None { 0.0 } else { claim.narrowest(berth) };
                is_narrow &= across.max(least) <= self.width - berth.flank();
            }
            tallest + overflow + self.captions(berth) + gap
        };
        self.head + rows.iter().map(&mut depth).sum::<f32>() - gap <= self.height && is_narrow
    }

    /// The page on which the first puzzle stands alone. A caption that wraps takes room from the grid, and a narrower
    /// grid may make it wrap again, so this repeats until the caption needs no more.
    fn lone(&self, claims: &[Claim]) -> PuzzlePage {
        let (claim, mut taken) = (&claims[0], 0.0);
        loop {
            let field = Self { height: self.height - taken, ..*self };
            // A code that has no room is drawn all the same, for preflight to find.
            let berth = Berth::choices(self.code).next().unwrap_or_default();
            let Lone { width, stance, is_turned, berth } = field
                .alone(&claim.spread, &claim.puzzle.legend, claim.most)
                .unwrap_or_else(|| field.alone_with(berth, &claim.spread, claim.most));
            let across = claim.spread.extent(self.design, width, stance)[usize::from(is_turned)];
            match self.overflow(claim, across, berth) {
                needed if needed > taken => taken = needed,
                _ => {
                    return PuzzlePage { is_turned, ..self.page_of(claims, vec![width], vec![0..1; 1], stance, berth) };
                }
            }
        }
    }

    /// The page on which these puzzles are largest, if they all fit with cells that are roomy.
    fn arrange(&self, claims: &[Claim]) -> Option<PuzzlePage> {
        let listed = claims.iter().find(|claim| claim.spread.footprint.has_listing).unwrap_or(&claims[0]);
        let pages = Berth::choices(self.code).flat_map(|berth| {
            let stances = listed.spread.stances(self.width - berth.flank());
            stances.into_iter().filter_map(move |stance| self.arrange_in(claims, stance, berth))
        });
        let size = |page: &PuzzlePage| page.widths.iter().sum::<f32>();
        pages.reduce(|best, page| if size(&page) > WORTHWHILE_GAIN * size(&best) { page } else { best })
    }

    fn arrange_in(&self, claims: &[Claim], stance: Stance, berth: Berth) -> Option<PuzzlePage> {
        let (gap, widest) = (berth.gap(self.design), self.width - berth.flank());
        // A grid of fewer cells is smaller than its neighbour, but has larger cells.
        let set = |scale: f32| {
            let width = |claim: &Claim| {
                let footprint = claim.spread.footprint;
                let most = if footprint.has_listing { claim.most.min(widest) } else { widest };
                (scale * footprint.cells_wide().sqrt()).min(most).max(claim.least)
            };
            let widths = Vec::from_iter(claims.iter().map(width));
            let across = |(&width, claim): (&f32, &Claim)| {
                claim.spread.extent(self.design, width, stance)[0].max(claim.narrowest(berth)) + berth.flank()
            };
            (packing::rows(&Vec::from_iter(widths.iter().zip(claims).map(across)), self.width, gap), widths)
        };
        let fits = |scale| {
            let (rows, widths) = set(scale);
            self.has_room(claims, &widths, &rows, stance, berth)
        };
        if claims.iter().any(|claim| claim.least.is_infinite()) || !fits(0.0) {
            return None;
        }
        let (rows, widths) = set(utmost(0.0, self.width, FINE, fits));
        let widths = widths.iter().zip(claims).map(|(width, claim)| width.min(claim.most));
        Some(self.page_of(claims, widths.collect(), rows, stance, berth))
    }

    /// As many of the first puzzles as suit the field. `None` if not even one is roomy.
    fn page(&self, claims: &[Claim]) -> Option<PuzzlePage> {
        let most = (1..=claims.len()).take_while(|&count| may_share(&claims[..count])).count();
        (1..=most).rev().find_map(|count| self.arrange(&claims[..count]))
    }

    /// A part's last page, if it has fewer puzzles than is `usual`. It is set as if copies of the last puzzle filled
    /// it, so that its grids are no larger than those before.
    fn last_page(&self, claims: &[Claim], usual: usize) -> Option<PuzzlePage> {
        let more = std::iter::repeat_n(claims.last()?, usual.checked_sub(claims.len())?);
        let mut page = self.page(&Vec::from_iter(claims.iter().chain(more).cloned()))?;
        if page.puzzles.len() <= claims.len() {
            return None;
        }
        page.puzzles.truncate(claims.len());
        Some(page)
    }

    fn page_of(
        &self,
        claims: &[Claim],
        widths: Vec<f32>,
        rows: Vec<Range<usize>>,
        stance: Stance,
        berth: Berth,
    ) -> PuzzlePage {
        let puzzles = claims[..widths.len()].iter().map(|claim| claim.puzzle.clone()).collect();
        PuzzlePage { puzzles, widths, rows, stance, berth, is_turned: false, head: self.head }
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
        // The most puzzles on any page so far.
        let (mut claims, mut usual) = (&claims[..], 0);
        while !claims.is_empty() {
            let lead = if flow.left(0.0) < self.height - SLACK { self.design.body().size } else { 0.0 };
            let field = Self { height: flow.left(lead).min(self.height), ..*self };
            // A grid that cannot be roomy on any page gets a whole page, or nearly a whole one.
            let is_enough = || lead == 0.0 || (field.height >= 0.8 * self.height && field.holds(&claims[0].spread));
            let page = field.last_page(claims, usual).or_else(|| field.page(claims));
            let is_cramped = |page: &PuzzlePage| {
                lead > 0.0 && self.design.has_buttons() && page.widths[0] < LEAST_KEPT * self.lone(claims).widths[0]
            };
            let page = page.or_else(|| is_enough().then(|| field.lone(claims)));
            let Some(mut page) = page.filter(|page| !is_cramped(page)) else {
                flow.settle();
                flow.turn();
                continue;
            };
            // Grids that share their page with a text are no larger than they would be on a full page.
            if lead > 0.0
                && let Some(full) = self.page(claims)
            {
                let width = |at: usize| page.widths[at].min(full.widths.get(at).copied().unwrap_or(f32::INFINITY));
                let widths = Vec::from_iter((0..page.widths.len()).map(width));
                if field.has_room(claims, &widths, &page.rows, page.stance, page.berth) {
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
            (claims, usual) = (&claims[count..], usual.max(count));
            if !claims.is_empty() {
                flow.turn();
            }
        }
    }
}
