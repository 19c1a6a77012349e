//! Why a step holds, as a key of the language files and the values for its blanks.

use crate::puzzles::digits::engine::bits::{Cells, Digits, HouseSet, digit, highest, lowest, members, ones, values};
use crate::puzzles::digits::engine::{HiddenHouse, Leftovers, Width};
use crate::puzzles::digits::grade::Technique;
use crate::puzzles::digits::grade::spot::Spot;
use crate::puzzles::digits::grade::step::{Deduction, Positions, Reason, Share, Term};
use crate::puzzles::digits::grade::view::View;
use crate::puzzles::digits::grade::wording::{arithmetic, sets_of};
use crate::puzzles::digits::puzzle::{Cell, Puzzle};

/// The longest list of ways to fill a cage that is spelt out.
const MOST_WAYS: usize = 6;
/// What an example that is not typical of its technique counts as besides its length, so that others are preferred.
const POOR_LENGTH: usize = 30;

pub enum Blank {
    Cells(Vec<Cell>),
    Digits(Digits),
    Number(u64),
    /// Sums or numbers, of which one is right.
    Choices(Vec<String>),
    Places(Vec<Spot>),
    /// Cells, each with the signs or digits that follow it, as in `r1c1 + r1c2 = 7`.
    Formula(Vec<(Cell, String)>),
}

#[derive(Default)]
pub(super) struct Facts {
    /// Where to look.
    pub places: Vec<Spot>,
    pub key: &'static str,
    pub blanks: Vec<(&'static str, Blank)>,
    pub area: Vec<Cell>,
    pub pattern: Vec<Cell>,
    /// The marks of the pattern that matter.
    pub stressed: Digits,
    is_poor: bool,
}

/// Gathers the facts of one step.
struct Case<'a, W: Width> {
    puzzle: &'a Puzzle,
    view: &'a View<'a, W>,
    step: &'a Deduction,
}

impl Facts {
    pub fn of<W: Width>(puzzle: &Puzzle, view: &View<W>, step: &Deduction) -> Self {
        let mut facts = Case { puzzle, view, step }.facts();
        let named =
            facts.blanks.iter().flat_map(|(_, blank)| if let Blank::Places(spots) = blank { &spots[..] } else { &[] });
        facts.area.extend(facts.places.iter().chain(named).flat_map(|spot| spot.cells(puzzle)));
        facts
    }

    pub fn length(&self) -> usize {
        let items = self.blanks.iter().map(|(_, blank)| match blank {
            Blank::Cells(cells) => cells.len(),
            Blank::Choices(ways) => ways.len(),
            Blank::Formula(terms) => terms.len(),
            _ => 1,
        });
        items.sum::<usize>() + 2 * self.places.len() + if self.is_poor { POOR_LENGTH } else { 0 }
    }

    /// A reason about these cells, which fill the blank `cells`.
    fn new(key: &'static str, spots: impl IntoIterator<Item = Spot>, pattern: Vec<Cell>) -> Self {
        let blanks = vec![("cells", Blank::Cells(pattern.clone()))];
        Self { places: spots.into_iter().collect(), key, blanks, pattern, stressed: !0, ..Self::default() }
    }

    fn with(mut self, name: &'static str, blank: Blank) -> Self {
        self.blanks.push((name, blank));
        self
    }

    fn poor_if(self, is_poor: bool) -> Self {
        Self { is_poor, ..self }
    }

    fn number(self, name: &'static str, number: impl Into<i64>) -> Self {
        self.with(name, Blank::Number(number.into().unsigned_abs()))
    }

    /// The digits that the pattern is made of.
    fn digits(self, digits: Digits) -> Self {
        Self { stressed: digits, ..self }.with("digit", Blank::Digits(digits)).with("digits", Blank::Digits(digits))
    }

    /// More cells of the pattern, under a name of their own.
    fn also(mut self, name: &'static str, cells: Vec<Cell>) -> Self {
        self.pattern.extend(&cells);
        self.with(name, Blank::Cells(cells))
    }

    /// The same for cells that are shaded more lightly.
    fn against(mut self, cells: Vec<Cell>) -> Self {
        self.area.extend(&cells);
        self.with("others", Blank::Cells(cells))
    }

