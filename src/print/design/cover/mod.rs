//! What a recipe asks of its cover, checked and with its pictures loaded.

mod keys;

use std::collections::BTreeMap;

use toml::Spanned;

pub use keys::{CoverKeys, Line, Look, Side};

use super::keys::{DesignKeys, Recipes};
use super::texts::{MAX_TEXT_CHARACTERS, MAX_TITLE_CHARACTERS, printable};
use super::{Art, Design, Paper};
use crate::common::diagnostic::Diagnostic;
use crate::common::error::Result;
use crate::print::frame::{Face, Ink};

#[derive(Debug, Clone, Default)]
pub struct Cover {
    pub look: Look,
    /// In place of the design's own.
    pub color: Option<Ink>,
    pub accent: Option<Ink>,
    pub text: String,
    /// The lines that the recipe words itself. An empty one is removed.
    pub lines: BTreeMap<Line, String>,
    pub front: Option<Art>,
    pub back: Option<Art>,
    pub wrap: Option<Art>,
    pub type_on_art: Vec<Side>,
    pub paper: Paper,
    /// In points, in place of the formula.
    pub spine: Option<f32>,
    pub spine_pages: Option<usize>,
    /// The thirteen digits of the barcode, if one is drawn.
    pub barcode: Option<String>,
    pub price: Option<String>,
}

impl Cover {
    /// Adds to the design's inputs and warnings.
    pub(super) fn load<'a>(given: Recipes<'a>, design: &mut Design) -> Result<Self> {
        // A client's wrap replaces all of its master's art.
        let has_wrap = |(keys, _): &(DesignKeys, _)| keys.cover.as_ref().is_some_and(|cover| cover.wrap.is_some());
        let artists = Recipes(&given.0[given.0.iter().rposition(has_wrap).unwrap_or(0)..]);
        let mut art = |label, subject, key: fn(&'a CoverKeys) -> &'a Option<Spanned<String>>| {
            let name =
                artists.text(|keys| key(keys.cover.as_ref()?).as_ref()).filter(|(name, _)| !name.get_ref().is_empty());
            name.map(|name| design.load_art(label, subject, name)).transpose()
        };
        let wants_barcode = value(given, |cover| cover.barcode).map(|switch| switch.0);
        let mut cover = Self {
            front: art("image cover", "the cover image", |cover| &cover.image)?,
            back: art("image back", "the back image", |cover| &cover.back_image)?,
            wrap: art("image wrap", "the wrap", |cover| &cover.wrap)?,
            type_on_art: value(given, |cover| cover.type_on_art.clone()).map(|sides| sides.0).unwrap_or_default(),
            look: value(given, |cover| cover.design).unwrap_or_default(),
            color: value(given, |cover| cover.color).map(|color| color.0),
            accent: value(given, |cover| cover.accent).map(|color| color.0),
            paper: value(given, |cover| cover.paper).unwrap_or_default(),
            spine: value(given, |cover| cover.spine).map(|width| width.0),
            spine_pages: value(given, |cover| cover.spine_pages).map(|pages| pages.0),
            barcode: given
                .value(|keys| Some(keys.isbn.as_ref()?.article_number()))
                .filter(|_| wants_barcode.unwrap_or(!design.template.binding.adds_barcode.0)),
            price: value(given, |cover| cover.price.clone()).map(|price| price.0),
            text: String::new(),
            lines: BTreeMap::new(),
        };
        if let Some((text, origin)) = given.text(|keys| keys.cover.as_ref()?.text.as_ref()) {
            cover.text = printable(text, MAX_TEXT_CHARACTERS, &[Face::Regular], &design.fonts, origin)?;
        }
        for &line in Line::ALL {
            let Some((wording, origin)) = given.text(|keys| keys.cover.as_ref()?.lines.get(line)) else { continue };
            if let Some(text) = wording.get_ref().0.clone().map(|text| Spanned::new(wording.span(), text)) {
                let limit = if line == Line::Facts { MAX_TEXT_CHARACTERS } else { MAX_TITLE_CHARACTERS };
                cover.lines.insert(line, printable(&text, limit, &Face::UPRIGHT, &design.fonts, origin)?);
            }
        }
        if design.template.binding.cover.0 {
            let remarks = cover.remarks(design, wants_barcode);
            design.warnings.extend(remarks);
        }
        Ok(cover)
    }

    /// What can be said before the page count is known.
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

    /// Whether a side shows the user's picture.
    pub fn has_art(&self, side: Side) -> bool {
        self.wrap.is_some() || [self.back.is_some(), false, self.front.is_some()][side as usize]
    }

    pub fn has_type(&self, side: Side) -> bool {
        !self.has_art(side) || self.type_on_art.contains(&side)
    }
}

fn value<T>(given: Recipes<'_>, key: impl Fn(&CoverKeys) -> Option<T>) -> Option<T> {
    given.value(|keys| key(keys.cover.as_ref()?))
}
