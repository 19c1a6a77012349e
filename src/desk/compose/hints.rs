//! The part that gives hints: where to start each puzzle, and where its hardest step lies.

use rayon::prelude::*;

use super::{index, labels};
use crate::common::message::Message;
use crate::desk::batch::{Book, Entry};
use crate::print::design::{Design, Words};
use crate::print::document::{Block, Item, Level, Marker, Span, Tone};

/// The least width of a column, in ems. That is some 45 characters, so that a hint fills most of its few lines.
const COLUMN: f32 = 20.0;

pub fn blocks(design: &Design, book: &Book) -> Vec<Block> {
    let words = &design.words;
    // For each entry: its hints, the sentences on how to read them, and the notes on their techniques.
    let worded = |entry: &Entry| {
        let teacher = entry.proved.puzzle.teacher();
        let (hints, legend) = teacher.map(|it| (it.hints(), it.legend(false))).unwrap_or_default();
        let text = match &hints[..] {
            [] => words.get("hint-none").to_owned(),
            hints => words.sentences(hints.iter().map(|hint| &hint.text)),
        };
        let (notes, others): (Vec<_>, Vec<_>) =
            hints.into_iter().map(|it| it.note).partition(|it| it.key == "hint-note");
        (text, [legend, others].concat(), notes)
    };
    let worded: Vec<_> = book.entries.par_iter().map(worded).collect();
    let text = |at: usize| {
        let (entry, text) = (&book.entries[at], worded[at].0.clone());
        // With a calendar each section counts on its own, so a number needs its section.
        if entry.date.is_some() { format!("{}. {text}", labels::name(design, book, entry)) } else { text }
    };
    let item = |at: usize| Item {
        marker: Marker::Text(Span::bold(book.entries[at].number.to_string())),
        blocks: vec![Block::paragraph(text(at), Tone::Index)],
    };
    let legend = once_each(words, worded.iter().flat_map(|(_, legend, _)| legend));
    let notes = once_each(words, worded.iter().flat_map(|(_, _, notes)| notes));
    let note = |text: String| Item { marker: Marker::Bullet, blocks: vec![Block::paragraph(text, Tone::Index)] };
    // The guide speaks of techniques, which not every kind has.
    let guide = book.entries.iter().any(|it| it.proved.puzzle.kind().has_ladder()).then(|| words.get("hints-guide"));
    let lead = Vec::from_iter(guide.into_iter().chain(legend.iter().map(String::as_str))).join(" ");
    let mut blocks = vec![Block::paragraph(lead, Tone::Small)];
    blocks.extend((!notes.is_empty()).then(|| Block::List(notes.into_iter().map(note).collect())));
    if design.has_buttons() {
        let hint = |at| (index::reference(book, at), text(at));
        blocks.extend(labels::under_copies(design, book, Level::Minor, |all| Block::Hints(all.map(hint).collect())));
    } else {
        let lists = labels::under_copies(design, book, Level::Minor, |all| Block::List(all.map(item).collect()));
        blocks.push(Block::Columns(COLUMN, lists));
    }
    blocks
}

/// Words the first message on each topic, and drops the rest. A topic is a key and a technique, so a note is given
/// once even if one puzzle words it for digits and another for symbols.
fn once_each<'a>(words: &Words, messages: impl Iterator<Item = &'a Message>) -> Vec<String> {
    let (mut topics, mut texts) = (Vec::new(), Vec::new());
    for message in messages {
        let topic = (&message.key, message.blanks.iter().find(|it| it.0 == "technique"));
        if !topics.contains(&topic) {
            topics.push(topic);
            texts.push(words.sentences([message]));
        }
    }
    texts
}
