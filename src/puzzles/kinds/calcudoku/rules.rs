//! Calcudoku's rules, which depend on the operations that a book uses.

use crate::puzzles::digits::puzzle::Op;
use crate::puzzles::digits::rules::{RuleText, Usage, always, when};

pub const RULES: &[&[RuleText]] = &[
    &[always("rules-lines"), when("rules-cages", |usage| !usage.hides_all()), when("rules-hidden", Usage::hides_all)],
    &[RuleText { key: "rules-add", sign: Some(Op::Add), is_needed: |usage| may_use(usage, Op::Add) }],
    &[RuleText { key: "rules-subtract", sign: Some(Op::Subtract), is_needed: |usage| may_use(usage, Op::Subtract) }],
    &[RuleText { key: "rules-multiply", sign: Some(Op::Multiply), is_needed: |usage| may_use(usage, Op::Multiply) }],
    &[RuleText { key: "rules-divide", sign: Some(Op::Divide), is_needed: |usage| may_use(usage, Op::Divide) }],
    &[
        when("rules-some-hidden", |usage| usage.has(Op::Hidden) && !usage.hides_all()),
        when("rules-one-cell", |usage| usage.has(Op::Given)),
        always("rules-repeats"),
    ],
];

pub const BRIEFS: &[RuleText] = &[
    when("brief-hidden", |usage| usage.has(Op::Hidden)),
    when("brief-sums", |usage| usage.signs().iter().all(|&op| op == Op::Add)),
    always("brief-calcudoku"),
];

/// A hidden operation may be any of the four, since that is how its puzzle was proved.
fn may_use(usage: &Usage, op: Op) -> bool {
    usage.has(op) || usage.has(Op::Hidden)
}
