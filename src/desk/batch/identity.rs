//! Refuses a recipe that is not the book which the archive has under its name, or that is another published book.

use crate::common::{Diagnostic, Error, Result};
use crate::desk::archive::{Archive, Provenance};
use crate::desk::recipe::Plan;
use crate::puzzles::fresh_seed;

const ANOTHER_BOOK: &str = "for another book, give it a `name`, a `volume` or an `edition` of its own";

pub fn check(plan: &Plan, archive: &Archive) -> Result<()> {
    let checks = [other_sort, other_seed, renamed_paper, taken_isbn];
    checks.iter().find_map(|check| check(plan, archive)).map_or(Ok(()), Err)
}

/// Refuses a recipe with a calendar if its book was published without one, and the other way round.
pub fn expect_same_sort(plan: &Plan, archive: &Archive) -> Result<()> {
    other_sort(plan, archive).map_or(Ok(()), Err)
}

fn other_sort(plan: &Plan, archive: &Archive) -> Option<Error> {
    let line = archive.lines.iter().find(|line| line.date.is_some() != plan.calendar.is_some())?;
    let (published, now) = if line.date.is_some() { ("with", "none") } else { ("without", "one") };
    let message = format!("{} was published {published} a calendar, and this recipe has {now}", archive.id);
    Some(Error::refused(message).hint(ANOTHER_BOOK))
}

/// A published book's slots are filled from the archive, so a new seed would have no effect. A paper may still take a
/// new seed for its unpublished days.
fn other_seed(plan: &Plan, archive: &Archive) -> Option<Error> {
    if archive.lines.is_empty() {
        return None;
    }
    let recipes = || archive.ledger.recipes();
    let Provenance { seed, title, .. } = recipes().next_back()?;
    let is_new_days = plan.window().is_some_and(|window| !window.dates().any(|date| archive.ledger.is_closed(date)));
    if recipes().any(|recipe| recipe.seed == plan.seed || (is_new_days && recipe.title == plan.title)) {
        return None;
    }
    let message = format!(
        "{} is published in {} as \"{title}\" with the seed {seed}, so the seed {} would get that book's puzzles",
        archive.id,
        archive.path.display(),
        plan.seed,
    );
    Some(Error::refused(message).hint(ANOTHER_BOOK).hint(format!("for the same book, use the seed {seed}")))
}

/// A paper under a new name would print other puzzles under the numbers that it has used.
fn renamed_paper(plan: &Plan, archive: &Archive) -> Option<Error> {
    if !archive.lines.is_empty() {
        return None;
    }
    let start = plan.calendar.as_ref()?.origin;
    let is_same = |recipe: &Provenance| recipe.seed == plan.seed && recipe.start == Some(start);
    let mut siblings =
        archive.others.iter().filter(|it| (&it.id.edition, it.id.volume) == (&plan.edition, plan.volume));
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
    let other = archive.others.iter().find(|other| other.ledger.recipes().next_back().is_some_and(has_it))?;
    let message = format!("the ISBN {} is that of the published book {}", plan.design.isbn, other.id);
    Some(Error::refused(message).hint("give this book its own `isbn`, or none"))
}

/// A note for a recipe that would get the same puzzles as other people's.
pub fn seedless(plan: &Plan, archive: &Archive) -> Option<Diagnostic> {
    let generates = plan.sections.iter().any(|section| !section.content.orders().is_empty());
    (!plan.has_seed && generates && archive.lines.is_empty()).then(|| {
        Diagnostic::note("the recipe has no `seed`, so it gets the same puzzles as everyone else's without one")
            .hint(format!("for puzzles of your own, add `seed = {}` at its top", fresh_seed()))
    })
}
