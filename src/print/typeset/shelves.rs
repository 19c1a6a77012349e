//! Shares solutions among the pages of the key, in rows and columns that go on from section to section.

use std::collections::VecDeque;

use super::answers::KeyCaption;
use super::deferred::{Deferred, Shelved};
use super::draw::Footprint;
use super::flow::{Flow, SLACK};
use super::lattice::{Lattice, tops};
use super::strip::{self, Strip, together};
use super::zones::Zones;
use crate::print::design::Design;
use crate::print::document::{Answer, Seat};
use crate::print::frame::Rect;

/// A grid takes more slots rather than have cells smaller than this.
const ROOMY_CELL: f32 = 9.5;
/// How many large solutions may wait for the next page while later ones fill this one. More would make the order hard
/// to follow.
const MOST_OVERTAKEN: usize = 3;
/// The part of a page that solutions share.
pub struct Shelves<'a> {
    design: &'a Design,
    caption: KeyCaption,
    width: f32,
    height: f32,
    gap: f32,
    most: usize,
    /// The columns and rows that give `most` square grids the most room. A page of larger grids has fewer.
    finest: [usize; 2],
}

/// One page of solutions.
struct Packing {
    size: [usize; 2],
    /// Each one's place among those that wait, its seat, and the width of its grid.
    seats: Vec<(usize, Seat, f32)>,
}

impl<'a> Shelves<'a> {
    pub fn new(design: &'a Design, zones: &Zones, most: usize) -> Self {
        let (width, height) = zones.room();
        let gap = (0.55 * design.template.layout.gap.0).max(1.4 * design.small().size);
        let shelves = Self { design, caption: KeyCaption::of(design), width, height, gap, most, finest: [1, most] };
        let side = |&size: &[usize; 2]| shelves.room(size, [1, 1]).into_iter().fold(f32::INFINITY, f32::min);
        let sizes = (1..=most).rev().map(|columns| [columns, most.div_ceil(columns)]);
        Self { finest: sizes.max_by(|a, b| side(a).total_cmp(&side(b))).unwrap_or([1, most]), ..shelves }
    }

    /// From one slot to the next, across and down.
    fn pitch(&self, [columns, rows]: [usize; 2]) -> [f32; 2] {
        [(self.width + self.gap) / columns as f32, (self.height + self.gap) / rows as f32]
    }

    /// The room for a grid in so many slots.
    fn room(&self, size: [usize; 2], span: [usize; 2]) -> [f32; 2] {
        let [width, height] = [0, 1].map(|at| self.pitch(size)[at] * span[at] as f32 - self.gap);
        [width, height - self.caption.height(self.design)]
    }

    /// The fewest slots in which a solution is roomy, and the width of its grid there. If even a whole page is too
    /// small for that, it takes the page.
    fn need(&self, answer: &Answer, footprint: Footprint, size @ [columns, rows]: [usize; 2]) -> ([usize; 2], f32) {
        let (design, cap) = (self.design, footprint.capped_width(self.design));
        let largest = |[width, height]: [f32; 2]| footprint.width_within(design, width, height);
        let is_roomy = |&width: &f32| {
            let metrics = footprint.at(design, width);
            metrics.key_is_legible() && metrics.cell >= ROOMY_CELL
        };
        let in_span = |span| {
            let room = self.room(size, span);
            if room[0] < self.caption.least_width(design, answer).min(self.width - SLACK) {
                return None;
            }
            Some((span, [largest(room).min(cap), largest(room)].into_iter().find(is_roomy)?))
        };
        let each = (1..=columns).filter_map(|across| (1..=rows).find_map(|down| in_span([across, down])));
        let fewest = in_span([1, 1]).or_else(|| each.min_by_key(|([across, down], _)| across * down));
        fewest.unwrap_or((size, largest(self.room(size, size))))
    }

    /// Fills the top `depth` of a page that has slots of this size.
    fn pack(&self, waiting: &VecDeque<&Answer>, footprints: &[Footprint], size: [usize; 2], depth: f32) -> Packing {
        let rows = ((depth + self.gap + SLACK) / self.pitch(size)[1]) as usize;
        let (mut lattice, mut seats) = (Lattice::new([size[0], rows.min(size[1])]), Vec::new());
        for (at, answer) in waiting.iter().enumerate() {
            let (span, width) = self.need(answer, footprints[answer.index], size);
            seats.extend(lattice.seat(span).map(|seat| (at, seat, width)));
            if seats.is_empty() || seats.len() == self.most || at + 1 - seats.len() > MOST_OVERTAKEN {
                break;
            }
        }
        Packing { size, seats }
    }

