//! Reads PNG and JPEG files into pictures.

use std::fmt::Display;
use std::io::Cursor;

use exif::{In, Tag};
use png::{ColorType, Transformations};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::color::Profile;
use super::{Picture, Space};

/// Enough for the whole case of a 6 × 9 in hardcover at 600 dpi.
const MAX_PIXELS: usize = 60_000_000;
const END_OF_JPEG: &[u8] = &[0xff, 0xd9];

/// A file's pixels, and what it says of them.
struct Stored {
    picture: Picture,
    profile: Option<Vec<u8>>,
    exif: Option<Vec<u8>>,
}

impl Picture {
    /// Reads a PNG or a JPEG and lays it on white, since printers refuse transparency.
    /// If it has a profile that cannot be used, the cause comes with it.
    pub fn decode(bytes: &[u8]) -> Result<(Self, Option<String>), String> {
        let Stored { picture, profile, exif } = if bytes.starts_with(b"\x89PNG") { png(bytes) } else { jpeg(bytes) }?;
        let (profile, fault) = match profile.map_or(Ok(None), |profile| Profile::read(&profile, picture.space)) {
            Ok(profile) => (profile, None),
            Err(cause) => (None, Some(cause.to_string())),
        };
        Ok((upright(Self { profile, ..picture }, exif.and_then(orientation).unwrap_or(1)), fault))
    }
}

fn damaged(cause: impl Display) -> String {
    format!("it is damaged, or not a PNG or JPEG image ({})", cause.to_string().trim())
}

fn within_limit(width: usize, height: usize) -> Result<(), String> {
    if width.saturating_mul(height) > MAX_PIXELS {
        let limit = MAX_PIXELS / 1_000_000;
        return Err(format!("its {width} × {height} pixels are over the limit of {limit} million"));
    }
    Ok(())
}

fn png(bytes: &[u8]) -> Result<Stored, String> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    let mut reader = decoder.read_info().map_err(damaged)?;
    let (width, height) = (reader.info().width as usize, reader.info().height as usize);
    within_limit(width, height)?;
    let mut pixels = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut pixels).map_err(damaged)?;
    if frame.buffer_size() != pixels.len() {
        return Err(damaged("its first frame does not fill it"));
    }
    let is_grey = matches!(frame.color_type, ColorType::Grayscale | ColorType::GrayscaleAlpha);
    let space = if is_grey { Space::Grey } else { Space::Rgb };
    if frame.color_type.samples() > space.channels() {
        let flattened = pixels.chunks(space.channels() + 1).flat_map(|pixel| {
            let alpha = u16::from(pixel[space.channels()]);
            pixel[..space.channels()].iter().map(move |&value| !((u16::from(!value) * alpha / 255) as u8))
        });
        pixels = flattened.collect();
    }
    Ok(Stored {
        picture: Picture { width, height, space, pixels, profile: None },
        profile: reader.info().icc_profile.as_deref().map(Vec::from),
        exif: reader.info().exif_metadata.as_deref().map(Vec::from),
    })
}

fn jpeg(bytes: &[u8]) -> Result<Stored, String> {
    // Vector code is left out, since its pixels may differ from one processor to another.
    let options = DecoderOptions::default().set_use_unsafe(false).set_max_width(usize::MAX).set_max_height(usize::MAX);
    let open = |bytes| {
        // Stray bytes among the headers do no harm, and cameras write them.
        let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options.set_strict_mode(false));
        decoder.decode_headers().map(|()| decoder).map_err(damaged)
    };
    // A file of one pass is whole if it has all its pixels. Only the end marker shows that one of several passes is.
    let (is_progressive, ended) = (open(bytes)?.decoded_scans().is_some(), [bytes, END_OF_JPEG].concat());
    let mut decoder = open(if is_progressive { bytes } else { &ended })?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    within_limit(width, height)?;
    let (space, output) = match decoder.input_colorspace() {
        Some(ColorSpace::Luma) => (Space::Grey, ColorSpace::Luma),
        Some(ColorSpace::CMYK | ColorSpace::YCCK) => (Space::Cmyk, ColorSpace::CMYK),
        _ => (Space::Rgb, ColorSpace::RGB),
    };
    // A lenient decoder paints grey what is missing.
    decoder.set_options(options.set_strict_mode(true).jpeg_set_out_colorspace(output));
    let mut pixels = decoder.decode().map_err(damaged)?;
    // A JPEG stores full ink as 0.
    if space == Space::Cmyk {
        pixels.iter_mut().for_each(|value| *value = !*value);
    }
    let picture = Picture { width, height, space, pixels, profile: None };
    Ok(Stored { picture, profile: decoder.icc_profile(), exif: decoder.exif().cloned() })
}

/// A fault in some other field must not turn a photograph on its side.
fn orientation(exif: Vec<u8>) -> Option<u32> {
    let fields = exif::Reader::new().continue_on_error(true).read_raw(exif);
    let fields = fields.or_else(|error| error.distill_partial_result(drop)).ok()?;
    fields.get_field(Tag::Orientation, In::PRIMARY)?.value.get_uint(0)
}

/// Undoes the turn and the mirroring that Exif's orientations 2 to 8 stand for.
fn upright(stored: Picture, orientation: u32) -> Picture {
    if !(2..=8).contains(&orientation) {
        return stored;
    }
    let (width, height) = if orientation > 4 { (stored.height, stored.width) } else { (stored.width, stored.height) };
    let mut pixels = Vec::with_capacity(stored.pixels.len());
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        let (x, y) = if orientation > 4 { (y, x) } else { (x, y) };
        let x = if matches!(orientation, 2 | 3 | 7 | 8) { stored.width - 1 - x } else { x };
        let y = if matches!(orientation, 3 | 4 | 6 | 7) { stored.height - 1 - y } else { y };
        pixels.extend_from_slice(stored.row(y, x..x + 1));
    }
    Picture { width, height, pixels, ..stored }
}