    fn naming(self, name: &'static str, spots: impl IntoIterator<Item = Spot>) -> Self {
        self.with(name, Blank::Places(spots.into_iter().collect()))
    }
}

fn houses(set: HouseSet) -> impl Iterator<Item = Spot> {
    ones(set).map(Spot::House)
}

impl<W: Width> Case<'_, W> {
    fn cells<T: Into<usize>>(&self, indexes: impl IntoIterator<Item = T>) -> Vec<Cell> {
        indexes.into_iter().map(|index| self.view.model.cell(index.into())).collect()
    }

    fn masked(&self, mask: Cells) -> Vec<Cell> {
        self.cells(members(mask))
    }

    fn places(&self, house: usize, places: Positions) -> Vec<Cell> {
        ones(places).map(|at| self.puzzle.topology.houses()[house].cells[at]).collect()
    }

    /// Those of these cells that have a pencil mark for one of the digits.
    fn marked(&self, cells: impl IntoIterator<Item = Cell>, digits: Digits) -> Vec<Cell> {
        cells.into_iter().filter(|&cell| self.view.unplaced(self.puzzle.givens.index(cell)) & digits != 0).collect()
    }

    fn marked_in(&self, house: usize, digits: Digits) -> Vec<Cell> {
        self.marked(self.puzzle.topology.houses()[house].cells.iter().copied(), digits)
    }

    /// What so many houses add up to.
    fn total(&self, houses: u32) -> u32 {
        houses * (1..=u32::from(self.puzzle.top_digit())).sum::<u32>()
    }

    fn facts(&self) -> Facts {
        let (technique, first) = (self.step.technique, self.step.effects[0]);
        let target = || self.cells([first.cell]);
        let single = |key, spot| Facts::new(key, [spot], Vec::new()).also("cell", target()).digits(first.digits);
        let within = |key, house, cells| Facts::new(key, [Spot::House(house)], cells);
        match self.step.reason {
            Reason::House(house) if technique == Technique::LastCell => single("why-last-cell", Spot::House(house)),
            Reason::House(house) => single("why-one-place", Spot::House(house)),
            Reason::Cell => single("why-one-digit", Spot::Cell(target()[0])),
            Reason::Cage(cage) => single("why-last-in-cage", Spot::Cage(cage)),
            Reason::Fillings { cage, .. } => self.cage(cage),
            Reason::BoxLine { within: house, crossing, digits } => {
                within("why-confined", house, self.marked_in(house, digits))
                    .digits(digits)
                    .naming("other", [Spot::House(crossing)])
            }
            Reason::HiddenHouse { house: HiddenHouse { mask, lines, .. }, digits, has_them } => {
                let key = if has_them { "why-hidden-house-has" } else { "why-hidden-house-lacks" };
                let facts = Facts::new(key, houses(lines), self.marked(self.masked(mask), digits)).digits(digits);
                Facts { pattern: self.masked(mask), ..facts }
            }
            Reason::Crossover { house, digit: value, places } => {
                within("why-crossover", house, self.places(house, places)).digits(digit(value))
            }
            Reason::Leftovers(Leftovers { lines, regions, sides: [inner, outer] }) => {
                Facts::new("why-leftovers", houses(lines).chain(houses(regions)), self.masked(inner))
                    .also("others", self.masked(outer))
            }
            Reason::Signs { ref cells, rising, limit, .. } => {
                let (cells, (key, sign)) =
                    (self.cells(cells.clone()), if rising { ("why-less", " < ") } else { ("why-greater", " > ") });
                let last = cells[cells.len() - 1];
                let chain = cells.iter().map(|&cell| (cell, if cell == last { "" } else { sign }.to_owned())).collect();
                Facts::new(key, [], cells)
                    .with("chain", Blank::Formula(chain))
                    .also("cell", vec![last])
                    .number("limit", limit)
            }
            Reason::SignSubset { house, places, rising, digit: value } => {
                let keys = [["why-above-several", "why-below-several"], ["why-above-places", "why-below-places"]];
                let key = keys[usize::from(value.is_some())][usize::from(rising)];
                within(key, house, self.places(house, places)).also("cell", target()).digits(value.map_or(!0, digit))
            }
            Reason::TouchSubset { ref cells, digits } => {
                Facts::new("why-touch-subset", [], self.cells(cells.clone())).digits(digits)
            }
            Reason::CageLine { cage, house, digits } => {
                Facts::new("why-cage-line", [Spot::Cage(cage)], self.puzzle.cages[cage].cells.clone())
                    .digits(digits)
                    .naming("other", [Spot::House(house)])
            }
            Reason::Remainder { houses: set, cells, outside, sum } => {
                Facts::new(if outside { "why-outies" } else { "why-innies" }, houses(set), self.masked(cells))
                    .number("total", self.total(set.count_ones()))
                    .number("sum", sum)
            }
            Reason::Difference { houses: set, ref terms, total } => {
                Facts { places: houses(set).collect(), ..self.balance("why-difference", terms, total) }
                    .number("total", self.total(set.count_ones()))
            }
            Reason::Area { ref runs, ref terms, total } => {
                Facts { area: self.runs(runs.iter().copied()), ..self.balance("why-area", terms, total) }
            }
            Reason::Crossing { cages, cells: [own, other] } => {
                Facts::new("why-crossing", cages.into_iter().flatten().map(Spot::Cage), self.masked(own))
                    .against(self.masked(other))
                    .poor_if(own.count_ones() < 2)
            }
            Reason::Ring { corners, runs } => Facts {
                area: self.runs(runs),
                ..Facts::new("why-ring", [], self.cells([0, 1, 3, 2].map(|at| corners[at])))
            },
            Reason::Subset { house, places, digits } => {
                let key = if technique.is_naked_subset() { "why-naked" } else { "why-hidden" };
                within(key, house, self.places(house, places)).digits(digits)
            }
            Reason::Share { house, cells, share } => self.share(house, cells, share),
            Reason::Fish { digit: value, ref lines, ref crossed } => {
                let mut cells =
                    Vec::from_iter(lines.iter().flat_map(|&line| self.marked_in(line.into(), digit(value))));
                cells.sort();
                let [lines, crossed] = [lines, crossed].map(|set| set.iter().map(|&line| Spot::House(line.into())));
                Facts::new("why-fish", lines, cells).digits(digit(value)).naming("other", crossed)
            }
            Reason::Wing { pivot, pincers: [a, b], digit: value } => {
                let holders = self.cells([pivot, a, b].into_iter().skip(usize::from(technique == Technique::XyWing)));
                Facts::new("why-wing", [], holders).also("cell", self.cells([pivot])).number("digit", value)
            }
            Reason::WWing { cells, house, bridge, digit: value } => Facts::new("why-w-wing", [], self.cells(cells))
                .number("other", bridge)
                .number("digit", value)
                .naming("house", [Spot::House(house)]),
            Reason::Turbot { digit: value, houses, end, base, left } => {
                let facts = Facts::new("why-turbot", houses.map(Spot::House), self.places(houses[1], left))
                    .poor_if(technique == Technique::GroupedTurbot && left.count_ones() < 2);
                facts.also("cell", self.cells([end])).also("base", self.cells([base])).digits(digit(value))
            }
            Reason::Colours { digit: value, ref colours } => {
                let wrong = colours.iter().position(|cells| cells.contains(&first.cell));
                let [own, other] = [0, 1].map(|at| self.cells(colours[at ^ wrong.unwrap_or(0)].clone()));
                Facts::new(if wrong.is_some() { "why-colours-clash" } else { "why-colours" }, [], own)
                    .against(other)
                    .poor_if(colours.iter().any(|cells| cells.len() < 2))
                    .digits(digit(value))
            }
            Reason::Chain { ref links, .. } => {
                let cells = self.cells(links.iter().map(|link| link.0));
                let link = |at: usize| {
                    (
                        cells[at],
                        format!(" = {}{}", links[at].1, if at == 0 || at + 1 == links.len() { "" } else { ", " }),
                    )
                };
                let (start, steps) =
                    (Blank::Formula(vec![link(0)]), Blank::Formula((1..links.len()).map(link).collect()));
                Facts::new("why-chain", [], cells).with("start", start).with("steps", steps).poor_if(links.len() < 4)
            }
        }
    }

    fn runs<T: Into<usize>>(&self, runs: impl IntoIterator<Item = T>) -> Vec<Cell> {
        runs.into_iter().flat_map(|run| self.puzzle.cages[run.into()].cells.clone()).collect()
    }

    /// The plainest account of what a cage or run loses on its own.
    fn cage(&self, number: usize) -> Facts {
        let (cage, effects) = (&self.view.model.cages[number], &self.step.effects);
        let about = |key| Facts::new(key, [Spot::Cage(number)], self.cells(cage.indexes()));
        if let (Technique::SumBounds, [only]) = (self.step.technique, &effects[..]) {
            let others =
                || cage.indexes().filter(|&cell| cell != usize::from(only.cell)).map(|cell| self.view.candidates[cell]);
            let [least, most] = [lowest, highest].map(|end| others().map(|marks| u64::from(end(marks))).sum::<u64>());
            if values(only.digits)
                .all(|value| !(least + u64::from(value)..=most + u64::from(value)).contains(&cage.target))
            {
                let numbers = [("total", cage.target), ("least", least), ("most", most)];
                let facts = about("why-bounds").also("cell", self.cells([only.cell]));
                return numbers
                    .into_iter()
                    .fold(facts, |facts, (name, number)| facts.with(name, Blank::Number(number)));
            }
        }
        let marks = Vec::from_iter(cage.indexes().map(|cell| self.view.candidates[cell]));
        let Some(fillings) = cage.list_fillings(&marks) else { return about("why-no-filling").poor_if(true) };
        let (sets, struck) = (sets_of(&fillings), effects.iter().fold(0, |all, effect| all | effect.digits));
        if sets.len() <= MOST_WAYS && sets.iter().flatten().all(|&value| struck & digit(value) == 0) {
            about("why-sets")
                .poor_if(self.step.technique == Technique::SumBounds)
                .with("ways", Blank::Choices(sets.iter().map(|set| arithmetic(cage, set, false)).collect()))
        } else if fillings.len() <= MOST_WAYS {
            let spelt =
                |filling: &Vec<u8>| format!("({})", Vec::from_iter(filling.iter().map(u8::to_string)).join(", "));
            about("why-fillings").with("ways", Blank::Choices(fillings.iter().map(spelt).collect()))
        } else {
            about("why-no-filling").poor_if(true)
        }
    }

    fn share(&self, house: usize, cells: Cells, share: Share) -> Facts {
        // What follows for a cage's cells outside the house takes a further step, which the words do not tell.
        let leaps = self.step.effects.iter().any(|effect| cells >> effect.cell & 1 == 0);
        let about = |key| Facts::new(key, [Spot::House(house)], self.masked(cells)).poor_if(leaps);
        let product: u32 = (1..=u32::from(self.puzzle.top_digit())).product();
        match share {
            Share::Including(digits) => about("why-supplies").digits(digits),
            Share::Parity { odd } => about(if odd { "why-odd" } else { "why-even" }).number("total", self.total(1)),
            Share::Product(least, most) if least == most => {
                about("why-product").number("total", product).number("product", least)
            }
            Share::Product(least, most) => {
                about("why-products").number("total", product).number("least", least).number("most", most)
            }
            Share::Totals(totals) => about("why-totals")
                .number("total", self.total(1))
                .with("sums", Blank::Choices(ones(totals).map(|sum| sum.to_string()).collect())),
            Share::Sparing([first, second]) => about("why-sparing").also("others", self.masked(first | second)),
        }
    }

    /// The cells that are added come to `total` more than those that are taken away.
    fn balance(&self, key: &'static str, terms: &[Term], total: i32) -> Facts {
        let side = |sign: i32| self.cells(terms.iter().filter(|term| term.1 == sign).map(|term| term.0));
        let [greater, less] = if total < 0 || side(1).is_empty() { [side(-1), side(1)] } else { [side(1), side(-1)] };
        let mut formula = Vec::from_iter(greater.iter().chain(&less).map(|&cell| (cell, " + ".to_owned())));
        formula[greater.len() - 1].1 = " = ".into();
        let last = &mut formula[terms.len() - 1].1;
        *last = if total == 0 { String::new() } else { format!("{last}{}", total.abs()) };
        Facts::new(key, [], [greater, less].concat()).with("equation", Blank::Formula(formula))
    }
}
