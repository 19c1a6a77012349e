//! Refuses a section that may have lost its published puzzles, or taken those of another.
//!
//! Only `id` and `was` link a section to its puzzles. These checks never make a link. They ask the editor for one.

use super::timeline::Timeline;
use crate::common::{Error, Result, listed};
use crate::desk::archive::{Line, SlotId};
use crate::desk::recipe::{Pattern, Planned, Section, Special};

pub fn refuse(all: &[Timeline<'_>]) -> Result<()> {
    let doubt = all.iter().find_map(|timeline| {
        let (section, pattern) = timeline.section.zip(timeline.pattern)?;
        match timeline.history.ids.is_empty() {
            true => unknown_was(section, all).or_else(|| renamed_without_was(section, pattern, all)),
            false => traded_places(section, pattern, timeline, all),
        }
    });
    doubt.map_or(Ok(()), Err)
}

/// A `was` that links to no puzzles is probably mistyped, unless the paper has published nothing yet.
fn unknown_was(section: &Section, all: &[Timeline<'_>]) -> Option<Error> {
    let published = Vec::from_iter(all.iter().filter(|it| !it.history.published.is_empty()).map(|it| it.history.id()));
    if published.is_empty() {
        return None;
    }
    let was = section.was.as_ref()?;
    let message = match all.iter().any(|other| other.history.was_called(was)) {
        true => format!("`was` names `{was}`, whose puzzles belong to another section"),
        false => format!("`was` names `{was}`, and nothing was published under that id"),
    };
    Some(section.refusal(message).hint(format!("mend or remove `was`; the archive has: {}", listed(published))))
}

/// A section that is renamed without `was` looks like a new one, and readers would see its numbers start again.
fn renamed_without_was(section: &Section, pattern: &Pattern, all: &[Timeline<'_>]) -> Option<Error> {
    let kind = section.content.kinds().next();
    let looks_alike = |line: &&Line| {
        (line.title.is_some() && line.title == section.chapter.title) || line.grid().map(|grid| grid.kind()) == kind
    };
    // It may be a dropped section, or the one whose puzzles another section's `was` has taken from under this id.
    let candidates = all.iter().filter(|other| other.section.is_none() || other.history.is_called(section.id()));
    let alike = candidates.filter_map(|Timeline { history, .. }| {
        let last = history.last().filter(looks_alike)?;
        Some((last, last.counted.map(|counted| counted.start).or(history.dates().min())?))
    });
    // A renamed section keeps its `start`, so only a later `start` shows that this one is new.
    let doubtful = alike.filter(|&(_, start)| !pattern.has_own_start || pattern.start <= start);
    let (Line { section: was, number, .. }, start) =
        doubtful.max_by_key(|(line, _)| (line.title == section.chapter.title, line.date))?;
    let message = format!("it has published nothing, and may be `{was}`, which reached number {number}");
    let if_new = format!("if it is a new one, give it its own `start`, which is its first day and later than {start}");
    Some(section.refusal(message).hint(format!("if it is the same section, add `was = \"{was}\"`")).hint(if_new))
}

/// Sections of one kind and size get their default ids from their order. So moving or removing one gives its id,
/// and with it its published puzzles, to another.
fn traded_places(section: &Section, pattern: &Pattern, own: &Timeline<'_>, all: &[Timeline<'_>]) -> Option<Error> {
    let plain = section.default_id.as_ref()?;
    let is_twin = |id: &str| {
        let rest = id.strip_prefix(&**plain).and_then(|rest| rest.strip_prefix('-'));
        id != section.id() && (id == plain || rest.is_some_and(|count| count.parse::<usize>().is_ok()))
    };
    let mut others =
        all.iter().filter(|it| it.section.is_none_or(|it| it.default_id.is_some())).map(|it| &*it.chapter.id);
    let (&date, last) = own.history.published.last_key_value()?;
    if !others.any(is_twin) {
        return None;
    }
    let asked = pattern.on(date).map(|planned| match planned {
        Planned::Weekly(order) | Planned::Special(Special { order, .. }) => order.key(),
        Planned::Guest(file) => SlotId::included(file.guest().puzzle.fingerprint()).key.to_string(),
    });
    let is_unchanged =
        asked.as_ref() == Some(&last.slot) && (last.title.is_none() || last.title == section.chapter.title);
    let message = format!("its place gives it the id `{}`, which last had a {} on {date}", section.id(), last.slot);
    let hint = "give each section the `id` that it was published with, and a new section a new one";
    (!is_unchanged).then(|| section.refusal(message).hint(hint))
}
