//! Makes a design from the keys of a recipe, of the recipes that it extends and of its templates.

use super::art::Art;
use super::book::Design;
use super::built_in_words::KindWords;
use super::cover::Cover;
use super::inputs::Inputs;
use super::keys::DesignKeys;
use super::length::Measure;
use super::template::{Template, TemplateKeys};
use super::texts::{MAX_TEXT_CHARACTERS, MAX_TITLE_CHARACTERS, printed, trademark_in, trademark_warning};
use super::{fonts, language, templates};
use crate::common::settings::{Placed, Text, merged};
use crate::common::{Diagnostic, Result};
use crate::print::frame::{Face, Ink};

impl Design {
    /// `recipes` has the master first. `template_flag` replaces their template.
    pub fn load(
        recipes: &[DesignKeys],
        kinds: KindWords,
        template_flag: Option<&str>,
        volume: Option<usize>,
    ) -> Result<Self> {
        let keys = merged(recipes).unwrap_or_default();
        let (mut inputs, mut layers, mut template_name) = (Inputs::default(), Vec::new(), String::new());
        let sets_per_page = |keys: &TemplateKeys| keys.layout.puzzles_per_page.is_some();
        let mut has_own_per_page = recipes.iter().any(|recipe| sets_per_page(&recipe.design));
        for template in templates::chain(template_flag, keys.template.as_ref())? {
            has_own_per_page |= !template.file.is_built_in() && sets_per_page(&template.keys.template);
            template_name = template.file.label();
            inputs.add(&format!("template {template_name}"), template.file.source.text.as_bytes());
            layers.push(template.keys.template);
        }
        for recipe in recipes {
            layers.push(recipe.design.clone());
            layers.extend(recipe.assets.clone().map(|assets| TemplateKeys { assets, ..TemplateKeys::default() }));
        }
        // A layer that has a bleed and inside margins of its own describes another printer than the template that it
        // extends. So it does not inherit `inside_bleed`, and has its bleed on all four sides unless it says otherwise.
        for TemplateKeys { page, printer, .. } in &mut layers {
            if page.bleed.is_some() && printer.inside_margins.is_some() {
                printer.inside_bleed.get_or_insert(true);
            }
        }
        let template_keys = merged(&layers).unwrap_or_default();
        let fonts = fonts::load(&template_keys.fonts, &mut inputs)?;
        let (art, accent) = (template_keys.art.clone(), template_keys.colors.accent.clone());
        let template = Template::new(template_keys);
        let words = language::load(recipes, kinds, template.layout.for_children, &fonts, &mut inputs)?;

        let text = |text: &Option<Text>, limit, faces: &[Face]| {
            text.as_ref()
                .map_or(Ok(String::new()), |text| printed(text, limit, faces, &fonts).map(|it| words.quoted(&it)))
        };
        let line = |line, faces: &[Face]| text(line, MAX_TITLE_CHARACTERS, faces);
        let titles = [&keys.title, &keys.subtitle, &keys.series].into_iter().flatten();
        let mut design = Self {
            title: line(&keys.title, &Face::UPRIGHT)?,
            typed_title: keys.title.as_ref().map(Text::as_printed).unwrap_or_default(),
            subtitle: line(&keys.subtitle, &[Face::Regular])?,
            series: line(&keys.series, &[Face::Regular, Face::Semibold])?,
            volume: volume.map(|number| words.fill("volume", &[("number", &number)])).unwrap_or_default(),
            author: line(&keys.author, &[Face::Regular, Face::Semibold])?,
            publisher: line(&keys.publisher, &[Face::Regular])?,
            isbn: keys.isbn.clone().map(|isbn| isbn.0).unwrap_or_default(),
            copyright: text(&keys.copyright, MAX_TEXT_CHARACTERS, &[Face::Regular])?,
            introduction: text(&keys.introduction, MAX_TEXT_CHARACTERS, &[Face::Regular])?,
            date: keys.date,
            cover: Cover::default(),
            hints: keys.hints,
            wants_assets: keys.assets.is_some(),
            warnings: titles.filter_map(trademark_in).collect(),
            template_name,
            has_own_per_page,
            template,
            fonts,
            words,
            edition: String::new(),
            is_draft: false,
            web: None,
            logo: None,
            art: Art::default(),
            inputs,
        };
        design.check_setting("assets.credit", &design.template.assets.credit.0)?;
        design.logo = keys.logo.as_ref().map(|name| design.load_logo(name)).transpose()?;
        design.load_page_art(&art)?;
        if let Some(accent) = accent {
            design.set_accent(accent);
        }
        design.cover = Cover::load(recipes, keys.isbn.as_ref(), &mut design)?;
        design.warnings.extend(trademark_warning(design.words.get("calcudoku")));
        // A client that chooses a template with no cover is not warned about its master's [cover].
        let chose_template = recipes.iter().rposition(|keys| keys.template.is_some()).unwrap_or(0);
        let wants_cover = recipes[chose_template..].iter().any(|keys| keys.cover.is_some());
        if wants_cover && !design.template.binding.cover && template_flag.is_none() {
            let message = format!("[cover] is not used: the template {} has no cover", design.template_name);
            design.warnings.push(Diagnostic::warning(message));
        }
        design.warnings.extend(design.words.remark());
        design.warnings.extend(bleed_warning(&design.template));
        Ok(design)
    }

    fn set_accent(&mut self, Placed { value, place }: Placed<Ink>) {
        if self.template.printer.greyscale {
            let note = Diagnostic::note("`colors.accent` prints as black and grey, since the interior has no colour");
            let hint = "for an interior in colour, set `greyscale = false` under [design.printer]";
            self.warnings.push(note.hint(hint).at(place.position()));
        } else {
            // A grey accent is dropped. It would print in four inks, where the template's own greys take one.
            self.art.accent = Some(value).filter(|ink| ink.rgb() != [ink.lightness(); 3]);
        }
    }
}

fn bleed_warning(Template { page, printer, .. }: &Template) -> Option<Diagnostic> {
    let (bleed, accepted) = (page.bleed.0, printer.bleed.0);
    let message = format!("`page.bleed` is {}, and the printer takes {} or none", Measure(bleed), Measure(accepted));
    (bleed > 0.0 && accepted > 0.0 && (bleed - accepted).abs() > 0.05).then(|| Diagnostic::warning(message))
}
