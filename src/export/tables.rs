//! puzzles.jsonl and stats.csv.

use rayon::prelude::*;

use crate::batch::{Book, Entry};
use crate::grade::{Technique, minutes};
use crate::kinds::{Proved, Shape, shape};
use crate::notation::{Record, csv_line, size_name};
use crate::typeset::Folios;

pub fn puzzles(book: &Book, places: &[Folios]) -> String {
    let line = |(entry, place): (&Entry, &Folios)| {
        let record = Record {
            id: entry.id.as_ref(),
            number: Some(entry.number),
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
    let header = [
        &["number", "kind", "size", "difficulty", "hardest", "score", "fingerprint", "page"][..],
        &Shape::COLUMNS,
        &Technique::ALL.map(Technique::name),
        &["attempts", "estimated_minutes", "section", "date"],
    ];
    let row = |(entry, place): (&Entry, &Folios)| {
        let Proved { puzzle, rating, fingerprint, attempts, .. } = &entry.proved;
        let mut fields = vec![
            entry.number.to_string(),
            puzzle.kind.to_string(),
            size_name(puzzle.rows(), puzzle.cols()),
            rating.band.to_string(),
            rating.hardest.to_string(),
            format!("{:.1}", rating.score),
            fingerprint.to_string(),
            place.page.to_string(),
        ];
        fields.extend_from_slice(shape(puzzle).values());
        fields.extend(rating.uses.iter().chain([attempts]).map(u32::to_string));
        fields.push(minutes(puzzle, rating).map(|minutes| minutes.to_string()).unwrap_or_default());
        fields.push(book.chapters[entry.chapter].id.clone());
        fields.push(entry.date.map(|date| date.to_string()).unwrap_or_default());
        csv_line(fields)
    };
    csv_line(header.concat()) + &book.entries.par_iter().zip(places).map(row).collect::<String>()
}
