//! Where a puzzle's QR code stands on its page, and the room that it takes there.

use super::codes::{CLEARANCE, QUIET_ZONE, dark_side};
use super::prose::LEADING;
use crate::print::design::Design;
use crate::print::document::{CodeSize, Legend};

/// A page number for which a footer beside a code always has room.
const LONG_FOLIO: usize = 9999;

/// Where a code stands, with the length of its side without the quiet zone. That zone reaches into the gap or the
/// margin at the code's right, so that its modules line up with the grid.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Berth {
    #[default]
    None,
    /// Under the grid's right corner, with the footer's words at its left.
    Under(f32),
    /// At the grid's right, level with its foot.
    Side(f32),
}

impl Berth {
    /// The berths that are worth trying for a code of this size, with the best-looking first.
    pub fn choices(code: Option<CodeSize>) -> impl Iterator<Item = Self> {
        let side = code.map(dark_side);
        [side.map_or(Self::None, Self::Under)].into_iter().chain(side.map(Self::Side))
    }

    /// What it adds to a puzzle's width.
    pub fn flank(self) -> f32 {
        if let Self::Side(side) = self { CLEARANCE + side } else { 0.0 }
    }

    /// The least depth between a puzzle's caption and its footer.
    pub fn least_depth(self) -> f32 {
        self.flank()
    }

    /// The height of a puzzle's footer.
    pub fn foot(self, design: &Design) -> f32 {
        let small = design.small().size;
        match self {
            Self::None => 1.6 * small,
            Self::Side(_) => (1.6 * small).max(QUIET_ZONE),
            Self::Under(side) => (CLEARANCE + side + QUIET_ZONE).max((0.3 + 2.0 * LEADING) * small),
        }
    }

    /// The least width of a footer in which the words that it must have keep clear of the code.
    pub fn least_width(self, design: &Design, legend: &Legend) -> f32 {
        let words = || {
            let page = design.words.fill("short-page", &[("page", &LONG_FOLIO)]);
            let texts = legend.least.iter().chain([&page]);
            1.0 + texts.map(|text| design.fonts.set(text, design.quiet()).width()).fold(0.0, f32::max)
        };
        match self {
            Self::None => 0.0,
            Self::Side(_) => words(),
            Self::Under(side) => words() + CLEARANCE + side,
        }
    }

    /// The least space between puzzles. A code is nearer to its own grid than to the next.
    pub fn gap(self, design: &Design) -> f32 {
        design.template.layout.gap.0.max(if self == Self::None { 0.0 } else { 2.0 * CLEARANCE })
    }
}
