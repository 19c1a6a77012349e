//! What the decoders return, and the errors that they share.

use std::fmt::Display;

use moxcms::ColorProfile;

use crate::print::frame::picture::Picture;

/// Enough for the whole cover of a 6 × 9 in hardcover at 600 dpi.
const MAX_PIXELS: usize = 60_000_000;

/// A file's pixels, and what it says about their colours and their orientation.
pub struct Stored {
    pub picture: Picture,
    pub profile: Option<ColorProfile>,
    pub exif: Option<Vec<u8>>,
}

pub fn damaged(cause: impl Display) -> String {
    format!("it is damaged ({}); get a whole copy, or export it again from its original", cause.to_string().trim())
}

pub fn unusable_profile(cause: impl Display) -> String {
    format!("its colour profile cannot be used ({cause}); check its colours, and save it again as sRGB")
}

pub fn embedded_profile(bytes: &[u8]) -> Result<ColorProfile, String> {
    ColorProfile::new_from_slice(bytes).map_err(unusable_profile)
}

pub fn within_limit(width: usize, height: usize) -> Result<(), String> {
    if width.saturating_mul(height) > MAX_PIXELS {
        let limit = MAX_PIXELS / 1_000_000;
        return Err(format!("its {width} × {height} pixels are over the limit of {limit} million"));
    }
    Ok(())
}
