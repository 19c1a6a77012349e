//! Builds one tree from the Markdown parser's events and the tags of the HTML among them.

use std::collections::HashSet;
use std::ops::Range;

use html5gum::{DefaultEmitter, Token, Tokenizer};
use pulldown_cmark::{Alignment, Event, LinkType, Options, Parser, Tag, TagEnd};

use super::dialects::{EMBEDDED, EXTENSIONS};
use super::fault::{Fault, fault};
use super::html;
use super::node::{Element, Node, Trait};
use super::pattern::pattern;
use crate::print::design::quotes::Quotes;
use crate::print::design::words::Words;
use crate::print::document::{Align, Size};

/// How deep lists, quotations, tables, emphasis and links may stand within each other.
const MAX_NESTING: usize = 24;

/// An element whose children are being read.
struct Open {
    node: Node,
    /// Its tag's name, if it was written in HTML.
    tag: Option<String>,
    /// Whether its end tag came while Markdown that started inside it was still open.
    has_ended: bool,
}

struct Builder<'a> {
    text: &'a str,
    quotes: Quotes<'a>,
    /// The elements that are being read, each inside the one before. The first is the page itself.
    open: Vec<Open>,
    /// The lines of the block of HTML that is being read.
    html: String,
    /// The columns of the table that is being read, and whether the reader is in its head.
    columns: Vec<Alignment>,
    is_head: bool,
}

/// The nodes of a page whose dialects have been translated.
pub fn parse(text: &str, words: &Words) -> Result<Vec<Node>, Fault> {
    let parser = Parser::new_ext(text, EXTENSIONS | Options::ENABLE_SMART_PUNCTUATION | Options::ENABLE_WIKILINKS);
    let definitions = parser.reference_definitions().iter().filter(|(_, it)| !it.dest.starts_with(EMBEDDED));
    let definitions = Vec::from_iter(definitions.map(|(label, it)| (label.to_lowercase(), it.span.start)));
    let page = Open { node: Node::new(Element::Division, 0), tag: None, has_ended: false };
    let quotes = Quotes::new(words);
    let mut builder =
        Builder { text, quotes, open: vec![page], html: String::new(), columns: Vec::new(), is_head: false };
    let mut used = HashSet::new();
    for (event, span) in parser.into_offset_iter() {
        if let Event::Start(Tag::Link { id, .. } | Tag::Image { id, .. }) = &event {
            used.insert(id.to_lowercase());
        }
        builder.read(event, span)?;
    }
    builder.close_html()?;
    match definitions.into_iter().filter(|(label, _)| !used.contains(label)).map(|(_, at)| at).min() {
        Some(at) => {
            fault(at, "this line defines a link that nothing uses", "remove it, or to print it, put \\ before it")
        }
        None => Ok(builder.open.remove(0).node.children),
    }
}

