//! manifest.json: what a build was made from, and the hash of everything that it wrote.

use std::collections::BTreeMap;
use std::path::Path;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::built::Built;
use crate::common::{MEGABYTE, Result, Word, read_file};
use crate::desk::archive::BookId;
use crate::desk::batch::{Book, Entry};
use crate::desk::recipe::{Days, Plan, Planned, SectionContent, Window};

pub const MANIFEST: &str = "manifest.json";
/// What `publish --as-built` adds to the archive.
pub const PUBLICATION: &str = "publication.jsonl";
const MASTER: &str = "master recipe";
const MAX_BYTES: u64 = 256 * MEGABYTE;

/// Takes each file of a build: its path within the output folder, and its bytes.
pub type Sink<'a> = dyn FnMut(&str, &[u8]) -> Result<()> + 'a;

/// Every hash is blake3, in hexadecimal.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Manifest {
    pub format: u32,
    pub program: String,
    /// The highest generator version among the recipe's kinds.
    pub generator: u32,
    pub name: String,
    pub seed: String,
    pub edition: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub volume: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<Date>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub days: Option<usize>,
    /// For a client's edition, what it is called.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub client: Option<String>,
    /// For a client's edition, the puzzles of earlier days whose solutions it prints.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub solves: Vec<Built>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub draft: bool,
    /// Whether the recipe named an archive, so that the build was meant to be published.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub has_archive: bool,
    pub recipe: String,
    /// The hashes of the extended recipes, templates, fonts, languages, images and included files. Each label starts
    /// with what sort of input it is.
    pub inputs: BTreeMap<String, String>,
    /// The hash of each file, by its path within the folder. Paths have `/` on every system.
    pub outputs: BTreeMap<String, String>,
}

impl Manifest {
    /// The manifest of a build that has written nothing yet.
    pub fn new(plan: &Plan, book: &Book) -> Self {
        let mut inputs: BTreeMap<_, _> = plan.design.inputs.hashes.iter().cloned().collect();
        for (depth, hash) in plan.extended.iter().enumerate() {
            let label = if depth == 0 { MASTER.into() } else { format!("extended recipe ({depth})") };
            inputs.insert(label, hash.clone());
        }
        for section in &plan.sections {
            if let SectionContent::File(file) = &section.content {
                inputs.insert(format!("file of section {}", section.id()), file.hash.clone());
            }
            if let Some(lists) = &section.lists {
                inputs.insert(format!("text of the lists of section {}", section.id()), lists.hash.clone());
            }
            if let Some(file) = section.content.pattern().and_then(|pattern| pattern.previous.as_ref()) {
                inputs.insert(format!("previous puzzle of section {}", section.id()), file.hash.clone());
            }
            for date in plan.window().into_iter().flat_map(Window::dates) {
                if let Some(Planned::Guest(file)) = section.content.pattern().and_then(|pattern| pattern.on(date)) {
                    inputs.insert(format!("file of section {} on {date}", section.id()), file.hash.clone());
                }
            }
        }
        let solved = book.earlier.iter().filter(|entry| plan.client.is_some() && !entry.is_previous());
        let built = |it: &Entry| Built { date: it.date, number: it.number, fingerprint: it.proved.fingerprint };
        let kinds = plan.sections.iter().flat_map(|section| section.content.kinds());
        Self {
            format: 1,
            program: concat!("bookgen ", env!("CARGO_PKG_VERSION")).into(),
            generator: kinds.map(|kind| kind.about().generator).max().unwrap_or(0),
            name: plan.name.clone(),
            seed: plan.seed.clone(),
            edition: Some(plan.edition.clone()).filter(|edition| !edition.is_empty()),
            volume: Some(plan.volume).filter(|&volume| volume > 1),
            start: plan.window().map(|window| window.start),
            days: plan.window().map(|window| window.days),
            client: plan.client.clone(),
            solves: solved.map(built).collect(),
            draft: plan.is_draft(),
            has_archive: plan.archive.is_some(),
            recipe: plan.hash.clone(),
            inputs,
            outputs: BTreeMap::new(),
        }
    }

    /// The file's text. It ends with a hash of the rest, so that `verify` can tell whether it has been edited.
    pub fn text(&self) -> String {
        #[derive(Serialize)]
        struct Sealed<'a> {
            #[serde(flatten)]
            manifest: &'a Manifest,
            checksum: String,
        }
        let text = |checksum| {
            serde_json::to_string_pretty(&Sealed { manifest: self, checksum })
                .expect("a manifest has only text for keys")
        };
        text(blake3::hash(text(String::new()).as_bytes()).to_string()) + "\n"
    }

    pub fn book(&self) -> BookId {
        let edition = self.edition.clone().unwrap_or_default();
        BookId { name: self.name.clone(), edition, volume: self.volume.unwrap_or(1) }
    }

    pub fn is_client(&self) -> bool {
        self.inputs.contains_key(MASTER)
    }

    /// The build's dates, if it has a calendar. Anyone may have edited them, so they are held to the limits again.
    pub fn window(&self) -> Option<Window> {
        let start = Date::read(&self.start?.to_string()).ok()?;
        Some(Window { start, days: Days::read(&self.days?.to_string()).ok()?.0 })
    }

    pub fn bytes_in(folder: &Path) -> Option<Vec<u8>> {
        read_file(&folder.join(MANIFEST), MAX_BYTES).ok()
    }

    /// The manifest in a folder, if it has one that can be read.
    pub fn of(folder: &Path) -> Option<Self> {
        serde_json::from_slice(&Self::bytes_in(folder)?).ok().filter(|manifest: &Self| !manifest.outputs.is_empty())
    }

    /// Whether the folder's manifest.json belongs to some other program.
    pub fn is_foreign_in(folder: &Path) -> bool {
        let fields = Self::bytes_in(folder).and_then(|bytes| serde_json::from_slice(&bytes).ok());
        fields.is_some_and(|fields: serde_json::Map<_, _>| {
            !fields.is_empty() && !fields.contains_key("generator") && !fields.contains_key("outputs")
        })
    }
}

/// The dates of the build in `out`, if it has any.
pub fn built_window(out: &Path) -> Option<Window> {
    Manifest::of(out)?.window()
}
