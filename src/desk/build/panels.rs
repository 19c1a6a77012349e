//! Checks that a paper's days fit their panels, before any puzzle is made.

use std::collections::HashSet;

use jiff::civil::Date;

use super::fit::{MILLIMETRE, SMALLER_CODE, check_grid, code_size};
use super::worst_case::WorstCase;
use crate::common::{Error, Result};
use crate::desk::archive::Archive;
use crate::desk::batch::Entry;
use crate::desk::compose::{self, DayPanel, PanelItem, codes};
use crate::desk::recipe::{Plan, Planned, Window};
use crate::desk::schedule::{AppearanceId, AppearanceState, Schedule};
use crate::print::design::{Design, Measure};
use crate::print::document::CodeSize;
use crate::print::typeset::{self, fit, panel};
use crate::puzzles::{Band, Order, Puzzle};

/// How many days ahead panels are tried. A paper cannot change its panel's size at short notice.
const DAYS_AHEAD: usize = 366;

/// Refuses a day of the build whose grids or panel do not fit. If a day in the year after does not, that error is
/// returned as a value.
pub fn check(plan: &Plan, archive: &Archive) -> Result<Option<Error>> {
    let Some(window) = plan.window() else { return Ok(None) };
    let year = Window { days: window.days + DAYS_AHEAD, ..window };
    let (design, schedule) = (&plan.design, &Schedule::ahead(plan, archive, year)?);
    let chapters = schedule.days.iter().flat_map(|day| &day.puzzles).map(|&(at, _)| &*schedule.timelines[at].chapter);
    let code = code_size(codes::longest_dated(design, chapters))?;
    code.map_or(Ok(()), |code| check_column(design, code))?;
    // Days with the same grids and captions are tried only once, so each is tried with the longest date of all.
    let (mut grids, mut panels) = (HashSet::new(), HashSet::new());
    let dates = schedule.days.iter().map(|day| day.date);
    let longest = dates.max_by_key(|&date| design.words.date("date", date).chars().count());
    // Of the panels that do not fit, the deepest in the build and the deepest after it are kept, since a height that
    // suits those will suit all. A grid that does not fit ends the search.
    let (mut now, mut later): (Option<(f32, Error)>, _) = (None, None);
    // A day that has no list yet cannot be tried.
    'days: for day in
        schedule.days.iter().filter(|day| !day.puzzles.iter().any(|&id| schedule.appearance(id).lacks_list()))
    {
        let worst_day = if window.contains(day.date) { &mut now } else { &mut later };
        let ids = || day.puzzles.iter().chain(&day.solutions).copied();
        let orders = match ids().map(|id| schedule.appearance(id).order()).collect::<Result<Vec<_>>>() {
            Ok(orders) => orders,
            Err(error) => {
                *worst_day = Some((f32::INFINITY, error));
                break;
            }
        };
        let items = ids().zip(&orders).map(|(id, order)| item(plan, schedule, id, order.as_deref()));
        let mut puzzles = items.collect::<Result<Vec<_>>>()?;
        let (solved, mut looks) = (puzzles.split_off(day.puzzles.len()), Vec::new());
        for (at, ((chapter, _), item)) in ids().zip(puzzles.iter().chain(&solved)).enumerate() {
            let spec = orders[at].as_ref().map(|order| &order.spec);
            let worst = WorstCase::new(item.puzzle.clone(), spec, item.puzzle.symbols);
            let grid = (chapter, item.puzzle.kind(), fit::room(design, &worst.sketch), item.span);
            if at < puzzles.len()
                && grids.insert(grid.clone())
                && let Err(error) = check_item(plan, chapter, item, &worst, code)
            {
                *worst_day = Some((f32::INFINITY, error));
                break 'days;
            }
            looks.push((grid, item.band, item.number.checked_ilog10()));
        }
        let height = schedule.height(day.date);
        if height > 0.0 && panels.insert((looks, puzzles.len(), height.to_bits())) {
            let panel =
                DayPanel::new(design, day.date, puzzles, solved).panel(design, longest.unwrap_or(day.date), height);
            let needed = panel::least_depth(design, &panel);
            if let Err(error) = check_depth(day.date, height, needed, plan.client.is_some())
                && worst_day.as_ref().is_none_or(|(most, _)| needed > *most)
            {
                *worst_day = Some((needed, error));
            }
        }
    }
    match now {
        Some((_, error)) => Err(error),
        None => Ok(later.map(|(_, error)| error)),
    }
}

