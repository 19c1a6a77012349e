//! Draws each sort of figure at the size that suits it and its room.

use std::sync::Arc;

use qrcodegen::QrCode;

use super::caption::dots;
use super::draw::{self, Footprint};
use super::setter::Setter;
use super::{codes, ornaments, strip};
use crate::print::design::{LOGO_SHARE, ORNAMENT_SHARE, PRINT_DPI};
use crate::print::document::{Example, Figure, Grade, Size};
use crate::print::frame::{Frame, Picture};

/// The least width of an example's cell, in ems of the body type. More would leave the rules less room beside it.
const EMS_PER_CELL: f32 = 1.2;
/// A QR code's side without its margin, and the least side of a module, in points. Phones read that from paper.
const CODE_SIDE: f32 = 80.0;
const MODULE: f32 = 1.5;

impl Setter<'_> {
    /// `None` where there is nothing to draw, or no room for an ornament or an example.
    pub(super) fn figure(&self, figure: &Figure) -> Option<Frame> {
        let (design, em) = (self.design, self.em());
        match figure {
            Figure::Picture(picture, size) => {
                let (room, sharp) = (self.picture_room(), picture.width as f32 * 72.0 / PRINT_DPI);
                let [width, height] = size.within(room).unwrap_or([room[0].min(sharp), room[1]]);
                Some(fitted(picture, width, height))
            }
            Figure::Plate(picture) => Some(fitted(picture, self.width, self.height)),
            Figure::Logo(picture) => Some(fitted(picture, LOGO_SHARE[0] * self.width, LOGO_SHARE[1] * self.height)),
            Figure::Code(code, size) => Some(self.code(code, *size)),
            Figure::Emblems(sketches) => ornaments::emblems(design, sketches, [self.width, 0.25 * self.height]),
            Figure::Ornament(picture) => {
                Some(fitted(picture, ORNAMENT_SHARE[0] * self.width, ORNAMENT_SHARE[1] * self.height))
            }
            Figure::Levels(levels) => (!levels.is_empty()).then(|| self.levels(levels)),
            Figure::Example(example) => self.example(example).filter(|frame| frame.height + em <= self.height),
            Figure::Diagram(diagram) => Some(draw::diagram::draw(design, diagram, (self.width, self.height))),
            Figure::Keys(keys) => Some(self.keys(keys)),
        }
    }

    /// The room for a picture. It is less than a page, since a heading or a caption may share that.
    fn picture_room(&self) -> [f32; 2] {
        [self.width, 0.85 * self.height]
    }

    /// A QR code of the user's. It never shrinks below the size that scans, so preflight refuses one whose column is
    /// too narrow.
    fn code(&self, code: &QrCode, size: Size) -> Frame {
        let count = (code.size() + 2 * codes::QUIET_MODULES) as f32;
        let asked = size.within(self.picture_room()).map(|[width, height]| width.min(height) / count);
        let module = asked.unwrap_or(CODE_SIDE / code.size() as f32).min(self.width / count).max(MODULE);
        codes::drawn(code, module)
    }

    /// A row for each grade: its word, its dots and what is said of it. The dots stand in the middle, or further right
    /// where a word is long. A word that still has no room wraps.
    fn levels(&self, levels: &[(Grade, String)]) -> Frame {
        let (design, em, mut table) = (self.design, self.em(), Frame::new(self.width, 0.0));
        let reach = dots(design, &levels[0].0, em).width / 2.0 + em;
        let widths = levels.iter().map(|(grade, note)| {
            [design.fonts.set(&grade.word, design.strong()).width(), design.fonts.set(note, design.body()).width()]
        });
        let [words, notes] = widths.fold([0f32; 2], |all, own| [all[0].max(own[0]), all[1].max(own[1])]);
        let middle = (1.03 * words + reach).min(self.width - notes - reach).max(self.width / 2.0);
        for (grade, note) in levels {
            let (baseline, dots) = (table.height + em, dots(design, grade, em));
            let top = baseline - 0.32 * em - dots.height / 2.0;
            table.place(dots, middle - reach + em, top);
            table.write(design.fonts.set(note, design.body()).starting(middle + reach, baseline));
            let lines = strip::lines(design, &[(&grade.word, design.strong())], (middle - reach, 1.0), 0.0);
            table.append(strip::stack(design, &lines, middle - reach, 0.0), 0.0);
            table.height += 0.24 * em;
        }
        table
    }

    /// The example and its solution side by side, as wide as their clues need. Where there is no room for both, the
    /// solution stands alone, since its bold digits show the puzzle too.
    fn example(&self, Example { sketch, captions, is_alone }: &Example) -> Option<Frame> {
        let (design, em) = (self.design, self.em());
        let gap = 1.2 * em;
        let footprint = Footprint::of(design, sketch);
        let metrics = |side| footprint.at(design, side);
        // Among other examples, the two grids take about half the measure, and leave the rest to the rules.
        let usual = if *is_alone { 13.0 } else { (0.23 * self.width / em).clamp(7.4, 9.5) };
        let ems = (EMS_PER_CELL * footprint.cols as f32).max(usual);
        // It grows only as far as the two grids still stand side by side.
        let ems = ems.max((self.growth * ems).min((self.width - gap) / 2.01 / em));
        let side_within = |most: f32| {
            let sides = (0..40).map(|step| ems * em * (1.0 + 0.05 * step as f32));
            let mut sides = sides.take_while(|&side| side <= most);
            sides.find(|&side| metrics(side).key_has_clues()).or(metrics(most).is_legible().then_some(most))
        };
        let (side, grids) = match side_within((self.width - gap) / 2.0) {
            Some(side) => (side, vec![draw::puzzle(design, sketch, side), draw::solution(design, sketch, side)]),
            None => side_within(self.width).map(|side| (side, vec![draw::solution(design, sketch, side)]))?,
        };
        let height = if footprint.rows == footprint.cols { side } else { grids[0].height };
        let mut frame = Frame::new(grids.len() as f32 * side + (grids.len() - 1) as f32 * gap, height);
        for ((grid, caption), left) in grids.into_iter().zip(captions).zip([0.0, side + gap]) {
            frame.place(grid, left, 0.0);
            let lines = strip::lines(design, &[(caption, design.quiet())], (side, 0.5), 0.0);
            let top = height + 0.28 * design.small().size;
            frame.height = frame.height.max(top + strip::height(&lines));
            frame.place(strip::stack(design, &lines, side, 0.0), left, top);
        }
        Some(frame)
    }
}

/// As large as it can be within `width` by `height`.
fn fitted(picture: &Arc<Picture>, width: f32, height: f32) -> Frame {
    let width = width.min(height * picture.aspect());
    let mut frame = Frame::new(width, width / picture.aspect());
    frame.show(frame.area(), picture.clone());
    frame
}
