//! Hints and the solving path, which only say where words lie.

use serde_json::json;

use super::puzzle::{Word, WordSearch};
use super::rating::Shape;
use super::way::Span;
use crate::common::message::{Message, Value};
use crate::common::sketch::Cell;
use crate::puzzles::ladder::cell_legend;
use crate::puzzles::{Grid, Guide, Hint, Move, Rung, Spotlight, StepRecord, Teacher, Worked};

/// The most words of a puzzle that have a hint, and the number of words for each.
const MOST_HINTS: usize = 3;
const WORDS_PER_HINT: usize = 5;

pub struct WordTeacher<'a>(pub &'a WordSearch);

fn about(key: &'static str, word: &Word, Span { start, .. }: Span) -> Message {
    Message::new(key).with("word", Value::Text(word.text.clone())).with("start", start)
}

fn step(word: &Word, place: Span) -> Message {
    about("step-word", word, place).with("end", place.end)
}

impl Teacher for WordTeacher<'_> {
    fn legend(&self, _: bool) -> Vec<Message> {
        vec![cell_legend()]
    }

    fn story(&self) -> Vec<Vec<Message>> {
        self.0.placed().map(|(word, place)| vec![step(word, place)]).collect()
    }

    /// The first cells of the words that are hardest to find.
    fn hints(&self) -> Vec<Hint> {
        let (shape, mut rings) = (Shape::of(self.0), self.0.rings());
        rings.sort_by(|a, b| shape.effort(self.0, b.0, b.2).total_cmp(&shape.effort(self.0, a.0, a.2)));
        rings.truncate(rings.len().div_ceil(WORDS_PER_HINT).min(MOST_HINTS));
        let hint = |(word, place, _)| Hint { text: about("hint-word", word, place), note: Message::new("hint-words") };
        rings.into_iter().map(hint).collect()
    }

    /// No word waits for another, so each has a standing step. Finding it rules out that it is not found.
    fn guide(&self, _: &Grid) -> Guide {
        let find = |(word, place): (&Word, Span)| {
            let cells = Vec::from_iter(place.cells().map(|cell| Cell::from(cell).middle()));
            let spotlight = Spotlight { area: cells[..1].to_vec(), pattern: cells, ..Spotlight::default() };
            let (pointer, sentence) = (about("hint-word", word, place), step(word, place));
            let (strikes, needs) = (vec![(word.spot(), 1)], Some(Vec::new()));
            Move { pointer, advice: None, sentence, is_timeless: true, spotlight, strikes, needs }
        };
        Guide { standing: self.0.placed().map(find).collect(), leads: Vec::new() }
    }

    fn worked(&self, _: &Rung) -> Option<Worked> {
        None
    }

    fn steps(&self) -> Vec<StepRecord> {
        let difficulty = Shape::of(self.0).band().name();
        let record = |((word, place), number): ((&Word, Span), usize)| StepRecord {
            step: number,
            round: 1,
            technique: "search",
            difficulty,
            placed: vec![json!({ "word": word.text, "start": place.start, "end": place.end })],
            removed: Vec::new(),
            sentence: step(word, place),
        };
        self.0.placed().zip(1..).map(record).collect()
    }
}
