//! Makes a `Cover` from the keys of a recipe and of those that it extends, and warns of any that are not used.

use std::collections::{BTreeMap, BTreeSet};

use super::keys::Side;
use super::lines::{Line, LineKeys, LineStyle, OwnText, Wording};
use super::loaded::Cover;
use crate::common::settings::{Placed, Setting, Text, merged};
use crate::common::{Diagnostic, Result};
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
            BTreeMap::from([(Line::Text, LineKeys { text: Some(OwnText(keys.text)), ..LineKeys::default() })]);
        let mut styled = BTreeSet::new();
        for (Placed { value: line, .. }, wording) in keys.lines.into_iter().flat_map(|lines| lines.0) {
            let own = match wording {
                Wording::Word(words) => LineKeys { text: Some(words), ..LineKeys::default() },
                Wording::Table(own) => {
                    styled.insert(line);
                    own
                }
            };
            let base = lines.remove(&line).unwrap_or_default();
            lines.insert(line, own.over(base));
        }
        for &line in &styled {
            cover.styles.insert(line, LineStyle::new(line, &lines[&line])?);
        }
        // A line that the user has styled is meant to be printed, even on a side that is their own art.
        cover.type_on_art = keys.type_on_art.map_or(Vec::new(), |sides| sides.0);
        cover.type_on_art.extend(styled.iter().map(|line| line.side()));
        for (line, keys) in lines {
            let Some(OwnText(Some(text))) = &keys.text else { continue };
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
