//! What a kind adds to its constraints so that it can be solved as a person would: its ladder and its own techniques.

use std::fmt::Debug;

use super::model::{Breach, Model};
use super::set::{Marks, State};
use crate::puzzles::Rung;

/// The code behind a rung. All but `Own` work on the constraints alone, and so serve every kind.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Finder<Own> {
    /// A forbidden pattern lacks just one mark.
    Pattern,
    /// A count has all its marks of one of these values, so its open ones take the other.
    Full(&'static [bool]),
    /// A supposed value leads to a dead end within so many waves of deductions.
    Chain(usize),
    Own(Own),
}

pub struct Ladder<Own: 'static> {
    pub rungs: &'static [Rung],
    pub finders: &'static [Finder<Own>],
    /// What it costs a person to search for a step of each band.
    pub costs: [f64; 5],
    /// How many of the lowest rungs a solver applies without thinking. A story leaves their steps out.
    pub habits: usize,
    /// How many of the lowest rungs a chain follows, and the values that it may start from.
    pub followed: usize,
    pub supposed: &'static [bool],
    /// The values that a solver writes in as the answer. Any other is only noted, with a dot or a cross.
    pub written: &'static [bool],
}

impl<Own> Ladder<Own> {
    /// How many rungs lie below the first chain.
    pub fn direct(&self) -> usize {
        self.finders.iter().take_while(|finder| !matches!(finder, Finder::Chain(_))).count()
    }
}

/// Declares a `Ladder` from its rungs, a line for each, and then its other fields.
macro_rules! ladder {
    ($($name:literal, $band:ident, $finder:expr, $summary:literal;)* => $($field:ident: $value:expr,)*) => {
        $crate::puzzles::marks::Ladder {
            rungs: &[$($crate::puzzles::Rung { name: $name, band: $crate::puzzles::Band::$band, summary: $summary },)*],
            finders: &[$($finder,)*],
            $($field: $value,)*
        }
    };
}

pub(crate) use ladder;

/// Why a step holds, unless it is a chain.
#[derive(Debug, Clone, PartialEq)]
pub enum Reason<Why, const W: usize> {
    /// These marks are all but one of a forbidden pattern.
    Pattern(Marks<W>),
    /// A count has all its marks of this value.
    Full {
        count: usize,
        value: bool,
    },
    Own(Why),
}

impl<Why, const W: usize> Reason<Why, W> {
    /// For a kind whose ladder has none of the other finders, or that has dealt with their reasons.
    pub fn own(&self) -> &Why {
        let Self::Own(why) = self else { unreachable!("only a kind's own technique gives this step") };
        why
    }
}

/// Why a state has no solution.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum DeadEnd<const W: usize> {
    Breach(Breach<W>),
    /// The other rules leave no room for all the yeses that a count lacks.
    Cramped {
        count: usize,
    },
}

/// Takes each step that a finder has: why it holds, and the values that it gives to open marks.
pub trait Steps<Why, const W: usize>: FnMut(Why, State<W>) {}

impl<Why, const W: usize, F: FnMut(Why, State<W>)> Steps<Why, W> for F {}

/// One puzzle, ready to be solved. Wherever a method takes `changed`, it may pass over whatever none of those marks
/// bears on.
pub trait Logic<const W: usize> {
    /// The kind's own techniques, and their reasons.
    type Own: Copy + 'static;
    type Why: Debug + Clone + PartialEq;

    const LADDER: &'static Ladder<Self::Own>;

    /// A chain must follow at least these rungs.
    const AT_ONCE: usize = 0;

    fn model(&self) -> &Model<W>;

    fn find(&self, technique: Self::Own, state: &State<W>, changed: Marks<W>, steps: &mut impl Steps<Self::Why, W>);

    /// All that the steps of a technique give. A kind may have a quicker way than going through them.
    #[inline(always)]
    fn sweep(&self, technique: Self::Own, state: &State<W>, changed: Marks<W>) -> State<W> {
        self.sum_of_steps(technique, state, changed)
    }

    #[inline(always)]
    fn sum_of_steps(&self, technique: Self::Own, state: &State<W>, changed: Marks<W>) -> State<W> {
        let mut all = State::BLANK;
        self.find(technique, state, changed, &mut |_, forced| all |= forced);
        all
    }

    /// All that the steps of the lowest `AT_ONCE` rungs give, for a kind that can tell without going through them.
    fn at_once(&self, _state: &State<W>) -> State<W> {
        State::BLANK
    }

    /// Whether a count's open marks can be seen to have no room for the yeses that it is `lacking`.
    fn is_cramped(&self, _count: usize, _state: &State<W>, _lacking: usize) -> bool {
        false
    }
}
