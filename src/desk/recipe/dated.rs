//! Reads `[calendar]`, and the keys that say what a section prints on each of its days.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::calendar::{Calendar, When, Window};
use super::included::Included;
use super::keys::{DateEntry, DateKeys, RecipeKeys, SizeKeys, place, value};
use super::overrides::Overrides;
use super::pattern::{DateLayout, Exception, Pattern, Special, Week};
use super::reader::SectionReader;
use super::values::BandOrSkip;
use crate::common::settings::{Place, Placed, Text, WordOrTable};
use crate::common::{Error, MEGABYTE, Result};
use crate::puzzles::{Band, Kind};

const MAX_GUEST_BYTES: u64 = MEGABYTE;
const WEEK_HINT: &str = "write `week = { mon = \"easy\", sat = \"hard\" }`, or one `difficulty` for every day";

/// The recipe's calendar, if it has one, with the days that the flags choose.
pub fn calendar(keys: &RecipeKeys, overrides: &Overrides) -> Result<Option<Calendar>> {
    let Some(Placed { value: keys, .. }) = &keys.calendar else {
        return match (overrides.start, overrides.days) {
            (None, None) => Ok(None),
            _ => Err(Error::invalid("--start and --days need a recipe with a [calendar]")),
        };
    };
    Ok(Some(Calendar {
        origin: keys.start,
        first_number: keys.first_number.map_or(1, |number| number.0 as u32),
        skip: Arc::new(keys.skip.iter().flatten().copied().collect()),
        window: Window {
            start: overrides.start.unwrap_or(keys.start),
            days: overrides.days.or(keys.days.map(|days| days.0)).unwrap_or(7),
        },
    }))
}

