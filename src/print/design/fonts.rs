//! Which font each face is set in.

use std::sync::Arc;

use super::inputs::Inputs;
use super::template::FontKeys;
use crate::common::settings::Text;
use crate::common::{MEGABYTE, Result, parse_file};
use crate::print::frame::{Face, Font, Fonts};

const MAX_BYTES: u64 = 64 * MEGABYTE;
const MAX_FALLBACKS: usize = 16;

/// In the order of `Face::NAMED`.
static SOURCE_SANS: [&[u8]; Face::NAMED.len()] = [
    include_bytes!("../../../fonts/SourceSans3-Regular.ttf"),
    include_bytes!("../../../fonts/SourceSans3-Semibold.ttf"),
    include_bytes!("../../../fonts/SourceSans3-Bold.ttf"),
    include_bytes!("../../../fonts/SourceSans3-It.ttf"),
    include_bytes!("../../../fonts/SourceSans3-BoldIt.ttf"),
];
/// Stars, boxes, arrows and other signs that Source Sans lacks.
static SIGNS: &[u8] = include_bytes!("../../../fonts/NotoSansSymbols2-Signs.ttf");

pub(super) fn load(keys: &FontKeys, inputs: &mut Inputs) -> Result<Fonts> {
    let read = |name: &Text| {
        parse_file(&name.path()?, MAX_BYTES, Font::parse).map(Arc::new).map_err(|problem| name.place.error(problem))
    };
    let load = |name: &Option<Text>| name.as_ref().map(read).transpose();
    let (regular, semibold, bold) = (load(&keys.regular)?, load(&keys.semibold)?, load(&keys.bold)?);
    let (italic, bold_italic) = (load(&keys.italic)?, load(&keys.bold_italic)?);
    let (display, grid) = (load(&keys.display)?, load(&keys.grid)?);
    if let Some(extra) = keys.fallback.iter().flatten().nth(MAX_FALLBACKS) {
        return Err(extra.place.error(format!("`fallback` names at most {MAX_FALLBACKS} fonts")));
    }
    let fallbacks = keys.fallback.iter().flatten().map(read).collect::<Result<Vec<_>>>()?;
    // A weight that is not named takes the next lighter one that is. So a font for `bold` alone changes only the
    // headings, and one for `regular` changes everything.
    let semibold = semibold.or(regular.clone());
    let bold = bold.or(semibold.clone());
    let bold_italic = bold_italic.or(italic.clone()).or(regular.as_ref().and(bold.clone()));
    let parse = |bytes: &'static [u8]| Arc::new(Font::parse(bytes).expect("the built-in fonts are sound"));
    let (built_in, signs) = (SOURCE_SANS.map(parse), parse(SIGNS));
    // A fallback never comes first, or its own Latin letters would replace those of the whole book.
    let chain = |own: Option<&Arc<Font>>, face: Face| {
        let usual = &built_in[face as usize];
        let fonts = [own.unwrap_or(usual)].into_iter().chain(&fallbacks).chain(own.map(|_| usual)).chain([&signs]);
        Vec::from_iter(fonts.cloned())
    };
    let own = [regular.clone(), semibold, bold, italic.or(regular), bold_italic];
    let [regular, semibold, bold, italic, bold_italic] = Face::NAMED.map(|face| {
        let chain = chain(own[face as usize].as_ref(), face);
        inputs.add(&format!("font {}", face.name()), chain[0].bytes());
        chain
    });
    for (key, fonts) in [("display", display.as_slice()), ("grid", grid.as_slice()), ("fallback", &fallbacks)] {
        fonts.iter().for_each(|font| inputs.add(&format!("font {key}"), font.bytes()));
    }
    // A bold font from a different font family than the semibold is meant for headings. Grids avoid it, since it would
    // not match their other digits.
    let grid_bold = match &own[Face::Semibold as usize] {
        _ if bold[0].is_related_to(&semibold[0]) => bold.clone(),
        Some(_) => semibold.clone(),
        None => chain(None, Face::Bold),
    };
    let display = [display.as_slice(), &bold].concat();
    let [grid_regular, grid_semibold, grid_bold] =
        [&regular, &semibold, &grid_bold].map(|chain| [grid.as_slice(), chain].concat());
    Ok(Fonts::new([regular, semibold, bold, italic, bold_italic, display, grid_regular, grid_semibold, grid_bold]))
}
