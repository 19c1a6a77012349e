//! A puzzle's rules as general constraints on its marks.

use arrayvec::ArrayVec;

use super::degree::Degree;
use super::network::Connected;
use super::set::{Marks, State};

/// The most marks in a forbidden pattern, which is the number of edges at a point.
const LONGEST_PATTERN: usize = 4;

/// Exactly so many of some marks are yes.
#[derive(Debug, Clone)]
pub struct Count<const W: usize> {
    pub marks: Marks<W>,
    /// How many are no, and how many yes.
    totals: [usize; 2],
}

impl<const W: usize> Count<W> {
    pub fn new(marks: Marks<W>, yes: usize) -> Self {
        Self { marks, totals: [marks.len().saturating_sub(yes), yes] }
    }

    #[inline]
    pub fn total(&self, value: bool) -> usize {
        self.totals[usize::from(value)]
    }

    /// How many more must get this value. `None` if too many have it.
    #[inline]
    pub fn lacks(&self, state: &State<W>, value: bool) -> Option<usize> {
        self.total(value).checked_sub((self.marks & state.with_value(value)).len())
    }
}

/// Values that some marks never all have. One constraint holds the pattern at many places, and tests them all at once.
#[derive(Debug, Clone)]
pub struct Forbid<const W: usize> {
    /// How far each mark's number lies above that of the place, and its value.
    pub pattern: ArrayVec<(usize, bool), LONGEST_PATTERN>,
    pub places: Marks<W>,
}

impl<const W: usize> Forbid<W> {
    pub fn new(pattern: impl IntoIterator<Item = (usize, bool)>, places: Marks<W>) -> Self {
        Self { pattern: pattern.into_iter().collect(), places }
    }

    /// Shows `visit` each part of the pattern, with the open marks at which only that part is missing. It returns the
    /// places at which none is.
    #[inline]
    pub fn gaps(&self, state: &State<W>, mut visit: impl FnMut((usize, bool), Marks<W>)) -> Marks<W> {
        let (mut whole, mut nearly) = (self.places, Marks::NONE);
        for &(offset, value) in &self.pattern {
            let present = state.with_value(value) >> offset;
            (whole, nearly) = (whole & present, (nearly & present) | (whole - present));
        }
        // Only one mark of such a pattern can be open.
        self.pattern.iter().for_each(|&part| visit(part, (nearly << part.0) - state.known()));
        whole
    }

    /// Those of the `open` marks that would pass a value on to another of them, in a pattern of just two marks.
    #[inline]
    pub fn contagious(&self, open: Marks<W>, value: bool) -> Marks<W> {
        let [(a, first), (b, second)] = self.pattern[..] else { return Marks::NONE };
        let places = self.places & open >> a & open >> b;
        if first == second { Marks::NONE } else { places << if first == value { a } else { b } }
    }

    pub fn marks_at(&self, place: usize) -> Marks<W> {
        self.pattern.iter().map(|(offset, _)| place + offset).collect()
    }
}

/// No two of some lines have the same values. Each line is the one before it, moved on by `step`.
#[derive(Debug, Clone)]
pub struct Differ<const W: usize> {
    pub first: Marks<W>,
    pub step: usize,
    pub lines: usize,
}

impl<const W: usize> Differ<W> {
    #[inline]
    pub fn line(&self, number: usize) -> Marks<W> {
        self.first << (number * self.step)
    }

    /// Those of `marks` that are in a line, moved back to the first line.
    #[inline]
    pub fn moved_back(&self, marks: Marks<W>, number: usize) -> Marks<W> {
        marks >> (number * self.step) & self.first
    }

    fn twins(&self, state: &State<W>, changed: Marks<W>) -> Option<[usize; 2]> {
        let is_full = |&number: &usize| self.moved_back(state.known(), number) == self.first;
        let values = |number| self.moved_back(state.yes, number);
        let mut fresh = (0..self.lines).filter(is_full).filter(|&number| self.line(number).meets(changed));
        fresh.find_map(|one| {
            let twin =
                (0..self.lines).find(|other| *other != one && values(*other) == values(one) && is_full(other))?;
            Some([one, twin])
        })
    }
}

