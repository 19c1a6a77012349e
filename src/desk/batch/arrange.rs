//! The order of a book without a calendar, and with it the numbers of its puzzles.

use std::collections::HashMap;

use super::slots::Filled;
use crate::desk::recipe::{Arrangement, Plan};
use crate::puzzles::Band;

/// Sorts by copy and section, and each section by band and score, or in the order of its lists.
pub fn by_section(filled: &mut Vec<Filled<'_>>) {
    // Published puzzles keep their order, even where a replacement's score is out of line. So each of them is given a
    // rank no lower than that of the one before it.
    filled.sort_by_key(|one| one.published_line().map_or(u32::MAX, |line| line.number));
    let mut floors = HashMap::new();
    reorder(filled, |one| {
        let (section, rating) = ((one.entry.copy, one.entry.chapter), &one.entry.proved.rating);
        let mut rank = (rating.band, (rating.score * 10.0).round() as i64);
        if one.published_line().is_some() {
            let floor = floors.entry(section).or_insert((Band::Kids, i64::MIN));
            rank = rank.max(*floor);
            *floor = rank;
        }
        (section, one.list, rank)
    });
}

/// Puts what `by_section` has sorted in the running order, and numbers each copy from 1.
pub fn in_running_order(filled: &mut Vec<Filled<'_>>, plan: &Plan) {
    let mut places = vec![(0, 0); plan.sections.len()];
    for (group, chapters) in plan.groups.iter().enumerate() {
        // Every kind's first section comes before any kind's second, so that two puzzles of one kind seldom meet.
        let mut rounds = HashMap::new();
        for &chapter in chapters {
            let kind = plan.sections[chapter].content.kinds().next();
            places[chapter] = (group, *rounds.entry(kind).and_modify(|round| *round += 1).or_insert(0));
        }
    }
    let mut dealt = HashMap::new();
    reorder(filled, |Filled { entry, .. }| {
        let ((group, round), band) = (places[entry.chapter], entry.proved.rating.band);
        let turn = *dealt.entry((entry.copy, entry.chapter, band)).and_modify(|turn| *turn += 1).or_insert(0);
        (entry.copy, group, (plan.arrangement == Arrangement::Rising).then_some((band, turn, round)), entry.chapter)
    });
    for copy in filled.chunk_by_mut(|a, b| a.entry.copy == b.entry.copy) {
        copy.iter_mut().zip(1..).for_each(|(one, number)| one.entry.number = number);
    }
}

/// A stable sort that calls `key` once for each puzzle, in their present order. The keys depend on that order.
fn reorder<'a, K: Ord>(filled: &mut Vec<Filled<'a>>, mut key: impl FnMut(&Filled<'a>) -> K) {
    let mut keyed: Vec<_> = filled.drain(..).map(|one| (key(&one), one)).collect();
    keyed.sort_by(|a, b| a.0.cmp(&b.0));
    filled.extend(keyed.into_iter().map(|(_, one)| one));
}
