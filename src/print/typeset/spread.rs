//! A puzzle as it is printed to be solved: its grid, with any heading above and any list of words in columns.

use std::hash::Hash;

use super::deferred::Stance;
use super::draw::Footprint;
use super::strip::{self, Strip};
use crate::common::sketch::Sketch;
use crate::print::design::Design;
use crate::print::frame::{Face, Frame, Style, Text};

/// The search for the largest grid narrows it in so many steps.
const STEPS: u16 = 200;

/// How a list is set. Lengths are in ems of its type.
struct ListStyle {
    most_columns: usize,
    /// From one line to the next, the least space between columns, and that from the grid.
    leading: f32,
    gutter: f32,
    clearance: f32,
    heading: f32,
}

/// The usual style, and that of a crowded page. More columns would make the lines of a list look like running text.
const OPEN: ListStyle = ListStyle { most_columns: 5, leading: 1.3, gutter: 1.2, clearance: 0.7, heading: 1.25 };
const CLOSE: ListStyle = ListStyle { most_columns: 7, leading: 1.12, gutter: 0.8, clearance: 0.3, heading: 1.1 };

#[derive(Clone)]
pub struct Spread {
    pub footprint: Footprint,
    words: Option<WordList>,
}

/// A list of words with its heading. The widths are in ems, since the texts are shaped at a size of 1.
#[derive(Clone)]
struct WordList {
    heading: String,
    heading_width: f32,
    items: Vec<Text>,
    /// The width of each column, if a column has 1 line, 2 lines and so on.
    columns: Vec<Vec<f32>>,
    /// The size of the list's type, unless it is crowded.
    size: f32,
}

/// Where the parts of a spread lie, for one width of its grid.
struct Placement {
    extent: [f32; 2],
    heading_style: Style,
    /// The lines of a heading that takes more than one.
    heading: Vec<Strip>,
    /// The top left corners of the grid and of the list.
    grid: [f32; 2],
    list: [f32; 2],
    lines: usize,
    em: f32,
    leading: f32,
    gutter: f32,
}

impl WordList {
    fn place(&self, design: &Design, [grid_width, grid_height]: [f32; 2], stance: Stance) -> Placement {
        let (list_style, em) =
            if let Stance::Crowded(_) = stance { (CLOSE, design.small().size) } else { (OPEN, self.size) };
        let [leading, gutter, clearance] =
            [list_style.leading, list_style.gutter, list_style.clearance].map(|ems| ems * em);
        let list_width = |lines: usize| self.columns[lines - 1].iter().map(|it| it * em + gutter).sum::<f32>() - gutter;
        let count = self.items.len();
        let (lines, width) = match stance {
            Stance::Under(room) | Stance::Crowded(room) => {
                let mut choices = count.div_ceil(list_style.most_columns)..count;
                let lines = choices.find(|&lines| list_width(lines) <= room.max(grid_width)).unwrap_or(count);
                (lines, list_width(lines).max(grid_width))
            }
            Stance::Beside => {
                let lines = count.div_ceil(count.div_ceil(((grid_height / leading) as usize).max(1)));
                (lines, grid_width + 2.0 * clearance + list_width(lines))
            }
        };
        let heading_style = Style::new(Face::Bold, list_style.heading * em).inked(design.accent());
        // Nearly every heading is one line, and a page's layout asks for its height many times.
        let heading = match self.heading_width * heading_style.size > width {
            true => strip::lines(design, &[(&self.heading, heading_style)], (width, 0.5), 0.0),
            false => Vec::new(),
        };
        let one_line = if self.heading.is_empty() { 0.0 } else { list_style.leading * heading_style.size };
        let top = strip::height(&heading).max(one_line) + 0.25 * one_line;
        let (depth, spare) = (lines as f32 * leading, width - list_width(lines));
        let (grid, list, height, gutter) = if let Stance::Beside = stance {
            ([0.0, top], [spare, top], top + grid_height.max(depth), gutter)
        } else {
            // Spare width goes between the columns, and half as much on either side of them.
            let (below, share) = (top + grid_height + clearance, spare / self.columns[lines - 1].len() as f32);
            ([(width - grid_width) / 2.0, top], [share / 2.0, below], below + depth, gutter + share)
        };
        Placement { extent: [width, height], heading_style, heading, grid, list, lines, em, leading, gutter }
    }
}

impl Spread {
    /// A grid that has no list.
    pub fn bare(footprint: Footprint) -> Self {
        Self { footprint, words: None }
    }

