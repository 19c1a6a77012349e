//! The proof sheet's puzzles: a card for each, and with a calendar each day's panel.

use std::fmt::{Display, Write};
use std::ops::Range;

use base64::Engine;
use maud::{Markup, Render, html};
use rayon::prelude::*;

use crate::common::from_to;
use crate::desk::batch::{Book, BookDay, Entry};
use crate::desk::compose::labels;
use crate::print::design::Design;
use crate::print::export::deflate;
use crate::print::export::svg::{self, Definitions, Number};
use crate::print::frame::Frame;
use crate::print::typeset::Folios;
use crate::puzzles::{Fingerprint, Proved};

/// A group ends with the day on which it reaches this many cards or this many days. Larger groups open slower.
const GROUP_CARDS: usize = 100;
const GROUP_DAYS: usize = 7;
/// A sheet with more cards than this opens only its first group, and stores the others compressed until they are
/// opened. The limit is lower with a calendar, since every letter of a panel is an element.
const OPEN_CARDS: usize = 1000;
const OPEN_CARDS_WITH_PANELS: usize = 160;
/// The width in points that upright office paper has room for.
const UPRIGHT_PAPER: f32 = 540.0;

/// What the cards show. Frames and paths are asked for one at a time, so that few are in memory at once.
pub struct Cards<'a> {
    pub design: &'a Design,
    pub book: &'a Book,
    pub folios: &'a [Folios],
    /// An entry's puzzle, and the answer to lay over it.
    pub grids: &'a (dyn Fn(&Entry) -> [Frame; 2] + Sync),
    /// A day's panel.
    pub panel: &'a (dyn Fn(&BookDay) -> Frame + Sync),
    /// An entry's solving path, in paragraphs.
    pub path: &'a (dyn Fn(&Entry) -> Vec<String> + Sync),
}

