//! Whether a section's puzzles can be printed at all, known before any is generated.

use super::draw::{Footprint, Metrics};
use super::puzzles::Field;
use super::styles::Zones;
use crate::design::{Design, Measure};
use crate::error::{Error, Result};
use crate::generator::Options;
use crate::kinds::{Kind, Spec};
use crate::puzzle::Op;

/// The most that one puzzle of a section asks of a page.
#[derive(Debug, Clone, Copy)]
pub struct Demand<'a> {
    /// How messages name the section.
    pub section: &'a str,
    pub kind: Kind,
    pub rows: usize,
    pub cols: usize,
    pub largest_target: u64,
    /// Whether it must also fit the width of an asset.
    pub assets: bool,
}

impl Demand<'_> {
    fn footprint(&self, design: &Design) -> Footprint {
        let cages = self.kind.definition().cages;
        let sign = cages.map_or("", |cages| cages.sign(Op::Multiply));
        Footprint::new(
            design,
            &self.kind.topology(self.rows, self.cols),
            cages,
            &format!("{}{sign}", self.largest_target),
        )
    }
}

/// Refuses a section whose type would be too small even with one puzzle to a page, and says what would fit.
pub fn check_fit(design: &Design, demand: &Demand) -> Result<()> {
    let template = &design.template;
    let field = Field::new(design, &Zones::new(design, template.inside(1)), None);
    let page = format!("a page of the template {}", design.template_name);
    check(design, demand, (&page, "a larger page"), |grid| field.holds(grid))?;
    if demand.assets {
        let width = template.assets.width.0;
        let asset = format!("an asset {} wide", Measure(width));
        check(design, demand, (&asset, "a greater `assets.width`"), |grid| {
            Metrics::new(design, grid, width).is_legible()
        })?;
    }
    Ok(())
}

fn check(
    design: &Design,
    demand: &Demand,
    (place, widen): (&str, &str),
    holds: impl Fn(Footprint) -> bool,
) -> Result<()> {
    let fits = |demand: Demand| holds(demand.footprint(design));
    if fits(*demand) {
        return Ok(());
    }
    let Demand { section, kind, rows, cols, largest_target, .. } = *demand;
    let mut remedies = Vec::new();
    let targets = (2..=largest_target.max(1).ilog10()).rev().map(|digits| 10u64.pow(digits) - 1);
    if let Some(target) = targets.into_iter().find(|&largest_target| fits(Demand { largest_target, ..*demand })) {
        remedies.push(format!("`max_target = {target}`"));
    }
    let definition = kind.definition();
    let mut smaller = definition.sizes.made.all().into_iter().rev().filter(|&side| side < rows.max(cols));
    if !definition.sizes.are_square {
        let smaller = smaller.map(|side| (rows.min(side), cols.min(side)));
        let found = smaller.into_iter().find(|&(rows, cols)| fits(Demand { rows, cols, ..*demand }));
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
            smaller.find(|&size| fits(Demand { rows: size, cols: size, largest_target: target(size), ..*demand }));
        remedies.extend(found.map(|size| format!("`size = {size}`, the largest size that fits")));
    }
    remedies.push(widen.to_owned());
    let clues = if definition.options.contains(&"max_target") {
        format!(" with targets up to {largest_target}")
    } else {
        String::new()
    };
    Err(Error::refused(format!(
        "{section}: the {rows}×{cols} {kind}{clues} does not fit {place} with type of at least {} pt",
        design.template.printer.min_type.0,
    ))
    .hint(format!("use {}", remedies.join(", or "))))
}
