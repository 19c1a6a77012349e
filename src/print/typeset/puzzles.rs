//! Draws a page of puzzles, with their captions and a worksheet's head.

use std::ops::Range;

use super::caption::Caption;
use super::{Layout, draw, packing, strip};
use crate::desk::compose::labels::distinct;
use crate::desk::compose::{Wording, brief};
use crate::print::design::Design;
use crate::print::frame::{Frame, Rect, Text};
use crate::puzzles::kinds::Kind;

/// Some of the book's entries on one page.
#[derive(Debug, Clone)]
pub struct PuzzlePage {
    pub entries: Vec<usize>,
    /// The width of each one's grid.
    pub widths: Vec<f32>,
    pub rows: Vec<Range<usize>>,
    /// Whether its one grid lies along the page.
    pub is_turned: bool,
    /// Whether captions name their sections.
    pub is_mixed: bool,
}

pub fn footer_height(design: &Design) -> f32 {
    1.6 * design.small().size
}

fn name_line_height(design: &Design) -> f32 {
    3.0 * design.body().size
}

/// Room for the name line and for the longest of the brief rules.
pub fn worksheet_head_height(design: &Design, width: f32) -> f32 {
    if !design.template.layout.name_lines.0 {
        return 0.0;
    }
    let with_symbols = design.symbols.iter().flat_map(|symbols| Kind::briefs().map(move |key| (key, Some(*symbols))));
    let heights = Kind::briefs().map(|key| (key, None)).chain(with_symbols).map(|(key, symbols)| {
        let text = design.words.with_symbols(key, symbols, &[("top", &9)]);
        strip::height(&strip::paragraph(design, &text, design.small(), width, 0.0))
    });
    name_line_height(design) + heights.fold(0.0, f32::max) + design.body().size
}

impl Layout<'_> {
    fn worksheet_head(&self, entries: &[usize], width: f32) -> Frame {
        let (design, style, mut frame) = (self.design, self.design.body(), Frame::default());
        let (baseline, split) = (1.6 * style.size, 0.64 * width);
        for (key, left, right) in [("name", 0.0, split - style.size), ("date-line", split, width)] {
            let label = design.fonts.set(design.words.get(key), style);
            let start = (left + label.width() + style.size / 2.0).min(right);
            frame.rule(start, right, baseline + 0.15 * style.size, design.hairline());
            frame.write(label.starting(left, baseline));
        }
        if let [brief] =
            &distinct(entries.iter().map(|&index| brief(design, &self.book.entries[index].proved.puzzle)))[..]
        {
            let strips = strip::paragraph(design, brief, design.small(), width, 0.0);
            frame.place(strip::stack(design, &strips, width, 0.0), 0.0, name_line_height(design));
        }
        frame
    }

    /// What a grid is filled with, unless that is 1 to 9, and where its solution is. Where room is short digits give
    /// way, but not symbols, of which the grid may not show every one.
    fn footer(&self, index: usize, width: f32) -> (Text, Text) {
        let (design, puzzle) = (self.design, &self.book.entries[index].proved.puzzle);
        let set = |text: &str| design.fonts.set(text, design.quiet());
        let [long, short] = ["solution-page", "short-page"].map(|key| {
            if self.has_key() {
                design.words.fill(key, &[("page", &self.folios[index].answer_page)])
            } else {
                String::new()
            }
        });
        let digits = design.words.with_symbols("digits", puzzle.symbols, &[("top", &puzzle.top_digit())]);
        let bare = puzzle.symbols.map(|symbols| symbols.to_string().replace(", ", " ")).unwrap_or_default();
        let choices: &[[&str; 2]] = match puzzle.symbols {
            Some(_) => &[[&digits, &long], [&digits, &short], [&bare, &short], [&bare, ""]],
            None if puzzle.top_digit() == 9 => &[["", &long], ["", &short]],
            None => &[[&digits, &long], ["", &long], ["", &short]],
        };
        let fits = |[left, right]: &&[&str; 2]| {
            set(left).width() + set(right).width() + if left.is_empty() { 0.0 } else { design.small().size } <= width
        };
        let [left, right] = choices.iter().find(fits).unwrap_or(&choices[choices.len() - 1]);
        (set(left), set(right))
    }

    /// Caption, grid and the way to the solution.
    fn captioned(&self, index: usize, mut frame: Frame, grid: Frame) -> Frame {
        let (design, width) = (self.design, frame.width);
        frame.append(grid.centered(width), 0.0);

        let ((digits, reference), mut footer) = (self.footer(index, width), Frame::new(width, footer_height(design)));
        let link = Rect::new(width - reference.width(), 0.0, reference.width(), footer.height);
        footer.links.extend(self.has_key().then_some((link, self.folios[index].answer_page)));
        footer.write(digits.starting(0.0, 1.3 * design.small().size));
        footer.write(reference.ending(width, 1.3 * design.small().size));
        frame.append(footer, 0.0);
        frame
    }

    pub(super) fn draw_puzzles(&self, page: &PuzzlePage, area: Rect) -> Frame {
        let (design, gap, head) =
            (self.design, self.design.template.layout.gap.0, worksheet_head_height(self.design, area.width()));
        let mut frame = if head > 0.0 { self.worksheet_head(&page.entries, area.width()) } else { Frame::default() };
        let mut pieces = Vec::new();
        for row in &page.rows {
            let drawn = Vec::from_iter(row.clone().map(|at| {
                let (index, entry) = (page.entries[at], &self.book.entries[page.entries[at]]);
                let grid = draw::puzzle(design, &entry.proved.puzzle, page.widths[at]);
                let (grid, caption) = (if page.is_turned { grid.turned() } else { grid }, Caption(design));
                let Wording { number, details, grade } = self.captions.of(entry, page.is_mixed);
                let width = grid.width.max(caption.least_width(&number, grade.as_ref()));
                (index, caption.draw(&number, &details, grade.as_ref(), width), grid)
            }));
            // The tops of a row's grids are level, however many lines each caption has.
            let height = drawn.iter().map(|(_, caption, _)| caption.height).fold(0.0, f32::max);
            pieces.extend(
                drawn
                    .into_iter()
                    .map(|(index, caption, grid)| self.captioned(index, Frame { height, ..caption }, grid)),
            );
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
            let mut left =
                (area.width() + step - widths[row.clone()].iter().map(|width| width + step).sum::<f32>()) / 2.0;
            for at in row.clone() {
                frame.place(std::mem::take(&mut pieces[at]), left, top);
                left += widths[at] + step;
            }
            top += height + gap + space;
        }
        frame
    }
}
