//! A list as a file has it, and how it becomes the lists of puzzles.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use super::alphabet::Alphabet;
use super::lettering::Lettering;
use super::list::{List, ListedWord, MOST_CHARACTERS, MOST_LETTERS, MOST_TITLE_CHARACTERS, MOST_WORDS, error_at};
use crate::common::{Error, Problem, Result, counted};

/// What word processors and web pages leave in a text, and nobody sees.
const INVISIBLE: [char; 6] = ['\u{ad}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{feff}'];
const BULLETS: [&str; 8] = ["-", "–", "*", "•", "◦", "▪", "·", "\u{f0b7}"];

/// A title or a word, with its line.
#[derive(Clone)]
pub struct Entry {
    pub text: String,
    pub line: usize,
    /// Whether it is a spreadsheet's cell of several lines, which may be several words.
    pub has_line_end: bool,
}

impl Entry {
    /// With single spaces, and with its accents composed.
    pub fn new(text: &str, line: usize) -> Self {
        let visible = String::from_iter(text.nfc().filter(|character| !INVISIBLE.contains(character)));
        Self { text: Vec::from_iter(visible.split_whitespace()).join(" "), line, has_line_end: false }
    }

    pub fn is_blank(&self) -> bool {
        self.text.is_empty()
    }
}

/// A line without the bullet or the number that it starts with, as in `- cat`, `12. dog` and `c) pig`.
pub fn unmarked(line: &str) -> &str {
    let line = line.trim_start();
    let after_digits = line.trim_start_matches(|character: char| character.is_ascii_digit());
    let numbered = after_digits.strip_prefix(['.', ')']).filter(|_| after_digits.len() < line.len());
    let bulleted = line.split_once(char::is_whitespace).filter(|(first, _)| BULLETS.contains(first));
    // Word's bullet of the second level is pasted as an o and a tab.
    let lettered =
        line.strip_prefix(char::is_alphabetic).and_then(|rest| rest.strip_prefix(") ")).or(line.strip_prefix("o\t"));
    numbered.or(lettered).or(bulleted.map(|(_, rest)| rest)).unwrap_or(line)
}

pub struct TypedList {
    pub file: Arc<str>,
    pub title: Entry,
    pub words: Vec<Entry>,
}

/// Refuses a title in lower case among titles with capitals, since it is likely a word, and would be left out of the
/// grid.
/// `place` says where it stands.
pub fn refuse_unlike_titles(lists: &[TypedList], place: &str, hint: &str) -> Result<()> {
    let starts_with = |list: &TypedList, case: fn(char) -> bool| list.title.text.starts_with(case);
    let odd = lists.iter().find(|it| starts_with(it, char::is_lowercase) && starts_with(&lists[0], char::is_uppercase));
    let Some(odd @ TypedList { title: Entry { text, line, .. }, .. }) = odd else { return Ok(()) };
    Err(odd.error(*line, format!("`{text}` {place}, but does not look like the first title")).hint(hint))
}

impl TypedList {
    pub fn error(&self, line: usize, problem: impl Into<Problem>) -> Error {
        error_at(&self.file, line, problem)
    }

    /// For a list whose title is known only by its place. If that is typed like the words, it may be the first of them.
    pub fn refuse_wordlike_title(&self) -> Result<()> {
        let is_small = |entry: &Entry| unmarked(&entry.text).trim_start().starts_with(char::is_lowercase);
        let Entry { text, line, .. } = &self.title;
        if is_small(&self.title) && !unmarked(text).contains(char::is_numeric) && self.words.iter().any(is_small) {
            let error = self.error(*line, format!("\"{text:.60}\" may be the title of its list, or the first word"));
            return Err(
                error.hint("if it is a word, put a title above it; if it is the title, start it with a capital")
            );
        }
        Ok(())
    }

