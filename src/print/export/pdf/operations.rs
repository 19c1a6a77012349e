//! A frame as printpdf's operations.

use printpdf::{
    Cmyk, Codepoint, Color, CurTransMat, DictItem, Greyscale, Line, LineCapStyle, LineDashPattern, LineJoinStyle,
    LinePoint, Op, PaintMode, Polygon, PolygonRing, Pt, Rgb, TextItem, TextMatrix, WindingOrder, XObjectId,
    XObjectTransform,
};

use super::fonts::{Subsets, select};
use crate::print::frame::{FontId, Frame, FrameItem, Ink, PathCommand, Pen, Point, Rect, Text, Turn, color};

/// Hundredths of a point are finer than any press, and keep the file small. Adding zero turns -0 into 0.
fn round(length: f32) -> f32 {
    (length * 100.0).round() / 100.0 + 0.0
}

/// With `max_ink`, colours are separated into CMYK.
fn color(ink: Ink, max_ink: Option<usize>) -> Color {
    match (ink, max_ink) {
        (Ink::Tint(tint), _) => Color::Greyscale(Greyscale::new(((1.0 - tint) * 1000.0).round() / 1000.0, None)),
        (Ink::Rgb(rgb), Some(most)) => {
            // Rounded down, so that the sum stays within the limit.
            let [c, m, y, k] = color::separate(rgb, most).map(|ink| (u32::from(ink) * 1000 / 255) as f32 / 1000.0);
            Color::Cmyk(Cmyk::new(c, m, y, k, None))
        }
        (Ink::Rgb(rgb), None) => {
            let [red, green, blue] = rgb.map(|value| (f32::from(value) / 0.255).round() / 1000.0);
            Color::Rgb(Rgb::new(red, green, blue, None))
        }
    }
}

/// Left, bottom, right and top on a page, on which the frame's top left corner is at `origin`.
pub fn corners(rect: Rect, [x, y]: Point) -> [f32; 4] {
    [x + rect.left, y - rect.bottom, x + rect.right, y - rect.top]
}

/// The name of a page's picture among its resources.
pub fn picture_name(number: usize) -> String {
    format!("Picture{number}")
}

/// Draws one of the page's pictures between these corners.
fn picture(number: usize, [left, bottom, right, top]: [f32; 4]) -> [Op; 4] {
    let matrix = CurTransMat::Raw([right - left, 0.0, 0.0, top - bottom, left, bottom]);
    let transform = XObjectTransform { no_auto_scale: true, ..XObjectTransform::default() };
    let draw = Op::UseXobject { id: XObjectId(picture_name(number)), transform };
    [Op::SaveGraphicsState, Op::SetTransformationMatrix { matrix }, draw, Op::RestoreGraphicsState]
}

/// Opens marked content that a viewer copies and searches as this text, whatever its glyphs are.
fn actual_text(text: &str) -> Op {
    let data = [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(u16::to_be_bytes).collect();
    let map = [("ActualText".into(), DictItem::String { data, literal: false })].into();
    Op::BeginMarkedContentWithProperties { tag: "Span".into(), properties: DictItem::Dict { map } }
}

pub fn operations(frame: &Frame, subsets: &Subsets, origin: Point, max_ink: Option<usize>) -> Vec<Op> {
    let mut writer =
        Writer { ops: Vec::new(), subsets, origin, max_ink, pictures: 0, fill: None, pen: None, font: None };
    let is_text = |item: &FrameItem| matches!(item, FrameItem::Text(_));
    for items in frame.items.chunk_by(|a, b| is_text(a) == is_text(b)) {
        if is_text(&items[0]) {
            writer.ops.push(Op::StartTextSection);
        }
        items.iter().for_each(|item| writer.item(item));
        if is_text(&items[0]) {
            writer.ops.push(Op::EndTextSection);
        }
    }
    writer.ops
}

/// Keeps the graphics state, so that it is set only when it changes.
struct Writer<'a> {
    ops: Vec<Op>,
    subsets: &'a Subsets,
    /// The frame's top left corner on the page, where y grows upwards.
    origin: Point,
    max_ink: Option<usize>,
    /// How many pictures have been drawn.
    pictures: usize,
    fill: Option<Ink>,
    pen: Option<Pen>,
    font: Option<(FontId, f32)>,
}

