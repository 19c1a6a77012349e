//! `bookgen grade`

use super::format::{Format, grade_text};
use super::input::{Args, Input, Verdict};
use super::terminal::{Outcome, Terminal};
use crate::puzzles::Solutions;
use crate::puzzles::notation::Record;

pub const EXAMPLES: &str = "\
Examples:
  bookgen grade input.txt
  bookgen grade input.txt --format csv -o grades.csv";

pub fn run(args: &Args, terminal: &Terminal) -> Outcome {
    let lead = |at| if args.format == Format::Text { "" } else { args.format.lead(at) };
    args.report_each(terminal, lead, |input| report(input, args.format))
}

fn report(input: &Input, format: Format) -> Verdict {
    let puzzle = &input.found.puzzle;
    let solutions = puzzle.clues.solve();
    let rating = match &solutions {
        Solutions::One(solution) => Some(puzzle.clues.rate(solution)),
        _ => None,
    };
    let fingerprint = Some(puzzle.fingerprint());
    let record = Record { rating: rating.as_ref(), fingerprint, ..input.solved(&solutions) };
    let fault = input.fault(&solutions);
    let verdict = || grade_text(&record).or(fault.clone()).unwrap_or_default();
    let text = match format.notation() {
        _ if format.is_record() => format.write(&record, input.number)?,
        None => format!("{}: {}, {}\n", input.place, puzzle.describe(), verdict()),
        Some(notation) if notation.is_one_line() => {
            format!("{} # {}\n", notation.write(&record)?, verdict())
        }
        Some(notation) => format!("# {}\n{}\n", verdict(), notation.write(&record)?),
    };
    Ok((text, fault))
}
