//! puzzles.jsonl and stats.csv.

use rayon::prelude::*;

use crate::desk::batch::{Book, Entry};
use crate::print::typeset::Folios;
use crate::puzzles::digits::generator::Proved;
use crate::puzzles::digits::grade::{Technique, minutes};
use crate::puzzles::kinds::GridStatistics;
use crate::puzzles::notation::{Record, csv_line, size_name};

/// Scripts count the columns of stats.csv, so these techniques have theirs at the end, whatever their rung.
const LATE_TECHNIQUES: [Technique; 9] = {
    use Technique::*;
    [HiddenHouse, Crossover, Leftovers, Sign, SignChain, SignRange, SignSubset, Touch, TouchSubset]
};

/// These come after the last of the grid's columns, for the same reason.
const LAST_TECHNIQUES: [Technique; 12] = {
    use Technique::*;
    [
        NakedQuad,
        HiddenQuad,
        InnieDifference,
        LargeRegion,
        AreaCut,
        TurbotFish,
        GroupedTurbot,
        WWing,
        SimpleColouring,
        CageTriple,
        CageCrossing,
        RunCrossing,
    ]
};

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
    let is_early = |technique: &Technique| !LATE_TECHNIQUES.contains(technique) && !LAST_TECHNIQUES.contains(technique);
    let early = Vec::from_iter(Technique::ALL.into_iter().filter(is_early));
    let header = [
        &["number", "kind", "size", "difficulty", "hardest", "score", "fingerprint", "page"][..],
        &GridStatistics::COLUMNS,
        &Vec::from_iter(early.iter().map(|technique| technique.name())),
        &["attempts", "estimated_minutes", "section", "date", "region_perimeter"],
        &LATE_TECHNIQUES.map(Technique::name),
        &GridStatistics::LAST_COLUMNS,
        &LAST_TECHNIQUES.map(Technique::name),
        &["copy"],
    ];
    let row = |(entry, place): (&Entry, &Folios)| {
        let Proved { puzzle, rating, fingerprint, attempts, .. } = &entry.proved;
        let mut fields = vec![
            entry.number.to_string(),
            puzzle.kind().to_string(),
            size_name(puzzle.rows(), puzzle.cols()),
            rating.band.to_string(),
            rating.hardest.to_string(),
            format!("{:.1}", rating.score),
            fingerprint.to_string(),
            place.page.to_string(),
        ];
        let (grid, uses) =
            (GridStatistics::of(puzzle), |&technique: &Technique| rating.uses[technique as usize].to_string());
        fields.extend(grid.values);
        fields.extend(early.iter().map(uses));
        fields.push(attempts.to_string());
        fields.push(minutes(puzzle, rating).map(|minutes| minutes.to_string()).unwrap_or_default());
        fields.push(book.chapters[entry.chapter].id.clone());
        fields.push(entry.date.map(|date| date.to_string()).unwrap_or_default());
        fields.push(grid.region_perimeter);
        fields.extend(LATE_TECHNIQUES.iter().map(uses));
        fields.extend(grid.last_values);
        fields.extend(LAST_TECHNIQUES.iter().map(uses));
        fields.push(entry.copy.map(|copy| copy.to_string()).unwrap_or_default());
        csv_line(fields)
    };
    csv_line(header.concat()) + &book.entries.par_iter().zip(places).map(row).collect::<String>()
}
