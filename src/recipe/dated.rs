//! From the keys of a calendar's section to its pattern.

use std::collections::BTreeMap;
use std::ops::Range;

use toml::Spanned;

use super::calendar::{Calendar, Exception, Pattern, Week, When};
use super::keys::{DateKeys, Day, OneOff, WordOrTable, value};
use super::section::{SectionReader, SizeKeys, span};
use crate::error::Result;
use crate::grade::Band;
use crate::kinds::Order;
use crate::notation::describe;
use crate::source::MEGABYTE;
use crate::word::Word;

const MAX_GUEST_BYTES: u64 = MEGABYTE;
const WEEK_HINT: &str = "write `week = { mon = \"easy\", sat = \"hard\" }`, or one `difficulty` for every day";

impl SectionReader<'_> {
    pub(super) fn pattern(&self, calendar: &Calendar) -> Result<Pattern> {
        let (keys, week) = (self.keys, self.week()?);
        let mut dates = BTreeMap::new();
        for (key, written) in keys.dates.iter().flatten() {
            let when = When::read(key.get_ref().trim()).map_err(|problem| self.origin.blame(key, problem))?;
            if dates.insert(when, self.exception(when, key.span(), written, &week)?).is_some() {
                return Err(self.error(Some(key.span()), "this date stands twice", "keep one of them"));
            }
        }
        let pattern = Pattern {
            week,
            dates,
            skip: calendar.skip.clone(),
            start: value(&keys.start).unwrap_or(calendar.origin),
            has_own_start: keys.start.is_some(),
            first_number: value(&keys.first_number).map_or(calendar.first_number, |number| number.0 as u32),
            solution_after: value(&keys.solution_after).map_or(Some(1), |delay| delay.0),
        };
        if pattern.orders().next().is_none() && pattern.guests().next().is_none() {
            return Err(self.error(None, "this section has a puzzle on no day", WEEK_HINT));
        }
        Ok(pattern)
    }

    /// In the day's own size if it gives one, and otherwise in the section's.
    fn order(&self, own: SizeKeys<'_>, band: Band) -> Result<Order> {
        let sized = if self.size(own)?.is_some() { own } else { self.size_keys() };
        self.spec(sized)?.order(band).map_err(|fault| self.spec_error(sized, &fault))
    }

    fn week(&self) -> Result<Week> {
        let order = |day: &Day| match day {
            WordOrTable::Word(band) => self.order(self.size_keys(), *band),
            WordOrTable::Table(day) => self.order(SizeKeys(&day.size, &day.rows, &day.cols), day.difficulty.value),
        };
        Ok(Week(match (&self.keys.week, &self.keys.difficulty) {
            (Some(_), Some(band)) => {
                return Err(self.error(Some(band.span.clone()), "`week` gives the difficulties already", WEEK_HINT));
            }
            (Some(week), None) => {
                week.all().map(|day| day.as_ref().map(order).transpose()).into_iter().collect::<Result<_>>()?
            }
            (None, Some(band)) => vec![Some(self.order(self.size_keys(), band.value)?); 7],
            (None, None) => vec![None; 7],
        }))
    }

    fn exception(&self, when: When, key: Range<usize>, written: &OneOff, week: &Week) -> Result<Exception> {
        let keys = match written {
            WordOrTable::Word(word) => {
                return word
                    .0
                    .map_or(Ok(Exception::Skip), |band| self.order(self.size_keys(), band).map(Exception::Special));
            }
            WordOrTable::Table(keys) => keys,
        };
        let usual = match (when, &keys.file) {
            (When::Once(_), Some(file)) => return self.guest(file, keys),
            (When::Yearly { .. }, Some(_)) => {
                return Err(self.error(Some(key), "this guest's puzzle would repeat every year", "give its year"));
            }
            (When::Once(date), None) => week.on(date).map(|order| order.asked),
            (When::Yearly { .. }, None) => value(&self.keys.difficulty),
        };
        if keys.kind.is_some() {
            let hint = "give another kind a section of its own, with `dates` and no `week`";
            return Err(self.error(span(&keys.kind), "on a date, `kind` goes with `file`", hint));
        }
        let band = value(&keys.difficulty).or(usual).ok_or_else(|| {
            self.error(Some(key), "this date has no `difficulty`", "write `{ size = 6, difficulty = \"expert\" }`")
        })?;
        self.order(SizeKeys(&keys.size, &keys.rows, &keys.cols), band).map(Exception::Special)
    }

    fn guest(&self, file: &Spanned<String>, keys: &DateKeys) -> Result<Exception> {
        let steering = span(&keys.difficulty).or(SizeKeys(&keys.size, &keys.rows, &keys.cols).span("size"));
        if steering.is_some() {
            let hint = "remove it: a guest's puzzle has the size and the difficulty that it has";
            return Err(self.error(steering, "a date with a `file` generates nothing", hint));
        }
        let expected = value(&keys.kind).or(value(&self.keys.kind));
        let guest = self.read_puzzles(file, MAX_GUEST_BYTES, expected)?;
        let [found] = &guest.puzzles[..] else {
            let message = format!("{} holds {} puzzles, and a date has one", guest.name, guest.puzzles.len());
            return Err(self.error(Some(file.span()), &message, "give each date a file of its own"));
        };
        // A Kakuro under the heading of the daily Sudoku is probably a mistake in the file name.
        if let Some(kind) = expected.filter(|&kind| kind != found.puzzle.kind()) {
            let message = format!("{}:{} holds a {}, not a {kind}", guest.name, found.line, describe(&found.puzzle));
            let hint = format!("if that is meant, write `kind = \"{}\"` beside `file`", found.puzzle.kind());
            return Err(self.error(Some(file.span()), &message, &hint));
        }
        Ok(Exception::Guest(guest))
    }
}
