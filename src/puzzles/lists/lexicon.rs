//! A set of words in which a line of letters can be looked up quickly.

use rustc_hash::FxHashMap;

/// A trie, whose root is node 0.
#[derive(Debug, Default)]
pub struct Lexicon {
    /// For a node and the next letter, the node that follows and whether a word ends there.
    steps: FxHashMap<(u32, char), (u32, bool)>,
}

impl Lexicon {
    fn insert(&mut self, word: &[char]) {
        let mut node = 0;
        for (at, &letter) in word.iter().enumerate() {
            let fresh = self.steps.len() as u32 + 1;
            let (next, is_end) = self.steps.entry((node, letter)).or_insert((fresh, false));
            *is_end |= at + 1 == word.len();
            node = *next;
        }
    }

    /// The length of each of its words that `line` starts with.
    pub fn lengths(&self, line: impl Iterator<Item = char>) -> impl Iterator<Item = usize> {
        let ends = line.scan(0, |node, letter| {
            let &(next, is_end) = self.steps.get(&(*node, letter))?;
            *node = next;
            Some(is_end)
        });
        (1..).zip(ends).filter_map(|(length, is_end)| is_end.then_some(length))
    }
}

impl<W: AsRef<[char]>> FromIterator<W> for Lexicon {
    fn from_iter<I: IntoIterator<Item = W>>(words: I) -> Self {
        let mut lexicon = Self::default();
        words.into_iter().for_each(|word| lexicon.insert(word.as_ref()));
        lexicon
    }
}
