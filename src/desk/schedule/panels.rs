//! The panels that one edition prints on a build's dates.

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::days::{self, AppearanceId, ScheduledDay};
use super::timeline::{self, Appearance, Timeline};
use super::{contradictions, doubts, guests, lists, unpublished};
use crate::common::{Error, Result, Word, suggest};
use crate::desk::archive::Archive;
use crate::desk::recipe::{Calendar, Chapter, Id, Plan, Section, When, Window};

pub struct Schedule<'a> {
    plan: &'a Plan,
    pub archive: &'a Archive,
    pub window: Window,
    /// One for each of the recipe's sections, and then for each that it has dropped.
    pub timelines: Vec<Timeline<'a>>,
    /// For each timeline, the ids by which a client may know it.
    ids: Vec<Vec<String>>,
    /// The master's panels within the window.
    pub master: Vec<ScheduledDay>,
    /// The panels of the edition that is being built. For the master, these are the same.
    pub days: Vec<ScheduledDay>,
    /// The dates of that edition's panels before the window.
    pub earlier_dates: Vec<Date>,
}

impl<'a> Schedule<'a> {
    /// Checks the recipe against the archive. Returns `None` for a recipe without a calendar.
    pub fn new(plan: &'a Plan, archive: &'a Archive) -> Result<Option<Self>> {
        let Some(Calendar { origin, window, .. }) = plan.calendar else { return Ok(None) };
        let timelines = timeline::all(plan, archive, window.last())?;
        doubts::refuse(&timelines)?;
        contradictions::refuse(plan, archive, window, &timelines)?;
        if !plan.is_draft() {
            unpublished::refuse(plan, archive, &unpublished::days(&timelines, window.start))?;
        }
        guests::refuse_repeats(&timelines, archive, window)?;
        let schedule = Self::of(plan, archive, timelines, window);
        lists::refuse(plan, &schedule.timelines, window)?;
        schedule.check_take()?;
        schedule.check_window(origin)?;
        Ok(Some(schedule))
    }

    /// The panels that the days of `window` will have if the recipe stays as it is. Unlike `new`, this does not check
    /// the recipe against the archive.
    pub fn ahead(plan: &'a Plan, archive: &'a Archive, window: Window) -> Result<Self> {
        Ok(Self::of(plan, archive, timeline::all(plan, archive, window.last())?, window))
    }

    fn of(plan: &'a Plan, archive: &'a Archive, mut timelines: Vec<Timeline<'a>>, window: Window) -> Self {
        timelines.iter_mut().for_each(lists::deal);
        // A client may use a section's old id, unless another section has that id now.
        let current = Vec::from_iter(plan.sections.iter().map(|section| section.id().to_lowercase()));
        let ids = Vec::from_iter(timelines.iter().enumerate().map(|(chapter, timeline)| {
            let was = timeline.section.and_then(|section| section.was.as_ref()).map(|was| was.to_lowercase());
            let earlier =
                was.into_iter().chain(timeline.history.ids.iter().cloned()).filter(|id| !current.contains(id));
            Vec::from_iter(current.get(chapter).cloned().into_iter().chain(earlier))
        }));
        let mut master = days::of_master(&timelines, archive);
        let takes = |(chapter, at): AppearanceId| plan.take.has(&ids[chapter], timelines[chapter].appearances[at].date);
        let mut days = days::of_client(&master, takes);
        let earlier_dates = days.iter().map(|day| day.date).filter(|&date| date < window.start).collect();
        [&mut master, &mut days].into_iter().for_each(|days| days.retain(|day| window.contains(day.date)));
        Self { plan, archive, window, timelines, ids, master, days, earlier_dates }
    }

    /// Refuses a client that names a section which the master never had.
    pub(super) fn check_take(&self) -> Result<()> {
        let is_known = |id: &str| self.ids.iter().flatten().any(|known| *known == id.to_lowercase());
        self.plan.take.named.iter().find(|(id, _)| !is_known(id)).map_or(Ok(()), |(id, position)| {
            let ids = Vec::from_iter(self.plan.sections.iter().map(Section::id));
            let message = format!("{}:{}: the master has no section `{id}`", position.file, position.line);
            Err(Error::invalid(message).hint(suggest(id, &ids)).at(position.clone()))
        })
    }

