//! Puzzle pages: how many grids go on each, and how large they are.

use std::ops::Range;

use super::caption::Caption;
use super::draw::{self, Footprint, Metrics};
use super::styles::Zones;
use super::{Layout, flow};
use crate::batch::Entry;
use crate::compose::brief;
use crate::compose::labels::{self, distinct};
use crate::design::Design;
use crate::frame::{Frame, Page, Rect, Text};
use crate::grade::Band;
use crate::kinds::Kind;

/// A run of the book's entries on one page.
#[derive(Debug, Clone)]
pub struct PuzzlePage {
    pub entries: Range<usize>,
    columns: usize,
    /// The section's own count for a page.
    asked: Option<usize>,
}

/// The part of a page that puzzles share.
pub struct Field<'a> {
    design: &'a Design,
    width: f32,
    height: f32,
    /// A section's own count for a page, for which cells may be cramped or huge.
    asked: Option<usize>,
}

impl<'a> Field<'a> {
    pub fn new(design: &'a Design, zones: &Zones, asked: Option<usize>) -> Self {
        let (width, height) = zones.room();
        Self { design, width, height: height - worksheet_head_height(design, width), asked }
    }

    fn footer_height(&self) -> f32 {
        1.6 * self.design.small().size
    }

    /// The room for each grid when `count` stand in `columns`.
    fn slot(&self, count: usize, columns: usize) -> (f32, f32) {
        let gap = self.design.template.layout.gap.0;
        let share = |length: f32, parts: usize| (length + gap) / parts as f32 - gap;
        let captions = Caption(self.design).height() + self.footer_height();
        (share(self.width, columns), share(self.height, count.div_ceil(columns)) - captions)
    }

    /// How wide a grid is drawn in a slot. It passes `max_cell` if its clues need that.
    fn grid_width(&self, footprint: Footprint, (width, height): (f32, f32)) -> f32 {
        let most = footprint.width_within(self.design, width, height);
        let capped = most.min(self.design.template.layout.max_cell.0 * footprint.cells_wide());
        if self.asked.is_none() && Metrics::new(self.design, footprint, capped).is_legible() { capped } else { most }
    }

    fn metrics(&self, footprint: Footprint, slot: (f32, f32)) -> Metrics {
        Metrics::new(self.design, footprint, self.grid_width(footprint, slot))
    }

    /// Whether a grid alone on a page is too wide to be read unless it lies along the page.
    fn needs_turning(&self, footprint: Footprint) -> bool {
        !self.metrics(footprint, self.slot(1, 1)).is_legible() && footprint.cols > footprint.rows
    }

    pub fn holds(&self, footprint: Footprint) -> bool {
        let (width, height) = self.slot(1, 1);
        let slot = if self.needs_turning(footprint) { (height, width) } else { (width, height) };
        self.metrics(footprint, slot).is_legible()
    }

    /// The number of columns that gives `count` grids the largest cells.
    fn best_columns(&self, footprints: &[Footprint], count: usize) -> usize {
        let smallest_cell = |columns| {
            let (width, height) = self.slot(count, columns);
            let cells = footprints.iter().map(|grid| grid.width_within(self.design, width, height) / grid.cells_wide());
            cells.fold(f32::INFINITY, f32::min)
        };
        (1..=count).rev().max_by(|&a, &b| smallest_cell(a).total_cmp(&smallest_cell(b))).unwrap_or(1)
    }

    /// Shares `range` of the book among pages.
    pub fn paginate(&self, entries: &[Entry], footprints: &[Footprint], range: Range<usize>) -> Vec<PuzzlePage> {
        let (layout, asked) = (&self.design.template.layout, self.asked);
        let own = &entries[range.clone()];
        let number = own.iter().map(|entry| entry.number).max().unwrap_or(0).to_string();
        let bands = distinct(own.iter().map(|entry| entry.proved.rating.band));
        let captions = bands.into_iter().map(|band: Band| Caption(self.design).least_width(&number, band));
        let caption = captions.fold(0.0, f32::max);
        let suits = |grid: &Footprint, slot: (f32, f32)| {
            let metrics = self.metrics(*grid, slot);
            let roomy = layout.min_cell.0 * if grid.has_clue_blocks() || grid.has_gaps() { 0.75 } else { 1.0 };
            slot.0 >= caption && metrics.is_legible() && (asked.is_some() || metrics.cell >= roomy)
        };
        let mut pages = Vec::new();
        let mut start = range.start;
        while start < range.end {
            let most = asked.unwrap_or(layout.puzzles_per_page.0).min(range.end - start);
            let choice = (2..=most).rev().find_map(|count| {
                let grids = distinct(footprints[start..start + count].iter().copied());
                let columns = self.best_columns(&grids, count);
                grids.iter().all(|grid| suits(grid, self.slot(count, columns))).then_some((count, columns))
            });
            let (count, columns) = choice.unwrap_or((1, 1));
            pages.push(PuzzlePage { entries: start..start + count, columns, asked });
            start += count;
        }
        pages
    }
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
        flow::height(&flow::paragraph(design, &text, design.small(), (0.0, width), 0.0))
    });
    name_line_height(design) + heights.fold(0.0, f32::max) + design.body().size
}

