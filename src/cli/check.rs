//! `bookgen check`

use super::build::Args;
use super::terminal::{Outcome, Terminal, counted, print};
use crate::batch::{self, Archive, describe};
use crate::recipe::{Content, Section, Week, count};

pub const EXAMPLES: &str = "\
Examples:
  bookgen check book.toml
  bookgen check book.toml --template large-print --strict";

pub fn run(args: &Args, terminal: &Terminal) -> Outcome {
    let plan = args.plan(terminal)?;
    let archive = Archive::open(&plan)?;
    let mut lines = vec![format!("{}: {}", args.recipe.display(), counted(plan.count(), "puzzle"))];
    let facts = [
        ("title", Some(plan.design.title.clone())),
        ("name", Some(plan.name.clone())),
        ("edition", Some(plan.edition.clone())),
        ("seed", Some(plan.seed.clone())),
        ("template", Some(plan.design.template_name.clone())),
        ("dates", plan.calendar.map(|calendar| format!("{} to {}", calendar.start, calendar.last()))),
        (
            "archive",
            plan.archive
                .as_ref()
                .map(|folder| format!("{}, with {}", folder.display(), counted(archive.known().len(), "puzzle"))),
        ),
        ("output", Some(args.out(&plan).display().to_string())),
    ];
    for (name, fact) in facts {
        lines.extend(fact.filter(|fact| !fact.is_empty()).map(|fact| format!("  {name:9} {fact}")));
    }
    for Section { label, content, .. } in &plan.sections {
        lines.push(format!("{label}: {}", counted(count(content, plan.calendar.as_ref()), "puzzle")));
        match content {
            Content::Counts(counts) => {
                lines.extend(counts.iter().map(|(order, count)| format!("  {count:4}  {}", describe(order))));
            }
            Content::Week(week) => {
                let days = Week::DAYS.iter().zip(&week.0);
                lines.extend(days.filter_map(|(day, order)| Some(format!("  {day}  {}", describe(order.as_ref()?)))));
            }
            Content::File(file) => {
                batch::prove_included(file, label)?;
                lines.push(format!("  from {}, each with one solution", file.name));
            }
        }
    }
    print(lines.join("\n") + "\n")
}
