//! Steps in English.

use super::Technique;
use super::path::PathStep;
use super::spot::Spot;
use super::step::{Candidate, Positions, Reason, Share};
use crate::diagnostic::in_words;
use crate::engine::bits::{Cells, Digits, HouseSet, is_settled, members, ones, values};
use crate::engine::sum_run::{Combinations, SumRun};
use crate::engine::{HiddenHouse, Leftovers};
use crate::puzzle::{Cell, Puzzle};

pub struct Wording<'a>(pub &'a Puzzle);

impl Wording<'_> {
    pub fn sentence(&self, step: &PathStep) -> String {
        let mut text = format!("{}, so {}.", self.reason(step), self.outcome(step));
        // Cells keep their small r, even at the start.
        if !text.starts_with('r') || text.starts_with("row") {
            text[..1].make_ascii_uppercase();
        }
        text
    }

    pub fn further_singles(&self, steps: &[PathStep]) -> String {
        let placed = steps.iter().flat_map(|step| &step.effects);
        let singles = in_words(
            placed.map(|effect| format!("{} = {}", self.cell(effect.cell), self.all_of(effect.digits))),
            "and",
        );
        if steps.len() == 1 {
            format!("Another single gives {singles}.")
        } else {
            format!("More singles give {singles}.")
        }
    }

    fn noun(&self) -> &'static str {
        if self.0.symbols.is_some() { "symbol" } else { "digit" }
    }

    fn digit(&self, digit: u8) -> String {
        self.0.spell(digit)
    }

    fn all_of(&self, digits: Digits) -> String {
        in_words(values(digits).map(|digit| self.digit(digit)), "and")
    }

    fn any_of(&self, digits: Digits) -> String {
        in_words(values(digits).map(|digit| self.digit(digit)), "or")
    }

    fn cell(&self, index: impl Into<usize>) -> Cell {
        Cell::at(index.into(), self.0.cols())
    }

    fn cells(&self, cells: Cells) -> String {
        in_words(members(cells).map(|cell| self.cell(cell)), "and")
    }

    fn places(&self, house: usize, places: Positions, joint: &str) -> String {
        in_words(ones(places).map(|at| self.0.topology.houses()[house].cells[at]), joint)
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
        let houses = Vec::from_iter(houses.into_iter().map(|house| &self.0.topology.houses()[house]));
        let noun = houses[0].house_type.nouns[usize::from(houses.len() > 1)];
        if houses[0].house_type.is_numbered() && self.0.topology.squares().len() == 1 {
            format!("{noun} {}", in_words(houses.iter().map(|house| house.number + 1), "and"))
        } else {
            format!("the {noun} at {}", in_words(houses.iter().map(|house| house.cells[0]), "and"))
        }
    }

    fn hidden_house(&self, HiddenHouse { mask, told, .. }: HiddenHouse) -> String {
        match told {
            Some([whole, less]) => format!("the cells of {} outside {}", self.houses(whole), self.houses(less)),
            None => format!("the cells {}", self.cells(mask)),
        }
    }

    fn cage(&self, number: usize) -> String {
        let cage = &self.0.cages[number];
        let (target, first) = (cage.target, cage.cells[0]);
        match Spot::of_cage(cage) {
            Spot::Across(_) => format!("the {target} across at {first}"),
            Spot::Down(_) => format!("the {target} down at {first}"),
            Spot::Cell(_) => format!("the {target} at {first}"),
            _ => format!("the {target}{} cage at {first}", cage.cage_type.sign(cage.op)),
        }
    }

    fn combinations(&self, cage: usize, live: Combinations) -> String {
        let run = SumRun::of(self.0.cages[cage].cells.len(), self.0.cages[cage].target, self.0.top_digit());
        let spell = |set| values(set).map(|value| value.to_string()).collect::<Vec<_>>().join("+");
        match live.count_ones() {
            ..=4 => in_words(run.sets(live).map(spell), "or"),
            many => format!("one of {many} combinations"),
        }
    }

    fn reason(&self, step: &PathStep) -> String {
        let technique = step.step.technique;
        let (cell, digits) = (self.cell(step.effects[0].cell), step.effects[0].digits);
        match step.step.reason {
            Reason::House(house) if technique == Technique::LastCell => {
                format!("{} has one empty cell", self.house(house))
            }
            Reason::House(house) => {
                format!("{} has one place left for {}", self.house(house), self.all_of(digits))
            }
            Reason::Cell => format!("every other {} is ruled out at {cell}", self.noun()),
            Reason::Cage(cage) if self.0.cages[cage].cells.len() == 1 => {
                format!("{} has only one cell", self.cage(cage))
            }
            Reason::Cage(cage) => format!("{} has one empty cell", self.cage(cage)),
            Reason::Bounds { cage, rest } => {
                format!("{} needs {rest} from its empty cells", self.cage(cage))
            }
            Reason::Combinations { cage, live } => {
                let fitting =
                    if technique == Technique::RunMatching { ", and only some orders fit its cells" } else { "" };
                format!("{} must be {}{fitting}", self.cage(cage), self.combinations(cage, live))
            }
            Reason::Fillings { cage, digits, fillings } => match (technique, fillings) {
                (Technique::SoleSet, _) => {
                    format!("{} must hold {}", self.cage(cage), self.all_of(digits))
                }
                (Technique::CageDigits, _) => {
                    format!("{} can only use {}", self.cage(cage), self.all_of(digits))
                }
                (_, 1) => format!("there is one way left to fill {}", self.cage(cage)),
                (_, u32::MAX) => {
                    format!("{} limits how high or low each of its cells can go", self.cage(cage))
                }
                _ => format!("there are {fillings} ways left to fill {}", self.cage(cage)),
            },
            Reason::BoxLine { within, crossing, digits } => {
                format!("{} can only have its {} in {}", self.house(within), self.all_of(digits), self.house(crossing))
            }
            Reason::HiddenHouse { house, digits, has_them } => {
                let fact = if has_them { "already has" } else { "has one place left for" };
                format!("{} form a hidden house, which {fact} {}", self.hidden_house(house), self.all_of(digits))
            }
            Reason::Crossover { house, digit, places } => {
                let (digit, cells) = (self.digit(digit), self.places(house, places, "or"));
                format!("{} must have its {digit} at {cells}", self.house(house))
            }
            Reason::Signs { ref cells, rising, limit, is_written } => self.signs(cells, rising, limit, is_written),
            Reason::SignSubset { house, places, rising, digit } => {
                let (than, cells) = (if rising { "less" } else { "greater" }, self.places(house, places, "and"));
                let house = self.house(house);
                match digit {
                    Some(digit) => {
                        format!("{cell} is {than} than every other place for {digit} in {house}, namely {cells}")
                    }
                    None => format!("{cell} is {than} than {cells}, which need different digits in {house}"),
                }
            }
            Reason::TouchSubset { ref cells, digits } => {
                let cells = in_words(cells.iter().map(|&cell| self.cell(cell)), "and");
                format!("{cells} must differ and hold {} between them", self.all_of(digits))
            }
            Reason::Leftovers(Leftovers { lines, regions, sides }) => {
                let [inner, outer] = sides.map(|cells| self.cells(cells));
                let (lines, regions) = (self.houses(lines), self.houses(regions));
                let noun = self.noun();
                format!(
                    "by the law of leftovers for {lines} and {regions}, the {noun}s of {inner} are those of {outer}"
                )
            }
            Reason::CageLine { cage, house, digits } => {
                format!("{} must hold {} in {}", self.cage(cage), self.all_of(digits), self.house(house))
            }
            Reason::Remainder { houses, cells, outside, sum } => {
                let (houses, cells) = (self.houses(houses), self.cells(cells));
                if outside {
                    format!("the cages that cover {houses} have {sum} to spare for {cells} outside")
                } else {
                    format!("the cages and digits inside {houses} leave {sum} for {cells}")
                }
            }
            Reason::Area { runs, digit } => {
                format!(
                    "{cell} alone joins an area of {runs} runs to the rest, and their across and down sums differ by {digit}"
                )
            }
            Reason::Subset { house, places, digits } => {
                let (house, cells, digits) =
                    (self.house(house), self.places(house, places, "and"), self.all_of(digits));
                if matches!(technique, Technique::NakedPair | Technique::NakedTriple) {
                    format!("in {house}, {cells} hold {digits} between them")
                } else {
                    format!("in {house}, {digits} can only go in {cells}")
                }
            }
            Reason::Share { house, cells, share } => self.share(&self.house(house), &self.cells(cells), share),
            Reason::Fish { digit, ref lines, ref crossed } => {
                let [lines, crossed] = [lines, crossed].map(|set| self.listed_houses(set.iter().map(|&at| at.into())));
                format!("in {lines}, {} can only go in {crossed}", self.digit(digit))
            }
            Reason::Wing { pivot, pincers: [a, b], digit } => {
                let holders = [pivot, a, b].into_iter().skip(usize::from(technique == Technique::XyWing));
                let holders = in_words(holders.map(|cell| self.cell(cell)), "or");
                format!("whichever {} {} takes, {holders} is {}", self.noun(), self.cell(pivot), self.digit(digit))
            }
            Reason::Chain { ref links, .. } => self.chain(links),
        }
    }

    fn signs(&self, cells: &[u16], rising: bool, limit: u8, is_written: bool) -> String {
        let names = Vec::from_iter(cells.iter().map(|&cell| self.cell(cell).to_string()));
        let (chain, last) = (names.join(if rising { " < " } else { " > " }), &names[names.len() - 1]);
        match (is_written, rising) {
            (true, _) => format!("{chain} = {limit}"),
            _ if limit == if rising { self.0.top_digit() } else { 1 } => chain,
            (_, true) => format!("{chain}, and {last} is at most {limit}"),
            (_, false) => format!("{chain}, and {last} is at least {limit}"),
        }
    }

    fn share(&self, house: &str, cells: &str, share: Share) -> String {
        match share {
            Share::Including(digits) => {
                format!("{house} can only get {} from {cells}", self.all_of(digits))
            }
            Share::Parity { odd } => {
                format!("the total of {house} leaves an {} sum for {cells}", if odd { "odd" } else { "even" })
            }
            Share::Product(least, most) if least == most => {
                format!("the product of {house} leaves {least} for {cells}")
            }
            Share::Product(least, most) => {
                format!("the product of {house} leaves only some products from {least} to {most} for {cells}")
            }
            Share::Totals(totals) => {
                format!("the total of {house} leaves {} for {cells}", in_words(ones(totals), "or"))
            }
            Share::Sparing(other) => {
                format!("in {house}, {cells} must leave a way to fill {}", self.cells(other))
            }
        }
    }

    fn chain(&self, links: &[Candidate]) -> String {
        let (start, value) = (self.cell(links[0].0), self.digit(links[0].1));
        let forced: Vec<String> =
            links[1..].iter().map(|&(cell, value)| format!("{} = {}", self.cell(cell), self.digit(value))).collect();
        format!("{start} = {value} would force {}, which contradicts it", forced.join(", then "))
    }

    /// Says of each cell what is left or what goes, whichever is shorter. Cells with the same fate share a clause.
    fn outcome(&self, step: &PathStep) -> String {
        let mut fates: Vec<((bool, Digits), Vec<Cell>)> = Vec::new();
        for (effect, before) in step.effects.iter().zip(&step.before) {
            let left = if step.step.technique.places_digits() { effect.digits } else { before & !effect.digits };
            let fate = if is_settled(left) || left.count_ones() < effect.digits.count_ones() {
                (true, left)
            } else {
                (false, effect.digits)
            };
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
