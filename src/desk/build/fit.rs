//! Holds a plan's grids, lessons and panels to its template, before any puzzle is made.

use std::collections::HashSet;

use crate::common::error::{Error, Result};
use crate::desk::archive::Archive;
use crate::desk::batch::{self, Book, Chapter, Entry};
use crate::desk::compose::{self, Day, PanelItem};
use crate::desk::recipe::{Listed, Plan, Planned, Window};
use crate::desk::schedule::{AppearanceId, AppearanceState, Schedule};
use crate::print::design::Design;
use crate::print::typeset::cover::{self, Sheet, Spine};
use crate::print::typeset::{self, Layout, WorstCase};
use crate::puzzles::digits::puzzle::{Puzzle, Symbols};
use crate::puzzles::kinds::Kind;
use crate::puzzles::ladder::Band;

/// A paper keeps one size of panel for good, so its editor hears of a day that will not fit this long before.
const DAYS_AHEAD: usize = 366;

/// All that decides how much room a grid needs, apart from its symbols.
type Shape = (Kind, usize, usize, u64);

fn shape(grid: &Puzzle) -> Shape {
    (grid.kind(), grid.rows(), grid.cols(), grid.cages.iter().map(|cage| cage.target).max().unwrap_or(0))
}

fn check_grid(
    design: &Design,
    section: &str,
    shape: Shape,
    symbols: Option<Symbols>,
    columns: Option<usize>,
) -> Result<()> {
    let (kind, rows, cols, largest_target) = shape;
    typeset::check_fit(design, &WorstCase { section, kind, rows, cols, largest_target, symbols, columns })
}

/// What does not depend on the archive. A calendar's grids do, and `panels` checks them.
pub fn check(plan: &Plan) -> Result<()> {
    let design = &plan.design;
    for section in plan.sections.iter().filter(|_| plan.calendar.is_none()) {
        let mut checked = HashSet::new();
        for shape in section.content.grids().map(|grid| shape(&grid)).filter(|&shape| checked.insert(shape)) {
            check_grid(design, &section.label, shape, section.symbols(), design.wants_assets.then_some(1))?;
        }
    }
    for part in &plan.parts {
        if let Listed::Lesson(subject) = part {
            compose::lesson_specs(subject, &|grid| typeset::shows_pencil_marks(design, grid))?;
        }
    }
    Ok(())
}

/// Sets all of the user's words that need no puzzle, so that `check` finds what preflight would.
pub fn check_texts(plan: &Plan) -> Result<()> {
    let (design, book) = (&plan.design, Book::default());
    for (name, document) in compose::own_texts(plan, &book) {
        Layout::new(design, &book, &document).check_pages(&name)?;
    }
    if design.template.binding.cover.0 {
        let sheet =
            match design.cover.spine.and(design.cover.spine_pages).map(|pages| Spine::of(design, pages)).transpose()? {
                Some(Spine::Known(sheet)) => sheet,
                _ => Sheet::usual(design, design.template.printer.min_pages.0),
            };
        cover::cover(design, &compose::cover::text(design, &book, false), sheet)?;
    }
    Ok(())
}

