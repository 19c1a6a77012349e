//! A kind's rules as keys of the language files, of which a book prints only those that its puzzles need.

use super::Kind;
use crate::puzzles::digits::puzzle::{CageType, Op, Puzzle};

/// What some puzzles of one kind use.
#[derive(Debug, Clone, Default)]
pub struct Usage {
    /// The operations of arithmetic cages, each once.
    pub ops: Vec<Op>,
    pub givens: bool,
}

impl Usage {
    pub fn of<'a>(puzzles: impl IntoIterator<Item = &'a Puzzle>) -> Self {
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

pub const GIVENS: RuleText = when("rules-givens", |usage| usage.givens);

impl Kind {
    /// The paragraphs that `usage` needs: for each, the sign that hangs before it, and its keys.
    pub(crate) fn rules(self, usage: &Usage) -> Vec<(&'static str, Vec<&'static str>)> {
        let paragraph = |sentences: &&[RuleText]| {
            let needed: Vec<&RuleText> = sentences.iter().filter(|sentence| (sentence.is_needed)(usage)).collect();
            Some((needed.first()?.sign.map_or("", Op::sign), needed.iter().map(|sentence| sentence.key).collect()))
        };
        self.definition().rules.iter().filter_map(paragraph).collect()
    }

    /// The key of every kind's rules in brief.
    pub(crate) fn briefs() -> impl Iterator<Item = &'static str> {
        Self::ALL.into_iter().flat_map(|kind| kind.definition().briefs).map(|brief| brief.key)
    }
}

impl Puzzle {
    /// The key of its rules in a line or two.
    pub(crate) fn brief(&self) -> &'static str {
        let (usage, briefs) = (Usage::of([self]), self.kind().definition().briefs);
        briefs.iter().find(|brief| (brief.is_needed)(&usage)).expect("a kind's last brief is always needed").key
    }
}
