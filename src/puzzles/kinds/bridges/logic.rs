//! A Bridges' constraints, its ladder, and the techniques that are its own.
//!
//! Each link has two marks: an even one for "it has a bridge", and the next for "it has two". The islands are the
//! points of the graph, and each has a count.

use std::sync::Arc;

use arrayvec::ArrayVec;

use super::puzzle::{Bridges, Link};
use crate::puzzles::Grid;
use crate::puzzles::grid::Cell;
use crate::puzzles::marks::{
    Connected, Count, Finder, Forbid, Graph, Ladder, Logic, Marks, Model, State, Steps, ladder,
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Technique {
    Full,
    Crossing,
    /// For an island that can do without so many of the bridges that it could have.
    Spare(usize),
    /// For groups with a number of islands in this range.
    ClosedGroup([usize; 2]),
    WayOut,
}

pub static LADDER: Ladder<Technique> = ladder! {
    "island-full", Kids, Finder::Own(Technique::Full), "an island takes no more bridges than its number";
    "no-crossing", Kids, Finder::Own(Technique::Crossing), "a bridge blocks the way between two other islands";
    "all-bridges", Kids, Finder::Own(Technique::Spare(0)), "an island needs all the bridges that it can get";
    "some-bridges", Easy, Finder::Own(Technique::Spare(1)), "an island needs at least one bridge one way";
    "island-pair", Medium, Finder::Own(Technique::ClosedGroup([2, 2])), "two 1s or two 2s would have only each other";
    "small-group", Medium, Finder::Own(Technique::ClosedGroup([3, 4])),
        "a bridge would close off three or four islands";
    "closed-group", Hard, Finder::Own(Technique::ClosedGroup([5, usize::MAX])),
        "a bridge would close off a larger group";
    "way-out", Hard, Finder::Own(Technique::WayOut), "without one bridge, an island's others would close off a group";
    "short-chain", Expert, Finder::Chain(6), "a supposed mark leads to a dead end in a few steps";
    =>
    costs: [0.5, 2.0, 8.0, 32.0, 64.0],
    habits: 2,
    followed: 4,
    supposed: &[false, true],
    written: &[true],
};

/// A link is given by its first mark.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Why {
    /// What one mark of this link is decides the other.
    Implied(usize),
    Full(usize),
    /// This link has a bridge.
    Crossing(usize),
    Spare {
        island: usize,
        spare: usize,
    },
    ClosedGroup(usize),
    WayOut {
        link: usize,
        island: usize,
    },
}

/// One link as an island sees it, with the fewest and the most bridges that it can have.
#[derive(Debug, Clone, Copy)]
pub struct Way {
    pub link: usize,
    pub to: usize,
    pub least: usize,
    pub most: usize,
}

#[derive(Debug, Clone)]
pub struct Sea<const W: usize> {
    pub islands: Arc<[Cell]>,
    pub links: Arc<[Link]>,
    pub model: Model<W>,
    /// The links that cross another.
    crossed: Marks<W>,
}

/// The numbers that the marks of a puzzle take up, and no fewer than its islands.
pub fn span(puzzle: &Bridges) -> usize {
    (2 * puzzle.links().len()).max(puzzle.islands.filled())
}

impl<const W: usize> Sea<W> {
    pub fn of(puzzle: &Bridges) -> Self {
        let (islands, links) = (Arc::<[Cell]>::from_iter(puzzle.cells()), Arc::<[Link]>::from(puzzle.links()));
        let ends = |link: &Link| link.0.map(|cell| islands.partition_point(|&other| other < cell));
        let graph = Graph::new(islands.len(), links.iter().map(ends).flat_map(|ends| [ends; 2]).enumerate());
        let (mut model, mut first_over) = (Model::new(2 * links.len()), vec![None; puzzle.islands.digits().len()]);
        for (link, cell) in (0..).step_by(2).zip(&*links).flat_map(|(at, link)| link.water().map(move |it| (at, it))) {
            model.clashes.extend(first_over[puzzle.islands.index(cell)].replace(link).map(|other| [other, link]));
        }
        let count = |at: usize| Count::new(graph.edges_at(&[at]), puzzle.islands[islands[at]].into());
        model.counts = (0..islands.len()).map(count).collect();
        model.forbids = vec![Forbid::new([(0, false), (1, true)], model.marks.iter().step_by(2).collect())];
        let degrees = islands.iter().map(|&cell| puzzle.islands[cell]).collect();
        model.connected = Some(Connected { graph: Arc::new(graph), degrees, is_spanning: true });
        Self { islands, links, crossed: model.clashes.iter().flatten().copied().collect(), model }
    }

