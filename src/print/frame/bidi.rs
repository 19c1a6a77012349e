//! The order of text that reads leftwards in part, as Hebrew and Arabic do, by the Unicode Bidirectional Algorithm.

use std::ops::Range;

use unicode_bidi::BidiClass::{AL, AN, R, RLE, RLI, RLO};
use unicode_bidi::format_chars as control;
use unicode_bidi::{ParagraphBidiInfo, bidi_class};

/// Bytes of a text that have one direction and one script, and whether they read leftwards.
pub type Run = (Range<usize>, bool);

/// Where Hebrew starts. No character before it reads leftwards.
const FIRST_LEFTWARD: char = '\u{590}';

pub fn has_leftward(text: &str) -> bool {
    text.chars().any(|c| c >= FIRST_LEFTWARD && matches!(bidi_class(c), R | AL | AN | RLE | RLI | RLO))
}

/// The runs of a text of one line, from the left.
pub fn runs(text: &str) -> Vec<Run> {
    if has_leftward(text) { Paragraph::new(text).runs(0..text.len()) } else { vec![(0..text.len(), false)] }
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

    /// The runs of one of its lines, from the left.
    pub fn runs(&self, line: Range<usize>) -> Vec<Run> {
        // The crate copies all the levels that it is given, so it gets only this line's.
        let own = ParagraphBidiInfo {
            text: &self.0.text[line.clone()],
            original_classes: self.0.original_classes[line.clone()].to_vec(),
            levels: self.0.levels[line.clone()].to_vec(),
            ..self.0
        };
        let (levels, runs) = own.visual_runs(0..line.len());
        let runs = runs.into_iter().flat_map(|run| {
            let is_leftward = levels[run.start].is_rtl();
            let mut pieces = self.by_script(line.start + run.start..line.start + run.end);
            if is_leftward {
                pieces.reverse();
            }
            pieces.into_iter().map(move |piece| (piece, is_leftward))
        });
        runs.collect()
    }

    /// Parts Hebrew from Arabic, whose letters join only if they are shaped as Arabic.
    fn by_script(&self, run: Range<usize>) -> Vec<Range<usize>> {
        let classes = &self.0.original_classes;
        let letters = Vec::from_iter(run.clone().filter(|&at| matches!(classes[at], R | AL)));
        let changes = letters.windows(2).filter(|pair| classes[pair[0]] != classes[pair[1]]).map(|pair| pair[1]);
        let cuts = Vec::from_iter([run.start].into_iter().chain(changes).chain([run.end]));
        cuts.windows(2).map(|pair| pair[0]..pair[1]).collect()
    }
}

/// A text marked so that it is read as part of a paragraph that runs leftwards.
pub fn leftward(text: &str) -> String {
    format!("{}{text}", control::RLM)
}

/// A piece of a run, marked so that it keeps its direction when it is set on its own.
pub fn forced(text: &str, is_leftward: bool) -> String {
    let marks = if is_leftward { [control::RLM, control::RLO] } else { [control::LRM, control::LRO] };
    String::from_iter(marks) + &without_controls(text)
}

/// The texts with `separator` between them, marked so that the end of one never runs into the start of the next.
pub fn joined(texts: &[&str], separator: &str) -> String {
    let plain = texts.join(separator);
    if !has_leftward(&plain) {
        return plain;
    }
    let mark = if Paragraph::new(&plain).is_leftward() { control::RLM } else { control::LRM };
    texts.join(&format!("{mark}{separator}"))
}

/// A name marked so that it does not turn the sentence that it stands in.
pub fn isolated(name: &str) -> String {
    if has_leftward(name) { format!("{}{name}{}", control::FSI, control::PDI) } else { name.to_owned() }
}

/// The text without the marks that only steer its order.
pub fn without_controls(text: &str) -> String {
    use control::{ALM, LRE, LRI, LRM, PDI, RLM, RLO};
    text.replace(|c| matches!(c, ALM | LRM | RLM | LRE..=RLO | LRI..=PDI), "")
}

/// What a bracket looks like in a run that reads leftwards.
pub fn mirrored(character: char) -> char {
    let pairs = [['(', ')'], ['[', ']'], ['{', '}'], ['<', '>'], ['«', '»'], ['‹', '›']];
    let pair = pairs.into_iter().find(|pair| pair.contains(&character));
    pair.map_or(character, |pair| pair[usize::from(pair[0] == character)])
}
