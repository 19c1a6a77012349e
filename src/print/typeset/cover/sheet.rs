//! The sizes of a cover, which follow from the page count and the printer's figures.

use std::fmt;

use crate::common::{Error, Problem, Result};
use crate::print::design::{Design, Measure, PRINT_DPI, Paper, inches, pixels};
use crate::print::frame::Rect;

/// How far a spine's width may differ from the expected one, in points. It is 1/32 in, which is half of what printers
/// allow a fold to wander.
const LEEWAY: f32 = 2.25;

pub enum Spine {
    Known(Sheet),
    /// No cover can be made yet. The problem says what the user must do to get one.
    Unknown(Problem),
}

impl Spine {
    /// Refuses a stated spine, or a wrap, that was made for another book.
    pub fn of(design: &Design, pages: usize) -> Result<Self> {
        let (cover, has_formula) = (&design.cover, design.template.binding.spine_formula);
        let usual = Sheet::usual(design, pages);
        let ask = format!(
            "enter {pages} pages in the printer's calculator, \
             then set `spine` to its width and `spine_pages = {pages}` under [cover]"
        );
        // Without a formula, the usual width is only an estimate.
        let leeway = if has_formula { LEEWAY } else { 2.0 * LEEWAY };
        let stale = |stated: String| {
            let error = Error::refused(format!("`cover.spine` is {stated}, and the book has {pages} pages")).hint(&ask);
            Err(match has_formula {
                true => error.hint(format!("or remove both keys, for the template's {usual}")),
                false => error.hint(format!("expect about this: {usual}")),
            })
        };
        let sheet = match (cover.spine, cover.spine_pages) {
            (None, _) if has_formula => usual,
            (None, _) => {
                let message = format!("no cover is made, since only the printer knows the spine of {pages} pages");
                return Ok(Self::Unknown(Problem::new(message).hint(ask)));
            }
            (Some(_), Some(meant)) if meant != pages => return stale(format!("for {meant} pages")),
            (Some(given), None) if (given - usual.spine.width()).abs() > leeway => {
                return stale(Measure(given).to_string());
            }
            (Some(given), _) => Sheet::new(design, pages, given),
        };
        sheet.check_wrap(design, pages).map(|()| Self::Known(sheet))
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
    /// With the spine of the template's formula.
    pub fn usual(design: &Design, pages: usize) -> Self {
        let binding = &design.template.binding;
        let leaf = if design.cover.paper == Paper::Cream { binding.cream_page } else { binding.white_page };
        Self::new(design, pages, pages as f32 * leaf.0 + binding.spine_extra.0)
    }

    fn new(design: &Design, pages: usize, spine: f32) -> Self {
        let (binding, [width, height]) = (&design.template.binding, design.template.cover_side());
        let (back, spine) = (Rect::new(0.0, 0.0, width, height), Rect::new(width, 0.0, spine, height));
        let front = back.moved(spine.right, 0.0);
        let right = back.right - binding.hinge.0 - binding.barcode_margin.0;
        let bottom = height - binding.barcode_margin.0.max(binding.barcode_foot.0);
        let (left, top) = (right - binding.barcode_width.0, bottom - binding.barcode_height.0);
        Self {
            paper: back.union(front).inset(-binding.bleed.0),
            back_face: Rect { right: back.right - binding.hinge.0, ..back },
            front_face: Rect { left: front.left + binding.hinge.0, ..front },
            barcode: Rect { left, top, right, bottom },
            may_letter_spine: pages >= binding.spine_text_pages.0,
            back,
            spine,
            front,
        }
    }

    /// Refuses a wrap whose proportions show that it was drawn for another spine. Cropping it would move its folds.
    fn check_wrap(&self, design: &Design, pages: usize) -> Result<()> {
        let Some(wrap) = &design.cover.wrap else { return Ok(()) };
        let (picture, spine) = (&wrap.picture, self.spine.width());
        let drawn = spine + picture.aspect() * self.paper.height() - self.paper.width();
        let pixel = self.paper.height() / picture.height as f32;
        if (drawn - spine).abs() <= LEEWAY + pixel.min(LEEWAY) {
            return Ok(());
        }
        let (width, height) = (picture.width, picture.height);
        let message = format!("the wrap's {width} × {height} pixels do not fit the cover of a book of {pages} pages");
        Err(Error::refused(message)
            .at(wrap.position.clone())
            .hint(format!("draw it for this: {self}"))
            .hint("a picture that may be cropped can be the `image` and the `back_image` instead"))
    }
}

/// The sizes that an artist needs.
impl fmt::Display for Sheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sizes = [self.spine.width(), self.paper.width(), self.paper.height()];
        let ([spine, width, height], [spine_pixels, across, down]) = (sizes.map(inches), sizes.map(pixels));
        write!(
            f,
            "spine {spine:.3} in ({spine_pixels} pixels), \
             sheet {width:.3} × {height:.3} in ({across} × {down} pixels at {PRINT_DPI} dpi)"
        )
    }
}
