//! Warnings for a recipe that disagrees with what its book has published.

use std::collections::HashSet;

use super::folder::Archive;
use super::ledger::Provenance;
use super::line::Line;
use crate::diagnostic::Diagnostic;
use crate::recipe::Plan;

/// The warning for published puzzles that the recipe no longer prints. A calendar counts each section
/// on its own, so there a number needs its section.
pub fn dropped_warning(dropped: &[&Line], has_calendar: bool) -> Option<Diagnostic> {
    let (count, Line { number, section, .. }) = (dropped.len(), dropped.first()?);
    let section = if has_calendar { format!(" of `{section}`") } else { String::new() };
    Some(Diagnostic::warning(format!(
        "the recipe no longer has a place for {count} of this book's published puzzles, from number {number}{section}"
    )))
}

impl Archive {
    /// For a book without a calendar. `printed` has each published puzzle that it prints, with its number now.
    pub fn dropped_or_renumbered(&self, printed: &[(&Line, u32)]) -> Vec<Diagnostic> {
        let kept: HashSet<_> = printed.iter().map(|(line, _)| line.fingerprint).collect();
        let dropped: Vec<_> = self.lines.iter().filter(|line| !kept.contains(&line.fingerprint)).collect();
        let renumbered = printed.iter().find(|(line, now)| line.number != *now).map(|(line, now)| {
            let was = line.number;
            Diagnostic::warning(format!("the recipe makes published puzzle {was} number {now}; its number changes"))
        });
        dropped_warning(&dropped, false).into_iter().chain(renumbered).collect()
    }

    /// Warns if the recipe seems to be another book than the one that its name says.
    pub fn mistaken_identity(&self, plan: &Plan) -> Option<Diagnostic> {
        if self.lines.is_empty() { self.renamed(plan) } else { self.namesake(plan) }
    }

    /// A paper under a new name would print other puzzles under the numbers that it has used.
    fn renamed(&self, plan: &Plan) -> Option<Diagnostic> {
        let start = plan.calendar.as_ref()?.origin;
        let is_same = |recipe: &Provenance| recipe.seed == plan.seed && recipe.start == Some(start);
        let mut siblings =
            self.others.iter().filter(|it| (&it.id.edition, it.id.volume) == (&plan.edition, plan.volume));
        let other = siblings.find(|other| other.ledger.recipes().any(is_same))?;
        let (name, quoted) = (&other.id.name, toml::Value::from(&*other.id.name));
        let message = format!(
            "the archive has this seed and `start` under the name `{name}`, in {}, so `{}` would print other puzzles \
             under the same numbers",
            other.path.display(),
            plan.name,
        );
        Some(Diagnostic::warning(message).hint(format!(
            "if the recipe was renamed, set `name = {quoted}`. For a client's edition, write only `extends = {}` \
             and the design keys. For another paper, change the seed",
            toml::Value::from(format!("{name}.toml")),
        )))
    }

    /// Two books whose files have the same name share their slots, so the second would be the first again.
    fn namesake(&self, plan: &Plan) -> Option<Diagnostic> {
        let is_akin = |it: &Provenance| it.title == plan.title || [&plan.seed, &plan.recipe_seed].contains(&&it.seed);
        let Provenance { seed, title, .. } = self.ledger.recipes().next_back()?;
        (!self.ledger.recipes().any(is_akin)).then(|| {
            let message = format!(
                "the archive's book `{}`, in {}, has the title \"{title}\" and the seed {seed}. This recipe has \
                 another title and another seed, yet gets that book's published puzzles",
                plan.name,
                self.path.display(),
            );
            Diagnostic::warning(message).hint("if it is another book, give it a `name` or a `volume` of its own")
        })
    }
}
