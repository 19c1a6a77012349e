//! A Star Battle's constraints, its ladder, and the techniques that are its own.

use std::sync::Arc;

use arrayvec::ArrayVec;

use super::blocks::{Blocks, Shapes};
use crate::puzzles::marks::{Count, Finder, Forbid, Ladder, Logic, Marks, Model, State, Steps, ladder};

/// The largest grid that is read.
pub const LARGEST: usize = 30;

/// Shares are counted over at most so many lines, which is as many as a solver keeps in mind.
const WIDEST_SHARING: usize = 4;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Technique {
    Blocks,
    LinePair,
    /// Regions that lie in lines, or lines that lie in regions, over a number of lines in this range.
    Whole([usize; 2]),
    /// The same with the least or the most that each region can put in the lines.
    Shares([usize; 2]),
}

pub static LADDER: Ladder<Technique> = ladder! {
    "star-neighbours", Kids, Finder::Pattern, "the cells round a star are empty";
    "all-stars", Kids, Finder::Full(&[true]), "a row, column or region has all its stars";
    "last-places", Kids, Finder::Full(&[false]), "a row, column or region has just enough open cells";
    "blocks", Easy, Finder::Own(Technique::Blocks), "a 2×2 block holds at most one star";
    "region-in-line", Easy, Finder::Own(Technique::Whole([1, 1])), "a region lies in one line, or a line in one region";
    "regions-in-lines", Medium, Finder::Own(Technique::Whole([2, LARGEST])),
        "some regions lie in as many lines, or the reverse";
    "line-shares", Medium, Finder::Own(Technique::Shares([1, 1])),
        "the least or the most that each region puts in a line";
    "line-pair", Hard, Finder::Own(Technique::LinePair), "blocks cover two neighbouring lines";
    "strip-shares", Hard, Finder::Own(Technique::Shares([2, WIDEST_SHARING])),
        "the least or the most that each region puts in a few lines";
    "crowding", Hard, Finder::Chain(1), "one supposed star leaves a row, column or region no room";
    "short-chain", Expert, Finder::Chain(4), "a supposed mark leads to a dead end in a few steps";
    =>
    costs: [0.5, 1.0, 16.0, 16.0, 32.0],
    habits: 2,
    followed: 4,
    supposed: &[true],
    written: &[true],
};

/// Neighbouring rows, or for `axis` 1 columns.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Strip {
    pub axis: usize,
    pub first: usize,
    pub last: usize,
}

/// How many stars each region must put in a strip, or can.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Bound {
    Least,
    Most,
}

/// How it is known that some open cells lack a certain number of stars.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Quota {
    /// They are those of a row, a column or a region, which has this number among the counts.
    Unit(usize),
    Strip(Strip),
    /// The regions' bounds add up to just what a strip lacks, so each region puts exactly its bound there. The cells
    /// are one region's, inside the strip or outside it.
    Share {
        strip: Strip,
        bound: Bound,
        region: usize,
        is_inside: bool,
    },
}

#[derive(Debug, Clone, PartialEq)]
pub enum Why<const W: usize> {
    /// Some blocks cover all of a quota's `cells` but the `rest`, and are one too few. So the rest hold a star.
    Leftover { quota: Quota, cells: Marks<W>, blocks: Blocks, rest: Marks<W> },
    /// Regions' bounds add up to just what a strip lacks, which leaves none for the step's cells. Without
    /// `uses_blocks`, each region counts with all its stars or with none.
    Filled { strip: Strip, bound: Bound, uses_blocks: bool },
}

/// A region's open cells, and how many stars it lacks.
#[derive(Clone, Copy)]
pub struct Part<const W: usize> {
    pub region: usize,
    pub open: Marks<W>,
    pub lacking: usize,
}

/// Its counts are the rows, then the columns, then the regions.
#[derive(Debug, Clone)]
pub struct Sky<const W: usize> {
    pub shapes: Arc<Shapes<W>>,
    pub stars: usize,
    model: Model<W>,
}