impl Cards<'_> {
    /// Every group, and what their panels refer to.
    pub(super) fn groups(&self) -> (Vec<Markup>, Definitions) {
        let (entries, mut ranges, mut start, mut days) = (&self.book.entries, Vec::new(), 0, 0);
        for end in 1..=entries.len() {
            let (date, next) = (entries[end - 1].date, entries.get(end));
            let ends_day = next.is_some_and(|next| next.date != date);
            days += usize::from(ends_day);
            let is_full = end - start >= GROUP_CARDS || days >= GROUP_DAYS;
            if next.is_none() || is_full && (ends_day || date.is_none()) {
                ranges.push(std::mem::replace(&mut start, end)..end);
                days = 0;
            }
        }
        let is_small = entries.len() <= if self.book.has_calendar() { OPEN_CARDS_WITH_PANELS } else { OPEN_CARDS };
        let group = |range: Range<usize>| self.group(range.clone(), is_small || range.start == 0);
        let (groups, definitions): (Vec<_>, Vec<_>) = ranges.into_par_iter().map(group).unzip();
        let mut all = Definitions::default();
        definitions.into_iter().for_each(|own| all.merge(own));
        (groups, all)
    }

    fn group(&self, range: Range<usize>, is_open: bool) -> (Markup, Definitions) {
        let (entries, mut definitions) = (&self.book.entries[range.clone()], Definitions::default());
        let mut cards = Vec::from_par_iter(range.clone().into_par_iter().map(|index| self.card(index))).into_iter();
        let body = html! {
            @for day in entries.chunk_by(|a, b| a.date == b.date) {
                @let cards = html! { .cards { @for card in cards.by_ref().take(day.len()) { (card) "\n" } } };
                @if let Some(day) = day[0].date.and_then(|date| self.book.day(date)) {
                    .day id={ "d" (day.date) } tabindex="-1" {
                        h2 { (day.date.strftime("%A, %B %-d, %Y")) " " small { (day.date) } }
                        .spread { (self.figure(day, &mut definitions)) (cards) }
                    }
                } @else { (cards) }
            }
        };
        let summary = match entries[0].date.zip(entries[entries.len() - 1].date) {
            Some((first, last)) => from_to(first, last),
            None => format!("{} in book order", from_to(range.start + 1, range.end)),
        };
        let packed = (!is_open).then(|| base64::prelude::BASE64_STANDARD.encode(deflate(body.0.as_bytes())));
        let group = html! {
            details.group id={ "g" (range.start + 1) } data-last=(range.end) open[is_open] data-cards=[packed] {
                summary { (summary) }
                div { @if is_open { (body) } }
            }
        };
        (group, definitions)
    }

    /// The day's panel as its PDF has it. The text is drawn as outlines, so the browser's fonts cannot change it.
    fn figure(&self, day: &BookDay, definitions: &mut Definitions) -> Markup {
        let (design, book, frame) = (self.design, self.book, (self.panel)(day));
        definitions.add(&frame);
        let (width, height) = (Number(frame.width), Number(frame.height));
        html! {
            figure.panel.broad[frame.width > UPRIGHT_PAPER.max(frame.height)] {
                .scrolls tabindex="0" role="img" aria-label={ "The panel of " (day.date) " as it will print" } {
                    svg width={ (width) "pt" } viewBox={ "0 0 " (width) " " (height) }
                        style={ "--height: " (height) "pt" } { (Drawing(svg::outlined(&frame))) }
                }
                figcaption {
                    @for &chapter in &book.active_chapters {
                        @let puzzle = book.puzzles_of(day).iter().find(|entry| entry.chapter == chapter);
                        @let solved = book.solved_on(day).filter(|entry| entry.chapter == chapter);
                        @if let Some(first) = puzzle.or(solved.clone().next()) {
                            (labels::name(design, book, first))
                            @if let Some(puzzle) = puzzle { " " (puzzle.number) }
                            @for entry in solved { " · " (labels::solution_to(design, entry.number)) }
                            br;
                        }
                    }
                }
            }
        }
    }

    fn card(&self, index: usize) -> Markup {
        let (design, entry, folios) = (self.design, &self.book.entries[index], self.folios[index]);
        let Proved { puzzle, rating, fingerprint, .. } = &entry.proved;
        let [grid, answer] = (self.grids)(entry);
        html! {
            article id={ "p" (index + 1) } class=[(puzzle.cols() > 16).then_some("wide")] tabindex="-1" {
                .face {
                    h3 {
                        (entry.number) " "
                        small {
                            (labels::name(design, self.book, entry)) " · " (labels::size(design, puzzle))
                            @if let Some(date) = entry.date { br; (date.strftime("%a %F")) }
                            @if let Some(copy) = entry.copy { br; "Copy " (copy) }
                        }
                        b class=(rating.band) { (rating.band) }
                    }
                    svg viewBox={ "0 0 " (Number(grid.width)) " " (Number(grid.height)) }
                        role="img" aria-label={ "The grid of puzzle " (entry.number) }
                    {
                        (Drawing(svg::inline(&grid))) g.solution { (Drawing(svg::inline(&answer))) }
                    }
                    p {
                        @if let Some(rule) = puzzle.rules().least_legend {
                            (design.fonts.spelt_out(design.words.say(&rule))) br;
                        }
                        "Score " (rating.score) @if let Some(hardest) = rating.needed() { " · " (hardest) } br;
                        "Page " (folios.page) ", solution on " (folios.answer_page)
                    }
                    // With autocomplete, a browser would restore old ticks by position, on whatever is there now.
                    p {
                        label { input.show type="checkbox" autocomplete="off"; " Solution" } " "
                        label {
                            input.reject type="checkbox" autocomplete="off" value=(prefix(*fingerprint)); " Reject"
                        }
                    }
                    code { (fingerprint) }
                }
                details {
                    summary { "Solving path" }
                    pre lang=(design.words.code) tabindex="0" {
                        @for paragraph in (self.path)(entry) { (design.fonts.spelt_out(paragraph)) "\n\n" }
                    }
                }
            }
        }
    }
}

/// SVG from the exporter, which has escaped it already.
pub struct Drawing<T>(pub T);

impl<T: Display> Render for Drawing<T> {
    fn render_to(&self, buffer: &mut String) {
        write!(buffer, "{}", self.0).expect("a string takes any text");
    }
}

/// The start of a fingerprint, long enough to name one puzzle among all that a recipe will ever make.
pub fn prefix(fingerprint: Fingerprint) -> String {
    format!("{fingerprint:.12}")
}
