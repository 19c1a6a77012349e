//! manifest.json: what a build was made from, and the hash of everything that it wrote.

use std::collections::BTreeMap;
use std::path::Path;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::kinds::GENERATOR_VERSION;
use crate::recipe::{Content, Plan};
use crate::source::{MEGABYTE, read_file};

pub const NAME: &str = "manifest.json";
const MAX_BYTES: u64 = 256 * MEGABYTE;

/// Every hash is blake3, in hexadecimal.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Manifest {
    pub format: u32,
    pub program: String,
    pub generator: u32,
    pub name: String,
    pub seed: String,
    pub edition: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<Date>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub days: Option<usize>,
    pub recipe: String,
    /// Templates, fonts, languages, images and included files, each by a label that starts with its sort.
    pub inputs: BTreeMap<String, String>,
    /// By path from the folder, with `/` between its parts.
    pub outputs: BTreeMap<String, String>,
}

impl Manifest {
    pub fn new(plan: &Plan, outputs: BTreeMap<String, String>) -> Self {
        let included = plan.sections.iter().filter_map(|section| match &section.content {
            Content::File(file) => Some((format!("file of section {}", section.id), file.hash.clone())),
            _ => None,
        });
        Self {
            format: 1,
            program: concat!("bookgen ", env!("CARGO_PKG_VERSION")).into(),
            generator: GENERATOR_VERSION,
            name: plan.name.clone(),
            seed: plan.seed.clone(),
            edition: Some(plan.edition.clone()).filter(|edition| !edition.is_empty()),
            start: plan.calendar.map(|calendar| calendar.start),
            days: plan.calendar.map(|calendar| calendar.days),
            recipe: plan.hash.clone(),
            inputs: plan.design.inputs.0.iter().cloned().chain(included).collect(),
            outputs,
        }
    }

    pub fn text(&self) -> String {
        serde_json::to_string_pretty(self).expect("a manifest has only text for keys") + "\n"
    }

    pub fn bytes_in(folder: &Path) -> Option<Vec<u8>> {
        read_file(&folder.join(NAME), MAX_BYTES).ok()
    }

    /// The manifest in a folder, if it has one that can be read.
    pub fn of(folder: &Path) -> Option<Self> {
        serde_json::from_slice(&Self::bytes_in(folder)?).ok()
    }

    /// Whether the folder's manifest.json belongs to some other program.
    pub fn is_foreign_in(folder: &Path) -> bool {
        let fields = Self::bytes_in(folder).and_then(|bytes| serde_json::from_slice(&bytes).ok());
        fields.is_some_and(|fields: serde_json::Map<_, _>| {
            !fields.is_empty() && !fields.contains_key("generator") && !fields.contains_key("outputs")
        })
    }
}
