//! How the archive tells books apart, and what it calls their files.

use serde_json::json;

use crate::desk::recipe::Plan;

/// The archive tells books apart by their name, edition and volume.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct BookId {
    pub name: String,
    pub edition: String,
    pub volume: usize,
}

impl BookId {
    pub fn of(plan: &Plan) -> Self {
        Self { name: plan.name.clone(), edition: plan.edition.clone(), volume: plan.volume }
    }

    /// A readable name that is safe on every system. The hash separates books that differ only in characters that are
    /// dropped.
    pub fn file_name(&self) -> String {
        let Self { name, edition, volume } = self;
        let (words, whole) = match volume {
            1 => (format!("{name} {edition}"), json!([name, edition])),
            _ => (format!("{name} {edition} volume {volume}"), json!([name, edition, volume])),
        };
        let words = words.to_ascii_lowercase();
        let words = words.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let slug: String = words.flat_map(|word| word.chars().chain(['-'])).take(80).collect();
        format!("{slug}{}.jsonl", &blake3::hash(whole.to_string().as_bytes()).to_hex()[..8])
    }
}

/// As in "`daily`, edition north, volume 2".
impl std::fmt::Display for BookId {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "`{}`", self.name)?;
        if !self.edition.is_empty() {
            write!(f, ", edition {}", self.edition)?;
        }
        if self.volume > 1 { write!(f, ", volume {}", self.volume) } else { Ok(()) }
    }
}
