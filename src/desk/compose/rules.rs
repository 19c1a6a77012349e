//! How to play: the rules that the book's puzzles need, for each kind with a solved example.

use crate::common::distinct;
use crate::common::message::{Message, Value};
use crate::desk::batch::Book;
use crate::desk::recipe::Plan;
use crate::print::design::Design;
use crate::print::document::{Block, Example, Figure, Item, Legend, Level, Marker, Span, Tone};
use crate::puzzles::lists::List;
use crate::puzzles::{Band, Proved, Puzzle, Rng, Rules, Spec};

/// How many examples are made in search of a faultless one. More would find it more often, and slow every build.
const EXAMPLE_TRIES: usize = 24;
/// A children's book has an example in the size of its own puzzles, up to this size.
const LARGEST_EXAMPLE: usize = 9;

/// The rules of one puzzle in a line or two, and what its grid is filled with.
pub fn brief(design: &Design, puzzle: &Puzzle) -> (String, Legend) {
    let Rules { brief, legend, least_legend, .. } = puzzle.rules();
    let least = least_legend.map(|least| design.words.say(&least));
    let least = least.or_else(|| puzzle.symbols.map(|symbols| symbols.to_string().replace(", ", " ")));
    (design.words.say(&brief), legend.map_or_else(Legend::default, |it| Legend { full: design.words.say(&it), least }))
}

/// Every brief rule of the language, with digits and with each of the recipe's sets of symbols. A worksheet keeps room
/// for the longest, so that its grids have the same size whatever else is in the book.
pub fn all_briefs(plan: &Plan) -> Vec<String> {
    let sets = distinct(plan.sections.iter().filter_map(|section| section.symbols));
    let keys = plan.design.words.plain_keys().filter(|key| key.starts_with("brief-"));
    let briefs = keys.map(|key| Message::new(key.to_owned()).with("top", 9)).flat_map(|plain| {
        let with_symbols = sets.iter().map(|symbols| plain.clone().with("symbols", Value::Text(symbols.to_string())));
        Vec::from_iter(with_symbols.chain([plain.clone()]))
    });
    briefs.map(|brief| plan.design.words.say(&brief)).collect()
}

/// The rules of each kind, in the order in which the book first has them. The typesetter may reorder them to fill
/// pages.
pub fn blocks(design: &Design, book: &Book) -> Vec<Block> {
    let (words, puzzles) = (&design.words, || book.entries.iter().map(|entry| &entry.proved.puzzle));
    let kinds = distinct(puzzles().map(Puzzle::kind));
    let paragraph = |sentences: &[Message]| {
        Block::paragraph(Vec::from_iter(sentences.iter().map(|it| words.say(it))).join(" "), Tone::Body)
    };
    let item = |(sign, sentences): &(Option<&str>, Vec<Message>)| Item {
        marker: Marker::Text(Span::bold(sign.unwrap_or_default())),
        blocks: vec![paragraph(sentences)],
    };
    let rules = kinds.iter().map(|&kind| {
        let own = Vec::from_iter(puzzles().filter(|puzzle| puzzle.kind() == kind));
        // A child learns best from a grid like those that follow.
        let side = own[0].rows().min(own[0].cols());
        let side = Some(side).filter(|&side| design.template.layout.for_children && side <= LARGEST_EXAMPLE);
        let example = example(design, &own, side, book, "example");
        let rules = kind.family().rules(&own, example.as_ref().map(|example| &example.puzzle));
        let mut blocks = vec![Block::heading(Level::Major, words.get(kind.name()))];
        // Neighbouring paragraphs that have signs make one list.
        blocks.extend(rules.paragraphs.chunk_by(|a, b| a.0.is_some() && b.0.is_some()).map(|alike| match alike {
            [(None, sentences)] => paragraph(sentences),
            _ => Block::List(alike.iter().map(item).collect()),
        }));
        let Some(Proved { mut puzzle, solution, .. }) = example else { return Block::Together(blocks) };
        puzzle.print_with(rules.example_options.symbols);
        let captions = [words.say(&rules.example_caption), words.get("solution").to_owned()];
        let example = Example { sketch: puzzle.sketch(Some(&solution)), captions, is_alone: kinds.len() == 1 };
        Block::Beside(Figure::Example(Box::new(example)), blocks)
    });
    vec![Block::Assorted(rules.collect())]
}

/// A small puzzle of the same kind as `own`, with this side if possible. `purpose` seeds it, so that the rules and an
/// ornament show different puzzles.
pub fn example(design: &Design, own: &[&Puzzle], side: Option<usize>, book: &Book, purpose: &str) -> Option<Proved> {
    // Some rules need more room than the usual example has.
    let sizes = &own[0].kind().about().sizes;
    let mut sides = side.into_iter().chain(sizes.made.all().into_iter().filter(|&side| side >= sizes.example));
    sides.find_map(|side| sized_example(design, own, side, book, purpose))
}

/// The best of a few tries at an example with this side. It should not be in the book, and should show all of the signs
/// that `own` have and no others.
fn sized_example(design: &Design, own: &[&Puzzle], side: usize, book: &Book, purpose: &str) -> Option<Proved> {
    let kind = own[0].kind();
    let Rules { signs, example_options, example_caption, .. } = kind.family().rules(own, None);
    let size = (!kind.takes_lists()).then_some([side; 2]);
    let (mut order, words) = (Spec::sized(kind, size, example_options).ok()?.order(Band::Easy).ok()?, &design.words);
    if kind.takes_lists() {
        order =
            order.with_list(&List::of_line(&words.say(&example_caption), words.code, words.get("alphabet"))?).ok()?;
    }
    let faults = |example: &Proved| {
        let shown = example.puzzle.rules().signs;
        let is_repeat = book.has(example.fingerprint);
        let missing = signs.iter().filter(|sign| !shown.contains(sign)).count();
        (is_repeat, shown.iter().any(|sign| !signs.contains(sign)), missing)
    };
    let (mut rng, mut best) = (Rng::derive(&[purpose, kind.name()]), None);
    for example in (0..EXAMPLE_TRIES).map_while(|_| order.generate(&mut rng)) {
        if faults(&example) == (false, false, 0) {
            return Some(example);
        }
        best = best.into_iter().chain([example]).min_by_key(faults);
    }
    best
}
