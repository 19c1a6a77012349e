//! How to play: each kind's rules, with its example beside or under them.

use super::draw::{self, Footprint, Metrics};
use super::flow::{self, Span, Strip};
use super::prose::shortened;
use crate::compose::{Example, Lesson};
use crate::design::Design;
use crate::frame::{Frame, Style, Weight};

/// The least width of an example's cell, in ems of the body type. More would leave the rules less room beside it.
const EMS_PER_CELL: f32 = 1.3;

fn sentences(design: &Design, lesson: &Lesson, width: f32) -> Vec<Strip> {
    let body = design.body();
    let mut strips = Vec::new();
    for &(sign, ref sentence) in &lesson.sentences {
        let (indent, lead) = if sign.is_empty() { (0.0, 0.45) } else { (1.5 * body.size, 0.15) };
        let mut lines = flow::paragraph(design, sentence, body, (indent, width), lead * body.size);
        if let Some(first) = lines.first_mut().filter(|_| !sign.is_empty()) {
            let style = Style::new(Weight::Bold, 1.15 * body.size);
            first.spans.insert(0, Span { text: sign.into(), style, x: 0.3 * body.size, align: 0.0 });
        }
        strips.append(&mut lines);
    }
    strips
}

/// The example and its solution side by side, each `ems` wide or as its clues need. Where `width` cannot hold both, the
/// solution stands alone, since its bold digits show the puzzle too.
fn figure(design: &Design, lesson: &Lesson, width: f32, ems: f32) -> Option<Frame> {
    let Example { puzzle, solution, captions } = lesson.example.as_ref()?;
    let (gap, label) = (1.2 * design.body().size, 1.6 * design.small().size);
    let metrics = |side| Metrics::new(design, Footprint::of(design, puzzle), side);
    let ems = ems.max(EMS_PER_CELL * puzzle.cols() as f32);
    let side_within = |most: f32| {
        let sides = (0..40).map(|step| ems * design.body().size * (1.0 + 0.05 * step as f32));
        let mut sides = sides.take_while(|&side| side <= most);
        sides.find(|&side| metrics(side).key_has_clues()).or(metrics(most).is_legible().then_some(most))
    };
    let (side, grids) = match side_within((width - gap) / 2.0) {
        Some(side) => (side, vec![draw::puzzle(design, puzzle, side), draw::solution(design, puzzle, solution, side)]),
        None => side_within(width).map(|side| (side, vec![draw::solution(design, puzzle, solution, side)]))?,
    };
    let mut frame = Frame::new(grids.len() as f32 * side + (grids.len() - 1) as f32 * gap, side + label);
    for ((grid, caption), left) in grids.into_iter().zip(captions).zip([0.0, side + gap]) {
        frame.place(grid, left, 0.0);
        let text = shortened(design, caption, design.quiet(), side);
        frame.write(text.centered(left + side / 2.0, side + 0.8 * label));
    }
    Some(frame)
}

/// The example stands beside the text on a wide page, and under it on a narrow one. It is larger if
/// its kind is `alone` in the book.
pub fn strips(design: &Design, lesson: &Lesson, (width, height): (f32, f32), alone: bool) -> Vec<Strip> {
    let em = design.body().size;
    let text = |width| {
        let heading = flow::paragraph(design, &lesson.heading, design.subheading(), (0.0, width), 1.5 * em);
        [heading, sentences(design, lesson, width)].concat()
    };
    let Some(figure) =
        figure(design, lesson, width, if alone { 15.0 } else { 9.5 }).filter(|figure| figure.height + em <= height)
    else {
        return text(width);
    };
    let free = width - figure.width;
    let beside = (free >= 23.0 * em).then(|| text(free - 1.6 * em));
    if let Some(beside) = beside.filter(|strips| flow::height(strips) <= height) {
        let mut both = flow::stack(design, &beside, width);
        both.height = both.height.max(figure.height + 0.4 * em);
        both.place(figure, free, 0.4 * em);
        return vec![Strip::art(both, 1.5 * em)];
    }
    let mut centered = Frame::new(width, figure.height);
    centered.place(figure, free / 2.0, 0.0);
    let mut strips = text(width);
    strips.push(Strip::art(centered, em));
    flow::keep_together(&mut strips);
    strips
}