impl Layout<'_> {
    fn worksheet_head(&self, entries: &[Entry], body: Rect, page: &mut Page) {
        let (design, style) = (self.design, self.design.body());
        let (baseline, split) = (body.top + 1.6 * style.size, body.left + 0.64 * body.width());
        for (key, left, right) in [("name", body.left, split - style.size), ("date-line", split, body.right)] {
            let label = design.fonts.set(design.words.get(key), style);
            let start = (left + label.width() + style.size / 2.0).min(right);
            page.frame.rule(start, right, baseline + 0.15 * style.size, design.hairline());
            page.frame.write(label.starting(left, baseline));
        }
        if let [brief] = &distinct(entries.iter().map(|entry| brief(design, &entry.proved.puzzle)))[..] {
            let strips = flow::paragraph(design, brief, design.small(), (0.0, body.width()), 0.0);
            flow::draw(design, &strips, Rect { top: body.top + name_line_height(design), ..body }, page);
        }
    }

    /// What a caption says between number and band, from the fullest to the shortest.
    fn details(&self, entry: &Entry) -> Vec<String> {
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
            None => vec![labels::kind_and_size(design, puzzle), size],
        }
    }

    /// What a grid is filled with, unless that is 1 to 9, and where its solution is. Where room is short digits give
    /// way, but not symbols, of which the grid may not show every one.
    fn footer(&self, index: usize, width: f32) -> (Text, Text) {
        let (design, puzzle) = (self.design, &self.book.entries[index].proved.puzzle);
        let set = |text: &str| design.fonts.set(text, design.quiet());
        let [long, short] = ["solution-page", "short-page"]
            .map(|key| design.words.fill(key, &[("page", &self.folios[index].answer_page)]));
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

    /// Caption, grid and the way to the solution, which is also returned as an area.
    fn captioned(&self, field: &Field, index: usize, count: usize, slot: (f32, f32)) -> (Frame, Rect) {
        let (design, entry, footprint) = (self.design, &self.book.entries[index], self.footprints[index]);
        let puzzle = &entry.proved.puzzle;
        let grid = if count == 1 && field.needs_turning(footprint) {
            draw::puzzle(design, puzzle, field.grid_width(footprint, (slot.1, slot.0))).turned()
        } else {
            draw::puzzle(design, puzzle, field.grid_width(footprint, slot))
        };
        let (caption, number, band) = (Caption(design), entry.number.to_string(), entry.proved.rating.band);
        let width = grid.width.max(caption.least_width(&number, band));
        let footer = caption.height() + grid.height;
        let mut frame = Frame::new(width, footer + field.footer_height());
        frame.place(caption.draw(&number, &self.details(entry), band, width), 0.0, 0.0);
        let left = (width - grid.width) / 2.0;
        frame.place(grid, left, caption.height());

        let baseline = footer + 1.3 * design.small().size;
        let (digits, reference) = self.footer(index, width);
        let link = Rect::new(width - reference.width(), footer, reference.width(), field.footer_height());
        frame.write(digits.starting(0.0, baseline));
        frame.write(reference.ending(width, baseline));
        (frame, link)
    }

    pub(super) fn draw_puzzles(&self, puzzles: &PuzzlePage, body: Rect, page: &mut Page) {
        let (field, layout) = (Field::new(self.design, &self.zones, puzzles.asked), &self.design.template.layout);
        if layout.name_lines.0 {
            self.worksheet_head(&self.book.entries[puzzles.entries.clone()], body, page);
        }
        let count = puzzles.entries.len();
        let slot = field.slot(count, puzzles.columns);
        let pieces: Vec<_> =
            puzzles.entries.clone().map(|index| (index, self.captioned(&field, index, count, slot))).collect();
        let tallest =
            |row: &[(usize, (Frame, Rect))]| row.iter().map(|(_, (frame, _))| frame.height).fold(0.0, f32::max);
        let heights: Vec<f32> = pieces.chunks(puzzles.columns).map(tallest).collect();
        let free = field.height + layout.gap.0 - heights.iter().map(|height| height + layout.gap.0).sum::<f32>();
        // A little more space below than above looks centred.
        let space = free / (heights.len() as f32 + 0.6);
        let mut top = body.bottom - field.height + (0.6 * space).min(0.1 * field.height);
        let pitch = slot.0 + layout.gap.0;
        let mut pieces = pieces.into_iter();
        for height in heights {
            let row: Vec<_> = pieces.by_ref().take(puzzles.columns).collect();
            let mut middle = body.center_x() - (row.len() - 1) as f32 * pitch / 2.0;
            for (index, (frame, link)) in row {
                let left = middle - frame.width / 2.0;
                let link = Rect::new(left + link.left, top + link.top, link.width(), link.height());
                page.links.push((link, self.folios[index].answer_page));
                page.frame.place(frame, left, top);
                middle += pitch;
            }
            top += height + layout.gap.0 + space;
        }
    }
}