/// A constraint that some values break.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Breach<const W: usize> {
    /// More of a `Count`'s marks have this value than may.
    TooMany { count: usize, value: bool },
    /// These marks make a forbidden pattern.
    Pattern(Marks<W>),
    /// Two lines of a `Differ` are alike.
    Twins { differ: usize, lines: [usize; 2] },
    /// A place of a `Degree` can have none of its totals.
    Degree { rule: usize, place: usize },
    /// Two marks that clash are both yes.
    Clash([usize; 2]),
    /// These edges are closed off from the rest. If there are none, no edge can be drawn.
    Apart(Marks<W>),
    /// A mark would have to be both yes and no.
    Both,
}

#[derive(Debug, Clone)]
pub struct Model<const W: usize> {
    pub marks: Marks<W>,
    pub given: State<W>,
    pub counts: Vec<Count<W>>,
    pub forbids: Vec<Forbid<W>>,
    pub differs: Vec<Differ<W>>,
    pub degrees: Vec<Degree<W>>,
    /// Pairs of marks that are never both yes.
    pub clashes: Vec<[usize; 2]>,
    pub connected: Option<Connected<W>>,
}

impl<const W: usize> Model<W> {
    /// So many marks, with no constraint yet.
    pub fn new(marks: usize) -> Self {
        Self {
            marks: Marks::from_iter(0..marks),
            given: State::BLANK,
            counts: Vec::new(),
            forbids: Vec::new(),
            differs: Vec::new(),
            degrees: Vec::new(),
            clashes: Vec::new(),
            connected: None,
        }
    }

    /// One more than the number of its last mark. A kind may leave numbers below that unused.
    pub fn span(&self) -> usize {
        self.marks.iter().last().map_or(0, |last| last + 1)
    }

    /// Whether no constraint is broken with these marks yes and all others no.
    pub fn is_solution(&self, yes: Marks<W>) -> bool {
        let state = State { yes, no: self.marks - yes };
        self.given - state == State::BLANK && self.breach(&state, self.marks).is_none()
    }

    #[inline]
    pub fn open(&self, state: &State<W>) -> Marks<W> {
        self.marks - state.known()
    }

    /// The counts that have any of these marks, with their numbers.
    #[inline]
    pub fn counts_with(&self, marks: Marks<W>) -> impl Iterator<Item = (usize, &Count<W>)> {
        self.counts.iter().enumerate().filter(move |(_, count)| count.marks.meets(marks))
    }

    /// The values that keep every forbidden pattern from being completed.
    #[inline]
    pub fn forced_by_patterns(&self, state: &State<W>) -> State<W> {
        let mut forced = State::BLANK;
        for forbid in &self.forbids {
            forbid.gaps(state, |(_, value), marks| forced |= State::all(marks, !value));
        }
        forced
    }

    #[inline]
    pub fn twins(&self, state: &State<W>, changed: Marks<W>) -> Option<Breach<W>> {
        let mut differs = self.differs.iter().enumerate();
        differs.find_map(|(differ, rule)| Some(Breach::Twins { differ, lines: rule.twins(state, changed)? }))
    }

    #[inline]
    pub fn apart(&self, state: &State<W>, changed: Marks<W>) -> Option<Breach<W>> {
        let connected = self.connected.as_ref()?;
        let is_blank = (connected.graph.edges - state.no).is_empty();
        if is_blank { Some(Marks::NONE) } else { connected.closed_off(state.yes, changed) }.map(Breach::Apart)
    }

    /// A breach, if the values of `changed` have made one.
    pub fn breach(&self, state: &State<W>, changed: Marks<W>) -> Option<Breach<W>> {
        let pattern =
            |forbid: &Forbid<W>| Some(Breach::Pattern(forbid.marks_at(forbid.gaps(state, |_, _| {}).first()?)));
        let excess = |(count, rule): (usize, &Count<W>)| {
            let value = [true, false].into_iter().find(|&value| rule.lacks(state, value).is_none())?;
            Some(Breach::TooMany { count, value })
        };
        let degree = |(rule, degree): (usize, &Degree<W>)| {
            Some(Breach::Degree { rule, place: degree.sweep(state, &[]).broken.first()? })
        };
        let clash = |marks: &&[usize; 2]| marks.iter().all(|&mark| state.yes.has(mark));
        (self.forbids.iter().find_map(pattern))
            .or_else(|| self.degrees.iter().enumerate().find_map(degree))
            .or_else(|| self.clashes.iter().find(clash).copied().map(Breach::Clash))
            .or_else(|| self.counts_with(changed).find_map(excess))
            .or_else(|| self.twins(state, changed))
            .or_else(|| self.apart(state, changed))
            .or_else(|| state.yes.meets(state.no).then_some(Breach::Both))
    }
}
