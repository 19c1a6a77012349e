//! What `solve`, `grade`, `convert` and `explain` share: files of puzzles in, a result for each out.

use std::io;
use std::path::{Path, PathBuf};

use super::format::Format;
use super::terminal::{Outcome, Results, Terminal};
use crate::common::disk::replace_file;
use crate::common::{Error, Problem, Result, Word, listed, read_file, read_limited};
use crate::desk::batch::in_order;
use crate::puzzles::notation::{self, Found, MAX_FILE_BYTES, Record};
use crate::puzzles::{Kind, Solutions};

#[derive(clap::Args)]
pub struct Args {
    /// Files of puzzles in any notation; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    kind: KindFlag,
    /// How to write the results
    #[arg(short, long, value_enum, ignore_case = true, default_value = "text", value_name = "F")]
    pub format: Format,
    /// Write to this file in place of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct KindFlag {
    /// The kind of the puzzles, where their text cannot say it, as for a Killer in letters
    #[arg(long, value_name = "KIND", value_parser = Kind::read)]
    kind: Option<Kind>,
}

/// A puzzle, and where it came from.
pub struct Input {
    pub found: Found,
    /// As in `puzzles.txt:12`, with the id if it has one.
    pub place: String,
    /// Counted from 1 through all the files.
    pub number: usize,
}

impl Input {
    pub fn record(&self) -> Record<'_> {
        Record { id: self.found.id.as_ref(), ..Record::new(&self.found.puzzle) }
    }

    pub fn solved<'a>(&'a self, solutions: &'a Solutions) -> Record<'a> {
        let (count, solution, second_solution) = match solutions {
            Solutions::None => (Some(0), None, None),
            Solutions::One(only) => (Some(1), Some(only), None),
            Solutions::Several(first, second) => (Some(2), Some(first), Some(second)),
            Solutions::Undecided => (None, None, None),
        };
        Record { solutions: Some(count), solution, second_solution, ..self.record() }
    }

    /// Why this puzzle fails, if it does: it has no single solution, or it came with a wrong answer.
    pub fn fault(&self, solutions: &Solutions) -> Option<String> {
        let fault = match solutions {
            Solutions::One(_) => return self.found.wrong_answer.clone(),
            Solutions::None => "no solution".into(),
            Solutions::Undecided => "undecided: the solver spent its work budget".into(),
            Solutions::Several(first, second) => {
                format!("more than one solution; two of them differ at {}", listed(first.differences(second)))
            }
        };
        let doubt = self.found.doubt(|kind| format!("--kind {kind}"));
        Some(doubt.map_or_else(|| fault.clone(), |doubt| format!("{fault}; {doubt}")))
    }
}

pub fn read(files: &[PathBuf], &KindFlag { kind }: &KindFlag, terminal: &Terminal) -> Result<Vec<Input>> {
    let mut inputs = Vec::new();
    for path in files {
        let source = if path == Path::new("-") {
            let name = "standard input";
            notation::decode(name.into(), &read_limited(io::stdin(), Path::new(name), MAX_FILE_BYTES)?)?
        } else {
            let bytes =
                read_file(path, MAX_FILE_BYTES).map_err(|error| match path.to_string_lossy().contains("://") {
                    true => error.hint("put the link in a file, or pipe it in"),
                    false => error,
                })?;
            notation::decode(path.display().to_string(), &bytes)?
        };
        let (puzzles, account) = notation::read(&source, kind)?;
        terminal.account(&account);
        for found in puzzles {
            let id = found.id.as_ref().map(|id| format!(" {id}")).unwrap_or_default();
            let place = format!("{}:{}{id}", source.name, found.line);
            if let Some(kind) = kind.filter(|&kind| kind != found.puzzle.kind()) {
                let message = format!("{place} holds a {}, not a {kind}", found.puzzle.describe());
                return Err(Error::invalid(message).hint("leave --kind out if that is what it is meant to be"));
            }
            inputs.push(Input { found, place, number: inputs.len() + 1 });
        }
    }
    Ok(inputs)
}

/// The text to write for one puzzle, and its fault if it has one.
pub type Verdict = std::result::Result<(String, Option<String>), Problem>;

impl Args {
    /// Writes the `report` of every puzzle in order, each after its `lead`. If any has a fault, the command fails
    /// once all are written.
    pub fn report_each(
        &self,
        terminal: &Terminal,
        lead: impl Fn(usize) -> &'static str + Sync,
        report: impl Fn(&Input) -> Verdict + Sync,
    ) -> Outcome {
        let output = self.output.as_deref().filter(|&path| path != Path::new("-"));
        let target = output.and_then(|path| path.canonicalize().ok()).filter(|path| path.is_file());
        if target.is_some() && self.files.iter().any(|file| file.canonicalize().ok() == target) {
            return Err(Error::invalid("--output names one of the input files, which would be lost").into());
        }
        let inputs = read(&self.files, &self.kind, terminal)?;
        let is_json_file = |path: &Path| {
            path.extension().is_some_and(|end| ["ipuz", "json"].iter().any(|own| end.eq_ignore_ascii_case(own)))
        };
        if self.format == Format::IPUZ && inputs.len() > 1 && output.is_some_and(is_json_file) {
            let message = format!("an ipuz file holds one puzzle, and there are {}", inputs.len());
            let hint = "convert one at a time, or name the output .jsonl to get an ipuz object on each line";
            return Err(Error::invalid(message).hint(hint).into());
        }
        let blame = |input: &Input, cause: Problem| Error::invalid(cause.about(&input.place));
        if let Some(notation) = self.format.notation() {
            // Every puzzle is tried first, so that one which the notation cannot hold leaves no partial output.
            for input in &inputs {
                notation.write(&input.record()).map_err(|cause| blame(input, cause))?;
            }
        }
        let (mut results, mut kept, mut faults) = (Results::new(), String::new(), Vec::new());
        let make = |at: usize| report(&inputs[at]);
        in_order(inputs.len(), make, |at, verdict| {
            let (text, fault) = verdict.map_err(|cause| blame(&inputs[at], cause))?;
            faults.extend(fault.map(|fault| format!("{}: {fault}", inputs[at].place)));
            if output.is_some() {
                kept.extend([lead(at), &text]);
                return Ok(());
            }
            results.write(lead(at)).and_then(|()| results.write(text))
        })?;
        results.flush()?;
        if let Some(path) = output {
            replace_file(path, kept.as_bytes())?;
        }
        match &faults[..] {
            [] => Ok(()),
            [only] => Err(Error::refused(only.as_str()).into()),
            [first, ..] => {
                let counts = format!("{} of {} puzzles", faults.len(), inputs.len());
                let has_wrong_answer = inputs.iter().any(|input| input.found.wrong_answer.is_some());
                let fault =
                    if has_wrong_answer { "a wrong answer or no single solution" } else { "no single solution" };
                Err(Error::refused(format!("{counts} have {fault}; the first is {first}")).into())
            }
        }
    }
}
