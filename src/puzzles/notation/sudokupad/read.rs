//! Unpacks the code of a link, and hands it to the reader of its format.

use serde_json::Value;

use super::json::Result;
use super::{fpuzzles, scf, scl, zipped};
use crate::common::Problem;
use crate::puzzles::notation::address::{self, PadFormat};
use crate::puzzles::notation::piece::Reading;

/// A 16×16 with every cell spelled out takes a tenth of this.
const MOST_UNPACKED: usize = 250_000;

/// `None` if the word is no such link, or a short one.
pub fn read(word: &str) -> Option<Result<Reading>> {
    let word = address::unescaped(word);
    let (format, code) = address::pad(&word)?;
    let linked = match format {
        PadFormat::Scl => unpack(code).and_then(|json| scl::read(&json)),
        PadFormat::Fpuzzles => unpack(code).and_then(|json| fpuzzles::read(&json)),
        PadFormat::Scf => scf::read(code.trim_end_matches('/')),
    };
    Some(linked.and_then(|linked| linked.settle()))
}

fn unpack(code: &str) -> Result<Value> {
    let damaged = || Problem::new("the puzzle in this link is damaged or cut short").hint("copy all of the link again");
    // A form turns each `+` into a space.
    let code = code.replace(' ', "+");
    // The crate would pass over any other character.
    let is_base64 = code.chars().all(|c| c.is_ascii_alphanumeric() || "+/=".contains(c));
    // The crate takes no limit. Each piece is at most one longer than an earlier one, and a line has room for some
    // 5,000 pieces, so it never unpacks more than about 15 million characters.
    let units = is_base64.then(|| lz_str::decompress_from_base64(&code)).flatten().ok_or_else(damaged)?;
    if units.len() > MOST_UNPACKED {
        return Err(format!("this link unpacks to more than {MOST_UNPACKED} characters").into());
    }
    let text = String::from_utf16_lossy(&units);
    serde_json::from_str(&text).ok().or_else(|| zipped::parse(&text)).filter(Value::is_object).ok_or_else(damaged)
}
