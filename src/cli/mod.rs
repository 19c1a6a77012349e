//! The command line, with a file for each command. Results go to standard output, and all else to standard error.

mod archive;
mod book;
mod build;
mod cancel;
mod check;
mod convert;
mod explain;
mod format;
mod generate;
mod grade;
mod init;
mod input;
mod list;
mod publish;
mod report;
mod solve;
mod terminal;
mod verify;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::common::{Error, Whole, Word};
use crate::desk::recipe;
use crate::print::design::Words;
use crate::puzzles::{Kind, Vectors};
use terminal::{Outcome, Terminal, print};

const EXAMPLES: &str = "\
Examples:
  bookgen init book.toml
  bookgen build book.toml
  bookgen generate calcudoku --size 6 --difficulty hard --count 10 --seed 1
  bookgen solve input.txt -o solution.txt

Exit status:
  0  done, perhaps with warnings
  1  the input was understood and the answer is no
  2  wrong usage, malformed input, or a file that cannot be read or written";

/// Turns a recipe into a print-ready book of graded Calcudoku, Futoshiki, Kakuro, Suguru, Sudoku and its variants, Star
/// Battle, Binary, Train Tracks, Bridges, Slitherlink and word searches
#[derive(Parser)]
#[command(name = "bookgen", version, after_help = EXAMPLES, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Threads to use; the results are the same for any number [default: one a core]
    #[arg(short, long, global = true, value_name = "N", value_parser = Whole::<1, 1024>::read, display_order = 100)]
    jobs: Option<Whole<1, 1024>>,
    /// Show no progress or summary, only results, warnings and errors
    #[arg(short, long, global = true, display_order = 100)]
    quiet: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Make the book of a recipe
    #[command(after_help = build::EXAMPLES)]
    Build(book::Args),
    /// Check a recipe and its template, and print the plan without generating
    #[command(after_help = check::EXAMPLES)]
    Check(book::Args),
    /// Write a commented starter recipe
    #[command(after_help = init::EXAMPLES)]
    Init(init::Args),
    /// Record a proofed build in the archive, so that no later book repeats it
    #[command(after_help = publish::EXAMPLES)]
    Publish(publish::Args),
    /// Record that published days never ran, and close the later numbers up
    #[command(after_help = cancel::EXAMPLES)]
    Cancel(cancel::Args),
    /// Make a book again and compare it with a build, writing nothing
    #[command(after_help = verify::EXAMPLES)]
    Verify(verify::Args),
    /// Print a recipe's published puzzles
    #[command(after_help = archive::EXAMPLES)]
    Archive(archive::Args),
    /// Stream distinct puzzles to standard output
    #[command(after_help = generate::EXAMPLES)]
    Generate(Box<generate::Args>),
    /// Solve puzzles made elsewhere
    #[command(after_help = solve::EXAMPLES)]
    Solve(input::Args),
    /// Grade puzzles made elsewhere
    #[command(after_help = grade::EXAMPLES)]
    Grade(input::Args),
    /// Print a puzzle's solving path in words
    #[command(after_help = explain::EXAMPLES)]
    Explain(explain::Args),
    /// Rewrite puzzles in another notation
    #[command(after_help = convert::EXAMPLES)]
    Convert(input::Args),
    /// List the kinds, sizes, bands, techniques, templates and languages
    List,
    /// Print a built-in language as a language file, to reword or translate
    #[command(after_help = "Example:\n  bookgen words de > mine.toml")]
    Words {
        /// en, de, fr or es
        #[arg(default_value = "en", value_parser = |name: &str| Words::named(name, Kind::words()))]
        language: Words,
    },
    /// Print the JSON Schema of recipes, for an editor to complete and check keys with
    #[command(after_help = "Example:\n  bookgen schema > recipe.schema.json")]
    Schema,
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(bookgen completions bash)")]
    Completions { shell: clap_complete::Shell },
    /// Print the manual page, or one command's
    #[command(after_help = "Examples:\n  bookgen man > bookgen.1\n  bookgen man build > bookgen-build.1")]
    Man { command: Option<String> },
}

/// Runs the program with the process's arguments.
pub fn run() -> ExitCode {
    let cli = Cli::try_parse().unwrap_or_else(|misuse| report_misuse(&misuse));
    let json = match &cli.command {
        Command::Build(args) | Command::Check(args) => args.json,
        Command::Verify(args) => args.build.json,
        Command::Cancel(args) => args.json,
        Command::Publish(args) => args.build.json,
        _ => false,
    };
    let terminal = Terminal::new(cli.quiet, json);
    terminal.finish(set_up_processor(cli.jobs).and_then(|()| dispatch(cli.command, &terminal)))
}

/// A script that asked for JSON gets it even where its flags cannot be read.
fn report_misuse(misuse: &clap::Error) -> ! {
    let json = misuse.use_stderr() && std::env::args_os().any(|argument| argument == "--json");
    let text = misuse.to_string();
    let cause = text.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default();
    let _ = Terminal::new(false, json).print_report(Some(&Error::invalid(cause)));
    misuse.exit()
}

fn set_up_processor(jobs: Option<Whole<1, 1024>>) -> Outcome {
    Vectors::asked_for()?;
    // This thread is one of the workers, so `--jobs 1` starts no other.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs.map_or(0, |jobs| jobs.0));
    let refusal = |cause| Error::invalid(format!("cannot start threads: {cause}")).hint("lower --jobs");
    Ok(pool.use_current_thread().build_global().map_err(refusal)?)
}

fn dispatch(command: Command, terminal: &Terminal) -> Outcome {
    match command {
        Command::Build(args) => build::run(&args, terminal),
        Command::Check(args) => check::run(&args, terminal),
        Command::Init(args) => init::run(&args, terminal),
        Command::Publish(args) => publish::run(&args, terminal),
        Command::Cancel(args) => cancel::run(&args, terminal),
        Command::Verify(args) => verify::run(&args, terminal),
        Command::Archive(args) => archive::run(&args),
        Command::Generate(args) => generate::run(&args, terminal),
        Command::Solve(args) => solve::run(&args, terminal),
        Command::Grade(args) => grade::run(&args, terminal),
        Command::Explain(args) => explain::run(&args, terminal),
        Command::Convert(args) => convert::run(&args, terminal),
        Command::List => print(list::text()),
        Command::Words { language } => print(language.file()),
        Command::Schema => print(recipe::schema() + "\n"),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "bookgen", &mut script);
            print(script)
        }
        Command::Man { command } => man(command.as_deref()),
    }
}

fn man(name: Option<&str>) -> Outcome {
    let mut program = Cli::command().disable_help_subcommand(true);
    program.build();
    let command = name.map_or(Some(&program), |name| program.find_subcommand(name));
    let command = command.ok_or_else(|| Error::invalid("there is no such command").hint("see `bookgen --help`"))?;
    let mut page = Vec::new();
    clap_mangen::Man::new(command.clone()).render(&mut page).expect("memory can be written");
    print(page)
}
