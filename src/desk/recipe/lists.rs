//! Reads a section's `lists`.

use super::keys::{Key, value};
use super::reader::SectionReader;
use crate::common::settings::Text;
use crate::common::{Result, listed};
use crate::print::design::{Design, DesignKeys, language};
use crate::puzzles::lists::{List, Lists, ListsRequest};
use crate::puzzles::{FileName, Kind};

impl SectionReader<'_> {
    /// `None` unless the section generates puzzles of a kind that takes lists. They are spelt in the master's
    /// language, so that a client in another still gets the same grids.
    pub(super) fn lists(&self, master: &DesignKeys, design: &Design) -> Result<Option<Lists>> {
        let (keys, options) = (self.keys, &self.keys.options);
        let has_week = keys.week.is_some() || keys.difficulty.is_some();
        let has_only_guests = keys.dates.is_some() && !has_week && options.lists.is_none();
        let kind = value(&keys.kind).filter(|kind| kind.takes_lists() && keys.file.is_none() && !has_only_guests);
        let Some(kind) = kind else { return Ok(None) };
        self.spec(&keys.size)?;
        let path = |key: &Key<FileName>| {
            let Some(name) = key else { return Ok(None) };
            let path = Text { value: name.value.0.clone(), place: name.place.clone() }.path()?;
            let missing = || name.place.error(format!("{} does not exist", path.display()));
            if path.exists() { Ok(Some(path)) } else { Err(missing().hint("paths start at the recipe's folder")) }
        };
        let words = language::of_recipe(master, Kind::words())?;
        let Some(source) = path(&options.lists)? else {
            return Err(self.error(None, &format!("a {kind} needs `lists`"), LISTS_HINT));
        };
        let lists = Lists::read(&ListsRequest {
            path: &source,
            first: options.first_list.as_ref().map(|title| &*title.value),
            per_puzzle: value(&options.per_puzzle).map(|most| most.0),
            block: path(&options.block)?.as_deref(),
            language: words.code,
            alphabet: words.get("alphabet"),
        })?;
        lists.all.iter().try_for_each(|list| check_fonts(list, design))?;
        Ok(Some(lists))
    }
}

const LISTS_HINT: &str = "name a text file, a CSV or a folder, as in `lists = \"themes.txt\"`; \
                          `bookgen init --from word-search` writes an example";

/// Refuses a title or a word that cannot be printed, in the list or in the grid.
fn check_fonts(list: &List, design: &Design) -> Result<()> {
    // The built-in fonts always supply ASCII, so most words need no check.
    let check = |text: &str, line| {
        if text.is_ascii() {
            return Ok(());
        }
        design.fault_in(text).map_or(Ok(()), |problem| Err(list.refusal(line, problem)))
    };
    check(&list.title, list.line)?;
    let mut words = list.words.iter().filter(|word| !word.text.is_ascii() || !word.letters.iter().all(char::is_ascii));
    words.try_for_each(|word| check(&format!("{} {}", word.text, listed(&word.letters)), word.line))
}
