//! From a plan to a book's puzzles.

mod book;

pub use book::{Book, Chapter, Entry};
