//! A puzzle as it is printed to be solved: its grid, with any heading above and any list of words in columns.

use std::hash::Hash;

use super::deferred::Stance;
use super::draw::Footprint;
use super::strip::{self, Strip};
use crate::common::sketch::Sketch;
use crate::print::design::Design;
use crate::print::frame::{Face, Frame, Style, Text};

/// More columns than this would make the lines of a list look like running text.
const MOST_COLUMNS: usize = 5;
/// In ems of the list's type: from one line to the next, the least space between columns, and that from the grid.
const LEADING: f32 = 1.3;
const GUTTER: f32 = 1.2;
const CLEARANCE: f32 = 0.7;
const HEADING_SIZE: f32 = 1.25;
/// The search for the largest grid narrows it in so many steps.
const STEPS: u16 = 200;

pub struct Spread {
    pub footprint: Footprint,
    words: Option<Words>,
}

struct Words {
    heading: String,
    heading_width: f32,
    items: Vec<Text>,
    style: Style,
    /// The width of each column, if a column has 1 line, 2 lines and so on.
    columns: Vec<Vec<f32>>,
}

/// Where the parts of a spread lie, for one width of its grid.
struct Setting {
    extent: [f32; 2],
    heading: Vec<Strip>,
    /// The top left corners of the grid and of the list.
    grid: [f32; 2],
    list: [f32; 2],
    lines: usize,
    gutter: f32,
}

impl Words {
    fn heading_style(&self) -> Style {
        Style::new(Face::Bold, HEADING_SIZE * self.style.size)
    }

    /// The width of the list with so many lines, and the least space between its columns.
    fn width(&self, lines: usize) -> f32 {
        let columns = &self.columns[lines - 1];
        columns.iter().sum::<f32>() + (columns.len() - 1) as f32 * GUTTER * self.style.size
    }

    fn set(&self, design: &Design, [grid_width, grid_height]: [f32; 2], stance: Stance) -> Setting {
        let (em, count) = (self.style.size, self.items.len());
        let (lines, width) = match stance {
            Stance::Under(room) => {
                let mut choices = count.div_ceil(MOST_COLUMNS)..count;
                let lines = choices.find(|&lines| self.width(lines) <= room.max(grid_width)).unwrap_or(count);
                (lines, self.width(lines).max(grid_width))
            }
            Stance::Beside => {
                let lines = count.div_ceil(count.div_ceil(((grid_height / (LEADING * em)) as usize).max(1)));
                (lines, grid_width + 2.0 * CLEARANCE * em + self.width(lines))
            }
        };
        let style = self.heading_style();
        // Nearly every heading is one line, and a page's layout asks for its height many times.
        let heading = match self.heading_width > width {
            true => strip::lines(design, &[(&self.heading, style)], (width, 0.5), 0.0),
            false => Vec::new(),
        };
        let one_line = if self.heading.is_empty() { 0.0 } else { LEADING * style.size };
        let top = strip::height(&heading).max(one_line) + 0.25 * one_line;
        let (depth, spare) = (lines as f32 * LEADING * em, width - self.width(lines));
        let (grid, list, height, gutter) = match stance {
            Stance::Under(_) => {
                // Spare width goes between the columns, and half as much on either side of them.
                let (below, share) = (top + grid_height + CLEARANCE * em, spare / self.columns[lines - 1].len() as f32);
                ([(width - grid_width) / 2.0, top], [share / 2.0, below], below + depth, GUTTER * em + share)
            }
            Stance::Beside => ([0.0, top], [spare, top], top + grid_height.max(depth), GUTTER * em),
        };
        Setting { extent: [width, height], heading, grid, list, lines, gutter }
    }
}

impl Spread {
    /// A grid that has no list.
    pub fn bare(footprint: Footprint) -> Self {
        Self { footprint, words: None }
    }

    /// With its list in this style.
    pub fn of(design: &Design, sketch: &Sketch, style: Style) -> Self {
        let words = sketch.listing.as_ref().filter(|listing| !listing.items.is_empty()).map(|listing| {
            let items = Vec::from_iter(listing.items.iter().map(|item| design.fonts.set(item, style)));
            let widths = Vec::from_iter(items.iter().map(Text::width));
            let columns =
                |lines| widths.chunks(lines).map(|column| column.iter().copied().fold(0.0, f32::max)).collect();
            let columns = (1..=items.len()).map(columns).collect();
            let words = Words { heading: listing.heading.clone(), heading_width: 0.0, items, style, columns };
            Words { heading_width: design.fonts.set(&words.heading, words.heading_style()).width(), ..words }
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
        self.words.as_ref().map_or(grid, |words| words.set(design, grid, stance).extent)
    }

    /// The greatest width of its grid, up to `most`, at which it lies within a room. That is 0 if there is none.
    pub fn within(&self, design: &Design, [width, height]: [f32; 2], most: f32) -> (f32, Stance) {
        let (most, stances) = (self.footprint.width_within(design, width, height).min(most), self.stances(width));
        if self.words.is_none() {
            return (most, stances[0]);
        }
        // A narrower grid may make the list deeper or wider, so halving could miss the sizes that fit.
        let widths = (1..=STEPS).rev().map(|step| most * f32::from(step) / f32::from(STEPS));
        let mut choices = widths.flat_map(|grid| stances.iter().map(move |&stance| (grid, stance)));
        let fits = |&(grid, stance): &(f32, Stance)| {
            let [across, down] = self.extent(design, grid, stance);
            across <= width + 0.001 && down <= height
        };
        choices.find(fits).unwrap_or((0.0, stances[0]))
    }

    /// A drawing of its grid, with the heading and the list.
    pub fn around(&self, design: &Design, grid: Frame, stance: Stance) -> Frame {
        let Some(words) = &self.words else { return grid };
        let Setting { extent: [width, _], heading, list: [mut left, top], lines, gutter, grid: [margin, _] } =
            words.set(design, [grid.width, grid.height], stance);
        let (em, style) = (words.style.size, words.heading_style());
        let mut frame = strip::stack(design, &heading, width, 0.0);
        if heading.is_empty() {
            let middle = (margin + grid.width / 2.0).max(words.heading_width / 2.0);
            frame.write(design.fonts.set(&words.heading, style).centered(middle, style.size));
        }
        let mut spread = self.overlay(design, grid, stance);
        spread.items.splice(..0, frame.items);
        for (column, width) in words.items.chunks(lines).zip(&words.columns[lines - 1]) {
            for (line, item) in column.iter().enumerate() {
                spread.write(item.clone().starting(left, top + (1.0 + line as f32 * LEADING) * em));
            }
            left += width + gutter;
        }
        spread
    }

    /// A drawing of its grid in the same place, without the words.
    pub fn overlay(&self, design: &Design, grid: Frame, stance: Stance) -> Frame {
        let Some(words) = &self.words else { return grid };
        let Setting { extent: [width, height], grid: [left, top], .. } =
            words.set(design, [grid.width, grid.height], stance);
        let mut frame = Frame::new(width, height);
        frame.place(grid, left, top);
        frame
    }
}
