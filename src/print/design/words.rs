//! Every printed word, in the book's language.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

use hypher::Lang;
use jiff::civil::Date;
use rustc_hash::FxHashMap;

use super::blanks;
use super::built_in_words::{BUILT_IN, KindWords, Language, find, kinds_in};
use crate::common::settings::{Entries, Text};
use crate::common::{Diagnostic, Problem, Result, did_you_mean, few_or_range, fold};
use crate::print::frame::bidi;

/// Words to print in place of the language's own, by the keys of a language file.
pub type WordTable = Entries<String, Text>;

/// A file that shares this many texts with a built-in language is a copy of it, and one that changes this many is a
/// translation. Two languages share far fewer.
const MANY_TEXTS: usize = 60;

/// The keys of earlier releases that are no longer printed, apart from all that start with `why-`. A stored file may
/// still set them.
const DROPPED: &str = "previous-solution hints-intro hints-intro-symbols hint-crossing hint-cell hint-house place-cell \
    clue-cage clue-across clue-down house-single house-single-symbols lesson-look lesson-write lesson-strike";

/// The hint for an unknown key that is like no known one. There are too many keys to list them all.
const ALL_KEYS: &str =
    "`bookgen words` prints every key; a file names the language that it changes as in `extends = \"de\"`";

pub(super) const OWN_FILE: &str =
    "or name a language file of your own, as in \"nl.toml\"; `bookgen words` prints one to translate";

#[derive(Debug, Clone)]
pub struct Words {
    /// The code of the built-in language that it starts from.
    pub code: &'static str,
    /// The text of that language's file.
    base: &'static str,
    kinds: KindWords,
    texts: FxHashMap<String, String>,
    /// The keys that a language file or `[words]` has set.
    own: BTreeSet<String>,
    /// Those of them whose text differs from the one that it replaced.
    changed: BTreeSet<String>,
    /// The keys that were set for an earlier release, and are not printed.
    ignored: BTreeSet<String>,
}

impl Words {
    /// Starts from the built-in language with this name, and lays each table of words over it in turn.
    /// `check` refuses a text that cannot be printed.
    pub(super) fn load(
        name: Option<&Text>,
        kinds: KindWords,
        tables: &[&WordTable],
        for_children: bool,
        check: impl Fn(&Text) -> Result<()>,
    ) -> Result<Self> {
        let language = match name {
            Some(name) => find(&name.value).map_err(|unknown| name.place.error(unknown.hint(OWN_FILE)))?,
            None => tables.first().and_then(|table| original_of(table, kinds)).unwrap_or(&BUILT_IN[0]),
        };
        let mut words = Self::of(language, kinds);
        if !tables.is_empty() {
            words.replace(tables, check)?;
        }
        if for_children {
            words.speak_to_children();
        } else {
            words.speak_to_adults();
        }
        Ok(words)
    }

    /// A built-in language by its code or name, as a book for adults has it.
    pub fn named(name: &str, kinds: KindWords) -> std::result::Result<Self, Problem> {
        let mut words = Self::of(find(name)?, kinds);
        words.speak_to_adults();
        Ok(words)
    }

    fn is_translation(&self) -> bool {
        self.changed.len() >= MANY_TEXTS
    }

