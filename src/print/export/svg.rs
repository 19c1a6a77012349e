//! SVG.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Display, Write};
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use maud::Render;

use super::png;
use crate::print::design::Design;
use crate::print::frame::{FontId, Frame, FrameItem, Glyph, Ink, Path, PathCommand, Picture, Point, Style};

/// Escapes text for an element of XML or HTML. Control characters become spaces.
fn escaped(text: &str) -> String {
    text.replace(char::is_control, " ").render().into_string()
}

/// A length to a hundredth, with no trailing zeros.
pub struct Number(pub f32);

impl Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hundredths = (self.0 * 100.0).round() as i32;
        let (sign, whole, part) =
            (if hundredths < 0 { "-" } else { "" }, hundredths.abs() / 100, hundredths.abs() % 100);
        match part {
            0 => write!(f, "{sign}{whole}"),
            _ if part % 10 == 0 => write!(f, "{sign}{whole}.{}", part / 10),
            _ => write!(f, "{sign}{whole}.{part:02}"),
        }
    }
}

pub fn hex(ink: Ink) -> impl Display {
    let [red, green, blue] = ink.rgb();
    fmt::from_fn(move |f| write!(f, "#{red:02x}{green:02x}{blue:02x}"))
}

/// A path's `d` attribute.
fn data(path: &Path) -> impl Display {
    fmt::from_fn(|f| {
        let mut last = [0.0; 2];
        for step in &path.steps {
            match *step {
                PathCommand::Move([x, y]) => write!(f, "M{} {}", Number(x), Number(y)),
                PathCommand::Line([x, y]) if y == last[1] => write!(f, "H{}", Number(x)),
                PathCommand::Line([x, y]) if x == last[0] => write!(f, "V{}", Number(y)),
                PathCommand::Line([x, y]) => write!(f, "L{} {}", Number(x), Number(y)),
                PathCommand::Curve(points) => {
                    let [[a, b], [c, d], [x, y]] = points.map(|point| point.map(Number));
                    write!(f, "C{a} {b} {c} {d} {x} {y}")
                }
                PathCommand::Close => f.write_char('Z'),
            }?;
            last = step.points().last().copied().unwrap_or(last);
        }
        Ok(())
    })
}

