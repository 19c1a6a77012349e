//! From a page's tree to blocks. What the fonts cannot show is refused here.

use std::collections::HashMap;

use super::blanks;
use super::fault::{MAX_COLUMNS, too_many_columns};
use super::node::{Element, Node, Trait};
use super::page::OpenPage;
use crate::common::{Problem, Result, Severity};
use crate::print::document::{Align, Block, Item, Level, Marker, Span, Tone};
use crate::print::frame::{Face, Finish, Rise};

/// The style that a text gets from the elements round it.
#[derive(Clone, Copy, Default)]
struct Context {
    /// Whether it is in a list, a quotation, a table or a note, where no page can start.
    is_nested: bool,
    align: Align,
    tone: Tone,
    is_bold: bool,
    is_italic: bool,
    is_verbatim: bool,
    finish: Finish,
}

impl Context {
    fn with(mut self, own: &Trait) -> Self {
        match *own {
            Trait::Bold => self.is_bold = true,
            Trait::Italic => self.is_italic = true,
            Trait::Underlined => self.finish.is_underlined = true,
            Trait::Struck => self.finish.is_struck = true,
            Trait::Highlighted => self.finish.is_highlighted = true,
            Trait::Shifted(rise) => self.finish.rise = rise,
            Trait::Small => self.tone = Tone::Small,
            Trait::Verbatim => self.is_verbatim = true,
            Trait::Aligned(align) => self.align = align,
            Trait::StartsPage | Trait::EndsPage => {}
        }
        self
    }

    fn nested(self) -> Self {
        Self { is_nested: true, ..self }
    }
}

/// The blocks of one element, and the text that is not yet a paragraph.
#[derive(Default)]
struct Content {
    blocks: Vec<Block>,
    spans: Vec<Span>,
}

impl Content {
    fn end_paragraph(&mut self, Context { mut tone, align, .. }: Context) {
        let mut spans = std::mem::take(&mut self.spans);
        // This is how Pandoc writes a table's caption.
        if let ([.., Block::Table(_)], [first, ..]) = (&self.blocks[..], &mut spans[..])
            && first.text.starts_with(": ")
        {
            first.text.drain(..2);
            tone = Tone::Small;
        }
        // A soft hyphen alone makes no line, so the contents could give no page for a heading that had nothing else.
        let is_printed = |character: char| !character.is_whitespace() && character != '\u{ad}';
        if spans.iter().any(|span| span.text.contains(is_printed)) {
            self.blocks.push(Block::Paragraph(blanks::marked(spans), tone, align));
        }
    }

    fn add(&mut self, blocks: impl IntoIterator<Item = Block>, context: Context) {
        self.end_paragraph(context);
        self.blocks.extend(blocks);
    }
}

/// A page's notes. Each is printed at the end of the chapter that first refers to it.
#[derive(Default)]
struct Notes<'a> {
    texts: HashMap<&'a str, &'a Node>,
    /// Each note's number, under the byte at which its text starts.
    numbers: HashMap<usize, usize>,
    waiting: Vec<&'a Node>,
}

struct Converter<'a, 'b, 'c> {
    page: &'a mut OpenPage<'b, 'c>,
    notes: Notes<'a>,
}

pub fn read<'a>(nodes: &'a [Node], page: &'a mut OpenPage<'_, '_>) -> Result<Vec<Block>> {
    let (mut converter, mut content) = (Converter { page, notes: Notes::default() }, Content::default());
    converter.find_notes(nodes)?;
    converter.fill(nodes, &mut content, Context::default())?;
    converter.print_notes(&mut content)?;
    let texts = converter.notes.texts.values().map(|text| text.at);
    if let Some(at) = texts.filter(|at| !converter.notes.numbers.contains_key(at)).min() {
        let hint = "put its mark in the text, or remove it";
        return converter.page.refuse(at, Problem::new("nothing refers to this note").hint(hint));
    }
    Ok(content.blocks)
}

impl<'a> Converter<'a, '_, '_> {
    fn blocks(&mut self, nodes: &'a [Node], context: Context) -> Result<Vec<Block>> {
        let mut content = Content::default();
        self.fill(nodes, &mut content, context)?;
        content.end_paragraph(context);
        Ok(content.blocks)
    }

    fn fill(&mut self, nodes: &'a [Node], content: &mut Content, context: Context) -> Result<()> {
        for node in nodes {
            if node.traits.contains(&Trait::StartsPage) && !context.is_nested {
                content.add([Block::PageBreak], context);
            }
            self.element(node, content, context)?;
            if node.traits.contains(&Trait::EndsPage) && !context.is_nested {
                content.add([Block::PageBreak], context);
            }
        }
        Ok(())
    }

