//! Steps in English.

mod cages;
mod chains;
mod reasons;

pub use cages::{arithmetic, sets_of};

use super::Technique;
use super::spot::cage_noun;
use super::step::{Deduction, Effect, Effects, Positions, Reason};
use super::view::View;
use crate::common::diagnostic::in_words;
use crate::puzzles::digits::engine::bits::{Cells, Digits, HouseSet, MOST_CELLS, is_settled, members, ones, values};
use crate::puzzles::digits::engine::{Strength, Width};
use crate::puzzles::digits::puzzle::{CageType, Cell, Puzzle, Role};

/// Words steps for a reader who has this position.
pub struct Wording<'a, W: Width> {
    pub puzzle: &'a Puzzle,
    pub view: View<'a, W>,
}

/// The words that head a list of singles which share a reason.
pub type Heading = [&'static str; 2];

/// The reason for a step, as a clause.
#[derive(Debug)]
pub struct Ground {
    lead: String,
    /// The cage that it is about, if any: its name, a cell to find it by unless the clause has one, and all its cells.
    cage: Option<(String, Option<Cell>, Vec<u16>)>,
    tail: String,
    /// What follows from it, which may be more than the step asked for.
    pub effects: Effects,
    /// Whether a reader sees those effects without being told.
    pub is_plain: bool,
}

impl Ground {
    /// The words before and after the name of the cage.
    fn saying(self, lead: &str, tail: String) -> Self {
        Self { lead: lead.to_owned(), tail, ..self }
    }

    /// The same for words that name a cell of the cage.
    fn naming(mut self, lead: &str, tail: String) -> Self {
        self.cage.iter_mut().for_each(|(_, cell, _)| *cell = None);
        self.saying(lead, tail)
    }

    /// Whether it is about a cage with this cell.
    pub fn holds(&self, cell: u16) -> bool {
        self.cage.as_ref().is_some_and(|(_, _, cells)| cells.contains(&cell))
    }

    /// It says where the cage is, unless the sentence has `named` one of its cells.
    pub fn text(&self, named: &[u16]) -> String {
        let cage = match &self.cage {
            Some((name, Some(cell), _)) if !named.iter().any(|&cell| self.holds(cell)) => format!("{name} at {cell}"),
            Some((name, ..)) => name.clone(),
            None => String::new(),
        };
        [&self.lead, &cage, &self.tail].map(String::as_str).concat()
    }
}

pub fn sentence_of(ground: &str, outcome: Option<&str>) -> String {
    let mut text = outcome.map_or_else(|| format!("{ground}."), |outcome| format!("{ground}, so {outcome}."));
    // Cells keep their small r, even at the start.
    if !matches!(text.as_bytes(), [b'r', b'0'..=b'9', ..]) {
        text.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    }
    text
}

impl<W: Width> Wording<'_, W> {
    /// A step on its own, with all that it does.
    pub fn sentence(&self, deduction: &Deduction) -> String {
        let named = Vec::from_iter(deduction.effects.iter().map(|effect| effect.cell));
        sentence_of(&self.ground(deduction).text(&named), Some(&self.outcome(deduction)))
    }

    pub fn ground(&self, deduction: &Deduction) -> Ground {
        match deduction.reason {
            Reason::Fillings { cage, .. } => self.cage_ground(cage, &deduction.effects),
            _ => {
                let (lead, effects) = (self.reason(deduction), deduction.effects.clone());
                Ground { lead, cage: None, tail: String::new(), effects, is_plain: false }
            }
        }
    }

    pub fn placement(&self, Effect { cell, digits }: Effect) -> String {
        format!("{} = {}", self.cell(cell), self.all_of(digits))
    }

    pub fn heading(&self, single: &Deduction) -> Heading {
        match single.reason {
            Reason::Cage(cage) if self.puzzle.cages[cage].cells.len() == 1 => ["Given by its", "clue"],
            Reason::Cage(cage) if self.puzzle.cages[cage].cage_type == CageType::Run => ["Last in its", "run"],
            Reason::Cage(_) => ["Last in its", "cage"],
            Reason::House(house) => {
                let house_type = self.puzzle.topology.houses()[house].house_type;
                match (single.technique, house_type.role) {
                    (Technique::LastCell, Role::Row | Role::Column) => ["Last in its", "line"],
                    (Technique::LastCell, _) => ["Last in its", house_type.nouns[0]],
                    _ => ["Only place in its", house_type.nouns[0]],
                }
            }
            _ if self.puzzle.symbols.is_some() => ["Only", "symbol left"],
            _ => ["Only", "digit left"],
        }
    }

    pub fn singles(&self, heading: Heading, singles: &[Deduction]) -> String {
        let placements = Vec::from_iter(singles.iter().map(|single| self.placement(single.effects[0])));
        format!("{}: {}.", heading.join(" "), placements.join(", "))
    }

    fn noun(&self) -> &'static str {
        if self.puzzle.symbols.is_some() { "symbol" } else { "digit" }
    }

    fn digit(&self, digit: u8) -> String {
        self.puzzle.spell(digit)
    }

    fn all_of(&self, digits: Digits) -> String {
        in_words(values(digits).map(|digit| self.digit(digit)), "and")
    }

    fn any_of(&self, digits: Digits) -> String {
        in_words(values(digits).map(|digit| self.digit(digit)), "or")
    }

    fn cell(&self, index: impl Into<usize>) -> Cell {
        Cell::at(index.into(), self.puzzle.cols())
    }

    fn cells(&self, cells: Cells) -> String {
        in_words(members(cells).map(|cell| self.cell(cell)), "and")
    }

    fn places(&self, house: usize, places: Positions, joint: &str) -> String {
        in_words(ones(places).map(|at| self.puzzle.topology.houses()[house].cells[at]), joint)
    }

    fn house(&self, house: usize) -> String {
        self.listed_houses([house])
    }

    fn houses(&self, set: HouseSet) -> String {
        self.listed_houses(ones(set))
    }

    /// Houses of one type: "row 2", "boxes 1 and 2", "the region at r1c4". Where there are several squares, a number
    /// would not say which.
    fn listed_houses(&self, houses: impl IntoIterator<Item = usize>) -> String {
        let houses = Vec::from_iter(houses.into_iter().map(|house| &self.puzzle.topology.houses()[house]));
        let noun = houses[0].house_type.nouns[usize::from(houses.len() > 1)];
        if houses[0].house_type.is_numbered() && self.puzzle.topology.squares().len() == 1 {
            format!("{noun} {}", in_words(houses.iter().map(|house| house.number + 1), "and"))
        } else {
            format!("the {noun} at {}", in_words(houses.iter().map(|house| house.cells[0]), "and"))
        }
    }

    /// "the 12× cage", "the 16 across".
    fn cage(&self, number: usize) -> String {
        let cage = &self.puzzle.cages[number];
        format!("the {} {}", cage.label(), cage_noun(cage))
    }

    fn cage_at(&self, number: usize) -> String {
        format!("{} at {}", self.cage(number), self.puzzle.cages[number].cells[0])
    }

    /// Whether the cell's own clues allow each of these digits on an empty grid. A reader's marks may hold others, which
    /// would look absurd in a list.
    fn suit_clues(&self, cell: usize, digits: Digits) -> bool {
        let (model, mut buffer) = (self.view.model, [0; MOST_CELLS]);
        model.cages_of(cell).map(|cage| &model.cages[cage]).all(|cage| {
            let allowed = cage.gather(&model.start, &mut buffer);
            cage.narrow(allowed, Strength::Sifting);
            cage.indexes().zip(allowed).all(|(own, allowed)| own != cell || digits & !*allowed == 0)
        })
    }

    /// Says of each cell what is left or what goes, whichever is shorter. Cells with the same fate share a clause.
    pub fn outcome(&self, step: &Deduction) -> String {
        let mut fates: Vec<((bool, Digits), Vec<Cell>)> = Vec::new();
        for effect in &step.effects {
            let before = self.view.candidates[usize::from(effect.cell)];
            let left = if step.technique.places_digits() { effect.digits } else { before & !effect.digits };
            let is_shorter =
                left.count_ones() < effect.digits.count_ones() && self.suit_clues(effect.cell.into(), left);
            let fate = if is_settled(left) || is_shorter { (true, left) } else { (false, effect.digits) };
            match fates.iter_mut().find(|(known, _)| *known == fate) {
                Some((_, cells)) => cells.push(self.cell(effect.cell)),
                None => fates.push((fate, vec![self.cell(effect.cell)])),
            }
        }
        let clause = |((stays, digits), cells): &((bool, Digits), Vec<Cell>)| {
            let verb = if cells.len() == 1 { "is" } else { "are" };
            format!("{} {verb} {}{}", in_words(cells, "and"), if *stays { "" } else { "not " }, self.any_of(*digits))
        };
        fates.iter().map(clause).collect::<Vec<_>>().join("; ")
    }
}
