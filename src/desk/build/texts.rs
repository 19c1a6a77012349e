//! Typesets the user's own words, which need no puzzle, so that `bookgen check` finds what preflight would.

use crate::common::{Diagnostic, Result, Severity};
use crate::desk::batch::Book;
use crate::desk::compose;
use crate::desk::recipe::Plan;
use crate::print::typeset::Layout;
use crate::print::typeset::cover::{self, Sheet, Spine};

/// Refuses a text that cannot be printed. Returns the warnings about the cover.
pub fn check(plan: &Plan) -> Result<Vec<Diagnostic>> {
    let (design, book) = (&plan.design, Book::default());
    for (name, document) in compose::own_texts(plan, &book) {
        Layout::new(design, &document).check_pages(&name)?;
    }
    if !design.template.binding.cover {
        return Ok(Vec::new());
    }
    let pages = design.cover.spine.and(design.cover.spine_pages);
    let sheet = match pages.map(|pages| Spine::of(design, pages)).transpose()? {
        Some(Spine::Known(sheet)) => sheet,
        _ => Sheet::usual(design, design.template.printer.min_pages.0),
    };
    let (_, mut remarks) = cover::cover(design, &compose::cover::text(design, &book, false), sheet)?;
    // The notes depend on the spine, which is not known yet.
    remarks.retain(|remark| remark.severity == Severity::Warning);
    Ok(remarks)
}
