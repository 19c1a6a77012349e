//! How to play: only the rules that the book's own puzzles need, each kind with a solved example.

use super::labels::distinct;
use crate::batch::Book;
use crate::design::Design;
use crate::grade::Band;
use crate::kinds::{Options, Proved, Spec};
use crate::puzzle::{Grid, Kind, Op, Puzzle};
use crate::rng::Rng;

/// How many examples are made in search of a faultless one. More would find it more often, and slow every build.
const EXAMPLE_TRIES: usize = 24;

/// The language keys that `brief` chooses from.
pub const BRIEFS: [&str; 6] =
    ["brief-hidden", "brief-sums", "brief-calcudoku", "brief-kakuro", "brief-killer", "brief-sudoku"];

const OPERATIONS: [&str; 4] = ["rules-add", "rules-subtract", "rules-multiply", "rules-divide"];

/// The rules of one puzzle in a line or two.
pub fn brief(design: &Design, puzzle: &Puzzle) -> String {
    let mut ops = puzzle.cages.iter().map(|cage| cage.op);
    let key = match puzzle.kind {
        Kind::Calcudoku if ops.clone().any(|op| op == Op::Hidden) => "brief-hidden",
        Kind::Calcudoku if ops.all(|op| matches!(op, Op::Add | Op::Given)) => "brief-sums",
        Kind::Calcudoku => "brief-calcudoku",
        Kind::Kakuro => "brief-kakuro",
        Kind::Killer => "brief-killer",
        Kind::Sudoku => "brief-sudoku",
    };
    design.words.fill(key, &[("top", &puzzle.top_digit())])
}

/// The rules of one kind, in the book's language.
pub struct Lesson {
    pub heading: String,
    /// Each paragraph, after the sign that hangs before it. Most have an empty sign.
    pub sentences: Vec<(&'static str, String)>,
    pub example: Option<Example>,
}

pub struct Example {
    pub puzzle: Puzzle,
    pub solution: Grid,
    /// What stands under the puzzle, and under the solution.
    pub captions: [String; 2],
}

impl Example {
    fn new(design: &Design, Proved { puzzle, solution, .. }: Proved) -> Self {
        let keys = [if puzzle.kind == Kind::Kakuro { "example" } else { "example-digits" }, "solution"];
        let captions = keys.map(|key| design.words.fill(key, &[("top", &puzzle.top_digit())]));
        Self { puzzle, solution, captions }
    }
}

/// A lesson for each kind, in the order that the book first has them.
pub fn lessons(design: &Design, book: &Book) -> Vec<Lesson> {
    let puzzles = || book.entries.iter().map(|entry| &entry.proved.puzzle);
    let lessons = distinct(puzzles().map(|puzzle| puzzle.kind)).into_iter().map(|kind| {
        let own = || puzzles().filter(|puzzle| puzzle.kind == kind);
        let syllabus = Syllabus {
            kind,
            sizes: distinct(own().map(Puzzle::rows)),
            ops: distinct(own().flat_map(|puzzle| &puzzle.cages).map(|cage| cage.op)),
            givens: own().any(|puzzle| puzzle.givens.filled() > 0),
        };
        let example = syllabus.make_example(book).map(|proved| Example::new(design, proved));
        let sentences = syllabus.sentences(design, example.as_ref());
        Lesson { heading: design.words.get(kind.name()).to_owned(), sentences, example }
    });
    lessons.collect()
}

/// What a book's puzzles of one kind use, and so what their rules must explain.
struct Syllabus {
    kind: Kind,
    sizes: Vec<usize>,
    ops: Vec<Op>,
    givens: bool,
}

impl Syllabus {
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
        for example in (0..EXAMPLE_TRIES).map_while(|_| order.generate(&mut rng)) {
            if faults(&example) == (false, false, 0) {
                return Some(example);
            }
            best = best.into_iter().chain([example]).min_by_key(faults);
        }
        best
    }

    fn sentences(&self, design: &Design, example: Option<&Example>) -> Vec<(&'static str, String)> {
        let (words, top) = (&design.words, self.sizes.iter().max().copied().unwrap_or(9));
        let digits =
            words.fill(if self.sizes.len() == 1 { "digits-one-size" } else { "digits-any-size" }, &[("top", &top)]);
        let says = |keys: &[(&str, bool)]| {
            let wanted = keys.iter().filter(|(_, wanted)| *wanted);
            ("", wanted.map(|(key, _)| words.fill(key, &[("digits", &digits)])).collect::<Vec<_>>().join(" "))
        };
        let givens = ("rules-givens", self.givens);
        match self.kind {
            Kind::Sudoku => vec![says(&[("rules-boxes", true), givens])],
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
                    || example.iter().flat_map(|example| &example.puzzle.cages).any(|cage| cage.op == Op::Given);
                sentences.push(says(&[
                    ("rules-some-hidden", hidden && signed),
                    ("rules-one-cell", singles),
                    ("rules-repeats", true),
                ]));
                sentences
            }
        }
    }
}
