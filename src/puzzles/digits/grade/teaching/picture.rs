//! What a picture of a step shows: the cells to look at, and what becomes of each pencil mark.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::diagram::{Diagram, Fate, PencilMark};
use super::reader::Reader;
use crate::common::distinct;
use crate::common::message::Value;
use crate::puzzles::candidates_at;
use crate::puzzles::digits::engine::Width;
use crate::puzzles::digits::engine::bits::{Digits, digit, members, ones, values};
use crate::puzzles::digits::grade::step::{Deduction, Reason};
use crate::puzzles::digits::puzzle::{Cell, Grid, Topology};

impl<W: Width> Reader<'_, W> {
    /// The candidates that a step takes from a cell. A digit that is written in leaves the cells that it sees.
    pub fn struck(&self, step: &Deduction, cell: usize) -> Digits {
        let wording = self.wording(None);
        wording.view.unplaced(cell)
            & match step.writes {
                false => candidates_at(&step.effects, cell as u16),
                true if cell == step.cell() => !step.digits(),
                true if wording.sees(cell, step.cell()) => step.digits(),
                true => 0,
            }
    }

    /// The cells that a lesson on a step shows: all of them, or those of its square.
    pub fn shown(&self, step: &Deduction) -> Vec<usize> {
        let (grid, square) = (&self.puzzle.givens, self.square_of(step));
        grid.cells().filter(|&cell| square.is_none_or(|it| it.holds(&[cell]))).map(|cell| grid.index(cell)).collect()
    }

    /// The cells of the houses and cages that a step reads, and the cells that its reason names.
    pub fn area_and_pattern(&self, step: &Deduction) -> [Vec<Cell>; 2] {
        let at = |index: usize| self.model.cell(index);
        let mut houses = step.reason.houses();
        match step.reason {
            Reason::BoxLine { crossing: house, .. } | Reason::CageLine { house, .. } | Reason::WWing { house, .. } => {
                houses.push(house)
            }
            Reason::Fish { ref crossed, .. } => houses.extend(crossed.iter().map(|&line| line.into())),
            Reason::Leftovers(leftovers) => houses.extend(ones(leftovers.regions)),
            _ => {}
        }
        let in_houses = houses.iter().flat_map(|&house| &self.model.houses.list[house].cells).map(|&cell| cell.into());
        let in_cages = step.reason.cages().into_iter().flat_map(|cage| self.model.cages[cage].indexes());
        let mut area = BTreeSet::from_iter(in_houses.chain(in_cages).map(at));
        let own = match step.reason {
            Reason::Colours { ref colours, .. } => {
                area.extend(colours[1].iter().map(|&cell| at(cell.into())));
                colours[0].iter().map(|&cell| cell.into()).collect()
            }
            _ if step.writes => vec![step.cell()],
            Reason::Share { cells, .. } => members(cells).collect(),
            Reason::Fillings { cage, .. } | Reason::CageLine { cage, .. } => self.model.cages[cage].indexes().collect(),
            _ => step.reason.cells(),
        };
        let mut pattern = Vec::from_iter(own.into_iter().map(at));
        if pattern.is_empty() {
            // A message counts cells from the corner of its square.
            let square = self.square_of(step);
            let corner = square.map_or(Cell::new(0, 0), |square| square.corner);
            let mut clause = self.wording(square).ground(step).clause;
            // The cells in a pattern's reach are not part of it.
            clause.blanks.truncate(if clause.key == "step-reach" { 1 } else { usize::MAX });
            clause.walk(&mut |blank, value| match *value {
                Value::Cell(row, col) if blank != "at" => {
                    pattern.push(Cell { row: corner.row + row, col: corner.col + col })
                }
                _ => {}
            });
        }
        [area.into_iter().collect(), distinct(pattern)]
    }

    pub fn diagram(&self, step: &Deduction) -> Diagram {
        let (square, mut puzzle, shown) = (self.square_of(step), self.puzzle.clone(), self.shown(step));
        let wording = self.wording(square);
        let cut = |cols, digit_in: &dyn Fn(usize) -> u8| {
            Grid::from_digits(cols, shown.iter().map(|&it| digit_in(it)).collect())
        };
        if let Some(square) = square {
            puzzle.topology = Arc::new(Topology::boxed(square.side));
            puzzle.givens = cut(square.side, &|cell| self.puzzle.givens.digits()[cell]);
        }
        let written = cut(puzzle.cols(), &|cell| values(wording.view.placed[cell]).next().unwrap_or(0));
        let local = |cell: Cell| square.and_then(|it| it.locate(cell)).unwrap_or(cell);
        let [area, pattern] =
            self.area_and_pattern(step).map(|cells| Vec::from_iter(BTreeSet::from_iter(cells.into_iter().map(local))));
        let is_whole = matches!(step.reason, Reason::Wing { .. } | Reason::WWing { .. } | Reason::Chain { .. });
        let stressed = step.reason.digits().filter(|_| !is_whole).unwrap_or(!0);
        let marks = shown.iter().flat_map(|&index| {
            let (cell, all, struck) =
                (local(self.model.cell(index)), wording.view.unplaced(index), self.struck(step, index));
            let is_settled = (all & !struck).is_power_of_two() && candidates_at(&step.effects, index as u16) != 0;
            let fate = move |mark: Digits, is_in_pattern: bool| match mark {
                _ if mark & struck != 0 => Fate::Struck,
                _ if is_settled && !step.only_rules_out() => Fate::Chosen,
                _ if is_in_pattern && mark & stressed != 0 => Fate::Stressed,
                _ => Fate::Idle,
            };
            let is_in_pattern = pattern.contains(&cell);
            values(all).map(move |value| PencilMark { cell, digit: value, fate: fate(digit(value), is_in_pattern) })
        });
        Diagram { marks: marks.collect(), puzzle, written, area, pattern }
    }
}
