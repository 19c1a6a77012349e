//! A paragraph as one string, with its spaces tidied and its styles beside it.

use std::ops::Range;

use crate::print::design::Design;
use crate::print::frame::{Rise, Style};

#[derive(Default)]
pub struct Passage {
    /// Words are parted by one space or one line feed.
    pub text: String,
    /// Each style, with the byte at which it ends.
    styles: Vec<(usize, Style)>,
    /// The bytes before which the author put a soft hyphen.
    pub soft_hyphens: Vec<usize>,
}

impl Passage {
    pub fn new(texts: &[(&str, Style)]) -> Self {
        let (mut passage, mut gap) = (Self::default(), None);
        for (character, style) in texts.iter().flat_map(|&(text, style)| text.chars().map(move |it| (it, style))) {
            if character == '\u{ad}' {
                if gap.is_none() {
                    passage.soft_hyphens.push(passage.text.len());
                }
            } else if character.is_ascii_whitespace() {
                gap = Some(if character == '\n' || gap == Some('\n') { '\n' } else { ' ' });
            } else {
                if let (Some(gap), Some(&(_, last))) = (gap.take(), passage.styles.last()) {
                    // A space usually takes the style before it. In raised or lowered type it would be too narrow,
                    // and in the style of a blank it would be drawn as part of the line to write on.
                    let is_plain = last.finish.rise == Rise::Level && !last.finish.is_blank;
                    passage.push(gap, if is_plain { last } else { style });
                }
                passage.push(character, style);
            }
        }
        passage
    }

    fn push(&mut self, character: char, style: Style) {
        self.text.push(character);
        self.styles.pop_if(|last| last.1 == style);
        self.styles.push((self.text.len(), style));
    }

    /// The style of the character at this byte.
    pub fn style_at(&self, at: usize) -> Style {
        self.styles[self.styles.partition_point(|&(end, _)| end <= at)].1
    }

    /// Cuts a range where its style changes.
    pub fn pieces(&self, range: Range<usize>) -> impl Iterator<Item = (Range<usize>, Style)> {
        let (first, mut start) = (self.styles.partition_point(|&(end, _)| end <= range.start), range.start);
        self.styles[first..].iter().map_while(move |&(end, style)| {
            let piece = start..end.min(range.end);
            start = end;
            (!piece.is_empty()).then_some((piece, style))
        })
    }

    pub fn width(&self, design: &Design, range: Range<usize>) -> f64 {
        self.pieces(range).map(|(piece, style)| f64::from(design.fonts.set(&self.text[piece], style).width())).sum()
    }

    /// Each stretch between two spaces.
    pub fn words(&self) -> impl Iterator<Item = Range<usize>> {
        self.text.split([' ', '\n']).scan(0, |start, word| {
            *start += word.len() + 1;
            Some(*start - word.len() - 1..*start - 1)
        })
    }
}
