//! Every printed word, in the book's language.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{Display, Write};

use jiff::civil::Date;
use rustc_hash::FxHashMap;
use toml::Spanned;

use super::Inputs;
use super::texts::printable;
use super::toml_file::{TomlFile, is_path, read_settings};
use crate::common::diagnostic::{Diagnostic, Problem, few_or_range};
use crate::common::error::Result;
use crate::common::source::{choose, fold, suggest};
use crate::print::frame::{Face, Fonts, bidi};

/// Words to print in place of the language's own, by the keys of a language file.
pub type WordKeys = BTreeMap<Spanned<String>, Spanned<String>>;

/// A code, the language's names in English and in itself, and its file.
type Language = (&'static str, [&'static str; 2], &'static str);

const BUILT_IN: [Language; 4] = [
    ("en", ["English", "English"], include_str!("../../../templates/languages/en.toml")),
    ("de", ["German", "Deutsch"], include_str!("../../../templates/languages/de.toml")),
    ("fr", ["French", "Français"], include_str!("../../../templates/languages/fr.toml")),
    ("es", ["Spanish", "Español"], include_str!("../../../templates/languages/es.toml")),
];

const MAX_CHARACTERS: usize = 2000;

/// A file that has this many texts of a built-in language is a copy of it. Two languages share far fewer.
const LEAST_COPIED: usize = 100;

/// The keys of earlier releases that are no longer printed, apart from all that start with `why-`. A stored file may
/// still set them.
const DROPPED: &str = "previous-solution hints-intro hints-intro-symbols hint-crossing hint-cell hint-house place-cell \
    clue-cage clue-across clue-down house-single house-single-symbols lesson-look lesson-write lesson-strike";

/// The code and English name of each built-in language.
pub fn languages() -> [(&'static str, &'static str); 4] {
    BUILT_IN.map(|(code, [name, _], _)| (code, name))
}

#[derive(Debug, Clone)]
pub struct Words {
    /// The code of the built-in language that it starts from.
    pub code: &'static str,
    texts: FxHashMap<String, String>,
    /// The keys that a language file or `[words]` has set, and those among them that are not printed.
    own: BTreeSet<String>,
    ignored: BTreeSet<String>,
}