    /// A sketch's spread, with any list in type of this size.
    pub fn of(design: &Design, sketch: &Sketch, size: f32) -> Self {
        let words = sketch.listing.as_ref().filter(|listing| !listing.items.is_empty()).map(|listing| {
            let set = |text: &str, face| design.fonts.set(text, Style::new(face, 1.0));
            let items = Vec::from_iter(listing.items.iter().map(|item| set(item, Face::Regular)));
            let widths = Vec::from_iter(items.iter().map(Text::width));
            let widest = |column: &[f32]| column.iter().copied().fold(0.0, f32::max);
            let columns = (1..=items.len()).map(|lines| widths.chunks(lines).map(widest).collect()).collect();
            let heading_width = set(&listing.heading, Face::Bold).width();
            WordList { heading: listing.heading.clone(), heading_width, items, columns, size }
        });
        Self { footprint: Footprint::of(design, sketch), words }
    }

    /// A value that is the same for all spreads that need the same room.
    pub fn key(&self) -> impl Hash + Eq + Clone + use<> {
        let widths = self.words.iter().flat_map(|words| words.columns[0].iter().chain([&words.heading_width]));
        (self.footprint.key(), Vec::from_iter(widths.map(|width| width.to_bits())))
    }

    /// The stances that are worth trying in a room of this width, with the best-looking first.
    pub fn stances(&self, room: f32) -> Vec<Stance> {
        let others = self.words.iter().flat_map(|_| [Stance::Under(room), Stance::Beside]);
        [Stance::Under(0.0)].into_iter().chain(others).collect()
    }

    /// Its width and height, with a grid of this width.
    pub fn extent(&self, design: &Design, width: f32, stance: Stance) -> [f32; 2] {
        let grid = [width, self.footprint.at(design, width).height];
        self.words.as_ref().map_or(grid, |words| words.place(design, grid, stance).extent)
    }

    /// The greatest width of its grid, up to `most`, at which it lies within a room. That is 0 if its list alone is
    /// too large.
    pub fn within(&self, design: &Design, [width, height]: [f32; 2], most: f32) -> (f32, Stance) {
        let (most, stances) = (self.footprint.width_within(design, width, height).min(most), self.stances(width));
        if self.words.is_none() {
            return (most, stances[0]);
        }
        // A narrower grid may make the list deeper or wider, so halving could miss the sizes that fit.
        let largest = |stances: &[Stance]| {
            let widths = (1..=STEPS).rev().map(|step| most * f32::from(step) / f32::from(STEPS));
            widths.flat_map(|grid| stances.iter().map(move |&stance| (grid, stance))).find(|&(grid, stance)| {
                let [across, down] = self.extent(design, grid, stance);
                across <= width + 0.001 && down <= height
            })
        };
        let open = largest(&stances).filter(|&(grid, _)| self.footprint.at(design, grid).is_legible());
        open.or_else(|| largest(&[Stance::Crowded(width)])).unwrap_or((0.0, stances[0]))
    }

    /// A drawing of its grid, with the heading and the list.
    pub fn around(&self, design: &Design, grid: Frame, stance: Stance) -> Frame {
        let Some(words) = &self.words else { return grid };
        let placement = words.place(design, [grid.width, grid.height], stance);
        let Placement { extent: [width, height], heading_style: style, list: [mut left, top], lines, em, .. } =
            placement;
        let mut frame = strip::stack(design, &placement.heading, width, height);
        if placement.heading.is_empty() {
            let middle = (placement.grid[0] + grid.width / 2.0).max(words.heading_width * style.size / 2.0);
            frame.write(design.fonts.set(&words.heading, style).centered(middle, style.size));
        }
        frame.place(grid, placement.grid[0], placement.grid[1]);
        for (column, ems) in words.items.chunks(lines).zip(&words.columns[lines - 1]) {
            for (line, item) in column.iter().enumerate() {
                let item = Text { style: item.style.sized(em), ..item.clone() };
                frame.write(item.starting(left, top + 0.75 * placement.leading + line as f32 * placement.leading));
            }
            left += ems * em + placement.gutter;
        }
        frame
    }

    /// A drawing of its grid in the same place, without the words.
    pub fn overlay(&self, design: &Design, grid: Frame, stance: Stance) -> Frame {
        let Some(words) = &self.words else { return grid };
        let Placement { extent: [width, height], grid: [left, top], .. } =
            words.place(design, [grid.width, grid.height], stance);
        let mut frame = Frame::new(width, height);
        frame.place(grid, left, top);
        frame
    }
}
