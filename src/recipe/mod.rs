//! From a recipe's text to a checked plan.

mod calendar;
mod dated;
mod files;
mod folder_name;
mod included;
mod keys;
mod parts;
mod remarks;
mod running_order;
mod section;
mod values;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::civil::Date;

pub use calendar::{Calendar, Exception, Pattern, Planned, Week, When, Window};
pub use included::Included;
pub use keys::{Days, Side};
pub use parts::{Listed, Standard, Subject};
pub use section::{Section, SectionContent, extent, usual_size};
pub use values::{Arrangement, Size};

use crate::design::{Design, TomlFile, as_printed};
use crate::diagnostic::Diagnostic;
use crate::error::{Error, Result};
use crate::notation::Account;
use crate::source::control_in;
use files::RecipeFile;
use keys::{RecipeKeys, value};
use remarks::{clashing_columns, unmet_requests};
use running_order::RunningOrder;
use section::SectionReader;

const MAX_SECTIONS: usize = 1000;
const MAX_PUZZLES: usize = 100_000;
pub const MAX_DAYS: usize = 3660;
const MAX_REJECTS: usize = 10_000;

/// What the command line says in place of the recipe.
#[derive(Debug, Clone, Default)]
pub struct Overrides {
    pub seed: Option<String>,
    pub edition: Option<String>,
    pub start: Option<Date>,
    pub days: Option<usize>,
    pub template: Option<String>,
}

/// Everything that a build needs, apart from the archive's contents.
#[derive(Debug, Clone)]
pub struct Plan {
    pub name: String,
    /// The output folder's name, unless the command line gives one.
    pub folder: String,
    pub seed: String,
    /// What `seed` is without `--seed`.
    pub recipe_seed: String,
    /// Empty where there is none.
    pub edition: String,
    /// 1 where there is none.
    pub volume: usize,
    /// The master's title, by which the archive knows the book whatever a client calls it.
    pub title: String,
    /// For a client's edition, the path of its master.
    pub master: Option<String>,
    pub archive: Option<PathBuf>,
    /// Starts of fingerprints, in lower case.
    pub reject: Vec<String>,
    pub calendar: Option<Calendar>,
    pub sections: Vec<Section>,
    /// The running order.
    pub parts: Vec<Listed>,
    /// The sections of each part that has puzzles, as the master has them.
    pub groups: Vec<Vec<usize>>,
    pub arrangement: Arrangement,
    pub copies: Option<u32>,
    pub design: Design,
    /// blake3 of the recipe's file.
    pub hash: String,
    /// The same of each recipe that it extends, with the master first.
    pub extended: Vec<String>,
    /// None of them depends on the archive or names a path, so they can stand in an output.
    pub diagnostics: Vec<Diagnostic>,
}

/// The JSON Schema of a recipe.
pub fn schema() -> String {
    let settings = schemars::generate::SchemaSettings::draft07();
    format!("{:#}", settings.into_generator().into_root_schema_for::<RecipeKeys>().to_value())
}

impl Plan {
    pub fn load(path: &Path, overrides: &Overrides) -> Result<Self> {
        let files = files::chain(path)?;
        let (own, extended) = files.split_last().expect("a chain holds its own file");
        let master @ RecipeFile { origin, keys, .. } = &files[0];
        if let Some(extra) = keys.reject.get(MAX_REJECTS) {
            let message = format!("a recipe rejects at most {MAX_REJECTS} puzzles");
            return Err(origin.source.error(extra.span.clone(), message));
        }
        let calendar = calendar(keys, overrides)?;
        let mut sections = sections(origin, keys, calendar.as_ref())?;
        let layers: Vec<_> = files.iter().map(|file| (file.keys.design_keys(), &file.origin)).collect();
        let mut design = Design::load(&layers, overrides.template.as_deref())?;
        let RunningOrder { parts, groups, arrangement, copies } =
            RunningOrder::read(&files, &mut sections, &mut design)?;
        let mut diagnostics = design.warnings.clone();
        for (section, written) in sections.iter().zip(&keys.section) {
            if let Some(title) = &written.get_ref().title {
                diagnostics.extend(design.check_title(title, origin)?);
            }
            if let Some(symbols) = &section.symbols {
                design.admit_symbols(symbols, origin)?;
            }
            diagnostics.extend(unmet_requests(section, calendar.as_ref()));
            diagnostics.extend(calendar.as_ref().and_then(|_| clashing_columns(section, &sections)));
        }
        let odd_archive = keys.archive.as_ref().and_then(|name| control_in(name.get_ref()));
        diagnostics.extend(odd_archive.map(|problem| Diagnostic::note(problem.about("`archive`"))));
        let mut said = HashSet::new();
        diagnostics.retain(|one| said.insert(one.message.clone()));
        let ((name, remark), volume) = (folder_name::read(master)?, value(&keys.volume).map_or(1, |volume| volume.0));
        let (folder, remark) = if extended.is_empty() { (name.clone(), remark) } else { folder_name::read(own)? };
        diagnostics.extend(remark);
        let recipe_seed = value(&keys.seed).unwrap_or_else(|| "0".into());
        Ok(Self {
            folder: if volume > 1 { format!("{folder}-volume-{volume}") } else { folder },
            seed: overrides.seed.clone().unwrap_or_else(|| recipe_seed.clone()),
            edition: overrides.edition.clone().or(value(&keys.edition)).unwrap_or_default(),
            title: layers[0].0.title.as_ref().map(as_printed).unwrap_or_default(),
            master: extended.first().map(|master| master.origin.source.name.clone()),
            archive: archive(origin, keys)?,
            reject: keys.reject.iter().map(|prefix| prefix.value.0.clone()).collect(),
            hash: own.hash.clone(),
            extended: extended.iter().map(|file| file.hash.clone()).collect(),
            name,
            recipe_seed,
            volume,
            calendar,
            sections,
            parts,
            groups,
            arrangement,
            copies,
            design,
            diagnostics,
        })
    }

