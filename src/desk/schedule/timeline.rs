//! One section's puzzles in the order of their dates: the published ones, and those still to come.

use std::borrow::Cow;
use std::sync::Arc;

use jiff::ToSpan;
use jiff::civil::Date;

use super::threads::{self, History};
use crate::common::{Error, Result};
use crate::desk::archive::{Archive, Counted, Line, PanelRecord, Stub};
use crate::desk::recipe::{Chapter, Pattern, Plan, Planned, Section, Special, Window};
use crate::puzzles::Order;
use crate::puzzles::lists::List;

/// Every day of every section's history is visited, so a limit on their sum bounds the time and the memory.
const MAX_SECTION_DAYS: usize = 10_000_000;

/// Where an appearance's puzzle comes from.
#[derive(Debug, Clone, Copy)]
pub enum AppearanceState<'a> {
    /// The archive has it, as published or as another supplier's.
    Recorded(&'a Line),
    /// It was withdrawn, and will be printed again unchanged.
    Kept(&'a Line),
    Planned(Planned<'a>),
}

/// A section's puzzle on one date.
#[derive(Debug, Clone, Copy)]
pub struct Appearance<'a> {
    pub date: Date,
    pub number: u32,
    pub state: AppearanceState<'a>,
    /// The list that a puzzle still to be made takes, if its kind needs one and there is one left.
    pub list: Option<&'a Arc<List>>,
}

impl<'a> Appearance<'a> {
    pub fn recorded(&self) -> Option<&'a Line> {
        match self.state {
            AppearanceState::Recorded(line) => Some(line),
            _ => None,
        }
    }

    pub fn planned(&self) -> Option<Planned<'a>> {
        match self.state {
            AppearanceState::Planned(planned) => Some(planned),
            _ => None,
        }
    }

    /// What is to be generated for it. It is refused if its list does not fit.
    pub fn order(&self) -> Result<Option<Cow<'a, Order>>> {
        let Some(order) = self.planned().and_then(Planned::order) else { return Ok(None) };
        Ok(Some(self.list.map_or(Ok(Cow::Borrowed(order)), |list| order.with_list(list).map(Cow::Owned))?))
    }

    /// Whether it is still to be made from a list, and has none.
    pub fn lacks_list(&self) -> bool {
        self.list.is_none()
            && self.planned().and_then(Planned::order).is_some_and(|order| order.spec.kind.takes_lists())
    }

    pub fn kept(&self) -> Option<&'a Line> {
        match self.state {
            AppearanceState::Kept(line) => Some(line),
            _ => None,
        }
    }
}

pub struct Timeline<'a> {
    pub chapter: Cow<'a, Chapter>,
    /// `None` for a section that the recipe has dropped.
    pub section: Option<&'a Section>,
    pub pattern: Option<&'a Pattern>,
    pub history: History<'a>,
    /// These reach to the end of the build or to the last published date, whichever is later.
    pub appearances: Vec<Appearance<'a>>,
    /// The index of the section's own first puzzle: 1 if another supplier's puzzle comes before it, and otherwise 0.
    pub first: usize,
    /// How many of its lists no appearance has taken.
    pub spare_lists: usize,
    archive: &'a Archive,
}

/// Whether a stored puzzle is what an entry of `dates` asks for. Only what the entry states itself is compared.
pub fn meets(line: &Line, planned: Planned<'_>) -> bool {
    match planned {
        Planned::Weekly(_) => true,
        Planned::Guest(file) => file.guest().puzzle.fingerprint() == line.fingerprint,
        Planned::Special(Special { order, states_size, states_band }) => {
            // A key starts with the kind, the size and the band.
            let is_stated = [false, *states_size, *states_band];
            let key = order.key();
            let mut words = key.split(' ').zip(line.slot.split(' ')).zip(is_stated);
            !line.slot_id().is_included() && words.all(|((asked, found), is_stated)| !is_stated || asked == found)
        }
    }
}

/// A timeline for each of the recipe's sections, and then for each that it has dropped. They reach at least to `until`.
pub fn all<'a>(plan: &'a Plan, archive: &'a Archive, until: Date) -> Result<Vec<Timeline<'a>>> {
    let mut all = Vec::from_iter(threads::assign(plan, archive)?.into_iter().enumerate().map(|(at, history)| {
        let section = plan.sections.get(at);
        let chapter = section.map_or_else(|| Cow::Owned(history.dropped_chapter()), |it| Cow::Borrowed(&it.chapter));
        let pattern = section.and_then(|section| section.content.pattern());
        Timeline { chapter, section, pattern, history, appearances: Vec::new(), first: 0, spare_lists: 0, archive }
    }));
    if all.iter().filter_map(|it| it.extent(until)).map(|extent| extent.days).sum::<usize>() > MAX_SECTION_DAYS {
        return Err(Error::invalid(format!(
            "the days that the sections count from their starts add up to over the limit of {MAX_SECTION_DAYS}"
        ))
        .hint("use a later `start`, with the `first_number` of that day"));
    }
    all.iter_mut().for_each(|timeline| timeline.lay_out(plan, until));
    Ok(all)
}

