//! What cells, digits, houses and cages are called. Each has one name, which every message uses.

use crate::common::message::{Joint, Message, Value};
use crate::puzzles::Symbols;
use crate::puzzles::digits::engine::bits::{Digits, digits_up_to, values};
use crate::puzzles::digits::engine::{BitSet, Width};
use crate::puzzles::digits::grade::view::View;
use crate::puzzles::digits::puzzle::{CageType, Cell, DigitPuzzle, Square, Stretch};

/// Words steps for a reader who has this position.
pub struct Wording<'a, W: Width> {
    pub puzzle: &'a DigitPuzzle,
    pub symbols: Option<Symbols>,
    pub view: View<'a, W>,
    /// Where a puzzle has several squares, the one that the sentence is about. What lies in it need not name its
    /// square.
    pub square: Option<Square>,
}

/// Numbers in rising order, of which one is right: `1/2/4–9`.
pub fn one_of(numbers: impl IntoIterator<Item = i64>) -> Value {
    let numbers = Vec::from_iter(numbers);
    let number = |number: i64| number.try_into().map_or_else(|_| Value::Text(format!("−{}", -number)), Value::Number);
    Joint::Sign("/").join(numbers.chunk_by(|&a, &b| a >= 0 && a + 1 == b).flat_map(|range| match *range {
        [first, _, _, .., last] => vec![Joint::Sign("–").join([first, last].map(number))],
        _ => range.iter().copied().map(number).collect(),
    }))
}

pub fn numbers(sign: &'static str, numbers: impl IntoIterator<Item = u8>) -> Value {
    Joint::Sign(sign).join(numbers.into_iter().map(u64::from))
}

/// Ways to fill some cells, each in the order of the cells: `(2, 6, 7) or (8, 1, 6)`.
pub fn ways<'a>(joint: Joint, ways: impl IntoIterator<Item = &'a Vec<u8>>) -> Value {
    let way = |way: &Vec<u8>| match way[..] {
        [only] => Value::Number(only.into()),
        _ => Message::new("step-way").with("digits", numbers(", ", way.iter().copied())).into(),
    };
    joint.join(ways.into_iter().map(way))
}

pub fn aside(fact: impl Into<Value>, aside: impl Into<Value>) -> Value {
    Message::new("step-aside").with("fact", fact).with("aside", aside).into()
}

/// The terms `added` less the terms `taken`, as in `45 − 11 − 12`.
pub fn balance(added: Vec<Value>, taken: Vec<Value>) -> Value {
    Joint::Sign(" − ").join([Joint::Sign(" + ").join(added)].into_iter().chain(taken))
}

pub fn equation(left: Value, result: i32) -> Value {
    Joint::Sign(" = ").join([left, one_of([result.into()])])
}

