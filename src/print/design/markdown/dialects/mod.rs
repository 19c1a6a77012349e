//! Translates what Pandoc, Obsidian and Google Docs write into the CommonMark and HTML that the parser reads.
//!
//! Each pass gives edits to the text, or a fault where it meets markup that has no translation. Where HTML has no tag
//! for something, we use one of our own that starts with `x-`.

mod attributes;
mod comments;
mod embedded;
mod emphasis;
mod front_matter;
mod inline;
mod line;
mod lines;
mod margins;
mod raw;
mod regions;
mod tables;

pub use embedded::{EMBEDDED, lift_pictures, text_length};
pub use front_matter::front_matter;
pub use regions::EXTENSIONS;

use super::fault::Fault;
use super::translation::Edits;

type Pass = fn(&str) -> Result<Edits, Fault>;

/// Comments go first, so that nothing in them is read. They are removed a second time because raw HTML may
/// hold more of them, and because a backtick in one comment may have made the next look like code.
pub const PASSES: [Pass; 7] = [
    comments::remove,
    raw::unwrap,
    comments::remove,
    margins::translate,
    tables::translate,
    lines::translate,
    inline::translate,
];
