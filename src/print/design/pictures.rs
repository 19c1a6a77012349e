//! Loads the user's pictures, and says where one is too coarse or the wrong shape for its place.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use super::art::{Ornament, PageArt};
use super::book::Design;
use super::cover::Artwork;
use super::template::ArtKeys;
use super::values::{Measure, PictureName};
use crate::common::settings::Text;
use crate::common::{Diagnostic, MEGABYTE, Problem, Result, Severity, parse_file};
use crate::print::frame::Picture;

pub(super) const MAX_IMAGE_BYTES: u64 = 64 * MEGABYTE;
/// The resolution that print is made for.
pub const PRINT_DPI: f32 = 300.0;
/// The most of the title page's width and height that a logo takes.
pub const LOGO_SHARE: [f32; 2] = [0.45, 0.09];
/// The same for the user's ornament.
pub const ORNAMENT_SHARE: [f32; 2] = [0.45, 0.12];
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
    /// Reads a picture, and lists it among the inputs under `label`.
    pub(super) fn read_picture(&mut self, label: &str, path: &Path) -> std::result::Result<Picture, Problem> {
        let (picture, bytes) = parse_file(path, MAX_IMAGE_BYTES, |bytes| Ok((Picture::decode(&bytes)?, bytes)))?;
        self.inputs.add_file(label, path, &bytes);
        Ok(picture)
    }

    pub(super) fn load_picture(&mut self, label: &str, name: &Text) -> Result<Arc<Picture>> {
        self.read_picture(label, &name.path()?).map(Arc::new).map_err(|problem| name.place.error(problem))
    }

    pub(super) fn load_logo(&mut self, name: &Text) -> Result<Arc<Picture>> {
        let (logo, [width, height]) = (self.load_picture("image logo", name)?, self.template.room());
        self.check_fitted("the logo", &logo, [LOGO_SHARE[0] * width, LOGO_SHARE[1] * height], name);
        Ok(logo)
    }

    pub(super) fn load_art(&mut self, label: &str, subject: &'static str, name: &Text) -> Result<Artwork> {
        Ok(Artwork { picture: self.load_picture(label, name)?, subject, position: name.place.position() })
    }

    pub(super) fn load_page_art(&mut self, keys: &ArtKeys) -> Result<()> {
        let names = [&keys.puzzle_pages, &keys.openers, &keys.title_page].map(|key| key.as_ref()?.0.as_ref());
        let (page, needed) = (&mut self.template.page, self.template.printer.bleed.0);
        // Without a bleed, the trimming would leave a white sliver along the art's edge.
        if names.iter().any(Option::is_some) && page.bleed.0 == 0.0 && needed > 0.0 {
            page.bleed.0 = needed;
            let note = Diagnostic::note(format!("the pages have a bleed of {}, for their art", Measure(needed)));
            self.warnings.push(note.hint("tell the printer that the interior has bleed"));
        }
        let subjects = [
            ("image puzzle pages", "the art of the puzzle pages"),
            ("image openers", "the art of the openers"),
            ("image title page", "the art of the title page"),
        ];
        let mut known = HashMap::new();
        for (at, (name, (label, subject))) in names.into_iter().zip(subjects).enumerate() {
            let Some(name) = name else { continue };
            let path = name.path()?;
            if !known.contains_key(&path) {
                let art = self.load_art(label, subject, name)?;
                let size = PageArt::size_for(&art.picture, &self.template);
                self.warnings.extend(art.remarks(self, size));
                known.insert(path.clone(), Arc::new(PageArt::new(&art.picture, size)));
            }
            self.art.pages[at] = Some(known[&path].clone());
        }
        self.art.ornament = match &keys.ornament {
            None => Ornament::BuiltIn,
            Some(PictureName(None)) => Ornament::None,
            Some(PictureName(Some(name))) => {
                let (picture, [width, height]) = (self.load_picture("image ornament", name)?, self.template.room());
                let room = [ORNAMENT_SHARE[0] * width, ORNAMENT_SHARE[1] * height];
                self.check_fitted("the ornament", &picture, room, name);
                Ornament::Own(picture)
            }
        };
        Ok(())
    }

    /// Adds a note or a warning if the picture is too coarse when it is enlarged to fit `room`.
    pub(super) fn check_fitted(&mut self, subject: &str, picture: &Picture, room: [f32; 2], name: &Text) {
        let remark = self.coarseness_within(subject, picture, room);
        self.warnings.extend(remark.map(|remark| remark.at(name.place.position())));
    }

    pub(super) fn coarseness_within(&self, subject: &str, picture: &Picture, room: [f32; 2]) -> Option<Diagnostic> {
        let width = room[0].min(room[1] * picture.aspect());
        let advice = format!("use {} × {} pixels or more", pixels(width), pixels(width / picture.aspect()));
        let remark = self.coarseness(subject, 72.0 * picture.width as f32 / width).filter(|_| width > 0.0);
        remark.map(|remark| remark.hint(advice))
    }

    fn coarseness(&self, subject: &str, dpi: f32) -> Option<Diagnostic> {
        let (dpi, least) = (dpi.round(), self.template.printer.min_dpi.0 as f32);
        let (severity, asked) = (if dpi < least { Severity::Warning } else { Severity::Note }, least.max(PRINT_DPI));
        (dpi < asked)
            .then(|| Diagnostic::new(severity, format!("{subject} prints at {dpi} dpi, and printers ask for {asked}")))
    }
}
