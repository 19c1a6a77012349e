//! Matches a name that a user typed to the known ones, and suggests the nearest.

use crate::common::Problem;

/// Lower-case letters and digits only, so that `Killer Sudoku` and `killer-sudoku` compare equal.
pub fn fold(word: &str) -> String {
    word.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// A hint for a word that is none of `known`: the nearest one, or else all of them.
pub fn suggest(word: &str, known: &[&str]) -> String {
    did_you_mean(word, known).unwrap_or_else(|| format!("use one of: {}", known.join(", ")))
}

/// A hint that names the nearest of `known`, if one is near enough.
pub fn did_you_mean(word: &str, known: &[&str]) -> Option<String> {
    let word: String = word.chars().take(64).flat_map(char::to_lowercase).collect();
    let likeness = |name: &str| strsim::normalized_damerau_levenshtein(&word, name);
    let nearest = known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)))?;
    (likeness(nearest) >= 0.6).then(|| format!("did you mean `{nearest}`?"))
}

/// A regular expression that matches every spelling that `choose` accepts for one of `names`.
pub fn pattern<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    let letter = |c: char| format!("[{c}{}][\\W_]*", c.to_ascii_uppercase());
    let spellings = names.into_iter().map(|name| String::from_iter(fold(name).chars().map(letter)));
    format!("^[\\W_]*({})$", Vec::from_iter(spellings).join("|"))
}

/// Finds `word` among `choices` however it is capitalised or spaced. `what` names the sort of word in the error.
pub fn choose<T: Copy>(what: &str, word: &str, choices: &[(&str, T)]) -> Result<T, Problem> {
    let folded = fold(word);
    choices.iter().find(|(name, _)| fold(name) == folded).map(|&(_, value)| value).ok_or_else(|| {
        let names: Vec<&str> = choices.iter().map(|&(name, _)| name).collect();
        Problem::new(format!("unknown {what} `{word}`")).hint(suggest(word, &names))
    })
}