    /// Its words in their order, each only once.
    fn spelt(&self, alphabet: &Alphabet) -> Result<Vec<ListedWord>> {
        let (mut words, mut seen) = (Vec::new(), HashSet::new());
        for &Entry { ref text, line, has_line_end } in &self.words {
            if has_line_end {
                let error = self.error(line, format!("the cell `{text:.60}` has several lines"));
                return Err(error.hint("give each word a cell of its own, and each phrase one line"));
            }
            let text = unmarked(text);
            let letters = spell(text, alphabet).map_err(|problem| self.error(line, problem))?;
            // A repeat may differ in letter case, in a hyphen for a space, and in the shape of its apostrophe.
            if seen.insert(text.to_lowercase().replace('-', " ").replace('’', "'")) {
                words.push(ListedWord { text: text.trim().to_owned(), letters, line });
            }
        }
        Ok(words)
    }

    /// Deals the words like cards to the fewest puzzles that have at most `per_puzzle` each. A word's puzzle depends
    /// only on its place in the list, so mending one word changes one puzzle.
    pub fn deal(
        &self,
        alphabet: &Alphabet,
        lettering: &Arc<Lettering>,
        per_puzzle: Option<usize>,
    ) -> Result<Vec<List>> {
        let (Entry { text: title, line, .. }, words) = (&self.title, self.spelt(alphabet)?);
        if title.chars().count() > MOST_TITLE_CHARACTERS - " (1000000)".len() || title.contains(char::is_control) {
            return Err(self.error(*line, "this is too long for a title, or is not text").hint(TITLES));
        } else if words.len() < 2 {
            let message = format!("the list \"{title}\" has {}, and needs at least 2", counted(words.len(), "word"));
            return Err(self.error(*line, message).hint(TITLES).hint("give each word a line or a cell of its own"));
        } else if words.len() > MOST_WORDS && per_puzzle.is_none() {
            let message = format!("\"{title}\" has {} words, and a puzzle holds at most {MOST_WORDS}", words.len());
            return Err(self.error(*line, message).hint("set `per_puzzle = 18` to deal them out to several"));
        }
        let hands = per_puzzle.map_or(1, |most| words.len().div_ceil(most));
        let hand = |first: usize| {
            let mut words = Vec::from_iter(words[first..].iter().step_by(hands).cloned());
            self.refuse_twins(&words)?;
            words.sort_by_cached_key(|word| (alphabet.sort_key(&word.letters), word.letters.clone()));
            let title = if hands > 1 { format!("{title} ({})", first + 1) } else { title.clone() };
            Ok(List { title, words, lettering: lettering.clone(), position: 0, file: self.file.clone(), line: *line })
        };
        (0..hands).map(hand).collect()
    }

    /// Two words such as "were" and "we're" cannot each have a place of their own.
    fn refuse_twins(&self, words: &[ListedWord]) -> Result<()> {
        let mut seen = HashMap::new();
        let Some((word, twin)) = words.iter().find_map(|word| Some((word, seen.insert(&word.letters, word)?))) else {
            return Ok(());
        };
        let (letters, ListedWord { text, line, .. }) = (String::from_iter(&word.letters), twin);
        let message = format!("`{}` and `{text}`, on line {line}, are both {letters} in the grid", word.text);
        Err(self.error(word.line, message).hint("remove one, or move it to another list"))
    }
}

const TITLES: &str = "a list is a title with its words right under it, and nothing stands above the first list";

/// The letters of a word, unless no grid can hold it.
fn spell(text: &str, alphabet: &Alphabet) -> std::result::Result<Vec<char>, Problem> {
    let letters = alphabet.spell(text).map_err(|stray| {
        let (shown, stray) = (text.replace(char::is_control, " "), stray.escape_debug());
        Problem::new(format!("`{shown:.60}` holds `{stray}`, which cannot stand in a cell of the grid"))
            .hint("remove that, or write it out in letters")
    })?;
    if letters.len() < 2 {
        return Err(Problem::new(format!("`{text:.60}` is too short: a word has at least 2 letters")).hint("remove it"));
    }
    let lengths = [(letters.len(), "letter", MOST_LETTERS), (text.chars().count(), "character", MOST_CHARACTERS)];
    if let Some((count, noun, limit)) = lengths.into_iter().find(|(count, _, limit)| count > limit) {
        let message = format!("`{text:.60}` has {}, and no size holds more than {limit}", counted(count, noun));
        return Err(Problem::new(message).hint("shorten it, or give each of its words a line of its own"));
    }
    Ok(letters)
}
