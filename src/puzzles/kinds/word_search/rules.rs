//! The rules that some word searches need.

use std::collections::BTreeSet;

use super::puzzle::{Word, WordSearch};
use super::way::AXES;
use crate::common::message::Message;
use crate::puzzles::{Options, Rules};

/// The last part of the keys that say which ways a puzzle's words run.
fn ways(puzzle: &WordSearch) -> &'static str {
    // A stand-in has no rings, and is measured with the longest wording.
    match puzzle.rings().into_iter().map(|(.., way)| way).max().unwrap_or(AXES - 1) {
        0 | 1 => "straight",
        way if way < AXES => "diagonal",
        _ => "any",
    }
}

fn has_reversed_pair(puzzle: &WordSearch) -> bool {
    let words = &puzzle.words;
    (0..words.len()).any(|at| words[..at].iter().any(|earlier| earlier.is_reverse_of(&words[at])))
}

pub fn needed(puzzles: &[&WordSearch]) -> Rules {
    let all_ways = BTreeSet::from_iter(puzzles.iter().map(|it| ways(it)));
    let shared_ways = all_ways.first().copied().filter(|_| all_ways.len() == 1);
    let has_pair = puzzles.iter().any(|it| has_reversed_pair(it));
    let is_inside = |inner: &[char], outer: &[char]| {
        inner.len() < outer.len() && outer.windows(inner.len()).any(|part| part == inner)
    };
    let has_inner =
        |it: &&WordSearch| it.words.iter().any(|a| it.words.iter().any(|b| is_inside(&a.letters, &b.letters)));
    let has_gap = |it: &&WordSearch| it.words.iter().any(|word| !word.text.chars().all(char::is_alphabetic));
    let is_respelt = |word: &Word| {
        word.text
            .chars()
            .any(|it| it == 'ß' || it.is_alphabetic() && it.to_uppercase().any(|it| !word.letters.contains(&it)))
    };
    let sentences = [
        (Message::new("rules-words"), true),
        (Message::new(format!("rules-words-{}", shared_ways.unwrap_or("mixed"))), true),
        (Message::new("rules-words-gaps"), puzzles.iter().any(has_gap)),
        (Message::new("rules-words-accents"), puzzles.iter().any(|it| it.words.iter().any(is_respelt))),
        (Message::new("rules-words-inside"), puzzles.iter().any(has_inner)),
        (Message::new("rules-words-pair"), has_pair),
    ];
    // Of a word and its reverse, one runs backwards in any band.
    let ways = shared_ways.unwrap_or("any");
    let ways = if has_pair && ways != "any" { format!("{ways}-pair") } else { ways.to_owned() };
    Rules {
        brief: Message::new(format!("brief-words-{ways}")),
        legend: Some(Message::new(format!("ways-{ways}"))),
        paragraphs: vec![(None, sentences.into_iter().filter(|it| it.1).map(|it| it.0).collect())],
        least_legend: None,
        lesson_options: Options::default(),
        signs: Vec::new(),
        example_options: Options::default(),
        example_caption: Message::new("example-words"),
    }
}
