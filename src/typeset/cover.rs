//! The wrap of a paperback: back, spine and front on one sheet.

use super::draw::{self, Footprint, Metrics};
use super::preflight::{Fault, check_frame};
use super::prose::{display, shortened, title_line};
use super::strip::{self, Art, Strip};
use crate::batch::{Book, Entry};
use crate::compose::labels;
use crate::design::{Design, Paper};
use crate::error::Result;
use crate::frame::{Face, Frame, Ink, Path, Pen, Rect, Style};
use crate::puzzle::{CageType, Puzzle};

struct Wrap<'a> {
    design: &'a Design,
    book: &'a Book,
    frame: Frame,
    /// A size that grows with the trim, for type and spaces.
    unit: f32,
    bleed: f32,
    has_solutions: bool,
}

/// Frames set one under another, about the middle of an area.
struct Column<'a> {
    frame: &'a mut Frame,
    area: Rect,
}

impl Column<'_> {
    /// Sets a piece at the top of what is left, and then leaves `space`. An empty piece takes no room.
    fn down(&mut self, piece: Frame, space: f32) {
        if !piece.items.is_empty() {
            let (left, top) = (self.area.center_x() - piece.width / 2.0, self.area.top);
            self.area.top += piece.height + space;
            self.frame.place(piece, left, top);
        }
    }

    /// The same from the bottom.
    fn up(&mut self, piece: Frame, space: f32) {
        if !piece.items.is_empty() {
            let (left, top) = (self.area.center_x() - piece.width / 2.0, self.area.bottom - piece.height);
            self.area.bottom = top - space;
            self.frame.place(piece, left, top);
        }
    }
}

/// The puzzle that makes the best picture: near 6×6, and with the thick walls of arithmetic cages if any has them.
fn showpiece(entries: &[Entry]) -> Option<&Puzzle> {
    let puzzles = entries.iter().map(|entry| &entry.proved.puzzle);
    puzzles.min_by_key(|puzzle| (!puzzle.has(CageType::Arithmetic), puzzle.rows().max(puzzle.cols()).abs_diff(6)))
}

/// White or black, whichever reads on `ground`.
fn on(ground: Ink) -> Ink {
    if ground.lightness() < 140 { Ink::Rgb([255; 3]) } else { Ink::BLACK }
}

/// In points.
pub fn spine_width(design: &Design, pages: usize) -> f32 {
    let binding = &design.template.binding;
    let leaf = if design.cover.paper == Paper::Cream { binding.cream_page } else { binding.white_page };
    pages as f32 * leaf.0 + binding.spine_extra.0
}

/// The cover of a book of this many pages, at its trimmed size. Its ground reaches into the bleed.
pub fn cover(design: &Design, book: &Book, pages: usize, has_solutions: bool) -> Result<Frame> {
    let (binding, trim) = (&design.template.binding, &design.template.page);
    let (width, height, bleed) = (trim.width.0, trim.height.0, binding.bleed.0);
    let back = Rect::new(0.0, 0.0, width, height);
    let spine = Rect::new(width, 0.0, spine_width(design, pages), height);
    let front = Rect::new(spine.right, 0.0, width, height);
    let mut wrap = Wrap {
        design,
        book,
        frame: Frame::new(front.right, height),
        unit: width.min(height) / 36.0,
        bleed,
        has_solutions,
    };
    wrap.ground(front);
    let picture = design.cover.image.clone().map(|image| (Rect { left: front.left, ..front.inset(-bleed) }, image));
    if picture.is_none() {
        wrap.front(front);
    }
    if pages >= binding.spine_text_pages.0 {
        wrap.spine(spine.inset(binding.spine_margin.0));
    }
    wrap.back(back).and_then(|()| check_frame(design, &wrap.frame)).map_err(|fault| fault.on("the cover"))?;
    Ok(Frame { pictures: Vec::from_iter(picture), ..wrap.frame })
}

