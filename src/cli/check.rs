//! `bookgen check`

use std::collections::BTreeSet;

use super::book::{Args, missing_archive, reports_idle};
use super::terminal::{Outcome, Terminal, print};
use crate::common::{counted, from_to};
use crate::desk::archive::Archive;
use crate::desk::batch::{self, Checked, describe};
use crate::desk::build;
use crate::desk::recipe::{Chapter, Exception, Pattern, Pupil, Section, SectionContent, Week};
use crate::desk::schedule::Schedule;

pub const EXAMPLES: &str = "\
Examples:
  bookgen check book.toml
  bookgen check book.toml --template large-print --strict";

pub fn run(args: &Args, terminal: &Terminal) -> Outcome {
    let plan = args.plan(terminal)?;
    let archive = Archive::open(&plan)?;
    if reports_idle(&plan, &archive, terminal)? {
        return Ok(());
    }
    let Checked { schedule, diagnostics, .. } = build::check(&plan, &archive)?;
    terminal.diagnose(&diagnostics, args.strict)?;
    let puzzles = schedule.as_ref().map_or(plan.count(), Schedule::count);
    let mut lines = vec![format!("{}: {}", args.recipe.display(), counted(puzzles, "puzzle"))];
    let archive_state = plan.archive.as_deref().map(|folder| {
        missing_archive(folder)
            .unwrap_or_else(|| format!("{}, with {}", folder.display(), counted(archive.published, "puzzle")))
    });
    let facts = [
        ("title", Some(plan.design.full_title())),
        ("master", plan.master.clone()),
        ("name", Some(plan.name.clone())),
        ("edition", Some(plan.edition.clone())),
        ("volume", (plan.volume > 1).then(|| plan.volume.to_string())),
        ("seed", Some(plan.seed.clone())),
        ("template", Some(plan.design.template_name.clone())),
        ("dates", plan.window().map(|window| window.to_string())),
        ("copies", plan.copies.map(|copies| format!("{copies}, each with the puzzles below"))),
        ("levels", Some(levels(&plan.pupils))),
        ("archive", archive_state),
        ("output", Some(args.out(&plan).display().to_string())),
    ];
    for (name, fact) in facts {
        lines.extend(fact.filter(|fact| !fact.is_empty()).map(|fact| format!("  {name:9} {fact}")));
    }
    for (chapter, Section { chapter: Chapter { label, .. }, content, .. }) in plan.sections.iter().enumerate() {
        lines.push(match &schedule {
            Some(schedule) if !schedule.takes(chapter) => continue,
            Some(schedule) => {
                let own = schedule.days.iter().flat_map(|day| &day.puzzles).filter(|id| id.0 == chapter);
                let numbers = Vec::from_iter(own.map(|&id| schedule.appearance(id).number));
                let range = numbers.first().zip(numbers.last()).map(|(first, last)| from_to(first, last));
                let range = range.map(|range| format!(", numbered {range}")).unwrap_or_default();
                format!("{label}: {}{range}", counted(numbers.len(), "puzzle"))
            }
            None => format!("{label}: {}", counted(content.count(None), "puzzle")),
        });
        for file in content.files() {
            batch::prove_included(file, label)?;
        }
        match content {
            SectionContent::Counts(counts) => {
                lines.extend(counts.iter().map(|(order, count)| format!("  {count:4}  {}", describe(order))));
            }
            SectionContent::Dated(pattern) => lines.extend(pattern_lines(pattern)),
            SectionContent::File(file) => lines.push(format!("  from {}, each with one solution", file.name)),
        }
    }
    terminal.fact("puzzles", puzzles);
    if args.json { Ok(()) } else { print(lines.join("\n") + "\n") }
}

/// How many pupils have each level, if any has one.
fn levels(pupils: &[Pupil]) -> String {
    let count = |level| pupils.iter().filter(|pupil| pupil.level == Some(level)).count();
    let levels = BTreeSet::from_iter(pupils.iter().filter_map(|pupil| pupil.level));
    let tally = Vec::from_iter(levels.into_iter().map(|level| format!("{} {level}", count(level))));
    if tally.is_empty() { String::new() } else { format!("{}, in place of the bands below", tally.join(", ")) }
}

fn pattern_lines(pattern: &Pattern) -> impl Iterator<Item = String> {
    let days = Week::DAYS.iter().zip(&pattern.week.0);
    let days = days.filter_map(|(day, order)| Some(format!("  {day}  {}", describe(order.as_ref()?))));
    days.chain(pattern.dates.iter().map(|(when, exception)| match exception {
        Exception::Skip => format!("  {when}  skipped"),
        Exception::Special(special) => format!("  {when}  {}", describe(&special.order)),
        Exception::Guest(file) => format!("  {when}  from {}", file.name),
    }))
}
