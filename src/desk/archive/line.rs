//! One published puzzle, as the archive stores it. Every later release must read this.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use super::slot::{Counted, PanelRecord, Printing, Shortcoming, SlotId, SlotRecord, Standing};
use crate::puzzles::notation::{Reading, Record, parse_record};
use crate::puzzles::{Band, Fingerprint, Grid, Order, Proved, Puzzle, Rating, Symbols};

/// What the ledger keeps of a withdrawn puzzle: how it was sent out, but not its grid.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stub {
    pub thread: String,
    pub puzzle: Printing,
    pub counted: Option<Counted>,
    pub panel: Option<PanelRecord>,
}

impl Stub {
    /// The solutions that were printed with it.
    pub fn solutions(&self) -> impl Iterator<Item = Printing> {
        self.panel.iter().flat_map(PanelRecord::solutions)
    }
}

/// Tells a book's lines apart. A paper may reprint a puzzle, though not on the same date.
pub type LineKey = (Option<Date>, Fingerprint);

/// The lines that have a date, each with that date.
pub fn dated<'a>(lines: impl IntoIterator<Item = &'a Line>) -> impl Iterator<Item = (Date, &'a Line)> {
    lines.into_iter().filter_map(|line| Some((line.date?, line)))
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Line {
    /// This field comes first, so that `skim` finds it without parsing the rest.
    pub fingerprint: Fingerprint,
    /// This one comes second for the same reason.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub standing: Option<Standing>,
    pub number: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub copy: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub date: Option<Date>,
    pub section: String,
    /// The name of the section's thread, if that is not its id.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub thread: Option<String>,
    /// The section's heading. It labels a solution that is printed after the section has left the recipe.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// Whether an entry of `dates` asked for it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub one_off: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub counted: Option<Counted>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub panel: Option<PanelRecord>,
    pub slot: String,
    pub index: usize,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub replaces: Vec<Fingerprint>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    shortcomings: BTreeMap<Shortcoming, String>,
    difficulty: String,
    hardest: String,
    score: f64,
    uses: BTreeMap<String, u32>,
    attempts: u32,
    /// What was printed in place of the digits.
    #[serde(skip_serializing_if = "Option::is_none")]
    symbols: Option<String>,
    /// A puzzle record, with its solution.
    puzzle: Box<RawValue>,
    /// Formats 1 and 2 let a panel print the solution of a puzzle that was not published. This is that puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub previous: Option<Box<Line>>,
}

impl Line {
    /// `id` is the one that a puzzle made elsewhere came with.
    pub fn new(
        section: &str,
        number: u32,
        date: Option<Date>,
        proved: &Proved,
        id: Option<&Value>,
        slot: SlotRecord,
    ) -> Self {
        let Proved { puzzle, solution, rating, fingerprint, attempts, .. } = proved;
        let record = Record { id, solution: Some(solution), ..Record::new(puzzle) };
        Self {
            fingerprint: *fingerprint,
            standing: slot.standing,
            number,
            copy: None,
            date,
            section: section.to_owned(),
            thread: slot.thread,
            title: slot.title,
            one_off: slot.one_off,
            counted: slot.counted,
            panel: slot.panel,
            slot: slot.id.key.to_string(),
            index: slot.id.index,
            replaces: slot.replaces,
            shortcomings: slot.shortcomings,
            difficulty: rating.band.to_string(),
            hardest: rating.hardest_name().into(),
            score: rating.score,
            uses: rating.uses.iter().map(|&(rung, steps)| (rung.name.into(), steps)).collect(),
            attempts: *attempts,
            symbols: puzzle.symbols.map(|symbols| symbols.characters().iter().collect()),
            puzzle: RawValue::from_string(record.line()).expect("a record is JSON"),
            previous: None,
        }
    }

    /// A line's fingerprint, and whether it counts as published.
    pub fn skim(text: &str) -> Option<(Fingerprint, bool)> {
        let (digits, rest) = text.strip_prefix("{\"fingerprint\":\"")?.split_at_checked(64)?;
        Some((digits.parse().ok()?, !rest.starts_with("\",\"standing\":")))
    }

    /// The title of the list that a line's puzzle was made from. Other lines are not parsed.
    pub fn skim_list(text: &str) -> Option<String> {
        if !text.contains(" list=") {
            return None;
        }
        serde_json::from_str::<Self>(text).ok()?.list_title()
    }

    pub fn key(&self) -> LineKey {
        (self.date, self.fingerprint)
    }

    pub fn printing(&self) -> Printing {
        Printing { number: self.number, fingerprint: self.fingerprint }
    }

    pub fn thread(&self) -> &str {
        self.thread.as_ref().unwrap_or(&self.section)
    }

    pub fn stub(&self) -> Stub {
        Stub {
            thread: self.thread().to_owned(),
            puzzle: self.printing(),
            counted: self.counted,
            panel: self.panel.clone(),
        }
    }

    /// The solutions that were printed with it.
    pub fn solutions(&self) -> impl Iterator<Item = Printing> {
        self.panel.iter().flat_map(PanelRecord::solutions)
    }

    /// Its clues. Unlike `puzzle`, this does not check them against the solution and the fingerprint.
    pub fn grid(&self) -> Option<Puzzle> {
        parse_record(self.puzzle.get()).ok().map(|reading| reading.puzzle)
    }

    /// The title of its list, if it was made from one of its section's lists.
    pub fn list_title(&self) -> Option<String> {
        Order::list_in(&self.slot)
    }

    /// Its clues, if they were made from a list.
    pub fn listed_puzzle(&self) -> Option<Puzzle> {
        self.list_title().and_then(|_| self.grid())
    }

    pub fn slot_id(&self) -> SlotId {
        SlotId { key: self.slot.as_str().into(), index: self.index }
    }

    /// The parts of its slot's record that do not depend on the date or the panel.
    pub fn slot_record(&self) -> SlotRecord {
        let (replaces, shortcomings) = (self.replaces.clone(), self.shortcomings.clone());
        SlotRecord { id: self.slot_id(), replaces, shortcomings, one_off: self.one_off, ..SlotRecord::default() }
    }

    /// The puzzle with the grade that it was published with, which is not worked out again.
    pub(super) fn puzzle(&self) -> Result<(Proved, Option<Value>), String> {
        let Reading { mut puzzle, id, answers, .. } = parse_record(self.puzzle.get()).map_err(|it| it.message)?;
        puzzle.print_with(self.symbols.as_deref().map(Symbols::spelt).transpose().map_err(|problem| problem.message)?);
        let solution = answers.into_iter().find(|answer| puzzle.fault(answer.clone()).is_none());
        let solution = solution.filter(|_| puzzle.fingerprint() == self.fingerprint);
        let solution =
            Grid::from_digits(puzzle.cols(), solution.ok_or("its clues, solution and fingerprint do not agree")?);
        let (kind, name) = (puzzle.kind(), Some(&self.hardest).filter(|name| !name.is_empty()));
        let rating = Rating {
            band: if self.difficulty == Band::Beyond.name() { Band::Beyond } else { self.difficulty.parse()? },
            hardest: name
                .map(|name| kind.rung(name).ok_or_else(|| format!("unknown technique `{name}`")))
                .transpose()?,
            score: self.score,
            uses: kind.family().ladder().iter().filter_map(|rung| Some((rung, *self.uses.get(rung.name)?))).collect(),
        };
        let (fingerprint, attempts) = (self.fingerprint, self.attempts);
        Ok((Proved { puzzle, solution, rating, fingerprint, attempts, concession: None }, id))
    }
}
