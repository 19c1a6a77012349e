//! Notes and warnings about a section that follow from the recipe alone.

use super::calendar::{Calendar, When};
use super::pattern::{Exception, Planned};
use super::section::Section;
use crate::common::Diagnostic;

/// Warns of bands that a size does not have, and notes single dates whose puzzle will never be printed.
pub fn unmet_requests(section: &Section, calendar: Option<&Calendar>) -> Vec<Diagnostic> {
    let (Some(pattern), Some(calendar)) = (section.content.pattern(), calendar) else {
        let lowered = section.orders().filter_map(|order| order.warning());
        return lowered.map(|why| section.warning(why)).collect();
    };
    // Only this build's dates count. The proof sheet lists the warnings, and other dates must not change it.
    let specials = calendar.window.dates().filter_map(|date| match pattern.on(date)? {
        Planned::Special(special) => Some(&special.order),
        _ => None,
    });
    let lowered = pattern.week.0.iter().flatten().chain(specials).filter_map(|order| order.warning());
    let idle = pattern.dates.iter().filter_map(|entry| match entry {
        (_, Exception::Skip) | (When::Yearly { .. }, _) => None,
        (&When::Once(date), _) if pattern.is_holiday(date) => Some((date, "the calendar skips it")),
        (&When::Once(date), _) => (!pattern.has_begun(date)).then_some((date, "it is before the section's `start`")),
    });
    let idle = idle.map(|(date, why)| section.note(format_args!("the puzzle of {date} does not run, since {why}")));
    lowered.map(|why| section.warning(why)).chain(idle).collect()
}

/// Notes an id such as `sudoku-previous`, whose merge columns repeat the headings of the section `sudoku`.
pub fn clashing_columns(section: &Section, all: &[Section]) -> Option<Diagnostic> {
    let other = section.id().strip_suffix("-previous")?;
    let message = format!("the merge tables have `{other}-previous-number` twice, the second time for `{other}`");
    all.iter().any(|section| section.id() == other).then(|| section.note(message))
}

/// Notes a section that has the same lists of words as an earlier one.
pub fn repeated_lists(section: &Section, all: &[Section]) -> Option<Diagnostic> {
    let hash = &section.lists.as_ref()?.hash;
    let first = all.iter().find(|other| other.lists.as_ref().is_some_and(|lists| lists.hash == *hash))?;
    (first.id() != section.id()).then(|| {
        let note = section.note(format_args!("it has the same lists as {}, in other grids", first.chapter.label));
        note.hint("for other words, set `first_list` to the title of a later list, or give it a file of its own")
    })
}