    /// The packing that holds the most. Of two that hold as many, one whose slots suit some of its grids is better, and
    /// then the finer, so that the last few solutions are no larger than the others.
    fn best(&self, waiting: &VecDeque<&Answer>, footprints: &[Footprint], depth: f32) -> Packing {
        let merit = |it: &Packing| (it.seats.len(), it.seats.iter().any(|(_, seat, _)| seat.span == [1, 1]));
        let finest = self.pack(waiting, footprints, self.finest, depth);
        if merit(&finest) == (self.most.min(waiting.len()), true) {
            return finest;
        }
        let sizes = (1..=self.finest[0]).flat_map(|columns| (1..=self.finest[1]).map(move |rows| [columns, rows]));
        let all = sizes.map(|size| self.pack(waiting, footprints, size, depth));
        all.max_by_key(|it| (merit(it), it.size[0] * it.size[1])).unwrap_or(finest)
    }

    /// A strip for each row, or for several rows that a large grid joins.
    fn strips(
        &self,
        Packing { size, seats }: &Packing,
        waiting: &VecDeque<&Answer>,
        footprints: &[Footprint],
    ) -> Vec<Strip> {
        let (design, [across, down], mut strips) = (self.design, self.pitch(*size), Vec::new());
        let height =
            |at: usize, width| footprints[waiting[at].index].at(design, width).height + self.caption.height(design);
        let tops = tops(&Vec::from_iter(seats.iter().map(|&(at, seat, width)| (seat, height(at, width)))), self.gap);
        let is_crossed = |row: usize| seats.iter().any(|(_, seat, _)| seat.at[1] < row && row < seat.bottom());
        let mut first = 0;
        for end in (1..tops.len()).filter(|&row| !is_crossed(row)) {
            let own = seats.iter().filter(|(_, seat, _)| (first..end).contains(&seat.at[1]));
            let row = own.map(|&(at, Seat { at: [column, row], span }, width)| {
                let place =
                    Rect::new(column as f32 * across, tops[row] - tops[first], span[0] as f32 * across - self.gap, 0.0);
                Shelved { answer: waiting[at].clone(), place, width }
            });
            let depth = tops[end] - tops[first];
            let strip = Strip::deferred(Deferred::Answers(row.collect()), depth - self.gap);
            strips.push(Strip { lead: self.gap, stretch: ((end - first) as f32 * down - depth).max(0.0), ..strip });
            first = end;
        }
        strips
    }

    /// Shares a section's solutions among pages. If one page can hold them all, they stay together.
    pub fn pour(&self, answers: &[Answer], footprints: &[Footprint], flow: &mut Flow) {
        let rows = flow.current().flat_map(Strip::deferred_art);
        let held: usize = rows.map(|art| if let Deferred::Answers(row) = art { row.len() } else { 0 }).sum();
        if held > 0 && held + answers.len() > self.most {
            flow.turn();
        }
        let mut waiting = VecDeque::from_iter(answers);
        while !waiting.is_empty() {
            let mut packing = self.best(&waiting, footprints, self.height);
            let mut strips = self.strips(&packing, &waiting, footprints);
            let is_whole = packing.seats.len() == answers.len();
            // Where a heading leaves too little of the page, the rest is filled afresh.
            if strip::height(&strips) > flow.left(0.0) + SLACK && !(is_whole && held > 0) {
                let shorter = self.best(&waiting, footprints, flow.left(0.0));
                if !shorter.seats.is_empty() {
                    packing = shorter;
                }
                strips = self.strips(&packing, &waiting, footprints);
            }
            strips[0].lead = 0.0;
            if is_whole {
                strips = together(strips);
                strips.iter_mut().for_each(|strip| strip.stretch = strip.stretch.min(self.gap));
            }
            flow.extend(strips);
            packing.seats.iter().rev().for_each(|&(at, ..)| _ = waiting.remove(at));
            if !waiting.is_empty() {
                flow.turn();
            }
        }
    }
}
