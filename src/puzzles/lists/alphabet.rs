//! How a language writes words in a grid, and in what order it lists them.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_script::{Script, UnicodeScript};

/// Signs that stay in a printed list and leave the grid, as spaces do.
const LEFT_OUT: &str = "-‐‑–—'’‘ʼʻ`´׳.,!?¡¿\"“”„«»·ـ";

/// The capitals that a language keeps in a grid, each with its rank in a sorted list.
#[derive(Debug, Clone)]
pub struct Alphabet(Vec<(char, u32)>);

impl Alphabet {
    /// From its letters in order. A letter in round brackets sorts as the one before it, as in `A(Ä)BC`.
    pub fn new(letters: &str) -> Self {
        let (mut ranks, mut rank, mut is_bracketed) = (Vec::new(), 0, false);
        for character in letters.nfc() {
            match character {
                '(' | ')' => is_bracketed = character == '(',
                _ if character.is_alphabetic() => {
                    rank += u32::from(!is_bracketed);
                    let capital = if character == 'ß' { Some('ẞ') } else { character.to_uppercase().next() };
                    ranks.extend(capital.map(|capital| (capital, rank)));
                }
                _ => {}
            }
        }
        Self(ranks)
    }

    fn rank(&self, letter: char) -> Option<u32> {
        self.0.iter().find(|&&(own, _)| own == letter).map(|&(_, rank)| rank)
    }

    /// A text's letters, one for each cell. The error is the first character that no cell can hold.
    pub fn spell(&self, text: &str) -> Result<Vec<char>, char> {
        let mut letters = Vec::new();
        for character in text.nfc().filter(|&it| !it.is_whitespace() && !LEFT_OUT.contains(it)) {
            match character {
                _ if is_combining_mark(character) && letters.last().copied().is_some_and(reads_without_marks) => {}
                _ if is_combining_mark(character) || !character.is_alphabetic() => return Err(character),
                'i' if self.rank('İ').is_some() => letters.push('İ'),
                'ß' | 'ẞ' if self.rank('ẞ').is_some() => letters.push('ẞ'),
                _ => character.to_uppercase().for_each(|capital| self.add(capital, &mut letters)),
            }
        }
        Ok(letters)
    }

    fn add(&self, capital: char, letters: &mut Vec<char>) {
        match capital {
            _ if capital.is_ascii() || self.rank(capital).is_some() => letters.push(capital),
            _ if is_combining_mark(capital) => {}
            // In other scripts a mark makes another letter, as in Й.
            _ if !matches!(capital.script(), Script::Latin | Script::Greek) => letters.push(capital),
            _ => letters.extend(without_accents(capital)),
        }
    }

    /// What a word sorts by. Letters from outside the alphabet come after its own.
    pub fn sort_key(&self, letters: &[char]) -> Vec<u32> {
        let foreign = |letter: char| letter.nfd().map(|part| self.0.len() as u32 + u32::from(part));
        let ranks = |&letter: &char| self.rank(letter).map_or_else(|| foreign(letter).collect(), |rank| vec![rank]);
        letters.iter().flat_map(ranks).collect()
    }
}

/// Whether marks on a letter are accents or vowel points, which its readers can do without.
fn reads_without_marks(letter: char) -> bool {
    matches!(letter.script(), Script::Latin | Script::Greek | Script::Cyrillic | Script::Hebrew | Script::Arabic)
}

/// A capital without its marks, and a ligature as its letters.
pub fn without_accents(capital: char) -> Vec<char> {
    let parts = capital.nfkd().filter(|&part| part.is_alphabetic() && !is_combining_mark(part));
    let untied = |part| match part {
        'Œ' => vec!['O', 'E'],
        'Æ' => vec!['A', 'E'],
        'ẞ' => vec!['S', 'S'],
        _ => vec![part],
    };
    parts.flat_map(char::to_uppercase).flat_map(untied).collect()
}
