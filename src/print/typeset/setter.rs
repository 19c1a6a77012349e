//! Turns blocks into strips of a given width. Pages and panels are both set by this.

use super::prose::{Manner, Phrase, Shape};
use super::strip::{self, Art, Strip, indented, together};
use super::titles::display;
use crate::print::design::Design;
use crate::print::document::{Align, Block, Level, Prominence, Span, Tone};
use crate::print::frame::{Face, Frame, Pen, Rect, Rise, Style};

/// The longest line of body type, in ems. A longer one loses the eye on its way back.
const MEASURE: f32 = 42.0;
/// The shortest line that is justified, in ems. A shorter one has too few spaces to spread its slack over.
const NARROWEST_JUSTIFIED: f32 = 22.0;
/// The leading of what is looked up and not read through.
const INDEX_LEADING: f32 = 1.15;
/// The size of raised and lowered type, as a share of that round it.
const SHIFTED_SIZE: f32 = 0.7;
/// The stretch of a fill. It is more than any page has to spare, so fills share all the spare room.
const FILL: f32 = 1e5;

/// The sizes that all of a panel's puzzles and solutions share.
#[derive(Clone, Copy, Default)]
pub struct PanelSizes {
    /// The greatest depth of a grid in one column, and the cell of a solution.
    pub grid_depth: f32,
    pub key_cell: f32,
    /// The width of the longest line of a solution's label.
    pub key_label: f32,
    /// The type size of the puzzles' names, and whether their grades stand under them.
    pub name_size: f32,
    pub has_stacked_captions: bool,
    /// Whether the puzzles' codes stand at the sides of their grids, and not among the words under them.
    pub has_codes_aside: bool,
}

#[derive(Clone, Copy)]
pub struct Setter<'a> {
    pub design: &'a Design,
    pub width: f32,
    /// The greatest height that one strip can have.
    pub height: f32,
    pub panel: PanelSizes,
    /// How much larger than usual examples and boxes to tick are drawn, to fill their page.
    pub growth: f32,
    /// Whether body text is set small, as in a crowded table.
    pub is_tight: bool,
}

impl<'a> Setter<'a> {
    pub fn new(design: &'a Design, (width, height): (f32, f32)) -> Self {
        Self { design, width, height, panel: PanelSizes::default(), growth: 1.0, is_tight: false }
    }

    pub fn within(self, width: f32) -> Self {
        Self { width, ..self }
    }

    pub fn em(&self) -> f32 {
        self.tone(Tone::Body).size
    }

    pub fn all(&self, blocks: &[Block]) -> Vec<Strip> {
        blocks.iter().flat_map(|block| self.strips(block)).collect()
    }

    pub fn stack(&self, blocks: &[Block]) -> Frame {
        strip::stack(self.design, &self.all(blocks), self.width, 0.0)
    }

    pub fn strips(&self, block: &Block) -> Vec<Strip> {
        let em = self.em();
        match block {
            Block::Heading(level, spans, align) => self.heading(*level, spans, *align),
            Block::Paragraph(spans, tone, align) => self.paragraph(spans, *tone, *align),
            Block::Display(text, prominence) => self.display(text, *prominence),
            Block::Ends(left, right) => self.ends(left, right),
            Block::List(items) => self.list(items),
            Block::Quote(blocks) => self.quote(blocks),
            Block::Table(rows) => self.table(rows),
            Block::Rule => vec![Strip { keep: true, ..Strip::art(self.rule(self.design.hairline()), 0.55 * em) }],
            Block::PageBreak => Vec::new(),
            Block::Space(ems) => vec![Strip { height: ems * em, ..Strip::default() }],
            Block::Fill(share) => vec![Strip { stretch: share * FILL, ..Strip::default() }],
            Block::Figure(figure) => Vec::from_iter(self.figure(figure).map(|frame| self.centered(figure, frame))),
            Block::Beside(figure, text) => self.beside(figure, text),
            Block::Coded(code, words) => self.coded(code, words),
            Block::Together(blocks) => together(self.all(blocks)),
            Block::Ticks(numbers) => self.ticks(numbers),
            Block::Panes(panes) => vec![self.panes(panes)],
            Block::Contents
            | Block::Lines
            | Block::Hints(_)
            | Block::Columns(..)
            | Block::Assorted(_)
            | Block::Tracker(_)
            | Block::Puzzles(_)
            | Block::Solutions(_) => {
                unreachable!("these depend on the page, so they stand only among a part's own blocks")
            }
        }
    }

    pub fn rule(&self, pen: Pen) -> Frame {
        let mut frame = Frame::new(self.width, pen.width);
        frame.rule(0.0, self.width, pen.width / 2.0, pen);
        frame
    }

    pub fn tone(&self, tone: Tone) -> Style {
        if tone == Tone::Body && !self.is_tight { self.design.body() } else { self.design.small() }
    }

