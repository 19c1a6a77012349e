//! How many of four edges are drawn: those that meet at a point, or those round a cell.

use super::set::{Marks, State};
use super::unit::{Plain, Unit, with_unit};

/// The constraint holds at many places and tests them all at once. A place is the number of a mark.
#[derive(Debug, Clone)]
pub struct Degree<const W: usize> {
    /// How far the number of each edge lies from that of its place.
    pub offsets: [isize; 4],
    /// The edges that exist. Any other counts as no.
    pub edges: Marks<W>,
    /// For each total from 0 to 4, the places that may have it.
    pub totals: [Marks<W>; 5],
    /// How far above its place a mark lies that says whether any of the edges is drawn, if there are such marks.
    pub switch: Option<usize>,
}

/// What the constraint can show at a place.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Outcome {
    /// It can take no more edges.
    Closed,
    /// It needs all its open edges.
    Drawn,
    /// Its switch is yes, or is no.
    Used,
    Unused,
}

impl Outcome {
    pub const ALL: [Self; 4] = [Self::Closed, Self::Drawn, Self::Used, Self::Unused];
}

/// What a constraint shows in one state.
pub struct Swept<const W: usize> {
    pub forced: State<W>,
    /// The places at which no total can be reached.
    pub broken: Marks<W>,
}

impl<const W: usize> Degree<W> {
    #[inline]
    pub fn places(&self) -> Marks<W> {
        self.totals[0] | self.totals[1] | self.totals[2] | self.totals[3] | self.totals[4]
    }

    #[inline(never)]
    pub fn edges_at(&self, places: Marks<W>) -> Marks<W> {
        with_unit!(W, unit => self.edges_of(places.on(unit)).on(Plain))
    }

    /// For each total from 0 to 5, the places that have at least so many of these edges.
    #[inline(never)]
    pub fn at_least(&self, edges: Marks<W>) -> [Marks<W>; 6] {
        with_unit!(W, unit => self.counted(edges.on(unit)).map(|places| places.on(Plain)))
    }

    /// The switches that these edges turn on.
    pub fn switches(&self, edges: Marks<W>) -> Marks<W> {
        self.switch.map_or(Marks::NONE, |offset| (self.at_least(edges)[1] & self.places()) << offset)
    }

    /// All that some outcomes give.
    #[inline(never)]
    pub fn sweep(&self, state: &State<W>, outcomes: &[Outcome]) -> Swept<W> {
        with_unit!(W, unit => {
            let (tally, none) = (Tally::new(unit, self, state), Marks::NONE.on(unit));
            let (mut yes, mut no) = (none, none);
            for outcome in outcomes {
                match outcome {
                    Outcome::Closed => no |= self.edges_of(tally.places(Outcome::Closed)) - state.known().on(unit),
                    Outcome::Drawn => yes |= self.edges_of(tally.places(Outcome::Drawn)) - state.known().on(unit),
                    Outcome::Used => yes |= tally.places(Outcome::Used) << self.switch.unwrap_or(0),
                    Outcome::Unused => no |= tally.places(Outcome::Unused) << self.switch.unwrap_or(0),
                }
            }
            let broken = (tally.all - tally.reaching(0..5, 0, 0)).on(Plain);
            Swept { forced: State { yes: yes.on(Plain), no: no.on(Plain) }, broken }
        })
    }

    /// Shows `visit` each place at which an outcome gives something, with what it gives.
    pub fn each(&self, state: &State<W>, outcome: Outcome, mut visit: impl FnMut(usize, State<W>)) {
        for place in self.fruitful(state, outcome).iter() {
            let marks = match outcome {
                Outcome::Closed | Outcome::Drawn => self.edges_at(Marks::only(place)) - state.known(),
                Outcome::Used | Outcome::Unused => Marks::only(place + self.switch.unwrap_or(0)),
            };
            visit(place, State::all(marks, matches!(outcome, Outcome::Drawn | Outcome::Used)));
        }
    }

