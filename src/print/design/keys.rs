//! The design keys of a recipe, and of the recipes that it extends.

use jiff::civil::Date;
use toml::Spanned;

use super::cover::CoverKeys;
use super::isbn::Isbn;
use super::template::{AssetKeys, TemplateKeys};
use super::toml_file::TomlFile;
use super::words::WordKeys;

/// A recipe's top-level keys that concern design, under their own names.
#[derive(Debug, Clone, Default)]
pub struct DesignKeys {
    pub title: Option<Spanned<String>>,
    pub subtitle: Option<Spanned<String>>,
    pub series: Option<Spanned<String>>,
    pub volume: Option<usize>,
    pub author: Option<Spanned<String>>,
    pub publisher: Option<Spanned<String>>,
    pub isbn: Option<Isbn>,
    pub date: Option<Date>,
    pub copyright: Option<Spanned<String>>,
    pub introduction: Option<Spanned<String>>,
    pub logo: Option<Spanned<String>>,
    pub template: Option<Spanned<String>>,
    pub language: Option<Spanned<String>>,
    pub hints: Option<bool>,
    pub words: WordKeys,
    pub design: TemplateKeys,
    pub cover: Option<CoverKeys>,
    pub assets: Option<AssetKeys>,
}

/// A text in a recipe, with the file that it stands in.
pub type Given<'a, T = String> = (&'a Spanned<T>, &'a TomlFile);

/// A recipe's design keys over those of the recipes that it extends, with the master first.
#[derive(Clone, Copy)]
pub struct Recipes<'a>(pub &'a [(DesignKeys, &'a TomlFile)]);

impl<'a> Recipes<'a> {
    /// A key's value in the last recipe that sets it.
    pub fn value<T>(self, key: impl Fn(&'a DesignKeys) -> Option<T>) -> Option<T> {
        self.0.iter().rev().find_map(|(keys, _)| key(keys))
    }

    pub fn text<T>(self, key: impl Fn(&'a DesignKeys) -> Option<&'a Spanned<T>>) -> Option<Given<'a, T>> {
        self.0.iter().rev().find_map(|(keys, origin)| Some((key(keys)?, *origin)))
    }
}
