//! Frames that stand outside the book's pages: single grids, and a panel for each day.

use super::caption::Caption;
use super::draw::{self, Footprint, Metrics};
use super::flow;
use super::preflight::check_frame;
use super::prose::wrap;
use crate::batch::{Book, Entry};
use crate::compose::{brief, labels};
use crate::design::Design;
use crate::error::Result;
use crate::frame::{Frame, Style, Weight};
use crate::generator::Proved;

/// In points. The sheet scales each grid to its card, so a greater width makes lines and clues look finer.
const PROOF_WIDTH: f32 = 280.0;

/// An entry's puzzle and its solution, at the asset width.
pub fn grids(design: &Design, entry: &Entry) -> [Frame; 2] {
    let (Proved { puzzle, solution, .. }, width) = (&entry.proved, design.template.assets.width.0);
    [draw::puzzle(design, puzzle, width), draw::solution(design, puzzle, solution, width)]
}

/// An entry's puzzle for the proof sheet, as small as is legible, and the digits to lay over it.
pub fn proof_grids(design: &Design, entry: &Entry) -> [Frame; 2] {
    let Proved { puzzle, solution, .. } = &entry.proved;
    let footprint = Footprint::of(design, puzzle);
    let mut widths = (0..40).map(|step| PROOF_WIDTH * (1.0 + 0.25 * step as f32));
    let width = widths.find(|&width| Metrics::new(design, footprint, width).is_legible()).unwrap_or(PROOF_WIDTH);
    [draw::puzzle(design, puzzle, width), draw::overlay(design, puzzle, solution, width)]
}

/// Holds a piece to the printer's rules for type, lines and tints.
pub fn preflight(design: &Design, frame: &Frame, name: &str) -> Result<()> {
    check_frame(design, frame).map(drop).map_err(|fault| fault.on(name))
}

/// A day's puzzles, each with the solution that is due in its section, if there is one.
pub fn panel(design: &Design, book: &Book, day: &[Entry]) -> Frame {
    let assets = &design.template.assets;
    let (width, gutter, columns) = (assets.width.0, assets.gutter.0, assets.panel_columns.0);
    let mut frame = Frame::new(columns as f32 * (width + gutter) - gutter, 0.0);
    let space = design.body().size;
    for row in day.chunks(columns) {
        let mut top = frame.height;
        if top > 0.0 {
            frame.rule(0.0, frame.width, top + 0.8 * space, design.hairline());
            top += 1.4 * space;
        }
        for (column, entry) in row.iter().enumerate() {
            let piece = feature(design, book, entry);
            frame.height = frame.height.max(top + piece.height);
            frame.place(piece, column as f32 * (width + gutter), top);
        }
    }
    frame
}

/// Caption, grid, rules and the previous solution, in one column.
fn feature(design: &Design, book: &Book, entry: &Entry) -> Frame {
    let (puzzle, band, width) = (&entry.proved.puzzle, entry.proved.rating.band, design.template.assets.width.0);
    let (caption, small) = (Caption(design), design.small());
    let mut frame = Frame::new(width, 0.0);
    let title = format!("{} {}", labels::name(design, book, entry), entry.number);
    // A name that is too long for the caption gets lines of its own.
    let label = if caption.least_width(&title, band) <= width {
        title
    } else {
        let heading =
            flow::paragraph(design, &title, Style { weight: Weight::Bold, ..design.body() }, (0.0, width), 0.0);
        append(&mut frame, flow::stack(design, &heading, width), 0.0);
        String::new()
    };
    append(&mut frame, caption.draw(&label, &[], band, width), 0.0);
    append(&mut frame, draw::puzzle(design, puzzle, width), 0.0);

    let rules =
        |width| flow::stack(design, &flow::paragraph(design, &brief(design, puzzle), small, (0.0, width), 0.0), width);
    let key = book.solved_with(entry).map(|previous| previous_solution(design, previous, width));
    let beside = key.as_ref().map(|key| width - key.width - small.size).filter(|&room| room >= 10.0 * small.size);
    let top = frame.height + 0.6 * small.size;
    append(&mut frame, rules(beside.unwrap_or(width)), 0.6 * small.size);
    if let Some(key) = key {
        let (left, top) = match beside {
            Some(_) => (width - key.width, top),
            None => ((width - key.width) / 2.0, frame.height + 0.4 * small.size),
        };
        frame.height = frame.height.max(top + key.height);
        frame.place(key, left, top);
    }
    frame
}

fn append(frame: &mut Frame, piece: Frame, space: f32) {
    let top = frame.height + space;
    frame.height = top + piece.height;
    frame.place(piece, 0.0, top);
}

/// As narrow as its label and its digits allow.
fn previous_solution(design: &Design, previous: &Entry, most: f32) -> Frame {
    let Proved { puzzle, solution, .. } = &previous.proved;
    let style = Style { weight: Weight::Semibold, ..design.small() };
    // A label that is too long wraps, since cutting it would lose the number.
    let lines = wrap(design, &labels::solution_to(design, previous), style, most);
    let lines: Vec<_> = lines.iter().map(|line| design.fonts.set(line, style)).collect();
    let roomy = |width| {
        let metrics = Metrics::new(design, Footprint::of(design, puzzle), width);
        lines.iter().all(|line| line.width() <= width) && metrics.key_is_legible() && metrics.cell >= 10.0
    };
    let width = (9..20).map(|twentieths| most * twentieths as f32 / 20.0).find(|&width| roomy(width)).unwrap_or(most);
    let mut frame = Frame::new(width, 0.3 * style.size);
    for line in lines {
        frame.write(line.starting(0.0, frame.height + 0.7 * style.size));
        frame.height += 1.2 * style.size;
    }
    append(&mut frame, draw::solution(design, puzzle, solution, width), 0.0);
    frame
}
