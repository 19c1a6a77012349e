//! Reads the names, digits and sums out of a message, and checks each against the position or the solution.

use std::sync::LazyLock;

use super::marks::Marks;
use crate::common::message::{Joint, Message, Value};
use crate::print::design::Words;
use crate::puzzles::Kind;
use crate::puzzles::digits::engine::bits::{Digits, digit};
use crate::puzzles::digits::puzzle::{Cage, Cell, Grid};

static ENGLISH: LazyLock<toml::Table> =
    LazyLock::new(|| Words::named("en", Kind::words()).unwrap().file().parse().unwrap());

#[derive(Clone, Copy)]
pub struct Claims<'a> {
    pub marks: &'a Marks<'a>,
    pub solution: &'a Grid,
    /// Whether stated candidates must be just those of `marks`. In a story a step may state more.
    pub is_exact: bool,
    /// The cell from which names count.
    pub corner: Cell,
    /// The marks of the clause around this one, which are all that it may rest on apart from the written digits.
    pub given: Option<&'a Value>,
}

pub fn blank<'a>(message: &'a Message, name: &str) -> &'a Value {
    &message.blanks.iter().find(|(own, _)| *own == name).unwrap_or_else(|| panic!("{name} of {message:?}")).1
}

fn items(value: &Value) -> &[Value] {
    if let Value::List(_, items) = value { items } else { std::slice::from_ref(value) }
}

/// Every number that a value lists, with ranges spelt out.
pub fn numbers(value: &Value) -> Vec<i64> {
    match value {
        Value::Number(number) => vec![*number as i64],
        Value::List(Joint::Sign("–"), ends) => (numbers(&ends[0])[0]..=numbers(&ends[1])[0]).collect(),
        Value::List(_, items) => items.iter().flat_map(numbers).collect(),
        Value::Message(message) => message.blanks.iter().flat_map(|(_, value)| numbers(value)).collect(),
        _ => Vec::new(),
    }
}

pub fn digits(value: &Value) -> Digits {
    numbers(value).into_iter().fold(0, |all, value| all | digit(value as u8))
}

fn lists(value: &Value) -> Vec<Vec<u8>> {
    items(value).iter().map(|list| numbers(list).into_iter().map(|value| value as u8).collect()).collect()
}

