//! All that composing needs to know about the rules and clues of digit puzzles, apart from hints and lessons.

pub use crate::puzzles::digits::sketch::{blank_diagram, sketch};

use crate::common::distinct;
use crate::common::word::Word;
use crate::desk::batch::Book;
use crate::desk::recipe::Plan;
use crate::print::design::Design;
use crate::print::document::{Example, Legend};
use crate::puzzles::digits::generator::{Operations, Options, Proved};
use crate::puzzles::digits::puzzle::{CageType, Op, Puzzle};
use crate::puzzles::kinds::{Kind, Spec, Usage};
use crate::puzzles::ladder::Band;
use crate::puzzles::rng::Rng;

/// How many examples are made in search of a faultless one. More would find it more often, and slow every build.
const EXAMPLE_TRIES: usize = 24;
/// A children's book has an example in the size of its own puzzles, up to this size.
const LARGEST_EXAMPLE: usize = 9;

/// A text of the language, with the puzzle's greatest digit or its symbols filled in.
fn about(design: &Design, key: &str, puzzle: &Puzzle) -> String {
    design.words.with_symbols(key, puzzle.symbols, &[("top", &puzzle.top_digit())])
}

/// The rules of one puzzle in a line or two.
pub fn brief(design: &Design, puzzle: &Puzzle) -> String {
    about(design, puzzle.brief(), puzzle)
}

/// The brief rules of every kind, with digits and with each of the recipe's sets of symbols.
pub fn all_briefs(plan: &Plan) -> Vec<String> {
    let sets = distinct([None].into_iter().chain(plan.sections.iter().map(|section| section.symbols())));
    let brief = |key, symbols| plan.design.words.with_symbols(key, symbols, &[("top", &9)]);
    sets.into_iter().flat_map(|symbols| Kind::briefs().map(move |key| brief(key, symbols))).collect()
}

/// What a grid is filled with, unless that is 1 to 9. Symbols must be listed, since the grid may not show every one.
pub fn legend(design: &Design, puzzle: &Puzzle) -> Legend {
    let least = puzzle.symbols.map(|symbols| symbols.to_string().replace(", ", " "));
    if least.is_none() && puzzle.top_digit() == 9 {
        return Legend::default();
    }
    Legend { full: about(design, "digits", puzzle), least }
}

/// Whether its rows and columns tell a reader anything. Those of several overlapping squares do not.
pub fn has_telling_size(puzzle: &Puzzle) -> bool {
    puzzle.topology.squares().len() <= 1
}

/// Whether it makes a bolder picture on a cover than others do, as the thick walls of arithmetic cages do.
pub fn is_striking(puzzle: &Puzzle) -> bool {
    puzzle.has(CageType::Arithmetic)
}

/// The paragraphs of a kind's rules that the book's puzzles need, each with the sign that hangs before it or with an
/// empty one, and a solved example.
pub fn rules(
    design: &Design,
    book: &Book,
    kind: Kind,
    is_alone: bool,
) -> (Vec<(&'static str, String)>, Option<Example>) {
    let own = || book.entries.iter().map(|entry| &entry.proved.puzzle).filter(|puzzle| puzzle.kind() == kind);
    let mut usage = Usage::of(own());
    // The rules speak of symbols only if every puzzle has some, and the longest set is then the example's.
    let sets = distinct(own().map(|puzzle| puzzle.symbols));
    let longest = sets.iter().flatten().max_by_key(|symbols| symbols.characters().len());
    let symbols = longest.copied().filter(|_| !sets.contains(&None));
    // A child learns best from a grid like those that follow.
    let first = own().next().map(|puzzle| puzzle.rows().min(puzzle.cols()));
    let size = first.filter(|&side| design.template.layout.for_children.0 && side <= LARGEST_EXAMPLE);
    let mut sizes = size.into_iter().chain([kind.definition().sizes.example]);
    let example = sizes.find_map(|size| make_example(kind, size, &usage, book));
    // The smallest grids can hardly do without a cage of one cell, so the rules cover the example's.
    usage.ops.extend(Usage::of(example.iter().map(|example| &example.puzzle)).has(Op::Given).then_some(Op::Given));
    let tops = distinct(own().filter(|puzzle| puzzle.symbols.is_some() == symbols.is_some()).map(Puzzle::top_digit));
    let is_uniform = tops.len() == 1 && (symbols.is_none() || sets.len() == 1);
    let digits = if is_uniform { "digits-one-size" } else { "digits-any-size" };
    let digits = design.words.with_symbols(digits, symbols, &[("top", tops.iter().max().unwrap_or(&0))]);
    let mut paragraphs = kind.rules(&usage);
    paragraphs.extend((longest.is_some() && symbols.is_none()).then(|| ("", vec!["rules-some-symbols"])));
    let say = |key: &str| design.words.with_symbols(key, symbols, &[("digits", &digits)]);
    let paragraphs =
        paragraphs.into_iter().map(|(sign, keys)| (sign, Vec::from_iter(keys.into_iter().map(say)).join(" ")));
    let example = example.map(|Proved { mut puzzle, solution, .. }| {
        puzzle.print_with(symbols);
        // Without houses, a small example takes the same digits as the book's puzzles, so its caption omits them.
        let keys = [if puzzle.topology.houses().is_empty() { "example" } else { "example-digits" }, "solution"];
        Example {
            sketch: sketch(&puzzle, Some(&solution)),
            captions: keys.map(|key| about(design, key, &puzzle)),
            is_alone,
        }
    });
    (paragraphs.collect(), example)
}

/// A small puzzle with nothing in it that the rules leave out. If it can, it shows every sign and is not in the book.
fn make_example(kind: Kind, size: usize, usage: &Usage, book: &Book) -> Option<Proved> {
    let signs = usage.signs();
    let options = Options {
        hide_operations: Some(usage.hides_all()),
        operations: Operations::read(&String::from_iter(signs.iter().map(|op| op.ascii()))).ok(),
        ..Options::default()
    };
    let order = Spec::new(kind, size, size, options).ok()?.order(Band::Easy).ok()?;
    let faults = |example: &Proved| {
        let own = Usage::of([&example.puzzle]);
        let repeat = book.entries.iter().any(|entry| entry.proved.fingerprint == example.fingerprint);
        let unexplained = own.ops.iter().any(|&op| op != Op::Given && !usage.has(op));
        (repeat, unexplained, signs.iter().filter(|&&op| !own.has(op)).count())
    };
    let mut rng = Rng::derive(&["example", kind.name()]);
    let mut best: Option<Proved> = None;
    for example in (0..EXAMPLE_TRIES).map_while(|_| order.generate(&mut rng)) {
        if faults(&example) == (false, false, 0) {
            return Some(example);
        }
        best = best.into_iter().chain([example]).min_by_key(faults);
    }
    best
}
