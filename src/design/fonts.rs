//! Which font each face is set in.

use std::sync::Arc;

use super::Inputs;
use super::keys::Recipes;
use super::layers::Layer;
use crate::error::Result;
use crate::frame::{Face, Font, Fonts};
use crate::source::MEGABYTE;

const MAX_BYTES: u64 = 64 * MEGABYTE;

/// In the order of `Face::ALL`.
static SOURCE_SANS: [&[u8]; Face::COUNT] = [
    include_bytes!("../../fonts/SourceSans3-Regular.ttf"),
    include_bytes!("../../fonts/SourceSans3-Semibold.ttf"),
    include_bytes!("../../fonts/SourceSans3-Bold.ttf"),
    include_bytes!("../../fonts/SourceSans3-It.ttf"),
    include_bytes!("../../fonts/SourceSans3-BoldIt.ttf"),
];

pub(super) fn load(layers: &[Layer], recipes: Recipes<'_>, inputs: &mut Inputs) -> Result<Fonts> {
    let mut named = [None; Face::COUNT];
    let overrides = recipes.0.iter().map(|(keys, origin)| (&keys.design, *origin));
    for (keys, origin) in layers.iter().map(|layer| (&layer.keys, &layer.origin)).chain(overrides) {
        let names = keys.fonts.iter().flat_map(|it| [&it.regular, &it.semibold, &it.bold, &it.italic, &it.bold_italic]);
        for (slot, name) in named.iter_mut().zip(names) {
            *slot = name.as_ref().map(|name| (name, origin)).or(*slot);
        }
    }
    let mut own: [Option<Arc<Font>>; Face::COUNT] = Default::default();
    for (font, named) in own.iter_mut().zip(named) {
        if let Some((name, origin)) = named {
            *font = Some(Arc::new(origin.load(name, MAX_BYTES, Font::parse)?));
        }
    }
    // A display face for titles alone leaves the rest in Source Sans; a text face is never mixed with it.
    let [regular, semibold, bold, italic, bold_italic] = own;
    let semibold = semibold.or(regular.clone());
    let bold = bold.or(semibold.clone());
    let bold_italic = bold_italic.or(italic.clone()).or(regular.as_ref().and(bold.clone()));
    let mut chosen = [regular.clone(), semibold, bold, italic.or(regular), bold_italic];
    Ok(Fonts(Face::ALL.map(|face| {
        let font = chosen[face as usize].take().unwrap_or_else(|| {
            Arc::new(Font::parse(SOURCE_SANS[face as usize]).expect("the built-in fonts are sound"))
        });
        inputs.add(&format!("font {}", face.name()), font.bytes());
        font
    })))
}
