//! `bookgen archive`

use std::collections::BTreeSet;
use std::path::PathBuf;

use jiff::civil::Date;

use super::book::WhichBook;
use super::format::Format;
use super::terminal::{Outcome, Results};
use crate::common::{Error, Result, Whole, Word, counted, listed};
use crate::desk::archive::Archive;
use crate::desk::batch::Entry;
use crate::desk::recipe::Plan;
use crate::desk::schedule;
use crate::puzzles::notation::{Record, csv_line, or_empty};

pub const EXAMPLES: &str = "\
Examples:
  bookgen archive daily.toml --section sudoku --number 9
  bookgen archive daily.toml --from 2027-01-01 --to 2027-12-31 --format csv";

type Number = Whole<0, { u32::MAX as usize }>;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Args {
    /// The recipe, a TOML file
    recipe: PathBuf,
    /// Only the section with this id
    #[arg(long, value_name = "ID")]
    section: Option<String>,
    /// Only the puzzles that were printed under this number
    #[arg(short, long, value_name = "N", value_parser = Number::read)]
    number: Option<Number>,
    /// Only from this date on, as in 2027-01-04
    #[arg(long, value_name = "DATE", value_parser = Date::read)]
    from: Option<Date>,
    /// Only up to and including this date
    #[arg(long, value_name = "DATE", value_parser = Date::read)]
    to: Option<Date>,
    #[command(flatten)]
    book: WhichBook,
    /// How to write the puzzles
    #[arg(short, long, value_enum, ignore_case = true, default_value = "jsonl", value_name = "F")]
    format: Format,
}

pub fn run(args: &Args) -> Outcome {
    let plan = Plan::load(&args.recipe, &args.book.overrides())?;
    let folder = Archive::folder(&plan)?;
    let archive = Archive::open(&plan)?;
    let published = schedule::published(&plan, &archive)?;
    let is_section =
        |id: &str| args.section.as_ref().is_none_or(|asked| asked.trim().to_lowercase() == id.to_lowercase());
    // A section's present id comes first. An old id is matched only if no section has it now.
    let is_current = published.iter().any(|(_, id)| is_section(id));
    let matches = published.iter().filter(|(line, id)| {
        is_section(if is_current { id } else { &line.section })
            && args.number.is_none_or(|number| number.0 == line.number as usize)
            && args.from.is_none_or(|from| line.date >= Some(from))
            && args.to.is_none_or(|to| line.date.is_some_and(|date| date <= to))
    });
    let has_copies = published.iter().any(|(line, _)| line.copy.is_some());
    // Everything is formatted before anything is printed, so a puzzle that the format cannot hold leaves no partial
    // output.
    let texts = matches
        .map(|&(line, id)| write(args.format, &Entry::published(&archive, line, 0)?, id, has_copies))
        .collect::<Result<Vec<_>>>()?;
    if texts.is_empty() {
        let ids = listed(BTreeSet::from_iter(published.iter().map(|(_, id)| id)));
        let hint = match published.len() {
            0 => format!("this book has published nothing in {}", folder.display()),
            count => format!("this book has published {}, in: {ids}", counted(count, "puzzle")),
        };
        return Err(Error::refused("no published puzzle matches").hint(hint).into());
    }
    let (mut results, copy) = (Results::new(), has_copies.then_some("copy"));
    for (index, text) in texts.iter().enumerate() {
        results.write(match (args.format, index) {
            (Format::Csv, 0) => {
                with_columns(args.format.lead(0), ["number", "date", "section"].into_iter().chain(copy))
            }
            _ => args.format.lead(index).to_owned(),
        })?;
        results.write(text)?;
    }
    results.flush()
}

fn write(format: Format, entry: &Entry, section: &str, has_copies: bool) -> Result<String> {
    let Entry { number, copy, date, .. } = *entry;
    let record = Record {
        id: entry.id.as_ref(),
        number: Some(number),
        copy,
        date,
        section: Some(section),
        ..entry.proved.record()
    };
    let text = format.write(&record, number as usize).map_err(|cause| {
        Error::invalid(cause.about(format_args!("puzzle {number} of {section}"))).hint("or choose a --section")
    })?;
    let more =
        [number.to_string(), or_empty(date), section.to_owned()].into_iter().chain(has_copies.then(|| or_empty(copy)));
    Ok(if format == Format::Csv { with_columns(&text, more) } else { text })
}

fn with_columns(row: &str, more: impl Iterator<Item: AsRef<[u8]>>) -> String {
    format!("{},{}", row.trim_end_matches('\n'), csv_line(more))
}
