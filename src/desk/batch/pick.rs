//! Picks each slot's puzzle from its seeded attempts. Duplicates are resolved slot by slot, so the result does not
//! depend on the threads.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::ordered::in_order;
use super::slots::Slot;
use crate::common::Problem;
use crate::desk::archive::Known;
use crate::puzzles::{Order, Proved, Rng, Spec};

// In the limits below, a puzzle's work is its number of cells times the attempts that the generator needed to make it.

/// The work that one slot may spend on duplicates before its puzzles count as used up. A higher limit finds the last
/// few puzzles of a tiny grid, but delays the refusal when none is left.
const SLOT_WASTE: u64 = 150_000;
/// The starting allowance of work for duplicates, shared by all slots with the same key.
const ORDER_WASTE: u64 = 1_000_000;
/// Each unit of work on a new puzzle adds this much to that allowance, because a larger book meets more duplicates.
const WASTE_PER_USEFUL: u64 = 3;
/// How many new puzzles a slot tries in search of a wanted score. More tries hit a narrow range more often, but take
/// longer to give up on an impossible one.
pub const SCORE_TRIES: usize = 256;

pub const ANY_SCORE: Range<f64> = f64::NEG_INFINITY..f64::INFINITY;

pub struct Picked {
    pub proved: Proved,
    /// The number of the slot's first unused attempt.
    pub next: usize,
    waste: u64,
}

/// What the caller made of a pick, and what is still needed to settle duplicates.
struct Prepared<T> {
    item: T,
    short: u64,
    next: usize,
    waste: u64,
    work: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shortfall {
    /// The generator spent its budget and made nothing.
    NoneMade,
    /// It makes only puzzles that are taken.
    UsedUp,
}

impl Shortfall {
    /// `wanted` says how many of which puzzles were asked for, and `found` how many were made before this slot.
    pub fn explain(self, order: &Order, wanted: &str, found: usize) -> Problem {
        let cause = match self {
            Self::NoneMade if found == 0 => "these options allow none that could be found",
            Self::NoneMade => "no more could be made with these options",
            Self::UsedUp => "the distinct puzzles ran out",
        };
        Problem::new(format!("asked for {wanted} but found {found}: {cause}")).hint(order.advice())
    }
}

/// As in `6×6 hard calcudoku`, with the title of any list.
pub fn describe(Order { spec, band, .. }: &Order) -> String {
    let Spec { kind, rows, cols, list, is_size_free, .. } = spec;
    match list {
        Some(list) => format!("{rows}×{cols} {band} {kind} \"{}\"", list.title),
        None if *is_size_free => format!("{band} {kind}"),
        None => format!("{rows}×{cols} {band} {kind}"),
    }
}

/// How far a score lies outside a range.
pub fn distance(score: f64, range: &Range<f64>) -> f64 {
    (range.start - score).max(score - range.end).max(0.0)
}

fn work(proved: &Proved) -> u64 {
    u64::from(proved.attempts.max(1)) * proved.solution.digits().len() as u64
}

/// Some options allow no puzzle at all, and finding that out takes a whole work budget. So for an order with options,
/// one slot goes ahead as a scout while the others wait. A refusal then costs one budget, and not one for each thread.
#[derive(Default)]
struct Scouts(Mutex<HashMap<Arc<str>, Arc<Scouted>>>);

/// The scout's index among the slots if it failed, and `None` if it found a puzzle.
type Scouted = OnceLock<Option<usize>>;

impl Scouts {
    fn pick(
        &self,
        slot: &Slot<'_>,
        at: usize,
        pick: impl Fn() -> Result<Picked, Shortfall>,
    ) -> Result<Picked, Shortfall> {
        if slot.order.spec.options.steering().next().is_none() {
            return pick();
        }
        let report =
            self.0.lock().unwrap_or_else(PoisonError::into_inner).entry(slot.id.key.clone()).or_default().clone();
        let mut own = None;
        let failed = *report.get_or_init(|| own.insert(pick()).is_err().then_some(at));
        // Filling stops at the first slot that fails, so slots after a failed scout need not try.
        own.unwrap_or_else(|| if failed.is_some_and(|failed| failed < at) { Err(Shortfall::NoneMade) } else { pick() })
    }
}

#[derive(Clone, Copy)]
pub struct Picker<'a> {
    pub seed: &'a str,
    pub edition: &'a str,
    pub volume: usize,
    pub archived: &'a Known,
}

