//! Random histories at a puzzle desk. Only the panels that were sent to print are judged, as read from their PDFs.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::ops::Range;

use jiff::ToSpan;
use jiff::civil::{Date, date};
use serde_json::Value;

use super::panel::{Feature, TITLES, digits, read_in};
use super::{head, section};
use crate::support::{Dice, Folder, bookgen};

const START: Date = date(2027, 1, 4);
const WEEKDAYS: [&str; 7] = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];

/// Days are counted from `START`.
fn day(offset: usize) -> Date {
    START + (offset as i64).days()
}

#[derive(Default)]
struct Section {
    week: String,
    start: Option<usize>,
    first_number: u32,
    solution_after: Option<u32>,
    dates: BTreeMap<usize, String>,
}

#[derive(Default)]
struct Tally {
    published: usize,
    refused: usize,
    sent_again: usize,
}

struct Desk {
    folder: Folder,
    dice: Dice,
    sections: Vec<Section>,
    skip: BTreeSet<usize>,
    reject: Vec<Value>,
    /// The days that have been dealt with, whether or not they have a paper.
    done: BTreeSet<usize>,
    /// The panel last sent for each day, and the records that were published with it.
    sent: BTreeMap<usize, (Vec<Feature>, Vec<Value>)>,
    log: String,
    tally: Tally,
}

