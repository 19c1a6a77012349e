//! How to play: only the rules that the book's own puzzles need, each kind with a solved example.

use super::draw::{self, Footprint, Metrics};
use super::flow::{self, Span, Strip};
use super::labels::distinct;
use super::prose::shortened;
use crate::batch::Book;
use crate::design::Design;
use crate::frame::{Frame, Style, Weight};
use crate::generator::{Options, Proved};
use crate::grade::Band;
use crate::kinds::{Kind, Spec};
use crate::puzzle::{Op, Puzzle};
use crate::rng::Rng;

pub const BRIEFS: [&str; 6] =
    ["brief-hidden", "brief-sums", "brief-calcudoku", "brief-kakuro", "brief-killer", "brief-sudoku"];

const OPERATIONS: [&str; 4] = ["rules-add", "rules-subtract", "rules-multiply", "rules-divide"];

/// The rules of one puzzle in a line or two.
pub fn brief(design: &Design, puzzle: &Puzzle) -> String {
    let mut ops = puzzle.cages.iter().map(|cage| cage.op);
    let key = match puzzle.kind() {
        Kind::Calcudoku if ops.clone().any(|op| op == Op::Hidden) => "brief-hidden",
        Kind::Calcudoku if ops.all(|op| matches!(op, Op::Add | Op::Given)) => "brief-sums",
        Kind::Calcudoku => "brief-calcudoku",
        Kind::Kakuro => "brief-kakuro",
        Kind::Killer => "brief-killer",
        _ => "brief-sudoku",
    };
    design.words.fill(key, &[("top", &puzzle.top_digit())])
}

/// What a book's puzzles of one kind use.
pub struct Lesson {
    kind: Kind,
    sizes: Vec<usize>,
    ops: Vec<Op>,
    givens: bool,
    example: Option<Proved>,
}

pub fn lessons(book: &Book) -> Vec<Lesson> {
    let puzzles = || book.entries.iter().map(|entry| &entry.proved.puzzle);
    let lessons = distinct(puzzles().map(|puzzle| puzzle.kind())).into_iter().map(|kind| {
        let own = || puzzles().filter(|puzzle| puzzle.kind() == kind);
        let mut lesson = Lesson {
            kind,
            sizes: distinct(own().map(Puzzle::rows)),
            ops: distinct(own().flat_map(|puzzle| &puzzle.cages).map(|cage| cage.op)),
            givens: own().any(|puzzle| puzzle.givens.filled() > 0),
            example: None,
        };
        lesson.example = lesson.make_example(book);
        lesson
    });
    lessons.collect()
}

impl Lesson {
    fn signs(&self) -> Vec<Op> {
        Op::ARITHMETIC.into_iter().filter(|op| self.ops.contains(op)).collect()
    }

    /// A small puzzle with nothing in it that the rules leave out. If it can, it shows every sign and is not in the book.
    fn make_example(&self, book: &Book) -> Option<Proved> {
        let (signs, mut options) = (self.signs(), Options::default());
        if self.kind == Kind::Calcudoku {
            options.hide_operations = signs.is_empty() && self.ops.contains(&Op::Hidden);
            options.operations = signs.iter().map(|op| op.ascii()).collect::<String>().parse().ok();
        }
        let size = if self.kind == Kind::Kakuro { 5 } else { 4 };
        let order = Spec::new(self.kind, size, size, options).ok()?.order(Band::Easy);
        let faults = |example: &Proved| {
            let used = |op: &Op| example.puzzle.cages.iter().any(|cage| cage.op == *op);
            let repeat = book.entries.iter().any(|entry| entry.proved.fingerprint == example.fingerprint);
            let unexplained =
                example.puzzle.cages.iter().any(|cage| cage.op != Op::Given && !self.ops.contains(&cage.op));
            (repeat, unexplained, signs.iter().filter(|op| !used(op)).count())
        };
        let mut rng = Rng::derive(&["example", self.kind.name()]);
        let mut best: Option<Proved> = None;
        for example in (0..24).map_while(|_| order.generate(&mut rng)) {
            if faults(&example) == (false, false, 0) {
                return Some(example);
            }
            best = best.into_iter().chain([example]).min_by_key(faults);
        }
        best
    }

