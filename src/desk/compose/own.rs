//! The user's own pages: chapters, and short pages that are set in the middle.

use super::composer::Composer;
use crate::print::document::{Align, Backing, Block, Level, Part, Prominence, Span, Target};

/// A page with more characters than this is set as running text, and is not centred.
const LONGEST_DISPLAY: usize = 300;

/// The blocks centred, if they are only pictures, centred headings and at most `most` characters.
pub fn centered(blocks: &[Block], most: usize) -> Option<Vec<Block>> {
    let mut length = 0;
    let centered = blocks.iter().map(|block| match block {
        Block::Paragraph(spans, tone, _) => {
            length += Span::words(spans).chars().filter(|&c| c != '_').count();
            Some(Block::Paragraph(spans.clone(), *tone, Align::Center))
        }
        Block::Heading(Level::Part, spans, Align::Center) => {
            Some(Block::Display(Span::words(spans), Prominence::Opener))
        }
        Block::Heading(.., Align::Center) | Block::Together(_) => Some(block.clone()),
        _ => None,
    });
    centered.collect::<Option<_>>().filter(|_| length <= most)
}

impl Composer<'_> {
    /// Adds a part for each first-level heading. The contents list the first two levels.
    pub(super) fn own_pages(&mut self, blocks: &[Block]) {
        let is_title = |block: &Block| matches!(block, Block::Heading(Level::Part, ..));
        // A title that follows other words starts a page of its own.
        let is_one_page = !blocks.iter().skip_while(|it| matches!(it, Block::Together(_))).skip(1).any(is_title);
        if let Some(centered) = centered(blocks, LONGEST_DISPLAY).filter(|_| is_one_page) {
            // With a title it is a display page, such as a certificate. Without one it is like a dedication.
            let title = blocks.iter().find(|block| is_title(block));
            if let Some(Block::Heading(_, spans, _)) = title {
                self.signpost(&Span::words(spans), String::new(), false, Target::Part(self.document.parts.len()));
            }
            let below = Block::Fill(if title.is_some() { 1.2 } else { 2.2 });
            let blocks = [Block::Fill(1.0)].into_iter().chain(centered).chain([below]);
            self.document.parts.push(Part { backing: title.map(|_| Backing::Opener), ..Part::bare(blocks.collect()) });
            return;
        }
        for blocks in blocks.chunk_by(|_, next| !is_title(next)) {
            let (number, mut title) = (self.document.parts.len(), String::new());
            for (at, block) in blocks.iter().enumerate() {
                if let Block::Heading(level @ (Level::Part | Level::Major), spans, _) = block {
                    let is_minor = *level == Level::Major && !title.is_empty();
                    self.signpost(&Span::words(spans), String::new(), is_minor, Target::Heading(number, at));
                    if *level == Level::Part {
                        title = Span::words(spans);
                    }
                }
            }
            self.document.parts.push(Part { title, blocks: blocks.to_vec(), ..Part::default() });
        }
    }
}