impl Desk {
    fn run(&mut self, command: &str, days: &Range<usize>, flags: &str) -> Value {
        let list = |items: Vec<String>| items.join(", ");
        let mut recipe = head(&START.to_string())
            .replace(
                "skip = []",
                &format!("skip = [{}]", list(self.skip.iter().map(|&at| day(at).to_string()).collect())),
            )
            .replace(
                "reject = []",
                &format!("reject = [{}]", list(self.reject.iter().map(Value::to_string).collect())),
            );
        for (Section { week, start, first_number, solution_after, dates }, title) in self.sections.iter().zip(TITLES) {
            let start = start.map(|at| format!("start = {}", day(at))).unwrap_or_default();
            let delay = solution_after.map_or("false".into(), |delay| delay.to_string());
            let dates = list(dates.iter().map(|(&at, what)| format!("{} = {what}", day(at))).collect());
            let keys = format!(
                "{week}\n{start}\nfirst_number = {first_number}\nsolution_after = {delay}\ndates = {{ {dates} }}"
            );
            recipe += &section(title, &keys);
        }
        if recipe != self.folder.read("book.toml") {
            self.log += &recipe;
            self.folder.write("book.toml", recipe);
        }
        let line = format!("{command} book.toml --start {} --days {} {flags} --json -j 1", day(days.start), days.len());
        let run = self.folder.run(&line);
        self.log += &format!("$ {line}\n{}", run.stdout);
        serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("{}{run:?}", self.log))
    }

    fn built(&self, at: usize) -> Vec<Value> {
        let records = self.folder.records("output/book/puzzles.jsonl").into_iter();
        records.filter(|record| record["date"] == day(at).to_string()).collect()
    }

    fn panel(&self, at: usize) -> Vec<Feature> {
        read_in(&self.folder, "output/book", &day(at).to_string())
    }

    /// Builds and sends again each published panel that a command names.
    fn obey(&mut self, report: &Value) {
        for at in Vec::from_iter(self.sent.keys().copied()) {
            if report["resend"].as_array().unwrap().contains(&day(at).to_string().into()) {
                assert_eq!(self.run("build", &(at..at + 1), "")["ok"], true, "{}", self.log);
                self.sent.get_mut(&at).unwrap().0 = self.panel(at);
                self.tally.sent_again += 1;
            }
        }
    }

    fn publish(&mut self, days: Range<usize>) -> bool {
        let build = self.run("build", &days, "--strict");
        if build["errors"].to_string().contains("no section has a puzzle") {
            self.done.extend(days);
            return true;
        }
        let report = if build["ok"] == true { self.run("publish", &days, "--strict") } else { build };
        if report["ok"] == false {
            self.tally.refused += 1;
            return false;
        }
        for at in days.clone() {
            // A day that went out before is not sent again unless it is named.
            if !self.sent.contains_key(&at) && !self.built(at).is_empty() {
                self.sent.insert(at, (self.panel(at), self.built(at)));
            }
        }
        self.obey(&report);
        self.done.extend(days.clone());
        self.tally.published += 1;
        self.judge(days.end);
        true
    }

    fn withdraw(&mut self, days: Range<usize>) {
        if self.sent.range(days.clone()).next().is_some() && self.run("build", &days, "")["ok"] == true {
            let report = self.run("publish", &days, "--withdraw --strict");
            assert_eq!(report["ok"], true, "{}", self.log);
            self.sent.retain(|at, _| !days.contains(at));
            self.done.retain(|at| !days.contains(at));
            self.obey(&report);
        }
    }

    /// Judges what was sent, as far as the first day after `end` that is withdrawn and still open.
    fn judge(&self, end: usize) {
        let end = (end..).find(|at| !self.done.contains(at)).unwrap();
        let mut puzzles = HashSet::new();
        for record in self.sent.values().flat_map(|(_, records)| records) {
            assert!(puzzles.insert(&record["fingerprint"]), "{}a repeat: {record}", self.log);
        }
        for (section, title) in self.sections.iter().zip(TITLES) {
            let mut solutions = BTreeMap::new();
            let printed = self.sent.range(..end).filter_map(|(&at, (features, records))| {
                let record = records.iter().find(|record| record["section"] == title);
                let feature = features.iter().find(|feature| feature.title == title);
                assert_eq!(feature.is_some(), record.is_some(), "{}{title} on {}", self.log, day(at));
                Some((day(at), feature?, record?))
            });
            for ((date, feature, record), number) in printed.zip(section.first_number..) {
                solutions.insert(number, digits(record, "solution"));
                let solved =
                    section.solution_after.and_then(|delay| solutions.get_key_value(&number.checked_sub(delay)?));
                let solution = solved.map(|(&number, digits)| (number, digits.clone()));
                let expected = Feature { title: title.into(), number, givens: digits(record, "givens"), solution };
                assert_eq!(*feature, expected, "{}on {date}", self.log);
            }
        }
    }

    fn week(&mut self) -> String {
        let (sure, mut days) = (self.dice.below(7), Vec::new());
        for (at, name) in WEEKDAYS.iter().enumerate() {
            if at == sure || self.dice.below(4) > 0 {
                days.push(format!("{name} = '{}'", self.dice.pick(&["kids", "kids", "expert"])));
            }
        }
        format!("week = {{ {} }}", days.join(", "))
    }

    fn add_section(&mut self, start: Option<usize>) {
        let (week, first_number) = (self.week(), self.dice.pick(&[1, 1, 500]));
        let solution_after = self.dice.pick(&[Some(1), Some(1), Some(1), Some(0), Some(3), None]);
        self.sections.push(Section { week, start, first_number, solution_after, ..Section::default() });
    }

    /// One edit of the recipe, about the day `at`.
    fn edit(&mut self, at: usize) {
        let section = self.dice.below(self.sections.len());
        match self.dice.below(7) {
            0 => drop(self.skip.insert(at)),
            1 => drop(self.skip.pop_last()),
            2 => self.sections[section].week = self.week(),
            3 if self.sections.len() < TITLES.len() => {
                let start = self.dice.pick(&[None, Some(at)]);
                self.add_section(start);
            }
            4 => drop(self.sections[section].dates.insert(at, self.dice.pick(&["'skip'", "'medium'"]).into())),
            5 => {
                // So few seeds that a guest sometimes sends the same puzzle twice.
                let seed = self.dice.below(4);
                self.folder.write(
                    &format!("{seed}.jsonl"),
                    bookgen(&format!("generate sudoku --size 6 --seed {seed}")).stdout,
                );
                self.sections[section].dates.insert(at, format!("{{ file = '{seed}.jsonl' }}"));
            }
            _ if !self.sent.contains_key(&at) && self.run("build", &(at..at + 1), "")["ok"] == true => {
                let generated =
                    self.built(at).into_iter().filter(|_| self.sections.iter().all(|it| !it.dates.contains_key(&at)));
                self.reject.extend(Vec::from_iter(generated.take(1).map(|record| record["fingerprint"].clone())));
            }
            _ => {}
        }
    }

    fn step(&mut self) {
        let (next, length) = ((0..).find(|at| !self.done.contains(at)).unwrap(), 1 + self.dice.below(5));
        let near = (next + self.dice.below(9)).saturating_sub(3);
        match self.dice.below(10) {
            0..4 => {
                if !self.publish(next..next + length) {
                    // What an editor does when the desk is stuck: take back the last days and drop the one-offs.
                    let from = next.saturating_sub(7);
                    self.sections.iter_mut().for_each(|section| section.dates.retain(|&at, _| at < from));
                    self.withdraw(from..self.done.last().map_or(next, |&last| last.max(next)) + 1);
                }
            }
            4 => drop(self.publish(near..near + length)),
            5 | 6 if next > 0 => {
                let first = next.saturating_sub(1 + self.dice.below(6));
                let days = first..first + 1 + self.dice.below(2);
                self.withdraw(days.clone());
                self.edit(first);
                if self.dice.below(4) > 0 {
                    self.publish(days);
                }
            }
            _ => self.edit(near),
        }
    }
}

/// `BOOKGEN_HISTORIES=500 cargo test histories` plays more of them.
#[test]
fn whatever_strict_lets_through_is_numbered_solved_and_new() {
    let count = std::env::var("BOOKGEN_HISTORIES").map_or(6, |count| count.parse().unwrap());
    let mut tally = Tally::default();
    for seed in 0..count {
        let (folder, dice) = (Folder::with_recipe(""), Dice::new(seed as u64));
        let (sections, skip, reject, done, sent) = Default::default();
        let mut desk = Desk { folder, dice, sections, skip, reject, done, sent, log: format!("seed {seed}\n"), tally };
        desk.add_section(None);
        (0..40).for_each(|_| desk.step());
        tally = desk.tally;
    }
    let Tally { published, refused, sent_again } = tally;
    println!("{published} publications, {refused} refused, {sent_again} panels sent again");
    assert!(published >= 10 * count && refused >= count && sent_again >= count);
}
