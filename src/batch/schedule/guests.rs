//! Keeps a guest's puzzle from running twice. Unlike a generated one, it has no replacement.

use std::collections::HashMap;

use jiff::civil::Date;

use super::timeline::{RunState, Timeline};
use crate::batch::archive::Archive;
use crate::cold::Sort;
use crate::error::{Error, Result};
use crate::puzzle::Fingerprint;
use crate::recipe::Planned;

/// Refuses a new guest of the build that the archive has, or that is to run on an earlier date or on the same.
pub fn refuse_repeats(timelines: &[Timeline<'_>], archive: &Archive) -> Result<()> {
    let mut guests = Vec::new();
    for timeline in timelines {
        for run in &timeline.runs[..timeline.in_window().end] {
            if let RunState::Pending(Planned::Guest(file)) = run.state {
                guests.push((run.date, file, timeline));
            }
        }
    }
    guests.order_by_key(|&(date, ..)| date);
    let mut seen: HashMap<Fingerprint, Date> = HashMap::new();
    for (date, file, timeline) in guests {
        let fingerprint = file.guest().puzzle.fingerprint();
        let fault = match seen.insert(fingerprint, date) {
            _ if !timeline.window.contains(date) => continue,
            Some(other) if other == date || !file.reprint => format!("also runs on {other}"),
            _ if !file.reprint && archive.known().contains(&fingerprint.short()) => "is published already".to_owned(),
            _ => continue,
        };
        return Err(Error::refused(format!(
            "{}, {date}: the puzzle at {}:{} {fault}",
            timeline.section.label,
            file.name,
            file.guest().line
        ))
        .hint("choose another, or to print it again on a later day, set `reprint = true` in the section"));
    }
    Ok(())
}
