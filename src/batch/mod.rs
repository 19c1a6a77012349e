//! From a plan to a book's puzzles: drawn in parallel, free of repeats, and in a fixed order.

mod archive;
mod book;
mod departures;
mod draw;
mod fill;
mod include;
mod ordered;
mod reject;
mod rising;
mod slots;

pub use archive::Archive;
pub use book::{Book, Chapter, Entry};
pub use draw::{MAX_STREAMED, describe, stream};
pub use include::{prove, prove_included};
pub use ordered::in_order;

use crate::error::Result;
use crate::grade::Band;
use crate::recipe::{Plan, Section};
use archive::Ticket;
use departures::{departures, reused_numbers};
use draw::Known;
use fill::{Filled, Filler};

/// A book, with what the archive would record of it and what the editor should know.
pub struct Batch {
    pub book: Book,
    /// One for each of the book's entries.
    tickets: Vec<Ticket>,
    /// How many entries came from the archive.
    pub published: usize,
    /// Whether the book has published puzzles that are not among them.
    pub drops_published: bool,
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
        *line = line.or_else(|| first?.published_line()?.previous.as_deref());
    }
    let mut taken = Known::new();
    let mut previous = filler.places(&before, lines, &mut taken, &|| ())?;
    filler.replace_rejected(&mut previous, &mut taken)?;
    previous.sort_by_key(|one| one.entry.chapter);

    let mut warnings = filler.warnings;
    warnings.extend(departures(plan, archive, &wanted, &filled));
    warnings.extend(reused_numbers(plan, archive, &filled));
    if plan.calendar.is_none() {
        let stray = filler.rejects.unmatched();
        warnings.extend(stray.map(|prefix| format!("`{prefix}` in `reject` matches no puzzle of this book")));
    }
    let chapter = |Section { id, title, per_page, .. }: &Section| Chapter {
        id: id.clone(),
        title: title.clone(),
        per_page: *per_page,
    };
    let published = filled.iter().filter_map(Filled::published_line).count();
    let (entries, tickets) = filled.into_iter().map(|one| (one.entry, one.ticket)).unzip();
    let previous = previous.into_iter().map(|one| one.entry).collect();
    let book = Book { chapters: plan.sections.iter().map(chapter).collect(), entries, previous };
    Ok(Batch { book, tickets, published, drops_published: published < archive.lines().len(), warnings })
}

/// Puts the puzzles in book order and, without a calendar, numbers them.
fn arrange(filled: &mut Vec<Filled<'_>>, plan: &Plan) {
    if plan.calendar.is_some() {
        filled.sort_by_key(|one| (one.entry.date, one.entry.chapter));
        return;
    }
    // A section goes by band and score, but published puzzles keep their recorded order even where a
    // replacement broke that: each ranks no lower than the one before it.
    filled.sort_by_key(|one| one.published_line().map_or(u32::MAX, |line| line.number));
    let mut floors = vec![(Band::Kids, i64::MIN); plan.sections.len()];
    let rank = |one: &Filled<'_>| {
        let (chapter, rating) = (one.entry.chapter, &one.entry.proved.rating);
        let mut rank = (rating.band, (rating.score * 10.0).round() as i64);
        if one.published_line().is_some() {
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
