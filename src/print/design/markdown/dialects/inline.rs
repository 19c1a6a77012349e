//! Markup within a line, and the signs that only look like it.

use super::super::fault::{Fault, fault, unread};
use super::super::pattern::pattern;
use super::super::translation::{Edits, INLINE};
use super::attributes::{Attributes, attributes};
use super::emphasis::Emphasis;
use super::regions::{Region, block_starts, is_address, regions};

/// How many bytes back to look for the start of a line or of a link.
const LOOK_BACK: usize = 1000;

#[derive(Default)]
struct Scanner<'a> {
    text: &'a str,
    regions: Vec<Region>,
    edits: Edits,
    /// The positions of this paragraph's square brackets that are still open.
    brackets: Vec<usize>,
    emphasis: Emphasis,
}

pub fn translate(text: &str) -> Result<Edits, Fault> {
    let mut scanner = Scanner { text, regions: regions(text), ..Scanner::default() };
    let (mut next, mut starts) = (0, block_starts(text).peekable());
    for (at, character) in text.char_indices() {
        while starts.next_if(|&start| start <= at).is_some() {
            scanner.brackets.clear();
            scanner.emphasis.end(&mut scanner.edits);
        }
        if at >= next && matches!(scanner.regions[at], Region::Prose | Region::Table) {
            next = at + scanner.read(at, character)?;
        }
    }
    scanner.emphasis.end(&mut scanner.edits);
    Ok(scanner.edits)
}

