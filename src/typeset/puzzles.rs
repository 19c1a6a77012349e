//! Puzzle pages: how many grids go on each, and how large they are.

use std::collections::BTreeMap;
use std::ops::Range;

use super::Layout;
use super::caption::Caption;
use super::draw::{self, Footprint, Metrics};
use super::flow::{Flow, SLACK};
use super::packing::{self, FINE, utmost};
use super::pages::Paginator;
use super::strip::{self, Deferred, Strip};
use super::styles::Zones;
use crate::batch::Entry;
use crate::compose::brief;
use crate::compose::labels::{self, distinct};
use crate::design::Design;
use crate::frame::{Frame, Rect, Text};
use crate::kinds::Kind;

/// Some of the book's entries on one page.
#[derive(Debug, Clone)]
pub struct PuzzlePage {
    pub entries: Vec<usize>,
    /// The width of each one's grid.
    widths: Vec<f32>,
    rows: Vec<Range<usize>>,
    /// Whether its one grid lies along the page.
    is_turned: bool,
    /// Whether captions name their sections.
    is_mixed: bool,
}

/// The fewest puzzles that a full page of a section has, where more were asked for.
#[derive(Debug, Clone, Copy)]
pub struct Crowding {
    pub fewest: usize,
    pub asked: usize,
}

