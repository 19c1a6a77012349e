//! From Markdown, as people type it and as their editors export it, to blocks.
//!
//! ```text
//! text ─ dialects ─ draft ─ tree ─ nodes ─ blocks
//! ```
//!
//! Markup is read or refused, and is never printed. What was typed as text is never dropped.

mod blocks;
mod dialects;
mod draft;
mod figures;
mod html;
mod node;
mod tree;

use std::path::Path;

use super::{Design, PageLoader};
use crate::common::diagnostic::{Diagnostic, Problem, Severity};
use crate::common::error::{Error, Result};
use crate::print::document::{Block, Level};
use draft::{Draft, Edits, Fault};

/// Makes the error for a byte of the text as it was typed.
type Blame<'a> = &'a dyn Fn(usize, Problem) -> Error;

/// A page that is being read.
struct Page<'a, 'b> {
    draft: Draft,
    /// Its embedded pictures, in Base64.
    embedded: Vec<&'a str>,
    /// Where the paths of its other pictures start.
    folder: &'a Path,
    loader: &'a mut PageLoader<'b>,
    blame: Blame<'a>,
}

/// How many of a page's bytes are not those of embedded pictures.
pub(super) fn text_length(text: &str) -> usize {
    text.len().saturating_sub(dialects::lift_pictures(text).1.iter().map(|picture| picture.len()).sum())
}

pub(super) fn read(text: &str, folder: &Path, loader: &mut PageLoader<'_>, blame: Blame<'_>) -> Result<Vec<Block>> {
    let (edits, embedded) = dialects::lift_pictures(text);
    let mut page = Page { draft: Draft::new(text), embedded, folder, loader, blame };
    page.draft.apply(edits);
    let nodes = page.translate().map_err(|fault| page.blame(fault))?;
    let mut blocks = blocks::read(&nodes, &mut page)?;
    // A chapter starts a page anyway, and a break before it or at either end would leave one empty.
    blocks.dedup_by(|next, last| {
        let is_needless =
            matches!((&*last, &*next), (Block::PageBreak, Block::PageBreak | Block::Heading(Level::Part, _)));
        if is_needless {
            std::mem::swap(next, last);
        }
        is_needless
    });
    blocks.pop_if(|last| matches!(last, Block::PageBreak));
    Ok(blocks.into_iter().skip_while(|first| matches!(first, Block::PageBreak)).collect())
}

impl Page<'_, '_> {
    fn translate(&mut self) -> std::result::Result<Vec<node::Node>, Fault> {
        if let Some(settings) = dialects::front_matter(&self.draft.text)? {
            self.remark(Severity::Note, settings.start, "the settings at the top of the page are not printed".into());
            let mut edits = Edits::default();
            edits.remove(settings);
            self.draft.apply(edits);
        }
        for pass in dialects::PASSES {
            self.draft.apply(pass(&self.draft.text)?);
        }
        tree::parse(&self.draft.text, ["open-quote", "close-quote"].map(|key| self.design().words.get(key)))
    }

    fn design(&self) -> &Design {
        self.loader.design
    }

    fn blame(&self, Fault(at, problem): Fault) -> Error {
        (self.blame)(self.draft.origin(at), problem)
    }

    /// Says something once for the whole book, at the first place where it holds.
    fn remark(&mut self, severity: Severity, at: usize, problem: Problem) {
        if self.design().warnings.iter().all(|known| known.message != problem.message) {
            let remark = Diagnostic { severity, ..self.blame(Fault(at, problem)).diagnostic().clone() };
            self.loader.design.warnings.push(remark);
        }
    }
}
