//! Passages as sentences. Singles that share a reason go in one list, and two plain facts may share a sentence.

use super::reader::Reader;
use crate::common::message::{Joint, Message, Value};
use crate::puzzles::digits::engine::Width;
use crate::puzzles::digits::grade::Technique;
use crate::puzzles::digits::grade::step::{Deduction, Reason};
use crate::puzzles::digits::grade::wording::Ground;
use crate::puzzles::digits::puzzle::{CageType, Role, Square};
use crate::puzzles::{Effect, Passage, Sentence};

/// The most singles in one sentence.
const LONGEST_LIST: usize = 18;

/// What the singles of a list share: the key of the list, the noun of the house or cage, and the square.
type Heading = (&'static str, &'static str, Option<Square>);

fn starts_with(clause: &Message, fact: &Message) -> bool {
    matches!(clause.blanks.first(), Some(("fact", Value::Message(first))) if first == fact || starts_with(first, fact))
}

impl<W: Width> Reader<'_, W> {
    fn heading(&self, single: &Deduction) -> Heading {
        let (key, noun) = match single.reason {
            Reason::Cage(_) if self.is_copy(single) => ("singles-given", ""),
            Reason::Cage(cage) if self.puzzle.cages[cage].cage_type == CageType::Run => ("singles-last", "run"),
            Reason::Cage(_) => ("singles-last", "cage"),
            Reason::House(house) => {
                let house_type = self.model.houses.list[house].house_type;
                match (single.technique(), house_type.role) {
                    (Technique::LastCell, Role::Row | Role::Column) => ("singles-last", "line"),
                    (Technique::LastCell, _) => ("singles-last", house_type.nouns[0]),
                    _ => ("singles-one-place", house_type.nouns[0]),
                }
            }
            _ => ("singles-one-digit", ""),
        };
        (key, noun, self.square_of(single))
    }

    /// How readily a single catches the eye. Among cages a reader keeps pencil marks, which show a cell's last digit.
    fn plainness(&self, single: &Deduction) -> usize {
        match single.technique() {
            Technique::LastCell if self.is_copy(single) => 1000,
            Technique::LastCell | Technique::BoxSingle => 4,
            Technique::NakedSingle if !self.puzzle.cages.is_empty() => 4,
            _ => 1,
        }
    }

    /// Writes in all that needs no deduction.
    pub fn tell_singles(&mut self, sentences: &mut Vec<Sentence<Reason>>) {
        let mut list: Option<(Heading, Vec<Deduction>)> = None;
        loop {
            let singles = self.finder.singles(&self.ladder.view(&self.model), Technique::LastCell..=self.top);
            let headings = Vec::from_iter(singles.iter().map(|single| self.heading(single)));
            let mut weights: Vec<(Heading, usize)> = Vec::new();
            for (heading, single) in headings.iter().zip(&singles) {
                let is_under_way = list.as_ref().is_some_and(|(own, _)| own == heading);
                let weight = self.plainness(single) * if is_under_way { 4 } else { 1 };
                match weights.iter_mut().find(|(own, _)| own == heading) {
                    Some((_, total)) => *total += weight,
                    None => weights.push((*heading, weight)),
                }
            }
            let best = weights.into_iter().rev().max_by_key(|&(_, weight)| weight).map(|(heading, _)| heading);
            if let Some(((key, noun, square), singles)) = list.take_if(|(heading, _)| Some(*heading) != best) {
                let wording = self.wording(square);
                sentences.extend(singles.chunks(LONGEST_LIST).map(|told| {
                    let list = Joint::Sign(", ").join(told.iter().map(|single| wording.placement(single)));
                    let mut message = wording.about_digits(key);
                    if !noun.is_empty() {
                        message = message.with("place", Message::new(format!("its-{noun}")));
                    }
                    Sentence { message: wording.in_square(message.with("list", list)), told: told.to_vec() }
                }));
            }
            let Some(best) = best else { return };
            for (heading, single) in headings.into_iter().zip(singles) {
                if heading == best && self.is_empty(single.cell()) {
                    self.write_in(&single);
                    list.get_or_insert((best, Vec::new())).1.push(single);
                }
            }
        }
    }

    pub fn tell_passage(
        &mut self,
        Passage { deductions, goal }: Passage<Reason>,
        sentences: &mut Vec<Sentence<Reason>>,
    ) {
        // A plain fact needs no "so". It waits, since the sentence that reaches the goal may take it in.
        let mut waiting: Option<(Message, Deduction)> = None;
        for mut step in deductions {
            step.effects.retain(|Effect { at, candidates }| {
                *candidates &= self.ladder.candidates()[usize::from(*at)];
                *candidates != 0
            });
            if step.effects.is_empty() {
                continue;
            }
            let square = self.square_of(&step);
            let Ground { clause, effects, is_plain } = self.wording(square).ground(&step);
            let wanted = if effects.iter().any(|it| it.at == goal.effects[0].at) { &goal } else { &step }.effects[0].at;
            step.effects = effects;
            let outcome = (!is_plain).then(|| self.wording(square).outcome(&step));
            // A hint points at the cell of the first effect.
            step.effects.sort_by_key(|effect| effect.at != wanted);
            step.effects.iter().for_each(|effect| self.ladder.strike(&self.model, effect.at.into(), effect.candidates));
            let (wording, is_reached) = (self.wording(square), self.ladder.candidates()[goal.cell()] == goal.digits());
            let meets_goal =
                |it: &Deduction| self.model.cages_of(goal.cell()).any(|cage| it.reason.cage() == Some(cage));
            let partner = waiting.take_if(|(_, earlier)| is_reached && is_plain && meets_goal(earlier));
            // A fact that the next sentence starts with is not said twice.
            let repeated = waiting.take_if(|(earlier, _)| !is_plain && starts_with(&clause, earlier)).map(|it| it.1);
            sentences.extend(waiting.take().map(|it| self.plain_sentence(it)));
            if is_reached {
                let mut placement = wording.placement(&goal);
                if let Some(struck) = outcome.filter(|_| step.only_rules_out()) {
                    placement = Message::new("step-leaves").with("fact", struck).with("digit", placement).into();
                }
                let (clauses, mut told): (Vec<_>, Vec<_>) = partner.into_iter().chain([(clause, step)]).unzip();
                let message = wording.sentence(Joint::Key("step-and-also").join(clauses), Some(placement));
                self.write_in(&goal);
                told.splice(..0, repeated);
                told.push(Deduction { rung: Technique::NakedSingle as usize, reason: Reason::Cell, ..goal });
                return sentences.push(Sentence { message, told });
            } else if is_plain {
                waiting = Some((clause, step));
            } else {
                sentences.push(Sentence {
                    message: wording.sentence(clause.into(), outcome),
                    told: repeated.into_iter().chain([step]).collect(),
                });
            }
        }
        sentences.extend(waiting.map(|it| self.plain_sentence(it)));
        let wording = self.wording(self.square_of(&goal));
        let message = wording.sentence(wording.ground(&goal).clause.into(), Some(wording.placement(&goal)));
        self.write_in(&goal);
        sentences.push(Sentence { message, told: vec![goal] });
    }

    fn plain_sentence(&self, (clause, step): (Message, Deduction)) -> Sentence<Reason> {
        Sentence { message: self.wording(None).sentence(clause.into(), None), told: vec![step] }
    }
}
