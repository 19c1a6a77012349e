//! What publishing a build adds to the archive.
//!
//! The build's folder holds it in the format of an archive's file. So what was sent out can be recorded even after the
//! recipe has changed.

use std::collections::BTreeSet;
use std::path::Path;

use super::book_id::BookId;
use super::file;
use super::ledger::{Coverage, Ledger, Provenance};
use super::line::Line;
use crate::common::Result;
use crate::desk::recipe::Window;

pub struct Publication {
    pub id: BookId,
    pub recipe: Provenance,
    pub window: Option<Window>,
    /// The build's puzzles, and any of another supplier whose solutions it prints.
    pub lines: Vec<Line>,
}

impl Publication {
    pub fn text(&self) -> String {
        let dates = BTreeSet::from_iter(self.window.into_iter().flat_map(Window::dates));
        let ledger =
            Ledger { publications: vec![Coverage::new(Some(self.recipe.clone()), dates)], ..Ledger::default() };
        file::text(&self.id, &ledger, &Vec::from_iter(&self.lines))
    }

    pub fn read(path: &Path) -> Result<Self> {
        let mut lines = Vec::new();
        let (id, ledger) = file::read(path, |_, text| {
            serde_json::from_str(text).map(|line| lines.push(line)).map_err(|cause| cause.to_string())
        })?;
        let Some(Coverage { recipe: Some(recipe), dates }) = ledger.and_then(|mut it| it.publications.pop()) else {
            return Err(file::damaged(path, "it names no recipe"));
        };
        Ok(Self { id, recipe, window: dates.first().map(|&[first, last]| Window::between(first, last)), lines })
    }

    /// The build's own puzzles.
    pub fn printed(&self) -> impl Iterator<Item = &Line> {
        self.lines.iter().filter(|line| line.standing.is_none())
    }
}
