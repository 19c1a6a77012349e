//! Makes the copies of a class set equally hard, by bringing each one's total score near a common target.
//!
//! The target follows from the seed and the recipe, and not from the other copies. So adding a copy changes no other.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use rayon::prelude::*;

use super::ordered::search_in_order;
use super::pick::{Picker, SCORE_TRIES, distance};
use super::slots::{Filled, FilledFrom};
use crate::common::{Diagnostic, distinct};
use crate::desk::archive::Known;
use crate::desk::recipe::Plan;
use crate::puzzles::{Band, Order};

/// The most by which the highest total may exceed the lowest, as a fraction.
const MOST_SPREAD: f64 = 0.05;
/// How far a copy may be from the target. Two copies on opposite sides are then just within `MOST_SPREAD`.
const TOLERANCE: f64 = 0.02;
/// How many trial puzzles are made to learn an order's usual score. More would give a better target, but take longer.
const PILOTS: usize = 15;

/// Some of a copy's puzzles, which are evened out together. The puzzle of a list is a share of its own, named by its
/// chapter and position, so that mending the list changes no other puzzle. All the rest make one share.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Share {
    /// Only the copies of pupils at one level are equally hard.
    level: Option<Band>,
    pub list: Option<(usize, usize)>,
}

pub fn share_of(plan: &Plan, one: &Filled<'_>) -> Share {
    Share { level: plan.level_of(one.entry.copy), list: one.list.map(|position| (one.entry.chapter, position)) }
}

/// The totals that each share may have. The target is its total if every puzzle has the median score.
pub fn wanted_totals(plan: &Plan) -> HashMap<Share, Range<f64>> {
    let median = |order: &Order| {
        let pilot = |number| order.pilot_score(&plan.seed, number);
        let mut scores = Vec::from_par_iter((0..PILOTS).into_par_iter().filter_map(pilot));
        scores.sort_by(f64::total_cmp);
        scores.get(scores.len() / 2).copied().unwrap_or(0.0)
    };
    let mut totals = HashMap::<Share, f64>::new();
    for level in distinct(plan.each_copy().into_iter().map(|copy| plan.level_of(copy))) {
        for (chapter, section) in plan.sections.iter().enumerate() {
            for (order, count) in section.counts(level) {
                let share = Share { level, list: order.spec.list.as_ref().map(|list| (chapter, list.position)) };
                *totals.entry(share).or_default() += median(order) * *count as f64;
            }
        }
    }
    totals.into_iter().map(|(share, total)| (share, total * (1.0 - TOLERANCE)..total * (1.0 + TOLERANCE))).collect()
}

fn total(copy: &[Filled<'_>]) -> f64 {
    copy.iter().map(Filled::score).sum()
}

/// Generates another puzzle for each unpublished slot of a share in turn, and keeps it if it brings the total nearer.
pub fn even_out(copy: &mut [Filled<'_>], wanted: &Range<f64>, picker: &Picker<'_>, taken: &mut Known) {
    let open = copy.iter().enumerate().filter_map(|(at, one)| match one.from {
        FilledFrom::Generator(ref slot, next) => Some((at, slot.clone(), next)),
        _ => None,
    });
    let (open, mut sum) = (Vec::from_iter(open), total(copy));
    if open.is_empty() || distance(sum, wanted) == 0.0 {
        return;
    }
    let draw = |number: usize| {
        let (at, ref slot, next) = open[number % open.len()];
        (at, slot, next + number / open.len())
    };
    let attempt = |number| picker.attempt(draw(number).1, draw(number).2);
    search_in_order(4 * SCORE_TRIES + open.len(), attempt, |number, proved| {
        let Some(proved) = proved else { return true };
        let (at, slot, attempt) = draw(number);
        let (short, other) = (proved.fingerprint.short(), sum - copy[at].score() + proved.rating.score);
        copy[at].from = FilledFrom::Generator(slot.clone(), attempt + 1);
        if distance(other, wanted) < distance(sum, wanted) && !picker.archived.contains(&short) && taken.insert(short) {
            taken.remove(&std::mem::replace(&mut copy[at].entry.proved, proved).fingerprint.short());
            sum = other;
        }
        distance(sum, wanted) == 0.0
    });
}

/// Warns if the copies of one level could not be made equal.
pub fn unevenness(plan: &Plan, filled: &[Filled<'_>]) -> Option<Diagnostic> {
    let mut ranges = BTreeMap::new();
    for copy in filled.chunk_by(|a, b| a.entry.copy == b.entry.copy) {
        let (least, most) = ranges.entry(plan.level_of(copy[0].entry.copy)).or_insert((f64::INFINITY, 0f64));
        (*least, *most) = (least.min(total(copy)), most.max(total(copy)));
    }
    ranges.into_values().find(|(least, most)| *most > least * (1.0 + MOST_SPREAD)).map(|(least, most)| {
        let message = format!("the copies are not equally hard: their total scores run from {least:.1} to {most:.1}");
        Diagnostic::warning(message).hint("ask for fewer copies, for more puzzles in each, or for a larger size")
    })
}
