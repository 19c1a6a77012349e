//! `bookgen generate`

use std::io::{self, IsTerminal};
use std::path::Path;

use super::format::Format;
use super::terminal::{Outcome, Results, Terminal};
use crate::common::{Error, Result, Whole, Word, in_words};
use crate::desk::batch;
use crate::desk::recipe::{Side, Size, extent};
use crate::print::design::language;
use crate::puzzles::lists::{Lists, ListsRequest};
use crate::puzzles::{Band, Kind, Options, Order, Proved, Spec, with_options};

pub const EXAMPLES: &str = "\
Examples:
  bookgen generate calcudoku --size 6 --difficulty hard --count 10 --seed 1
  bookgen generate kakuro --rows 12 --cols 10 --difficulty easy --format grid
  bookgen generate sudoku --difficulty expert --needs x-wing --format line
  bookgen generate word-search --lists themes.txt --difficulty easy --format text";

type StreamCount = Whole<0, { batch::MAX_STREAMED }>;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Args {
    #[arg(value_parser = Kind::read, help = in_words(Kind::ALL, "or"))]
    kind: Kind,
    /// The side of the grid, or ROWSxCOLS for Kakuro, Suguru and word search [default: the usual one; see
    /// `bookgen list`]
    #[arg(long, value_name = "N", value_parser = Size::read)]
    size: Option<Size>,
    /// kids (or beginner), easy, medium, hard or expert
    #[arg(long, value_name = "BAND", value_parser = Band::read, default_value = "medium")]
    difficulty: Band,
    /// How many puzzles [default: 1, or one for each of --lists]
    #[arg(long, value_name = "N", value_parser = StreamCount::read)]
    count: Option<StreamCount>,
    /// An integer or a string, from which every puzzle follows
    #[arg(long, value_name = "S", value_parser = String::read, default_value = "0")]
    seed: String,
    /// How to write the puzzles
    #[arg(short, long, value_enum, ignore_case = true, default_value = "jsonl", value_name = "F")]
    format: Format,
    /// Make a warning an error
    #[arg(long)]
    strict: bool,
    /// The height of a Suguru or a word search, or of a Kakuro with its clue row
    #[arg(long, value_name = "N", value_parser = Side::read)]
    rows: Option<Side>,
    /// The width of a Suguru or a word search, or of a Kakuro with its clue column
    #[arg(long, value_name = "N", value_parser = Side::read)]
    cols: Option<Side>,
    /// A section's text, written as comment lines above the puzzles
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    text: Option<String>,
    /// The language of --lists: en, de, fr, es or a language file [default: en]
    #[arg(long, value_name = "L", requires = "lists")]
    language: Option<String>,
    #[command(flatten)]
    options: OptionFlags,
}

macro_rules! option_flags {
    ($($key:ident: $type:ty, $value_name:literal, $help:literal;)*) => {
        #[derive(clap::Args)]
        struct OptionFlags {$(
            #[arg(long, help = Kind::option_help(stringify!($key), $help), value_name = $value_name)]
            #[arg(value_parser = <$type>::read, allow_hyphen_values = $value_name == "SIGNS")]
            // A yes or no may be left out, and then means yes.
            #[arg(num_args = usize::from($value_name != "BOOL")..=1)]
            #[arg(default_missing_values = ($value_name == "BOOL").then_some("true"))]
            $key: Option<$type>,
        )*}

        impl OptionFlags {
            fn options(&self) -> Options {
                Options { $($key: Clone::clone(&self.$key),)* }
            }
        }
    };
}

with_options!(option_flags);

impl Args {
    fn spec(&self) -> Result<Spec> {
        let size = extent(self.size, self.rows, self.cols).map_err(Error::invalid)?;
        let spec = Spec::sized(self.kind, size, self.options.options())?;
        if let Some(symbols) = spec.options.symbols {
            symbols.check_count(spec.widest().clues.symbol_count()).map_err(Error::invalid)?;
        }
        Ok(spec)
    }

    /// The orders to fill, and how many puzzles each gives.
    fn orders(&self, order: &Order) -> Result<(Vec<Order>, usize)> {
        let (options, count) = (&order.spec.options, self.count.map(|count| count.0));
        if !self.kind.takes_lists() {
            return Ok((vec![order.clone()], count.unwrap_or(1)));
        }
        let hint = "name a text file, a CSV or a folder, as in --lists themes.txt";
        let path = options
            .lists
            .as_ref()
            .ok_or_else(|| Error::invalid(format!("a {} needs --lists", self.kind)).hint(hint))?;
        let words = language::for_terminal(self.language.as_deref().unwrap_or("en"), Kind::words())?;
        let lists = Lists::read(&ListsRequest {
            path: Path::new(&path.0),
            first: options.first_list.as_deref(),
            per_puzzle: options.per_puzzle.map(|most| most.0),
            block: options.block.as_ref().map(|name| Path::new(&name.0)),
            language: words.code,
            alphabet: words.get("alphabet"),
        })?;
        let taken = lists.first(count.unwrap_or(lists.all.len())).map_err(Error::refused)?;
        Ok((Order::for_lists(std::iter::repeat(order).zip(taken))?, 1))
    }
}

pub fn run(args: &Args, terminal: &Terminal) -> Outcome {
    let (order, format) = (args.spec()?.order(args.difficulty).map_err(Error::from)?, args.format);
    if let Some(notation) = format.notation() {
        notation.admit(args.kind).map_err(Error::invalid)?;
    }
    terminal.warn(order.warning(), args.strict)?;
    let (orders, each) = args.orders(&order)?;
    // A progress bar would garble the results if both were on the screen.
    let bar = terminal.progress(orders.len() * each).filter(|_| !io::stdout().is_terminal());
    let (mut results, mut conceded) = (Results::new(), false);
    match &args.text {
        Some(_) if format.is_record() => {
            terminal.note("--text is not written, since this format has no comments".into())
        }
        text => text.iter().flat_map(|text| text.lines()).try_for_each(|line| results.write(format!("# {line}\n")))?,
    }
    let prepare = |index: usize, mut proved: Proved| {
        proved.puzzle.print_with(order.spec.options.symbols);
        (format.lead(index), format.write(&proved.record(), index + 1), proved.concession)
    };
    let outcome = batch::stream(&orders, &args.seed, each, prepare, |(lead, text, concession)| {
        if concession.is_some() && !std::mem::replace(&mut conceded, true) {
            terminal.warn(concession, args.strict)?;
        }
        bar.iter().for_each(|bar| bar.inc(1));
        let text = text.map_err(Error::invalid)?;
        results.write(lead).and_then(|()| results.write(text))
    });
    outcome.and(results.flush())
}
