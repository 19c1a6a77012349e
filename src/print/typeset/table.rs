//! Tables: how wide their columns are, and a strip for each row.

use std::sync::Arc;

use super::prose;
use super::setter::{Setter, styled};
use super::strip::Strip;
use crate::print::document::{Align, Block, Tone};
use crate::print::frame::{Frame, Ink, Pen};

/// In ems: the gap between columns in a usual table and in a tight one, and the space above and below a row's text.
const GAP: [f32; 2] = [1.2, 0.6];
const PADDING: f32 = 0.25;
/// In ems: the least that an empty column has to be written in, and the longest word that is never broken.
const EMPTY: f32 = 3.0;
const LONGEST_WORD: f32 = 12.0;

impl Setter<'_> {
    /// The least width of some blocks with no word broken, and their width with no line broken.
    fn widths(&self, blocks: &[Block]) -> [f32; 2] {
        let design = self.design;
        let own = blocks.iter().map(|block| match block {
            Block::Paragraph(spans, tone, _) => prose::widths(design, &styled(design, spans, self.tone(*tone))),
            Block::Heading(_, spans, _) => {
                self.widths(&[Block::Paragraph(spans.clone(), Tone::Body, Align::Left)]).map(|width| 1.4 * width)
            }
            Block::Together(blocks) => self.widths(blocks),
            Block::Quote(blocks) => self.widths(blocks).map(|width| width + 3.0 * self.em()),
            Block::List(items) => {
                let blocks = Vec::from_iter(items.iter().flat_map(|item| item.blocks.clone()));
                self.widths(&blocks).map(|width| width + 2.0 * self.em())
            }
            Block::Figure(figure) => {
                self.figure(figure).map_or([0.0; 2], |frame| [frame.width.min(8.0 * self.em()), frame.width])
            }
            _ => [0.0; 2],
        });
        own.fold([0.0; 2], |all, own| [all[0].max(own[0]), all[1].max(own[1])])
    }

    /// The least and the greatest width of each column.
    fn columns(&self, rows: &[Vec<Vec<Block>>]) -> Vec<[f32; 2]> {
        let em = self.em();
        let column = |at: usize| {
            let cells = rows.iter().filter_map(|row| row.get(at)).map(|cell| self.widths(cell));
            // Words are measured apart when a line is broken, which can come to a little more.
            cells.fold([em, EMPTY * em], |all, own| {
                [all[0].max((1.01 * own[0]).min(LONGEST_WORD * em)), all[1].max(1.03 * own[1])]
            })
        };
        (0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(column).collect()
    }

    /// The table fills the measure, in small type if its words need that. One that is still too wide is left for
    /// preflight to find, since a number that is broken in two would be misread.
    pub(super) fn table(&self, rows: &[Vec<Vec<Block>>]) -> Vec<Strip> {
        let (em, columns, hairline) = (self.em(), self.columns(rows), self.design.hairline());
        let gap = em * GAP[usize::from(self.is_tight)];
        let [least, most] = [0, 1].map(|end| columns.iter().map(|column| column[end]).sum::<f32>());
        let room = self.width - gap * (columns.len() as f32 - 1.0);
        if room < least && !self.is_tight {
            return Self { is_tight: true, ..*self }.table(rows);
        }
        // Room beyond each column's longest word goes to those that have most to wrap.
        let widths = Vec::from_iter(columns.iter().map(|&[own_least, own_most]| match room {
            _ if room <= least => own_least,
            _ if room >= most => own_most * room / most,
            _ => own_least + (own_most - own_least) * (room - least) / (most - least),
        }));
        let row = |(number, cells): (usize, &Vec<Vec<Block>>)| {
            let has_no_head = number == 0 && cells.iter().all(Vec::is_empty);
            let (mut frame, mut left) = (Frame::new(self.width, if has_no_head { 0.0 } else { 1.6 * em }), 0.0);
            for (cell, width) in cells.iter().zip(&widths) {
                let cell = self.within(*width).stack(cell);
                frame.height = frame.height.max(cell.height + PADDING * em);
                frame.place(cell, left, PADDING * em);
                left += width + gap;
            }
            let pen = if number == 0 { Pen { ink: Ink::BLACK, ..hairline } } else { hairline };
            frame.append(self.rule(pen), PADDING * em);
            let keep = number + 1 < rows.len() && (number == 0 || number + 2 == rows.len());
            Strip { keep, ..Strip::art(frame, if number == 0 { 0.7 * em } else { 0.0 }) }
        };
        let mut strips = Vec::from_iter(rows.iter().enumerate().map(row));
        let head = strips.first().cloned().map(Arc::new);
        strips.iter_mut().skip(1).for_each(|strip| strip.head.clone_from(&head));
        strips
    }
}
