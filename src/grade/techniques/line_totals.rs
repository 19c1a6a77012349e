//! A house's digits have a known sum and product, so what most of its cages take fixes the share of the rest.

use arrayvec::ArrayVec;

use super::parts::{Limit, Part, limit_part};
use crate::engine::bits::{Digits, ones, sums_of, total, values};
use crate::grade::step::Share;
use crate::grade::view::View;
use crate::puzzle::Op;

/// The parts whose `measure` is not yet fixed, and the measures of the others; `None` past `MOST` such parts.
fn undecided<const MOST: usize>(
    parts: &[Part],
    measure: impl Fn(Digits) -> u32,
) -> Option<(ArrayVec<&Part, MOST>, ArrayVec<u32, 9>)> {
    let (mut loose, mut fixed) = (ArrayVec::new(), ArrayVec::new());
    for part in parts {
        let first = measure(*part.sets.first()?);
        if part.sets.iter().all(|&set| measure(set) == first) {
            fixed.push(first);
        } else {
            loose.try_push(part).ok()?;
        }
    }
    Some((loose, fixed))
}

fn missing_digits(view: &View, parts: &[Part]) -> Digits {
    view.digits_in(parts.iter().fold(0, |cells, part| cells | part.cells))
}

/// Where every part but one is known to be odd or even.
pub fn parity(view: &View, parts: &[Part], limit: &mut Limit) {
    let parity = |set| total(set) as u32 % 2;
    let Some((loose, fixed)) = undecided::<1>(parts, parity) else { return };
    for part in loose {
        let wanted = (parity(missing_digits(view, parts)) + fixed.iter().sum::<u32>()) % 2;
        limit_part(part, |set| parity(set) == wanted, || Share::Parity { odd: wanted == 1 }, limit);
    }
}

/// Where a house has an open `×` or `÷` cage, and at most two parts have an unknown product.
pub fn product(view: &View, parts: &[Part], limit: &mut Limit) {
    let product = |set| values(set).map(u32::from).product::<u32>();
    if !parts.iter().any(|part| matches!(view.model.cages[part.cage].op, Op::Multiply | Op::Divide)) {
        return;
    }
    let Some((loose, fixed)) = undecided::<2>(parts, product) else { return };
    let rest = product(missing_digits(view, parts)) / fixed.iter().product::<u32>();
    for (at, part) in loose.iter().enumerate() {
        let partners = loose.get(1 - at).map_or(&[0][..], |other| &other.sets);
        let allows = |set| partners.iter().any(|&partner| product(partner) * product(set) == rest);
        let products = || part.sets.iter().filter(|&&set| allows(set)).map(|&set| product(set));
        let share = || Share::Product(products().min().unwrap_or(0), products().max().unwrap_or(0));
        limit_part(part, allows, share, limit);
    }
}

/// Where at most three parts have an unknown total.
pub fn sum(view: &View, parts: &[Part], limit: &mut Limit) {
    let Some((loose, fixed)) = undecided::<3>(parts, |set| total(set) as u32) else { return };
    let rest = total(missing_digits(view, parts)) as usize - fixed.iter().sum::<u32>() as usize;
    let totals = |part: &Part| part.sets.iter().fold(0u64, |totals, &set| totals | 1 << total(set));
    for part in &loose {
        let others = loose.iter().filter(|other| other.cells != part.cells).fold(1, |sums, o| sums_of(sums, totals(o)));
        let allowed = ones(others).filter(|&sum| sum <= rest).fold(0, |allowed, sum| allowed | 1 << (rest - sum));
        limit_part(part, |set| allowed >> total(set) & 1 != 0, || Share::Totals(allowed & totals(part)), limit);
    }
}
