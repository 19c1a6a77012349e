//! Times bookgen beside Simon Tatham's generators, as whole processes, then a Samurai beside a Sudoku, word searches,
//! its threads, books and solver.
//!
//! Name any of `peers`, `squares`, `words`, `threads`, `books` and `solving` to run only those. `tails`, which finds
//! the slowest seeds, runs only if it is named. Name kinds to keep `peers` to the groups that have them, and `tails` to
//! them. The peers are Debian's `sgt-puzzles` and PyPI's `word-search-generator`.

#[path = "../tests/suite/random_killer.rs"]
mod random_killer;

use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::Instant;

use bookgen::{Band, Kind, Solutions};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use wait4::Wait4;

/// A title, then for each row bookgen's arguments, the peer and its game.
type Group = (&'static str, &'static [(&'static str, &'static str, &'static str)]);

const GROUPS: [Group; 13] = [
    (
        "Calcudoku in Keen's shape",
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
        &[
            ("sudoku --size 9 --difficulty easy", "solo", "3x3db"),
            ("sudoku --size 9 --difficulty medium", "solo", "3x3di"),
            ("sudoku --size 9 --difficulty hard", "solo", "3x3da"),
            ("sudoku --size 9 --difficulty expert", "solo", "3x3de"),
        ],
    ),
    (
        "Jigsaw, Sudoku X and 16×16",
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
        &[
            ("futoshiki --size 7 --difficulty easy", "unequal", "7de"),
            ("futoshiki --size 7 --difficulty medium", "unequal", "7dk"),
            ("futoshiki --size 7 --difficulty hard", "unequal", "7dx"),
        ],
    ),
    (
        "Suguru, with Keen as a yardstick",
        &[
            ("suguru --size 8 --difficulty easy", "keen", "9dh"),
            ("suguru --size 8 --difficulty medium", "keen", "9dh"),
            ("suguru --size 8 --difficulty hard", "keen", "9dh"),
            ("suguru --size 8 --difficulty expert", "keen", "9dh"),
        ],
    ),
    (
        "Killer",
        &[
            ("killer --size 9 --difficulty medium", "solo", "3x3k"),
            ("killer --size 9 --difficulty hard", "solo", "3x3kdi"),
            ("killer --size 9 --difficulty expert", "solo", "3x3kda"),
        ],
    ),
    (
        "Kakuro, with Keen as a yardstick",
        &[
            ("kakuro --size 13 --difficulty easy", "keen", "9dh"),
            ("kakuro --size 13 --difficulty medium", "keen", "9dh"),
            ("kakuro --size 13 --difficulty hard", "keen", "9dh"),
            ("kakuro --size 13 --difficulty expert", "keen", "9dh"),
        ],
    ),
    ("Calcudoku with large cages", &[("calcudoku --size 9 --difficulty hard", "keen", "9dx")]),
    (
        "Star Battle, with Keen as a yardstick",
        &[
            ("star-battle --size 10 --difficulty medium", "keen", "9dh"),
            ("star-battle --size 10 --difficulty hard", "keen", "9dh"),
            ("star-battle --size 10 --difficulty expert", "keen", "9dh"),
        ],
    ),
    (
        "Binary",
        &[
            ("binary --size 10 --difficulty easy", "unruly", "10x10ude"),
            ("binary --size 10 --difficulty medium", "unruly", "10x10udn"),
        ],
    ),
    (
        "Train Tracks",
        &[
            ("tracks --size 8 --difficulty easy", "tracks", "8x8de"),
            ("tracks --size 8 --difficulty medium", "tracks", "8x8dt"),
            ("tracks --size 8 --difficulty hard", "tracks", "8x8dh"),
        ],
    ),
    (
        "Bridges",
        &[
            ("bridges --size 13 --difficulty easy", "bridges", "13x13i30e10m2d0"),
            ("bridges --size 13 --difficulty medium", "bridges", "13x13i30e10m2d1"),
            ("bridges --size 13 --difficulty hard", "bridges", "13x13i30e10m2d2"),
        ],
    ),
    (
        "Slitherlink",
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

/// Keeps the C library's own routines, such as `memcpy`, from AVX-512. Only glibc reads it.
const NO_AVX512: (&str, &str) = ("GLIBC_TUNABLES", "glibc.cpu.hwcaps=-AVX512F,-AVX512VL,-AVX512BW,-AVX512DQ,-AVX512CD");

const BANDS: [Band; 5] = [Band::Kids, Band::Easy, Band::Medium, Band::Hard, Band::Expert];

/// Every kind that needs no list, with the sizes in which the slowest seeds are looked for.
const SIZES: [(Kind, &[usize]); 15] = [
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

struct Cost {
    cpu: f64,
    wall: f64,
    megabytes: f64,
}

fn main() {
    let parts: [(&str, fn()); 7] = [
        ("peers", peers),
        ("squares", samurai),
        ("words", words),
        ("threads", threads),
        ("books", books),
        ("solving", solving),
        ("tails", tails),
    ];
    let asked: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with("--")).collect();
    let is_named = |name: &str| asked.iter().any(|word| word == name);
    let is_any_named = parts.iter().any(|(name, _)| is_named(name));
    for (_, run) in parts.iter().filter(|(name, _)| is_named(name) || !is_any_named && *name != "tails") {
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

fn has_avx512() -> bool {
    let mut trial = Command::new(env!("CARGO_BIN_EXE_bookgen"));
    trial.arg("list").env("BOOKGEN_VECTORS", "avx512").output().is_ok_and(|output| output.status.success())
}

/// Few processors have AVX-512, so a child process uses it only where a table says so. `solving` and `tails` run in
/// this process, with the best that it has.
fn without_avx512(mut command: Command) -> Command {
    static HAS_AVX512: LazyLock<bool> = LazyLock::new(has_avx512);
    if *HAS_AVX512 {
        command.envs([("BOOKGEN_VECTORS", "avx2"), NO_AVX512]);
    }
    command
}

fn with_avx512(mut command: Command) -> Command {
    command.env("BOOKGEN_VECTORS", "avx512").env_remove(NO_AVX512.0);
    command
}

fn bookgen(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bookgen"));
    command.args(arguments.split(' ')).arg("--quiet");
    without_avx512(command)
}

fn peer(name: &str, game: &str, count: usize) -> Command {
    let mut command = Command::new(format!("sgt-{name}"));
    command.env("PATH", format!("{}:/usr/games", std::env::var("PATH").unwrap_or_default()));
    command.args(["--generate", &count.to_string(), &format!("{game}#1")]);
    without_avx512(command)
}

/// Makes puzzles on one thread.
fn generate(arguments: &str, count: usize) -> Command {
    bookgen(&format!("generate {arguments} --count {count} --seed 1 --jobs 1"))
}

/// The CPU time of each of some commands, given how many puzzles it is to make.
fn milliseconds_a_puzzle(commands: &[&dyn Fn(usize) -> Command]) -> Vec<f64> {
    let mut best = Vec::from_iter(commands.iter().map(|command| {
        let mut count = LEAST_PUZZLES;
        loop {
            let cpu = measure(&mut command(count)).cpu;
            if cpu > SECONDS / 2.0 {
                return (count, cpu);
            }
            count = (count as f64 * SECONDS / cpu.max(0.01)) as usize;
        }
    }));
    for _ in 1..TURNS {
        for (command, (count, cpu)) in commands.iter().zip(&mut best) {
            *cpu = cpu.min(measure(&mut command(*count)).cpu);
        }
    }
    best.into_iter().map(|(count, cpu)| 1000.0 * cpu / count as f64).collect()
}

fn peers() {
    let sets = if has_avx512() { 2 } else { 1 };
    let (more, more_rule) = if sets == 2 { (" With AVX-512 |", "--:|") } else { ("", "") };
    println!("| `bookgen generate` | ms | Peer | ms | Ratio |{more}\n|---|--:|---|--:|--:|{more_rule}");
    let mut summary = format!("| Work | Mean, and lowest row |{more}\n|---|--:|{more_rule}\n");
    let is_wanted = |(_, rows): &Group| {
        rows.iter().any(|row| row.0.split(' ').next().is_some_and(|kind| kind.parse().is_ok_and(is_asked)))
    };
    for (title, rows) in GROUPS.into_iter().filter(is_wanted) {
        let mut ratios = vec![Vec::new(); sets];
        for (arguments, name, game) in rows {
            let commands: [&dyn Fn(usize) -> Command; 3] =
                [&|count| peer(name, game, count), &|count| generate(arguments, count), &|count| {
                    with_avx512(generate(arguments, count))
                }];
            let times = milliseconds_a_puzzle(&commands[..=sets]);
            print!("| `{arguments}` | {:.3} | {name} `{game}` | {:.2} |", times[1], times[0]);
            for (ratios, ours) in ratios.iter_mut().zip(&times[1..]) {
                ratios.push(times[0] / ours);
                print!(" {:.1}× |", times[0] / ours);
            }
            println!();
        }
        let cells = String::from_iter(ratios.into_iter().map(|ratios| {
            let mean = ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64);
            format!(" {mean:.1}×, {:.1}× |", ratios.into_iter().fold(f64::INFINITY, f64::min))
        }));
        summary += &format!("| {title} |{cells}\n");
    }
    print!("\n{summary}");
}

fn samurai() {
    println!("| Band | Samurai, ms | Sudoku 9×9, ms | Ratio |\n|---|--:|--:|--:|");
    for band in BANDS {
        let of_kind = |kind: &str, count| generate(&format!("{kind} --difficulty {band}"), count);
        let times = milliseconds_a_puzzle(&[&|count| of_kind("samurai", count), &|count| of_kind("sudoku", count)]);
        println!("| {band} | {:.3} | {:.3} | {:.1}× |", times[0], times[1], times[0] / times[1]);
    }
}

/// So many lists, each of so many of the example's words.
fn word_lists(lists: usize, length: usize) -> Vec<String> {
    let themes = include_str!("../recipes/lists/themes.txt");
    let is_plain = |word: &&str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase());
    let (mut pool, mut dice) = (Vec::from_iter(themes.lines().filter(is_plain)), Xoshiro256PlusPlus::seed_from_u64(1));
    pool.sort_unstable();
    pool.dedup();
    let list = |number| {
        pool.sort_by_cached_key(|_| dice.next_u64());
        format!("List {number}\n{}\n\n", pool[..length].join("\n"))
    };
    (0..lists).map(list).collect()
}

/// Lists of 30 words in a 20×20 grid.
fn words() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let (lists, folder) = (word_lists(5000, 30), tempfile::tempdir().expect("a scratch folder"));
    let file = |count: usize| {
        let path = folder.path().join(format!("{count}.txt"));
        std::fs::write(&path, lists[..count].concat()).expect("a scratch file");
        path
    };
    let peer = |count| {
        let mut command = Command::new(root.join("target/tools/word-search-generator/bin/python"));
        command.arg(root.join("benches/word_search_peer.py")).arg(file(count));
        without_avx512(command)
    };
    println!("| Band | bookgen, ms | Peer, ms | Ratio |\n|---|--:|--:|--:|");
    for band in [Band::Hard, Band::Expert] {
        let own = |count| {
            let mut command = generate(&format!("word-search --size 20 --difficulty {band}"), count);
            command.arg("--lists").arg(file(count));
            command
        };
        let times = milliseconds_a_puzzle(&[&own, &peer]);
        println!("| {band} | {:.2} | {:.1} | {:.1}× |", times[0], times[1], times[1] / times[0]);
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

/// A book has equal parts of every kind, each in its usual size, from easy to expert.
fn books() {
    println!("| Book of all kinds | Seconds | CPU seconds | Peak MB |\n|---|--:|--:|--:|");
    let folder = tempfile::tempdir().expect("a scratch folder");
    let kinds = Vec::from_iter(SIZES.into_iter().map(|(kind, _)| kind).chain([Kind::WordSearch]));
    let [small, large] = [1_000, 10_000].map(|puzzles| {
        let mut text = String::from("title = 'Mixed'\nseed = 1\n");
        for (at, &kind) in kinds.iter().enumerate() {
            let own = (puzzles + at) / kinds.len();
            let (hard, medium) = (own / 5, own * 3 / 10);
            let counts =
                format!("easy = {}, medium = {medium}, hard = {hard}, expert = {hard}", own - medium - 2 * hard);
            text += &format!("[[section]]\nkind = '{kind}'\ncounts = {{ {counts} }}\n");
            if kind == Kind::WordSearch {
                std::fs::write(folder.path().join("lists.txt"), word_lists(own, 16).concat()).expect("a scratch file");
                text += "lists = 'lists.txt'\n";
            }
        }
        let recipe = folder.path().join(format!("{puzzles}.toml"));
        std::fs::write(&recipe, text).expect("a scratch file");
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
    let kinds = SIZES.into_iter().filter(|(kind, _)| is_asked(*kind));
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
