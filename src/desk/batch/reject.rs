//! Replaces rejected puzzles. The book is first put in order with them in it, so no other puzzle moves.

use std::collections::BTreeMap;
use std::ops::Range;

use super::ordered::search_in_order;
use super::pick::{ANY_SCORE, Picker, SCORE_TRIES, Shortfall};
use super::slots::Slot;
use crate::common::{Error, Result};
use crate::desk::archive::{Archive, Known, Standing};
use crate::desk::recipe::{Plan, Window};
use crate::puzzles::{Fingerprint, Proved};

/// A recipe's prefixes, each with the puzzle that it has matched.
pub struct Rejects<'a>(BTreeMap<&'a str, Option<Fingerprint>>);

impl<'a> Rejects<'a> {
    pub fn new(plan: &'a Plan, archive: &Archive) -> Result<Self> {
        let mut rejects = Self(plan.reject.iter().map(|prefix| (prefix.as_str(), None)).collect());
        for line in archive.lines.iter().chain(archive.aside(Standing::Withdrawn)) {
            if let Some(prefix) = rejects.matching(line.fingerprint)?.filter(|_| line.standing.is_none()) {
                let withdraw = |flags| plan.command("publish", format_args!("--withdraw {flags}"));
                let hint = match line.date {
                    Some(start) => format!("run {} first", withdraw(Window { start, days: 1 }.flags())),
                    None => format!("take the prefix out, build, run {}, and then reject it", withdraw(String::new())),
                };
                let message =
                    format!("cannot reject {prefix}: it is puzzle {}, which this book has published", line.number);
                return Err(Error::refused(message).hint(format!("if it has not been printed, {hint}")));
            }
            // A prefix still counts as matched after its puzzle's replacement has been published.
            for &replaced in &line.replaces {
                rejects.matching(replaced)?;
            }
        }
        Ok(rejects)
    }

    /// The prefix that rejects this puzzle, if any.
    pub fn matching(&mut self, fingerprint: Fingerprint) -> Result<Option<&'a str>> {
        if self.0.is_empty() {
            return Ok(None);
        }
        let (hex, mut found) = (fingerprint.to_string(), None);
        for length in 1..=hex.len() {
            let Some((&prefix, &first)) = self.0.get_key_value(&hex[..length]) else { continue };
            if let Some(first) = first.filter(|&first| first != fingerprint) {
                return Err(Error::invalid(format!("`{prefix}` in `reject` matches both {first} and {hex}"))
                    .hint("copy more of the fingerprint"));
            }
            self.0.insert(prefix, Some(fingerprint));
            found = Some(prefix);
        }
        Ok(found)
    }

    pub fn unmatched(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter(|(_, matched)| matched.is_none()).map(|(&prefix, _)| prefix)
    }
}

/// The scores of a puzzle and of its two neighbours. A missing neighbour has an infinite score.
#[derive(Debug, Clone, Copy)]
pub struct Neighbours {
    below: f64,
    own: f64,
    above: f64,
}

impl Neighbours {
    /// A neighbour in another band may have a score on the wrong side, and then does not count.
    pub fn new(before: Option<f64>, own: f64, after: Option<f64>) -> Self {
        let below = before.filter(|&score| score <= own).unwrap_or(ANY_SCORE.start);
        Self { below, own, above: after.filter(|&score| score >= own).unwrap_or(ANY_SCORE.end) }
    }

    /// Narrows the gaps to the neighbours, so that they lie within `scores`.
    pub fn within(self, scores: Range<f64>) -> Self {
        Self { below: self.below.max(scores.start), above: self.above.min(scores.end), ..self }
    }

    /// How badly a score fits between the neighbours, where lower is better. The nearer half of each gap is best, since
    /// such a score stays in order even if the neighbour is replaced too.
    fn misfit(self, score: f64) -> (u8, f64) {
        let holds = |range: Range<f64>| range.start <= score && score <= range.end;
        if holds(self.below.midpoint(self.own)..self.own.midpoint(self.above)) {
            (0, 0.0)
        } else {
            (if holds(self.below..self.above) { 1 } else { 2 }, (score - self.own).abs())
        }
    }
}

/// A new puzzle whose score fits between the neighbours. The search starts at the slot's attempt `from`.
pub fn replacement(
    picker: &Picker<'_>,
    slot: &Slot<'_>,
    from: usize,
    neighbours: Neighbours,
    taken: &Known,
) -> std::result::Result<Proved, Shortfall> {
    let misfit = |proved: &Proved| neighbours.misfit(proved.rating.score);
    let mut best: Option<Proved> = None;
    let attempt = |offset| picker.attempt(slot, from + offset);
    search_in_order(SCORE_TRIES, attempt, |_, proved| {
        let Some(proved) = proved else { return true };
        let short = proved.fingerprint.short();
        let is_new = !taken.contains(&short) && !picker.archived.contains(&short);
        if is_new && best.as_ref().is_none_or(|best| misfit(&proved) < misfit(best)) {
            best = Some(proved);
        }
        best.as_ref().is_some_and(|best| misfit(best).0 == 0)
    });
    best.map_or_else(|| picker.pick(slot, &ANY_SCORE, from, taken).map(|picked| picked.proved), Ok)
}
