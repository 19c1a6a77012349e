//! For each section of a paper and each date: what runs, under which number, and with which solutions.
//!
//! The recipe says what should run and the archive what did. A number or an earlier solution comes from the archive or
//! from the same build. Where the archive is silent, or the recipe contradicts it, the build is refused.

mod contradictions;
mod days;
mod guests;
mod remarks;
mod threads;
mod timeline;
mod unpublished;

use std::collections::{BTreeSet, HashMap};

use jiff::civil::Date;

pub use days::{AppearanceId, Day};
pub use remarks::remarks;
pub use timeline::{Appearance, AppearanceState, Timeline, is_rejected};

use crate::common::error::{Error, Result};
use crate::common::source::suggest;
use crate::desk::archive::{Archive, Cancellation, Line};
use crate::desk::recipe::{Calendar, Plan, Section, When, Window};
use threads::History;

/// Every day of every section's history is walked, so their sum bounds the time and the memory.
const MAX_SECTION_DAYS: usize = 10_000_000;

pub struct Schedule<'a> {
    plan: &'a Plan,
    /// One for each of the recipe's sections, and then for each that it has dropped.
    pub timelines: Vec<Timeline<'a>>,
    /// For each timeline, the ids by which a client may know it.
    ids: Vec<Vec<String>>,
    /// The master's panels within the window.
    pub master: Vec<Day>,
    /// Those of the edition that is built, which for the master are the same.
    pub days: Vec<Day>,
}

impl<'a> Schedule<'a> {
    /// `None` for a recipe without a calendar.
    pub fn new(plan: &'a Plan, archive: &'a Archive) -> Result<Option<Self>> {
        let Some(calendar @ &Calendar { window, .. }) = plan.calendar.as_ref() else { return Ok(None) };
        let histories = threads::assign(plan, archive)?;
        threads::refuse_doubts(plan, &histories)?;
        let timelines = timelines((plan, calendar), archive, histories, window.last())?;
        contradictions::refuse(plan, calendar, archive, &timelines)?;
        if !plan.is_draft() {
            unpublished::refuse(plan, archive, &unpublished::days(&timelines, window.start))?;
        }
        guests::refuse_repeats(&timelines, archive, window)?;
        let schedule = Self::of(plan, archive, timelines, window);
        schedule.check_take()?;
        schedule.check_window(archive, calendar)?;
        Ok(Some(schedule))
    }

    /// The panels that these days will have if the recipe stays as it is.
    pub fn ahead(plan: &'a Plan, calendar: &Calendar, archive: &'a Archive, window: Window) -> Result<Self> {
        let timelines = timelines((plan, calendar), archive, threads::assign(plan, archive)?, window.last())?;
        Ok(Self::of(plan, archive, timelines, window))
    }

    fn of(plan: &'a Plan, archive: &Archive, timelines: Vec<Timeline<'a>>, window: Window) -> Self {
        // An id that a section has now means that section, whichever had it before.
        let current = Vec::from_iter(plan.sections.iter().map(|section| section.id.to_lowercase()));
        let ids = Vec::from_iter(timelines.iter().enumerate().map(|(chapter, timeline)| {
            let was = timeline.section.and_then(|section| section.was.as_ref()).map(|was| was.to_lowercase());
            let earlier =
                was.into_iter().chain(timeline.history.ids.iter().cloned()).filter(|id| !current.contains(id));
            Vec::from_iter(current.get(chapter).cloned().into_iter().chain(earlier))
        }));
        let mut master = days::of_master(&timelines, archive);
        let takes = |(chapter, at): AppearanceId| plan.take.has(&ids[chapter], timelines[chapter].appearances[at].date);
        let mut days = days::of_client(&master, takes);
        [&mut master, &mut days].into_iter().for_each(|days| days.retain(|day| window.contains(day.date)));
        Self { plan, timelines, ids, master, days }
    }

    fn check_take(&self) -> Result<()> {
        let is_known = |id: &str| self.ids.iter().flatten().any(|known| *known == id.to_lowercase());
        self.plan.take.named.iter().find(|(id, _)| !is_known(id)).map_or(Ok(()), |(id, position)| {
            let ids = Vec::from_iter(self.plan.sections.iter().map(|section| &*section.id));
            let message = format!("{}:{}: the master has no section `{id}`", position.file, position.line);
            Err(Error::invalid(message).hint(suggest(id, &ids)).at(position.clone()))
        })
    }

