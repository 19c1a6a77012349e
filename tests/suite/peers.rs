//! Game IDs both ways with Simon Tatham's Keen, Solo and Unequal, from Debian's `sgt-puzzles`.

use std::process::Command;

use crate::naive::digits;
use crate::presets::generate;
use crate::support::{Run, bookgen, pipe};

pub fn peer(game: &str, args: &[&str], input: &str) -> Run {
    let path = format!("{}:/usr/games", std::env::var("PATH").unwrap_or_default());
    Run::of(Command::new(format!("sgt-{game}")).env("PATH", path).args(args), input)
}

/// The peer fails on an ID that it cannot read or solve.
pub fn peer_solves(game: &str, ids: &str) -> Run {
    peer(game, &["--print", "1x1", "--with-solutions"], ids)
}

fn our_ids(kind: &str, size: usize, band: &str) -> String {
    let line = format!("generate {kind} --size {size} --difficulty {band} --count 2 --format tatham");
    bookgen(&line).ok().stdout
}

#[test]
fn their_ids_solve_at_every_level_and_are_written_back_the_same() {
    let keen = ["3de", "4de", "5dem", "6dn", "6dh", "6dx", "6du", "9dn"];
    let solo = [
        "2x2dt", "2x3db", "3x3dt", "3x3db", "3x3di", "3x3da", "3x3de", "3x3du", "2x2k", "2x3k", "3x3k", "3x3kdi",
        "3x3kda", "2x4db", "2x4de", "2x3x", "3x3xdb", "3x3xde", "4j", "5j", "6jdi", "7j", "8jda", "9j", "9jde",
        "3x4db", "3x4di", "4x4dt", "4x4db",
    ];
    let unequal = ["3dt", "4de", "5de", "5dk", "5dx", "5dr", "6dk", "7de", "7dx", "9de"];
    for (game, levels) in [("keen", &keen[..]), ("solo", &solo), ("unequal", &unequal)] {
        for level in levels {
            // With a seed the peer makes the same puzzles on every run.
            let ids = peer(game, &["--generate", "3", &format!("{level}#bookgen")], "").ok().stdout;
            let solved = pipe("solve - --format jsonl", &ids).ok().records();
            assert!(solved.len() == 3 && solved.iter().all(|record| record["solutions"] == 1), "{ids}");
            assert_eq!(pipe("convert - --format tatham", &ids).ok().stdout, ids);
        }
    }
}

#[test]
fn they_solve_our_ids() {
    let cases: [(_, _, &[usize], &[&str]); 7] = [
        // Keen's printing stops on an assertion at a winding cage in a small grid, even in its own IDs.
        ("keen", "calcudoku", &[3, 4, 5], &["kids", "easy"]),
        ("keen", "calcudoku", &[6, 7, 9], &["easy", "hard", "expert"]),
        ("solo", "sudoku", &[4, 6, 8, 9, 12, 16], &["easy", "hard", "expert"]),
        ("unequal", "futoshiki", &[4, 5, 6, 7, 8, 9], &["easy", "medium", "hard", "expert"]),
        ("solo", "sudoku-x", &[6, 9], &["kids", "medium", "expert"]),
        ("solo", "jigsaw", &[5, 6, 7, 8, 9], &["kids", "medium", "expert"]),
        ("solo", "killer", &[4, 6, 9], &["kids", "easy", "medium"]),
    ];
    for (game, kind, sizes, bands) in cases {
        for (size, band) in sizes.iter().flat_map(|&size| bands.iter().map(move |band| (size, band))) {
            let ids = our_ids(kind, size, band);
            // A page for each puzzle, and one for its solution.
            assert_eq!(peer_solves(game, &ids).ok().stdout.matches("showpage").count(), 2 * 2);
        }
    }
    assert_ne!(peer_solves("keen", "3:_aba_3a,s1m3a4m3\n").code, Some(0));
}

/// Reading and writing could both have the signs the wrong way round, and a puzzle of signs alone would still be sound.
#[test]
fn unequal_prints_the_same_solution_as_ours() {
    for record in generate("futoshiki", 5, "hard", 3, "--givens 0") {
        let id = pipe("convert - --format tatham", &record.to_string()).ok().stdout;
        let pages = peer_solves("unequal", &id).ok().stdout;
        let texts = pages.lines().filter_map(|line| line.strip_prefix('(')?.split_once(')')?.0.parse().ok());
        assert_eq!(Vec::<usize>::from_iter(texts), digits(&record["solution"]).concat(), "{id}");
    }
    let adjacent = peer("unequal", &["--generate", "1", "5a#bookgen"], "").ok().stdout;
    pipe("solve -", &adjacent).exits(2).says(&["standard input:1:", "Adjacent"]);
}

#[test]
fn solo_takes_a_killer_with_cages_of_one_cell_and_it_comes_back_the_same() {
    let plain = "2x2k:p,_a_______bba_aa__,3_5a5_7_4_6d4a6b\n";
    assert!(peer_solves("solo", plain).stderr.contains("too small"));
    let written = pipe("convert - --format tatham", plain).ok().stdout;
    peer_solves("solo", &written).ok();
    assert_eq!(bookgen::read_puzzles(&written).unwrap(), bookgen::read_puzzles(plain).unwrap());
}

/// Once Solo has to guess in a Killer, it counts a dead end as a solution, and so calls some sound puzzles ambiguous.
/// For the hardest bands it is therefore only asked to read.
#[test]
fn solo_reads_our_hardest_killers() {
    let ids = our_ids("killer", 9, "hard") + &our_ids("killer", 9, "expert");
    assert_eq!(peer("solo", &["--print", "1x1"], &ids).ok().stdout.matches("showpage").count(), 4);
}
