//! puzzles.jsonl and stats.csv.

use std::collections::BTreeMap;

use rayon::prelude::*;

use crate::common::distinct;
use crate::desk::batch::{Book, Entry};
use crate::print::typeset::Folios;
use crate::puzzles::notation::{Record, csv_line, defuse, or_empty, size_name};
use crate::puzzles::{Kind, Proved};

/// The columns of every book. Those of its families follow: first their figures, then their techniques.
const COLUMNS: &str =
    "number kind size difficulty hardest score fingerprint page section date copy attempts estimated_minutes";

pub fn puzzles(book: &Book, places: &[Folios]) -> String {
    let line = |(entry, place): (&Entry, &Folios)| {
        let record = Record {
            id: entry.id.as_ref(),
            number: Some(entry.number),
            copy: entry.copy,
            date: entry.date,
            // In a calendar, numbers repeat from section to section.
            section: entry.date.map(|_| book.chapters[entry.chapter].id.as_str()),
            page: Some(place.page),
            answer_page: Some(place.answer_page),
            ..entry.proved.record()
        };
        record.line()
    };
    book.entries.par_iter().zip(places).map(line).collect()
}

pub fn stats(book: &Book, places: &[Folios]) -> String {
    let samples =
        BTreeMap::from_iter(book.entries.iter().map(|entry| (entry.proved.puzzle.kind(), &entry.proved.puzzle)));
    let figures = distinct(samples.values().flat_map(|puzzle| puzzle.clues.statistics()).map(|(name, _)| name));
    let rungs = Kind::ladders(samples.into_keys());
    let header = COLUMNS.split(' ').chain(figures.iter().copied()).chain(rungs.iter().map(|rung| rung.name));
    let row = |(entry, place): (&Entry, &Folios)| {
        let Proved { puzzle, rating, fingerprint, attempts, .. } = &entry.proved;
        let mut fields = vec![
            entry.number.to_string(),
            puzzle.kind().to_string(),
            size_name(puzzle.rows(), puzzle.cols()),
            rating.band.to_string(),
            rating.hardest_name().to_owned(),
            format!("{:.1}", rating.score),
            fingerprint.to_string(),
            place.page.to_string(),
            book.chapters[entry.chapter].id.clone(),
            or_empty(entry.date),
            or_empty(entry.copy),
            attempts.to_string(),
            or_empty(puzzle.minutes(rating)),
        ];
        let mut own = BTreeMap::from_iter(puzzle.clues.statistics());
        fields.extend(figures.iter().map(|name| defuse(&own.remove(name).flatten().unwrap_or_default())));
        fields.extend(rungs.iter().map(|rung| rating.steps(rung).to_string()));
        csv_line(fields)
    };
    csv_line(header) + &book.entries.par_iter().zip(places).map(row).collect::<String>()
}
