//! Orders text of which some reads leftwards, as Hebrew and Arabic do. It follows the Unicode Bidirectional Algorithm.

use std::ops::Range;

use unicode_bidi::BidiClass::{AL, AN, R, RLE, RLI, RLO};
use unicode_bidi::format_chars as control;
use unicode_bidi::{ParagraphBidiInfo, bidi_class};

/// Bytes of a text that have one direction, and whether that is leftwards.
pub type Stretch = (Range<usize>, bool);

/// Where Hebrew starts. No character before it reads leftwards.
const FIRST_LEFTWARD: char = '\u{590}';

pub fn has_leftward(text: &str) -> bool {
    text.chars().any(|c| c >= FIRST_LEFTWARD && matches!(bidi_class(c), R | AL | AN | RLE | RLI | RLO))
}

/// The stretches of a text of one line, from the left.
pub fn stretches(text: &str) -> Vec<Stretch> {
    if has_leftward(text) { Paragraph::new(text).stretches(0..text.len()) } else { vec![(0..text.len(), false)] }
}

pub struct Paragraph<'a>(ParagraphBidiInfo<'a>);

impl<'a> Paragraph<'a> {
    /// Its first letter decides its direction.
    pub fn new(text: &'a str) -> Self {
        Self(ParagraphBidiInfo::new(text, None))
    }

    pub fn is_leftward(&self) -> bool {
        self.0.paragraph_level.is_rtl()
    }

    /// The stretches of one of its lines, from the left.
    pub fn stretches(&self, line: Range<usize>) -> Vec<Stretch> {
        // The crate copies all the levels that it is given, so it gets only this line's.
        let own = ParagraphBidiInfo {
            text: &self.0.text[line.clone()],
            original_classes: self.0.original_classes[line.clone()].to_vec(),
            levels: self.0.levels[line.clone()].to_vec(),
            ..self.0
        };
        let (levels, stretches) = own.visual_runs(0..line.len());
        let in_paragraph = |it: Range<usize>| (line.start + it.start..line.start + it.end, levels[it.start].is_rtl());
        stretches.into_iter().map(in_paragraph).collect()
    }
}

/// A text marked so that it is read as part of a paragraph that reads leftwards.
pub fn leftward(text: &str) -> String {
    format!("{}{text}", control::RLM)
}

/// A piece of a stretch, marked so that it keeps its direction when it is set on its own.
pub fn forced(text: &str, is_leftward: bool) -> String {
    let marks = if is_leftward { [control::RLM, control::RLO] } else { [control::LRM, control::LRO] };
    String::from_iter(marks) + &without_controls(text)
}

/// The texts with `separator` between them, marked so that the end of one never swaps with the start of the next.
pub fn joined(texts: &[&str], separator: &str) -> String {
    let plain = texts.join(separator);
    if !has_leftward(&plain) {
        return plain;
    }
    let mark = if Paragraph::new(&plain).is_leftward() { control::RLM } else { control::LRM };
    texts.join(&format!("{mark}{separator}"))
}

/// A name marked so that it does not change the direction of the sentence that it stands in.
pub fn isolated(name: &str) -> String {
    if has_leftward(name) { format!("{}{name}{}", control::FSI, control::PDI) } else { name.to_owned() }
}

/// The text without the marks that only steer its order.
pub fn without_controls(text: &str) -> String {
    use control::{ALM, LRE, LRI, LRM, PDI, RLM, RLO};
    text.replace(|c| matches!(c, ALM | LRM | RLM | LRE..=RLO | LRI..=PDI), "")
}