impl Picker<'_> {
    pub fn attempt(&self, slot: &Slot<'_>, attempt: usize) -> Option<Proved> {
        let date = slot.date.map(|date| date.to_string()).unwrap_or_default();
        let (index, attempt) = (slot.id.index.to_string(), attempt.to_string());
        // Volume 1 adds nothing to the seed, so it has the same puzzles as a book without a volume.
        let volume = (self.volume > 1).then(|| self.volume.to_string());
        let words =
            [self.seed, self.edition, &date, &slot.id.key, &index, &attempt].into_iter().chain(volume.as_deref());
        slot.order.generate(&mut Rng::derive(&Vec::from_iter(words)))
    }

    /// Returns the slot's first new puzzle with a score in `scores`, starting at attempt `from`. If a limit is reached
    /// first, it returns the new puzzle whose score came nearest.
    pub fn pick(&self, slot: &Slot<'_>, scores: &Range<f64>, from: usize, taken: &Known) -> Result<Picked, Shortfall> {
        let (mut next, mut waste, mut tries, mut met) = (from, 0, 0, Known::new());
        let mut nearest: Option<Proved> = None;
        while waste < SLOT_WASTE && tries < SCORE_TRIES {
            let proved = self.attempt(slot, next).ok_or(Shortfall::NoneMade)?;
            next += 1;
            let short = proved.fingerprint.short();
            if self.archived.contains(&short) {
                // A book with the same seed as a published one makes that book's puzzles again, so the first repeat of
                // each is not counted as waste. Only a second repeat suggests that few puzzles are left.
                waste += if met.insert(short) { 0 } else { work(&proved) };
            } else if taken.contains(&short) {
                waste += work(&proved);
            } else if scores.contains(&proved.rating.score) {
                return Ok(Picked { proved, next, waste });
            } else {
                tries += 1;
                let gap = |proved: &Proved| distance(proved.rating.score, scores);
                nearest = nearest.filter(|best| gap(best) <= gap(&proved)).or(Some(proved));
            }
        }
        nearest.map(|proved| Picked { proved, next, waste }).ok_or(Shortfall::UsedUp)
    }

    /// Fills `count` slots with puzzles that are not in `taken`, and adds them to it. If two slots pick the same
    /// puzzle, the later one picks again. `slot` returns the slot at an index and the scores it wants. `prepare` runs
    /// in parallel, also on puzzles that are then dropped as duplicates. `take` gets the results slot by slot.
    pub fn fill<'a, T: Send, E: Send>(
        &self,
        count: usize,
        slot: impl Fn(usize) -> (Slot<'a>, Range<f64>) + Sync,
        taken: &mut Known,
        prepare: impl Fn(usize, Picked) -> T + Sync,
        mut take: impl FnMut(usize, Result<T, Shortfall>) -> Result<(), E> + Send,
    ) -> Result<(), E> {
        let finish = |at, picked: Picked| Prepared {
            short: picked.proved.fingerprint.short(),
            next: picked.next,
            waste: picked.waste,
            work: work(&picked.proved),
            item: prepare(at, picked),
        };
        let mut allowances: HashMap<Arc<str>, u64> = HashMap::new();
        let scouts = Scouts::default();
        let first = |at| {
            let (slot, scores) = slot(at);
            scouts.pick(&slot, at, || self.pick(&slot, &scores, 0, &Known::new())).map(|picked| finish(at, picked))
        };
        in_order(count, first, |at, first| {
            let settled = first.and_then(|mut own| {
                let (slot, scores) = slot(at);
                if taken.contains(&own.short) {
                    let again = finish(at, self.pick(&slot, &scores, own.next, taken)?);
                    own = Prepared { waste: own.waste + own.work + again.waste, ..again };
                }
                let allowance = allowances.entry(slot.id.key).or_insert(ORDER_WASTE);
                *allowance =
                    (*allowance + WASTE_PER_USEFUL * own.work).checked_sub(own.waste).ok_or(Shortfall::UsedUp)?;
                taken.insert(own.short);
                Ok(own.item)
            });
            take(at, settled)
        })
    }
}
