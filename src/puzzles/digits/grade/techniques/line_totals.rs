//! A house's digits have a known sum and product, so what most of its cages take fixes the share of the rest.

use arrayvec::ArrayVec;

use super::segments::{Limit, Segment, limit_segment};
use crate::puzzles::digits::engine::bits::{Digits, first, ones, sums_of, total, values};
use crate::puzzles::digits::grade::step::Share;
use crate::puzzles::digits::grade::view::View;
use crate::puzzles::digits::puzzle::Op;

/// The segments whose `measure` is not yet fixed, and the measures of the others; `None` past `MOST` such segments.
fn undecided<const MOST: usize>(
    segments: &[Segment],
    measure: impl Fn(Digits) -> u32,
) -> Option<(ArrayVec<&Segment, MOST>, ArrayVec<u32, 9>)> {
    let (mut loose, mut fixed) = (ArrayVec::new(), ArrayVec::new());
    for segment in segments {
        let fixed_at = measure(*segment.sets.first()?);
        if segment.sets.iter().all(|&set| measure(set) == fixed_at) {
            fixed.push(fixed_at);
        } else {
            loose.try_push(segment).ok()?;
        }
    }
    Some((loose, fixed))
}

fn missing_digits(view: &View, segments: &[Segment]) -> Digits {
    view.digits_in(segments.iter().fold(0, |cells, segment| cells | segment.cells))
}

/// Where every segment but one is known to be odd or even.
pub fn parity(view: &View, segments: &[Segment], limit: &mut Limit) {
    let parity = |set| total(set) as u32 % 2;
    let Some((loose, fixed)) = undecided::<1>(segments, parity) else { return };
    for segment in loose {
        let wanted = (parity(missing_digits(view, segments)) + fixed.iter().sum::<u32>()) % 2;
        limit_segment(segment, |set| parity(set) == wanted, Share::Parity, limit);
    }
}

/// Where a house has an open `×` or `÷` cage, and at most two segments have an unknown product.
pub fn product(view: &View, segments: &[Segment], limit: &mut Limit) {
    let product = |set| values(set).map(u32::from).product::<u32>();
    let mut cages = segments.iter().flat_map(|segment| view.model.cages_of(first(segment.cells)));
    if !cages.any(|cage| matches!(view.model.cages[cage].op, Op::Multiply | Op::Divide)) {
        return;
    }
    let Some((loose, fixed)) = undecided::<2>(segments, product) else { return };
    let rest = product(missing_digits(view, segments)) / fixed.iter().product::<u32>();
    for (at, segment) in loose.iter().enumerate() {
        let partners = loose.get(1 - at).map_or(&[0][..], |other| &other.sets);
        let allows = |set| partners.iter().any(|&partner| product(partner) * product(set) == rest);
        limit_segment(segment, allows, Share::Product, limit);
    }
}

/// Where at most three segments have an unknown total.
pub fn sum(view: &View, segments: &[Segment], limit: &mut Limit) {
    let Some((loose, fixed)) = undecided::<3>(segments, |set| total(set) as u32) else { return };
    let rest = total(missing_digits(view, segments)) as usize - fixed.iter().sum::<u32>() as usize;
    let totals = |segment: &Segment| segment.sets.iter().fold(0u64, |totals, &set| totals | 1 << total(set));
    for segment in &loose {
        let others =
            loose.iter().filter(|other| other.cells != segment.cells).fold(1, |sums, o| sums_of(sums, totals(o)));
        let allowed = ones(others).filter(|&sum| sum <= rest).fold(0u64, |allowed, sum| allowed | 1 << (rest - sum));
        limit_segment(segment, |set| allowed >> total(set) & 1 != 0, Share::Total, limit);
    }
}
