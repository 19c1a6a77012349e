//! Pairs the stars and underscores of a paragraph, in place of the parser.
//!
//! CommonMark's rules do not suit a puzzle book. They take the stars of "2*3 and 6*" and the blanks of "__/__" for
//! emphasis, and miss what word processors export beside punctuation, as in "**Note:**Text".

use std::ops::Range;

use super::super::pattern::pattern;
use super::super::translation::{Edits, INLINE};

/// A group is one or more stars, or underscores, in a row. A group that closes emphasis looks for its partner among
/// this many of the latest open groups.
const MOST_UNPAIRED: usize = 8;

#[derive(Default)]
pub struct Emphasis {
    /// The groups that have opened emphasis, the innermost last. Signs that have been paired are cut off their ends.
    open: Vec<Range<usize>>,
    /// The end of the last group that was taken for plain text.
    after_text: Option<usize>,
}

impl Emphasis {
    /// Deals with the group that starts here, and returns its length.
    pub fn read(&mut self, text: &str, at: usize, edits: &mut Edits) -> usize {
        let sign = char::from(text.as_bytes()[at]);
        let (before, after) = (&text[..at], text[at..].trim_start_matches(sign));
        let mut group = at..text.len() - after.len();
        let count = group.len();
        let [last, next] = [before.chars().next_back(), after.chars().next()].map(|it| it.unwrap_or(' '));
        let (may_open, may_close) = match sign {
            '_' => (
                !before.trim_end_matches('*').ends_with(char::is_alphanumeric)
                    && pattern!(r#"^(["'“‘„«(\[*~<`\\$£€#¿¡]|==)*"#)
                        .find(after)
                        .is_some_and(|marks| after[marks.end()..].starts_with(char::is_alphanumeric)),
                !last.is_whitespace() && !next.is_alphanumeric() && count <= 3,
            ),
            _ if is_text(before, count, after, self.after_text.is_some_and(|end| end + last.len_utf8() == at)) => {
                self.after_text = Some(group.end);
                (false, false)
            }
            // Word processors export "**bold **", with the space inside the stars.
            _ => {
                (starts_words(last, after), !last.is_whitespace() || (count == 2 && !is_bullet_or_rule(before, after)))
            }
        };
        while may_close && let Some(depth) = self.partner(text, &group, count, may_open) {
            self.open.drain(depth + 1..).for_each(|unpaired| escape(unpaired, edits));
            let open = &mut self.open[depth];
            let (length, tag) = if open.len().min(group.len()) > 1 { (2, "strong") } else { (1, "em") };
            edits.replace(open.end - length..open.end, format!("{INLINE}<{tag}>"));
            edits.replace(group.start..group.start + length, format!("</{tag}>"));
            (open.end, group.start) = (open.end - length, group.start + length);
            self.open.pop_if(|open| open.start == open.end);
        }
        if may_open && (1..=3).contains(&group.len()) {
            self.open.push(group);
        } else if !(last.is_whitespace() && next.is_whitespace()) {
            escape(group, edits);
        }
        count
    }

    /// The open group that `group` closes, if any. `group` is the part not yet paired of a group of `count` signs.
    fn partner(&self, text: &str, group: &Range<usize>, count: usize, may_open: bool) -> Option<usize> {
        let is_in_word = |stars: &Range<usize>| {
            text[..stars.start].ends_with(char::is_alphanumeric) && text[stars.end..].starts_with(char::is_alphanumeric)
        };
        let suits = |open: &Range<usize>| {
            let is_same_sign = text.as_bytes()[open.start] == text.as_bytes()[group.start];
            // In "**Clue 6* here**" and "**a*b*c**", the single star does not close the two.
            let is_same_length = open.len() + group.len() != 3 || count > 2;
            // "un*believ*able" has emphasis, and "width*height and base*height" has none.
            let is_product =
                count == 1 && is_in_word(open) && is_in_word(group) && text[open.end..group.start].contains(' ');
            is_same_sign && is_same_length && !is_product
        };
        let nearest = self.open.len().saturating_sub(if may_open { 1 } else { MOST_UNPAIRED });
        (nearest..self.open.len()).rfind(|&depth| !group.is_empty() && suits(&self.open[depth]))
    }

    /// Ends a paragraph. Groups that are still open were plain text after all.
    pub fn end(&mut self, edits: &mut Edits) {
        self.open.drain(..).for_each(|group| escape(group, edits));
    }
}

fn escape(group: Range<usize>, edits: &mut Edits) {
    group.for_each(|at| edits.insert(at, "\\"));
}

fn is_bullet_or_rule(before: &str, after: &str) -> bool {
    before.trim_end_matches(' ').ends_with('*') || after.trim_start_matches(' ').starts_with('*')
}

/// Whether what follows some stars can be the start of emphasis. After "6*, " it cannot, but a comma alone can be in
/// italics.
fn starts_words(last: char, after: &str) -> bool {
    let is_closing =
        pattern!(r"^([,;:?)\]/]|!([^\[]|$))").is_match(after) || (after.starts_with('.') && !last.is_whitespace());
    !after.is_empty()
        && !after.starts_with(char::is_whitespace)
        && (!is_closing || pattern!(r"^[,.;:!?)\]/]{1,3}\*").is_match(after))
}

/// Whether some stars are plain text, because they mean "times" or are being named, as in "(**)" and "+, -, *, /".
/// `is_in_product` says that the character before them follows another such star, as in "2*x*y".
fn is_text(before: &str, count: usize, after: &str, is_in_product: bool) -> bool {
    let mut earlier = before.chars().rev();
    let [last, second] = [earlier.next(), earlier.next()].map(|it| it.unwrap_or(' '));
    let follows_operand = is_in_product
        || last.is_ascii_digit()
        || last == ')'
        || (last == '_' && second.is_whitespace())
        || (last.is_alphabetic() && !second.is_alphabetic() && second != '*');
    // In "2*x* + 1" the letter is in italics, and in "2*x*y" it is a factor.
    let precedes_operand = pattern!(r"^(-?\d|\(|[_?□]([^\w]|$)|[A-Za-z]([^A-Za-z*]|$|\*[\w(]))").is_match(after);
    let is_among_signs = "([".contains(last) || ("/+-,".contains(last) && !second.is_alphanumeric());
    let is_quoted = "\"'“‘".contains(last) && second.is_whitespace() && after.starts_with(['"', '\'', '”', '’']);
    (count <= 2 && follows_operand && precedes_operand)
        || (is_among_signs && after.starts_with([',', ')', ']', '/']))
        || is_quoted
}
