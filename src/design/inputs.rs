//! The files that a design was made from, as the manifest lists them.

use super::layers::templates;
use super::words::languages;

/// For each file, a label with no folder in it, and blake3 in hexadecimal.
#[derive(Debug, Clone, Default)]
pub struct Inputs(pub Vec<(String, String)>);

impl Inputs {
    pub(super) fn add(&mut self, label: &str, bytes: &[u8]) {
        let repeats = self.0.iter().filter(|(known, _)| known.starts_with(label)).count();
        let label = if repeats == 0 { label.to_owned() } else { format!("{label} ({})", repeats + 1) };
        self.0.push((label, blake3::hash(bytes).to_hex().to_string()));
    }
}

/// Whether the input that a manifest lists under this label comes with the program.
pub fn is_built_in(label: &str) -> bool {
    match label.split_once(' ') {
        Some(("template", name)) => templates().iter().any(|(known, _)| *known == name),
        Some(("language", code)) => languages().iter().any(|(known, _)| *known == code),
        _ => false,
    }
}
