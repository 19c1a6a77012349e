//! Translates what Pandoc, Obsidian and Google Docs write into the CommonMark and HTML that the parser reads.
//!
//! Each pass gives edits to the text, or a fault where it meets markup that has no translation. What HTML has no tag for
//! gets one that starts with `x-`.

mod attributes;
mod comments;
mod embedded;
mod emphasis;
mod front_matter;
mod inline;
mod lines;
mod margins;
mod raw;
mod regions;
mod tables;

pub use embedded::{EMBEDDED, lift_pictures};
pub use front_matter::front_matter;
pub use regions::EXTENSIONS;

use super::draft::{Edits, Fault};

type Pass = fn(&str) -> Result<Edits, Fault>;

/// Comments go first, so that nothing in them is read. They go again later, since raw HTML may hold more, and a
/// backtick in one may have made the next look like code.
pub const PASSES: [Pass; 7] = [
    comments::remove,
    raw::unwrap,
    comments::remove,
    margins::translate,
    tables::translate,
    lines::translate,
    inline::translate,
];

/// One line of a text, without its line feed.
#[derive(Clone, Copy)]
struct Line<'a> {
    start: usize,
    /// The spaces and quotation marks that put it inside a list or a quotation.
    margin: &'a str,
    /// The rest, without spaces at its end.
    body: &'a str,
}

impl<'a> Line<'a> {
    fn all(text: &'a str) -> Vec<Self> {
        let lines = text.split('\n').scan(0, |next, line| {
            let (start, rest) = (*next, line.trim_start_matches([' ', '\t', '>']));
            *next += line.len() + 1;
            Some(Self { start, margin: &line[..line.len() - rest.len()], body: rest.trim_end_matches([' ', '\t']) })
        });
        lines.collect()
    }

    fn body_start(&self) -> usize {
        self.start + self.margin.len()
    }

    fn end(&self) -> usize {
        self.body_start() + self.body.len()
    }

    fn is_blank(&self) -> bool {
        self.body.is_empty()
    }
}
