//! The player's script and style sheet.

use crate::common::script;

macro_rules! sources {
    ($($name:literal),*) => { [$(include_str!(concat!("player/", $name))),*] };
}

/// The script's modules, each after those that it imports.
const MODULES: [&str; 16] = sources![
    "page.js",
    "storage.js",
    "geometry.js",
    "game.js",
    "marking.js",
    "hints.js",
    "drawing.js",
    "view.js",
    "voice.js",
    "pointer.js",
    "keyboard.js",
    "timer.js",
    "tutor.js",
    "player.js",
    "indexes.js",
    "main.js"
];
const STYLES: [&str; 3] = sources!["site.css", "play.css", "board.css"];

pub struct SharedFile {
    pub name: &'static str,
    pub text: String,
    /// The name with a hash of the text, so that no browser runs a new page with an old script from its cache.
    pub address: String,
}

pub fn shared() -> [SharedFile; 2] {
    [("player.css", STYLES.concat()), ("player.js", script::joined(&MODULES))].map(|(name, text)| SharedFile {
        name,
        address: format!("{name}?{:.8}", blake3::hash(text.as_bytes()).to_hex()),
        text,
    })
}
