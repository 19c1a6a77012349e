//! A puzzle's difficulty.

use std::ops::RangeInclusive;

use super::{Band, Rung};

#[derive(Debug, Clone, PartialEq)]
pub struct Rating {
    pub band: Band,
    /// For `Band::Beyond`, the hardest rung that helped. A family without a ladder has none.
    pub hardest: Option<&'static Rung>,
    /// The effort, rounded to one decimal.
    pub score: f64,
    /// The rungs that the solve used, from the easiest up, each with its number of steps.
    pub uses: Vec<(&'static Rung, u32)>,
}

impl Rating {
    pub fn steps(&self, rung: &Rung) -> u32 {
        self.uses.iter().find(|(used, _)| used.name == rung.name).map_or(0, |&(_, steps)| steps)
    }

    /// The name of the hardest rung, which is empty if there is none.
    pub fn hardest_name(&self) -> &'static str {
        self.hardest.map_or("", |rung| rung.name)
    }

    /// The hardest rung, unless the puzzle needs more than any.
    pub fn needed(&self) -> Option<&'static Rung> {
        self.hardest.filter(|_| self.band != Band::Beyond)
    }

    /// How far the score is outside a range, in hundredths of the score.
    pub(crate) fn hundredths_outside(&self, scores: &RangeInclusive<f64>) -> usize {
        let gap = (self.score - self.score.clamp(*scores.start(), *scores.end())).abs();
        (100.0 * gap / self.score.max(1.0)).ceil().min(1e6) as usize
    }

    /// As in `hard (naked-pair)`.
    pub fn label(&self) -> String {
        match (self.band, self.hardest) {
            (Band::Beyond, _) => "beyond the ladder".to_owned(),
            (band, Some(hardest)) => format!("{band} ({hardest})"),
            (band, None) => band.to_string(),
        }
    }
}