    #[inline]
    pub fn connected(&self) -> &Connected<W> {
        self.model.connected.as_ref().expect("its islands are connected")
    }

    #[inline]
    pub fn ends(&self, mark: usize) -> [usize; 2] {
        self.connected().graph.ends(mark)
    }

    #[inline]
    pub fn number(&self, island: usize) -> usize {
        self.connected().degrees[island].into()
    }

    /// The first mark of every link.
    #[inline]
    pub fn firsts(&self) -> Marks<W> {
        self.model.forbids[0].places
    }

    pub fn answer(&self, puzzle: &Bridges, bridges: Marks<W>) -> Grid {
        let mut answer = Grid::blank(puzzle.islands.rows(), puzzle.islands.cols());
        bridges.iter().for_each(|mark| self.links[mark / 2].build(1, &mut answer));
        answer
    }

    /// A state with what each mark implies for the other of its link. The techniques all start from that.
    #[inline]
    pub fn implied(&self, state: &State<W>) -> State<W> {
        State { yes: state.yes | (state.yes >> 1 & self.firsts()), no: state.no | (state.no & self.firsts()) << 1 }
    }

    /// An island's links, and the fewest and the most bridges that they have together.
    #[inline(always)]
    pub fn ways(&self, island: usize, state: &State<W>) -> (ArrayVec<Way, 4>, [usize; 2]) {
        let (mut ways, mut totals) = (ArrayVec::new(), [0; 2]);
        for (link, to) in self.connected().graph.around(island).step_by(2) {
            let count = |marks: &Marks<W>| usize::from(marks.has(link)) + usize::from(marks.has(link + 1));
            let way = Way { link, to, least: count(&state.yes), most: 2 - count(&state.no) };
            totals = [totals[0] + way.least, totals[1] + way.most];
            ways.push(way);
        }
        (ways, totals)
    }

    /// The islands that have any of these marks.
    #[inline(always)]
    fn islands_of(&self, marks: Marks<W>) -> Marks<W> {
        let mut islands = Marks::NONE;
        for [from, to] in ((marks | marks >> 1) & self.firsts()).iter().map(|link| self.ends(link)) {
            islands.insert(from);
            islands.insert(to);
        }
        islands
    }

    /// With yes, how many more bridges an island needs. With no, how many of its open marks it can do without.
    #[inline(always)]
    fn lacks(&self, island: usize, state: &State<W>, value: bool) -> Option<usize> {
        self.model.counts[island].lacks(state, value)
    }

    /// The steps that one island's number gives, for the islands that `changed` bears on.
    #[inline(always)]
    fn numbers(&self, technique: Technique, state: &State<W>, changed: Marks<W>, steps: &mut impl Steps<Why, W>) {
        let open = self.model.open(state);
        // With one bridge to go, or to spare, only a link that is wholly open shows anything.
        let wholly_open = open & open >> 1 & self.firsts();
        for island in self.islands_of(changed).iter() {
            let own = self.model.counts[island].marks;
            let (why, value, marks) = match technique {
                Technique::Spare(spare) => {
                    let marks = if spare == 0 { open } else { wholly_open };
                    let is_so = self.lacks(island, state, false) == Some(spare);
                    (Why::Spare { island, spare }, true, if is_so { marks } else { Marks::NONE })
                }
                _ => {
                    let to_go = self.lacks(island, state, true).map_or(2, |to_go| to_go.min(2));
                    (Why::Full(island), false, [open, wholly_open << 1, Marks::NONE][to_go])
                }
            };
            if own.meets(marks) {
                steps(why, State::all(own & marks, value));
            }
        }
    }

    /// That the link of a mark has fewer bridges than that mark stands for.
    #[inline]
    fn fewer(mark: usize, state: &State<W>) -> State<W> {
        State::all(Marks::from_iter([mark, mark | 1]) - state.no, false)
    }