    fn element(&mut self, node: &'a Node, content: &mut Content, outer: Context) -> Result<()> {
        let (at, children, context) = (node.at, &node.children[..], node.traits.iter().fold(outer, Context::with));
        let blocks = match &node.element {
            Element::Text(text) => {
                content.spans.push(self.span(text, at, context)?);
                return Ok(());
            }
            Element::Span => return self.fill(children, content, context),
            Element::Link(address) => return self.link(address, node, content, context),
            Element::Note | Element::NoteMark(_) => {
                content.spans.push(self.note_mark(node));
                return Ok(());
            }
            Element::Hidden | Element::Size(_) | Element::Label(_) | Element::NoteText(_) => return Ok(()),
            Element::ParagraphEdge => Vec::new(),
            Element::Division | Element::Item(_) | Element::Row | Element::Cell { .. } => {
                self.blocks(children, context)?
            }
            Element::Picture(address, title, size) => vec![self.page.picture(address, title, *size, at)?],
            Element::Embed(name, size) => {
                let in_place = |block| match block {
                    Block::Heading(Level::Part, spans, align) if context.is_nested => {
                        Block::Heading(Level::Major, spans, align)
                    }
                    block => block,
                };
                self.page.embed(name, *size, at)?.into_iter().map(in_place).collect()
            }
            &Element::Heading(depth) => {
                let level = match depth {
                    1 if !context.is_nested => Level::Part,
                    1 | 2 => Level::Major,
                    _ => Level::Minor,
                };
                if level == Level::Part {
                    self.print_notes(content)?;
                }
                let heading = |block| match block {
                    Block::Paragraph(spans, _, align) => Block::Heading(level, spans, align),
                    picture => picture,
                };
                self.blocks(children, Context { is_bold: true, ..context })?.into_iter().map(heading).collect()
            }
            Element::Quote => vec![Block::Quote(self.blocks(children, context.nested())?)],
            &Element::List(first) => vec![self.list(children, first, context.nested())?],
            Element::Table => self.table(node, context.nested())?,
            Element::Rule => vec![Block::Rule],
            Element::PageBreak if context.is_nested => {
                let problem = Problem::new("no page can start inside a list, a quotation or a table");
                return self.page.refuse(at, problem.hint("put a blank line before this, and do not indent it"));
            }
            Element::PageBreak => vec![Block::PageBreak],
        };
        content.add(blocks, outer);
        Ok(())
    }

    fn span(&mut self, text: &str, at: usize, context: Context) -> Result<Span> {
        let Context { is_bold, is_italic, finish, .. } = context;
        let (fonts, face) = (&self.page.design().fonts, Face::emphasised(is_bold, is_italic));
        if let Some((character, problem)) = fonts.fault_in(text, face) {
            let blame = self.page.blame(at + text.find(character).unwrap_or(0));
            return Err(blame(problem).into_refusal());
        }
        if is_italic && fonts.first(Face::Regular) == fonts.first(Face::Italic) {
            let message = "emphasis is printed upright, since `fonts.regular` has no `fonts.italic`";
            self.page.remark(Severity::Warning, at, message.into());
        }
        let text =
            if context.is_verbatim { text.replace('\t', "    ").replace("  ", "\u{a0}\u{a0}") } else { text.into() };
        Ok(Span { text, is_bold, is_italic, finish, ..Span::default() })
    }

    /// Adds a link's words. Paper cannot be clicked, so the address follows them unless they already give it.
    fn link(&mut self, address: &str, node: &'a Node, content: &mut Content, context: Context) -> Result<()> {
        let start = content.spans.len();
        self.fill(&node.children, content, context)?;
        let (whole, address) = (address, address.trim_start_matches("mailto:"));
        let bare = |text: &str| text.rsplit("://").next().unwrap_or("").trim_end_matches('/').to_owned();
        let file = address.split('#').next().unwrap_or("");
        let is_in_book = file.is_empty() || (file.ends_with(".md") && !file.contains("://"));
        if is_in_book {
            return Ok(());
        }
        let words = content.spans.get_mut(start..).unwrap_or_default();
        words.iter_mut().for_each(|span| span.link = Some(whole.to_owned()));
        if bare(&Span::words(words)) != bare(address) {
            content.spans.push(self.span(&format!(" ({address})"), node.at, context)?);
        }
        Ok(())
    }

