//! The resolution of print, and what is said of a picture that is too coarse or the wrong shape for its place.

use super::art::Artwork;
use super::book::Design;
use crate::common::settings::Text;
use crate::common::{Diagnostic, Severity};
use crate::print::frame::Picture;

/// The resolution that print is made for.
pub const PRINT_DPI: f32 = 300.0;
/// The share of a picture that may be cropped without a note. Art that was made without bleed loses about this much.
const TRIFLING_CROP: f32 = 0.01;

/// A length in points as pixels of print.
pub fn pixels(length: f32) -> usize {
    // A bleed of 0.125 in is 37.5 pixels, which must round up even if the arithmetic has left it a little under.
    (length / 72.0 * PRINT_DPI + 0.01).round() as usize
}

/// A length in points as inches, to a hundred-thousandth. Further digits would only show the rounding of f32.
pub fn inches(length: f32) -> f64 {
    (f64::from(length) / 72e-5).round() / 1e5
}

impl Artwork {
    /// Notes and warnings for a picture that must be cropped, or is too coarse, to fill this width and height.
    pub fn remarks(&self, design: &Design, [width, height]: [f32; 2]) -> Vec<Diagnostic> {
        let (picture, [across, down]) = (&self.picture, self.picture.crop_size(width / height));
        let advice = format!("use {} × {} pixels, or more in that proportion", pixels(width), pixels(height));
        let lost = 1.0 - (across * down) as f32 / (picture.width * picture.height) as f32;
        let crop = (lost > TRIFLING_CROP).then(|| {
            let (side, percent) = (if across < picture.width { "width" } else { "height" }, (100.0 * lost).round());
            Diagnostic::note(format!("{} is cropped, and loses {percent}% of its {side}", self.subject)).hint(&advice)
        });
        let dpi = 72.0 * (across as f32 / width).max(down as f32 / height);
        let coarse = design.coarseness(self.subject, dpi).map(|remark| remark.hint(&advice));
        crop.into_iter().chain(coarse).map(|remark| remark.at(self.position.clone())).collect()
    }
}

impl Design {
    /// Adds a note or a warning if the picture is too coarse when it is enlarged to fit `room`.
    pub(super) fn check_fitted(&mut self, subject: &str, picture: &Picture, room: [f32; 2], name: &Text) {
        let remark = self.coarseness_within(subject, picture, room);
        self.warnings.extend(remark.map(|remark| remark.at(name.place.position())));
    }

    pub(super) fn coarseness_within(&self, subject: &str, picture: &Picture, room: [f32; 2]) -> Option<Diagnostic> {
        let width = room[0].min(room[1] * picture.aspect());
        if width <= 0.0 {
            return None;
        }
        let advice = format!("use {} × {} pixels or more", pixels(width), pixels(width / picture.aspect()));
        self.coarseness(subject, 72.0 * picture.width as f32 / width).map(|remark| remark.hint(advice))
    }

    fn coarseness(&self, subject: &str, dpi: f32) -> Option<Diagnostic> {
        let (dpi, least) = (dpi.round(), self.template.printer.min_dpi.0 as f32);
        let (severity, asked) = (if dpi < least { Severity::Warning } else { Severity::Note }, least.max(PRINT_DPI));
        (dpi < asked)
            .then(|| Diagnostic::new(severity, format!("{subject} prints at {dpi} dpi, and printers ask for {asked}")))
    }
}
