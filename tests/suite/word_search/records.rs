//! Word searches as records, to be solved, explained and printed.

use serde_json::{Value, json};

use super::{THEMES, generate};
use crate::support::{Folder, pipe};

fn record(rows: &str, words: &[&str]) -> Value {
    let grid = Vec::from_iter(rows.split(' ').map(|row| Vec::from_iter(row.chars())));
    json!({ "kind": "word-search", "grid": grid, "words": Vec::from_iter(words.iter().map(|it| json!({ "text": it }))) })
}

#[test]
fn a_record_needs_only_its_grid_and_its_words() {
    let puzzle = record("catx xoxx xxwx godx", &["Cat", "cow", "dog"]).to_string();
    let solved = &pipe("grade - --format jsonl", &puzzle).ok().records()[0];
    assert_eq!(solved["words"][2], json!({ "text": "dog", "letters": "DOG", "start": [3, 2], "end": [3, 0] }));
    assert_eq!((&solved["difficulty"], &solved["solutions"]), (&"hard".into(), &1.into()));
    assert!(
        pipe("solve -", &puzzle).ok().stdout.starts_with("C A T .\n. O . .\n. . W .\nG O D .\nCat: r1c1 to r1c3\n")
    );
    assert!(pipe("explain - --language de", &puzzle).ok().stdout.contains("„dog“ reicht von"));
    assert_eq!(pipe("explain - --format jsonl", &puzzle).ok().records()[1]["placed"][0]["end"], json!([2, 2]));
    assert!(pipe("convert - --format jsonl", &puzzle).ok().records()[0].get("solution").is_none());

    let fingerprint =
        |record: Value| pipe("grade - --format jsonl", &record.to_string()).ok().records()[0]["fingerprint"].clone();
    assert_eq!(fingerprint(record("cxxg aoxo txwd xxxx", &["dog", "cow", "cat"])), solved["fingerprint"]);
    assert_ne!(fingerprint(record("catx xoxx xxwx godx", &["cat", "cow"])), solved["fingerprint"]);
    // Archives store this, so it must never change.
    assert_eq!(solved["fingerprint"], blake3::hash(b"word-search\x04\x04CATXXOXXXXWXGODX CAT COW DOG").to_string());
}

#[test]
fn a_bad_record_is_refused_with_the_word_at_fault() {
    let solve = |record: &Value| pipe("solve -", &record.to_string());
    solve(&record("cat axx txx", &["cat"])).exits(1).says(&["`cat` runs from r1c1 to r1c3, and from r1c1 to r3c1"]);
    solve(&record("cats xxxx", &["cats", "cat"])).exits(1).says(&["no solution; `cat` has no place of its own"]);
    let changes = [
        ("/grid/1/1", json!("XY"), "r2c2 of `grid` is not one letter"),
        ("/grid/1", json!(["X"]), "row 2 of `grid` has 1 cells"),
        ("/words/0", json!({ "text": "cat", "letters": "COW" }), "spell another word"),
        ("/words/0", json!({ "text": "cat", "start": [1, 1] }), "its `start` or `end` differs"),
        ("/words/0", json!({ "text": "c" }), "two or more letters"),
        ("/words", json!([{ "text": "cat" }, { "text": "CAT" }]), "same letters"),
        ("/words", json!([]), "from 1 to 100 words"),
    ];
    for (field, value, message) in changes {
        let mut damaged = record("cat xox xxw", &["cat"]);
        *damaged.pointer_mut(field).unwrap() = value;
        solve(&damaged).exits(2).says(&[message]);
    }
}

#[test]
fn only_a_record_reads_back_and_a_section_prints_it() {
    for (format, size) in [("text", 9), ("text", 16), ("csv", 9), ("csv", 16)] {
        let written = generate("a.txt", THEMES, &format!("--size {size} --format {format}")).ok().stdout;
        pipe("solve -", &written).exits(2).says(&["only as a record", "jsonl"]);
    }
    generate("a.txt", THEMES, "--format ipuz").exits(2).says(&["cannot hold a word-search"]);
    // The third title is "Chess", which above a Sudoku would name another rule.
    let (made, folder) = (generate("a.txt", THEMES, "").ok(), Folder::with_recipe("[[section]]\nfile = 'a.jsonl'"));
    folder.write("a.jsonl", &made.stdout);
    let built = folder.build("--strict");
    assert!(
        made.records()
            .iter()
            .all(|old| built.iter().any(|new| ["title", "grid", "words"].iter().all(|it| old[it] == new[it])))
    );
}

#[test]
fn each_of_two_solutions_lists_its_own_places() {
    let printed = pipe("solve -", &record("CAT XYZ CAT", &["cat"]).to_string()).exits(1).stdout;
    let (first, second) = printed.split_once("Another:").unwrap();
    assert!(first.contains("cat: r1c1 to r1c3") && second.contains("cat: r3c1 to r3c3"), "{printed}");
}
