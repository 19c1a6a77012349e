//! Cages or runs that cross, and rule out together what each would allow alone.

use arrayvec::ArrayVec;

use crate::puzzles::digits::engine::bits::{Cells, Digits, MOST_CELLS, digit, is_settled, members, ones, values};
use crate::puzzles::digits::engine::{BitSet, Constraint, Fillings, Rule, Strength};
use crate::puzzles::digits::grade::step::{Moves, Reason};
use crate::puzzles::digits::grade::view::View;

/// The most ways to fill a cage that a person holds against another. More would turn a pattern into a search.
const MOST_WAYS: usize = 12;

/// The same for the four cells where two runs cross two others.
const MOST_CORNER_WAYS: usize = 6;

/// A cage with few ways left, or one cell.
struct Group {
    cage: Option<usize>,
    /// The open cells, and their fillings as `Fillings` packs them.
    cells: Cells,
    ways: ArrayVec<u64, MOST_WAYS>,
}

impl Group {
    fn of_cage(view: &View, number: usize, open: Cells) -> Option<Self> {
        let (cage, mut buffer) = (&view.model.cages[number], [0; MOST_CELLS]);
        let mut group = Self { cage: Some(number), cells: cage.mask & open, ways: ArrayVec::new() };
        if group.cells.at_most(1) || !group.cells.at_most(Fillings::MOST_CELLS) {
            return None;
        }
        match &cage.rule {
            Rule::DistinctSum(_) => {
                let cells: ArrayVec<Digits, 9> = members(group.cells).map(|cell| view.candidates[cell]).collect();
                group.add_sums(&cells, 0, 0, view.rest_of_sum(cage))?;
            }
            Rule::Table(table) => {
                for filling in table.live(cage.gather(view.candidates, &mut buffer)) {
                    let fields = (0..cage.cells.len()).filter(|&at| open.has(cage.cells[at].into()));
                    group.ways.try_push(Fillings::pack(fields.map(|at| Fillings::field(filling, at)))).ok()?;
                }
            }
            Rule::Large(_) => return None,
        }
        Some(group)
    }

    /// Lists the ways in which `cells` make `rest` after the digits `chosen` for those before. `None` if too many.
    fn add_sums(&mut self, cells: &[Digits], at: usize, chosen: u64, rest: i32) -> Option<()> {
        let Some(&candidates) = cells.get(at) else {
            return if rest == 0 { self.ways.try_push(chosen).ok() } else { Some(()) };
        };
        let later = (cells.len() - at - 1) as i32;
        let fits = |&value: &u8| (later..=9 * later).contains(&(rest - i32::from(value)));
        values(candidates & !Fillings::digits_of(chosen)).filter(fits).try_for_each(|value| {
            self.add_sums(cells, at + 1, chosen | u64::from(digit(value)) << (9 * at), rest - i32::from(value))
        })
    }

    fn of_cell(view: &View, cell: usize) -> Self {
        Self { cage: None, cells: 1 << cell, ways: values(view.candidates[cell]).map(|v| digit(v).into()).collect() }
    }

    /// Keeps the ways that leave `other` one.
    fn spare(&self, other: &Self, view: &View, moves: &mut Moves) {
        // For each own cell, the lowest bit of each of the other's fields that it sees.
        let seen = |cell: usize| {
            let fields = members(other.cells).zip(0..).filter(|&(far, _)| view.model.houses.peers[cell].has(far));
            fields.fold(0u64, |seen, (_, at)| seen | 1 << (9 * at))
        };
        let seen: ArrayVec<u64, { Fillings::MOST_CELLS }> = members(self.cells).map(seen).collect();
        let spares = |&&way: &&u64| {
            let taken = seen
                .iter()
                .enumerate()
                .fold(0, |taken, (at, seen)| taken | (seen * u64::from(Fillings::field(way, at))));
            other.ways.iter().any(|theirs| theirs & taken == 0)
        };
        let mut kept = [0; Fillings::MOST_CELLS];
        Fillings::unpack(self.ways.iter().filter(spares).fold(0, |all, way| all | way), &mut kept);
        view.keep(members(self.cells), &kept, moves);
        moves.conclude(|| Reason::Crossing { cages: [self.cage, other.cage], cells: [self.cells, other.cells] });
    }
}

