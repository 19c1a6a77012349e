//! A checked recipe, and the order in which its keys are read.

use std::collections::HashSet;
use std::fmt::Display;
use std::path::{Path, PathBuf};

use jiff::civil::Date;

use super::calendar::{Calendar, When, Window};
use super::included::Included;
use super::keys::{RecipeKeys, value};
use super::overrides::{Overrides, shell_quoted};
use super::parts::RecipePart;
use super::pupils::{self, Pupil};
use super::remarks::{clashing_columns, repeated_lists, unmet_requests};
use super::section::Section;
use super::take::Take;
use super::values::Arrangement;
use super::{dated, files, folder_name, running_order, sections, web};
use crate::common::settings::{Placed, Text};
use crate::common::{Diagnostic, Result};
use crate::print::design::Design;
use crate::puzzles::notation::Account;
use crate::puzzles::{Band, Fingerprint, Kind};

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
    pub parts: Vec<RecipePart>,
    /// The sections of each part that has puzzles, in the master's order.
    pub groups: Vec<Vec<usize>>,
    pub arrangement: Arrangement,
    pub copies: Option<u32>,
    /// One for each copy, or none.
    pub pupils: Vec<Pupil>,
    pub design: Design,
    /// The blake3 hash of the recipe's file.
    pub hash: String,
    /// The hash of each recipe that it extends, with the master first.
    pub extended: Vec<String>,
    /// Notes and warnings. None depends on the archive or names a path, so they can stand in an output.
    pub diagnostics: Vec<Diagnostic>,
}

impl Plan {
    pub fn load(path: &Path, overrides: &Overrides) -> Result<Self> {
        let files = files::chain(path)?;
        let (own, extended) = files.split_last().expect("a chain holds its own file");
        let (master, keys) = (&files[0], &files[0].keys);
        if let Some(extra) = keys.reject.iter().flatten().nth(MAX_REJECTS) {
            return Err(extra.place.error(format!("a recipe rejects at most {MAX_REJECTS} puzzles")));
        }
        let calendar = dated::calendar(keys, overrides)?;
        let own_edition = value(&keys.edition).unwrap_or_default();
        let own_volume = value(&keys.volume).map_or(1, |volume| volume.0);
        let edition = overrides.edition.clone().unwrap_or_else(|| own_edition.clone());
        let volume = overrides.volume.unwrap_or(own_volume);
        let is_other_book = edition != own_edition || volume != own_volume;
        let mut layers = Vec::from_iter(files.iter().map(|file| file.keys.design.clone()));
        // An ISBN names one book, so neither a client nor another edition or volume inherits it.
        let inherited = if is_other_book { files.len() } else { extended.len() };
        layers[..inherited].iter_mut().for_each(|keys| keys.isbn = None);
        let printed_volume = overrides.volume.or(value(&keys.volume).map(|volume| volume.0));
        let mut design = Design::load(&layers, Kind::words(), overrides.template.as_deref(), printed_volume)?;
        design.is_draft = overrides.is_draft;
        let pupils = keys.pupils.as_ref().map_or(Ok(Vec::new()), |name| pupils::read(name, &mut design))?;
        let mut sections = sections::read(master, calendar.as_ref(), &pupils, &mut design)?;
        let blanks = [
            ("edition", edition.clone(), edition != own_edition || !edition.is_empty()),
            ("volume", volume.to_string(), volume != own_volume || volume > 1),
        ];
        design.web = web::read(&files, &sections, &design.words, blanks)?;
        let (parts, groups) = running_order::read(&files, &mut sections, &mut design)?;
        if !edition.is_empty() && (keys.class().is_some() || design.template.layout.name_lines) {
            design.check_setting("edition", &edition)?;
            design.edition = design.words.fill("edition", &[("edition", &edition)]);
        }
        let mut diagnostics = design.warnings.clone();
        diagnostics.extend(web::remark(&files, &design));
        if is_other_book && own.keys.design.isbn.is_some() {
            let warning =
                Diagnostic::warning("the recipe's `isbn` is not printed, since the flags choose another book");
            diagnostics.push(warning.hint("set `edition` or `volume` in the recipe, with that book's own `isbn`"));
        }
        for (section, Placed { value: written, .. }) in sections.iter_mut().zip(keys.sections()) {
            for (band, word) in written.levels.iter().flat_map(|levels| &levels.0) {
                section.chapter.levels.insert(band.value.0, design.level_word(word)?);
            }
            if let Some(title) = &written.title {
                diagnostics.extend(design.check_title(title)?);
            }
            diagnostics.extend(unmet_requests(section, calendar.as_ref()));
        }
        if calendar.is_some() {
            diagnostics.extend(sections.iter().filter_map(|section| clashing_columns(section, &sections)));
        }
        diagnostics.extend(sections.iter().filter_map(|section| repeated_lists(section, &sections)));
        let mut said = HashSet::new();
        diagnostics.retain(|one| said.insert(one.message.clone()));
        let (name, client, remark) = folder_name::names(&files)?;
        diagnostics.extend(remark);
        let seed = overrides.seed.clone().or(value(&keys.seed));
        Ok(Self {
            folder: folder_name::default_folder(client.as_ref().unwrap_or(&name), volume, &edition, overrides),
            has_seed: seed.is_some(),
            seed: seed.unwrap_or_else(|| "0".into()),
            arrangement: value(&keys.arrange).unwrap_or_default(),
            copies: keys.class().map(|_| value(&keys.copies).map_or(pupils.len(), |copies| copies.0) as u32),
            pupils,
            take: Take::read(&files)?,
            path: path.to_owned(),
            book_flags: overrides.book_flags(),
            title: keys.design.title.as_ref().map(Text::as_printed).unwrap_or_default(),
            master: extended.first().map(|master| master.file.source.name.clone()),
            archive: archive(keys)?,
            reject: keys.reject.iter().flatten().map(|prefix| prefix.value.0.clone()).collect(),
            hash: own.file.hash.clone(),
            extended: extended.iter().map(|base| base.file.hash.clone()).collect(),
            name,
            client,
            edition,
            volume,
            calendar,
            sections,
            parts,
            groups,
            design,
            diagnostics,
        })
    }

