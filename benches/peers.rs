//! Times bookgen beside Simon Tatham's generators, as whole processes, then a Samurai beside a Sudoku, word searches,
//! its threads, books, solver and slowest seeds.
//!
//! Name any of `peers`, `samurai`, `words`, `threads`, `books`, `solving` and `tails` to run only those, and kinds to keep
//! `peers` and `tails` to them. The peers are Debian's `sgt-puzzles` and PyPI's `word-search-generator`.

#[path = "../tests/suite/random_killer.rs"]
mod random_killer;

use std::process::{Command, Stdio};
use std::time::Instant;

use bookgen::{Band, Kind, Solutions};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use wait4::Wait4;

/// A title, the aims for the mean and for the lowest ratio, then for each row bookgen's arguments, the peer and its game.
type Group = (&'static str, [f64; 2], &'static [(&'static str, &'static str, &'static str)]);

const GROUPS: [Group; 13] = [
    (
        "Calcudoku in Keen's shape",
        [60.0, 15.0],
        &[
            ("calcudoku --size 6 --difficulty easy --mean-cage 2.25", "keen", "6dn"),
            ("calcudoku --size 6 --difficulty medium --mean-cage 2.25", "keen", "6dh"),
            ("calcudoku --size 6 --difficulty expert --mean-cage 2.25", "keen", "6dx"),
            ("calcudoku --size 9 --difficulty easy --mean-cage 2.25", "keen", "9dn"),
            ("calcudoku --size 9 --difficulty medium --mean-cage 2.25", "keen", "9dh"),
            ("calcudoku --size 9 --difficulty expert --mean-cage 2.25", "keen", "9dx"),
        ],
    ),
    (
        "Sudoku",
        [30.0, 12.0],
        &[
            ("sudoku --size 9 --difficulty easy", "solo", "3x3db"),
            ("sudoku --size 9 --difficulty medium", "solo", "3x3di"),
            ("sudoku --size 9 --difficulty hard", "solo", "3x3da"),
            ("sudoku --size 9 --difficulty expert", "solo", "3x3de"),
        ],
    ),
    (
        "Jigsaw, Sudoku X and 16×16",
        [20.0, 4.0],
        &[
            ("jigsaw --size 9 --difficulty easy", "solo", "9jdb"),
            ("jigsaw --size 9 --difficulty medium", "solo", "9jdi"),
            ("jigsaw --size 9 --difficulty hard", "solo", "9jda"),
            ("jigsaw --size 9 --difficulty expert", "solo", "9jde"),
            ("sudoku-x --size 9 --difficulty easy", "solo", "3x3xdb"),
            ("sudoku-x --size 9 --difficulty medium", "solo", "3x3xdi"),
            ("sudoku-x --size 9 --difficulty hard", "solo", "3x3xda"),
            ("sudoku-x --size 9 --difficulty expert", "solo", "3x3xde"),
            ("sudoku --size 16 --difficulty easy", "solo", "4x4db"),
            ("sudoku --size 16 --difficulty medium", "solo", "4x4di"),
        ],
    ),
    (
        "Futoshiki",
        [20.0, 4.0],
        &[
            ("futoshiki --size 7 --difficulty easy", "unequal", "7de"),
            ("futoshiki --size 7 --difficulty medium", "unequal", "7dk"),
            ("futoshiki --size 7 --difficulty hard", "unequal", "7dx"),
        ],
    ),
    (
        "Suguru, with Keen as a yardstick",
        [2.0, 1.0],
        &[
            ("suguru --size 8 --difficulty easy", "keen", "9dh"),
            ("suguru --size 8 --difficulty medium", "keen", "9dh"),
            ("suguru --size 8 --difficulty hard", "keen", "9dh"),
            ("suguru --size 8 --difficulty expert", "keen", "9dh"),
        ],
    ),
    (
        "Killer",
        [20.0, 10.0],
        &[
            ("killer --size 9 --difficulty medium", "solo", "3x3k"),
            ("killer --size 9 --difficulty hard", "solo", "3x3kdi"),
            ("killer --size 9 --difficulty expert", "solo", "3x3kda"),
        ],
    ),
    (
        "Kakuro, with Keen as a yardstick",
        [4.0, 2.0],
        &[
            ("kakuro --size 13 --difficulty easy", "keen", "9dh"),
            ("kakuro --size 13 --difficulty medium", "keen", "9dh"),
            ("kakuro --size 13 --difficulty hard", "keen", "9dh"),
            ("kakuro --size 13 --difficulty expert", "keen", "9dh"),
        ],
    ),
    ("Calcudoku with large cages", [5.0, 5.0], &[("calcudoku --size 9 --difficulty hard", "keen", "9dx")]),
    (
        "Star Battle, with Keen as a yardstick",
        [0.5, 0.5],
        &[
            ("star-battle --size 10 --difficulty medium", "keen", "9dh"),
            ("star-battle --size 10 --difficulty hard", "keen", "9dh"),
            ("star-battle --size 10 --difficulty expert", "keen", "9dh"),
        ],
    ),
    (
        "Binary",
        [5.0, 5.0],
        &[
            ("binary --size 10 --difficulty easy", "unruly", "10x10ude"),
            ("binary --size 10 --difficulty medium", "unruly", "10x10udn"),
        ],
    ),
    (
        "Train Tracks",
        [3.0, 1.0],
        &[
            ("tracks --size 8 --difficulty easy", "tracks", "8x8de"),
            ("tracks --size 8 --difficulty medium", "tracks", "8x8dt"),
            ("tracks --size 8 --difficulty hard", "tracks", "8x8dh"),
        ],
    ),
    (
        "Bridges",
        [3.0, 1.0],
        &[
            ("bridges --size 13 --difficulty easy", "bridges", "13x13i30e10m2d0"),
            ("bridges --size 13 --difficulty medium", "bridges", "13x13i30e10m2d1"),
            ("bridges --size 13 --difficulty hard", "bridges", "13x13i30e10m2d2"),
        ],
    ),
    (
        "Slitherlink",
        [5.0, 2.0],
        &[
            ("slitherlink --size 10 --difficulty easy", "loopy", "10x10t0de"),
            ("slitherlink --size 10 --difficulty medium", "loopy", "10x10t0dn"),
            ("slitherlink --size 10 --difficulty hard", "loopy", "10x10t0dh"),
        ],
    ),
];

/// Each figure comes from a process that runs about this long, and makes at least this many puzzles.
const SECONDS: f64 = 0.5;
const LEAST_PUZZLES: usize = 50;

/// How often two things that are compared take turns. Each counts with its best time, since a shared machine's speed
/// can change by half from one second to the next.
const TURNS: usize = 4;

const BANDS: [Band; 5] = [Band::Kids, Band::Easy, Band::Medium, Band::Hard, Band::Expert];

struct Cost {
    cpu: f64,
    wall: f64,
    megabytes: f64,
}

fn main() {
    let parts: [(&str, fn()); 7] = [
        ("peers", peers),
        ("samurai", samurai),
        ("words", words),
        ("threads", threads),
        ("books", books),
        ("solving", solving),
        ("tails", tails),
    ];
    let asked: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with("--")).collect();
    for (_, run) in parts.iter().filter(|(name, _)| asked.is_empty() || asked.iter().any(|word| word == name)) {
        run();
        println!();
    }
}

/// Whether the command line names this kind, or none.
fn is_asked(kind: Kind) -> bool {
    let named = Vec::from_iter(std::env::args().filter_map(|word| word.parse::<Kind>().ok()));
    named.is_empty() || named.contains(&kind)
}

fn measure(command: &mut Command) -> Cost {
    let start = Instant::now();
    let used = command.stdout(Stdio::null()).spawn().and_then(|mut child| child.wait4());
    let used = used.unwrap_or_else(|cause| panic!("{command:?}: {cause}"));
    assert!(used.status.success(), "{command:?} failed");
    let cpu = (used.rusage.utime + used.rusage.stime).as_secs_f64();
    Cost { cpu, wall: start.elapsed().as_secs_f64(), megabytes: used.rusage.maxrss as f64 / 1e6 }
}

fn bookgen(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bookgen"));
    command.args(arguments.split(' ')).arg("--quiet");
    command
}

fn peer(name: &str, game: &str, count: usize) -> Command {
    let mut command = Command::new(format!("sgt-{name}"));
    command.env("PATH", format!("{}:/usr/games", std::env::var("PATH").unwrap_or_default()));
    command.args(["--generate", &count.to_string(), &format!("{game}#1")]);
    command
}

/// Makes puzzles on one thread.
fn generate(arguments: &str, count: usize) -> Command {
    bookgen(&format!("generate {arguments} --count {count} --seed 1 --jobs 1"))
}

/// The CPU time of each of two commands, given how many puzzles it is to make.
fn milliseconds_a_puzzle(commands: [&dyn Fn(usize) -> Command; 2]) -> [f64; 2] {
    let counts = commands.map(|command| {
        let mut count = LEAST_PUZZLES;
        loop {
            let cpu = measure(&mut command(count)).cpu;
            if cpu > SECONDS / 2.0 {
                return (count, cpu);
            }
            count = (count as f64 * SECONDS / cpu.max(0.01)) as usize;
        }
    });
    let turn = |best: [(usize, f64); 2], _| {
        [0, 1].map(|at| (best[at].0, best[at].1.min(measure(&mut commands[at](best[at].0)).cpu)))
    };
    (1..TURNS).fold(counts, turn).map(|(count, cpu)| 1000.0 * cpu / count as f64)
}

fn verdict(is_met: bool) -> &'static str {
    if is_met { "met" } else { "**missed**" }
}

fn peers() {
    println!("| `bookgen generate` | ms | Peer | ms | Ratio |\n|---|--:|---|--:|--:|");
    let mut summary = String::from("| Work | Geometric mean | Aim | Lowest row | Aim |\n|---|--:|---|--:|---|\n");
    let is_wanted =
        |(_, _, rows): &Group| rows[0].0.split(' ').next().is_some_and(|kind| kind.parse().is_ok_and(is_asked));
    for (title, [mean_aim, lowest_aim], rows) in GROUPS.into_iter().filter(is_wanted) {
        let ratios = Vec::from_iter(rows.iter().map(|(arguments, name, game)| {
            let [ours, theirs] =
                milliseconds_a_puzzle([&|count| generate(arguments, count), &|count| peer(name, game, count)]);
            println!("| `{arguments}` | {ours:.3} | {name} `{game}` | {theirs:.2} | {:.1}× |", theirs / ours);
            theirs / ours
        }));
        let mean = ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64);
        let lowest = ratios.into_iter().fold(f64::INFINITY, f64::min);
        let [mean, lowest] = [(mean, mean_aim), (lowest, lowest_aim)]
            .map(|(ratio, aim)| format!("{ratio:.1}× | {aim}×, {}", verdict(ratio >= aim)));
        summary += &format!("| {title} | {mean} | {lowest} |\n");
    }
    print!("\n{summary}");
}

