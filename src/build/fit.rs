//! Holds a plan's grids, lessons and panels to its template, before any puzzle is made.

use std::collections::HashSet;

use jiff::civil::Date;

use crate::compose::{self, Day, DayPuzzle, labels};
use crate::document::{Feature, Key};
use crate::error::{Error, Result};
use crate::grade::Band;
use crate::puzzle::Puzzle;
use crate::recipe::{Listed, Plan, Planned, Section, When, Window};
use crate::typeset::{self, WorstCase};

pub fn check(plan: &Plan) -> Result<()> {
    let (design, assets) = (&plan.design, plan.calendar.is_some() || plan.design.wants_assets);
    for section in &plan.sections {
        let mut checked = HashSet::new();
        for grid in section.content.grids() {
            let largest_target = grid.cages.iter().map(|cage| cage.target).max().unwrap_or(0);
            let (kind, rows, cols) = (grid.kind(), grid.rows(), grid.cols());
            if checked.insert((kind, rows, cols, largest_target)) {
                let (symbols, columns) = (section.symbols(), assets.then_some(section.span));
                typeset::check_fit(
                    design,
                    &WorstCase { section: &section.label, kind, rows, cols, largest_target, symbols, columns },
                )?;
            }
        }
    }
    for part in &plan.parts {
        if let Listed::Lesson(subject) = part {
            compose::lesson_specs(subject, &|grid| typeset::shows_pencil_marks(design, grid))?;
        }
    }
    plan.window().map_or(Ok(()), |window| check_panels(plan, window))
}

/// A paper keeps one size of panel for good, so a whole year of days must fit it, and not only those of this build.
fn check_panels(plan: &Plan, window: Window) -> Result<()> {
    let (design, columns) = (&plan.design, plan.design.template.assets.panel_columns.0);
    if let Some(Section { label, span, position, .. }) = plan.sections.iter().find(|section| section.span > columns) {
        let error = Error::refused(format!(
            "{label}: its `span` of {span} is more than the {columns} of `assets.panel_columns`"
        ));
        return Err(error
            .hint(format!("set `panel_columns = {span}` under [assets], or lower `span`"))
            .at(position.clone()));
    }
    if design.template.assets.height.0 == 0.0 {
        return Ok(());
    }
    let patterns = || plan.sections.iter().filter_map(|section| section.content.pattern());
    let year = Window { start: patterns().map(|pattern| pattern.start).fold(window.start, Date::max), days: 366 };
    let single = patterns().flat_map(|pattern| pattern.dates.keys()).filter_map(|when| match *when {
        When::Once(date) => (date >= window.start).then_some(date),
        When::Yearly { .. } => None,
    });
    let dates = Vec::from_iter(window.dates().chain(year.dates()).chain(single));
    let last = dates.iter().copied().fold(window.start, Date::max);
    let longest = dates.iter().map(|&date| design.words.date("date", date)).max_by_key(|text| text.chars().count());
    // Days that ask for the same are the same but for their date, and the longest date stands for all.
    let mut seen = HashSet::new();
    let days = dates.iter().filter_map(|&date| {
        let planned = Vec::from_iter(patterns().map(|pattern| pattern.on(date).filter(|_| pattern.has_begun(date))));
        let identity = Vec::from_iter(planned.iter().map(|planned| planned.map(Planned::identity)));
        let puzzles = plan
            .sections
            .iter()
            .zip(planned)
            .filter_map(|(section, planned)| Some(stand_in(plan, section, planned?, last)));
        let puzzles = Vec::from_iter(seen.insert(identity).then_some(puzzles)?);
        (!puzzles.is_empty()).then(|| (date, Day { date: longest.clone().unwrap_or_default(), puzzles }))
    });
    let depths = days.map(|(date, day)| (date, typeset::panel::least_depth(design, &day)));
    depths
        .reduce(|a, b| if b.1 > a.1 { b } else { a })
        .map_or(Ok(()), |(date, depth)| typeset::check_depth(design, date, depth))
}

/// A day's puzzle with the highest number that its section has by `last`, and with the section's largest solution.
fn stand_in(plan: &Plan, section: &Section, planned: Planned<'_>, last: Date) -> DayPuzzle {
    let (design, pattern) = (&plan.design, section.content.pattern().expect("a calendar's section has a pattern"));
    let (mut puzzle, band) = match planned {
        Planned::Weekly(order) | Planned::Special(order) => (order.spec.stand_in(), order.band),
        Planned::Guest(file) => {
            (file.guest().puzzle.clone(), if file.allow_beyond { Band::Beyond } else { Band::Medium })
        }
    };
    puzzle.print_with(section.symbols());
    let number = pattern.first_number.saturating_add((last - pattern.start).get_days().max(0) as u32);
    let name = section.title.clone().unwrap_or_else(|| labels::kind(design, &puzzle).to_owned());
    let key = |mut puzzle: Puzzle| {
        puzzle.print_with(section.symbols());
        Key { solution: puzzle.givens.clone(), puzzle, label: labels::solution_to(design, number) }
    };
    let largest = section
        .content
        .grids()
        .max_by_key(|grid| grid.rows() * grid.cols())
        .filter(|_| pattern.solution_after.is_some());
    let feature =
        Feature { puzzle, title: format!("{name} {number}"), band: design.template.layout.levels.0.then_some(band) };
    DayPuzzle { feature, span: section.span, key: largest.map(|grid| key(grid.into_owned())), key_name: name }
}
