//! The places that a plan asks to have filled.

use std::collections::HashMap;

use jiff::civil::Date;

use super::archive::Ticket;
use crate::kinds::Order;
use crate::recipe::{Content, Plan, Week};

/// A place for a generated puzzle.
pub struct Place<'a> {
    pub chapter: usize,
    pub order: &'a Order,
    pub date: Option<Date>,
    /// Its number in a calendar.
    pub number: u32,
    pub ticket: Ticket,
}

/// The places of the book, in the order that settles duplicates: by date or index, then by key.
/// A section's position is in neither, so moving one changes nothing.
pub fn wanted(plan: &Plan) -> Vec<Place<'_>> {
    let mut places = match &plan.calendar {
        Some(calendar) => dated(plan, |_| calendar.dates().collect()),
        None => counted(plan),
    };
    places.sort_by(|a, b| (a.date, a.ticket.index, &a.ticket.slot).cmp(&(b.date, b.ticket.index, &b.ticket.slot)));
    places
}

/// With a calendar, each section's last place before the window.
pub fn previous(plan: &Plan) -> Vec<Place<'_>> {
    dated(plan, |week| plan.calendar.and_then(|calendar| calendar.previous(week)).into_iter().collect())
}

fn counted(plan: &Plan) -> Vec<Place<'_>> {
    let (mut places, mut used) = (Vec::new(), HashMap::new());
    for (chapter, section) in plan.sections.iter().enumerate() {
        let Content::Counts(counts) = &section.content else { continue };
        for (order, count) in counts {
            let key = order.key();
            let first = used.entry(key.clone()).or_insert(0);
            places.extend((*first..*first + count).map(|index| Place {
                chapter,
                order,
                date: None,
                number: 0,
                ticket: Ticket::new(key.clone(), index),
            }));
            *first += count;
        }
    }
    places
}

fn dated(plan: &Plan, dates: impl Fn(&Week) -> Vec<Date>) -> Vec<Place<'_>> {
    let (mut places, mut used) = (Vec::new(), HashMap::new());
    for (chapter, section) in plan.sections.iter().enumerate() {
        let (Content::Week(week), Some(calendar)) = (&section.content, &plan.calendar) else {
            continue;
        };
        // Sections that ask for the same on a weekday take one index each.
        let ticket = |(day, order): (usize, &Option<Order>)| {
            let key = order.as_ref()?.key();
            let index = used.entry((day, key.clone())).and_modify(|index| *index += 1).or_insert(0);
            Some(Ticket::new(key, *index))
        };
        let tickets: Vec<Option<Ticket>> = week.0.iter().enumerate().map(ticket).collect();
        places.extend(dates(week).into_iter().filter_map(|date| {
            Some(Place {
                chapter,
                order: week.on(date)?,
                date: Some(date),
                number: calendar.number(week, date).max(0) as u32,
                ticket: tickets[Week::day_of(date)].clone()?,
            })
        }));
    }
    places
}
