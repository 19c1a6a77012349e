//! A user's logo, cover image or other picture.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageReader};

use super::Ink;

/// Enough for the front of an 8.5 × 11 in cover at 600 dpi.
const MAX_PIXELS: u64 = 40_000_000;

/// Opaque pixels of one byte for grey or three for RGB, in reading order.
#[derive(Debug, Clone)]
pub struct Picture {
    pub width: u32,
    pub height: u32,
    pub grey: bool,
    pub pixels: Vec<u8>,
}

impl Picture {
    /// Reads a PNG or a JPEG and lays it on white, since printers refuse transparency.
    pub fn decode(bytes: &[u8], grey: bool) -> Result<Self, String> {
        let damaged = |cause| format!("it is damaged, or not a PNG or JPEG image ({cause})");
        let format = image::guess_format(bytes).map_err(damaged)?;
        let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(damaged)?;
        let (width, height) = decoder.dimensions();
        if u64::from(width) * u64::from(height) > MAX_PIXELS {
            let limit = MAX_PIXELS / 1_000_000;
            return Err(format!("its {width} × {height} pixels are over the limit of {limit} million"));
        }
        let orientation = decoder.orientation().map_err(damaged)?;
        let mut image = DynamicImage::from(DynamicImage::from_decoder(decoder).map_err(damaged)?.into_rgba8());
        image.apply_orientation(orientation);
        let image = image.into_rgba8();
        let mut pixels = Vec::with_capacity(image.len() / 4 * if grey { 1 } else { 3 });
        for &image::Rgba([red, green, blue, alpha]) in image.pixels() {
            let on_white = |value: u8| 255 - (u16::from(255 - value) * u16::from(alpha) / 255) as u8;
            let rgb = [red, green, blue].map(on_white);
            if grey {
                pixels.push(Ink::Rgb(rgb).lightness());
            } else {
                pixels.extend(rgb);
            }
        }
        Ok(Self { width: image.width(), height: image.height(), grey, pixels })
    }

    /// Width over height.
    pub fn aspect(&self) -> f32 {
        self.width as f32 / self.height as f32
    }

    /// The largest part about the centre that has this width over height.
    pub fn cropped(&self, aspect: f32) -> Self {
        let width = ((self.height as f32 * aspect).round() as u32).clamp(1, self.width);
        let height = ((self.width as f32 / aspect).round() as u32).clamp(1, self.height);
        let depth = if self.grey { 1 } else { 3 };
        let (left, top) = ((self.width - width) as usize / 2, (self.height - height) as usize / 2);
        let rows = self.pixels.chunks(self.width as usize * depth).skip(top).take(height as usize);
        let rows: Vec<&[u8]> = rows.map(|row| &row[left * depth..][..width as usize * depth]).collect();
        Self { width, height, grey: self.grey, pixels: rows.concat() }
    }
}
