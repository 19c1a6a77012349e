//! Seeded draws for each slot, with duplicates resolved in a fixed order.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use jiff::civil::Date;

use super::ordered::in_order;
use crate::diagnostic::Problem;
use crate::error::Error;
use crate::generator::Proved;
use crate::kinds::Order;
use crate::rng::Rng;

// Work is counted in cells of the fresh grids that a generator started on.
/// The work that one slot may spend on duplicates before its puzzles count as used up.
const SLOT_WASTE: u64 = 150_000;
/// What all slots of an order may spend on them, beyond a multiple of their useful work.
const ORDER_WASTE: u64 = 1_000_000;
const WASTE_PER_USEFUL: u64 = 3;
/// How many new puzzles a slot looks at for one with a wanted score.
pub const SCORE_TRIES: usize = 256;

/// What is remembered of each puzzle, to keep them distinct, comes to about 200 MB at this count.
pub const MAX_STREAMED: usize = 10_000_000;

pub const ANY_SCORE: Range<f64> = f64::NEG_INFINITY..f64::INFINITY;

/// Puzzles, by `Fingerprint::short`. A clash would only pass over a new puzzle, never let a repeat in.
pub type Known = HashSet<u64>;

/// A place in a book, which has a stream of candidates of its own.
#[derive(Debug, Clone)]
pub struct Slot<'a> {
    pub order: &'a Order,
    pub key: &'a str,
    pub date: Option<Date>,
    /// Counts the slots with this key and date.
    pub index: usize,
    pub scores: Range<f64>,
}

pub struct Drawn {
    pub proved: Proved,
    /// The slot's first attempt that has not been looked at.
    pub next: usize,
    waste: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shortfall {
    /// The generator spent its budget and made nothing.
    NoneMade,
    /// It makes only puzzles that are taken.
    UsedUp,
}

impl Shortfall {
    /// `wanted` says how many of what, and `found` how many there were before this slot.
    pub fn explain(self, order: &Order, wanted: &str, found: usize) -> Problem {
        let cause = match self {
            Self::NoneMade if found == 0 => "these options allow none that could be found",
            Self::NoneMade => "no more could be made with these options",
            Self::UsedUp => "the distinct puzzles ran out",
        };
        Problem::new(format!("asked for {wanted} but found {found}: {cause}")).hint(order.advice())
    }
}

/// As in `6×6 hard calcudoku`.
pub fn describe(order: &Order) -> String {
    format!("{}×{} {} {}", order.spec.rows, order.spec.cols, order.band, order.spec.kind)
}

/// How far a score lies outside a range.
pub fn distance(score: f64, range: &Range<f64>) -> f64 {
    (range.start - score).max(score - range.end).max(0.0)
}

fn work(proved: &Proved) -> u64 {
    u64::from(proved.attempts.max(1)) * proved.solution.digits().len() as u64
}

#[derive(Clone, Copy)]
pub struct Drawer<'a> {
    pub seed: &'a str,
    pub edition: &'a str,
    pub volume: usize,
    pub archived: &'a Known,
}

impl Drawer<'_> {
    pub fn attempt(&self, slot: &Slot<'_>, attempt: usize) -> Option<Proved> {
        let date = slot.date.map(|date| date.to_string()).unwrap_or_default();
        let (index, attempt) = (slot.index.to_string(), attempt.to_string());
        // The first volume adds no word, so it draws what a book without one does.
        let volume = (self.volume > 1).then(|| self.volume.to_string());
        let words = [self.seed, self.edition, &date, slot.key, &index, &attempt].into_iter().chain(volume.as_deref());
        slot.order.generate(&mut Rng::derive(&Vec::from_iter(words)))
    }

    /// The slot's first new puzzle from attempt `from` on that has a wanted score, or failing that the nearest.
    pub fn draw(&self, slot: &Slot<'_>, from: usize, taken: &Known) -> Result<Drawn, Shortfall> {
        let (mut next, mut waste, mut tries, mut met) = (from, 0, 0, Known::new());
        let mut nearest: Option<Proved> = None;
        while waste < SLOT_WASTE && tries < SCORE_TRIES {
            let proved = self.attempt(slot, next).ok_or(Shortfall::NoneMade)?;
            next += 1;
            let short = proved.fingerprint.short();
            if self.archived.contains(&short) {
                // Volumes that share a seed pass over each other's puzzles, which is no sign of running out.
                waste += if met.insert(short) { 0 } else { work(&proved) };
            } else if taken.contains(&short) {
                waste += work(&proved);
            } else if slot.scores.contains(&proved.rating.score) {
                return Ok(Drawn { proved, next, waste });
            } else {
                tries += 1;
                let gap = |proved: &Proved| distance(proved.rating.score, &slot.scores);
                nearest = nearest.filter(|best| gap(best) <= gap(&proved)).or(Some(proved));
            }
        }
        nearest.map(|proved| Drawn { proved, next, waste }).ok_or(Shortfall::UsedUp)
    }

    /// Fills `count` slots with puzzles that are not in `taken`, and adds them to it. Of two slots that draw
    /// the same puzzle, the later draws again. `prepare` runs in parallel, and `take` in the slots' order.
    pub fn fill<'a, T: Send, E: Send>(
        &self,
        count: usize,
        slot: impl Fn(usize) -> Slot<'a> + Sync,
        taken: &mut Known,
        prepare: impl Fn(usize, Drawn) -> T + Sync,
        mut take: impl FnMut(usize, Result<T, Shortfall>) -> Result<(), E> + Send,
    ) -> Result<(), E> {
        let finish = |at, drawn: Drawn| {
            (drawn.proved.fingerprint.short(), drawn.next, drawn.waste, work(&drawn.proved), prepare(at, drawn))
        };
        let mut allowances: HashMap<&str, u64> = HashMap::new();
        let first = |at| self.draw(&slot(at), 0, &Known::new()).map(|drawn| finish(at, drawn));
        in_order(count, first, |at, first| {
            let settled = first.and_then(|(mut short, next, mut waste, mut useful, mut item)| {
                let slot = slot(at);
                if taken.contains(&short) {
                    let again = finish(at, self.draw(&slot, next, taken)?);
                    (short, waste, useful, item) = (again.0, waste + useful + again.2, again.3, again.4);
                }
                let allowance = allowances.entry(slot.key).or_insert(ORDER_WASTE);
                *allowance = (*allowance + WASTE_PER_USEFUL * useful).checked_sub(waste).ok_or(Shortfall::UsedUp)?;
                taken.insert(short);
                Ok(item)
            });
            take(at, settled)
        })
    }
}

/// Makes the puzzles of a book with one section and no archive, in the order of their slots.
pub fn stream<T: Send, E: Send + From<Error>>(
    order: &Order,
    seed: &str,
    count: usize,
    prepare: impl Fn(usize, Proved) -> T + Sync,
    mut take: impl FnMut(T) -> Result<(), E> + Send,
) -> Result<(), E> {
    let (key, drawer) = (order.key(), Drawer { seed, edition: "", volume: 1, archived: &Known::new() });
    let slot = |index| Slot { order, key: &key, date: None, index, scores: ANY_SCORE };
    let prepare = |index, drawn: Drawn| prepare(index, drawn.proved);
    drawer.fill(count, slot, &mut Known::new(), prepare, |found, item| {
        let wanted = || format!("{count} {} puzzles", describe(order));
        take(item.map_err(|shortfall| Error::refused(shortfall.explain(order, &wanted(), found)))?)
    })
}
