//! `bookgen solve`

use super::format::Format;
use super::input::{Args, Input, Verdict};
use super::terminal::{Outcome, Terminal};
use crate::puzzles::Solutions;

pub const EXAMPLES: &str = "\
Examples:
  bookgen solve input.txt -o solution.txt
  echo 2.43...21...42.1 | bookgen solve - --format jsonl";

pub fn run(args: &Args, terminal: &Terminal) -> Outcome {
    args.report_each(terminal, |at| args.format.lead(at), |input| report(input, args.format))
}

fn report(input: &Input, format: Format) -> Verdict {
    let puzzle = &input.found.puzzle;
    let solutions = puzzle.clues.solve();
    let fault = input.fault(&solutions);
    let verdict = fault.as_ref().map(|fault| format!("{}: {fault}", input.place));
    let text = match (&solutions, format.notation(), verdict) {
        _ if format.is_record() => format.write(&input.solved(&solutions), input.number)?,
        (Solutions::One(solution), Some(notation), _) => notation.write_solved(puzzle, solution)? + "\n",
        (Solutions::One(solution), None, _) => {
            let heading = input.found.id.as_ref().map(|_| format!("{}\n", input.place));
            format!("{}{}\n", heading.unwrap_or_default(), puzzle.text(Some(solution)))
        }
        (Solutions::Several(first, second), None, Some(verdict)) => {
            let (first, second) = (puzzle.text(Some(first)), puzzle.text(Some(second)));
            format!("{verdict}\nOne solution:\n{first}\nAnother:\n{second}\n")
        }
        (_, notation, verdict) => {
            format!("{}{}\n", if notation.is_some() { "# " } else { "" }, verdict.unwrap_or_default())
        }
    };
    Ok((text, fault))
}
