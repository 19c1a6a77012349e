//! Draws a frame as pixels.
//!
//! A year of assets is thousands of images that are mostly straight lines and a dozen glyphs. So lines are snapped
//! to whole pixels, which also keeps them crisp, and each glyph is rasterised once for each image.

use std::collections::HashMap;

use tiny_skia::{FillRule, LineCap, LineJoin, Mask, PathBuilder, Stroke, StrokeDash, Transform};

use crate::print::frame::PathCommand::{Close, Curve, Line, Move};
use crate::print::frame::{Fonts, Frame, FrameItem, Ink, Path, PathCommand, Pen, Picture, Point, Rect, Space};

/// The bytes of a pixel in grey, and in colour.
pub const GREY: usize = 1;
pub const RGB: usize = 3;

fn pixel<const DEPTH: usize>(ink: Ink) -> [u8; DEPTH] {
    std::array::from_fn(|at| if DEPTH == GREY { ink.lightness() } else { ink.rgb()[at] })
}

/// How much of each pixel a shape covers, and where the top left corner of that mask lies.
struct Stencil(Mask, [isize; 2]);

impl Stencil {
    fn of(path: &tiny_skia::Path) -> Option<Self> {
        let bounds = path.bounds().round_out()?;
        let mut mask = Mask::new(bounds.width(), bounds.height())?;
        let to_corner = Transform::from_translate(-bounds.x() as f32, -bounds.y() as f32);
        mask.fill_path(path, FillRule::Winding, true, to_corner);
        Some(Self(mask, [bounds.x() as isize, bounds.y() as isize]))
    }
}

pub struct Raster<const DEPTH: usize> {
    pub pixels: Vec<[u8; DEPTH]>,
    pub width: usize,
    pub height: usize,
    /// Pixels to the point.
    scale: f32,
}

/// The box round a part that is just a rectangle, or one horizontal or vertical line.
fn upright(part: &[PathCommand]) -> Option<Rect> {
    let points = || part.iter().flat_map(PathCommand::points).copied();
    let is_square = points().zip(points().skip(1)).all(|(a, b)| a[0] == b[0] || a[1] == b[1]);
    let is_simple = matches!(part, [_, Line(_)] | [_, Line(_), Line(_), Line(_), Close]);
    if is_simple && is_square { Rect::around(points()) } else { None }
}

impl<const DEPTH: usize> Raster<DEPTH> {
    /// The frame on white. Its text must not be turned.
    pub fn of(frame: &Frame, fonts: &Fonts, [width, height]: [usize; 2], scale: f32) -> Self {
        let mut raster = Self { pixels: vec![[255; DEPTH]; width * height], width, height, scale };
        let mut glyphs = HashMap::new();
        for item in &frame.items {
            match item {
                FrameItem::Fill(path, ink) => path.parts().for_each(|part| raster.fill(part, pixel(*ink))),
                FrameItem::Stroke(path, pen) => {
                    let mut stencils = Vec::new();
                    path.parts().for_each(|part| raster.stroke(part, pen, &mut stencils));
                }
                FrameItem::Text(text) => {
                    let style = text.style;
                    for glyph in text.visible_glyphs() {
                        let stencil = glyphs.entry((glyph.font, glyph.id, style.size.to_bits())).or_insert_with(|| {
                            let Path { steps } = fonts.get(glyph.font).outline(glyph.id, style.size);
                            Stencil::of(&raster.outline(&steps)?)
                        });
                        raster.press(stencil.as_ref(), text.position(glyph), pixel(style.ink));
                    }
                }
                FrameItem::Picture(place, picture) => raster.paste(picture, *place),
            }
        }
        raster
    }

    fn outline(&self, steps: &[PathCommand]) -> Option<tiny_skia::Path> {
        let mut builder = PathBuilder::new();
        for step in steps {
            match *step {
                Move([x, y]) => builder.move_to(x, y),
                Line([x, y]) => builder.line_to(x, y),
                Curve([[a, b], [c, d], [x, y]]) => builder.cubic_to(a, b, c, d, x, y),
                Close => builder.close(),
            }
        }
        builder.finish()?.transform(Transform::from_scale(self.scale, self.scale))
    }

    fn fill(&mut self, part: &[PathCommand], ink: [u8; DEPTH]) {
        match upright(part) {
            Some(rect) => self.block(rect, ink, false),
            None => self.press(self.outline(part).and_then(|path| Stencil::of(&path)).as_ref(), [0.0; 2], ink),
        }
    }

