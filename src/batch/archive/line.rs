//! One published puzzle, as the archive stores it. Every later release must read this.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::batch::Entry;
use crate::grade::{Band, Rating, Technique};
use crate::kinds::Proved;
use crate::notation::{Record, parse_record};
use crate::puzzle::{Fingerprint, Grid};

/// Which slot a puzzle fills, and the rejected puzzles that stood there before it.
#[derive(Debug, Clone, Default)]
pub struct Ticket {
    pub slot: String,
    pub index: usize,
    pub replaces: Vec<Fingerprint>,
}

impl Ticket {
    pub fn new(slot: String, index: usize) -> Self {
        Self { slot, index, replaces: Vec::new() }
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Line {
    /// First, so that `skim` finds it without parsing the rest.
    pub fingerprint: Fingerprint,
    pub number: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub date: Option<Date>,
    pub section: String,
    pub slot: String,
    pub index: usize,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub replaces: Vec<Fingerprint>,
    difficulty: String,
    hardest: String,
    score: f64,
    uses: BTreeMap<String, u32>,
    attempts: u32,
    /// A puzzle record, with its solution.
    puzzle: Box<RawValue>,
    /// The puzzle whose solution was printed with this one, where that one is not published itself.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub previous: Option<Box<Line>>,
}

impl Line {
    pub fn new(entry: &Entry, section: &str, ticket: Ticket) -> Self {
        let Proved { puzzle, solution, rating, fingerprint, attempts } = &entry.proved;
        let record = Record { id: entry.id.as_ref(), solution: Some(solution), ..Record::new(puzzle) };
        let uses = Technique::ALL.iter().zip(rating.uses).filter(|&(_, count)| count > 0);
        Self {
            fingerprint: *fingerprint,
            number: entry.number,
            date: entry.date,
            section: section.to_owned(),
            slot: ticket.slot,
            index: ticket.index,
            replaces: ticket.replaces,
            difficulty: rating.band.to_string(),
            hardest: rating.hardest.to_string(),
            score: rating.score,
            uses: uses.map(|(technique, count)| (technique.to_string(), count)).collect(),
            attempts: *attempts,
            puzzle: serde_json::value::to_raw_value(&record).expect("a record has only text for keys"),
            previous: None,
        }
    }

    pub fn skim(text: &str) -> Option<Fingerprint> {
        text.strip_prefix("{\"fingerprint\":\"")?.get(..64)?.parse().ok()
    }

    pub fn ticket(&self) -> Ticket {
        Ticket { slot: self.slot.clone(), index: self.index, replaces: self.replaces.clone() }
    }

    /// The puzzle with the grade that it was published with, which is not worked out again.
    pub fn entry(&self, chapter: usize) -> Result<Entry, String> {
        #[derive(Deserialize)]
        struct Solved {
            solution: Vec<Vec<u8>>,
        }
        let (puzzle, id) = parse_record(self.puzzle.get())?;
        let solved: Solved = serde_json::from_str(self.puzzle.get()).map_err(|cause| cause.to_string())?;
        let digits = Some(solved.solution.concat()).filter(|digits| digits.len() == puzzle.rows() * puzzle.cols());
        let solution = digits.map(|digits| Grid::from_digits(puzzle.cols(), digits));
        let solution = solution
            .filter(|grid| puzzle.is_solved_by(grid) && puzzle.fingerprint() == self.fingerprint)
            .ok_or("its clues, solution and fingerprint do not agree")?;
        let band = if self.difficulty == Band::Beyond.name() { Band::Beyond } else { self.difficulty.parse()? };
        let uses = Technique::ALL.map(|technique| self.uses.get(technique.name()).copied().unwrap_or(0));
        let rating = Rating { band, hardest: self.hardest.parse()?, score: self.score, uses };
        let proved = Proved { puzzle, solution, rating, fingerprint: self.fingerprint, attempts: self.attempts };
        Ok(Entry { chapter, number: self.number, date: self.date, id, proved })
    }
}
