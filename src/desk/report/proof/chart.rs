//! The proof sheet's chart of scores.

use maud::{Markup, html};

use super::axis::Axis;
use super::cards::prefix;
use crate::desk::batch::{Book, Entry};
use crate::desk::compose::labels;
use crate::print::design::Design;
use crate::print::export::svg::Number;

const WIDTH: f32 = 1100.0;
const HEIGHT: f32 = 220.0;
/// From one line of a section's name to the next.
const LEADING: f32 = 14.0;

/// A dot for each puzzle, section by section. Scores span several powers of ten, so the scale is a square root.
pub fn scores(design: &Design, book: &Book) -> Markup {
    let entries = &book.entries;
    let highest = entries.iter().map(|entry| entry.proved.rating.score).fold(1.0, f64::max);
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
    let sections = Vec::from_iter(cards.chunk_by(|a, b| a.1.chapter == b.1.chapter));
    let title = |section: &&[(usize, &Entry)]| labels::section_title(design, book, section.iter().map(|it| it.1));
    let names = Vec::from_iter(sections.iter().map(title));
    let axis = Axis::of(&names, &Vec::from_iter(sections.iter().map(|section| section.len())), WIDTH);
    let lines = axis.spans.iter().map(|span| span.label.len()).max().unwrap_or(0);
    let height = HEIGHT + 24.0 + LEADING * lines as f32;
    let dot = |x: f32, card: usize, entry @ Entry { number, date, proved, .. }: &Entry| {
        let (band, score) = (proved.rating.band, proved.rating.score);
        html! {
            circle class=(band) cx=(Number(x)) cy=(y(score)) r=(radius) role="link"
                tabindex=[(card == cards[0].0).then_some(0)]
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
        .scrolls {
            svg.chart viewBox={ "-50 -12 " (WIDTH + 60.0) " " (height) } role="group" aria-label="Scores" {
                @for tick in [0.0].into_iter().chain(ticks) {
                    path d={ "M0 " (y(tick)) "H" (WIDTH) } {}
                    text.tick x="-8" y=(y(tick)) dy="4" { (tick) }
                }
                @for (count, ((section, name), span)) in sections.iter().zip(&names).zip(&axis.spans).enumerate() {
                    @let (middle, step) = (Number(span.left + span.width / 2.0), span.width / section.len() as f32);
                    g.section role="group" aria-label=(name) {
                        rect.shaded[count % 2 == 1]
                            x=(Number(span.left)) y="-12" width=(Number(span.width)) height=(height) {}
                        text y=(HEIGHT + 5.0) { @for line in &span.label { tspan x=(middle) dy=(LEADING) { (line) } } }
                        @for (at, &(card, entry)) in section.iter().enumerate() {
                            (dot(span.left + step * (at as f32 + 0.5), card, entry))
                        }
                    }
                }
            }
        }
        @if axis.is_numbered { ol.key aria-label="Sections" { @for name in &names { li { (name) } } } }
    }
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
