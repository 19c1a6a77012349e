//! A plan's slots, and the puzzles that fill them.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::Arc;

use jiff::civil::Date;

use super::book::Entry;
use crate::common::Result;
use crate::desk::archive::{Archive, Line, SlotId};
use crate::desk::recipe::{Plan, Planned, Week};
use crate::desk::schedule::Appearance;
use crate::puzzles::{Fingerprint, Order};

/// A book's place for one generated puzzle. Each slot has its own seeded sequence of puzzles to pick from.
#[derive(Clone)]
pub struct Slot<'a> {
    pub id: SlotId,
    pub chapter: usize,
    pub order: Cow<'a, Order>,
    pub date: Option<Date>,
    pub copy: Option<u32>,
    /// The section's weekly pattern, if this slot is part of it. Scores rise through the week, so the pattern limits
    /// this slot's score.
    pub week: Option<&'a Week>,
    /// On a withdrawn day, the rejected puzzles that filled this slot before.
    pub replaces: Vec<Fingerprint>,
}

impl<'a> Slot<'a> {
    pub fn undated(id: SlotId, chapter: usize, order: Cow<'a, Order>) -> Self {
        Self { id, chapter, order, date: None, copy: None, week: None, replaces: Vec::new() }
    }

    /// The position of its list among its section's.
    pub fn list(&self) -> Option<usize> {
        self.order.spec.list.as_ref().map(|list| list.position)
    }
}

/// A puzzle in its slot.
pub struct Filled<'a> {
    pub entry: Entry,
    pub from: FilledFrom<'a>,
    /// In a book without a calendar, the position of its list among its section's.
    pub list: Option<usize>,
}

pub enum FilledFrom<'a> {
    Archive(&'a Line),
    File,
    /// The number is that of the slot's first unused attempt.
    Generator(Box<Slot<'a>>, usize),
}

impl<'a> Filled<'a> {
    pub fn published(archive: &Archive, line: &'a Line, chapter: usize) -> Result<Self> {
        Ok(Self { entry: Entry::published(archive, line, chapter)?, from: FilledFrom::Archive(line), list: None })
    }

    pub fn published_line(&self) -> Option<&'a Line> {
        match self.from {
            FilledFrom::Archive(line) => Some(line),
            _ => None,
        }
    }

    pub fn score(&self) -> f64 {
        self.entry.proved.rating.score
    }
}

/// The slots of the sections that have `counts`.
pub fn counted(plan: &Plan) -> Vec<Slot<'_>> {
    let (mut slots, mut used) = (Vec::new(), HashMap::new());
    for (chapter, section) in plan.sections.iter().enumerate() {
        let counts = |copy| section.counts(plan.level_of(copy)).iter().map(move |asked| (asked, copy));
        for ((order, count), copy) in plan.each_copy().into_iter().flat_map(counts) {
            let key: Arc<str> = copy.map_or(order.key(), |copy| format!("{} copy={copy}", order.key())).into();
            let first = used.entry(key.clone()).or_insert(0);
            let ids = (*first..*first + count).map(|index| SlotId { key: key.clone(), index });
            slots.extend(ids.map(|id| Slot { copy, ..Slot::undated(id, chapter, Cow::Borrowed(order)) }));
            *first += count;
        }
    }
    slots
}

/// Gives each dated slot its `SlotId`. Sections that ask for the same `Order` on a date get different indexes, and so
/// different seeds.
pub struct DatedSlots<'a> {
    plan: &'a Plan,
    /// For each weekday and key, the chapters whose week asks for it.
    weekly: HashMap<(usize, String), Vec<usize>>,
}

impl<'a> DatedSlots<'a> {
    pub fn new(plan: &'a Plan) -> Self {
        let mut weekly: HashMap<_, Vec<usize>> = HashMap::new();
        for (chapter, section) in plan.sections.iter().enumerate() {
            for (day, order) in section.content.pattern().iter().flat_map(|pattern| pattern.week.0.iter().enumerate()) {
                if let Some(order) = order {
                    weekly.entry((day, order.key())).or_default().push(chapter);
                }
            }
        }
        Self { plan, weekly }
    }

    /// The slot of a section's generated puzzle on a date. `week` is `None` for an entry of `dates`.
    pub fn slot(&self, chapter: usize, appearance: Appearance<'a>, week: Option<&'a Week>) -> Result<Slot<'a>> {
        let (date, planned) = (appearance.date, appearance.planned().and_then(Planned::order));
        let (order, own) = planned.zip(appearance.order()?).expect("only a generated puzzle has a slot");
        let weekly = self.weekly.get(&(Week::day_of(date), order.key())).map_or(&[][..], Vec::as_slice);
        // Entries of `dates` are indexed after all weekly puzzles, so adding one changes no other section's puzzle.
        let index = weekly.binary_search(&chapter).unwrap_or_else(|_| {
            let earlier = self.plan.sections[..chapter].iter().filter_map(|it| it.content.pattern()?.on(date));
            let alike = earlier.filter(|planned| matches!(planned, Planned::Special(other) if other.order == *order));
            weekly.len() + alike.count()
        });
        // The score of a list's puzzle follows from its words, and cannot be made to rise through the week.
        let week = week.filter(|_| appearance.list.is_none());
        Ok(Slot { date: Some(date), week, ..Slot::undated(SlotId { key: own.key().into(), index }, chapter, own) })
    }
}