    /// What became of the lines of each file of puzzles.
    pub fn accounts(&self) -> impl Iterator<Item = &Account> {
        self.sections.iter().flat_map(|section| section.content.files()).map(|file| &file.account)
    }

    pub fn window(&self) -> Option<Window> {
        self.calendar.as_ref().map(|calendar| calendar.window)
    }

    /// How many puzzles the recipe asks for. With a calendar, the archive can make it more or fewer.
    pub fn count(&self) -> usize {
        let each: usize = self.sections.iter().map(|section| count(&section.content, self.calendar.as_ref())).sum();
        each * self.copies.unwrap_or(1) as usize
    }
}

/// How many puzzles a section asks for.
pub fn count(content: &SectionContent, calendar: Option<&Calendar>) -> usize {
    match content {
        SectionContent::Counts(counts) => counts.iter().map(|(_, count)| count).sum(),
        SectionContent::File(included) => included.puzzles.len(),
        SectionContent::Dated(pattern) => {
            let dates = calendar.into_iter().flat_map(|calendar| calendar.window.dates());
            dates.filter(|&date| pattern.has_begun(date) && pattern.on(date).is_some()).count()
        }
    }
}

/// A missing archive counts as empty, so a path that cannot mean what it seems to must not pass.
fn archive(origin: &TomlFile, keys: &RecipeKeys) -> Result<Option<PathBuf>> {
    let Some(name) = &keys.archive else { return Ok(None) };
    if name.get_ref().trim().is_empty() || name.get_ref().trim().starts_with('~') {
        let hint = "give a path from the recipe's folder, such as \"archive\"; only a shell knows `~`";
        return Err(origin.blame(name, "this does not name a folder for the archive").hint(hint));
    }
    Ok(Some(origin.path(name)?.join("")))
}

fn calendar(keys: &RecipeKeys, overrides: &Overrides) -> Result<Option<Calendar>> {
    let Some(keys) = keys.calendar.as_ref().map(|keys| keys.get_ref()) else {
        return match (overrides.start, overrides.days) {
            (None, None) => Ok(None),
            _ => Err(Error::invalid("--start and --days need a recipe with a [calendar]")),
        };
    };
    Ok(Some(Calendar {
        origin: keys.start.value,
        first_number: value(&keys.first_number).map_or(1, |number| number.0 as u32),
        skip: Arc::new(keys.skip.iter().map(|when| when.value).collect()),
        window: Window {
            start: overrides.start.unwrap_or(keys.start.value),
            days: overrides.days.or(value(&keys.days).map(|days| days.0)).unwrap_or(7),
        },
    }))
}

fn sections(origin: &TomlFile, keys: &RecipeKeys, calendar: Option<&Calendar>) -> Result<Vec<Section>> {
    let source = &origin.source;
    if keys.section.is_empty() {
        let hint = "add a [[section]] with a `kind` and `counts`; `bookgen init` writes an example";
        return Err(source.error(0..0, "this recipe has no sections").hint(hint));
    }
    let readers = keys.section.iter().map(|keys| SectionReader { origin, keys: keys.get_ref(), heading: keys.span() });
    let readers: Vec<SectionReader<'_>> = readers.collect();
    // In lower case, because some file systems do not tell the cases apart.
    let mut ids = HashSet::new();
    for section in &readers {
        if section.own_id().is_some_and(|id| !ids.insert(id.to_lowercase())) {
            let span = section.keys.id.as_ref().map_or(0..0, |id| id.span.clone());
            return Err(source.error(span, "another section has this id"));
        }
    }
    let (mut sections, mut total) = (Vec::new(), 0);
    for (number, section) in (1..).zip(&readers) {
        let content = section.content(calendar)?;
        total += count(&content, calendar) * value(&keys.copies).map_or(1, |copies| copies.0);
        if total > MAX_PUZZLES || number > MAX_SECTIONS {
            let limit = format!("a book holds at most {MAX_PUZZLES} puzzles in {MAX_SECTIONS} sections");
            return Err(source
                .error(section.heading.clone(), limit)
                .hint("split it into volumes that share an archive"));
        }
        let id = match section.own_id() {
            Some(id) => id.to_owned(),
            None => {
                let plain = section.default_id(&content)?;
                let mut choices = [plain.clone()].into_iter().chain((2..).map(|n| format!("{plain}-{n}")));
                choices.find(|id| ids.insert(id.clone())).unwrap_or_default()
            }
        };
        sections.push(Section {
            symbols: section.symbols(&content)?,
            label: format!("section {number} ({id})"),
            position: source.position(section.heading.start),
            has_own_id: section.keys.id.is_some(),
            title: section.keys.title.as_ref().map(|title| title.get_ref().trim().to_owned()),
            text: Vec::new(),
            span: value(&section.keys.span).map_or(1, |span| span.0),
            per_page: value(&section.keys.per_page).map(|most| most.0),
            id,
            content,
        });
    }
    Ok(sections)
}
