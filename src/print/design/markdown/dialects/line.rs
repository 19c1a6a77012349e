//! A line of a page, parted into its margin and its body.

/// One line of a text, without its line feed.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub start: usize,
    /// The spaces and `>` signs that put it inside a list or a quotation.
    pub margin: &'a str,
    /// The rest, without spaces at its end.
    pub body: &'a str,
}

impl<'a> Line<'a> {
    pub fn all(text: &'a str) -> Vec<Self> {
        let lines = text.split('\n').scan(0, |next, line| {
            let (start, rest) = (*next, line.trim_start_matches([' ', '\t', '>']));
            *next += line.len() + 1;
            Some(Self { start, margin: &line[..line.len() - rest.len()], body: rest.trim_end_matches([' ', '\t']) })
        });
        lines.collect()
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
