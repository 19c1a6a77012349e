//! Fills a plan's slots: from the archive, from files, and from the generators.

use std::collections::HashMap;
use std::ops::Range;

use jiff::civil::Date;

use super::book::Entry;
use super::copies::{Share, share_of};
use super::pick::{ANY_SCORE, Picked, Picker, Shortfall, describe};
use super::reject::{Neighbours, Rejects, replacement};
use super::slots::{Filled, FilledFrom, Slot};
use super::{copies, include, weekday_scores};
use crate::common::{Diagnostic, Error, Result};
use crate::desk::archive::{Archive, Known, Shortcoming, SlotId, SlotRecord};
use crate::desk::recipe::{Included, Plan, SectionContent, Week};
use crate::puzzles::Proved;
use crate::puzzles::notation::Found;

pub struct Filler<'a> {
    pub plan: &'a Plan,
    pub archive: &'a Archive,
    pub rejects: Rejects<'a>,
    /// For each chapter with a week and slots to fill, the scores of each weekday.
    ranges: HashMap<usize, Vec<Option<Range<f64>>>>,
    /// The total scores that each share of a copy may have.
    totals: HashMap<Share, Range<f64>>,
    pub diagnostics: Vec<Diagnostic>,
    /// The warnings for the proof sheet. Their words must not depend on the archive or the working folder.
    pub lasting_warnings: Vec<String>,
}

impl<'a> Filler<'a> {
    pub fn new(plan: &'a Plan, archive: &'a Archive, rejects: Rejects<'a>, diagnostics: Vec<Diagnostic>) -> Self {
        let (ranges, lasting_warnings) = (HashMap::new(), Vec::new());
        Self { plan, archive, rejects, ranges, totals: HashMap::new(), diagnostics, lasting_warnings }
    }

