//! Checks that the rules in a link say no more than those of the kind that it draws.
//!
//! A list of harmless words would not do, since "digits may repeat in a cage" has no others. Each sentence is cut down
//! to its gist, which must have one of the usual forms.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::json::{Result, excerpt};
use crate::common::Problem;
use crate::puzzles::Kind;

/// Words that the gist does without.
const FILLERS: &str = "a also an and are be bold both coloured colored blue corner dashed each either empty every \
    exactly four gray grey heavily is its left little long main marked must nine of or outlined shaded small that the \
    their them top two upper which";

/// Words that the gist does not tell apart. The first of each stands for the others.
const ALIKE: [&str; 13] = [
    "digit digits number numbers value values",
    "in inside into within along on",
    "line row rows column columns region regions",
    "box boxes block blocks",
    "cage cages",
    "cell cells square squares grid",
    "repeat repeats repeated",
    "hold holds contain contains have has",
    "put place fill enter write",
    "sum sums total totals add adds",
    "show shows shown given indicated",
    "normal standard classic regular usual",
    "rules rule",
];

/// The words that only one kind may use: those for its further house, and those that name it.
const OWN_WORDS: [(Kind, &str, &str); 4] = [
    (Kind::SudokuX, "diagonal diagonals", "x"),
    (Kind::Windoku, "window windows area areas", "windoku hyper"),
    (Kind::Jigsaw, "", "jigsaw irregular irregularly shaped"),
    (Kind::Killer, "", "killer"),
];

/// Every word of a gist has a space after it. `H` is a list of houses, and `G` one that may have cages too.
const FORMS: [&str; 9] = [
    "(normal )?(house )?(sudoku )?(rules )?(apply )?",
    "(house |cage )",
    "(put (in )?(cell )?(with )?(digit )?(once )?(in cell )?(so )?)?\
     (H(hold )(all )?(digit )?(once )?|digit (appear |appears )(once )?in H(once )?|NO_REPEAT)",
    "put (in )?(cell )?(with )?(digit )?(once )?in H(in H)?(once )?",
    "put (in )?(cell )?(with )?digit (in cell )?",
    "(in cage )?digit (in cage )?(not repeat )?sum (up )?to (digit |clue |sum )(show )?(in )?(cage )?\
     (if show )?(not repeat )?",
    "(digit not repeat in )?cage (show sum |sum (up )?to (digit |clue |sum )(show )?(in )?(cage )?)",
    "(hold fun |good luck |enjoy )+",
    // SudokuPad itself writes these where there are no rules.
    "(no rules provided for this puzzle |please check related video website for rules )",
];
const NO_REPEAT: &str = "(no digit repeat in G|digit not repeat in G|(in )?Gdigit not repeat |digit in Gnot repeat |\
    Gnot hold repeat digit |Ghold no repeat digit )";

static USUAL: LazyLock<Regex> = LazyLock::new(|| {
    let forms = FORMS.join("|").replace("NO_REPEAT", NO_REPEAT);
    let forms = forms.replace('H', "(any )?(line |box |house )+").replace('G', "(any )?(line |box |house |cage )+");
    Regex::new(&format!("^({forms})$")).expect("the pattern is sound")
});

pub struct Stated {
    pub forbids_repeats_in_cages: bool,
}

pub fn check(rules: &str, kind: Kind, size: usize) -> Result<Stated> {
    let mut stated = Stated { forbids_repeats_in_cages: false };
    for sentence in rules.replace("\\n", "\n").split(['.', '!', ':', ';', '\n']) {
        let gist = gist(sentence, kind, size);
        let has = |word: &str| gist.split(' ').any(|own| own == word);
        // A Jigsaw's regions replace the boxes.
        let is_foreign = has("cage") && kind != Kind::Killer || has("box") && kind == Kind::Jigsaw;
        if is_foreign || !USUAL.is_match(&gist) {
            let message = format!("this link's rules say `{}`, which may make it no plain {kind}", excerpt(sentence));
            let remedy = "if that changes nothing, take it out of the rules, or paste the puzzle itself";
            return Err(Problem::new(message).hint(remedy));
        }
        stated.forbids_repeats_in_cages |= has("cage") && has("repeat") || sentence.to_lowercase().contains("killer");
    }
    Ok(stated)
}

fn gist(sentence: &str, kind: Kind, size: usize) -> String {
    let lower_case = sentence.to_lowercase().replace('×', "x").replace(['\'', '’'], "");
    // Any mark but these may be a part of a rule, and so stays.
    let words = lower_case.split(|c: char| c.is_whitespace() || ",()-–/&*".contains(c)).filter(|it| !it.is_empty());
    let mut text = format!(" {} ", Vec::from_iter(words).join(" "));
    for denial in ["cannot", "cant", "dont", "can not", "may not", "do not", "does not"] {
        text = text.replace(&format!(" {denial} "), " not ");
    }
    for from in ["from 1", "1"] {
        for joint in [" ", " to ", " through "] {
            text = text.replace(&format!(" {from}{joint}{size} "), " digit ");
        }
    }
    let among = |list: &str, word: &str| list.split(' ').any(|own| own == word);
    let (_, houses, names) = OWN_WORDS.into_iter().find(|own| own.0 == kind).unwrap_or((kind, "", ""));
    let is_size = |word: &str| matches!(word.as_bytes(), [b'2'..=b'4', b'x', b'2'..=b'4']) && kind != Kind::Jigsaw;
    let kept = text.split_whitespace().filter(|word| !among(FILLERS, word) && !among(names, word) && !is_size(word));
    let mut gist = Vec::from_iter(kept.map(|word| match ALIKE.iter().find(|alike| among(alike, word)) {
        Some(alike) => alike.split(' ').next().unwrap_or(word),
        None if among(houses, word) => "house",
        None => word,
    }));
    gist.dedup();
    gist.into_iter().flat_map(|word| [word, " "]).collect()
}
