//! The story in paragraphs.

use super::{Passage, Reader};
use crate::puzzles::digits::engine::{Model, Width, at_width};
use crate::puzzles::digits::grade::step::{Deduction, Effect, Effects, Reason};
use crate::puzzles::digits::grade::wording::{Ground, Heading, Wording, sentence_of};
use crate::puzzles::digits::grade::{Ladder, Technique};
use crate::puzzles::digits::puzzle::Puzzle;

/// A paragraph ends before the next digit's deductions once it has this many words, and anywhere before it passes that.
const FULL_PARAGRAPH: usize = 35;
const LONGEST_PARAGRAPH: usize = 80;

/// The most singles in one sentence.
const LONGEST_LIST: usize = 18;

/// One search serves one digit for this many empty cells, so that time grows with a huge grid and not with its square.
const CELLS_PER_PASSAGE: usize = 100;

/// The solve in English, up to the solution or to where the ladder stalls.
pub fn paragraphs(puzzle: &Puzzle) -> Vec<String> {
    let mut paragraphs: Vec<(String, usize)> = Vec::new();
    for Sentence { text, opens, .. } in at_width!(&puzzle.topology, W => sentences(puzzle, &Model::<W>::new(puzzle))) {
        let words = text.split(' ').count();
        match paragraphs.last_mut() {
            Some((paragraph, held)) if *held + words <= LONGEST_PARAGRAPH && (!opens || *held < FULL_PARAGRAPH) => {
                paragraph.extend([" ", &text]);
                *held += words;
            }
            _ => paragraphs.push((text, words)),
        }
    }
    paragraphs.into_iter().map(|(text, _)| text).collect()
}

#[derive(Debug)]
pub struct Sentence {
    pub text: String,
    /// Whether it sets out for a new digit.
    opens: bool,
    /// What it says, with all the effects that a reader can take from it. The tests replay these.
    pub told: Vec<Deduction>,
}

pub fn sentences<W: Width>(puzzle: &Puzzle, model: &Model<W>) -> Vec<Sentence> {
    let hardest = Ladder::default().hardest(model).unwrap_or(Technique::Chain);
    let mut teller = Teller { puzzle, reader: Reader::new(model, hardest), sentences: Vec::new(), last_cell: 0 };
    teller.tell_singles();
    while let empty @ 1.. = teller.reader.ladder.open_cells() {
        let mut passages = teller.reader.passages(1 + empty / CELLS_PER_PASSAGE, teller.last_cell).into_iter();
        let Some(first) = passages.next() else {
            let text = format!("No technique on the ladder goes further; {empty} cells stay empty.");
            teller.sentences.push(Sentence { text, opens: true, told: Vec::new() });
            break;
        };
        // A cage is worded as it stands by then. Other reasons would speak of a position that is gone.
        let keeps =
            |passage: &Passage| passage.deductions.iter().all(|it| matches!(it.reason, Reason::Fillings { .. }));
        std::iter::once(first).chain(passages.filter(keeps)).for_each(|passage| teller.tell(passage));
        teller.tell_singles();
    }
    teller.sentences
}

struct Teller<'a, W: Width> {
    puzzle: &'a Puzzle,
    reader: Reader<'a, W>,
    sentences: Vec<Sentence>,
    last_cell: usize,
}

