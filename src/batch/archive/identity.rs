//! Warnings for a recipe that seems to be another book than the one that its name says.

use super::Archive;
use super::ledger::Provenance;
use crate::diagnostic::Diagnostic;
use crate::recipe::Plan;

impl Archive {
    pub fn mistaken_identity(&self, plan: &Plan) -> Option<Diagnostic> {
        let message = if self.lines.is_empty() { self.renamed(plan) } else { self.namesake(plan) };
        message.map(Diagnostic::warning)
    }

    /// A paper under a new name would print other puzzles under the numbers that it has used.
    fn renamed(&self, plan: &Plan) -> Option<String> {
        let start = plan.calendar.as_ref()?.origin;
        let is_same = |recipe: &Provenance| recipe.seed == plan.seed && recipe.start == Some(start);
        let mut siblings =
            self.others.iter().filter(|it| (&it.id.edition, it.id.volume) == (&plan.edition, plan.volume));
        let other = siblings.find(|other| other.ledger.recipes().any(is_same))?;
        let (name, quoted) = (&other.id.name, toml::Value::from(&*other.id.name));
        Some(format!(
            "the archive has this seed and `start` under the name `{name}`, in {}, so `{}` would print other puzzles \
             under the same numbers\n\
             help: if the recipe was renamed, set `name = {quoted}`. For a client's edition, write only `extends = {}` \
             and the design keys. For another paper, change the seed",
            other.path.display(),
            plan.name,
            toml::Value::from(format!("{name}.toml")),
        ))
    }

    /// Two books whose files have the same name share their slots, so the second would be the first again.
    fn namesake(&self, plan: &Plan) -> Option<String> {
        let is_akin = |it: &Provenance| it.title == plan.title || [&plan.seed, &plan.recipe_seed].contains(&&it.seed);
        let Provenance { seed, title, .. } = self.ledger.recipes().next_back()?;
        (!self.ledger.recipes().any(is_akin)).then(|| {
            format!(
                "the archive's book `{}`, in {}, has the title \"{title}\" and the seed {seed}. This recipe has another \
                 title and another seed, yet gets that book's published puzzles\n\
                 help: if it is another book, give it a `name` or a `volume` of its own",
                plan.name,
                self.path.display(),
            )
        })
    }
}
