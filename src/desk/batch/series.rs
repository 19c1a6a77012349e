//! Refuses a volume or an edition that could repeat the puzzles of another in its series.

use std::collections::HashMap;

use rayon::prelude::*;

use super::pick::describe;
use crate::common::{Error, Result};
use crate::desk::archive::Archive;
use crate::desk::recipe::{Plan, SectionContent};
use crate::puzzles::{Order, Rng};

/// Grids with more cells than this have too many puzzles for a repeat to be likely.
const FEW_CELLS: usize = 36;
/// How many books a series is taken to have, unless its volumes say that it has more.
const USUAL_SERIES: usize = 10;
/// The most trial puzzles for one order. More would detect rarer repeats, but take longer.
const MOST_TRIALS: usize = 3000;

pub fn check(plan: &Plan, archive: &Archive) -> Result<()> {
    expect_archive(plan, archive)?;
    likely_repeats(plan, archive).map_or(Ok(()), Err)
}

/// Refuses a later volume whose archive is missing. This holds for `publish --as-built` too.
pub fn expect_archive(plan: &Plan, archive: &Archive) -> Result<()> {
    let Some(folder) = plan.archive.as_ref().filter(|_| plan.volume > 1 && archive.is_missing) else { return Ok(()) };
    let (folder, volume) = (folder.display(), plan.volume);
    Err(Error::refused(format!("the archive {folder} does not exist, so volume {volume} could repeat an earlier one"))
        .hint("mend `archive`, or publish the earlier volumes first")
        .hint("if they were made without bookgen, create the folder"))
}

/// Editions and volumes draw from the same few puzzles of a small grid, and only an archive keeps them apart.
fn likely_repeats(plan: &Plan, archive: &Archive) -> Option<Error> {
    let is_unguarded = if plan.volume > 1 { archive.known.is_empty() } else { plan.archive.is_none() };
    if !is_unguarded || (plan.volume == 1 && plan.edition.is_empty()) {
        return None;
    }
    let books = plan.volume.max(USUAL_SERIES) as f64;
    let pairs = books * (books - 1.0) / 2.0;
    let small = orders(plan).into_iter().filter(|(order, _)| order.spec.rows * order.spec.cols <= FEW_CELLS);
    let repeats = Vec::from_iter(small.map(|(order, count)| (order, pairs * shared_by_two(order, count, pairs))));
    let (worst, _) = repeats.iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
    if repeats.iter().map(|(_, repeats)| repeats).sum::<f64>() < 1.0 {
        return None;
    }
    let sort = if plan.volume > 1 { "volume" } else { "edition" };
    let message = format!("there are so few {} puzzles that one {sort} is likely to repeat another's", describe(worst));
    let hint =
        format!("set `archive = \"archive\"`, and run `bookgen publish` after building each {sort}, the first too");
    Some(Error::refused(message).hint(hint).hint("or use a larger size"))
}

/// Each order that the build generates from, and how many puzzles it asks of it.
fn orders(plan: &Plan) -> Vec<(&Order, usize)> {
    let mut all: Vec<(&Order, usize)> = Vec::new();
    for section in &plan.sections {
        let asked = match &section.content {
            SectionContent::Counts(_) => {
                let counts = plan.each_copy().into_iter().flat_map(|copy| section.counts(plan.level_of(copy)));
                Vec::from_iter(counts.map(|(order, count)| (order, *count)))
            }
            SectionContent::Dated(pattern) => {
                let dates = plan.window().into_iter().flat_map(|window| window.dates());
                dates.filter_map(|date| Some((pattern.on(date)?.order()?, 1))).collect()
            }
            SectionContent::File(_) => Vec::new(),
        };
        // A grid that is made from a list has so many possible letters that even a small one does not repeat.
        for (order, count) in asked.into_iter().filter(|(order, _)| !order.spec.kind.takes_lists()) {
            match all.iter_mut().find(|(known, _)| *known == order) {
                Some((_, total)) => *total += count,
                None => all.push((order, count)),
            }
        }
    }
    all
}

/// Estimates how many puzzles two books share if each has `count` of this order, from the repeats among trial puzzles.
///
/// There are enough trials to show about five repeats if `pairs` pairs of books share one puzzle in all. The trials do
/// not depend on the seed, so every book of a series gets the same answer.
fn shared_by_two(order: &Order, count: usize, pairs: f64) -> f64 {
    let trial = |number: usize| {
        let proved = order.generate(&mut Rng::derive(&["repeats", &order.key(), &number.to_string()]));
        proved.map(|proved| proved.fingerprint)
    };
    // If the options allow no puzzle, each trial would use up a whole work budget. The build reports that itself.
    if trial(0).is_none() {
        return 0.0;
    }
    let trials = ((count as f64 * (10.0 * pairs).sqrt()) as usize).min(MOST_TRIALS);
    let (mut seen, mut equal_pairs) = (HashMap::new(), 0);
    for fingerprint in Vec::from_par_iter((0..trials).into_par_iter().filter_map(trial)) {
        equal_pairs += *seen.entry(fingerprint).and_modify(|earlier| *earlier += 1).or_insert(0);
    }
    // One repeat alone may be chance.
    let chance = if equal_pairs > 1 { f64::from(equal_pairs) / (trials * (trials - 1) / 2) as f64 } else { 0.0 };
    chance * (count * count) as f64
}
