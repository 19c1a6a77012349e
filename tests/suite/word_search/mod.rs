//! Word searches, from the user's lists to the page.

mod grids;
mod lists;
mod pages;
mod publishing;
mod records;
mod search;

use serde_json::Value;

use crate::support::{Folder, Run};

const THEMES: &str = "Pets\ncat\ndog\nrabbit\nhamster\nparrot\ngoldfish\n\n\
                      Fruit\napple\nbanana\ncherry\ngrape\nlemon\nmelon\n\n\
                      Chess\nbishop\ncastle\nking\nknight\npawn\nqueen\n\n\
                      Trees\naspen\nbirch\ncedar\nmaple\nspruce\nwillow\n";

/// A book with `THEMES` as themes.txt. `keys` stand at the top, and `section` in its one section.
fn book(keys: &str, section: &str) -> Folder {
    let start = "[[section]]\nkind = 'word-search'\nlists = 'themes.txt'";
    let folder = Folder::with_recipe(&format!("title = 'Words'\nseed = 1\n{keys}\n{start}\n{section}\n"));
    folder.write("themes.txt", THEMES);
    folder
}

/// Generates from a file of this name and text.
fn generate(name: &str, lists: impl AsRef<[u8]>, flags: &str) -> Run {
    let folder = Folder::new();
    folder.write(name, lists);
    folder.run(&format!("generate word-search --lists {name} {flags}"))
}

/// One field of each of a record's words.
fn words(record: &Value, field: &str) -> Vec<String> {
    crate::support::column(record["words"].as_array().unwrap(), field)
}
