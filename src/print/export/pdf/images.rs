//! Pictures as a PDF stores them.

use lopdf::{Dictionary, Document, ObjectId, Stream, dictionary};

use crate::print::export::deflate;
use crate::print::frame::{Picture, Space, color};

/// PNG's filter that stores each byte as its difference from the one above. Each row starts with this number, and
/// the stream's `Predictor` is this number plus 10.
const FROM_ABOVE: u8 = 2;
/// One in so many rows is tried both ways, to learn which packs better.
const SAMPLING: usize = 16;

/// Adds a picture with its pixels not yet compressed. With `max_ink`, colours are separated into CMYK.
pub fn add(document: &mut Document, picture: &Picture, is_grey: bool, max_ink: Option<usize>) -> ObjectId {
    let (space, name) = match max_ink {
        _ if is_grey || picture.space == Space::Grey => (Space::Grey, "DeviceGray"),
        Some(_) => (Space::Cmyk, "DeviceCMYK"),
        None => (Space::Rgb, "DeviceRGB"),
    };
    let mut pixels = picture.pixels_in(space);
    if let (Space::Cmyk, Some(most)) = (space, max_ink) {
        color::limit_ink(&mut pixels, most);
    }
    let mut keys = image_keys(picture, 8);
    keys.set("ColorSpace", name);
    if !picture.holes.is_empty() {
        keys.set("Mask", document.add_object(mask(picture)));
    }
    document.add_object(Stream::new(keys, pixels))
}

fn image_keys(picture: &Picture, bits: i64) -> Dictionary {
    let [width, height] = [picture.width, picture.height].map(|side| side as i64);
    dictionary! {
        "Type" => "XObject",
        "Subtype" => "Image",
        "Width" => width,
        "Height" => height,
        "BitsPerComponent" => bits,
    }
}

/// A picture's holes as a mask of one bit a pixel. PDF/X allows that, though it forbids true transparency.
fn mask(picture: &Picture) -> Stream {
    let byte =
        |holes: &[bool]| holes.iter().enumerate().map(|(at, &is_hole)| u8::from(is_hole) << (7 - at)).sum::<u8>();
    let mut keys = image_keys(picture, 1);
    keys.set("ImageMask", true);
    Stream::new(keys, picture.holes.chunks(picture.width).flat_map(|row| row.chunks(8).map(byte)).collect())
}

/// Rewrites a picture's rows as their differences from the rows above, as PNG does, if they then pack better, as
/// those of a photograph do. A stream that is no picture is left alone.
pub fn predict(stream: &mut Stream) {
    if !stream.dict.has(b"ColorSpace") {
        return;
    }
    let side = |key: &[u8]| stream.dict.get(key).and_then(lopdf::Object::as_i64).ok();
    let (Some(width), Some(height)) = (side(b"Width"), side(b"Height")) else { return };
    let (pixels, length) = (&stream.content, stream.content.len() / height as usize);
    let row = |row: usize| (row * length..(row + 1) * length).map(|at| pixels[at]);
    let changes = |row: usize| {
        let above = |at: usize| at.checked_sub(length).map_or(0, |above| pixels[above]);
        [FROM_ABOVE]
            .into_iter()
            .chain((row * length..(row + 1) * length).map(move |at| pixels[at].wrapping_sub(above(at))))
    };
    let sample = || (0..height as usize).step_by(SAMPLING);
    if deflate(&Vec::from_iter(sample().flat_map(changes))).len()
        < deflate(&Vec::from_iter(sample().flat_map(row))).len()
    {
        let colors = length as i64 / width;
        stream.content = (0..height as usize).flat_map(changes).collect();
        let predictor = 10 + i64::from(FROM_ABOVE);
        stream
            .dict
            .set("DecodeParms", dictionary! { "Predictor" => predictor, "Colors" => colors, "Columns" => width });
    }
}
