//! A recipe's file, and those that it extends.

use std::path::{Path, PathBuf};

use super::keys::RecipeKeys;
use super::section::span;
use crate::common::error::Result;
use crate::common::source::{MEGABYTE, Source, read_file};
use crate::print::design::TomlFile;

const MAX_RECIPE_BYTES: u64 = MEGABYTE;
const MAX_NESTING: usize = 8;

pub struct RecipeFile {
    pub path: PathBuf,
    pub origin: TomlFile,
    pub keys: RecipeKeys,
    /// The file's name without its folder and extension.
    pub stem: String,
    /// blake3 of its bytes.
    pub hash: String,
}

impl RecipeFile {
    fn parse(path: &Path, bytes: &[u8]) -> Result<Self> {
        let source = Source::decode(path.display().to_string(), bytes)?;
        Ok(Self {
            path: path.to_owned(),
            keys: source.toml()?,
            origin: TomlFile { source, folder: path.parent().unwrap_or(Path::new("")).to_owned() },
            stem: path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
            hash: blake3::hash(bytes).to_string(),
        })
    }

    fn check_master(&self) -> Result<()> {
        self.keys.take.as_ref().map_or(Ok(()), |take| {
            let hint = "put it in a file of its own that starts with `extends` and this recipe's name";
            Err(self.origin.blame(take, "[take] is for a client's edition").hint(hint))
        })
    }

    /// A client's edition must print its master's puzzles under its master's numbers.
    fn check_client(&self) -> Result<()> {
        let keys = &self.keys;
        let choosing = [
            ("`seed`", span(&keys.seed)),
            ("`name`", span(&keys.name)),
            ("`edition`", span(&keys.edition)),
            ("`volume`", span(&keys.volume)),
            ("`arrange`", span(&keys.arrange)),
            ("`copies`", span(&keys.copies)),
            ("`archive`", keys.archive.as_ref().map(|archive| archive.span())),
            ("`reject`", keys.reject.first().map(|prefix| prefix.span.clone())),
            ("[calendar]", keys.calendar.as_ref().map(|calendar| calendar.span())),
            ("[[section]]", keys.section.first().map(|section| section.span())),
        ];
        choosing.into_iter().find_map(|(key, span)| Some((key, span?))).map_or(Ok(()), |(key, span)| {
            let message = format!("a recipe that extends another cannot set {key}, which chooses the puzzles");
            let hint = "set it in the master, or remove `extends` to make a book of its own";
            Err(self.origin.source.error(span, message).hint(hint))
        })
    }
}

/// The master first, and the recipe at `path` last. Without `extends` they are one.
pub fn chain(path: &Path) -> Result<Vec<RecipeFile>> {
    let mut files = vec![RecipeFile::parse(path, &read_file(path, MAX_RECIPE_BYTES)?)?];
    let mut seen = vec![path.canonicalize().ok()];
    while let Some(client @ RecipeFile { origin, keys: RecipeKeys { extends: Some(name), .. }, .. }) = files.last() {
        client.check_client()?;
        let path = origin.path(name)?;
        let refuse = |message: &str, hint: &str| origin.blame(name, message).hint(hint);
        let bytes = read_file(&path, MAX_RECIPE_BYTES).map_err(|cause| {
            let hint = "give the master recipe's path from this file's folder; a template goes in `template`";
            origin.blame(name, cause.into_problem()).hint(hint)
        })?;
        let identity = path.canonicalize().ok();
        if seen.contains(&identity) {
            return Err(refuse("this recipe extends itself", "extend the master, which has the sections"));
        } else if files.len() == MAX_NESTING {
            return Err(refuse(
                &format!("recipes are nested over the limit of {MAX_NESTING} files"),
                "merge some of them",
            ));
        }
        seen.push(identity);
        files.push(RecipeFile::parse(&path, &bytes)?);
    }
    files.reverse();
    files[0].check_master()?;
    Ok(files)
}
