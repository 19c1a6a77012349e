//! Which dates a paper has, and which of them a build covers.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

use jiff::ToSpan;
use jiff::civil::Date;

use crate::common::from_to;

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
    /// From `start` to `last`, both included.
    pub fn between(start: Date, last: Date) -> Self {
        Self { start, days: (last.duration_since(start).as_hours() / 24 + 1).max(0) as usize }
    }

    pub fn dates(self) -> impl Iterator<Item = Date> {
        self.start.series(1.day()).take(self.days)
    }

    pub fn last(self) -> Date {
        self.start.saturating_add((self.days as i64 - 1).days())
    }

    pub fn contains(self, date: Date) -> bool {
        (self.start..=self.last()).contains(&date)
    }

    /// The flags that choose these days.
    pub fn flags(self) -> String {
        format!("--start {} --days {}", self.start, self.days)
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
    /// The two ways to name a date. The first takes precedence.
    pub fn naming(date: Date) -> [Self; 2] {
        [Self::Once(date), Self::Yearly { month: date.month(), day: date.day() }]
    }

    /// The item of `set` that names this date, if any.
    pub fn among(set: &BTreeSet<Self>, date: Date) -> Option<Self> {
        Self::naming(date).into_iter().find(|when| set.contains(when))
    }

    /// What `map` has for this date.
    pub fn look_up<T>(map: &BTreeMap<Self, T>, date: Date) -> Option<(Self, &T)> {
        Self::naming(date).into_iter().find_map(|when| Some((when, map.get(&when)?)))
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
