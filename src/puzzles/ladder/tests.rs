//! The ladder with a family that has no digits, and that keeps every default of `Position`.

use super::*;
use crate::common::message::{Message, Value};
use crate::common::sketch::Sketch;

const SHADED: Options = 1;
const CLEAR: Options = 2;

static RUNGS: [Rung; 2] = [
    Rung { name: "line-full", band: Band::Easy, summary: "a line has all its shaded cells" },
    Rung { name: "line-needs", band: Band::Medium, summary: "a line needs every cell that it has left" },
];

/// Shade cells of a 3×3 grid so that each row, and then each column, has its count.
struct Shading {
    counts: [usize; 6],
    cells: Vec<Options>,
}

impl Position for Shading {
    /// A line.
    type Reason = usize;

    fn rungs(&self) -> &'static [Rung] {
        &RUNGS
    }

    fn options(&self) -> &[Options] {
        &self.cells
    }

    fn open(&self) -> usize {
        self.counts[..3].iter().sum::<usize>() - self.cells.iter().filter(|&&cell| cell == SHADED).count()
    }

    fn find(&mut self, rung: usize) -> Vec<Step<usize>> {
        let step = |line: usize| {
            let cells = (0..3).map(|at| if line < 3 { 3 * line + at } else { 3 * at + line - 3 });
            let with = |options| cells.clone().filter(|&at| self.cells[at] == options).collect::<Vec<_>>();
            let (open, missing) = (with(SHADED | CLEAR), self.counts[line] - with(SHADED).len());
            let effects = open.iter().map(|&at| Effect { at: at as u16, options: SHADED }).collect();
            (!open.is_empty() && missing == rung * open.len()).then_some(Step {
                rung,
                writes: rung == 1,
                reason: line,
                effects,
            })
        };
        (0..6).filter_map(step).collect()
    }

    fn apply(&mut self, effect: Effect) {
        self.cells[usize::from(effect.at)] &= !effect.options;
    }

    fn put_back(&mut self, effect: Effect) {
        self.cells[usize::from(effect.at)] |= effect.options;
    }

    fn tell(&self, step: &Step<usize>) -> Message {
        Message::new(RUNGS[step.rung].name).with("line", self.point_at(step))
    }

    fn point_at(&self, step: &Step<usize>) -> Message {
        Message::new(format!("line {}", step.reason))
    }

    fn sketch(&self, _: &Step<usize>) -> Sketch {
        Sketch { rows: 3, cols: 3, ..Sketch::default() }
    }
}

#[test]
fn a_family_without_digits_is_graded_explained_hinted_at_and_taught() {
    // The only solution shades the first two cells of the top row, and the first of the second.
    let start = || Shading { counts: [2, 1, 0, 2, 1, 0], cells: vec![SHADED | CLEAR; 9] };
    let (rating, line) = (rate(start()), |number| Value::from(Message::new(format!("line {number}"))));
    assert_eq!((rating.band, rating.hardest_name(), rating.uses.len()), (Band::Medium, "line-needs", 2));
    let story = start.story().concat();
    // The top row rests on the empty column, and not on the empty row.
    assert_eq!(story[0], Message::new("line-full").with("line", line(5)));
    assert_eq!(story[1].blanks[1].1, Message::new("line-needs").with("line", line(0)).into());
    assert!(story.iter().all(|sentence| sentence.key != "story-stalled"));
    assert_eq!(Vec::from_iter(start.hints().into_iter().map(|hint| hint.text.blanks[0].1.clone())), [line(5), line(0)]);
    assert_eq!(start.worked(&RUNGS[1]).unwrap().need, Need::Crux);
    assert_eq!(start.steps().len() as u32, rating.uses.iter().map(|(_, steps)| steps).sum::<u32>());
    assert_eq!(rate(Shading { counts: [1; 6], ..start() }).band, Band::Beyond);
}
