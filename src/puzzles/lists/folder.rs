//! Lists in a folder: a text file for each, titled by its name.

use std::fs;
use std::path::{Path, PathBuf};

use super::text;
use super::typed::{Entry, TypedList};
use crate::common::{Error, Result, Source, fold};

const MOST_FILES: usize = 10_000;

/// The folder's text files, with "Week 2" before "Week 10". Any other file might be a list too, so it is refused.
pub fn files(folder: &Path, block: Option<&Path>) -> Result<Vec<PathBuf>> {
    let (block, mut paths) = (block.and_then(|path| path.canonicalize().ok()), Vec::new());
    let unreadable = |cause| Error::file("read", folder, cause);
    for entry in fs::read_dir(folder).map_err(unreadable)? {
        let path = entry.map_err(unreadable)?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        // Desktops and editors leave these behind.
        let is_litter =
            name.starts_with(['.', '~']) || name.ends_with('~') || ["thumbs.db", "desktop.ini"].contains(&&*name);
        if is_litter || (block.is_some() && path.canonicalize().ok() == block) {
            continue;
        } else if !name.ends_with(".txt") || !path.is_file() {
            let message = format!("{} is in a folder of lists, and is not a .txt file", path.display());
            return Err(Error::invalid(message).hint("save it as plain text, or move it out of the folder"));
        } else if paths.len() == MOST_FILES {
            return Err(Error::file("read", folder, format_args!("it is over the limit of {MOST_FILES} files")));
        }
        paths.push(path);
    }
    paths.sort_by_cached_key(|path| (in_counting_order(&title_of(path).text), path.clone()));
    Ok(paths)
}

fn title_of(path: &Path) -> Entry {
    Entry::new(&path.file_stem().unwrap_or_default().to_string_lossy(), 1)
}

/// A name in lower case, with each of its numbers padded to the same length.
fn in_counting_order(name: &str) -> String {
    let characters = Vec::from_iter(name.to_lowercase().chars());
    let pieces = characters.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    let padded =
        |piece: &[char]| format!("{:0>1$}", String::from_iter(piece), 20 * usize::from(piece[0].is_ascii_digit()));
    pieces.map(padded).collect()
}

pub fn read(path: &Path, source: &Source) -> Result<TypedList> {
    let (title, mut lines) = (title_of(path), text::lines(source));
    // The file may repeat its title. A word that looks like the next one stays, as "apple" must in Apple.txt.
    if let Some(first) = lines.iter().position(|line| !text::is_blank(line)) {
        let is_word = lines[first].1.chars().all(|character| character.is_alphabetic() || character.is_whitespace());
        let stands_apart = !is_word
            || lines.get(first + 1).is_some_and(|next| {
                let starts_with = |line: &str, case: fn(char) -> bool| line.trim_start().starts_with(case);
                text::is_blank(next)
                    || text::is_marked(*next)
                    || (starts_with(lines[first].1, char::is_uppercase) && starts_with(next.1, char::is_lowercase))
            });
        if stands_apart && fold(&text::title(lines[first]).text) == fold(&title.text) {
            lines.remove(first);
        }
    }
    lines.retain(|line| !text::is_blank(line));
    Ok(TypedList { file: source.name.as_str().into(), title, words: text::words(&source.name, &lines)? })
}
