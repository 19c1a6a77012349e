//! Reads PNG and JPEG files into pictures.

mod jpeg;
mod png;
mod stored;

use exif::{Exif, In, Tag, Value};
use moxcms::ColorProfile;

use super::color::Profile;
use super::picture::Picture;
use stored::{Stored, unusable_profile};

impl Picture {
    /// Reads a PNG or a JPEG. Printers refuse transparency, so what is partly transparent is laid on white.
    pub fn decode(bytes: &[u8]) -> Result<Self, String> {
        let Stored { mut picture, profile, exif } = match bytes {
            [0x89, b'P', b'N', b'G', ..] => png::read(bytes)?,
            [0xff, 0xd8, ..] => jpeg::read(bytes)?,
            _ => return Err("it is not a PNG or JPEG image, or its start is damaged; save it as one".into()),
        };
        let exif = exif.and_then(read_exif);
        let profile = profile.or_else(|| camera_profile(exif.as_ref()?));
        picture.profile = profile.map_or(Ok(None), |it| Profile::of(it, picture.space)).map_err(unusable_profile)?;
        let orientation = exif.and_then(|exif| exif.get_field(Tag::Orientation, In::PRIMARY)?.value.get_uint(0));
        Ok(upright(picture, orientation.unwrap_or(1)))
    }
}

/// Reads on past a damaged field, because a photograph whose orientation was lost would print on its side.
fn read_exif(bytes: Vec<u8>) -> Option<Exif> {
    let fields = exif::Reader::new().continue_on_error(true).read_raw(bytes);
    fields.or_else(|error| error.distill_partial_result(drop)).ok()
}

/// A camera that is set to Adobe RGB embeds no profile, and says `R03` in its Exif data.
fn camera_profile(exif: &Exif) -> Option<ColorProfile> {
    let index = &exif.get_field(Tag::InteroperabilityIndex, In::PRIMARY)?.value;
    matches!(index, Value::Ascii(texts) if *texts == [b"R03"]).then(ColorProfile::new_adobe_rgb)
}

/// Undoes the turn and the mirroring that Exif's orientations 2 to 8 stand for.
fn upright(stored: Picture, orientation: u32) -> Picture {
    if !(2..=8).contains(&orientation) {
        return stored;
    }
    let (width, height) = if orientation > 4 { (stored.height, stored.width) } else { (stored.width, stored.height) };
    let mut turned = stored.like([width, height], Vec::with_capacity(stored.pixels.len()));
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        let (x, y) = if orientation > 4 { (y, x) } else { (x, y) };
        let x = if matches!(orientation, 2 | 3 | 7 | 8) { stored.width - 1 - x } else { x };
        let y = if matches!(orientation, 3 | 4 | 6 | 7) { stored.height - 1 - y } else { y };
        turned.pixels.extend_from_slice(stored.row(y, x..x + 1));
        turned.holes.extend(stored.holes.get(y * stored.width + x));
    }
    turned
}
