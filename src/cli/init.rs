//! `bookgen init`

use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;

use super::terminal::{Outcome, Terminal};
use crate::disk::{folder_of, stage_file};
use crate::error::Error;
use crate::source::choose;

pub const EXAMPLES: &str = "\
Examples:
  bookgen init book.toml
  bookgen init --from daily";

pub const RECIPES: [(&str, &str); 5] = [
    ("weekly", include_str!("../../recipes/weekly.toml")),
    ("daily", include_str!("../../recipes/daily.toml")),
    ("paperback", include_str!("../../recipes/paperback.toml")),
    ("large-print", include_str!("../../recipes/large-print.toml")),
    ("classroom", include_str!("../../recipes/classroom.toml")),
];

#[derive(clap::Args)]
pub struct Args {
    /// The file to write, or its folder [default: <EXAMPLE>.toml]
    path: Option<PathBuf>,
    /// The example to start from: weekly, daily, paperback, large-print or classroom
    #[arg(long, value_name = "EXAMPLE", default_value = "weekly")]
    from: String,
}

pub fn run(args: &Args, terminal: &Terminal) -> Outcome {
    let choices = RECIPES.map(|recipe| (recipe.0, recipe));
    let (name, text) = choose("example", args.from.trim_end_matches(".toml"), &choices).map_err(Error::invalid)?;
    let mut path = args.path.clone().unwrap_or_default();
    if args.path.is_none() || path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) {
        path.push(format!("{name}.toml"));
    }
    let written = fs::create_dir_all(folder_of(&path))
        .and_then(|()| stage_file(&path, text.as_bytes()))
        .and_then(|staged| staged.persist_noclobber(&path).map_err(|failure| failure.error));
    written.map_err(|cause| match cause.kind() {
        ErrorKind::AlreadyExists => Error::file("write", &path, "it exists, and init never overwrites"),
        _ => Error::file("write", &path, cause),
    })?;
    terminal.note(format_args!("Wrote {0}. Edit it, then run: bookgen build {0}", path.display()));
    Ok(())
}
