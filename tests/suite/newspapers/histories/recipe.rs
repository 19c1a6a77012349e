//! The desk's recipe, as it stands between two edits.

use std::collections::{BTreeMap, BTreeSet};

use super::day;

pub struct Section {
    /// What readers know it by, which never changes.
    pub title: &'static str,
    pub id: String,
    pub was: Option<String>,
    /// The id under which the desk last published it.
    pub published_as: Option<String>,
    pub week: String,
    pub start: Option<usize>,
    pub first_number: u32,
    pub solution_after: Option<u32>,
    pub previous: bool,
    pub dates: BTreeMap<usize, String>,
}

/// Mistakes that the desk does not know it has made.
#[derive(Default, PartialEq)]
pub struct Typos {
    pub archive: bool,
    pub name: bool,
    /// The calendar's `start` was moved on, in place of giving --start.
    pub start: usize,
}

#[derive(Default)]
pub struct Recipe {
    pub sections: Vec<Section>,
    pub skip: BTreeSet<usize>,
    pub reject: Vec<String>,
    pub typos: Typos,
}

fn list(items: impl Iterator<Item = String>) -> String {
    Vec::from_iter(items).join(", ")
}

impl Section {
    fn text(&self) -> String {
        let Self { title, id, week, first_number, .. } = self;
        let optional = [
            self.was.as_ref().map(|was| format!("was = '{was}'\n")),
            self.start.map(|at| format!("start = {}\n", day(at))),
            self.previous.then(|| "previous = 'previous.jsonl'\n".into()),
        ];
        let wait = self.solution_after.map_or("false".into(), |wait| wait.to_string());
        let dates = list(self.dates.iter().map(|(&at, what)| format!("{} = {what}", day(at))));
        format!(
            "[[section]]\nid = '{id}'\ntitle = '{title}'\nkind = 'sudoku'\nsize = 6\n{week}\n\
             first_number = {first_number}\nsolution_after = {wait}\ndates = {{ {dates} }}\n{}",
            String::from_iter(optional.into_iter().flatten())
        )
    }
}

impl Recipe {
    pub fn text(&self) -> String {
        let archive = if self.typos.archive { "archives" } else { "archive" };
        let name = if self.typos.name { "renamed" } else { "book" };
        let reject = list(self.reject.iter().map(|digits| format!("'{digits}'")));
        let skip = list(self.skip.iter().map(|&at| day(at).to_string()));
        format!(
            "name = '{name}'\ntitle = 'Paper'\nseed = 7\ntemplate = 'newspaper'\narchive = '{archive}'\n\
             reject = [{reject}]\nassets.dpi = 36\n[calendar]\nstart = {}\nskip = [{skip}]\n{}",
            day(self.typos.start),
            String::from_iter(self.sections.iter().map(Section::text))
        )
    }
}
