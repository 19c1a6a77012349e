//! How to play: only the rules that the book's own puzzles need, each kind with a solved example.

use super::labels::distinct;
use crate::common::word::Word;
use crate::desk::batch::Book;
use crate::print::design::Design;
use crate::print::document::{Block, Example, Figure, Item, Level, Marker, Span, Tone};
use crate::puzzles::digits::generator::{Operations, Options, Proved};
use crate::puzzles::digits::puzzle::{Op, Puzzle, Symbols};
use crate::puzzles::kinds::{Kind, Spec, Usage};
use crate::puzzles::ladder::Band;
use crate::puzzles::rng::Rng;

/// How many examples are made in search of a faultless one. More would find it more often, and slow every build.
const EXAMPLE_TRIES: usize = 24;
/// The largest of a children's book's own sizes that its example has.
const LARGEST_EXAMPLE: usize = 9;

/// The rules of one puzzle in a line or two.
pub fn brief(design: &Design, puzzle: &Puzzle) -> String {
    design.words.with_symbols(puzzle.brief(), puzzle.symbols, &[("top", &puzzle.top_digit())])
}

fn captioned(
    design: &Design,
    Proved { mut puzzle, solution, .. }: Proved,
    symbols: Option<Symbols>,
    is_alone: bool,
) -> Example {
    puzzle.print_with(symbols);
    // Without houses, a small example takes the same digits as the book's puzzles.
    let keys = [if puzzle.topology.houses().is_empty() { "example" } else { "example-digits" }, "solution"];
    let captions = keys.map(|key| design.words.with_symbols(key, puzzle.symbols, &[("top", &puzzle.top_digit())]));
    Example { puzzle, solution, captions, is_alone }
}

/// The rules of each kind, in the order that the book first has them.
pub fn blocks(design: &Design, book: &Book) -> Vec<Block> {
    let puzzles = || book.entries.iter().map(|entry| &entry.proved.puzzle);
    let kinds = distinct(puzzles().map(Puzzle::kind));
    let rules = |&kind: &Kind| {
        let own = || puzzles().filter(|puzzle| puzzle.kind() == kind);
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
        let example = example.map(|proved| captioned(design, proved, symbols, kinds.len() == 1));
        // The smallest grids can hardly do without a cage of one cell, so the rules cover the example's.
        usage.ops.extend(Usage::of(example.iter().map(|example| &example.puzzle)).has(Op::Given).then_some(Op::Given));
        let tops =
            distinct(own().filter(|puzzle| puzzle.symbols.is_some() == symbols.is_some()).map(Puzzle::top_digit));
        let is_uniform = tops.len() == 1 && (symbols.is_none() || sets.len() == 1);
        let digits = if is_uniform { "digits-one-size" } else { "digits-any-size" };
        let digits = design.words.with_symbols(digits, symbols, &[("top", tops.iter().max().unwrap_or(&0))]);
        let mut paragraphs = kind.rules(&usage);
        paragraphs.extend((longest.is_some() && symbols.is_none()).then(|| ("", vec!["rules-some-symbols"])));
        let say = |key: &str| design.words.with_symbols(key, symbols, &[("digits", &digits)]);
        let mut blocks = vec![Block::heading(Level::Major, design.words.get(kind.name()))];
        for alike in paragraphs.chunk_by(|a, b| !a.0.is_empty() && !b.0.is_empty()) {
            let paragraph =
                |keys: &[&str]| Block::paragraph(Vec::from_iter(keys.iter().copied().map(say)).join(" "), Tone::Body);
            let item = |(sign, keys): &(&str, Vec<&str>)| Item {
                marker: Marker::Text(Span::bold(*sign)),
                blocks: vec![paragraph(keys)],
            };
            blocks.push(if alike[0].0.is_empty() {
                paragraph(&alike[0].1)
            } else {
                Block::List(alike.iter().map(item).collect())
            });
        }
        match example {
            Some(example) => Block::Beside(Figure::Example(Box::new(example)), blocks),
            None => Block::Together(blocks),
        }
    };
    kinds.iter().map(rules).collect()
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
