//! The rules that a title may state and a table cannot show: a Star Battle's stars, and whether a Binary's lines
//! differ.

use std::sync::LazyLock;

use regex_lite::Regex;

const NUMBERS: [&str; 6] = ["one", "two", "three", "four", "five", "six"];

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is sound")
}

/// The number in "2 stars", "two-star", "2★" or "stars: 2". That in "No. 2 Star Battle" is none.
pub fn stars(lower_case: &str) -> Option<usize> {
    static STARS: LazyLock<Regex> = LazyLock::new(|| {
        let (number, noun) = (NUMBERS.join("|"), r"stars?\b|sterne?n?\b|étoiles?|estrellas?|★");
        pattern(&format!(r"\bstars\s*[:=,;\t]\s*(\d)\b|\b(\d|{number})[ -]?(?:{noun})(\W*battle)?"))
    });
    // This spares most lines the slower pattern.
    if !["star", "stern", "toile", "estrella", "★"].iter().any(|noun| lower_case.contains(noun)) {
        return None;
    }
    let found = STARS.captures_iter(lower_case).find(|found| found.get(3).is_none())?;
    let number = found.get(1).or(found.get(2))?.as_str();
    number.parse().ok().or_else(|| Some(NUMBERS.iter().position(|&word| word == number)? + 1))
}

/// Yes for "distinct lines", and no for "equal lines allowed" or "without distinct lines".
pub fn has_distinct_lines(lower_case: &str) -> Option<bool> {
    static DENIAL: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"(^|[^o] )equal lines allowed|\b(no|non|not|without)[ -]distinct.lines|distinct.lines\W+(false|no|off)\b",
        )
    });
    if !lower_case.contains("lines") {
        return None;
    }
    let is_denied = DENIAL.is_match(lower_case);
    (is_denied || lower_case.contains("distinct")).then_some(!is_denied)
}
