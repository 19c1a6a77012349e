//! Which font each face is set in.

use std::sync::Arc;

use super::inputs::Inputs;
use super::template::FontKeys;
use crate::common::settings::Text;
use crate::common::{MEGABYTE, Result, parse_file};
use crate::print::frame::{Face, Font, Fonts};

const MAX_BYTES: u64 = 64 * MEGABYTE;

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
    let load = |name: &Option<Text>| {
        let Some(name) = name else { return Ok(None) };
        let font = parse_file(&name.path()?, MAX_BYTES, Font::parse);
        font.map(|font| Some(Arc::new(font))).map_err(|problem| name.place.error(problem))
    };
    let (regular, semibold, bold) = (load(&keys.regular)?, load(&keys.semibold)?, load(&keys.bold)?);
    let (italic, bold_italic) = (load(&keys.italic)?, load(&keys.bold_italic)?);
    // A weight that is not named takes the next lighter one that is. So a font for `bold` alone changes only the
    // headings, and one for `regular` changes everything.
    let semibold = semibold.or(regular.clone());
    let bold = bold.or(semibold.clone());
    let bold_italic = bold_italic.or(italic.clone()).or(regular.as_ref().and(bold.clone()));
    let parse = |bytes: &'static [u8]| Arc::new(Font::parse(bytes).expect("the built-in fonts are sound"));
    let (built_in, signs) = (SOURCE_SANS.map(parse), parse(SIGNS));
    let own = [regular.clone(), semibold, bold, italic.or(regular), bold_italic];
    let [regular, semibold, bold, italic, bold_italic] = Face::NAMED.map(|face| {
        let chain = [own[face as usize].as_ref(), Some(&built_in[face as usize]), Some(&signs)];
        let chain = Vec::from_iter(chain.into_iter().flatten().cloned());
        inputs.add(&format!("font {}", face.name()), chain[0].bytes());
        chain
    });
    // A bold font from a different font family than the semibold is meant for headings. Grids avoid it, since it would
    // not match their other digits.
    let grid_bold = match &own[Face::Semibold as usize] {
        _ if bold[0].is_related_to(&semibold[0]) => bold.clone(),
        Some(_) => semibold.clone(),
        None => vec![built_in[Face::Bold as usize].clone(), signs],
    };
    Ok(Fonts::new([regular, semibold, bold, italic, bold_italic, grid_bold]))
}
