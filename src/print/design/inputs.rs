//! The files that a design was made from, as the manifest lists them.

use std::path::{Path, PathBuf};

#[derive(Debug, Clone, Default)]
pub struct Inputs {
    /// For each file, a label with no folder in it, and the file's blake3 hash in hexadecimal.
    pub hashes: Vec<(String, String)>,
    /// Where the pictures and tables are. A build writes such files too, and must not replace these.
    pub paths: Vec<PathBuf>,
}

impl Inputs {
    pub fn add_file(&mut self, label: &str, path: &Path, bytes: &[u8]) {
        self.add(label, bytes);
        self.paths.push(path.to_owned());
    }

    /// Lists some bytes under a label, which gets a number if it has been used before.
    pub(super) fn add(&mut self, label: &str, bytes: &[u8]) {
        let repeats = self.hashes.iter().filter(|(known, _)| known.starts_with(label)).count();
        let label = if repeats == 0 { label.to_owned() } else { format!("{label} ({})", repeats + 1) };
        self.hashes.push((label, blake3::hash(bytes).to_hex().to_string()));
    }
}
