//! The key: rows of small solved grids, which run on from section to section.

use std::ops::Range;

use super::Layout;
use super::draw::{self, Footprint, Metrics};
use super::prose::shortened;
use super::styles::Zones;
use crate::compose::labels;
use crate::design::Design;
use crate::frame::{Frame, Page, Rect, Style, Weight};

/// A row has fewer grids rather than cells smaller than this.
const ROOMY_CELL: f32 = 10.5;
/// The least width of a caption in ems: a number of five digits and its page.
const CAPTION: f32 = 6.0;

#[derive(Debug, Clone)]
pub struct AnswerRow {
    pub entries: Range<usize>,
    columns: usize,
    /// With the captions.
    height: f32,
}

/// The part of a page that solutions share.
pub struct Shelves<'a> {
    design: &'a Design,
    width: f32,
    height: f32,
    gap: f32,
    /// The arrangement that gives `answers_per_page` square grids the most room.
    columns: usize,
    rows: usize,
}

impl<'a> Shelves<'a> {
    pub fn new(design: &'a Design, zones: &Zones) -> Self {
        let (layout, (width, height)) = (&design.template.layout, zones.room());
        let shelves = |columns| {
            let rows = layout.answers_per_page.0.div_ceil(columns);
            Self { design, width, height, gap: (0.55 * layout.gap.0).max(1.4 * design.small().size), columns, rows }
        };
        let side = |shelves: &Self| shelves.slot_width(shelves.columns).min(shelves.slot_height(shelves.rows));
        let choices = (1..=layout.answers_per_page.0).rev().map(shelves);
        choices.max_by(|a, b| side(a).total_cmp(&side(b))).unwrap_or(shelves(1))
    }

    fn caption_height(&self) -> f32 {
        1.5 * self.design.small().size
    }

    fn slot_width(&self, columns: usize) -> f32 {
        (self.width + self.gap) / columns as f32 - self.gap
    }

    fn slot_height(&self, rows: usize) -> f32 {
        (self.height + self.gap) / rows as f32 - self.gap - self.caption_height()
    }

    fn is_roomy(&self, footprint: Footprint, width: f32) -> bool {
        let metrics = Metrics::new(self.design, footprint, width);
        metrics.key_is_legible() && metrics.cell >= ROOMY_CELL
    }

    /// How wide a grid is in a row of `columns`. It takes the height of more rows if it needs them.
    fn grid_width(&self, footprint: Footprint, columns: usize) -> f32 {
        let cap = self.design.template.layout.max_cell.0 * footprint.cells_wide();
        let width = |rows| footprint.width_within(self.design, self.slot_width(columns), self.slot_height(rows));
        let mut widths = (1..=self.rows).rev().flat_map(|rows| [width(rows).min(cap), width(rows)]);
        widths.find(|&width| self.is_roomy(footprint, width)).unwrap_or(width(1))
    }

    pub fn paginate(&self, footprints: &[Footprint]) -> Vec<Vec<AnswerRow>> {
        let most = self.design.template.layout.answers_per_page.0;
        let caption = CAPTION * self.design.small().size;
        let mut pages: Vec<Vec<AnswerRow>> = Vec::new();
        let (mut start, mut used, mut held) = (0, f32::INFINITY, 0);
        while start < footprints.len() {
            // The most columns in which the next grid is roomy. The row ends early at a grid that is not.
            let suits = |grid: Footprint, columns| self.is_roomy(grid, self.grid_width(grid, columns));
            let mut choices = (2..=self.columns).rev().filter(|&columns| self.slot_width(columns) >= caption);
            let columns = choices.find(|&columns| suits(footprints[start], columns)).unwrap_or(1);
            let others = footprints[start + 1..].iter().take(columns - 1).take_while(|&&grid| suits(grid, columns));
            let count = (1 + others.count()).min(most - held % most);
            let heights = footprints[start..start + count].iter().map(|&grid| {
                Metrics::new(self.design, grid, self.grid_width(grid, columns)).height + self.caption_height()
            });
            let height = heights.fold(0.0, f32::max);
            used += self.gap + height;
            if used > self.height + 0.01 || held == most {
                pages.push(Vec::new());
                (used, held) = (height, 0);
            }
            let row = AnswerRow { entries: start..start + count, columns, height };
            pages.last_mut().expect("the first row opens a page").push(row);
            (start, held) = (start + count, held + count);
        }
        pages
    }
}

impl Layout<'_> {
    fn answer_caption(&self, index: usize, width: f32) -> Frame {
        let (design, entry, small) = (self.design, &self.book.entries[index], self.design.small());
        let mut frame = Frame::new(width, 0.0);
        let number = design.fonts.set(&entry.number.to_string(), Style::new(Weight::Bold, 1.15 * small.size));
        let left = number.width() + 0.5 * small.size;
        let set =
            |key| design.fonts.set(&design.words.fill(key, &[("page", &self.folios[index].page)]), design.quiet());
        let reference =
            Some(set("puzzle-page")).filter(|text| left + text.width() <= width).unwrap_or_else(|| set("short-page"));
        let room = width - left - reference.width() - 0.5 * small.size;
        frame.write(number.starting(0.0, small.size));
        // With a calendar each section counts on its own, so a number needs its section.
        let name = if entry.date.is_some() {
            labels::name(design, self.book, entry)
        } else {
            labels::kind(design, &entry.proved.puzzle)
        };
        if design.fonts.set(name, small).width() <= room || (entry.date.is_some() && room > 2.0 * small.size) {
            frame.write(shortened(design, name, small, room).starting(left, small.size));
        }
        frame.write(reference.ending(width, small.size));
        frame
    }

    pub(super) fn draw_answers(&self, rows: &[AnswerRow], body: Rect, page: &mut Page) {
        let shelves = Shelves::new(self.design, &self.zones);
        let free = shelves.height - rows.iter().map(|row| row.height).sum::<f32>();
        let space = (free / (rows.len() - 1).max(1) as f32).min(2.0 * shelves.gap);
        let mut top = body.top;
        for row in rows {
            let slot = shelves.slot_width(row.columns);
            for (column, index) in row.entries.clone().enumerate() {
                let (proved, footprint) = (&self.book.entries[index].proved, self.footprints[index]);
                let width = shelves.grid_width(footprint, row.columns);
                let grid = draw::solution(self.design, &proved.puzzle, &proved.solution, width);
                let caption = self.answer_caption(index, width.max(CAPTION * self.design.small().size).min(slot));
                let middle = body.left + column as f32 * (slot + shelves.gap) + slot / 2.0;
                let left = middle - caption.width / 2.0;
                page.links
                    .push((Rect::new(left, top, caption.width, shelves.caption_height()), self.folios[index].page));
                page.frame.place(caption, left, top);
                page.frame.place(grid, middle - width / 2.0, top + shelves.caption_height());
            }
            top += row.height + space;
        }
    }
}
