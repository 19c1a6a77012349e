//! Which of the archive's puzzles belong to which of the recipe's sections.
//!
//! The archive keeps a section's puzzles together in a thread. A section finds its thread by its `id` or its `was`.
//! Where the recipe could mean something else than it says, it is refused.

use std::collections::BTreeMap;

use jiff::civil::Date;

use crate::common::diagnostic::listed;
use crate::common::error::{Error, Result};
use crate::desk::archive::{Archive, Line, SlotId, Standing, Stub};
use crate::desk::recipe::{Pattern, Plan, Planned, Section};

/// All that the archive has of one section.
#[derive(Default)]
pub struct History<'a> {
    /// The name under which the section's next puzzles are kept.
    pub thread: String,
    /// The ids that it has had, in lower case, with the latest last.
    pub ids: Vec<String>,
    pub published: BTreeMap<Date, &'a Line>,
    /// What stood on its withdrawn days. Format 2 kept no puzzles with them.
    pub stubs: BTreeMap<Date, &'a Stub>,
    pub withdrawn: BTreeMap<Date, &'a Line>,
    pub previous: Option<&'a Line>,
}

impl<'a> History<'a> {
    /// Its latest puzzle, whether published or withdrawn.
    pub fn last(&self) -> Option<&'a Line> {
        let lasts = [&self.published, &self.withdrawn].map(|lines| lines.last_key_value());
        lasts.into_iter().flatten().max_by_key(|&(date, _)| date).map(|(_, &line)| line)
    }

    pub fn dates(&self) -> impl Iterator<Item = Date> {
        self.published.keys().chain(self.stubs.keys()).copied()
    }

    pub fn id(&self) -> &str {
        self.last().map_or(&self.thread, |line| &line.section)
    }

    fn is_called(&self, id: &str) -> bool {
        self.ids.last() == Some(&id.to_lowercase())
    }

    fn was_called(&self, id: &str) -> bool {
        self.ids.contains(&id.to_lowercase())
    }

    /// Puts an earlier thread before this one.
    fn join(&mut self, mut earlier: Self) {
        self.published.append(&mut earlier.published);
        self.stubs.append(&mut earlier.stubs);
        self.withdrawn.append(&mut earlier.withdrawn);
        self.previous = earlier.previous;
        self.ids.splice(..0, earlier.ids);
    }
}

/// The most recent comes first, since format 2 could leave two threads with one id.
fn threads(archive: &Archive) -> Vec<History<'_>> {
    let mut threads: BTreeMap<&str, History<'_>> = BTreeMap::new();
    for line in archive.lines().iter().chain(archive.aside(Standing::Withdrawn)) {
        let History { published, withdrawn, .. } = threads.entry(line.thread()).or_default();
        let lines = if line.standing.is_none() { published } else { withdrawn };
        lines.extend(line.date.map(|date| (date, line)));
    }
    for (&date, stubs) in &archive.ledger().withdrawn {
        stubs.iter().for_each(|stub| _ = threads.entry(&stub.thread).or_default().stubs.insert(date, stub));
    }
    let mut threads = Vec::from_iter(threads.into_iter().map(|(thread, mut history)| {
        history.thread = thread.to_owned();
        history.previous = archive.aside(Standing::Previous).find(|line| line.thread() == thread);
        let printed = history.published.values().chain(history.withdrawn.values()).map(|line| &*line.section);
        let mut ids = Vec::from_iter(printed.chain([history.id()]));
        ids.dedup();
        history.ids = ids.into_iter().map(str::to_lowercase).collect();
        history
    }));
    threads.sort_by_key(|history| std::cmp::Reverse(history.dates().max()));
    threads
}

