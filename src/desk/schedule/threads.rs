//! Finds each section's published puzzles.
//!
//! The archive keeps a section's puzzles together in a thread. A section finds its thread by its `id` or its `was`.

use std::collections::BTreeMap;

use jiff::civil::Date;

use crate::common::Result;
use crate::desk::archive::{Archive, Line, Standing, Stub};
use crate::desk::recipe::{Chapter, Plan, Section};

/// All that the archive has of one section.
#[derive(Default)]
pub struct History<'a> {
    /// The name under which the section's next puzzles are kept.
    pub thread: String,
    /// The ids that it has had, in lower case, with the latest last.
    pub ids: Vec<String>,
    pub published: BTreeMap<Date, &'a Line>,
    /// How its withdrawn days were sent out. A file of format 2 has these without the puzzles in `withdrawn`.
    pub stubs: BTreeMap<Date, &'a Stub>,
    pub withdrawn: BTreeMap<Date, &'a Line>,
    /// The last puzzle of the supplier before this one.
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

    /// Its chapter, once the recipe no longer has the section.
    pub fn dropped_chapter(&self) -> Chapter {
        let (id, title) = (self.id().to_owned(), self.last().and_then(|line| line.title.clone()));
        Chapter { label: format!("the dropped section `{id}`"), id, title, ..Chapter::default() }
    }

    pub fn is_called(&self, id: &str) -> bool {
        self.ids.last() == Some(&id.to_lowercase())
    }

    pub fn was_called(&self, id: &str) -> bool {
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

/// A history for each thread. The most recent comes first, since format 2 could leave two threads with one id.
fn threads(archive: &Archive) -> Vec<History<'_>> {
    let mut threads: BTreeMap<&str, History<'_>> = BTreeMap::new();
    for line in archive.lines.iter().chain(archive.aside(Standing::Withdrawn)) {
        let History { published, withdrawn, .. } = threads.entry(line.thread()).or_default();
        let lines = if line.standing.is_none() { published } else { withdrawn };
        lines.extend(line.date.map(|date| (date, line)));
    }
    for (date, stub) in archive.ledger.stubs() {
        threads.entry(&stub.thread).or_default().stubs.insert(date, stub);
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
    // The claims go from the surest to the least sure. The first is for a renaming that is already published: its `was`
    // must not take the thread of a newer section that has the old id.
    claim(&|section, _, it| it.is_called(section.id()) && was(section, &|was| it.was_called(was)));
    claim(&|section, own, it| own.is_empty() && was(section, &|was| it.is_called(was)));
    claim(&|section, own, it| it.is_called(section.id()) && !own.iter().any(|own| own.is_called(section.id())));
    claim(&|section, own, it| own.is_empty() && was(section, &|was| it.was_called(was)));

    let mut histories = Vec::new();
    for (section, mut own) in plan.sections.iter().zip(found) {
        own.sort_by_key(|history| history.dates().max());
        let mut history = own.pop().unwrap_or_else(|| {
            let id = section.id();
            let mut choices = [id.to_owned()].into_iter().chain((2..).map(|count| format!("{id} ({count})")));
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
