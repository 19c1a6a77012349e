//! A kind with no digits in its cells, which exists only in the unit tests: shade cells so that each row and column
//! has its count. This file and its row in the table are all there is of it.

use serde::Deserialize;

use crate::common::diagnostic::Problem;
use crate::common::message::Message;
use crate::common::sketch::{self, Layer, Mark, Shade, Sketch, Weight};
use crate::puzzles::family::*;
use crate::puzzles::grid::{Cell, Grid, Turn};
use crate::puzzles::ladder::climb::climb;
use crate::puzzles::ladder::{Band, Candidates, Effect, Position, Rating, Rung, Step, Teacher};
use crate::puzzles::rng::Rng;

const SIDE: usize = 4;
const SHADED: Candidates = 1;
const CLEAR: Candidates = 2;

const WORDS: &str = r#"
toy.en = "Shading"
brief-toy.en = "Shade cells so that each line has its count."
toy-full.en = "a line that has all its shaded cells"
toy-needs.en = "a line that needs all its open cells"
name-toy-full.en = "Full line"
name-toy-needs.en = "Needy line"
lesson-toy-needs.en = "Count the open cells of a line."
step-toy-full.en = "{line} has its {count}, so the rest of it is clear."
step-toy-needs.en = "{line} needs all its open cells to reach {count}."
"#;

const SIZES: Sizes =
    Sizes { made: Sides::Only(&[SIDE]), read: Sides::Only(&[SIDE]), usual: SIDE, example: SIDE, are_square: true };

static RUNGS: [Rung; 2] = [
    Rung { name: "toy-full", band: Band::Easy, summary: "a line that has all its shaded cells" },
    Rung { name: "toy-needs", band: Band::Medium, summary: "a line that needs all its open cells" },
];

pub struct Toy(About);

pub static KIND: Toy = Toy(About::new("toy", 1, SIZES, WORDS));

impl Family for Toy {
    fn about(&self) -> &About {
        &self.0
    }
    fn ladder(&self) -> &'static [Rung] {
        &RUNGS
    }
    fn band_of(&self, _: Request<'_>, rung: &Rung) -> Option<Band> {
        Some(rung.band)
    }
    fn settle(&self, request: Request<'_>) -> Result<Options, SpecError> {
        Ok(request.options.clone())
    }
    fn bands(&self, _: Request<'_>) -> (Vec<Band>, &'static str) {
        (vec![Band::Medium], "only the second technique shades a cell")
    }
    fn generate(&self, _: Request<'_>, _: Band, band: Band, rng: &mut Rng) -> Option<Proved> {
        let drafts = (0..1000).map(|_| Counts::of(&shading(rng.below(1 << (SIDE * SIDE)))));
        drafts.filter(|it| climb(&mut it.start()).rating.band == band).find_map(|it| it.puzzle().prove().ok())
    }
    fn widest(&self, _: Request<'_>) -> Puzzle {
        Counts { counts: [0; 2 * SIDE] }.puzzle()
    }
    fn read(&self, record: &str) -> Result<(Puzzle, Option<Vec<u8>>), Unreadable> {
        let record: serde_json::Value = serde_json::from_str(record).map_err(Unreadable::Json)?;
        let counts = Counts::deserialize(&record).map_err(Unreadable::Json)?;
        match counts.counts.iter().all(|&count| count <= SIDE) {
            true => Ok((counts.puzzle(), numbers(&record["solution"].to_string()))),
            false => Err(Unreadable::Clues(Problem::new("a count is longer than its line"))),
        }
    }
    fn rules(&self, _: &[&Puzzle], _: Option<&Puzzle>) -> Rules {
        let [brief, example_caption] = ["brief-toy", "example"].map(Message::new);
        let (paragraphs, example_options) = (vec![(None, vec![brief.clone()])], Options::default());
        Rules { brief, legend: None, paragraphs, signs: Vec::new(), example_options, example_caption }
    }
    fn with_lists(&self) -> Option<&dyn FromLists> {
        None
    }
}

/// The rows' counts, and then the columns'.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
struct Counts {
    counts: [usize; 2 * SIDE],
}

fn cells_of(line: usize) -> [usize; SIDE] {
    std::array::from_fn(|at| if line < SIDE { SIDE * line + at } else { SIDE * at + line - SIDE })
}

fn shading(bits: usize) -> Grid {
    Grid::from_digits(SIDE, (0..SIDE * SIDE).map(|at| (bits >> at & 1) as u8).collect())
}

impl Counts {
    fn of(answer: &Grid) -> Self {
        Self { counts: std::array::from_fn(|line| cells_of(line).map(|at| answer.digits()[at].into()).iter().sum()) }
    }
    fn puzzle(self) -> Puzzle {
        Puzzle::new("toy", [SIDE; 2], self)
    }
    fn start(self) -> Shading {
        Shading { clues: self, cells: vec![SHADED | CLEAR; SIDE * SIDE] }
    }
}

