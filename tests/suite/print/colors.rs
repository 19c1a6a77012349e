//! Colour conversion, against LittleCMS.

use std::fs::{self, File};
use std::process::Command;

use jpeg_encoder::{ColorType, Encoder};
use tiff::encoder::TiffEncoder;
use tiff::encoder::colortype::{CMYK8, RGB8};

use super::reading::{Pdf, tiff_pixels, tool};
use super::{booklet, build, cover, thin_book};
use crate::support::{Dice, Folder, Run, project};

const SRGB: &str = "/usr/share/color/icc/sRGB.icc";
const ADOBE_RGB: &str = "/usr/share/color/icc/compatibleWithAdobeRGB1998.icc";
/// Ghostscript's, which is another press's than the built-in one.
const OTHER_PRESS: &str = "/usr/share/color/icc/ghostscript/default_cmyk.icc";
const PDF_X: &str = "design.printer.standard = 'pdf-x-1a'";
/// The side of a patch in a JPEG, which then keeps its colour exactly.
const PATCH: usize = 8;

fn press() -> String {
    project("profiles/press.icc").display().to_string()
}

/// Every mix of none, half and all of each channel, and a thousand colours at random.
fn samples(channels: usize) -> Vec<u8> {
    let mut dice = Dice::new(1);
    let corners = (0..3usize.pow(channels as u32))
        .flat_map(|mix| (0..channels as u32).map(move |at| [0, 128, 255][mix / 3usize.pow(at) % 3]));
    corners.chain((0..1000 * channels).map(|_| dice.below(256) as u8)).collect()
}

fn little_cms(colors: &[u8], channels: usize, from: &str, to: &str) -> Vec<u8> {
    let (folder, count) = (Folder::new(), (colors.len() / channels) as u32);
    let mut tiff = TiffEncoder::new(File::create(folder.path("in.tif")).unwrap()).unwrap();
    if channels == 4 {
        tiff.write_image::<CMYK8>(count, 1, colors)
    } else {
        tiff.write_image::<RGB8>(count, 1, colors)
    }
    .unwrap();
    tool(
        Command::new("tificc")
            .args([format!("-i{from}"), format!("-o{to}")])
            .args(["-t0", "in.tif", "out.tif"])
            .current_dir(folder.path("")),
    );
    tiff_pixels(&fs::read(folder.path("out.tif")).unwrap())
}

fn rgb_png(colors: &[u8], profile: Option<Vec<u8>>) -> Vec<u8> {
    let (mut bytes, mut info) = (Vec::new(), png::Info::with_size(colors.len() as u32 / 3, 1));
    (info.color_type, info.icc_profile) = (png::ColorType::Rgb, profile.map(Into::into));
    png::Encoder::with_info(&mut bytes, info).unwrap().write_header().unwrap().write_image_data(colors).unwrap();
    bytes
}

fn cmyk_jpeg(colors: &[u8], profile: Option<Vec<u8>>, stored: ColorType) -> Vec<u8> {
    let (mut bytes, row) = (Vec::new(), Vec::from_iter(colors.chunks(4).flat_map(|color| color.repeat(PATCH))));
    let mut encoder = Encoder::new(&mut bytes, 100);
    profile.iter().for_each(|profile| encoder.add_icc_profile(profile).unwrap());
    encoder.encode(&row.repeat(PATCH), row.len() as u16 / 4, PATCH as u16, stored).unwrap();
    bytes
}

/// The colours with which a picture of `count` patches in a row is printed.
fn printed(keys: &str, file: &[u8], count: usize) -> Vec<u8> {
    let folder = booklet(&format!("logo = 'picture'\n{keys}"));
    folder.write("picture", file);
    let (space, width, pixels) = build(&folder).pictures().remove(0);
    let channels = ["DeviceGray", "", "DeviceRGB", "DeviceCMYK"].iter().position(|name| *name == space).unwrap() + 1;
    pixels.chunks(channels).step_by(width / count).take(count).flatten().copied().collect()
}

#[track_caller]
fn assert_near(found: &[u8], expected: &[u8]) {
    let worst = found.iter().zip(expected).map(|(a, b)| a.abs_diff(*b)).max().unwrap();
    assert!(found.len() == expected.len() && worst <= 3, "{worst} of 255 apart");
}

#[test]
fn rgb_pictures_are_converted_as_littlecms_does() {
    let (colors, press) = (samples(3), press());
    for (own, keys, to) in [(Some(ADOBE_RGB), "", SRGB), (Some(ADOBE_RGB), PDF_X, &press), (None, PDF_X, &press)] {
        let file = rgb_png(&colors, own.map(|path| fs::read(path).unwrap()));
        assert_near(&printed(keys, &file, colors.len() / 3), &little_cms(&colors, 3, own.unwrap_or(SRGB), to));
    }
}