/// Writes glyphs of one style, each of which comes with its origin in the frame.
type Lettering = fn(&mut fmt::Formatter<'_>, Style, &[(&Glyph, Point)]) -> fmt::Result;

fn items(f: &mut fmt::Formatter<'_>, frame: &Frame, lettering: Lettering) -> fmt::Result {
    let alike =
        |a: &FrameItem, b: &FrameItem| matches!((a, b), (FrameItem::Text(a), FrameItem::Text(b)) if a.style == b.style);
    for group in frame.items.chunk_by(alike) {
        match &group[0] {
            FrameItem::Fill(path, ink) => write!(f, r#"<path fill="{}" d="{}"/>"#, hex(*ink), data(path))?,
            FrameItem::Stroke(path, pen) => {
                write!(f, r#"<path fill="none" stroke="{}" stroke-width="{}""#, hex(pen.ink), Number(pen.width))?;
                if pen.square {
                    f.write_str(r#" stroke-linecap="square""#)?;
                }
                if pen.round {
                    f.write_str(r#" stroke-linejoin="round""#)?;
                }
                if let Some([dash, gap]) = pen.dash {
                    write!(f, r#" stroke-dasharray="{dash:.3} {gap:.3}""#)?;
                }
                write!(f, r#" d="{}"/>"#, data(path))?;
            }
            FrameItem::Picture(place, picture) => {
                let [x, y, width, height] = [place.left, place.top, place.width(), place.height()].map(Number);
                let name = picture.name();
                write!(f, r##"<use xlink:href="#{name}" transform="matrix({width} 0 0 {height} {x} {y})"/>"##)?;
            }
            FrameItem::Text(first) => {
                let texts = group.iter().filter_map(FrameItem::text);
                let glyphs = texts.flat_map(|text| text.visible_glyphs().map(|glyph| (glyph, text.position(glyph))));
                lettering(f, first.style, &Vec::from_iter(glyphs))?;
            }
        }
    }
    Ok(())
}

/// Glyph outlines are defined at this large size and then scaled, so that rounding their coordinates to hundredths does
/// not show.
const EM: f32 = 100.0;

/// The longest side of a picture, in pixels. That fills a cell of two inches at the resolution of print.
const MOST_PIXELS: usize = 600;

/// The glyphs and the pictures that frames refer to. Each is defined once, however often it is drawn.
#[derive(Default)]
pub struct Definitions {
    glyphs: BTreeSet<(FontId, u16)>,
    pictures: BTreeMap<String, Arc<Picture>>,
}

impl Definitions {
    /// Adds all that `outlined` needs for a frame.
    pub fn add(&mut self, frame: &Frame) {
        self.glyphs.extend(frame.texts().flat_map(|text| text.visible_glyphs().map(|glyph| (glyph.font, glyph.id))));
        self.add_pictures(frame.pictures());
    }

    pub fn add_pictures<'a>(&mut self, pictures: impl Iterator<Item = &'a Arc<Picture>>) {
        self.pictures.extend(pictures.map(|picture| (picture.name().to_owned(), picture.clone())));
    }

    pub fn merge(&mut self, mut other: Self) {
        self.glyphs.append(&mut other.glyphs);
        self.pictures.append(&mut other.pictures);
    }

    pub fn pictures(&self) -> impl Iterator<Item = &Arc<Picture>> {
        self.pictures.values()
    }

    /// With the pictures inside it.
    pub fn markup(&self, design: &Design) -> impl Display {
        self.linked(design, |picture| {
            let bytes = png::cutout(picture, MOST_PIXELS, design.template.printer.greyscale);
            format!("data:image/png;base64,{}", BASE64_STANDARD.encode(bytes))
        })
    }

    /// With each picture at the address that `locate` gives, which must need no escaping.
    pub fn linked(&self, design: &Design, locate: impl Fn(&Picture) -> String) -> impl Display {
        fmt::from_fn(move |f| {
            f.write_str("<defs>")?;
            for &(font, id) in &self.glyphs {
                write!(f, r#"<path id="{font}-{id}" d="{}"/>"#, data(&design.fonts.get(font).outline(id, EM)))?;
            }
            for (name, picture) in &self.pictures {
                write!(f, r#"<image id="{name}" width="1" height="1" preserveAspectRatio="none""#)?;
                write!(f, r#" xlink:href="{}"/>"#, locate(picture))?;
            }
            f.write_str("</defs>")
        })
    }
}

/// A frame's SVG elements, with text as glyph outlines so that no font need be installed. The SVG must also include
/// its `Definitions`. Rotated text is not supported.
pub fn outlined(frame: &Frame) -> impl Display {
    fmt::from_fn(|f| items(f, frame, as_outlines))
}

fn as_outlines(f: &mut fmt::Formatter<'_>, style: Style, glyphs: &[(&Glyph, Point)]) -> fmt::Result {
    write!(f, "\n<g fill=\"{}\" transform=\"scale({:.6})\">", hex(style.ink), style.size / EM)?;
    for (glyph, origin) in glyphs {
        let [x, y] = origin.map(|at| Number(at * EM / style.size));
        write!(f, r##"<use xlink:href="#{}-{}" x="{x}" y="{y}"/>"##, glyph.font, glyph.id)?;
    }
    f.write_str("</g>")
}

/// A frame as a file of its own.
pub fn file(frame: &Frame, design: &Design, title: &str) -> String {
    let mut definitions = Definitions::default();
    definitions.add(frame);
    let svg = fmt::from_fn(|f| {
        let (width, height) = (format!("{:.3}", frame.width), format!("{:.3}", frame.height));
        writeln!(f, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink""#)?;
        writeln!(f, r#" width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}" role="img">"#)?;
        writeln!(f, "<title>{}</title>", escaped(title))?;
        writeln!(f, "{}\n{}\n</svg>", definitions.markup(design), outlined(frame))
    });
    svg.to_string()
}

/// The elements of a grid inside a web page, where text is far lighter than outlines.
/// The page's style sheet must anchor each character at its middle.
pub fn inline(frame: &Frame) -> impl Display {
    fmt::from_fn(|f| items(f, frame, as_text))
}

fn as_text(f: &mut fmt::Formatter<'_>, style: Style, glyphs: &[(&Glyph, Point)]) -> fmt::Result {
    let tenths = |at: f32| Number((at * 10.0).round() / 10.0);
    let (class, size, fill) = (style.face.name(), Number(style.size), hex(style.ink));
    write!(f, r#"<text class="{class}" font-size="{size}" fill="{fill}" x=""#)?;
    glyphs.iter().try_for_each(|(glyph, [x, _])| write!(f, "{} ", tenths(x + glyph.advance * style.size / 2.0)))?;
    f.write_str(r#"" y=""#)?;
    glyphs.iter().try_for_each(|&(_, [_, y])| write!(f, "{} ", tenths(y)))?;
    write!(f, r#"">{}</text>"#, escaped(&String::from_iter(glyphs.iter().map(|(glyph, _)| glyph.character))))
}
