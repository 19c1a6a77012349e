//! Draws QR codes.

use qrcodegen::QrCode;

use crate::print::document::{Code, CodeSize};
use crate::print::frame::{Frame, Ink, Path, Rect};

/// The clear modules that the standard asks for on each side.
pub(super) const QUIET_MODULES: i32 = 4;
/// A puzzle's code has so many modules to the inch, however long its address. At half a millimetre they survive the
/// spread of ink on newsprint, and are four pixels wide at 200 dpi.
const MODULES_PER_INCH: usize = 50;
const MODULE: f32 = 72.0 / MODULES_PER_INCH as f32;
pub(super) const QUIET_ZONE: f32 = QUIET_MODULES as f32 * MODULE;
/// From a puzzle's code to anything else. It has a little to spare for the overhang of letters and lines.
pub(super) const CLEARANCE: f32 = QUIET_ZONE + 1.0;

/// Draws a code with its quiet zone, in modules of this size.
pub(super) fn drawn(code: &QrCode, module: f32) -> Frame {
    let count = (code.size() + 2 * QUIET_MODULES) as f32;
    let (mut frame, mut dark) = (Frame::new(count * module, count * module), Path::default());
    for row in 0..code.size() {
        let cols = Vec::from_iter((0..code.size()).filter(|&col| code.get_module(col, row)));
        for joined in cols.chunk_by(|a, b| a + 1 == *b) {
            let [left, top] = [joined[0], row].map(|at| (at + QUIET_MODULES) as f32 * module);
            dark.rect(Rect::new(left, top, joined.len() as f32 * module, module));
        }
    }
    frame.fill(dark, Ink::BLACK);
    frame
}

/// The side of a puzzle's code without its quiet zone.
pub(super) fn dark_side(size: CodeSize) -> f32 {
    f32::from(size.modules_across()) * MODULE
}

/// The side of a puzzle's code with its quiet zone.
pub fn side(size: CodeSize) -> f32 {
    dark_side(size) + 2.0 * QUIET_ZONE
}

/// A puzzle's code with its quiet zone. The frame records it, so that art and a draft's stamp keep out of it.
pub(super) fn marked(code: &Code) -> Frame {
    let mut frame = drawn(&code.modules(), MODULE);
    frame.grids.push(frame.area());
    frame.codes.push((frame.area(), code.address.clone()));
    frame
}

/// A puzzle's code on a white square. An asset or a panel needs that, since it may be placed on any ground.
pub fn on_white(code: &Code) -> Frame {
    let mut frame = Frame::new(side(code.size), side(code.size));
    frame.fill(frame.area(), Ink::WHITE);
    frame.place(marked(code), 0.0, 0.0);
    frame
}

/// The least resolution from `dpi` on at which a puzzle's code scans, with whole pixels to each module.
pub fn sharp_dpi(dpi: usize) -> usize {
    dpi.div_ceil(MODULES_PER_INCH).max(4) * MODULES_PER_INCH
}
