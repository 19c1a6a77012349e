//! The toy kind goes everywhere that a real one does, through the program's own commands.

use std::fs;
use std::process::Command as Process;

use serde_json::Value;

use super::*;
use crate::common::message::Message;
use crate::puzzles::Puzzle;

const RECIPE: &str = r#"
title = "Shades"
seed = 1
archive = "archive"
parts = ["rules", "lesson:toy-needs", "puzzles", "hints", "solutions"]

[[section]]
kind = "toy"
counts = { medium = 6 }

[[section]]
kind = "sudoku"
size = 4
counts = { kids = 1 }
"#;

fn bookgen(line: &[&str]) -> Outcome {
    let cli = Cli::try_parse_from(["bookgen"].iter().chain(line)).unwrap();
    dispatch(cli.command, &Terminal::new(true, false))
}

fn records(path: &str) -> Vec<Value> {
    fs::read_to_string(path).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The sums of the rows of a record's solution, and then of its columns.
fn sums(record: &Value) -> Value {
    let cell = |row: usize, col: usize| record["solution"][row][col].as_u64().unwrap();
    let rows = (0..4).map(|row| (0..4).map(|col| cell(row, col)).sum::<u64>());
    rows.chain((0..4).map(|col| (0..4).map(|row| cell(row, col)).sum())).collect()
}

#[test]
fn a_kind_without_digits_goes_from_a_recipe_to_pages_hints_the_archive_and_solve() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    let (recipe, out, puzzles) = (&path("book.toml"), &path("out"), &path("out/puzzles.jsonl"));
    fs::write(recipe, RECIPE).unwrap();
    assert!(bookgen(&["build", recipe, "--out", out, "--strict"]).is_ok());
    let built = records(puzzles);
    assert!(built[..6].iter().all(|record| record["kind"] == "toy" && record["counts"] == sums(record)));

    let pdf = Process::new("pdftotext").args([&path("out/book.pdf"), "-"]).output().unwrap().stdout;
    let text = Vec::from_iter(str::from_utf8(&pdf).unwrap().split_whitespace()).join(" ");
    for words in ["Shading", "each line has its count", "Needy line", "needs all its open cells to reach", "Solutions"]
    {
        assert!(text.contains(words), "{words}: {text}");
    }
    assert!(!text.contains("toy") && !text.contains('{'), "{text}");
    let header = fs::read_to_string(path("out/stats.csv")).unwrap().lines().next().unwrap().to_owned();
    assert!(header.contains(",shaded,") && header.ends_with(",chain,toy-full,toy-needs"), "{header}");

    assert!(bookgen(&["grade", puzzles, "--format", "jsonl", "-o", &path("graded.jsonl")]).is_ok());
    assert!(bookgen(&["solve", puzzles, "-o", &path("solved.txt")]).is_ok());
    let graded = records(&path("graded.jsonl"));
    for field in ["solution", "difficulty", "score", "fingerprint"] {
        assert!(built.iter().zip(&graded).all(|(built, graded)| built[field] == graded[field]), "{field}");
    }
    let shaded = built[..6].iter().flat_map(|it| it["counts"].as_array().unwrap()).filter_map(Value::as_u64);
    assert_eq!(2 * fs::read_to_string(path("solved.txt")).unwrap().matches('#').count() as u64, shaded.sum::<u64>());
    assert!(bookgen(&["convert", puzzles, "--format", "line"]).is_err());

    // Once it is published, the book comes from the archive, and the next volume has other puzzles.
    let first = fs::read(path("out/book.pdf")).unwrap();
    assert!(bookgen(&["publish", recipe, "--out", out]).is_ok() && bookgen(&["build", recipe, "--out", out]).is_ok());
    assert!(fs::read(path("out/book.pdf")).unwrap() == first);
    assert!(bookgen(&["build", recipe, "--volume", "2", "--out", &path("next")]).is_ok());
    let next = records(&path("next/puzzles.jsonl"));
    assert!(next.iter().all(|new| built.iter().all(|old| old["fingerprint"] != new["fingerprint"])));
}

fn toy(counts: [u8; 8]) -> Puzzle {
    crate::read_puzzles(&format!(r#"{{"kind":"toy","counts":{counts:?}}}"#)).unwrap().remove(0)
}

#[test]
fn its_story_tells_only_the_steps_that_lead_somewhere_and_its_hints_point_at_them() {
    // The solution shades the first two cells of the top row, and the first of the second.
    let (puzzle, words) = (toy([2, 1, 0, 0, 2, 1, 0, 0]), Words::named("en", Kind::words()).unwrap());
    let (teacher, say) =
        (puzzle.teacher().unwrap(), |message: &Message| words.sentences([message]).replace('\u{a0}', " "));
    let story = Vec::from_iter(teacher.story().concat().iter().map(say));
    assert_eq!(
        story[..2],
        ["Column 3 has its 0, so the rest of it is clear.", "Column 4 has its 0, so the rest of it is clear."]
    );
    assert!(story[2].contains("row 1 needs all its open cells to reach 2"), "{story:?}");
    let hints = Vec::from_iter(teacher.hints().iter().map(|hint| say(&hint.text)));
    assert!(hints[0].contains("column 3") && hints[1].contains("row 1"), "{hints:?}");
    assert_eq!(puzzle.fingerprint(), toy([0, 0, 1, 2, 2, 1, 0, 0]).fingerprint());
    assert_ne!(puzzle.fingerprint(), toy([1, 2, 0, 0, 2, 1, 0, 0]).fingerprint());
    assert!(crate::grade(&toy([1; 8])).is_err());
}
