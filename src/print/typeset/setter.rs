//! Turns blocks into strips of a given width. Pages and panels are both set by this.

use rayon::prelude::*;

use super::codes;
use super::prose::{LEADING, Manner, Phrase, Shape};
use super::strip::{self, Art, Strip, indented, together};
use super::titles::display;
use crate::print::design::Design;
use crate::print::document::{Align, Block, Figure, Item, Level, Marker, Prominence, Span, Tone};
use crate::print::frame::{Face, Frame, Ink, Path, Pen, Rect, Rise, Style, bidi};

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
        strips.iter_mut().take(1).for_each(|first| first.lead = em);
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
                    first.phrases.insert(0, Phrase::new(text, set.style, start(set.width(), 0.0)));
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
            Figure::Keys(_) => 0.5,
            _ => 1.0,
        };
        Strip::art(frame.centered(self.width), ems * self.em())
    }

    fn beside(&self, figure: &Figure, text: &[Block]) -> Vec<Strip> {
        // The narrowest text that goes at the figure's side, and the gap between them.
        let (em, small) = (self.em(), self.design.small().size);
        let (least, gap) = match figure {
            Figure::Example(_) => (12.5 * em, 1.2 * em),
            Figure::Diagram(_) => (13.0 * em, 1.6 * em),
            _ => (10.0 * small, small),
        };
        let code = text.iter().find_map(|block| if let Block::Coded(code, _) = block { Some(code) } else { None });
        let least = code.map_or(least, |code| least.max(codes::side(code.size) + 0.01));
        // A solution is made narrower to leave room for the text, if it stays legible.
        let narrowed = self.within(self.width - gap - least);
        let gives_way = matches!(figure, Figure::Keys(keys) if narrowed.can_show(keys));
        let setter = if gives_way { &narrowed } else { self };
        let Some(frame) = setter.figure(figure) else { return self.all(text) };
        let free = self.width - frame.width;
        let side = (free >= gap + least - 0.01).then(|| self.within(free - gap).all(text));
        // Text at an example's side is narrow, so it goes there only if that saves room.
        let is_example = matches!(figure, Figure::Example(_));
        let most = if is_example { strip::height(&self.all(text)) + em + frame.height } else { f32::INFINITY };
        if let Some(side) = side.filter(|side| strip::height(side) <= self.height.min(most)) {
            let mut both = strip::stack(self.design, &side, self.width, frame.height);
            // An example stands level with the words under their heading, if they are deep enough for that.
            let heading = side.get(1).filter(|_| is_example).map_or(0.0, |next| side[0].height + next.lead + 0.3 * em);
            let top = heading.min(both.height - frame.height);
            both.place(frame, free, top);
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
