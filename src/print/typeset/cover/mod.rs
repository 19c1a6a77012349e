//! A book's cover: back, spine and front on one sheet.

mod art;
mod back;
mod barcode;
mod cards;
mod designs;
mod lettering;
mod placed;
mod sheet;
mod spine;
mod wrap;

pub use sheet::{Sheet, Spine};

use super::preflight::{Checked, broken, check_frame, failed_on};
use crate::common::{Diagnostic, Result};
use crate::print::design::{Design, Measure, Side};
use crate::print::document::CoverText;
use crate::print::frame::{Frame, Ink, Rect, Text, Turn};
use wrap::{Fit, Wrap};

/// The scales at which a front's type is tried, and the least to which it shrinks so that the grid can have clues.
const SCALES: [f32; 6] = [1.0, 0.9, 0.8, 0.7, 0.6, 0.5];
const LEAST_FOR_CLUES: f32 = 0.7;

/// The cover at its trimmed size, and the notes and warnings that depend on its spine.
pub fn cover(design: &Design, text: &CoverText, sheet: Sheet) -> Result<(Frame, Vec<Diagnostic>)> {
    let (wanted, scheme, front) = (&design.cover, designs::scheme(design.cover.look), sheet.front);
    let mut wrap = Wrap {
        design,
        text,
        sheet,
        frame: Frame { paper: Some(sheet.paper), ..Frame::new(front.right, front.bottom) },
        unit: front.width().min(front.height()) / 36.0,
        scale: 1.0,
        fit: Fit::Ample,
        color: wanted.color.unwrap_or(Ink::Rgb(scheme.color)),
        accent: wanted.accent.unwrap_or(Ink::Rgb(scheme.accent)),
        backdrops: Vec::new(),
        remarks: Vec::new(),
    };
    match &wanted.wrap {
        Some(art) => wrap.remarks = art.remarks(design, [sheet.paper.width(), sheet.paper.height()]),
        // The ground goes round the spine unbroken, since a fold never falls exactly where it should.
        None => {
            wrap.frame.fill(sheet.paper, wrap.color);
            (scheme.ground)(&mut wrap);
        }
    }
    let [back, front] = [Rect { right: sheet.back.right, ..sheet.paper }, Rect { left: front.left, ..sheet.paper }];
    for (art, place) in [(&wanted.wrap, sheet.paper), (&wanted.back, back), (&wanted.front, front)] {
        art.iter().for_each(|art| wrap.paste(&art.picture, place));
    }
    if !wanted.has_art(Side::Front) {
        wrap.front(scheme.front);
    } else if wanted.has_type(Side::Front) {
        wrap.front(designs::over_art);
    }
    if wanted.has_type(Side::Spine) {
        wrap.spine();
    }
    wrap.finish().map_err(|problem| failed_on("the cover", problem))?;
    Ok((wrap.frame, wrap.remarks))
}

impl Wrap<'_> {
    /// Draws the front with the largest type that leaves room for the rest.
    fn front(&mut self, draw: fn(&mut Wrap<'_>)) {
        let (ground, remarks) = (self.frame.items.len(), self.remarks.len());
        let mut attempt = |scale| {
            self.frame.items.truncate(ground);
            self.frame.grids.clear();
            self.remarks.truncate(remarks);
            (self.scale, self.fit) = (scale, Fit::Ample);
            draw(self);
            self.fit
        };
        let has_clues = SCALES.into_iter().any(|scale| scale >= LEAST_FOR_CLUES && attempt(scale) == Fit::Ample);
        // If none will do, the last one tried stays.
        for scale in SCALES {
            if has_clues || attempt(scale) < Fit::Cramped {
                break;
            }
        }
        self.scale = 1.0;
    }

    fn finish(&mut self) -> Checked {
        if self.design.cover.has_type(Side::Back) {
            self.back()?;
        }
        self.placed_lines()?;
        check_frame(self.design, &self.frame)?;
        self.frame.texts().filter(|text| text.turn == Turn::Across).try_for_each(|text| self.check_place(text))?;
        check_overlaps(&self.frame)?;
        // The barcode is drawn after the checks, since its sizes follow its own standard and not the template.
        self.barcode()
    }

    fn check_place(&self, text: &Text) -> Checked {
        let least = self.design.template.binding.safe_margin.0;
        let is_safe =
            |ink| [self.sheet.back_face, self.sheet.front_face].iter().any(|face| face.inset(least).holds(ink));
        if text.bounds().is_some_and(|ink| ink.meets(self.sheet.barcode)) {
            return broken(
                format!("\"{}\" runs into the barcode area", text.characters()),
                "move it under [cover.lines]",
            );
        } else if text.bounds().is_none_or(is_safe) {
            return Ok(());
        }
        let rule = format!("\"{}\" is less than {} from an edge or a fold", text.characters(), Measure(least));
        broken(rule, "shorten or move it under [cover.lines], or use a larger page")
    }
}

/// A descender may reach into the next line's box, so only the middle of a box counts. A row of a grid may be several
/// texts that lie in each other's gaps, so where two texts meet, their glyphs decide.
fn check_overlaps(frame: &Frame) -> Checked {
    let middle = |ink: Rect| ink.inset(0.25 * ink.height().min(ink.width()));
    let touch = |a: &Text, b: &Text| a.glyph_bounds().any(|own| b.glyph_bounds().any(|other| middle(own).meets(other)));
    let cores = Vec::from_iter(frame.texts().filter_map(|text| Some((text, middle(text.bounds()?)))));
    for (at, (text, core)) in cores.iter().enumerate() {
        if let Some((other, _)) = cores[..at].iter().find(|(other, own)| own.meets(*core) && touch(text, other)) {
            let rule = format!("\"{}\" runs into \"{}\"", text.characters(), other.characters());
            return broken(rule, "shorten, move or remove lines under [cover.lines], or use a larger page");
        }
    }
    Ok(())
}
