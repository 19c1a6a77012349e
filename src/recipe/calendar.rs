//! Which dates a build covers, and what the recipe asks of a section on each. The archive has no say here.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

use jiff::ToSpan;
use jiff::civil::Date;

use super::included::Included;
use crate::diagnostic::from_to;
use crate::kinds::Order;

#[derive(Debug, Clone)]
pub struct Calendar {
    /// The recipe's `start`.
    pub origin: Date,
    pub first_number: u32,
    /// The days without a paper.
    pub skip: Arc<BTreeSet<When>>,
    pub window: Window,
}

/// The dates of one build.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Window {
    pub start: Date,
    pub days: usize,
}

impl Window {
    pub fn dates(self) -> impl Iterator<Item = Date> {
        self.start.series(1.day()).take(self.days)
    }

    pub fn last(self) -> Date {
        self.start.saturating_add((self.days as i64 - 1).days())
    }

    pub fn contains(self, date: Date) -> bool {
        (self.start..=self.last()).contains(&date)
    }
}

impl fmt::Display for Window {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&from_to(self.start, self.last()))
    }
}

/// One date, or a day of every year.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum When {
    Once(Date),
    Yearly { month: i8, day: i8 },
}

impl When {
    /// The two ways to name a date, with the one that counts first.
    pub fn naming(date: Date) -> [Self; 2] {
        [Self::Once(date), Self::Yearly { month: date.month(), day: date.day() }]
    }
}

impl fmt::Display for When {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Once(date) => date.fmt(f),
            Self::Yearly { month, day } => write!(f, "{month:02}-{day:02}"),
        }
    }
}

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
}

/// What an entry of `[section.dates]` puts in place of the weekday's puzzle.
#[derive(Debug, Clone)]
pub enum Exception {
    Skip,
    Special(Order),
    /// A file of exactly one puzzle.
    Guest(Included),
}

/// What a section is to print on a date.
#[derive(Debug, Clone, Copy)]
pub enum Planned<'a> {
    Weekly(&'a Order),
    Special(&'a Order),
    Guest(&'a Included),
}

impl Planned<'_> {
    /// The same for two dates only if one line of the recipe plans both.
    pub fn identity(self) -> usize {
        match self {
            Self::Weekly(order) | Self::Special(order) => std::ptr::from_ref(order).addr(),
            Self::Guest(file) => std::ptr::from_ref(file).addr(),
        }
    }
}

/// All that a recipe says about when a section runs and how it is numbered.
#[derive(Debug, Clone)]
pub struct Pattern {
    pub week: Week,
    pub dates: BTreeMap<When, Exception>,
    /// The calendar's.
    pub skip: Arc<BTreeSet<When>>,
    /// Where its numbers are counted from.
    pub start: Date,
    /// A section never runs before its own `start`, while dates before the calendar's can be built.
    pub has_own_start: bool,
    pub first_number: u32,
    /// How many puzzles before its own is the one whose solution a panel prints.
    pub solution_after: Option<usize>,
}

impl Pattern {
    fn exception(&self, date: Date) -> Option<&Exception> {
        When::naming(date).iter().find_map(|when| self.dates.get(when))
    }

    pub fn is_holiday(&self, date: Date) -> bool {
        When::naming(date).iter().any(|when| self.skip.contains(when))
    }

    /// Whether the calendar or the section says outright that nothing runs.
    pub fn skips(&self, date: Date) -> bool {
        self.is_holiday(date) || matches!(self.exception(date), Some(Exception::Skip))
    }

    /// Takes no account of `start`.
    pub fn on(&self, date: Date) -> Option<Planned<'_>> {
        match self.exception(date) {
            _ if self.is_holiday(date) => None,
            Some(Exception::Skip) => None,
            Some(Exception::Special(order)) => Some(Planned::Special(order)),
            Some(Exception::Guest(file)) => Some(Planned::Guest(file)),
            None => self.week.on(date).map(Planned::Weekly),
        }
    }

    pub fn has_begun(&self, date: Date) -> bool {
        !self.has_own_start || self.start <= date
    }

    /// The week's orders, and then those of single dates.
    pub fn orders(&self) -> impl Iterator<Item = &Order> {
        let specials = self.dates.values().filter_map(|exception| match exception {
            Exception::Special(order) => Some(order),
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
