//! From a plan to a book's puzzles: drawn in parallel, free of repeats, and in a fixed order.

mod archive;
mod book;
mod draw;
mod fill;
mod include;
mod ordered;
mod reject;
mod rising;
mod slots;

use std::collections::HashSet;

pub use archive::Archive;
pub use book::{Book, Chapter, Entry};
pub use draw::{MAX_STREAMED, describe, stream};
pub use include::{prove, prove_included};
pub use ordered::in_order;

use crate::error::Result;
use crate::grade::Band;
use crate::recipe::{Plan, Section};
use archive::{Line, Ticket};
use draw::Known;
use fill::{Filled, Filler, Origin};

/// A book, with what the archive would record of it and what the editor should know.
pub struct Batch {
    pub book: Book,
    /// One for each of the book's entries.
    tickets: Vec<Ticket>,
    /// How many entries came from the archive.
    pub published: usize,
    pub warnings: Vec<String>,
}

/// `tick` is called as each place is filled.
pub fn make(plan: &Plan, archive: &Archive, tick: &(dyn Fn() + Sync)) -> Result<Batch> {
    let (wanted, before) = (slots::wanted(plan), slots::previous(plan));
    let mut filler = Filler::new(plan, archive)?;
    let mut taken = Known::new();
    let mut filled = filler.included(&mut taken)?;
    filled.iter().for_each(|_| tick());
    filled.extend(filler.places(&wanted, archive.find(plan, &wanted), &mut taken, tick)?);
    arrange(&mut filled, plan);
    filler.replace_rejected(&mut filled, &mut taken)?;
    filler.note_concessions(&filled);

    // These were printed by an earlier run, so they give way to nothing in this one.
    let mut lines = archive.find(plan, &before);
    for (line, place) in lines.iter_mut().zip(&before) {
        let first = filled.iter().find(|one| one.entry.chapter == place.chapter);
        *line = line.or_else(|| published_line(first?)?.previous.as_deref());
    }
    let mut taken = Known::new();
    let mut previous = filler.places(&before, lines, &mut taken, &|| ())?;
    filler.replace_rejected(&mut previous, &mut taken)?;
    previous.sort_by_key(|one| one.entry.chapter);

    let mut warnings = filler.warnings;
    warnings.extend(departures(plan, archive, &wanted, &filled));
    if plan.calendar.is_none() {
        let stray = filler.rejects.unmatched();
        warnings.extend(stray.map(|prefix| format!("`{prefix}` in `reject` matches no puzzle of this book")));
    }
    let chapter = |Section { id, title, per_page, .. }: &Section| Chapter {
        id: id.clone(),
        title: title.clone(),
        per_page: *per_page,
    };
    let published = filled.iter().filter_map(published_line).count();
    let (entries, tickets) = filled.into_iter().map(|one| (one.entry, one.ticket)).unzip();
    let previous = previous.into_iter().map(|one| one.entry).collect();
    let book = Book { chapters: plan.sections.iter().map(chapter).collect(), entries, previous };
    Ok(Batch { book, tickets, published, warnings })
}

fn published_line<'a>(filled: &Filled<'a>) -> Option<&'a Line> {
    match filled.origin {
        Origin::Published(line) => Some(line),
        _ => None,
    }
}

/// Puts the puzzles in book order and, without a calendar, numbers them.
fn arrange(filled: &mut Vec<Filled<'_>>, plan: &Plan) {
    if plan.calendar.is_some() {
        filled.sort_by_key(|one| (one.entry.date, one.entry.chapter));
        return;
    }
    // A section goes by band and score, but published puzzles keep their recorded order even where a
    // replacement broke that: each ranks no lower than the one before it.
    filled.sort_by_key(|one| published_line(one).map_or(u32::MAX, |line| line.number));
    let mut floors = vec![(Band::Kids, i64::MIN); plan.sections.len()];
    let rank = |one: &Filled<'_>| {
        let (chapter, rating) = (one.entry.chapter, &one.entry.proved.rating);
        let mut rank = (rating.band, (rating.score * 10.0).round() as i64);
        if published_line(one).is_some() {
            rank = rank.max(floors[chapter]);
            floors[chapter] = rank;
        }
        (chapter, rank)
    };
    let mut ranked: Vec<_> = filled.iter().map(rank).collect::<Vec<_>>().into_iter().zip(filled.drain(..)).collect();
    ranked.sort_by_key(|&(rank, _)| rank);
    for (number, (_, mut one)) in (1..).zip(ranked) {
        one.entry.number = number;
        filled.push(one);
    }
}

/// How the recipe has moved away from what this book has published.
fn departures(plan: &Plan, archive: &Archive, wanted: &[slots::Place<'_>], filled: &[Filled<'_>]) -> Vec<String> {
    let printed: HashSet<_> = filled.iter().filter_map(published_line).map(|line| line.fingerprint).collect();
    let in_window = |line: &&Line| match (plan.calendar, line.date) {
        (Some(calendar), Some(date)) => (calendar.start..=calendar.last()).contains(&date),
        _ => true,
    };
    let dropped = archive.lines().iter().filter(in_window).filter(|line| !printed.contains(&line.fingerprint));
    let dropped: Vec<u32> = dropped.map(|line| line.number).collect();
    let renumbered: Vec<(u32, u32)> = if plan.calendar.is_some() {
        let lines = wanted.iter().zip(archive.find(plan, wanted));
        lines.filter_map(|(place, line)| Some((line?.number, place.number))).collect()
    } else {
        filled.iter().filter_map(|one| Some((published_line(one)?.number, one.entry.number))).collect()
    };
    let mut warnings = Vec::new();
    if let Some(first) = dropped.first() {
        let count = dropped.len();
        warnings.push(format!(
            "the recipe no longer has a place for {count} of this book's published puzzles, from number {first}"
        ));
    }
    if let Some((was, now)) = renumbered.iter().find(|(was, now)| was != now) {
        let outcome = if plan.calendar.is_some() { "it keeps its number" } else { "its number changes" };
        warnings.push(format!("the recipe makes published puzzle {was} number {now}; {outcome}"));
    }
    warnings
}
