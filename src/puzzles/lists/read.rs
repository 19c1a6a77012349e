//! Reads a section's lists, in whichever form they are kept.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::alphabet::Alphabet;
use super::lettering::Lettering;
use super::lexicon::Lexicon;
use super::list::{List, error_at};
use super::typed::{Entry, TypedList};
use super::{folder, sheet, text};
use crate::common::{Error, MEGABYTE, Problem, Result, Source, counted, did_you_mean, fold, read_file};

/// The most that a section's lists and its `block` hold together.
const MOST_BYTES: u64 = 4 * MEGABYTE;
/// As many as a book has puzzles.
const MOST_LISTS: usize = 100_000;

pub struct ListsRequest<'a> {
    /// A file or a folder.
    pub path: &'a Path,
    /// The title of the list to start at.
    pub first: Option<&'a str>,
    pub per_puzzle: Option<usize>,
    pub block: Option<&'a Path>,
    /// The code of a built-in language, and the letters of the book's alphabet.
    pub language: &'a str,
    pub alphabet: &'a str,
}

#[derive(Debug, Clone)]
pub struct Lists {
    /// One for each puzzle. There is at least one.
    pub all: Vec<Arc<List>>,
    /// The position of each, by its title.
    titles: HashMap<String, usize>,
    /// The file or the folder, as messages name it.
    pub name: String,
    /// Every file that was read, and one hash of them all.
    pub paths: Vec<PathBuf>,
    pub hash: String,
}

/// The files that have been read so far.
#[derive(Default)]
struct Opened {
    paths: Vec<PathBuf>,
    hasher: blake3::Hasher,
    bytes: u64,
}

impl Opened {
    fn open(&mut self, path: &Path) -> Result<Source> {
        let bytes = read_file(path, MOST_BYTES)?;
        self.bytes += bytes.len() as u64;
        if self.bytes > MOST_BYTES {
            let cause = format!("with it, the section's lists are over the limit of {} MB", MOST_BYTES / MEGABYTE);
            return Err(Error::file("read", path, cause));
        }
        self.hasher.update(blake3::hash(&bytes).as_bytes());
        self.paths.push(path.to_owned());
        Source::decode(path.display().to_string(), &bytes)
    }

    fn lists(&mut self, &ListsRequest { path, block, .. }: &ListsRequest<'_>) -> Result<Vec<TypedList>> {
        let is_sheet = path.extension().is_some_and(|end| ["csv", "tsv"].iter().any(|it| end.eq_ignore_ascii_case(it)));
        if path.is_dir() {
            folder::files(path, block)?.iter().map(|path| folder::read(path, &self.open(path)?)).collect()
        } else if is_sheet {
            sheet::read(&self.open(path)?)
        } else {
            text::read(&self.open(path)?)
        }
    }

    /// Blocking too much does no harm, so a title counts, and so does each longer word of a phrase or a remark.
    fn blocked(&mut self, path: &Path, alphabet: &Alphabet) -> Result<Lexicon> {
        let (source, mut words) = (self.open(path)?, Vec::new());
        for Entry { text, .. } in text::lines(&source).into_iter().flat_map(text::pieces) {
            let spelt = |text, fewest| alphabet.spell(text).ok().filter(|letters| letters.len() >= fewest);
            let parts = text.split(|character: char| !character.is_alphabetic()).filter_map(|part| spelt(part, 3));
            words.extend(parts.chain(spelt(&text, 2)));
        }
        Ok(words.into_iter().collect())
    }
}

impl List {
    /// A list without a title, from one line of words. `None` if they make no list.
    pub fn of_line(line: &str, language: &str, alphabet: &str) -> Option<Arc<Self>> {
        let alphabet = Alphabet::new(alphabet);
        let typed = TypedList { file: "".into(), title: text::title((1, "")), words: text::pieces((1, line)) };
        let lettering = Arc::new(Lettering::new(language, &alphabet, Lexicon::default()));
        typed.deal(&alphabet, &lettering, None).ok()?.pop().map(Arc::new)
    }
}

impl Lists {
    pub fn read(request: &ListsRequest<'_>) -> Result<Self> {
        let (alphabet, mut opened) = (Alphabet::new(request.alphabet), Opened::default());
        let (typed_lists, name) = (opened.lists(request)?, request.path.display().to_string());
        let blocked = request.block.map(|path| opened.blocked(path, &alphabet)).transpose()?;
        let lettering = Arc::new(Lettering::new(request.language, &alphabet, blocked.unwrap_or_default()));
        let (mut all, mut titles) = (Vec::<Arc<List>>::new(), HashMap::new());
        let is_first = |title: &str| request.first.is_none_or(|first| fold(first) == fold(title));
        for typed in &typed_lists {
            for list in typed.deal(&alphabet, &lettering, request.per_puzzle)? {
                if all.is_empty() && !is_first(&typed.title.text) && !is_first(&list.title) {
                    continue;
                }
                // The archive finds a list's puzzle by its title.
                if let Some(first) = titles.insert(list.title.clone(), all.len()) {
                    let List { title, file, line, .. } = &*all[first];
                    let message = format!("the list at {file}:{line} has the title \"{title}\" too");
                    return Err(error_at(&list.file, list.line, message).hint("give each list a title of its own"));
                }
                if all.len() == MOST_LISTS {
                    let message = format!("this is past the limit of {MOST_LISTS} lists");
                    return Err(error_at(&list.file, list.line, message));
                }
                opened.hasher.update(blake3::hash(list.title.as_bytes()).as_bytes());
                all.push(Arc::new(List { position: all.len(), ..list }));
            }
        }
        if let Some(first) = request.first.filter(|_| all.is_empty()) {
            let nearest = did_you_mean(first, &Vec::from_iter(typed_lists.iter().map(|typed| &*typed.title.text)));
            let hint = nearest.unwrap_or_else(|| "`first_list` is the title of the list to start at".into());
            return Err(Error::invalid(format!("{name} has no list with the title \"{first}\"")).hint(hint));
        } else if all.is_empty() {
            return Err(Error::invalid(format!("{name} holds no list")).hint("write a title, and its words under it"));
        }
        Ok(Self { all, titles, name, paths: opened.paths, hash: opened.hasher.finalize().to_string() })
    }

    pub fn titled(&self, title: &str) -> Option<&Arc<List>> {
        self.titles.get(title).map(|&position| &self.all[position])
    }

    /// The first so many, unless there are fewer.
    pub fn first(&self, count: usize) -> std::result::Result<&[Arc<List>], Problem> {
        self.all.get(..count).ok_or_else(|| {
            let held = counted(self.all.len(), "puzzle");
            Problem::new(format!("{count} puzzles are asked for, and {} has the words for {held}", self.name))
                .hint("each puzzle takes one list: ask for fewer, add lists, or deal long ones out with `per_puzzle`")
        })
    }
}
