//! A kind's rules as keys of the language files, of which a book prints only those that its puzzles need.

use super::puzzle::{CageType, DigitPuzzle, Op};
use crate::common::message::{Message, Value};
use crate::common::{Word, distinct};
use crate::puzzles::{Operations, Options, Puzzle, Rules, Symbols};

/// What some puzzles of one kind use.
#[derive(Debug, Clone, Default)]
pub struct Usage {
    /// The operations of arithmetic cages, each once.
    ops: Vec<Op>,
    givens: bool,
}

impl Usage {
    fn of<'a>(puzzles: impl IntoIterator<Item = &'a DigitPuzzle>) -> Self {
        let mut usage = Self::default();
        for puzzle in puzzles {
            usage.givens |= puzzle.givens.filled() > 0;
            for cage in puzzle.cages.iter().filter(|cage| cage.cage_type == CageType::Arithmetic) {
                if !usage.has(cage.op) {
                    usage.ops.push(cage.op);
                }
            }
        }
        usage
    }

    pub fn has(&self, op: Op) -> bool {
        self.ops.contains(&op)
    }

    /// The operations that are printed with their sign.
    pub fn signs(&self) -> Vec<Op> {
        Op::ARITHMETIC.into_iter().filter(|&op| self.has(op)).collect()
    }

    /// Whether operations are hidden and none is shown.
    pub fn hides_all(&self) -> bool {
        self.has(Op::Hidden) && self.signs().is_empty()
    }
}

pub struct RuleText {
    pub key: &'static str,
    /// The operation whose sign hangs before the paragraph.
    pub sign: Option<Op>,
    pub is_needed: fn(&Usage) -> bool,
}

pub const fn always(key: &'static str) -> RuleText {
    when(key, |_| true)
}

pub const fn when(key: &'static str, is_needed: fn(&Usage) -> bool) -> RuleText {
    RuleText { key, sign: None, is_needed }
}

pub const KEEP_GIVENS: RuleText = when("rules-givens", |usage| usage.givens);

/// A message that may speak of the greatest digit, or of the symbols if there are any.
fn about(key: &'static str, top: u8, symbols: Option<Symbols>) -> Message {
    let message = Message::new(key).with("top", u64::from(top));
    let Some(symbols) = symbols else { return message };
    message.with("symbols", Value::Text(symbols.to_string()))
}

/// Those of a kind's `paragraphs` and `briefs` that these puzzles need.
pub fn needed(paragraphs: &[&[RuleText]], briefs: &[RuleText], puzzles: &[&Puzzle], example: Option<&Puzzle>) -> Rules {
    let mut usage = Usage::of(puzzles.iter().filter_map(|puzzle| puzzle.as_digits()));
    let brief = briefs.iter().find(|brief| (brief.is_needed)(&usage)).expect("a kind's last brief is always needed");
    // The smallest grids can hardly do without a cage of one cell, so the rules cover the example's.
    let example = example.and_then(Puzzle::as_digits);
    if Usage::of(example).has(Op::Given) {
        usage.ops.push(Op::Given);
    }

    // The rules speak of symbols only if every puzzle has some, and the longest set is then the example's.
    let sets = distinct(puzzles.iter().map(|puzzle| puzzle.symbols));
    let longest = sets.iter().flatten().copied().max_by_key(|symbols| symbols.characters().len());
    let symbols = longest.filter(|_| !sets.contains(&None));
    let alike = puzzles.iter().filter(|puzzle| puzzle.symbols.is_some() == symbols.is_some());
    let tops = distinct(alike.filter_map(|puzzle| Some(puzzle.as_digits()?.top_digit())));
    let top = tops.iter().copied().max().unwrap_or(0);
    let is_uniform = tops.len() == 1 && (symbols.is_none() || sets.len() == 1);
    let digits = about(if is_uniform { "digits-one-size" } else { "digits-any-size" }, top, symbols);
    let say = |key| about(key, top, symbols).with("digits", digits.clone());
    let paragraph = |sentences: &&[RuleText]| {
        let needed = Vec::from_iter(sentences.iter().filter(|sentence| (sentence.is_needed)(&usage)));
        Some((needed.first()?.sign.map(Op::sign), needed.iter().map(|sentence| say(sentence.key)).collect()))
    };
    let mixed = (longest.is_some() && symbols.is_none()).then(|| (None, vec![say("rules-some-symbols")]));

    // Without houses, a small example takes the same digits as the book's puzzles, so its caption omits them.
    let caption = example.filter(|example| !example.topology.houses().is_empty()).map(|example| {
        let top = example.top_digit();
        about("example-digits", top, symbols.and_then(|symbols| symbols.first(top.into())))
    });
    let operations = Operations::read(&String::from_iter(usage.signs().iter().map(|op| op.ascii()))).ok();
    Rules {
        brief: about(brief.key, top, symbols),
        // Symbols must be listed, since a grid may not show every one.
        legend: (symbols.is_some() || top != 9).then(|| about("digits", top, symbols)),
        least_legend: None,
        lesson_options: Options::default(),
        paragraphs: paragraphs.iter().filter_map(paragraph).chain(mixed).collect(),
        signs: usage.signs().into_iter().map(Op::sign).collect(),
        example_options: Options {
            hide_operations: Some(usage.hides_all()),
            operations,
            symbols,
            ..Options::default()
        },
        example_caption: caption.unwrap_or(Message::new("example")),
    }
}