impl<W: Width> Teller<'_, W> {
    fn wording(&self) -> Wording<'_, W> {
        Wording { puzzle: self.puzzle, view: self.reader.ladder.view(self.reader.model) }
    }

    fn write(&mut self, effect: Effect) {
        self.reader.write(effect);
        self.last_cell = effect.cell.into();
    }

    /// Writes in all that needs no deduction, in lists that share a reason.
    fn tell_singles(&mut self) {
        let mut list: Option<(Heading, Vec<Deduction>)> = None;
        loop {
            let singles = self.reader.singles();
            let labelled = Vec::from_iter(singles.into_iter().map(|single| (self.wording().heading(&single), single)));
            let weight = |heading: Heading| {
                let alike = labelled.iter().filter(|(own, _)| *own == heading);
                let is_under_way = list.as_ref().is_some_and(|(own, _)| *own == heading);
                alike.map(|(_, single)| self.plainness(single)).sum::<usize>() * if is_under_way { 4 } else { 1 }
            };
            let mut headings = Vec::from_iter(labelled.iter().map(|&(heading, _)| heading));
            headings.dedup();
            let best = headings.into_iter().rev().max_by_key(|&heading| weight(heading));
            if let Some((heading, singles)) = list.take_if(|(heading, _)| Some(*heading) != best) {
                for told in singles.chunks(LONGEST_LIST) {
                    let text = self.wording().singles(heading, told);
                    self.sentences.push(Sentence { text, opens: false, told: told.to_vec() });
                }
            }
            let Some(best) = best else { return };
            for (_, single) in labelled.into_iter().filter(|&(heading, _)| heading == best) {
                if self.reader.is_empty(single.effects[0].cell) {
                    self.write(single.effects[0]);
                    list.get_or_insert((best, Vec::new())).1.push(single);
                }
            }
        }
    }

    /// How readily a single catches the eye. Among cages a reader keeps pencil marks, which show a cell's last digit.
    fn plainness(&self, single: &Deduction) -> usize {
        match (single.technique, &single.reason) {
            (_, Reason::Cage(cage)) if self.puzzle.cages[*cage].cells.len() == 1 => 1000,
            (Technique::LastCell | Technique::BoxSingle, _) => 4,
            (Technique::NakedSingle, _) if !self.puzzle.cages.is_empty() => 4,
            _ => 1,
        }
    }

    fn tell(&mut self, Passage { deductions, single }: Passage) {
        let (goal, first) = (single.effects[0], self.sentences.len());
        let is_reached = |teller: &Self| teller.reader.ladder.candidates()[usize::from(goal.cell)] == goal.digits;
        if !self.reader.is_empty(goal.cell) {
            return;
        }
        // What needs no "so" waits, since the next sentence may take it in.
        let mut waiting: Option<(Ground, Deduction)> = None;
        for mut deduction in deductions {
            let left = |effect: &Effect| effect.digits & self.reader.ladder.candidates()[usize::from(effect.cell)];
            let effects = deduction.effects.iter().map(|effect| Effect { digits: left(effect), ..*effect });
            deduction.effects = effects.filter(|effect| effect.digits != 0).collect::<Effects>();
            if deduction.effects.is_empty() {
                continue;
            }
            let ground = self.wording().ground(&deduction);
            deduction.effects.clone_from(&ground.effects);
            let outcome = self.wording().outcome(&deduction);
            self.reader.strike(&deduction.effects);
            let meets = |(ground, _): &mut (Ground, Deduction)| ground.holds(goal.cell);
            let partner = waiting.take_if(|it| meets(it) && is_reached(self) && ground.is_plain);
            if let Some(alone) = waiting.take() {
                self.push(vec![alone], None, &[]);
            }
            if is_reached(self) {
                let outcome = Some(self.wording().placement(goal));
                self.push(partner.into_iter().chain([(ground, deduction)]).collect(), outcome, &[goal.cell]);
                let single = Deduction { technique: Technique::NakedSingle, reason: Reason::Cell, ..single.clone() };
                self.sentences.last_mut().expect("just pushed").told.push(single);
                self.write(goal);
                break;
            } else if ground.is_plain {
                waiting = Some((ground, deduction));
            } else {
                let named = Vec::from_iter(deduction.effects.iter().map(|effect| effect.cell));
                self.push(vec![(ground, deduction)], Some(outcome), &named);
            }
        }
        if let Some(alone) = waiting {
            self.push(vec![alone], None, &[]);
        }
        if self.reader.is_empty(goal.cell) {
            let (ground, outcome) = (self.wording().ground(&single), self.wording().placement(goal));
            self.push(vec![(ground, single)], Some(outcome), &[goal.cell]);
            self.write(goal);
        }
        self.sentences[first].opens = true;
    }

    /// `named` are the cells that the outcome names, by which a reader finds their cages.
    fn push(&mut self, parts: Vec<(Ground, Deduction)>, outcome: Option<String>, named: &[u16]) {
        let grounds = Vec::from_iter(parts.iter().map(|(ground, _)| ground.text(named)));
        let text = sentence_of(&grounds.join(" and "), outcome.as_deref());
        self.sentences.push(Sentence { text, opens: false, told: parts.into_iter().map(|(_, told)| told).collect() });
    }
}
