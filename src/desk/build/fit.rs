//! Checks that a plan's grids and lessons fit its template, before any puzzle is made.

use std::collections::HashSet;

use super::worst_case::WorstCase;
use crate::common::sketch::Sketch;
use crate::common::{Error, Result};
use crate::desk::compose::{self, codes};
use crate::desk::recipe::{Plan, RecipePart, Standard};
use crate::print::design::Measure;
use crate::print::document::{Backing, Code, CodeSize};
use crate::print::typeset::fit;

/// In points.
pub const MILLIMETRE: f32 = 72.0 / 25.4;
/// The widest asset that is suggested as a remedy.
const MOST_MILLIMETRES: u16 = 1000;
/// The hint for a QR code that does not fit.
pub const SMALLER_CODE: &str = "shorten `url` under [web], which makes the codes smaller, or set `qr = false`";

/// Checks what does not depend on the archive. A calendar's grids do, so `panels::check` checks those.
pub fn book(plan: &Plan) -> Result<()> {
    let design = &plan.design;
    let (mut checked, briefs) = (HashSet::new(), compose::all_briefs(plan));
    let code = code_size(codes::longest_planned(plan))?;
    for section in plan.sections.iter().filter(|_| plan.calendar.is_none()) {
        let made = section.orders().map(|order| (order.spec.widest(), Some(&order.spec)));
        let read = section.content.included().map(|puzzle| (puzzle.clone(), None));
        for (puzzle, spec) in made.chain(read) {
            let worst = WorstCase::new(puzzle, spec, section.symbols);
            if checked.insert(fit::room(design, &worst.sketch)) {
                check_grid(plan, &briefs, code, &section.chapter.label, &worst, design.wants_assets.then_some(1))?;
            }
        }
    }
    if plan.parts.iter().any(|part| matches!(part, RecipePart::Lesson(_) | RecipePart::Standard(Standard::Hints))) {
        design.words.check_teaching().map_err(Error::refused)?;
    }
    for part in &plan.parts {
        if let RecipePart::Lesson(subject) = part {
            compose::lesson_specs(subject, &|sketch| fit::shows_pencil_marks(design, sketch))?;
        }
    }
    Ok(())
}

/// The size that a book's QR codes need for its longest address. An address that no code can hold is refused.
pub fn code_size(longest: Option<String>) -> Result<Option<CodeSize>> {
    let (length, most) = (longest.as_ref().map_or(0, String::len), Code::MAX_BYTES);
    if length > most {
        let message = format!("a puzzle's address has {length} characters, and a QR code holds at most {most}");
        return Err(Error::refused(message).hint(SMALLER_CODE));
    }
    Ok(longest.as_deref().map(CodeSize::holding))
}

/// Refuses a grid that cannot be read with a page to itself, or as an asset of so many columns.
pub fn check_grid(
    plan: &Plan,
    briefs: &[String],
    code: Option<CodeSize>,
    section: &str,
    worst: &WorstCase<'_>,
    columns: Option<usize>,
) -> Result<()> {
    let (design, assets, sketch) = (&plan.design, &plan.design.template.assets, &worst.sketch);
    let refuse = |place: String, fits: &dyn Fn(&Sketch) -> bool, widen: String| {
        let signs = if sketch.is_spaced { "clear signs and " } else { "" };
        let least = design.template.printer.min_type.0;
        let message =
            format!("{section}: the {} does not fit {place} with {signs}type of at least {least} pt", worst.name());
        Error::refused(message).hint(format!("use {}", [worst.remedies(fits), vec![widen]].concat().join(", or ")))
    };
    let fits_page = |sketch: &Sketch| fit::fits_page(design, briefs, code, sketch);
    if !fits_page(sketch) {
        let frame = if design.art.behind(Backing::Puzzles).is_some() { ", or art with a narrower border" } else { "" };
        let is_for_code = code.is_some() && fit::fits_page(design, briefs, None, sketch);
        let beside = if is_for_code { " beside its QR code and" } else { "" };
        let place = format!("a page of the template {}{beside}", design.template_name);
        let error = refuse(place, &fits_page, format!("a larger page{frame}"));
        return Err(if is_for_code { error.hint(SMALLER_CODE) } else { error });
    }
    let is_too_few = |&columns: &usize| !fit::fits_width(design, sketch, assets.width_of(columns));
    let Some(columns) = columns.filter(is_too_few) else { return Ok(()) };
    let (width, gutters) = (assets.width_of(columns), (columns - 1) as f32 * assets.gutter.0);
    let is_enough = |&mm: &u16| fit::fits_width(design, sketch, columns as f32 * f32::from(mm) * MILLIMETRE + gutters);
    let least = (1..=MOST_MILLIMETRES).find(is_enough).map(|least| format!(", from {least}mm"));
    let span = fit::legible_span(design, sketch, columns + 1).map(|span| format!(", or in a calendar `span = {span}`"));
    let widen = format!("a greater `assets.width`{}{}", least.unwrap_or_default(), span.unwrap_or_default());
    Err(refuse(format!("an asset {} wide", Measure(width)), &|sketch| fit::fits_width(design, sketch, width), widen))
}
