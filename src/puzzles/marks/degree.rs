//! How many of four edges are drawn: those that meet at a point, or those round a cell.

use super::set::{Marks, State};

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

/// A constraint as it stands in one state.
pub struct Tally<'a, const W: usize> {
    rule: &'a Degree<W>,
    state: &'a State<W>,
    /// For each total, the places that have at least so many edges drawn, and those that can still have.
    drawn: [Marks<W>; 6],
    possible: [Marks<W>; 6],
    /// The places at which each total agrees with the switch, and those whose switch is open.
    totals: [Marks<W>; 5],
    undecided: Marks<W>,
}

impl<const W: usize> Degree<W> {
    #[inline]
    pub fn places(&self) -> Marks<W> {
        self.totals[0] | self.totals[1] | self.totals[2] | self.totals[3] | self.totals[4]
    }

    #[inline(always)]
    pub fn edges_at(&self, places: Marks<W>) -> Marks<W> {
        let [a, b, c, d] = self.offsets;
        (places.moved(a) | places.moved(b) | places.moved(c) | places.moved(d)) & self.edges
    }

    /// For each of the four offsets, the places that have one of these edges there.
    #[inline(always)]
    pub fn at_places(&self, edges: Marks<W>) -> [Marks<W>; 4] {
        let ([a, b, c, d], edges) = (self.offsets, edges & self.edges);
        [edges.moved(-a), edges.moved(-b), edges.moved(-c), edges.moved(-d)]
    }

    /// For each total from 0 to 5, the places that have at least so many of these edges.
    #[inline(always)]
    pub fn at_least(&self, edges: Marks<W>) -> [Marks<W>; 6] {
        let [a, b, c, d] = self.at_places(edges);
        let (any, both) = ([a | b, c | d], [a & b, c & d]);
        let (two, three) = (both[0] | both[1] | (any[0] & any[1]), (both[0] & any[1]) | (any[0] & both[1]));
        [Marks::ALL, any[0] | any[1], two, three, both[0] & both[1], Marks::NONE]
    }

    /// The switches that these edges turn on.
    pub fn switches(&self, edges: Marks<W>) -> Marks<W> {
        self.switch.map_or(Marks::NONE, |offset| (self.at_least(edges)[1] & self.places()) << offset)
    }

    #[inline(always)]
    pub fn tally<'a>(&'a self, state: &'a State<W>) -> Tally<'a, W> {
        let (mut totals, mut undecided) = (self.totals, Marks::NONE);
        if let Some(offset) = self.switch {
            let (used, unused) = (state.yes >> offset, state.no >> offset);
            totals = [totals[0] - used, totals[1] - unused, totals[2] - unused, totals[3] - unused, totals[4] - unused];
            undecided = self.places() - used - unused;
        }
        let (drawn, possible) = (self.at_least(state.yes), self.at_least(self.edges - state.no));
        Tally { rule: self, state, drawn, possible, totals, undecided }
    }
}

impl<const W: usize> Tally<'_, W> {
    /// The places that can still have a total, with `more` edges than now and `spare` of their open ones left out.
    #[inline(always)]
    fn reaching(&self, totals: std::ops::Range<usize>, more: usize, spare: usize) -> Marks<W> {
        let mut places = Marks::NONE;
        for total in totals {
            places |= (self.totals[total] & self.possible[total + spare]) - self.drawn[total + 1 - more];
        }
        places
    }

    /// The places at which no total can be reached.
    #[inline(always)]
    pub fn broken(&self) -> Marks<W> {
        self.rule.places() - self.reaching(0..5, 0, 0)
    }

    /// The places that have an outcome, although it may be known already.
    #[inline(always)]
    pub fn places(&self, outcome: Outcome) -> Marks<W> {
        match outcome {
            // A place with no edge yet is first found to be unused, which is what a solver would note.
            Outcome::Closed => self.rule.places() - self.reaching(1..5, 1, 0) - (self.undecided - self.drawn[1]),
            Outcome::Drawn => self.rule.places() - self.reaching(0..4, 0, 1),
            Outcome::Used => self.undecided - self.reaching(0..1, 0, 0),
            Outcome::Unused => self.undecided - self.reaching(1..5, 0, 0),
        }
    }

    /// The values that an outcome at these places gives to open marks.
    #[inline(always)]
    pub fn forced(&self, outcome: Outcome, places: Marks<W>) -> State<W> {
        let marks = match outcome {
            Outcome::Closed | Outcome::Drawn => self.rule.edges_at(places) - self.state.known(),
            Outcome::Used | Outcome::Unused => places << self.rule.switch.unwrap_or(0),
        };
        State::all(marks, matches!(outcome, Outcome::Drawn | Outcome::Used))
    }

    /// All that an outcome gives.
    #[inline(always)]
    pub fn sweep(&self, outcome: Outcome) -> State<W> {
        self.forced(outcome, self.places(outcome))
    }

    /// Shows `visit` each place at which an outcome gives something, with what it gives.
    pub fn each(&self, outcome: Outcome, mut visit: impl FnMut(usize, State<W>)) {
        let places = match outcome {
            Outcome::Closed | Outcome::Drawn => self.rule.at_least(self.rule.edges - self.state.known())[1],
            Outcome::Used | Outcome::Unused => Marks::ALL,
        };
        for place in (self.places(outcome) & places).iter() {
            visit(place, self.forced(outcome, Marks::only(place)));
        }
    }
}
