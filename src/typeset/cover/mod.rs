//! A book's cover: back, spine and front on one sheet.

mod back;
mod barcode;
mod designs;
mod lettering;
mod sheet;
mod spine;

pub use sheet::{Sheet, Spine};

use super::preflight::{Fault, check_frame};
use crate::design::{Design, Measure, Side};
use crate::diagnostic::Diagnostic;
use crate::document::CoverText;
use crate::error::Result;
use crate::frame::{Frame, Ink, Rect, Text};
use lettering::Backdrop;

/// A cover that is being drawn.
struct Wrap<'a> {
    design: &'a Design,
    text: &'a CoverText,
    sheet: Sheet,
    frame: Frame,
    /// A size that grows with the trim, for type and spaces.
    unit: f32,
    color: Ink,
    accent: Ink,
    /// The user's pictures, from the bottom up.
    backdrops: Vec<Backdrop>,
    remarks: Vec<Diagnostic>,
}

/// The cover at its trimmed size, and the notes and warnings that depend on its spine.
pub fn cover(design: &Design, text: &CoverText, sheet: Sheet) -> Result<(Frame, Vec<Diagnostic>)> {
    let (wanted, scheme, front) = (&design.cover, designs::scheme(design.cover.look), sheet.front);
    let mut wrap = Wrap {
        design,
        text,
        sheet,
        frame: Frame { paper: Some(sheet.paper), ..Frame::new(front.right, front.bottom) },
        unit: front.width().min(front.height()) / 36.0,
        color: wanted.color.unwrap_or(Ink::Rgb(scheme.color)),
        accent: wanted.accent.unwrap_or(Ink::Rgb(scheme.accent)),
        backdrops: Vec::new(),
        remarks: Vec::new(),
    };
    match &wanted.wrap {
        Some(art) => wrap.remarks = art.remarks(design, [sheet.paper.width(), sheet.paper.height()]),
        // It runs round the spine unbroken, since a fold never falls exactly where it should.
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
        (scheme.front)(&mut wrap);
    } else if wanted.has_type(Side::Front) {
        designs::over_art(&mut wrap);
    }
    if wanted.has_type(Side::Spine) && sheet.may_letter_spine {
        wrap.spine();
    }
    wrap.finish().map_err(|fault| fault.on("the cover"))?;
    Ok((wrap.frame, wrap.remarks))
}

impl Wrap<'_> {
    fn finish(&mut self) -> std::result::Result<(), Fault> {
        if self.design.cover.has_type(Side::Back) {
            self.back()?;
        }
        check_frame(self.design, &self.frame)?;
        self.frame.texts().filter(|text| !text.turned).try_for_each(|text| self.check_place(text))?;
        // It comes last, since its sizes are its own standard's and not the template's.
        self.barcode()
    }

    fn check_place(&self, text: &Text) -> std::result::Result<(), Fault> {
        let least = self.design.template.binding.safe_margin.0;
        let is_safe =
            |ink| [self.sheet.back_face, self.sheet.front_face].iter().any(|face| face.inset(least).holds(ink));
        if text.bounds().is_none_or(is_safe) {
            return Ok(());
        }
        let rule = format!("\"{}\" is less than {} from an edge or a fold", text.characters(), Measure(least));
        Err(Fault::new(rule, "shorten it under [cover.lines], or use a larger page"))
    }

    /// Where type goes on a face.
    fn safe(&self, face: Rect) -> Rect {
        let template = &self.design.template;
        face.inset((3.0 * self.unit).max(template.printer.min_margin.0).max(template.binding.safe_margin.0 + self.unit))
    }
}
