//! The parts that a recipe asks for by name alone, such as the contents and the solutions.

use super::composer::Composer;
use super::{front, hints, labels, rules, tables, tracker};
use crate::desk::recipe::Standard;
use crate::print::document::{Answer, Backing, Block, Level, Part, Start};

impl Composer<'_> {
    pub(super) fn standard(&mut self, part: Standard) {
        let (design, book) = (self.design, self.book);
        let shared = |key, blocks| Part::titled(design.words.get(key), Start::Shared, blocks);
        match part {
            Standard::Title if design.has_title_page() => {
                let ornament = self.ornament(&Vec::from_iter(&book.entries));
                self.document.parts.push(front::title(design, book, ornament));
            }
            Standard::Introduction if !design.introduction.is_empty() => {
                self.add_with_signpost(shared("introduction", front::introduction(design)))
            }
            Standard::Title | Standard::Introduction => {}
            Standard::Copyright => self.document.parts.push(front::copyright(design)),
            Standard::Contents => self.add_with_signpost(shared("contents", vec![Block::Contents])),
            Standard::Rules => self.add_with_signpost(shared("how-to-play", rules::blocks(design, book))),
            Standard::Tables => self.add_with_signpost(shared("tables", tables::blocks(design))),
            Standard::Tracker => {
                let blocks = [Block::Tracker(tracker::blocks(design, book))];
                let part = Part {
                    backing: Some(Backing::Puzzles),
                    ..Part::titled(design.words.get("tracker"), Start::Page, blocks)
                };
                // Each of a class's copies has one, and the contents list the copies.
                if self.plan.copies.is_some() { self.document.parts.push(part) } else { self.add_with_signpost(part) }
            }
            Standard::Hints => {
                let blocks = hints::blocks(design, book);
                self.add_with_signpost(Part::titled(design.words.get("hints"), self.key_start(), blocks));
            }
            Standard::Solutions => self.add_with_signpost(self.key()),
            Standard::Notes => match (self.document.filler.clone(), self.document.parts.last()) {
                // Several pages for notes in a row are listed once.
                (notes, Some(last)) if last.title == notes.title => self.document.parts.push(notes),
                (notes, _) => self.add_with_signpost(notes),
            },
            Standard::Blank => self.document.parts.push(Part::bare(Vec::new())),
        }
    }

    fn key_start(&self) -> Start {
        if self.design.template.layout.separate_key { Start::RightHandPage } else { Start::Page }
    }

    /// The solutions of all the puzzles.
    pub(super) fn key(&self) -> Part {
        let (design, entries) = (self.design, &self.book.entries);
        // Where each copy has one puzzle, a heading for each would leave one solution in every row.
        let blocks = if self.plan.copies == Some(entries.len() as u32) {
            let answer = |index| Answer {
                number: labels::owner(design, self.book, &entries[index]),
                ..self.captions.answer(index)
            };
            vec![Block::Solutions((0..entries.len()).map(answer).collect())]
        } else {
            labels::under_copies(design, self.book, Level::Major, |entries| {
                Block::Solutions(entries.map(|index| self.captions.answer(index)).collect())
            })
        };
        Part { is_key: true, ..Part::titled(self.design.words.get("solutions"), self.key_start(), blocks) }
    }
}
