//! Finds the cause of a TOML syntax error that a word processor or a Windows path has made.

use std::ops::Range;

use crate::common::{BACKSLASH_HINT, Problem, soft_break};

const CURLY_QUOTES: [char; 8] = ['“', '”', '„', '‘', '’', '‚', '«', '»'];

/// The true place and cause of the syntax error that the toml crate found at the byte `at`, if it is a usual slip.
pub fn slip(text: &str, at: usize) -> Option<(Range<usize>, Problem)> {
    let at = text.floor_char_boundary(at);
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
    if let Some((start, _)) = before[line_start..].rsplit_once('\\').filter(|(_, escape)| is_broken(escape)) {
        let problem =
            Problem::new("in double quotes, a backslash starts an escape, so a Windows path cannot stand there");
        return Some((line_start + start.len()..at, problem.hint(BACKSLASH_HINT)));
    }
    // A text that ends in a curly quote stays open, so the error is found later: at the end of its line, or for a text
    // in triple quotes at the end of the file.
    let open_triple = ["\"\"\"", "'''"].into_iter().filter(|quotes| before.matches(quotes).count() % 2 == 1);
    let from = open_triple.filter_map(|quotes| before.rfind(quotes)).min().unwrap_or(line_start);
    let value = before[line_start..].split_once('=').map_or("", |(_, value)| value.trim_start());
    if from == line_start && value.starts_with(|c: char| c.is_alphabetic() || !c.is_ascii()) {
        let problem = Problem::new("this text is not between plain quotes").hint("put \" before it and after it");
        return Some((at - value.len()..at, problem));
    }
    let is_closing = |&(quote, mark): &(usize, &str)| {
        let after = text[from + quote + mark.len()..].trim_start_matches([' ', '\t']);
        after.is_empty() || after.starts_with([',', ']', '}', '#', '\r', '\n'])
    };
    let (quote, _) = before[from..].match_indices(CURLY_QUOTES).find(is_closing)?;
    typed(from + quote, "a curly quote")
}

/// Whether the text between a backslash and the error is an escape that is unfinished, or that took the closing quote.
fn is_broken(escape: &str) -> bool {
    let code = escape.strip_prefix(['x', 'u', 'U']);
    escape.is_empty()
        || escape.trim_end() == "\""
        || code.is_some_and(|code| code.chars().all(|c| c.is_ascii_hexdigit()))
}
