//! Pencil marks that are kept by the printed rules alone, with no help from the engine.

use crate::puzzles::digits::engine::bits::{Digits, digit, digits_up_to, values};
use crate::puzzles::digits::grade::step::Deduction;
use crate::puzzles::digits::puzzle::{Cage, Cell, DigitPuzzle, Op};

#[derive(Clone)]
pub struct Marks<'a> {
    pub puzzle: &'a DigitPuzzle,
    pub candidates: Vec<Digits>,
    pub placed: Vec<Digits>,
    /// For each cell, those that cannot have its digit.
    peers: Vec<Vec<usize>>,
}

impl<'a> Marks<'a> {
    pub fn new(puzzle: &'a DigitPuzzle) -> Self {
        let candidates = Vec::from_iter(puzzle.topology.tops().digits().iter().map(|&top| digits_up_to(top)));
        let (placed, peers) = (vec![0; candidates.len()], vec![Vec::new(); candidates.len()]);
        let mut marks = Self { puzzle, candidates, placed, peers };
        let houses = puzzle.topology.houses().iter().map(|house| house.cells.to_vec());
        let sums = puzzle.cages.iter().filter(|cage| !cage.cage_type.allows_repeats()).map(|cage| cage.cells.clone());
        for group in houses.chain(sums).chain(puzzle.topology.touching().map(Vec::from)) {
            let cells = marks.indexes(&group);
            cells.iter().for_each(|&cell| marks.peers[cell].extend(cells.iter().filter(|&&other| other != cell)));
        }
        for (cell, &given) in puzzle.givens.digits().iter().enumerate().filter(|(_, given)| **given != 0) {
            marks.write(cell, digit(given));
        }
        marks
    }

    pub fn indexes(&self, cells: &[Cell]) -> Vec<usize> {
        cells.iter().map(|&cell| self.puzzle.givens.index(cell)).collect()
    }

    pub fn write(&mut self, cell: usize, digit: Digits) {
        assert_eq!(self.placed[cell], 0, "cell {cell} is written twice");
        (self.placed[cell], self.candidates[cell]) = (digit, digit);
        self.peers[cell].iter().for_each(|&peer| self.candidates[peer] &= !digit);
    }

    pub fn take(&mut self, step: &Deduction) {
        for effect in &step.effects {
            match step.writes {
                true => self.write(effect.at.into(), effect.candidates),
                false => self.candidates[usize::from(effect.at)] &= !effect.candidates,
            }
        }
    }

    /// Every way to fill the empty cells of a cage, in rising order.
    pub fn ways(&self, cage: usize) -> Vec<Vec<u8>> {
        let mut ways = Vec::new();
        self.each_filling(cage, |cells, filling| {
            ways.push(cells.iter().zip(filling).filter(|(cell, _)| self.placed[**cell] == 0).map(|it| *it.1).collect());
            false
        });
        ways.sort();
        ways
    }

    /// The sets of digits that a cage can be, each in rising order. `is_rest` leaves out the written digits.
    pub fn sets(&self, cage: usize, is_rest: bool) -> Vec<Vec<u8>> {
        let mut sets = Vec::new();
        self.each_filling(cage, |cells, filling| {
            let kept = cells.iter().zip(filling).filter(|(cell, _)| !is_rest || self.placed[**cell] == 0);
            sets.push(Vec::from_iter(kept.map(|it| *it.1)));
            true
        });
        sets.iter_mut().for_each(|set| set.sort());
        sets
    }

    /// Tries each order of each set of digits that makes a cage's target. `visit` returns whether to leave that set.
    fn each_filling(&self, cage: usize, mut visit: impl FnMut(&[usize], &[u8]) -> bool) {
        let cage = &self.puzzle.cages[cage];
        let (cells, mut sets) = (self.indexes(&cage.cells), vec![Vec::new()]);
        for _ in &cells {
            let least = |set: &[u8]| set.last().map_or(1, |last| last + u8::from(!cage.cage_type.allows_repeats()));
            let longer =
                |set: Vec<u8>| (least(&set)..=self.puzzle.top_digit()).map(move |it| [&set[..], &[it]].concat());
            sets = sets.into_iter().flat_map(longer).collect();
        }
        for mut set in sets.into_iter().filter(|set| cage.op.reaches(cage.target, set)) {
            self.arrange(&cells, &mut set, 0, &mut visit);
        }
    }

    fn arrange(
        &self,
        cells: &[usize],
        set: &mut [u8],
        at: usize,
        visit: &mut impl FnMut(&[usize], &[u8]) -> bool,
    ) -> bool {
        let Some(&cell) = cells.get(at) else { return visit(cells, set) };
        (at..set.len()).any(|next| {
            let clashes =
                (0..at).any(|earlier| set[earlier] == set[next] && self.peers[cell].contains(&cells[earlier]));
            if clashes || set[at..next].contains(&set[next]) || self.candidates[cell] & digit(set[next]) == 0 {
                return false;
            }
            set.swap(at, next);
            let is_done = self.arrange(cells, set, at + 1, visit);
            set.swap(at, next);
            is_done
        })
    }

    /// The cells of a house that may have a digit.
    pub fn places(&self, house: usize, digit: Digits) -> Vec<usize> {
        let cells = self.indexes(&self.puzzle.topology.houses()[house].cells);
        cells.into_iter().filter(|&cell| self.candidates[cell] & digit != 0).collect()
    }

    /// The digits of any cell with which a cage can still be filled, found by trying every filling.
    pub fn suiting(&self, cage: usize, cell: usize) -> Digits {
        let cage = &self.puzzle.cages[cage];
        let suits = |&value: &u8| self.completes(cage, &self.indexes(&cage.cells), (cell, value), &mut Vec::new());
        values(self.candidates[cell]).filter(suits).fold(0, |all, value| all | digit(value))
    }

    fn completes(&self, cage: &Cage, cells: &[usize], fixed: (usize, u8), chosen: &mut Vec<u8>) -> bool {
        let Some(&cell) = cells.get(chosen.len()) else { return cage.op.reaches(cage.target, chosen) };
        if cage.op == Op::Add && chosen.iter().map(|&value| u64::from(value)).sum::<u64>() >= cage.target {
            return false;
        }
        values(if cell == fixed.0 { digit(fixed.1) } else { self.candidates[cell] }).any(|value| {
            let mut others = cells.iter().copied().zip(chosen.iter().copied()).chain([fixed]);
            if others.any(|(other, theirs)| theirs == value && self.peers[cell].contains(&other)) {
                return false;
            }
            chosen.push(value);
            let completes = self.completes(cage, cells, fixed, chosen);
            chosen.pop();
            completes
        })
    }
}
