//! The sizes of a cover, which follow from the page count and the printer's figures.

use crate::design::{Design, Measure, Paper};
use crate::diagnostic::{Diagnostic, Problem};
use crate::frame::Rect;

/// How far, as a share and in points, a spine may lie from the formula's before it looks like another book's.
const USUAL_SPREAD: (f32, f32) = (0.25, 4.5);

pub enum Spine {
    /// In points, with a note if it looks wrong.
    Known(f32, Option<Diagnostic>),
    /// What the user must do to get a cover.
    Unknown(Problem),
    /// The recipe's is for another page count.
    Outdated(Problem),
}

impl Spine {
    pub fn of(design: &Design, pages: usize) -> Self {
        let (binding, cover) = (&design.template.binding, &design.cover);
        let leaf = if cover.paper == Paper::Cream { binding.cream_page } else { binding.white_page };
        let usual = pages as f32 * leaf.0 + binding.spine_extra.0;
        let problem = |message: String| {
            Problem::new(message).hint(format!(
                "enter {pages} pages in the printer's calculator, then set `spine` to its width and `spine_pages = {pages}` under [cover]"
            ))
        };
        match (cover.spine, cover.spine_pages) {
            (None, _) if binding.spine_formula.0 => Self::Known(usual, None),
            (None, _) => Self::Unknown(problem(format!(
                "no cover is made, since only the printer knows the spine of {pages} pages"
            ))),
            (Some(_), Some(meant)) if meant != pages => Self::Outdated(problem(format!(
                "no cover is made, since `cover.spine` is for {meant} pages and the book has {pages}"
            ))),
            (Some(given), None) if (given - usual).abs() > (USUAL_SPREAD.0 * usual).max(USUAL_SPREAD.1) => {
                let message = format!(
                    "`cover.spine` is {}, and {pages} pages usually make about {}",
                    Measure(given),
                    Measure(usual)
                );
                Self::Known(given, Some(Diagnostic::note(problem(message))))
            }
            (Some(given), _) => Self::Known(given, None),
        }
    }
}

/// In points, from the top left corner of the trimmed back.
#[derive(Debug, Clone, Copy)]
pub struct Sheet {
    /// With the bleed.
    pub paper: Rect,
    pub back: Rect,
    pub spine: Rect,
    pub front: Rect,
    /// The back and the front without the hinge.
    pub back_face: Rect,
    pub front_face: Rect,
    pub(super) barcode: Rect,
    pub(super) may_letter_spine: bool,
}

impl Sheet {
    pub fn new(design: &Design, pages: usize, spine: f32) -> Self {
        let (binding, [width, height]) = (&design.template.binding, design.template.cover_side());
        let (back, spine) = (Rect::new(0.0, 0.0, width, height), Rect::new(width, 0.0, spine, height));
        let front = back.moved(spine.right, 0.0);
        let right = back.right - binding.hinge.0 - binding.barcode_margin.0;
        let bottom = height - binding.barcode_margin.0.max(binding.barcode_foot.0);
        Self {
            paper: back.union(front).inset(-binding.bleed.0),
            back_face: Rect { right: back.right - binding.hinge.0, ..back },
            front_face: Rect { left: front.left + binding.hinge.0, ..front },
            barcode: Rect {
                left: right - binding.barcode_width.0,
                top: bottom - binding.barcode_height.0,
                right,
                bottom,
            },
            may_letter_spine: pages >= binding.spine_text_pages.0,
            back,
            spine,
            front,
        }
    }
}