impl Words {
    /// `overrides` are applied in their order.
    pub(super) fn load<'a>(
        language: Option<(&Spanned<String>, &TomlFile)>,
        overrides: impl Iterator<Item = (&'a WordKeys, &'a TomlFile)>,
        for_children: bool,
        fonts: &Fonts,
        inputs: &mut Inputs,
    ) -> Result<Self> {
        let mut words = match language {
            Some((name, recipe)) if is_path(name.get_ref()) => {
                let path = recipe.path(name)?;
                let source = read_settings(&path, &|problem| recipe.blame(name, problem))?;
                let mut keys: WordKeys = source.toml()?;
                let file = TomlFile { source, folder: recipe.folder.clone() };
                let mut words =
                    Self::built_in(keys.remove("extends").as_ref().map(|name| (name, &file)), &keys, inputs)?;
                inputs.add("language file", file.source.text.as_bytes());
                words.replace(&keys, fonts, &file)?;
                words
            }
            _ => Self::built_in(language, &WordKeys::new(), inputs)?,
        };
        for (keys, recipe) in overrides {
            words.replace(keys, fonts, recipe)?;
        }
        if !for_children {
            words.texts.insert("kids".into(), words.get("beginner").to_owned());
        } else {
            words.speak_to_children();
        }
        Ok(words)
    }

    /// Puts each `-children` text in place of its plain one, unless the user has reworded only the plain one.
    fn speak_to_children(&mut self) {
        for (key, text) in self.texts.clone() {
            if let Some(plain) =
                key.strip_suffix("-children").filter(|plain| self.own.contains(&key) || !self.own.contains(*plain))
            {
                self.texts.insert(plain.to_owned(), text);
            }
        }
    }

    /// A built-in language by its code or name. A region, as in de-CH, makes no difference.
    pub fn named(name: &str) -> std::result::Result<Self, Problem> {
        let mut choices: Vec<_> = BUILT_IN.iter().map(|language| (language.0, language)).collect();
        choices.extend(BUILT_IN.iter().flat_map(|language| language.1.map(|name| (name, language))));
        choices.dedup();
        Ok(Self::of(choose("language", name.split(['-', '_']).next().unwrap_or(""), &choices)?))
    }

    fn of(&(code, _, text): &Language) -> Self {
        let texts = toml::from_str(text).expect("the tests read every built-in language");
        Self { code, texts, own: BTreeSet::new(), ignored: BTreeSet::new() }
    }

    #[cfg(test)]
    pub fn of_every_language() -> [Self; 4] {
        BUILT_IN.each_ref().map(Self::of)
    }

    /// The language with this name. Without one it is English, unless `keys` began as a copy of another language. That
    /// one then supplies the keys that were added since the copy was made.
    fn built_in(name: Option<(&Spanned<String>, &TomlFile)>, keys: &WordKeys, inputs: &mut Inputs) -> Result<Self> {
        let words = match name {
            Some((name, origin)) => Self::named(name.get_ref()).map_err(|unknown| origin.blame(name, unknown))?,
            None => {
                let is_copied = |words: &Self| {
                    keys.iter().filter(|(key, text)| words.get(key.get_ref()) == text.get_ref()).count() >= LEAST_COPIED
                };
                let others = BUILT_IN[1..].iter().filter(|_| keys.len() >= LEAST_COPIED);
                others.map(Self::of).find(is_copied).unwrap_or_else(|| Self::of(&BUILT_IN[0]))
            }
        };
        for (code, _, text) in BUILT_IN.iter().filter(|language| language.0 == words.code) {
            inputs.add(&format!("language {code}"), text.as_bytes());
        }
        Ok(words)
    }

    fn replace(&mut self, keys: &WordKeys, fonts: &Fonts, origin: &TomlFile) -> Result<()> {
        let english =
            BTreeMap::from_iter(Self::of(&BUILT_IN[0]).texts.into_iter().map(|entry| (fold(&entry.0), entry)));
        for (key, text) in keys {
            let (typed, folded) = (key.get_ref(), fold(key.get_ref()));
            if folded.starts_with("why") || DROPPED.split(' ').any(|dropped| fold(dropped) == folded) {
                self.ignored.insert(typed.clone());
                continue;
            }
            let Some((name, model)) = english.get(&folded) else {
                let known = Vec::from_iter(english.values().map(|(name, _)| name.as_str()));
                return Err(origin.blame(key, format!("unknown word `{typed}`")).hint(suggest(typed, &known)));
            };
            printable(text, MAX_CHARACTERS, &[Face::Regular], fonts, origin)?;
            match blanks(text.get_ref()).find(|&blank| blanks(model).all(|allowed| allowed != blank)) {
                // Earlier releases gave a row and a column for `{at}`, and for a run those were of another cell.
                Some("row" | "column") if model.contains("{at}") => _ = self.ignored.insert(typed.clone()),
                Some(blank) => {
                    let message = format!("`{name}` has nothing to put for {{{blank}}}");
                    return Err(origin.blame(text, message).hint(format!("in English it is \"{model}\"")));
                }
                None => {
                    self.texts.insert(name.clone(), text.get_ref().clone());
                    self.own.insert(name.clone());
                }
            }
        }
        Ok(())
    }

    /// Tells the user of any texts that were written for an earlier release, and are not printed.
    pub fn remark(&self) -> Option<Diagnostic> {
        let keys = (!self.ignored.is_empty()).then(|| few_or_range(&self.ignored, "key"))?;
        let note = Diagnostic::note(format!("these words are for an earlier release, and are not printed: {keys}"));
        Some(note.hint("templates/languages/en.toml has the keys and blanks that take their place"))
    }

    /// Kinds, bands and techniques are keys under their own names.
    pub fn get<'a>(&'a self, key: &'a str) -> &'a str {
        self.texts.get(key).map_or(key, String::as_str)
    }

    /// The text with each `{name}` filled in.
    pub fn fill(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        filled(self.get(key), values)
    }

    /// Like `fill`, but where there are symbols it prefers the key `<key>-symbols`, which has a blank for them.
    pub fn with_symbols(&self, key: &str, symbols: Option<impl Display>, values: &[(&str, &dyn Display)]) -> String {
        match symbols.and_then(|symbols| Some((symbols, self.for_symbols(key)?))) {
            Some((symbols, pattern)) => filled(pattern, &[values, &[("symbols", &symbols)]].concat()),
            None => self.fill(key, values),
        }
    }

    pub(super) fn for_symbols(&self, key: &str) -> Option<&str> {
        self.texts.get(&format!("{key}-symbols")).map(String::as_str)
    }

    /// Short facts in one line, without the empty ones.
    pub fn joined(&self, facts: &[&str]) -> String {
        bidi::joined(&Vec::from_iter(facts.iter().copied().filter(|fact| !fact.is_empty())), self.get("separator"))
    }

    /// `key` is `date` or `short-date`.
    pub fn date(&self, key: &str, date: Date) -> String {
        let name = |format| date.strftime(format).to_string().to_lowercase();
        let (weekday, month) = (name("%A"), name("%B"));
        let day = if date.day() == 1 { self.get("first-day").to_owned() } else { date.day().to_string() };
        let (weekday, month) = (self.get(&weekday), self.get(&month));
        self.fill(key, &[("weekday", &weekday), ("day", &day), ("month", &month), ("year", &date.year())])
    }
}

