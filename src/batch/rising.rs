//! Makes a week rise: days that share a size and a band each take a higher part of its scores.

use std::ops::Range;

use rayon::prelude::*;

use super::draw::ANY_SCORE;
use crate::kinds::Order;
use crate::recipe::Week;
use crate::rng::Rng;

const PILOTS_A_DAY: usize = 12;

/// The scores that each weekday may have, or `None` for a day that cannot be told from its like.
/// They depend on the seed and the week alone, so every window agrees on them.
pub fn score_ranges(week: &Week, seed: &str) -> Vec<Option<Range<f64>>> {
    let class = |order: &Order| (order.spec.rows, order.spec.cols, order.band);
    let mut ranges = vec![Some(ANY_SCORE); 7];
    let days: Vec<(usize, &Order)> =
        week.0.iter().enumerate().filter_map(|(day, order)| Some((day, order.as_ref()?))).collect();
    for &(day, order) in &days {
        let alike: Vec<_> = days.iter().filter(|(_, other)| class(other) == class(order)).collect();
        if alike.len() < 2 || alike[0].0 != day {
            continue;
        }
        let pilot = |number: usize| {
            let order = alike[number % alike.len()].1;
            let mut rng = Rng::derive(&[seed, "pilot", &order.key(), &number.to_string()]);
            order.generate(&mut rng).map(|proved| proved.rating.score)
        };
        let scores: Option<Vec<f64>> = (0..PILOTS_A_DAY * alike.len()).into_par_iter().map(pilot).collect();
        let parts = scores.and_then(|scores| split(scores, alike.len()));
        for (rank, &&(day, _)) in alike.iter().enumerate() {
            ranges[day] = parts.as_ref().map(|parts| parts[rank].clone());
        }
    }
    ranges
}

/// Cuts near the quantiles, so that each part holds at least one of the scores.
fn split(mut scores: Vec<f64>, parts: usize) -> Option<Vec<Range<f64>>> {
    scores.sort_by(f64::total_cmp);
    let mut distinct = scores.clone();
    distinct.dedup();
    let spare = distinct.len().checked_sub(parts)?;
    let (mut cuts, mut last) = (vec![ANY_SCORE.start], 0);
    for part in 1..parts {
        let quantile = scores[part * scores.len() / parts];
        last = distinct.partition_point(|&score| score < quantile).clamp(last + 1, spare + part);
        cuts.push(distinct[last]);
    }
    cuts.push(ANY_SCORE.end);
    Some(cuts.windows(2).map(|pair| pair[0]..pair[1]).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ties_leave_no_part_empty() {
        let starts = |scores: &[f64]| split(scores.to_vec(), 3).map(|parts| [parts[1].start, parts[2].start]);
        assert_eq!(starts(&[6.0, 5.0, 4.0, 3.0, 2.0, 1.0]), Some([3.0, 5.0]));
        assert_eq!(starts(&[1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 2.0, 3.0]), Some([2.0, 3.0]));
        assert_eq!(starts(&[1.0, 2.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0]), Some([2.0, 3.0]));
        assert_eq!(starts(&[1.0, 1.0, 2.0]), None);
    }
}
