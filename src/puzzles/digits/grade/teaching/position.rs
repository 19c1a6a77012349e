//! The `Position` of a digit puzzle.

use std::mem::take;
use std::rc::Rc;

use serde_json::json;

use super::reader::Reader;
use crate::common::board::Spot;
use crate::common::message::Message;
use crate::common::sketch::{self as picture, Sketch};
use crate::puzzles::digits::engine::bits::{Digits, lowest, values};
use crate::puzzles::digits::engine::{Model, Width, at_width};
use crate::puzzles::digits::grade::step::{Deduction, Reason};
use crate::puzzles::digits::grade::technique::{RUNGS, Technique};
use crate::puzzles::digits::puzzle::{CageType, Cell, DigitPuzzle, Role};
use crate::puzzles::digits::sketch;
use crate::puzzles::{
    Band, Candidates, Caption, Effect, Effects, Grid, Hint, Need, Passage, Position, Removal, Rung, Sentence,
    Spotlight, Symbols, Teacher,
};

/// It costs this much more to strike a digit that a cage's list of combinations allows, since that takes a closer look.
const CLOSER_LOOK_COST: usize = 8;

pub fn teacher(puzzle: &DigitPuzzle, symbols: Option<Symbols>) -> Box<dyn Teacher + '_> {
    at_width!(&puzzle.topology, W => {
        let model = Rc::new(Model::<W>::new(puzzle));
        Box::new(move || Reader { symbols, ..Reader::new(puzzle, model.clone()) })
    })
}

