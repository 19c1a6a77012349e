//! Holds each section's largest grids to the template, before any puzzle is made.

use std::collections::HashSet;

use crate::error::Result;
use crate::notation::Found;
use crate::recipe::Plan;
use crate::typeset::{self, Demand};

pub fn check(plan: &Plan) -> Result<()> {
    let assets = plan.calendar.is_some() || plan.design.wants_assets;
    for section in &plan.sections {
        let specs = section.content.orders().into_iter().map(|order| &order.spec);
        let mut grids: Vec<_> = specs.map(|spec| (spec.kind, spec.rows, spec.cols, spec.largest_target())).collect();
        for file in section.content.files() {
            grids.extend(file.puzzles.iter().map(|Found { puzzle, .. }| {
                let largest = puzzle.cages.iter().map(|cage| cage.target).max().unwrap_or(0);
                (puzzle.kind(), puzzle.rows(), puzzle.cols(), largest)
            }));
        }
        let mut checked = HashSet::new();
        for (kind, rows, cols, largest_target) in grids.into_iter().filter(|&grid| checked.insert(grid)) {
            let demand = Demand {
                section: &section.label,
                kind,
                rows,
                cols,
                largest_target,
                symbols: section.symbols(),
                assets,
            };
            typeset::check_fit(&plan.design, &demand)?;
        }
    }
    Ok(())
}
