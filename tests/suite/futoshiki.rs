//! Futoshiki: its shape, its option, and its records and IDs.

use serde_json::{Value, json};

use crate::naive::{digits, signs};
use crate::presets::digits::PRESETS;
use crate::presets::generate;
use crate::sat;
use crate::support::{bookgen, pipe};
use crate::variants::{given_count, mean};

#[test]
fn medium_puzzles_have_about_as_many_givens_and_signs_as_published_ones() {
    for (size, givens, published_signs) in [(5, 3.0, 7.0), (7, 8.0, 15.0)] {
        let records = &PRESETS[&("futoshiki", size, 2)];
        let found = [mean(records, given_count), mean(records, |record| signs(record).len())];
        assert!((found[0] - givens).abs() <= 1.0 && (found[1] - published_signs).abs() <= 2.0, "{size}: {found:?}");
    }
}

#[test]
fn givens_sets_their_number_and_0_leaves_signs_alone() {
    for (size, band, givens) in
        [(4, "easy", 0), (5, "hard", 0), (7, "expert", 0), (9, "easy", 0), (6, "kids", 7), (7, "medium", 2)]
    {
        for record in generate("futoshiki", size, band, 3, &format!("--givens {givens} --strict")) {
            assert!(given_count(&record) == givens && record["difficulty"] == band, "{record}");
            assert_eq!(sat::solutions(&record, 2), [digits(&record["solution"])]);
        }
    }
    bookgen("generate futoshiki --difficulty kids --givens 0").ok().says(&["these are easy", "chains of signs"]);
    bookgen("generate futoshiki --givens 13").exits(2).says(&["`givens` cannot be 13", "0 to 12"]);
}

fn record(less: Value) -> Value {
    json!({"kind": "futoshiki", "size": 3, "less": less})
}

#[test]
fn a_malformed_sign_gets_its_line_and_the_cause() {
    let sound = record(json!([[[0, 0], [0, 1]], [[0, 1], [0, 2]], [[2, 0], [1, 0]]]));
    assert_eq!(pipe("solve -", &sound.to_string()).ok().stdout, "1 2 3\n3 1 2\n2 3 1\n");
    for (less, cause) in [
        (json!([[[0, 0], [1, 1]]]), "the sign between r1c1 and r2c2 does not stand between neighbours"),
        (json!([[[0, 0], [0, 0]]]), "does not stand between neighbours"),
        (json!([[[0, 0], [0, 1]], [[0, 1], [0, 0]]]), "the signs between r1c1 and r1c2 point both ways"),
        (json!([[[0, 2], [0, 3]]]), "the cell [0, 3] is outside the grid"),
        (json!([[0, 0, 0, 1]]), "`less` is not a list of pairs of cells"),
        (json!(null), "this futoshiki record has no `less`"),
    ] {
        pipe("solve -", &format!("{sound}\n{}\n", record(less))).exits(2).says(&["standard input:2:", cause]);
    }
    for (id, cause) in [
        ("3:0U,0,0,0,0,0,0,0,0,", "the `U` at r1c1 points off the grid"),
        ("3:0R,0,0,0,0,0,0,0,", "8 cells, not 9"),
        ("3:0R,0Q,0,0,0,0,0,0,0,", "the `Q` at r1c2 is not U, R, D or L"),
        ("3:4R,0,0,0,0,0,0,0,0,", "the 4 at r1c1 is too large"),
    ] {
        pipe("solve -", id).exits(2).says(&["standard input:1:", cause]);
    }
    let mut sudoku = PRESETS[&("sudoku", 4, 0)][0].clone();
    sudoku["less"] = sound["less"].clone();
    pipe("solve -", &sudoku.to_string()).exits(2).says(&["a sudoku has no signs", "`futoshiki`"]);
    let circle = json!([[[0, 0], [0, 1]], [[0, 1], [1, 1]], [[1, 1], [1, 0]], [[1, 0], [0, 0]]]);
    pipe("solve -", &record(circle).to_string()).exits(1).says(&["no solution"]);
}

#[test]
fn the_fingerprint_covers_each_sign_and_is_the_same_with_the_digits_counted_down() {
    let fingerprint = |record: &Value| bookgen::read_puzzles(&record.to_string()).unwrap()[0].fingerprint();
    let changed = |record: &Value, rename: fn(usize) -> usize, turned: usize| {
        let (mut copy, mut less) = (record.clone(), signs(record));
        less.iter_mut().take(turned).for_each(|sign| sign.reverse());
        let row =
            |row: Vec<usize>| Vec::from_iter(row.into_iter().map(|digit| if digit == 0 { 0 } else { rename(digit) }));
        (copy["less"], copy["givens"]) = (json!(less), digits(&record["givens"]).into_iter().map(row).collect());
        fingerprint(&copy)
    };
    for record in &PRESETS[&("futoshiki", 6, 1)] {
        assert_eq!(changed(record, |digit| 7 - digit, usize::MAX), fingerprint(record));
        assert_ne!(changed(record, |digit| digit, 1), fingerprint(record));
        assert_ne!(changed(record, |digit| digit, usize::MAX), fingerprint(record));
        assert_ne!(changed(record, |digit| digit % 6 + 1, 0), fingerprint(record));
    }
}

#[test]
fn as_text_each_sign_points_at_the_smaller_cell() {
    let text = pipe("convert - --format text", "3:0,0L,0LD,0,0,2,0U,0,0,").ok().stdout;
    assert_eq!(text, "Puzzle 1: 3×3 futoshiki\n. < . < .\n        v\n.   .   2\n^\n.   .   .\n");
}

#[test]
fn a_damaged_id_is_not_passed_over_as_a_title() {
    let id = "5:0,0,0L,0R,0,0,0,0D,0R,0,0,0U,0,0,0,0R,0,0,0,1,0UR,0,0,2,0,";
    for cell in ["#REF!", "\u{ff10}", " ", " O"] {
        let damaged = id.replacen(",0,", &format!(",{cell},"), 1);
        pipe("solve -", &format!("{id}\n{damaged}\n")).exits(2).says(&["standard input:2:"]);
    }
    let spaced = id.replacen(",0,", ", 0,", 1);
    assert_eq!(pipe("convert - -f tatham", &format!("{id}\n{spaced}\n")).ok().stdout, format!("{id}\n{id}\n"));
}
