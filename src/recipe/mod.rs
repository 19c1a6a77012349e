//! From a recipe's text to a checked plan.

mod calendar;
mod keys;
mod section;
mod values;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use jiff::civil::Date;

pub use calendar::{Calendar, Week};
pub use keys::{Days, Side, Target};
pub use section::{Content, Included, Section, extent, usual_size};
pub use values::{Size, Whole, Word};

use crate::design::Design;
use crate::error::{Error, Result};
use crate::source::{MEGABYTE, Source, read_file, resolve};
use keys::{RecipeKeys, value};
use section::Written;

const MAX_RECIPE_BYTES: u64 = MEGABYTE;
const MAX_SECTIONS: usize = 1000;
const MAX_PUZZLES: usize = 100_000;
const MAX_DAYS: usize = 3660;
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
    pub seed: String,
    /// Empty where there is none.
    pub edition: String,
    pub archive: Option<PathBuf>,
    /// Starts of fingerprints, in lower case.
    pub reject: Vec<String>,
    pub calendar: Option<Calendar>,
    pub sections: Vec<Section>,
    pub design: Design,
    /// blake3 of the recipe's file.
    pub hash: String,
    pub warnings: Vec<String>,
}

/// The JSON Schema of a recipe.
pub fn schema() -> String {
    let settings = schemars::generate::SchemaSettings::draft07();
    format!("{:#}", settings.into_generator().into_root_schema_for::<RecipeKeys>().to_value())
}

impl Plan {
    pub fn load(path: &Path, overrides: &Overrides) -> Result<Self> {
        let bytes = read_file(path, MAX_RECIPE_BYTES)?;
        let source = Source::decode(path.display().to_string(), &bytes)?;
        let keys: RecipeKeys = source.toml()?;
        let folder = path.parent().unwrap_or(Path::new(""));
        if let Some(extra) = keys.reject.get(MAX_REJECTS) {
            let message = format!("a recipe rejects at most {MAX_REJECTS} puzzles");
            return Err(source.error(extra.span.clone(), &message, None));
        }
        let calendar = calendar(&keys, overrides)?;
        let sections = sections(&source, &keys, folder, calendar.as_ref())?;
        let design = Design::load(&keys.design_keys(), &source, folder, overrides.template.as_deref())?;
        let mut warnings = design.warnings.clone();
        for (section, written) in sections.iter().zip(&keys.section) {
            if let Some(title) = &written.get_ref().title {
                warnings.extend(design.check_title(title, &source)?);
            }
            let lowered = section.content.orders().into_iter().filter_map(|order| order.warning());
            warnings.extend(lowered.map(|warning| format!("{}: {warning}", section.label)));
        }
        let mut said = HashSet::new();
        warnings.retain(|warning| said.insert(warning.clone()));
        Ok(Self {
            name: name(&source, &keys, path)?,
            seed: overrides.seed.clone().or(value(&keys.seed)).unwrap_or_else(|| "0".into()),
            edition: overrides.edition.clone().or(value(&keys.edition)).unwrap_or_default(),
            archive: archive(&source, &keys, folder)?,
            reject: keys.reject.iter().map(|prefix| prefix.value.0.clone()).collect(),
            hash: blake3::hash(&bytes).to_string(),
            calendar,
            sections,
            design,
            warnings,
        })
    }

    pub fn count(&self) -> usize {
        self.sections.iter().map(|section| count(&section.content, self.calendar.as_ref())).sum()
    }
}

/// How many puzzles a section asks for.
pub fn count(content: &Content, calendar: Option<&Calendar>) -> usize {
    match content {
        Content::Counts(counts) => counts.iter().map(|(_, count)| count).sum(),
        Content::File(included) => included.puzzles.len(),
        Content::Week(week) => calendar.into_iter().flat_map(Calendar::dates).filter_map(|date| week.on(date)).count(),
    }
}

