//! Tells links from other words.

/// The marks between the parts of a link.
pub const MARKS: [char; 6] = ['/', '?', '=', '&', '#', ':'];

/// Whether a word names a site and something on it, with or without `https://`.
pub fn is_link(word: &str) -> bool {
    let address = word.split_once("://").map_or(word, |(_, address)| address);
    let Some((host, rest)) = address.split_once(['/', '?', '#']) else { return false };
    let is_domain =
        |(name, last): (&str, &str)| name.len() > 1 && last.len() > 1 && last.bytes().all(|b| b.is_ascii_lowercase());
    (address != word || host.rsplit_once('.').is_some_and(is_domain)) && rest.contains(char::is_alphanumeric)
}
