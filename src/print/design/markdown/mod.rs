//! From Markdown, as people type it and as their editors export it, to blocks.
//!
//! ```text
//! text ─ dialects ─ translation ─ tree ─ nodes ─ blocks
//! ```
//!
//! Markup is either understood or refused, so it is never printed. What was typed as text is never dropped.

mod blanks;
mod blocks;
mod dialects;
mod fault;
mod figures;
mod html;
mod node;
mod page;
mod pattern;
mod translation;
mod tree;

use std::path::Path;

pub use dialects::text_length;

use super::book::Design;
use super::pages::{Blame, PageLoader};
use crate::common::Result;
use crate::print::document::{Block, Level};
use fault::Fault;
use page::OpenPage;
use translation::Translation;

pub fn page_loader(design: &mut Design) -> PageLoader<'_> {
    PageLoader::new(design, read)
}

fn read(text: &str, folder: &Path, loader: &mut PageLoader<'_>, blame: Blame<'_>) -> Result<Vec<Block>> {
    let (edits, embedded) = dialects::lift_pictures(text);
    let mut page = OpenPage { translation: Translation::new(text), embedded, folder, loader, blame };
    page.translation.apply(edits);
    let nodes = page.translate().or_else(|Fault(at, problem)| page.refuse(at, problem))?;
    let mut blocks = blocks::read(&nodes, &mut page)?;
    // A chapter always starts a page. A break before it, or at either end of the text, would leave a page empty.
    // `dedup_by` drops the later of two blocks, so they are swapped to drop the break.
    blocks.dedup_by(|next, last| {
        let is_needless =
            matches!((&*last, &*next), (Block::PageBreak, Block::PageBreak | Block::Heading(Level::Part, ..)));
        if is_needless {
            std::mem::swap(next, last);
        }
        is_needless
    });
    blocks.pop_if(|last| matches!(last, Block::PageBreak));
    Ok(blocks.into_iter().skip_while(|first| matches!(first, Block::PageBreak)).collect())
}
