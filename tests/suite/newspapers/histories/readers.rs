//! What a paper's readers have had, and whether they have cause to complain.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use serde_json::Value;

use super::day;
use crate::newspapers::panel::{Panel, digits};
use crate::support::Folder;

#[derive(Debug, Clone, PartialEq)]
pub struct Puzzle {
    pub number: u32,
    pub fingerprint: String,
    /// What solves the printed givens.
    pub answer: String,
}

/// One day's panel, by the titles of its sections.
#[derive(Debug, Clone, PartialEq)]
pub struct Issue {
    pub puzzles: BTreeMap<String, Puzzle>,
    pub solutions: BTreeSet<(String, (u32, String))>,
}

/// The panels of the build in `out`, by their days.
pub fn issues(folder: &Folder, out: &str) -> BTreeMap<usize, Issue> {
    let records = folder.records(&format!("{out}/puzzles.jsonl"));
    let issue = |records: &[Value]| {
        let date = records[0]["date"].as_str().unwrap();
        let panel = Panel::read(folder, out, date);
        assert_eq!(panel.features.len(), records.len(), "{date}");
        let puzzles = panel.features.iter().zip(records).map(|(feature, record)| {
            assert_eq!(feature.givens, digits(record, "givens"), "{date}");
            let fingerprint = record["fingerprint"].as_str().unwrap().into();
            (feature.title.clone(), Puzzle { number: feature.number, fingerprint, answer: digits(record, "solution") })
        });
        (super::offset(date), Issue { puzzles: puzzles.collect(), solutions: BTreeSet::from_iter(panel.solutions()) })
    };
    records.chunk_by(|a, b| a["date"] == b["date"]).map(issue).collect()
}

/// What readers may expect of a section.
pub struct Promise {
    pub first_number: u32,
    pub prints_solutions: bool,
    /// The answer to the puzzle that another supplier ran before its first.
    pub previous: Option<String>,
}

#[derive(Default)]
pub struct Readers(pub BTreeMap<usize, Issue>);

impl Readers {
    fn puzzles<'a>(&'a self, title: &'a str) -> impl Iterator<Item = (usize, &'a Puzzle)> {
        self.0.iter().filter_map(move |(&at, issue)| Some((at, issue.puzzles.get(title)?)))
    }

    /// The day of the panel that solves a number.
    fn solved_on(&self, title: &str, number: u32) -> Option<usize> {
        let solves = |issue: &Issue| issue.solutions.iter().any(|(of, (solved, _))| of == title && *solved == number);
        self.0.iter().find(|(_, issue)| solves(issue)).map(|(&at, _)| at)
    }

    /// No puzzle repeats, and each solution is printed once, for a puzzle that these readers have had.
    fn judge_contents(&self, promises: &BTreeMap<&str, Promise>) -> Result<(), String> {
        let (mut seen, mut unsolved) = (HashSet::new(), BTreeSet::new());
        for (title, promise) in promises {
            unsolved.extend(promise.previous.clone().map(|it| (title.to_string(), (promise.first_number - 1, it))));
        }
        for (&at, Issue { puzzles, solutions }) in &self.0 {
            for (title, Puzzle { number, fingerprint, answer }) in puzzles {
                if !seen.insert(fingerprint) {
                    return Err(format!("{title} {number} of {} is a repeat", day(at)));
                }
                unsolved.insert((title.clone(), (*number, answer.clone())));
            }
            if let Some(solution) = solutions.iter().find(|solution| !unsolved.remove(solution)) {
                return Err(format!("{} solves {solution:?}, which its readers were not waiting for", day(at)));
            }
        }
        Ok(())
    }

    /// `owed_before` is a day by which the solutions of all earlier puzzles were due.
    pub fn judge(&self, promises: &BTreeMap<&str, Promise>, owed_before: usize) -> Result<(), String> {
        self.judge_contents(promises)?;
        for (title, promise) in promises {
            for ((at, &Puzzle { number, .. }), right) in self.puzzles(title).zip(promise.first_number..) {
                if number != right {
                    return Err(format!("{title} of {} is number {number}, and not {right}", day(at)));
                } else if at < owed_before && promise.prints_solutions && self.solved_on(title, number).is_none() {
                    return Err(format!("{title} {number} of {} is never solved", day(at)));
                }
            }
        }
        Ok(())
    }

    /// A client's readers have the master's puzzles, and each solution in their first panel from the master's on.
    pub fn judge_client(&self, master: &Self, promises: &BTreeMap<&str, Promise>) -> Result<(), String> {
        self.judge_contents(promises)?;
        for title in promises.keys() {
            for (at, puzzle) in self.puzzles(title) {
                let due = master.solved_on(title, puzzle.number).and_then(|due| self.0.range(due..).next());
                if master.0.get(&at).and_then(|issue| issue.puzzles.get(*title)) != Some(puzzle) {
                    return Err(format!("the client's {title} of {} is not the master's", day(at)));
                } else if self.solved_on(title, puzzle.number) != due.map(|(&due, _)| due) {
                    return Err(format!("the client's {title} of {} is not solved on its day", day(at)));
                }
            }
        }
        Ok(())
    }
}
