//! The places that a plan asks to have filled, sorted by where their puzzles come from.

use std::collections::HashMap;

use jiff::civil::Date;

use super::archive::{Archive, Line, Ticket};
use super::schedule::{Run, Source};
use crate::kinds::Order;
use crate::recipe::{Content, Included, Plan, Planned, Week};

/// A place for a generated puzzle.
pub struct Place<'a> {
    pub chapter: usize,
    pub order: &'a Order,
    pub date: Option<Date>,
    /// Its number in a calendar.
    pub number: u32,
    /// The week whose rising scores it is part of.
    pub week: Option<&'a Week>,
    pub ticket: Ticket,
}

/// A date's place for a puzzle made elsewhere.
pub struct Guest<'a> {
    pub chapter: usize,
    pub date: Date,
    pub number: u32,
    pub file: &'a Included,
}

#[derive(Default)]
pub struct Wanted<'a> {
    /// Each with its chapter.
    pub published: Vec<(usize, &'a Line)>,
    pub guests: Vec<Guest<'a>>,
    /// In the order that settles duplicates: by date or index, then by key. A section's position is in neither,
    /// so moving one changes nothing.
    pub generated: Vec<Place<'a>>,
}

impl<'a> Wanted<'a> {
    fn sorted(mut self) -> Self {
        self.generated
            .sort_by(|a, b| (a.date, a.ticket.index, &a.ticket.slot).cmp(&(b.date, b.ticket.index, &b.ticket.slot)));
        self
    }

    /// The places of the sections with counts.
    pub fn counted(plan: &'a Plan, archive: &'a Archive) -> Self {
        let (mut wanted, mut used) = (Self::default(), HashMap::new());
        for (chapter, section) in plan.sections.iter().enumerate() {
            let Content::Counts(counts) = &section.content else { continue };
            for (order, count) in counts {
                let key = order.key();
                let first = used.entry(key.clone()).or_insert(0);
                for ticket in (*first..*first + count).map(|index| Ticket::new(key.clone(), index)) {
                    match archive.in_slot(&ticket) {
                        Some(line) => wanted.published.push((chapter, line)),
                        None => {
                            wanted.generated.push(Place { chapter, order, date: None, number: 0, week: None, ticket })
                        }
                    }
                }
                *first += count;
            }
        }
        wanted.sorted()
    }

    /// The places of these runs of a calendar, each with its chapter.
    pub fn dated(plan: &'a Plan, runs: impl IntoIterator<Item = (usize, Run<'a>)>) -> Self {
        let (mut wanted, tickets) = (Self::default(), Tickets::new(plan));
        for (chapter, Run { date, number, source }) in runs {
            let (order, week) = match source {
                Source::Published(line) => {
                    wanted.published.push((chapter, line));
                    continue;
                }
                Source::Pending(Planned::Guest(file)) => {
                    wanted.guests.push(Guest { chapter, date, number, file });
                    continue;
                }
                Source::Pending(Planned::Special(order)) => (order, None),
                Source::Pending(Planned::Weekly(order)) => {
                    (order, plan.sections[chapter].content.pattern().map(|it| &it.week))
                }
            };
            let ticket = tickets.of(chapter, date, order);
            wanted.generated.push(Place { chapter, order, date: Some(date), number, week, ticket });
        }
        wanted.sorted()
    }
}

/// Sections that ask for the same on a date take one index each.
struct Tickets<'a> {
    plan: &'a Plan,
    /// For each weekday and key, the chapters whose week asks for it.
    weekly: HashMap<(usize, String), Vec<usize>>,
}

impl<'a> Tickets<'a> {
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
    fn of(&self, chapter: usize, date: Date, order: &Order) -> Ticket {
        let key = (Week::day_of(date), order.key());
        let weekly = self.weekly.get(&key).map_or(&[][..], Vec::as_slice);
        let index = weekly.binary_search(&chapter).unwrap_or_else(|_| {
            let earlier =
                self.plan.sections[..chapter].iter().filter_map(|section| section.content.pattern()?.on(date));
            weekly.len()
                + earlier.filter(|planned| matches!(planned, Planned::Special(other) if *other == order)).count()
        });
        Ticket::new(key.1, index)
    }
}
