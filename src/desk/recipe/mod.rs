//! From a recipe's text to a checked plan.

mod calendar;
mod dated;
mod files;
mod folder_name;
mod included;
mod keys;
mod overrides;
mod parts;
mod remarks;
mod running_order;
mod section;
mod take;
mod values;

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use calendar::{Calendar, Exception, Pattern, Planned, Special, Week, When, Window};
pub use included::Included;
pub use keys::{Days, Side, Volume};
pub use overrides::{Overrides, quoted};
pub use parts::{Listed, Standard, Subject};
pub use section::{Section, SectionContent, extent, usual_size};
pub use take::Take;
pub use values::{Arrangement, Size};

use crate::common::diagnostic::Diagnostic;
use crate::common::error::{Error, Result};
use crate::common::source::control_in;
use crate::print::design::{Design, TomlFile, as_printed};
use crate::puzzles::notation::Account;
use files::RecipeFile;
use keys::{RecipeKeys, value};
use remarks::{clashing_columns, unmet_requests};
use running_order::RunningOrder;
use section::SectionReader;

const MAX_SECTIONS: usize = 1000;
const MAX_PUZZLES: usize = 100_000;
pub const MAX_DAYS: usize = 3660;
const MAX_REJECTS: usize = 10_000;

/// Everything that a build needs, apart from the archive's contents.
#[derive(Debug, Clone)]
pub struct Plan {
    pub name: String,
    /// The output folder's name, unless the command line gives one.
    pub folder: String,
    pub seed: String,
    /// Whether the recipe or a flag gives `seed`.
    pub has_seed: bool,
    /// Empty where there is none.
    pub edition: String,
    /// 1 where there is none.
    pub volume: usize,
    /// The master's title, by which the archive knows the book whatever a client calls it.
    pub title: String,
    /// For a client's edition, the path of its master.
    pub master: Option<String>,
    /// For a client's edition, what it is called.
    pub client: Option<String>,
    pub take: Take,
    /// The recipe's own file.
    pub path: PathBuf,
    /// The flags that choose this book, for the commands that messages suggest.
    book_flags: String,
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
        let own_book = (value(&keys.edition).unwrap_or_default(), value(&keys.volume).map_or(1, |volume| volume.0));
        let edition = overrides.edition.clone().unwrap_or_else(|| own_book.0.clone());
        let volume = overrides.volume.unwrap_or(own_book.1);
        let is_other_book = (&edition, volume) != (&own_book.0, own_book.1);
        let mut layers: Vec<_> = files.iter().map(|file| (file.keys.design_keys(), &file.origin)).collect();
        layers[0].0.volume = overrides.volume.or(layers[0].0.volume);
        // An ISBN names one book, so neither a client nor another edition or volume inherits it.
        let inherited = if is_other_book { files.len() } else { extended.len() };
        layers[..inherited].iter_mut().for_each(|(keys, _)| keys.isbn = None);
        let mut design = Design::load(&layers, overrides.template.as_deref())?;
        design.is_draft = overrides.is_draft;
        let RunningOrder { parts, groups, arrangement, copies } =
            RunningOrder::read(&files, &mut sections, &mut design)?;
        if !edition.is_empty() && (copies.is_some() || design.template.layout.name_lines.0) {
            design.check_setting("edition", &edition)?;
            design.edition = design.words.fill("edition", &[("edition", &edition)]);
        }
        let mut diagnostics = design.warnings.clone();
        diagnostics.extend((is_other_book && own.keys.isbn.is_some()).then(|| {
            Diagnostic::warning("the recipe's `isbn` is not printed, since the flags choose another book")
                .hint("set `edition` or `volume` in the recipe, with that book's own `isbn`")
        }));
        for (section, written) in sections.iter_mut().zip(&keys.section) {
            for (band, word) in written.get_ref().levels.iter().flat_map(|levels| levels.given()) {
                section.levels.insert(band, design.level_word(word, origin)?);
            }
        }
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
        let (name, mut remark) = folder_name::read(master)?;
        let mut client = None;
        if !extended.is_empty() {
            let (stem, own_remark) = folder_name::read(own)?;
            let taken = Vec::from_iter(extended[1..].iter().map(|file| &*file.stem).chain([&*name]));
            (client, remark) = (Some(folder_name::of_client(stem, own, &taken)), own_remark);
        }
        diagnostics.extend(remark);
        let seed = overrides.seed.clone().or(value(&keys.seed));
        Ok(Self {
            folder: folder_name::default_folder(client.as_ref().unwrap_or(&name), volume, &edition, overrides),
            has_seed: seed.is_some(),
            seed: seed.unwrap_or_else(|| "0".into()),
            take: Take::read(&files)?,
            path: path.to_owned(),
            book_flags: overrides.book_flags(),
            title: layers[0].0.title.as_ref().map(as_printed).unwrap_or_default(),
            master: extended.first().map(|master| master.origin.source.name.clone()),
            archive: archive(origin, keys)?,
            reject: keys.reject.iter().map(|prefix| prefix.value.0.clone()).collect(),
            hash: own.hash.clone(),
            extended: extended.iter().map(|file| file.hash.clone()).collect(),
            name,
            client,
            edition,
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

    pub fn is_draft(&self) -> bool {
        self.design.is_draft
    }

    /// A command for this book, or for its master, in backticks.
    pub fn command(&self, name: &str, flags: impl std::fmt::Display) -> String {
        self.master.as_ref().map_or_else(|| self.own_command(name, &flags), |it| self.command_for(it, name, &flags))
    }

    /// The same for a client's edition itself.
    pub fn own_command(&self, name: &str, flags: impl std::fmt::Display) -> String {
        self.command_for(&self.path.to_string_lossy(), name, flags)
    }

    fn command_for(&self, recipe: &str, name: &str, flags: impl std::fmt::Display) -> String {
        format!("`{}`", format!("bookgen {name} {}{} {flags}", quoted(recipe), self.book_flags).trim_end())
    }

    /// The files that the recipe reads and that a build could be told to write over.
    pub fn input_paths(&self) -> impl Iterator<Item = &Path> {
        let puzzles = self.sections.iter().flat_map(|section| section.content.files()).map(|file| &*file.path);
        puzzles.chain(self.design.inputs.pictures.iter().map(PathBuf::as_path))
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
        let (id, default_id) = match section.own_id() {
            Some(id) => (id.to_owned(), None),
            None => {
                let plain = section.default_id(&content)?;
                let mut choices = [plain.clone()].into_iter().chain((2..).map(|n| format!("{plain}-{n}")));
                (choices.find(|id| ids.insert(id.clone())).unwrap_or_default(), Some(plain))
            }
        };
        sections.push(Section {
            symbols: section.symbols(&content)?,
            label: format!("section {number} ({id})"),
            position: source.position(section.heading.start),
            default_id,
            title: section.keys.title.as_ref().map(|title| title.get_ref().trim().to_owned()),
            was: value(&section.keys.was).map(|id| id.0),
            text: Vec::new(),
            levels: BTreeMap::new(),
            span: value(&section.keys.span).map_or(1, |span| span.0),
            per_page: value(&section.keys.per_page).map(|most| most.0),
            id,
            content,
        });
    }
    Ok(sections)
}