fn name(source: &Source, keys: &RecipeKeys, path: &Path) -> Result<String> {
    let stem = || path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let name = value(&keys.name).unwrap_or_else(stem);
    let is_unsafe = |c: char| c.is_control() || matches!(c, '/' | '\\' | ':');
    if name.contains(is_unsafe) || name.trim_matches(['.', ' ']).is_empty() || name.len() > 200 {
        let span = keys.name.as_ref().map_or(0..0, |name| name.span.clone());
        let hint = "give a short `name` with no slash or colon; --out chooses another folder";
        return Err(source.error(span, "the book's name cannot name a folder", Some(hint)));
    }
    Ok(name)
}

/// A missing archive counts as empty, so a path that cannot mean what it seems to must not pass.
fn archive(source: &Source, keys: &RecipeKeys, folder: &Path) -> Result<Option<PathBuf>> {
    let Some(name) = &keys.archive else { return Ok(None) };
    if name.get_ref().trim().is_empty() || name.get_ref().trim().starts_with('~') {
        let hint = "give a path from the recipe's folder, such as \"archive\"; only a shell knows `~`";
        return Err(source.error(name.span(), "this does not name a folder for the archive", Some(hint)));
    }
    Ok(Some(resolve(folder, name.get_ref()).join("")))
}

fn calendar(keys: &RecipeKeys, overrides: &Overrides) -> Result<Option<Calendar>> {
    let Some(keys) = &keys.calendar else {
        return match (overrides.start, overrides.days) {
            (None, None) => Ok(None),
            _ => Err(Error::invalid("--start and --days need a recipe with a [calendar]")),
        };
    };
    Ok(Some(Calendar {
        origin: keys.start.value,
        first_number: value(&keys.first_number).map_or(1, |number| number.0 as u32),
        start: overrides.start.unwrap_or(keys.start.value),
        days: overrides.days.or(value(&keys.days).map(|days| days.0)).unwrap_or(7),
    }))
}

fn sections(source: &Source, keys: &RecipeKeys, folder: &Path, calendar: Option<&Calendar>) -> Result<Vec<Section>> {
    if keys.section.is_empty() {
        let hint = "add a [[section]] with a `kind` and `counts`; `bookgen init` writes an example";
        return Err(source.error(0..0, "this recipe has no sections", Some(hint)));
    }
    let written = keys.section.iter().map(|keys| Written { source, keys: keys.get_ref(), heading: keys.span() });
    let written: Vec<Written<'_>> = written.collect();
    // In lower case, because some file systems do not tell the cases apart.
    let mut ids = HashSet::new();
    for section in &written {
        if section.own_id()?.is_some_and(|id| !ids.insert(id.to_lowercase())) {
            let span = section.keys.id.as_ref().map_or(0..0, |id| id.span.clone());
            return Err(source.error(span, "another section has this id", None));
        }
    }
    let (mut sections, mut total) = (Vec::new(), 0);
    for (number, section) in (1..).zip(&written) {
        let refuse = |message: &str, hint| Err(source.error(section.heading.clone(), message, Some(hint)));
        let content = section.content(folder, calendar.is_some())?;
        total += count(&content, calendar);
        if total > MAX_PUZZLES || number > MAX_SECTIONS {
            let limit = format!("a book holds at most {MAX_PUZZLES} puzzles in {MAX_SECTIONS} sections");
            return refuse(&limit, "split it into volumes that share an archive");
        }
        if let (Some(calendar), Content::Week(week)) = (calendar, &content)
            && calendar.number(week, calendar.start) < 1
        {
            let message = format!("{} is before this section's puzzle number 1", calendar.start);
            return refuse(&message, "use a later --start, or an earlier `start` in the calendar");
        }
        let id = match section.own_id()? {
            Some(id) => id.to_owned(),
            None => {
                let plain = section.default_id(&content)?;
                let mut choices = [plain.clone()].into_iter().chain((2..).map(|n| format!("{plain}-{n}")));
                choices.find(|id| ids.insert(id.clone())).unwrap_or_default()
            }
        };
        sections.push(Section {
            label: format!("section {number} ({id})"),
            title: section.keys.title.as_ref().map(|title| title.get_ref().trim().to_owned()),
            per_page: value(&section.keys.per_page).map(|most| most.0),
            id,
            content,
        });
    }
    if total == 0 {
        return Err(Error::invalid("no section has a puzzle on these days; change --start or --days"));
    }
    Ok(sections)
}
