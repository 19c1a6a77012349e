//! A line of a page, parted into its margin and its body.

use super::regions::{Region, regions};

/// One line of a text, without its line feed.
#[derive(Clone, Copy)]
pub struct TypedLine<'a> {
    pub start: usize,
    /// The spaces and `>` signs that put it inside a list or a quotation.
    pub margin: &'a str,
    /// The rest, without spaces at its end.
    pub body: &'a str,
    /// The region in which its body starts.
    pub region: Region,
}

impl<'a> TypedLine<'a> {
    pub fn all(text: &'a str) -> Vec<Self> {
        let regions = regions(text);
        let (mut lines, mut start) = (Vec::new(), 0);
        for line in text.split('\n') {
            let rest = line.trim_start_matches([' ', '\t', '>']);
            let (margin, body) = (&line[..line.len() - rest.len()], rest.trim_end_matches([' ', '\t']));
            lines.push(Self { start, margin, body, region: regions[start + margin.len()] });
            start += line.len() + 1;
        }
        lines
    }

    pub fn body_start(&self) -> usize {
        self.start + self.margin.len()
    }

    pub fn end(&self) -> usize {
        self.body_start() + self.body.len()
    }

    pub fn is_blank(&self) -> bool {
        self.body.is_empty()
    }
}
