//! Refuses a recipe that is another book than its name says, or that cannot keep clear of its series' puzzles.

use std::collections::HashMap;

use rayon::prelude::*;

use super::pick::describe;
use crate::common::diagnostic::Diagnostic;
use crate::common::error::{Error, Result};
use crate::desk::archive::{Archive, Provenance};
use crate::desk::recipe::{Plan, SectionContent};
use crate::puzzles::kinds::Order;
use crate::puzzles::rng::{Rng, fresh_seed};

const ANOTHER_BOOK: &str = "for another book, give it a `name`, a `volume` or an `edition` of its own";
/// Grids with more cells than this have too many puzzles for a repeat to be likely.
const FEW_CELLS: usize = 36;
/// How many books a series is taken to have, unless its volumes say that it has more.
const USUAL_SERIES: usize = 10;
/// The most trial puzzles of one order. More would find repeats among rarer puzzles, and take longer.
const MOST_TRIALS: usize = 3000;

/// What it returns is a note.
pub fn check(plan: &Plan, archive: &Archive) -> Result<Option<Diagnostic>> {
    let fault = other_sort(plan, archive)
        .or_else(|| other_seed(plan, archive))
        .or_else(|| renamed_paper(plan, archive))
        .or_else(|| taken_isbn(plan, archive))
        .or_else(|| missing_archive(plan, archive))
        .or_else(|| likely_repeats(plan, archive));
    fault.map_or_else(|| Ok(seedless(plan, archive)), Err)
}

/// The part of `check` that holds for a build whose recipe has changed since.
pub fn expect_archive(plan: &Plan, archive: &Archive) -> Result<()> {
    missing_archive(plan, archive).map_or(Ok(()), Err)
}

fn other_sort(plan: &Plan, archive: &Archive) -> Option<Error> {
    let line = archive.lines().iter().find(|line| line.date.is_some() != plan.calendar.is_some())?;
    let (published, now) = if line.date.is_some() { ("with", "none") } else { ("without", "one") };
    let message = format!("{} was published {published} a calendar, and this recipe has {now}", archive.id());
    Some(Error::refused(message).hint(ANOTHER_BOOK))
}

/// Its published slots would ignore the seed. A paper may take a new one for the days to come.
fn other_seed(plan: &Plan, archive: &Archive) -> Option<Error> {
    let recipes = || archive.ledger().recipes();
    let Provenance { seed, title, .. } = recipes().next_back().filter(|_| !archive.lines().is_empty())?;
    let is_new_days = plan.window().is_some_and(|window| !window.dates().any(|date| archive.ledger().is_closed(date)));
    if recipes().any(|recipe| recipe.seed == plan.seed || (is_new_days && recipe.title == plan.title)) {
        return None;
    }
    let message = format!(
        "{} is published in {} as \"{title}\" with the seed {seed}, so the seed {} would get that book's puzzles",
        archive.id(),
        archive.path().display(),
        plan.seed,
    );
    Some(Error::refused(message).hint(ANOTHER_BOOK).hint(format!("for the same book, use the seed {seed}")))
}

/// A paper under a new name would print other puzzles under the numbers that it has used.
fn renamed_paper(plan: &Plan, archive: &Archive) -> Option<Error> {
    let start = plan.calendar.as_ref().filter(|_| archive.lines().is_empty())?.origin;
    let is_same = |recipe: &Provenance| recipe.seed == plan.seed && recipe.start == Some(start);
    let mut siblings =
        archive.others().iter().filter(|it| (&it.id.edition, it.id.volume) == (&plan.edition, plan.volume));
    let other = siblings.find(|other| other.ledger.recipes().any(is_same))?;
    let (name, path) = (&other.id.name, other.path.display());
    let message = format!(
        "the archive has this seed and `start` under the name `{name}`, in {path}, so `{}` would print other puzzles \
         under the same numbers",
        plan.name,
    );
    let [name, file] = [name.clone(), format!("{name}.toml")].map(toml::Value::from);
    Some(
        Error::refused(message)
            .hint(format!("if the recipe was renamed, set `name = {name}`"))
            .hint(format!("for a client's edition, write only `extends = {file}` and the design keys"))
            .hint("for another paper, change the seed"),
    )
}

