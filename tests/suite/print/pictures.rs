//! Pictures that are damaged, turned, coarse or the wrong shape.

use image::{DynamicImage, ImageDecoder, ImageReader};
use jpeg_encoder::{ColorType, Encoder};

use super::{booklet, build, picture, thin_book};

/// A JPEG of 64 × 48 pixels that differ from corner to corner.
fn jpeg(prepare: impl FnOnce(&mut Encoder<&mut Vec<u8>>)) -> Vec<u8> {
    let (mut bytes, pixels) =
        (Vec::new(), (0..48).flat_map(|y| (0..64).flat_map(move |x| [4 * x, 5 * y, 2 * x + 2 * y])));
    let mut encoder = Encoder::new(&mut bytes, 100);
    prepare(&mut encoder);
    encoder.encode(&Vec::from_iter(pixels), 64, 48, ColorType::Rgb).unwrap();
    bytes
}

#[test]
fn a_jpeg_that_is_cut_off_is_refused_wherever_it_is_used() {
    let uses = [
        "logo = 'a.jpg'",
        "cover.image = 'a.jpg'",
        "cover.back_image = 'a.jpg'",
        "cover.wrap = 'a.jpg'",
        "parts = ['puzzles', 'a.jpg']",
        "parts = ['puzzles', 'a.md']",
    ];
    for (keys, is_progressive) in uses.into_iter().flat_map(|keys| [(keys, false), (keys, true)]) {
        let (folder, whole) = (thin_book("kdp-6x9", keys), jpeg(|encoder| encoder.set_progressive(is_progressive)));
        folder.write("a.md", "![](a.jpg)");
        folder.write("a.jpg", &whole);
        folder.run("check book.toml").ok();
        // A program that mends such a file adds the marker of its end.
        for (percent, end) in [(60, &[][..]), (97, &[]), (10, &[]), (60, &[0xff, 0xd9])] {
            folder.write("a.jpg", [&whole[..whole.len() * percent / 100], end].concat());
            folder.run("check book.toml").exits(2).says(&["a.jpg", "it is damaged"]);
        }
    }
}

#[test]
fn what_follows_a_jpegs_end_is_no_part_of_it() {
    let (folder, whole) = (booklet("logo = 'a.jpg'"), jpeg(|_| {}));
    let pixels = |bytes: &[u8]| {
        folder.write("a.jpg", bytes);
        build(&folder).pictures()
    };
    assert_eq!(pixels(&[&whole[..], b"a phone's trailer", &whole[..700]].concat()), pixels(&whole));
}

/// A PNG of a dark and a light pixel side by side, with a chunk before or after them.
fn png_with(name: [u8; 4], data: &[u8], is_last: bool) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut writer = png::Encoder::new(&mut bytes, 2, 1).write_header().unwrap();
    for is_chunk in [!is_last, is_last] {
        if is_chunk {
            writer.write_chunk(png::chunk::ChunkType(name), data)
        } else {
            writer.write_image_data(&[55, 255])
        }
        .unwrap();
    }
    writer.finish().unwrap();
    bytes
}

#[test]
fn a_png_follows_its_exif_and_its_gamma_and_is_refused_for_a_broken_profile() {
    let folder = booklet("logo = 'a.png'");
    for is_last in [false, true] {
        folder.write(
            "a.png",
            png_with(*b"eXIf", b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x08\0\0\0\0\0\0", is_last),
        );
        assert_eq!(build(&folder).pictures(), [("DeviceGray".into(), 1, vec![255, 55])]);
    }
    // In a linear picture, 55 is the light that sRGB calls 128.
    folder.write("a.png", png_with(*b"gAMA", &100_000u32.to_be_bytes(), false));
    assert!(build(&folder).pictures()[0].2[0].abs_diff(128) <= 1);
    folder.write("a.png", png_with(*b"iCCP", b"name\0\0not deflated", false));
    folder.run("check book.toml").exits(2).says(&["a.png", "colour profile cannot be used"]);
}

#[test]
fn a_photograph_is_turned_as_its_exif_says() {
    let folder = booklet("logo = 'a.jpg'");
    for orientation in 1..=8 {
        let exif =
            [b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0", &[orientation, 0, 0, 0, 0, 0, 0][..]].concat();
        folder.write("a.jpg", jpeg(|encoder| encoder.add_app_segment(1, exif).unwrap()));
        let mut decoder = ImageReader::open(folder.path("a.jpg")).unwrap().into_decoder().unwrap();
        let (turn, mut expected) = (decoder.orientation().unwrap(), DynamicImage::from_decoder(decoder).unwrap());
        assert_eq!(turn.to_exif(), orientation);
        expected.apply_orientation(turn);
        let (_, width, pixels) = &build(&folder).pictures()[0];
        assert_eq!(*width, expected.width() as usize);
        assert!(pixels.iter().zip(expected.as_bytes()).all(|(a, b)| a.abs_diff(*b) <= 2), "{orientation}");
    }
}

#[test]
fn art_of_another_shape_gets_a_note_with_the_size_to_use() {
    let run = |template, key: &str, width, height| {
        let folder = thin_book(template, &format!("[cover]\nspine = '0.05in'\nspine_pages = 6\n{key} = 'art.png'"));
        folder.write("art.png", picture(width, height, [9; 4]));
        folder.run("build book.toml --strict")
    };
    run("kdp-6x9", "image", 3676, 2775).ok().says(&[
        "note: the cover image",
        "loses 50% of its width",
        "1838 × 2775 pixels",
    ]);
    run("kdp-6x9", "back_image", 1838, 3000).ok().says(&["back image is cropped", "of its height"]);
    run("kdp-6x9", "image", 1838, 2775).ok().never_says("image");
    run("kdp-hardcover-6x9", "image", 1838, 2775).exits(1).says(&["266 dpi", "2036 × 3125 pixels"]);
    run("kdp-6x9", "wrap", 1838, 2775).exits(1).says(&["do not fit", "3690 × 2775 pixels"]);
    run("kdp-6x9", "type_on_art = true\nwrap", 1838, 2775).exits(1).says(&["do not fit", "3690 × 2775 pixels"]);
    run("kdp-6x9", "wrap", 1845, 1388).exits(1).says(&["the wrap prints at 150 dpi", "3690 × 2775 pixels"]);
    run("kdp-6x9", "wrap", 3690, 2775).ok().never_says("wrap");
}

#[test]
fn a_coarse_logo_draws_a_warning() {
    let run = |template, side| {
        let folder = thin_book(template, "logo = 'logo.png'");
        folder.write("logo.png", picture(side, side, [9; 4]));
        folder.run("build book.toml --strict")
    };
    run("letter", 16).exits(1).says(&["warning: the logo prints at 18 dpi", "267 × 267 pixels"]);
    run("letter", 200).ok().says(&["note:", "224 dpi"]);
    run("letter", 267).ok().never_says("dpi");
    run("kdp-6x9", 200).exits(1).says(&["276 dpi"]);
}
