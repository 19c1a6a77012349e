//! Draws a page of puzzles, with their captions and a worksheet's head.

use std::ops::Range;

use super::deferred::{Folios, PuzzlePage};
use super::spread::Spread;
use super::{draw, footer, packing, worksheet};
use crate::print::design::Design;
use crate::print::frame::{Frame, Rect, Turn};

/// With `key`, each puzzle gives the page of its solution.
pub fn draw(design: &Design, page: &PuzzlePage, area: Rect, key: Option<&[Folios]>) -> Frame {
    let (berth, gap, head) = (page.berth, page.berth.gap(design), page.head);
    let mut frame = if head > 0.0 { worksheet::head(design, page, area.width()) } else { Frame::default() };
    let mut pieces = Vec::new();
    for row in &page.rows {
        let drawn = Vec::from_iter(row.clone().map(|at| {
            let puzzle = &page.puzzles[at.min(page.puzzles.len() - 1)];
            let sketch = puzzle.sketch.sketch();
            let grid = draw::puzzle(design, &sketch, page.widths[at]);
            let grid = Spread::of(design, &sketch, design.body().size).around(design, grid, page.stance);
            let grid = if page.is_turned { grid.turned(Turn::Down) } else { grid };
            let least = puzzle.caption.least_width(design).max(berth.least_width(design, &puzzle.legend));
            (puzzle, puzzle.caption.draw(design, grid.width.max(least)), grid)
        }));
        // The tops of a row's grids are level, however many lines each caption has.
        let height = drawn.iter().map(|(_, caption, _)| caption.height).fold(0.0, f32::max);
        for (puzzle, caption, grid) in drawn {
            let (width, mut piece) = (caption.width, Frame { height, ..caption });
            piece.append(grid.centered(width), 0.0);
            piece.height = piece.height.max(height + berth.least_depth());
            let answer_page = key.map(|key| key[puzzle.index].answer_page);
            piece.append(footer::draw(design, puzzle, answer_page, berth, width), 0.0);
            pieces.push(Frame { width: width + berth.flank(), ..piece });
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
        // A lone grid stays in the middle as far as the code at its side allows.
        if row.len() == 1 {
            left += (berth.flank() / 2.0).min(left.max(0.0));
        }
        for at in row.clone().filter(|&at| at < page.puzzles.len()) {
            frame.place(std::mem::take(&mut pieces[at]), left, top);
            left += widths[at] + step;
        }
        top += height + gap + space;
    }
    frame
}
