//! What a section's language and its `block` say of the letters in its grids.

use std::collections::BTreeMap;

use super::alphabet::Alphabet;
use super::lexicon::Lexicon;

/// Every grid avoids the words of all these languages, since a list is often not in the language of its book.
const RUDE: [&str; 5] = [
    include_str!("rude/en.txt"),
    include_str!("rude/de.txt"),
    include_str!("rude/fr.txt"),
    include_str!("rude/es.txt"),
    include_str!("rude/more.txt"),
];

/// How many of a thousand letters of running text are A, B and so on to Z, and then each of the further letters. They
/// were counted from the word frequencies of Robyn Speer's wordfreq 3.1.
#[rustfmt::skip]
const FREQUENCIES: [(&str, &str, &[usize]); 4] = [
    ("en", "", &[82, 16, 29, 37, 120, 22, 21, 51, 73, 2, 9, 41, 25, 70, 80, 20, 1, 60, 64, 94, 29, 11, 20, 2, 21, 1]),
    ("de", "ÄÖÜ", &[
        60, 20, 31, 55, 160, 16, 26, 48, 85, 3, 13, 35, 29, 101, 25, 7, 1, 69, 67, 59, 38, 9, 17, 1, 1, 11, 4, 3, 6,
    ]),
    ("fr", "", &[82, 8, 35, 41, 175, 11, 9, 7, 69, 6, 1, 55, 28, 71, 56, 31, 12, 66, 82, 69, 63, 15, 1, 4, 3, 1]),
    ("es", "Ñ", &[
        120, 12, 42, 51, 141, 7, 11, 9, 63, 5, 1, 56, 29, 71, 94, 27, 11, 62, 75, 44, 44, 10, 1, 2, 11, 3, 2,
    ]),
];

#[derive(Debug)]
pub struct Lettering {
    frequencies: BTreeMap<char, usize>,
    pub rude: Lexicon,
    /// The words of `block`.
    pub blocked: Lexicon,
}

impl Lettering {
    /// `language` is the code of a built-in one.
    pub(super) fn new(language: &str, alphabet: &Alphabet, blocked: Lexicon) -> Self {
        let (_, further, counts) = FREQUENCIES.iter().find(|(code, ..)| *code == language).unwrap_or(&FREQUENCIES[0]);
        let is_kept = |(letter, _): &(char, usize)| alphabet.spell(&letter.to_string()) == Ok(vec![*letter]);
        let frequencies = ('A'..='Z').chain(further.chars()).zip(counts.iter().copied()).filter(is_kept).collect();
        // An entry with a digit or a sign cannot be read in a grid.
        let rude = RUDE.iter().flat_map(|list| list.lines()).filter_map(|word| alphabet.spell(word).ok()).collect();
        Self { frequencies, rude, blocked }
    }

    /// The letters that may stand round some words, each with its weight. The language's own letters share their
    /// weight as its texts do. Any other letter has the weight that it has in the words, so that it gives none away.
    pub fn filler(&self, letters: impl Iterator<Item = char>) -> BTreeMap<char, usize> {
        let (mut weights, mut native) = (BTreeMap::new(), 0);
        for letter in letters {
            match self.frequencies.contains_key(&letter) {
                true => native += 1,
                false => *weights.entry(letter).or_default() += 1000,
            }
        }
        let own = self.frequencies.iter().map(|(&letter, frequency)| (letter, native * frequency));
        weights.extend(own.filter(|_| native > 0));
        weights
    }
}
