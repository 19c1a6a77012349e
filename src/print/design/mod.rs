//! How a book looks and what it says besides its puzzles: template, fonts, language and front matter.

mod cover;
mod fonts;
mod inputs;
mod isbn;
mod keys;
mod layers;
mod markdown;
mod pages;
mod pictures;
mod saying;
mod template;
mod texts;
mod toml_file;
mod values;
mod words;

use std::path::Path;
use std::sync::Arc;

use jiff::civil::Date;
use toml::Spanned;

pub use cover::{Cover, CoverKeys, Line, Look, Side};
pub use inputs::{Inputs, is_built_in};
pub use isbn::Isbn;
pub use keys::DesignKeys;
pub use layers::templates;
pub use pages::PageLoader;
pub use pictures::{Art, LOGO_SHARE, PRINT_DPI, inches, pixels};
pub use template::{AssetKeys, Template, TemplateKeys};
pub use texts::as_printed;
pub use toml_file::TomlFile;
pub use values::{Measure, PanelHeight, Paper};
pub use words::{WordKeys, Words, languages};

use crate::common::diagnostic::Diagnostic;
use crate::common::error::{Error, Result};
use crate::print::frame::{Face, Fonts, Picture, Style};
use crate::puzzles::digits::puzzle::Symbols;
use keys::{Given, Recipes};
use texts::{MAX_TEXT_CHARACTERS, MAX_TITLE_CHARACTERS, printable, trademark_in, trademark_warning};
use values::PdfStandard;

const MAX_LEVEL_CHARACTERS: usize = 40;
const SHAPES_HINT: &str = "the built-in font has the shapes ● ○ ◉ ■ □ ▲ △ ▼ ▽ ◀ ▶ ◆ ◊ ♠ ♣ ♥ ♦ ☺ ☼ ♪ ✓ ★ ☆";

/// Everything but the puzzles. A text that the recipe leaves out is empty.
#[derive(Debug, Clone)]
pub struct Design {
    pub template: Template,
    /// A built-in template's name, or a file's name without its folder.
    pub template_name: String,
    pub fonts: Fonts,
    pub words: Words,
    pub title: String,
    pub subtitle: String,
    pub series: String,
    /// As in "Volume 2".
    pub volume: String,
    /// As in "Edition week-2". Only a class set has one, since its sheets and keys look alike from week to week.
    pub edition: String,
    pub author: String,
    pub publisher: String,
    pub isbn: String,
    pub date: Option<Date>,
    pub copyright: String,
    pub introduction: String,
    pub logo: Option<Arc<Picture>>,
    pub hints: bool,
    /// Whether everything that is printed says DRAFT.
    pub is_draft: bool,
    pub cover: Cover,
    /// Whether the recipe has `[assets]`. A calendar has assets without it.
    pub wants_assets: bool,
    /// Whether `layout.puzzles_per_page` is the user's choice, and not a built-in template's.
    pub has_own_per_page: bool,
    /// The sets that sections print in place of digits.
    pub symbols: Vec<Symbols>,
    pub inputs: Inputs,
    pub warnings: Vec<Diagnostic>,
}

