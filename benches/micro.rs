//! Micro-benchmarks of propagation, search, the ladder and typesetting.

use std::path::Path;

use bookgen::internals::{Subject, typesetter};
use bookgen::{Band, Graded, Kind};
use divan::Bencher;
use divan::counter::ItemsCount;

const KINDS: [Kind; 4] = [Kind::Calcudoku, Kind::Kakuro, Kind::Killer, Kind::Sudoku];

/// Enough puzzles that the processor cannot learn their branches.
const PUZZLES: usize = 100;

fn main() {
    divan::main();
}

fn puzzles(kind: Kind) -> Vec<Graded> {
    let size = if kind == Kind::Kakuro { 13 } else { 9 };
    bookgen::generate(kind, size, Band::Hard, PUZZLES, "micro").expect("a preset")
}

fn each_subject<T>(bencher: Bencher, kind: Kind, work: impl Fn(&mut Subject) -> T) {
    let mut subjects: Vec<Subject> = puzzles(kind).into_iter().map(Subject::new).collect();
    bencher.counter(ItemsCount::new(PUZZLES)).bench_local(|| {
        subjects.iter_mut().for_each(|subject| divan::black_box_drop(work(subject)));
    });
}

#[divan::bench(args = KINDS, max_time = 1)]
fn propagation(bencher: Bencher, kind: Kind) {
    each_subject(bencher, kind, Subject::propagate);
}

#[divan::bench(args = KINDS, max_time = 1)]
fn ladder_unrecorded(bencher: Bencher, kind: Kind) {
    each_subject(bencher, kind, Subject::exhaust);
}

#[divan::bench(args = KINDS, max_time = 1)]
fn ladder_scored(bencher: Bencher, kind: Kind) {
    each_subject(bencher, kind, |subject| subject.score());
}

#[divan::bench(args = KINDS, max_time = 1)]
fn search(bencher: Bencher, kind: Kind) {
    let puzzles = puzzles(kind);
    bencher.counter(ItemsCount::new(PUZZLES)).bench_local(|| {
        puzzles.iter().for_each(|graded| divan::black_box_drop(bookgen::solve(graded.puzzle())));
    });
}

#[divan::bench(args = ["weekly", "paperback"], max_time = 2)]
fn typesetting(bencher: Bencher, recipe: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("recipes/{recipe}.toml"));
    let typeset = typesetter(&path).expect("an example recipe");
    bencher.bench_local(|| typeset().expect("an example recipe"));
}
