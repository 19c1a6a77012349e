//! Which dates a build covers, and what their puzzles are numbered.

use jiff::ToSpan;
use jiff::civil::Date;

use crate::kinds::Order;

#[derive(Debug, Clone, Copy)]
pub struct Calendar {
    /// Where numbers are counted from.
    pub origin: Date,
    pub first_number: u32,
    /// The window.
    pub start: Date,
    pub days: usize,
}

impl Calendar {
    pub fn dates(&self) -> impl Iterator<Item = Date> + use<> {
        self.start.series(1.day()).take(self.days)
    }

    pub fn last(&self) -> Date {
        self.start.saturating_add((self.days as i64 - 1).days())
    }

    /// Counts the days of `week` that have a puzzle. Before the origin it can fall under 1.
    pub fn number(&self, week: &Week, date: Date) -> i64 {
        let days = date.duration_since(self.origin).as_hours() / 24;
        let odd_days = self.origin.series(1.day()).take(days.rem_euclid(7) as usize);
        let in_odd_days = odd_days.filter(|&day| week.on(day).is_some()).count() as i64;
        let a_week = week.0.iter().flatten().count() as i64;
        i64::from(self.first_number) + days.div_euclid(7) * a_week + in_odd_days
    }

    /// The last date before the window on which `week` has a puzzle.
    pub fn previous(&self, week: &Week) -> Option<Date> {
        self.start.series((-1).day()).skip(1).take(7).find(|&date| week.on(date).is_some())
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
