//! A kind as the rest of the program sees it: a name for a row of the table.

use std::fmt;
use std::str::FromStr;
use std::sync::{Arc, OnceLock};

use super::Kind;
use crate::common::diagnostic::{Problem, listed};
use crate::common::source::choose;
use crate::puzzles::digits::generator::Options;
use crate::puzzles::digits::grade::{Features, Technique};
use crate::puzzles::digits::puzzle::{Cage, Cell, Op, Puzzle, Topology};

/// Declares `Kind` with a variant for each row.
macro_rules! table {
    ($($(#[$doc:meta])* $variant:ident => $definition:expr,)*) => {
        /// A sort of puzzle.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Kind { $($(#[$doc])* $variant,)* }

        impl Kind {
            pub(crate) const COUNT: usize = [$(Self::$variant,)*].len();
            pub(crate) const ALL: [Self; Self::COUNT] = [$(Self::$variant,)*];

            pub(crate) fn definition(self) -> &'static Definition {
                static TABLE: [Definition; Kind::COUNT] = [$($definition,)*];
                &TABLE[self as usize]
            }
        }
    };
}

pub(super) use table;

/// Squares with fewer rows than this share one topology among all their puzzles.
const SHARED_SIDES: usize = 32;

impl Kind {
    /// The name in recipes and records.
    pub fn name(self) -> &'static str {
        self.definition().name
    }

    /// Every name that is read, the plain ones first.
    pub(crate) fn spellings() -> impl Iterator<Item = (&'static str, Self)> {
        let aliases = |kind: Self| kind.definition().aliases.iter().map(move |&name| (name, kind));
        Self::ALL.map(|kind| (kind.name(), kind)).into_iter().chain(Self::ALL.into_iter().flat_map(aliases))
    }

    pub(crate) fn named(word: &str) -> Result<Self, Problem> {
        choose("kind", word, &Vec::from_iter(Self::spellings()))
    }

    /// The empty grid, without blocks or regions. The size must be one that the kind is read in.
    pub(crate) fn topology(self, rows: usize, cols: usize) -> Arc<Topology> {
        type Shared = [OnceLock<Arc<Topology>>; SHARED_SIDES];
        static SHARED: [Shared; Kind::COUNT] = [const { [const { OnceLock::new() }; _] }; _];
        let build = || Arc::new((self.definition().topology)(rows, cols));
        let shared = SHARED[self as usize].get(rows).filter(|_| rows == cols);
        shared.map_or_else(build, |shared| shared.get_or_init(build).clone())
    }

    /// An empty grid with this one clue, if the kind has cages. It is for measuring, and is no puzzle.
    pub(crate) fn stand_in(self, rows: usize, cols: usize, (target, op): (u64, Op)) -> Puzzle {
        let cage = |cage_type| Cage { cage_type, op, target, cells: vec![Cell::new(1, 1)] };
        let cages = Vec::from_iter(self.definition().cages.map(cage));
        Puzzle { cages, ..Puzzle::blank(self.name(), self.topology(rows, cols)) }
    }

    /// The empty grid in the usual size, whose types of house are those of every size.
    pub(crate) fn usual_topology(self) -> Arc<Topology> {
        let side = self.definition().sizes.usual;
        self.topology(side, side)
    }

    /// The section options that it takes: its own, then those that no kind lists, which are for all.
    pub(crate) fn options(self) -> Vec<&'static str> {
        let common = Options::KEYS.iter().filter(|key| Self::listing(key).is_empty());
        self.definition().options.iter().chain(common).copied().collect()
    }

    fn listing(option: &str) -> Vec<Self> {
        Self::ALL.into_iter().filter(|kind| kind.definition().options.contains(&option)).collect()
    }

    /// An option's help, with the kinds that take it unless all do.
    pub(crate) fn option_help(option: &str, help: &str) -> String {
        let kinds = Self::listing(option);
        if kinds.is_empty() { help.to_owned() } else { format!("{help} ({})", listed(kinds)) }
    }

    pub(crate) fn features(self) -> Features {
        Features::new(&self.usual_topology(), self.definition().cages.as_slice())
    }

    /// The techniques that a puzzle of this kind can need, in some size that is made.
    pub(crate) fn techniques(self) -> Vec<Technique> {
        let side = self.definition().sizes.made.all().into_iter().max().expect("a kind has a size");
        let top_digit = self.topology(side, side).top_digit();
        self.features().techniques().filter(|technique| technique.smallest_house() <= top_digit).collect()
    }

    /// The kinds whose puzzles can need this technique.
    pub(crate) fn all_needing(technique: Technique) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(move |kind| kind.techniques().contains(&technique))
    }
}

impl Puzzle {
    /// Which sort of puzzle this is.
    pub fn kind(&self) -> Kind {
        Kind::ALL.into_iter().find(|kind| kind.name() == self.name).expect("a puzzle is named by its kind")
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
