//! Draws a row of the key: small solved grids, each under its caption.

use super::buttons;
use super::deferred::{Folios, Shelved};
use super::draw;
use super::titles::shortened;
use crate::print::design::Design;
use crate::print::document::Answer;
use crate::print::frame::{Face, Frame, Rect, Style};

/// The least width of a caption in ems: a number of five digits and its page. A longer label needs more for each
/// further character.
const CAPTION: f32 = 6.0;
const CHARACTER: f32 = 0.65;

/// The form of the line above each solution.
#[derive(Clone, Copy)]
pub enum KeyCaption {
    Plain,
    /// The number is a button that leads back to the puzzle.
    Button,
}

fn button_width(design: &Design, number: &str) -> f32 {
    buttons::back_width(design, number).max(buttons::SIDE)
}

impl KeyCaption {
    pub fn of(design: &Design) -> Self {
        if design.has_buttons() { Self::Button } else { Self::Plain }
    }

    pub fn least_width(self, design: &Design, answer: &Answer) -> f32 {
        let ems = CAPTION + CHARACTER * answer.number.chars().count().saturating_sub(5) as f32;
        let plain = ems * design.small().size;
        match self {
            Self::Plain => plain,
            Self::Button => plain + button_width(design, ""),
        }
    }

    pub fn height(self, design: &Design) -> f32 {
        match self {
            Self::Plain => 1.5 * design.small().size,
            Self::Button => buttons::SIDE + buttons::GAP,
        }
    }

    /// Draws the number, the name and the puzzle's page, to which the whole caption is a link. A button is outlined
    /// only if its puzzle `is_in_file`, since it would otherwise lead nowhere.
    fn draw(self, design: &Design, answer: &Answer, page: usize, width: f32, is_in_file: bool) -> Frame {
        let Answer { number, name, needs_name, .. } = answer;
        let (small, mut frame) = (design.small(), Frame::new(width, 0.0));
        let (left, baseline) = match self {
            Self::Plain => {
                let number = design.fonts.set(number, Style::new(Face::Bold, 1.15 * small.size).inked(design.accent()));
                let left = number.width() + 0.5 * small.size;
                frame.write(number.starting(0.0, small.size));
                (left, small.size)
            }
            Self::Button => {
                let (style, across) = (buttons::style(design), button_width(design, number));
                match is_in_file {
                    true => frame.place(buttons::back(design, number, across, page), 0.0, 0.0),
                    false => frame.write(design.fonts.set(number, style).starting(0.0, buttons::baseline(style.size))),
                }
                (across + small.size, buttons::baseline(small.size))
            }
        };
        let set = |key| design.fonts.set(&design.words.fill(key, &[("page", &page)]), design.quiet());
        let long = set("puzzle-page");
        let reference = if left + long.width() <= width { long } else { set("short-page") };
        let room = width - left - reference.width() - 0.5 * small.size;
        if design.fonts.set(name, small).width() <= room || (*needs_name && room > 2.0 * small.size) {
            frame.write(shortened(design, name, small, room).starting(left, baseline));
        }
        frame.write(reference.ending(width, baseline));
        frame.links = vec![(Rect::new(0.0, 0.0, width, self.height(design)), page)];
        frame
    }
}

pub fn draw(design: &Design, row: &[Shelved], folios: &[Folios], is_in_file: bool) -> Frame {
    let (form, mut frame) = (KeyCaption::of(design), Frame::default());
    for Shelved { answer, place, width } in row {
        let room = width.max(form.least_width(design, answer)).min(place.width());
        let caption = form.draw(design, answer, folios[answer.index].page, room, is_in_file);
        frame.place(caption.centered(place.width()), place.left, place.top);
        let grid = draw::solution(design, &answer.sketch.sketch(), *width);
        frame.place(grid.centered(place.width()), place.left, place.top + form.height(design));
    }
    frame
}