impl SectionReader<'_> {
    pub(super) fn pattern(&self, calendar: &Calendar) -> Result<Pattern> {
        let (keys, week) = (self.keys, self.week()?);
        let (mut dates, mut layouts) = (BTreeMap::new(), BTreeMap::new());
        if let Some(entries) = &keys.dates {
            entries.distinct()?;
            for (Placed { value: when, place }, written) in &entries.0 {
                dates.extend(self.exception(*when, place, written, &week)?.map(|exception| (*when, exception)));
                if let WordOrTable::Table(keys) = written {
                    layouts.insert(*when, self.layout(*when, keys)?);
                }
            }
        }
        let previous = keys.previous.as_ref().map(|file| self.one_puzzle(file, value(&keys.kind), "previous"));
        let pattern = Pattern {
            week,
            dates,
            layouts,
            // That puzzle has been printed already, so it is accepted however hard it is.
            previous: previous.transpose()?.map(|file| Included { allow_beyond: true, ..file }),
            skip: calendar.skip.clone(),
            start: keys.start.unwrap_or(calendar.origin),
            has_own_start: keys.start.is_some(),
            first_number: keys.first_number.map_or(calendar.first_number, |number| number.0 as u32),
            solution_after: keys.solution_after.map_or(Some(1), |delay| delay.0),
        };
        if pattern.orders().next().is_none() && pattern.guests().next().is_none() {
            return Err(self.error(None, "this section has a puzzle on no day", WEEK_HINT));
        }
        Ok(pattern)
    }

    fn week(&self) -> Result<Week> {
        let mut orders = vec![None; 7];
        match (&self.keys.week, &self.keys.difficulty) {
            (Some(_), Some(band)) => {
                return Err(self.error(Some(&band.place), "`week` gives the difficulties already", WEEK_HINT));
            }
            (Some(week), None) => {
                for (weekday, day) in week.distinct()? {
                    orders[weekday.0] = Some(match day {
                        WordOrTable::Word(band) => self.order(&self.keys.size, *band)?,
                        WordOrTable::Table(day) => self.order(&day.size, day.difficulty)?,
                    });
                }
            }
            (None, Some(band)) => orders.fill(Some(self.order(&self.keys.size, band.value)?)),
            (None, None) => {}
        }
        Ok(Week(orders))
    }

    fn special(&self, own: &SizeKeys, band: Band, states_band: bool) -> Result<Option<Exception>> {
        let (order, states_size) = (self.order(own, band)?, self.size(own)?.is_some());
        Ok(Some(Exception::Special(Special { order, states_size, states_band })))
    }

    /// `None` for an entry that leaves the day's puzzle as it is, and only says how it is printed.
    fn exception(&self, when: When, key: &Place, written: &DateEntry, week: &Week) -> Result<Option<Exception>> {
        let keys = match written {
            WordOrTable::Word(BandOrSkip(None)) => return Ok(Some(Exception::Skip)),
            WordOrTable::Word(BandOrSkip(Some(band))) => {
                return self.special(&SizeKeys::default(), *band, true);
            }
            WordOrTable::Table(keys) => keys,
        };
        let (usual, has_weekly) = match (when, &keys.file) {
            (When::Once(_), Some(file)) => return self.guest(file, keys).map(Some),
            (When::Yearly { .. }, Some(_)) => {
                return Err(self.error(Some(key), "this guest's puzzle would repeat every year", "give its year"));
            }
            (When::Once(date), None) => (week.on(date).map(|order| order.asked), week.on(date).is_some()),
            (When::Yearly { .. }, None) => (value(&self.keys.difficulty), !week.is_empty()),
        };
        if keys.kind.is_some() {
            let hint = "give another kind a section of its own, with `dates` and no `week`";
            return Err(self.error(place(&keys.kind), "on a date, `kind` goes with `file`", hint));
        }
        let places_puzzle = keys.span.is_some() || keys.solution_on.is_some();
        let is_layout = if places_puzzle { has_weekly } else { keys.height.is_some() };
        if is_layout && keys.difficulty.is_none() && keys.size.place("size").is_none() {
            return Ok(None);
        }
        let band = value(&keys.difficulty).or(usual).ok_or_else(|| {
            self.error(Some(key), "this date has no `difficulty`", "write `{ size = 6, difficulty = \"expert\" }`")
        })?;
        self.special(&keys.size, band, keys.difficulty.is_some())
    }

    fn layout(&self, when: When, keys: &DateKeys) -> Result<DateLayout> {
        let (solution_on, place) = (value(&keys.solution_on), place(&keys.solution_on));
        match (when, solution_on) {
            (When::Yearly { .. }, Some(_)) => {
                Err(self.error(place, "a date of every year cannot have one `solution_on`", "give the date its year"))
            }
            (When::Once(date), Some(day)) if day < date => {
                Err(self.error(place, "this is before the puzzle's own day", "name that day or a later one"))
            }
            _ => Ok(DateLayout {
                span: keys.span.map(|span| span.0),
                height: keys.height.map(|height| height.0),
                solution_on,
            }),
        }
    }

    fn guest(&self, file: &Text, keys: &DateKeys) -> Result<Exception> {
        let generating = place(&keys.difficulty).or(keys.size.place("size"));
        if generating.is_some() {
            let hint = "remove it: a guest's puzzle has the size and the difficulty that it has";
            return Err(self.error(generating, "a date with a `file` generates nothing", hint));
        }
        self.one_puzzle(file, value(&keys.kind).or(value(&self.keys.kind)), "file").map(Exception::Guest)
    }

    /// Reads the file of one day's puzzle, which the recipe names under `key`.
    fn one_puzzle(&self, file: &Text, expected: Option<Kind>, key: &str) -> Result<Included> {
        let guest = self.read_puzzles(file, MAX_GUEST_BYTES, expected)?;
        let [found] = &guest.puzzles[..] else {
            let message = format!("{} holds {} puzzles, and a date has one", guest.name, guest.puzzles.len());
            return Err(self.error(Some(&file.place), &message, "give each date a file of its own"));
        };
        // A Kakuro under the heading of the daily Sudoku is probably a mistake in the file name.
        if let Some(kind) = expected.filter(|&kind| kind != found.puzzle.kind()) {
            let message = format!("{}:{} holds a {}, not a {kind}", guest.name, found.line, found.puzzle.describe());
            let hint = match key {
                "file" => format!("if that is meant, write `kind = \"{}\"` beside `file`", found.puzzle.kind()),
                _ => format!("`{key}` names the last puzzle of this same section"),
            };
            return Err(self.error(Some(&file.place), &message, &hint));
        }
        Ok(guest)
    }
}
