//! JPEG, through libjpeg. Damage that libjpeg would only warn of, and paint over, is an error here.

use std::collections::HashMap;
use std::ffi::c_int;
use std::panic::{catch_unwind, resume_unwind};
use std::ptr;

use mozjpeg::{ColorSpace, Decompress};
use mozjpeg_sys::{jpeg_common_struct, jpeg_error_mgr};

use super::stored::{Stored, damaged, embedded_profile, within_limit};
use crate::print::frame::{Picture, Space};

/// The markers that this file looks for. A frame's marker says whether the coding is progressive.
const PROGRESSIVE_FRAMES: [u8; 2] = [0xc2, 0xca];
const OTHER_FRAMES: [u8; 3] = [0xc0, 0xc1, 0xc9];
const SCAN: u8 = 0xda;
const END: u8 = 0xd9;
const EXIF: (u8, &[u8]) = (0xe1, b"Exif\0\0");
const PROFILE: (u8, &[u8]) = (0xe2, b"ICC_PROFILE\0");
/// Encoders write about ten scans. Even a tiny scan costs a pass over all the pixels, so their number needs a limit.
const MAX_SCANS: usize = 200;

/// A marker and the bytes that it heads.
type Segment<'a> = (u8, &'a [u8]);

pub fn read(bytes: &[u8]) -> Result<Stored, String> {
    let segments = segments(bytes);
    if segments.iter().filter(|(marker, _)| *marker == SCAN).count() > MAX_SCANS {
        return Err(format!("its scans are over the limit of {MAX_SCANS}"));
    }
    let picture = catch_unwind(|| pixels(bytes))
        .unwrap_or_else(|cause| Err(damaged(cause.downcast_ref::<&str>().unwrap_or(&"it cannot be decoded"))))?;
    if !has_every_scan(&segments) {
        return Err(damaged("some of its scans are missing"));
    }
    let named = |(marker, name): (u8, &'static [u8])| {
        segments.iter().filter(move |it| it.0 == marker).filter_map(move |it| it.1.strip_prefix(name))
    };
    // Each piece of a profile starts with its number and the count of all.
    let mut pieces = Vec::from_iter(named(PROFILE).filter_map(|piece| piece.split_at_checked(2)));
    pieces.sort_by_key(|&(number, _)| number);
    let profile = Vec::from_iter(pieces.iter().flat_map(|(_, piece)| *piece).copied());
    let profile = if profile.is_empty() { None } else { Some(embedded_profile(&profile)?) };
    Ok(Stored { picture, profile, exif: named(EXIF).next().map(Vec::from) })
}

/// libjpeg's error handlers must not return, so these unwind to `read`. `resume_unwind` prints no panic message.
fn strict_handlers() -> jpeg_error_mgr {
    extern "C-unwind" fn fail(_: &mut jpeg_common_struct) {
        resume_unwind(Box::new("its headers are invalid, or are not those of an 8-bit JPEG"))
    }
    // A warning has a level below zero, and a mere trace has any other.
    extern "C-unwind" fn report(_: &mut jpeg_common_struct, level: c_int) {
        if level < 0 {
            resume_unwind(Box::new("part of its data is missing or corrupt"))
        }
    }
    extern "C-unwind" fn reset(_: &mut jpeg_common_struct) {}
    jpeg_error_mgr {
        error_exit: Some(fail),
        emit_message: Some(report),
        reset_error_mgr: Some(reset),
        output_message: None,
        format_message: None,
        msg_code: 0,
        msg_parm: Default::default(),
        trace_level: 0,
        num_warnings: 0,
        jpeg_message_table: ptr::null(),
        last_jpeg_message: 0,
        addon_message_table: ptr::null(),
        first_addon_message: 0,
        last_addon_message: 0,
    }
}

fn pixels(bytes: &[u8]) -> Result<Picture, String> {
    let decoder = Decompress::with_err(strict_handlers()).from_mem(bytes).map_err(damaged)?;
    let (width, height) = decoder.size();
    within_limit(width, height)?;
    let (space, output) = match decoder.color_space() {
        ColorSpace::JCS_GRAYSCALE => (Space::Grey, ColorSpace::JCS_GRAYSCALE),
        ColorSpace::JCS_CMYK | ColorSpace::JCS_YCCK => (Space::Cmyk, ColorSpace::JCS_CMYK),
        _ => (Space::Rgb, ColorSpace::JCS_RGB),
    };
    let mut decoder = decoder.to_colorspace(output).map_err(damaged)?;
    let mut pixels: Vec<u8> = decoder.read_scanlines().map_err(damaged)?;
    // Some damage shows only as bytes that are left over.
    decoder.finish().map_err(damaged)?;
    // A JPEG stores full ink as 0.
    if space == Space::Cmyk {
        pixels.iter_mut().for_each(|value| *value = !*value);
    }
    Ok(Picture::new([width, height], space, pixels))
}

/// The file's segments that have a length, up to the marker that ends the picture.
fn segments(mut bytes: &[u8]) -> Vec<Segment<'_>> {
    let mut segments = Vec::new();
    loop {
        bytes = match *bytes {
            [] | [0xff, END, ..] => return segments,
            [0xff, marker @ (0xc0..=0xcf | SCAN..=0xfe), high, low, ..] => {
                let end = (2 + usize::from(u16::from_be_bytes([high, low]))).clamp(4, bytes.len());
                segments.push((marker, &bytes[4..end]));
                &bytes[end..]
            }
            _ => &bytes[1..],
        };
    }
}

/// Whether all 64 coefficients of each colour arrive with their last bit. libjpeg does not notice that a whole scan is
/// missing, although the picture is then blurred or lacks a colour.
fn has_every_scan(segments: &[Segment<'_>]) -> bool {
    let (mut missing, mut is_progressive) = (HashMap::new(), false);
    for &(marker, bytes) in segments {
        match (marker, bytes) {
            (SCAN, [_, colors @ .., first, last, bits]) => {
                let sent = (0..64).filter(|at| !is_progressive || (bits & 0xf == 0 && (first..=last).contains(&at)));
                let sent: u64 = sent.map(|at| 1 << at).sum();
                colors.chunks(2).for_each(|color| *missing.entry(color[0]).or_default() &= !sent);
            }
            _ if PROGRESSIVE_FRAMES.contains(&marker) || OTHER_FRAMES.contains(&marker) => {
                is_progressive = PROGRESSIVE_FRAMES.contains(&marker);
                missing.extend(bytes.iter().skip(6).step_by(3).map(|&color| (color, u64::MAX)));
            }
            _ => {}
        }
    }
    missing.values().all(|&coefficients| coefficients == 0)
}
