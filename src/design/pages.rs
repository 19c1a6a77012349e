//! Loads the user's own pages: Markdown, and the pictures in it or beside it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use toml::Spanned;

use super::pictures::MAX_IMAGE_BYTES;
use super::texts::{MAX_TEXT_CHARACTERS, within_limit};
use super::toml_file::{TomlFile, file_name};
use super::{Design, markdown};
use crate::diagnostic::Problem;
use crate::document::Block;
use crate::error::{Error, Result};
use crate::frame::Picture;
use crate::source::{MEGABYTE, Source, read_file};

const MAX_PAGE_BYTES: u64 = MEGABYTE;
/// For all of a book's pages and pictures together, which are in memory at once.
const MAX_TOTAL_BYTES: usize = 4 * MEGABYTE as usize;
const MAX_TOTAL_PIXELS: usize = 400_000_000;

/// Adds what it reads to the design's inputs and warnings.
pub struct PageLoader<'a> {
    pub(super) design: &'a mut Design,
    pictures: HashMap<PathBuf, Arc<Picture>>,
    bytes: usize,
    pixels: usize,
}

impl<'a> PageLoader<'a> {
    pub fn new(design: &'a mut Design) -> Self {
        Self { design, pictures: HashMap::new(), bytes: 0, pixels: 0 }
    }

    /// The Markdown file that a recipe names.
    pub fn file(&mut self, name: &Spanned<String>, recipe: &TomlFile) -> Result<Vec<Block>> {
        let path = recipe.path(name)?;
        let bytes = read_file(&path, MAX_PAGE_BYTES)
            .map_err(|cause| recipe.blame(name, cause.into_problem()).hint("paths start at the recipe's folder"))?;
        self.bytes += bytes.len();
        if self.bytes > MAX_TOTAL_BYTES {
            let limit = MAX_TOTAL_BYTES as u64 / MEGABYTE;
            return Err(recipe.blame(name, format!("the book's Markdown is over the limit of {limit} MB in all")));
        }
        self.design.inputs.add(&format!("page {}", file_name(&path)), &bytes);
        let source = Source::decode(path.display().to_string(), &bytes)?;
        let folder = path.parent().unwrap_or(&recipe.folder);
        let blocks = markdown::read(&source.text, folder, self, &|span, problem| source.error(span, problem))?;
        if blocks.is_empty() {
            return Err(recipe
                .blame(name, format!("{} is empty", source.name))
                .hint("for an empty page, list `blank`"));
        }
        Ok(blocks)
    }

    /// Markdown that stands in a recipe.
    pub fn text(&mut self, text: &Spanned<String>, recipe: &TomlFile) -> Result<Vec<Block>> {
        within_limit(text, MAX_TEXT_CHARACTERS, recipe)?;
        // A text that is indented to line up with its key is no block of code.
        let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
        let lines = || text.get_ref().lines();
        let common = lines().skip(1).filter(|line| !line.trim().is_empty()).map(indent).min().unwrap_or(usize::MAX);
        let flush = Vec::from_iter(lines().map(|line| &line[indent(line).min(common)..])).join("\n");
        markdown::read(flush.trim(), &recipe.folder, self, &|_, problem| recipe.blame(text, problem))
    }

    /// A picture that is to fill a page.
    pub fn plate(&mut self, name: &Spanned<String>, recipe: &TomlFile) -> Result<Arc<Picture>> {
        let path = recipe.path(name)?;
        let picture = self.picture(&path).map_err(|problem| recipe.blame(name, problem))?;
        self.design.check_fitted(&file_name(&path), &picture, self.design.template.room(), (name, recipe));
        Ok(picture)
    }

    pub(super) fn picture(&mut self, path: &Path) -> std::result::Result<Arc<Picture>, Problem> {
        if let Some(known) = self.pictures.get(path) {
            return Ok(known.clone());
        }
        let bytes = read_file(path, MAX_IMAGE_BYTES).map_err(Error::into_problem)?;
        let picture = self
            .design
            .decode(&format!("image {}", file_name(path)), path, &bytes)
            .map_err(|cause| format!("cannot use {}: {cause}", path.display()))?;
        self.pixels += picture.width * picture.height;
        if self.pixels > MAX_TOTAL_PIXELS {
            let limit = MAX_TOTAL_PIXELS / 1_000_000;
            return Err(format!("the book's pictures are over the limit of {limit} million pixels in all").into());
        }
        Ok(self.pictures.entry(path.to_owned()).or_insert(Arc::new(picture)).clone())
    }
}
