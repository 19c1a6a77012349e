//! The key: rows of small solved grids, which run on from section to section.

use super::Layout;
use super::draw::{self, Footprint, Metrics};
use super::flow::Flow;
use super::prose::shortened;
use super::strip::{Deferred, Strip};
use super::zones::Zones;
use crate::desk::compose::labels;
use crate::print::design::Design;
use crate::print::frame::{Face, Frame, Rect, Style};

/// A row has fewer grids rather than cells smaller than this.
const ROOMY_CELL: f32 = 10.5;
/// The least width of a caption in ems: a number of five digits and its page.
const CAPTION: f32 = 6.0;

#[derive(Debug, Clone)]
pub struct AnswerRow {
    pub entries: Vec<usize>,
    columns: usize,
}

/// The part of a page that solutions share.
pub struct Shelves<'a> {
    design: &'a Design,
    width: f32,
    height: f32,
    gap: f32,
    most: usize,
    /// The arrangement that gives `most` square grids the most room.
    columns: usize,
    rows: usize,
}

impl<'a> Shelves<'a> {
    pub fn new(design: &'a Design, zones: &Zones, most: usize) -> Self {
        let (layout, (width, height)) = (&design.template.layout, zones.room());
        let shelves = |columns| {
            let rows = most.div_ceil(columns);
            Self {
                design,
                width,
                height,
                gap: (0.55 * layout.gap.0).max(1.4 * design.small().size),
                most,
                columns,
                rows,
            }
        };
        let side = |shelves: &Self| shelves.slot_width(shelves.columns).min(shelves.slot_height(shelves.rows));
        let choices = (1..=most).rev().map(shelves);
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

    /// Solutions that one page can hold stay together.
    pub fn pour(&self, footprints: &[Footprint], mut entries: &[usize], flow: &mut Flow) {
        let (caption, is_short) = (CAPTION * self.design.small().size, entries.len() <= self.most);
        let held = |flow: &Flow| {
            let rows = flow.current().flat_map(Strip::deferred_art);
            rows.map(|art| if let Deferred::Answers(row) = art { row.entries.len() } else { 0 }).sum::<usize>()
        };
        if held(flow) > 0 && held(flow) + entries.len() > self.most {
            flow.turn();
        }
        while let [first, others @ ..] = entries {
            if held(flow) == self.most {
                flow.turn();
            }
            // The most columns in which the next grid is roomy. The row ends early at a grid that is not.
            let suits =
                |entry: usize, columns| self.is_roomy(footprints[entry], self.grid_width(footprints[entry], columns));
            let mut choices = (2..=self.columns).rev().filter(|&columns| self.slot_width(columns) >= caption);
            let columns = choices.find(|&columns| suits(*first, columns)).unwrap_or(1);
            let others = others.iter().take(columns - 1).take_while(|&&entry| suits(entry, columns));
            let (row, rest) = entries.split_at((1 + others.count()).min(self.most - held(flow)));
            let heights = row.iter().map(|&entry| {
                Metrics::new(self.design, footprints[entry], self.grid_width(footprints[entry], columns)).height
            });
            let height = heights.fold(0.0, f32::max) + self.caption_height();
            let strip = Strip::deferred(Deferred::Answers(AnswerRow { entries: row.to_vec(), columns }), height);
            // Under a heading, the first row needs no gap.
            let lead = if flow.current().last().is_some_and(|last| last.deferred_art().next().is_some()) {
                self.gap
            } else {
                0.0
            };
            flow.push(Strip { lead, stretch: 0.6 * self.gap, keep: is_short && !rest.is_empty(), ..strip });
            entries = rest;
        }
    }
}

impl Layout<'_> {
    fn answer_caption(&self, index: usize, width: f32) -> Frame {
        let (design, entry, small) = (self.design, &self.book.entries[index], self.design.small());
        let mut frame = Frame::new(width, 0.0);
        let number = design.fonts.set(&entry.number.to_string(), Style::new(Face::Bold, 1.15 * small.size));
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
        } else if self.captions.has_kinds {
            labels::kind(design, &entry.proved.puzzle)
        } else {
            ""
        };
        if design.fonts.set(name, small).width() <= room || (entry.date.is_some() && room > 2.0 * small.size) {
            frame.write(shortened(design, name, small, room).starting(left, small.size));
        }
        frame.write(reference.ending(width, small.size));
        frame
    }

    pub(super) fn draw_answers(&self, row: &AnswerRow) -> Frame {
        let shelves = Shelves::new(self.design, &self.zones, self.spacing.answers);
        let (slot, mut frame) = (shelves.slot_width(row.columns), Frame::default());
        for (column, &index) in row.entries.iter().enumerate() {
            let (proved, width) =
                (&self.book.entries[index].proved, shelves.grid_width(self.footprints[index], row.columns));
            let mut caption = self.answer_caption(index, width.max(CAPTION * self.design.small().size).min(slot));
            caption.links.push((Rect::new(0.0, 0.0, caption.width, shelves.caption_height()), self.folios[index].page));
            let (grid, left) = (
                draw::solution(self.design, &proved.puzzle, &proved.solution, width),
                column as f32 * (slot + shelves.gap),
            );
            frame.place(caption.centered(slot), left, 0.0);
            frame.place(grid.centered(slot), left, shelves.caption_height());
        }
        frame
    }
}