    /// Items keep the numbers that they were typed with. If all have the same number, they are counted instead.
    fn list(&mut self, children: &'a [Node], first: Option<u64>, context: Context) -> Result<Block> {
        let items = Vec::from_iter(children.iter().filter(|child| !child.is_blank()));
        let is_counted = items.len() > 1 && items.windows(2).all(|pair| pair[0].element == pair[1].element);
        let item = |(item, offset): (&&'a Node, u64)| {
            let label =
                match (item.children.iter().find(|child| !child.is_blank()).map(|it| &it.element), &item.element) {
                    (Some(Element::Label(label)), Element::Item(Some(number))) => Some(format!("{number} {label}")),
                    (Some(Element::Label(label)), _) => Some(label.clone()),
                    (_, Element::Item(Some(number))) if !is_counted => Some(number.clone()),
                    _ => first.map(|first| format!("{}.", first + offset)),
                };
            let marker = label.map_or(Marker::Bullet, |label| Marker::Text(Span::plain(label)));
            Ok(Item { marker, blocks: self.blocks(std::slice::from_ref(*item), context)? })
        };
        items.iter().zip(0..).map(item).collect::<Result<_>>().map(Block::List)
    }

    /// The table, and then its caption. A merged cell's text stands in the first of the cells that it spans.
    fn table(&mut self, table: &'a Node, context: Context) -> Result<Vec<Block>> {
        let mut rows = Vec::new();
        // For each column, the first row that no cell from above reaches into.
        let mut free = [0; MAX_COLUMNS];
        for (number, row) in table.children.iter().filter(|row| row.element == Element::Row).enumerate() {
            let (mut cells, mut is_head) = (Vec::new(), number == 0);
            let context = row.traits.iter().fold(context, Context::with);
            for cell in row.children.iter().filter(|cell| !cell.is_blank()) {
                let Element::Cell { is_head: is_bold, span: [across, down] } = cell.element else {
                    return self.page.refuse(cell.at, "this stands in a table's row, but in none of its cells");
                };
                let column = (cells.len()..MAX_COLUMNS).find(|&column| free[column] <= number).unwrap_or(MAX_COLUMNS);
                let Some(spanned) = free.get_mut(column..column + across) else {
                    return self.page.refuse(table.at, too_many_columns());
                };
                spanned.fill(number + down);
                cells.resize(column + across, Vec::new());
                cells[column] = self.blocks(std::slice::from_ref(cell), Context { is_bold, ..context })?;
                is_head &= is_bold;
            }
            if number == 0 && !is_head {
                rows.push(Vec::new());
            }
            rows.push(cells);
        }
        let mut blocks = vec![Block::Table(rows)];
        for other in table.children.iter().filter(|other| other.element != Element::Row) {
            blocks.extend(self.blocks(std::slice::from_ref(other), context)?);
        }
        Ok(blocks)
    }

    fn find_notes(&mut self, nodes: &'a [Node]) -> Result<()> {
        for node in nodes {
            if let Element::NoteText(name) = &node.element
                && self.notes.texts.insert(name, node).is_some()
            {
                let problem = Problem::new("an earlier note has this name").hint("give each its own");
                return self.page.refuse(node.at, problem);
            }
            self.find_notes(&node.children)?;
        }
        Ok(())
    }

    fn note_mark(&mut self, node: &'a Node) -> Span {
        let Notes { texts, numbers, waiting } = &mut self.notes;
        let text =
            if let Element::NoteMark(name) = &node.element { texts.get(&**name).unwrap_or(&node) } else { &node };
        let next = numbers.len() + 1;
        let number = *numbers.entry(text.at).or_insert(next);
        if number == next {
            waiting.push(*text);
        }
        let finish = Finish { rise: Rise::Raised, ..Finish::default() };
        Span { finish, is_note_mark: true, ..Span::plain(number.to_string()) }
    }

    /// Ends a chapter with its notes, and with any that those refer to.
    fn print_notes(&mut self, content: &mut Content) -> Result<()> {
        let (mut items, context) = (Vec::new(), Context::default());
        while let Some(&note) = self.notes.waiting.get(items.len()) {
            let marker = Marker::Text(Span::plain(self.notes.numbers[&note.at].to_string()));
            items.push(Item { marker, blocks: self.blocks(&note.children, context.with(&Trait::Small).nested())? });
        }
        self.notes.waiting.clear();
        content.end_paragraph(context);
        if !items.is_empty() {
            content.blocks.pop_if(|last| matches!(last, Block::PageBreak));
            content.blocks.extend([Block::Rule, Block::List(items)]);
        }
        Ok(())
    }
}
