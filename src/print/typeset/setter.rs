//! Turns blocks into strips of a given width. Pages and panels are both set by this.

use rayon::prelude::*;

use super::prose::{LEADING, Phrase, display};
use super::strip::{self, Art, Strip, indented, together};
use crate::print::design::Design;
use crate::print::document::{Align, Block, Figure, Item, Level, Marker, Pane, Prominence, Span, Tone};
use crate::print::frame::{Face, Frame, Ink, Path, Pen, Rise, Style, bidi};

/// The longest line of body type, in ems. A longer one loses the eye on its way back.
const MEASURE: f32 = 42.0;
/// The leading of what is looked up and not read through.
const INDEX_LEADING: f32 = 1.15;
/// The size of raised and lowered type, as a share of that round it.
const SHIFTED_SIZE: f32 = 0.7;
/// The stretch of a fill. It is more than any page has to spare, so fills share all the spare room.
const FILL: f32 = 1e5;

#[derive(Clone, Copy)]
pub struct Setter<'a> {
    pub design: &'a Design,
    pub width: f32,
    /// The greatest height that one strip can have.
    pub height: f32,
    /// In a panel, the greatest depth of a grid, and the cell of a solution.
    pub grid_depth: f32,
    pub key_cell: f32,
    /// Whether body text is set small, as in a crowded table.
    pub is_tight: bool,
}

impl<'a> Setter<'a> {
    pub fn new(design: &'a Design, (width, height): (f32, f32)) -> Self {
        Self { design, width, height, grid_depth: height, key_cell: 0.0, is_tight: false }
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
            Block::Heading(level, spans) => self.heading(*level, spans),
            Block::Paragraph(spans, tone, align) => self.paragraph(spans, *tone, *align),
            Block::Display(text, prominence) => self.display(text, *prominence),
            Block::Ends(left, right) => self.ends(left, right),
            Block::List(items) => self.list(items),
            Block::Quote(blocks) => indented(self.within(self.width - 3.0 * em).all(blocks), 1.5 * em),
            Block::Table(rows) => self.table(rows),
            Block::Rule => vec![Strip { keep: true, ..Strip::art(self.rule(self.design.hairline()), 0.55 * em) }],
            Block::PageBreak => Vec::new(),
            Block::Space(ems) => vec![Strip { height: ems * em, ..Strip::default() }],
            Block::Fill(share) => vec![Strip { stretch: share * FILL, ..Strip::default() }],
            Block::Figure(figure) => Vec::from_iter(self.figure(figure).map(|frame| self.centered(figure, frame))),
            Block::Beside(figure, text) => self.beside(figure, text),
            Block::Together(blocks) => together(self.all(blocks)),
            Block::Panes(panes) => vec![self.panes(panes)],
            Block::Contents | Block::Lines | Block::Columns(..) | Block::Puzzles(_) | Block::Solutions(_) => {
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

    fn heading(&self, level: Level, spans: &[Span]) -> Vec<Strip> {
        let (design, em) = (self.design, self.em());
        let (style, lead) = match level {
            Level::Part => (design.heading_within(&Span::words(spans), self.width), design.part_lead()),
            Level::Major => (design.subheading(), 1.4 * em),
            Level::Minor => (Style::new(Face::Bold, em), em),
        };
        let mut strips = strip::lines(design, &styled(design, spans, style), (self.width, 0.0), lead);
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
        let style = self.tone(tone);
        let measure = match align {
            Align::Left if tone == Tone::Body => (self.width.min(MEASURE * style.size), 0.0),
            Align::Left => (self.width, 0.0),
            Align::Center => (self.width, 0.5),
            Align::Right => (self.width, 1.0),
        };
        let mut strips = strip::lines(self.design, &styled(self.design, spans, style), measure, 0.6 * style.size);
        if tone == Tone::Index {
            strips.iter_mut().for_each(|line| line.set_height(INDEX_LEADING * style.size));
            strips = together(strips);
        }
        strips
    }

    fn display(&self, text: &str, prominence: Prominence) -> Vec<Strip> {
        let (design, em, title) = (self.design, self.em(), Style::new(Face::Bold, self.design.template.text.title.0));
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
                line.phrases.push(Phrase { text: right.into(), style, x })
            }
            _ => strips.extend(strip::paragraph(design, right, style, self.width, 0.0)),
        }
        strips
    }