/// Refuses a day of the build whose grids or panel do not fit. What it returns is the same of a day in the year after.
pub fn panels(plan: &Plan, archive: &Archive) -> Result<Option<Error>> {
    let Some(calendar) = &plan.calendar else { return Ok(None) };
    let year = Window { days: calendar.window.days + DAYS_AHEAD, ..calendar.window };
    let schedule = &Schedule::ahead(plan, calendar, archive, year)?;
    let trial = Trial { plan, archive, schedule, chapters: &batch::chapters(schedule) };
    let design = &plan.design;
    let dates = schedule.days.iter().map(|day| day.date);
    // Days that hold the same are the same but for their date, and the longest date stands for all.
    let longest = dates.max_by_key(|&date| design.words.date("date", date).chars().count());
    let (mut grids, mut panels, mut worst) = (HashSet::new(), HashSet::new(), [None, None]);
    for day in &schedule.days {
        let is_built = calendar.window.contains(day.date);
        let items = |appearances: &[AppearanceId]| {
            appearances.iter().map(|&appearance| trial.item(appearance)).collect::<Result<Vec<_>>>()
        };
        let (puzzles, solved, height) = (items(&day.puzzles)?, items(&day.solutions)?, schedule.height(day.date));
        let mut new = day
            .puzzles
            .iter()
            .zip(&puzzles)
            .filter(|(appearance, it)| grids.insert((appearance.0, shape(&it.puzzle), it.span)));
        if let Err(error) = new.try_for_each(|(&(chapter, _), item)| trial.check_grid(chapter, item)) {
            return if is_built { Err(error) } else { deepest(plan, &worst[0]).map(|()| Some(error)) };
        }
        let appearances = day.puzzles.iter().chain(&day.solutions).zip(puzzles.iter().chain(&solved));
        let looks = appearances
            .map(|(appearance, it)| (appearance.0, shape(&it.puzzle), it.span, it.band, it.number.checked_ilog10()));
        if height > 0.0 && panels.insert((Vec::from_iter(looks), puzzles.len(), height.to_bits())) {
            let mut panel = Day::new(design, (longest.unwrap_or(day.date), height), puzzles, solved);
            let needed = typeset::panel::least_depth(design, &panel);
            panel.date = day.date;
            let worst = &mut worst[usize::from(!is_built)];
            if needed > height && worst.as_ref().is_none_or(|&(_, most)| needed > most) {
                *worst = Some((panel, needed));
            }
        }
    }
    deepest(plan, &worst[0]).map(|()| deepest(plan, &worst[1]).err())
}

/// Of the panels that do not fit, the deepest is named, since its depth will do for all.
fn deepest(plan: &Plan, worst: &Option<(Day, f32)>) -> Result<()> {
    worst.as_ref().map_or(Ok(()), |(panel, needed)| typeset::check_depth(panel, *needed, plan.client.is_some()))
}

/// Lays out days before their puzzles are made.
struct Trial<'a> {
    plan: &'a Plan,
    archive: &'a Archive,
    schedule: &'a Schedule<'a>,
    chapters: &'a [Chapter],
}

impl<'a> Trial<'a> {
    /// The archive's puzzle, or else a stand-in for what the recipe asks.
    fn item(&self, id @ (at, _): AppearanceId) -> Result<PanelItem<'a>> {
        let (appearance, chapter) = (self.schedule.appearance(id), &self.chapters[at]);
        let span = self.schedule.span(at, appearance.date);
        match appearance.state {
            AppearanceState::Recorded(line) | AppearanceState::Kept(line) => {
                let item = PanelItem::of(chapter, &Entry::published(self.archive, line, at)?);
                Ok(PanelItem { span: typeset::legible_span(&self.plan.design, &item.puzzle, span), ..item })
            }
            AppearanceState::Planned(planned) => {
                let mut puzzle = planned.grid().into_owned();
                puzzle.print_with(self.plan.sections[at].symbols());
                let band = match planned {
                    Planned::Guest(file) if file.allow_beyond => Band::Beyond,
                    _ => planned.order().map_or(Band::Medium, |order| order.band),
                };
                Ok(PanelItem {
                    chapter,
                    number: appearance.number,
                    span,
                    band,
                    solution: puzzle.givens.clone(),
                    puzzle,
                })
            }
        }
    }

    fn check_grid(&self, at: usize, PanelItem { chapter, span, puzzle, .. }: &PanelItem<'_>) -> Result<()> {
        let design = &self.plan.design;
        let columns = design.template.assets.panel_columns.0;
        if *span > columns {
            let message = format!("its `span` of {span} is more than the {columns} of `assets.panel_columns`");
            let lower = if self.plan.client.is_some() { "lower `span` under [take]" } else { "lower `span`" };
            let hint = format!("set `panel_columns = {span}` under [assets], or {lower}");
            return Err(self.plan.sections[at].refusal(message).hint(hint));
        }
        check_grid(design, &chapter.label, shape(puzzle), puzzle.symbols, Some(*span))
    }
}
