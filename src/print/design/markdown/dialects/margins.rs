//! Signs at the start of a line that change how the parser reads the lines after it. Pandoc's divisions are translated,
//! and signs that were meant as text are escaped.

use super::super::fault::{Fault, unread};
use super::super::pattern::pattern;
use super::super::translation::{Edits, INLINE};
use super::attributes::{Attributes, attributes};
use super::line::TypedLine;
use super::regions::Region;

pub fn translate(text: &str) -> Result<Edits, Fault> {
    let (lines, mut edits) = (TypedLine::all(text), Edits::default());
    for (number, line @ &TypedLine { start, margin, body, .. }) in lines.iter().enumerate() {
        let at = line.body_start();
        // A Futoshiki's rules may explain "<" on one line and ">" on the next.
        let is_by_less = || lines[number.saturating_sub(2)..].iter().take(5).any(|other| other.body.starts_with("< "));
        if line.is_blank() || line.region == Region::Code {
            continue;
        } else if let Some(rest) = body.strip_prefix(":::") {
            edits.replace(at..line.end(), format!("\n{margin}{INLINE}{}\n{margin}", division(rest, at)?));
        } else if pattern!(r"^:[^\s-]").is_match(body) {
            // The parser would take the colon for the start of a definition.
            edits.insert(at, "\\");
        } else if (margin == ">" && body.starts_with(|c: char| c.is_ascii_digit() || c == '='))
            || (margin == "> " && is_by_less())
        {
            edits.insert(start, "\\");
        } else if line.region == Region::Indented && margin.starts_with('\t') && !margin.contains('>') {
            // A tab starts a paragraph in a word processor, and not code.
            edits.replace(start..at, "\n");
        }
    }
    Ok(edits)
}

/// The tag for a line that starts with `:::`. `rest` is what follows those three colons.
fn division(rest: &str, at: usize) -> Result<String, Fault> {
    let rest = rest.trim_matches([':', ' ']);
    match attributes(rest) {
        Some(Attributes { length, html, .. }) if length == rest.len() => Ok(format!("<div{html}>")),
        _ if rest.is_empty() => Ok("</div>".into()),
        _ if pattern!(r"^[\w-]+$").is_match(rest) => Ok(format!("<div class=\"{rest}\">")),
        _ => unread(at, "this line of colons"),
    }
}
