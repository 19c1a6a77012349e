//! What is known of the two sides at a cell's corner, carried along a diagonal.
//!
//! A cell's number is the lines at one corner and those at the opposite corner together. A dot has no line or two, so
//! the lines that one cell has at it limit those of the cell diagonally beyond. All dots are worked on at once.

use crate::puzzles::marks::lines::Lattice;
use crate::puzzles::marks::{Degree, Marks, Plain, State, Unit, with_unit};

/// For no line, one and two: the dots at which a corner can have so many.
pub type Amounts<const W: usize, U = Plain> = [Marks<W, U>; 3];

/// The corner at which a step finds something: where the diagonal enters the last cell, where it leaves that, or the
/// corner of the next cell.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Target {
    Near,
    Far,
    Beyond,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Diagonal {
    /// 0 goes up and to the right, and the others follow clockwise.
    pub way: usize,
    /// The numbers that it passes through, and the dot at which it enters the last.
    pub clues: usize,
    pub dot: usize,
    pub target: Target,
}

/// What comes of passing through one more number. `entering` and `near` are by the dot before it, the others by the
/// dot after it.
#[derive(Clone)]
pub struct Passage<const W: usize, U = Plain> {
    pub entering: Amounts<W, U>,
    near: Amounts<W, U>,
    pub far: Amounts<W, U>,
    beyond: Amounts<W, U>,
}

/// Some of the edges at each dot: where each lies, and the dots at which it is drawn and at which it may be.
struct Edges<const W: usize, U, const N: usize = 4> {
    offsets: [isize; N],
    drawn: [Marks<W, U>; N],
    possible: [Marks<W, U>; N],
}

type Corner<const W: usize, U> = Edges<W, U, 2>;

impl<const W: usize, U: Unit> Edges<W, U> {
    /// The two that lie on either side of a diagonal.
    #[inline(always)]
    fn corner(&self, way: usize) -> Corner<W, U> {
        let (Self { offsets, drawn, possible }, next) = (self, (way + 1) % 4);
        Edges {
            offsets: [offsets[way], offsets[next]],
            drawn: [drawn[way], drawn[next]],
            possible: [possible[way], possible[next]],
        }
    }
}

impl<const W: usize, U: Unit> Corner<W, U> {
    #[inline(always)]
    fn amounts(&self, dots: Marks<W, U>) -> Amounts<W, U> {
        let ([a, b], [may_a, may_b]) = (self.drawn, self.possible);
        [dots - a - b, dots & ((may_a - b) | (may_b - a)), dots & may_a & may_b]
    }

    /// Shows `visit` each dot at which these amounts decide an open edge.
    #[inline(always)]
    fn conclude(&self, [none, one, two]: Amounts<W, U>, visit: impl FnMut(usize, State<W>)) {
        let ([a, b], [may_a, may_b], any) = (self.drawn, self.possible, none | one | two);
        let (open_a, open_b) = (any & (may_a - a), any & (may_b - b));
        let lines = [open_a - none - (one & may_b), open_b - none - (one & may_a)];
        let crosses = [open_a - two - (one - b), open_b - two - (one - a)];
        if !(lines[0] | lines[1] | crosses[0] | crosses[1]).is_empty() {
            let decided = [[lines[0].on(Plain), lines[1].on(Plain)], [crosses[0].on(Plain), crosses[1].on(Plain)]];
            each_dot(self.offsets, &decided, visit);
        }
    }
}

/// For lines and then for crosses, `decided` has the dots at which each of a corner's two edges is one.
#[inline(never)]
fn each_dot<const W: usize>(offsets: [isize; 2], decided: &[[Marks<W>; 2]; 2], mut visit: impl FnMut(usize, State<W>)) {
    for (value, decided) in [true, false].into_iter().zip(decided) {
        for dot in (decided[0] | decided[1]).iter() {
            let edges = (0..2).filter(|&own| decided[own].has(dot)).map(|own| dot.wrapping_add_signed(offsets[own]));
            visit(dot, State::all(edges.collect(), value));
        }
    }
}

#[inline(always)]
fn moved<const W: usize, U: Unit>([none, one, two]: Amounts<W, U>, by: isize) -> Amounts<W, U> {
    [none.moved(by), one.moved(by), two.moved(by)]
}

/// What is left of `own` for one corner of a cell, by its number and what the opposite corner can have.
#[inline(always)]
fn rest<const W: usize, U: Unit>(
    own: Amounts<W, U>,
    numbers: &[Marks<W, U>; 4],
    [none, one, two]: Amounts<W, U>,
) -> Amounts<W, U> {
    [
        own[0] & ((numbers[0] & none) | (numbers[1] & one) | (numbers[2] & two)),
        own[1] & ((numbers[1] & none) | (numbers[2] & one) | (numbers[3] & two)),
        own[2] & ((numbers[2] & none) | (numbers[3] & one)),
    ]
}

