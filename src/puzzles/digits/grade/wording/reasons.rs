//! The reason for each step, but for those that read one cage alone.

use super::Wording;
use crate::common::diagnostic::in_words;
use crate::puzzles::digits::engine::bits::{Cells, ones};
use crate::puzzles::digits::engine::{BitSet, HiddenHouse, Leftovers, Width};
use crate::puzzles::digits::grade::Technique;
use crate::puzzles::digits::grade::step::{Deduction, Reason, Share, Term};

impl<W: Width> Wording<'_, W> {
    fn hidden_house(&self, HiddenHouse { mask, told, .. }: HiddenHouse) -> String {
        match told {
            Some([whole, less]) => format!("the cells of {} outside {}", self.houses(whole), self.houses(less)),
            None => format!("the cells {}", self.cells(mask)),
        }
    }

    pub(super) fn reason(&self, step: &Deduction) -> String {
        let technique = step.technique;
        let (cell, digits) = (self.cell(step.effects[0].cell), step.effects[0].digits);
        match step.reason {
            Reason::House(house) if technique == Technique::LastCell => {
                format!("{} has one empty cell", self.house(house))
            }
            Reason::House(house) => {
                format!("{} has one place left for {}", self.house(house), self.all_of(digits))
            }
            Reason::Cell => format!("every other {} is ruled out at {cell}", self.noun()),
            Reason::Cage(cage) if self.puzzle.cages[cage].cells.len() == 1 => {
                format!("{} has only one cell", self.cage_at(cage))
            }
            Reason::Cage(cage) => format!("{} has one empty cell", self.cage_at(cage)),
            Reason::Fillings { cage, .. } => self.cage_ground(cage, &step.effects).text(&[]),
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
                let choices = self.choices(cage).map(|choices| format!(" ({choices})")).unwrap_or_default();
                format!("{}{choices} must hold {} in {}", self.cage_at(cage), self.all_of(digits), self.house(house))
            }
            Reason::Remainder { houses, cells, outside, sum } => {
                let (houses, cells) = (self.houses(houses), self.cells(cells));
                if outside {
                    format!("the cages that cover {houses} have {sum} to spare for {cells} outside")
                } else {
                    format!("the cages and digits inside {houses} leave {sum} for {cells}")
                }
            }
            Reason::Difference { houses, ref terms, total } => {
                format!("by the total of {}, {}", self.houses(houses), self.balance(terms, total))
            }
            Reason::Area { ref runs, ref terms, total } => self.area(runs, terms, total),
            Reason::Crossing { cages, cells } => {
                let name = |at: usize| cages[at].map_or_else(|| self.cells(cells[at]), |cage| self.cage_at(cage));
                format!("{} must leave a way to fill {}", name(0), name(1))
            }
            Reason::Ring { corners, runs } => {
                let [top, right, bottom, left] = runs.map(|run| self.puzzle.cages[run].target);
                let corners = in_words([0, 1, 3, 2].map(|at| self.cell(corners[at])), "and");
                format!("{corners} must suit the {top} and {bottom} across and the {left} and {right} down all at once")
            }
            Reason::Subset { house, places, digits } => {
                let (house, cells, digits) =
                    (self.house(house), self.places(house, places, "and"), self.all_of(digits));
                if technique.is_naked_subset() {
                    format!("in {house}, {cells} hold {digits} between them")
                } else {
                    format!("in {house}, {digits} can only go in {cells}")
                }
            }
            Reason::Share { house, cells, share } => self.share(&self.house(house), &self.segment(cells), share),
            Reason::Fish { digit, ref lines, ref crossed } => {
                let [lines, crossed] = [lines, crossed].map(|set| self.listed_houses(set.iter().map(|&at| at.into())));
                format!("in {lines}, {} can only go in {crossed}", self.digit(digit))
            }
            Reason::Wing { pivot, pincers: [a, b], digit } => {
                let holders = [pivot, a, b].into_iter().skip(usize::from(technique == Technique::XyWing));
                let holders = in_words(holders.map(|cell| self.cell(cell)), "or");
                format!("whichever {} {} takes, {holders} is {}", self.noun(), self.cell(pivot), self.digit(digit))
            }
            Reason::WWing { cells, house, bridge, digit } => {
                let ([a, b], [bridge, digit]) =
                    (cells.map(|cell| self.cell(cell)), [bridge, digit].map(|it| self.digit(it)));
                format!(
                    "{bridge} at both {a} and {b} would leave it no place in {}, which makes one of them {digit}",
                    self.house(house)
                )
            }
            Reason::Turbot { digit, houses: [first, second], end, base, left } => {
                let ([end, base], left) = ([end, base].map(|cell| self.cell(cell)), self.places(second, left, "or"));
                let (digit, [first, second]) = (self.digit(digit), [first, second].map(|house| self.house(house)));
                format!(
                    "{first} has its {digit} at {end}, or else at {base}, which puts the {digit} of {second} at {left}"
                )
            }
            Reason::Colours { digit, ref colours } => self.colours(digit, colours, step.effects[0].cell),
            Reason::Chain { ref links, .. } => self.chain(links),
        }
    }

    fn signs(&self, cells: &[u16], rising: bool, limit: u8, is_written: bool) -> String {
        let names = Vec::from_iter(cells.iter().map(|&cell| self.cell(cell).to_string()));
        let (chain, last) = (names.join(if rising { " < " } else { " > " }), &names[names.len() - 1]);
        match (is_written, rising) {
            (true, _) => format!("{chain} = {limit}"),
            _ if limit == if rising { self.puzzle.top_digit() } else { 1 } => chain,
            (_, true) => format!("{chain}, and {last} is at most {limit}"),
            (_, false) => format!("{chain}, and {last} is at least {limit}"),
        }
    }

    /// Cells of one cage in one house.
    fn segment(&self, cells: Cells) -> String {
        let cage = self.view.model.cages_of(cells.first()).next();
        self.cells(cells) + &cage.map(|cage| format!(" of {}", self.cage(cage))).unwrap_or_default()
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
            Share::Sparing(others) => {
                let others = others.into_iter().filter(|&cells: &Cells| cells != 0).map(|cells| self.segment(cells));
                format!("in {house}, {cells} must leave a way to fill {}", Vec::from_iter(others).join(" as well as "))
            }
        }
    }

    /// "r1c1 is 2 more than r2c1 + r2c2".
    fn balance(&self, terms: &[Term], total: i32) -> String {
        let side = |sign: i32| {
            let cells = terms.iter().filter(|term| term.1 == sign).map(|term| self.cell(term.0).to_string());
            Vec::from_iter(cells).join(" + ")
        };
        match (side(1), side(-1), total) {
            (added, taken, _) if added.is_empty() || taken.is_empty() => format!("{added}{taken} is {}", total.abs()),
            (added, taken, 0) => format!("{added} equals {taken}"),
            (added, taken, 1..) => format!("{added} is {total} more than {taken}"),
            (added, taken, _) => format!("{taken} is {} more than {added}", -total),
        }
    }

    fn area(&self, runs: &[u16], terms: &[Term], total: i32) -> String {
        let cells = runs.iter().flat_map(|&run| &self.view.model.cages[usize::from(run)].cells);
        let is_inside = |&&cell: &&u16| self.view.placed[usize::from(cell)] == 0 && terms.iter().all(|it| it.0 != cell);
        let inside = self.cell(cells.filter(is_inside).min().copied().unwrap_or(terms[0].0));
        let cut = in_words(terms.iter().map(|term| self.cell(term.0)), "and");
        let (verb, fact) = match terms {
            [_] => ("joins", format!("differ by {}", total.abs())),
            _ => ("join", format!("show that {}", self.balance(terms, total))),
        };
        format!("only {cut} {verb} the empty cells around {inside} to the rest, and their across and down sums {fact}")
    }

    fn colours(&self, digit: u8, colours: &[Vec<u16>; 2], struck: u16) -> String {
        let list = |cells: &Vec<u16>| in_words(cells.iter().map(|&cell| self.cell(cell)), "and");
        let ([first, second], digit) = (colours.each_ref().map(list), self.digit(digit));
        let clash = match colours.iter().position(|cells| cells.contains(&struck)) {
            Some(at) => format!(", and two of the {} see each other", ["first", "second"][at]),
            None => String::new(),
        };
        format!("by the houses with two places for it, {digit} is either at {first}, or else at {second}{clash}")
    }
}