    /// `stencils` holds the shapes that this pen has drawn already, so that each is rasterised only once.
    fn stroke(&mut self, part: &[PathCommand], pen: &Pen, stencils: &mut Vec<(Path, Option<Stencil>)>) {
        let (ink, half) = (pixel(pen.ink), pen.width / 2.0);
        match upright(part).filter(|_| pen.dash.is_none()) {
            Some(line) if part.len() == 2 => {
                let (wide, flat) = (line.inset(-half), line.height() == 0.0);
                let butted = if flat {
                    Rect { top: wide.top, bottom: wide.bottom, ..line }
                } else {
                    Rect { left: wide.left, right: wide.right, ..line }
                };
                self.block(if pen.square { wide } else { butted }, ink, true);
            }
            Some(rect) => {
                let across = [rect.top, rect.bottom].map(|y| Rect { top: y, bottom: y, ..rect });
                let down = [rect.left, rect.right].map(|x| Rect { left: x, right: x, ..rect });
                across.iter().chain(&down).for_each(|side| self.block(side.inset(-half), ink, true));
            }
            None => {
                // Drawn from the nearest pixel, so that every diagonal and every cage of one shape shares a stencil.
                let start = part[0].points()[0];
                let mut shape = Path { steps: part.to_vec() };
                shape.map_points(|[x, y]| [x - start[0], y - start[1]].map(|at| (at * 32.0).round() / 32.0));
                let known = stencils.iter().position(|(known, _)| *known == shape).unwrap_or_else(|| {
                    let stencil = self.stroked(&shape, pen);
                    stencils.push((shape, stencil));
                    stencils.len() - 1
                });
                self.press(stencils[known].1.as_ref(), start, ink);
            }
        }
    }

    fn stroked(&self, path: &Path, pen: &Pen) -> Option<Stencil> {
        let line_cap = if pen.square { LineCap::Square } else { LineCap::Butt };
        let line_join = if pen.round { LineJoin::Round } else { LineJoin::Miter };
        let stroke = Stroke { width: pen.width * self.scale, line_cap, line_join, ..Stroke::default() };
        let mut path = self.outline(&path.steps)?;
        if let Some(lengths) = pen.dash {
            path = path.dash(&StrokeDash::new(lengths.map(|length| length * self.scale).into(), 0.0)?, 1.0)?;
        }
        Stencil::of(&path.stroke(&stroke, 1.0)?)
    }

    /// Fills whole pixels. A line keeps the same thickness wherever it falls.
    fn block(&mut self, rect: Rect, ink: [u8; DEPTH], is_line: bool) {
        let pixels = |from: f32, to: f32, across: bool, limit: usize| {
            let (start, end) = ((from * self.scale).round() as usize, (to * self.scale).round() as usize);
            let length = if across { ((to - from) * self.scale).round().max(1.0) as usize } else { end - start };
            let start = if across && end >= limit { limit.saturating_sub(length) } else { start };
            start.min(limit)..(start + length).min(limit)
        };
        let flat = rect.width() > rect.height();
        let columns = pixels(rect.left, rect.right, is_line && !flat, self.width);
        for row in pixels(rect.top, rect.bottom, is_line && flat, self.height) {
            self.pixels[row * self.width..][columns.clone()].fill(ink);
        }
    }

    fn press(&mut self, stencil: Option<&Stencil>, origin: Point, ink: [u8; DEPTH]) {
        let [x, y] = origin.map(|at| (at * self.scale).round() as isize);
        let Some(Stencil(mask, [left, top])) = stencil else { return };
        let (skipped, left) = ((-x - left).max(0) as usize, ((x + left).max(0) as usize).min(self.width));
        for (covers, row) in mask.data().chunks(mask.width() as usize).zip(y + top..) {
            if (0..self.height as isize).contains(&row) {
                let pixels = &mut self.pixels[row as usize * self.width..][left..self.width];
                for (pixel, &cover) in pixels.iter_mut().zip(covers.get(skipped..).unwrap_or(&[])) {
                    for (own, ink) in pixel.iter_mut().zip(ink) {
                        let mixed = u16::from(*own) * u16::from(255 - cover) + u16::from(ink) * u16::from(cover);
                        *own = ((mixed + 127) / 255) as u8;
                    }
                }
            }
        }
    }

    fn paste(&mut self, picture: &Picture, place: Rect) {
        let [left, top, right, bottom] =
            [place.left, place.top, place.right, place.bottom].map(|at| (at * self.scale).round() as isize);
        let seen = |from: isize, to: isize, limit: usize| {
            (from.max(0) - from) as usize..(to.min(limit as isize) - from).max(0) as usize
        };
        let window = [seen(left, right, self.width), seen(top, bottom, self.height)];
        let part = picture.resampled([right - left, bottom - top].map(|side| side as usize), window);
        let pixels = part.pixels_in(if DEPTH == GREY { Space::Grey } else { Space::Rgb });
        let corner = top.max(0) as usize * self.width + left.max(0) as usize;
        for (at, &pixel) in pixels.as_chunks().0.iter().enumerate().filter(|it| part.holes.get(it.0) != Some(&true)) {
            self.pixels[corner + at / part.width * self.width + at % part.width] = pixel;
        }
    }
}