/// What the corner across a dot can have, if it could have `own` for all that its edges show.
#[inline(always)]
fn across<const W: usize, U: Unit>([none, one, two]: Amounts<W, U>, own: Amounts<W, U>) -> Amounts<W, U> {
    [own[0] & (none | two), own[1] & one, own[2] & none]
}

/// A grid's diagonals, with the constraints on its dots and on its numbers.
pub struct Diagonals<'a, const W: usize> {
    pub lattice: &'a Lattice<W>,
    pub dots: &'a Degree<W>,
    pub numbers: &'a Degree<W>,
}

impl<const W: usize> Diagonals<'_, W> {
    /// From a dot to the next on a diagonal, and to the cell between them.
    pub fn strides(&self, way: usize) -> [isize; 2] {
        let (right, down) = (self.lattice.place(1) as isize, self.lattice.place(self.lattice.cols) as isize);
        let steps = [[-down, right], [down, right], [down, -right], [-down, -right]][way];
        [steps[0] + steps[1], steps[0].min(0) + steps[1].min(0)]
    }

    /// Follows every diagonal one way through at most so many numbers, for as long as that tells more than a fresh
    /// start would. `visit` is given how many it has passed, and the corners ahead of each dot and behind it.
    #[inline(always)]
    fn follow<U: Unit>(
        &self,
        edges: &Edges<W, U>,
        way: usize,
        most: usize,
        mut visit: impl FnMut(usize, &Passage<W, U>, [&Corner<W, U>; 2]),
    ) {
        let ([step, to_cell], [zero, one, two, three, _]) = (self.strides(way), self.numbers.totals);
        let (unit, dots) = (edges.drawn[0].unit(), self.lattice.places);
        let [zero, one, two, three] = [zero.on(unit), one.on(unit), two.on(unit), three.on(unit)];
        let numbers = [zero.moved(-to_cell), one.moved(-to_cell), two.moved(-to_cell), three.moved(-to_cell)];
        let corners = [&edges.corner(way), &edges.corner((way + 2) % 4)];
        let (ahead, behind) = (corners[0].amounts(dots.on(unit)), corners[1].amounts(dots.on(unit)));
        let (fresh, opposite) = (across(behind, ahead), moved(behind, -step));
        let mut entering = fresh;
        for clues in 1..=most {
            let (near, far) = (rest(entering, &numbers, opposite), moved(rest(opposite, &numbers, entering), step));
            let beyond = across(far, ahead);
            visit(clues, &Passage { entering, near, far, beyond }, corners);
            let news = (fresh[0] - beyond[0]) | (fresh[1] - beyond[1]) | (fresh[2] - beyond[2]);
            entering = [beyond[0] & news, beyond[1] & news, beyond[2] & news];
            if (entering[0] | entering[1] | entering[2]).is_empty() {
                break;
            }
        }
    }

    #[inline(always)]
    fn edges<U: Unit>(&self, unit: U, state: &State<W>) -> Edges<W, U> {
        let dots = self.dots;
        Edges {
            offsets: dots.offsets,
            drawn: dots.at_places(state.yes.on(unit)),
            possible: dots.at_places((dots.edges - state.no).on(unit)),
        }
    }

    pub fn passages(&self, state: &State<W>, Diagonal { way, clues, .. }: Diagonal) -> Vec<Passage<W>> {
        let mut passages = Vec::new();
        self.follow(&self.edges(Plain, state), way, clues, |_, passage, _| passages.push(passage.clone()));
        passages
    }

    /// Shows `visit` each step that passes through a number of clues in this range.
    pub fn find(&self, clues: [usize; 2], state: &State<W>, visit: &mut dyn FnMut(Diagonal, State<W>)) {
        with_unit!(W, unit => self.follow_all(&self.edges(unit, state), clues, visit));
    }

    #[inline(always)]
    fn follow_all<U: Unit>(
        &self,
        edges: &Edges<W, U>,
        [fewest, most]: [usize; 2],
        visit: &mut dyn FnMut(Diagonal, State<W>),
    ) {
        for way in 0..4 {
            let [step, _] = self.strides(way);
            self.follow(
                edges,
                way,
                most,
                #[inline(always)]
                |clues, passage, [ahead, behind]| {
                    if clues >= fewest {
                        let found = |dot: usize, back: isize, target| Diagonal {
                            way,
                            clues,
                            dot: dot.wrapping_add_signed(-back),
                            target,
                        };
                        ahead.conclude(passage.near, |dot, forced| visit(found(dot, 0, Target::Near), forced));
                        behind.conclude(passage.far, |dot, forced| visit(found(dot, step, Target::Far), forced));
                        ahead.conclude(passage.beyond, |dot, forced| visit(found(dot, step, Target::Beyond), forced));
                    }
                },
            );
        }
    }
}