/// Appends `pattern` to `text`, and lets `fill` append the value of each `{blank}`. A blank for which it returns `None`
/// stays as it is typed. Values are not searched for further blanks.
pub(super) fn fill_blanks(pattern: &str, text: &mut String, mut fill: impl FnMut(&str, &mut String) -> Option<()>) {
    let mut pieces = pattern.split('{');
    text.extend(pieces.next());
    for piece in pieces {
        match piece.split_once('}').filter(|(blank, _)| fill(blank, text).is_some()) {
            Some((_, rest)) => text.push_str(rest),
            None => text.extend(["{", piece]),
        }
    }
}

fn filled(pattern: &str, values: &[(&str, &dyn Display)]) -> String {
    let mut text = String::new();
    fill_blanks(pattern, &mut text, |blank, text| write!(text, "{}", values.iter().find(|it| it.0 == blank)?.1).ok());
    text
}

fn blanks(text: &str) -> impl Iterator<Item = &str> {
    text.split('{').skip(1).filter_map(|piece| Some(piece.split_once('}')?.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> BTreeMap<String, String> {
        toml::from_str(text).unwrap()
    }

    #[test]
    fn every_language_has_the_keys_and_blanks_of_english() {
        let outline = |text| -> Vec<(String, BTreeSet<String>)> {
            read(text).into_iter().map(|(key, text)| (key, blanks(&text).map(String::from).collect())).collect()
        };
        for (code, _, text) in BUILT_IN {
            assert_eq!(outline(text), outline(BUILT_IN[0].2), "{code}");
        }
    }

    #[test]
    fn no_language_has_an_english_text_for_a_step_or_a_hint() {
        let is_working =
            |key: &str| ["step-", "singles-", "its-", "hint", "story-", "legend-"].iter().any(|it| key.starts_with(it));
        let has_words =
            |text: &str| text.split('{').any(|piece| piece.rsplit('}').next().unwrap().contains(char::is_alphabetic));
        for (key, text) in read(BUILT_IN[0].2).iter().filter(|(key, text)| is_working(key) && has_words(text)) {
            Words::of_every_language()[1..].iter().for_each(|words| assert_ne!(words.get(key), text));
        }
    }

    #[test]
    fn dates_follow_the_language() {
        let written = Words::of_every_language().map(|words| words.date("date", jiff::civil::date(2027, 3, 1)));
        assert_eq!(
            written,
            ["Monday, March 1, 2027", "Montag, 1. März 2027", "Lundi 1er mars 2027", "Lunes, 1 de marzo de 2027"]
        );
    }
}
