//! Every printed word, in the book's language.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{Display, Write};

use jiff::civil::Date;
use toml::Spanned;

use super::Inputs;
use super::texts::printable;
use super::toml_file::{TomlFile, is_path, read_settings};
use crate::common::error::Result;
use crate::common::source::{Source, choose, fold, suggest};
use crate::print::frame::{Face, Fonts, bidi};

/// Words to print in place of the language's own, by the keys of a language file.
pub type WordKeys = BTreeMap<Spanned<String>, Spanned<String>>;

/// Code, names and file.
const BUILT_IN: [(&str, [&str; 2], &str); 4] = [
    ("en", ["English", "English"], include_str!("../../../templates/languages/en.toml")),
    ("de", ["German", "Deutsch"], include_str!("../../../templates/languages/de.toml")),
    ("fr", ["French", "Français"], include_str!("../../../templates/languages/fr.toml")),
    ("es", ["Spanish", "Español"], include_str!("../../../templates/languages/es.toml")),
];

const MAX_CHARACTERS: usize = 2000;

/// A key, and one that is printed in its place. A user's text for the first serves for both, unless the same table sets
/// the second.
const SUCCESSORS: [(&str, &str); 2] = [("previous-solution", "solution-to"), ("kids", "beginner")];

/// The code and English name of each built-in language.
pub fn languages() -> [(&'static str, &'static str); 4] {
    BUILT_IN.map(|(code, [name, _], _)| (code, name))
}

#[derive(Debug, Clone)]
pub struct Words {
    texts: BTreeMap<String, String>,
    /// The keys that a language file or `[words]` has set.
    own: BTreeSet<String>,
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
                let mut words = Self::built_in(keys.remove("extends").as_ref().map(|name| (name, &file)), inputs)?;
                inputs.add("language file", file.source.text.as_bytes());
                words.replace(&keys, fonts, &file)?;
                words
            }
            _ => Self::built_in(language, inputs)?,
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
            if let Some(plain) = key.strip_suffix("-children").filter(|plain| self.is_own(&key) || !self.is_own(plain))
            {
                self.texts.insert(plain.to_owned(), text);
            }
        }
    }

    fn of(texts: BTreeMap<String, String>) -> Self {
        Self { texts, own: BTreeSet::new() }
    }

    #[cfg(test)]
    pub fn of_every_language() -> [Self; 4] {
        BUILT_IN.map(|(_, _, text)| Self::of(toml::from_str(text).unwrap()))
    }

    fn built_in(name: Option<(&Spanned<String>, &TomlFile)>, inputs: &mut Inputs) -> Result<Self> {
        let mut choices: Vec<_> = BUILT_IN.iter().map(|language| (language.0, language)).collect();
        choices.extend(BUILT_IN.iter().flat_map(|language| language.1.map(|name| (name, language))));
        choices.dedup();
        let (code, _, text) = match name {
            // A region, as in de-CH, makes no difference.
            Some((name, origin)) => choose("language", name.get_ref().split(['-', '_']).next().unwrap_or(""), &choices)
                .map_err(|unknown| origin.blame(name, unknown))?,
            None => &BUILT_IN[0],
        };
        inputs.add(&format!("language {code}"), text.as_bytes());
        Ok(Self::of(Source::new(*code, *text).toml()?))
    }

    fn replace(&mut self, keys: &WordKeys, fonts: &Fonts, origin: &TomlFile) -> Result<()> {
        let english: BTreeMap<String, String> = Source::new("en", BUILT_IN[0].2).toml()?;
        for (first, second) in SUCCESSORS {
            if let Some((_, text)) = keys.iter().find(|(key, _)| fold(key.get_ref()) == fold(first)) {
                self.texts.insert(second.into(), text.get_ref().clone());
            }
        }
        for (key, text) in keys {
            let typed = key.get_ref();
            let Some((name, model)) = english.iter().find(|(name, _)| fold(name) == fold(typed)) else {
                let known: Vec<&str> = english.keys().map(String::as_str).collect();
                return Err(origin.blame(key, format!("unknown word `{typed}`")).hint(suggest(typed, &known)));
            };
            printable(text, MAX_CHARACTERS, &[Face::Regular], fonts, origin)?;
            let allowed: Vec<&str> = blanks(model).collect();
            if let Some(blank) = blanks(text.get_ref()).find(|blank| !allowed.contains(blank)) {
                let message = format!("`{name}` has nothing to put for {{{blank}}}");
                return Err(origin.blame(text, message).hint(format!("in English it is \"{model}\"")));
            }
            self.texts.insert(name.clone(), text.get_ref().clone());
            self.own.insert(name.clone());
        }
        Ok(())
    }

    /// Kinds, bands and techniques are keys under their own names.
    pub fn get<'a>(&'a self, key: &'a str) -> &'a str {
        self.texts.get(key).map_or(key, String::as_str)
    }

    /// Whether the user has set this key.
    pub fn is_own(&self, key: &str) -> bool {
        self.own.contains(key)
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
    use crate::puzzles::digits::grade::Technique;
    use crate::puzzles::kinds::Kind;
    use crate::puzzles::ladder::Band;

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
    fn every_kind_band_and_technique_has_words() {
        let english = read(BUILT_IN[0].2);
        let names = Technique::ALL.map(Technique::name).into_iter();
        assert!(
            names.clone().all(|name| ["name", "lesson"].iter().all(|it| english.contains_key(&format!("{it}-{name}"))))
        );
        for name in names.chain(Kind::ALL.map(Kind::name)).chain(Band::ALL.map(Band::name)) {
            assert!(english.contains_key(name), "{name}");
        }
    }

    /// A worksheet keeps room for the longest, so a longer one could push a grid that used to fit off its page.
    #[test]
    fn no_brief_for_children_is_longer_than_the_longest_for_adults() {
        for (code, _, text) in BUILT_IN {
            let (texts, briefs) = (read(text), Kind::briefs);
            let longest =
                |suffix| briefs().filter_map(|key| Some(texts.get(&format!("{key}{suffix}"))?.chars().count())).max();
            assert!(longest("-children") <= longest(""), "{code}");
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
