//! The blocks that take their shape from what is left of a page: lines for notes, columns, and assorted blocks.

use super::flow::{Flow, pour};
use super::packing::utmost;
use super::setter::Setter;
use super::strip::{self, Art, Strip};
use crate::print::document::Block;
use crate::print::frame::Frame;

const MOST_COLUMNS: usize = 4;
/// The most that is added between two assorted blocks to fill their page, in ems.
const MOST_STRETCH: f32 = 4.0;

pub fn lines(setter: &Setter<'_>, height: f32) -> Strip {
    let (pitch, mut frame) = (2.3 * setter.em(), Frame::new(setter.width, height.max(0.0)));
    for line in 1..=(height / pitch) as usize {
        frame.rule(0.0, setter.width, line as f32 * pitch - 2.0, setter.design.hairline());
    }
    Strip::art(frame, 0.0)
}

/// Adds one strip of columns for each page. On the last page they are of even depth, so that more can follow.
pub fn columns(setter: &Setter<'_>, ems: f32, blocks: &[Block], flow: &mut Flow) {
    let (gap, lead) = (1.6 * setter.em(), 0.8 * setter.em());
    let count = ((setter.width / (ems * setter.design.small().size)) as usize).clamp(1, MOST_COLUMNS);
    let pitch = (setter.width + gap) / count as f32;
    let mut columns = pour(setter.within(pitch - gap).all(blocks), vec![flow.left(lead); count], flow.room);
    let last = columns.split_off((columns.len() - 1) / count * count);
    let deepest = |columns: &[Vec<Strip>]| columns.iter().map(|column| strip::height(column)).fold(0.0, f32::max);
    let evened = |depth| pour(last.concat(), vec![depth; count], flow.room);
    let depth = utmost(deepest(&last), 0.0, 10, |depth| evened(depth).len() <= count);
    let last = Some(evened(depth)).filter(|even| even.len() <= count).unwrap_or(last);

    let mut columns = columns.into_iter().chain(last).peekable();
    while columns.peek().is_some() {
        let page = Vec::from_iter(columns.by_ref().take(count));
        flow.push(Strip { lead, height: deepest(&page), art: vec![Art::Columns(page, pitch)], ..Strip::default() });
        if columns.peek().is_some() {
            flow.turn();
        }
    }
}

/// Each block goes on the first page that has room for it, and the emptiest page goes last.
pub fn assorted(setter: &Setter<'_>, blocks: &[Block], flow: &mut Flow) {
    // For each page, its spare height and its blocks. A block at the top of a page needs no space above it.
    let mut pages: Vec<(f32, Vec<Vec<Strip>>)> = vec![(flow.left(0.0), Vec::new())];
    for strips in blocks.iter().map(|block| setter.strips(block)).filter(|strips| !strips.is_empty()) {
        let needed = |others: &[_]| strip::height(&strips) + if others.is_empty() { 0.0 } else { strips[0].lead };
        let at = pages.iter().position(|(spare, others)| needed(others) <= *spare).unwrap_or(pages.len());
        pages.resize(pages.len().max(at + 1), (flow.room, Vec::new()));
        pages[at].0 -= needed(&pages[at].1);
        pages[at].1.push(strips);
    }
    pages.retain(|(_, blocks)| !blocks.is_empty());
    if let Some(emptiest) = (1..pages.len()).max_by(|&a, &b| pages[a].0.total_cmp(&pages[b].0)) {
        pages[emptiest..].rotate_left(1);
    }
    let count = pages.len();
    for (number, (_, mut blocks)) in pages.into_iter().enumerate() {
        blocks[0][0].lead = 0.0;
        let stretch = if number + 1 < count { MOST_STRETCH } else { 1.0 } * setter.em();
        blocks.iter_mut().rev().skip(1).flat_map(|strips| strips.last_mut()).for_each(|last| last.stretch = stretch);
        if number > 0 {
            flow.turn();
        }
        flow.extend(blocks.into_iter().flatten());
    }
}
