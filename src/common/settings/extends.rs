//! Reads a file, and the files that it extends.

use std::sync::Arc;

use toml::de::{DeTable, DeValue};

use super::file::{Place, SettingsFile, Text};
use super::setting::Setting;
use super::slips::slip;
use super::value::Value;
use crate::common::Result;

/// The most of a user's files in one chain. Built-in files do not count.
const MAX_NESTING: usize = 8;

/// The keys of a sort of file that can extend another of its sort.
pub trait Extending: Setting {
    /// What messages call such a file.
    const NOUN: &str;
    /// What a file that extends itself should extend instead.
    const BASE: &str;

    /// The name of the file that this one extends.
    fn extends(&self) -> Option<&Text>;

    fn find(name: &Text) -> Result<SettingsFile>;
}

/// One file of a chain, and its own keys.
pub struct Layer<T> {
    pub file: Arc<SettingsFile>,
    pub keys: T,
}

impl<T: Setting> Layer<T> {
    pub fn read(file: SettingsFile) -> Result<Self> {
        let file = Arc::new(file);
        let table = DeTable::parse(&file.source.text).map_err(|cause| {
            let span = cause.span().unwrap_or(0..0);
            let (span, problem) = slip(&file.source.text, span.start).unwrap_or((span, cause.message().into()));
            file.source.error(span, problem)
        })?;
        let place = Place { file: file.clone(), span: 0..0 };
        let keys = T::read(&Value { toml: &DeValue::Table(table.into_inner()), place, advice: None })?;
        Ok(Self { file, keys })
    }
}

/// Reads `file` and all that it extends. The base comes first, and `file` last.
pub fn follow<T: Extending>(file: SettingsFile) -> Result<Vec<Layer<T>>> {
    let mut seen = vec![file.path.canonicalize().ok()];
    let mut layers = vec![Layer::<T>::read(file)?];
    while let Some(name) = layers[0].keys.extends() {
        let base = T::find(name)?;
        let identity = base.path.canonicalize().ok();
        if identity.is_some() && seen.contains(&identity) {
            let message = format!("the {} {} extends itself", T::NOUN, base.label());
            return Err(name.place.error(message).hint(format!("extend {}", T::BASE)));
        } else if !base.is_built_in() && layers.len() >= MAX_NESTING {
            let message = format!("{}s are nested over the limit of {MAX_NESTING} files", T::NOUN);
            return Err(name.place.error(message).hint("merge some of them"));
        }
        seen.push(identity);
        layers.insert(0, Layer::read(base)?);
    }
    Ok(layers)
}
