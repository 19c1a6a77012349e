//! `bookgen generate`

use std::io::{self, IsTerminal};

use super::format::Format;
use super::terminal::{Outcome, Results, Terminal};
use crate::batch;
use crate::error::{Error, Result};
use crate::generator::{Operations, Options, Proved};
use crate::grade::{Band, Technique};
use crate::kinds::{Kind, Spec};
use crate::recipe::{Side, Size, Target, Whole, Word, extent, usual_size};

pub const EXAMPLES: &str = "\
Examples:
  bookgen generate calcudoku --size 6 --difficulty hard --count 10 --seed 1
  bookgen generate kakuro --rows 12 --cols 10 --difficulty easy --format grid
  bookgen generate sudoku --difficulty expert --needs x-wing --format line";

type Count = Whole<0, { batch::MAX_STREAMED }>;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Args {
    /// calcudoku, kakuro, killer or sudoku
    #[arg(value_parser = Kind::read)]
    kind: Kind,
    /// The side of the grid, or ROWSxCOLS for Kakuro [default: 6 for Calcudoku, 10 for Kakuro, else 9]
    #[arg(long, value_name = "N", value_parser = Size::read)]
    size: Option<Size>,
    /// kids, easy, medium, hard or expert
    #[arg(long, value_name = "BAND", value_parser = Band::read, default_value = "medium")]
    difficulty: Band,
    /// How many puzzles
    #[arg(long, value_name = "N", value_parser = Count::read, default_value = "1")]
    count: Count,
    /// An integer or a string, from which every puzzle follows
    #[arg(long, value_name = "S", value_parser = String::read, default_value = "0")]
    seed: String,
    /// How to write the puzzles
    #[arg(short, long, value_enum, ignore_case = true, default_value = "jsonl", value_name = "F")]
    format: Format,
    /// Make a warning an error
    #[arg(long)]
    strict: bool,
    /// A technique that every solve must need; `bookgen list` names them
    #[arg(long, value_name = "TECHNIQUE", value_parser = Technique::read)]
    needs: Option<Technique>,
    /// Calcudoku: any subset of +-*/ that has + or *
    #[arg(long, value_name = "SIGNS", value_parser = Operations::read, allow_hyphen_values = true)]
    operations: Option<Operations>,
    /// Calcudoku: give the targets alone
    #[arg(long, value_name = "BOOL", value_parser = bool::read, num_args = 0..=1, default_missing_value = "true")]
    hide_operations: Option<bool>,
    /// Calcudoku and Killer: the most cells in a cage
    #[arg(long, value_name = "N", value_parser = Side::read)]
    max_cage: Option<Side>,
    /// Calcudoku and Killer: the mean number of cells in a cage
    #[arg(long, value_name = "X", value_parser = f64::read)]
    mean_cage: Option<f64>,
    /// Calcudoku: the largest target
    #[arg(long, value_name = "N", value_parser = Target::read)]
    max_target: Option<Target>,
    /// Kakuro: the height, with the clue row
    #[arg(long, value_name = "N", value_parser = Side::read)]
    rows: Option<Side>,
    /// Kakuro: the width, with the clue column
    #[arg(long, value_name = "N", value_parser = Side::read)]
    cols: Option<Side>,
    /// Kakuro: the share of the interior that is blocked
    #[arg(long, value_name = "X", value_parser = f64::read)]
    block_density: Option<f64>,
    /// Kakuro, Killer and Sudoku: whether the grid looks the same after a half turn
    #[arg(long, value_name = "BOOL", value_parser = bool::read, num_args = 0..=1, default_missing_value = "true")]
    symmetry: Option<bool>,
}

impl Args {
    fn spec(&self) -> Result<Spec> {
        let size = extent(self.size, self.rows, self.cols).map_err(Error::invalid)?;
        let Size(rows, cols) = size.unwrap_or(usual_size(self.kind));
        let options = Options {
            operations: self.operations,
            hide_operations: self.hide_operations.unwrap_or(false),
            max_cage: self.max_cage.map(|most| most.0),
            mean_cage: self.mean_cage,
            max_target: self.max_target.map(|most| most.0 as u64),
            block_density: self.block_density,
            symmetry: self.symmetry,
            needs: self.needs,
        };
        Ok(Spec::new(self.kind, rows, cols, options)?)
    }
}

pub fn run(args: &Args, terminal: &Terminal) -> Outcome {
    let (order, format) = (args.spec()?.order(args.difficulty), args.format);
    format.notation().map(|notation| notation.admit(args.kind)).transpose().map_err(Error::invalid)?;
    terminal.warn(order.warning(), args.strict)?;
    // A bar would tangle with results on the same screen.
    let bar = terminal.progress(args.count.0).filter(|_| !io::stdout().is_terminal());
    let (mut results, mut conceded) = (Results::new(), false);
    let prepare = |index: usize, proved: Proved| {
        (format.lead(index), format.write(&proved.record(), index + 1), order.concession(&proved.puzzle))
    };
    let outcome = batch::stream(&order, &args.seed, args.count.0, prepare, |(lead, text, concession)| {
        if concession.is_some() && !std::mem::replace(&mut conceded, true) {
            terminal.warn(concession, args.strict)?;
        }
        bar.iter().for_each(|bar| bar.inc(1));
        let text = text.map_err(Error::invalid)?;
        results.write(lead).and_then(|()| results.write(text))
    });
    outcome.and(results.flush())
}
