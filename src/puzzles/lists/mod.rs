//! The user's lists of words: how they are read, spelt in a grid's letters and dealt to puzzles. Nothing here knows a
//! kind.

mod alphabet;
mod folder;
mod lettering;
mod lexicon;
mod list;
mod read;
mod sheet;
mod text;
mod typed;

pub use alphabet::{Alphabet, without_accents};
pub use lexicon::Lexicon;
pub use list::{List, ListedWord, MOST_CHARACTERS, MOST_LETTERS, MOST_TITLE_CHARACTERS, MOST_WORDS, Theme};
pub use read::{Lists, ListsRequest};
