//! Makes a week get steadily harder. Days with the same grid size each get their own range of scores. The ranges rise
//! by band, and within a band from Monday on.

use std::ops::Range;

use rayon::prelude::*;

use super::pick::ANY_SCORE;
use crate::desk::recipe::Week;
use crate::puzzles::Order;

/// How many trial puzzles are made for each weekday, to learn its scores. More would place the cuts better,
/// at the cost of a puzzle each in every build.
const PILOTS_A_DAY: usize = 12;

/// The sorted scores of the trial puzzles for one band's days. It is empty if a trial puzzle could not be made.
struct Sample {
    scores: Vec<f64>,
    days: usize,
}

/// The scores that each weekday may have, or `None` for a day that could not be given a range of its own. They depend
/// only on the seed and the week, so builds of different dates agree on them.
pub fn score_ranges(week: &Week, seed: &str) -> Vec<Option<Range<f64>>> {
    let size = |order: &Order| (order.spec.rows, order.spec.cols);
    let mut days: Vec<(usize, &Order)> =
        week.0.iter().enumerate().filter_map(|(day, order)| Some((day, order.as_ref()?))).collect();
    days.sort_by_key(|&(day, order)| (size(order), order.band, day));
    let mut ranges = vec![Some(ANY_SCORE); 7];
    for group in days.chunk_by(|a, b| size(a.1) == size(b.1)).filter(|group| group.len() > 1) {
        let samples: Vec<_> = group.chunk_by(|a, b| a.1.band == b.1.band).map(|band| sample(band, seed)).collect();
        let bands = split_bands(&samples);
        let parts = samples.iter().enumerate().flat_map(|(at, sample)| {
            // On a tiny grid the bands' scores may overlap too much to separate. The days within a band can still rise.
            let band = bands.as_ref().map(|bands| bands[at].clone()).or((sample.days > 1).then_some(ANY_SCORE));
            let parts = band.and_then(|band| split_days(sample, band));
            (0..sample.days).map(move |rank| parts.as_ref().map(|parts| parts[rank].clone()))
        });
        group.iter().zip(parts).for_each(|(&(day, _), part)| ranges[day] = part);
    }
    ranges
}

/// Whether another day of the week has this one's size and band, so that only its score sets it apart.
pub fn has_twin(week: &Week, order: &Order) -> bool {
    let class = |order: &Order| (order.spec.rows, order.spec.cols, order.band);
    week.0.iter().flatten().filter(|other| class(other) == class(order)).count() > 1
}

fn sample(days: &[(usize, &Order)], seed: &str) -> Sample {
    let pilot = |number: usize| days[number % days.len()].1.pilot_score(seed, number);
    let scores: Option<Vec<f64>> = (0..PILOTS_A_DAY * days.len()).into_par_iter().map(pilot).collect();
    let mut scores = scores.unwrap_or_default();
    scores.sort_by(f64::total_cmp);
    Sample { scores, days: days.len() }
}

impl Sample {
    fn within(&self, range: &Range<f64>) -> &[f64] {
        let [start, end] = [range.start, range.end].map(|cut| self.scores.partition_point(|&score| score < cut));
        &self.scores[start..end]
    }

    /// A number in proportion to the chance that all the band's days draw a score in this range. It is 0 if the range
    /// has fewer distinct scores than there are days.
    fn weight(&self, range: &Range<f64>) -> u64 {
        let held = self.within(range);
        if held.chunk_by(|a, b| a == b).count() < self.days { 0 } else { (held.len() as u64).pow(self.days as u32) }
    }
}

fn between(cuts: &[f64]) -> Vec<Range<f64>> {
    cuts.windows(2).map(|pair| pair[0]..pair[1]).collect()
}

/// Gives each band a range above that of the band before. The cuts are placed so that a week of first attempts is most
/// likely to fit them.
fn split_bands(samples: &[Sample]) -> Option<Vec<Range<f64>>> {
    let mut scores: Vec<f64> = samples.iter().flat_map(|sample| &sample.scores).copied().collect();
    scores.sort_by(f64::total_cmp);
    scores.dedup();
    let midpoints = scores.windows(2).map(|pair| pair[0].midpoint(pair[1]));
    let cuts: Vec<f64> = [ANY_SCORE.start].into_iter().chain(midpoints).chain([ANY_SCORE.end]).collect();
    // `best[i]` is the best way to fit the bands so far below `cuts[i]`: the product of their weights, and their cuts.
    let mut best = vec![(0, Vec::new()); cuts.len()];
    best[0] = (1, vec![cuts[0]]);
    for sample in samples {
        let extend = |end: usize| {
            let products = (0..=end).map(|start| (best[start].0 * sample.weight(&(cuts[start]..cuts[end])), start));
            let (product, start) = products.max().unwrap_or_default();
            (product, [&best[start].1[..], &[cuts[end]]].concat())
        };
        best = (0..cuts.len()).map(extend).collect();
    }
    best.pop().filter(|&(product, _)| product > 0).map(|(_, chosen)| between(&chosen))
}

/// Cuts a band's range near the quantiles, so that each day's part holds at least one of the scores.
fn split_days(sample: &Sample, band: Range<f64>) -> Option<Vec<Range<f64>>> {
    let (scores, parts) = (sample.within(&band), sample.days);
    let mut distinct = scores.to_vec();
    distinct.dedup();
    let spare = distinct.len().checked_sub(parts)?;
    let (mut cuts, mut last) = (vec![band.start], 0);
    for part in 1..parts {
        let quantile = scores[part * scores.len() / parts];
        last = distinct.partition_point(|&score| score < quantile).clamp(last + 1, spare + part);
        cuts.push(distinct[last]);
    }
    cuts.push(band.end);
    Some(between(&cuts))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample(scores: &[f64], days: usize) -> Sample {
        Sample { scores: scores.to_vec(), days }
    }

    #[test]
    fn ties_leave_no_part_empty() {
        let starts = |scores| split_days(&sample(scores, 3), ANY_SCORE).map(|parts| [parts[1].start, parts[2].start]);
        assert_eq!(starts(&[1.0, 2.0, 3.0, 4.0, 5.0, 6.0]), Some([3.0, 5.0]));
        assert_eq!(starts(&[1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 2.0, 3.0]), Some([2.0, 3.0]));
        assert_eq!(starts(&[1.0, 2.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0]), Some([2.0, 3.0]));
        assert_eq!(starts(&[1.0, 1.0, 2.0]), None);
    }

    #[test]
    fn bands_are_parted_where_they_cross_and_keep_a_score_for_each_day() {
        let cut =
            |lower, days, upper| split_bands(&[sample(lower, days), sample(upper, 1)]).map(|parts| parts[1].start);
        assert_eq!(cut(&[1.0, 2.0, 3.0, 9.0], 1, &[2.5, 5.0, 6.0, 7.0]), Some(4.0));
        assert_eq!(cut(&[1.0, 2.0], 1, &[10.0, 20.0]), Some(6.0));
        assert_eq!(cut(&[1.0, 1.0, 1.0, 4.0], 2, &[2.0, 2.0, 2.0, 6.0]), Some(5.0));
        assert_eq!(cut(&[5.0, 6.0], 1, &[1.0, 5.0]), None);
        assert_eq!(cut(&[], 1, &[1.0]), None);
    }
}
