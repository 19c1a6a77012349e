//! The built-in designs. Each has its colours, a ground for the whole sheet, and a front.

use super::lettering::{Lettering, Piece, on, piece, standing_out};
use super::wrap::{Fit, Wrap};
use crate::print::design::{Line, Look, Ornament};
use crate::print::frame::Face::{Bold, Regular, Semibold};
use crate::print::frame::{Ink, Path, Pen, Rect};

const LEFT: f32 = 0.0;
const CENTER: f32 = 0.5;

pub struct Scheme {
    pub color: [u8; 3],
    pub accent: [u8; 3],
    /// Draws on the plain ground, faintly enough for type to go over it.
    pub ground: fn(&mut Wrap<'_>),
    pub front: fn(&mut Wrap<'_>),
}

pub fn scheme(look: Look) -> Scheme {
    let plain: fn(&mut Wrap<'_>) = |_| {};
    match look {
        Look::Classic => {
            Scheme { color: [0x14, 0x3a, 0x5c], accent: [0xf5, 0xb7, 0x2e], ground: squared, front: classic }
        }
        Look::Bold => Scheme { color: [0xff, 0xd6, 0x1f], accent: [0xd0, 0x28, 0x22], ground: plain, front: bold },
        Look::Mosaic => Scheme { color: [0x0d, 0x55, 0x5c], accent: [0xff, 0x8a, 0x5c], ground: plain, front: mosaic },
        Look::Elegant => {
            Scheme { color: [0xf8, 0xef, 0xd8], accent: [0x82, 0x1a, 0x2c], ground: plain, front: elegant }
        }
    }
}

impl<'a> Wrap<'a> {
    /// The title, in type of up to `size` units within `height`, with the series and the subtitle under it.
    fn titles(&self, [size, height]: [f32; 2], [title, series, subtitle]: [Ink; 3]) -> [Piece<'a>; 3] {
        [
            piece(Line::Title, &self.text.title, Bold, title, [size, height, 1.0]),
            piece(Line::Series, &self.text.series, Semibold, series, [1.9, 4.8, 0.4]),
            piece(Line::Subtitle, &self.text.subtitle, Regular, subtitle, [1.55, 4.4, 0.5]),
        ]
    }

    fn author(&self, ink: Ink) -> Piece<'a> {
        piece(Line::Author, &self.text.author, Semibold, ink, [1.6, 3.0, 1.0])
    }

    /// "200 puzzles · Easy to Expert" over the kinds, and then `more`.
    fn contents(&self, ink: Ink, width: f32, more: &[Piece<'_>]) -> Lettering {
        // A count or levels with a style of the user's need a line of their own.
        let is_joined = [Line::Count, Line::Levels].iter().all(|line| !self.design.cover.styles.contains_key(line));
        let (count, levels) = (&*self.text.count, &*self.text.levels);
        let summary = self.design.words.joined(&[count, if is_joined { levels } else { "" }]);
        let own = [
            piece(Line::Count, &summary, Bold, ink, [1.9, 2.6, 0.0]),
            piece(Line::Levels, if is_joined { "" } else { levels }, Bold, ink, [1.9, 2.6, 0.0]),
            piece(Line::Kinds, &self.text.kinds, Semibold, ink, [1.2, 3.2, 0.1]),
        ];
        self.block(&[&own, more].concat(), width, CENTER)
    }

    /// Sets a block at the top of `room`, and takes its height and `space` units from that.
    fn down(&mut self, block: Lettering, room: &mut Rect, space: f32) {
        if !block.is_empty() {
            let (left, top) = (room.center_x() - block.width / 2.0, room.top);
            room.top += block.height + space * self.unit;
            self.letter(block, left, top);
        }
    }

    /// Sets a block at the bottom of `room`, and shortens the room likewise.
    fn up(&mut self, block: Lettering, room: &mut Rect, space: f32) {
        if !block.is_empty() {
            let (left, top) = (room.center_x() - block.width / 2.0, room.bottom - block.height);
            room.bottom = top - space * self.unit;
            self.letter(block, left, top);
        }
    }

    fn pen(&self, width: f32, ink: Ink) -> Pen {
        Pen::new(self.design.template.printer.min_line.0.max(width), ink)
    }
}

/// Faint squared paper, centred on the front.
fn squared(wrap: &mut Wrap<'_>) {
    let (paper, pitch, mut lines) = (wrap.sheet.paper, 3.0 * wrap.unit, Path::default());
    let crossings = |from: f32, to: f32, through: f32| {
        let steps = ((from - through) / pitch).ceil() as i32..=((to - through) / pitch).floor() as i32;
        steps.map(move |step| through + step as f32 * pitch)
    };
    let middle = wrap.sheet.front_face.center_x();
    crossings(paper.left, paper.right, middle).for_each(|x| lines.line([x, paper.top], [x, paper.bottom]));
    crossings(paper.top, paper.bottom, pitch / 2.0).for_each(|y| lines.line([paper.left, y], [paper.right, y]));
    wrap.frame.stroke(lines, wrap.pen(1.0, wrap.color.towards(on(wrap.color), 0.05)));
}

/// A centred title, a grid on a card, and a bar that says what is inside.
fn classic(wrap: &mut Wrap<'_>) {
    let (mut room, unit, ink) = (wrap.safe(wrap.sheet.front_face), wrap.unit, on(wrap.color));
    let width = room.width();
    room.top += 0.5 * unit;
    wrap.down(wrap.block(&wrap.titles([7.0, 15.0], [ink, ink, wrap.highlight()]), width, CENTER), &mut room, 0.0);
    wrap.up(wrap.block(&[wrap.author(ink)], width, CENTER), &mut room, 1.2);
    let contents = wrap.contents(on(wrap.accent), width - 2.0 * unit, &[]);
    if !contents.is_empty() {
        wrap.frame.fill(Rect { top: room.bottom - contents.height - 1.6 * unit, ..room }, wrap.accent);
        room.bottom -= 0.8 * unit;
        wrap.up(contents, &mut room, 0.8);
    }
    wrap.showpiece(room.inset(1.7 * unit), CENTER, Some(wrap.color.towards(Ink::BLACK, 0.4)));
}

/// A poster: the title as large as it goes, over a slab with the count and a grid.
fn bold(wrap: &mut Wrap<'_>) {
    let (mut room, unit, text) = (wrap.safe(wrap.sheet.front_face), wrap.unit, wrap.text);
    let (ink, on_slab, width) = (on(wrap.color), on(wrap.accent), room.width());
    wrap.down(wrap.block(&wrap.titles([10.0, 19.0], [ink, wrap.highlight(), ink]), width, LEFT), &mut room, 1.0);
    let (mut slab, left) = (Path::default(), room.left - 1.4 * unit);
    let Rect { right, bottom, .. } = wrap.sheet.paper;
    slab.polygon([[left, room.top + 2.6 * unit], [right, room.top], [right, bottom], [left, bottom]]);
    wrap.frame.fill(slab, wrap.accent);
    room.top += 3.8 * unit;
    wrap.up(wrap.block(&[wrap.author(on_slab)], width, LEFT), &mut room, 0.7);
    wrap.up(
        wrap.block(&[piece(Line::Kinds, &text.kinds, Regular, on_slab, [1.3, 2.8, 0.0])], width, LEFT),
        &mut room,
        1.0,
    );

    let is_number = |(number, _): &(&str, &str)| number.chars().all(|c| c.is_ascii_digit());
    let (number, noun) = text.count.split_once(' ').filter(is_number).unwrap_or(("", &text.count));
    let facts = [
        piece(Line::Count, number, Bold, standing_out(wrap.color, wrap.accent), [8.0, 9.2, 0.0]),
        piece(Line::Count, noun, Bold, on_slab, [2.6, 5.0, -0.8]),
        piece(Line::Levels, &text.levels, Semibold, on_slab, [1.6, 4.2, 0.4]),
    ];
    // A tall slab has the grid under the count, and a low one beside it.
    if room.height() > 0.95 * width {
        let line = [
            piece(Line::Count, &text.count, Bold, facts[0].ink, [4.0, 4.8, 0.0]),
            piece(Line::Levels, &text.levels, Semibold, on_slab, [1.7, 2.4, 0.0]),
        ];
        wrap.down(wrap.block(&line, width, LEFT), &mut room, 1.2);
    } else {
        let facts = wrap.block(&facts, 0.33 * width, LEFT);
        let (left, top) = (room.left, room.top + (room.height() - facts.height) / 2.0);
        if facts.height > room.height() {
            wrap.fit = Fit::Cramped;
        }
        room.left += if facts.is_empty() { 0.0 } else { facts.width + 1.2 * unit };
        wrap.letter(facts, left, top);
    }
    wrap.showpiece(room, LEFT, Some(wrap.accent.towards(Ink::BLACK, 0.4)));
}

/// A grid of coloured tiles with the book's symbols, in which whole rows are joined to hold the words.
fn mosaic(wrap: &mut Wrap<'_>) {
    let (face, unit, [color, accent]) = (wrap.sheet.front_face, wrap.unit, [wrap.color, wrap.accent]);
    let (grid, gap, width) = (face.inset(1.6 * unit), 0.22 * unit, wrap.safe(face).width() - unit);
    let [columns, rows] = [grid.width(), grid.height()].map(|side| (side / (5.5 * unit)).round().max(1.0) as usize);
    let [across, down] = [grid.width() / columns as f32, grid.height() / rows as f32];
    let bar = |first: usize, count: usize| {
        Rect::new(grid.left, grid.top + first as f32 * down, grid.width(), count as f32 * down)
    };
    let dark = standing_out(color, Ink::WHITE);
    let head = wrap.block(&wrap.titles([7.0, 15.0], [dark, dark, Ink::BLACK]), width, CENTER);
    let foot = wrap.contents(on(accent), width, &[wrap.author(on(accent))]);
    let [head_rows, foot_rows] = [(&head, 2.6), (&foot, 1.6)]
        .map(|(block, pad)| if block.is_empty() { 0 } else { ((block.height + pad * unit) / down).ceil() as usize });
    let spare = rows.saturating_sub(head_rows + foot_rows);
    if spare < 2 {
        wrap.fit = Fit::Cramped;
    }
    let (above, foot_row) = ((spare + 1) / 3, spare + head_rows);

    let fills = [
        accent,
        color.towards(on(color), 0.2),
        Ink::WHITE,
        accent.towards(Ink::WHITE, 0.55),
        color.towards(on(color), 0.55),
    ];
    let safe = face.inset(wrap.design.template.binding.safe_margin.0);
    for (line, row) in (0..above).chain(above + head_rows..foot_row).enumerate() {
        for column in 0..columns {
            // The steps keep equal fills and equal symbols from touching.
            let fill = fills[(column + 2 * line) % fills.len()];
            let tile = Rect::new(grid.left + column as f32 * across, bar(row, 1).top, across, down);
            let style = wrap.style(Bold, 3.6, standing_out(color, fill));
            let baseline = tile.top + (down + wrap.design.fonts.digit_height(Bold) * style.size) / 2.0;
            let symbols = &wrap.text.symbols;
            let symbol =
                &symbols[(if symbols.len().is_multiple_of(2) { 1 } else { 4 } * column + 7 * line + 2) % symbols.len()];
            let symbol = wrap.design.fonts.set(symbol, style).centered(tile.center_x(), baseline);
            wrap.frame.fill(tile.inset(gap), fill);
            if (column + line * line) % 3 != 1 && safe.holds(symbol.bounds().unwrap_or(tile.inset(unit))) {
                wrap.frame.write(symbol);
            }
        }
    }
    for (block, label, fill) in [(head, bar(above, head_rows), Ink::WHITE), (foot, bar(foot_row, foot_rows), accent)] {
        if !block.is_empty() {
            let top = label.top + (label.height() - block.height) / 2.0;
            wrap.frame.fill(label.inset(gap), fill);
            wrap.letter(block, label.center_x() - width / 2.0, top);
        }
    }
}

/// A quiet front in a double border, with a small grid.
fn elegant(wrap: &mut Wrap<'_>) {
    let (face, unit, ink, highlight) = (wrap.sheet.front_face, wrap.unit, on(wrap.color), wrap.highlight());
    for (inset, weight) in [(2.0, 0.3), (2.6, 0.07)] {
        wrap.frame.stroke(face.inset(inset * unit), wrap.pen(weight * unit, highlight));
    }
    let mut room = wrap.safe(face).inset(1.4 * unit);
    (room.top, room.bottom) = (room.top + 0.8 * unit, room.bottom - 0.6 * unit);
    let width = room.width();
    let [title, series, subtitle] = wrap.titles([6.4, 14.5], [highlight, ink, ink]);
    wrap.down(wrap.block(&[wrap.author(ink), Piece { face: Semibold, ..title }], width, CENTER), &mut room, 0.8);
    if !matches!(wrap.design.art.ornament, Ornament::None) {
        flourish(wrap, Rect::new(room.center_x() - 7.0 * unit, room.top, 14.0 * unit, 0.9 * unit), highlight);
        room.top += 1.9 * unit;
    }
    wrap.down(wrap.block(&[series, subtitle], width, CENTER), &mut room, 0.0);
    wrap.up(wrap.contents(highlight, width, &[]), &mut room, 0.0);
    let spare = (room.width() - 21.0 * unit).max(0.0) / 2.0;
    wrap.showpiece(Rect { left: room.left + spare, right: room.right - spare, ..room.inset(1.5 * unit) }, CENTER, None);
}

/// Three diamonds between two rules.
fn flourish(wrap: &mut Wrap<'_>, place: Rect, ink: Ink) {
    let (radius, y, mut diamonds) = (place.height() / 2.0, place.top.midpoint(place.bottom), Path::default());
    for (along, size) in [(-2.2, 0.6), (0.0, 1.0), (2.2, 0.6)] {
        let corner =
            |[right, down]: [f32; 2]| [place.center_x() + (along + right * size) * radius, y + down * size * radius];
        diamonds.polygon([[-1.0, 0.0], [0.0, -1.0], [1.0, 0.0], [0.0, 1.0]].map(corner));
    }
    wrap.frame.fill(diamonds, ink);
    for (left, right) in [(place.left, place.center_x() - 4.0 * radius), (place.center_x() + 4.0 * radius, place.right)]
    {
        wrap.frame.rule(left, right, y, Pen::new(wrap.design.template.lines.thin.0, ink));
    }
}

/// The words alone, at the top and the foot of the user's picture.
pub fn over_art(wrap: &mut Wrap<'_>) {
    let (mut room, ink) = (wrap.safe(wrap.sheet.front_face).inset(wrap.unit), on(wrap.color));
    let width = room.width();
    wrap.down(wrap.block(&wrap.titles([6.0, 13.0], [ink, ink, wrap.highlight()]), width, CENTER), &mut room, 0.0);
    wrap.up(wrap.contents(ink, width, &[wrap.author(ink)]), &mut room, 0.0);
    if room.height() < 0.25 * wrap.sheet.front.height() {
        wrap.fit = Fit::Cramped;
    }
}
