//! What follows from a kind's row of the table.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use super::Kind;
use crate::common::{Problem, choices, choose, listed};
use crate::puzzles::lists::{List, Theme};
use crate::puzzles::{About, Options, Puzzle, Rating, Request, Rules, Rung};

impl Kind {
    /// The name in recipes and records.
    pub fn name(self) -> &'static str {
        self.about().name
    }

    pub(crate) fn about(self) -> &'static About {
        self.family().about()
    }

    /// The words of every kind, for the language files.
    pub(crate) fn words() -> &'static [&'static str] {
        static ALL: LazyLock<[&str; Kind::COUNT]> = LazyLock::new(|| Kind::ALL.map(|kind| kind.about().words));
        &*ALL
    }

    /// Every name that is read, the plain ones first.
    pub(crate) fn spellings() -> impl Iterator<Item = (&'static str, Self)> {
        let aliases = |kind: Self| kind.about().aliases.iter().map(move |&name| (name, kind));
        Self::ALL.map(|kind| (kind.name(), kind)).into_iter().chain(Self::ALL.into_iter().flat_map(aliases))
    }

    pub(crate) fn named(word: &str) -> Result<Self, Problem> {
        // Nearly every record has the plain name, which is quicker to find.
        let plain = Self::ALL.into_iter().find(|kind| kind.name() == word);
        plain.map_or_else(|| choose("kind", word, &Vec::from_iter(Self::spellings())), Ok)
    }

    /// The section options that it takes: its own, then those that no kind lists, which are for all that have a
    /// ladder.
    pub(crate) fn options(self) -> Vec<&'static str> {
        let common = Options::KEYS.iter().filter(|key| Self::listing(key).is_empty() && self.has_ladder());
        self.about().options.iter().chain(common).copied().collect()
    }

    /// Whether its puzzles are graded by the techniques that they need.
    pub(crate) fn has_ladder(self) -> bool {
        !self.family().ladder().is_empty()
    }

    /// Whether each of its puzzles is made from one of the user's lists.
    pub(crate) fn takes_lists(self) -> bool {
        self.family().with_lists().is_some()
    }

    fn listing(option: &str) -> Vec<Self> {
        Self::ALL.into_iter().filter(|kind| kind.about().options.contains(&option)).collect()
    }

    /// An option's help, with the kinds that take it unless all do.
    pub(crate) fn option_help(option: &str, help: &str) -> String {
        let kinds = Self::listing(option);
        if kinds.is_empty() { help.to_owned() } else { format!("{help} ({})", listed(kinds)) }
    }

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

impl Puzzle {
    /// Which sort of puzzle this is.
    pub fn kind(&self) -> Kind {
        Kind::named(self.kind_name).expect("a puzzle is named by its kind")
    }

    /// As in `6×6 calcudoku`.
    pub(crate) fn describe(&self) -> String {
        format!("{}×{} {}", self.rows(), self.cols(), self.kind_name)
    }

    /// The rules that it alone needs.
    pub(crate) fn rules(&self) -> Rules {
        self.kind().family().rules(&[self], None)
    }

    /// Its title and its words, if it is made from a list.
    pub(crate) fn theme(&self) -> Option<Theme<'_>> {
        self.kind().family().with_lists()?.theme(self)
    }

    /// Why it is not a puzzle of this list as the list is now. The text stands alone as a clause.
    pub(crate) fn departure_from(&self, list: &List) -> Option<String> {
        list.theme().change_since(&self.theme()?).or_else(|| {
            let word = self.kind().family().with_lists()?.blocked_word(self, list)?;
            Some(format!("`block` now has a word that is in the grid, {word}"))
        })
    }

    /// Roughly how long it takes, where that can be estimated.
    pub(crate) fn minutes(&self, rating: &Rating) -> Option<u32> {
        Some((rating.score * self.kind().about().minutes_per_point?).ceil().max(1.0) as u32)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Kind {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        Self::named(word).map_err(|problem| problem.to_string())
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
