//! Chooses the breaks that make a whole paragraph most even, by Knuth and Plass's method.

use super::breaks::{Break, Ending};

/// How far a line may shrink, as a share of how far it may stretch. With more, programs that read a PDF would take its
/// spaces for gaps within a word.
const SHRINK: f32 = 0.2;
/// What is added between two letters when the spaces are twice their natural width, in ems.
pub const LETTER_STRETCH: f32 = 0.015;
/// No line is tried that holds more breaks than this, so a text of empty characters cannot take long.
const MOST_BREAKS: usize = 500;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Ragged,
    Justified,
    /// Centred, in lines of much the same length.
    Balanced,
}

/// A line that is being tried.
struct Candidate {
    /// What it leaves of the measure, and by how much it would grow with spaces twice as wide, in ems.
    slack: f32,
    stretch: f32,
    /// How the line before it ends, and how it does.
    after: Ending,
    ending: Ending,
}

impl Shape {
    /// How bad a line is. Only the ratios of these figures matter.
    fn cost(self, Candidate { slack, stretch, after, ending }: Candidate, is_list: bool) -> f64 {
        let unevenness = match self {
            Self::Ragged | Self::Justified if ending == Ending::Forced => 0.0,
            Self::Ragged | Self::Balanced => slack * slack,
            // The sixth power makes several slightly loose lines better than one very loose one. A space of twice its
            // natural width costs far more than any hyphen.
            Self::Justified => {
                let share =
                    if slack < 0.0 { 0.55 * -slack / (SHRINK * stretch).max(0.01) } else { slack / stretch.max(0.01) };
                let badness = 80.0 * share * share * share;
                2.0 * badness + badness * badness
            }
        };
        let [line, hyphen] = match self {
            Self::Ragged => [1000.0, 16.0],
            Self::Justified => [10.0, 60.0],
            Self::Balanced => [10_000.0, 5000.0],
        };
        let penalty = match (after, ending) {
            (_, Ending::Anywhere) => 1e7,
            (Ending::Hyphen, Ending::Hyphen) => 4.0 * hyphen,
            (Ending::Hyphen, Ending::Forced) => 2.0 * hyphen,
            (_, Ending::Hyphen) => hyphen,
            (_, Ending::Space | Ending::Bare) if is_list => 3.0 * line,
            _ => 0.0,
        };
        line + penalty + f64::from(unevenness.min(1e12))
    }

    /// The breaks at which lines of this width end.
    pub fn choose(self, breaks: &[Break], width: f32, em: f32) -> Vec<Break> {
        let start = Break { ending: Ending::Forced, end: 0, next: 0, end_x: 0.0, next_x: 0.0 };
        let (breaks, is_list) = ([&[start], breaks].concat(), breaks.iter().any(|it| it.ending == Ending::Separator));
        // For each break, the least cost of all the lines up to it, and the break before it on that way.
        let mut best = vec![(0.0, 0)];
        for (last, &Break { ending, end_x, .. }) in breaks.iter().enumerate().skip(1) {
            let (mut spaces, mut own) = (0.0, (f64::INFINITY, last - 1));
            for first in (0..last).rev().take(MOST_BREAKS) {
                let Break { ending: after, next_x, end_x: before_space, .. } = breaks[first];
                let natural = (end_x - next_x) as f32;
                let slack = width - natural;
                // A letter is about half an em wide. A line without a space is not justified.
                let letters = if spaces > 0.0 { 2.0 * (natural - spaces) / em } else { 0.0 };
                let stretch = spaces + letters * LETTER_STRETCH * em;
                let give = if self == Self::Justified { SHRINK * stretch } else { 0.0 };
                // A single letter that is too wide still gets a line, where preflight finds it.
                if slack < -give && first + 1 < last {
                    break;
                }
                let cost = best[first].0
                    + self.cost(Candidate { slack: slack / em, stretch: stretch / em, after, ending }, is_list);
                if cost < own.0 {
                    own = (cost, first);
                }
                match after {
                    Ending::Forced => break,
                    Ending::Space => spaces += (next_x - before_space) as f32,
                    _ => {}
                }
            }
            best.push(own);
        }
        let way = std::iter::successors(Some(breaks.len() - 1), |&at| Some(best[at].1)).take_while(|&at| at > 0);
        let mut chosen = Vec::from_iter(way.map(|at| breaks[at]));
        chosen.reverse();
        chosen
    }
}
