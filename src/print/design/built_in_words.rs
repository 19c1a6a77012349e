//! The languages that come with the program.

use std::collections::BTreeMap;

use crate::common::{Problem, choose};

/// The kinds' own words. Each text is TOML with a table for each key, which has that key's text in each language.
pub type KindWords = &'static [&'static str];

/// A code, the language's names in English and in itself, and its file.
pub type Language = (&'static str, [&'static str; 2], &'static str);

pub const BUILT_IN: [Language; 4] = [
    ("en", ["English", "English"], include_str!("../../../templates/languages/en.toml")),
    ("de", ["German", "Deutsch"], include_str!("../../../templates/languages/de.toml")),
    ("fr", ["French", "Français"], include_str!("../../../templates/languages/fr.toml")),
    ("es", ["Spanish", "Español"], include_str!("../../../templates/languages/es.toml")),
];

/// The code and English name of each built-in language.
pub fn languages() -> [(&'static str, &'static str); 4] {
    BUILT_IN.map(|(code, [name, _], _)| (code, name))
}

/// A built-in language by its code or name. A region, as in de-CH, makes no difference.
pub fn find(name: &str) -> Result<&'static Language, Problem> {
    let mut choices: Vec<_> = BUILT_IN.iter().map(|language| (language.0, language)).collect();
    choices.extend(BUILT_IN.iter().flat_map(|language| language.1.map(|name| (name, language))));
    choices.dedup();
    choose("language", name.split(['-', '_']).next().unwrap_or(""), &choices)
}

/// Each key of the kinds, with its text in the language that has this code.
pub fn kinds_in(code: &'static str, kinds: KindWords) -> impl Iterator<Item = (String, String)> {
    let tables = kinds.iter().flat_map(|text| {
        toml::from_str::<BTreeMap<String, BTreeMap<String, String>>>(text).expect("the tests read every kind's words")
    });
    tables.filter_map(move |(key, mut texts)| Some((key, texts.remove(code)?)))
}
