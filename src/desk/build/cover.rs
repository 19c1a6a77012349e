//! Composes, typesets and exports the cover, if the book has one and its spine is known.

use crate::common::{Diagnostic, Problem, Result};
use crate::desk::batch::Book;
use crate::desk::compose;
use crate::desk::output::Sink;
use crate::desk::recipe::{Plan, Standard};
use crate::print::design::PRINT_DPI;
use crate::print::export::pdf::{self, Job};
use crate::print::export::png;
use crate::print::typeset::cover::{self, Sheet, Spine};
use crate::print::typeset::draft;

/// The longest side of cover.png, in pixels. A larger page gets less than the resolution of print.
const LONGEST_SIDE: f32 = 3600.0;

#[derive(Default)]
pub struct CoverOutcome {
    /// `None` if no cover was made.
    pub sheet: Option<Sheet>,
    /// What the user must do to get one.
    pub request: Option<Problem>,
    pub(super) most_ink: f32,
    pub(super) remarks: Vec<Diagnostic>,
}

pub fn files(job: Job<'_>, plan: &Plan, book: &Book, pages: usize, sink: &mut Sink) -> Result<CoverOutcome> {
    let (design, none) = (job.design, CoverOutcome::default());
    let sheet = match design.template.binding.cover.then(|| Spine::of(design, pages)).transpose()? {
        None => return Ok(none),
        Some(Spine::Unknown(request)) => return Ok(CoverOutcome { request: Some(request), ..none }),
        Some(Spine::Known(sheet)) => sheet,
    };
    let text = compose::cover::text(design, book, Standard::Solutions.is_in(&plan.parts));
    let (mut frame, remarks) = cover::cover(design, &text, sheet)?;
    draft::stamp(design, &mut frame, sheet.front_face);
    let dpi = PRINT_DPI.min(72.0 * LONGEST_SIDE / sheet.front.width().max(sheet.front.height())) as usize;
    let (pdf, png) = rayon::join(
        || pdf::single(Job { file: "cover.pdf", is_grey: false, ..job }, &frame),
        || png::png::<{ png::RGB }>(&frame.part(sheet.front_face), &design.fonts, dpi),
    );
    let pdf = pdf?;
    sink("cover.pdf", &pdf.bytes)?;
    sink("cover.png", &png?)?;
    Ok(CoverOutcome { sheet: Some(sheet), request: None, most_ink: pdf.most_ink, remarks })
}