impl Scanner<'_> {
    /// Deals with what starts here, and returns how many bytes need no second look.
    fn read(&mut self, at: usize, character: char) -> Result<usize, Fault> {
        let (before, rest) = (&self.text[..at], &self.text[at..]);
        match character {
            '\\' => return self.backslash(at),
            '[' => return self.opening_bracket(at),
            ']' => return self.closing_bracket(at),
            '{' => return self.brace(at),
            '*' | '_' => return Ok(self.emphasis.read(self.text, at, &mut self.edits)),
            // A word processor's own breaks of a line and of a page.
            '\u{b}' | '\u{2028}' | '\u{2029}' => self.edits.replace(at..at + character.len_utf8(), "<br>"),
            '\u{c}' => self.edits.replace(at..at + 1, format!("{INLINE}<x-page>")),
            // The dots of a puzzle on one line must not become an ellipsis.
            '.' if rest.starts_with("..") && is_among_cells(before, rest) => self.edits.insert(at, "\\"),
            // The hyphens of an arrow must not become a dash.
            '-' if before.ends_with('<') || pattern!("^--?>").is_match(rest) => self.edits.insert(at, "\\"),
            '^' | '~' => return self.script(at, character),
            '=' if !before.ends_with(|c: char| c.is_alphanumeric() || c == '=') => {
                if let Some(marked) = pattern!(r"^==[^\s=](([^=\n]|=[^=\n]|\n[^\n=])*?[^\s=])??==").find(rest) {
                    self.edits.replace(at..at + 2, "<mark>");
                    self.edits.replace(at + marked.end() - 2..at + marked.end(), "</mark>");
                    self.regions[at + marked.end() - 2..at + marked.end()].fill(Region::Markup);
                    return Ok(2);
                }
            }
            '$' if !before.ends_with(|c: char| c.is_ascii_digit() || c == '$') && is_formula(rest) => {
                let hint = "type it as text, as in x^2^, or put \\ before each $";
                return fault(at, "a formula cannot be printed", hint);
            }
            '<' if pattern!(r"^</?[a-z]+:\w+[ />]").is_match(rest) => return unread(at, "a tag of XML"),
            '<' if rest.starts_with("<%") => return unread(at, "a template's code"),
            _ if character.is_ascii_alphanumeric()
                && !before.ends_with(|c: char| c.is_ascii_alphanumeric() || "._+-".contains(c)) =>
            {
                return Ok(self.address(at));
            }
            _ => {}
        }
        Ok(1)
    }

    /// A web or mail address prints as it is typed, with no emphasis, dash or ellipsis made of its signs.
    fn address(&mut self, at: usize) -> usize {
        let address =
            pattern!(r#"^([a-z]+://|www\.|[\w.+-]+@\w)[^\s\u{a0}\u{2028}<>\[\]{}|\\`"]*"#).find(&self.text[at..]);
        let address = address.map_or("", |found| found.as_str().trim_end_matches(|c| "*_~=.,;:!?)".contains(c)));
        address.match_indices(['*', '_', '~', '-', '.']).for_each(|(offset, _)| self.edits.insert(at + offset, "\\"));
        address.len().max(1)
    }

    fn backslash(&mut self, at: usize) -> Result<usize, Fault> {
        let (before, rest) = (&self.text[..at], &self.text[at..]);
        // In "down\across", "12\" and a Windows path, it is text.
        let is_in_word = before.ends_with(|c: char| c.is_alphanumeric() || c == ':');
        if let Some(command) = pattern!(r"^\\(newpage|pagebreak|clearpage)\b(\{\})?").find(rest) {
            self.edits.replace(at..at + command.end(), format!("{INLINE}<x-page>"));
            return Ok(command.end());
        } else if pattern!(r"^\\[A-Za-z]{2,}").is_match(rest) && (!is_in_word || pattern!(r"^\\\w+\{").is_match(rest)) {
            return unread(at, "a command of TeX");
        } else if pattern!(r"^\\ *(\n[ \t>]*(\n|$)|$)").is_match(rest)
            && !before.ends_with(|c: char| c.is_ascii_digit())
        {
            // A line break at the end of a paragraph has nothing to break.
            self.edits.remove(at..at + 1);
        } else if rest[1..].starts_with([',', ';']) && before.ends_with(|c: char| c.is_ascii_digit()) {
            // Nobody escapes a comma, so this backslash is the end of a Kakuro's clue, such as "12\".
            self.edits.insert(at, "\\");
        }
        Ok(1 + usize::from(rest[1..].starts_with(|c: char| c.is_ascii_punctuation())))
    }

    fn opening_bracket(&mut self, at: usize) -> Result<usize, Fault> {
        let rest = &self.text[at..];
        if let Some(link) = pattern!(r"^\[\[[^\[\]\n]+\]\]").find(rest) {
            return Ok(link.end());
        } else if let Some(note) = pattern!(r"^\[\^[^\s\[\]]+\]:?").find(rest) {
            if !note.as_str().ends_with(':') {
                return fault(at, "this note has no text", &format!("add a line that starts with {}:", note.as_str()));
            }
            return Ok(note.end());
        } else if pattern!(r"^\[-?@\w[^\[\]]*\]").is_match(rest) {
            return unread(at, "a citation");
        }
        self.brackets.push(at);
        Ok(1)
    }

    fn closing_bracket(&mut self, at: usize) -> Result<usize, Fault> {
        let after = &self.text[at + 1..];
        let Some(open) = self.brackets.pop() else { return Ok(1) };
        let before = &self.text[..open];
        let is_link = after.starts_with('(')
            || (after.starts_with('[') && self.regions[at + 1] != Region::Markup && !after.starts_with("[^"));
        if let Some(Attributes { length, html, .. }) = attributes(after) {
            self.edits.replace(open..open + 1, format!("{INLINE}<span{html}>"));
            self.edits.replace(at..at + 1 + length, "</span>");
            return Ok(1 + length);
        } else if before.ends_with('^') && !before.ends_with("\\^") {
            self.edits.replace(open - 1..open + 1, "<x-note>");
            self.edits.replace(at..at + 1, "</x-note>");
        } else if is_link && before.ends_with('!') && !before.ends_with("\\!") {
            let hint = "write ![](picture.png), and put a path or text that has spaces \
                        in angle brackets: ![](<my picture.png>)";
            return fault(open - 1, "this is not read as a picture", hint);
        } else if is_link
            && !before.ends_with(|c: char| c.is_alphanumeric() || c == ']')
            && self.text[open..at].chars().take(LOOK_BACK).any(char::is_alphabetic)
        {
            let hint = "write [words](address), with an address that has spaces in angle brackets; \
                        to print the brackets, put \\ before the first";
            return fault(open, "this is not read as a link", hint);
        } else if after.strip_prefix(':').is_some_and(|rest| !is_address(rest.trim_start_matches(' '))) {
            // The parser would take "[Answer]: 42" for the definition of a link, and drop it.
            self.edits.insert(at + 1, "\\");
        }
        Ok(1)
    }

    fn brace(&mut self, at: usize) -> Result<usize, Fault> {
        let (before, rest) = (&self.text[..at], &self.text[at..]);
        if let Some(marked) = pattern!(r"^\{==[^{}]*==\}").find(rest) {
            self.edits.remove(at..at + 1);
            self.edits.remove(at + marked.end() - 1..at + marked.end());
            return Ok(1);
        } else if pattern!(r"^\{(\+\+|--|~~)").is_match(rest) {
            return fault(at, "this is a tracked change", "accept or reject it");
        } else if pattern!(r"^\{(%|::|\{\s*[<%.A-Za-z][^{}]*\}\})").is_match(rest) {
            return unread(at, "a template's code");
        }
        let Some(Attributes { length, html, is_hiding }) = attributes(rest) else { return Ok(1) };
        let line = before[before.floor_char_boundary(at.saturating_sub(LOOK_BACK))..].rsplit('\n').next().unwrap_or("");
        let ends_heading = pattern!(r"^ *\n[ >]*(=+|-+) *(\n|$)").is_match(&rest[length..])
            || (pattern!(r"^[ >]*(([-+*]|\d+[.)]) +)?#+ ").is_match(line)
                && pattern!(r"^[ #]*(\n|$)").is_match(&rest[length..]));
        // "{x=1}" may be a set. It is markup where it follows something that it can describe.
        let is_surely_markup = pattern!(r"^\{(:|\s*(#[A-Za-z_]|\.|(width|height)=))").is_match(rest);
        let is_attached =
            at > 0 && (matches!(self.regions[at - 1], Region::Markup | Region::Code) || before.ends_with("]]"));
        // Only a span and a division can be hidden. Dropping such attributes would print what was meant to be private.
        if is_hiding && (is_attached || ends_heading || is_surely_markup) {
            let hint = "write [words]{.hidden}, or put paragraphs between a line `::: hidden` and a line `:::`";
            return fault(at, "these attributes cannot hide anything here", hint);
        }
        if is_attached
            || (is_surely_markup && before.trim_end_matches(' ').ends_with(')') && rest[..length].contains('='))
        {
            self.edits.replace(at..at + length, format!("<x-size{html}>"));
        } else if ends_heading
            || rest.starts_with("{:")
            || (is_surely_markup && line.trim().is_empty() && !html.contains(" width="))
        {
            self.edits.remove(at..at + length);
        } else if is_surely_markup {
            return unread(at, "this list of attributes");
        }
        Ok(length)
    }

    /// Pandoc's raised and lowered text, and Obsidian's name for a paragraph.
    fn script(&mut self, at: usize, sign: char) -> Result<usize, Fault> {
        let (before, rest) = (&self.text[..at], &self.text[at..]);
        if rest.starts_with("~~") {
            return Ok(rest.len() - rest.trim_start_matches('~').len());
        }
        let starts_word = before.is_empty() || before.ends_with(char::is_whitespace);
        let name = pattern!(r"^(\^[A-Za-z0-9-]{3,}) *(\n[ \t>]*(\n|$|[-+*#]|\d+[.)] )|$)").captures(rest);
        if let Some(name) = name.filter(|_| starts_word) {
            self.edits.remove(at..at + name[1].len());
            return Ok(name[1].len());
        }
        let (tag, pair) = match sign {
            '^' => ("sup", pattern!(r"^\^([^\s^\[](?:[^^\n]{0,40}[^\s^])?)\^")),
            _ => ("sub", pattern!(r"^~([^\s~](?:[^~\n]{0,40}[^\s~])?)~")),
        };
        // In "2^3+4^2" and "2^n or 2^m", the second sign starts another power.
        let pair = pair.captures(rest).filter(|pair| {
            let (after, is_plain) = (&rest[pair[0].len()..], pair[1].chars().all(char::is_alphanumeric));
            let starts_another =
                |c: char| c.is_ascii_digit() || (!is_plain && (c.is_alphabetic() || "(-{".contains(c)));
            !pair[1].ends_with('\\') && !after.starts_with(starts_another)
        });
        match pair {
            Some(_) if sign == '~' && starts_word => {
                let hint = "write ~~struck~~ or <sub>lowered</sub>, or put \\ before ~";
                return fault(at, "this may be struck out or lowered", hint);
            }
            Some(pair) => {
                let end = at + pair[0].len();
                self.edits.replace(at..at + 1, format!("{INLINE}<{tag}>"));
                pair[0].match_indices("\\ ").for_each(|(offset, _)| self.edits.remove(at + offset..at + offset + 1));
                self.edits.replace(end - 1..end, format!("</{tag}>"));
                self.regions[end - 1] = Region::Markup;
            }
            // The parser would strike out what lies between two single tildes.
            None if sign == '~' => self.edits.insert(at, "\\"),
            None => {}
        }
        Ok(1)
    }
}

/// Whether the dollar sign at the start opens a formula. By Pandoc's rule, no space is just inside the signs and
/// no digit follows them. A price has none of TeX's signs either.
fn is_formula(text: &str) -> bool {
    let pair = pattern!(r"^\$\$([^$]+)\$\$([^$]|$)|^\$((?:[^\s$](?:[^$\n]|\n[^\n$])*)?[A-Za-z0-9})\]!])\$(\D|$)");
    let inside = pair.captures(text).and_then(|found| found.get(1).or(found.get(3)));
    inside.is_some_and(|inside| pattern!(r"^\s*[A-Za-z(]|[\\^_={}+<>]").is_match(inside.as_str()))
}

/// Whether the place between two texts is among enough digits and dots to be a puzzle on one line.
fn is_among_cells(before: &str, after: &str) -> bool {
    let is_cell = |c: &char| c.is_ascii_digit() || *c == '.';
    before.chars().rev().take(16).take_while(is_cell).count() + after.chars().take(16).take_while(is_cell).count() >= 16
}
