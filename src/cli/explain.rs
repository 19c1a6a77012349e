//! `bookgen explain`

use std::path::PathBuf;

use clap::ValueEnum;
use serde::Serialize;

use super::format::grade_text;
use super::input::{KindFlag, read};
use super::terminal::{Outcome, Terminal, print};
use crate::common::message::Message;
use crate::common::settings::is_path;
use crate::common::{Error, Word, counted};
use crate::print::design::language;
use crate::puzzles::notation::Record;
use crate::puzzles::{Kind, Solutions, StepRecord, Symbols};

pub const EXAMPLES: &str = "\
Examples:
  bookgen explain input.txt
  bookgen explain input.txt --language de
  bookgen explain output/book/puzzles.jsonl --number 12 --format jsonl";

#[derive(clap::Args)]
pub struct Args {
    /// A file of puzzles in any notation; - is standard input
    file: PathBuf,
    /// Which puzzle of the file, counted from 1 [default: the first]
    #[arg(short, long, value_name = "N")]
    number: Option<usize>,
    #[command(flatten)]
    kind: KindFlag,
    /// How to write the steps
    #[arg(short, long, value_enum, ignore_case = true, default_value = "text", value_name = "F")]
    format: Format,
    /// The language of the words: en, de, fr, es or a language file
    #[arg(short, long, default_value = "en", value_name = "L")]
    language: String,
    /// What to say in place of the digits, as a section's `symbols` does
    #[arg(long, value_name = "TEXT", value_parser = Symbols::read)]
    symbols: Option<Symbols>,
}

#[derive(Serialize)]
struct Line {
    #[serde(flatten)]
    step: StepRecord,
    text: String,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// In words, with only the deductions that lead to a digit
    Text,
    /// A JSON object for every step of the ladder
    Jsonl,
}

pub fn run(args: &Args, terminal: &Terminal) -> Outcome {
    let words = language::for_terminal(&args.language, Kind::words())?;
    words.check_teaching().map_err(Error::refused)?;
    let inputs = read(std::slice::from_ref(&args.file), &args.kind, terminal)?;
    let (number, held) = (args.number.unwrap_or(1), counted(inputs.len(), "puzzle"));
    let input = inputs
        .iter()
        .find(|input| input.number == number)
        .ok_or_else(|| Error::invalid(format!("there is no puzzle {number}: the file holds {held}, counted from 1")))?;
    if args.number.is_none() && inputs.len() > 1 {
        terminal.summary(format_args!("This is the first of {held}; --number chooses another."));
    }
    let mut puzzle = input.found.puzzle.clone();
    words.check_translated(puzzle.kind().about().essential_words).map_err(Error::refused)?;
    match (args.symbols, puzzle.clues.symbol_count()) {
        (Some(_), 0) => return Err(Error::invalid(format!("--symbols does not apply to {}", puzzle.kind())).into()),
        (symbols, needed) => symbols.map_or(Ok(()), |symbols| symbols.check_count(needed)).map_err(Error::invalid)?,
    }
    puzzle.print_with(args.symbols);
    let solutions = puzzle.clues.solve();
    let fault = input.fault(&solutions);
    let (Solutions::One(solution), None) = (&solutions, &fault) else {
        return Err(Error::refused(format!("{}: {}", input.place, fault.unwrap_or_default())).into());
    };
    let no_steps = || Error::refused(format!("{}: a {} takes no steps to explain", input.place, puzzle.kind()));
    let teacher = puzzle.teacher().ok_or_else(no_steps)?;
    // No-break spaces matter only on a typeset page, so the terminal gets plain ones.
    let plain = |text: String| text.replace('\u{a0}', " ");
    let say = |sentences: &[Message]| plain(words.sentences(sentences));
    print(match args.format {
        Format::Jsonl => {
            let line = |step: StepRecord| Line { text: say(std::slice::from_ref(&step.sentence)), step };
            let json = |line| serde_json::to_string(&line).expect("a step has only text for keys") + "\n";
            teacher.steps().into_iter().map(line).map(json).collect()
        }
        Format::Text => {
            let rating = puzzle.clues.rate(solution);
            // In English the first line is the one that `grade` prints. That line has no translation, so other
            // languages use a book's words for the kind, size and band.
            let summary = match grade_text(&Record { rating: Some(&rating), ..input.record() }) {
                Some(grade) if words.code == "en" && !is_path(&args.language) => {
                    format!("{}, {grade}", puzzle.describe())
                }
                _ => {
                    let size = words.fill("size", &[("rows", &puzzle.rows()), ("cols", &puzzle.cols())]);
                    words.joined(&[words.get(puzzle.kind().name()), &size, words.get(rating.band.name())])
                }
            };
            let story: String = words.numbered(&teacher.story()).map(|paragraph| plain(paragraph) + "\n").collect();
            format!(
                "{}: {summary}\n{}\n\n{story}\n{}\n",
                input.place,
                say(&teacher.legend(true)),
                puzzle.text(Some(solution))
            )
        }
    })
}
