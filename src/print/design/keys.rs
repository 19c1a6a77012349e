//! The keys at the top of a recipe that concern design. A client's edition may change any of them.

use jiff::civil::Date;

use super::cover::CoverKeys;
use super::isbn::Isbn;
use super::template::{AssetKeys, TemplateKeys};
use crate::common::settings::{Entries, Text, table};

table! {
    #[derive(Default)]
    pub struct DesignKeys {
        /// The title, on the title page and in the running heads.
        title: Option<Text>,
        /// A line under the title.
        subtitle: Option<Text>,
        /// The name of the series, printed with the title.
        series: Option<Text>,
        /// The author, on the title page and the cover.
        author: Option<Text>,
        /// The publisher, on the title and copyright pages.
        publisher: Option<Text>,
        /// The ISBN, on the copyright page and in the cover's barcode. A client's edition never inherits it.
        isbn: Option<Isbn>,
        /// The date that PDF/X files carry.
        date: Option<Date>,
        /// The text of the copyright page.
        copyright: Option<Text>,
        /// The text of the introduction. A blank line parts paragraphs.
        introduction: Option<Text>,
        /// A PNG or JPEG for the title page.
        logo: Option<Text>,
        /// A built-in template's name, or the path of a template file.
        template: Option<Text>,
        /// A built-in language's code, or the path of a language file.
        language: Option<Text>,
        /// Whether a section of hints stands before the answers.
        hints: Option<bool>,
        /// Replaces single printed words of the language.
        words: Option<Entries<String, Text>>,
        /// Replaces single keys of the template.
        design: TemplateKeys,
        cover: Option<CoverKeys>,
        /// Asks for each puzzle and solution as PDF, SVG and PNG.
        assets: Option<AssetKeys>,
    }
}