impl<const W: usize> Sky<W> {
    /// A grid that has no regions yet.
    pub fn new(size: usize, stars: usize) -> Self {
        let (shapes, mut model, last) = (Shapes::new(size), Model::new(size * size), size - 1);
        let lines = [0, 1].into_iter().flat_map(|axis| (0..size).map(move |line| (axis, line)));
        model.counts.extend(lines.map(|(axis, line)| Count::new(shapes.strip(axis, line, line), stars)));
        let [upper, left, right] =
            [(0, 0, last - 1), (1, 0, last - 1), (1, 1, last)].map(|it| shapes.strip(it.0, it.1, it.2));
        let touching = [(1, left), (size - 1, upper & right), (size, upper), (size + 1, upper & left)];
        model.forbids.extend(touching.map(|(offset, places)| Forbid::new([(0, true), (offset, true)], places)));
        Self { shapes: Arc::new(shapes), stars, model }
    }

    pub fn with_regions(mut self, regions: impl IntoIterator<Item = Marks<W>>) -> Self {
        self.model.counts.extend(regions.into_iter().map(|cells| Count::new(cells, self.stars)));
        self
    }

    pub fn regions(&self) -> &[Count<W>] {
        &self.model.counts[2 * self.shapes.size..]
    }

    pub fn set_region(&mut self, region: usize, cells: Marks<W>) {
        self.model.counts[2 * self.shapes.size + region] = Count::new(cells, self.stars);
    }

    pub fn cells(&self, Strip { axis, first, last }: Strip) -> Marks<W> {
        self.shapes.strip(axis, first, last)
    }

    /// How many more stars a strip needs.
    pub fn lacking(&self, strip: Strip, state: &State<W>) -> usize {
        ((strip.last + 1 - strip.first) * self.stars).saturating_sub((self.cells(strip) & state.yes).len())
    }

    /// The regions that still lack a star.
    pub fn parts(&self, state: &State<W>) -> ArrayVec<Part<W>, LARGEST> {
        let part = |(region, count): (usize, &Count<W>)| {
            let lacking = count.lacks(state, true).filter(|&lacking| lacking > 0)?;
            Some(Part { region, open: count.marks - state.known(), lacking })
        };
        self.regions().iter().enumerate().filter_map(part).collect()
    }

    /// The least or the most of a region's missing stars that lie in some cells.
    #[inline]
    pub fn share(&self, part: &Part<W>, cells: Marks<W>, bound: Bound, uses_blocks: bool) -> usize {
        let room = |cells: Marks<W>| match uses_blocks {
            true => self.shapes.room(cells, part.lacking),
            false => part.lacking * usize::from(!cells.is_empty()),
        };
        match bound {
            Bound::Least => part.lacking - room(part.open - cells),
            Bound::Most => room(part.open & cells),
        }
    }

    /// The steps from blocks, for open cells that lack so many stars. One star needs no block, since it must be in one
    /// of the cells however they lie.
    fn leftovers(
        &self,
        quota: Quota,
        cells: Marks<W>,
        lacking: usize,
        open: Marks<W>,
        steps: &mut impl Steps<Why<W>, W>,
    ) {
        let shapes = &*self.shapes;
        let mut settle = |blocks: Blocks, rest: Marks<W>| {
            let is_single = rest.iter().nth(1).is_none();
            let forced = State::all(if is_single { rest } else { shapes.touching_all(rest, open) }, is_single);
            if forced != State::BLANK {
                steps(Why::Leftover { quota, cells, blocks, rest }, forced);
            }
        };
        match lacking {
            0 => {}
            1 => settle(Blocks::new(), cells),
            _ => shapes.covers(cells, lacking, &mut |cover| {
                for at in 0..cover.len() {
                    let mut others = cover.clone();
                    others.remove(at);
                    let rest = others.iter().fold(cells, |rest, &corner| rest - shapes.block[usize::from(corner)]);
                    settle(others, rest);
                }
            }),
        }
    }

