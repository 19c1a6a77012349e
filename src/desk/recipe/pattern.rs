//! What the recipe asks of one section on each date. Nothing here depends on the archive.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Bound;
use std::sync::Arc;

use jiff::civil::Date;

use super::calendar::{When, Window};
use super::included::Included;
use crate::puzzles::Order;

/// A section's puzzle for each weekday, from Monday.
#[derive(Debug, Clone)]
pub struct Week(pub Vec<Option<Order>>);

impl Week {
    pub const DAYS: [&str; 7] = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];

    pub fn day_of(date: Date) -> usize {
        date.weekday().to_monday_zero_offset() as usize
    }

    pub fn on(&self, date: Date) -> Option<&Order> {
        self.0[Self::day_of(date)].as_ref()
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(Option::is_none)
    }
}

/// What an entry of `[section.dates]` puts in place of the weekday's puzzle.
#[derive(Debug, Clone)]
pub enum Exception {
    Skip,
    Special(Special),
    /// A file of exactly one puzzle.
    Guest(Included),
}

/// A date's own order. What the date does not state comes from the section, and changes if the section does.
#[derive(Debug, Clone)]
pub struct Special {
    pub order: Order,
    pub states_size: bool,
    pub states_band: bool,
}

/// What an entry of `[section.dates]` says about how its day is printed.
#[derive(Debug, Clone, Copy, Default)]
pub struct DateLayout {
    pub span: Option<usize>,
    /// In points.
    pub height: Option<f32>,
    pub solution_on: Option<Date>,
}

/// What a section is to print on a date.
#[derive(Debug, Clone, Copy)]
pub enum Planned<'a> {
    Weekly(&'a Order),
    Special(&'a Special),
    Guest(&'a Included),
}

impl<'a> Planned<'a> {
    pub fn order(self) -> Option<&'a Order> {
        match self {
            Self::Weekly(order) | Self::Special(Special { order, .. }) => Some(order),
            Self::Guest(_) => None,
        }
    }
}

/// All that a recipe says about when a section appears and how it is numbered.
#[derive(Debug, Clone)]
pub struct Pattern {
    pub week: Week,
    pub dates: BTreeMap<When, Exception>,
    pub layouts: BTreeMap<When, DateLayout>,
    /// The days that the whole calendar skips.
    pub skip: Arc<BTreeSet<When>>,
    /// Its first day, on which it has `first_number`.
    pub start: Date,
    pub has_own_start: bool,
    pub first_number: u32,
    /// A panel prints the solution of the puzzle this many before its own, or none.
    pub solution_after: Option<usize>,
    /// The puzzle that was printed before its first day.
    pub previous: Option<Included>,
}

impl Pattern {
    fn exception(&self, date: Date) -> Option<&Exception> {
        When::look_up(&self.dates, date).map(|(_, exception)| exception)
    }

    pub fn layout(&self, date: Date) -> DateLayout {
        When::look_up(&self.layouts, date).map(|(_, layout)| *layout).unwrap_or_default()
    }

    pub fn is_holiday(&self, date: Date) -> bool {
        When::among(&self.skip, date).is_some()
    }

    /// Whether an entry of `dates` skips this date.
    pub fn skips(&self, date: Date) -> bool {
        matches!(self.exception(date), Some(Exception::Skip))
    }

    /// Whether `dates` has a puzzle after this date.
    pub fn has_dates_after(&self, date: Date) -> bool {
        // Yearly entries sort after all single dates.
        let mut later = self.dates.range((Bound::Excluded(When::Once(date)), Bound::Unbounded));
        later.any(|(_, exception)| !matches!(exception, Exception::Skip))
    }

    /// What is planned for a date, even if it is before `start`.
    pub fn on(&self, date: Date) -> Option<Planned<'_>> {
        match self.exception(date) {
            _ if self.is_holiday(date) => None,
            Some(Exception::Skip) => None,
            Some(Exception::Special(special)) => Some(Planned::Special(special)),
            Some(Exception::Guest(file)) => Some(Planned::Guest(file)),
            None => self.week.on(date).map(Planned::Weekly),
        }
    }

    pub fn has_begun(&self, date: Date) -> bool {
        self.start <= date
    }

    /// The dates of `window` on which the recipe gives the section a puzzle.
    pub fn dates_in(&self, window: Window) -> impl Iterator<Item = Date> {
        window.dates().filter(|&date| self.has_begun(date) && self.on(date).is_some())
    }

    /// The week's orders, and then those of single dates.
    pub fn orders(&self) -> impl Iterator<Item = &Order> {
        let specials = self.dates.values().filter_map(|exception| match exception {
            Exception::Special(special) => Some(&special.order),
            _ => None,
        });
        self.week.0.iter().flatten().chain(specials)
    }

    pub fn guests(&self) -> impl Iterator<Item = (Date, &Included)> {
        self.dates.iter().filter_map(|entry| match entry {
            (&When::Once(date), Exception::Guest(file)) => Some((date, file)),
            _ => None,
        })
    }
}
