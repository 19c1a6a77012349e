//! Positioned paths, text, pictures and links: all that an exporter sees of a page.
//!
//! Lengths are in points, with the origin at the top left and y growing downwards.

mod backdrop;
pub mod bidi;
mod chain;
pub mod color;
mod decode;
mod faces;
mod font;
mod geometry;
mod ink;
mod picture;
mod text;
mod usage;

use std::sync::Arc;

pub use backdrop::Backdrop;
pub use color::Space;
pub use faces::Fonts;
pub use font::Font;
pub use geometry::{Path, PathCommand, Point, REACH, Rect};
pub use ink::{Ink, Pen};
pub use picture::Picture;
pub use text::{Face, Finish, FontId, Glyph, Rise, Style, Text, Turn};
pub use usage::Usage;

#[derive(Debug, Clone)]
pub enum FrameItem {
    Fill(Path, Ink),
    Stroke(Path, Pen),
    Text(Text),
    Picture(Rect, Arc<Picture>),
}

impl FrameItem {
    pub fn text(&self) -> Option<&Text> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    /// `None` for a picture.
    pub fn ink(&self) -> Option<Ink> {
        match self {
            Self::Fill(_, ink) | Self::Stroke(_, Pen { ink, .. }) => Some(*ink),
            Self::Text(text) => Some(text.style.ink),
            Self::Picture(..) => None,
        }
    }

    pub fn set_ink(&mut self, ink: Ink) {
        match self {
            Self::Fill(_, own) | Self::Stroke(_, Pen { ink: own, .. }) => *own = ink,
            Self::Text(text) => text.style.ink = ink,
            Self::Picture(..) => {}
        }
    }

    /// A box around the ink.
    pub fn bounds(&self) -> Option<Rect> {
        match self {
            Self::Fill(path, _) => path.bounds(),
            Self::Stroke(path, pen) => path.bounds().map(|rect| rect.inset(-pen.width / 2.0)),
            Self::Text(text) => text.bounds(),
            Self::Picture(place, _) => Some(*place),
        }
    }
}

/// A drawing of a given size. Later items cover earlier ones.
#[derive(Debug, Clone, Default)]
pub struct Frame {
    pub width: f32,
    pub height: f32,
    pub items: Vec<FrameItem>,
    /// For a page with bleed, the larger sheet that it is cut from.
    pub paper: Option<Rect>,
    /// Areas that lead to another page, counted from 1.
    pub links: Vec<(Rect, usize)>,
    /// The puzzles' QR codes, each with its quiet zone, and the addresses that they hold.
    pub codes: Vec<(Rect, String)>,
    /// The areas of its grids and codes, which need white paper under them.
    pub grids: Vec<Rect>,
}

impl Frame {
    pub fn new(width: f32, height: f32) -> Self {
        Self { width, height, ..Self::default() }
    }

    pub fn area(&self) -> Rect {
        Rect::new(0.0, 0.0, self.width, self.height)
    }

    pub fn fill(&mut self, path: impl Into<Path>, ink: Ink) {
        let path = path.into();
        if !path.steps.is_empty() {
            self.items.push(FrameItem::Fill(path, ink));
        }
    }

    pub fn stroke(&mut self, path: impl Into<Path>, pen: Pen) {
        let path = path.into();
        if !path.steps.is_empty() {
            self.items.push(FrameItem::Stroke(path, pen));
        }
    }

    /// A horizontal line.
    pub fn rule(&mut self, left: f32, right: f32, y: f32, pen: Pen) {
        let mut path = Path::default();
        path.line([left, y], [right, y]);
        self.stroke(path, pen);
    }

    pub fn write(&mut self, mut text: Text) {
        let pictures = text.take_pictures();
        if !text.glyphs.is_empty() {
            self.items.push(FrameItem::Text(text));
        }
        pictures.into_iter().for_each(|(place, picture)| self.show(place, picture));
    }

    pub fn show(&mut self, place: Rect, picture: Arc<Picture>) {
        self.items.push(FrameItem::Picture(place, picture));
    }

    /// Draws `other` with its top left corner at (`x`, `y`).
    pub fn place(&mut self, mut other: Frame, x: f32, y: f32) {
        other.map_points(|[left, top]| [left + x, top + y]);
        self.items.append(&mut other.items);
        self.links.extend(other.links.into_iter().map(|(area, page)| (area.moved(x, y), page)));
        self.codes.extend(other.codes.into_iter().map(|(area, address)| (area.moved(x, y), address)));
        self.grids.extend(other.grids.into_iter().map(|area| area.moved(x, y)));
    }

    /// Draws `other` at the left edge, `space` below all that is there, and grows to hold it.
    pub fn append(&mut self, other: Frame, space: f32) {
        let top = self.height + space;
        self.height = top + other.height;
        self.place(other, 0.0, top);
    }

    /// The same drawing in the middle of a frame of this width.
    pub fn centered(self, width: f32) -> Self {
        let (mut frame, left) = (Self::new(width, self.height), (width - self.width) / 2.0);
        frame.place(self, left, 0.0);
        frame
    }

    /// The frame after a quarter turn, as on a spine. It must hold only paths and text, and be upright.
    pub fn turned(mut self, turn: Turn) -> Self {
        let turned = |Rect { left, top, right, bottom }| {
            Rect::around([[left, top], [right, bottom]].map(|corner| turn.apply(corner))).expect("it has corners")
        };
        let area = turned(self.area());
        self.map_points(|point| turn.apply(point));
        self.grids.iter_mut().for_each(|grid| *grid = turned(*grid));
        for item in &mut self.items {
            if let FrameItem::Text(text) = item {
                text.turn = turn;
            }
        }
        let mut frame = Self::new(area.width(), area.height());
        frame.place(self, -area.left, -area.top);
        frame
    }

    /// Whether anything in it may have a colour.
    pub fn has_color(&self) -> bool {
        self.items.iter().any(|item| matches!(item.ink(), Some(Ink::Rgb(_))))
            || self.pictures().any(|it| it.space != Space::Grey)
    }

    /// The same drawing in one ink.
    pub fn inked(mut self, ink: Ink) -> Self {
        self.items.iter_mut().for_each(|item| item.set_ink(ink));
        self
    }

    fn map_points(&mut self, map: impl Fn(Point) -> Point + Copy) {
        for item in &mut self.items {
            match item {
                FrameItem::Fill(path, _) | FrameItem::Stroke(path, _) => path.map_points(map),
                FrameItem::Text(text) => text.origin = map(text.origin),
                FrameItem::Picture(place, _) => {
                    let [left, top] = map([place.left, place.top]);
                    *place = Rect::new(left, top, place.width(), place.height());
                }
            }
        }
    }

    pub fn texts(&self) -> impl Iterator<Item = &Text> {
        self.items.iter().filter_map(FrameItem::text)
    }

    pub fn pictures(&self) -> impl Iterator<Item = &Arc<Picture>> {
        self.items
            .iter()
            .filter_map(|item| if let FrameItem::Picture(_, picture) = item { Some(picture) } else { None })
    }

    /// A box around all that is drawn.
    pub fn bounds(&self) -> Option<Rect> {
        self.items.iter().filter_map(FrameItem::bounds).reduce(Rect::union)
    }

    /// What lies at least partly in `area`, as a frame of that size.
    pub fn part(&self, area: Rect) -> Self {
        let items = self.items.iter().filter(|item| item.bounds().is_some_and(|ink| ink.meets(area)));
        let mut part = Self::new(area.width(), area.height());
        part.place(Self { items: items.cloned().collect(), ..Self::default() }, -area.left, -area.top);
        part
    }
}
