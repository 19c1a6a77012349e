//! The words beside a lesson's diagram, and how good an example their step is.

use super::reader::Reader;
use crate::common::message::{Joint, Message, Value};
use crate::puzzles::digits::engine::Width;
use crate::puzzles::digits::grade::Technique;
use crate::puzzles::digits::grade::step::{Deduction, Reason, Share};
use crate::puzzles::{Caption, Need};

/// This is added to the length of an example that is not typical of its technique, so that others are preferred.
const POOR_LENGTH: usize = 40;

/// The keys of all the messages within a message.
fn keys(message: &Message) -> Vec<&str> {
    let mut keys = Vec::new();
    message.walk(&mut |_, value| keys.extend(if let Value::Message(own) = value { Some(&*own.key) } else { None }));
    keys
}

impl<W: Width> Reader<'_, W> {
    pub fn lesson_caption(&self, step: &Deduction, need: Need) -> Option<Caption> {
        let wording = self.wording(self.square_of(step));
        let marks = || (0..wording.view.placed.len()).map(|cell| wording.view.unplaced(cell).count_ones() as usize);
        // The higher rungs count on every lone pencil mark having been written in.
        if need != Need::Crux && marks().any(|marks| marks == 1) {
            return None;
        }
        let (sentence, shown) = (wording.tell(step), self.shown(step));
        let keys = keys(&sentence);
        let has_key = |wanted: &[&str]| keys.iter().any(|key| wanted.contains(key));
        // The diagram has only one square, so the step must not reach into another.
        if keys.iter().any(|key| key.starts_with("grid-")) {
            return None;
        }
        let is_poor = match step.reason {
            Reason::Fillings { .. } if step.technique() == Technique::SumBounds => {
                !has_key(&["step-over", "step-under"])
            }
            Reason::Share { share: Share::Parity, .. } if !has_key(&["step-odd", "step-even"]) => true,
            // It is poor if the cage alone would lose the first of the digits.
            Reason::Share { .. } => self.model.cages_of(step.cell()).map(|cage| wording.caged(cage)).any(|caged| {
                caged.supposing(&caged.marks, caged.place_of(step.cell()), step.effects[0].candidates).contains(&0)
            }),
            Reason::Crossing { cages, .. } => cages[0].is_none(),
            Reason::Area { ref runs, .. } => runs.len() < 3,
            Reason::Turbot { left, .. } => step.technique() == Technique::GroupedTurbot && left.count_ones() < 2,
            Reason::Colours { ref colours, .. } => colours.iter().any(|cells| cells.len() < 2),
            Reason::Chain { ref links, .. } => links.len() < 4,
            _ => false,
        } || has_key(&["step-trials", "step-would-hold", "step-dead-end"]);
        // A step that strikes nothing, or a grid that is nearly done or full of marks, makes a poor picture.
        let struck: usize = shown.iter().map(|&cell| self.struck(step, cell).count_ones() as usize).sum();
        let marks: usize = shown.iter().map(|&cell| wording.view.unplaced(cell).count_ones() as usize).sum();
        let picture = if struck == 0 { 10 } else { struck.abs_diff(3) } + marks.abs_diff(50) / 12;
        let length = sentence.length() / 4 + picture + if is_poor { POOR_LENGTH } else { 0 };
        let peers = Vec::from_iter(
            shown.into_iter().filter(|&it| step.writes && it != step.cell() && self.struck(step, it) != 0),
        );
        let then = (!peers.is_empty()).then(|| {
            let marks = Message::new("lesson-from").with("digits", wording.digits(Joint::And, step.digits()));
            Message::new("lesson-then-strike").with("marks", marks.with("cells", wording.cells(Joint::And, peers)))
        });
        let legend = self.legend_of([
            ("lesson-marks", true),
            ("legend-marks", keys.contains(&"step-marked")),
            (
                "legend-ways",
                has_key(&[
                    "step-ways",
                    "step-sum-ways",
                    "step-crossing-ways",
                    "step-allows",
                    "step-sparing",
                    "step-total",
                    "step-product",
                ]),
            ),
            ("hints-kakuro", self.puzzle.topology.has_blocks()),
            ("lesson-houses", !self.model.houses.is_empty()),
            ("lesson-one-grid", wording.square.is_some()),
        ]);
        Some(Caption { sentences: [sentence].into_iter().chain(then).collect(), legend, length })
    }
}
