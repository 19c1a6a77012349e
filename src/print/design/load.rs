//! Makes a design from the keys of a recipe, of the recipes that it extends and of its templates.

use std::collections::{BTreeMap, BTreeSet};

use super::art::Art;
use super::book::Design;
use super::cover::{Cover, Side};
use super::cover_lines::{Line, LineKeys, LineStyle, Wording, Words};
use super::inputs::Inputs;
use super::isbn::Isbn;
use super::keys::DesignKeys;
use super::template::{Template, TemplateKeys};
use super::texts::{MAX_TEXT_CHARACTERS, MAX_TITLE_CHARACTERS, printed, trademark_in, trademark_warning};
use super::values::Measure;
use super::words::KindWords;
use super::{fonts, language, templates};
use crate::common::settings::{Placed, Setting, Text, merged};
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
        // Templates were stored before `inside_bleed` existed. One that has a bleed and inside margins of its own is for
        // another printer than the template that it extends, and must keep its bleed on all four sides.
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
            // A grey would be made of four inks, where the template's own takes one.
            self.art.accent = Some(value).filter(|ink| ink.rgb() != [ink.lightness(); 3]);
        }
    }
}

fn bleed_warning(Template { page, printer, .. }: &Template) -> Option<Diagnostic> {
    let (bleed, accepted) = (page.bleed.0, printer.bleed.0);
    let message = format!("`page.bleed` is {}, and the printer takes {} or none", Measure(bleed), Measure(accepted));
    (bleed > 0.0 && accepted > 0.0 && (bleed - accepted).abs() > 0.05).then(|| Diagnostic::warning(message))
}

impl Cover {
    /// `recipes` has the master first. This adds to the design's inputs and warnings.
    fn load(recipes: &[DesignKeys], isbn: Option<&Isbn>, design: &mut Design) -> Result<Self> {
        let layers = Vec::from_iter(recipes.iter().flat_map(|keys| &keys.cover));
        let keys = merged(layers.iter().copied()).unwrap_or_default();
        // A client's wrap replaces all of its master's art.
        let last_wrap = layers.iter().rposition(|cover| cover.wrap.is_some()).unwrap_or(0);
        let art = merged(layers[last_wrap..].iter().copied()).unwrap_or_default();
        let wants_barcode = keys.barcode.unwrap_or(!design.template.binding.adds_barcode);
        let mut load = |label, subject, name: Option<Text>| {
            name.filter(|name| !name.value.is_empty()).map(|name| design.load_art(label, subject, &name)).transpose()
        };
        let mut cover = Self {
            front: load("image cover", "the cover image", art.image)?,
            back: load("image back", "the back image", art.back_image)?,
            wrap: load("image wrap", "the wrap", art.wrap)?,
            spine_reads: keys.spine_reads,
            look: keys.design.unwrap_or_default(),
            color: keys.color,
            accent: keys.accent,
            paper: keys.paper.unwrap_or_default(),
            spine: keys.spine.map(|width| width.0),
            spine_pages: keys.spine_pages.map(|pages| pages.0),
            barcode: isbn.filter(|_| wants_barcode).map(Isbn::article_number),
            price: keys.price.map(|price| price.0),
            ..Self::default()
        };
        let mut lines =
            BTreeMap::from([(Line::Text, LineKeys { text: Some(Words(keys.text)), ..LineKeys::default() })]);
        let mut styled = BTreeSet::new();
        for (Placed { value: line, .. }, wording) in keys.lines.into_iter().flat_map(|lines| lines.0) {
            styled.extend(matches!(wording, Wording::Table(_)).then_some(line));
            let own = match wording {
                Wording::Word(words) => LineKeys { text: Some(words), ..LineKeys::default() },
                Wording::Table(own) => own,
            };
            let base = lines.remove(&line).unwrap_or_default();
            lines.insert(line, own.over(base));
        }
        for &line in &styled {
            cover.styles.insert(line, LineStyle::new(line, &lines[&line])?);
        }
        // Whoever styles a line means it to be printed.
        cover.type_on_art = keys.type_on_art.map_or(Vec::new(), |sides| sides.0);
        cover.type_on_art.extend(styled.iter().map(|line| line.side()));
        for (line, keys) in lines {
            let Some(Words(Some(text))) = &keys.text else { continue };
            let limit =
                if matches!(line, Line::Text | Line::Facts) { MAX_TEXT_CHARACTERS } else { MAX_TITLE_CHARACTERS };
            cover.lines.insert(line, design.words.quoted(&printed(text, limit, &Face::UPRIGHT, &design.fonts)?));
        }
        cover.text = cover.lines.remove(&Line::Text).unwrap_or_default();
        if design.template.binding.cover {
            design.warnings.extend(cover.remarks(design, keys.barcode));
        }
        Ok(cover)
    }

    /// The notes and warnings that do not depend on the page count.
    fn remarks(&self, design: &Design, wants_barcode: Option<bool>) -> Vec<Diagnostic> {
        let ([width, height], binding) = (design.template.cover_side(), &design.template.binding);
        let side = [width + binding.bleed.0, height + 2.0 * binding.bleed.0];
        let mut remarks = Vec::from_iter(self.front.iter().chain(&self.back).flat_map(|art| art.remarks(design, side)));
        remarks.extend(self.barcode_warning(design, wants_barcode));
        if !self.text.is_empty() && !self.has_type(Side::Back) {
            let note = Diagnostic::note("`cover.text` is not printed, since the back is your own art");
            remarks.push(note.hint("to print it there, set `type_on_art = [\"back\"]` under [cover]"));
        }
        remarks
    }

    fn barcode_warning(&self, design: &Design, wanted: Option<bool>) -> Option<Diagnostic> {
        let (isbn, set_isbn) = (&design.isbn, "set `isbn` at the top of the recipe");
        if let Some(digits) = &self.barcode {
            let message = format!("the barcode is no book's, since the ISBN {isbn} does not start with 978 or 979");
            return (!["978", "979"].contains(&&digits[..3])).then(|| Diagnostic::warning(message));
        }
        let either = format!("{set_isbn}, or `barcode = false` under [cover]");
        let for_price = if isbn.is_empty() { set_isbn } else { "set `barcode = true` under [cover]" };
        let (message, hint) = match (wanted, &self.price, design.template.binding.adds_barcode) {
            (Some(true), ..) => ("the cover has no barcode, since the book has no ISBN", set_isbn),
            (None, Some(_), _) => ("`cover.price` is not printed, since no barcode is drawn", for_price),
            (None, None, false) => ("the cover has no barcode, and this printer adds none", &*either),
            _ => return None,
        };
        Some(Diagnostic::warning(message).hint(hint))
    }
}
