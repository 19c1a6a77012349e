//! Runs the desk's commands, and hands its readers every panel that was built and then published.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use serde_json::Value;

use super::readers::{Promise, Readers, issues};
use super::recipe::Recipe;
use super::{day, offset};
use crate::support::{Dice, Folder, Run};

#[derive(Debug, Default)]
pub struct Tally {
    pub publications: usize,
    pub panels: usize,
    pub sent_again: usize,
    pub client_panels: usize,
    pub refusals: BTreeMap<&'static str, usize>,
}

pub struct Desk {
    pub folder: Folder,
    pub dice: Dice,
    pub recipe: Recipe,
    pub promises: BTreeMap<&'static str, Promise>,
    /// The first day that the desk believes it has yet to deal with.
    pub next: usize,
    /// Whether the master's folder holds a build that has yet to be published.
    pub has_unrecorded_build: bool,
    pub readers: Readers,
    pub client: Readers,
    /// The first day that the client has not been sent.
    client_next: usize,
    /// The day after the last that is published.
    published_until: usize,
    withdrawn: BTreeSet<usize>,
    /// The days that a command has said to send again.
    outdated: BTreeSet<usize>,
    pub tally: Tally,
    log: String,
}

pub fn flags(days: &Range<usize>) -> String {
    format!("--start {} --days {}", day(days.start), days.len())
}

/// The days that a command's flags name.
fn days_of(line: &str) -> Range<usize> {
    let after = |flag: &str| line.split(' ').skip_while(|word| *word != flag).nth(1).unwrap();
    offset(after("--start"))..offset(after("--start")) + after("--days").parse::<usize>().unwrap()
}

impl Desk {
    pub fn new(seed: u64, tally: Tally) -> Self {
        let mut desk = Self {
            folder: Folder::with_recipe(""),
            dice: Dice::new(seed),
            recipe: Recipe::default(),
            promises: BTreeMap::new(),
            next: 0,
            has_unrecorded_build: false,
            readers: Readers::default(),
            client: Readers::default(),
            client_next: 0,
            published_until: 0,
            withdrawn: BTreeSet::new(),
            outdated: BTreeSet::new(),
            tally,
            log: format!("seed {seed}\n"),
        };
        desk.open();
        desk
    }

    #[track_caller]
    pub fn fail(&self, complaint: &str) -> ! {
        panic!("{}\n{complaint}", self.log)
    }

    /// Runs one command, and does for the readers what follows from its success.
    pub fn run(&mut self, line: &str) -> Run {
        if self.recipe.text() != self.folder.read("book.toml") {
            self.log += &self.recipe.text();
            self.folder.write("book.toml", self.recipe.text());
        }
        let mut run = self.folder.run(&format!("{line} --json -j 1"));
        self.log += &format!("$ {line}\n{}", run.stderr);
        // The desk reads a refusal, and not the notes above it.
        run.stderr.drain(..run.stderr.find("error: ").unwrap_or(0));
        let Ok(report) = serde_json::from_str::<Value>(&run.stdout) else { self.fail("no report") };
        self.outdated.extend(report["resend"].as_array().into_iter().flatten().map(|it| offset(it.as_str().unwrap())));
        match line.split(' ').next().filter(|_| run.code == Some(0)) {
            Some("publish") if line.contains("--withdraw") => self.take_back(days_of(line), true),
            Some("publish") => self.deliver(),
            Some("build") => self.has_unrecorded_build |= run.stderr.contains(" output/book/book.pdf"),
            Some("cancel") => line.split(' ').skip(2).for_each(|it| self.take_back(offset(it)..offset(it) + 1, false)),
            _ => {}
        }
        run
    }

    fn take_back(&mut self, days: Range<usize>, comes_again: bool) {
        let had = Vec::from_iter(self.readers.0.range(days.clone()).map(|(&at, _)| at));
        self.readers.0.retain(|at, _| !days.contains(at));
        match comes_again {
            true => self.withdrawn.extend(had),
            false => self.withdrawn.retain(|at| !days.contains(at)),
        }
        // As the manual says, a client's days are built again from the first that has changed.
        self.client.0.split_off(&days.start);
        self.client_next = self.client_next.min(days.start);
    }

