//! Adds a build to its book's file, unless the two contradict each other.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use jiff::civil::Date;

use super::contents::{by_day, changed};
use super::folder::{Archive, ArchiveChange};
use super::ledger::Provenance;
use super::line::{Line, LineKey, Stub, dated};
use super::places::{Places, ThreadDay};
use super::publication::Publication;
use super::slot::{Printing, Standing};
use crate::common::{Error, Problem, Result};
use crate::desk::recipe::Window;

const BUILD_AGAIN: &str = "build again, proof the result, and publish that";

impl Archive {
    /// The publication's puzzles that this book has not published.
    fn new_lines<'p>(&self, publication: &'p Publication) -> Vec<&'p Line> {
        let stored: HashSet<LineKey> = self.lines.iter().map(Line::key).collect();
        publication.printed().filter(|line| !stored.contains(&line.key())).collect()
    }

    /// Refuses a publication that would repeat a puzzle, or contradict a published one.
    pub fn admit(&self, publication: &Publication) -> Result<()> {
        if publication.id != self.id {
            let (built, asked) = (&publication.id, &self.id);
            let message = format!("the build is of the book {built}, and the recipe and flags give {asked}");
            return Err(Error::refused(message).hint("give the recipe the `name`, `edition` and `volume` of the build"));
        }
        let new = self.new_lines(publication);
        let fault = self.repeat(&new).or_else(|| {
            self.break_in_days(publication, publication.window?, &new).or_else(|| self.outdated_day(publication))
        });
        if let Some(fault) = fault {
            return Err(Error::refused(fault.hint(BUILD_AGAIN)));
        }
        let printed: HashSet<LineKey> = publication.printed().map(Line::key).collect();
        let is_expected =
            |line: &&Line| publication.window.zip(line.date).is_none_or(|(days, date)| days.contains(date));
        // If the build left out a published puzzle, that puzzle's number would come to mean two puzzles.
        match self.lines.iter().filter(is_expected).find(|line| !printed.contains(&line.key())) {
            Some(Line { date: Some(date), .. }) => Err(Error::refused(published_otherwise(*date).hint(BUILD_AGAIN))),
            Some(_) => Err(Error::refused("this book has published puzzles that the recipe no longer prints")
                .hint("give it a new `edition`, or build the recipe as it was and `bookgen publish --withdraw` that")),
            None => Ok(()),
        }
    }

    /// Finds a generated puzzle that this or another book has published since the build was made.
    fn repeat(&self, new: &[&Line]) -> Option<Problem> {
        let drawn = Vec::from_iter(new.iter().filter(|line| !line.slot_id().is_included()));
        let own: HashSet<_> = self.lines.iter().map(|line| line.fingerprint).collect();
        let here = drawn.iter().position(|line| own.contains(&line.fingerprint)).map(|at| (at, &*self.path));
        let (at, file) =
            here.or_else(|| self.published_elsewhere(&Vec::from_iter(drawn.iter().map(|line| line.fingerprint))))?;
        let (number, file) = (drawn[at].number, file.display());
        Some(format!("puzzle {number} has been published elsewhere since this build, in {file}").into())
    }

    /// Finds a new day whose numbers or solutions do not fit between the published days.
    fn break_in_days(&self, publication: &Publication, window: Window, new: &[&Line]) -> Option<Problem> {
        let mut threads: BTreeMap<&str, BTreeMap<Date, &Line>> = BTreeMap::new();
        for (date, line) in dated(self.lines.iter().chain(new.iter().copied())) {
            threads.entry(line.thread()).or_default().insert(date, line);
        }
        let puzzles = self.lines.iter().chain(self.aside(Standing::Previous)).chain(&publication.lines);
        let puzzles: HashSet<Printing> = puzzles.map(Line::printing).collect();
        for (date, line) in dated(new.iter().copied()) {
            let Line { number, section, .. } = line;
            let fault = match line.solutions().find(|printing| !puzzles.contains(printing)) {
                _ if self.ledger.is_closed(date) => return Some(published_otherwise(date)),
                _ if !self.keeps_count(date, line, &threads[line.thread()]) => {
                    format!("number {number} of `{section}`, on {date}, does not run on from the archive")
                }
                Some(it) => format!("the panel of {date} solves a number {} that the archive does not have", it.number),
                None => continue,
            };
            return Some(fault.into());
        }
        let (date, _) = self.ledger.stubs().take_while(|&(date, _)| date <= window.last()).find(|(date, stub)| {
            threads.get(&*stub.thread).is_some_and(|thread| {
                !thread.contains_key(date) && thread.range(date..).any(|(&later, _)| self.ledger.is_closed(later))
            })
        })?;
        Some(format!("the build lacks a puzzle of {date}, which the numbers of later published days count on").into())
    }

    /// Finds a published day whose numbers or solutions have changed since the build, as `cancel` or a swap can cause.
    fn outdated_day(&self, publication: &Publication) -> Option<Problem> {
        let corrections: HashMap<usize, Vec<Printing>> = self.corrections(publication).into_iter().collect();
        // Formats 1 and 2 may list solutions to unpublished puzzles. No build prints those again, so they do not count.
        let unpublished: HashSet<Printing> =
            self.lines.iter().filter_map(|line| Some(line.previous.as_ref()?.printing())).collect();
        let is_published = |printing: &Printing| !unpublished.contains(printing);
        let stored = self.lines.iter().enumerate().filter_map(|(at, line)| {
            let printings = corrections.get(&at).cloned().unwrap_or_else(|| line.solutions().collect());
            Some((line.date?, line.printing(), printings.into_iter().filter(is_published)))
        });
        let built =
            publication.printed().filter_map(|it| Some((it.date?, it.printing(), it.solutions().filter(is_published))));
        changed(&by_day(stored), &by_day(built)).pop_first().map(published_otherwise)
    }

    /// Whether a new line's number follows the one before it in its thread, and is lower than the next. A withdrawn day
    /// may also take back the number that it had.
    fn keeps_count(&self, date: Date, line: &Line, thread: &BTreeMap<Date, &Line>) -> bool {
        let is_same = |stub: &Stub| stub.thread == line.thread() && stub.puzzle.number == line.number;
        let is_left_out = |(day, stubs): (&Date, &Vec<Stub>)| {
            !thread.contains_key(day) && stubs.iter().any(|stub| stub.thread == line.thread())
        };
        let is_restored = self.ledger.withdrawn.get(&date).is_some_and(|stubs| stubs.iter().any(is_same))
            && !self.ledger.withdrawn.range(..date).any(is_left_out);
        let opens_count = line.counted.is_some_and(|counted| counted.first_number == line.number);
        let follows = match thread.range(..date).next_back() {
            Some((_, before)) => {
                before.number.saturating_add(1) == line.number || (opens_count && before.number < line.number)
            }
            None => opens_count,
        };
        let next = thread.range(date..).nth(1);
        is_restored || (follows && next.is_none_or(|(_, next)| line.number < next.number))
    }

    /// The published lines whose panels solve a puzzle that this publication replaces. Each is given by its index, with
    /// its corrected list of solutions.
    fn corrections(&self, publication: &Publication) -> Vec<(usize, Vec<Printing>)> {
        let Some(window) = publication.window else { return Vec::new() };
        let places = Places::of(self);
        let now: HashMap<ThreadDay<'_>, Printing> =
            publication.printed().filter_map(|line| Some(((line.date?, line.thread()), line.printing()))).collect();
        let is_settled_now = |day: Date| {
            let is_passed = day < window.start && self.ledger.withdrawn.contains_key(&day);
            is_passed || (window.contains(day) && !self.ledger.is_closed(day))
        };
        let corrected = self.lines.iter().enumerate().filter_map(|(at, line)| {
            let date = line.date?;
            let printings = line.solutions().filter_map(|printing| match places.find(printing, date) {
                Some(place) if is_settled_now(place.0) => now.get(&place).copied(),
                _ => Some(printing),
            });
            let printings = Vec::from_iter(printings);
            if line.solutions().eq(printings.iter().copied()) { None } else { Some((at, printings)) }
        });
        corrected.collect()
    }

    /// The dates whose panels this publication changes, although they have been sent out.
    pub fn resend(&self, publication: &Publication) -> BTreeSet<Date> {
        let withdrawn = by_day(self.ledger.stubs().map(|(date, stub)| (date, stub.puzzle, stub.solutions())));
        let built =
            by_day(publication.printed().filter_map(|line| Some((line.date?, line.printing(), line.solutions()))));
        let mut dates = changed(&withdrawn, &built);
        dates.extend(self.corrections(publication).iter().filter_map(|&(at, _)| self.lines[at].date));
        dates
    }

    /// The archive must be locked. `recipe` is the one that publishes, which may have changed since the build.
    pub fn record(mut self, publication: Publication, recipe: &Provenance) -> Result<ArchiveChange> {
        self.admit(&publication)?;
        if self.is_missing {
            return self.create()?.record(publication, recipe);
        }
        let new = Vec::from_iter(self.new_lines(&publication).into_iter().cloned());
        let change = ArchiveChange { puzzles: new.len(), resend: self.resend(&publication) };
        for (at, printings) in self.corrections(&publication) {
            self.lines[at].panel.get_or_insert_default().set_solutions(printings);
            self.lines[at].previous = None;
        }
        let is_changed = match publication.window {
            Some(window) => self.close_days(&publication, window),
            None => self.renumber(&publication),
        };
        if new.is_empty() && !is_changed {
            return Ok(change);
        }
        if !new.is_empty() && recipe.seed != publication.recipe.seed {
            // The recipe's seed has changed since the build. Both are recorded, so that neither is refused later.
            self.ledger.cover(recipe, BTreeSet::new());
        }
        if publication.window.is_none() {
            self.ledger.cover(&publication.recipe, BTreeSet::new());
        }
        self.lines.extend(new);
        self.keep_previous(publication.lines);
        self.save().map(|()| change)
    }

    /// Marks the build's days as published, and the empty days before them too. Returns whether any was unpublished.
    fn close_days(&mut self, publication: &Publication, window: Window) -> bool {
        let first = publication.recipe.start.into_iter().chain(self.ledger.withdrawn.keys().copied());
        let days = Window::between(first.fold(window.start, Date::min), window.last());
        let open = BTreeSet::from_iter(days.dates().filter(|&date| !self.ledger.is_closed(date)));
        if open.is_empty() {
            return false;
        }
        self.ledger.withdrawn.retain(|&date, _| date > window.last());
        self.aside.retain(|line| line.standing != Some(Standing::Withdrawn) || line.date > Some(window.last()));
        self.ledger.cover(&publication.recipe, open);
        true
    }

    /// Gives a book's published puzzles the numbers of this build. Returns whether a number or the recipe has changed.
    fn renumber(&mut self, publication: &Publication) -> bool {
        let numbers: HashMap<_, _> = publication.printed().map(|line| (line.fingerprint, line.number)).collect();
        let mut is_changed = self.ledger.recipes().next_back().is_some_and(|last| *last != publication.recipe);
        for line in &mut self.lines {
            let number = numbers[&line.fingerprint];
            is_changed |= std::mem::replace(&mut line.number, number) != number;
        }
        is_changed
    }

    /// Keeps each puzzle of another supplier for as long as a panel prints its solution.
    fn keep_previous(&mut self, lines: Vec<Line>) {
        let is_previous = |line: &Line| line.standing == Some(Standing::Previous);
        for line in lines.into_iter().filter(is_previous) {
            self.aside.retain(|old| !is_previous(old) || old.thread() != line.thread());
            self.aside.push(line);
        }
        let withdrawn = self.ledger.stubs().flat_map(|(_, stub)| stub.solutions());
        let shown: HashSet<Printing> = self.lines.iter().flat_map(Line::solutions).chain(withdrawn).collect();
        self.aside.retain(|line| !is_previous(line) || shown.contains(&line.printing()));
    }
}

fn published_otherwise(date: Date) -> Problem {
    Problem::new(format!("the archive has {date} otherwise than the build"))
}
