//! A Slitherlink's constraints, its ladder, and the techniques that are its own. A line is yes and a cross is no.

use super::diagonals::{Diagonal, Diagonals};
use super::puzzle::Slitherlink;
use crate::puzzles::Grid;
use crate::puzzles::grid::Cell;
use crate::puzzles::marks::lines::{Lattice, Sides, early_rings};
use crate::puzzles::marks::{Degree, Finder, Ladder, Logic, Marks, Model, Outcome, State, Steps, ladder};

/// The model's two `Degree` constraints.
pub const DOTS: usize = 0;
pub const NUMBERS: usize = 1;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Technique {
    Degree(usize, Outcome),
    EarlyLoop,
    Threes,
    /// Through a number of clues in this range.
    Diagonal([usize; 2]),
    Sides,
    Alike,
}

pub static LADDER: Ladder<Technique> = ladder! {
    "number-met", Kids, Finder::Own(Technique::Degree(NUMBERS, Outcome::Closed)), "a number has all its lines";
    "no-branch", Kids, Finder::Own(Technique::Degree(DOTS, Outcome::Closed)), "a dot has two lines, or is a dead end";
    "line-goes-on", Kids, Finder::Own(Technique::Degree(DOTS, Outcome::Drawn)), "a line has one way to go on";
    "last-sides", Kids, Finder::Own(Technique::Degree(NUMBERS, Outcome::Drawn)), "a number needs all its open sides";
    "early-loop", Easy, Finder::Own(Technique::EarlyLoop), "a line would close the loop too early";
    "twin-threes", Easy, Finder::Own(Technique::Threes), "two 3s stand side by side";
    "corner", Easy, Finder::Own(Technique::Diagonal([1, 1])), "the dots at a number's corners limit its lines";
    "diagonal", Medium, Finder::Own(Technique::Diagonal([2, usize::MAX])),
        "such a limit is carried through numbers on a diagonal";
    "inside-outside", Hard, Finder::Own(Technique::Sides),
        "two neighbours are known to be on the same side of the loop, or not";
    "same-side", Hard, Finder::Own(Technique::Alike), "the same is known of two cells beside a number";
    "short-chain", Expert, Finder::Chain(6), "a supposed mark leads to a dead end in a few steps";
    "long-chain", Expert, Finder::Chain(14), "the same in many steps";
    =>
    costs: [0.5, 2.0, 8.0, 32.0, 64.0],
    habits: 2,
    followed: 5,
    supposed: &[false, true],
    written: &[true],
};

/// A cell or a dot is given by its place.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Why {
    Degree {
        rule: usize,
        place: usize,
        outcome: Outcome,
    },
    /// The edge that would close the loop, unless it is closed already.
    EarlyLoop(Option<usize>),
    Threes {
        cells: [usize; 2],
        has_lines: bool,
    },
    Diagonal(Diagonal),
    /// The cells on either side of this edge are tied.
    Sides(usize),
    /// So are the faces beyond two sides of a cell.
    Alike {
        cell: usize,
        sides: [usize; 2],
        faces: [usize; 2],
        differ: bool,
    },
}

/// Its lattice is that of the dots, and its faces are the cells.
#[derive(Debug, Clone)]
pub struct Dots<const W: usize> {
    pub lattice: Lattice<W>,
    pub model: Model<W>,
}

/// The numbers that the marks of a grid take up.
pub fn span(rows: usize, cols: usize) -> usize {
    2 * (rows + 1) * (cols + 1)
}

impl<const W: usize> Dots<W> {
    /// A grid of so many cells that has no numbers yet.
    pub fn new(rows: usize, cols: usize) -> Self {
        let lattice = Lattice::new(rows + 1, cols + 1, false);
        let (mut model, offsets) = (lattice.one_loop(), lattice.sides().map(|offset| offset as isize));
        model.degrees.push(Degree { offsets, edges: lattice.graph.edges, totals: [Marks::NONE; 5], switch: None });
        Self { lattice, model }
    }

    pub fn of(puzzle: &Slitherlink) -> Self {
        let mut dots = Self::new(puzzle.numbers.rows(), puzzle.numbers.cols());
        for (cell, number) in puzzle.numbers.cells().filter_map(|cell| Some((cell, puzzle.number(cell)?))) {
            let place = dots.place(cell);
            dots.model.degrees[NUMBERS].totals[usize::from(number)].insert(place);
        }
        dots
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<W> {
        Cell::rectangle((0, 0), (self.lattice.rows - 1, self.lattice.cols - 1))
    }

    /// The place of a cell, and of the dot at its top left corner.
    pub fn place(&self, cell: Cell) -> usize {
        self.lattice.place(usize::from(cell.row) * self.lattice.cols + usize::from(cell.col))
    }

    pub fn cell(&self, place: usize) -> Cell {
        Cell::at(self.lattice.point(place), self.lattice.cols)
    }

    pub fn number(&self, place: usize) -> Option<usize> {
        self.model.degrees[NUMBERS].totals.iter().position(|places| places.has(place))
    }

    pub fn diagonals(&self) -> Diagonals<'_, W> {
        Diagonals { lattice: &self.lattice, dots: &self.model.degrees[DOTS], numbers: &self.model.degrees[NUMBERS] }
    }

