//! Tables: how wide their columns are, and a strip for each row.

use super::prose::break_lines;
use super::setter::{Setter, styled};
use super::strip::Strip;
use crate::document::Block;
use crate::frame::{Frame, Ink, Pen};

/// In ems: between columns, above and below a row's text, and the least that an empty column has to be written in.
const GAP: f32 = 1.2;
const PADDING: f32 = 0.25;
const EMPTY: f32 = 3.0;

impl Setter<'_> {
    /// The least width of some blocks with no word broken, and their width with no line broken.
    fn widths(&self, blocks: &[Block]) -> [f32; 2] {
        let design = self.design;
        let own = blocks.iter().map(|block| match block {
            Block::Paragraph(runs, tone, _) => {
                let texts = styled(runs, self.tone(*tone));
                let words = texts.iter().flat_map(|&(text, style)| {
                    text.split_ascii_whitespace().map(move |word| design.fonts.set(word, style).width())
                });
                let lines = break_lines(design, &texts, f32::MAX);
                [
                    words.fold(0.0, f32::max),
                    lines.iter().filter_map(|line| line.last()).map(|last| last.end(design)).fold(0.0, f32::max),
                ]
            }
            Block::Together(blocks) => self.widths(blocks),
            Block::Figure(figure) => {
                self.figure(figure).map_or([0.0; 2], |frame| [frame.width.min(8.0 * self.em()), frame.width])
            }
            _ => [0.0; 2],
        });
        own.fold([0.0; 2], |all, own| [all[0].max(own[0]), all[1].max(own[1])])
    }

    /// The table fills the measure. Room beyond each column's longest word goes to those that have most to wrap.
    fn column_widths(&self, rows: &[Vec<Vec<Block>>]) -> Vec<f32> {
        let (em, count) = (self.em(), rows.first().map_or(0, Vec::len));
        let column = |at: usize| {
            let cells = rows.iter().filter_map(|row| row.get(at)).map(|cell| self.widths(cell));
            // Words are measured apart when a line is broken, which can come to a little more.
            cells.fold([em, EMPTY * em], |all, own| [all[0].max(1.01 * own[0]), all[1].max(1.03 * own[1])])
        };
        let columns = Vec::from_iter((0..count).map(column));
        let [least, most] = [0, 1].map(|end| columns.iter().map(|column| column[end]).sum::<f32>());
        let room = self.width - GAP * em * (count as f32 - 1.0);
        let width = |&[own_least, own_most]: &[f32; 2]| match room {
            _ if room <= least => own_least * room / least,
            _ if room >= most => own_most * room / most,
            _ => own_least + (own_most - own_least) * (room - least) / (most - least),
        };
        columns.iter().map(width).collect()
    }

    pub(super) fn table(&self, rows: &[Vec<Vec<Block>>]) -> Vec<Strip> {
        let (em, widths, hairline) = (self.em(), self.column_widths(rows), self.design.hairline());
        let row = |(number, cells): (usize, &Vec<Vec<Block>>)| {
            let (mut frame, mut left) = (Frame::new(self.width, 1.6 * em), 0.0);
            for (cell, width) in cells.iter().zip(&widths) {
                let cell = self.within(*width).stack(cell);
                frame.height = frame.height.max(cell.height + PADDING * em);
                frame.place(cell, left, PADDING * em);
                left += width + GAP * em;
            }
            frame.append(
                self.rule(if number == 0 { Pen { ink: Ink::BLACK, ..hairline } } else { hairline }),
                PADDING * em,
            );
            let is_inner = number + 1 < rows.len();
            Strip {
                keep: is_inner && (number == 0 || number + 2 == rows.len()),
                ..Strip::art(frame, if number == 0 { 0.7 * em } else { 0.0 })
            }
        };
        rows.iter().enumerate().map(row).collect()
    }
}