impl<'a> Timeline<'a> {
    fn lay_out(&mut self, plan: &Plan, until: Date) {
        for date in self.extent(until).into_iter().flat_map(Window::dates) {
            let state = match self.history.published.get(&date) {
                Some(line) => Some(AppearanceState::Recorded(line)),
                None if self.archive.ledger.is_closed(date) || plan.holiday(date).is_some() => None,
                None => self.unpublished(plan, date),
            };
            if let Some(state) = state {
                self.appearances.push(Appearance { date, number: self.number(date, state), state, list: None });
            }
        }
        if let Some(previous) = self.previous() {
            self.appearances.insert(0, previous);
            self.first = 1;
        }
    }

    /// The days on which the section may have a puzzle.
    fn extent(&self, until: Date) -> Option<Window> {
        let first = self.history.dates().chain(self.pattern.map(|pattern| pattern.start)).min()?;
        let last = self.history.dates().chain(self.pattern.map(|_| until)).max()?;
        Some(Window::between(first, last))
    }

    /// Whether published days follow this one. Their numbers then depend on what it holds.
    fn is_enclosed(&self, date: Date) -> bool {
        Some(date) < self.archive.last_date()
    }

    /// Its first published puzzle from this date on.
    pub fn next_published(&self, date: Date) -> Option<(Date, &'a Line)> {
        self.history.published.range(date..).next().map(|(&date, &line)| (date, line))
    }

