//! The design keys of a recipe, and of the recipes that it extends.

use schemars::JsonSchema;
use serde::Deserialize;
use toml::Spanned;

use super::layers::TomlFile;
use super::template::{AssetKeys, TemplateKeys};
use super::values::{Color, Isbn, Paper};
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

/// What goes on cover.pdf, which templates for a book printer make.
#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CoverKeys {
    /// The back-cover text. A blank line parts paragraphs.
    #[schemars(with = "Option<String>")]
    pub(super) text: Option<Spanned<String>>,
    /// A PNG or JPEG that replaces the whole front, title included.
    #[schemars(with = "Option<String>")]
    pub(super) image: Option<Spanned<String>>,
    /// The ground, such as "#17456b".
    #[serde(alias = "colour")]
    pub(super) color: Option<Color>,
    /// The colour of bands and highlights.
    pub(super) accent: Option<Color>,
    /// The paper of the inside pages, which decides the width of the spine.
    pub(super) paper: Option<Paper>,
}

/// A text in a recipe, with the file that it stands in.
pub type Given<'a> = (&'a Spanned<String>, &'a TomlFile);

/// A recipe's design keys over those of the recipes that it extends, with the master first.
#[derive(Clone, Copy)]
pub struct Recipes<'a>(pub &'a [(DesignKeys, &'a TomlFile)]);

impl<'a> Recipes<'a> {
    /// A key's value in the last recipe that sets it.
    pub fn value<T>(self, key: impl Fn(&'a DesignKeys) -> Option<T>) -> Option<T> {
        self.0.iter().rev().find_map(|(keys, _)| key(keys))
    }

    pub fn text(self, key: impl Fn(&'a DesignKeys) -> Option<&'a Spanned<String>>) -> Option<Given<'a>> {
        self.0.iter().rev().find_map(|(keys, origin)| Some((key(keys)?, *origin)))
    }
}
