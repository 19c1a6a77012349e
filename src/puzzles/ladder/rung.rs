//! A technique, as every family describes one.

use std::fmt;

use super::Band;
use crate::common::message::Message;

/// One technique. A family lists its rungs from the easiest up.
#[derive(Debug, PartialEq, Eq)]
pub struct Rung {
    /// The name in recipes, records and language files.
    pub name: &'static str,
    /// Its usual band. A family may count it as easier in a small grid.
    pub band: Band,
    /// What `bookgen list` says of it.
    pub summary: &'static str,
}

impl Rung {
    /// Its name as a book prints it.
    pub fn title(&self) -> Message {
        Message::new(format!("name-{}", self.name))
    }
}

impl fmt::Display for Rung {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}