fn samurai() {
    const AIM: f64 = 25.0;
    println!("| Band | Samurai, ms | Sudoku 9×9, ms | Ratio | At most {AIM}× |\n|---|--:|--:|--:|---|");
    for band in BANDS {
        let of_kind = |kind: &str, count| generate(&format!("{kind} --difficulty {band}"), count);
        let [large, small] =
            milliseconds_a_puzzle([&|count| of_kind("samurai", count), &|count| of_kind("sudoku", count)]);
        println!("| {band} | {large:.3} | {small:.3} | {:.1}× | {} |", large / small, verdict(large / small <= AIM));
    }
}

/// Lists of 30 words from the example's, in a 20×20 grid.
fn words() {
    const LISTS: usize = 5000;
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let themes = std::fs::read_to_string(root.join("recipes/lists/themes.txt")).expect("the example's lists");
    let is_plain = |word: &&str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase());
    let (mut pool, mut dice) = (Vec::from_iter(themes.lines().filter(is_plain)), Xoshiro256PlusPlus::seed_from_u64(1));
    pool.sort_unstable();
    pool.dedup();
    let mut list = |number| {
        pool.sort_by_cached_key(|_| dice.next_u64());
        format!("List {number}\n{}\n\n", pool[..30].join("\n"))
    };
    let (lists, folder) = (Vec::from_iter((0..LISTS).map(&mut list)), tempfile::tempdir().expect("a scratch folder"));
    let file = |count: usize| {
        let path = folder.path().join(format!("{count}.txt"));
        std::fs::write(&path, lists[..count].concat()).expect("a scratch file");
        path
    };
    let peer = |count| {
        let mut command = Command::new(root.join("target/tools/word-search-generator/bin/python"));
        command.arg(root.join("benches/word_search_peer.py")).arg(file(count));
        command
    };
    println!("| Band | bookgen, ms | Peer, ms | Ratio |\n|---|--:|--:|--:|");
    for band in [Band::Hard, Band::Expert] {
        let own = |count| {
            let mut command = generate(&format!("word-search --size 20 --difficulty {band}"), count);
            command.arg("--lists").arg(file(count));
            command
        };
        let [ours, theirs] = milliseconds_a_puzzle([&own, &peer]);
        println!("| {band} | {ours:.2} | {theirs:.1} | {:.1}× |", theirs / ours);
    }
}