impl Wrap<'_> {
    fn style(&self, face: Face, units: f32, ink: Ink) -> Style {
        Style::new(face, (units * self.unit).max(self.design.template.printer.min_type.0)).inked(ink)
    }

    /// Where type may go on a side.
    fn safe(&self, side: Rect) -> Rect {
        side.inset((3.0 * self.unit).max(self.design.template.printer.min_margin.0))
    }

    /// The accent where it stands out from the ground, or else plain type.
    fn highlight(&self) -> Ink {
        let cover = &self.design.cover;
        if cover.accent.lightness().abs_diff(cover.color.lightness()) >= 80 { cover.accent } else { on(cover.color) }
    }

    /// The ground, ruled as faint squared paper that is centred on the front. It runs round the spine unbroken,
    /// since a fold never falls exactly where it should.
    fn ground(&mut self, front: Rect) {
        let (ground, pitch) = (self.design.cover.color, 3.0 * self.unit);
        let sheet = Rect { left: 0.0, ..front }.inset(-self.bleed);
        let crossings = |from: f32, to: f32, through: f32| {
            let steps = ((from - through) / pitch).ceil() as i32..=((to - through) / pitch).floor() as i32;
            steps.map(move |step| through + step as f32 * pitch)
        };
        let mut lines = Path::default();
        crossings(sheet.left, sheet.right, front.center_x())
            .for_each(|x| lines.line([x, sheet.top], [x, sheet.bottom]));
        crossings(sheet.top, sheet.bottom, pitch / 2.0).for_each(|y| lines.line([sheet.left, y], [sheet.right, y]));
        let width = self.design.template.printer.min_line.0.max(1.0);
        self.frame.fill(sheet, ground);
        self.frame.stroke(lines, Pen::new(width, ground.towards(on(ground), 0.05)));
    }

    fn front(&mut self, front: Rect) {
        let (design, entries, unit, area) = (self.design, &self.book.entries[..], self.unit, self.safe(front));
        let (ink, accent) = (on(design.cover.color), design.cover.accent);
        let set =
            |text: &str, style, share: f32| display(design, text, style, (area.width() - unit, share * area.height()));
        let title = set(&design.title, self.style(Face::Bold, 4.4, ink), 0.23);
        let series = set(&design.series_line(), self.style(Face::Semibold, 1.75, ink), 0.07);
        let subtitle = set(&design.subtitle, self.style(Face::Regular, 1.55, self.highlight()), 0.09);
        let author = set(&design.author, self.style(Face::Semibold, 1.4, ink), 0.06);
        let summary = set(&labels::summary(design, entries), self.style(Face::Bold, 1.75, on(accent)), 0.05);
        let kinds = set(
            &design.words.joined(&labels::kinds(design, entries)),
            self.style(Face::Semibold, 1.1, on(accent)),
            0.04,
        );

        let mut column = Column { frame: &mut self.frame, area: Rect { top: area.top + unit, ..area } };
        column.down(title, 0.5 * unit);
        column.down(series, 0.5 * unit);
        column.down(subtitle, 0.0);
        column.up(author, 1.4 * unit);
        let band = Rect { top: column.area.bottom - summary.height - kinds.height - 1.8 * unit, ..column.area };
        column.frame.fill(band, accent);
        column.area.bottom -= 0.9 * unit;
        column.up(kinds, 0.0);
        column.up(summary, 0.9 * unit);

        let room = column.area.inset(1.8 * unit);
        if let Some(puzzle) = showpiece(entries) {
            let (footprint, edge) = (Footprint::of(design, puzzle), 0.7 * unit);
            let width = footprint.width_within(design, room.width() - 2.0 * edge, room.height() - 2.0 * edge);
            let metrics = Metrics::new(design, footprint, width);
            if metrics.cell >= 5.0 {
                let (left, top) = (room.center_x() - width / 2.0, room.top + (room.height() - metrics.height) / 2.0);
                let card = Rect::new(left, top, width, metrics.height).inset(-edge);
                let shadow = Rect::new(card.left + 0.5 * unit, card.top + 0.5 * unit, card.width(), card.height());
                self.frame.fill(shadow, design.cover.color.towards(Ink::BLACK, 0.4));
                self.frame.fill(card, Ink::WHITE);
                let shade = accent.towards(Ink::WHITE, if accent.lightness() < 160 { 0.7 } else { 0.4 });
                self.frame.place(draw::motif(design, puzzle, width, shade, metrics.is_legible()), left, top);
            }
        }
    }

    /// Title and author, reading downwards, unless the spine is too thin for the smallest type.
    fn spine(&mut self, area: Rect) {
        let design = self.design;
        let (length, unit) = (area.height() - 6.0 * self.unit, self.unit);
        let mut title = Style::new(Face::Bold, (1.7 * unit).min(area.width() / 1.15)).inked(on(design.cover.color));
        let author = |size| Style::new(Face::Semibold, size).inked(self.highlight());
        let least = design.template.printer.min_type.0;
        if title.size < least {
            return;
        }
        let needed = design.fonts.set(&design.full_title(), title).width()
            + design.fonts.set(&design.author, author(title.size)).width();
        title.size = (title.size * ((length - 2.0 * unit) / needed).min(1.0)).max(least);
        let author = shortened(design, &design.author, author((0.85 * title.size).max(least)), 0.4 * length);
        let title = title_line(design, title, length - author.width() - unit);
        let Some(ink) = [title.ink(), author.ink()].into_iter().flatten().reduce(Rect::union) else {
            return;
        };
        if ink.height() <= area.width() {
            let mut line = Frame::new(length, area.width());
            let baseline = (area.width() - ink.top - ink.bottom) / 2.0;
            line.write(if author.glyphs.is_empty() {
                title.centered(length / 2.0, baseline)
            } else {
                title.starting(0.0, baseline)
            });
            line.write(author.ending(length, baseline));
            self.frame.place(line.turned(), area.left, area.top + 3.0 * unit);
        }
    }

    /// The back's text and a list of what is inside, with type `scale` times its usual size.
    fn blurb(&self, width: f32, scale: f32) -> Vec<Strip> {
        let (design, entries, ink) = (self.design, &self.book.entries[..], on(self.design.cover.color));
        let body = self.style(Face::Regular, 1.08 * scale, ink);
        let mut strips = strip::paragraph(
            design,
            &design.title.replace('\n', " "),
            self.style(Face::Bold, 2.0 * scale, ink),
            width,
            0.0,
        );
        let series = self.style(Face::Semibold, 1.3 * scale, ink);
        strips.extend(strip::paragraph(design, &design.series_line(), series, width, 0.0));
        for text in labels::paragraphs(&design.cover.text, " ") {
            strips.extend(strip::paragraph(design, &text, body, width, 0.8 * body.size));
        }
        let kinds = labels::kinds(design, entries).into_iter().map(|kind| {
            let own: Vec<_> =
                entries.iter().filter(|entry| labels::kind(design, &entry.proved.puzzle) == kind).collect();
            design.words.joined(&[kind, &labels::count(design, &own)])
        });
        let solutions = self.has_solutions.then(|| design.words.get("with-solutions").to_owned());
        let facts = [labels::bands(design, entries)].into_iter().chain(solutions);
        for (number, text) in kinds.chain(facts).enumerate() {
            let lead = if number == 0 { 1.5 } else { 0.3 } * body.size;
            let (style, indent) = (Style { face: Face::Semibold, ..body }, 1.3 * body.size);
            let mut lines = strip::indented(strip::paragraph(design, &text, style, width - indent, lead), indent);
            let mut bullet = Frame::default();
            bullet.fill(Rect::new(-indent, 0.42 * body.size, 0.55 * body.size, 0.55 * body.size), self.highlight());
            lines.iter_mut().take(1).for_each(|line| line.art.push(Art::Drawn(bullet.clone())));
            strips.append(&mut lines);
        }
        strips
    }

    fn back(&mut self, back: Rect) -> std::result::Result<(), Fault> {
        let (design, binding, safe) = (self.design, &self.design.template.binding, self.safe(back));
        let (width, height, margin) = (binding.barcode_width.0, binding.barcode_height.0, binding.barcode_margin.0);
        let barcode = Rect::new(back.right - margin - width, back.bottom - margin - height, width, height);
        let area = Rect { bottom: barcode.top, ..safe }.inset(self.unit);
        let mut blurbs = (0..10).map(|step| self.blurb(area.width(), 1.0 - 0.04 * step as f32));
        let Some(blurb) = blurbs.find(|strips| strip::height(strips) <= area.height()) else {
            return Err(Fault::new("the back's text runs into the barcode area", "shorten `cover.text`"));
        };
        let top = area.top + 0.3 * (area.height() - strip::height(&blurb));
        self.frame.place(strip::stack(design, &blurb, area.width(), 0.0), area.left, top);
        self.frame.fill(barcode, Ink::WHITE);
        let style = self.style(Face::Regular, 0.95, on(design.cover.color));
        let room = barcode.left - self.unit - area.left;
        if room > 3.0 * style.size {
            self.frame.write(
                shortened(design, &design.publisher, style, room).starting(area.left, safe.bottom - 0.3 * style.size),
            );
        }
        Ok(())
    }
}
