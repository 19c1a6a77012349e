//! Which of the archive's puzzles belong to which of the recipe's sections.
//!
//! The archive keeps a section's puzzles together in a thread. A section finds its thread by its id, or, once it
//! has been renamed or moved (which can change a default id), by asking for what the thread last printed.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use jiff::civil::Date;

use crate::batch::archive::{Archive, Line, SlotId};
use crate::cold::Sort;
use crate::diagnostic::Diagnostic;
use crate::kinds::Kind;
use crate::recipe::{Pattern, Plan, Planned, Section, Week};

/// How many of a thread's last puzzles show what its pattern was. Fewer would miss a weekday, and more
/// would let an older pattern outvote the latest.
const RECENT: usize = 7;

/// A section's published puzzles in the order of their dates, and the thread that its next ones join.
pub struct History<'a> {
    pub thread: String,
    pub lines: Vec<(Date, &'a Line)>,
    /// That of the last puzzle.
    kind: Option<Kind>,
}

impl<'a> History<'a> {
    fn last(&self) -> (Date, &'a Line) {
        self.lines[self.lines.len() - 1]
    }

    /// Whether `later` could be this section under another id, as format 1 has it after a renaming.
    fn leads_to(&self, later: &Self) -> bool {
        let ((end, last), (start, first)) = (self.last(), later.lines[0]);
        end < start && last.number < first.number
    }
}

pub struct Histories<'a> {
    /// One for each section.
    pub sections: Vec<History<'a>>,
    /// The puzzles that belong to none.
    pub strays: Vec<&'a Line>,
    pub diagnostics: Vec<Diagnostic>,
}

/// The signs that a thread is a section's, with the strongest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Likeness {
    own_id: bool,
    /// How many of the thread's recent puzzles the section asks for.
    slots: usize,
    id: bool,
}

struct Candidate<'a> {
    section: &'a Section,
    pattern: &'a Pattern,
    id: String,
    /// The slot key of each weekday.
    keys: Vec<Option<String>>,
    kind: Option<Kind>,
}

impl<'a> Candidate<'a> {
    fn new(section: &'a Section) -> Option<Self> {
        let pattern = section.content.pattern()?;
        let keys = pattern.week.0.iter().map(|order| order.as_ref().map(|order| order.key())).collect();
        let guest = pattern.guests().next().map(|(_, file)| file.guest().puzzle.kind());
        let kind = pattern.orders().next().map(|order| order.spec.kind).or(guest);
        Some(Self { section, pattern, id: section.id.to_lowercase(), keys, kind })
    }

    fn asks_for(&self, date: Date, line: &Line) -> bool {
        match self.pattern.on(date) {
            Some(Planned::Special(order)) => order.key() == line.slot,
            Some(Planned::Guest(file)) => *SlotId::included(file.guest().puzzle.fingerprint()).key == line.slot,
            _ => self.keys[Week::day_of(date)].as_ref() == Some(&line.slot),
        }
    }

    /// Whether its own `start` marks it as new.
    fn follows(&self, thread: &History<'_>) -> bool {
        !self.pattern.has_begun(thread.last().0)
    }

    fn likeness(&self, thread: &History<'_>) -> Option<Likeness> {
        let last = thread.last().1;
        let id = last.section.to_lowercase() == self.id;
        let slots = thread.lines.iter().rev().take(RECENT).filter(|&&(date, line)| self.asks_for(date, line)).count();
        // A default id holds the size, so it changes when a section is given another.
        let is_resized = !self.section.has_own_id && self.kind == thread.kind;
        let is_possible = id || !self.follows(thread) && (slots > 0 || is_resized);
        is_possible.then_some(Likeness { own_id: id && self.section.has_own_id, slots, id })
    }
}

fn threads(archive: &Archive) -> Vec<History<'_>> {
    let mut threads: BTreeMap<&str, Vec<(Date, &Line)>> = BTreeMap::new();
    for line in archive.lines() {
        line.date.into_iter().for_each(|date| threads.entry(line.thread()).or_default().push((date, line)));
    }
    let history = |(thread, mut lines): (&str, Vec<_>)| {
        lines.order_by_key(|&(date, _): &(Date, _)| date);
        History { thread: thread.to_owned(), kind: lines.last().and_then(|&(_, line)| Line::kind(line)), lines }
    };
    threads.into_iter().map(history).collect()
}