    /// Refuses dates on which there is nothing to build.
    fn check_window(&self, archive: &Archive, &Calendar { origin, window, .. }: &Calendar) -> Result<()> {
        let first_dates = self
            .timelines
            .iter()
            .filter_map(|timeline| timeline.own_appearances().next())
            .map(|(_, appearance)| appearance.date);
        let first = first_dates.fold(origin, Date::min);
        if window.start < first && !archive.ledger().is_closed(window.start) {
            return Err(Error::invalid(format!("{} is before the paper's first day, {first}", window.start))
                .hint("use a later --start, or give [calendar] an earlier `start`"));
        } else if self.count() > 0 {
            return Ok(());
        }
        let error = Error::invalid("no section has a puzzle on these days");
        Err(match window.dates().all(|date| archive.ledger().is_closed(date)) {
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

    /// Whether this edition prints the section at any time.
    pub fn takes(&self, chapter: usize) -> bool {
        self.plan.take.has_section(&self.ids[chapter])
    }

    fn takes_any(&self) -> bool {
        (0..self.plan.sections.len()).any(|chapter| self.takes(chapter))
    }

    /// How many of the panel's columns the recipe gives a section.
    fn usual_span(&self, chapter: usize) -> usize {
        let own = self.timelines[chapter].section.map_or(1, |section| section.span);
        self.plan.take.span(&self.ids[chapter]).unwrap_or(own)
    }

    /// The same on one date. A client whose panel is narrower than the master's gives a wide puzzle all of it.
    pub fn span(&self, chapter: usize, date: Date) -> usize {
        let columns = self.plan.design.template.assets.panel_columns.0;
        let own = self.timelines[chapter].pattern.and_then(|pattern| pattern.layout(date).span);
        own.map_or(self.usual_span(chapter), |span| if self.plan.client.is_some() { span.min(columns) } else { span })
    }

    /// The depth of a date's panel in points, or 0 for as deep as it needs.
    pub fn height(&self, date: Date) -> f32 {
        let taken = (0..self.timelines.len()).filter(|&chapter| self.takes(chapter));
        let own = taken.filter_map(|chapter| self.timelines[chapter].pattern?.layout(date).height).reduce(f32::max);
        let clients = When::look_up(&self.plan.take.heights, date).map(|(_, &height)| height);
        clients.or(own).unwrap_or(self.plan.design.template.assets.height.0)
    }
}

fn timelines<'a>(
    paper @ (plan, _): (&'a Plan, &Calendar),
    archive: &'a Archive,
    histories: Vec<History<'a>>,
    until: Date,
) -> Result<Vec<Timeline<'a>>> {
    let pattern = |chapter: usize| plan.sections.get(chapter)?.content.pattern();
    let extents =
        histories.iter().enumerate().filter_map(|(at, history)| Timeline::extent(pattern(at), history, until));
    if extents.map(|extent| extent.days).sum::<usize>() > MAX_SECTION_DAYS {
        return Err(Error::invalid(format!(
            "the days that the sections count from their starts add up to over the limit of {MAX_SECTION_DAYS}"
        ))
        .hint("use a later `start`, with the `first_number` of that day"));
    }
    let timeline = |(chapter, history)| Timeline::new(paper, plan.sections.get(chapter), history, archive, until);
    Ok(histories.into_iter().enumerate().map(timeline).collect())
}

/// The days before the plan's first that have a puzzle and are not published.
pub fn unpublished_days(plan: &Plan, archive: &Archive) -> Result<BTreeSet<Date>> {
    let Some(calendar) = &plan.calendar else { return Ok(BTreeSet::new()) };
    let timelines = timelines((plan, calendar), archive, threads::assign(plan, archive)?, calendar.window.start)?;
    Ok(unpublished::days(&timelines, calendar.window.start))
}

/// The plan's days, if it is a client's that goes on and has no puzzle on them.
pub fn idle_days(plan: &Plan, archive: &Archive) -> Result<Option<Window>> {
    let Some(calendar) = plan.calendar.as_ref().filter(|_| plan.client.is_some()) else { return Ok(None) };
    let schedule = Schedule::ahead(plan, calendar, archive, calendar.window)?;
    schedule.check_take()?;
    Ok((schedule.count() == 0 && schedule.takes_any()).then_some(calendar.window))
}

/// Refuses to go on if any day is unpublished.
pub fn refuse_unpublished(plan: &Plan, archive: &Archive) -> Result<()> {
    unpublished::refuse(plan, archive, &unpublished_days(plan, archive)?)
}

/// Records that these published days never ran. The archive must be locked.
pub fn cancel(plan: &Plan, archive: Archive, dates: &BTreeSet<Date>) -> Result<Cancellation> {
    let histories = threads::assign(plan, &archive)?;
    let has_week = |(section, _): &(&Section, _)| section.content.pattern().is_some_and(|it| !it.week.is_empty());
    let (own, dropped) = histories.split_at(plan.sections.len());
    let weekly = plan.sections.iter().zip(own).filter(has_week).map(|(_, history)| history);
    // A dropped section had a week unless `dates` asked for all of its puzzles.
    let once_weekly = dropped.iter().filter(|history| history.published.values().any(|line| !line.one_off));
    let weekly = BTreeSet::from_iter(weekly.chain(once_weekly).map(|history| history.thread.clone()));
    archive.cancel(dates, |thread| weekly.contains(thread))
}

/// Each published puzzle in the order of the archive, with the id that its section has now if it has one.
pub fn published<'a>(plan: &'a Plan, archive: &'a Archive) -> Result<Vec<(&'a Line, &'a str)>> {
    let mut ids = HashMap::new();
    if plan.calendar.is_some() {
        for (section, history) in plan.sections.iter().zip(threads::assign(plan, archive)?) {
            ids.extend(history.published.values().map(|line| (line.thread(), &*section.id)));
        }
    }
    Ok(archive.lines().iter().map(|line| (line, ids.get(line.thread()).copied().unwrap_or(&line.section))).collect())
}
