//! Checks a recipe's `[cover]`, and loads its pictures.

use super::content::Cover;
use super::keys::{Line, Side, Wording};
use crate::common::diagnostic::Diagnostic;
use crate::common::error::Result;
use crate::common::settings::{Text, merged};
use crate::print::design::book::Design;
use crate::print::design::isbn::Isbn;
use crate::print::design::keys::DesignKeys;
use crate::print::design::texts::{MAX_TEXT_CHARACTERS, MAX_TITLE_CHARACTERS, printed};
use crate::print::frame::Face;

impl Cover {
    /// `recipes` has the master first. This adds to the design's inputs and warnings.
    pub(in crate::print::design) fn load(
        recipes: &[DesignKeys],
        isbn: Option<&Isbn>,
        design: &mut Design,
    ) -> Result<Self> {
        let layers = Vec::from_iter(recipes.iter().flat_map(|keys| &keys.cover));
        let keys = merged(layers.iter().copied()).unwrap_or_default();
        // A client's wrap replaces all of its master's art.
        let last_wrap = layers.iter().rposition(|cover| cover.wrap.is_some()).unwrap_or(0);
        let art = merged(layers[last_wrap..].iter().copied()).unwrap_or_default();
        let mut load = |label, subject, name: Option<Text>| {
            name.filter(|name| !name.value.is_empty()).map(|name| design.load_art(label, subject, &name)).transpose()
        };
        let wants_barcode = keys.barcode;
        let mut cover = Self {
            front: load("image cover", "the cover image", art.image)?,
            back: load("image back", "the back image", art.back_image)?,
            wrap: load("image wrap", "the wrap", art.wrap)?,
            type_on_art: keys.type_on_art.map(|sides| sides.0).unwrap_or_default(),
            look: keys.design.unwrap_or_default(),
            color: keys.color.map(|color| color.0),
            accent: keys.accent.map(|color| color.0),
            paper: keys.paper.unwrap_or_default(),
            spine: keys.spine.map(|width| width.0),
            spine_pages: keys.spine_pages.map(|pages| pages.0),
            barcode: isbn
                .map(Isbn::article_number)
                .filter(|_| wants_barcode.unwrap_or(!design.template.binding.adds_barcode.0)),
            price: keys.price.map(|price| price.0),
            ..Self::default()
        };
        if let Some(text) = &keys.text {
            cover.text = printed(text, MAX_TEXT_CHARACTERS, &[Face::Regular], &design.fonts)?;
        }
        for (line, wording) in keys.lines.all() {
            let Some(Wording(Some(text))) = wording else { continue };
            let limit = if line == Line::Facts { MAX_TEXT_CHARACTERS } else { MAX_TITLE_CHARACTERS };
            cover.lines.insert(line, printed(text, limit, &Face::UPRIGHT, &design.fonts)?);
        }
        if design.template.binding.cover.0 {
            let remarks = cover.remarks(design, wants_barcode);
            design.warnings.extend(remarks);
        }
        Ok(cover)
    }

    /// The notes and warnings that do not depend on the page count.
    fn remarks(&self, design: &Design, wants_barcode: Option<bool>) -> Vec<Diagnostic> {
        let ([width, height], binding) = (design.template.cover_side(), &design.template.binding);
        let side = [width + binding.bleed.0, height + 2.0 * binding.bleed.0];
        let mut remarks = Vec::from_iter(self.front.iter().chain(&self.back).flat_map(|art| art.remarks(design, side)));
        let (has_isbn, advice) = (!design.isbn.is_empty(), "set `isbn` at the top of the recipe");
        remarks.extend(match wants_barcode {
            _ if self.barcode.as_ref().is_some_and(|digits| !["978", "979"].contains(&&digits[..3])) => {
                Some(Diagnostic::warning(format!(
                    "the barcode is no book's, since the ISBN {} does not start with 978 or 979",
                    design.isbn
                )))
            }
            _ if self.barcode.is_some() => None,
            Some(false) => None,
            Some(true) => {
                Some(Diagnostic::warning("the cover has no barcode, since the book has no ISBN").hint(advice))
            }
            _ if self.price.is_some() => {
                Some(Diagnostic::warning("`cover.price` is not printed, since no barcode is drawn").hint(if has_isbn {
                    "set `barcode = true` under [cover]"
                } else {
                    advice
                }))
            }
            None if !binding.adds_barcode.0 => Some(
                Diagnostic::warning("the cover has no barcode, and this printer adds none")
                    .hint(format!("{advice}, or `barcode = false` under [cover]")),
            ),
            _ => None,
        });
        if !self.text.is_empty() && !self.has_type(Side::Back) {
            let note = Diagnostic::note("`cover.text` is not printed, since the back is your own art");
            remarks.push(note.hint("to print it there, set `type_on_art = [\"back\"]` under [cover]"));
        }
        remarks
    }
}