    pub fn is_draft(&self) -> bool {
        self.design.is_draft
    }

    /// Whether `reject` names this puzzle.
    pub fn rejects(&self, fingerprint: Fingerprint) -> bool {
        let digits = fingerprint.to_string();
        self.reject.iter().any(|prefix| digits.starts_with(prefix))
    }

    /// The level of the pupil who gets this copy, if the class list gives one.
    pub fn level_of(&self, copy: Option<u32>) -> Option<Band> {
        self.pupils.get(copy? as usize - 1)?.level
    }

    /// Each copy's number, or just `None` for a book without copies.
    pub fn each_copy(&self) -> Vec<Option<u32>> {
        self.copies.map_or(vec![None], |copies| (1..=copies).map(Some).collect())
    }

    /// A command line for a message to suggest, in backticks. For a client's edition, it names the master's recipe.
    pub fn command(&self, name: &str, flags: impl Display) -> String {
        self.command_for(self.master.as_ref().map_or(&self.path, Path::new), name, flags)
    }

    /// The same for the recipe at this path.
    pub fn command_for(&self, recipe: &Path, name: &str, flags: impl Display) -> String {
        format!("`{}`", format!("bookgen {name} {}{} {flags}", shell_quoted(recipe), self.book_flags).trim_end())
    }

    /// The files of puzzles that its sections name.
    pub fn files(&self) -> impl Iterator<Item = &Included> {
        self.sections.iter().flat_map(|section| section.content.files())
    }

    /// What became of the lines of each file of puzzles.
    pub fn accounts(&self) -> impl Iterator<Item = &Account> {
        self.files().map(|file| &file.account)
    }

    pub fn window(&self) -> Option<Window> {
        self.calendar.as_ref().map(|calendar| calendar.window)
    }

    /// The entry of the calendar's `skip` that names this date, if any.
    pub fn holiday(&self, date: Date) -> Option<When> {
        When::among(&self.calendar.as_ref()?.skip, date)
    }

    /// How many puzzles the recipe asks for. With a calendar, the archive can make it more or fewer.
    pub fn count(&self) -> usize {
        let each: usize = self.sections.iter().map(|section| section.content.count(self.window())).sum();
        each * self.copies.unwrap_or(1) as usize
    }
}

/// A missing archive counts as empty, which would let puzzles repeat. So a path that is surely a mistake is refused.
fn archive(keys: &RecipeKeys) -> Result<Option<PathBuf>> {
    let Some(name) = &keys.archive else { return Ok(None) };
    if name.value.trim().is_empty() || name.value.trim().starts_with('~') {
        let hint = "give a path from the recipe's folder, such as \"archive\"; only a shell knows `~`";
        return Err(name.place.error("this does not name a folder for the archive").hint(hint));
    }
    Ok(Some(name.path()?.join("")))
}
