//! The rungs of each kind, and how the name of a rung is read.

use std::collections::BTreeSet;

use super::Kind;
use crate::common::choices;
use crate::puzzles::{Options, Request, Rung};

impl Kind {
    /// The rungs that a puzzle of this kind can need, in some size that is made.
    pub(crate) fn rungs(self) -> Vec<&'static Rung> {
        let side = self.about().sizes.made.all().into_iter().max().expect("a kind has a size");
        let request = Request { rows: side, cols: side, options: &Options::default(), list: None };
        self.family().ladder().iter().filter(|rung| self.family().band_of(request, rung).is_some()).collect()
    }

    /// The rung of this name in its family's ladder. Other families may have one of the same name.
    pub(crate) fn rung(self, name: &str) -> Option<&'static Rung> {
        self.family().ladder().iter().find(|rung| rung.name == name)
    }

    /// The kinds whose puzzles can need a rung of this name.
    pub(crate) fn all_needing(name: &str) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(move |kind| kind.rungs().iter().any(|rung| rung.name == name))
    }

    /// The ladders of these kinds' families, one after another, with each name only once.
    pub(crate) fn ladders(kinds: impl IntoIterator<Item = Self>) -> Vec<&'static Rung> {
        let mut rungs: Vec<&Rung> = Vec::new();
        for rung in BTreeSet::from_iter(kinds).into_iter().flat_map(|kind| kind.family().ladder()) {
            if rungs.iter().all(|known| known.name != rung.name) {
                rungs.push(rung);
            }
        }
        rungs
    }
}

fn rungs_by_name() -> Vec<(&'static str, &'static Rung)> {
    Kind::ladders(Kind::ALL).into_iter().map(|rung| (rung.name, rung)).collect()
}

fn american_spelling() -> Option<(&'static str, &'static Rung)> {
    Some(("simple-coloring", Kind::Sudoku.rung("simple-colouring")?))
}

// A name reads as the first family's rung of that name, and `Spec` then finds the kind's own.
choices! {
    &'static Rung: "technique", rungs_by_name(), rungs_by_name().into_iter().chain(american_spelling());
}
