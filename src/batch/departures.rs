//! Warnings for a recipe without a calendar that has moved away from what its book has published.

use std::collections::HashSet;

use super::archive::Archive;
use super::fill::Filled;
use crate::diagnostic::Diagnostic;

/// Published puzzles that the recipe drops or renumbers.
pub fn departures(archive: &Archive, filled: &[Filled<'_>]) -> Vec<Diagnostic> {
    let printed: HashSet<_> = filled.iter().filter_map(Filled::published_line).map(|line| line.fingerprint).collect();
    let dropped: Vec<_> = archive.lines().iter().filter(|line| !printed.contains(&line.fingerprint)).collect();
    let dropped = dropped.first().map(|first| {
        let (count, first) = (dropped.len(), first.number);
        format!("the recipe no longer has a place for {count} of this book's published puzzles, from number {first}")
    });
    let mut numbers = filled.iter().filter_map(|one| Some((one.published_line()?.number, one.entry.number)));
    let renumbered = numbers
        .find(|(was, now)| was != now)
        .map(|(was, now)| format!("the recipe makes published puzzle {was} number {now}; its number changes"));
    dropped.into_iter().chain(renumbered).map(Diagnostic::warning).collect()
}
