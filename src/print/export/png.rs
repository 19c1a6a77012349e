//! PNG, in grey or in colour.

use super::raster::Raster;
use crate::common::{Error, Result};
use crate::print::frame::{Fonts, Frame, Picture, Space};

pub use super::raster::{GREY, RGB};

const MAX_PIXELS: usize = 100_000_000;

/// The frame on white, with `DEPTH` bytes a pixel. Its text must not be turned.
pub fn png<const DEPTH: usize>(frame: &Frame, fonts: &Fonts, dpi: usize) -> Result<Vec<u8>> {
    let width = (frame.width * dpi as f32 / 72.0).round().max(1.0) as usize;
    let scale = width as f32 / frame.width;
    let height = (frame.height * scale).round().max(1.0) as usize;
    if width * height > MAX_PIXELS {
        let limit = MAX_PIXELS / 1_000_000;
        let message = format!("a PNG of {width} × {height} pixels is over the limit of {limit} million");
        return Err(Error::invalid(message).hint("lower `assets.dpi` or `assets.width`"));
    }
    let raster = Raster::<DEPTH>::of(frame, fonts, [width, height], scale);
    Ok(encode(&raster, dpi).expect("memory can be written"))
}

/// A picture with its holes transparent, and no side over `most` pixels.
pub fn cutout(picture: &Picture, most: usize, is_grey: bool) -> Vec<u8> {
    let scaled = picture.scaled_to(most.min(picture.width.max(picture.height)));
    let (space, color) =
        if is_grey { (Space::Grey, png::ColorType::GrayscaleAlpha) } else { (Space::Rgb, png::ColorType::Rgba) };
    let mut pixels = Vec::new();
    for (at, pixel) in scaled.pixels_in(space).chunks(space.channels()).enumerate() {
        pixels.extend(pixel);
        pixels.push(if scaled.holes.get(at) == Some(&true) { 0 } else { 255 });
    }
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, scaled.width as u32, scaled.height as u32);
    encoder.set_color(color);
    encoder.write_header().and_then(|mut writer| writer.write_image_data(&pixels)).expect("memory can be written");
    bytes
}

fn encode<const DEPTH: usize>(raster: &Raster<DEPTH>, dpi: usize) -> std::result::Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, raster.width as u32, raster.height as u32);
    let per_metre = (dpi as f64 / 0.0254).round() as u32;
    encoder.set_color(if DEPTH == GREY { png::ColorType::Grayscale } else { png::ColorType::Rgb });
    encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: per_metre, yppu: per_metre, unit: png::Unit::Meter }));
    encoder.set_compression(png::Compression::Fastest);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(raster.pixels.as_flattened())?;
    writer.finish()?;
    Ok(bytes)
}