impl Clues for Counts {
    fn write(&self, fields: &mut Fields) {
        fields.put("counts", self.counts);
    }
    fn write_answer(&self, key: &'static str, answer: Option<&Grid>, fields: &mut Fields) {
        fields.put(key, answer);
    }
    fn text(&self, answer: Option<&Grid>, _: Option<Symbols>) -> String {
        let row = |row: &[u8]| String::from_iter(row.iter().map(|&cell| if cell == 1 { '#' } else { '.' }));
        answer.map_or(format!("{:?}", self.counts), |answer| Vec::from_iter(answer.lines().map(row)).join("\n"))
    }
    fn spell(&self) -> Vec<u8> {
        let crossings = Cell::rectangle((0, 0), (SIDE, SIDE)).map(|Cell { row, col }| [row, col + SIDE as u8]);
        let pairs = Vec::from_iter(crossings.map(|lines| lines.map(|line| self.counts[usize::from(line)] as u8)));
        let spelling = |turn: Turn| {
            let walk = turn.walk([Cell::new(0, 0), Cell::new(SIDE - 1, SIDE - 1)], SIDE);
            walk.cells()
                .flat_map(|at| [turn.transposes, !turn.transposes].map(|it| pairs[at][usize::from(it)]))
                .collect()
        };
        Turn::all().map(spelling).min().unwrap()
    }
    fn check(&self, answer: &Grid) -> Option<String> {
        (answer.digits().iter().any(|&cell| cell > 1) || Self::of(answer) != *self).then(|| "misses a count".into())
    }
    fn solve(&self) -> Solutions {
        let masks = [0, 1, 2, 3, 4, 5, 6, 7].map(|line| cells_of(line).iter().map(|at| 1 << at).sum::<usize>());
        let fits =
            |bits: &usize| masks.iter().zip(self.counts).all(|(mask, n)| (bits & mask).count_ones() as usize == n);
        let mut found = (0..1 << (SIDE * SIDE)).filter(fits).map(shading);
        match (found.next(), found.next()) {
            (Some(first), Some(second)) => Solutions::Several(first, second),
            (only, _) => only.map_or(Solutions::None, Solutions::One),
        }
    }
    fn rate(&self, _: &Grid) -> Rating {
        climb(&mut self.start()).rating
    }
    fn sketch(&self, answer: Option<&Grid>) -> Sketch {
        let symbols = (0..=SIDE).map(|count| count.to_string()).collect();
        let mut sketch = Sketch { rows: SIDE, cols: SIDE, margins: [1, 1, 0, 0], symbols, ..Sketch::default() };
        let shaded = answer.iter().flat_map(|answer| answer.cells().filter(|&cell| answer[cell] == 1));
        sketch.add(Layer::Answer, Mark::Fill(Shade::Solid, shaded.map(Into::into).collect()));
        sketch.rule(Weight::Thin, |_, _| true);
        sketch.add(Layer::Ground, Mark::Border);
        let outside = (0..4).map(|row| (row, -1)).chain((0..4).map(|col| (-1, col)));
        let counts = outside.map(|(row, col)| sketch::Cell { row, col }).zip(self.counts);
        sketch.add(Layer::Clues, Mark::Symbols(counts.collect()));
        sketch
    }
    fn teacher(&self, _: Option<Symbols>) -> Option<Box<dyn Teacher + '_>> {
        Some(Box::new(|| self.start()))
    }
    fn symbol_count(&self) -> usize {
        0
    }
    fn statistics(&self) -> Vec<(&'static str, Option<String>)> {
        vec![("shaded", Some(self.counts[..SIDE].iter().sum::<usize>().to_string()))]
    }
}

struct Shading {
    clues: Counts,
    cells: Vec<Candidates>,
}

impl Position for Shading {
    /// A line.
    type Reason = usize;

    fn rungs(&self) -> &'static [Rung] {
        &RUNGS
    }
    fn candidates(&self) -> &[Candidates] {
        &self.cells
    }
    fn open(&self) -> usize {
        self.clues.counts[..SIDE].iter().sum::<usize>() - self.cells.iter().filter(|&&cell| cell == SHADED).count()
    }
    fn find(&mut self, rung: usize) -> Vec<Step<usize>> {
        let step = |line: usize| {
            let with = |wanted| Vec::from_iter(cells_of(line).into_iter().filter(|&at| self.cells[at] == wanted));
            let (open, missing) = (with(SHADED | CLEAR), self.clues.counts[line] - with(SHADED).len());
            let effects = open.iter().map(|&at| Effect { at: at as u16, candidates: SHADED }).collect();
            (!open.is_empty() && missing == rung * open.len()).then_some(Step {
                rung,
                writes: rung == 1,
                reason: line,
                effects,
            })
        };
        (0..2 * SIDE).filter_map(step).collect()
    }
    fn apply(&mut self, effect: Effect) {
        self.cells[usize::from(effect.at)] &= !effect.candidates;
    }
    fn put_back(&mut self, effect: Effect) {
        self.cells[usize::from(effect.at)] |= effect.candidates;
    }
    fn tell(&self, step: &Step<usize>) -> Message {
        let count = self.clues.counts[step.reason] as u64;
        Message::new(format!("step-{}", RUNGS[step.rung])).with("line", self.point_at(step)).with("count", count)
    }
    fn point_at(&self, step: &Step<usize>) -> Message {
        let line = if step.reason < SIDE { "row" } else { "column" };
        Message::new(format!("place-{line}")).with(line, (step.reason % SIDE + 1) as u64)
    }
    fn sketch(&self, _: &Step<usize>) -> Sketch {
        let shaded = self.cells.iter().map(|&cell| u8::from(cell == SHADED));
        self.clues.sketch(Some(&Grid::from_digits(SIDE, shaded.collect())))
    }
}