    fn label(&self, chapter: usize) -> &'a str {
        &self.plan.sections[chapter].chapter.label
    }

    fn picker(&self) -> Picker<'a> {
        let Plan { seed, edition, volume, .. } = self.plan;
        Picker { seed, edition, volume: *volume, archived: &self.archive.known }
    }

    /// The scores that a slot's puzzle should have. It is `None` if its week has too few scores to give it a range.
    fn scores(&self, slot: &Slot<'_>) -> Option<Range<f64>> {
        match (slot.week.and(self.ranges.get(&slot.chapter)), slot.date) {
            (Some(ranges), Some(date)) => ranges[Week::day_of(date)].clone(),
            _ => Some(ANY_SCORE),
        }
    }

    /// The puzzles of the sections that have a `file`, without any that come earlier in the book or that another has
    /// published.
    pub fn included(&mut self, taken: &mut Known) -> Result<Vec<Filled<'a>>> {
        let mut filled = Vec::new();
        for (chapter, section) in self.plan.sections.iter().enumerate() {
            let SectionContent::File(file) = &section.content else { continue };
            let before = filled.len();
            for (found, proved) in file.puzzles.iter().zip(include::prove_included(file, &section.chapter.label)?) {
                let (short, new) = (proved.fingerprint.short(), self.admit(chapter, file, found, proved)?);
                let puzzle = |name| format!("the puzzle at {name}:{}", found.line);
                if !taken.insert(short) {
                    let repeat =
                        |name| section.warning(format_args!("{} repeats an earlier one and is left out", puzzle(name)));
                    self.diagnostics.push(repeat(&file.name));
                    self.lasting_warnings.push(repeat(&file.written).text());
                } else if let Some(line) = self.archive.in_slot(&new.entry.record.id) {
                    filled.push(Filled::published(self.archive, line, chapter)?);
                } else if self.archive.known.contains(&short) && !file.reprint {
                    let message = format!("{} is published already and is left out", puzzle(&file.name));
                    self.diagnostics.push(section.warning(message));
                } else {
                    filled.push(new);
                }
            }
            if filled.len() == before {
                let (label, name) = (&section.chapter.label, &file.name);
                return Err(Error::refused(format!(
                    "{label}: every puzzle of {name} stands earlier in the book or is published already"
                ))
                .hint("to print published puzzles again, set `reprint = true` in the section"));
            }
        }
        Ok(filled)
    }

    /// Puts a puzzle that was made elsewhere in its slot, unless `reject` names it.
    fn admit(&mut self, chapter: usize, file: &Included, found: &Found, proved: Proved) -> Result<Filled<'a>> {
        if let Some(prefix) = self.rejects.matching(proved.fingerprint)? {
            let (label, name, line) = (self.label(chapter), &file.name, found.line);
            return Err(Error::refused(format!("{label}: the puzzle at {name}:{line} is rejected by {prefix}"))
                .hint("it has no replacement, so remove it from that file, or the file from the recipe"));
        }
        let record = SlotRecord { id: SlotId::included(proved.fingerprint), ..SlotRecord::default() };
        let entry = Entry { id: found.id.clone(), ..Entry::new(chapter, proved, record) };
        Ok(Filled { entry, from: FilledFrom::File, list: None })
    }

    /// A date's puzzle that was made elsewhere.
    pub fn guest(&mut self, chapter: usize, date: Date, file: &Included) -> Result<Filled<'a>> {
        let label = format!("{}, {date}", self.label(chapter));
        let guest = self.admit(chapter, file, file.guest(), include::prove_included(file, &label)?.remove(0))?;
        Ok(Filled { entry: Entry { date: Some(date), ..guest.entry }, ..guest })
    }

    /// Generates a puzzle for each open slot, and adds it to `filled`. `tick` is called for every puzzle, old or new.
    pub fn generate(
        &mut self,
        mut open: Vec<Slot<'a>>,
        filled: &mut Vec<Filled<'a>>,
        taken: &mut Known,
        tick: &(dyn Fn() + Sync),
    ) -> Result<()> {
        filled.iter().for_each(|_| tick());
        // Of two slots that draw the same puzzle, the first keeps it. The order leaves out the section's position, so
        // moving a section changes no puzzle.
        open.sort_by(|a, b| (a.date, a.copy, a.id.index, &a.id.key).cmp(&(b.date, b.copy, b.id.index, &b.id.key)));
        taken.extend(open.iter().flat_map(|slot| &slot.replaces).map(|rejected| rejected.short()));
        for (chapter, week) in open.iter().filter_map(|slot| Some((slot.chapter, slot.week?))) {
            self.ranges.entry(chapter).or_insert_with(|| weekday_scores::score_ranges(week, &self.plan.seed));
        }
        let take = |at: usize, picked: std::result::Result<Picked, Shortfall>| {
            let slot = open[at].clone();
            let Picked { proved, next, .. } = picked.map_err(|shortfall| self.short_of(&open, at, shortfall))?;
            let record = SlotRecord { id: slot.id.clone(), replaces: slot.replaces.clone(), ..SlotRecord::default() };
            let entry = Entry { copy: slot.copy, date: slot.date, ..Entry::new(slot.chapter, proved, record) };
            let list = slot.list().filter(|_| slot.date.is_none());
            filled.push(Filled { entry, from: FilledFrom::Generator(Box::new(slot), next), list });
            tick();
            Ok(())
        };
        let slot = |at: usize| (open[at].clone(), self.scores(&open[at]).unwrap_or(ANY_SCORE));
        self.picker().fill(open.len(), slot, taken, |_, picked| picked, take)
    }

    /// The refusal when the slot at this index cannot be filled.
    fn short_of(&self, slots: &[Slot<'_>], at: usize, shortfall: Shortfall) -> Error {
        let slot = &slots[at];
        let is_alike = |other: &&Slot<'_>| (other.chapter, &other.order) == (slot.chapter, &slot.order);
        let [asked, found] = [slots, &slots[..at]].map(|slots| slots.iter().filter(is_alike).count());
        let archived = if self.archive.known.is_empty() { "" } else { " that are not in the archive" };
        let wanted = format!("{asked} {} puzzles{archived}", describe(&slot.order));
        let date = slot.date.map(|date| format!(", {date}")).unwrap_or_default();
        let label = self.label(slot.chapter);
        Error::refused(shortfall.explain(&slot.order, &wanted, found).about(format_args!("{label}{date}")))
    }

    /// Gives each copy the same total score.
    pub fn even_out(&mut self, filled: &mut [Filled<'a>], taken: &mut Known) {
        if self.plan.copies.is_some() && filled.iter().any(|one| one.published_line().is_none()) {
            self.totals = copies::wanted_totals(self.plan);
            let plan = self.plan;
            let group = |one: &Filled<'_>| (one.entry.copy, share_of(plan, one));
            filled.sort_by_key(group);
            for share in filled.chunk_by_mut(|a, b| group(a) == group(b)) {
                copies::even_out(share, &self.totals[&share_of(plan, &share[0])], &self.picker(), taken);
            }
        }
    }

    /// Replaces each rejected puzzle. `filled` holds one copy, in the order of its dates or sections.
    pub fn replace_rejected(&mut self, filled: &mut [Filled<'a>], taken: &mut Known) -> Result<()> {
        let (plan, mut totals) = (self.plan, HashMap::<Share, f64>::new());
        filled.iter().for_each(|one| *totals.entry(share_of(plan, one)).or_default() += one.score());
        let laid_out: Vec<_> = filled.iter().map(|one| (one.entry.chapter, one.score())).collect();
        for (at, one) in filled.iter_mut().enumerate() {
            let (share, Filled { entry, from, .. }) = (share_of(plan, one), one);
            let FilledFrom::Generator(ref slot, next) = *from else { continue };
            let (total, wanted) = (totals.entry(share).or_default(), self.totals.get(&share).unwrap_or(&ANY_SCORE));
            // Lists stand in their own order, whatever their scores.
            let score =
                |at: usize| laid_out.get(at).filter(|it| it.0 == slot.chapter && share.list.is_none()).map(|it| it.1);
            let neighbours = Neighbours::new(at.checked_sub(1).and_then(score), laid_out[at].1, score(at + 1));
            while let Some(prefix) = self.rejects.matching(entry.proved.fingerprint)? {
                let (picker, scores) = (self.picker(), self.scores(slot).unwrap_or(ANY_SCORE));
                *total -= entry.proved.rating.score;
                let neighbours = neighbours.within(wanted.start - *total..wanted.end - *total);
                // A dated puzzle is replaced within its weekday's range, so the result is the same whichever days are
                // built.
                let fresh = match slot.date {
                    Some(_) => picker.pick(slot, &scores, next, taken).map(|picked| picked.proved),
                    None => replacement(&picker, slot, next, neighbours, taken),
                };
                entry.record.replaces.push(entry.proved.fingerprint);
                entry.proved = fresh.map_err(|shortfall| {
                    let wanted = format!("a {} puzzle to replace {prefix}", describe(&slot.order));
                    let label = self.label(slot.chapter);
                    Error::refused(shortfall.explain(&slot.order, &wanted, 0).about(label))
                })?;
                taken.insert(entry.proved.fingerprint.short());
                *total += entry.proved.rating.score;
            }
        }
        Ok(())
    }

    /// Marks each way in which a new puzzle falls short of what was asked.
    pub fn mark_shortcomings(&self, filled: &mut [Filled<'a>]) {
        for Filled { entry: Entry { proved, record, .. }, from, .. } in filled {
            let FilledFrom::Generator(slot, _) = &*from else { continue };
            let Slot { ref order, week, .. } = **slot;
            record.shortcomings.extend(proved.concession.clone().map(|why| (Shortcoming::Option, why)));
            if !self.scores(slot).is_some_and(|scores| scores.contains(&proved.rating.score)) {
                let has_twin = week.is_some_and(|week| weekday_scores::has_twin(week, order));
                let sort = if has_twin { Shortcoming::DayScore } else { Shortcoming::BandScore };
                let why = format!("{} puzzles have too few scores to rise from day to day", describe(order));
                record.shortcomings.insert(sort, why);
            }
        }
    }
}
