//! Loads the user's own pages: Markdown, and the pictures in it or beside it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::book::Design;
use super::markdown::text_length;
use super::pictures::MAX_IMAGE_BYTES;
use super::texts::{MAX_TEXT_CHARACTERS, within_limit};
use crate::common::settings::Text;
use crate::common::{Error, MEGABYTE, Problem, Result, Source, read_file};
use crate::print::document::Block;
use crate::print::frame::Picture;

/// The limit for one page, not counting its embedded pictures.
const MAX_PAGE_BYTES: usize = MEGABYTE as usize;
/// What even the shortest page counts as, so that pages which embed each other many times soon reach the limit.
const LEAST_PAGE_BYTES: usize = 1000;
const MAX_EMBEDDING: usize = 8;
/// The limits for all of a book's pages and pictures together, because they are in memory at once.
const MAX_TOTAL_BYTES: usize = 4 * MEGABYTE as usize;
const MAX_TOTAL_PIXELS: usize = 400_000_000;

/// Makes the error for a byte of a text as it was typed.
pub type Blame<'a> = &'a dyn Fn(usize, Problem) -> Error;

/// Turns Markdown into blocks, given the folder at which its paths start. A page can embed other pages, so the reader
/// calls the loader, and the loader calls the reader again.
pub type Reader = fn(&str, &Path, &mut PageLoader<'_>, Blame<'_>) -> Result<Vec<Block>>;

/// Adds what it reads to the design's inputs and warnings.
pub struct PageLoader<'a> {
    pub(super) design: &'a mut Design,
    pub(super) reader: Reader,
    pictures: HashMap<PathBuf, Arc<Picture>>,
    bytes: usize,
    pixels: usize,
    /// How many pages are being read, each embedded in the one before.
    depth: usize,
}

/// A Markdown file that is known to be within the limits.
pub struct PageFile {
    source: Source,
    folder: PathBuf,
}

impl<'a> PageLoader<'a> {
    pub(super) fn new(design: &'a mut Design, reader: Reader) -> Self {
        Self { design, reader, pictures: HashMap::new(), bytes: 0, pixels: 0, depth: 0 }
    }

    /// The Markdown file that a recipe names. Opening is quick, so all of a book's can be opened before any is read.
    pub fn open_named(&mut self, name: &Text) -> Result<PageFile> {
        self.open(&name.path()?, &|problem| name.place.error(problem))
    }

    /// `blame` makes an error at the place that names the file.
    pub(super) fn open(&mut self, path: &Path, blame: &dyn Fn(Problem) -> Error) -> Result<PageFile> {
        if self.depth >= MAX_EMBEDDING {
            return Err(blame(format!("pages are embedded in each other over {MAX_EMBEDDING} deep").into()));
        }
        let bytes = read_file(path, MAX_IMAGE_BYTES)
            .map_err(|cause| blame(cause.into_problem()).hint("paths start at the recipe's folder"))?;
        let source = Source::decode(path.display().to_string(), &bytes)?;
        let length = text_length(&source.text);
        self.bytes += length.max(LEAST_PAGE_BYTES);
        let limits =
            [(length, MAX_PAGE_BYTES, "this page's text"), (self.bytes, MAX_TOTAL_BYTES, "the book's Markdown")];
        if let Some((_, limit, what)) = limits.into_iter().find(|(bytes, limit, _)| bytes > limit) {
            return Err(blame(format!("{what} is over the limit of {} MB", limit as u64 / MEGABYTE).into()));
        }
        self.design.inputs.add(&format!("page {}", file_name(path)), &bytes);
        Ok(PageFile { source, folder: path.parent().unwrap_or(path).to_owned() })
    }

    pub fn read(&mut self, PageFile { source, folder }: &PageFile) -> Result<Vec<Block>> {
        self.depth += 1;
        let blocks = (self.reader)(&source.text, folder, self, &|at, problem| source.error(at..at + 1, problem))?;
        self.depth -= 1;
        if blocks.is_empty() {
            return Err(Error::invalid(format!("{} is empty", source.name)).hint("for an empty page, list `blank`"));
        }
        Ok(blocks)
    }

    /// Markdown that stands in a recipe, or in the file that it names.
    pub fn text(&mut self, text: &Text) -> Result<Vec<Block>> {
        within_limit(text, MAX_TEXT_CHARACTERS)?;
        let name = text.value.trim().to_lowercase();
        if name.ends_with(".md") && (!name.contains(char::is_whitespace) || text.path().is_ok_and(|it| it.is_file())) {
            let file = self.open_named(text)?;
            return self.read(&file);
        }
        // A text may be indented to line up with its key. Markdown would take that for code, so the indent is removed.
        let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
        let lines = || text.value.lines();
        let common = lines().skip(1).filter(|line| !line.trim().is_empty()).map(indent).min().unwrap_or(usize::MAX);
        let flush = Vec::from_iter(lines().map(|line| &line[indent(line).min(common)..])).join("\n");
        (self.reader)(flush.trim(), text.place.folder(), self, &|_, problem| text.place.error(problem))
    }

    /// A picture that is to fill a page.
    pub fn plate(&mut self, name: &Text) -> Result<Arc<Picture>> {
        let path = name.path()?;
        let picture = self.picture(&path).map_err(|problem| name.place.error(problem))?;
        self.design.check_fitted(&file_name(&path), &picture, self.design.template.room(), name);
        Ok(picture)
    }

    pub(super) fn picture(&mut self, path: &Path) -> std::result::Result<Arc<Picture>, Problem> {
        if let Some(known) = self.pictures.get(path) {
            return Ok(known.clone());
        }
        let picture = self.design.read_picture(&format!("image {}", file_name(path)), path)?;
        let picture = self.count(picture)?;
        Ok(self.pictures.entry(path.to_owned()).or_insert(picture).clone())
    }

    /// A picture whose bytes are part of a page, and so are among the inputs already.
    pub(super) fn embedded_picture(&mut self, bytes: &[u8]) -> std::result::Result<Arc<Picture>, Problem> {
        self.count(Picture::decode(bytes).map_err(|cause| format!("cannot use this embedded picture: {cause}"))?)
    }

    fn count(&mut self, picture: Picture) -> std::result::Result<Arc<Picture>, Problem> {
        self.pixels += picture.width * picture.height;
        if self.pixels > MAX_TOTAL_PIXELS {
            let limit = MAX_TOTAL_PIXELS / 1_000_000;
            return Err(format!("the book's pictures are over the limit of {limit} million pixels in all").into());
        }
        Ok(Arc::new(picture))
    }
}

/// A file's name without its folder, so that no output depends on where the file is kept.
fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
