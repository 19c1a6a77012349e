//! Records that published days were never printed, and moves the later numbers and solutions to close the gap.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use jiff::civil::Date;

use super::contents::{Contents, by_day, changed};
use super::folder::{Archive, ArchiveChange};
use super::line::{Stub, dated};
use super::places::Places;
use super::slot::{Printing, Standing};
use crate::common::{Error, Result};

/// A published or withdrawn puzzle.
struct Sent {
    date: Date,
    stub: Stub,
    /// The solutions that were printed with it, each with its puzzle's date and thread if the archive knows them.
    solutions: Vec<(Printing, Option<(Date, String)>)>,
}

impl Archive {
    /// `is_weekly` says whether a thread has a `week`. If it has, a solution waits for the thread's next puzzle, and
    /// otherwise it goes in the next panel.
    pub fn cancel(mut self, dates: &BTreeSet<Date>, is_weekly: impl Fn(&str) -> bool) -> Result<ArchiveChange> {
        let dates = dates - &self.ledger.cancelled;
        let mut sent = self.sent();
        if let Some(date) = dates.iter().find(|&&date| sent.iter().all(|one| one.date != date)) {
            return Err(Error::refused(format!("{} has published no puzzle on {date}", self.id))
                .hint(format!("for a day without a paper that is not published, add {date} to `skip` in [calendar]")));
        } else if dates.is_empty() {
            return Ok(ArchiveChange::default());
        }
        let (before, count) = (panels(&sent), sent.len());
        dates.iter().for_each(|&date| close_up(&mut sent, date, &is_weekly));
        renumber_solutions(&mut sent);
        let cancellation = ArchiveChange { puzzles: count - sent.len(), resend: changed(&before, &panels(&sent)) };
        self.store(sent, dates);
        self.save().map(|()| cancellation)
    }

    /// Every published or withdrawn puzzle, in the order of their dates.
    fn sent(&self) -> Vec<Sent> {
        let places = Places::of(self);
        let published = dated(&self.lines).map(|(date, line)| (date, line.stub()));
        let withdrawn = self.ledger.stubs().map(|(date, stub)| (date, stub.clone()));
        let mut sent = Vec::from_iter(published.chain(withdrawn).map(|(date, stub)| {
            let place = |printing| places.find(printing, date).map(|(day, thread)| (day, thread.to_owned()));
            Sent { date, solutions: stub.solutions().map(|printing| (printing, place(printing))).collect(), stub }
        }));
        sent.sort_by_key(|one| one.date);
        sent
    }

    /// Writes the changed numbers and solutions back, and sets the cancelled puzzles aside.
    fn store(&mut self, sent: Vec<Sent>, cancelled: BTreeSet<Date>) {
        let mut stubs = HashMap::new();
        for Sent { date, mut stub, solutions } in sent {
            stub.panel.get_or_insert_default().set_solutions(solutions.into_iter().map(|(printing, _)| printing));
            stubs.insert((date, stub.thread.clone()), stub);
        }
        self.ledger.withdrawn.retain(|date, _| !cancelled.contains(date));
        for (&date, withdrawn) in &mut self.ledger.withdrawn {
            withdrawn.iter_mut().for_each(|stub| *stub = stubs[&(date, stub.thread.clone())].clone());
        }
        let is_cancelled = |date: Option<Date>| date.is_some_and(|date| cancelled.contains(&date));
        self.aside.extend(self.lines.extract_if(.., |line| is_cancelled(line.date)));
        for line in &mut self.aside {
            if is_cancelled(line.date) && line.standing != Some(Standing::Previous) {
                line.standing = Some(Standing::Cancelled);
            }
        }
        for line in &mut self.lines {
            if let Some(stub) = line.date.and_then(|date| stubs.remove(&(date, line.thread().to_owned()))) {
                (line.number, line.panel) = (stub.puzzle.number, stub.panel);
            }
        }
        self.ledger.cancelled.extend(cancelled);
    }
}

fn panels(sent: &[Sent]) -> BTreeMap<Date, Contents> {
    by_day(sent.iter().map(|one| (one.date, one.stub.puzzle, one.solutions.iter().map(|&(printing, _)| printing))))
}

/// Leaves `sent` as it would be if `date` had been skipped. A solution that no later panel can take is owed again.
fn close_up(sent: &mut Vec<Sent>, date: Date, is_weekly: impl Fn(&str) -> bool) {
    let gone = Vec::from_iter(sent.iter().filter(|one| one.date == date).map(|one| one.stub.clone()));
    let first = sent.partition_point(|one| one.date < date);
    for stub in &gone {
        // A jump in the numbers comes from a new `first_number`, so the numbers from there on stay.
        let later = sent[first + gone.len()..].iter_mut().filter(|one| one.stub.thread == stub.thread);
        let in_step = later.zip(stub.puzzle.number + 1..).take_while(|(one, next)| one.stub.puzzle.number == *next);
        in_step.for_each(|(one, _)| one.stub.puzzle.number -= 1);
    }
    let has_own_day = |day: Date, thread: &str| {
        let puzzle = sent.iter().find(|one| one.date == day && one.stub.thread == thread);
        puzzle.is_some_and(|one| one.stub.panel.as_ref().is_some_and(|panel| panel.solution_on.is_some()))
    };
    let has_gone = |thread: &str| gone.iter().any(|stub| stub.thread == thread);
    let mut placed = Vec::new();
    for (at, one) in sent.iter().enumerate().skip(first) {
        for solution @ (_, place) in &one.solutions {
            let waits = |day: Date, thread: &str| {
                let is_counted = thread == one.stub.thread && has_gone(thread);
                day < date && is_counted && is_weekly(thread) && !has_own_day(day, thread)
            };
            let mut later = (at..sent.len()).filter(|&next| sent[next].date > one.date);
            let target = match place {
                Some((day, thread)) if *day == date && has_gone(thread) => None,
                Some((day, thread)) if waits(*day, thread) => later.find(|&next| sent[next].stub.thread == *thread),
                _ if one.date == date => later.next(),
                _ => Some(at),
            };
            placed.extend(target.map(|target| (target, solution.clone())));
        }
    }
    sent[first..].iter_mut().for_each(|one| one.solutions.clear());
    placed.into_iter().for_each(|(at, solution)| sent[at].solutions.push(solution));
    sent.drain(first..first + gone.len());
}

/// Gives each solution the number that its puzzle has now.
fn renumber_solutions(sent: &mut [Sent]) {
    let numbers: HashMap<_, _> =
        sent.iter().map(|one| ((one.date, one.stub.thread.clone()), one.stub.puzzle.number)).collect();
    for (printing, place) in sent.iter_mut().flat_map(|one| &mut one.solutions) {
        printing.number = place.as_ref().and_then(|place| numbers.get(place)).copied().unwrap_or(printing.number);
    }
}
