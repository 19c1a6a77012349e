//! Reads all of a recipe's sections, and gives each an id of its own.

use std::collections::{BTreeSet, HashSet};

use super::calendar::Calendar;
use super::files::RecipeFile;
use super::keys::{MAX_PUZZLES, SectionKeys, place, value};
use super::pupils::Pupil;
use super::reader::SectionReader;
use super::section::{Chapter, Section, SectionContent};
use crate::common::Result;
use crate::print::design::Design;
use crate::puzzles::Band;
use crate::puzzles::lists::Lists;

const MAX_SECTIONS: usize = 1000;

pub fn read(
    master: &RecipeFile,
    calendar: Option<&Calendar>,
    pupils: &[Pupil],
    design: &mut Design,
) -> Result<Vec<Section>> {
    let written = master.keys.sections();
    let copies = value(&master.keys.copies).map_or(pupils.len().max(1), |copies| copies.0);
    let levels = BTreeSet::from_iter(pupils.iter().map(|pupil| pupil.level));
    // If every pupil has a level, a section needs no difficulty of its own, and the lowest level stands in for it.
    // Otherwise this is `None`, which sorts first.
    let usual = levels.first().copied().flatten();
    if written.is_empty() {
        let hint = "add a [[section]] with a `kind` and `counts`; `bookgen init` writes an example";
        return Err(master.file.source.error(0..0, "this recipe has no sections").hint(hint));
    }
    // Ids are compared in lower case, because some file systems do not tell the cases apart.
    let mut ids = HashSet::new();
    for id in written.iter().flat_map(|section| &section.value.id) {
        if !ids.insert(id.value.0.to_lowercase()) {
            return Err(id.place.error("another section has this id"));
        }
    }
    let (mut sections, mut total) = (Vec::new(), 0);
    for (number, section) in (1..).zip(written) {
        let (keys, heading) = (&section.value, &section.place);
        let reader = SectionReader { keys, heading };
        let lists = reader.lists(&master.keys.design, design)?;
        let content = content(&reader, calendar, lists.as_ref(), usual)?;
        let levels = levels.iter().flatten().filter(|_| matches!(content, SectionContent::Counts(_)));
        let by_level =
            levels.map(|&level| Ok((level, reader.counts(lists.as_ref(), Some(level))?))).collect::<Result<_>>()?;
        for kind in content.kinds() {
            let translated = design.words.check_translated(kind.about().essential_words);
            translated.map_err(|problem| heading.error(problem).into_refusal())?;
        }
        total += content.count(calendar.map(|calendar| calendar.window)) * copies;
        if total > MAX_PUZZLES || number > MAX_SECTIONS {
            let limit = format!("a book holds at most {MAX_PUZZLES} puzzles in {MAX_SECTIONS} sections");
            return Err(heading.error(limit).hint("split it into volumes that share an archive"));
        }
        let (id, default_id) = match value(&keys.id) {
            Some(id) => (id.0, None),
            None => {
                let plain = reader.default_id(&content)?;
                let mut choices = [plain.clone()].into_iter().chain((2..).map(|n| format!("{plain}-{n}")));
                (choices.find(|id| ids.insert(id.clone())).unwrap_or_default(), Some(plain))
            }
        };
        let chapter = Chapter {
            label: format!("section {number} ({id})"),
            id,
            title: keys.title.as_ref().map(|title| title.value.trim().to_owned()),
            per_page: keys.per_page.map(|most| most.0),
            is_prize: Some(keys.prize.unwrap_or(false)),
            ..Chapter::default()
        };
        sections.push(Section {
            chapter,
            was: keys.was.clone().map(|id| id.0),
            position: heading.position(),
            span: keys.span.map_or(1, |span| span.0),
            symbols: reader.symbols(&content, design)?,
            content,
            by_level,
            lists,
            default_id,
        });
    }
    Ok(sections)
}

fn content(
    reader: &SectionReader<'_>,
    calendar: Option<&Calendar>,
    lists: Option<&Lists>,
    level: Option<Band>,
) -> Result<SectionContent> {
    let keys = reader.keys;
    if let Some(calendar) = calendar {
        let hint = match keys {
            SectionKeys { file: Some(_), .. } => "write `2027-12-31 = { file = \"guest.txt\" }` under [section.dates]",
            SectionKeys { counts: None, count: None, .. } => {
                return reader.pattern(calendar).map(SectionContent::Dated);
            }
            _ => "write `week = { mon = \"easy\", sat = \"hard\" }`, or remove the calendar",
        };
        return Err(reader.error(None, "with a [calendar], a section has a `week`, and no counts or file", hint));
    }
    check_undated(reader)?;
    if let Some(file) = &keys.file {
        return reader.included(file).map(SectionContent::File);
    }
    let counts = reader.counts(lists, level)?;
    for (key, place) in [("allow_beyond", place(&keys.allow_beyond)), ("reprint", place(&keys.reprint))] {
        if place.is_some() {
            let hint = "remove it: a generated puzzle is always new, and never beyond the ladder";
            return Err(reader.error(place, &format!("`{key}` goes with `file`"), hint));
        }
    }
    Ok(SectionContent::Counts(counts))
}

fn check_undated(reader: &SectionReader<'_>) -> Result<()> {
    let keys = reader.keys;
    let dated = [
        ("a `week`", keys.week.is_some()),
        ("`dates`", keys.dates.is_some()),
        ("a `start`", keys.start.is_some()),
        ("a `first_number`", keys.first_number.is_some()),
        ("`solution_after`", keys.solution_after.is_some()),
        ("a `span`", keys.span.is_some()),
        ("`previous`", keys.previous.is_some()),
        ("`was`", keys.was.is_some()),
    ];
    dated.iter().find(|(_, is_set)| *is_set).map_or(Ok(()), |(key, _)| {
        let message = format!("this section has {key}, but the recipe has no calendar");
        Err(reader.error(None, &message, "add [calendar] with `start = 2027-01-04`, or use `counts` alone"))
    })
}