impl Builder<'_> {
    fn siblings(&mut self) -> &mut Vec<Node> {
        &mut self.open.last_mut().expect("the page stays open").node.children
    }

    fn add(&mut self, element: Element, at: usize) {
        self.siblings().push(Node::new(element, at));
    }

    fn start(&mut self, node: Node, tag: Option<String>) -> Result<(), Fault> {
        if self.open.len() > MAX_NESTING {
            return Err(Fault(node.at, format!("this is nested over {MAX_NESTING} deep").into()));
        }
        self.open.push(Open { node, tag, has_ended: false });
        Ok(())
    }

    /// Ends the innermost element. A missing end tag is an error only if it would hide or restyle the text after it.
    fn close(&mut self) -> Result<(), Fault> {
        let Open { node, tag, has_ended } = self.open.pop().expect("an element is open");
        if let Some(tag) =
            tag.filter(|_| !has_ended && matches!(node.element, Element::Span | Element::Link(_) | Element::Hidden))
        {
            let hint = format!("end it with </{tag}>, or to print it as it is typed, put \\ before it");
            return fault(node.at, format!("the HTML tag <{tag}> does not end"), &hint);
        }
        self.siblings().push(node);
        if self.open.last().is_some_and(|open| open.has_ended) { self.close() } else { Ok(()) }
    }

    fn close_html(&mut self) -> Result<(), Fault> {
        while self.open.last().is_some_and(|open| open.tag.is_some()) {
            self.close()?;
        }
        Ok(())
    }

    fn read(&mut self, event: Event<'_>, span: Range<usize>) -> Result<(), Fault> {
        let at = span.start;
        match event {
            Event::Start(Tag::HtmlBlock) => {}
            Event::Html(line) => self.html.push_str(&line),
            Event::End(TagEnd::HtmlBlock) => {
                let html = std::mem::take(&mut self.html);
                self.read_html(&html, at)?;
                self.add(Element::ParagraphEdge, at);
            }
            Event::InlineHtml(html) => self.read_html(&html, at)?,
            Event::Start(Tag::Paragraph) | Event::End(TagEnd::Paragraph) => self.add(Element::ParagraphEdge, at),
            Event::Start(tag) => {
                let node = self.node(tag, span)?;
                self.start(node, None)?;
            }
            Event::End(tag) => {
                self.close_html()?;
                if tag == TagEnd::TableRow {
                    self.check_row(span)?;
                }
                self.close()?;
            }
            Event::Text(text) => self.text(&text, span),
            Event::Code(text) => self.add(Element::Text(text.into_string()), at),
            Event::FootnoteReference(name) => self.add(Element::NoteMark(name.to_lowercase()), at),
            Event::TaskListMarker(is_done) => self.add(Element::Label(if is_done { "☑" } else { "☐" }.into()), at),
            Event::Rule if self.text[span.clone()].contains("____") => {
                [Element::ParagraphEdge, Element::Text("____".into()), Element::ParagraphEdge]
                    .into_iter()
                    .for_each(|it| self.add(it, at));
            }
            Event::Rule => self.add(Element::Rule, at),
            // The lines of a form stay apart. A sentence that only wraps after a blank goes on in lower case.
            Event::SoftBreak
                if self.follows_blank(at) && !self.text[span.end..].trim_start().starts_with(char::is_lowercase) =>
            {
                self.add(Element::Text("\n".into()), at)
            }
            Event::HardBreak => self.add(Element::Text("\n".into()), at),
            _ => self.add(Element::Text(" ".into()), at),
        }
        Ok(())
    }

    /// Whether four or more underscores, escaped or not, stand just before this byte.
    fn follows_blank(&self, at: usize) -> bool {
        self.text[..at].trim_end().chars().rev().filter(|&c| c != '\\').take_while(|&c| c == '_').nth(3).is_some()
    }

    fn text(&mut self, text: &str, span: Range<usize>) {
        let (before, typed) = (&self.text[..span.start], &self.text[span.clone()]);
        let text = match (typed, text) {
            ("\"", "“" | "”") => self.quotes.double(text == "“", before),
            ("'", "‘" | "’") => self.quotes.single(text == "‘", &self.text[span.end..]),
            _ => text,
        };
        self.add(Element::Text(text.into()), span.start);
    }

    /// Refuses a row with more cells than the table's head, because the parser would drop them silently.
    fn check_row(&self, span: Range<usize>) -> Result<(), Fault> {
        let row = self.text[span.clone()].replace("\\|", "");
        let row = row.trim().strip_prefix('|').unwrap_or(&row);
        if row.split('|').skip(self.columns.len()).all(|cell| cell.trim().is_empty()) {
            return Ok(());
        }
        fault(span.start, "this row has more cells than the table's head", "to print a | in a cell, put \\ before it")
    }

    fn node(&mut self, tag: Tag<'_>, span: Range<usize>) -> Result<Node, Fault> {
        let (at, typed) = (span.start, &self.text[span]);
        let new = |element| Node::new(element, at);
        Ok(match tag {
            Tag::Emphasis => new(Element::Span).with(Trait::Italic),
            Tag::Strong => new(Element::Span).with(Trait::Bold),
            Tag::Strikethrough => new(Element::Span).with(Trait::Struck),
            Tag::Heading { level, .. } => new(Element::Heading(level as usize)),
            Tag::BlockQuote(_) | Tag::DefinitionListDefinition => new(Element::Quote),
            Tag::CodeBlock(_) => new(Element::Quote).with(Trait::Verbatim),
            Tag::DefinitionListTitle => new(Element::Division).with(Trait::Bold),
            Tag::List(first) => new(Element::List(first)),
            Tag::Item => {
                new(Element::Item(pattern!(r"^\d+[.)]").find(typed.trim_start()).map(|it| it.as_str().into())))
            }
            Tag::FootnoteDefinition(name) => new(Element::NoteText(name.to_lowercase())),
            Tag::Table(columns) => {
                self.columns = columns;
                new(Element::Table)
            }
            Tag::TableHead | Tag::TableRow => {
                self.is_head = tag == Tag::TableHead;
                new(Element::Row)
            }
            Tag::TableCell => {
                let column = self.siblings().len();
                let align = match self.columns.get(column) {
                    Some(Alignment::Center) => Align::Center,
                    Some(Alignment::Right) => Align::Right,
                    _ => Align::Left,
                };
                new(Element::Cell { is_head: self.is_head, span: [1, 1] }).with(Trait::Aligned(align))
            }
            Tag::Link { link_type: LinkType::WikiLink { has_pothole }, dest_url, .. } => match has_pothole {
                true => new(Element::Span),
                // "[[1, 2], [3, 4]]" names no page.
                false if pattern!(r"[\[\]]|^[\d ]*,[\d, ]*$").is_match(&dest_url) => new(Element::Text(typed.into())),
                false => {
                    let names = dest_url.split('#').filter(|name| !name.is_empty() && !name.starts_with('^'));
                    new(Element::Text(Vec::from_iter(names).join(" > ")))
                }
            },
            Tag::Link { dest_url, .. } => new(Element::Link(dest_url.into_string())),
            Tag::Image { link_type, dest_url, title, .. } => {
                // Obsidian puts a width, or a width and a height, in pixels at the end of the brackets.
                let pixels = pattern!(r"^[^\]]*\| *(\d+)(?:x(\d+))? *\]").captures(typed);
                let side = |group| pixels.as_ref().and_then(|it| it.get(group)).map_or("", |it| it.as_str());
                let size = Size([html::extent(side(1), at)?, html::extent(side(2), at)?]);
                match link_type {
                    LinkType::WikiLink { .. } => {
                        new(Element::Embed(dest_url.trim_end_matches('\\').trim().into(), size))
                    }
                    _ => new(Element::Picture(dest_url.into_string(), title.into_string(), size)),
                }
            }
            _ => new(Element::Division),
        })
    }

    fn read_html(&mut self, html: &str, at: usize) -> Result<(), Fault> {
        let mut emitter = DefaultEmitter::default();
        emitter.naively_switch_states(true);
        let string = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
            match token {
                Token::StartTag(tag) => {
                    let keys = tag.attributes.iter().map(|(key, value)| (string(key), string(value)));
                    self.start_tag(html::Tag::new(string(&tag.name), keys.collect(), at)?, tag.self_closing)?;
                }
                Token::EndTag(tag) => self.end_tag(&string(&tag.name))?,
                Token::String(text) => self.add(Element::Text(string(&text)), at),
                _ => {}
            }
        }
        Ok(())
    }

    fn start_tag(&mut self, tag: html::Tag, is_closed: bool) -> Result<(), Fault> {
        while self.open.last().and_then(|open| open.tag.as_ref()).is_some_and(|open| tag.ends(open)) {
            self.close()?;
        }
        let node = tag.node()?;
        if let Element::Size(size) = node.element
            && let Some(last) = self.siblings().iter_mut().rfind(|node| !node.is_blank())
            && let Element::Picture(.., own) | Element::Embed(_, own) = &mut last.element
        {
            *own = size;
        }
        if !is_closed && tag.is_paired() {
            return self.start(node, Some(tag.name));
        }
        self.siblings().push(node);
        Ok(())
    }

    /// An end tag that has no start tag is ignored, as in a browser.
    fn end_tag(&mut self, name: &str) -> Result<(), Fault> {
        let Some(depth) = self.open.iter().rposition(|it| it.tag.as_deref() == Some(name) && !it.has_ended) else {
            return Ok(());
        };
        self.open[depth].has_ended = true;
        while self.open[depth.min(self.open.len())..].last().is_some_and(|open| open.tag.is_some()) {
            self.close()?;
        }
        Ok(())
    }
}
