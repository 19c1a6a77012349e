//! The title page, the copyright page, section openers and the page for notes.

use std::ops::Range;

use super::Layout;
use super::caption::marks;
use super::draw::{self, Footprint, Metrics};
use super::flow::{self, Strip};
use super::prose::display;
use crate::batch::Entry;
use crate::compose::labels;
use crate::design::Design;
use crate::frame::{Frame, Ink, Page, Pen, Rect, Style, Weight};
use crate::grade::Band;
use crate::puzzle::{CageType, Puzzle};

/// The puzzle that makes the best ornament: near 6×6, and with the thick walls of arithmetic cages if any has them.
pub fn showpiece(entries: &[Entry]) -> Option<&Puzzle> {
    let puzzles = entries.iter().map(|entry| &entry.proved.puzzle);
    puzzles.min_by_key(|puzzle| (!puzzle.has(CageType::Arithmetic), puzzle.rows().max(puzzle.cols()).abs_diff(6)))
}

/// "48 puzzles · Easy to Expert".
pub fn summary(design: &Design, entries: &[Entry]) -> String {
    design.words.joined(&[&labels::count(design, entries), &labels::bands(design, entries)])
}

/// Frames set one under another, about the middle of an area.
pub struct Column<'a> {
    pub frame: &'a mut Frame,
    pub area: Rect,
}

impl Column<'_> {
    /// Sets a piece at the top of what is left, and then leaves `space`. An empty piece takes no room.
    pub fn down(&mut self, piece: Frame, space: f32) {
        if !piece.items.is_empty() {
            let (left, top) = (self.area.center_x() - piece.width / 2.0, self.area.top);
            self.area.top += piece.height + space;
            self.frame.place(piece, left, top);
        }
    }

    /// The same from the bottom.
    pub fn up(&mut self, piece: Frame, space: f32) {
        if !piece.items.is_empty() {
            let (left, top) = (self.area.center_x() - piece.width / 2.0, self.area.bottom - piece.height);
            self.area.bottom = top - space;
            self.frame.place(piece, left, top);
        }
    }
}

impl<'a> Layout<'a> {
    fn bar(&self) -> Frame {
        let (width, weight) = (4.0 * self.design.body().size, self.design.template.lines.thick.0);
        let mut frame = Frame::new(width, weight);
        frame.rule(0.0, width, weight / 2.0, Pen::new(weight, Ink::BLACK));
        frame
    }

    /// The ornament of `entries` at `share` of the column's width, if there is room for it.
    fn ornament(&self, entries: &[Entry], column: &Column, share: f32) -> Frame {
        let drawn = showpiece(entries).and_then(|puzzle| {
            let footprint = Footprint::of(self.design, puzzle);
            let width = footprint.width_within(self.design, share * column.area.width(), 0.8 * column.area.height());
            let roomy = Metrics::new(self.design, footprint, width).cell >= 5.0;
            roomy.then(|| draw::motif(self.design, puzzle, width, self.design.shade(), false))
        });
        drawn.unwrap_or_default()
    }

    pub(super) fn draw_title(&self, area: Rect, page: &mut Page<'a>) {
        let (design, entries, em) = (self.design, &self.book.entries[..], self.design.body().size);
        let set = |text: &str, style, share: f32| display(design, text, style, (area.width(), share * area.height()));
        let mut column = Column { frame: &mut page.frame, area: Rect { top: area.top + 0.1 * area.height(), ..area } };
        column.down(set(&design.title, Style::new(Weight::Bold, design.template.text.title.0), 0.26), em);
        column.down(set(&design.series_line(), design.strong().sized(0.9 * design.heading().size), 0.07), em);
        column.down(set(&design.subtitle, design.body().sized(0.9 * design.heading().size), 0.12), 1.2 * em);
        column.down(self.bar(), 1.4 * em);
        column.down(set(&design.author, design.strong().sized(design.subheading().size), 0.07), em);

        column.area.bottom -= 0.03 * area.height();
        column.up(set(&design.publisher, design.body(), 0.06), 0.6 * em);
        if let Some(logo) = &design.logo {
            let height = (0.09 * area.height()).min(0.45 * area.width() / logo.aspect());
            let width = height * logo.aspect();
            column.area.bottom -= height + em;
            page.picture =
                Some((Rect::new(area.center_x() - width / 2.0, column.area.bottom + em, width, height), logo));
        }
        let dates = [entries.first(), entries.last()].map(|entry| Some(design.words.date("date", entry?.date?)));
        let lines = [
            set(&summary(design, entries), design.strong().sized(1.15 * em), 0.05),
            set(&design.words.joined(&labels::kinds(design, entries)), design.body(), 0.05),
            set(&labels::distinct(dates.into_iter().flatten()).join(" – "), design.body(), 0.05),
        ];
        let text = lines.iter().map(|line| line.height + 0.3 * em).sum::<f32>() + 1.5 * em;
        column.area.bottom -= text;
        let ornament = self.ornament(entries, &column, 0.5);
        column.area.top += 0.35 * (column.area.height() - ornament.height).max(0.0);
        column.down(ornament, 1.5 * em);
        lines.into_iter().for_each(|line| column.down(line, 0.3 * em));
    }

