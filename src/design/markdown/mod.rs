//! From Markdown to blocks. What the fonts cannot show, and what is not on this computer, is refused here.

mod literal;

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use percent_encoding::percent_decode_str;
use pulldown_cmark::{Alignment, Event, HeadingLevel, OffsetIter, Options, Parser, Tag};
use qrcodegen::{QrCode, QrCodeEcc};

use super::PageLoader;
use crate::diagnostic::{Diagnostic, Problem, Severity};
use crate::document::{Align, Block, Figure, Item, Level, Marker, Run, Tone};
use crate::error::{Error, Result};
use crate::frame::Face;
use crate::source::resolve;

/// Lists, quotations, emphasis and links within each other.
const MAX_NESTING: usize = 16;
const MAX_COLUMNS: usize = 16;
/// A longer text makes a code too fine for a phone to read from paper.
const MAX_CODE_BYTES: usize = 500;

/// Makes the error for some bytes of the text.
type Blame<'a> = &'a dyn Fn(Range<usize>, Problem) -> Error;

/// Pictures are found from `folder`.
pub(super) fn read(text: &str, folder: &Path, pages: &mut PageLoader<'_>, blame: Blame<'_>) -> Result<Vec<Block>> {
    // Blanked out, front matter leaves every later byte in its place.
    let skipped = literal::front_matter(text).unwrap_or(0);
    let text = &("\n".repeat(skipped) + &text[skipped..]);
    let options = Options::ENABLE_TABLES | Options::ENABLE_FOOTNOTES | Options::ENABLE_SMART_PUNCTUATION;
    let mut reader = Reader { events: Parser::new_ext(text, options).into_offset_iter(), text, folder, pages, blame };
    if skipped > 0 {
        reader.remark(Severity::Note, 0, "the settings between the lines of `---` are not printed");
    }
    reader.blocks(Manner { depth: 0, align: Align::Left, is_bold: false, is_italic: false, is_verbatim: false })
}

struct Reader<'a, 'b> {
    events: OffsetIter<'a>,
    text: &'a str,
    folder: &'a Path,
    pages: &'a mut PageLoader<'b>,
    blame: Blame<'a>,
}

/// What the enclosing elements make of a text.
#[derive(Clone, Copy)]
struct Manner {
    depth: usize,
    align: Align,
    is_bold: bool,
    is_italic: bool,
    /// Whether its spaces are kept.
    is_verbatim: bool,
}

/// The blocks of one element, and the text that is not yet a paragraph.
#[derive(Default)]
struct Content {
    blocks: Vec<Block>,
    runs: Vec<Run>,
}

impl Content {
    fn end_paragraph(&mut self, align: Align) {
        let runs = std::mem::take(&mut self.runs);
        if runs.iter().any(|run| !run.text.trim().is_empty()) {
            self.blocks.push(Block::Paragraph(runs, Tone::Body, align));
        }
    }

    fn add(&mut self, blocks: impl IntoIterator<Item = Block>, manner: Manner) {
        self.end_paragraph(manner.align);
        self.blocks.extend(blocks);
    }
}