fn threads() {
    println!("| `bookgen generate` | One thread, s | Two threads, s | Speed-up |\n|---|--:|--:|--:|");
    for arguments in [
        "calcudoku --size 6 --difficulty easy --count 40000",
        "sudoku --size 9 --difficulty hard --count 1000",
        "kakuro --size 13 --difficulty hard --count 600",
    ] {
        let run = |jobs| measure(&mut bookgen(&format!("generate {arguments} --seed 1 --jobs {jobs}"))).wall;
        let (one, two) = (0..TURNS).fold((f64::MAX, f64::MAX), |(one, two), _| (one.min(run(1)), two.min(run(2))));
        println!("| `{arguments}` | {one:.2} | {two:.2} | {:.2}× |", one / two);
    }
}

fn books() {
    println!("| Mixed book | Seconds | CPU seconds | Peak MB |\n|---|--:|--:|--:|");
    let folder = tempfile::tempdir().expect("a scratch folder");
    let [small, large] = [1_000, 10_000].map(|puzzles| {
        let (more, fewer) = (puzzles * 3 / 40, puzzles * 2 / 40);
        let counts = format!("easy = {more}, medium = {more}, hard = {fewer}, expert = {fewer}");
        let sections = [("calcudoku", 7), ("kakuro", 11), ("killer", 9), ("sudoku", 9)]
            .map(|(kind, size)| format!("[[section]]\nkind = '{kind}'\nsize = {size}\ncounts = {{ {counts} }}\n"));
        let recipe = folder.path().join(format!("{puzzles}.toml"));
        std::fs::write(&recipe, format!("title = 'Mixed'\nseed = 1\n{}", sections.concat())).expect("a scratch file");
        let cost = measure(bookgen("build").current_dir(&folder).arg(&recipe));
        println!("| {puzzles} puzzles | {:.2} | {:.2} | {:.0} |", cost.wall, cost.cpu, cost.megabytes);
        cost.wall
    });
    println!("\nTen times the puzzles take {:.1} times as long.", large / small);
}

