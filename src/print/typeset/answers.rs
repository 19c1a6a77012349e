//! The key: rows of small solved grids, which go on from section to section.

use super::deferred::{AnswerRow, Deferred, Folios};
use super::draw::{self, Footprint};
use super::flow::Flow;
use super::prose::shortened;
use super::strip::Strip;
use super::zones::Zones;
use crate::print::design::Design;
use crate::print::document::Answer;
use crate::print::frame::{Face, Frame, Rect, Style};

/// A row has fewer grids rather than cells smaller than this.
const ROOMY_CELL: f32 = 10.5;
/// The least width of a caption in ems: a number of five digits and its page. A longer label needs more for each
/// further character.
const CAPTION: f32 = 6.0;
const CHARACTER: f32 = 0.65;

fn caption_width(design: &Design, answer: &Answer) -> f32 {
    (CAPTION + CHARACTER * answer.number.chars().count().saturating_sub(5) as f32) * design.small().size
}

fn caption_height(design: &Design) -> f32 {
    1.5 * design.small().size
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
        let (width, height) = zones.room();
        let gap = (0.55 * design.template.layout.gap.0).max(1.4 * design.small().size);
        let shelves = |columns| Self { design, width, height, gap, most, columns, rows: most.div_ceil(columns) };
        let side = |shelves: &Self| shelves.slot_width(shelves.columns).min(shelves.slot_height(shelves.rows));
        let choices = (1..=most).rev().map(shelves);
        choices.max_by(|a, b| side(a).total_cmp(&side(b))).unwrap_or(shelves(1))
    }

    fn slot_width(&self, columns: usize) -> f32 {
        (self.width + self.gap) / columns as f32 - self.gap
    }

    fn slot_height(&self, rows: usize) -> f32 {
        (self.height + self.gap) / rows as f32 - self.gap - caption_height(self.design)
    }

    fn is_roomy(&self, footprint: Footprint, width: f32) -> bool {
        let metrics = footprint.at(self.design, width);
        metrics.key_is_legible() && metrics.cell >= ROOMY_CELL
    }

    /// How wide a grid is in a row of `columns`. It takes the height of more rows if it needs them.
    fn grid_width(&self, footprint: Footprint, columns: usize) -> f32 {
        let cap = footprint.capped_width(self.design);
        let width = |rows| footprint.width_within(self.design, self.slot_width(columns), self.slot_height(rows));
        let mut widths = (1..=self.rows).rev().flat_map(|rows| [width(rows).min(cap), width(rows)]);
        widths.find(|&width| self.is_roomy(footprint, width)).unwrap_or(width(1))
    }

    /// Solutions that one page can hold stay together.
    pub fn pour(&self, mut answers: &[Answer], footprints: &[Footprint], flow: &mut Flow) {
        let caption = answers.iter().map(|answer| caption_width(self.design, answer)).fold(0.0, f32::max);
        let is_short = answers.len() <= self.most;
        let held = |flow: &Flow| {
            let rows = flow.current().flat_map(Strip::deferred_art);
            rows.map(|art| if let Deferred::Answers(row) = art { row.answers.len() } else { 0 }).sum::<usize>()
        };
        if held(flow) > 0 && held(flow) + answers.len() > self.most {
            flow.turn();
        }
        while let [first, others @ ..] = answers {
            if held(flow) == self.most {
                flow.turn();
            }
            // A row has the most columns in which its first grid is roomy. It ends early at a grid that is not.
            let width = |answer: &Answer, columns| self.grid_width(footprints[answer.index], columns);
            let suits = |answer: &Answer, columns| self.is_roomy(footprints[answer.index], width(answer, columns));
            let mut choices = (2..=self.columns).rev().filter(|&columns| self.slot_width(columns) >= caption);
            let columns = choices.find(|&columns| suits(first, columns)).unwrap_or(1);
            let others = others.iter().take(columns - 1).take_while(|answer| suits(answer, columns));
            let (row, rest) = answers.split_at((1 + others.count()).min(self.most - held(flow)));
            let row = Vec::from_iter(row.iter().map(|answer| (answer.clone(), width(answer, columns))));
            let heights = row.iter().map(|(answer, width)| footprints[answer.index].at(self.design, *width).height);
            let height = heights.fold(0.0, f32::max) + caption_height(self.design);
            let row = AnswerRow { answers: row, slot: self.slot_width(columns), gap: self.gap };
            // Under a heading, the first row needs no gap.
            let follows_row = flow.current().last().is_some_and(|last| last.deferred_art().next().is_some());
            let (lead, keep) = (if follows_row { self.gap } else { 0.0 }, is_short && !rest.is_empty());
            flow.push(Strip { lead, stretch: 0.6 * self.gap, keep, ..Strip::deferred(Deferred::Answers(row), height) });
            answers = rest;
        }
    }
}

/// The number, the name and the puzzle's page, to which the whole caption is a link.
fn caption(design: &Design, Answer { number, name, needs_name, .. }: &Answer, page: usize, width: f32) -> Frame {
    let (small, mut frame) = (design.small(), Frame::new(width, 0.0));
    let number = design.fonts.set(number, Style::new(Face::Bold, 1.15 * small.size));
    let left = number.width() + 0.5 * small.size;
    let set = |key| design.fonts.set(&design.words.fill(key, &[("page", &page)]), design.quiet());
    let reference =
        Some(set("puzzle-page")).filter(|it| left + it.width() <= width).unwrap_or_else(|| set("short-page"));
    let room = width - left - reference.width() - 0.5 * small.size;
    frame.write(number.starting(0.0, small.size));
    if design.fonts.set(name, small).width() <= room || (*needs_name && room > 2.0 * small.size) {
        frame.write(shortened(design, name, small, room).starting(left, small.size));
    }
    frame.write(reference.ending(width, small.size));
    frame.links.push((Rect::new(0.0, 0.0, width, caption_height(design)), page));
    frame
}

pub fn draw(design: &Design, &AnswerRow { ref answers, slot, gap }: &AnswerRow, folios: &[Folios]) -> Frame {
    let mut frame = Frame::default();
    for (column, (answer, width)) in answers.iter().enumerate() {
        let (left, room) = (column as f32 * (slot + gap), width.max(caption_width(design, answer)).min(slot));
        frame.place(caption(design, answer, folios[answer.index].page, room).centered(slot), left, 0.0);
        let grid = draw::solution(design, &answer.sketch.sketch(), *width);
        frame.place(grid.centered(slot), left, caption_height(design));
    }
    frame
}
