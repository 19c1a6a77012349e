//! The title page, the copyright page and the introduction.

use super::labels;
use crate::common::distinct;
use crate::desk::batch::Book;
use crate::print::design::Design;
use crate::print::document::{Align, Backing, Block, Figure, Part, Prominence, Span, Tone};
use crate::print::frame::bidi;

pub fn title(design: &Design, book: &Book, ornament: Option<Block>) -> Part {
    let entries = book.entries.chunk_by(|a, b| a.copy == b.copy).next().unwrap_or_default();
    let line = |text: &str, prominence| Block::Display(text.to_owned(), prominence);
    let dates = [entries.first(), entries.last()].map(|entry| Some(design.words.date("date", entry?.date?)));
    let mut blocks = vec![
        Block::Fill(1.0),
        line(&design.title, Prominence::Title),
        line(&design.series_line(), Prominence::Series),
        line(&design.subtitle, Prominence::Subtitle),
        line(&design.author, Prominence::Author),
        Block::Fill(0.7),
        ornament.unwrap_or(Block::Space(0.0)),
        Block::Fill(0.5),
        line(&labels::summary(design, book, entries), Prominence::Summary),
        line(&design.words.joined(&labels::kinds(design, entries)), Prominence::Detail),
        line(&distinct(dates.into_iter().flatten()).join(" – "), Prominence::Detail),
        Block::Fill(1.4),
    ];
    blocks.extend(design.logo.clone().map(Figure::Logo).map(Block::Figure));
    blocks.push(line(&design.publisher, Prominence::Detail));
    Part { backing: Some(Backing::Title), ..Part::bare(blocks) }
}

pub fn copyright(design: &Design) -> Part {
    let words = &design.words;
    let unless_empty = |key, blank, value: &str| {
        if value.is_empty() { String::new() } else { words.fill(key, &[(blank, &bidi::isolated(value))]) }
    };
    let holder = if design.author.is_empty() { &design.publisher } else { &design.author };
    let notice = if design.copyright.is_empty() {
        unless_empty("copyright", "holder", holder)
    } else {
        design.copyright.clone()
    };
    let mut name = vec![Span::bold(design.title.replace('\n', " "))];
    let lines = [design.series_line(), design.subtitle.replace('\n', " ")];
    name.extend(lines.into_iter().filter(|line| !line.is_empty()).map(|line| Span::plain(format!("\n{line}"))));
    let texts = [
        &notice,
        &unless_empty("published-by", "publisher", &design.publisher),
        &unless_empty("isbn", "isbn", &design.isbn),
        words.get("promise"),
    ];
    let paragraphs = texts.into_iter().flat_map(|text| labels::paragraphs(text, "\n"));
    let blocks = [Block::Fill(1.0), Block::Paragraph(name, Tone::Small, Align::Left)];
    Part::bare(blocks.into_iter().chain(paragraphs.map(|text| Block::paragraph(text, Tone::Small))).collect())
}

pub fn introduction(design: &Design) -> Vec<Block> {
    labels::paragraphs(&design.introduction, " ").into_iter().map(|text| Block::paragraph(text, Tone::Body)).collect()
}