impl<'a> Reader<'a, '_> {
    /// All up to the end of the element that is open.
    fn blocks(&mut self, manner: Manner) -> Result<Vec<Block>> {
        let mut content = Content::default();
        self.fill(&mut content, manner)?;
        content.end_paragraph(manner.align);
        Ok(content.blocks)
    }

    /// Says something once for the whole book, at the first place where it holds.
    fn remark(&mut self, severity: Severity, at: usize, message: &str) {
        let remarks = &mut self.pages.design.warnings;
        if remarks.iter().all(|known| known.message != message) {
            remarks.push(Diagnostic { severity, ..(self.blame)(at..at, message.into()).diagnostic().clone() });
        }
    }

    /// Reads each child of the element that is open with `read`, which gets its place in the text.
    fn children<T>(&mut self, mut read: impl FnMut(&mut Self, Range<usize>) -> Result<T>) -> Result<Vec<T>> {
        let mut all = Vec::new();
        while let Some((Event::Start(_), span)) = self.events.next() {
            all.push(read(self, span)?);
        }
        Ok(all)
    }

    fn fill(&mut self, content: &mut Content, manner: Manner) -> Result<()> {
        while let Some((event, span)) = self.events.next() {
            let text = match event {
                Event::End(_) => break,
                Event::Start(tag) => {
                    self.element(tag, span, content, Manner { depth: manner.depth + 1, ..manner })?;
                    continue;
                }
                Event::Rule => {
                    content.add([Block::Rule], manner);
                    continue;
                }
                Event::Text(text) if manner.is_verbatim => text.replace('\t', "    ").replace("  ", "\u{a0}\u{a0}"),
                Event::Text(text) => self.prose(&text, span.clone())?,
                Event::Code(text) => text.into_string(),
                Event::Html(text) | Event::InlineHtml(text) => {
                    self.remark(Severity::Note, span.start, "HTML is printed as it is typed, comments too");
                    text.into_string()
                }
                Event::FootnoteReference(name) => format!("[{name}]"),
                Event::HardBreak => "\n".into(),
                _ => " ".into(),
            };
            content.runs.push(self.run(text, span, manner)?);
        }
        Ok(())
    }

    fn element(&mut self, tag: Tag<'a>, span: Range<usize>, content: &mut Content, manner: Manner) -> Result<()> {
        if manner.depth > MAX_NESTING {
            return Err((self.blame)(span.start..span.start, format!("this is nested over {MAX_NESTING} deep").into()));
        }
        let blocks = match tag {
            Tag::Emphasis | Tag::Strong if literal::is_false_emphasis(self.text, &span) => {
                self.blocks(manner)?;
                content.runs.push(self.run(self.text[span.clone()].to_owned(), span, manner)?);
                return Ok(());
            }
            Tag::Emphasis => return self.fill(content, Manner { is_italic: true, ..manner }),
            Tag::Strong => return self.fill(content, Manner { is_bold: true, ..manner }),
            Tag::Link { dest_url, .. } => return self.link(&dest_url, span, content, manner),
            Tag::Image { dest_url, title, .. } => {
                // The text in the brackets is for those who cannot see the picture.
                self.blocks(manner)?;
                let figure = self.figure(&dest_url).map_err(|problem| (self.blame)(span.clone(), problem))?;
                let caption = vec![self.run(title.into_string(), span, manner)?];
                vec![Block::Together(vec![
                    Block::Figure(figure),
                    Block::Paragraph(caption, Tone::Small, Align::Center),
                ])]
            }
            Tag::Heading { level, .. } => {
                let level = match level {
                    HeadingLevel::H1 if manner.depth == 1 => Level::Part,
                    HeadingLevel::H1 | HeadingLevel::H2 => Level::Major,
                    _ => Level::Minor,
                };
                let heading = |block| match block {
                    Block::Paragraph(runs, ..) => Block::Heading(level, runs),
                    picture => picture,
                };
                self.blocks(Manner { is_bold: true, ..manner })?.into_iter().map(heading).collect()
            }
            Tag::BlockQuote(_) => vec![Block::Quote(self.blocks(manner)?)],
            Tag::CodeBlock(_) => vec![Block::Quote(self.blocks(Manner { is_verbatim: true, ..manner })?)],
            Tag::List(first) => {
                let marker =
                    |at| first.map_or(Marker::Bullet, |first| Marker::Text(Run::plain(format!("{}.", first + at))));
                let items = self.children(|reader, _| reader.blocks(manner))?.into_iter().zip(0..);
                vec![Block::List(items.map(|(blocks, at)| Item { marker: marker(at), blocks }).collect())]
            }
            Tag::FootnoteDefinition(name) => {
                let marker = Marker::Text(self.run(format!("[{name}]"), span, manner)?);
                vec![Block::List(vec![Item { marker, blocks: self.blocks(manner)? }])]
            }
            Tag::Table(columns) => vec![self.table(&columns, span, manner)?],
            _ => self.blocks(manner)?,
        };
        content.add(blocks, manner);
        Ok(())
    }

    fn table(&mut self, columns: &[Alignment], span: Range<usize>, manner: Manner) -> Result<Block> {
        if columns.len() > MAX_COLUMNS {
            return Err((self.blame)(
                span.start..span.start,
                format!("a table has at most {MAX_COLUMNS} columns").into(),
            ));
        }
        let mut is_head = true;
        let rows = self.children(|reader, row| {
            let (is_bold, mut columns, mut end) = (std::mem::take(&mut is_head), columns.iter(), row.start);
            let cells = reader.children(|reader, cell| {
                end = cell.end.clamp(end, row.end);
                let align = match columns.next() {
                    Some(Alignment::Center) => Align::Center,
                    Some(Alignment::Right) => Align::Right,
                    _ => Align::Left,
                };
                reader.blocks(Manner { align, is_bold, ..manner })
            })?;
            // The parser drops what is beyond the head's columns.
            if reader.text[end..row.end].contains(|c: char| c != '|' && !c.is_whitespace()) {
                return Err((reader.blame)(end..row.end, "this row has more cells than the table's head".into()));
            }
            Ok(cells)
        });
        rows.map(Block::Table)
    }

    /// Paper cannot be clicked, so the address follows unless the words already give it.
    fn link(&mut self, address: &str, span: Range<usize>, content: &mut Content, manner: Manner) -> Result<()> {
        let start = content.runs.len();
        self.fill(content, manner)?;
        let address = address.trim_start_matches("mailto:");
        let bare = |text: &str| text.rsplit("://").next().unwrap_or("").trim_end_matches('/').to_owned();
        let words = Run::words(content.runs.get(start..).unwrap_or_default());
        let is_in_book =
            address.is_empty() || address.starts_with('#') || (address.ends_with(".md") && bare(address) == address);
        if !is_in_book && bare(&words) != bare(address) {
            content.runs.push(self.run(format!(" ({address})"), span, manner)?);
        }
        Ok(())
    }

    fn prose(&self, text: &str, span: Range<usize>) -> Result<String> {
        if literal::is_unread_picture(self.text, span.start) {
            let hint = "write ![](picture.png), and put a path or text that has spaces in angle brackets: ![](<my picture.png>)";
            return Err((self.blame)(span, Problem::new("this is not read as a picture").hint(hint)));
        }
        let (words, follows_digit) =
            (&self.pages.design.words, self.text[..span.start].ends_with(|c: char| c.is_ascii_digit()));
        let text = match (&self.text[span.clone()], text) {
            // After a number, a mark that would open a quotation stands for inches.
            ("\"", "“") if follows_digit => "”",
            ("\"", "“") => words.get("open-quote"),
            ("\"", "”") => words.get("close-quote"),
            (typed, _) if literal::is_in_address(self.text, &span) => typed,
            _ => text,
        };
        Ok(text.to_owned())
    }

    fn run(&mut self, text: String, span: Range<usize>, Manner { is_bold, is_italic, .. }: Manner) -> Result<Run> {
        let (design, face) = (&*self.pages.design, Face::emphasised(is_bold, is_italic));
        if let Some(character) = design.fonts.missing(&text, face) {
            let (message, hint) = design.fonts.complaint(character, face);
            let at = span.start + self.text[span].find(character).unwrap_or(0);
            return Err((self.blame)(at..at + 1, Problem::new(message).hint(hint)).into_refusal());
        }
        let [regular, .., italic, _] = &design.fonts.0;
        if is_italic && Arc::ptr_eq(regular, italic) {
            self.remark(
                Severity::Warning,
                span.start,
                "emphasis is printed upright, since `fonts.regular` has no `fonts.italic`",
            );
        }
        Ok(Run { text, is_bold, is_italic })
    }

    fn figure(&mut self, address: &str) -> std::result::Result<Figure, Problem> {
        match address.split_once(':') {
            Some((scheme, text)) if scheme.eq_ignore_ascii_case("qr") => {
                let code = QrCode::encode_text(text, QrCodeEcc::Medium).ok();
                let code = code.filter(|_| (1..=MAX_CODE_BYTES).contains(&text.len())).map(Figure::Code);
                code.ok_or_else(|| format!("a QR code holds 1 to {MAX_CODE_BYTES} bytes of text").into())
            }
            Some((scheme, rest)) if rest.starts_with("//") || scheme == "data" => {
                Err(Problem::new("a picture must be a file: nothing is fetched")
                    .hint("save it beside this page, and give its name"))
            }
            _ => {
                let path = resolve(self.folder, &percent_decode_str(address).decode_utf8_lossy())?;
                self.pages.picture(&path).map(Figure::Picture)
            }
        }
    }
}