    /// The size of the group that bridges join to these islands. `None` if an island other than these lacks a bridge.
    #[inline(always)]
    fn closed_group(&self, islands: &[usize], state: &State<W>) -> Option<usize> {
        let mut group = Marks::<W>::from_iter(islands.iter().copied());
        let mut waiting = group;
        while let Some(island) = waiting.first() {
            waiting.toggle_if(island, true);
            for (mark, other) in self.connected().graph.around(island).step_by(2) {
                if state.yes.has(mark) && !group.has(other) {
                    if self.lacks(other, state, true).is_some_and(|to_go| to_go > 0) {
                        return None;
                    }
                    group.insert(other);
                    waiting.insert(other);
                }
            }
        }
        Some(group.len())
    }

    #[inline(always)]
    fn closed_groups(&self, [fewest, most]: [usize; 2], state: &State<W>, steps: &mut impl Steps<Why, W>) {
        let sizes = fewest..=most.min(self.islands.len().saturating_sub(1));
        let open = self.model.open(state);
        for link in ((open | open >> 1) & self.firsts()).iter() {
            let [from, to] = self.ends(link);
            let lacking = self.lacks(from, state, true);
            // The mark that stands for as many more bridges as both islands lack.
            let mark = link + usize::from(state.yes.has(link)) + usize::from(lacking == Some(2));
            if (lacking == self.lacks(to, state, true)) & matches!(lacking, Some(1 | 2)) & (mark < link + 2)
                && open.has(mark)
                && self.closed_group(&[from, to], state).is_some_and(|islands| sizes.contains(&islands))
            {
                steps(Why::ClosedGroup(link), Self::fewer(mark, state));
            }
        }
    }

    /// If one link stayed empty, the island would need all that its others can give. That must not use up all that the
    /// groups at their ends lack.
    #[inline(always)]
    fn ways_out(&self, state: &State<W>, steps: &mut impl Steps<Why, W>) {
        for island in self.islands_of(self.firsts() - state.known()).iter() {
            let Some(spare @ (1 | 2)) = self.lacks(island, state, false) else { continue };
            let (ways, _) = self.ways(island, state);
            for &Way { link, .. } in ways.iter().filter(|way| way.least == 0 && way.most == spare) {
                let others = ways.iter().filter(|way| way.link != link && way.least < way.most);
                if others.clone().all(|way| self.lacks(way.to, state, true) == Some(way.most - way.least))
                    && let joined = ArrayVec::<_, 4>::from_iter(others.map(|way| way.to).chain([island]))
                    && joined.len() > 1
                    && self.closed_group(&joined, state).is_some_and(|islands| islands < self.islands.len())
                {
                    steps(Why::WayOut { link, island }, State::all(Marks::only(link), true));
                }
            }
        }
    }
}

impl<const W: usize> Logic<W> for Sea<W> {
    type Own = Technique;
    type Why = Why;

    const LADDER: &'static Ladder<Technique> = &LADDER;

    fn model(&self) -> &Model<W> {
        &self.model
    }

    #[inline(always)]
    fn find(&self, technique: Technique, stated: &State<W>, changed: Marks<W>, steps: &mut impl Steps<Why, W>) {
        let state = &self.implied(stated);
        match technique {
            Technique::Full => {
                for mark in (state.known() - stated.known()).iter() {
                    steps(Why::Implied(mark & !1), state.within(Marks::only(mark)));
                }
                self.numbers(technique, state, changed - state.no, steps);
            }
            Technique::Spare(_) => self.numbers(technique, state, changed - state.yes, steps),
            Technique::Crossing => {
                let fresh = (changed | changed >> 1) & state.yes;
                let (open, clashes) = (self.model.open(state), &self.model.clashes);
                for &[a, b] in if fresh.meets(self.crossed) { &clashes[..] } else { &[] } {
                    for (built, blocked) in [(a, b), (b, a)] {
                        if fresh.has(built) & open.has(blocked) {
                            steps(Why::Crossing(built), Self::fewer(blocked, state));
                        }
                    }
                }
            }
            Technique::ClosedGroup(sizes) => self.closed_groups(sizes, state, steps),
            Technique::WayOut => self.ways_out(state, steps),
        }
    }

    /// A count sees only the marks that are stated, and this sees what they imply.
    fn is_cramped(&self, island: usize, state: &State<W>, _: usize) -> bool {
        let (_, [least, most]) = self.ways(island, &self.implied(state));
        !(least..=most).contains(&self.number(island))
    }
}