impl Claims<'_> {
    /// The same reader inside a message, which may name a square to count from.
    pub fn within(mut self, message: &Message) -> Self {
        let name = message.key.strip_prefix("grid-").or(message.key.strip_prefix("within-"));
        let squares = self.marks.puzzle.topology.squares();
        self.corner = name.map_or(self.corner, |name| squares.iter().find(|it| it.name == name).unwrap().corner);
        self
    }

    /// The cage whose clue is printed in the cell that a name gives.
    pub fn cage(&self, name: &Value) -> usize {
        let Value::Message(name) = name else { panic!("{name:?}") };
        let (&Value::Cell(row, col), Value::Text(clue)) = (blank(name, "at"), blank(name, "clue")) else { panic!() };
        let (down, across) = (u8::from(name.key == "place-down"), u8::from(name.key == "place-across"));
        let is_it = |cage: &Cage| {
            let second = Cell { row: row + 2 * down, col: col + 2 * across };
            cage.cells[0] == Cell { row: row + down, col: col + across } && cage.cells.contains(&second)
        };
        self.marks.puzzle.cages.iter().position(|cage| is_it(cage) && cage.label() == *clue).expect(clue)
    }

    /// The cells that a value names. For a cage, those are its empty cells.
    pub fn cells(&self, value: &Value) -> Vec<usize> {
        let puzzle = self.marks.puzzle;
        let index = |row, col| puzzle.givens.index(Cell { row: row + self.corner.row, col: col + self.corner.col });
        let message = match value {
            &Value::Cell(row, col) => return vec![index(row, col)],
            Value::List(_, items) => return items.iter().flat_map(|item| self.cells(item)).collect(),
            Value::Message(message) => message,
            _ => return Vec::new(),
        };
        let Some(noun) = message.key.strip_prefix("place-") else {
            let is_name = |(name, _): &&(&str, Value)| ["cell", "cells", "fact", "place"].contains(name);
            return self.within(message).cells(&message.blanks.iter().find(is_name).unwrap().1);
        };
        if message.blanks[0].0 == "clue" {
            let cells = self.marks.indexes(&puzzle.cages[self.cage(value)].cells);
            return cells.into_iter().filter(|&cell| self.marks.placed[cell] == 0).collect();
        }
        let side = puzzle.top_digit().into();
        let square = Vec::from_iter(Cell::rectangle((self.corner.row.into(), self.corner.col.into()), (side, side)));
        let houses = puzzle.topology.houses().iter().filter(|house| house.house_type.nouns.contains(&noun));
        let house = |label: &Value| match *label {
            Value::Cell(row, col) => houses.clone().find(|it| it.cells[0] == Cell { row, col }),
            _ => houses
                .clone()
                .filter(|it| it.cells.iter().all(|it| square.contains(it)))
                .nth(numbers(label)[0] as usize - 1),
        };
        items(&message.blanks[0].1).iter().flat_map(|label| self.marks.indexes(&house(label).unwrap().cells)).collect()
    }

    fn solved(&self, value: &Value) -> Vec<u8> {
        self.cells(value).into_iter().map(|cell| self.solution.digits()[cell]).collect()
    }

    /// What a calculation comes to, if its cells have the digits of the solution.
    fn worth(&self, value: &Value) -> i64 {
        match value {
            Value::List(Joint::Sign(" − "), terms) => {
                2 * self.worth(&terms[0]) - terms.iter().map(|it| self.worth(it)).sum::<i64>()
            }
            Value::List(Joint::Sign(" × "), terms) => terms.iter().map(|it| self.worth(it)).product(),
            Value::List(Joint::Sign(" = "), sides) => {
                assert_eq!(self.worth(&sides[0]), self.worth(&sides[1]), "{value:?}");
                self.worth(&sides[1])
            }
            Value::List(_, terms) => terms.iter().map(|it| self.worth(it)).sum(),
            Value::Message(written) if written.key.starts_with("step-written") => numbers(value).iter().sum(),
            Value::Message(bracket) if bracket.key == "step-way" => self.worth(blank(bracket, "digits")),
            Value::Number(number) => *number as i64,
            _ => self.solved(value)[0].into(),
        }
    }

    /// Whether some cells' sum or product in the solution is among the amounts that are stated.
    fn makes(&self, part: &Message, is_product: bool) -> bool {
        let digits = self.solved(blank(part, "cells")).into_iter().map(i64::from);
        let made: i64 = if is_product { digits.product() } else { digits.sum() };
        match blank(part, "amount") {
            Value::Message(parity) => (parity.key == "step-odd") == (made % 2 == 1),
            amounts => numbers(amounts).contains(&made),
        }
    }

    /// The marks that the written digits show, with those that the clause was given.
    fn stated_marks(&self) -> Marks<'_> {
        let mut marks = Marks::new(self.marks.puzzle);
        for (cell, &placed) in self.marks.placed.iter().enumerate().filter(|(_, placed)| **placed != 0) {
            if marks.placed[cell] == 0 {
                marks.write(cell, placed);
            }
        }
        for marked in self.given.map_or(&[][..], items) {
            marks.candidates[self.cells(marked)[0]] = digits(marked);
        }
        marks
    }

    fn holds(&self, message: &Message) -> bool {
        let (own, marks) = (|name| blank(message, name), self.marks);
        let are_in =
            |cells, list| self.solved(own(cells)).into_iter().map(move |it| digit(it) & digits(own(list)) != 0);
        match &*message.key {
            "step-marked" => {
                let (stated, real) = (digits(own("marks")), marks.candidates[self.cells(own("cell"))[0]]);
                stated == real || !self.is_exact && real & !stated == 0
            }
            "step-is" | "step-are" | "step-naked" | "step-touch" => are_in("cells", "digits").all(|is_in| is_in),
            "step-is-not" | "step-are-not" => are_in("cells", "digits").all(|is_in| !is_in),
            "step-room" => {
                let wanted = digits(own("digits"));
                let mut places = self.cells(own("houses"));
                places.retain(|&cell| marks.candidates[cell] & !marks.placed[cell] & wanted != 0);
                places.sort();
                places == self.cells(own("cells"))
            }
            "step-sets" | "step-needs" | "step-needing" => {
                let found = self.stated_marks().sets(self.cage(own("cage")), message.key != "step-sets");
                let mut stated = lists(own("sets"));
                stated.iter_mut().for_each(|set| set.sort());
                found.iter().all(|set| stated.contains(set))
            }
            "step-ways" => marks.ways(self.cage(own("cage"))) == lists(own("ways")) || !self.is_exact,
            "step-crossing-ways" => {
                let has_start = |way: &Vec<u8>| {
                    let is_start = |cell, value| {
                        items(own("start")).iter().any(|it| {
                            let Value::Message(it) = it else { return false };
                            self.cells(blank(it, "cell")) == [cell] && digits(blank(it, "digits")) & digit(value) != 0
                        })
                    };
                    self.cells(own("cage")).into_iter().zip(way).any(|(cell, &value)| is_start(cell, value))
                };
                let stated = lists(own("ways"));
                marks.ways(self.cage(own("cage"))).into_iter().filter(has_start).all(|way| stated.contains(&way))
            }
            "step-allows-rest" => {
                let mut solved = self.solved(own("cells"));
                solved.sort();
                lists(own("sets")).contains(&solved)
            }
            "step-sum-ways" => {
                let Value::Message(fact) = own("fact") else { return false };
                lists(own("ways")).contains(&self.solved(blank(fact, "cells")))
            }
            "step-over" | "step-under" => {
                let (limit, mut digits) =
                    (self.worth(own("limit")), self.solved(own("cage")).into_iter().map(i64::from));
                digits.all(|value| if message.key == "step-over" { value <= limit } else { value >= limit })
            }
            "step-innies" | "step-outies" | "step-difference" => {
                let total: i64 = self.solved(own("houses")).into_iter().map(i64::from).sum();
                self.worth(own("total")) == total
                    && numbers(own("sum")).contains(&total)
                    && self.worth(own("sum")) == self.worth(own("cells"))
            }
            "step-area" => self.worth(own("sum")) == self.worth(own("cells")),
            "step-total" | "step-product" => {
                let shares = items(own("shares"))
                    .iter()
                    .filter_map(|it| if let Value::Message(it) = it { Some(it) } else { None });
                let mut parts = shares.filter(|it| it.key == "step-share").chain([message]);
                parts.all(|part| self.makes(part, message.key == "step-product"))
            }
            "step-puts" => {
                let Value::Message(place) = own("digit") else { return false };
                self.solved(blank(place, "cell")).into_iter().any(|it| digit(it) == digits(blank(place, "digits")))
            }
            "step-colours" => ["first", "second"].map(|side| are_in(side, "digit").all(|is_in| is_in)).contains(&true),
            "place-cage" | "place-across" | "place-down" => {
                self.cage(&message.clone().into()) < marks.puzzle.cages.len()
            }
            _ => true,
        }
    }

    /// The innermost part of a message that is false, or that English has no whole text for.
    pub fn fault<'m>(&self, message: &'m Message) -> Option<&'m Message> {
        let given = (message.key == "step-given").then(|| blank(message, "cells"));
        let inner = Claims { given, ..self.within(message) };
        let (mut pending, mut parts) = (Vec::from_iter(message.blanks.iter().map(|(_, value)| value)), Vec::new());
        while let Some(value) = pending.pop() {
            match value {
                Value::List(_, items) => pending.extend(items),
                // What follows "if" is only supposed.
                Value::Message(part) if message.key != "step-if" => parts.push(part),
                _ => {}
            }
        }
        let is_whole = ENGLISH.get(&*message.key).and_then(toml::Value::as_str).is_some_and(|text| {
            text.split('{')
                .skip(1)
                .all(|rest| message.blanks.iter().any(|(name, _)| rest.starts_with(&format!("{name}}}"))))
        });
        parts.into_iter().find_map(|part| inner.fault(part)).or((!is_whole || !self.holds(message)).then_some(message))
    }
}