impl Design {
    /// `recipes` has the master first. `template` replaces theirs, and starts at the working directory.
    pub fn load(recipes: &[(DesignKeys, &TomlFile)], template: Option<&str>) -> Result<Self> {
        let (given, is_overridden) = (Recipes(recipes), template.is_some());
        let layers = match (template, given.text(|keys| keys.template.as_ref())) {
            (None, Some((name, origin))) => {
                layers::chain(name.get_ref(), &origin.folder, |problem| origin.blame(name, problem))
            }
            _ => layers::chain(template.unwrap_or("letter"), Path::new(""), Error::invalid),
        }?;
        if let Some((extends, origin)) = given.text(|keys| keys.design.extends.as_ref()) {
            return Err(origin
                .blame(extends, "only a template file can extend another")
                .hint("name it with `template`"));
        }
        let mut inputs = Inputs::default();
        let mut template = Template::default();
        for layer in &layers {
            template.apply(&layer.keys);
            inputs.add(&format!("template {}", layer.label), layer.origin.source.text.as_bytes());
        }
        for (keys, _) in recipes {
            template.apply(&keys.design);
            template.assets.apply(&keys.assets.clone().unwrap_or_default());
        }
        let fonts = fonts::load(&layers, given, &mut inputs)?;
        let own_words = recipes.iter().map(|(keys, origin)| (&keys.words, *origin));
        let language = given.text(|keys| keys.language.as_ref());
        let words = Words::load(language, own_words, template.layout.for_children.0, &fonts, &mut inputs)?;

        let text = |value: Option<Given<'_>>, limit, faces: &[Face]| match value {
            Some((value, origin)) => printable(value, limit, faces, &fonts, origin),
            None => Ok(String::new()),
        };
        let line = |value, faces: &[Face]| text(value, MAX_TITLE_CHARACTERS, faces);
        let prose = |value| text(value, MAX_TEXT_CHARACTERS, &[Face::Regular]);
        let titles @ [title, subtitle, series] = [
            given.text(|keys| keys.title.as_ref()),
            given.text(|keys| keys.subtitle.as_ref()),
            given.text(|keys| keys.series.as_ref()),
        ];
        let mut design = Self {
            title: line(title, &Face::UPRIGHT)?,
            subtitle: line(subtitle, &[Face::Regular])?,
            series: line(series, &[Face::Regular, Face::Semibold])?,
            volume: given
                .value(|keys| keys.volume)
                .map(|it| words.fill("volume", &[("number", &it)]))
                .unwrap_or_default(),
            author: line(given.text(|keys| keys.author.as_ref()), &[Face::Regular, Face::Semibold])?,
            publisher: line(given.text(|keys| keys.publisher.as_ref()), &[Face::Regular])?,
            isbn: given.value(|keys| keys.isbn.clone()).map(|isbn| isbn.0).unwrap_or_default(),
            copyright: prose(given.text(|keys| keys.copyright.as_ref()))?,
            introduction: prose(given.text(|keys| keys.introduction.as_ref()))?,
            date: given.value(|keys| keys.date),
            cover: Cover::default(),
            template_name: layers.last().map(|layer| layer.label.clone()).unwrap_or_default(),
            hints: given.value(|keys| keys.hints).unwrap_or(false),
            wants_assets: given.value(|keys| keys.assets.as_ref()).is_some(),
            has_own_per_page: layers.iter().any(|layer| !layer.is_built_in() && layer.keys.has_puzzles_per_page())
                || recipes.iter().any(|(keys, _)| keys.design.has_puzzles_per_page()),
            warnings: titles.into_iter().flatten().filter_map(trademark_in).collect(),
            template,
            fonts,
            words,
            edition: String::new(),
            is_draft: false,
            logo: None,
            symbols: Vec::new(),
            inputs,
        };
        design.check_setting("assets.credit", &design.template.assets.credit.0)?;
        design.logo = given.text(|keys| keys.logo.as_ref()).map(|name| design.load_logo(name)).transpose()?;
        design.cover = Cover::load(given, &mut design)?;
        let mut warnings = Vec::from_iter(trademark_warning(design.words.get("calcudoku")));
        // A client that chooses a template with no cover is not to blame for its master's [cover].
        let chose_template = recipes.iter().rposition(|(keys, _)| keys.template.is_some()).unwrap_or(0);
        let wants_cover = recipes[chose_template..].iter().any(|(keys, _)| keys.cover.is_some());
        if wants_cover && !design.template.binding.cover.0 && !is_overridden {
            warnings.push(format!("[cover] is not used: the template {} has no cover", design.template_name));
        }
        let [bleed, taken] = [design.template.page.bleed.0, design.template.printer.bleed.0];
        if bleed > 0.0 && taken > 0.0 && (bleed - taken).abs() > 0.05 {
            let [bleed, taken] = [bleed, taken].map(Measure);
            warnings.push(format!("`page.bleed` is {bleed}, and the printer takes {taken} or none"));
        }
        design.warnings.extend(warnings.into_iter().map(Diagnostic::warning));
        Ok(design)
    }

    /// Refuses a setting whose text cannot be printed. It may come from a template or a flag, so its key is named.
    pub fn check_setting(&self, key: &str, text: &str) -> Result<()> {
        let Some(character) = self.fonts.missing(text, Face::Regular) else { return Ok(()) };
        let (message, hint) = self.fonts.complaint(character, Face::Regular);
        Err(Error::refused(format!("`{key}`: {message}")).hint(hint))
    }

    /// Refuses a section's title that cannot be printed. What it returns is a warning.
    pub fn check_title(&self, title: &Spanned<String>, recipe: &TomlFile) -> Result<Option<Diagnostic>> {
        printable(title, MAX_TITLE_CHARACTERS, &Face::UPRIGHT, &self.fonts, recipe)?;
        Ok(trademark_in((title, recipe)))
    }

    /// A section's own word for a band, unless it cannot be printed.
    pub fn level_word(&self, word: &Spanned<String>, recipe: &TomlFile) -> Result<String> {
        let text = printable(word, MAX_LEVEL_CHARACTERS, &Face::UPRIGHT, &self.fonts, recipe)?;
        if text.is_empty() {
            let hint = "to print no difficulty, set `levels = false` under [design.layout]";
            return Err(recipe.blame(word, "this word is empty").hint(hint));
        }
        Ok(text.replace('\n', " "))
    }

    /// Notes a section's symbols, unless the fonts cannot show one.
    pub fn admit_symbols(&mut self, symbols: &Spanned<Symbols>, recipe: &TomlFile) -> Result<()> {
        for character in symbols.get_ref().characters() {
            let text = Spanned::new(symbols.span(), character.to_string());
            printable(&text, 1, &Face::UPRIGHT, &self.fonts, recipe).map_err(|error| error.hint(SHAPES_HINT))?;
            // An accent alone or an invisible character would leave its cells looking empty.
            let set = self.fonts.set(text.get_ref(), Style::new(Face::Regular, 1.0));
            if !set.inked().any(|glyph| glyph.advance > 0.0) {
                return Err(recipe.blame(&text, format!("U+{:04X} is no symbol on its own", u32::from(*character))));
            }
        }
        self.symbols.extend(Some(*symbols.get_ref()).filter(|symbols| !self.symbols.contains(symbols)));
        Ok(())
    }

    /// The most pages that the printer binds of the book's paper.
    pub fn max_pages(&self) -> usize {
        self.template.printer.max_pages.on(self.cover.paper)
    }

    pub fn is_pdf_x(&self) -> bool {
        self.template.printer.standard == PdfStandard::X1a
    }

    /// Whether there is anything of the user's to put on a title page.
    pub fn has_title_page(&self) -> bool {
        let texts = [&self.title, &self.subtitle, &self.series_line(), &self.author, &self.publisher];
        self.logo.is_some() || texts.iter().any(|text| !text.is_empty())
    }

    /// The title and any volume or edition, in one line.
    pub fn full_title(&self) -> String {
        self.words.joined(&[&self.title, &self.volume, &self.edition])
    }

    /// The series and the volume, or whichever there is.
    pub fn series_line(&self) -> String {
        self.words.joined(&[&self.series, &self.volume])
    }
}
