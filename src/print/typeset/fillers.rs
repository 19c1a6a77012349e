//! The blocks that take their shape from what is left of a page: lines for notes, columns, trackers and rules.

use super::flow::{Flow, pour};
use super::search::utmost;
use super::setter::Setter;
use super::strip::{self, Art, Strip};
use crate::print::document::Block;
use crate::print::frame::Frame;

const MOST_COLUMNS: usize = 4;
/// The most that is added between two assorted blocks to fill their page, in ems.
const MOST_STRETCH: f32 = 4.0;
/// A page of assorted blocks that is less full than this has its examples enlarged.
const SPARSE: f32 = 0.75;
const GROWTHS: [f32; 6] = [2.0, 1.75, 1.5, 1.35, 1.2, 1.1];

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

/// The blocks of one page, and their height.
#[derive(Clone, Default)]
struct PageLoad<'a> {
    blocks: Vec<&'a Block>,
    height: f32,
}

/// Each block's strips, with its figure as much larger as `room` allows.
fn grown(setter: &Setter<'_>, blocks: &[&Block], room: f32) -> Vec<Vec<Strip>> {
    let set = |growth| Vec::from_iter(blocks.iter().map(|block| Setter { growth, ..*setter }.strips(block)));
    GROWTHS.into_iter().map(set).find(|all| strip::height(&all.concat()) <= room).unwrap_or_else(|| set(1.0))
}

/// Tables of boxes to tick, which grow to fill their page.
pub fn tracker(setter: &Setter<'_>, blocks: &[Block], flow: &mut Flow) {
    let mut strips = grown(setter, &Vec::from_iter(blocks), flow.left(0.0)).concat();
    strip::set_lead(&mut strips, 0.0);
    flow.extend(strips);
}

/// Each block goes on the first page that has room for it, and the emptiest page goes last.
pub fn assorted(setter: &Setter<'_>, blocks: &[Block], flow: &mut Flow) {
    let (first, later, mut pages) = (flow.left(0.0), flow.room, vec![PageLoad::default()]);
    let room = |page: usize| if page == 0 { first } else { later };
    for block in blocks {
        let strips = setter.strips(block);
        // A block at the top of a page needs no space above it.
        let lead =
            |page: &PageLoad<'_>| strips.first().filter(|_| !page.blocks.is_empty()).map_or(0.0, |first| first.lead);
        let with = |page: &PageLoad<'_>| page.height + lead(page) + strip::height(&strips);
        let at = (0..pages.len()).find(|&at| with(&pages[at]) <= room(at)).unwrap_or(pages.len());
        pages.resize(pages.len().max(at + 1), PageLoad::default());
        pages[at].height = with(&pages[at]);
        pages[at].blocks.push(block);
    }
    let is_first_free = pages.get(1).is_some_and(|next| next.height <= first);
    let movable = usize::from(!is_first_free)..pages.len();
    if let Some(emptiest) = movable.min_by(|&a, &b| (pages[a].height - room(a)).total_cmp(&(pages[b].height - room(b))))
    {
        pages[emptiest..].rotate_left(1);
    }
    let filled = pages.iter().enumerate().filter(|(_, page)| !page.blocks.is_empty());
    for (number, (at, page)) in filled.enumerate() {
        // The last page is left as it is, since the next part may share it.
        let is_last = at + 1 == pages.len();
        let is_sparse = !is_last && page.height < SPARSE * room(at);
        let mut blocks = if is_sparse {
            grown(setter, &page.blocks, room(at))
        } else {
            page.blocks.iter().map(|block| setter.strips(block)).collect()
        };
        let stretch = if is_last { 1.0 } else { MOST_STRETCH } * setter.em();
        blocks.iter_mut().rev().skip(1).flat_map(|strips| strips.last_mut()).for_each(|last| last.stretch = stretch);
        blocks.iter_mut().flatten().take(1).for_each(|first| first.lead = 0.0);
        if number > 0 {
            flow.turn();
        }
        flow.extend(blocks.into_iter().flatten());
    }
}
