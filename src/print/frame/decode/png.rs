//! PNG, with every checksum checked and every chunk read.

use std::io::Cursor;

use moxcms::{Chromaticity, ColorPrimaries, ColorProfile, XyY, curve_from_gamma};
use png::{ColorType, DecodeOptions, Decoded, Info, ScaledFloat, StreamingDecoder, Transformations, chunk};

use super::stored::{Stored, damaged, embedded_profile, unusable_profile, within_limit};
use crate::print::frame::{Picture, Space};

/// What programs write for sRGB: the gamma, and then x and y of white, red, green and blue.
const SRGB_GAMMA: f32 = 1.0 / 2.2;
const SRGB_POINTS: [[f32; 2]; 4] = [[0.3127, 0.329], [0.64, 0.33], [0.3, 0.6], [0.15, 0.06]];
/// How far from those figures a picture still counts as sRGB.
const ROUNDING: f32 = 0.01;
/// A pixel that is less opaque than this, out of 255, is a hole. A higher figure would cut soft shadows short, and a
/// lower one would leave a wider pale fringe on dark art.
const FAINTEST: u8 = 16;

fn options() -> DecodeOptions {
    let mut options = DecodeOptions::default();
    options.set_ignore_checksums(false);
    options.set_skip_ancillary_crc_failures(false);
    options.set_ignore_text_chunk(true);
    options
}

pub fn read(bytes: &[u8]) -> Result<Stored, String> {
    let mut decoder = png::Decoder::new_with_options(Cursor::new(bytes), options());
    decoder.set_transformations(Transformations::normalize_to_color8());
    let header = decoder.read_header_info().map_err(damaged)?;
    let (width, height) = (header.width as usize, header.height as usize);
    within_limit(width, height)?;
    let info = all_chunks(bytes)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut pixels = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut pixels).map_err(damaged)?;
    if frame.buffer_size() != pixels.len() {
        return Err(damaged("its first frame does not fill it"));
    }
    let is_grey = matches!(frame.color_type, ColorType::Grayscale | ColorType::GrayscaleAlpha);
    let space = if is_grey { Space::Grey } else { Space::Rgb };
    let mut holes = Vec::new();
    if frame.color_type.samples() > space.channels() {
        holes.extend(pixels.chunks(space.channels() + 1).map(|pixel| pixel[space.channels()] < FAINTEST));
        let flattened = pixels.chunks(space.channels() + 1).flat_map(|pixel| {
            let alpha = u16::from(pixel[space.channels()]);
            pixel[..space.channels()].iter().map(move |&value| !((u16::from(!value) * alpha / 255) as u8))
        });
        pixels = flattened.collect();
    }
    let mut picture = Picture::new([width, height], space, pixels);
    if holes.contains(&true) {
        picture.holes = holes;
    }
    Ok(Stored { picture, profile: profile(&info, space)?, exif: info.exif_metadata.map(Vec::from) })
}

/// Reads on to the file's end, since Exif may follow the pixels. The crate's own reader passes over a bad chunk.
fn all_chunks(mut bytes: &[u8]) -> Result<Info<'static>, String> {
    let (mut decoder, mut has_profile) = (StreamingDecoder::new_with_options(options()), false);
    while !bytes.is_empty() {
        let (length, event) = decoder.update(bytes, None).map_err(damaged)?;
        bytes = &bytes[length..];
        match (event, decoder.info()) {
            (Decoded::ChunkBegin(_, chunk::iCCP), _) => has_profile = true,
            (Decoded::BadAncillaryChunk(name), _) => {
                return Err(damaged(format_args!("its `{}` chunk is invalid", name.0.escape_ascii())));
            }
            (Decoded::ChunkComplete(chunk::IEND), Some(info)) if has_profile && info.icc_profile.is_none() => {
                return Err(unusable_profile("it cannot be unpacked"));
            }
            (Decoded::ChunkComplete(chunk::IEND), Some(info)) => return Ok(info.clone()),
            _ => {}
        }
    }
    Err(damaged("its end is missing"))
}

/// A PNG states its colours by a profile, or else by a gamma and primaries. `None` stands for sRGB.
fn profile(info: &Info<'_>, space: Space) -> Result<Option<ColorProfile>, String> {
    if let Some(bytes) = &info.icc_profile {
        return embedded_profile(bytes).map(Some);
    }
    // These are the code points of sRGB. Others are for video, and have a range that paper cannot show.
    if info.coding_independent_code_points.is_some_and(|it| (it.color_primaries, it.transfer_function) != (1, 13)) {
        return Err(unusable_profile("it is one for video"));
    }
    let gamma = info.gamma().map_or(SRGB_GAMMA, ScaledFloat::into_value);
    let points = info
        .chromaticities()
        .map_or(SRGB_POINTS, |it| [it.white, it.red, it.green, it.blue].map(|(x, y)| [x.into_value(), y.into_value()]));
    let mut pairs = points.as_flattened().iter().zip(SRGB_POINTS.as_flattened()).chain([(&gamma, &SRGB_GAMMA)]);
    if pairs.all(|(own, usual)| (own - usual).abs() < ROUNDING) {
        return Ok(None);
    }
    if space == Space::Grey {
        return Ok(Some(ColorProfile::new_gray_with_gamma(1.0 / gamma)));
    }
    let [white, red, green, blue] = points.map(|[x, y]| Chromaticity { x, y });
    let mut profile = ColorProfile::new_srgb();
    let white = XyY { x: white.x.into(), y: white.y.into(), yb: 1.0 };
    profile.update_rgb_colorimetry(white, ColorPrimaries { red, green, blue });
    [profile.red_trc, profile.green_trc, profile.blue_trc] = [(); 3].map(|()| Some(curve_from_gamma(1.0 / gamma)));
    Ok(Some(profile))
}