/// Killers that no setter has checked are among the hardest puzzles to decide. One left undecided stops the benchmark.
fn solving() {
    const KILLERS: usize = 500;
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    let grids = bookgen::generate(Kind::Sudoku, 9, Band::Easy, KILLERS, "cuts").expect("a preset");
    let mut times = Vec::from_iter(grids.iter().map(|graded| {
        let rows = Vec::from_iter(graded.solution().lines().map(|row| row.iter().map(|&digit| digit.into()).collect()));
        let record = random_killer::cut(&rows, |bound| (dice.next_u64() % bound as u64) as usize).to_string();
        let (killers, start) = (bookgen::read_puzzles(&record).expect("a Killer"), Instant::now());
        assert_ne!(bookgen::solve(&killers[0]), Solutions::Undecided, "{record}");
        start.elapsed().as_secs_f64()
    }));
    times.sort_by(f64::total_cmp);
    println!("| Decided | Median, s | Slowest, s |\n|---|--:|--:|");
    println!("| {KILLERS} random Killers | {:.3} | {:.3} |", times[KILLERS / 2], times[KILLERS - 1]);
}

/// The slowest of seeds 0 to 999 against the median, for every preset or for the kinds that the command line names.
/// Any failure stops the benchmark.
fn tails() {
    println!("| Preset | Slowest ÷ median: kids | easy | medium | hard | expert |\n|---|--:|--:|--:|--:|--:|");
    let kinds: [(Kind, &[usize]); 15] = [
        (Kind::Calcudoku, &[3, 4, 5, 6, 7, 8, 9]),
        (Kind::Kakuro, &[5, 8, 13]),
        (Kind::Killer, &[4, 6, 9]),
        (Kind::Sudoku, &[4, 6, 8, 9, 12, 16]),
        (Kind::SudokuX, &[6, 9]),
        (Kind::Jigsaw, &[5, 6, 7, 8, 9]),
        (Kind::Windoku, &[9]),
        (Kind::Futoshiki, &[4, 5, 6, 7, 8, 9]),
        (Kind::Suguru, &[5, 8, 12]),
        (Kind::Samurai, &[21]),
        (Kind::StarBattle, &[5, 8, 10, 14]),
        (Kind::Binary, &[6, 10, 14]),
        (Kind::Tracks, &[6, 8, 12]),
        (Kind::Bridges, &[7, 13, 17]),
        (Kind::Slitherlink, &[5, 10, 14]),
    ];
    let kinds = kinds.into_iter().filter(|(kind, _)| is_asked(*kind));
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build().expect("one thread");
    for (kind, size) in kinds.flat_map(|(kind, sizes)| sizes.iter().map(move |&size| (kind, size))) {
        let cells = BANDS.map(|band| {
            let exists = bookgen::generate(kind, size, band, 0, "").is_ok();
            if exists { format!("{:.0} |", pool.install(|| slowest_over_median(kind, size, band))) } else { "|".into() }
        });
        println!("| {kind} {size} | {}", cells.join(" "));
    }
}

fn slowest_over_median(kind: Kind, size: usize, band: Band) -> f64 {
    let time = |seed: usize| {
        let start = Instant::now();
        bookgen::generate(kind, size, band, 1, &seed.to_string()).expect("a preset never fails");
        start.elapsed().as_secs_f64()
    };
    let mut times: Vec<(f64, usize)> = (0..1000).map(|seed| (time(seed), seed)).collect();
    times.sort_by(|a, b| a.0.total_cmp(&b.0));
    // One interruption outlasts fifty small puzzles, so the slowest seeds get a second run.
    let slowest = times[980..].iter().map(|&(first, seed)| first.min(time(seed))).fold(0.0, f64::max);
    slowest / times[500].0
}
