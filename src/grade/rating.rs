//! What grading says about a puzzle.

use super::{Band, Technique};

/// A puzzle's difficulty.
#[derive(Debug, Clone, PartialEq)]
pub struct Rating {
    pub(crate) band: Band,
    /// For `Band::Beyond`, the hardest rung that helped.
    pub(crate) hardest: Technique,
    /// Rounded to one decimal.
    pub(crate) score: f64,
    /// Steps taken with each technique, in the order of `Technique::ALL`.
    pub(crate) uses: [u32; Technique::COUNT],
}