    /// The places at which an outcome gives something.
    #[inline(never)]
    fn fruitful(&self, state: &State<W>, outcome: Outcome) -> Marks<W> {
        with_unit!(W, unit => {
            let places = Tally::new(unit, self, state).places(outcome);
            match outcome {
                Outcome::Closed | Outcome::Drawn => places & self.counted((self.edges - state.known()).on(unit))[1],
                Outcome::Used | Outcome::Unused => places,
            }
            .on(Plain)
        })
    }

    #[inline(always)]
    fn edges_of<U: Unit>(&self, places: Marks<W, U>) -> Marks<W, U> {
        let [a, b, c, d] = self.offsets;
        (places.moved(a) | places.moved(b) | places.moved(c) | places.moved(d)) & self.edges.on(places.unit())
    }

    /// For each of the four offsets, the places that have one of these edges there.
    #[inline(always)]
    pub fn at_places<U: Unit>(&self, edges: Marks<W, U>) -> [Marks<W, U>; 4] {
        let ([a, b, c, d], edges) = (self.offsets, edges & self.edges.on(edges.unit()));
        [edges.moved(-a), edges.moved(-b), edges.moved(-c), edges.moved(-d)]
    }

    /// `at_least`, on any unit.
    #[inline(always)]
    fn counted<U: Unit>(&self, edges: Marks<W, U>) -> [Marks<W, U>; 6] {
        let ([a, b, c, d], unit) = (self.at_places(edges), edges.unit());
        let (any, both) = ([a | b, c | d], [a & b, c & d]);
        let (two, three) = (both[0] | both[1] | (any[0] & any[1]), (both[0] & any[1]) | (any[0] & both[1]));
        [Marks::ALL.on(unit), any[0] | any[1], two, three, both[0] & both[1], Marks::NONE.on(unit)]
    }
}

/// A constraint as it stands in one state.
struct Tally<const W: usize, U> {
    all: Marks<W, U>,
    /// For each total, the places that have at least so many edges drawn, and those that can still have.
    drawn: [Marks<W, U>; 6],
    possible: [Marks<W, U>; 6],
    /// The places at which each total agrees with the switch, and those whose switch is open.
    totals: [Marks<W, U>; 5],
    undecided: Marks<W, U>,
}

impl<const W: usize, U: Unit> Tally<W, U> {
    #[inline(always)]
    fn new(unit: U, rule: &Degree<W>, state: &State<W>) -> Self {
        let (yes, no, [a, b, c, d, e]) = (state.yes.on(unit), state.no.on(unit), &rule.totals);
        let mut totals = [a.on(unit), b.on(unit), c.on(unit), d.on(unit), e.on(unit)];
        let (all, mut undecided) = (totals[0] | totals[1] | totals[2] | totals[3] | totals[4], Marks::NONE.on(unit));
        if let Some(offset) = rule.switch {
            let (used, unused) = (yes >> offset, no >> offset);
            totals = [totals[0] - used, totals[1] - unused, totals[2] - unused, totals[3] - unused, totals[4] - unused];
            undecided = all - used - unused;
        }
        Self { all, drawn: rule.counted(yes), possible: rule.counted(rule.edges.on(unit) - no), totals, undecided }
    }

    /// The places that can still have a total, with `more` edges than now and `spare` of their open ones left out.
    #[inline(always)]
    fn reaching(&self, totals: std::ops::Range<usize>, more: usize, spare: usize) -> Marks<W, U> {
        let mut places = Marks::NONE.on(self.all.unit());
        for total in totals {
            places |= (self.totals[total] & self.possible[total + spare]) - self.drawn[total + 1 - more];
        }
        places
    }

    /// The places that have an outcome, although it may be known already.
    #[inline(always)]
    fn places(&self, outcome: Outcome) -> Marks<W, U> {
        match outcome {
            // A place with no edge yet is first found to be unused, which is what a solver would note.
            Outcome::Closed => self.all - self.reaching(1..5, 1, 0) - (self.undecided - self.drawn[1]),
            Outcome::Drawn => self.all - self.reaching(0..4, 0, 1),
            Outcome::Used => self.undecided - self.reaching(0..1, 0, 0),
            Outcome::Unused => self.undecided - self.reaching(1..5, 0, 0),
        }
    }
}