/// A history for each of the recipe's sections, and then those of the sections that it has dropped.
pub fn assign<'a>(plan: &Plan, archive: &'a Archive) -> Result<Vec<History<'a>>> {
    let mut spare = threads(archive);
    let names = Vec::from_iter(spare.iter().map(|history| history.thread.clone()));
    let mut found = Vec::from_iter(plan.sections.iter().map(|_| Vec::<History<'a>>::new()));
    let mut claim = |is_its: &dyn Fn(&Section, &[History<'a>], &History<'a>) -> bool| {
        for (section, own) in plan.sections.iter().zip(&mut found) {
            own.extend(spare.iter().position(|history| is_its(section, own, history)).map(|at| spare.remove(at)));
        }
    };
    let was = |section: &Section, test: &dyn Fn(&str) -> bool| section.was.as_deref().is_some_and(test);
    // Once a renaming is published, `was` has done its work, and its id is free for another section.
    claim(&|section, _, it| it.is_called(&section.id) && was(section, &|was| it.was_called(was)));
    claim(&|section, own, it| own.is_empty() && was(section, &|was| it.is_called(was)));
    claim(&|section, own, it| it.is_called(&section.id) && !own.iter().any(|own| own.is_called(&section.id)));
    claim(&|section, own, it| own.is_empty() && was(section, &|was| it.was_called(was)));

    let mut histories = Vec::new();
    for (section, mut own) in plan.sections.iter().zip(found) {
        own.sort_by_key(|history| history.dates().max());
        let mut history = own.pop().unwrap_or_else(|| {
            let id = &section.id;
            let mut choices = [id.clone()].into_iter().chain((2..).map(|count| format!("{id} ({count})")));
            History { thread: choices.find(|name| !names.contains(name)).unwrap_or_default(), ..History::default() }
        });
        if let Some(earlier) = own.pop() {
            if earlier.dates().max() >= history.dates().min() {
                let message = format!("`{}` and `{}` were published side by side", earlier.id(), history.id());
                return Err(section.refusal(message).hint("remove `was`, or give the section an id that is new"));
            }
            history.join(earlier);
        }
        histories.push(history);
    }
    histories.extend(spare.into_iter().rev());
    Ok(histories)
}

/// Refuses a section that may have lost its history, or taken another's. `histories` are those that `assign` gave.
pub fn refuse_doubts(plan: &Plan, histories: &[History<'_>]) -> Result<()> {
    let (own, dropped) = histories.split_at(plan.sections.len());
    for (section, history) in plan.sections.iter().zip(own) {
        let Some(pattern) = section.content.pattern() else { continue };
        let doubt = match history.ids.is_empty() {
            true => unknown_was(section, histories).or_else(|| replaces_another(section, pattern, own, dropped)),
            false => traded_places(section, pattern, history, plan, histories),
        };
        doubt.map_or(Ok(()), Err)?;
    }
    Ok(())
}

fn unknown_was(section: &Section, histories: &[History<'_>]) -> Option<Error> {
    let published = Vec::from_iter(histories.iter().filter(|it| !it.published.is_empty()).map(History::id));
    let was = section.was.as_ref().filter(|_| !published.is_empty())?;
    let message = match histories.iter().any(|history| history.was_called(was)) {
        true => format!("`was` names `{was}`, whose puzzles belong to another section"),
        false => format!("`was` names `{was}`, and nothing was published under that id"),
    };
    Some(section.refusal(message).hint(format!("mend or remove `was`; the archive has: {}", listed(published))))
}

/// A section that is renamed without `was` looks like a new one, and readers would see its numbers start again.
fn replaces_another(
    section: &Section,
    pattern: &Pattern,
    own: &[History<'_>],
    dropped: &[History<'_>],
) -> Option<Error> {
    let kind = section.content.grids().next().map(|grid| grid.kind());
    let looks_alike = |line: &&Line| {
        (line.title.is_some() && line.title == section.title) || line.grid().map(|grid| grid.kind()) == kind
    };
    let ousted = own.iter().filter(|history| history.is_called(&section.id));
    let alike = dropped.iter().chain(ousted).filter_map(|history| {
        let last = history.last().filter(looks_alike)?;
        Some((last, last.counted.map(|counted| counted.start).or(history.dates().min())?))
    });
    // A renamed section keeps its `start`, so only a later one says that this is another.
    let doubtful = alike.filter(|&(_, start)| !pattern.has_own_start || pattern.start <= start);
    let (Line { section: was, number, .. }, start) =
        doubtful.max_by_key(|(line, _)| (line.title == section.title, line.date))?;
    let message = format!("it has published nothing, and may be `{was}`, which reached number {number}");
    Some(
        section.refusal(message).hint(format!("if it is the same section, add `was = \"{was}\"`")).hint(format!(
            "if it is a new one, give it its own `start`, which is its first day and later than {start}"
        )),
    )
}

/// Sections of one kind and size get their default ids by their order, so moving or removing one hands its id on.
fn traded_places(
    section: &Section,
    pattern: &Pattern,
    history: &History<'_>,
    plan: &Plan,
    histories: &[History<'_>],
) -> Option<Error> {
    let plain = section.default_id.as_ref()?;
    let is_twin = |id: &str| {
        let rest = id.strip_prefix(&**plain).and_then(|rest| rest.strip_prefix('-'));
        id != section.id && (id == plain || rest.is_some_and(|count| count.parse::<usize>().is_ok()))
    };
    let unnamed = plan.sections.iter().filter(|other| other.default_id.is_some()).map(|other| &*other.id);
    let mut others = unnamed.chain(histories[plan.sections.len()..].iter().map(History::id));
    let (&date, last) = history.published.last_key_value().filter(|_| others.any(is_twin))?;
    let asked = pattern.on(date).map(|planned| match (planned, planned.order()) {
        (Planned::Guest(file), _) => SlotId::included(file.guest().puzzle.fingerprint()).key.to_string(),
        (_, order) => order.map(|order| order.key()).unwrap_or_default(),
    });
    let is_unchanged = asked.as_ref() == Some(&last.slot) && (last.title.is_none() || last.title == section.title);
    let message = format!("its place gives it the id `{}`, which last had a {} on {date}", section.id, last.slot);
    let hint = "give each section the `id` that it was published with, and a new section a new one";
    (!is_unchanged).then(|| section.refusal(message).hint(hint))
}