    pub(super) fn draw_opener(&self, title: &str, range: Range<usize>, area: Rect, page: &mut Page) {
        let (design, entries, em) = (self.design, &self.book.entries[range], self.design.body().size);
        let set = |text: &str, style, share: f32| display(design, text, style, (area.width(), share * area.height()));
        let mut column = Column { frame: &mut page.frame, area: Rect { top: area.top + 0.14 * area.height(), ..area } };
        column.down(set(title, Style::new(Weight::Bold, 0.8 * design.template.text.title.0), 0.22), 0.6 * em);
        let numbers = match entries {
            [first, .., last] => design.words.fill("puzzle-range", &[("first", &first.number), ("last", &last.number)]),
            _ => labels::count(design, entries),
        };
        column.down(set(&numbers, design.body().sized(design.subheading().size), 0.06), 2.5 * em);

        let mut table = Frame::new(area.width(), 0.0);
        for band in Band::ALL.into_iter().chain([Band::Beyond]) {
            let own: Vec<&Entry> = entries.iter().filter(|entry| entry.proved.rating.band == band).collect();
            if !own.is_empty() {
                let (middle, baseline, marks) = (area.width() / 2.0, table.height + em, marks(design, band, em));
                let (reach, top) = (marks.width / 2.0, baseline - 0.32 * em - marks.height / 2.0);
                table.write(
                    design
                        .fonts
                        .set(design.words.get(band.name()), design.strong())
                        .ending(middle - reach - em, baseline),
                );
                table.place(marks, middle - reach, top);
                table.write(
                    design
                        .fonts
                        .set(&labels::count(design, &own), design.body())
                        .starting(middle + reach + em, baseline),
                );
                table.height += 1.6 * em;
            }
        }
        column.area.bottom -= table.height + 2.5 * em;
        column.down(self.ornament(entries, &column, 0.46), 2.5 * em);
        column.down(table, 0.0);
    }

    pub(super) fn draw_notes(&self, body: Rect, page: &mut Page) {
        let pitch = 2.3 * self.design.body().size;
        for line in 1..=(body.height() / pitch) as usize {
            page.frame.rule(body.left, body.right, body.top + line as f32 * pitch - 2.0, self.design.hairline());
        }
    }
}

/// The lines of the copyright page.
pub fn imprint(design: &Design, width: f32) -> Vec<Strip> {
    let (words, small) = (&design.words, design.small());
    let unless_empty = |key, blank, value: &str| {
        if value.is_empty() { String::new() } else { words.fill(key, &[(blank, &value)]) }
    };
    let holder = if design.author.is_empty() { &design.publisher } else { &design.author };
    let notice = if design.copyright.is_empty() {
        unless_empty("copyright", "holder", holder)
    } else {
        design.copyright.clone()
    };
    let publisher = unless_empty("published-by", "publisher", &design.publisher);
    let mut strips = flow::paragraph(design, &design.title, Style { weight: Weight::Bold, ..small }, (0.0, width), 0.0);
    for text in [&design.series_line(), &design.subtitle] {
        strips.extend(flow::paragraph(design, text, small, (0.0, width), 0.0));
    }
    for text in [&notice, &publisher, &unless_empty("isbn", "isbn", &design.isbn), words.get("promise")] {
        let mut lead = 0.8 * small.size;
        for line in text.lines() {
            strips.extend(flow::paragraph(design, line, small, (0.0, width), lead));
            lead = if line.trim().is_empty() { 0.8 * small.size } else { 0.0 };
        }
    }
    strips
}
