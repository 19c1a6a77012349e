//! A document that is being composed.

use std::collections::HashMap;

use super::captions::Captions;
use super::{index, rules};
use crate::common::sketch::Sketch;
use crate::desk::batch::Book;
use crate::desk::recipe::Plan;
use crate::print::design::Design;
use crate::print::document::{Block, Document, Part, Signpost, Start, Target};
use crate::puzzles::{Kind, Symbols};

pub struct Composer<'a> {
    pub plan: &'a Plan,
    pub design: &'a Design,
    pub book: &'a Book,
    pub captions: Captions<'a>,
    pub document: Document,
    /// The small solved grids that ornaments have shown so far. It is `None` where no suitable one could be made.
    pub emblems: HashMap<(Kind, Option<Symbols>), Option<Sketch>>,
}

impl<'a> Composer<'a> {
    pub fn new(plan: &'a Plan, book: &'a Book) -> Self {
        let filler = Part::titled(plan.design.words.get("notes"), Start::Page, [Block::Lines]);
        let (briefs, index) = (rules::all_briefs(plan), index::sections(&plan.design, book));
        let document = Document { filler, briefs, index, ..Document::default() };
        Self {
            plan,
            design: &plan.design,
            book,
            captions: Captions::new(&plan.design, book),
            document,
            emblems: HashMap::new(),
        }
    }

    /// Adds a part, and its title to the contents.
    pub fn add_with_signpost(&mut self, part: Part) {
        self.signpost(&part.title, String::new(), false, Target::Part(self.document.parts.len()));
        self.document.parts.push(part);
    }

    pub fn signpost(&mut self, title: &str, note: String, is_minor: bool, target: Target) {
        self.document.outline.push(Signpost { title: title.to_owned(), note, is_minor, target });
    }
}
