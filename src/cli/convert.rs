//! `bookgen convert`

use super::input::{Args, Input};
use super::terminal::{Outcome, Terminal};
use crate::puzzles::Solutions;
use crate::puzzles::notation::Record;

pub const EXAMPLES: &str = "\
Examples:
  bookgen convert input.txt --format tatham
  bookgen convert input.txt --format jsonl -o puzzles.jsonl";

pub fn run(args: &Args, terminal: &Terminal) -> Outcome {
    let report = |input: &Input| {
        // A record has a place for the solution, which stays empty unless there is exactly one.
        let solution = match args.format.is_record().then(|| input.found.puzzle.clues.solve()) {
            Some(Solutions::One(solution)) => Some(solution),
            _ => None,
        };
        let record = Record { solution: solution.as_ref(), ..input.record() };
        Ok((args.format.write(&record, input.number)?, input.found.wrong_answer.clone()))
    };
    args.report_each(terminal, |at| args.format.lead(at), report)
}
