//! Marks each byte of Markdown as prose, code or markup, so that the rewriting of dialects leaves code and link
//! addresses alone.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, LinkType, Options, Parser, Tag, TagEnd};

use super::super::pattern::pattern;

/// The Markdown extensions that every parse uses. Attributes and formulas are off because they would take "{1, 2}" and
/// "$5-$6" for markup. Superscripts and subscripts are off because the parser misses those inside a word, as in
/// "3^rd^".
pub const EXTENSIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_DEFINITION_LIST);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Region {
    Prose,
    /// Prose in a table that is drawn with `|`.
    Table,
    /// Between backticks or fences.
    Code,
    /// Code only by being indented.
    Indented,
    HtmlBlock,
    /// An HTML tag, a picture, a footnote reference, or any part of a link but its text.
    Markup,
}

/// Whether what follows `[label]:` is meant as a link's address, and not as text such as "42".
pub fn is_address(text: &str) -> bool {
    pattern!(r"^(<|#|\.{0,2}/|[A-Za-z][\w+]*:\S|\S*\w\.[A-Za-z]{2})").is_match(text)
}

/// A region for each byte, and one more for the end.
pub fn regions(text: &str) -> Vec<Region> {
    let (mut regions, parser) = (vec![Region::Prose; text.len() + 1], Parser::new_ext(text, EXTENSIONS));
    let mut paint = |span: Range<usize>, region| regions[span].fill(region);
    for (_, definition) in parser.reference_definitions().iter().filter(|(_, it)| is_address(&it.dest)) {
        paint(definition.span.clone(), Region::Markup);
    }
    // The end of the last event so far. When a link ends, the bytes after this are its address.
    let mut read = 0;
    for (event, span) in parser.into_offset_iter() {
        let end = if matches!(event, Event::Start(_)) { span.start + 1 } else { span.end };
        match event {
            Event::Start(Tag::Table(_)) => paint(span, Region::Table),
            Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)) => paint(span, Region::Indented),
            Event::Start(Tag::CodeBlock(_)) | Event::Code(_) => paint(span, Region::Code),
            Event::Start(Tag::HtmlBlock) => paint(span, Region::HtmlBlock),
            Event::Start(Tag::Image { .. } | Tag::Link { link_type: LinkType::Autolink | LinkType::Email, .. })
            | Event::InlineHtml(_)
            | Event::FootnoteReference(_) => paint(span, Region::Markup),
            Event::Start(Tag::Link { .. }) => paint(span.start..end, Region::Markup),
            Event::End(TagEnd::Link) => paint(read.min(end)..end, Region::Markup),
            _ => {}
        }
        read = end;
    }
    regions
}

/// Where each paragraph, heading, item and cell starts, in order. No emphasis or bracket carries over into the next.
pub fn block_starts(text: &str) -> impl Iterator<Item = usize> {
    let starts = Parser::new_ext(text, EXTENSIONS).into_offset_iter().filter(|(event, _)| match event {
        Event::Start(Tag::Emphasis | Tag::Strong | Tag::Strikethrough | Tag::Link { .. } | Tag::Image { .. }) => false,
        Event::InlineHtml(tag) => pattern!(r"(?i)^</?(t[dh]|li|p|div|h\d)\b").is_match(tag),
        event => matches!(event, Event::Start(_)),
    });
    starts.map(|(_, span)| span.start)
}
