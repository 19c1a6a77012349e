//! Finds the rows of underscores that stand for lines to write on.

use super::pattern::pattern;
use crate::print::document::Span;
use crate::print::frame::Finish;

/// The least length of a blank that ends its line, in underscores. It is drawn out to the margin, so a greater length
/// as typed could only push it onto a line of its own.
const LAST_BLANK: usize = 8;

/// The same text, with each row of four or more underscores as a span of its own.
pub fn marked(spans: Vec<Span>) -> Vec<Span> {
    if !spans.iter().any(|span| span.text.contains('_')) {
        return spans;
    }
    // The parser gives each underscore on its own.
    let mut joined: Vec<Span> = Vec::new();
    for span in spans {
        match joined.last_mut() {
            Some(last) if last.is_styled_like(&span) => last.text += &span.text,
            _ => joined.push(span),
        }
    }
    let mut marked = Vec::new();
    for (at, span) in joined.iter().enumerate() {
        let (mut done, piece) = (0, |text: &str, finish| Span { text: text.into(), finish, link: None, ..*span });
        // In `__/__/____`, the long row is one of a set and must look like the others.
        let words =
            pattern!(r"\S+").find_iter(&span.text).filter(|word| pattern!("^[^_]*_{4,}[^_]*$").is_match(word.as_str()));
        for blank in words.filter_map(|word| pattern!("_+").find_at(&span.text, word.start())) {
            let rest = span.text[blank.end()..].trim_start_matches(' ');
            let next = if rest.is_empty() { joined.get(at + 1).map_or("\n", |next| &next.text) } else { rest };
            let text = if next.starts_with('\n') { &"_".repeat(LAST_BLANK) } else { blank.as_str() };
            marked.push(piece(&span.text[done..blank.start()], span.finish));
            marked.push(piece(text, Finish { is_blank: true, ..span.finish }));
            done = blank.end();
        }
        marked.push(Span { link: span.link.clone(), ..piece(&span.text[done..], span.finish) });
    }
    marked
}