pub fn assign<'a>(plan: &'a Plan, archive: &'a Archive) -> Histories<'a> {
    let (threads, candidates) = (threads(archive), Vec::from_iter(plan.sections.iter().filter_map(Candidate::new)));
    let mut pairs = Vec::new();
    for (chapter, candidate) in candidates.iter().enumerate() {
        pairs.extend(threads.iter().enumerate().filter_map(|(at, it)| Some((candidate.likeness(it)?, chapter, at))));
    }
    pairs.order_by_key(|&(likeness, chapter, at)| {
        let (end, last) = threads[at].last();
        (Reverse(likeness), Reverse(end), chapter, last.index)
    });

    let (mut joined, mut taken) = (vec![Vec::<usize>::new(); candidates.len()], HashSet::new());
    let mut diagnostics = Vec::new();
    for (likeness, chapter, at) in pairs {
        let (thread, by_kind_alone) = (&threads[at], !likeness.id && likeness.slots == 0);
        let chains =
            |&other: &usize| !by_kind_alone && (thread.leads_to(&threads[other]) || threads[other].leads_to(thread));
        if !joined[chapter].iter().all(chains) || !taken.insert(at) {
            continue;
        }
        joined[chapter].push(at);
        let (section, was) = (candidates[chapter].section, &thread.last().1.section);
        if by_kind_alone && plan.sections.iter().any(|section| section.id == *was) {
            diagnostics.push(unclear(section, was));
        } else if !likeness.id && joined[chapter].len() == 1 {
            diagnostics.push(section.note(format_args!("its numbers run on from the section published as `{was}`")));
        }
    }

    let spare: Vec<_> = threads.iter().enumerate().filter(|(at, _)| !taken.contains(at)).map(|(_, it)| it).collect();
    let latest_date = threads.iter().map(|thread| thread.last().0).max();
    let history = |(candidate, mut joined): (&Candidate<'_>, Vec<usize>)| {
        joined.order_by_key(|&at| threads[at].last().0);
        let Some(&latest) = joined.last() else {
            // It could be the published section after an edit, or a new one that has taken over its default id.
            let is_rival = |thread: &History<'_>| candidate.likeness(thread).is_some_and(|it| it.id && it.slots > 0);
            let is_unclear = threads.iter().any(is_rival) && !candidate.pattern.has_own_start;
            diagnostics.extend(is_unclear.then(|| unclear(candidate.section, &candidate.section.id)));
            diagnostics.extend(new_section(candidate, &spare, latest_date));
            let (id, is_used) = (&candidate.section.id, |name: &String| threads.iter().any(|it| it.thread == *name));
            let mut names = [id.clone()].into_iter().chain((2..).map(|count| format!("{id} ({count})")));
            return History {
                thread: names.find(|name| !is_used(name)).unwrap_or_default(),
                lines: Vec::new(),
                kind: None,
            };
        };
        // Of two sections that were alike but for their place, either may be the one that is left.
        let slots = |thread: &History<'_>| candidate.likeness(thread).map_or(0, |likeness| likeness.slots);
        let own = &threads[latest];
        let is_twin = |other: &&History<'_>| other.last().0 >= own.last().0 && slots(other) >= slots(own).max(1);
        if !candidate.likeness(own).is_some_and(|likeness| likeness.own_id) && spare.iter().any(is_twin) {
            diagnostics.push(unclear(candidate.section, &own.last().1.section));
        }
        let lines = joined.iter().flat_map(|&at| threads[at].lines.iter().copied()).collect();
        History { thread: own.thread.clone(), lines, kind: own.kind }
    };
    let sections = candidates.iter().zip(joined).map(history).collect();
    let undated = archive.lines().iter().filter(|line| line.date.is_none());
    let strays = undated.chain(spare.iter().flat_map(|thread| thread.lines.iter().map(|&(_, line)| line))).collect();
    Histories { sections, strays, diagnostics }
}

fn unclear(section: &Section, id: &str) -> Diagnostic {
    section
        .warning(format_args!("it is not clear which of the recipe's sections was published as `{id}`"))
        .hint("give each section the `id` that it was published with, and a new section a new one")
}

/// A section that is renamed and changed at once looks like a new one, which only the editor can tell.
fn new_section(candidate: &Candidate<'_>, spare: &[&History<'_>], latest: Option<Date>) -> Option<Diagnostic> {
    let akin = spare.iter().filter(|thread| candidate.kind == thread.kind && !candidate.follows(thread));
    let (date, Line { section: was, number, .. }) = akin.map(|thread| thread.last()).max_by_key(|&(date, _)| date)?;
    let message = format!(
        "it is numbered as a new section, and `{was}`, which reached number {number}, is no longer in the recipe"
    );
    let hint = format!("if they are the same, set `id = \"{was}\"`; if not, give it its own `start`");
    // One that the paper has been without for over a week has more likely ended.
    let has_ended = latest?.duration_since(date).as_hours() >= 7 * 24;
    let diagnostic = if has_ended { candidate.section.note(message) } else { candidate.section.warning(message) };
    Some(diagnostic.hint(hint))
}
