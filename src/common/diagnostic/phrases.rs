//! Puts counts, lists and ranges into words for messages.

use std::collections::BTreeSet;
use std::fmt::Display;

/// As in `1 puzzle` and `2 puzzles`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The items with commas between them.
pub fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// As in `3 to 7`, or just `3` where the range starts and ends there.
pub fn from_to<T: PartialEq + Display>(first: T, last: T) -> String {
    if first == last { first.to_string() } else { format!("{first} to {last}") }
}

/// Each item if they are few, and otherwise their count with the first and the last.
pub fn few_or_range<T: Ord + Display>(items: &BTreeSet<T>, noun: &str) -> String {
    const MOST_LISTED: usize = 14;
    match (items.first(), items.last()) {
        (Some(first), Some(last)) if items.len() > MOST_LISTED => {
            format!("{} from {first} to {last}", counted(items.len(), noun))
        }
        _ => listed(items),
    }
}

/// As in `a, b and c`, where `last_joint` is `and`.
pub fn in_words(items: impl IntoIterator<Item = impl ToString>, last_joint: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {last_joint} {last}", listed(items)) }
}
