//! The slots that a plan asks to have filled, sorted by where their puzzles come from.

use std::collections::HashMap;
use std::sync::Arc;

use jiff::civil::Date;

use crate::desk::archive::{Archive, Line, SlotId};
use crate::desk::recipe::{Included, Plan, Planned, SectionContent, Week};
use crate::desk::schedule::{Appearance, AppearanceId, AppearanceState, Schedule, is_rejected};
use crate::puzzles::digits::puzzle::Fingerprint;
use crate::puzzles::kinds::Order;

/// A book's place for one generated puzzle. It has a seeded stream of candidates of its own.
#[derive(Clone)]
pub struct Slot<'a> {
    pub id: SlotId,
    pub chapter: usize,
    pub order: &'a Order,
    pub date: Option<Date>,
    pub copy: Option<u32>,
    /// Its number in a calendar.
    pub number: u32,
    /// The week whose rising scores it is part of.
    pub week: Option<&'a Week>,
    /// On a withdrawn day, the rejected puzzles that have stood here.
    pub replaces: Vec<Fingerprint>,
}

impl<'a> Slot<'a> {
    /// Without a calendar, a puzzle is numbered only once the book is sorted.
    pub fn undated(id: SlotId, chapter: usize, order: &'a Order) -> Self {
        Self { id, chapter, order, date: None, copy: None, number: 0, week: None, replaces: Vec::new() }
    }
}

/// A date's slot for a puzzle made elsewhere.
pub struct Guest<'a> {
    pub chapter: usize,
    pub date: Date,
    pub number: u32,
    pub file: &'a Included,
}

#[derive(Default)]
pub struct Wanted<'a> {
    /// The puzzles that the archive has, each with its chapter.
    pub published: Vec<(usize, &'a Line)>,
    pub guests: Vec<Guest<'a>>,
    /// In the order that settles duplicates: by date or copy, then by index and key. A section's position is in neither,
    /// so moving one changes nothing.
    pub generated: Vec<Slot<'a>>,
}

impl<'a> Wanted<'a> {
    fn sorted(mut self) -> Self {
        self.generated
            .sort_by(|a, b| (a.date, a.copy, a.id.index, &a.id.key).cmp(&(b.date, b.copy, b.id.index, &b.id.key)));
        self
    }

    /// The slots of the sections with counts.
    pub fn counted(plan: &'a Plan, archive: &'a Archive) -> Self {
        let (mut wanted, mut used) = (Self::default(), HashMap::new());
        let copies = plan.copies.map_or(vec![None], |copies| (1..=copies).map(Some).collect());
        for (chapter, section) in plan.sections.iter().enumerate() {
            let SectionContent::Counts(counts) = &section.content else { continue };
            for ((order, count), &copy) in counts.iter().flat_map(|asked| copies.iter().map(move |copy| (asked, copy)))
            {
                let key: Arc<str> = copy.map_or(order.key(), |copy| format!("{} copy={copy}", order.key())).into();
                let first = used.entry(key.clone()).or_insert(0);
                for id in (*first..*first + count).map(|index| SlotId { key: key.clone(), index }) {
                    match archive.in_slot(&id) {
                        Some(line) => wanted.published.push((chapter, line)),
                        None => wanted.generated.push(Slot { copy, ..Slot::undated(id, chapter, order) }),
                    }
                }
                *first += count;
            }
        }
        wanted.sorted()
    }

    /// The slots of these runs of a calendar.
    pub fn dated(plan: &'a Plan, schedule: &Schedule<'a>, appearances: impl IntoIterator<Item = AppearanceId>) -> Self {
        let (mut wanted, ids) = (Self::default(), SlotIds::new(plan));
        for appearance @ (chapter, _) in appearances {
            let (Appearance { date, number, state }, timeline) =
                (schedule.appearance(appearance), &schedule.timelines[chapter]);
            let (order, week) = match state {
                AppearanceState::Recorded(line) | AppearanceState::Kept(line) => {
                    wanted.published.push((chapter, line));
                    continue;
                }
                AppearanceState::Planned(Planned::Guest(file)) => {
                    wanted.guests.push(Guest { chapter, date, number, file });
                    continue;
                }
                AppearanceState::Planned(Planned::Special(special)) => (&special.order, None),
                AppearanceState::Planned(Planned::Weekly(order)) => {
                    (order, timeline.pattern.map(|pattern| &pattern.week))
                }
            };
            let rejected = timeline.history.withdrawn.get(&date).filter(|line| is_rejected(plan, line));
            let replaces = rejected.map(|line| [&line.replaces[..], &[line.fingerprint]].concat()).unwrap_or_default();
            let id = ids.of(chapter, date, order);
            wanted.generated.push(Slot { id, chapter, order, date: Some(date), copy: None, number, week, replaces });
        }
        wanted.sorted()
    }
}

/// Sections that ask for the same on a date take one index each.
struct SlotIds<'a> {
    plan: &'a Plan,
    /// For each weekday and key, the chapters whose week asks for it.
    weekly: HashMap<(usize, String), Vec<usize>>,
}

impl<'a> SlotIds<'a> {
    fn new(plan: &'a Plan) -> Self {
        let mut weekly: HashMap<_, Vec<usize>> = HashMap::new();
        for (chapter, section) in plan.sections.iter().enumerate() {
            for (day, order) in section.content.pattern().iter().flat_map(|pattern| pattern.week.0.iter().enumerate()) {
                order.iter().for_each(|order| weekly.entry((day, order.key())).or_default().push(chapter));
            }
        }
        Self { plan, weekly }
    }

    /// Single dates come after every week, so that adding one changes no other section's puzzle.
    fn of(&self, chapter: usize, date: Date, order: &Order) -> SlotId {
        let key = (Week::day_of(date), order.key());
        let weekly = self.weekly.get(&key).map_or(&[][..], Vec::as_slice);
        let index = weekly.binary_search(&chapter).unwrap_or_else(|_| {
            let earlier =
                self.plan.sections[..chapter].iter().filter_map(|section| section.content.pattern()?.on(date));
            weekly.len()
                + earlier.filter(|planned| matches!(planned, Planned::Special(other) if other.order == *order)).count()
        });
        SlotId { key: key.1.into(), index }
    }
}
