//! Draws a page of puzzles, with their captions and a worksheet's head.

use std::ops::Range;

use super::deferred::{Folios, PuzzlePage};
use super::spread::Spread;
use super::titles::display;
use super::{draw, packing, strip};
use crate::common::distinct;
use crate::print::design::Design;
use crate::print::document::Legend;
use crate::print::frame::{Frame, Rect, Turn};

pub fn footer_height(design: &Design) -> f32 {
    1.6 * design.small().size
}

fn name_line_height(design: &Design) -> f32 {
    3.0 * design.body().size
}

/// The room for the name line and for the longest of `briefs`, or 0 if the pages are not worksheets.
pub fn worksheet_head_height(design: &Design, briefs: &[String], width: f32) -> f32 {
    if !design.template.layout.name_lines {
        return 0.0;
    }
    let heights = briefs.iter().map(|text| strip::height(&strip::paragraph(design, text, design.small(), width, 0.0)));
    name_line_height(design) + heights.fold(0.0, f32::max) + design.body().size
}

/// It gives the rules only if all the page's puzzles have the same.
fn worksheet_head(design: &Design, page: &PuzzlePage, width: f32) -> Frame {
    let (style, mut frame) = (design.body(), Frame::default());
    let (baseline, split) = (1.6 * style.size, 0.64 * width);
    for (key, left, right) in [("name", 0.0, split - style.size), ("date-line", split, width)] {
        let label = design.fonts.set(design.words.get(key), style);
        let start = (left + label.width() + style.size / 2.0).min(right);
        frame.rule(start, right, baseline + 0.15 * style.size, design.hairline());
        frame.write(label.starting(left, baseline));
        if key == "name" {
            let room = (right - start, 1.7 * style.size);
            let name = display(design, &page.puzzles[0].pupil, design.strong().sized(1.15 * style.size), room, 0.0);
            let top = baseline + 0.3 * style.size - name.height;
            frame.place(name, start, top);
        }
    }
    if let [brief] = distinct(page.puzzles.iter().map(|puzzle| &puzzle.brief))[..] {
        frame.place(strip::drawn(design, brief, design.small(), width), 0.0, name_line_height(design));
    }
    frame
}

/// A puzzle's legend and the page of its solution, in the fullest wordings that have room.
fn footer(design: &Design, Legend { full, least }: &Legend, answer_page: Option<usize>, width: f32) -> Frame {
    let set = |text: &str| design.fonts.set(text, design.quiet());
    let [long, short] = ["solution-page", "short-page"]
        .map(|key| answer_page.map(|page| design.words.fill(key, &[("page", &page)])).unwrap_or_default());
    let choices: &[[&str; 2]] = match least {
        Some(least) => &[[full, &long], [full, &short], [least, &short], [least, ""]],
        None => &[[full, &long], ["", &long], ["", &short]],
    };
    let fits = |[left, right]: &&[&str; 2]| {
        set(left).width() + set(right).width() + if left.is_empty() { 0.0 } else { design.small().size } <= width
    };
    let [left, right] = choices.iter().find(fits).unwrap_or(&choices[choices.len() - 1]).map(set);
    let (mut frame, baseline) = (Frame::new(width, footer_height(design)), 1.3 * design.small().size);
    let link = Rect::new(width - right.width(), 0.0, right.width(), frame.height);
    frame.links.extend(answer_page.map(|page| (link, page)));
    frame.write(left.starting(0.0, baseline));
    frame.write(right.ending(width, baseline));
    frame
}

/// With `key`, each puzzle gives the page of its solution.
pub fn draw(design: &Design, page: &PuzzlePage, area: Rect, key: Option<&[Folios]>) -> Frame {
    let (gap, head) = (design.template.layout.gap.0, page.head);
    let mut frame = if head > 0.0 { worksheet_head(design, page, area.width()) } else { Frame::default() };
    let mut pieces = Vec::new();
    for row in &page.rows {
        let drawn = Vec::from_iter(row.clone().map(|at| {
            let puzzle = &page.puzzles[at.min(page.puzzles.len() - 1)];
            let sketch = puzzle.sketch.sketch();
            let grid = draw::puzzle(design, &sketch, page.widths[at]);
            let grid = Spread::of(design, &sketch, design.body().size).around(design, grid, page.stance);
            let grid = if page.is_turned { grid.turned(Turn::Down) } else { grid };
            (puzzle, puzzle.caption.draw(design, grid.width.max(puzzle.caption.least_width(design))), grid)
        }));
        // The tops of a row's grids are level, however many lines each caption has.
        let height = drawn.iter().map(|(_, caption, _)| caption.height).fold(0.0, f32::max);
        for (puzzle, caption, grid) in drawn {
            let (width, mut piece) = (caption.width, Frame { height, ..caption });
            piece.append(grid.centered(width), 0.0);
            piece.append(footer(design, &puzzle.legend, key.map(|key| key[puzzle.index].answer_page), width), 0.0);
            pieces.push(piece);
        }
    }
    let widths = Vec::from_iter(pieces.iter().map(|piece| piece.width));
    let step = gap + packing::spare(&widths, &page.rows, area.width(), gap);
    let tallest = |row: &Range<usize>| pieces[row.clone()].iter().map(|piece| piece.height).fold(0.0, f32::max);
    let heights = Vec::from_iter(page.rows.iter().map(tallest));
    let free = area.height() - head + gap - heights.iter().map(|height| height + gap).sum::<f32>();
    // A little more space below than above looks centred.
    let space = free / (heights.len() as f32 + 0.6);
    let mut top = head + (0.6 * space).min(0.1 * (area.height() - head));
    for (row, height) in page.rows.iter().zip(heights) {
        let mut left = (area.width() + step - widths[row.clone()].iter().map(|width| width + step).sum::<f32>()) / 2.0;
        for at in row.clone().filter(|&at| at < page.puzzles.len()) {
            frame.place(std::mem::take(&mut pieces[at]), left, top);
            left += widths[at] + step;
        }
        top += height + gap + space;
    }
    frame
}
