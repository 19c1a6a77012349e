//! A build's folder: assembling its files, writing them, and comparing them later.

mod manifest;
mod publish;
mod stage;
mod tables;
mod verify;

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

pub use publish::{publish, withdraw};
pub use verify::{Comparison, built_window, compare, expect_folder};

use crate::batch::Book;
use crate::error::Result;
use crate::export::{self, Printed};
use crate::notation::Found;
use crate::recipe::{Overrides, Plan};
use crate::typeset::{self, Demand};
use manifest::Manifest;
use stage::Stage;

/// Loads a recipe, and refuses it if a section cannot fit its template.
pub fn plan(recipe: &Path, overrides: &Overrides) -> Result<Plan> {
    let plan = Plan::load(recipe, overrides)?;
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
            let demand = Demand { section: &section.label, kind, rows, cols, largest_target, assets };
            typeset::check_fit(&plan.design, &demand)?;
        }
    }
    Ok(plan)
}

/// Replaces the build in `out`, and leaves it as it was on any failure.
pub fn write(plan: &Plan, book: &Book, out: &Path) -> Result<Printed> {
    let mut stage = Stage::new(out)?;
    let (_, printed) = assemble(plan, book, &mut |name, bytes| stage.write(name, bytes))?;
    stage.commit().map(|()| printed)
}

/// Hands every file of the build to `sink`, with the manifest last.
fn assemble(plan: &Plan, book: &Book, sink: &mut dyn FnMut(&str, &[u8]) -> Result<()>) -> Result<(Manifest, Printed)> {
    let mut outputs = BTreeMap::new();
    let mut emit = |name: &str, bytes: &[u8]| {
        outputs.insert(name.to_owned(), blake3::hash(bytes).to_string());
        sink(name, bytes)
    };
    let printed = export::export(book, &plan.design, &mut emit)?;
    emit(tables::PUZZLES, tables::puzzles(book, &printed.places).as_bytes())?;
    emit(tables::STATS, tables::stats(book, &printed.places).as_bytes())?;
    let manifest = Manifest::new(plan, outputs);
    sink(manifest::NAME, manifest.text().as_bytes())?;
    Ok((manifest, printed))
}