/// A way to fill a cage must leave a way to fill each cage or cell that it sees, through whichever houses.
pub fn cages(view: &View, moves: &mut Moves) {
    let open = view.open_cells();
    let groups = Vec::from_iter((0..view.model.cages.len()).filter_map(|number| Group::of_cage(view, number, open)));
    for group in &groups {
        let (mut near, mut twice) = (0, 0);
        for peers in members(group.cells).map(|cell| view.model.houses.peers[cell] & open & !group.cells) {
            (near, twice) = (near | peers, twice | near & peers);
        }
        // A cell that sees only one of the cage's cells tells it nothing that a single would not.
        for cell in members(twice).map(|cell| Group::of_cell(view, cell)) {
            cell.spare(group, view, moves);
            group.spare(&cell, view, moves);
        }
        groups.iter().filter(|other| other.cells & near != 0).for_each(|other| group.spare(other, view, moves));
    }
}

/// Two across runs cross two down runs in four cells. Each run allows only some pairs of digits in its two, and the
/// four pairs must close a ring.
pub fn runs(view: &View, moves: &mut Moves) {
    let model = view.model;
    let is_open = |&cell: &usize| !is_settled(view.candidates[cell]);
    for (top, run) in model.cages.iter().enumerate().filter(|(_, run)| run.is_across()) {
        let mut cells = run.indexes().filter(is_open).filter_map(|cell| Some((cell, model.crossing_run(top, cell)?)));
        while let Some((a, left)) = cells.next() {
            for (b, right) in cells.clone() {
                for d in model.cages[left].indexes().filter(|&cell| cell > a).filter(is_open) {
                    let c = d + b - a;
                    if let Some(bottom) = model.crossing_run(left, d)
                        && [right, bottom].iter().all(|&run| model.cages[run].indexes().any(|cell| cell == c))
                        && is_open(&c)
                    {
                        close_ring(view, moves, [a, b, c, d], [top, right, bottom, left]);
                    }
                }
            }
        }
    }
}

/// Each of `runs` holds the corner at its place and the next.
fn close_ring(view: &View, moves: &mut Moves, corners: [usize; 4], runs: [usize; 4]) {
    let next = [0, 1, 2, 3].map(|at| partners(view, &view.model.cages[runs[at]], corners[at], corners[(at + 1) % 4]));
    let (mut kept, mut ways) = ([0; 4], 0);
    for a in ones(view.candidates[corners[0]]) {
        for b in ones(next[0][a]) {
            for c in ones(next[1][b]) {
                for d in ones(next[2][c]).filter(|&d| next[3][d] >> a & 1 != 0) {
                    kept.iter_mut().zip([a, b, c, d]).for_each(|(kept, index)| *kept |= 1 << index);
                    ways += 1;
                }
            }
        }
    }
    if ways <= MOST_CORNER_WAYS {
        view.keep(corners.into_iter(), &kept, moves);
        moves.conclude(|| Reason::Ring { corners, runs });
    }
}

/// For each digit of the cell `from`, from 1, the digits that the run then allows the cell `to`.
fn partners(view: &View, run: &Constraint, from: usize, to: usize) -> [Digits; 9] {
    let [from_at, to_at] = [from, to].map(|cell| run.indexes().take_while(|&other| other != cell).count());
    let (mut partners, mut buffer) = ([0; 9], [0; MOST_CELLS]);
    for index in ones(view.candidates[from]) {
        let cells = run.gather(view.candidates, &mut buffer);
        cells[from_at] = 1 << index;
        run.narrow(cells, Strength::Exact);
        partners[index] = if cells.contains(&0) { 0 } else { cells[to_at] };
    }
    partners
}
