//! The proof sheet's chart of scores and table of techniques.

use std::fmt::{self, Display};

use crate::batch::Book;
use crate::design::Design;
use crate::export::svg::{Escaped, Number};
use crate::grade::Technique;
use crate::typeset::labels;

const WIDTH: f32 = 1100.0;
const HEIGHT: f32 = 220.0;

/// A dot for each puzzle, in book order. Scores span several powers of ten, so the scale is a square root.
pub fn scores(design: &Design, book: &Book) -> impl Display {
    let entries = &book.entries;
    let highest = entries.iter().map(|entry| entry.proved.rating.score).fold(1.0, f64::max);
    let y = move |score: f64| Number(HEIGHT * (1.0 - (score / highest).sqrt() as f32));
    let radius = match entries.len() {
        0..=200 => 4.5,
        201..=1500 => 2.5,
        _ => 1.5,
    };
    fmt::from_fn(move |f| {
        write!(f, r#"<svg class="chart" viewBox="-50 -12 {} {}" role="img">"#, WIDTH + 60.0, HEIGHT + 24.0)?;
        let ticks = (0..9).flat_map(|power| [1, 2, 5].map(|digit| f64::from(digit * 10u32.pow(power))));
        for tick in [0.0].into_iter().chain(ticks.filter(|&tick| tick >= highest / 30.0 && tick <= highest)) {
            write!(f, r#"<path d="M0 {y}H{WIDTH}"/><text x="-8" y="{y}" dy="4">{tick}</text>"#, y = y(tick))?;
        }
        for (index, entry) in entries.iter().enumerate() {
            let (rating, x) = (&entry.proved.rating, Number(WIDTH * (index as f32 + 0.5) / entries.len() as f32));
            write!(
                f,
                r#"<circle class="{}" data-card="{}" cx="{x}" cy="{}" r="{radius}">"#,
                rating.band,
                index + 1,
                y(rating.score)
            )?;
            write!(
                f,
                "<title>{} {}: {}</title></circle>",
                Escaped(labels::name(design, book, entry)),
                entry.number,
                rating.score
            )?;
        }
        f.write_str("</svg><p>")?;
        let mut bands = labels::distinct(entries.iter().map(|entry| entry.proved.rating.band));
        bands.sort();
        for band in bands {
            let count = entries.iter().filter(|entry| entry.proved.rating.band == band).count();
            write!(f, r#"<b class="{band}">{band} {count}</b> "#)?;
        }
        f.write_str(" Click a dot to go to its puzzle.</p>")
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
