//! A worked example: one step of a real solve, as a diagram with the facts that explain it.

mod facts;

use std::collections::BTreeSet;
use std::sync::Arc;

pub use facts::Blank;

use super::step::{Deduction, Effect, removed_from};
use super::story::Finder;
use super::view::View;
use super::{Ladder, Spot, Technique};
use crate::puzzles::digits::engine::bits::{Digits, digit, values};
use crate::puzzles::digits::engine::{BitSet, Model, Width, at_width};
use crate::puzzles::digits::puzzle::{Cell, Grid, Puzzle, Square, Topology};
use facts::Facts;

/// A position with its pencil marks. Of a puzzle with several squares, it has just the one with the step.
#[derive(Debug, Clone)]
pub struct Diagram {
    pub puzzle: Puzzle,
    /// The givens and the digits that have been written in.
    pub written: Grid,
    /// In reading order.
    pub marks: Vec<PencilMark>,
    /// The houses or cages in which the step is seen, and the cells that it rests on.
    pub area: Vec<Cell>,
    pub pattern: Vec<Cell>,
}

#[derive(Debug, Clone, Copy)]
pub struct PencilMark {
    pub cell: Cell,
    pub digit: u8,
    pub fate: Fate,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Idle,
    /// Part of the pattern.
    Stressed,
    Struck,
    /// To be written in.
    Chosen,
}

/// How much a solver needs the step, from most to least.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    /// No easier technique helps.
    Crux,
    /// One does, but no digit can be written in.
    Stuck,
    Optional,
}

pub struct Worked {
    pub diagram: Diagram,
    /// Where to look.
    pub places: Vec<Spot>,
    /// The key of the reason in a language file, and what fills it in.
    pub reason: &'static str,
    pub blanks: Vec<(&'static str, Blank)>,
    pub need: Need,
    /// Roughly how much a reader has to take in.
    pub length: usize,
    /// Which square of the whole puzzle the diagram shows.
    pub square: Option<Square>,
}

impl Worked {
    /// Lower makes a better lesson.
    pub fn rank(&self) -> (Need, usize) {
        (self.need, self.length)
    }
}

/// The best example of a technique in any position that a puzzle's solve goes through. It agrees with `solution`.
pub fn worked(puzzle: &Puzzle, solution: &Grid, technique: Technique) -> Option<Worked> {
    let squares = puzzle.topology.squares();
    let parts = if squares.len() > 1 { squares.iter().copied().map(Some).collect() } else { vec![None] };
    let best = |square| at_width!(&puzzle.topology, W => best_in::<W>(puzzle, solution, square, technique));
    parts.into_iter().filter_map(best).min_by_key(Worked::rank)
}

/// The same within one square, which is then looked at as a puzzle of its own.
fn best_in<W: Width>(whole: &Puzzle, solution: &Grid, square: Option<Square>, technique: Technique) -> Option<Worked> {
    let cells = square.map_or_else(|| Vec::from_iter(whole.givens.cells()), |square| square.cells().collect());
    let cut = |all: &[Digits]| Vec::from_iter(cells.iter().map(|&cell| all[whole.givens.index(cell)]));
    let mut puzzle = whole.clone();
    if let Some(Square { side, .. }) = square {
        puzzle.topology = Arc::new(Topology::boxed(side));
        puzzle.givens = Grid::from_digits(side, cells.iter().map(|&cell| whole.givens[cell]).collect());
    }
    let is_sound = |step: &Deduction| {
        let is_right = |effect: &Effect| effect.digits & digit(solution[cells[usize::from(effect.cell)]]) != 0;
        step.effects.iter().all(|effect| is_right(effect) == technique.places_digits())
    };
    let (solving, model) = (&Model::<W>::new(whole), &Model::<W>::new(&puzzle));
    let (mut ladder, mut finder, mut best) = (Ladder::default(), Finder::new(model, technique), None::<Worked>);
    ladder.start(solving, &solving.start);
    while ladder.next_round(solving, Technique::Chain) {
        let (next, position) = (ladder.moves().technique, ladder.view(solving));
        let need = match next {
            _ if next == technique => Need::Crux,
            _ if next.places_digits() => Need::Optional,
            _ => Need::Stuck,
        };
        let view = View { model, candidates: &cut(position.candidates), placed: &cut(position.placed), changed: &[] };
        // The higher rungs count on every lone pencil mark having been written in.
        let is_tidy = need == Need::Crux || (0..cells.len()).all(|cell| view.unplaced(cell).count_ones() != 1);
        if next <= technique && is_tidy && best.as_ref().is_none_or(|best| need <= best.need) {
            let steps = finder.look(technique, None, view.candidates, view.placed).deductions().filter(is_sound);
            let found = steps.map(|step| Worked { square, ..show(&puzzle, &view, &step, need) });
            best = best.into_iter().chain(found).min_by_key(Worked::rank);
        }
        ladder.apply(solving);
    }
    best
}

fn show<W: Width>(puzzle: &Puzzle, view: &View<W>, step: &Deduction, need: Need) -> Worked {
    let (facts, mut written, mut marks) = (Facts::of(puzzle, view, step), puzzle.givens.clone(), Vec::new());
    for (index, cell) in puzzle.givens.cells().enumerate().filter(|&(_, cell)| puzzle.topology.is_white(cell)) {
        written[cell] = values(view.placed[index]).next().unwrap_or(0);
        let stressed = if facts.pattern.contains(&cell) { facts.stressed } else { 0 };
        marks.extend(values(view.unplaced(index)).map(|value| {
            let idle = if stressed & digit(value) == 0 { Fate::Idle } else { Fate::Stressed };
            PencilMark { cell, digit: value, fate: fate(view, step, index, digit(value)).unwrap_or(idle) }
        }));
    }
    let struck = marks.iter().filter(|mark| mark.fate == Fate::Struck).count();
    // A step that strikes nothing, or a grid that is nearly done or full of marks, makes a poor picture.
    let length = facts.length() + if struck == 0 { 10 } else { struck.abs_diff(3) } + marks.len().abs_diff(50) / 12;
    let [area, pattern] = [facts.area, facts.pattern].map(|cells| BTreeSet::from_iter(cells).into_iter().collect());
    let diagram = Diagram { puzzle: puzzle.clone(), written, marks, area, pattern };
    Worked { diagram, places: facts.places, reason: facts.key, blanks: facts.blanks, need, length, square: None }
}

/// What the step does to a pencil mark, if anything. A digit that is written in leaves the cells that it sees.
fn fate<W: Width>(view: &View<W>, step: &Deduction, cell: usize, mark: Digits) -> Option<Fate> {
    if !step.technique.places_digits() {
        return (removed_from(&step.effects, cell as u16) & mark != 0).then_some(Fate::Struck);
    }
    let (model, home, is_same) = (view.model, usize::from(step.effects[0].cell), step.effects[0].digits == mark);
    if cell == home {
        return Some(if is_same { Fate::Chosen } else { Fate::Struck });
    }
    let mut cages = model.cages_of(home).map(|cage| &model.cages[cage]).filter(|cage| !cage.cage_type.allows_repeats());
    let sees = model.houses.peers.get(home).is_some_and(|peers| peers.has(cell))
        || cages.any(|cage| cage.cells.contains(&(cell as u16)));
    (is_same && sees).then_some(Fate::Struck)
}
