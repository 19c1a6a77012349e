//! Whether puzzles, lessons and panels can be printed at all, known before any is generated.

use super::draw::{self, Footprint, Metrics};
use super::field::Field;
use super::zones::Zones;
use crate::common::error::{Error, Result};
use crate::common::word::Word;
use crate::desk::compose::Day;
use crate::print::design::{Design, Measure};
use crate::puzzles::digits::generator::Options;
use crate::puzzles::digits::puzzle::{Op, Puzzle, Symbols};
use crate::puzzles::kinds::{Kind, Spec};

/// In points.
const MILLIMETRE: f32 = 72.0 / 25.4;
/// The widest asset that is suggested as a remedy.
const MOST_MILLIMETRES: u16 = 1000;

/// What takes less room than the numbers 10 to 16.
const NARROW_SYMBOLS: &str = "123456789ABCDEFG";

/// The most that one puzzle of a section asks of a page.
#[derive(Debug, Clone, Copy)]
pub struct WorstCase<'a> {
    /// How messages name the section.
    pub section: &'a str,
    pub kind: Kind,
    pub rows: usize,
    pub cols: usize,
    pub largest_target: u64,
    pub symbols: Option<Symbols>,
    /// How many columns wide its assets are, if it has any.
    pub columns: Option<usize>,
}

impl WorstCase<'_> {
    fn footprint(&self, design: &Design) -> Footprint {
        let mut grid = self.kind.stand_in(self.rows, self.cols, (self.largest_target, Op::Multiply));
        grid.print_with(self.symbols);
        Footprint::of(design, &grid)
    }
}

/// Refuses a section whose type would be too small even with one puzzle to a page, and says what would fit.
pub fn check_fit(design: &Design, worst: &WorstCase) -> Result<()> {
    let template = &design.template;
    let field = Field::new(design, &Zones::new(design, template.inside(1)));
    let page = format!("a page of the template {}", design.template_name);
    check(design, worst, (&page, "a larger page"), |grid| field.holds(grid))?;
    if let Some(columns) = worst.columns {
        let (width, gutters) = (template.assets.width_of(columns), (columns - 1) as f32 * template.assets.gutter.0);
        let asset = format!("an asset {} wide", Measure(width));
        let holds = |grid, width| Metrics::new(design, grid, width).is_legible();
        let (grid, mut millimetres) = (worst.footprint(design), 1..=MOST_MILLIMETRES);
        let enough = millimetres.find(|&width| holds(grid, columns as f32 * f32::from(width) * MILLIMETRE + gutters));
        let wide_enough =
            (columns + 1..=template.assets.panel_columns.0).find(|&span| holds(grid, template.assets.width_of(span)));
        let spans = wide_enough.map(|span| format!(", or in a calendar `span = {span}`")).unwrap_or_default();
        let wider = format!(
            "a greater `assets.width`{}{spans}",
            enough.map(|least| format!(", from {least}mm")).unwrap_or_default()
        );
        check(design, worst, (&asset, &wider), |grid| holds(grid, width))?;
    }
    Ok(())
}

/// The fewest columns from `least` on in which a puzzle can be read, or all of the panel's.
pub fn legible_span(design: &Design, puzzle: &Puzzle, least: usize) -> usize {
    let (assets, footprint) = (&design.template.assets, Footprint::of(design, puzzle));
    let mut spans = least..assets.panel_columns.0;
    spans.find(|&span| Metrics::new(design, footprint, assets.width_of(span)).is_legible()).unwrap_or(spans.end)
}

/// Refuses a panel that needs this depth, if the day's height is less.
pub fn check_depth(&Day { date, height, .. }: &Day, needed: f32, is_client: bool) -> Result<()> {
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

/// Whether a lesson on a grid like this can be read, even in the thickest book.
pub fn shows_pencil_marks(design: &Design, grid: &Puzzle) -> bool {
    let zones = Zones::new(design, design.template.inside(design.max_pages()));
    draw::diagram::measure(design, grid, zones.room()).1
}

fn check(
    design: &Design,
    worst: &WorstCase,
    (place, widen): (&str, &str),
    holds: impl Fn(Footprint) -> bool,
) -> Result<()> {
    let fits = |worst: WorstCase| holds(worst.footprint(design));
    if fits(*worst) {
        return Ok(());
    }
    let WorstCase { section, kind, rows, cols, largest_target, .. } = *worst;
    let mut remedies = Vec::new();
    let targets = (2..=largest_target.max(1).ilog10()).rev().map(|digits| 10u64.pow(digits) - 1);
    if let Some(target) = targets.into_iter().find(|&largest_target| fits(WorstCase { largest_target, ..*worst })) {
        remedies.push(format!("`max_target = {target}`"));
    }
    let definition = kind.definition();
    let mut smaller = definition.sizes.made.all().into_iter().rev().filter(|&side| side < rows.max(cols));
    if !definition.sizes.are_square {
        let smaller = smaller.map(|side| (rows.min(side), cols.min(side)));
        let found = smaller.into_iter().find(|&(rows, cols)| fits(WorstCase { rows, cols, ..*worst }));
        remedies.extend(found.map(|(rows, cols)| match rows == cols {
            true => format!("`size = {rows}`, the largest size that fits"),
            false => format!("`rows = {rows}` and `cols = {cols}`, the largest size that fits"),
        }));
    } else {
        let target = |size| {
            let spec = Spec::new(kind, size, size, Options::default());
            spec.map_or(largest_target, |spec| spec.largest_target().min(largest_target))
        };
        let found =
            smaller.find(|&size| fits(WorstCase { rows: size, cols: size, largest_target: target(size), ..*worst }));
        remedies.extend(found.map(|size| format!("`size = {size}`, the largest size that fits")));
    }
    if worst.symbols.is_none() && definition.options.contains(&"symbols") {
        let letters = Symbols::read(NARROW_SYMBOLS).ok().filter(|_| rows <= NARROW_SYMBOLS.len());
        remedies.extend(
            fits(WorstCase { symbols: letters, ..*worst })
                .then(|| format!("`symbols = \"{}\"`", &NARROW_SYMBOLS[..rows])),
        );
    }
    remedies.push(widen.to_owned());
    let clues = if definition.options.contains(&"max_target") {
        format!(" with targets up to {largest_target}")
    } else {
        String::new()
    };
    let signs = if worst.footprint(design).has_gaps() { "clear signs and " } else { "" };
    Err(Error::refused(format!(
        "{section}: the {rows}×{cols} {kind}{clues} does not fit {place} with {signs}type of at least {} pt",
        design.template.printer.min_type.0,
    ))
    .hint(format!("use {}", remedies.join(", or "))))
}
