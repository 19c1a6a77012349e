//! Loads the user's logo, page art and ornament.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use super::art::{Artwork, Ornament, PageArt};
use super::book::Design;
use super::length::Measure;
use super::template::ArtKeys;
use super::values::PictureName;
use crate::common::settings::Text;
use crate::common::{Diagnostic, MEGABYTE, Problem, Result, parse_file};
use crate::print::frame::Picture;

pub(super) const MAX_IMAGE_BYTES: u64 = 64 * MEGABYTE;
/// The most of the title page's width and height that a logo takes.
pub const LOGO_SHARE: [f32; 2] = [0.45, 0.09];
/// The same for the user's ornament.
pub const ORNAMENT_SHARE: [f32; 2] = [0.45, 0.12];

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
}
