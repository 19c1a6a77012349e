//! Turns a typewriter's quotation marks into those of the book's language.

use super::words::Words;

/// The marks of one text, which are given in the order in which they stand.
pub struct Quotes<'a> {
    words: &'a Words,
    /// Whether a single mark has opened a quotation. If none has, a single mark is an apostrophe.
    is_inside: bool,
}

impl<'a> Quotes<'a> {
    pub fn new(words: &'a Words) -> Self {
        Self { words, is_inside: false }
    }

    /// What is printed for a double mark that follows `before`.
    pub fn double(&self, opens: bool, before: &str) -> &'a str {
        match opens {
            // After a number, a mark that has no quotation to close stands for inches.
            true if before.ends_with(|c: char| c.is_ascii_digit()) => "”",
            true => self.words.get("open-quote"),
            false => self.words.get("close-quote"),
        }
    }

    /// What is printed for a single mark that `after` follows.
    pub fn single(&mut self, opens: bool, after: &str) -> &'a str {
        if opens {
            self.is_inside = true;
            self.words.get("open-inner-quote")
        } else if !after.starts_with(char::is_alphanumeric) && std::mem::take(&mut self.is_inside) {
            self.words.get("close-inner-quote")
        } else {
            "’"
        }
    }
}

impl Words {
    /// A text that is not Markdown, with the language's quotation marks.
    pub fn quoted(&self, text: &str) -> String {
        let (mut quotes, mut printed, mut is_quoting) = (Quotes::new(self), String::new(), false);
        let ends_word = |at: usize| {
            !text[..at].ends_with(char::is_whitespace) && !text[at + 1..].starts_with(char::is_alphanumeric)
        };
        let last_closing = text.rmatch_indices('\'').map(|(at, _)| at).find(|&at| ends_word(at)).unwrap_or(0);
        let last_double = text.rfind('"').unwrap_or(0);
        for (at, character) in text.char_indices() {
            let (before, after) = (&text[..at], &text[at + character.len_utf8()..]);
            let starts_word =
                before.chars().next_back().is_none_or(|last| last.is_whitespace() || "([\"'–—/".contains(last));
            match character {
                // A mark that has no partner and follows no number is no quotation mark.
                '"' if is_quoting || at < last_double || before.ends_with(|c: char| c.is_ascii_digit()) => {
                    let opens = !is_quoting || (starts_word && after.starts_with(char::is_alphanumeric));
                    printed += quotes.double(opens, before);
                    is_quoting = opens && !before.ends_with(|c: char| c.is_ascii_digit());
                }
                // In "the '90s", no later mark closes it, so it stands for what is left out.
                '\'' => printed += quotes.single(starts_word && at < last_closing && !quotes.is_inside, after),
                _ => printed.push(character),
            }
        }
        printed
    }
}
