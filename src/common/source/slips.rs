//! What word processors and Windows paths do to a text that was meant as TOML.

use std::ops::Range;

use crate::common::diagnostic::Problem;

pub const BACKSLASH_HINT: &str = "write a path with / or in 'single quotes'";
const CURLY_QUOTES: [char; 8] = ['“', '”', '„', '‘', '’', '‚', '«', '»'];

/// What a word processor puts for Shift-Enter, or for a break between pages or paragraphs.
pub fn soft_break(character: char) -> Option<Problem> {
    matches!(character, '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}').then(|| {
        let code = u32::from(character);
        Problem::new(format!("this text holds a word processor's soft line break (U+{code:04X})"))
            .hint("type a space in its place, or \\n for a new line")
    })
}

/// The true place and cause of the syntax error that the toml crate found at the byte `at`, if it is a usual slip.
pub fn slip(text: &str, at: usize, message: &str) -> Option<(Range<usize>, Problem)> {
    let (before, found) = (&text[..at], text[at..].chars().next().unwrap_or(' '));
    let line_start = before.rfind('\n').map_or(0, |end| end + 1);
    let typed = |at: usize, what: &str| {
        let mark = text[at..].chars().next().unwrap_or(' ');
        let problem = Problem::new(format!("a word processor has put {what} here")).hint("type a plain one");
        Some((at..at + mark.len_utf8(), problem))
    };
    if let Some(problem) = soft_break(found) {
        return Some((at..at + found.len_utf8(), problem));
    } else if found == '\u{a0}' {
        return typed(at, "a no-break space");
    } else if CURLY_QUOTES.contains(&found) && !before.ends_with('\\') {
        return typed(at, "a curly quote");
    }
    // A backslash starts an escape, or takes the closing quote away.
    let is_escape = message.contains("escaped value") || message.contains("unicode");
    if let Some(slash) = before[line_start..].rfind('\\').filter(|_| is_escape || before.trim_end().ends_with("\\\"")) {
        let problem =
            Problem::new("in double quotes, a backslash starts an escape, so a Windows path cannot stand there");
        return Some((line_start + slash..at, problem.hint(BACKSLASH_HINT)));
    }
    // The error comes only where the text has failed to end, which is after its closing quote.
    let from =
        if message.contains("multi-line") { before.rfind("\"\"\"").max(before.rfind("'''"))? } else { line_start };
    let is_closing = |&(quote, mark): &(usize, &str)| {
        let after = text[from + quote + mark.len()..].trim_start_matches([' ', '\t']);
        after.is_empty() || after.starts_with([',', ']', '}', '#', '\r', '\n'])
    };
    let (quote, _) = before[from..].match_indices(CURLY_QUOTES).find(is_closing)?;
    typed(from + quote, "a curly quote")
}