impl<W: Width> Wording<'_, W> {
    pub fn digit(&self, digit: u8) -> Value {
        self.symbols.map_or(Value::Number(digit.into()), |symbols| Value::Text(symbols.of(digit).into()))
    }

    pub fn digits(&self, joint: Joint, digits: Digits) -> Value {
        joint.join(values(digits).map(|digit| self.digit(digit)))
    }

    /// A message whose words speak of digits, or of symbols if the puzzle has those.
    pub fn about_digits(&self, key: &'static str) -> Message {
        let Some(symbols) = self.symbols else { return Message::new(key) };
        Message::new(key).with("symbols", Value::Text(symbols.to_string()))
    }

    /// Names something that covers `cells`. `name` takes the first of them, counted within the square that holds them.
    fn within_square(&self, cells: &[Cell], name: impl Fn(Square, Cell) -> Value) -> Value {
        let squares = self.puzzle.topology.squares();
        let whole = Square { corner: Cell::new(0, 0), side: 0, name: "" };
        let home = self.square.iter().chain(squares).find(|square| squares.len() > 1 && square.holds(cells));
        let named = name(*home.unwrap_or(&whole), home.and_then(|it| it.locate(cells[0])).unwrap_or(cells[0]));
        match home.filter(|&&home| Some(home) != self.square) {
            Some(other) => Message::new(format!("grid-{}", other.name)).with("place", named).into(),
            None => named,
        }
    }

    pub fn cell(&self, index: impl Into<usize>) -> Value {
        self.within_square(&[self.view.model.cell(index.into())], |_, Cell { row, col }| Value::Cell(row, col))
    }

    pub fn cells(&self, joint: Joint, cells: impl IntoIterator<Item = impl Into<usize>>) -> Value {
        joint.join(cells.into_iter().map(|cell| self.cell(cell)))
    }

    /// A cell with these candidates after it: `r1c5 (1/3)`.
    pub fn marked_as(&self, cell: usize, digits: Digits) -> Value {
        let marks = match self.symbols {
            Some(_) => self.digits(Joint::Sign("/"), digits),
            None => one_of(values(digits).map(i64::from)),
        };
        Message::new("step-marked").with("cell", self.cell(cell)).with("marks", marks).into()
    }

    /// Cells, each with its candidates.
    pub fn marked(&self, cells: impl IntoIterator<Item = usize>) -> Value {
        Joint::And.join(cells.into_iter().map(|cell| self.marked_as(cell, self.view.candidates[cell])))
    }

    pub fn house(&self, house: usize) -> Value {
        self.houses([house])
    }

    /// "row 2", "boxes 1 and 2", "the region at r1c4". The blank `at` takes only the cells that things are named by.
    pub fn houses(&self, houses: impl IntoIterator<Item = usize>) -> Value {
        let topology = &self.puzzle.topology;
        let houses = Vec::from_iter(houses.into_iter().map(|house| &topology.houses()[house]));
        let alike = houses.chunk_by(|a, b| a.house_type == b.house_type);
        Joint::And.join(alike.map(|houses| {
            let (house_type, cells) =
                (houses[0].house_type, Vec::from_iter(houses.iter().flat_map(|it| it.cells.clone())));
            self.within_square(&cells, |square, _| {
                let firsts = houses.iter().map(|it| square.locate(it.cells[0]).unwrap_or(it.cells[0]));
                let (noun, (tall, wide)) = (house_type.nouns[0], topology.box_shape().unwrap_or((1, 1)));
                let label = |Cell { row, col }| match noun {
                    "row" => Value::Number(u64::from(row) + 1),
                    "column" => Value::Number(u64::from(col) + 1),
                    // A square has as many boxes side by side as a box has rows.
                    "box" => Value::Number((usize::from(row) / tall * tall + usize::from(col) / wide + 1) as u64),
                    _ => Value::Cell(row, col),
                };
                let key = format!("place-{}", house_type.nouns[usize::from(houses.len() > 1)]);
                let blank = if house_type.is_numbered() { noun } else { "at" };
                Message::new(key).with(blank, Joint::And.join(firsts.map(label))).into()
            })
        }))
    }

    /// A cage or run is named by the cell that holds its clue: "the 12× cage at r1c1", "the 16 across at r2c1".
    pub fn cage(&self, number: usize) -> Value {
        let cage = &self.puzzle.cages[number];
        let across = match cage.cells[..] {
            _ if cage.cage_type != CageType::Run => None,
            [first, second, ..] => Some(first.row == second.row),
            _ => self.puzzle.match_runs().iter().find(|(_, run)| *run == Some(number)).map(|(own, _)| own.across),
        };
        let block = across.and_then(|across| Stretch { across, cells: vec![cage.cells[0]] }.clue_cell());
        let Cell { row, col } = block.unwrap_or(cage.cells[0]);
        let key = across.map_or("place-cage", |across| if across { "place-across" } else { "place-down" });
        Message::new(key).with("clue", Value::Text(cage.label())).with("at", Value::Cell(row, col)).into()
    }

    pub fn cages(&self, cages: impl IntoIterator<Item = usize>) -> Value {
        Joint::And.join(cages.into_iter().map(|cage| self.cage(cage)))
    }

    /// "r1c1 is 2 or 3".
    pub fn is(&self, cell: usize, digits: Digits) -> Message {
        Message::new("step-is").with("cells", self.cell(cell)).with("digits", self.digits(Joint::Or, digits))
    }

    /// "2 at r1c1".
    pub fn at(&self, digits: Digits, cell: Value) -> Message {
        Message::new("step-at").with("digits", self.digits(Joint::Or, digits)).with("cell", cell)
    }

    /// Whether two cells cannot have the same digit.
    pub fn sees(&self, a: usize, b: usize) -> bool {
        let model = self.view.model;
        let shares =
            |cage: usize| !model.cages[cage].cage_type.allows_repeats() && model.cages_of(b).any(|it| it == cage);
        a != b && (model.houses.peers.get(a).is_some_and(|peers| peers.has(b)) || model.cages_of(a).any(shares))
    }

    pub fn is_empty(&self, cell: usize) -> bool {
        self.view.placed[cell] == 0
    }

    /// What a cell can be, judged from the written digits alone.
    pub fn plain_marks(&self, cell: usize) -> Digits {
        let View { model, placed, .. } = self.view;
        if !self.is_empty(cell) {
            return placed[cell];
        }
        let mut taken = 0;
        if let Some(peers) = model.houses.peers.get(cell) {
            peers.each(|peer| taken |= placed[peer]);
        }
        for cage in model.cages_of(cell).map(|cage| &model.cages[cage]).filter(|it| !it.cage_type.allows_repeats()) {
            cage.indexes().for_each(|peer| taken |= placed[peer]);
        }
        digits_up_to(self.puzzle.topology.tops().digits()[cell]) & !taken
    }
}
