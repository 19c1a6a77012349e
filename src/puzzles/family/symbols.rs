//! Letters or shapes that are printed in place of digits.

use std::fmt;

use schemars::{Schema, json_schema};
use unicode_normalization::UnicodeNormalization;

use crate::common::{Problem, Word, counted};

const MOST: usize = 16;

/// Sets that have a name, since shapes are hard to type. Each name repeats a letter, so it cannot be a set itself.
const NAMED: [(&str, &str); 3] = [("letters", "ABCDEFGHIJKLMNOP"), ("shapes", "●▲■♥◆○△□♣"), ("circles", "○●")];

/// Words that are meant as a setting, and would otherwise be printed letter by letter.
const NOT_SETS: [&str; 10] = ["true", "false", "yes", "no", "off", "none", "digits", "number", "numbers", "shape"];
const HINT: &str = "give one character for each digit, or write \"letters\", \"shapes\" or, for two, \"circles\"";

/// Different characters, of which the first stands for 1, the second for 2, and so on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Symbols {
    characters: [char; MOST],
    count: usize,
    /// A named set serves any grid that it is long enough for.
    is_named: bool,
}

impl Symbols {
    /// The characters of a text, whatever word they make.
    pub fn spelt(text: &str) -> Result<Self, Problem> {
        // A keyboard's emoji picker puts a variation selector after a shape.
        let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '\u{fe0e}' | '\u{fe0f}');
        let mut symbols = Self { characters: [' '; MOST], count: 0, is_named: false };
        for character in text.nfc().filter(|&c| !is_gap(c)) {
            let fault = match character {
                _ if character.is_control() => format!("`{}` cannot be printed", character.escape_debug()),
                _ if symbols.characters().contains(&character) => format!("the symbol `{character}` stands twice"),
                _ if symbols.count == MOST => format!("there are more than {MOST} symbols"),
                _ => {
                    symbols.characters[symbols.count] = character;
                    symbols.count += 1;
                    continue;
                }
            };
            return Err(Problem::new(fault).hint(HINT));
        }
        Ok(symbols)
    }

    pub fn characters(&self) -> &[char] {
        &self.characters[..self.count]
    }

    /// The symbol for a value from 1.
    pub fn of(&self, value: u8) -> char {
        self.characters[usize::from(value) - 1]
    }

    /// The first `count` of them, unless they are too few.
    pub fn first(mut self, count: usize) -> Option<Self> {
        self.characters[count.min(MOST)..].fill(' ');
        (1..=self.count).contains(&count).then_some(Self { count, is_named: false, ..self })
    }

    /// Refuses them unless they suit grids of which the largest takes so many.
    pub fn check_count(&self, needed: usize) -> Result<(), Problem> {
        if self.count == needed || self.count > needed && self.is_named {
            return Ok(());
        }
        let message = format!("`symbols` has {}, but the grid has {needed} digits", counted(self.count, "symbol"));
        Err(Problem::new(message).hint(format!("give one for each digit, as in \"{}\"", &NAMED[0].1[..needed])))
    }
}

/// As a reader is told them: `A–I`, `1–9, A–G` or `●, ▲, ■, ♥`.
impl fmt::Display for Symbols {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let follows =
            |a: &char, b: &char| a.is_ascii_alphanumeric() && b.is_ascii_alphanumeric() && *a as u8 + 1 == *b as u8;
        let spell = |series: &[char]| match series {
            [first, _, _, _, .., last] => vec![format!("{first}–{last}")],
            _ => series.iter().map(char::to_string).collect(),
        };
        f.write_str(&Vec::from_iter(self.characters().chunk_by(follows).flat_map(spell)).join(", "))
    }
}

impl Word for Symbols {
    fn schema() -> Schema {
        json_schema!({
            "type": "string",
            "examples": ["letters", "shapes", "circles", "ABCDEFGHI", "123456789ABCDEFG"],
        })
    }

    fn read(text: &str) -> Result<Self, Problem> {
        let is_text = |word: &str| word.eq_ignore_ascii_case(text.trim());
        if NOT_SETS.into_iter().any(is_text) {
            let problem = Problem::new(format!("`{text}` is not a set of symbols"));
            return Err(problem.hint(HINT).hint("for plain digits, leave `symbols` out"));
        }
        match NAMED.iter().find(|(name, _)| is_text(name)) {
            Some((_, all)) => Ok(Self { is_named: true, ..Self::spelt(all)? }),
            None => Self::spelt(text),
        }
    }
}
