//! Calendar recipes, from the first week through holidays, swaps and changes of pattern.

mod calendar;
mod clients;
mod dates;
mod formats;
mod histories;
mod hurried;
mod job;
mod merge;
mod numbers;
pub mod panel;
mod sections;
mod specials;
mod swaps;

use crate::support::Folder;

const EVERY_DAY: &str = "difficulty = 'kids'";
const MON_TO_SAT: &str =
    "week = { mon = 'kids', tue = 'kids', wed = 'kids', thu = 'kids', fri = 'kids', sat = 'kids' }";

/// A 6×6 Sudoku whose title and id are `name`, which is one of `panel::TITLES`.
fn section(name: &str, keys: &str) -> String {
    format!("[[section]]\nid = '{name}'\ntitle = '{name}'\nkind = 'sudoku'\nsize = 6\n{keys}\n")
}

fn head(start: &str) -> String {
    format!(
        "title = 'Paper'\nseed = 7\ntemplate = 'newspaper'\narchive = 'archive'\nreject = []\nassets.dpi = 36\n\
         [calendar]\nstart = {start}\nskip = []\n"
    )
}

/// A paper that starts on Monday, 4 January 2027, with one section, Alpha.
fn paper(keys: &str) -> Folder {
    Folder::with_recipe(&(head("2027-01-04") + &section("Alpha", keys)))
}

fn append(folder: &Folder, text: &str) {
    folder.write("book.toml", folder.read("book.toml") + text + "\n");
}

/// The days of these records, once each.
fn dates_of(records: &[serde_json::Value]) -> std::collections::BTreeSet<String> {
    crate::support::column(records, "date").into_iter().collect()
}
