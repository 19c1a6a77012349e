//! The built-in languages, and language files that start from them.

use std::collections::{BTreeMap, BTreeSet};

use crate::print::reading::Pdf;
use crate::support::{Folder, words};

const OTHERS: [&str; 3] = ["de", "fr", "es"];

#[test]
fn every_language_has_the_keys_and_blanks_of_english() {
    let blanks =
        |text: &str| BTreeSet::from_iter(text.split('{').skip(1).map(|it| it.split('}').next().map(String::from)));
    let outline = |language| BTreeMap::from_iter(words(language).into_iter().map(|(key, text)| (key, blanks(&text))));
    let english = outline("en");
    assert!(["windoku", "rules-windows", "hint-first", "monday"].iter().all(|key| english.contains_key(*key)));
    OTHERS.into_iter().for_each(|language| assert_eq!(outline(language), english, "{language}"));
}

#[test]
fn no_language_has_an_english_text_for_a_rule_a_step_or_a_hint() {
    let prefixes = ["step-", "singles-", "its-", "hint", "story-", "legend-", "rules-", "brief-"];
    let has_words =
        |text: &str| text.split('{').any(|piece| piece.rsplit('}').next().unwrap().contains(char::is_alphabetic));
    let others = OTHERS.map(words);
    for (key, text) in words("en").iter().filter(|(key, _)| prefixes.iter().any(|it| key.starts_with(it))) {
        assert!(!has_words(text) || others.iter().all(|other| other[key] != *text), "{key}");
    }
}

/// A worksheet keeps room for the longest, so a longer one could push a grid that used to fit off its page.
#[test]
fn no_brief_for_children_is_longer_than_the_longest_for_adults() {
    for words in ["en", "de", "fr", "es"].map(words) {
        let briefs = words.iter().filter(|(key, _)| key.starts_with("brief-") && !key.ends_with("-symbols"));
        let (children, adults): (Vec<_>, Vec<_>) = briefs.partition(|(key, _)| key.ends_with("-children"));
        let [children, adults] = [children, adults].map(|all| all.iter().map(|(_, text)| text.chars().count()).max());
        assert!(children.is_some() && children <= adults);
    }
}

#[test]
fn dates_follow_the_language() {
    let dates = ["Monday, March 1, 2027", "Montag, 1. März 2027", "Lundi 1er mars 2027", "Lunes, 1 de marzo de 2027"];
    for (language, date) in ["en", "de", "fr", "es"].into_iter().zip(dates) {
        let paper = "calendar = { start = 2027-03-01, days = 1 }\nassets.dpi = 36\n[[section]]\nkind = 'sudoku'\n\
            week.mon = 'easy'";
        let folder = Folder::with_recipe(&format!("title = 'T'\nlanguage = '{language}'\n{paper}"));
        folder.build("");
        assert!(folder.read("output/book/merge.csv").contains(date), "{date}");
    }
}

const TEACHING: &str =
    "title = 'T'\nlanguage = 'own.toml'\nhints = true\n[[section]]\nkind = 'windoku'\ncounts.easy = 1";

#[test]
fn the_printed_words_are_a_language_file_that_gives_the_same_book() {
    let folder = Folder::with_recipe(TEACHING);
    folder.write("own.toml", &folder.run("words fr").ok().stdout);
    let text = |flags| {
        folder.build(flags);
        Pdf::open(folder.path("output/book/book.pdf")).all_text()
    };
    let own = text("--strict");
    folder.edit("book.toml", "own.toml", "fr");
    assert!(own.contains("fenêtres") && own == text(""), "{own}");
}

#[test]
fn a_translation_for_an_earlier_release_is_refused_only_where_it_would_mix_two_languages() {
    let folder = Folder::with_recipe(TEACHING);
    folder.copy_in("tests/fixtures/release-1.0");
    // Every text is changed, as a translation into a fifth language would have it.
    folder.write("own.toml", folder.read("templates/languages/en.toml").replace(" = \"", " = \"o "));
    folder.run("build book.toml").exits(1).says(&["two languages", "bookgen words", "hints-intro"]);
    folder.edit("book.toml", "hints = true", "");
    folder.build("");

    // It has no word for `beginner`, so the lowest band keeps its word for `kids`.
    folder.write("book.toml", "title = 'T'\nlanguage = 'own.toml'\n[[section]]\nkind = 'sudoku'\ncounts.kids = 1");
    folder.build("");
    let text = Pdf::open(folder.path("output/book/book.pdf")).all_text();
    assert!(text.contains("o Kids") && !text.contains("Beginner"), "{text}");
}

#[test]
fn explain_takes_a_language_file_in_any_script() {
    let folder = Folder::with_recipe(TEACHING);
    folder.write("one.txt", &folder.run("generate sudoku --size 4 --difficulty kids").ok().stdout);
    folder.write("own.toml", "extends = 'de'\ncell-name = '{row}行{column}列'\nbeginner = '入門'");
    let text = folder.run("explain one.txt --language own.toml").ok().stdout;
    assert!(["入門", "2行3列 bedeutet Zeile 2"].iter().all(|words| text.contains(words)), "{text}");
    folder.write("own.toml", "cell-nam = 'x'");
    folder.run("explain one.txt --language own.toml").exits(2).says(&["own.toml:1:1", "cell-name"]);
    folder.run("explain one.txt --language gone.toml").exits(2).says(&["gone.toml"]);
    folder.run("explain one.txt --language own").exits(2).says(&["unknown language `own`", "a language file"]);
    folder.write("book.pdf", "%PDF-1.7");
    folder.run("explain book.pdf").exits(2).says(&["book.pdf is a PDF", "puzzles.jsonl"]);
}

#[test]
fn a_slip_in_a_language_file_is_refused_and_not_printed() {
    let folder = Folder::with_recipe(TEACHING);
    for (line, cause) in [
        ("step-so = '{because}; also {outcome.'", "a brace in `step-so` has no partner"),
        ("hint-start = 'Begin at place}.'", "a brace in `hint-start` has no partner"),
        ("solution-page = 'See page (page)'", "`solution-page` lacks the blank {page}"),
        ("step-so = '{because}.'", "`step-so` lacks the blank {outcome}"),
        ("step-so = ''", "`step-so` lacks the blank {because}"),
        ("cell-name = 'Feld {row}'", "`cell-name` lacks the blank {column}"),
        ("previous-solution = 'Key {number}'", "`previous-solution` has nothing to put for {number}"),
        ("language = 'de'", "extends = \"de\""),
        ("[words]\nsolutions = 'Keys'", "with no [heading]"),
        ("solution-page = See page {page}", "not between plain quotes"),
        ("solution-page = „Siehe Seite {page}“", "not between plain quotes"),
    ] {
        folder.write("own.toml", line);
        folder.run("check book.toml").exits(2).says(&["own.toml:1:", cause]);
    }
    // A label may do without a blank, and a text that has no blanks may hold a brace.
    folder.write("own.toml", "solution-page = 'Solution at the back'\nsolutions = 'Keys :-}'");
    folder.run("check book.toml").ok();
}
