//! The proof sheet's chart of scores and table of techniques.

use std::fmt::{self, Display};

use super::prefix;
use crate::desk::batch::{Book, Entry};
use crate::desk::compose::labels;
use crate::print::design::Design;
use crate::print::export::svg::{Escaped, Number};
use crate::puzzles::digits::grade::Technique;

const WIDTH: f32 = 1100.0;
const HEIGHT: f32 = 220.0;

/// A dot for each puzzle, section by section. Scores span several powers of ten, so the scale is a square root.
pub fn scores(design: &Design, book: &Book) -> impl Display {
    let entries = &book.entries;
    let highest = entries.iter().map(|entry| entry.proved.rating.score).fold(1.0, f64::max);
    let x = |position: f32| Number(WIDTH * position / entries.len() as f32);
    let y = move |score: f64| Number(HEIGHT * (1.0 - (score / highest).sqrt() as f32));
    let radius = match entries.len() {
        0..=200 => 4.5,
        201..=1500 => 2.5,
        _ => 1.5,
    };
    let mut cards: Vec<(usize, &Entry)> = (1..).zip(entries).collect();
    cards.sort_by_key(|(_, entry)| entry.chapter);
    fmt::from_fn(move |f| {
        let (width, height) = (WIDTH + 60.0, HEIGHT + 50.0);
        write!(f, r#"<svg class="chart" viewBox="-50 -12 {width} {height}" role="group" aria-label="Scores">"#)?;
        let ticks = (0..9).flat_map(|power| [1, 2, 5].map(|digit| f64::from(digit * 10u32.pow(power))));
        for tick in [0.0].into_iter().chain(ticks.filter(|&tick| tick >= highest / 30.0 && tick <= highest)) {
            write!(
                f,
                r#"<path d="M0 {y}H{WIDTH}"/><text class="tick" x="-8" y="{y}" dy="4">{tick}</text>"#,
                y = y(tick)
            )?;
        }
        let mut position = 0.0;
        for (count, section) in cards.chunk_by(|a, b| a.1.chapter == b.1.chapter).enumerate() {
            let name = labels::section_title(design, book, section.iter().map(|&(_, entry)| entry));
            // A name that is too long for its section gets a second line. Browsers' letters average about this wide.
            let is_long = 7.0 * name.chars().count() as f32 > x(section.len() as f32).0;
            let (first, second) = name.rfind(' ').filter(|_| is_long).map_or((&*name, ""), |at| name.split_at(at));
            let (name, left, width) = (Escaped(&name), x(position), x(section.len() as f32));
            write!(f, r#"<g class="section" role="group" aria-label="{name}">"#)?;
            if count % 2 == 1 {
                write!(f, r#"<rect x="{left}" y="-12" width="{width}" height="{height}"/>"#)?;
            }
            // An svg element cuts off what is still too wide.
            write!(f, r#"<svg x="{left}" y="{HEIGHT}" width="{width}" height="38"><title>{name}</title>"#)?;
            write!(
                f,
                r#"<text x="4" y="19">{}<tspan x="4" dy="14">{}</tspan></text></svg>"#,
                Escaped(first),
                Escaped(second)
            )?;
            for &(card, entry) in section {
                let (Entry { number, proved, .. }, stop) =
                    (entry, if position == 0.0 { r#" tabindex="0""# } else { "" });
                let (band, score, prefix) = (proved.rating.band, proved.rating.score, prefix(proved.fingerprint));
                write!(
                    f,
                    r#"<circle class="{band}" cx="{}" cy="{}" r="{radius}" role="link"{stop}"#,
                    x(position + 0.5),
                    y(score)
                )?;
                write!(f, r#" data-card="{card}" data-number="{number}" data-prefix="{prefix}""#)?;
                entry.date.iter().try_for_each(|date| write!(f, r#" data-date="{date}""#))?;
                let date = entry.date.map(|date| format!(", {date}")).unwrap_or_default();
                write!(
                    f,
                    "><title>{} {number}{date}: {band}, {score}</title></circle>",
                    Escaped(labels::name(design, book, entry))
                )?;
                position += 1.0;
            }
            f.write_str("</g>")?;
        }
        f.write_str("</svg><p>")?;
        let mut bands = labels::distinct(entries.iter().map(|entry| entry.proved.rating.band));
        bands.sort();
        for band in bands {
            let count = entries.iter().filter(|entry| entry.proved.rating.band == band).count();
            write!(f, r#"<b class="{band}">{band} {count}</b> "#)?;
        }
        f.write_str(" Click a dot to go to its puzzle, or choose one with the arrow keys and press Enter. ")?;
        f.write_str(r#"<strong id="reading"></strong></p>"#)
    })
}

pub fn techniques(book: &Book) -> impl Display {
    fmt::from_fn(|f| {
        f.write_str("<table><tr><th>Technique<th>Steps<th>Hardest in<th>Puzzles that use it")?;
        let ratings = || book.entries.iter().map(|entry| &entry.proved.rating);
        for (at, technique) in Technique::ALL.into_iter().enumerate() {
            let steps: u64 = ratings().map(|rating| u64::from(rating.uses[at])).sum();
            let users = ratings().filter(|rating| rating.uses[at] > 0).count();
            let hardest = ratings().filter(|rating| rating.hardest == technique).count();
            if steps > 0 {
                write!(f, r#"<tr><td title="{}">{technique}<td>{steps}<td>{hardest}"#, Escaped(technique.summary()))?;
                write!(f, r#"<td><progress max="{}" value="{users}"></progress> {users}"#, book.entries.len())?;
            }
        }
        f.write_str("</table>")
    })
}