fn taken_isbn(plan: &Plan, archive: &Archive) -> Option<Error> {
    let isbn = Provenance::of(plan).isbn?;
    let has_it = |recipe: &Provenance| recipe.isbn.as_ref() == Some(&isbn);
    let other = archive.others().iter().find(|other| other.ledger.recipes().next_back().is_some_and(has_it))?;
    let message = format!("the ISBN {} is that of the published book {}", plan.design.isbn, other.id);
    Some(Error::refused(message).hint("give this book its own `isbn`, or none"))
}

fn missing_archive(plan: &Plan, archive: &Archive) -> Option<Error> {
    let folder = plan.archive.as_ref().filter(|_| plan.volume > 1 && archive.is_missing())?.display();
    let message = format!("the archive {folder} does not exist, so volume {} could repeat an earlier one", plan.volume);
    Some(
        Error::refused(message)
            .hint("mend `archive`, or publish the earlier volumes first")
            .hint("if they were made without bookgen, create the folder"),
    )
}

/// Editions and volumes draw from the same few puzzles of a small grid, and only an archive keeps them apart.
fn likely_repeats(plan: &Plan, archive: &Archive) -> Option<Error> {
    let is_unguarded = if plan.volume > 1 { archive.known().is_empty() } else { plan.archive.is_none() };
    if !is_unguarded || (plan.volume == 1 && plan.edition.is_empty()) {
        return None;
    }
    let books = plan.volume.max(USUAL_SERIES) as f64;
    let pairs = books * (books - 1.0) / 2.0;
    let small = orders(plan).into_iter().filter(|(order, _)| order.spec.rows * order.spec.cols <= FEW_CELLS);
    let repeats = Vec::from_iter(small.map(|(order, count)| (order, pairs * shared_by_two(order, count, pairs))));
    let (worst, _) = repeats.iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
    (repeats.iter().map(|(_, repeats)| repeats).sum::<f64>() >= 1.0).then(|| {
        let sort = if plan.volume > 1 { "volume" } else { "edition" };
        let message =
            format!("there are so few {} puzzles that one {sort} is likely to repeat another's", describe(worst));
        Error::refused(message)
            .hint(format!(
                "set `archive = \"archive\"`, and run `bookgen publish` after building each {sort}, the first too"
            ))
            .hint("or use a larger size")
    })
}

/// Each order that the build generates from, and how many puzzles it asks of it.
fn orders(plan: &Plan) -> Vec<(&Order, usize)> {
    let mut all: Vec<(&Order, usize)> = Vec::new();
    for section in &plan.sections {
        let asked = match &section.content {
            SectionContent::Counts(counts) => Vec::from_iter(counts.iter().map(|(order, count)| (order, *count))),
            SectionContent::Dated(pattern) => {
                let dates = plan.window().into_iter().flat_map(|window| window.dates());
                dates.filter_map(|date| Some((pattern.on(date)?.order()?, 1))).collect()
            }
            SectionContent::File(_) => Vec::new(),
        };
        for (order, count) in asked {
            let count = count * plan.copies.unwrap_or(1) as usize;
            match all.iter_mut().find(|(known, _)| *known == order) {
                Some((_, total)) => *total += count,
                None => all.push((order, count)),
            }
        }
    }
    all
}

/// How many puzzles two books with `count` of this order can be expected to share, going by the repeats among trial
/// puzzles. There are enough of those to show about five repeats where `pairs` pairs of books would share one puzzle.
/// They do not depend on the seed, so every book of a series gets the same answer.
fn shared_by_two(order: &Order, count: usize, pairs: f64) -> f64 {
    let trial = |number: usize| {
        let proved = order.generate(&mut Rng::derive(&["repeats", &order.key(), &number.to_string()]));
        proved.map(|proved| proved.fingerprint)
    };
    // Options that allow no puzzle take a whole budget to find out, and the build says so.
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

fn seedless(plan: &Plan, archive: &Archive) -> Option<Diagnostic> {
    let generates = plan.sections.iter().any(|section| !section.content.orders().is_empty());
    (!plan.has_seed && generates && archive.lines().is_empty()).then(|| {
        Diagnostic::note("the recipe has no `seed`, so it gets the same puzzles as everyone else's without one")
            .hint(format!("for puzzles of your own, add `seed = {}` at its top", fresh_seed()))
    })
}