    /// Each paragraph, with the sign that hangs before it.
    fn sentences(&self, design: &Design) -> Vec<(&'static str, String)> {
        let (words, top) = (&design.words, self.sizes.iter().max().copied().unwrap_or(9));
        let digits =
            words.fill(if self.sizes.len() == 1 { "digits-one-size" } else { "digits-any-size" }, &[("top", &top)]);
        let says = |keys: &[(&str, bool)]| {
            let wanted = keys.iter().filter(|(_, wanted)| *wanted);
            ("", wanted.map(|(key, _)| words.fill(key, &[("digits", &digits)])).collect::<Vec<_>>().join(" "))
        };
        let givens = ("rules-givens", self.givens);
        match self.kind {
            Kind::Sudoku | Kind::Jigsaw | Kind::SudokuX => vec![says(&[("rules-boxes", true), givens])],
            Kind::Killer => {
                vec![says(&[("rules-boxes", true), givens]), says(&[("rules-killer", true)])]
            }
            Kind::Kakuro => {
                vec![says(&[("rules-kakuro", true), givens]), says(&[("rules-kakuro-clues", true)])]
            }
            Kind::Calcudoku => {
                let (hidden, signed) =
                    (self.ops.contains(&Op::Hidden), !self.signs().is_empty() || !self.ops.contains(&Op::Hidden));
                let mut sentences =
                    vec![says(&[("rules-lines", true), givens, ("rules-cages", signed), ("rules-hidden", !signed)])];
                // A hidden operation may be any of the four, since that is how its puzzle was proved.
                let listed =
                    Op::ARITHMETIC.into_iter().zip(OPERATIONS).filter(|(op, _)| hidden || self.ops.contains(op));
                sentences.extend(listed.map(|(op, key)| (op.sign(), words.get(key).to_owned())));
                let singles = self.ops.contains(&Op::Given)
                    || self.example.iter().flat_map(|example| &example.puzzle.cages).any(|cage| cage.op == Op::Given);
                sentences.push(says(&[
                    ("rules-some-hidden", hidden && signed),
                    ("rules-one-cell", singles),
                    ("rules-repeats", true),
                ]));
                sentences
            }
        }
    }

    fn text(&self, design: &Design, width: f32) -> Vec<Strip> {
        let body = design.body();
        let mut strips = Vec::new();
        for (sign, sentence) in self.sentences(design) {
            let (indent, lead) = if sign.is_empty() { (0.0, 0.45) } else { (1.5 * body.size, 0.15) };
            let mut lines = flow::paragraph(design, &sentence, body, (indent, width), lead * body.size);
            if let Some(first) = lines.first_mut().filter(|_| !sign.is_empty()) {
                let style = Style::new(Weight::Bold, 1.15 * body.size);
                first.spans.insert(0, Span { text: sign.into(), style, x: 0.3 * body.size, align: 0.0 });
            }
            strips.append(&mut lines);
        }
        strips
    }

    /// The example and its solution side by side, each `ems` wide or as its clues need, if `width` can hold them.
    fn figure(&self, design: &Design, width: f32, ems: f32) -> Option<Frame> {
        let Proved { puzzle, solution, .. } = self.example.as_ref()?;
        let (gap, label) = (1.2 * design.body().size, 1.6 * design.small().size);
        let metrics = |side| Metrics::new(design, Footprint::of(design, puzzle), side);
        let most = (width - gap) / 2.0;
        let mut sides =
            (0..40).map(|step| ems * design.body().size * (1.0 + 0.05 * step as f32)).take_while(|&side| side <= most);
        let side = sides.find(|&side| metrics(side).key_has_clues()).or(metrics(most).is_legible().then_some(most))?;
        let mut frame = Frame::new(2.0 * side + gap, side + label);
        let grids = [
            (
                if puzzle.kind() == Kind::Kakuro { "example" } else { "example-digits" },
                draw::puzzle(design, puzzle, side),
            ),
            ("solution", draw::solution(design, puzzle, solution, side)),
        ];
        for ((key, grid), left) in grids.into_iter().zip([0.0, side + gap]) {
            frame.place(grid, left, 0.0);
            let text =
                shortened(design, &design.words.fill(key, &[("top", &puzzle.top_digit())]), design.quiet(), side);
            frame.write(text.centered(left + side / 2.0, side + 0.8 * label));
        }
        Some(frame)
    }

    /// The example stands beside the text on a wide page, and under it on a narrow one. It is larger if
    /// its kind is `alone` in the book.
    pub fn strips(&self, design: &Design, (width, height): (f32, f32), alone: bool) -> Vec<Strip> {
        let (em, name) = (design.body().size, design.words.get(self.kind.name()));
        let text = |width| {
            let heading = flow::paragraph(design, name, design.subheading(), (0.0, width), 1.5 * em);
            [heading, self.text(design, width)].concat()
        };
        let Some(figure) =
            self.figure(design, width, if alone { 15.0 } else { 9.5 }).filter(|figure| figure.height + em <= height)
        else {
            return text(width);
        };
        let free = width - figure.width;
        let beside = (free >= 23.0 * em).then(|| text(free - 1.6 * em));
        if let Some(beside) = beside.filter(|strips| flow::height(strips) <= height) {
            let mut both = flow::stack(design, &beside, width);
            both.height = both.height.max(figure.height + 0.4 * em);
            both.place(figure, free, 0.4 * em);
            return vec![Strip::art(both, 1.5 * em)];
        }
        let mut centered = Frame::new(width, figure.height);
        centered.place(figure, free / 2.0, 0.0);
        let mut strips = text(width);
        strips.push(Strip::art(centered, em));
        flow::keep_together(&mut strips);
        strips
    }
}