impl Writer<'_> {
    fn place(&self, [x, y]: Point) -> Point {
        [self.origin[0] + x, self.origin[1] - y].map(round)
    }

    fn points(&self, part: &[PathCommand]) -> Vec<LinePoint> {
        let points = part.iter().flat_map(|step| {
            let count = step.points().len();
            step.points().iter().enumerate().map(move |(at, &point)| {
                let [x, y] = self.place(point).map(Pt);
                LinePoint { p: printpdf::Point { x, y }, bezier: at + 1 < count }
            })
        });
        points.collect()
    }

    fn set_fill(&mut self, ink: Ink) {
        if self.fill.replace(ink) != Some(ink) {
            self.ops.push(Op::SetFillColor { col: color(ink, self.max_ink) });
        }
    }

    fn set_pen(&mut self, pen: Pen) {
        let last = self.pen.replace(pen);
        if last.is_some_and(|last| last.round) != pen.round {
            let join = if pen.round { LineJoinStyle::Round } else { LineJoinStyle::Miter };
            self.ops.push(Op::SetLineJoinStyle { join });
        }
        if last != Some(pen) {
            let lengths: Vec<f32> =
                pen.dash.into_iter().flatten().map(|length| (length * 1000.0).round() / 1000.0).collect();
            let cap = if pen.square { LineCapStyle::ProjectingSquare } else { LineCapStyle::Butt };
            self.ops.extend([
                Op::SetOutlineColor { col: color(pen.ink, self.max_ink) },
                Op::SetOutlineThickness { pt: Pt(pen.width) },
                Op::SetLineCapStyle { cap },
                Op::SetLineDashPattern { dash: LineDashPattern::new(0.0, &lengths) },
            ]);
        }
    }

    fn item(&mut self, item: &FrameItem) {
        match item {
            FrameItem::Fill(path, ink) => {
                self.set_fill(*ink);
                let rings = path.parts().map(|part| PolygonRing { points: self.points(part) }).collect();
                let polygon = Polygon { rings, mode: PaintMode::Fill, winding_order: WindingOrder::NonZero };
                self.ops.push(Op::DrawPolygon { polygon });
            }
            FrameItem::Stroke(path, pen) => {
                self.set_pen(*pen);
                for part in path.parts() {
                    let line = Line { points: self.points(part), is_closed: part.last() == Some(&PathCommand::Close) };
                    self.ops.push(Op::DrawLine { line });
                }
            }
            FrameItem::Text(text) => {
                self.ops.extend(text.copies_as.as_deref().map(actual_text));
                self.text(text);
                self.ops.extend(text.copies_as.as_ref().map(|_| Op::EndMarkedContent));
            }
            FrameItem::Picture(place, _) => {
                self.ops.extend(picture(self.pictures, corners(*place, self.origin)));
                self.pictures += 1;
            }
        }
    }

    fn text(&mut self, text: &Text) {
        self.set_fill(text.style.ink);
        // Kerning moves the pen only along the line, so a raised accent is placed on its own.
        for group in text.glyphs.chunk_by(|a, b| a.font == b.font && a.offset[1] == b.offset[1]) {
            let (font, size) = (group[0].font, text.style.size);
            if self.font.replace((font, size)) != Some((font, size)) {
                self.ops.push(select(font, size));
            }
            let [x, y] = self.place(text.position(&group[0]));
            let matrix = match text.turn {
                Turn::Across => [1.0, 0.0, 0.0, 1.0, x, y],
                Turn::Down => [0.0, -1.0, 1.0, 0.0, x, y],
                Turn::Up => [0.0, 1.0, -1.0, 0.0, x, y],
            };
            let mut pen = 1000.0 * group[0].offset[0];
            let glyphs = group.iter().enumerate().map(|(at, glyph)| {
                let (gid, width) = self.subsets.glyph(font, glyph.id);
                let offset = group.get(at + 1).map_or(0.0, |next| (pen + width - 1000.0 * next.offset[0]).round());
                pen += width - offset;
                Codepoint { gid, offset, cid: None }
            });
            let items = vec![TextItem::GlyphIds(glyphs.collect())];
            self.ops.extend([Op::SetTextMatrix { matrix: TextMatrix::Raw(matrix) }, Op::ShowText { items }]);
        }
    }
}