    /// The strips of so many lines that have open cells. Over half of those lines, taken from one edge, say just what
    /// the others do, and are harder to follow.
    fn strips(&self, [fewest, most]: [usize; 2], open: Marks<W>, mut visit: impl FnMut(Strip)) {
        for axis in [0, 1] {
            let is_open = |&line: &usize| self.shapes.strip(axis, line, line).meets(open);
            let lines = ArrayVec::<usize, LARGEST>::from_iter((0..self.shapes.size).filter(is_open));
            for (at, &first) in lines.iter().enumerate() {
                for (width, &last) in (1..=most).zip(&lines[at..]).skip(fewest - 1) {
                    let is_at_edge = at == 0 || at + width == lines.len();
                    if !is_at_edge || 2 * width <= lines.len() {
                        visit(Strip { axis, first, last });
                    }
                }
            }
        }
    }

    /// Every star of a strip is in some region, so where the regions' bounds add up to its stars, each is met exactly.
    fn shares(
        &self,
        lines: [usize; 2],
        uses_blocks: bool,
        state: &State<W>,
        changed: Marks<W>,
        steps: &mut impl Steps<Why<W>, W>,
    ) {
        let (parts, open) = (self.parts(state), self.model.open(state));
        let regions = self.regions().iter().filter(|region| region.marks.meets(changed));
        let affected = regions.fold(Marks::NONE, |all, region| all | region.marks);
        self.strips(lines, open, |strip| {
            let cells = self.cells(strip);
            if !cells.meets(affected) {
                return;
            }
            let (lacking, crossing) = (self.lacking(strip, state), parts.iter().filter(|part| part.open.meets(cells)));
            for bound in [Bound::Least, Bound::Most] {
                let shares = crossing.clone().map(|part| (part, self.share(part, cells, bound, uses_blocks)));
                if shares.clone().map(|(_, share)| share).sum::<usize>() != lacking {
                    continue;
                }
                let mut empty = Marks::NONE;
                for (&Part { region, open: own, lacking }, share) in shares {
                    for (is_inside, cells, stars) in [(true, own & cells, share), (false, own - cells, lacking - share)]
                    {
                        match stars {
                            0 => empty |= cells,
                            _ if stars == lacking => {}
                            _ => self.leftovers(
                                Quota::Share { strip, bound, region, is_inside },
                                cells,
                                stars,
                                open,
                                steps,
                            ),
                        }
                    }
                }
                if !empty.is_empty() {
                    steps(Why::Filled { strip, bound, uses_blocks }, State::all(empty, false));
                }
            }
        });
    }
}

impl<const W: usize> Logic<W> for Sky<W> {
    type Own = Technique;
    type Why = Why<W>;

    const LADDER: &'static Ladder<Technique> = &LADDER;

    fn model(&self) -> &Model<W> {
        &self.model
    }

    fn find(&self, technique: Technique, state: &State<W>, changed: Marks<W>, steps: &mut impl Steps<Why<W>, W>) {
        let open = self.model.open(state);
        match technique {
            Technique::Blocks => {
                for (unit, count) in self.model.counts_with(changed).filter(|(_, count)| count.marks.meets(open)) {
                    let lacking = count.lacks(state, true).unwrap_or(0);
                    self.leftovers(Quota::Unit(unit), count.marks & open, lacking, open, steps);
                }
            }
            Technique::LinePair => {
                let pairs =
                    (1..self.shapes.size).flat_map(|last| [0, 1].map(|axis| Strip { axis, first: last - 1, last }));
                for strip in pairs.filter(|&strip| self.cells(strip).meets(changed)) {
                    self.leftovers(
                        Quota::Strip(strip),
                        self.cells(strip) & open,
                        self.lacking(strip, state),
                        open,
                        steps,
                    );
                }
            }
            Technique::Whole(lines) => self.shares(lines, false, state, changed, steps),
            Technique::Shares(lines) => self.shares(lines, true, state, changed, steps),
        }
    }

    fn is_cramped(&self, count: usize, state: &State<W>, lacking: usize) -> bool {
        lacking > 0 && self.shapes.fits_in(self.model.counts[count].marks - state.known(), lacking - 1)
    }
}