/// The archive's puzzle, or else a stand-in for what the recipe asks.
fn item<'a>(
    plan: &Plan,
    schedule: &'a Schedule<'_>,
    id @ (at, _): AppearanceId,
    order: Option<&Order>,
) -> Result<PanelItem<'a>> {
    let (appearance, chapter) = (schedule.appearance(id), &*schedule.timelines[at].chapter);
    let span = schedule.span(at, appearance.date);
    let (mut puzzle, band) = match appearance.state {
        AppearanceState::Recorded(line) | AppearanceState::Kept(line) => {
            let item = PanelItem::of(chapter, &Entry::published(schedule.archive, line, at)?);
            return Ok(PanelItem { span: legible_span(&plan.design, &item.puzzle, span), ..item });
        }
        AppearanceState::Planned(Planned::Guest(file)) => {
            (file.guest().puzzle.clone(), if file.allow_beyond { Band::Beyond } else { Band::Medium })
        }
        AppearanceState::Planned(_) => order.map(|it| (it.spec.widest(), it.band)).expect("it is to be generated"),
    };
    puzzle.print_with(plan.sections[at].symbols);
    Ok(PanelItem { chapter, number: appearance.number, span, band, solution: None, puzzle })
}

/// Refuses a puzzle of the section at this index that is wider than its panel, or cannot be read in its columns.
fn check_item(
    plan: &Plan,
    at: usize,
    item: &PanelItem<'_>,
    worst: &WorstCase<'_>,
    code: Option<CodeSize>,
) -> Result<()> {
    let (span, columns) = (item.span, plan.design.template.assets.panel_columns.0);
    if span > columns {
        let message = format!("its `span` of {span} is more than the {columns} of `assets.panel_columns`");
        let lower = if plan.client.is_some() { "lower `span` under [take]" } else { "lower `span`" };
        let hint = format!("set `panel_columns = {span}` under [assets], or {lower}");
        return Err(plan.sections[at].refusal(message).hint(hint));
    }
    check_grid(plan, &compose::all_briefs(plan), code, &item.chapter.label, worst, Some(span))
}

/// Refuses a code that is wider than a panel's column.
fn check_column(design: &Design, code: CodeSize) -> Result<()> {
    let (side, width) = (typeset::codes::side(code), design.template.assets.width.0);
    if side <= width {
        return Ok(());
    }
    let enough = (side / MILLIMETRE + 0.01).ceil();
    let message = format!("a QR code needs a width of {enough}mm, which is more than a column's {}", Measure(width));
    Err(Error::refused(message).hint(SMALLER_CODE).hint(format!("or use `width = \"{enough}mm\"` under [assets]")))
}

/// Refuses a panel that needs more than its height. A height of 0 allows any depth.
pub fn check_depth(date: Date, height: f32, needed: f32, is_client: bool) -> Result<()> {
    if height == 0.0 || needed <= height {
        return Ok(());
    }
    let enough = (needed / MILLIMETRE + 0.01).ceil();
    let message = format!("the panel of {date} needs a depth of {enough}mm, which is more than its `height`");
    let alone = match is_client {
        true => format!("`height.{date} = \"{enough}mm\"` under [take]"),
        false => format!("`height = \"{enough}mm\"` in the entry of {date} under [section.dates]"),
    };
    Err(Error::refused(message)
        .hint(format!("use `height = \"{enough}mm\"` under [assets], or more `panel_columns` or smaller grids"))
        .hint(format!("for that day alone, write {alone}")))
}

/// The fewest columns in which a puzzle can be read, but at least `least`. If no number will do, it takes them all.
pub fn legible_span(design: &Design, puzzle: &Puzzle, least: usize) -> usize {
    fit::legible_span(design, &puzzle.sketch(None), least).unwrap_or(design.template.assets.panel_columns.0)
}