#[test]
fn cmyk_pictures_are_converted_as_littlecms_does() {
    // Black ink with little else is made blacker on purpose.
    let is_colored = |inks: &&[u8]| inks[..3].iter().any(|&ink| ink >= 64);
    let (colors, press) = (Vec::from_iter(samples(4).chunks(4).filter(is_colored).flatten().copied()), press());
    for own in [Some(OTHER_PRESS), None] {
        let file = cmyk_jpeg(&colors, own.map(|path| fs::read(path).unwrap()), ColorType::Cmyk);
        assert_near(&printed("", &file, colors.len() / 4), &little_cms(&colors, 4, own.unwrap_or(&press), SRGB));
    }
    // As Photoshop stores it.
    let cyan = cmyk_jpeg(&[255, 0, 0, 0], fs::read(OTHER_PRESS).ok(), ColorType::CmykAsYcck);
    assert_near(&printed("", &cyan, 1), &little_cms(&[255, 0, 0, 0], 4, OTHER_PRESS, SRGB));
}

#[test]
fn inks_are_only_limited_whatever_press_they_are_tagged_for() {
    for profile in [fs::read(OTHER_PRESS).ok(), fs::read(press()).ok(), None] {
        let inks = [255, 0, 0, 0, 153, 102, 102, 255, 0, 0, 0, 255, 255, 255, 255, 255];
        let kept = printed(PDF_X, &cmyk_jpeg(&inks, profile, ColorType::Cmyk), 4);
        assert_eq!(kept, [&inks[..12], &[119, 119, 119, 255]].concat());
    }
}

#[test]
fn black_ink_alone_is_black_or_a_neutral_grey_in_every_space() {
    for profile in [fs::read(OTHER_PRESS).ok(), None] {
        let black = cmyk_jpeg(&[0, 0, 0, 255, 0, 0, 0, 0, 0, 0, 0, 128], profile, ColorType::CmykAsYcck);
        assert_eq!(printed("design.printer.greyscale = true", &black, 3)[..2], [0, 255]);
        let rgb = printed("", &black, 3);
        assert_eq!(rgb[..6], [0, 0, 0, 255, 255, 255]);
        assert_eq!(rgb[6..], [rgb[6]; 3]);
    }
}

#[test]
fn a_covers_flat_colour_is_converted_as_littlecms_does() {
    let ground =
        cover(&thin_book("ingram-6x9", "[cover]\nspine = '0.1in'\nspine_pages = 6\ncolor = '#17456b'")).operands("k");
    let inks = Vec::from_iter(ground[..4].iter().map(|share| (255.0 * share).round() as u8));
    assert_near(&inks, &little_cms(&[0x17, 0x45, 0x6b], 3, SRGB, &press()));
}

#[test]
fn a_damaged_profile_never_causes_a_panic() {
    let (folder, mut dice) = (booklet(&format!("logo = 'picture'\n{PDF_X}")), Dice::new(3));
    folder.write("picture", rgb_png(&[1, 2, 3], Some(vec![7; 200])));
    folder.run("build book.toml").exits(2).says(&["picture", "its colour profile cannot be used"]);
    for round in 0..40 {
        let mut profile = fs::read([ADOBE_RGB, OTHER_PRESS][round % 2]).unwrap();
        (0..6).for_each(|_| profile[dice.below(560)] = dice.below(256) as u8);
        let file = if round % 2 == 0 {
            rgb_png(&[1, 2, 3], Some(profile))
        } else {
            cmyk_jpeg(&[9, 99, 9, 9], Some(profile), ColorType::Cmyk)
        };
        folder.write("picture", file);
        let run = folder.run("build book.toml");
        assert!(run.code == Some(0) || run.exits(2).stderr.contains("colour profile"));
    }
}

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
#[test]
fn the_bytes_are_the_same_for_any_threads_and_on_a_processor_without_vector_extensions() {
    let art = "logo = 'a.png'\ndesign.printer.greyscale = false\n[cover]\nspine = '0.1in'\nspine_pages = 6\n\
        image = 'b.jpg'\nback_image = 'c.jpg'\ntype_on_art = true";
    let folder = thin_book("ingram-6x9", art);
    let (mut dice, mut photograph) = (Dice::new(4), Vec::new());
    let noise = Vec::from_iter((0..4 * 140 * 210).map(|_| dice.below(256) as u8));
    folder.write("a.png", rgb_png(&noise, fs::read(ADOBE_RGB).ok()));
    Encoder::new(&mut photograph, 80).encode(&noise, 140, 210, ColorType::Rgba).unwrap();
    folder.write("c.jpg", std::mem::take(&mut photograph));
    let mut encoder = Encoder::new(&mut photograph, 80);
    encoder.add_icc_profile(&fs::read(OTHER_PRESS).unwrap()).unwrap();
    encoder.encode(&noise, 140, 210, ColorType::CmykAsYcck).unwrap();
    folder.write("b.jpg", photograph);

    folder.run("build book.toml --jobs 1").ok();
    assert_eq!(Pdf::open(folder.path("output/book/cover.pdf")).pictures().len(), 2);
    folder.run("verify book.toml --jobs 5").ok();
    let mut old_processor = Command::new("qemu-x86_64");
    old_processor.args(["-cpu", "qemu64", env!("CARGO_BIN_EXE_bookgen"), "verify", "book.toml"]);
    Run::of(old_processor.current_dir(folder.path("")), "").ok();
}
