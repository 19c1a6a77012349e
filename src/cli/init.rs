//! `bookgen init`

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::terminal::{Outcome, Terminal};
use crate::common::disk::{folder_of, stage_file};
use crate::common::{Error, Result, Word, choose};
use crate::puzzles::fresh_seed;

pub const EXAMPLES: &str = "\
Examples:
  bookgen init book.toml
  bookgen init --from daily";

pub const RECIPES: [(&str, &str); 11] = [
    ("weekly", include_str!("../../recipes/weekly.toml")),
    ("daily", include_str!("../../recipes/daily.toml")),
    ("paperback", include_str!("../../recipes/paperback.toml")),
    ("large-print", include_str!("../../recipes/large-print.toml")),
    ("classroom", include_str!("../../recipes/classroom.toml")),
    ("variety", include_str!("../../recipes/variety.toml")),
    ("lessons", include_str!("../../recipes/lessons.toml")),
    ("class-set", include_str!("../../recipes/class-set.toml")),
    ("word-search", include_str!("../../recipes/word-search.toml")),
    ("logic", include_str!("../../recipes/logic.toml")),
    ("children", include_str!("../../recipes/children.toml")),
];

macro_rules! files {
    ($($name:literal),*) => { &[$(($name, include_bytes!(concat!("../../recipes/", $name)))),*] };
}

/// The files that examples name, or that their pages do, by their paths from the recipe.
const FILES: &[(&str, &[u8])] = files![
    "lists/themes.txt",
    "lists/farm.txt",
    "pages/dedication.md",
    "pages/thank-you.md",
    "pages/belongs-to.md",
    "pages/certificate.md",
    "art/cover.png",
    "art/frame.png",
    "art/opener.png",
    "art/rosette.png",
    "art/cat.png",
    "art/cow.png",
    "art/dog.png",
    "art/frog.png",
    "art/hen.png",
    "art/pig.png",
    "art/moon.png",
    "art/sun.png"
];

/// Whether a recipe names a file, or a page that shows it.
fn needs(recipe: &str, name: &str) -> bool {
    let is_named = |name: &str| recipe.contains(&format!("\"{name}\""));
    let mut pages = FILES.iter().filter(|(page, _)| page.ends_with(".md") && is_named(page));
    is_named(name) || pages.any(|(_, text)| String::from_utf8_lossy(text).contains(&format!("(../{name})")))
}

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Args {
    /// The file to write, or its folder [default: <EXAMPLE>.toml]
    path: Option<PathBuf>,
    /// The example to start from: weekly, daily, paperback, large-print, classroom, variety, lessons, class-set,
    /// word-search, logic or children
    #[arg(long, value_name = "EXAMPLE", default_value = "weekly")]
    from: String,
    /// The seed to write [default: a fresh one]
    #[arg(long, value_name = "S", value_parser = String::read)]
    seed: Option<String>,
}

pub fn run(args: &Args, terminal: &Terminal) -> Outcome {
    let choices = RECIPES.map(|recipe| (recipe.0, recipe));
    let example = choose("example", args.from.trim_end_matches(".toml"), &choices);
    let (name, text) = example.map_err(Error::invalid)?;
    let text = with_seed(text, &args.seed.clone().unwrap_or_else(fresh_seed));
    let mut path = args.path.clone().unwrap_or_default();
    if args.path.is_none() || path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) {
        path.push(format!("{name}.toml"));
    }
    let exists = || Error::file("write", &path, "it exists, and init never overwrites");
    if path.symlink_metadata().is_ok() {
        return Err(exists().into());
    }
    // The recipe is written last, so that a failure never leaves one without its files.
    for (name, contents) in FILES.iter().filter(|(name, _)| needs(&text, name)) {
        let path = path.with_file_name(name);
        let what = if write_new(&path, contents)? { "Wrote" } else { "Kept your" };
        terminal.summary(format_args!("{what} {}", path.display()));
    }
    if !write_new(&path, text.as_bytes())? {
        return Err(exists().into());
    }
    terminal.summary(format_args!("Wrote {0}. Edit it, then run: bookgen build {0}", path.display()));
    Ok(())
}

/// Writes a file unless it exists. Returns whether it was written.
fn write_new(path: &Path, bytes: &[u8]) -> Result<bool> {
    let staged = fs::create_dir_all(folder_of(path)).and_then(|()| stage_file(path, bytes));
    match staged.map_err(|cause| Error::file("write", path, cause))?.persist_noclobber(path) {
        Ok(_) => Ok(true),
        Err(failure) if failure.error.kind() == ErrorKind::AlreadyExists => Ok(false),
        Err(failure) => Err(Error::file("write", path, failure.error)),
    }
}

/// An example with another value on its `seed` line. That line's comment keeps its column.
fn with_seed(example: &str, seed: &str) -> String {
    let is_integer = seed.parse::<i64>().is_ok_and(|number| number.to_string() == seed);
    let key = format!("seed = {}", if is_integer { seed.to_owned() } else { toml::Value::from(seed).to_string() });
    let line = |line: &str| match line.find(" #") {
        _ if !line.starts_with("seed = ") => format!("{line}\n"),
        Some(column) => format!("{key:column$}{}\n", &line[column..]),
        None => format!("{key}\n"),
    };
    example.lines().map(line).collect()
}
