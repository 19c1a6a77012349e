//! The proof sheet's chart of scores, and its tables.

use maud::{Markup, html};

use super::cards::prefix;
use crate::desk::batch::{Book, Entry};
use crate::desk::compose::labels;
use crate::print::design::Design;
use crate::print::export::svg::Number;
use crate::print::typeset::Report;
use crate::puzzles::Kind;

const WIDTH: f32 = 1100.0;
const HEIGHT: f32 = 220.0;
/// About how wide a browser sets a letter of a section's name.
const LETTER_WIDTH: f32 = 7.0;

/// A dot for each puzzle, section by section. Scores span several powers of ten, so the scale is a square root.
pub fn scores(design: &Design, book: &Book) -> Markup {
    let entries = &book.entries;
    let highest = entries.iter().map(|entry| entry.proved.rating.score).fold(1.0, f64::max);
    let x = |position: f32| Number(WIDTH * position / entries.len() as f32);
    let y = |score: f64| Number(HEIGHT * (1.0 - (score / highest).sqrt() as f32));
    let radius = match entries.len() {
        0..=200 => 4.5,
        201..=1500 => 2.5,
        _ => 1.5,
    };
    let ticks = (0..9).flat_map(|power| [1, 2, 5].map(|digit| f64::from(digit * 10u32.pow(power))));
    let ticks = ticks.filter(|&tick| tick >= highest / 30.0 && tick <= highest);
    let mut cards: Vec<(usize, &Entry)> = (1..).zip(entries).collect();
    cards.sort_by_key(|(_, entry)| entry.chapter);
    let dot = |position: usize, card: usize, entry @ Entry { number, date, proved, .. }: &Entry| {
        let (band, score) = (proved.rating.band, proved.rating.score);
        html! {
            circle class=(band) cx=(x(position as f32 + 0.5)) cy=(y(score)) r=(radius) role="link"
                tabindex=[(position == 0).then_some(0)]
                data-card=(card) data-number=(number) data-prefix=(prefix(proved.fingerprint)) data-date=[date]
            {
                title {
                    (labels::name(design, book, entry)) " " (number)
                    @if let Some(date) = date { ", " (date) }
                    ": " (band) ", " (score)
                }
            }
        }
    };
    html! {
        svg.chart viewBox={ "-50 -12 " (WIDTH + 60.0) " " (HEIGHT + 50.0) } role="group" aria-label="Scores" {
            @for tick in [0.0].into_iter().chain(ticks) {
                path d={ "M0 " (y(tick)) "H" (WIDTH) } {}
                text.tick x="-8" y=(y(tick)) dy="4" { (tick) }
            }
            @for (count, section) in cards.chunk_by(|a, b| a.1.chapter == b.1.chapter).enumerate() {
                @let start = cards.partition_point(|(_, entry)| entry.chapter < section[0].1.chapter);
                @let (left, width) = (x(start as f32), x(section.len() as f32));
                @let name = labels::section_title(design, book, section.iter().map(|&(_, entry)| entry));
                @let (first, second) = in_two_lines(&name, width.0);
                g.section role="group" aria-label=(name) {
                    @if count % 2 == 1 { rect x=(left) y="-12" width=(width) height=(HEIGHT + 50.0) {} }
                    // The inner svg element cuts off a name that is still too wide.
                    svg x=(left) y=(HEIGHT) width=(width) height="38" {
                        title { (name) }
                        text x="4" y="19" { (first) tspan x="4" dy="14" { (second) } }
                    }
                    @for (position, &(card, entry)) in (start..).zip(section) { (dot(position, card, entry)) }
                }
            }
        }
    }
}

/// Moves the last word of a name to a second line if the name is wider than `width`.
fn in_two_lines(name: &str, width: f32) -> (&str, &str) {
    let is_long = LETTER_WIDTH * name.chars().count() as f32 > width;
    name.rfind(' ').filter(|_| is_long).map_or((name, ""), |at| name.split_at(at))
}

/// Each band in its colour, with its count of puzzles.
pub fn legend(book: &Book) -> Markup {
    let mut bands = Vec::from_iter(book.entries.iter().map(|entry| entry.proved.rating.band));
    bands.sort();
    html! {
        p {
            @for same in bands.chunk_by(|a, b| a == b) { b class=(same[0]) { (same[0]) " " (same.len()) } " " }
            "Click a dot to go to its puzzle, or choose one with the arrow keys and press Enter. "
            strong #reading {}
        }
    }
}

pub fn preflight(design: &Design, report: &Report) -> Markup {
    html! {
        table {
            tr { th { "Rule" } th { "Measured" } th { "Required" } }
            @for row in report.rows(design) { tr { @for cell in row { td { (cell) } } } }
        }
    }
}

pub fn techniques(book: &Book) -> Markup {
    let ratings = || book.entries.iter().map(|entry| &entry.proved.rating);
    let ladders = Kind::ladders(book.entries.iter().map(|entry| entry.proved.puzzle.kind()));
    html! {
        table {
            tr { th { "Technique" } th { "Steps" } th { "Hardest in" } th { "Puzzles that use it" } }
            @for technique in ladders {
                @let users = ratings().filter(|rating| rating.steps(technique) > 0).count();
                @if users > 0 {
                    tr {
                        td title=(technique.summary) { (technique) }
                        td { (ratings().map(|rating| u64::from(rating.steps(technique))).sum::<u64>()) }
                        td { (ratings().filter(|rating| rating.hardest_name() == technique.name).count()) }
                        td { progress max=(book.entries.len()) value=(users) {} " " (users) }
                    }
                }
            }
        }
    }
}