impl<W: Width> Position for Reader<'_, W> {
    type Reason = Reason;

    fn rungs(&self) -> &'static [Rung] {
        &RUNGS
    }

    fn candidates(&self) -> &[Candidates] {
        self.ladder.candidates()
    }

    fn open(&self) -> usize {
        self.ladder.open_cells()
    }

    fn find(&mut self, rung: usize) -> Vec<Deduction> {
        if !self.finder.techniques.contains(&Technique::ALL[rung]) {
            return Vec::new();
        }
        self.finder.look(&self.ladder.view(&self.model), Technique::ALL[rung], None).deductions().collect()
    }

    fn apply(&mut self, effect: Effect) {
        self.ladder.strike(&self.model, effect.at.into(), effect.candidates);
    }

    fn put_back(&mut self, effect: Effect) {
        self.ladder.put_back(effect.at.into(), effect.candidates);
    }

    fn tell(&self, step: &Deduction) -> Message {
        self.wording(self.square_of(step)).tell(step)
    }

    fn point_at(&self, step: &Deduction) -> Message {
        self.target(step)
    }

    fn sketch(&self, step: &Deduction) -> Sketch {
        sketch::diagram(&self.diagram(step))
    }

    fn spotlight(&self, step: &Deduction) -> Spotlight {
        let middle = |cell| picture::Cell::from(cell).middle();
        let [area, pattern] = self.area_and_pattern(step).map(|cells| cells.into_iter().map(middle).collect());
        let square = self.square_of(step).map(|square| {
            let corner = picture::Cell::from(square.corner).corner();
            [corner, corner.map(|at| at + square.side as f32)]
        });
        Spotlight { area, pattern, square, supposed: Vec::new() }
    }

    fn on_board(&self, Effect { at, candidates }: Effect) -> Removal {
        (Spot::Symbol(self.model.cell(at.into()).into()), candidates)
    }

    fn standing(&self, solution: &Grid) -> Vec<(Deduction, Effects)> {
        self.singles_to_come(solution)
    }

    fn write(&mut self, effect: Effect) {
        self.ladder.write(&self.model, effect.at.into(), effect.candidates);
    }

    fn band(&self, rung: usize) -> Band {
        Technique::ALL[rung].band(&self.puzzle.topology)
    }

    fn next_round(&mut self) -> Vec<Deduction> {
        let is_found = self.ladder.next_round(&self.model, Technique::Chain);
        if is_found { self.ladder.moves().deductions().collect() } else { Vec::new() }
    }

    fn hardest_quickly(&mut self) -> Option<(usize, Vec<Digits>)> {
        // The highest easy rung stands for all the easy ones.
        self.ladder.exhaust(&self.model, Technique::CageFit);
        for &rung in self.finder.techniques.iter().filter(|&&rung| rung > Technique::CageFit) {
            if self.ladder.open_cells() == 0 {
                break;
            }
            let stall = self.ladder.candidates().to_vec();
            self.ladder.exhaust(&self.model, rung);
            if self.ladder.open_cells() == 0 {
                return Some((rung as usize, stall));
            }
        }
        None
    }

    fn notice(&mut self, top: usize, so_far: &[Deduction], latest: &[Deduction]) -> Vec<Deduction> {
        self.top = Technique::ALL[top];
        let view = self.ladder.view(&self.model);
        // Striking digits fills no cell, and any last cell that it settles is also a naked single.
        let skips_last_cells = !so_far.is_empty() && self.top >= Technique::NakedSingle;
        let rungs = if skips_last_cells { Technique::BoxSingle } else { Technique::LastCell }..=self.top;
        let singles = if take(&mut self.has_no_single) { Vec::new() } else { self.finder.singles(&view, rungs) };
        if singles.is_empty() && self.open() > 0 {
            self.finder.wave(&view, self.top, [so_far, latest])
        } else {
            singles
        }
    }

    fn scope(&self, step: &Deduction) -> Option<Effects> {
        let each = |cells: &[u16], candidates| cells.iter().map(|&at| Effect { at, candidates }).collect();
        match step.reason {
            Reason::House(house) => Some(each(&self.model.houses.list[house].cells, step.digits())),
            _ if step.writes => Some(each(&[step.effects[0].at], !0)),
            _ => step.reason.cage().map(|cage| each(&self.model.cages[cage].cells, !0)),
        }
    }

    fn confirm(&mut self, step: &Deduction) -> Option<Reason> {
        // A single needs every removal in its scope.
        if step.writes { None } else { self.finder.confirm(&self.ladder.view(&self.model), step) }
    }

    fn cost(&self, step: &Deduction, effects: &[Effect]) -> usize {
        match step.reason {
            // A cell with one digit left needs no sentence of its own.
            Reason::Cell | Reason::Cage(_) => 0,
            Reason::House(_) => 8,
            Reason::Reading { choices, listed, .. } => {
                let is_closer = effects.iter().any(|effect| effect.candidates & listed != 0);
                5 + 2 * choices.min(6) + if is_closer { CLOSER_LOOK_COST } else { 0 }
            }
            Reason::Signs { .. } => 10,
            Reason::Remainder { houses, .. } => 10 + 3 * houses.count_ones() as usize,
            _ => 16,
        }
    }

    fn distance(&self, from: u16, to: u16) -> usize {
        let [a, b] = [from, to].map(|cell| self.model.cell(cell.into()));
        usize::from(a.row.abs_diff(b.row) + a.col.abs_diff(b.col))
    }

    fn recount(&mut self, passages: Vec<Passage<Reason>>) -> Vec<Sentence<Reason>> {
        let mut sentences = Vec::new();
        if passages[0].deductions.is_empty() {
            self.tell_singles(&mut sentences);
            self.has_no_single = true;
            return sentences;
        }
        for (at, passage) in passages.into_iter().enumerate() {
            // A cage is worded as it stands by then. Any other reason might speak of a position that is gone.
            let still_holds = at == 0
                || passage.deductions.iter().all(|it| it.reason.cage().is_some() && it.reason.digits().is_none());
            if still_holds && self.is_empty(passage.goal.cell()) {
                self.tell_passage(passage, &mut sentences);
            }
        }
        sentences
    }

    fn way_in(&self, steps: &[Deduction]) -> Option<Hint> {
        let (single, deductions) = steps.split_last()?;
        match deductions.iter().find(|step| step.reason.cage().is_none() || step.reason.digits().is_some()) {
            Some(pattern) => Some(self.hint("hint-first", pattern)),
            None if self.is_copy(single) => None,
            None => Some(self.plain_hint(deductions, single)),
        }
    }

    fn advice(&self, rung: &Rung) -> Message {
        // The usual advice speaks of a box and a line.
        let has_others = [Role::Region, Role::Extra].iter().any(|&role| self.puzzle.topology.has(role));
        self.wording(None).about_digits(if has_others && rung == Technique::BoxLine.rung() {
            "overlap"
        } else {
            rung.name
        })
    }

    fn legend(&self, for_steps: bool) -> Vec<Message> {
        let topology = &self.puzzle.topology;
        self.legend_of([
            ("legend-cells", true),
            ("legend-boxes", topology.has(Role::Box)),
            ("legend-shapes", topology.has(Role::Region) || topology.has(Role::Extra)),
            ("hints-kakuro", self.puzzle.has(CageType::Run)),
            ("legend-cages", !self.puzzle.cages.is_empty()),
            ("legend-grids", topology.squares().len() > 1),
            ("legend-marks", for_steps),
            ("legend-reach", for_steps && !topology.houses().is_empty()),
            ("legend-ways", for_steps && !self.puzzle.cages.is_empty()),
            ("story-intro", for_steps),
        ])
    }

    fn caption(&self, step: &Deduction, need: Need) -> Option<Caption> {
        self.lesson_caption(step, need)
    }

    fn record(&self, Effect { at, candidates }: Effect, writes: bool) -> serde_json::Value {
        let Cell { row, col } = self.model.cell(at.into());
        match writes {
            true => json!({ "cell": [row, col], "digit": lowest(candidates) }),
            false => json!({ "cell": [row, col], "digits": Vec::from_iter(values(candidates)) }),
        }
    }
}