    /// A walk along a row goes in or out at each line that it crosses.
    pub fn answer(&self, lines: Marks<W>) -> Grid {
        let mut is_inside = false;
        let side = |cell: Cell| {
            is_inside = (is_inside && cell.col > 0) != lines.has(self.place(cell) + 1);
            u8::from(is_inside)
        };
        Grid::from_digits(self.lattice.cols - 1, self.cells().map(side).collect())
    }

    /// The loop winds between two 3s like an S, unless it only goes round both. Either way it uses their far sides,
    /// and does not prolong the side between them.
    fn threes(&self, state: &State<W>, steps: &mut impl Steps<Why, W>) {
        let (numbers, open) = (&self.model.degrees[NUMBERS], self.model.open(state));
        let (threes, right, down) = (numbers.totals[3], self.lattice.place(1), self.lattice.place(self.lattice.cols));
        for (along, across, side) in [(right, down, 1), (down, right, 0)] {
            for cell in (threes & threes >> along).iter() {
                let (cells, between) = ([cell, cell + along], Marks::only(cell + along + side));
                let is_small = || self.model.is_solution(numbers.edges_at(cells.into_iter().collect()) - between);
                let middle = if between.meets(open) && !is_small() { between } else { Marks::NONE };
                let lines = (between >> along | between << along | middle) & open;
                for forced in
                    [State::all(lines, true), State::all((between >> across | between << across) & open, false)]
                {
                    if forced != State::BLANK {
                        steps(Why::Threes { cells, has_lines: forced.no.is_empty() }, forced);
                    }
                }
            }
        }
    }

    /// Two sides of a cell are alike if the cells beyond them are on the same side of the loop, and otherwise differ.
    fn alike(&self, state: &State<W>, steps: &mut impl Steps<Why, W>) {
        let (numbers, open) = (&self.model.degrees[NUMBERS], self.model.open(state));
        let sides = Sides::new(&self.lattice, state, Marks::NONE);
        for cell in (numbers.places() & numbers.at_least(open)[2]).iter() {
            let edges = self.lattice.sides().map(|offset| cell + offset);
            let bits = |marks: Marks<W>| (0..4).fold(0, |bits, at| bits | u32::from(marks.has(edges[at])) << at);
            let (drawn, free) = (bits(state.yes), bits(open));
            let beyond = |at: usize| self.lattice.faces(edges[at])[[0, 1, 1, 0][at]];
            for (a, b) in
                (0..4).flat_map(|b| (0..b).map(move |a| (a, b))).filter(|(a, b)| free >> a & free >> b & 1 != 0)
            {
                let faces = [beyond(a), beyond(b)];
                let Some(differ) = sides.differ(faces).filter(|_| faces[0] != faces[1]) else { continue };
                let fits = |lines: &u32| {
                    lines & !free == drawn
                        && numbers.totals[lines.count_ones() as usize].has(cell)
                        && ((lines >> a ^ lines >> b) & 1 != 0) == differ
                };
                let (always, ever) =
                    (0..16).filter(fits).fold((free, 0), |(all, any), lines| (all & lines, any | lines));
                for (value, own) in [(true, always), (false, free & !ever)].into_iter().filter(|it| it.1 != 0) {
                    let marks = (0..4).filter(|at| own >> at & 1 != 0).map(|at| edges[at]).collect();
                    steps(Why::Alike { cell, sides: [a, b], faces, differ }, State::all(marks, value));
                }
            }
        }
    }
}

impl<const W: usize> Logic<W> for Dots<W> {
    type Own = Technique;
    type Why = Why;

    const LADDER: &'static Ladder<Technique> = &LADDER;
    const AT_ONCE: usize = 4;

    fn model(&self) -> &Model<W> {
        &self.model
    }

    fn find(&self, technique: Technique, state: &State<W>, _: Marks<W>, steps: &mut impl Steps<Why, W>) {
        match technique {
            Technique::Degree(rule, outcome) => self.model.degrees[rule]
                .each(state, outcome, |place, forced| steps(Why::Degree { rule, place, outcome }, forced)),
            Technique::EarlyLoop => {
                early_rings(&self.model, None, state, |edge, forced| steps(Why::EarlyLoop(edge), forced))
            }
            Technique::Threes => self.threes(state, steps),
            Technique::Diagonal(clues) => {
                self.diagonals().find(clues, state, &mut |it, forced| steps(Why::Diagonal(it), forced))
            }
            Technique::Sides => {
                Sides::new(&self.lattice, state, Marks::NONE).each_edge(|edge, forced| steps(Why::Sides(edge), forced))
            }
            Technique::Alike => self.alike(state, steps),
        }
    }

    #[inline(always)]
    fn at_once(&self, state: &State<W>) -> State<W> {
        let forced = |rule: usize| self.model.degrees[rule].sweep(state, &[Outcome::Closed, Outcome::Drawn]).forced;
        forced(DOTS) | forced(NUMBERS)
    }
}
