//! No text makes a notation's reader panic, and what is read can be fingerprinted.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    for puzzle in bookgen::read_puzzles(text).unwrap_or_default() {
        puzzle.fingerprint();
    }
});
