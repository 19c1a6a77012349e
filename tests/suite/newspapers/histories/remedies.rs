//! After a refusal, the desk does one of the things that the help says, and tries again.

use super::desk::Desk;
use super::offset;
use super::recipe::Section;
use crate::support::Run;

/// More refusals than this for one command mean that the help leads in circles.
const PATIENCE: usize = 25;

/// Given the command, its refusal and the patience that is left, says whether the command is still to be run.
type Remedy = fn(&mut Desk, &str, &Run, usize) -> bool;

/// Each refusal by some words of its message.
const REMEDIES: [(&str, Remedy); 16] = [
    ("neither published nor skipped", Desk::fill_days),
    ("is stale", Desk::record_or_rebuild),
    ("skips what the archive counts as printed", Desk::cancel_or_unskip),
    ("is published, and `dates`", Desk::withdraw_or_undo),
    ("the `solution_on` of", Desk::follow),
    ("would renumber", Desk::follow),
    ("it has published nothing, and may be", Desk::state_identity),
    ("`was` names", Desk::state_identity),
    ("`start` and `first_number` make", Desk::mend_start),
    ("under the name `book`", Desk::mend_typos),
    ("would get that book's puzzles", Desk::use_own_seed),
    ("is published already", Desk::drop_guest),
    ("also runs on", Desk::drop_guest),
    ("cannot reject", Desk::withdraw_or_unreject),
    ("is rejected by", Desk::unreject),
    ("the client's last build", Desk::follow),
];

fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    text.split_once(start).unwrap().1.split_once(end).unwrap().0
}

fn error(run: &Run) -> &str {
    run.stderr.lines().find(|line| line.starts_with("error: ")).unwrap()
}

/// The days that a text names.
fn days(text: &str) -> Vec<usize> {
    let words = text.split(|c: char| !c.is_ascii_digit() && c != '-');
    words.filter(|word| word.len() == 10 && word.starts_with("2027-")).map(offset).collect()
}

impl Desk {
    /// Says whether the command was carried out. It is not where its days turn out to have no puzzle.
    pub fn insist(&mut self, line: &str) -> bool {
        self.insist_within(line, PATIENCE)
    }

    fn insist_within(&mut self, line: &str, patience: usize) -> bool {
        for left in (0..patience).rev() {
            let run = self.run(line);
            if run.code == Some(0) || error(&run).contains("no section has a puzzle") {
                return run.code == Some(0) && !run.stderr.contains("nothing to print");
            }
            let Some((cause, remedy)) = REMEDIES.iter().find(|(cause, _)| error(&run).contains(cause)) else {
                self.fail("the desk knows no such refusal")
            };
            *self.tally.refusals.entry(cause).or_default() += 1;
            if !remedy(self, line, &run, left) {
                return false;
            }
        }
        self.fail("the help leads in circles")
    }

    fn section(&mut self, run: &Run) -> &mut Section {
        let place: usize = between(error(run), "section ", " ").parse().unwrap();
        &mut self.recipe.sections[place - 1]
    }

    /// Runs the first command that the help gives.
    fn follow(&mut self, _: &str, run: &Run, patience: usize) -> bool {
        self.insist_within(run.commands()[0], patience);
        true
    }

    fn use_own_seed(&mut self, line: &str, _: &Run, patience: usize) -> bool {
        self.insist_within(&line.replace(" --seed 99", ""), patience);
        false
    }

    fn mend_typos(&mut self, _: &str, _: &Run, _: usize) -> bool {
        std::mem::take(&mut self.recipe.typos) != Default::default()
    }

    fn fill_days(&mut self, line: &str, run: &Run, patience: usize) -> bool {
        let skip = run.stderr.split('`').find(|quoted| quoted.starts_with("skip = "));
        if self.mend_typos(line, run, patience) {
            return true;
        } else if let Some(skip) = skip.filter(|_| self.dice.below(6) == 0) {
            self.recipe.skip.extend(days(skip));
        } else if !(self.has_unrecorded_build && self.run("publish book.toml --as-built").code == Some(0))
            && self.insist_within(run.command_with("build book.toml"), patience)
        {
            self.insist_within(run.command_with("publish book.toml --start"), patience);
        }
        // Those builds have replaced the one that was to be published.
        !line.starts_with("publish") || self.rebuild(line, run, patience)
    }

    fn rebuild(&mut self, line: &str, _: &Run, patience: usize) -> bool {
        self.insist_within(&line.replace("publish", "build"), patience)
    }

    fn record_or_rebuild(&mut self, line: &str, run: &Run, patience: usize) -> bool {
        match run.commands().first().filter(|_| self.dice.below(3) > 0) {
            // What the help offers must work.
            Some(as_built) if self.run(as_built).code == Some(0) => false,
            Some(_) => self.fail("--as-built was offered, and refused"),
            None => self.rebuild(line, run, patience),
        }
    }

    fn cancel_or_unskip(&mut self, line: &str, run: &Run, patience: usize) -> bool {
        if self.dice.below(3) > 0 {
            return self.follow(line, run, patience);
        }
        days(run.commands()[0]).iter().for_each(|at| _ = self.recipe.skip.remove(at));
        true
    }

    fn withdraw_or_undo(&mut self, line: &str, run: &Run, patience: usize) -> bool {
        let (at, withdraws) = (days(error(run))[0], self.dice.below(2) == 0);
        let section = self.section(run);
        // A section without a week needs its one date.
        if withdraws || section.week.is_empty() {
            return self.follow(line, run, patience);
        }
        section.dates.remove(&at);
        true
    }

    fn state_identity(&mut self, _: &str, run: &Run, _: usize) -> bool {
        let first_open = self.readers.0.last_key_value().map_or(0, |(&last, _)| last + 1);
        let earliest = run.stderr.split_once("later than").map(|(_, rest)| days(rest)[0] + 1);
        let section = self.section(run);
        // The days under that id may all have been withdrawn since.
        if section.was == section.published_as {
            section.published_as = None;
        }
        section.was.clone_from(&section.published_as);
        if let Some(earliest) = earliest.filter(|_| section.was.is_none()) {
            section.start = Some(first_open.max(earliest));
        }
        true
    }

    fn mend_start(&mut self, line: &str, run: &Run, patience: usize) -> bool {
        if !self.mend_typos(line, run, patience) {
            let right = between(&run.stderr, "set `first_number = ", "`").parse().unwrap();
            self.section(run).first_number = right;
        }
        true
    }

    fn drop_guest(&mut self, _: &str, run: &Run, _: usize) -> bool {
        let at = days(error(run))[0];
        self.section(run).dates.insert(at, "'medium'".into());
        true
    }

    fn withdraw_or_unreject(&mut self, line: &str, run: &Run, patience: usize) -> bool {
        if self.dice.below(3) > 0 {
            return self.follow(line, run, patience);
        }
        self.recipe.reject.pop();
        true
    }

    fn unreject(&mut self, _: &str, run: &Run, _: usize) -> bool {
        self.recipe.reject.retain(|digits| !error(run).contains(digits));
        true
    }
}