    /// Refuses dates on which there is nothing to build. `origin` is the calendar's `start`.
    fn check_window(&self, origin: Date) -> Result<()> {
        let Self { archive, window, .. } = self;
        let firsts = self.timelines.iter().filter_map(|timeline| timeline.own().first());
        let first = firsts.map(|first| first.date).fold(origin, Date::min);
        if window.start < first && !archive.ledger.is_closed(window.start) {
            return Err(Error::invalid(format!("{} is before the paper's first day, {first}", window.start))
                .hint("use a later --start, or give [calendar] an earlier `start`"));
        } else if self.count() > 0 {
            return Ok(());
        }
        let error = Error::invalid("no section has a puzzle on these days");
        Err(match window.dates().all(|date| archive.ledger.is_closed(date)) {
            _ if !self.takes_any() => error
                .hint("[take] names no section that the master still has; give it another under [take.from.DATE]")
                .hint("if the client stops, place its last solutions from the `-solution` files of its last build"),
            true => error.hint("the archive has them as published without one; change --start or --days"),
            false => error.hint("change --start or --days"),
        })
    }

    pub fn count(&self) -> usize {
        self.days.iter().map(|day| day.puzzles.len()).sum()
    }

    pub fn appearance(&self, (chapter, at): AppearanceId) -> Appearance<'a> {
        self.timelines[chapter].appearances[at]
    }

    pub fn chapters(&self) -> Vec<Chapter> {
        // Some file systems ignore letter case, so no two ids may differ only in that.
        let current = self.timelines.iter().map(|timeline| timeline.chapter.id.to_lowercase());
        let mut taken = BTreeSet::from_iter(current.chain(["index".into()]));
        let chapter = |Timeline { chapter, history, section, .. }: &Timeline<'_>| {
            let lines = history.published.values().chain(history.withdrawn.values());
            let ids = lines.map(|line| &line.section).chain(section.and_then(|section| section.was.as_ref()));
            let ids = ids.filter(|id| Id::read(id).is_ok() && taken.insert(id.to_lowercase()));
            Chapter { former_ids: ids.cloned().collect(), ..chapter.clone().into_owned() }
        };
        self.timelines.iter().map(chapter).collect()
    }

    /// The chapters that this build is about. A section is one of them once its first puzzle is due, and a dropped
    /// section for as long as the panels print something of it.
    pub fn active_chapters(&self) -> BTreeSet<usize> {
        let printed = self.days.iter().flat_map(|day| day.puzzles.iter().chain(&day.solutions));
        let dropped = printed.map(|&(chapter, _)| chapter).filter(|&chapter| self.timelines[chapter].section.is_none());
        let last = self.master.last().map(|day| day.date);
        let has_begun = |chapter: usize| self.timelines[chapter].own().first().is_some_and(|it| Some(it.date) <= last);
        (0..self.plan.sections.len())
            .filter(|&chapter| has_begun(chapter) && self.takes(chapter))
            .chain(dropped)
            .collect()
    }

    /// Whether this edition prints the section at any time.
    pub fn takes(&self, chapter: usize) -> bool {
        self.plan.take.has_section(&self.ids[chapter])
    }

    /// The timelines of the sections that this edition prints.
    pub(super) fn taken(&self) -> impl Iterator<Item = &Timeline<'a>> {
        self.timelines.iter().enumerate().filter(|&(chapter, _)| self.takes(chapter)).map(|(_, timeline)| timeline)
    }

    pub(super) fn takes_any(&self) -> bool {
        self.taken().any(|timeline| timeline.section.is_some())
    }

    /// How many of the panel's columns a section's puzzle takes on a date.
    pub fn span(&self, chapter: usize, date: Date) -> usize {
        let Timeline { section, pattern, .. } = self.timelines[chapter];
        match pattern.and_then(|pattern| pattern.layout(date).span) {
            // A client's panel may have fewer columns than the master's recipe asks for.
            Some(span) if self.plan.client.is_some() => span.min(self.plan.design.template.assets.panel_columns.0),
            Some(span) => span,
            None => self.plan.take.span(&self.ids[chapter]).unwrap_or(section.map_or(1, |section| section.span)),
        }
    }

    /// The depth of a date's panel in points, or 0 for as deep as it needs.
    pub fn height(&self, date: Date) -> f32 {
        let own = self.taken().filter_map(|timeline| timeline.pattern?.layout(date).height).reduce(f32::max);
        let clients = When::look_up(&self.plan.take.heights, date).map(|(_, &height)| height);
        clients.or(own).unwrap_or(self.plan.design.template.assets.height.0)
    }
}