    /// The build in the master's folder has been published.
    fn deliver(&mut self) {
        let manifest: Value = serde_json::from_str(&self.folder.read("output/book/manifest.json")).unwrap();
        let end = offset(manifest["start"].as_str().unwrap()) + manifest["days"].as_u64().unwrap() as usize;
        let built = self.folder.records("output/book/puzzles.jsonl");
        let mut ids = built.iter().map(|record| (record["fingerprint"].as_str(), record["section"].as_str()));
        let ids = BTreeMap::from_iter(&mut ids);
        for (at, issue) in issues(&self.folder, "output/book") {
            let (had, is_named) = (self.readers.0.insert(at, issue.clone()), self.outdated.remove(&at));
            match had {
                Some(had) if had != issue && !is_named => self.fail(&format!("{} changed unannounced", day(at))),
                Some(had) => self.tally.sent_again += usize::from(had != issue),
                None => {
                    self.tally.panels += 1;
                    for section in &mut self.recipe.sections {
                        let id = issue.puzzles.get(section.title).and_then(|it| ids[&Some(&*it.fingerprint)]);
                        section.published_as = id.map(str::to_owned).or(section.published_as.take());
                    }
                }
            }
        }
        self.withdrawn.retain(|&at| at >= end);
        self.published_until = self.published_until.max(end);
        self.has_unrecorded_build = false;
        self.tally.publications += 1;
    }

    /// Builds and publishes these days, whatever it takes.
    pub fn issue(&mut self, days: &Range<usize>) {
        if self.insist(&format!("build book.toml {}", flags(days))) {
            self.insist(&format!("publish book.toml {}", flags(days)));
        }
    }

    /// Sends the client the published days that it lacks.
    pub fn supply_client(&mut self) {
        let days = self.client_next..self.readers.0.last_key_value().map_or(0, |(&last, _)| last + 1);
        if !days.is_empty() && self.withdrawn.is_empty() {
            let is_built = self.insist(&format!("build client.toml {}", flags(&days)));
            // A remedy may have withdrawn some of them.
            if self.withdrawn.is_empty() && self.client_next == days.start {
                let sent = if is_built { issues(&self.folder, "output/client") } else { BTreeMap::new() };
                self.tally.client_panels += sent.len();
                self.client.0.extend(sent);
                self.client_next = days.end;
            }
        }
    }

    /// Sends again what has been named, and then judges, unless a withdrawn day is still missing.
    pub fn settle(&mut self, owed_before: usize) {
        while let Some(&at) = self.outdated.first().filter(|_| self.withdrawn.is_empty()) {
            if self.readers.0.contains_key(&at) {
                self.issue(&(at..at + 1));
            }
            self.outdated.remove(&at);
        }
        if self.withdrawn.is_empty() {
            let verdict = self.readers.judge(&self.promises, owed_before);
            let verdict = verdict.and_then(|()| self.client.judge_client(&self.readers, &self.promises));
            verdict.unwrap_or_else(|complaint| self.fail(&complaint));
        }
    }

    /// Ends on one section that runs daily, so that every earlier solution falls due.
    pub fn finish(mut self) -> Tally {
        self.issue(&(self.next..self.next + 7));
        let end = self.published_until.max(self.next + 7);
        self.recipe.sections.truncate(1);
        self.recipe.sections[0].week = "difficulty = 'kids'".into();
        self.recipe.skip.retain(|&at| at < end);
        self.issue(&(end..end + 10));
        self.settle(end);
        self.supply_client();
        if !self.withdrawn.is_empty() || self.published_until < end + 10 {
            self.fail("the desk did not get going again");
        }
        self.settle(end);
        self.tally
    }
}