    /// What the section prints on a day that is neither published nor a holiday.
    fn unpublished(&self, plan: &Plan, date: Date) -> Option<AppearanceState<'a>> {
        let withdrawn = self.history.withdrawn.get(&date).copied().filter(|line| !plan.rejects(line.fingerprint));
        let Some(pattern) = self.pattern else { return withdrawn.map(AppearanceState::Kept) };
        let is_swapped = self.is_enclosed(date) && self.history.stubs.contains_key(&date);
        if pattern.skips(date) || !(pattern.has_begun(date) || is_swapped) {
            return None;
        }
        let planned = pattern.on(date);
        let stays = |line: &&Line| match planned {
            // A withdrawn puzzle that came from `dates` is dropped once its entry has been removed.
            None | Some(Planned::Weekly(_)) => !line.one_off && !line.slot_id().is_included(),
            Some(planned) => meets(line, planned),
        };
        match (withdrawn.filter(stays).filter(|line| !self.has_other_words(line)), planned) {
            (Some(line), _) => Some(AppearanceState::Kept(line)),
            (None, Some(Planned::Weekly(_))) if self.is_enclosed(date) && !is_swapped && !self.has_room(date) => None,
            (None, planned) => planned.map(AppearanceState::Planned),
        }
    }

    /// Whether a puzzle was made from a list that has been changed, renamed or removed since.
    fn has_other_words(&self, line: &Line) -> bool {
        let both = self.section.filter(|section| section.lists.is_some()).zip(line.listed_puzzle());
        both.is_some_and(|(section, puzzle)| {
            section.list_of(&puzzle).is_none_or(|it| puzzle.departure_from(it).is_some())
        })
    }

    /// Whether the published numbers leave room for a weekly puzzle on this day. Archives of formats 1 and 2 can have
    /// such gaps.
    fn has_room(&self, date: Date) -> bool {
        let next = self.next_published(date);
        let is_missing =
            next.map_or(!self.history.published.is_empty(), |(_, next)| self.next_number(date) < next.number);
        is_missing && !self.archive.ledger.withdrawn.contains_key(&date)
    }

    fn number(&self, date: Date, state: AppearanceState<'a>) -> u32 {
        match (state, self.history.stubs.get(&date)) {
            (AppearanceState::Recorded(line), _) => line.number,
            (_, Some(stub)) if self.next_published(date).is_some() => stub.puzzle.number,
            _ => self.next_number(date),
        }
    }

    /// The number of a puzzle on `date` that follows the appearances so far.
    fn next_number(&self, date: Date) -> u32 {
        match (self.appearances.last(), self.pattern) {
            (Some(last), Some(pattern)) if last.date < pattern.start && pattern.start <= date => pattern.first_number,
            (Some(last), _) => last.number.saturating_add(1),
            (None, Some(pattern)) => pattern.first_number,
            (None, None) => self.history.withdrawn.values().next().map_or(1, |line| line.number),
        }
    }

    /// The last puzzle of the supplier before this one. It gets the section's last usual day before its first puzzle.
    fn previous(&self) -> Option<Appearance<'a>> {
        let first = self.appearances.first()?;
        let stored = self.history.previous.and_then(|line| {
            Some(Appearance {
                date: line.date?,
                number: line.number,
                state: AppearanceState::Recorded(line),
                list: None,
            })
        });
        let (Some(pattern), None) = (self.pattern, first.recorded()) else { return stored };
        let file = pattern.previous.as_ref()?;
        let mut earlier = first.date.series((-1).days()).skip(1).take(14);
        let usual = earlier.find(|&day| pattern.on(day).is_some() && !self.archive.ledger.cancelled.contains(&day));
        let date = usual.or(first.date.yesterday().ok())?;
        Some(Appearance {
            date,
            number: first.number - 1,
            state: AppearanceState::Planned(Planned::Guest(file)),
            list: None,
        })
    }

    /// The section's own appearances, without another supplier's.
    pub fn own(&self) -> &[Appearance<'a>] {
        &self.appearances[self.first..]
    }

    /// The index of the appearance on this date.
    pub fn find(&self, date: Date) -> Option<usize> {
        self.appearances.binary_search_by_key(&date, |appearance| appearance.date).ok()
    }

    /// The archive's line for an appearance, if the recipe cannot change it. A dropped section has no recipe to ask.
    fn fixed_line(&self, appearance: Appearance<'a>) -> Option<&'a Line> {
        appearance.recorded().or(appearance.kept().filter(|_| self.pattern.is_none()))
    }

    /// What the archive is to store with the appearance at this index: its thread, where its number is counted from,
    /// and when its solution is due. The panel lists no solutions yet.
    pub fn terms(&self, at: usize) -> (String, Option<Counted>, PanelRecord) {
        let appearance @ Appearance { date, .. } = self.appearances[at];
        let line = self.fixed_line(appearance);
        // A published day keeps its `solution_on` after its entry has left `dates`.
        let stored_day = line.and_then(|line| line.panel.as_ref()?.solution_on);
        let solution_on = self.pattern.and_then(|pattern| pattern.layout(date).solution_on).or(stored_day);
        // A withdrawn day keeps the terms of its stub if published days depend on it. A cancelled day has no stub.
        let is_bound = appearance.recorded().is_none() && (self.is_enclosed(date) || self.pattern.is_none());
        let stub = self.history.stubs.get(&date).copied().filter(|_| is_bound).cloned();
        if let Some(Stub { thread, counted, panel, .. }) = stub.or_else(|| line.map(Line::stub)) {
            return (thread, counted, PanelRecord::new(panel.and_then(|panel| panel.solution_after), solution_on));
        }
        let counted = self.pattern.map(|it| Counted { start: it.start, first_number: it.first_number });
        (
            self.history.thread.clone(),
            counted,
            PanelRecord::new(self.pattern.and_then(|it| it.solution_after), solution_on),
        )
    }

    /// The first day whose panel may print the solution of the appearance at this index. It is `None` if the solution
    /// is never printed, or if it waits for a puzzle beyond the end of the timeline.
    pub fn due(&self, at: usize) -> Option<Date> {
        if at < self.first {
            return Some(self.appearances[self.first].date);
        }
        let (date, (.., panel)) = (self.appearances[at].date, self.terms(at));
        if panel.solution_on.is_some() {
            return panel.solution_on;
        }
        // A puzzle that was published with `solution_after = false` never gets its solution printed. For any other,
        // the wait that the recipe has now counts.
        let published = panel.solution_after?;
        let wait = self.pattern.map_or(Some(published.min(1)), |pattern| pattern.solution_after)?;
        let counted = self.appearances.get(at + wait).map(|appearance| appearance.date);
        match self.pattern {
            _ if wait == 0 => counted,
            Some(pattern) if !pattern.week.is_empty() => counted,
            Some(pattern) if wait > 1 => {
                let last = self.appearances[self.appearances.len() - 1].date;
                counted.or(last.tomorrow().ok().filter(|_| !pattern.has_dates_after(last)))
            }
            // Without a `week` the section may never have another puzzle, so the solution goes in the next panel.
            _ => date.tomorrow().ok(),
        }
    }
}
