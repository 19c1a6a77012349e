//! What follows from a kind's row of the table.

use std::any::Any;
use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use super::Kind;
use crate::common::{Problem, choose, listed};
use crate::puzzles::digits::DigitKind;
use crate::puzzles::{About, Options};

impl Kind {
    /// The name in recipes and records.
    pub fn name(self) -> &'static str {
        self.about().name
    }

    pub(crate) fn about(self) -> &'static About {
        self.family().about()
    }

    /// Its row of the table, if it is of the digit family.
    pub(in crate::puzzles) fn as_digits(self) -> Option<&'static DigitKind> {
        (self.family() as &dyn Any).downcast_ref()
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