    /// Calls the lowest band by the word for `beginner`. A stored translation may have only a word for `kids`, and it
    /// keeps that one, since the other would be in the wrong language.
    fn speak_to_adults(&mut self) {
        let has_only_kids = self.changed.contains("kids") && !self.own.contains("beginner");
        if !(has_only_kids && self.is_translation()) {
            if has_only_kids {
                self.ignored.insert("kids".into());
            }
            self.texts.insert("kids".into(), self.get("beginner").to_owned());
        }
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

    fn of(&(code, _, text): &Language, kinds: KindWords) -> Self {
        let mut texts: FxHashMap<String, String> = toml::from_str(text).expect("the tests read every language");
        texts.extend(kinds_in(code, kinds));
        let [own, changed, ignored] = Default::default();
        Self { code, base: text, kinds, texts, own, changed, ignored }
    }

    /// The built-in language that it starts from, as a whole language file.
    pub fn file(&self) -> String {
        let kinds = kinds_in(self.code, self.kinds).map(|(key, text)| format!("{key} = {}\n", toml::Value::from(text)));
        format!("{}\n# The names and rules of the kinds\n{}", self.base, String::from_iter(kinds))
    }

    fn replace(&mut self, tables: &[&WordTable], check: impl Fn(&Text) -> Result<()>) -> Result<()> {
        let english = BTreeMap::from_iter(
            Self::of(&BUILT_IN[0], self.kinds).texts.into_iter().map(|entry| (fold(&entry.0), entry)),
        );
        for (key, text) in tables.iter().flat_map(|Entries(table)| table) {
            let (typed, folded) = (&key.value, fold(&key.value));
            // A stored file may have one label of its own for every solution in a panel.
            if folded == fold("previous-solution") && text.value != self.get("solution-unnumbered") {
                check(text)?;
                let (_, model) = &english[&fold("solution-unnumbered")];
                blanks::check(typed, &text.value, model).map_err(|problem| text.place.error(problem))?;
                self.texts.extend(["solution-to", "solution-unnumbered"].map(|key| (key.into(), text.value.clone())));
                continue;
            }
            if folded.starts_with("why") || DROPPED.split(' ').any(|dropped| fold(dropped) == folded) {
                self.ignored.insert(typed.clone());
                continue;
            }
            let Some((name, model)) = english.get(&folded) else {
                let known = Vec::from_iter(english.values().map(|(name, _)| name.as_str()));
                let hint = did_you_mean(typed, &known).unwrap_or_else(|| ALL_KEYS.into());
                return Err(key.place.error(format!("unknown word `{typed}`")).hint(hint));
            };
            check(text)?;
            // Earlier releases had `{row}` and `{column}` where there is now `{at}`. Such a text is set aside, since
            // for a Kakuro's run those blanks named another cell than `{at}` does.
            if model.contains("{at}") && ["{row}", "{column}"].iter().all(|it| text.value.contains(it)) {
                self.ignored.insert(typed.clone());
                continue;
            }
            blanks::check(name, &text.value, model).map_err(|problem| text.place.error(problem))?;
            if name == "hyphenation" && !["", "none"].contains(&&*fold(&text.value)) && patterns(&text.value).is_none()
            {
                let error = text.place.error(format!("there is no hyphenation for `{}`", text.value));
                return Err(error.hint("give a language's code of two letters, such as \"nl\", or \"none\""));
            }
            if self.texts.insert(name.clone(), text.value.clone()).as_ref() != Some(&text.value) {
                self.changed.insert(name.clone());
            }
            self.own.insert(name.clone());
        }
        Ok(())
    }

    /// Tells the user of any texts that were written for an earlier release, and are not printed.
    pub fn remark(&self) -> Option<Diagnostic> {
        if self.ignored.is_empty() {
            return None;
        }
        let keys = few_or_range(&self.ignored, "key");
        let note = Diagnostic::note(format!("these words are for an earlier release, and are not printed: {keys}"));
        Some(note.hint("`bookgen words` prints the keys and blanks that take their place"))
    }

    /// Refuses a translation for an earlier release, whose hints and lessons would come out in two languages.
    pub fn check_teaching(&self) -> std::result::Result<(), Problem> {
        if !self.is_translation() || self.ignored.is_empty() {
            return Ok(());
        }
        let keys = few_or_range(&self.ignored, "key");
        Err(Problem::new(
            "the language file words hints and lessons as an earlier release did, so they would be in two languages",
        )
        .hint("`bookgen words` prints today's keys: translate those that the file lacks")
        .hint(format!("then take out the old ones: {keys}")))
    }

    /// Whether this key is left in English by a whole translation.
    pub fn is_untranslated(&self, key: &str) -> bool {
        self.is_translation() && self.code == BUILT_IN[0].0 && !self.own.contains(key)
    }

    /// Refuses a whole translation that leaves one of these keys in English.
    pub fn check_translated(&self, keys: &[&str]) -> std::result::Result<(), Problem> {
        let Some(key) = keys.iter().find(|key| self.is_untranslated(key)) else { return Ok(()) };
        Err(Problem::new(format!("the language file has no `{key}`, so these puzzles would be partly in English"))
            .hint("`bookgen words` prints today's keys: translate those that the file lacks"))
    }

    /// The language whose patterns part words. A translation has none unless it names one, since those of the language
    /// that it started from would part its words wrongly.
    pub fn hyphenation(&self) -> Option<Lang> {
        match self.get("hyphenation").trim() {
            "" if self.is_translation() => None,
            "" => patterns(self.code),
            code => patterns(code),
        }
    }

    /// The language's tag in a web page. A translation gives it as its `hyphenation`.
    pub fn tag(&self) -> &str {
        Some(self.get("hyphenation").trim()).filter(|code| patterns(code).is_some()).unwrap_or(self.code)
    }

    /// Each key that is not a variant of another, in no particular order.
    pub fn plain_keys(&self) -> impl Iterator<Item = &str> {
        self.texts.keys().map(String::as_str).filter(|key| !key.ends_with("-children") && !key.ends_with("-symbols"))
    }

    /// The text for a key, or the key itself if there is none. The names of kinds, bands and techniques are keys too.
    pub fn get<'a>(&'a self, key: &'a str) -> &'a str {
        self.texts.get(key).map_or(key, String::as_str)
    }

    /// The text with each `{name}` filled in.
    pub fn fill(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        blanks::filled(self.get(key), values)
    }

    pub(super) fn for_symbols(&self, key: &str) -> Option<&str> {
        self.texts.get(&format!("{key}-symbols")).map(String::as_str)
    }

    /// Short facts in one line, without the empty ones.
    pub fn joined(&self, facts: &[&str]) -> String {
        bidi::joined(&Vec::from_iter(facts.iter().copied().filter(|fact| !fact.is_empty())), self.get("separator"))
    }

    /// The name of a date's weekday or month, which `format` picks. Their keys are their English names.
    fn name_in(&self, date: Date, format: &str) -> String {
        self.get(&date.strftime(format).to_string().to_lowercase()).to_owned()
    }

    pub fn month(&self, date: Date) -> String {
        self.name_in(date, "%B")
    }

    /// `key` is `date` or `short-date`.
    pub fn date(&self, key: &str, date: Date) -> String {
        let (weekday, month) = (self.name_in(date, "%A"), self.month(date));
        let day = if date.day() == 1 { self.get("first-day").to_owned() } else { date.day().to_string() };
        self.fill(key, &[("weekday", &weekday), ("day", &day), ("month", &month), ("year", &date.year())])
    }
}

/// The hyphenation patterns for a language's code. A region, as in pt-BR, makes no difference.
fn patterns(code: &str) -> Option<Lang> {
    Lang::from_iso(code.trim().to_lowercase().split(['-', '_']).next()?.as_bytes().try_into().ok()?)
}

/// The built-in language, other than English, of which a table began as a copy. That language then supplies the keys
/// that were added after the copy was made.
fn original_of(Entries(table): &WordTable, kinds: KindWords) -> Option<&'static Language> {
    if table.len() < MANY_TEXTS {
        return None;
    }
    let is_copied = |language: &&Language| {
        let words = Words::of(language, kinds);
        table.iter().filter(|(key, text)| words.get(&key.value) == text.value).count() >= MANY_TEXTS
    };
    BUILT_IN[1..].iter().find(is_copied)
}