    fn heading(&self, level: Level, spans: &[Span], align: Align) -> Vec<Strip> {
        let (design, em) = (self.design, self.em());
        let (style, lead) = match level {
            Level::Part => (design.heading_within(&Span::words(spans), self.width), design.part_lead()),
            Level::Major => (design.subheading(), 1.4 * em),
            Level::Minor => (design.heading().sized(em), em),
        };
        let mut strips = strip::lines(design, &styled(design, spans, style), (self.width, align.share()), lead);
        if level == Level::Part {
            // A heading of one line takes just the room of a running head.
            let line = design.head_rule();
            for strip in &mut strips {
                (strip.height, strip.baseline) = (line, design.heading_baseline(line));
            }
            let mut rule = Frame::new(self.width, design.head_height() - line);
            rule.rule(0.0, self.width, 0.0, design.heading_pen());
            strips.push(Strip::art(rule, 0.0));
        }
        strips.into_iter().map(|strip| Strip { keep: true, ..strip }).collect()
    }

    fn paragraph(&self, spans: &[Span], tone: Tone, align: Align) -> Vec<Strip> {
        let (style, text) = (self.tone(tone), &self.design.template.text);
        let (texts, lead) = (styled(self.design, spans, style), 0.6 * style.size);
        let mut strips = if (tone, align) == (Tone::Body, Align::Left) {
            let width = self.width.min(MEASURE * style.size);
            let is_justified = text.justify && width >= NARROWEST_JUSTIFIED * style.size;
            let shape = if is_justified { Shape::Justified } else { Shape::Ragged };
            strip::lines_in(self.design, &texts, Manner { width, shape, hyphenates: text.hyphenate }, 0.0, lead)
        } else {
            strip::lines(self.design, &texts, (self.width, align.share()), lead)
        };
        if tone == Tone::Index {
            strips.iter_mut().for_each(|line| line.set_height(INDEX_LEADING * style.size));
            strips = together(strips);
        }
        strips
    }

    /// Indented, with a bar at its side, which sets it apart from the items of a list.
    fn quote(&self, blocks: &[Block]) -> Vec<Strip> {
        let (em, pen) = (self.em(), self.design.hairline());
        let mut strips = indented(self.within(self.width - 3.0 * em).all(blocks), 1.5 * em);
        let gaps = Vec::from_iter(strips.iter().skip(1).map(|next| next.lead).chain([0.0]));
        for (strip, gap) in strips.iter_mut().zip(gaps) {
            let (mut bar, width) = (Frame::default(), pen.width.max(0.14 * em));
            let left = if strip.is_leftward { self.width - 0.5 * em - width } else { 0.5 * em };
            bar.fill(
                Rect::new(left - strip.indent, 0.0, width, strip.height + gap),
                self.design.art.accent.unwrap_or(pen.ink),
            );
            strip.art.push(Art::Drawn(bar));
        }
        strip::set_lead(&mut strips, em);
        strips
    }

    fn display(&self, text: &str, prominence: Prominence) -> Vec<Strip> {
        let (design, em, title) =
            (self.design, self.em(), self.design.heading().sized(self.design.template.text.title.0));
        // Each has a style, the share of the page that it may take, and the space above it in ems.
        let (style, share, lead) = match prominence {
            Prominence::Title => (title, 0.26, 0.0),
            Prominence::Series => (design.strong().sized(0.9 * design.heading().size), 0.07, 1.0),
            Prominence::Subtitle => (design.body().sized(0.85 * design.heading().size), 0.12, 0.9),
            Prominence::Author => (design.strong().sized(design.subheading().size), 0.07, 2.0),
            Prominence::Opener => (title.sized(0.8 * title.size), 0.22, 0.0),
            Prominence::Summary => (design.strong().sized(1.15 * em), 0.05, 0.3),
            Prominence::Detail => (design.body(), 0.1, 0.4),
        };
        let frame = display(design, text, style, (self.width, share * self.height), 0.5);
        Vec::from_iter((!frame.items.is_empty()).then(|| Strip::art(frame, lead * em)))
    }

    fn ends(&self, left: &str, right: &str) -> Vec<Strip> {
        let (design, style) = (self.design, self.design.small());
        let mut strips = strip::paragraph(design, left, style, self.width, 0.3 * style.size);
        let x = self.width - design.fonts.set(right, style).width();
        match &mut strips[..] {
            [line] if line.indent == 0.0 && line.phrases.iter().all(|phrase| phrase.end(design) + style.size <= x) => {
                line.phrases.push(Phrase::new(right, style, x))
            }
            _ => strips.extend(strip::paragraph(design, right, style, self.width, 0.0)),
        }
        strips
    }
}

/// Each span's text, and `style` with its emphasis.
pub fn styled<'a>(design: &Design, spans: &'a [Span], style: Style) -> Vec<(&'a str, Style)> {
    let shifted = (SHIFTED_SIZE * style.size).max(design.template.printer.min_type.0).min(style.size);
    let own = |&Span { is_bold, is_italic, finish, .. }: &Span| Style {
        face: match style.face {
            Face::Display if !is_italic => Face::Display,
            face => Face::emphasised(is_bold || matches!(face, Face::Bold | Face::Display), is_italic),
        },
        size: if finish.rise == Rise::Level { style.size } else { shifted },
        finish,
        ..style
    };
    spans.iter().map(|span| (span.text.as_str(), own(span))).collect()
}
