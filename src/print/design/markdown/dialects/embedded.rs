//! Takes embedded pictures out of a page, since they are most of its bytes and none of its text.

use super::super::translation::Edits;

/// What the address of an embedded picture becomes, before its number.
pub const EMBEDDED: &str = "data:embedded/";

/// Returns edits that replace each picture by its number, and the pictures in Base64. The edits also turn Windows line
/// ends into line feeds.
pub fn lift_pictures(text: &str) -> (Edits, Vec<&str>) {
    let (mut edits, mut pictures) = (Edits::default(), Vec::new());
    for (start, _) in text.match_indices("data:") {
        let head = &text[start..text.floor_char_boundary(start + 100)];
        let kind = head.split_once(";base64,").map(|(kind, _)| kind);
        let Some(kind) = kind.filter(|kind| !kind.contains(char::is_whitespace)) else { continue };
        let from = start + kind.len() + ";base64,".len();
        let length =
            text[from..].bytes().take_while(|byte| byte.is_ascii_alphanumeric() || b"+/=".contains(byte)).count();
        edits.replace(start..from + length, format!("{EMBEDDED}{}", pictures.len()));
        pictures.push(&text[from..from + length]);
    }
    text.match_indices("\r\n").for_each(|(at, _)| edits.remove(at..at + 1));
    (edits, pictures)
}

/// How many of a page's bytes are not those of embedded pictures.
pub fn text_length(text: &str) -> usize {
    text.len().saturating_sub(lift_pictures(text).1.iter().map(|picture| picture.len()).sum())
}
