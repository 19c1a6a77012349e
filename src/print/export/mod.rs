//! From frames to bytes, with a file for each format.

pub mod pdf;
pub mod png;
mod raster;
pub mod svg;

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;

pub fn deflate(bytes: &[u8]) -> Vec<u8> {
    // Higher levels take twice the time to save a few percent.
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(3));
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("memory can be written")
}
