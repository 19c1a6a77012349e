//! A solve as a person would tell it, and the hints that come from it.
//!
//! The ladder takes every step that it can, and most of them lead nowhere. In a story the position holds only what has
//! been told, and each passage has just the deductions that the next thing written in rests on.

use super::Band;
use super::climb::{Climb, climb};
use super::position::Position;
use super::step::{Candidates, Hint, Sentence, Step};
use super::trail::Trail;
use crate::common::message::Message;

/// A paragraph ends before a new passage once it has this many words, and anywhere before it would pass the longest.
const FULL_PARAGRAPH: usize = 30;
const LONGEST_PARAGRAPH: usize = 55;

/// A search offers one more passage for this many open cells, so that time grows with a huge grid and not its square.
const OPEN_PER_PASSAGE: usize = 100;

pub struct Story<P: Position> {
    position: P,
    trail: Trail<P>,
    /// The highest rung that the reader knows.
    top: usize,
    /// Where the rungs below `top` stall. It is `None` in an easy puzzle, and once the crux has been told.
    stall: Option<Vec<Candidates>>,
    last_written: u16,
}

/// The highest rung that a puzzle needs and, unless the puzzle is easy or beyond the ladder, where those below it
/// stall.
fn top_and_stall<P: Position>(start: impl Fn() -> P) -> (usize, Option<Vec<Candidates>>) {
    if let Some((top, stall)) = start().hardest_quickly() {
        return (top, Some(stall));
    }
    let Climb { rating, stall, top } = climb(&mut start());
    (top, (Band::Medium..Band::Beyond).contains(&rating.band).then_some(stall))
}

impl<P: Position> Story<P> {
    /// `start` gives the position of the clues.
    pub fn new(start: impl Fn() -> P) -> Self {
        let (position, (top, stall)) = (start(), top_and_stall(start));
        Self { trail: Trail::new(&position), position, top, stall, last_written: 0 }
    }

    /// The sentences that lead to the next things written in. `None` once the puzzle is solved or the ladder stalls.
    pub fn go_on(&mut self) -> Option<Vec<Sentence<P::Reason>>> {
        let most = 1 + self.position.open() / OPEN_PER_PASSAGE;
        let passages = self.trail.search(&mut self.position, self.top, most, self.last_written);
        if passages.is_empty() {
            return None;
        }
        let sentences = self.position.recount(passages);
        let last = sentences.iter().flat_map(|sentence| &sentence.told).rfind(|step| step.writes);
        self.last_written = last.map_or(self.last_written, |step| step.effects[0].at);
        Some(sentences)
    }

    /// The crux is the first step told that does something which the lower rungs could never do. It counts as one of
    /// the top rung, even if a lower rung found it and only its working proves that much.
    fn take_crux(&mut self, told: &[Step<P::Reason>]) -> Option<Step<P::Reason>> {
        let stall = self.stall.as_ref()?;
        let passes_the_stall = |step: &&Step<P::Reason>| {
            let mut struck =
                step.effects.iter().map(|it| (it.at, if step.writes { !it.candidates } else { it.candidates }));
            struck.any(|(at, candidates)| stall[usize::from(at)] & candidates != 0)
        };
        let crux = Step { rung: self.top, ..told.iter().find(passes_the_stall)?.clone() };
        self.stall = None;
        Some(crux)
    }

    /// The whole story, as paragraphs of sentences. The crux starts a paragraph, and is called by its name.
    pub fn paragraphs(mut self) -> Vec<Vec<Message>> {
        let (mut paragraphs, mut words_so_far) = (Vec::<Vec<Message>>::new(), 0);
        while let Some(sentences) = self.go_on() {
            for (at, Sentence { mut message, told }) in sentences.into_iter().enumerate() {
                let (length, is_crux) = (message.length(), self.take_crux(&told).is_some());
                if is_crux {
                    let technique = self.position.rungs()[self.top].title();
                    message = Message::new("story-crux").with("technique", technique).with("step", message);
                }
                let is_full = words_so_far + length > LONGEST_PARAGRAPH
                    || at == 0 && !told[0].writes && words_so_far >= FULL_PARAGRAPH;
                match paragraphs.last_mut().filter(|_| !is_crux && !is_full) {
                    Some(paragraph) => paragraph.push(message),
                    None => {
                        paragraphs.push(vec![message]);
                        words_so_far = 0;
                    }
                }
                words_so_far += length;
            }
        }
        let stalled = self.position.stalled();
        // If the clues leave nothing to write in, no passage has crossed off the rest.
        self.position.catch_up();
        if self.position.open() > 0 {
            paragraphs.push(vec![stalled]);
        }
        paragraphs
    }

    /// A hint for the way in, then one for the crux. There are none if the ladder writes nothing in.
    pub fn hints(mut self) -> Vec<Hint> {
        let (mut first, mut way_in, mut crux, mut opening) = (None, None, None, Vec::new());
        while (way_in.is_none() || self.stall.is_some())
            && let Some(sentences) = self.go_on()
        {
            for step in sentences.into_iter().flat_map(|sentence| sentence.told) {
                if let Some(hardest) = self.take_crux(std::slice::from_ref(&step)) {
                    crux = Some(self.position.hint("hint-hardest", &hardest));
                }
                first.get_or_insert_with(|| step.clone());
                let writes = step.writes;
                opening.push(step);
                if writes && way_in.is_none() {
                    way_in = self.position.way_in(&std::mem::take(&mut opening));
                }
            }
        }
        let way_in = way_in.or_else(|| Some(self.position.hint("hint-first", &first?)));
        // Where the way in is the crux itself, one hint says it all.
        if let Some((first, crux)) = way_in.as_ref().zip(crux.as_mut())
            && first.text.blanks == crux.text.blanks
        {
            crux.text.key = "hint-first-hardest".into();
            return vec![crux.clone()];
        }
        way_in.into_iter().chain(crux).collect()
    }
}