    fn list(&self, items: &[Item]) -> Vec<Strip> {
        let (design, first) = (self.design, items.first().and_then(|item| item.blocks.first()));
        let style = self.tone(if let Some(Block::Paragraph(_, tone, _)) = first { *tone } else { Tone::Body });
        let marker = |span: &Span| design.fonts.set(&span.text, styled(design, std::slice::from_ref(span), style)[0].1);
        let widths =
            items.iter().map(|item| if let Marker::Text(span) = &item.marker { marker(span).width() } else { 0.0 });
        let hang = widths.fold(0.9 * style.size, f32::max);
        let indent = hang + 0.6 * style.size;
        let item = |Item { marker: sign, blocks }: &Item| {
            let mut strips = self.within(self.width - indent).all(blocks);
            let is_leftward = strip::hang(&mut strips, indent);
            if strips.first().is_none_or(|first| first.phrases.is_empty()) {
                let line = Strip { height: LEADING * style.size, baseline: style.size, indent, ..Strip::default() };
                strips.insert(0, Strip { keep: !strips.is_empty(), ..line });
            }
            let first = &mut strips[0];
            first.lead = 0.2 * style.size;
            // Where a marker of this width starts, if it ends this far short of the text.
            let start = |width: f32, short: f32| {
                (if is_leftward { self.width - hang + short } else { hang - short - width }) - first.indent
            };
            match sign {
                Marker::Text(span) => {
                    let text = if is_leftward { bidi::leftward(&span.text) } else { span.text.clone() };
                    let set = marker(span);
                    first.phrases.insert(0, Phrase { text, style: set.style, x: start(set.width(), 0.0) });
                }
                Marker::Bullet => {
                    let (mut dot, mut frame) = (Path::default(), Frame::default());
                    dot.circle([start(0.0, 0.3 * style.size), first.baseline - 0.28 * style.size], 0.13 * style.size);
                    frame.fill(dot, Ink::BLACK);
                    first.art.push(Art::Drawn(frame));
                }
            }
            strips
        };
        let mut strips = Vec::from_par_iter(items.par_iter().flat_map_iter(item));
        strips.iter_mut().take(1).for_each(|first| first.lead *= 2.0);
        strips
    }

    fn centered(&self, figure: &Figure, frame: Frame) -> Strip {
        let ems = match figure {
            Figure::Plate(_) => 0.0,
            Figure::Feature(_) | Figure::Keys(_) => 0.5,
            _ => 1.0,
        };
        Strip::art(frame.centered(self.width), ems * self.em())
    }

    fn beside(&self, figure: &Figure, text: &[Block]) -> Vec<Strip> {
        // The narrowest text that goes at the figure's side, and the gap between them.
        let (em, small) = (self.em(), self.design.small().size);
        let (least, gap) = match figure {
            Figure::Example(_) => (21.4 * em, 1.6 * em),
            Figure::Diagram(_) => (13.0 * em, 1.6 * em),
            _ => (10.0 * small, small),
        };
        // A solution is made narrower to leave room for the text, if it stays legible.
        let narrowed = self.within(self.width - gap - least);
        let gives_way = matches!(figure, Figure::Keys(keys) if narrowed.can_show(keys));
        let setter = if gives_way { &narrowed } else { self };
        let Some(frame) = setter.figure(figure) else { return self.all(text) };
        let free = self.width - frame.width;
        let side = (free >= gap + least - 0.01).then(|| self.within(free - gap).all(text));
        if let Some(side) = side.filter(|side| strip::height(side) <= self.height) {
            let mut both = strip::stack(self.design, &side, self.width, frame.height);
            both.place(frame, free, 0.0);
            return vec![Strip::art(both, side.first().map_or(0.0, |first| first.lead))];
        }
        let drawing = vec![self.centered(figure, frame)];
        match (figure, text) {
            // A diagram comes before the words that speak of it. Only its legend may be parted from it.
            (Figure::Diagram(_), [words @ .., legend]) => {
                [together([drawing, self.all(words)].concat()), self.strips(legend)].concat()
            }
            _ => together([self.all(text), drawing].concat()),
        }
    }

    fn panes(&self, panes: &[Pane]) -> Strip {
        let (assets, mut frame) = (&self.design.template.assets, Frame::new(0.0, 0.0));
        // A caption and the rules add about this much to a grid's depth. A wide grid beside two stacked ones has them
        // only once, so it can be that much deeper.
        let words = 4.5 * self.em();
        for Pane { columns, depth, blocks } in panes {
            let grid_depth = depth * (self.grid_depth + words) - words;
            let pane = Self { width: assets.width_of(*columns), grid_depth, ..*self }.stack(blocks);
            let left = frame.width;
            (frame.width, frame.height) = (left + pane.width + assets.gutter.0, frame.height.max(pane.height));
            frame.place(pane, left, 0.0);
        }
        frame.width -= assets.gutter.0;
        Strip::art(frame.centered(self.width), 0.5 * self.em())
    }
}

/// Each span's text, and `style` with its emphasis.
pub fn styled<'a>(design: &Design, spans: &'a [Span], style: Style) -> Vec<(&'a str, Style)> {
    let shifted = (SHIFTED_SIZE * style.size).max(design.template.printer.min_type.0).min(style.size);
    let own = |&Span { is_bold, is_italic, finish, .. }: &Span| Style {
        face: Face::emphasised(is_bold || style.face == Face::Bold, is_italic),
        size: if finish.rise == Rise::Level { style.size } else { shifted },
        finish,
        ..style
    };
    spans.iter().map(|span| (span.text.as_str(), own(span))).collect()
}
