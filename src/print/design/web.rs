//! Where a book's web edition is served.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

/// All but the characters that stand for themselves in the path of an address.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'/');

#[derive(Debug, Clone, Default)]
pub struct Web {
    /// The address of the folder, with a slash at its end. It is empty if the recipe gives none.
    pub url: String,
    /// Whether each puzzle's address is printed beside it as a QR code.
    pub has_codes: bool,
}

impl Web {
    /// The address of a file, by its path within the folder. Without a `url`, it is relative to the folder.
    pub fn address(&self, path: &str) -> String {
        format!("{}{}", self.url, Self::escaped(path))
    }

    pub fn escaped(path: &str) -> String {
        utf8_percent_encode(path, ESCAPED).to_string()
    }
}
