//! Puzzles made elsewhere, as a recipe names them.

use std::path::PathBuf;

use crate::puzzles::notation::{Account, Found};

#[derive(Debug, Clone)]
pub struct Included {
    pub path: PathBuf,
    /// The path from the working folder, for messages.
    pub name: String,
    /// The path as the recipe has it, for outputs, which must not depend on the working folder.
    pub written: String,
    pub hash: String,
    pub puzzles: Vec<Found>,
    pub account: Account,
    pub allow_beyond: bool,
    /// Whether its puzzles may be ones that the archive has.
    pub reprint: bool,
}

impl Included {
    /// The one puzzle of a guest's file.
    pub fn guest(&self) -> &Found {
        &self.puzzles[0]
    }
}
