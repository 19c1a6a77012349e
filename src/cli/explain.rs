//! `bookgen explain`

use std::path::PathBuf;

use clap::ValueEnum;

use super::format::grade_text;
use super::input::{KindFlag, read};
use super::terminal::{Outcome, Terminal, print};
use crate::common::diagnostic::counted;
use crate::common::error::Error;
use crate::puzzles::digits::engine::{self, Solutions};
use crate::puzzles::digits::grade::{paragraphs, rate, steps};
use crate::puzzles::notation::{Record, describe, digit_rows};

pub const EXAMPLES: &str = "\
Examples:
  bookgen explain input.txt
  bookgen explain output/book/puzzles.jsonl --number 12 --format jsonl";

const KEY: &str = "r2c3 is row 2, column 3. Keep pencil marks, since a step may rest on earlier ones.";

#[derive(clap::Args)]
pub struct Args {
    /// A file of puzzles in any notation; - is standard input
    file: PathBuf,
    /// Which puzzle of the file, counted from 1 [default: the first]
    #[arg(short, long, value_name = "N")]
    number: Option<usize>,
    #[command(flatten)]
    kind: KindFlag,
    /// How to write the path
    #[arg(short, long, value_enum, ignore_case = true, default_value = "text", value_name = "F")]
    format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// In words, with only the deductions that lead to a digit
    Text,
    /// A JSON object for every step of the ladder
    Jsonl,
}

pub fn run(args: &Args, terminal: &Terminal) -> Outcome {
    let inputs = read(std::slice::from_ref(&args.file), &args.kind, terminal)?;
    let (number, held) = (args.number.unwrap_or(1), counted(inputs.len(), "puzzle"));
    let input = inputs
        .iter()
        .find(|input| input.number == number)
        .ok_or_else(|| Error::invalid(format!("there is no puzzle {number}: the file holds {held}, counted from 1")))?;
    if args.number.is_none() && inputs.len() > 1 {
        terminal.summary(format_args!("This is the first of {held}; --number chooses another."));
    }
    let puzzle = &input.found.puzzle;
    let solutions = engine::solve(puzzle);
    let fault = input.fault(&solutions);
    let (Solutions::One(solution), None) = (&solutions, &fault) else {
        return Err(Error::refused(format!("{}: {}", input.place, fault.unwrap_or_default())).into());
    };
    print(match args.format {
        Format::Jsonl => {
            let line = |step| serde_json::to_string(step).expect("a step has only text for keys") + "\n";
            steps(puzzle).iter().map(line).collect()
        }
        Format::Text => {
            let rating = rate(puzzle, solution);
            let grade = grade_text(&Record { rating: Some(&rating), ..input.record() }).unwrap_or_default();
            let steps = (1..).zip(paragraphs(puzzle)).map(|(number, text)| format!("{number}. {text}\n"));
            let (steps, rows) = (steps.collect::<String>(), digit_rows(solution));
            format!("{}: {}, {grade}\n{KEY}\n\n{steps}\n{rows}\n", input.place, describe(puzzle))
        }
    })
}