/// What one puzzle asks of a page.
#[derive(Clone, Copy)]
struct Claim {
    footprint: Footprint,
    /// The most puzzles on its page.
    per_page: usize,
    /// The least and the greatest width of its grid. The least is infinite if the page is too narrow to be roomy.
    least: f32,
    most: f32,
    caption: f32,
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
    fn claim(&self, paginator: &Paginator<'_>, index: usize) -> Claim {
        let (design, layout, footprint) = (self.design, &self.design.template.layout, paginator.footprints[index]);
        let entry = &paginator.book.entries[index];
        let own = paginator.book.chapters[entry.chapter].per_page;
        let roomy = layout.min_cell.0 * if footprint.has_clue_blocks() || footprint.has_gaps() { 0.75 } else { 1.0 };
        let suits = |width| {
            let metrics = Metrics::new(design, footprint, width);
            metrics.is_legible() && (own.is_some() || metrics.cell >= roomy)
        };
        let capped = layout.max_cell.0 * footprint.cells_wide();
        Claim {
            footprint,
            per_page: own.unwrap_or(paginator.spacing.puzzles),
            least: if suits(self.width) { utmost(self.width, 0.0, FINE, suits) } else { f32::INFINITY },
            most: if own.is_none() && self.is_legible(footprint, capped) { capped } else { f32::INFINITY },
            caption: Caption(design).least_width(&entry.number.to_string(), labels::shown_band(design, entry)),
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
            let height = |at: usize| Metrics::new(self.design, claims[at].footprint, widths[at]).height;
            let rows = rows.into_iter().map(|row| row.map(height).fold(0.0, f32::max) + self.captions() + gap);
            self.head + rows.sum::<f32>() - gap <= self.height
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
        let claims = Vec::from_iter(entries.iter().map(|&index| self.claim(paginator, index)));
        let mut start = 0;
        while start < entries.len() {
            let (entries, claims) = (&entries[start..], &claims[start..]);
            let lead = if flow.left(0.0) < self.height - SLACK { self.design.body().size } else { 0.0 };
            let field = Self { height: flow.left(lead).min(self.height), ..*self };
            let (width, is_turned) = field.alone(claims[0].footprint);
            let lone = PuzzlePage {
                entries: vec![entries[0]],
                widths: vec![width.min(claims[0].most)],
                rows: vec![0..1; 1],
                is_turned,
                is_mixed,
            };
            // A grid that no page makes roomy is best on a page of its own, or on nearly that.
            let is_enough = lead == 0.0 || (field.height >= 0.8 * self.height && field.holds(claims[0].footprint));
            let Some(mut page) = field.page(entries, claims).or(is_enough.then_some(lone)) else {
                flow.settle();
                flow.turn();
                continue;
            };
            // Under a text, the few that fit are no larger than they would be on a full page.
            if let Some(full) = (lead > 0.0).then(|| self.page(entries, claims)).flatten() {
                page.widths.iter_mut().zip(full.widths).for_each(|(width, usual)| *width = width.min(usual));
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

fn footer_height(design: &Design) -> f32 {
    1.6 * design.small().size
}

fn name_line_height(design: &Design) -> f32 {
    3.0 * design.body().size
}

/// Room for the name line and for the longest of the brief rules.
fn worksheet_head_height(design: &Design, width: f32) -> f32 {
    if !design.template.layout.name_lines.0 {
        return 0.0;
    }
    let with_symbols = design.symbols.iter().flat_map(|symbols| Kind::briefs().map(move |key| (key, Some(*symbols))));
    let heights = Kind::briefs().map(|key| (key, None)).chain(with_symbols).map(|(key, symbols)| {
        let text = design.words.with_symbols(key, symbols, &[("top", &9)]);
        strip::height(&strip::paragraph(design, &text, design.small(), width, 0.0))
    });
    name_line_height(design) + heights.fold(0.0, f32::max) + design.body().size
}

impl Layout<'_> {
    fn worksheet_head(&self, entries: &[usize], width: f32) -> Frame {
        let (design, style, mut frame) = (self.design, self.design.body(), Frame::default());
        let (baseline, split) = (1.6 * style.size, 0.64 * width);
        for (key, left, right) in [("name", 0.0, split - style.size), ("date-line", split, width)] {
            let label = design.fonts.set(design.words.get(key), style);
            let start = (left + label.width() + style.size / 2.0).min(right);
            frame.rule(start, right, baseline + 0.15 * style.size, design.hairline());
            frame.write(label.starting(left, baseline));
        }
        if let [brief] =
            &distinct(entries.iter().map(|&index| brief(design, &self.book.entries[index].proved.puzzle)))[..]
        {
            let strips = strip::paragraph(design, brief, design.small(), width, 0.0);
            frame.place(strip::stack(design, &strips, width, 0.0), 0.0, name_line_height(design));
        }
        frame
    }

    /// What a caption says between number and band, from the fullest to the shortest.
    fn details(&self, entry: &Entry, is_mixed: bool) -> Vec<String> {
        let (design, puzzle) = (self.design, &entry.proved.puzzle);
        let (kind, size) = (labels::kind(design, puzzle), labels::size(design, puzzle));
        let name = labels::name(design, self.book, entry);
        let sized = |text: &str| design.words.joined(&[text, &size]);
        match entry.date {
            Some(date) if self.book.chapters.len() == 1 => {
                let short = design.words.date("short-date", date);
                vec![sized(&design.words.date("date", date)), sized(&short), short]
            }
            Some(_) => vec![sized(name), name.to_owned(), kind.to_owned()],
            None if is_mixed && name != kind => {
                let what = labels::kind_and_size(design, puzzle);
                vec![design.words.joined(&[name, &what]), design.words.joined(&[name, kind]), what, size]
            }
            None if self.has_kinds => vec![labels::kind_and_size(design, puzzle), size],
            None => Vec::from_iter(self.has_sizes.then_some(size)),
        }
    }

    /// What a grid is filled with, unless that is 1 to 9, and where its solution is. Where room is short digits give
    /// way, but not symbols, of which the grid may not show every one.
    fn footer(&self, index: usize, width: f32) -> (Text, Text) {
        let (design, puzzle) = (self.design, &self.book.entries[index].proved.puzzle);
        let set = |text: &str| design.fonts.set(text, design.quiet());
        let [long, short] = ["solution-page", "short-page"].map(|key| {
            if self.has_key() {
                design.words.fill(key, &[("page", &self.folios[index].answer_page)])
            } else {
                String::new()
            }
        });
        let digits = design.words.with_symbols("digits", puzzle.symbols, &[("top", &puzzle.top_digit())]);
        let bare = puzzle.symbols.map(|symbols| symbols.to_string().replace(", ", " ")).unwrap_or_default();
        let choices: &[[&str; 2]] = match puzzle.symbols {
            Some(_) => &[[&digits, &long], [&digits, &short], [&bare, &short], [&bare, ""]],
            None if puzzle.top_digit() == 9 => &[["", &long], ["", &short]],
            None => &[[&digits, &long], ["", &long], ["", &short]],
        };
        let fits = |[left, right]: &&[&str; 2]| {
            set(left).width() + set(right).width() + if left.is_empty() { 0.0 } else { design.small().size } <= width
        };
        let [left, right] = choices.iter().find(fits).unwrap_or(&choices[choices.len() - 1]);
        (set(left), set(right))
    }

    /// Caption, grid and the way to the solution.
    fn captioned(&self, index: usize, grid: Frame, is_mixed: bool) -> Frame {
        let (design, entry) = (self.design, &self.book.entries[index]);
        let (caption, number, band) = (Caption(design), entry.number.to_string(), labels::shown_band(design, entry));
        let width = grid.width.max(caption.least_width(&number, band));
        let mut frame = caption.draw(&number, &self.details(entry, is_mixed), band, width);
        frame.append(grid.centered(width), 0.0);

        let ((digits, reference), mut footer) = (self.footer(index, width), Frame::new(width, footer_height(design)));
        let link = Rect::new(width - reference.width(), 0.0, reference.width(), footer.height);
        footer.links.extend(self.has_key().then_some((link, self.folios[index].answer_page)));
        footer.write(digits.starting(0.0, 1.3 * design.small().size));
        footer.write(reference.ending(width, 1.3 * design.small().size));
        frame.append(footer, 0.0);
        frame
    }

    pub(super) fn draw_puzzles(&self, page: &PuzzlePage, area: Rect) -> Frame {
        let (design, gap, head) =
            (self.design, self.design.template.layout.gap.0, worksheet_head_height(self.design, area.width()));
        let mut frame = if head > 0.0 { self.worksheet_head(&page.entries, area.width()) } else { Frame::default() };
        let mut pieces = Vec::from_iter(page.entries.iter().zip(&page.widths).map(|(&index, &width)| {
            let grid = draw::puzzle(design, &self.book.entries[index].proved.puzzle, width);
            self.captioned(index, if page.is_turned { grid.turned() } else { grid }, page.is_mixed)
        }));
        let widths = Vec::from_iter(pieces.iter().map(|piece| piece.width));
        let step = gap + packing::spare(&widths, &page.rows, area.width(), gap);
        let tallest = |row: &Range<usize>| pieces[row.clone()].iter().map(|piece| piece.height).fold(0.0, f32::max);
        let heights = Vec::from_iter(page.rows.iter().map(tallest));
        let free = area.height() - head + gap - heights.iter().map(|height| height + gap).sum::<f32>();
        // A little more space below than above looks centred.
        let space = free / (heights.len() as f32 + 0.6);
        let mut top = head + (0.6 * space).min(0.1 * (area.height() - head));
        for (row, height) in page.rows.iter().zip(heights) {
            let mut left =
                (area.width() + step - widths[row.clone()].iter().map(|width| width + step).sum::<f32>()) / 2.0;
            for at in row.clone() {
                frame.place(std::mem::take(&mut pieces[at]), left, top);
                left += widths[at] + step;
            }
            top += height + gap + space;
        }
        frame
    }
}
