//! Keeps a guest puzzle, one that was made elsewhere, from being printed twice. It cannot be replaced by generating
//! another.

use std::collections::HashMap;

use jiff::civil::Date;

use super::timeline::Timeline;
use crate::common::{Error, Result};
use crate::desk::archive::Archive;
use crate::desk::recipe::{Planned, Window};
use crate::puzzles::Fingerprint;

/// Refuses a new guest of the build if the archive has it, or if it is also planned for the same or an earlier date.
pub fn refuse_repeats(timelines: &[Timeline<'_>], archive: &Archive, window: Window) -> Result<()> {
    let (mut guests, mut seen) = (Vec::new(), HashMap::<Fingerprint, Date>::new());
    for (timeline, pattern) in timelines.iter().filter_map(|timeline| Some((timeline, timeline.pattern?))) {
        let earlier = pattern.previous.as_ref().filter(|_| timeline.first > 0);
        seen.extend(earlier.map(|file| (file.guest().puzzle.fingerprint(), timeline.appearances[0].date)));
        for appearance in timeline.own().iter().filter(|it| it.recorded().is_none() && it.date <= window.last()) {
            if let Some(Planned::Guest(file)) = pattern.on(appearance.date) {
                guests.push((appearance.date, file, timeline));
            }
        }
    }
    // A guest must not repeat a generated puzzle that a withdrawn day is to print again.
    let kept = timelines.iter().flat_map(Timeline::own).filter_map(|it| Some((it.date, it.kept()?)));
    seen.extend(kept.filter(|(_, line)| !line.slot_id().is_included()).map(|(date, line)| (line.fingerprint, date)));
    guests.sort_by_key(|&(date, ..)| date);
    for (date, file, timeline) in guests {
        let fingerprint = file.guest().puzzle.fingerprint();
        let is_own = timeline.history.withdrawn.get(&date).is_some_and(|line| line.fingerprint == fingerprint);
        let fault = match seen.insert(fingerprint, date) {
            _ if !window.contains(date) => continue,
            Some(other) if other == date && is_own => continue,
            Some(other) if other == date || !file.reprint => format!("also runs on {other}"),
            _ if !file.reprint && archive.has_printed(fingerprint) => "is published already".to_owned(),
            _ => continue,
        };
        let (label, name, line) = (&timeline.chapter.label, &file.name, file.guest().line);
        return Err(Error::refused(format!("{label}, {date}: the puzzle at {name}:{line} {fault}"))
            .hint("choose another, or to print it again on a later day, set `reprint = true` in the section"));
    }
    Ok(())
}
