//! Writes the fields of a record.

use serde::{Serialize, Serializer};

/// A JSON object that is written one field at a time.
#[derive(PartialEq)]
pub struct Fields(Vec<u8>);

impl Fields {
    pub fn new() -> Self {
        Self(Vec::with_capacity(2048))
    }

    /// Writes a key, which must need no escapes, and returns the writer for its value.
    fn start(&mut self, key: &'static str) -> serde_json::Serializer<&mut Vec<u8>> {
        let lead = if self.0.is_empty() { "{\"" } else { ",\"" };
        [lead, key, "\":"].iter().for_each(|piece| self.0.extend(piece.as_bytes()));
        serde_json::Serializer::new(&mut self.0)
    }

    pub fn put(&mut self, key: &'static str, value: impl Serialize) {
        value.serialize(&mut self.start(key)).expect("a record has only text for keys");
    }

    pub fn put_list(&mut self, key: &'static str, items: impl Iterator<Item: Serialize>) {
        self.start(key).collect_seq(items).expect("a record has only text for keys");
    }

    /// Leaves the field out if it has no value.
    pub fn put_some(&mut self, key: &'static str, value: Option<impl Serialize>) {
        if let Some(value) = value {
            self.put(key, value);
        }
    }

    pub fn finish(self) -> String {
        String::from_utf8(self.0).expect("JSON is UTF-8") + "}"
    }
}
