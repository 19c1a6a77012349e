//! What all three wings use. Nothing here knows a kind or a page.

pub mod board;
pub mod diagnostic;
pub mod disk;
mod distinct;
pub mod error;
pub mod message;
pub mod script;
pub mod settings;
pub mod sketch;
pub mod source;
pub mod word;

pub use diagnostic::{
    Diagnostic, Excerpt, Location, Problem, Severity, counted, few_or_range, from_to, in_words, listed, messages,
};
pub use distinct::distinct;
pub use error::{Error, ErrorKind, Result};
pub use source::{
    BACKSLASH_HINT, MEGABYTE, Source, choose, did_you_mean, fold, parse_file, read_file, read_limited, resolve,
    soft_break, suggest,
};
pub(crate) use word::choices;
pub use word::{Whole, Word};
